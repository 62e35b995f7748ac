"""The blocks of a Markdown text as items of a column, in a book or on a sheet."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from math import inf
from typing import NamedTuple

from ..core.art import (
    ORNAMENT,
    Align,
    Drawing,
    Group,
    Ink,
    Lettering,
    Ornament,
    Part,
    Tag,
    tagged,
)
from ..core.book import Figure
from . import content as c
from .direction import has_right_to_left
from .flow import Break, Drawn, Flexible, Item, Room, Section, Tagged
from .fonts import BOLD, REGULAR
from .headings import capitals, step_number
from .lines import SHARE_BEFORE, Line, Styled, StyledText
from .page_numbers import PageNumbers
from .paragraphs import Paragraph
from .parts import Link
from .pictures import fitted, is_picture
from .spans import SpanSetter, anchored, caption_of, drawing_of
from .style import PageStyle
from .tables import rule
from .text_tables import TableSetter

_STEP = re.compile(r"(\d\d?)\. ")
_DIVIDER = 9
_SHORT_ITEM = 120
_LOWEST_PICTURE = 28
"""How low a cover may make a picture."""
_FOLIO_WIDTH = 24
_LESSER_HEADINGS: Sequence[tuple[str, Ink]] = (
    (BOLD, "black"),
    ("sans-bold-italic", "accent"),
    ("sans-italic", "black"),
    ("sans-italic", "accent"),
)
"""Those below a label."""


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
    link_ink: Ink = "accent"
    figures: float = 1
    """The scale of drawings."""
    label: float = 0
    """The size of the least heading, if it is not just under `small`."""
    tallest: float = 48
    """The most height that a picture takes, which leaves room for its heading and its box."""


class Where(NamedTuple):
    """What holds a block. With no `align`, each paragraph starts at its own side."""

    width: float
    indent: float = 0
    boxed: bool = False
    align: Align | None = None


class Headline(Item):
    """A heading, with `art` over its whole height and room `below` for that. `level` and `words` are its bookmark."""

    keeps_with_next = True
    level, words = 0, ""

    def __init__(self, text: Paragraph, width: float, art: Ornament | None = None, below: float = 0) -> None:
        self._text, self._width, self._art = text, width, art
        self.height, self.anchors = text.height + below, text.anchors

    def parts(self, height: float) -> Sequence[Part]:
        art = self._art(self._width, height) if self._art else ()
        return [*tagged(art, *self._text.tags), *self._text.parts(self._text.height)]

    def split(self, room: Room) -> tuple[Item, Item] | None:
        # Only a heading that runs for many lines is worth dividing.
        return self._text.split(room) if len(self._text.lines) > 6 else None


class ContentsLine(Item):
    """A heading's line in the contents. `page` counts from 1, and is 0 if it is not known."""

    def __init__(self, title: Paragraph, words: str, page: int, width: float, size: float) -> None:
        self._title, self._words, self.page, self._width, self._size = title, words, page, width, size
        self.height = title.height + 2.5

    def parts(self, height: float) -> Sequence[Part]:
        parts = [Group(self._title.parts(height), 0, 1), *rule(self._width, height, ("grey", 0.2))]
        if self.page:
            parts.append(
                Lettering(f" {self.page}", self._width, self._title.baseline + 1, self._size, "bold", "accent", "right")
            )
            parts.append(Link(self.page - 1, self._words, 0, 0, self._width, height))
        return tagged(parts, Tag("contents line"), Tag("link" if self.page else "paragraph"))


