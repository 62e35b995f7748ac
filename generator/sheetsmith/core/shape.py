"""Frozen dataclasses as the shape of a file: nodes in, values out, and every mistake reported with its place.

Reading never stops at a mistake. A default stands in for what could not be read, so a game's rules can still be
checked on the rest.
"""

import dataclasses
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeVar

from . import limits, yaml_mistakes
from .cleaning import clean
from .document import Node
from .kinds import Kind, Reading, Tick
from .problems import Problem, with_hint
from .words import KeyPath, closest, fold, label, listed, quote

T = TypeVar("T")

RENAMED = "If the game renamed a field, give that field `was:` and its old name in game.yaml."
_COMMA_HINT = "Inside { }, put quotes around text that has a comma."


class Key(NamedTuple):
    """One key of a file. `needed` is the error for leaving it out; without one, the key is optional."""

    kind: Kind
    about: str
    default: Any
    needed: str
    always: bool
    last: bool
    also_called: tuple[str, ...] = ()
    asked_as: tuple[str, ...] = ()
    was: tuple[str, ...] = ()
    hint: str = ""


def key(
    kind: Kind,
    about: str,
    default: Any,
    *,
    needed: str = "",
    always: bool = False,
    last: bool = False,
    compare: bool = True,
    also_called: tuple[str, ...] = (),
    asked_as: tuple[str, ...] = (),
    was: tuple[str, ...] = (),
    hint: str = "",
) -> Any:
    """Declare a dataclass field as a key. It is written only when it differs from its default, unless `always`.

    `also_called` are other headers that its column may have in a roster. `asked_as` are phrases by which a sign-up
    form may ask for it, in lower case and with no "a", "the" or "'s". One that must end the question has a "?".
    `was` has the names under which older files hold it. A `hint` ends `about`, but not in the studio's forms.
    """
    declared = Key(kind, with_hint(about, hint), default, needed, always, last, also_called, asked_as, was, hint)
    return dataclasses.field(default=default, compare=compare, repr=compare, metadata={"key": declared})


def keys_of(model: type) -> dict[str, Key]:
    """A model's keys, in the order in which they are written."""
    return _keys(model)


@cache
def _keys(model: type) -> dict[str, Key]:
    declared = [(field.name, field.metadata["key"]) for field in dataclasses.fields(model)]
    return dict(sorted(declared, key=lambda pair: pair[1].last))


@cache
def _kinds(model: type) -> dict[str, Kind]:
    return {name: spec.kind for name, spec in keys_of(model).items()}


@cache
def _spellings(model: type) -> dict[str, str]:
    earlier = {fold(old): name for name, spec in keys_of(model).items() for old in spec.was}
    return earlier | {fold(name): name for name in keys_of(model)}


@dataclass(frozen=True)
class ListOf(Kind):
    """A list, held as a tuple. One item may stand for a list of one, and empty items are passed over."""

    item: Kind
    longest: int = limits.LIST_LENGTH

    def read(self, node: Node, path: KeyPath, reading: Reading) -> tuple[Any, ...] | None:
        kinds = _kinds(self.item.model) if isinstance(self.item, Record) else {}
        nodes = [item for item in yaml_mistakes.entries(node, path, kinds, reading) if not self.item.is_blank(item)]
        if len(nodes) > self.longest:
            message = f"{label(path)} has {len(nodes):,} entries, and the limit is {self.longest:,}. Remove some."
            reading.reject(path, node.place, message)
            return None
        items: list[Any] = []
        for child in nodes:
            item_path = (*path, len(items))
            reading.places[item_path] = child.place
            item = self.item.read(child, item_path, reading)
            if item is None:
                reading.broken.add(path)
            else:
                items.append(item)
        return tuple(items) or None

    def is_blank(self, node: Node) -> bool:
        return all(map(self.item.is_blank, node.value if isinstance(node.value, list) else [node]))

    def dump(self, value: tuple[Any, ...]) -> list[Any]:
        return [self.item.dump(item) for item in value]

    def schema(self) -> dict[str, Any]:
        item = self.item.schema()
        return {"anyOf": [{"type": "array", "items": or_empty(item), "maxItems": self.longest}, item]}


