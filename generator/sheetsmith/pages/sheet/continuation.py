"""The pages after the first, for lists and texts that outgrow it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from ...core import blocks as b
from ...core.art import Part
from ...core.sheet import FOOTER, Listing
from ...core.words import KeyPath
from ...layout.blocks import BlockLayout, placeholders
from ...layout.fitting import Fit
from ...layout.flow import Column, Item, Room, columns
from ...layout.style import PageStyle

NOTES = ("notes",)
_TEXT_SIZE = 10
_GAP = 12
_SPARE_ROWS = 2
_ROOM_FOR_NOTES = 100

FitField = Callable[[b.TextField, float, float, str], Fit]
"""How a text sits in a field of a width and a height."""


class ListRows(NamedTuple):
    """Items `start` to `stop` of a list."""

    key: str
    start: int
    stop: int


class More(NamedTuple):
    """A further part of the text at `path`, on so many writing lines."""

    path: KeyPath
    part: int
    lines: int

    @property
    def field(self) -> b.TextField:
        height = self.lines * b.WRITING_LINE
        return b.TextField(self.path, height=height, size=_TEXT_SIZE, paragraphs=True, fixed=True, part=self.part)


Continued = ListRows | More


class Rest(NamedTuple):
    """A part of a text that had no room before it. `join` is the space that parted them."""

    path: KeyPath
    join: str
    text: str
    part: int = 2


class Continuation:
    """Lays out and divides up one game's further pages."""

    def __init__(self, title: str, listings: Sequence[Listing], style: PageStyle, layout: BlockLayout) -> None:
        self._listings = {listing.key: listing for listing in listings}
        self._words, self._layout, (self.width, height) = style.words, layout, style.area
        names = [b.Art(style.look.emblem), b.Heading(title, size=20, level=1), b.Caption("who", 14, True, "right")]
        widths = [30, b.FIT, b.REST]
        if style.event.is_given and not style.large_print:
            names.insert(2, b.Masthead(lambda width, height: ()))
            widths.append(b.REST)
        self._head = b.Stack([b.Row(names, widths, 9, 30), b.Art(style.look.divider, 10)], 4)
        self.room = height - layout.item(self.page(()), self.width).height
        self._first_room = self.room + layout.item(self._head, self.width).height
        self.height = cache(lambda section: _GAP + layout.item(self._block(section), self.width).height)

    def page(self, sections: Sequence[Continued]) -> b.Block:
        """The blocks of a page."""
        body = b.Stack([b.Stack([b.Space(_GAP), self._block(section)]) for section in sections])
        return b.Stack([self._head, body, b.Space(6, grow=True), FOOTER])

    def flowed(self, items: Sequence[Item]) -> Iterator[b.Block]:
        """The pages of a front that takes several. The first needs no head."""
        for number, column in enumerate(columns(items, self.room - _GAP, [self._first_room])):
            body = b.Art(partial(_drawn, column), column.room)
            yield b.Stack([*([self._head, b.Space(_GAP)] if number else []), body, b.Space(6, grow=True), FOOTER])

    def plan(
        self, extra: Mapping[str, range], values: Mapping[Any, Any], rests: Sequence[Rest], fit: FitField
    ) -> tuple[list[list[Continued]], list[Rest]]:
        """Each further page's sections, and the parts of texts on them.

        `extra` are the items of each list that the front has no row for, and `rests` the texts that it left over.
        """
        items: list[_List | _Text] = []
        for key, rows in extra.items():
            items.append(_List(self, self._listings[key], rows.start, rows.stop, rows.stop + _SPARE_ROWS))
            rests = [*rests, *self._left_over(self._listings[key], rows, values, fit)]
        items += [_Text(self, rest, fit) for rest in sorted(rests, key=lambda rest: rest.path == NOTES)]
        filled = columns(items, self.room)
        placed = [[item for item in column.items if isinstance(item, _List | _Text)] for column in filled]
        pages: list[list[Continued]] = [[item.section for item in page] for page in placed]
        # Notes take the rest of the last page.
        last, left = pages[-1][-1], filled[-1].left_over()
        if isinstance(last, More) and last.path == NOTES:
            pages[-1][-1] = last._replace(lines=last.lines + int(left // b.WRITING_LINE))
        elif left >= _ROOM_FOR_NOTES:
            pages[-1].append(More(NOTES, 2, int((left - self.height(More(NOTES, 2, 0))) // b.WRITING_LINE)))
        return pages, [item.rest for page in placed for item in page if isinstance(item, _Text)]

    def _left_over(self, listing: Listing, rows: range, values: Mapping[Any, Any], fit: FitField) -> Iterator[Rest]:
        """What the further rows of a list have no room for."""
        for row in listing.rows(rows.start, rows.stop):
            item = self._layout.item(row, self.width)
            for place in placeholders(item.parts(item.height)):
                if isinstance(field := place.block, b.TextField):
                    fitted = fit(field, round(place.width, 2), round(place.height, 2), str(values.get(field.path, "")))
                    if fitted.rest:
                        yield Rest(field.path, fitted.join, fitted.rest)

    def _block(self, section: Continued) -> b.Block:
        if isinstance(section, ListRows):
            listing = self._listings[section.key]
            return b.Stack([listing.later_head or listing.head, *listing.rows(section.start, section.stop)])
        return b.Stack([b.Heading(self._words("continued", title=self._words.label(section.path))), section.field])


def _drawn(column: Column, width: float, height: float) -> list[Part]:
    return column.parts()


class _List(Item):
    """Items `start` to `count` of a list, and spare ones up to `stop` if their page has room."""

    splits_freely = True

    def __init__(self, pages: Continuation, listing: Listing, start: int, count: int, stop: int) -> None:
        self._pages, self._listing, self._count, self.section = (
            pages,
            listing,
            count,
            ListRows(listing.key, start, stop),
        )
        one, two = (pages.height(ListRows(listing.key, start, start + rows * listing.across)) for rows in (1, 2))
        self._first, self._each = one, two - one
        self.height = one + self._each * (len(range(start, stop, listing.across)) - 1)

    def split(self, room: Room) -> tuple[Item, Item | None] | None:
        if room.height < self._first:
            return None
        _, start, stop = self.section
        middle = start + self._listing.across * (1 + int((room.height - self._first) / self._each))
        rest = _List(self._pages, self._listing, middle, self._count, stop) if middle < self._count else None
        return _List(self._pages, self._listing, start, self._count, middle), rest


class _Text(Item):
    """A part of a text on so many writing lines, or else on the fewest that hold it."""

    splits_freely = True

    def __init__(self, pages: Continuation, rest: Rest, fit: FitField, lines: int = 0) -> None:
        self._pages, self.rest, self._fit = pages, rest, fit
        self._heading = pages.height(More(rest.path, 2, 0))
        # One line more than any page holds is enough to have it split.
        counts = range(1, int(pages.room // b.WRITING_LINE) + 1)
        lines = lines or 1 + bisect_left(counts, True, key=lambda count: not self._on(count).rest)
        self.section, self.height = More(rest.path, rest.part, lines), self._heading + lines * b.WRITING_LINE

    def _on(self, lines: int) -> Fit:
        field = More(self.rest.path, self.rest.part, lines).field
        return self._fit(field, self._pages.width, field.height, self.rest.text)

    def split(self, room: Room) -> tuple[Item, Item | None] | None:
        if (lines := int((room.height - self._heading) // b.WRITING_LINE)) < 2:
            return None
        fitted = self._on(lines)
        rest = Rest(self.rest.path, fitted.join, fitted.rest, self.rest.part + 1)
        return _Text(self._pages, self.rest, self._fit, lines), _Text(
            self._pages, rest, self._fit
        ) if rest.text else None
