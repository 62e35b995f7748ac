"""A character as formulas see it: its fields, with what is derived from them, and the rules."""

import math
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from ...core import limits
from ...core.chance import Chance
from ...core.kinds import Die, Tick
from ...core.words import fold, quote
from .description import COUNTED, Description, Field, Given, Row
from .dice import Dice, Sides
from .formulas import Formula, FormulaError, Lacking, shown

Stored = Callable[[str], Any]
"""Gives a field's value as a character holds it, or None."""
ITEM = "item"
SHARED = ("name", "player")
"""The keys of every game that a formula may name."""


class Values(dict[str, Any]):
    """Each is worked out when it is first named. One that has not been given raises Lacking."""

    def __init__(self, fields: Mapping[str, Field], stored: Stored, outer: Mapping[str, Any]) -> None:
        self._fields, self._stored, self._outer = fields, stored, outer

    def __missing__(self, name: str) -> Any:
        if not (field := self._fields.get(name)):
            try:
                return self._outer[name]
            except KeyError:
                raise Lacking from None
        if field.formula:
            value = field.formula(self)
        elif (value := self._stored(name)) is None:
            raise Lacking
        elif field.kind == "list":
            value = [Item(field, item, self) for item in value]
        elif field.kind == "die":
            value = Sides(value)
        elif field.kind == "choice" and field.of and all(it.lstrip("+-").isdecimal() for it in field.of):
            value = int(value)
        self[name] = value
        return value

    def beside(self, **others: Any) -> "Values":
        """These values, behind some others."""
        values = Values({}, self._stored, self)
        values.update(others)
        return values


class Item:
    """An item of a list, which is printed as its name and is equal to it."""

    def __init__(self, field: Field, held: Any, outer: Mapping[str, Any]) -> None:
        read: Stored = held.get if isinstance(held, dict) else lambda name: getattr(held, name)
        self.name = read("name")
        self._values = Values(field.item, read, outer)
        self._values[ITEM], self._field = self, field

    def __getattr__(self, name: str) -> Any:
        if name[0] == "_" or name not in self._field.item:
            raise AttributeError(name)
        return self._values[name]

    def __str__(self) -> str:
        return str(self.name)

    def __eq__(self, other: object) -> bool:
        return fold(str(self)) == fold(str(other))

    def __lt__(self, other: object) -> bool:
        return fold(str(self)) < fold(str(other))

    def __hash__(self) -> int:
        return hash(fold(str(self)))


def inside(item: Item) -> Values:
    """What a formula about one item sees: its own fields, and then the character's."""
    return item._values


def values_of(described: Description, rules: Any, character: Any) -> Values:
    """With no character, there are only the rules."""
    shared = {name: getattr(character, name, "") for name in SHARED}
    return Values(described.fields, lambda name: getattr(character, name, None), {"rules": rules, **shared})


def bounds(field: Field, values: Mapping[str, Any]) -> tuple[int | None, int | None]:
    """A field's least and most, where it has them and they can be worked out."""

    def bound(formula: Formula | None) -> int | None:
        try:
            return formula.number(values) if formula else None
        except Lacking:
            return None

    low = bound(field.low)
    return 0 if low is None and field.kind in ("track", "list") else low, bound(field.high)


def worked_out(field: Field, given: Given, values: Mapping[str, Any], chance: Chance | None = None) -> Any:
    """A value as a character holds it, but with a mapping for each item of a list."""
    if isinstance(given, Dice):
        assert chance
        return given.roll(chance)
    if not isinstance(given, Formula):
        return tuple(item_of(field, row, values, chance) for row in given)
    if field.kind in COUNTED:
        return max(-limits.NUMBER, min(given.number(values), limits.NUMBER))
    value = given(values)
    try:
        if field.kind == "tick":
            return Tick().parse(value) if isinstance(value, str) else bool(value)
        if field.kind == "die":
            return math.floor(value) if isinstance(value, int | float) else Die().parse(shown(value))
    except ValueError as error:
        raise FormulaError(given.place, f"{field.label} {error}") from None
    text = shown(value)
    if field.of and (text := next((it for it in field.of if fold(it) == fold(text)), "")) == "":
        raise FormulaError(given.place, f"{field.label} cannot be {quote(shown(value))}, which is not among its `of`.")
    return text


def item_of(field: Field, row: Row, values: Mapping[str, Any], chance: Chance | None) -> dict[str, Any]:
    assert isinstance(row.name, Formula)
    own = {name: worked_out(field.item[name], it, values, chance) for name, it in row.values.items()}
    return {"name": shown(row.name(values)), **own}


def allowed(field: Field, values: Mapping[str, Any]) -> Iterator[Any]:
    """Every value that a number, a die, a choice, a track or a tick may have. A number with no bound has none."""
    if field.of_list:
        yield from map(str, values[field.of_list])
    elif field.kind == "tick":
        yield from (False, True)
    elif field.kind in COUNTED:
        low, high = bounds(field, values)
        yield from range(low, high + 1) if low is not None and high is not None else ()
    else:
        yield from field.of
