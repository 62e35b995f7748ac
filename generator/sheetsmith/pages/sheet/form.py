"""A sheet's page as it is built once, to be filled many times."""

from typing import NamedTuple

from ...layout.blocks import Variable
from ...pdf.page import Graphic


class Slot(NamedTuple):
    """A block's place, by its bottom left corner on the paper.

    `entries` are what never changes in its widget, and `group` those of the field that a radio button belongs to.
    """

    block: Variable
    x: float
    y: float
    width: float
    height: float
    entries: bytes = b""
    group: bytes = b""


class Form(NamedTuple):
    """A page without its values. `keys` are those of a character that have a field on it."""

    paper: tuple[float, float]
    artwork: Graphic
    slots: tuple[Slot, ...]
    keys: frozenset[str | int]
