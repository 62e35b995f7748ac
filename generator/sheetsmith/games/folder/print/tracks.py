"""Tracks as boxes to tick: how many a sheet has, and a count as ticks and back."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ....core import limits
from ....core.document import Node
from ....core.kinds import Tick
from ....core.sheet import field_name
from ....core.words import KeyPath
from ..base import DescribedRules
from ..description import COUNTED, Field
from ..formulas import FormulaError, Lacking
from ..values import Values, bounds, inside

_BEYOND = "sheetsmith_beyond"
"""A key with no field, and so hidden. It has what each track holds beyond its boxes, by its field's name."""
_USUAL_BOXES = 10


def varies(field: Field) -> bool:
    """Whether a track's length depends on the character."""
    return bool(field.high and field.high.names - {"rules"})


class Tracks:
    """One sheet serves every character, so a track that `varies` has the boxes of the longest that is likely."""

    def __init__(self, game: DescribedRules, example: Any) -> None:
        self._game, self._example, self._fields = game, example, game.described.fields
        every = [(it, own) for it in self._fields.values() for own in (it, *it.item.values())]
        self.boxes = {own: self._boxes(it, own) for it, own in every if own.kind == "track"}
        self._holders = {it.name: it for it, own in every if own.kind == "track"}

    def _boxes(self, outer: Field, field: Field) -> int:
        lengths = []
        for character in (self._example, self._at_most()) if varies(field) else (self._example,):
            with suppress(Lacking, FormulaError):
                values = self._game.values(character)
                each: list[Values] = [*map(inside, values[outer.name])] if outer.item and varies(field) else [values]
                lengths += [bounds(field, it)[1] or 0 for it in each]
        # What has no top of its own may grow.
        is_open = varies(field) and any(
            self._fields[name].kind == "list" or not (self._fields[name].high or self._fields[name].of)
            for name in self._game.described.sources({outer.name, *(field.high.names if field.high else ())})
        )
        return min(limits.TRACK_BOXES, max([*lengths, _USUAL_BOXES if is_open or not field.high else 1]))

    def _at_most(self) -> Any:
        """The example, with each number and die as high as it goes."""
        values, tops = self._game.values(self._example), {}
        for name, field in self._fields.items():
            with suppress(FormulaError):
                if field.kind == "die":
                    tops[name] = max(field.of)
                elif field.kind in ("number", "track") and (high := bounds(field, values)[1]) is not None:
                    tops[name] = high
        return replace(self._example, **tops)

    def as_ticks(self, data: dict[str, Any]) -> dict[str, Any]:
        """A character's data, with a tick for each that a track counts."""
        beyond: dict[str, int] = {}

        def ticked(fields: Mapping[str, Field], held: dict[str, Any], path: KeyPath) -> dict[str, Any]:
            held = held.copy()
            for name in [name for name in fields if name in held]:
                if (field := fields[name]).item:
                    held[name] = [ticked(field.item, it, (name, at)) for at, it in enumerate(held[name])]
                elif field.kind == "track":
                    count = max(0, min(held[name], self.boxes[field]))
                    if count != held[name]:
                        beyond[field_name((*path, name))] = held[name] - count
                    held[name] = [True] * count
            return held

        data = ticked(self._holders, data, ())
        return {**data, _BEYOND: beyond} if beyond else data

    def counted(self, values: dict[str, Node]) -> dict[str, Node]:
        """What a saved sheet holds, with a number for each track."""
        hidden = values[_BEYOND].value if _BEYOND in values else {}
        beyond = {name: _whole(it) for name, it in hidden.items()} if isinstance(hidden, dict) else {}
        return _counted(self._fields, {key: it for key, it in values.items() if key != _BEYOND}, (), beyond)


def _counted(
    fields: Mapping[str, Field], held: dict[str, Node], path: KeyPath, beyond: Mapping[str, int]
) -> dict[str, Node]:
    # An empty box would give way to its field's default, but a row with no name must stay empty.
    held, is_used = held.copy(), not path or bool("name" in held and held["name"].value)
    for name, node in [it for it in held.items() if it[0] in fields]:
        field, value = fields[name], node.value
        if field.item and isinstance(value, list):
            rows = [
                it._replace(value=_counted(field.item, it.value, (name, at), beyond))
                if isinstance(it.value, dict)
                else it
                for at, it in enumerate(value)
            ]
            held[name] = node._replace(value=rows)
        elif field.kind in COUNTED and isinstance(value, list):
            count = sum(isinstance(it.value, str) and Tick.is_ticked(it.value) for it in value)
            more = beyond.get(field_name((*path, name)), 0)
            # Whoever changes the ticks means the count that they see.
            count += more if count == (len(value) if more > 0 else 0) else 0
            needs_a_nought = is_used and (field.default or field.must_be_given)
            held[name] = node._replace(value=str(count) if count or needs_a_nought else "")
        elif field.kind == "tick" and field.default and is_used and not value:
            held[name] = node._replace(value="no")
    return held


def _whole(node: Node) -> int:
    with suppress(ValueError):
        return int(str(node.value)[:12])
    return 0
