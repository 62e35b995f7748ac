"""A user's picture as a figure, and the size at which it fits a place."""

from dataclasses import replace
from math import ceil

from ..core.art import Part
from ..core.book import TALLEST, Figure, Illustration
from ..core.problems import Problem
from ..core.words import quote
from .parts import PlacedPicture

LEAST_DPI = 150
_ICON = 48
"""A picture no taller than this stays in its sentence."""


def picture_figure(source: Illustration, width: float, description: str) -> Figure:
    """A picture that is `width` points wide wherever there is room."""

    def art(width: float, height: float) -> list[Part]:
        return [PlacedPicture(source.picture, width, height, source)]

    shape = source.picture.height / source.picture.width
    height = min(width * shape, TALLEST)
    return Figure(art, height, description, height / shape, illustration=source)


def is_picture(block: object) -> bool:
    """Whether this is a user's picture, and not a game's drawing or any other block."""
    return isinstance(block, Figure) and block.illustration is not None


def is_icon(picture: Figure) -> bool:
    """Whether a picture is small enough to stand among words."""
    return picture.height <= _ICON and (picture.width or 0) <= 3 * _ICON


def fitted(picture: Figure, width: float, height: float) -> Figure:
    """A picture made smaller if need be, and never larger."""
    own = picture.width or width
    scale = min(1, width / own, height / picture.height)
    return replace(picture, width=own * scale, height=picture.height * scale)


def blur_warning(placed: PlacedPicture) -> Problem | None:
    """A warning if a picture has too few pixels for its size on the page."""
    dpi, source = round(72 * placed.picture.width / placed.width), placed.source
    if source is None or dpi >= LEAST_DPI:
        return None
    pixels = " by ".join(str(ceil(side * LEAST_DPI / 72)) for side in (placed.width, placed.height))
    name = f"The picture {quote(source.name)}" if source.name else "The cover picture"
    advice = f"At this size it needs {pixels} pixels" + (f", saved at {LEAST_DPI} dpi." if source.name else ".")
    return Problem(source.place, f"{name} prints at {dpi} dpi, so it will look blurred. {advice}", "warning")