@dataclass(frozen=True)
class Record(Kind):
    """A mapping, held as a dataclass. Inside a file, one that has a `name` may be given as a bare name."""

    model: type

    def read(self, node: Node, path: KeyPath, reading: Reading) -> Any:
        if path and self.is_blank(node):
            return None
        if path and isinstance(node.value, list) and len(node.value) == 1:
            node = node.value[0]
        given = self._match(node, path, reading)
        if given is None:
            return None
        values = {}
        for name, spec in _keys(self.model).items():
            child = given.get(name)
            if child is None and not spec.needed:
                continue
            key_path = (*path, name)
            if child is not None and child.lone:
                advice = f'Write "{name}: yes".' if isinstance(spec.kind, Tick) else "Give it one."
                reading.reject(
                    key_path, child.key_place or child.place, f'"{name}" has no value. {advice}', hint=_COMMA_HINT
                )
            elif child is not None:
                reading.places[key_path] = child.place
                if (value := spec.kind.read(child, key_path, reading)) is not None:
                    values[name] = value
                    continue
            if spec.needed and key_path not in reading.broken:
                reading.reject(key_path, (child or node).place, spec.needed.format(label(path)), is_missing=not path)
        if path and "name" in values and yaml_mistakes.joined_lines(given["name"]):
            message = f"YAML joins these lines into one name, {quote(values['name'])}. Keep one, or put it in quotes."
            reading.reject(path, given["name"].place, message)
        return self.model(**values)

    def is_blank(self, node: Node) -> bool:
        """A key that we do not know is something typed, even with no value."""
        kinds = _kinds(self.model)
        if isinstance(node.value, dict):
            for typed, child in node.value.items():
                name = typed if typed in kinds else _spellings(self.model).get(fold(typed))
                if name is None or child.lone or not kinds[name].is_blank(child):
                    return False
            return True
        if isinstance(node.value, list):
            return all(map(self.is_blank, node.value))
        return kinds["name"].is_blank(node) if "name" in kinds else super().is_blank(node)

    def _match(self, node: Node, path: KeyPath, reading: Reading) -> dict[str, Node] | None:
        """The node's values under the model's own spelling of each key."""
        keys = _keys(self.model)
        if isinstance(node.value, dict) and node.value.keys() <= keys.keys():
            return node.value
        named = bool(path) and "name" in keys
        if isinstance(node.value, str) and named:
            return yaml_mistakes.bare_name(node, _kinds(self.model), reading)
        if not isinstance(node.value, dict):
            expected = "one name" if named else f"keys and values ({listed(keys)})"
            found = f"a list of {len(node.value)}" if isinstance(node.value, list) else quote(node.value)
            reading.reject(path, node.place, f"{label(path) or 'This'} is {found}, but it takes {expected}.")
            return None
        given: dict[str, Node] = {}
        unknown: dict[str, Node] = {}
        for typed, child in node.value.items():
            name = typed if typed in keys else _spellings(self.model).get(fold(typed))
            if name is None:
                unknown[typed] = child
            elif name in given:
                reading.problems.append(repeated_key(name, given[name], child))
            else:
                given[name] = child
        if len(node.value) > limits.KEYS:
            message = f"There are over {limits.KEYS} keys here. Use only {listed(keys)}."
            reading.problems.append(Problem(node.place, message))
            return given
        if len(reading.problems) > limits.PROBLEMS:
            return given
        if unknown and named and "name" not in given:
            yaml_mistakes.name_as_key(unknown, given, path, _kinds(self.model), reading)
        for typed, child in unknown.items():
            advice = self._advise_on(typed, child, given, path, reading)
            within = f" of {label(path)}" if path else ""
            message = f"{quote(typed)} is not a key{within or ' here'}. {advice}".rstrip()
            hint = _COMMA_HINT if child.lone else ""
            reading.problems.append(Problem(child.key_place or child.place, message, hint=hint))
        return given

    def _advise_on(self, typed: str, child: Node, given: dict[str, Node], path: KeyPath, reading: Reading) -> str:
        """Advise on an unknown key, and take its likely meaning so that one mistake is one error."""
        keys = keys_of(self.model)
        if child.lone:
            word, _, rest = typed.partition(" ")
            return f"Add the colon, as in {quote(f'{word}: {rest}')}." if word in keys else ""
        if len(longer := [name for name in keys if name.endswith((f"_{fold(typed)}", f"_{fold(typed)}s"))]) > 1:
            reading.broken |= {(*path, name) for name in longer if name not in given}
            return f"Did you mean {listed(map(quote, longer), 'or')}?"
        if near := closest(typed, keys, cutoff=0.7):
            given.setdefault(near, child)
            return f"Did you mean {quote(near)}?"
        return f"The keys are {listed(keys)}."

    def dump(self, value: Any) -> dict[str, Any]:
        data = {}
        for name, spec in _keys(self.model).items():
            held = getattr(value, name)
            if spec.always or held != spec.default:
                data[name] = spec.kind.dump(held)
        return data

    def schema(self) -> dict[str, Any]:
        mapping = mapping_schema(self.model)
        name = keys_of(self.model).get("name")
        return {"anyOf": [name.kind.schema(), mapping]} if name else mapping