class Typesetter:
    """Sets blocks. `contents` are the headings to list, and `numbers` their pages, and those that links lead to.

    Each chapter begins with a Break(`unless_room`).
    """

    def __init__(
        self,
        style: PageStyle,
        scale: Scale,
        contents: Sequence[c.Title] = (),
        unless_room: float | None = None,
        numbers: PageNumbers | None = None,
    ) -> None:
        self._style, self._scale, self._look = style, scale, style.look
        self._contents, self._unless_room, self._numbers = contents, unless_room, numbers
        self._spans = SpanSetter(style, scale.link_ink, numbers)
        self._tables = TableSetter(
            self._spans, self._in_cell, scale.small, scale.gap, scale.tallest / 2, style.large_print
        )

    def items(self, blocks: Iterable[c.Content], where: Where) -> list[Item]:
        """The items of some blocks."""
        return _with_footnotes(item for block in blocks for item in self._block(block, where))

    def again_and_again(
        self, blocks: Sequence[c.Content], where: Where, step: Callable[[], None] = lambda: None
    ) -> Callable[[], list[Item]]:
        """What gives the same for each layout, and sets a block anew only if a page that it names has changed.

        `step` is called as each block is first set.
        """
        numbers, done = self._numbers or PageNumbers(), dict[int, tuple[dict[str, int], list[Item]]]()

        def items() -> Iterator[Item]:
            for at, block in enumerate(blocks):
                if at not in done:
                    step()
                if at not in done or any(numbers.of.get(name, 0) != page for name, page in done[at][0].items()):
                    numbers.asked = {}
                    done[at] = numbers.asked, list(self._block(block, where))
                yield from done[at][1]
            numbers.asked = {}

        return lambda: _with_footnotes(items())

    def _block(self, block: c.Content, where: Where) -> Iterator[Item]:
        scale = self._scale
        if isinstance(block, c.Title):
            yield from self._heading(block, where)
        elif isinstance(block, c.Passage):
            yield self._passage(block.spans, where)
        elif isinstance(block, c.Verbatim):
            text = re.sub(r"(?m)^ | (?= )", "\xa0", block.text.expandtabs(4))
            yield self._passage([c.Span(text, code=True)], where)
        elif isinstance(block, c.Bullets):
            yield from self._list(block, where)
        elif isinstance(block, c.Quote) and where.boxed:
            yield from self.items(block.blocks, _indented(where, scale.size))
        elif isinstance(block, c.Quote):
            inside = self.items(block.blocks, Where(where.width - 2 * scale.padding, boxed=True))
            down, frame = 0.85 * scale.padding, self._look.frame
            box = Section(inside, x=scale.padding, above=down, below=down, art=lambda tall: frame(where.width, tall))
            yield box.spaced(scale.gap * 1.6, scale.gap * 1.6)
        elif isinstance(block, c.Note):
            size = scale.small if self._style.large_print else max(min(scale.small, 8), scale.small - 1)
            smaller = Typesetter(self._style, replace(scale, small=size, gap=scale.gap / 2), numbers=self._numbers)
            note = Section(smaller.items(block.marked, Where(where.width, boxed=True)))
            note.is_footnote = True
            yield note.spaced(scale.gap * 1.8, 0)
        elif isinstance(block, c.Cells):
            yield from self._tables.items(block, where.width)
        elif isinstance(block, Figure) and is_picture(block):
            yield self._picture(block, where).spaced(scale.gap * 1.2, scale.gap * 1.2)
        elif isinstance(block, Figure | c.Divider):
            figure = block if isinstance(block, Figure) else Figure(self._look.divider, _DIVIDER)
            yield _figure(figure, where.width, scale.figures).spaced(scale.gap * 1.2, scale.gap * 1.2)
        elif block in (c.Marker.contents, c.Marker.full_contents):
            yield from self._contents_lines(where.width)
        elif block is c.Marker.page_break:
            yield Break()

    def _contents_lines(self, width: float) -> Iterator[Item]:
        size, whole = self._scale.small + 0.5, Tag("contents")
        has_sections = any(title.level > c.CHAPTER for title in self._contents)
        for title, following in zip_longest(self._contents, self._contents[1:]):
            words, is_over = c.plain(title.spans), has_sections and title.level == c.CHAPTER
            inner = Where(width - _FOLIO_WIDTH, size * (title.level - c.CHAPTER), align="left")
            text = self._set([c.Span(words, bold=is_over)], REGULAR, size, inner, tags=())
            line = ContentsLine(text, words, self._numbers.ask(title.anchor) if self._numbers else 0, width, size)
            line.keeps_with_next = bool(following) and following.level > title.level
            yield Tagged(line.spaced(self._scale.gap * is_over, 0), whole)

    def _picture(self, picture: Figure, where: Where, align: Align = "centre") -> Item:
        """A picture over its caption. In a list it starts where the words do."""
        room, align = where.width - where.indent, "left" if where.indent else align
        if picture.illustration and picture.illustration.share:
            picture = fitted(picture, room * picture.illustration.share, inf)

        def draw(height: float) -> list[Part]:
            shown = fitted(picture, room, height)
            x = where.indent + (room - (shown.width or 0)) * SHARE_BEFORE[align]
            return [Group(drawing_of(shown).parts, x, (height - shown.height) / 2)]

        height = fitted(picture, room, self._scale.tallest).height
        item = Flexible(min(height, _LOWEST_PICTURE), draw) if picture.grows else Drawn(height, draw(height))
        if not (caption := caption_of(picture)):
            return item
        words = self._set([c.Span(caption, italic=True)], REGULAR, self._scale.small, where._replace(align=align))
        return Section([item.kept_with_next(), words.spaced(self._scale.gap / 2, 0)])

    def _set(
        self,
        spans: c.Spans,
        font: str,
        size: float,
        where: Where,
        *,
        ink: Ink = "black",
        leading: float = 0,
        tags: Sequence[Tag] | None = None,
        bullet: str | Drawing = "",
    ) -> Paragraph:
        lines = self._spans.text(spans, font, size, ink).lines(
            where.width - where.indent, leading or self._scale.leading
        )
        mark = self._bullet(bullet, size, lines[0].right_to_left and not where.align) if bullet else None
        return anchored(Paragraph(lines, where.width, where.align, where.indent, mark, tags), spans)

    def _bullet(self, text: str | Drawing, size: float, right_to_left: bool) -> Line:
        """A bullet or a number, with the space that parts it from its item."""
        mark = Styled("\u200f" * right_to_left + text, BOLD, size, "accent") if isinstance(text, str) else text
        line = StyledText([mark], size, self._style.shaper).line()
        width = max(line.width + size * 0.62, size * 0.9)
        return line._replace(parts=[Group(line.parts, width - line.width if right_to_left else 0)], width=width)

    def _passage(self, spans: c.Spans, where: Where, bullet: str | Drawing = "", within: Sequence[Tag] = ()) -> Item:
        font, size = (REGULAR, self._scale.small) if where.boxed else (self._scale.family, self._scale.size)
        paragraph = self._set(spans, font, size, where, bullet=bullet, tags=[*within, Tag("paragraph")])
        paragraph.keeps_with_next = c.plain(spans).endswith(":")
        return paragraph.spaced(0, self._scale.gap * (0.5 if where.indent else 0.8 if where.boxed else 1))

    def _list(self, block: c.Bullets, where: Where) -> list[Item]:
        digits = max(map(len, labels := block.labels), default=0)
        leads = (entry[0].spans[0] for entry in block.entries if entry and isinstance(entry[0], c.Passage))
        digits = digits or any(span.tick is not None for span in leads)
        inner = _indented(where, self._scale.size * (0.95 + 0.55 * digits))._replace(align=None)
        items: list[Item] = []
        whole = Tag("numbered list" if block.numbers else "list")
        for at, entry in enumerate(block.entries):
            lead = entry[0] if entry and isinstance(entry[0], c.Passage) else None
            item, body, spans, others = Tag("item"), Tag("body"), lead.spans if lead else [], entry[bool(lead) :]
            bullet: str | Drawing = f"{labels[at]}." if labels else "•"
            if spans and spans[0].tick is not None and not block.numbers:
                bullet = self._spans.tick_box(spans[0].tick, self._scale.size)
                spans = [span._replace(text=span.text.lstrip()) for span in spans[1:2]] + [*spans[2:]]
            first = self._passage(spans, inner, bullet, [body])
            if entry and is_picture(entry[0]):
                picture, others = self.items(entry[:1], inner)[0], entry[1:]
                beside = [*first.parts(first.height), *tagged(picture.parts(picture.height), body)]
                first = Drawn(max(first.height, picture.height), beside).spaced(picture.before, picture.after)
            items.append(Tagged(first, whole, item))
            # One short item must not be left alone at either end of a list.
            at_an_end = len(block.entries) > 1 and at in (0, len(block.entries) - 2)
            if at_an_end and lead and len(c.plain(lead.spans)) < _SHORT_ITEM:
                items[-1].keeps_with_next = True
            rest = self.items(others, inner)
            items += (it if isinstance(it, Break) else Tagged(it, whole, item, body) for it in rest)
        if items and not where.indent:
            next(it for it in reversed(items) if not it.is_footnote).after = self._scale.gap
        return items

    def _heading(self, heading: c.Title, where: Where) -> Iterator[Item]:
        gap = self._scale.gap
        if heading.level > c.LABEL and not where.boxed and where.align != "centre":
            font, ink = _LESSER_HEADINGS[min(heading.level, c.LEAST) - c.LABEL - 1]
            font = font.removesuffix("-italic") if self._style.large_print else font
            size = self._scale.size if ink == "black" else self._scale.small
            text = self._set(heading.spans, font, size, where, ink=ink, tags=_heading(heading.level))
            yield Headline(text, where.width).spaced(gap * 1.3, gap * 0.3)
            return
        if where.boxed or where.indent or heading.level > c.SECTION:
            centred = where.align == "centre"
            size, gap = (
                (self._scale.section, gap * 0.3)
                if centred
                else (self._scale.label or max(8, self._scale.small - 0.5), gap)
            )
            label = self._set(self._in_capitals(heading.spans), BOLD, size, where, ink="accent", tags=_heading(c.LABEL))
            yield Headline(label, where.width).spaced(gap * 1.4, gap * 0.5)
            return
        if heading.level == c.TITLE:
            headline = self._title(self._in_capitals(heading.spans), where).spaced(gap * 3, gap * 0.5)
        elif heading.level == c.CHAPTER:
            yield from [] if self._unless_room is None else [Break(self._unless_room)]
            headline = self._chapter(heading.spans, where.width).spaced(self._scale.chapter * 0.7, gap * 1.2)
        else:
            headline = self._section(heading.spans, where).spaced(gap * 1.7, gap * 0.5)
        headline.level, headline.words = heading.level, c.plain(heading.spans)
        yield headline

    def _in_capitals(self, spans: c.Spans) -> c.Spans:
        """Large print has no capitals for emphasis."""
        return spans if self._style.large_print else [span._replace(text=capitals(span.text)) for span in spans]

    def _title(self, spans: c.Spans, where: Where) -> Headline:
        font = self._style.font("title")
        words, room = self._spans.text(spans, font, 1), 0.96 * where.width
        fitting = room / (words.width() or 1)
        # A cover has room for a long title on several lines.
        wrapped = min(self._scale.title / 2, 2.4 * fitting) if where.align == "centre" else 0
        size = min(
            max(self._scale.chapter, wrapped, min(self._scale.title, fitting)), room / (words.widest_word() or 1)
        )
        size = max(size, self._scale.section)
        text = self._set(spans, font, size, where, ink="accent", leading=1.24, tags=_heading(c.TITLE))
        # Capitals have no tails, so they need no room for them.
        return Headline(text, where.width, below=-0.1 * size)

    def _chapter(self, spans: c.Spans, width: float) -> Headline:
        look, ornate = self._look, self._scale.ornate
        # The slab is far wider and darker than the other title fonts at one size.
        size = self._scale.chapter * (0.9 if look.title_font == "slab" else 1.05)

        def underline(width: float, height: float) -> list[Part]:
            if ornate:
                return [Group(look.divider(width, _DIVIDER), 0, height - _DIVIDER)]
            return rule(width, height, ("accent", 0.8))

        text = self._set(
            spans, self._style.font("title"), size, Where(width), ink="accent", leading=1.2, tags=_heading(c.CHAPTER)
        )
        return Headline(text, width, underline, _DIVIDER + 3 if ornate else 1.5)

    def _section(self, spans: c.Spans, where: Where) -> Headline:
        size, tags = self._scale.section, _heading(c.SECTION)
        if not (step := _STEP.match(spans[0].text) if spans and not has_right_to_left(c.plain(spans)) else None):
            return Headline(self._set(spans, BOLD, size, where, ink="accent", tags=tags), where.width)
        side = size * 1.15

        def badge(width: float, height: float) -> list[Part]:
            number = step_number(step[1], side * 0.49, side * 0.76, max(8, size * 0.82))
            return [Group([*self._look.badge(side, side), number], 0, size * 0.08)]

        words = [spans[0]._replace(text=spans[0].text[step.end() :]), *spans[1:]]
        text = self._set(words, BOLD, size, where._replace(indent=side * 1.45), ink="accent", tags=tags)
        return Headline(text, where.width, badge)

    def _in_cell(self, cell: StyledText | Figure, width: float, align: Align) -> Item:
        if not isinstance(cell, Figure):
            return Paragraph(cell.lines(width), width, None if align == "left" else align, tags=())
        return (
            self._picture(cell, Where(width), align) if is_picture(cell) else _figure(cell, width, self._scale.figures)
        )


