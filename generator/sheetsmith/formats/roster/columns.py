"""The columns that a game's roster may have. They follow from the shape of its characters."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ...core.character import Character
from ...core.game import AnyGame
from ...core.kinds import Die, Kind, Scalar, Text, Whole
from ...core.shape import Key, ListOf, Record, keys_of
from ...core.words import KeyPath, fold, label, singular

if TYPE_CHECKING:
    from .languages import Language

_NUMBER = re.compile(r"\d{1,6}")
_LONGEST_HEADER = 100
_SHARED = {"game", "format", *keys_of(Character)}
_IN_BRACKETS = re.compile(r"\(.*\)")
_LIKELY = 0.85


class RosterColumn(NamedTuple):
    """Where a column's cells belong in a character. Unless `kind` is a Scalar, a cell holds a whole list."""

    path: KeyPath
    kind: Kind
    default: object = None
    also_called: tuple[str, ...] = ()
    asked_as: tuple[str, ...] = ()

    @property
    def header(self) -> str:
        return label(self.path)

    @property
    def shared(self) -> bool:
        """Whether every game has it."""
        return self.path[0] in _SHARED

    def phrases(self, language: "Language") -> list[str]:
        """Those by which a form asks for it. To ask for a named thing is to ask for its name."""
        key = self.path[0] if self.path[1:] == ("name",) else self.path[-1]
        return [*self.asked_as, *(language.phrases(f"asks {key}") if self.path[-1] != "name" or not self.item else ())]

    @property
    def item(self) -> KeyPath:
        """The way to the list's item that it belongs to, if any."""
        return next((self.path[: at + 1] for at, step in enumerate(self.path) if isinstance(step, int)), ())

    def numbered(self, number: int) -> "RosterColumn":
        """The same column for another item of its list, counting from 1."""
        return self._replace(path=tuple(number - 1 if isinstance(step, int) else step for step in self.path))


def is_numbered(kind: Kind, path: KeyPath) -> bool:
    """Whether each item of a list has columns of its own. Other lists, such as the history, are JSON in one cell."""
    if not isinstance(kind, ListOf) or any(isinstance(step, int) for step in path):
        return False
    return isinstance(kind.item, Scalar) or (isinstance(kind.item, Record) and "name" in keys_of(kind.item.model))


@cache
def columns_of(model: type) -> tuple[RosterColumn, ...]:
    """Every column in the order of writing, with the first item standing for each list."""
    return (RosterColumn(("game",), Text()), *_columns(Record(model), ()), RosterColumn(("format",), Whole()))


def columns_in(game: AnyGame) -> tuple[RosterColumn, ...]:
    """Those of a game's characters."""
    model: type = game.character_type
    return columns_of(model)


def _columns(kind: Kind, path: KeyPath, spec: Key | None = None) -> Iterator[RosterColumn]:
    if isinstance(kind, Record):
        for name, inner in keys_of(kind.model).items():
            own = inner._replace(asked_as=spec.asked_as) if spec and name == "name" else inner
            yield from _columns(inner.kind, (*path, name), own)
        return
    yield RosterColumn(path, kind, spec.default, spec.also_called, spec.asked_as) if spec else RosterColumn(path, kind)
    if isinstance(kind, ListOf) and is_numbered(kind, path):
        yield from _columns(kind.item, (*path, 0))


def find_column(model: type, header: str) -> RosterColumn | None:
    """The column that a header names, whatever its case, spacing and punctuation."""
    pattern, number = _pattern(header)
    column = _spellings(model).get(pattern)
    # In "Spells (3)", the number says how many.
    if column and header.endswith(")"):
        whole = _spellings(model).get(_pattern(_IN_BRACKETS.sub("", header[:_LONGEST_HEADER]))[0])
        if whole and isinstance(whole.kind, ListOf):
            return whole
    return column.numbered(number) if column else None


def lacks_its_number(header: str, column: RosterColumn) -> bool:
    """Whether a header such as "Spell Cost" leaves open which item it means. A key alone means the first."""
    pattern = _pattern(header)[0]
    return bool(column.item) and "#" not in pattern and pattern != fold(str(column.path[-1]))


def is_header(models: tuple[type, ...], text: str) -> bool:
    """Whether some text names a column of any of these."""
    return _pattern(text)[0] in _all_spellings(models)


def nearest_column(model: type, header: str) -> tuple[float, RosterColumn] | None:
    """The column that a mistyped header most likely means, and how alike they are, up to 1."""
    from difflib import SequenceMatcher, get_close_matches

    pattern, number = _pattern(header)
    # "Notes (optional)", and "Cost 3" for "Spell 3 Cost".
    if column := find_column(model, _IN_BRACKETS.sub("", header[:_LONGEST_HEADER])):
        return _LIKELY, column
    for column in columns_of(model):
        if column.item and column.path[-1] != "name" and pattern == f"{fold(str(column.path[-1]))}#":
            return _LIKELY, column.numbered(number)
    for near in get_close_matches(pattern, _spellings(model), n=1, cutoff=0.75):
        return SequenceMatcher(None, near, pattern).ratio(), _spellings(model)[near].numbered(number)
    return None


@lru_cache(maxsize=1024)
def _pattern(header: str) -> tuple[str, int]:
    """("spell#cost", 3) for "Spell 3 Cost"."""
    folded = fold(header[:_LONGEST_HEADER])
    found = _NUMBER.search(folded)
    if not found or not int(found[0]):
        return folded, 1
    return f"{folded[: found.start()]}#{folded[found.end() :]}", int(found[0])


@cache
def _spellings(model: type) -> dict[str, RosterColumn]:
    columns = columns_of(model)
    lists = {it.path: it.also_called for it in columns}
    others = {
        spelling: it
        for it in columns
        if len(it.path) == 3 and it.item
        for outer in (it.path[0], *lists.get(it.path[:1], ()))
        for inner in (it.path[2], *it.also_called)
        for spelling in (*_other_spellings((outer, 0, inner)), _pattern(label((outer, 0, inner)))[0])
    }
    others |= {spelling: column for column in columns for spelling in _other_spellings(column.path)}
    others |= {fold(other): it for it in columns for other in it.also_called}
    others |= {f"{_pattern(it.header)[0]}die": it for it in columns if isinstance(it.kind, Die)}
    return others | {_pattern(column.header)[0]: column for column in columns}


@cache
def _all_spellings(models: tuple[type, ...]) -> frozenset[str]:
    return frozenset(spelling for model in models for spelling in _spellings(model))


def _other_spellings(path: KeyPath) -> Iterator[str]:
    words = [fold(step) if isinstance(step, str) else "#" for step in path]
    yield "".join(words)
    if "#" in words:
        at = words.index("#")
        item, detail = "".join(words[: at - 1]) + fold(singular(str(path[at - 1]))), "".join(words[at + 1 :])
        yield from (f"{item}#{detail}", f"{item}{detail}#", item + detail)
        if detail == "name":
            yield from (item, "".join(words[: at + 1]))
        elif detail.startswith(item):
            # A key such as "Spell Level" says by itself that it belongs to a spell.
            yield from (detail, f"{detail}#")
