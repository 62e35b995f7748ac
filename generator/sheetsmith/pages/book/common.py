"""What the typeset books share: their sizes of type, their covers and their spare pages."""

from collections.abc import Callable, Sequence
from itertools import chain, islice, repeat

from ...core.art import Lettering, Part
from ...core.book import Figure, ruled
from ...layout.content import CHAPTER, BookParts, Content, Span, Title
from ...layout.event import event_item
from ...layout.flow import Column, columns
from ...layout.style import PageStyle, Size
from ...layout.typesetting import Scale, Typesetter, Where

BOOKLET = Scale("serif", 10, 9, title=74, chapter=21, section=11.5, gap=5, ornate=True)
FULL_PAGE = Scale("serif", 11.5, 10.5, title=30, chapter=24, section=13.5, gap=7, padding=12, ornate=True)
LARGE = Scale("sans", 16, 16, title=80, chapter=30, section=20, gap=10, leading=1.4, padding=14, ornate=True, label=17)
ZINES = tuple(
    Scale("sans", size, small, title=40, chapter=13, section=9.5, gap=gap, leading=1.22, padding=7)
    for size, small, gap in ((9, 8.5, 3.6), (8.4, 8, 3.2), (8, 8, 2.4))
)
HANDOUTS = tuple(
    Scale("sans", size, 9, title=42, chapter=14, section=10, gap=gap, leading=leading, padding=9)
    for size, gap, leading in ((10, 4.5, 1.26), (9.5, 4, 1.24), (9, 3, 1.2))
)
"""Both run from the roomiest to the tightest."""
_EVENT_SHARES = (0.11, 0.08, 0.05)
"""How much of a cover's height an event takes: the first of these that costs no further page."""


class Cover:
    """A front cover: centred blocks in the game's frame. What does not fit goes on in further `columns`."""

    def __init__(self, blocks: Sequence[Content], style: PageStyle, scale: Scale, size: Size) -> None:
        self._frame, self._inset = style.look.frame(*size), scale.padding * 1.6
        width, height = (side - 2 * self._inset for side in size)
        items = Typesetter(style, scale).items(blocks, Where(width, align="centre"))
        self.columns = columns(items, height)
        if style.event.is_given:
            events = (event_item(style, width, height * share, "centre") for share in _EVENT_SHARES)
            tries = [columns([event.spaced(0, scale.gap * 2), *items], height) for event in events]
            self.columns = min(tries, key=len)

    def parts(self, column: Column) -> list[Part]:
        """One of its columns, framed."""
        return [*self._frame, *column.parts(self._inset, self._inset, justified=True)]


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
