"""A record's values just as a person gave them, for editing: nothing is filled in, and a wrong value stays as its text.

They are nested like the record. A tick is True or False, any other value is text, and what is empty is left out.
"""

from collections.abc import Mapping
from dataclasses import make_dataclass, replace
from functools import cache
from typing import Any

from .document import Node
from .kinds import Kind, Reading, Scalar
from .problems import Place
from .shape import ListOf, Record, key, keys_of, read
from .words import KeyPath, label

Values = dict[str, Any]


def typed_values(model: type, node: Node) -> Values:
    """What a node gives for a model's keys, under their own spellings."""
    reading = Reading(typed={})
    read(model, node, reading)
    tree: dict[Any, Any] = {}
    for path, value in (reading.typed or {}).items():
        holder = tree
        for step in path[:-1]:
            holder = holder.setdefault(step, {})
        holder[path[-1]] = value
    values: Values = _with_lists(tree)
    return values


def _with_lists(tree: Any) -> Any:
    if not isinstance(tree, dict):
        return tree
    held = {step: _with_lists(value) for step, value in tree.items()}
    return list(held.values()) if any(isinstance(step, int) for step in held) else held


def form_node(values: Any, path: KeyPath = ()) -> Node:
    """A form's values as nodes. Each place's `cell` is its path with dots, counting the form's empty rows too."""
    place = Place(cell=".".join(map(str, path)), field=label(path))
    if isinstance(values, dict):
        return Node({str(key): form_node(value, (*path, str(key))) for key, value in values.items()}, place)
    if isinstance(values, list):
        return Node([form_node(item, (*path, at)) for at, item in enumerate(values)], place)
    return Node("" if values is None else str(values).lower() if isinstance(values, bool) else str(values), place)


def unchecked(model: type, values: Mapping[str, Any]) -> Any:
    """Typed values in the shape of their model, for comparing and writing only. One that is left out is ""."""
    return _unchecked(_without_defaults(Record(model)), values)


def _without_defaults(kind: Kind) -> Kind:
    """A writer passes over defaults, but a 0 or a "no" that was typed has to be written."""
    if isinstance(kind, ListOf):
        return replace(kind, item=_without_defaults(kind.item))
    return Record(_typed_model(kind.model)) if isinstance(kind, Record) else kind


@cache
def _typed_model(model: type) -> type:
    kinds = {name: _without_defaults(spec.kind) for name, spec in keys_of(model).items()}
    fields = [(name, Any, key(kind, "", _unchecked(kind, None))) for name, kind in kinds.items()]
    return make_dataclass(model.__name__, fields, frozen=True)


def _unchecked(kind: Kind, value: Any) -> Any:
    if isinstance(kind, Record):
        keys = keys_of(kind.model)
        return kind.model(**{name: _unchecked(keys[name].kind, (value or {}).get(name)) for name in keys})
    if isinstance(kind, ListOf):
        return tuple(_unchecked(kind.item, item) for item in value or ())
    try:
        return kind.parse(value) if isinstance(kind, Scalar) and isinstance(value, str) else _or_empty(value)
    except ValueError:
        return value


def _or_empty(value: Any) -> Any:
    return "" if value is None else value
