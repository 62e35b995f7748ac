"""Values as they were typed, each with the place it came from. Every kind of file is read into these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .problems import Place, Problem


class Node(NamedTuple):
    """Text, a list or a mapping. Numbers and ticks are still text, and an empty value is "".

    `unquoted` is YAML text as it was typed, if it had no quotes. A `lone` key had no colon, as in {name: Lamp, lit}.
    """

    value: "str | list[Node] | dict[str, Node]"
    place: Place
    key_place: Place | None = None
    unquoted: str = ""
    lone: bool = False


class Picture(NamedTuple):
    """A portrait or a logo, ready to print: an upright RGB JPEG."""

    jpeg: bytes
    width: int
    height: int


class SheetPast(NamedTuple):
    """What a saved sheet records of its earlier versions. Redrawing the sheet carries it over."""

    edited: bool = False
    """Whether the file holds a person's work, which its source could not give again."""
    handed_out: Mapping[str, Any] | None = None
    """The data of a kit's character as the sheet was first drawn, before anyone changed it."""
    earned: int | None = None
    """`Game.earned` before any advancement that was typed in by hand."""
    saves: tuple[str, ...] = ()
    """A checksum of each file that this one was saved or redrawn from, as far as is known, and lastly its own."""


@dataclass(frozen=True)
class Document:
    """One character, not yet checked. A saved sheet brings its picture, house rules and past along.

    `problems` are those that the reader found in this character alone, such as a cell that cannot be trusted.
    """

    node: Node
    picture: Picture | None = None
    house: Node | None = None
    problems: tuple[Problem, ...] = ()
    past: SheetPast | None = None
    identity: str = field(default="", repr=False)


def to_node(data: Any, place: Place) -> Node:
    """Plain JSON-like data as nodes, all at one place."""
    if isinstance(data, dict):
        return Node({str(key): to_node(value, place) for key, value in data.items()}, place)
    if isinstance(data, list | tuple):
        return Node([to_node(item, place) for item in data], place)
    if isinstance(data, bool):
        return Node("true" if data else "false", place)
    return Node("" if data is None else str(data), place)


def to_plain(node: Node) -> Any:
    """A node without its places."""
    if isinstance(node.value, dict):
        return {key: to_plain(value) for key, value in node.value.items()}
    if isinstance(node.value, list):
        return [to_plain(item) for item in node.value]
    return node.value
