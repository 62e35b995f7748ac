"""What the typeset books share: their sizes of type, their covers and their spare pages."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, islice, repeat

from ...core.art import Group, Lettering, Part, Shape, rectangle
from ...core.book import Figure, Illustration, ruled
from ...layout.content import CHAPTER, BookParts, Content, Span, Title
from ...layout.event import event_item
from ...layout.flow import Column, columns
from ...layout.parts import PlacedPicture
from ...layout.pictures import is_picture
from ...layout.style import PageStyle, Size
from ...layout.typesetting import Scale, Typesetter, Where

BOOKLET = Scale("serif", 10, 9, title=74, chapter=21, section=11.5, gap=5, ornate=True, tallest=400)
FULL_PAGE = Scale("serif", 11.5, 10.5, title=30, chapter=24, section=13.5, gap=7, padding=12, ornate=True, tallest=420)
LARGE = Scale(
    "sans",
    16,
    16,
    title=80,
    chapter=30,
    section=20,
    gap=10,
    leading=1.4,
    padding=14,
    ornate=True,
    label=17,
    tallest=460,
)
ZINES = tuple(
    Scale("sans", size, small, title=40, chapter=13, section=9.5, gap=gap, leading=1.22, padding=7, tallest=tallest)
    for size, small, gap, tallest in ((9, 8.5, 3.6, 190), (8.4, 8, 3.2, 140), (8, 8, 2.4, 90))
)
HANDOUTS = tuple(
    Scale("sans", size, 9, title=42, chapter=14, section=10, gap=gap, leading=leading, padding=9, tallest=tallest)
    for size, gap, leading, tallest in ((10, 4.5, 1.26, 240), (9.5, 4, 1.24, 160), (9, 3, 1.2, 90))
)
ADVENTURES = tuple(
    Scale("sans", size, size, title=30, chapter=chapter, section=10, gap=gap, leading=leading, padding=8)
    for size, chapter, gap, leading in ((9.5, 13.5, 3.5, 1.22), (9, 12.5, 3, 1.2), (9, 11.5, 2, 1.13))
)
"""Each runs from the roomiest to the tightest."""
_EVENT_SHARES = (0.11, 0.08, 0.05)
"""How much of a cover's height an event takes: the first of these that costs no further page."""
_COVER_DPI = 300
_TITLE_OVER_A_PICTURE = 0.6
_PANEL_EDGE = 4

Progress = Callable[[int], Callable[[], None]]
"""Starts work of so many steps, and gives the function to call after each."""


def unwatched(total: int) -> Callable[[], None]:
    return lambda: None


class Cover:
    """A front cover: centred blocks in the game's frame. What does not fit goes on in further `columns`.

    Over the style's cover picture, the frame is only as tall as its words, and stands at the foot.
    """

    def __init__(self, blocks: Sequence[Content], style: PageStyle, scale: Scale, size: Size) -> None:
        self._style, self._size, self._inset = style, size, scale.padding * 1.6
        if style.cover:
            blocks = without_cover_art(blocks)
            scale = replace(scale, title=scale.title * _TITLE_OVER_A_PICTURE, tallest=scale.tallest / 4)
        else:
            blocks = [replace(it, grows=True) if isinstance(it, Figure) and is_picture(it) else it for it in blocks]
        width, height = (side - 2 * self._inset for side in size)
        items = Typesetter(style, scale).items(blocks, Where(width, align="centre"))
        self.columns = columns(items, height)
        if style.event.is_given:
            shares = _EVENT_SHARES[-1:] if style.cover and not style.event.logo else _EVENT_SHARES
            events = (event_item(style, width, height * share, "centre") for share in shares)
            tries = [columns([event.spaced(0, scale.gap * 2), *items], height) for event in events]
            self.columns = min(tries, key=len)
        if style.cover and not self.columns:
            self.columns = [Column([])]

    def picture(self, column: Column, page: Size, bleed: float = 0) -> list[Part]:
        """What lies under one of its columns, from the top left of the trimmed page."""
        if not (self._style.cover and column is self.columns[0]):
            return []
        from ...formats.pictures import cropped

        width, height = (side + 2 * bleed for side in page)
        shown = cropped(self._style.cover, round(width * _COVER_DPI / 72), round(height * _COVER_DPI / 72))
        return [Group([PlacedPicture(shown, width, height, Illustration(self._style.cover))], -bleed, -bleed)]

    def parts(self, column: Column) -> list[Part]:
        """One of its columns, framed."""
        (width, height), frame = self._size, self._style.look.frame
        if not (self._style.cover and column is self.columns[0]):
            return [*frame(width, height), *column.parts(self._inset, self._inset, justified=True)]
        if not column.items:
            return []
        words = Column(column.items, min(column.height, column.room))
        tall, edge = words.room + 2 * self._inset, _PANEL_EDGE
        panel = Shape(rectangle(-edge, -edge, width + 2 * edge, tall + 2 * edge, edge), "paper")
        return [Group([panel, *frame(width, tall), *words.parts(self._inset, self._inset)], 0, height - tall)]


def without_cover_art(front: Sequence[Content]) -> list[Content]:
    """A front without the drawing that fills it, whose place a cover picture takes."""
    return [block for block in front if not (isinstance(block, Figure) and block.grows)]


def folio(number: int, count: int, style: PageStyle, size: Size) -> Part:
    """A whole sheet's number, under the middle of its column."""
    text = style.words("book.folio", number=number, count=count)
    return Lettering(
        text, size[0] / 2, size[1] + 24, LARGE.size if style.large_print else 9, "bold", "accent", "centre"
    )


def spare_pages(
    parts: BookParts, count: int, style: PageStyle, paged: Callable[[Sequence[Content]], list[Column]]
) -> list[Column]:
    """So many pages to pad a book: its own spare ones, and then pages for notes."""
    notes: Sequence[Content] = [Title(CHAPTER, [Span(style.words("notes"))]), Figure(ruled, 0, grows=True)]
    return list(islice(chain.from_iterable(map(paged, chain(parts.spares, repeat(notes)))), count))
