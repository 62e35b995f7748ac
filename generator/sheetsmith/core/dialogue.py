"""Questions as data. A dialogue is a generator: it yields prompts, is sent their answers, and returns its result."""

from collections.abc import Callable, Generator, Sequence
from typing import Any, NamedTuple, TypeVar

from . import limits
from .kinds import Text

T = TypeVar("T")


class Say(NamedTuple):
    """Something to read. It has no answer."""

    text: str


class Ask(NamedTuple):
    """Answered with a line of text. `if_empty` says what an empty one does, where that is allowed."""

    question: str
    if_empty: str = ""


class Confirm(NamedTuple):
    """Answered with True or False."""

    question: str
    default: bool


class Choice(NamedTuple):
    label: str
    detail: str = ""


class Choose(NamedTuple):
    """Answered with the index of a choice."""

    question: str
    choices: Sequence[Choice]
    default: int | None = None


Prompt = Say | Ask | Confirm | Choose
Dialogue = Generator[Prompt, Any, T]


def ask(
    question: str,
    if_empty: str = "",
    objection: Callable[[str], str] = lambda text: "",
    longest: int = limits.NAME_LENGTH,
) -> Dialogue[str]:
    """Ask until the answer is text that a file could hold, and to which there is no objection."""
    while True:
        try:
            text = Text(longest).parse((yield Ask(question, if_empty)).strip())
        except ValueError as error:
            yield Say(f"That {error}")
            continue
        if not text and if_empty:
            return ""
        if not (reason := objection(text) if text else "This one needs an answer."):
            return text
        yield Say(reason)


def who() -> Dialogue[tuple[str, str]]:
    """The names of a new character and of its player."""
    name = yield from ask("What is the character's name?", "choose later")
    player = yield from ask("Who plays them?", "skip")
    return name, player
