"""Anything that is worked out from a character, as a table of all the states that play can bring it to.

The work is tried on a stand-in for the character. When it looks at a value that play changes, it is tried again for
each that the value can have. So a table branches only on what matters to it, and equal branches are kept once.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from math import prod
from typing import Any

from ....core.words import KeyPath
from ..base import DescribedRules
from ..description import Field
from ..formulas import FormulaError, Lacking
from ..values import Values, bounds, inside

_MOST_STATES = 1500
"""Of one table."""
_MOST_TRIES = 8000
"""Of all a character's tables."""

Varied = KeyPath | str
"""A value's place in the character, or the name of something that is chosen at each roll."""
Work = Callable[[Values], Any]


class TooMany(Exception):
    """The tables fit only if this stays as it is. It stands for that part of every item of a list."""

    def __init__(self, varied: Varied) -> None:
        self.varied = _in_every_item(varied)


class _Unsettled(Exception):
    def __init__(self, varied: Varied, options: range | None = None) -> None:
        self.varied, self.options = varied, options


class States:
    """A table is a place in `nodes`. A node is [result], or [what it looks at, its least value, a table for each]."""

    def __init__(self, game: DescribedRules, character: Any, fixed: set[Varied]) -> None:
        self._game, self._character, self._fixed = game, character, fixed
        self.nodes: list[Any] = []
        self._places: dict[str, int] = {}
        self._ranges: dict[KeyPath, range | None] = {}
        self._state: Mapping[Varied, int] = {}
        self._sizes: Mapping[Varied, int] = {}
        self._tries = 0

    def can_change(self, field: Field, path: KeyPath) -> bool:
        is_played = field.kind in ("number", "track", "tick") or (field.kind == "text" and not field.needed)
        return is_played and not self.is_fixed(path)

    def is_fixed(self, varied: Varied) -> bool:
        return _in_every_item(varied) in self._fixed

    def table(self, work: Work) -> int:
        """Where the work cannot be done, its result is None. Raises TooMany."""
        return self._table(work, {}, {})

    def keep_true(self, work: Callable[[Any], object]) -> None:
        """Raises TooMany if play can change what some work on the character looks at."""
        self._state = {}
        try:
            work(self._stand_in())
        except _Unsettled as unsettled:
            raise TooMany(unsettled.varied) from None

    def chosen(self, name: str, count: int, usual: int) -> int:
        """During some work, which of so many things is chosen."""
        if name not in self._state and not self.is_fixed(name):
            raise _Unsettled(name, range(count))
        return self._state.get(name, usual)

    def make_room(self) -> None:
        """During some work, raise TooMany if it has looked at anything that varies. Fields give way first."""
        states = Counter[Varied]()
        for varied, size in self._sizes.items():
            states[_in_every_item(varied)] = max(states[_in_every_item(varied)], 1) * size
        if states:
            raise TooMany(max(states, key=lambda it: (not isinstance(it, str), states[it])))

    def read(self, field: Field, path: KeyPath, held: Any) -> Any:
        if field.item:
            return [_StandIn(self, field.item, item, (*path, at)) for at, item in enumerate(held)]
        if not self.can_change(field, path):
            return held
        if path not in self._state:
            raise _Unsettled(path)
        return bool(self._state[path]) if field.kind == "tick" else self._state[path]

    def _stand_in(self) -> "_StandIn":
        return _StandIn(self, self._game.described.fields, self._character, ())

    def _table(self, work: Work, state: Mapping[Varied, int], sizes: Mapping[Varied, int]) -> int:
        self._state, self._sizes, self._tries = state, sizes, self._tries + 1
        if self._tries > _MOST_TRIES or prod(sizes.values()) > _MOST_STATES:
            self.make_room()
        try:
            return self._kept([work(self._game.values(self._stand_in()))])
        except (Lacking, FormulaError):
            return self._kept([None])
        except _Unsettled as unsettled:
            varied, options = unsettled.varied, unsettled.options
        options = options or self._range(tuple(varied))
        sizes = {**sizes, varied: len(options)}
        tables = [self._table(work, {**state, varied: it}, sizes) for it in options]
        return tables[0] if len(set(tables)) == 1 else self._kept([varied, options.start, tables])

    def _kept(self, node: list[Any]) -> int:
        if (text := json.dumps(node)) not in self._places:
            self._places[text] = len(self.nodes)
            self.nodes.append(node)
        return self._places[text]

    def _range(self, path: KeyPath) -> range:
        """All that a value can be in any state. A text, or a number that is unbounded or bounds itself, has no end."""
        field, holder = self._game.described.fields[str(path[0])], self._character
        if path[1:]:
            field, holder = field.item[str(path[2])], getattr(holder, field.name)[path[1]]
        if field.kind == "tick":
            return range(2)
        if path not in self._ranges and field.kind != "text":
            self._ranges[path], ends = None, [getattr(holder, field.name)]
            self.table(lambda values: ends.extend(bounds(field, seen_at(values, path))))
            self._ranges[path] = None if None in ends else range(min(ends), max(ends) + 1)
        if not (found := self._ranges.get(path)):
            raise TooMany(path)
        return found


class _StandIn:
    """For a character, or an item of one of its lists."""

    def __init__(self, states: States, fields: Mapping[str, Field], holder: Any, path: KeyPath) -> None:
        self._states, self._fields, self._holder, self._path = states, fields, holder, path

    def __getattr__(self, name: str) -> Any:
        held, field = getattr(self._holder, name), self._fields.get(name)
        return self._states.read(field, (*self._path, name), held) if field else held


def seen_at(values: Values, path: KeyPath) -> Values:
    """What the formulas of the field at a path see."""
    return inside(values[str(path[0])][path[1]]) if path[1:] else values


def _in_every_item(varied: Varied) -> Varied:
    return varied if isinstance(varied, str) else tuple(step for step in varied if isinstance(step, str))