def _heading(level: int) -> list[Tag]:
    return [Tag("heading", level=level)]


def _with_footnotes(items: Iterable[Item]) -> list[Item]:
    """A footnote stays on the page of the words before it, which are not split if that can be helped."""
    kept = list(items)
    for item, following in pairwise(kept):
        if following.is_footnote and not isinstance(item, Break):
            item.keeps_with_next, item.splits_freely = True, False
    return kept


def _figure(figure: Figure, room: float, largest: float) -> Item:
    """A figure in the middle of its column, at a scale, or smaller if it is too wide."""
    width = figure.width or room
    scale = min(largest, room / width)
    tag = None if figure.has_tags else Tag("figure", _description(figure)) if figure.text else ORNAMENT

    def draw(height: float) -> list[Part]:
        return [Group(figure.art(width, height / scale), (room - width * scale) / 2, 0, scale, tag=tag)]

    height = figure.height * scale
    return Flexible(height, draw) if figure.grows else Drawn(height, draw(height))


def _description(figure: Figure) -> str:
    """A figure's text, and then each row of its table, with the head of each cell."""
    head, *rows = figure.table or [()]
    cells = (zip(head[1:], row[1:], strict=False) for row in rows)
    told = (", ".join(f"{top}: {cell}" for top, cell in row) for row in cells)
    return ". ".join([figure.text, *(f"{row[0]}. {words}" for row, words in zip(rows, told, strict=True))])


def _indented(where: Where, by: float) -> Where:
    return where._replace(indent=min(where.indent + by, where.width / 2))
