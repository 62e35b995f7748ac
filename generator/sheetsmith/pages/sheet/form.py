"""A page that is built once and stamped many times: its artwork and its fields, already serialised."""

from typing import Any, NamedTuple

from ...core import blocks
from ...core.words import KeyPath
from ...layout.blocks import Stamped
from ...pdf.syntax import Bundle, Shared


class Slot(NamedTuple):
    """A block's place, by its bottom left corner on the paper. `entries` are what never changes in its widget."""

    block: Stamped
    x: float
    y: float
    width: float
    height: float
    entries: bytes = b""


class Form(NamedTuple):
    """The first object of `artwork` is a form XObject the size of the paper."""

    paper: tuple[float, float]
    artwork: Bundle
    slots: tuple[Slot, ...]
    keys: frozenset[str | int]
    """The keys of a character that have a field here."""

    def plain(self) -> tuple[Any, ...]:
        """The form as plain data, to store. `from_plain` undoes it."""
        slots = [(type(block).__name__, vars(block), place) for block, *place in self.slots]
        return self.paper, [tuple(shared) for shared in self.artwork], slots, self.keys

    @classmethod
    def from_plain(cls, data: tuple[Any, ...]) -> "Form":
        paper, artwork, slots, keys = data
        made = tuple(Slot(getattr(blocks, kind)(**values), *place) for kind, values, place in slots)
        return cls(paper, [Shared(*shared) for shared in artwork], made, keys)


ValueKey = KeyPath | tuple[KeyPath, int] | str
"""What a slot's value is filed under: a field's path, a path and a part for a continuation, or a caption's name."""
