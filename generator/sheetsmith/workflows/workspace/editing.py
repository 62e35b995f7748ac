"""A character in a form: its values checked, completed, suggested and advanced. Nothing here is written."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from random import SystemRandom
from typing import Any, NamedTuple

from ...core.checking import check_node
from ...core.dialogue import Choice, Prompt, Say
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.moves import Option, ask_move, choice_of, menu
from ...core.problems import Place, Problem, SheetsmithError, refusal
from ...core.sheet import leaves
from ...core.typed import Values, form_node
from ...core.words import KeyPath, fold
from .. import unfinished
from ..load import Report, with_portrait
from ..options import PregenOptions
from ..pregen_batch import pregen
from ..typing_in import as_typed, tidied
from .folder import Folder

_PREGENS_TO_SUGGEST_FROM = 120
_TRIES = 4


def checked(folder: Folder, game: AnyGame, values: Values, file: str = "") -> Entry:
    """The character in a form, with each problem at the place of its field. It is saved in `file`, if in any."""
    return with_portrait(_in_form(game, values), folder.path(file).parent if file else folder.root, within=folder.root)


def as_in_a_form(entry: Entry) -> Entry:
    """A character as it was read, under the rules and with the portrait that it came with."""
    return replace(_in_form(entry.game, entry.typed or {}), picture=entry.picture)


def _in_form(game: AnyGame, values: Values) -> Entry:
    entry = check_node(game, form_node(values))
    return replace(entry, typed=tidied(game, values), problems=tuple(map(_at_its_field, entry.problems)))


def _at_its_field(problem: Problem) -> Problem:
    """What is missing has no place in a file, but it has an empty field in a form."""
    return replace(problem, place=problem.place._replace(cell=_field(problem.place, problem.missing)))


def _field(nearest: Place, path: KeyPath) -> str:
    """A value's path in the form, whose empty rows count too."""
    around = nearest.cell.split(".") if nearest.cell else []
    return ".".join([*around, *map(str, path[len(around) :])])


def implied(entry: Entry) -> dict[str, str]:
    """What the rules take each of a form's numbers to be, by its place, for the fields that are left empty."""
    values = leaves(entry.game.dump(entry.character))
    return {_field(entry.place(path), path): str(value) for path, value in values}


def completed(game: AnyGame, values: Values) -> Values:
    """The values with all that they lack, from the pregen tables. Raises if they break a rule."""
    entry = _in_form(game, values)
    if unfinished.is_broken(entry):
        raise refusal("", "Something here breaks a rule. Mend what is marked, and then fill in the rest.")
    unfinished.fill(report := Report([entry], list(entry.problems)), PregenOptions(), "")
    return as_typed(game, report.entries[0].character, entry)


@lru_cache(maxsize=8)
def suggestions(game: AnyGame) -> dict[KeyPath, list[str]]:
    """What pregens have for each text, by its path without the numbers of items."""
    found: dict[KeyPath, set[str]] = {}
    with suppress(SheetsmithError):
        for entry in pregen(game, _PREGENS_TO_SUGGEST_FROM, seed="suggestions"):
            for path, value in leaves(game.dump(entry.character)):
                if isinstance(value, str):
                    found.setdefault(unnumbered(path), set()).add(value)
    return {path: sorted(texts, key=str.casefold) for path, texts in found.items()}


def suggest(game: AnyGame, values: Values, path: KeyPath) -> str:
    """A text for one field that the character does not have yet, and that suits the rest of it if possible."""
    used = {fold(value) for _, value in leaves(values) if isinstance(value, str)}
    pool = [text for text in suggestions(game).get(unnumbered(path), ()) if fold(text) not in used]
    fitting = (text for text in _fitting(game, values, path) if fold(text) not in used)
    return next(fitting, "") or (SystemRandom().choice(pool) if pool else "")


def _fitting(game: AnyGame, values: Values, path: KeyPath) -> Iterator[str]:
    """What completing the character gives for a field, when it has only its single texts to go by."""
    rest = {key: value for key, value in values.items() if key not in path[:1] and isinstance(value, str)}
    with suppress(SheetsmithError):
        for _ in range(_TRIES):
            found = [it for at, it in leaves(completed(game, rest)) if unnumbered(at) == unnumbered(path)]
            yield from SystemRandom().sample(found, len(found))


def unnumbered(path: KeyPath) -> KeyPath:
    """A path without the numbers of its items."""
    return tuple(step for step in path if isinstance(step, str))


def moves(entry: Entry) -> list[Choice]:
    """The moves that a character can make now, each with its price and effect."""
    advancement = entry.game.advancement()
    return [choice_of(advancement, entry.character, it) for it in _options(entry)] if advancement else []


def _options(entry: Entry) -> list[Option]:
    advancement = entry.game.advancement()
    return list(menu(advancement, entry.character, advancement.moves)) if advancement and entry.legal else []


class MoveSoFar(NamedTuple):
    """The next `prompt`, with what is `said` before it; or else the `values` after the move, unless it was given up."""

    said: list[str]
    prompt: Prompt | None = None
    values: Values | None = None


def make_move(entry: Entry, number: int, answers: Sequence[Any]) -> MoveSoFar:
    """Go through the questions of one of `moves`, as far as there are answers."""
    advancement, options = entry.game.advancement(), _options(entry)
    if not advancement or not 0 <= number < len(options):
        raise refusal("", "This move is no longer open to the character. Choose again.")
    dialogue, waiting, said = ask_move(advancement, entry.character, options[number]), list(answers), list[str]()
    try:
        prompt = next(dialogue)
        while isinstance(prompt, Say) or waiting:
            said = [*said, prompt.text] if isinstance(prompt, Say) else []
            prompt = dialogue.send(None if isinstance(prompt, Say) else waiting.pop(0))
    except StopIteration as end:
        return MoveSoFar(said, values=end.value and as_typed(entry.game, end.value, entry))
    return MoveSoFar(said, prompt)
