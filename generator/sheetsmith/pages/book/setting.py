"""The sizes of type for each kind of book, and what all of a book's flowables share."""

from dataclasses import dataclass
from functools import cached_property

from reportlab.lib.colors import CMYKColor
from reportlab.pdfgen.canvas import Canvas

from ...core.art import Ink, Look
from ...layout.fonts import FontBook
from ...pdf.canvas import Pen, palette


@dataclass(frozen=True)
class Scale:
    """Sizes in points. `small` is for tables and boxes, and `gap` is the space between paragraphs."""

    family: str
    size: float
    small: float
    title: float
    chapter: float
    section: float
    gap: float
    leading: float = 1.3
    padding: float = 10
    ornate: bool = False
    """Whether a chapter's title stands on the game's divider, instead of a plain rule."""


BOOKLET = Scale("serif", 10, 9, title=74, chapter=21, section=11.5, gap=5, ornate=True)
FULL_PAGE = Scale("serif", 11.5, 10.5, title=30, chapter=24, section=13.5, gap=7, padding=12, ornate=True)
ZINES = tuple(
    Scale("sans", size, small, title=40, chapter=13, section=9.5, gap=gap, leading=1.22, padding=7)
    for size, small, gap in ((9, 8.5, 3.6), (8.4, 8, 3.2), (8, 8, 2.4))
)
HANDOUTS = tuple(
    Scale("sans", size, 9, title=42, chapter=14, section=10, gap=gap, leading=leading, padding=9)
    for size, gap, leading in ((10, 4.5, 1.26), (9.5, 4, 1.24), (9, 3, 1.2))
)
"""Both run from the roomiest to the tightest."""


@dataclass(frozen=True)
class Setting:
    look: Look
    fonts: FontBook
    scale: Scale
    mono: bool = False

    @cached_property
    def inks(self) -> dict[Ink, CMYKColor]:
        return palette(self.look, self.mono)

    def pen(self, canvas: Canvas) -> Pen:
        return Pen(canvas, self.look, self.fonts, self.mono)
