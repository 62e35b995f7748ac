"""The pages after the first, for lists and texts that outgrow it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core import blocks as b
from ...core.art import Look
from ...core.sheet import FOOTER, HEIGHT, WIDTH, Listing
from ...core.words import KeyPath, label
from ...layout.blocks import Layout
from ...layout.fitting import PARAGRAPH_LEADING, usable_height

TEXT_SIZE = 10
_GAP = 12
_SPARE_ROWS = 2
_ROOM_FOR_NOTES = 100


class Rows(NamedTuple):
    """Items `start` to `stop` of a list."""

    key: str
    start: int
    stop: int


class More(NamedTuple):
    """A further part of the text at `path`."""

    path: KeyPath
    part: int
    height: int

    @property
    def field(self) -> b.TextField:
        return b.TextField(self.path, height=self.height, size=TEXT_SIZE, paragraphs=True, fixed=True, part=self.part)


Section = Rows | More


class Continuation:
    """Lays out and divides up one game's further pages."""

    def __init__(self, title: str, look: Look, listings: Sequence[Listing], layout: Layout) -> None:
        self.listings = {listing.key: listing for listing in listings}
        self._layout = layout
        names = b.Row(
            [b.Art(look.emblem), b.Heading(title, size=20), b.Caption("who", 14, True, "right")],
            [30, b.FIT, b.REST],
            9,
            30,
        )
        self._head = b.Stack([names, b.Art(look.divider, 10)], 4)
        self.room = HEIGHT - layout.height(self.page(()), WIDTH)

    def page(self, sections: Sequence[Section]) -> b.Block:
        """The blocks of a page."""
        body = b.Stack([b.Stack([b.Space(_GAP), self._block(section)]) for section in sections] or [b.Space()])
        return b.Stack([self._head, body, b.Space(6, grow=True), FOOTER])

    def height(self, section: Section) -> float:
        return _GAP + self._layout.height(self._block(section), WIDTH)

    def _block(self, section: Section) -> b.Block:
        if isinstance(section, Rows):
            listing = self.listings[section.key]
            return b.Stack([listing.later_head or listing.head, *listing.rows(section.start, section.stop)])
        return b.Stack([b.Heading(f"{label(section.path)}, continued"), section.field])


class Pages:
    """One character's further pages, as they fill up."""

    def __init__(self, continuation: Continuation) -> None:
        self.sections: list[list[Section]] = []
        self._continuation = continuation
        self._left = 0.0

    def add_rows(self, listing: Listing, count: int) -> Iterator[Rows]:
        """Make room for the items beyond the front page, and a few to grow into."""
        start, stop = listing.on_front, count + _SPARE_ROWS
        while start < count:
            one = self._continuation.height(Rows(listing.key, start, start + listing.across))
            each = self._continuation.height(Rows(listing.key, start, start + 2 * listing.across)) - one
            self._need(one)
            rows = Rows(listing.key, start, min(stop, start + listing.across * (1 + int((self._left - one) / each))))
            self._add(rows)
            yield rows
            start = rows.stop

    def add_text(self, path: KeyPath, part: int, lines: int | None) -> More:
        """Make room for so many lines of a text, or as many as the page holds. None takes the rest of the page."""
        heading = self._continuation.height(More(path, part, 0))
        self._need(heading + b.WRITING_LINE * (1 if lines == 1 else 2))
        height = b.WRITING_LINE
        while height + b.WRITING_LINE <= self._left - heading and (lines is None or _holds(height) < lines):
            height += b.WRITING_LINE
        more = More(path, part, height)
        self._add(more)
        return more

    @property
    def has_room_for_notes(self) -> bool:
        return self._left >= _ROOM_FOR_NOTES

    def _need(self, height: float) -> None:
        if self._left < height:
            self.sections.append([])
            self._left = self._continuation.room

    def _add(self, section: Section) -> None:
        self.sections[-1].append(section)
        self._left -= self._continuation.height(section)


def _holds(height: float) -> int:
    return int(usable_height(height) / (TEXT_SIZE * PARAGRAPH_LEADING))