class AsTyped(Kind):
    """Keeps a node, to be read once more is known."""

    def read(self, node: Node, path: KeyPath, reading: Reading) -> Node:
        return node

    def schema(self) -> dict[str, Any]:
        return {"type": "object"}


def todays_path(model: type, path: KeyPath) -> KeyPath:
    """A path with each key that has been renamed under its present name."""
    kind: Kind | None = Record(model)
    steps: list[str | int] = []
    for step in path:
        if isinstance(kind, Record) and (name := _spellings(kind.model).get(fold(str(step)))):
            step, kind = name, _kinds(kind.model)[name]
        else:
            kind = kind.item if isinstance(kind, ListOf) else None
        steps.append(step)
    return tuple(steps)


def without_lost_keys(model: type, node: Node, lost: list[tuple[KeyPath, str]], path: KeyPath = ()) -> Node:
    """What we once stored, without the keys that its model has since lost. Each of their values joins `lost`."""
    if isinstance(node.value, list):
        items = enumerate(node.value)
        return node._replace(value=[without_lost_keys(model, it, lost, (*path, at)) for at, it in items])
    if not isinstance(node.value, dict):
        return node
    kept = {}
    for typed, child in node.value.items():
        kind = _kinds(model).get(_spellings(model).get(fold(typed), ""))
        if isinstance(kind, ListOf) and isinstance(kind.item, Record):
            kept[typed] = without_lost_keys(kind.item.model, child, lost, (*path, typed))
        elif kind or (not path and typed in ("game", "format")):
            kept[typed] = child
        elif not is_empty(child):
            lost.append(((*path, typed), _in_words(child)))
    return node._replace(value=kept)


def _in_words(node: Node) -> str:
    if isinstance(node.value, str):
        return {"true": "yes", "false": "no"}.get(node.value, node.value)
    if isinstance(node.value, list):
        return "; ".join(map(_in_words, node.value))
    return _in_words(node.value["name"]) if "name" in node.value else "; ".join(map(_in_words, node.value.values()))


def field_is_gone(game: str, text: str, called: str = "such field") -> str:
    """The warning for a value that a player's file holds."""
    return f"{game} has no {called} now, so {quote(text)} is not read. To keep it, move it into Notes. {RENAMED}"


def is_empty(node: Node) -> bool:
    """Whether nothing was typed here."""
    value = node.value
    if isinstance(value, str):
        return not node.lone and not clean(value)
    return all(map(is_empty, value if isinstance(value, list) else value.values()))


def repeated_key(name: str, first: Node, second: Node) -> Problem:
    """The error for a key that is given twice."""
    one, two = first.key_place or first.place, second.key_place or second.place
    where = f", on lines {one.line} and {two.line}" if one.line != two.line else ""
    hint = "In YAML, a line of --- starts another character." if fold(name) == "game" else ""
    return Problem(two, f"{quote(name)} is given twice{where}. Keep one of them.", hint=hint)


def or_empty(schema: dict[str, Any]) -> dict[str, Any]:
    """A schema that also allows an empty value."""
    return {"anyOf": [schema, {"type": "null"}]}


def mapping_schema(model: type) -> dict[str, Any]:
    """JSON Schema for a model's keys."""
    keys = keys_of(model)
    return {
        "type": "object",
        "properties": {
            name: {"description": spec.about, **(spec.kind.schema() if spec.needed else or_empty(spec.kind.schema()))}
            for name, spec in keys.items()
        },
        "required": [name for name, spec in keys.items() if spec.needed],
        "additionalProperties": False,
    }


def read(model: type[T], node: Node, reading: Reading) -> T | None:
    """A model from a node, or None if the node is no mapping. Mistakes go into `reading`."""
    reading.places[()] = node.place
    value: T | None = Record(model).read(node, (), reading)
    return value


def dump(value: Any) -> dict[str, Any]:
    """A model as JSON-like data, with every named thing as a mapping."""
    return Record(type(value)).dump(value)
