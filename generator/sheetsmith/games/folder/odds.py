"""The odds of a described game's rolls, for one character or for any."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from ...core.odds import OddsTable
from . import rolls
from .description import Description, Field, Roll
from .formulas import FormulaError, Lacking, shown
from .rolls import VALUE, Option, Throw
from .values import Values, allowed, inside, values_of

_MOST_VALUES = 101
_MOST_ROWS = 120


class Line(NamedTuple):
    label: str
    throw: Throw


def lines_of(described: Description, roll: Roll, values: Values) -> list[Line]:
    """A character's: one for each thing that it rolls with, and each way to answer."""
    return _lines(described, roll, list(rolls.options(described, roll, values)))


def lines_for_any(described: Description, roll: Roll, rules: Any, example: Any) -> list[Line]:
    """One for each value that the roll can be made with. Whatever else it looks at is as an example has it."""
    values = values_of(described, rules, example)
    by_value: dict[Any, Option] = {}
    for option in rolls.options(described, roll, values):
        field = described.fields.get(str(option.path[0])) if option.path else None
        own = field and (field.item[str(option.path[2])] if field.item else field)
        seen = inside(option.values["item"]) if field and field.item else values
        span = _derived_range(described, own, rules, example) if own and own is field and own.formula else ()
        for value in [*(_range_of(own, seen) if own else ()), *span, option.values[VALUE]]:
            by_value.setdefault(value, Option(shown(value), (), option.values.beside(value=value)))
    options = [
        by_value[it] for it in (sorted(by_value) if all(isinstance(it, int | float) for it in by_value) else by_value)
    ]
    if roll.using or not (name := min(rolls.looked_at(described, roll), default="")):
        return _lines(described, roll, options if roll.using else [it._replace(label=roll.label) for it in options])
    field = described.fields[name]
    varied = (
        (it, values_of(described, rules, replace(example, **{name: it})))
        for it in islice(allowed(field, values), _MOST_VALUES)
    )
    options = [
        option._replace(label=f"{field.label} {shown(seen[name])}")
        for _, seen in varied
        for option in rolls.options(described, roll, seen)
    ]
    return _lines(described, roll, options) or lines_of(described, roll, values)


def _derived_range(described: Description, field: Field, rules: Any, example: Any) -> Sequence[int]:
    """From what it is with all of its sources at their least, to what it is with them at their most."""
    values, ends = values_of(described, rules, example), []
    spans = {
        it: list(islice(allowed(described.fields[it], values), _MOST_VALUES)) for it in described.sources({field.name})
    }
    for end in (0, -1):
        with suppress(Lacking, FormulaError):
            changed = replace(example, **{name: span[end] for name, span in spans.items() if span})
            ends.append(values_of(described, rules, changed)[field.name])
    return range(min(ends), max(ends) + 1)[:_MOST_VALUES] if ends and all(type(it) is int for it in ends) else ()


def _range_of(field: Field, values: Values) -> Iterator[Any]:
    for held in islice(allowed(field, values), _MOST_VALUES):
        yield Values({field.name: field}, lambda name, held=held: held, {})[field.name]  # type: ignore[misc]


def _lines(described: Description, roll: Roll, options: Sequence[Option]) -> list[Line]:
    lines = []
    for option in options:
        for answers in rolls.answer_sets(roll, _MOST_ROWS // len(options)):
            told = (rolls.answer_in_words(described, ask, answers.get(ask.name, ask.default)) for ask in roll.asks)
            with suppress(Lacking):
                lines.append(Line(", ".join([option.label, *told]), rolls.throw(roll, option, answers)))
    return lines


def table_of(roll: Roll, lines: Sequence[Line], corner: str) -> OddsTable:
    rows = tuple((line.label, line.throw.chances) for line in lines)
    return OddsTable(f"{roll.label}: chances in 100", corner, tuple(roll.outcomes), rows)


def counts_of(roll: Roll, lines: Sequence[Line]) -> Iterator[dict[str, str | int]]:
    for label, throw in lines:
        for outcome, ways in throw.ways.items():
            total = sum(throw.ways.values())
            yield {
                "roll": roll.name,
                "with": label,
                "dice": throw.text,
                "outcome": outcome,
                "ways": ways,
                "total": total,
            }
