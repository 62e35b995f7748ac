"""The blocks of a Markdown text as items of a column, in a book or on a sheet."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from ..core.art import ORNAMENT, Align, Drawing, Group, Ink, Lettering, Ornament, Part, Tag, TagKind, tagged
from ..core.book import HOUSE_MARK, Figure
from . import content as c
from .direction import has_right_to_left, isolated
from .flow import Break, Drawn, Flexible, Item, Room, Section, Tagged
from .fonts import BOLD, REGULAR
from .lines import LEADING, SHARE_BEFORE, Inline, Line, Styled, StyledText
from .paragraphs import Paragraph
from .parts import Link
from .pictures import fitted, is_icon, is_picture
from .style import PageStyle
from .tables import Need, Stroke, TableLayout, TableStyle, rule

_STEP = re.compile(r"(\d\d?)\. ")
_GREEK_CAPITALS = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")
_DIVIDER = 9
_SHORT_ITEM = 120
_CELL_EDGE = 3.5
_SHORT_CELL = 55
"""A cell no wider than this stays on one line."""
_LEAST_PICTURE = 28
"""How narrow a table's column, or how low a cover, may make a picture."""
_ICON_SHARE = 1.15
"""The height of an icon among words, at a size of 1."""
_FOLIO_WIDTH = 24
_SPACE = 0.25
"""The width of a space, at a size of 1."""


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
        self.height = text.height + below

    def parts(self, height: float) -> Sequence[Part]:
        art = self._art(self._width, height) if self._art else ()
        return [*tagged(art, *self._text.tags), *self._text.parts(self._text.height)]

    def split(self, room: Room) -> tuple[Item, Item] | None:
        # Only a heading that runs for many lines is worth dividing.
        return self._text.split(room) if len(self._text.lines) > 6 else None


class ContentsLine(Item):
    """A chapter's line in the contents. `page` counts from 1, and is given once the pages are known."""

    page = 0

    def __init__(self, title: Paragraph, words: str, width: float, size: float) -> None:
        self._title, self._words, self._width, self._size = title, words, width, size
        self.height = title.height + 2.5

    def parts(self, height: float) -> Sequence[Part]:
        parts = [Group(self._title.parts(height), 0, 1), *rule(self._width, height, ("grey", 0.2))]
        if self.page:
            parts.append(
                Lettering(f" {self.page}", self._width, self._title.baseline + 1, self._size, "bold", "accent", "right")
            )
            parts.append(Link(self.page - 1, self._words, 0, 0, self._width, height))
        return tagged(parts, Tag("contents line"), Tag("link" if self.page else "paragraph"))


def capitals(text: str) -> str:
    """Text in capitals, on which Greek writes no accent."""
    return text.upper().translate(_GREEK_CAPITALS)


def step_number(number: str, x: float, y: float, size: float) -> Lettering:
    """The number on a badge, about `x`. A space parts it from its heading when that is read out."""
    return Lettering(f"{number} ", x + size * _SPACE / 2, y, size, "bold", "paper", "centre")


