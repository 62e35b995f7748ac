"""The dataclasses of a described game, from which its reader, writer, roster, form and schema all follow."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from ...core import limits
from ...core.character import Character, name_key
from ...core.kinds import Die, Kind, Text, Tick, Whole, Word
from ...core.shape import ListOf, Record, key
from ...core.words import fold, label, listed
from .description import Field

NUMBER = Whole(-limits.NUMBER)
_LONG_TEXT = 10_000


def model(name: str, keys: Mapping[str, Any], base: type = object) -> type:
    """A frozen dataclass. Its methods are not generated from its keys, so that one may be called class or def."""
    defaults: dict[str, Any] = {}
    comparable: list[str] = []

    def create(self: Any, **given: Any) -> None:
        vars(self).update(defaults, **given)

    def compared(self: Any) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in comparable])

    methods = {
        "__init__": create,
        "__eq__": lambda self, other: type(other) is type(self) and compared(self) == compared(other),
        "__hash__": lambda self: hash(compared(self)),
        "__repr__": lambda self: f"{name}({dict(zip(comparable, compared(self), strict=True))})",
    }
    kind = type(name, (base,), {"__annotations__": dict.fromkeys(keys, object), "__doc__": name, **keys, **methods})
    made: type = dataclass(frozen=True, kw_only=True, init=False, repr=False, eq=False)(kind)
    defaults |= {it.name: it.default for it in fields(made)}
    comparable += [it.name for it in fields(made) if it.compare]
    return made


def character_model(described: Mapping[str, Field]) -> type[Character]:
    return model("Character", {name: _key(it, True) for name, it in described.items() if it.is_stored}, Character)


def kind_of(field: Field) -> Kind:
    """How its value is typed. Its range is no part of that, since house rules may change it."""
    match field.kind:
        case "number" | "track":
            return NUMBER
        case "choice" if not field.of_list:
            return Word(field.of)
        case "die":
            return Die()
        case "tick":
            return Tick()
        case "list":
            keys = {name: _key(it, False) for name, it in field.item.items() if it.is_stored}
            return ListOf(Record(model("Item", {"name": name_key("What it is called."), **keys})))
    return Text(_LONG_TEXT) if field.lines > 1 else Text()


def missing(field: Field, owner: str = "") -> str:
    """What to say of a value that must be given."""
    options = [f"d{it}" if field.kind == "die" else it for it in field.of]
    advice = f"Choose {listed(options, 'or')}." if 0 < len(options) <= 8 else "Give it one."
    return f"{f'{owner} has no {field.label}' if owner else f'{field.label} is missing'}. {advice}"


def _key(field: Field, is_outer: bool) -> Any:
    # A default may depend on the rules, so the game fills it in.
    empty = {"text": "", "tick": False, "track": 0, "list": ()}.get(field.kind) if field.default is None else None
    about = f"{field.label}: {field.hint}." if field.hint else f"{field.label}."
    needed = missing(field).replace("{", "{{").replace("}", "}}") if is_outer and field.must_be_given else ""
    called = (field.label,) if fold(field.label) != fold(label((field.name,))) else ()
    asked = (field.label.lower(),) if is_outer else ()
    return key(
        kind_of(field), about, empty, needed=needed, also_called=(*called, *field.was), asked_as=asked, was=field.was
    )
