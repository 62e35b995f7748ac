"""Vector drawings as plain data, in points, with y running down the page as in SVG."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Ink = Literal["black", "grey", "accent", "tint", "paper"]
"""`grey` is for writing lines; `accent` and its pale `tint` carry no meaning, and go grey in mono."""
Style = Literal["regular", "bold", "italic", "title"]
Align = Literal["left", "centre", "right"]
Point = tuple[float, float]


class Shape(NamedTuple):
    """An SVG path, in the absolute commands M, L, C and Z with spaces between all numbers."""

    path: str
    fill: Ink | None = None
    stroke: Ink | None = None
    width: float = 1


class Lettering(NamedTuple):
    """One line of text on the baseline at `y`."""

    text: str
    x: float
    y: float
    size: float
    style: Style = "regular"
    ink: Ink = "black"
    align: Align = "left"
    spacing: float = 0


TagKind = Literal[
    "heading",
    "paragraph",
    "list",
    "numbered list",
    "item",
    "bullet",
    "body",
    "table",
    "row",
    "column head",
    "row head",
    "cell",
    "figure",
    "field",
    "printed text",
    "printed box",
    "printed tick",
    "link",
    "contents",
    "contents line",
    "ornament",
]


@dataclass(frozen=True, eq=False)
class Tag:
    """What some parts are to a screen reader. Groups that have the same Tag are one thing, even across pages.

    `text` is said in place of a figure, and `level` is a heading's. What has no tag is not read out, and neither is
    anything within an ornament. The "printed" kinds are the fields of a flattened sheet.
    """

    kind: TagKind
    text: str = ""
    level: int = 0


ORNAMENT = Tag("ornament")


class Group(NamedTuple):
    """Parts that are mirrored left to right, scaled, turned clockwise by degrees and moved, in that order."""

    parts: "Sequence[Part]"
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    mirror: bool = False
    tag: Tag | None = None


def tagged(parts: "Sequence[Part]", *tags: Tag) -> "Sequence[Part]":
    """Parts within tags, of which the first is the outermost."""
    for tag in reversed(tags):
        parts = [Group(parts, tag=tag)]
    return parts


class LaidOut:
    """A part that is more than plain art, such as blocks or shaped text. Only Sheetsmith defines these."""

    __slots__ = ()


Part = Shape | Lettering | Group | LaidOut
Ornament = Callable[[float, float], Sequence[Part]]
"""Art that is drawn to fit a width and a height."""


class Drawing(NamedTuple):
    """Art of a size of its own."""

    width: float
    height: float
    parts: Sequence[Part]


@dataclass(frozen=True)
class Look:
    """A game's face, which its sheets, books and kit share."""

    title_font: Literal["slab", "classical", "sans"]
    accent: tuple[float, float, float, float] | tuple[float, float, float]
    """CMYK or RGB, dark enough for text."""
    screen_accent: str
    """The same colour for a web page."""
    frame: Ornament
    """The edge of a panel."""
    badge: Ornament
    """What a step's number stands on, in paper-coloured type."""
    divider: Ornament
    """A wide, low band between parts of a page."""
    emblem: Ornament
    """A small square mark."""
    tracking: float = 0
    """Extra space between the letters of a heading."""
    capitals: bool = False
    """Whether the headings of a sheet are in capitals."""
    logo: Ornament | None = None
    """A style's picture, to stand at the right of a page's head. The emblem is then the same picture."""


def line(*points: Point) -> str:
    """An open path through points."""
    return "M " + " L ".join(f"{x:.2f} {y:.2f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    """A closed path through points."""
    return line(*points) + " Z"


def rectangle(x: float, y: float, width: float, height: float, radius: float = 0) -> str:
    """A rectangle, with round corners if it has a radius."""
    right, bottom = x + width, y + height
    if not radius:
        return polygon([(x, y), (right, y), (right, bottom), (x, bottom)])
    return _rounded(x, y, right, bottom, radius, radius)


def ellipse(x: float, y: float, across: float, down: float | None = None) -> str:
    """A circle or an ellipse about a centre, by its radii."""
    down = across if down is None else down
    return _rounded(x - across, y - down, x + across, y + down, across, down)


def _rounded(left: float, top: float, right: float, bottom: float, rx: float, ry: float) -> str:
    # A cubic curve is nearest a quarter circle with its handles this far short of the corner.
    kx, ky = rx * 0.4477, ry * 0.4477
    steps: list[tuple[str, tuple[float, ...]]] = [
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - kx, top, right, top + ky, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - ky, right - kx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + kx, bottom, left, bottom - ky, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + ky, left + kx, top, left + rx, top)),
    ]
    return " ".join(f"{command} {' '.join(f'{n:.2f}' for n in numbers)}" for command, numbers in steps) + " Z"


def corners(x: float, y: float, radius: float, count: int, turn: float = 0) -> list[Point]:
    """The corners of a regular polygon, clockwise from the top."""
    angles = (math.radians(turn + 360 * step / count) for step in range(count))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]
