"""A game in; a workbook for its players to fill in out.

No game lists the columns. They are found by leaving each value out of its starter, and seeing what the rules say.
"""

from collections.abc import Mapping
from copy import deepcopy
from functools import lru_cache
from typing import Any

from ..core.game import AnyGame
from ..core.kinds import Scalar, Text, Tick, Whole, Word
from ..core.shape import ListOf, Record, keys_of
from ..core.words import KeyPath, label
from ..formats.roster.columns import RosterColumn, columns_of
from ..formats.workbook.writer import BlankColumn, blank_workbook
from .identity import from_data

_WHO = (("player",), ("name",))
_MOST_NUMBERS_OFFERED = 30
_TEXT_WIDTH, _OTHER_WIDTH, _MARGIN = 18, 10, 3


def roster_workbook(game: AnyGame, paper: str) -> bytes:
    """An empty XLSX roster with the columns that a new character needs, and one to ask for large print."""
    starter, columns = game.starter(), new_characters_columns(game)
    model: type = game.character_type
    columns = [*columns, *(column for column in columns_of(model) if column.path == ("large_print",))]
    data = game.dump(starter) if starter else {}
    blanks = [_blank(game, data, it, columns) for it in columns]
    if game.folder:
        # Only an installed game is known by its headers alone.
        hint = "The game that this row is for. Leave it as it is."
        blanks.append(BlankColumn("Game", hint, len(game.id) + _MARGIN, (game.id,), filled_with=game.id))
    return blank_workbook(f"{game.title} roster", blanks, paper)


@lru_cache(maxsize=8)
def new_characters_columns(game: AnyGame) -> list[RosterColumn]:
    """Those that a player has to fill in."""
    starter = game.starter()
    data = game.dump(starter) if starter else {}
    model: type = game.character_type
    every = [column for column in columns_of(model) if isinstance(column.kind, Scalar)]
    own = [column for column in every if not column.shared]
    columns = [column for path in _WHO for column in every if column.path == path]
    columns += _needed(game, data, own) if starter else [it for it in own if not _is_detail(it.path)]
    return columns


def lists_named(game: AnyGame) -> dict[KeyPath, str]:
    """For each value of the starter that names an item of another list, the key of that list."""
    starter, columns = game.starter(), new_characters_columns(game)
    named = {it.path: _list_named_by(it, game.dump(starter), columns) for it in columns} if starter else {}
    return {path: str(columns[found[0]].path[0]) for path, found in named.items() if found}


def _needed(game: AnyGame, data: Mapping[str, Any], own: list[RosterColumn]) -> list[RosterColumn]:
    """The columns that the starter fills, less those that follow from others and the details that may be left out."""
    starter, order = from_data(game, data).character, [column.item[:-1] or column.path for column in own]
    filled = [
        column.numbered(number)
        for column in own
        for number in range(1, 1 + (len(_at(data, column.item[:-1]) or ()) if column.item else 1))
    ]
    filled.sort(key=lambda column: (order.index(column.item[:-1] or column.path), column.item))

    def is_needed(column: RosterColumn) -> bool:
        if _at(data, column.path) is None:
            return False
        shorter = from_data(game, _without(data, column.path))
        return not shorter.legal or (shorter.character != starter and not _is_detail(column.path))

    return list(filter(is_needed, filled))


def _is_detail(path: KeyPath) -> bool:
    """Whether a value tells more about a named thing, as a spell's cost does."""
    return len(path) > 1 and path[-1] != "name" and not isinstance(path[-1], int)


def _blank(game: AnyGame, data: Mapping[str, Any], column: RosterColumn, columns: list[RosterColumn]) -> BlankColumn:
    example, choices, choices_in = _at(data, column.path), _choices(column), _list_named_by(column, data, columns)
    hint = _about(game.character_type, column.path)
    if choices_in:
        hint += "\nChoose from those in this row."
    elif example is not None and not choices:
        hint += f"\nFor example: {example}"
    least = _TEXT_WIDTH if isinstance(column.kind, Text) else _OTHER_WIDTH
    width = max(least, *(len(text) + _MARGIN for text in (column.header, *choices)))
    return BlankColumn(column.header, hint, width, choices, choices_in)


def _choices(column: RosterColumn) -> tuple[str, ...]:
    kind = column.kind
    if isinstance(kind, Word):
        return kind.choices
    if isinstance(kind, Whole) and kind.high - kind.low < _MOST_NUMBERS_OFFERED:
        return tuple(map(str, range(kind.low, kind.high + 1)))
    return ("yes", "no") if isinstance(kind, Tick) else ()


def _list_named_by(column: RosterColumn, data: Mapping[str, Any], columns: list[RosterColumn]) -> range:
    """The columns of the list that this one names an item of, if it does so in the starter."""
    value = _at(data, column.path)
    names = [it for it in columns if it.item and not _is_detail(it.path) and it.path[0] != column.path[0]]
    named = next((it for it in names if isinstance(value, str) and _at(data, it.path) == value), None)
    found = [columns.index(it) for it in names if named and it.path[0] == named.path[0]]
    # A drop-down takes its choices from cells that are side by side.
    return range(found[0], found[-1] + 1) if found and found[-1] - found[0] < len(found) else range(0)


def _about(model: type, path: KeyPath) -> str:
    """What a key's declaration says of it. The first sentence on a list tells its items from those of another."""
    spec = keys_of(model)[str(path[0])]
    rest = path[2:] if isinstance(spec.kind, ListOf) else path[1:]
    inner = spec.kind.item if isinstance(spec.kind, ListOf) else spec.kind
    if not (rest and isinstance(inner, Record)):
        return spec.about
    about = _about(inner.model, rest)
    if isinstance(spec.kind, ListOf) and rest == ("name",) and spec.about:
        first = spec.about.partition(". ")[0].rstrip(".")
        about += f" {label(path[:1])}: {first[0].lower()}{first[1:]}."
    return about


def _at(data: Any, path: KeyPath) -> Any:
    try:
        for step in path:
            data = data[step]
    except LookupError:
        return None
    return data


def _without(data: Mapping[str, Any], path: KeyPath) -> Mapping[str, Any]:
    shorter = deepcopy(data)
    del _at(shorter, path[:-1])[path[-1]]
    return shorter
