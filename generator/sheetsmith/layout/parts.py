"""What the layout adds to a game's art. Like that art, these are in points, with y running down."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..core.art import Ink, LaidOut, Look, Part
from ..core.book import Illustration
from ..core.document import Picture
from .shaping import GlyphRun


@dataclass(slots=True)
class ShapedText(LaidOut):
    """Runs from left to right, which start at `x` on the baseline at `y`."""

    runs: Sequence[GlyphRun]
    x: float
    y: float
    size: float
    ink: Ink
    spacing: float = 0


@dataclass(frozen=True)
class Link(LaidOut):
    """A rectangle that leads to a web address, or to a page, counted from 0. `text` is what it says."""

    target: str | int
    text: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class PlacedPicture(LaidOut):
    """A picture at a size, down and to the right from the origin. One with a `source` is warned of if blurred."""

    picture: Picture
    width: float
    height: float
    source: Illustration | None = None


@dataclass(frozen=True, eq=False)
class Reused(LaidOut):
    """Parts that a file holds once, however often this same object is placed."""

    parts: Sequence[Part]


@dataclass(frozen=True)
class InLook(LaidOut):
    """Parts in the inks and title font of another game than their page's."""

    look: Look
    parts: Sequence[Part]