class Typesetter:
    """Sets blocks. `chapters` are the titles for the contents. Each chapter begins with a Break(`unless_room`)."""

    def __init__(
        self, style: PageStyle, scale: Scale, chapters: Sequence[str] = (), unless_room: float | None = None
    ) -> None:
        self._style, self._scale, self._look = style, scale, style.look
        self._chapters, self._unless_room = chapters, unless_room
        self.contents: list[ContentsLine] = []

    def items(self, blocks: Iterable[c.Content], where: Where) -> list[Item]:
        """The items of some blocks."""
        return [item for block in blocks for item in self._block(block, where)]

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
        elif isinstance(block, c.Cells):
            yield from self._table(block, where)
        elif isinstance(block, Figure) and is_picture(block):
            yield self._picture(block, where).spaced(scale.gap * 1.2, scale.gap * 1.2)
        elif isinstance(block, Figure | c.Divider):
            figure = block if isinstance(block, Figure) else Figure(self._look.divider, _DIVIDER)
            yield _figure(figure, where.width, scale.figures).spaced(scale.gap * 1.2, scale.gap * 1.2)
        elif block is c.Marker.contents:
            size, inner = scale.small + 0.5, Where(where.width - _FOLIO_WIDTH, align="left")
            whole = Tag("contents")
            for title in self._chapters:
                words = self._set([c.Span(title)], REGULAR, size, inner, tags=())
                self.contents.append(ContentsLine(words, title, where.width, size))
                yield Tagged(self.contents[-1], whole)
        elif block is c.Marker.page_break:
            yield Break()

    def _picture(self, picture: Figure, where: Where, align: Align = "centre") -> Item:
        """A picture over its caption. In a list it starts where the words do."""
        room, align = where.width - where.indent, "left" if where.indent else align

        def draw(height: float) -> list[Part]:
            shown = fitted(picture, room, height)
            x = where.indent + (room - (shown.width or 0)) * SHARE_BEFORE[align]
            return [Group(_drawing(shown).parts, x, (height - shown.height) / 2)]

        height = fitted(picture, room, self._scale.tallest).height
        item = Flexible(min(height, _LEAST_PICTURE), draw) if picture.grows else Drawn(height, draw(height))
        if not (caption := _caption(picture)):
            return item
        words = self._set([c.Span(caption, italic=True)], REGULAR, self._scale.small, where._replace(align=align))
        return Section([item.kept_with_next(), words.spaced(self._scale.gap / 2, 0)])

    def _text(self, spans: c.Spans, font: str, size: float, ink: Ink = "black") -> StyledText:
        styled: list[Inline] = []
        for span in spans:
            if span.picture:
                # Only a cell or a heading has a larger picture among its words.
                height = size * _ICON_SHARE if is_icon(span.picture) else min(_SHORT_CELL, 4 * size)
                styled.append(_drawing(fitted(span.picture, 2 * _SHORT_CELL, height)))
                if not (caption := _caption(span.picture)):
                    continue
                span = span._replace(text=f" ({caption})")
            own = self._scale.link_ink if span.link else "accent" if span.bold and span.italic else ink
            span = span._replace(italic=False) if self._style.large_print else span
            for text in re.split(f"({HOUSE_MARK})", re.sub("[ \t]{2,}", " ", span.text)):
                if text == HOUSE_MARK:
                    # On the baseline, the dagger reads as a t or a 1.
                    styled.append(
                        Styled(
                            text,
                            "serif",
                            size if self._style.large_print else min(size, max(8, size * 0.8)),
                            own,
                            rise=size * 0.27,
                        )
                    )
                else:
                    styled.append(Styled(text, _font_of(span, font), size, own, span.link, span.struck))
        return StyledText(styled, size, self._style.shaper)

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
        bullet: str = "",
    ) -> Paragraph:
        lines = self._text(spans, font, size, ink).lines(where.width - where.indent, leading or self._scale.leading)
        mark = self._bullet(bullet, size, lines[0].right_to_left and not where.align) if bullet else None
        return Paragraph(lines, where.width, where.align, where.indent, mark, tags)

    def _bullet(self, text: str, size: float, right_to_left: bool) -> Line:
        """A bullet or a number, with the space that parts it from its item."""
        mark = Styled("\u200f" + text if right_to_left else text, BOLD, size, "accent")
        line = StyledText([mark], size, self._style.shaper).line()
        width = max(line.width + size * 0.62, size * 0.9)
        return line._replace(parts=[Group(line.parts, width - line.width if right_to_left else 0)], width=width)

    def _passage(self, spans: c.Spans, where: Where, bullet: str = "", within: Sequence[Tag] = ()) -> Item:
        font, size = (REGULAR, self._scale.small) if where.boxed else (self._scale.family, self._scale.size)
        paragraph = self._set(spans, font, size, where, bullet=bullet, tags=[*within, Tag("paragraph")])
        paragraph.keeps_with_next = c.plain(spans).endswith(":")
        return paragraph.spaced(0, self._scale.gap * (0.5 if where.indent else 0.8 if where.boxed else 1))

    def _list(self, block: c.Bullets, where: Where) -> list[Item]:
        digits = max((len(str(number)) for number in block.numbers), default=0)
        inner = _indented(where, self._scale.size * (0.95 + 0.55 * digits))._replace(align=None)
        items: list[Item] = []
        whole = Tag("numbered list" if block.numbers else "list")
        for at, entry in enumerate(block.entries):
            lead = entry[0] if entry and isinstance(entry[0], c.Passage) else None
            item, body, bullet = Tag("item"), Tag("body"), f"{block.numbers[at]}." if block.numbers else "•"
            first, others = self._passage(lead.spans if lead else [], inner, bullet, [body]), entry[bool(lead) :]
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
            items[-1].after = self._scale.gap
        return items

    def _heading(self, heading: c.Title, where: Where) -> Iterator[Item]:
        gap = self._scale.gap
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
        fitting = 0.96 * where.width / (self._text(spans, font, 1).width() or 1)
        size = max(self._scale.chapter, min(self._scale.title, fitting))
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

    def _table(self, block: c.Cells, where: Where) -> list[Item]:
        size, padding, headed = self._scale.small, self._scale.gap * 0.42, block.headed
        head = [self._cell(cell, BOLD, "accent") for cell in block.rows[0]] if headed else []
        body = [[self._cell(cell, REGULAR, "black") for cell in row] for row in block.rows[1:]]
        by_row = [[_need(cell, True) for cell in head], *([_need(cell, False) for cell in row] for row in body)]
        needs = [
            Need(max(need.least for need in column), max(need.most for need in column))
            for column in zip(*filter(None, by_row), strict=True)
        ]
        if len(needs) == 2 and needs[1].most > needs[0].most:
            # In a table of terms, the room to spare goes after their meanings.
            needs[1] = needs[1]._replace(share=5)
        edge = _CELL_EDGE * (1.7 if self._style.large_print else 1)
        accent: Stroke | None = ("accent", 0.6) if headed else None
        style = TableStyle(
            gap=2 * edge,
            edge=edge,
            padding=(padding, padding),
            tall_padding=(1.7 * padding, 1.7 * padding),
            align="middle",
            least_height=size * LEADING,
            between_rows=("grey", 0.2),
            under_head=accent,
            at_end=accent,
            tinted_head=True,
        )
        table = TableLayout(needs, where.width, style)
        if not needs or not table.fits:
            return self._list(_as_list(block), where)

        def row(cells: Sequence[StyledText | Figure], first: TagKind, others: TagKind = "cell") -> Item:
            return table.tagged_row(
                [
                    self._in_cell(cell, width, align)
                    for cell, width, align in zip(cells, table.widths, block.aligns, strict=True)
                ],
                first,
                others,
            )

        rows = [row(cells, "row head") for cells in body]
        # One row must not be left alone at either end of a long table.
        for first_of_two in (rows[0], rows[-2]) if len(rows) > 4 else ():
            first_of_two.keeps_with_next = True
        gap = self._scale.gap * 1.3
        return [table.of(rows, row(head, "column head", "column head") if head else None).spaced(gap * 0.7, gap)]

    def _cell(self, cell: c.Cell, font: str, ink: Ink) -> StyledText | Figure:
        if not isinstance(cell, Figure):
            return self._text(cell, font, self._scale.small, ink)
        return fitted(cell, inf, self._scale.tallest / 2) if is_picture(cell) else cell

    def _in_cell(self, cell: StyledText | Figure, width: float, align: Align) -> Item:
        if not isinstance(cell, Figure):
            return Paragraph(cell.lines(width), width, None if align == "left" else align, tags=())
        return (
            self._picture(cell, Where(width), align) if is_picture(cell) else _figure(cell, width, self._scale.figures)
        )


