"""Which characters of a described game are legal."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...core.character import Fault, Missing
from ...core.kinds import Implied
from ...core.shape import ListOf, Record, keys_of
from ...core.words import KeyPath, fold, listed, quote, way_out
from .description import COUNTED, Check, Description, Field
from .formulas import Formula, FormulaError, Lacking
from .models import missing
from .values import Item, Values, bounds, inside, values_of, worked_out


def with_values(holder: Any, values: Mapping[str, Any]) -> Any:
    """A character or an item with other values, among which a list's items may be mappings."""
    changes = dict(values)
    for name, value in values.items():
        if isinstance(kind := keys_of(type(holder))[name].kind, ListOf) and isinstance(kind.item, Record) and value:
            changes[name] = tuple(kind.item.model(**it) if isinstance(it, dict) else it for it in value)
    return replace(holder, **changes) if changes else holder


def settle(described: Description, rules: Any, character: Any) -> Any:
    """A character with each default in its place, and with each choice of an item spelled as that item is."""
    # One default may be worked out from another.
    for _ in range(len(described.fields) + 2):
        values = values_of(described, rules, character)
        if not (changes := _settled(described.fields, character, values)):
            break
        character = with_values(character, changes)
    return character


def _settled(fields: Mapping[str, Field], holder: Any, values: Values) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for name, field in fields.items():
        with suppress(Lacking, FormulaError):
            if (held := getattr(holder, name, "")) is None and field.default is not None:
                value = worked_out(field, field.default, values)
                changes[name] = Implied(value) if field.kind in COUNTED else value
            elif field.of_list and held:
                spelled = next((str(it) for it in values[field.of_list] if fold(str(it)) == fold(held)), held)
                changes |= {name: spelled} if spelled != held else {}
            elif field.item and held:
                items = zip(held, map(inside, values[name]), strict=True)
                own = [_as_listed(field, it, seen) or _settled(field.item, it, seen) for it, seen in items]
                changes |= {name: tuple(map(with_values, held, own))} if any(own) else {}
    return changes


def _as_listed(field: Field, item: Any, values: Values) -> dict[str, Any]:
    """An item that is given by its name alone has what its table says of it."""
    listed_as = field.row_named(item.name)
    given = {name: it for name, it in listed_as.values.items() if isinstance(it, Formula)} if listed_as else {}
    found = (
        (name, worked_out(field.item[name], it, values))
        for name, it in given.items()
        if getattr(item, name) in (None, "")
    )
    return {name: value for name, value in found if value != ""}


def faults(described: Description, values: Values, character: Any, new: bool = False) -> Iterator[Fault]:
    """Those that any character can have, or else only those of a `new` one.

    A check says nothing while a field that it looks at is itself at fault.
    """
    own = [it for field in described.fields.values() for it in _of_field(field, character, values, (), "")]
    yield from () if new else own
    faulty = {fault.path[0] for fault in own}
    for check in described.checks:
        if check.only_new == new and not (faulty and faulty & looked_at(described, check)):
            yield from of_check(check, values)


def looked_at(described: Description, check: Check) -> set[str]:
    """The stored fields on which a check depends."""
    return described.sources(check.that.names | {check.for_each})


def of_check(check: Check, values: Values) -> Iterator[Fault]:
    try:
        items: list[Item] = values[check.for_each] if check.for_each else []
        for at, seen in enumerate(map(inside, items) if check.for_each else [values]):
            if not check.that(seen):
                message = check.message(seen) if check.message else f"The game asks that {check.that.text}."
                yield Fault((check.for_each, at, *check.at) if check.for_each else check.at, message)
    except Lacking:
        return
    except FormulaError as error:
        yield Fault((check.for_each,) if check.for_each else check.at, _told(error))


def _of_field(field: Field, holder: Any, values: Values, within: KeyPath, owner: str) -> Iterator[Fault]:
    path, called = (*within, field.name), f"The {field.label} of {owner}" if owner else field.label
    try:
        if not field.is_stored:
            values[field.name]
        elif (held := getattr(holder, field.name)) is None or (held == "" and field.needed):
            if field.default is not None:
                worked_out(field, field.default, values)
            yield Missing(path, missing(field, owner))
        elif field.kind == "list":
            yield from _of_list(field, held, values)
        elif field.kind in COUNTED:
            low, high = bounds(field, values)
            if (low is not None and held < low) or (high is not None and held > high):
                span = f"{low} or more" if high is None else f"{high} or less" if low is None else f"{low} to {high}"
                # A track with nothing ticked has not been filled in yet.
                kind = Missing if field.kind == "track" and not held else Fault
                yield kind(path, f"{called} is {held}, which is out of range. Use {span}.")
        elif field.kind == "die" and field.of and held not in field.of:
            yield Fault(path, f"{called} is d{held}, but it can only be {listed((f'd{it}' for it in field.of), 'or')}.")
        elif field.of_list and held and held not in (names := list(map(str, values[field.of_list]))):
            message = f"{called} is {quote(held)}, which is not among the character's {field.of_list}."
            yield Fault(path, f"{message} {way_out(held, names)}".strip())
    except Lacking:
        return
    except FormulaError as error:
        yield Fault(path, _told(error))


def _of_list(field: Field, held: tuple[Any, ...], values: Values) -> Iterator[Fault]:
    (low, high), count = bounds(field, values), len(held)
    if low and count < low:
        yield Missing(
            (field.name,),
            f"{field.label}: a character has at least {low}, but this one has {count}. Add {low - count}.",
        )
    if high is not None and count > high:
        message = f"{field.label}: a character has at most {high}, but this one has {count}. Remove {count - high}."
        yield Fault((field.name, max(high, 0)), message)
    for at, (item, seen) in enumerate(zip(held, values[field.name], strict=True) if field.item else ()):
        for own in field.item.values():
            yield from _of_field(own, item, inside(seen), (field.name, at), item.name or f"entry {at + 1}")


def _told(error: FormulaError) -> str:
    problem = error.problems[0]
    return f"{problem.message} That is at {problem.place}."
