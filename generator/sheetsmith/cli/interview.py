"""Putting a game's questions to the person at the terminal."""

import re
import shutil
import sys
import textwrap
from collections.abc import Sequence
from contextlib import redirect_stdout, suppress
from typing import Any, TypeVar

import click

from ..core.checking import check_character
from ..core.dialogue import Ask, Choose, Confirm, Dialogue, Prompt, Say
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.problems import SheetsmithError, printable, refusal
from ..core.words import fold, listed
from .console import output_failure, styled, terminal_of

T = TypeVar("T")

_WIDEST = 100
_SHORTEST_WORD = 3


def on_terminal() -> bool:
    """Whether a person can both see a question and answer it."""
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def ask_character(game: AnyGame) -> Entry:
    """A legal new character, made by answering the game's questions."""
    advancement = game.advancement()
    dialogue = advancement.creation() if advancement else None
    if dialogue is None:
        raise refusal("", f"{game.title} has no questions for a new character. Leave out --ask, and edit the file.")
    click.echo(f"{styled(f'A new {game.title} character', bold=True)}. Ctrl-C stops, and writes nothing.")
    entry = check_character(game, conduct(dialogue), new=True)
    if not entry.legal:
        raise SheetsmithError(entry.problems)
    return entry


def conduct(dialogue: Dialogue[T]) -> T:
    """Put every question of a dialogue, and give its result."""
    if on_terminal():
        # Once imported, it gives input() the arrow keys. Windows has them without it.
        with suppress(ImportError):
            import readline  # noqa: F401
    answer = None
    while True:
        try:
            prompt = dialogue.send(answer)
        except StopIteration as stop:
            result: T = stop.value
            return result
        answer = put(prompt)


def put(prompt: Prompt) -> Any:
    """The answer to one prompt."""
    if isinstance(prompt, Say):
        click.echo(wrapped(prompt.text))
        return None
    if isinstance(prompt, Ask):
        return _line(f"{prompt.question} (Enter to {prompt.if_empty})" if prompt.if_empty else prompt.question)
    return _confirm(prompt) if isinstance(prompt, Confirm) else _choose(prompt)


def wrapped(text: str, indent: str = "", hang: str = "") -> str:
    """Text that breaks between words at the terminal's edge. Elsewhere, each line stays whole for a search to find."""
    width = min(shutil.get_terminal_size().columns - 1, _WIDEST) if sys.stdout.isatty() else sys.maxsize
    wrapper = textwrap.TextWrapper(width, indent, indent + hang, break_long_words=False, break_on_hyphens=False)
    return "\n".join(wrapper.fill(line) for line in text.split("\n"))


def _confirm(prompt: Confirm) -> bool:
    while True:
        answer = _line(f"{prompt.question} [{'Y/n' if prompt.default else 'y/N'}]").lower()
        if answer in ("", "y", "yes", "n", "no"):
            return answer[0] == "y" if answer else prompt.default
        click.echo("Type y or n.")


def _choose(prompt: Choose) -> int:
    click.echo(f"\n{styled(wrapped(prompt.question), bold=True)}")
    for number, choice in enumerate(prompt.choices, 1):
        first, *table = (f"{choice.label}: {choice.detail}" if choice.detail else choice.label).split("\n")
        click.echo("\n".join([wrapped(f"{number:>3}. {first}", hang="     "), *(f"       {row}" for row in table)]))
    numbers = [str(number) for number in range(1, len(prompt.choices) + 1)]
    default = "" if prompt.default is None else numbers[prompt.default]
    hint = f" [{default}]" if default else ""
    while True:
        answer = _line(f"Choose 1 to {numbers[-1]}{hint}:") or default
        if answer.rstrip(".") in numbers:
            return int(answer.rstrip(".")) - 1
        named = _named(answer, [choice.label for choice in prompt.choices])
        if len(named) == 1:
            return named[0]
        several = f"That could be {listed((at + 1 for at in named), 'or')}. " if named else ""
        click.echo(f"{several}Type one of the numbers, or a word that only one choice has.")


def _named(answer: str, labels: Sequence[str]) -> list[int]:
    """The choices that an answer is the whole of, or else starts a word of. A stray "y" or "no" starts none."""
    if whole := [at for at, label in enumerate(labels) if fold(label) == fold(answer)]:
        return whole
    if len(answer) < _SHORTEST_WORD or answer.isdigit():
        return []
    tails = ((at, label[word.start() :]) for at, label in enumerate(labels) for word in re.finditer(r"\w+", label))
    return list(dict.fromkeys(at for at, tail in tails if fold(tail).startswith(fold(answer))))


def _line(question: str) -> str:
    try:
        if output_failure():
            raise EOFError
        with redirect_stdout(terminal_of(sys.stdout)):
            return input(f"{printable(question)} ").strip()
    except UnicodeDecodeError:
        click.echo("The terminal sent letters that cannot be read. Type it afresh.")
        return _line(question)
    except (EOFError, OSError, KeyboardInterrupt):
        click.echo("\nStopped. Nothing was written.", err=True)
        raise click.exceptions.Exit(1) from None
