"""Values as they were typed, each with the place it came from. Every kind of file is read into these."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, NamedTuple

from .paper import PrintOptions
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

    def size_within(self, width: float, height: float) -> tuple[float, float]:
        """Its width and height when it is as large as fits in a box."""
        scale = min(width / self.width, height / self.height)
        return self.width * scale, self.height * scale


class Origin(NamedTuple):
    """The values that a sheet was first drawn with, each as a hash. All copies of that sheet share its `salt`."""

    salt: str
    hashes: Mapping[str, str | list[str]]


class Saves(NamedTuple):
    """What a file shows of how it came to be.

    `chain` has a checksum of each file that it is known to come from, and lastly its own. One that was written anew may
    have the `date` of that, or `marks`: for each text that was typed, a number that only rises, and a checksum.
    """

    chain: tuple[str, ...] = ()
    date: str = ""
    marks: Mapping[str, tuple[int, int]] = MappingProxyType({})

    def follows(self, other: "Saves") -> bool:
        """Whether this file was saved from the other one."""
        if self.chain[:-1] != other.chain[:-1]:
            return bool(other.chain) and other.chain[-1] in self.chain[:-1]
        if self.date and other.date and self.date != other.date:
            return self.date > other.date
        if not other.marks or self.marks == other.marks:
            return False
        last = max(number for number, _ in other.marks.values())
        mine = ((self.marks.get(name, (0, 0)), mark) for name, mark in other.marks.items())
        return all(own == mark or own[0] > last for own, mark in mine)


class SheetPast(NamedTuple):
    """What a saved sheet records of its earlier versions. Redrawing the sheet carries it over."""

    edited: bool = False
    """Whether the file holds a person's work, which its source could not give again."""
    origin: Origin | None = None
    earned: int | None = None
    """`Game.earned` before any advancement that was typed in by hand."""
    saves: Saves = Saves()
    handed_out: Mapping[str, Any] | None = None
    """What an older sheet has in place of an origin: the values themselves. They are never written again."""
    look: PrintOptions | None = None
    """The paper, ink, type and event that it was drawn for."""
    style: str = ""
    """The title of the style that it was drawn in."""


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
    sent: str | None = None
    cancels: str = ""
    """What a sign-up takes back: its own "row", as a refund does, or its "person", who says they are not coming."""
    row: Hashable = field(default=None, repr=False, compare=False)
    """For a roster's row: all that it was read from. One that the reader was told is checked already has no values."""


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
