"""A sheet's page as it is built once, to be filled many times."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...layout.blocks import Variable
from ...pdf.page import Graphic, Mark


class Slot(NamedTuple):
    """A block's place, by its bottom left corner on the paper.

    `entries` are what never changes in its widget, and `group` those of the field that a radio button belongs to.
    `mark` goes before whatever is drawn in it on the page.
    """

    block: Variable
    x: float
    y: float
    width: float
    height: float
    entries: bytes = b""
    group: bytes = b""
    mark: bytes = b""


@dataclass(frozen=True, eq=False)
class Form:
    """A page without its values. `keys` are those of a character that have a field on it.

    `marks` has one for each slot, in the same order, among those of the artwork.
    """

    paper: tuple[float, float]
    artwork: Graphic
    slots: tuple[Slot, ...]
    keys: frozenset[str | int]
    marks: Sequence[Mark]


class Front(NamedTuple):
    """The pages that every such sheet has, which is usually one, and how many items of each list they hold."""

    forms: Sequence[Form]
    counts: Mapping[str, int]