def _heading(level: int) -> list[Tag]:
    return [Tag("heading", level=level)]


def _need(cell: StyledText | Figure, in_head: bool) -> Need:
    if isinstance(cell, Figure):
        width = cell.width or _SHORT_CELL
        if is_picture(cell):
            return Need(
                min(width, _SHORT_CELL if _caption(cell) else _LEAST_PICTURE),
                max(width, _SHORT_CELL * bool(_caption(cell))),
            )
        return Need(width, width)
    most = cell.width() + 0.1
    return Need(most if most <= _SHORT_CELL and not in_head else min(cell.widest_word() + 0.1, 2 * _SHORT_CELL), most)


def _figure(figure: Figure, room: float, largest: float) -> Item:
    """A figure in the middle of its column, at a scale, or smaller if it is too wide."""
    width = figure.width or room
    scale = min(largest, room / width)
    tag = None if figure.has_tags else Tag("figure", _description(figure)) if figure.text else ORNAMENT

    def draw(height: float) -> list[Part]:
        return [Group(figure.art(width, height / scale), (room - width * scale) / 2, 0, scale, tag=tag)]

    height = figure.height * scale
    return Flexible(height, draw) if figure.grows else Drawn(height, draw(height))


def _drawing(picture: Figure) -> Drawing:
    width, tag = picture.width or 0, Tag("figure", picture.text) if picture.text else ORNAMENT
    return Drawing(width, picture.height, [Group(picture.art(width, picture.height), tag=tag)])


def _caption(picture: Figure) -> str:
    return picture.illustration.caption if picture.illustration else ""


def _description(figure: Figure) -> str:
    """A figure's text, and then each row of its table, with the head of each cell."""
    head, *rows = figure.table or [()]
    cells = (zip(head[1:], row[1:], strict=False) for row in rows)
    told = (", ".join(f"{top}: {cell}" for top, cell in row) for row in cells)
    return ". ".join([figure.text, *(f"{row[0]}. {words}" for row, words in zip(rows, told, strict=True))])


def _font_of(span: c.Span, base: str) -> str:
    """The font of a span within text in `base`. Bold italic is a label, such as the mark of a ruling."""
    family = base.split("-")[0]
    if family not in ("sans", "serif"):
        return base
    if span.bold and span.italic:
        return BOLD
    weight, slant = "-bold" if span.bold or "bold" in base else "", "-italic" if span.italic else ""
    return f"{'sans' if span.code else family}{weight}{slant}"


def _indented(where: Where, by: float) -> Where:
    return where._replace(indent=min(where.indent + by, where.width / 2))


def _as_list(table: c.Cells) -> c.Bullets:
    """A table that has too many columns for its page, as an item for each row."""
    head, *rows = table.rows
    if not rows:
        return c.Bullets([[c.Passage(_as_spans(cell))] for cell in head])
    labels = [[c.Span(f"{isolated(c.plain(cell))}: ", bold=True)] if cell else [] for cell in head]

    def entry(row: Sequence[c.Cell]) -> list[c.Content]:
        return [c.Passage([*label, *_as_spans(cell)]) for label, cell in zip(labels, row, strict=True)]

    return c.Bullets(list(map(entry, rows)))


def _as_spans(cell: c.Cell) -> c.Spans:
    if not isinstance(cell, Figure):
        return cell
    return [c.Span("", picture=cell) if is_picture(cell) else c.Span(cell.text)]
