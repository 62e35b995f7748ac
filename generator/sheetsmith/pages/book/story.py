"""Blocks into flowables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from reportlab.platypus import Flowable

from ...core.art import Align, Group, Lettering, Part, Shape, line
from ...core.book import Figure
from ...layout.content import (
    CHAPTER,
    SECTION,
    TITLE,
    Block,
    Box,
    Divider,
    Grid,
    Heading,
    Items,
    Marker,
    Prose,
    Span,
    Spans,
    Verbatim,
    plain,
)
from ...layout.fonts import font_name
from .flowables import Art, ContentsLine, Headline, Panel
from .paging import Break
from .setting import Setting
from .tables import table
from .text import Text, Type, capitals, folded, paragraph, pieces, width_of

_STEP = re.compile(r"(\d\d?)\. ")
_DIVIDER = 9
_SHORT_ITEM = 120

F = TypeVar("F", bound=Flowable)


class Where(NamedTuple):
    """What holds a block."""

    width: float
    indent: float = 0
    boxed: bool = False
    align: Align = "left"


class Story:
    """Sets blocks. `chapters` are the titles for the contents. Each chapter begins with a Break(`unless_room`)."""

    def __init__(self, setting: Setting, chapters: Sequence[str] = (), unless_room: float | None = None) -> None:
        self._setting, self._scale = setting, setting.scale
        self._chapters, self._unless_room = chapters, unless_room
        self.contents: list[ContentsLine] = []

    def flow(self, blocks: Iterable[Block], where: Where) -> list[Flowable]:
        """The flowables of some blocks."""
        return [flowable for block in blocks for flowable in self._block(block, where)]

    def _block(self, block: Block, where: Where) -> Iterator[Flowable]:
        if isinstance(block, Heading):
            yield from self._heading(block, where)
        elif isinstance(block, Prose):
            yield from self._prose(block.spans, where)
        elif isinstance(block, Verbatim):
            yield from self._verbatim(block, where)
        elif isinstance(block, Items):
            yield from self._items(block, where)
        elif isinstance(block, Box) and where.boxed:
            yield from self.flow(block.blocks, self._indented(where, self._scale.size))
        elif isinstance(block, Box):
            yield Panel(self.flow(block.blocks, Where(where.width - 2 * self._scale.padding, 0, True)), self._setting)
        elif isinstance(block, Grid):
            made = table(block, where.width, self._setting)
            yield from [made] if made else self._items(_as_list(block), where)
        elif isinstance(block, Figure | Divider):
            figure = block if isinstance(block, Figure) else Figure(self._setting.look.divider, _DIVIDER)
            yield _spaced(Art(figure, self._setting), self._scale.gap * 1.2, self._scale.gap * 1.2)
        elif block is Marker.contents:
            lines = [ContentsLine(self._line(title), self._setting) for title in self._chapters]
            self.contents += lines
            yield from lines
        elif block is Marker.page_break:
            yield Break()

    def _line(self, title: str) -> Text:
        return paragraph([Span(title)], Type("sans", self._scale.small + 0.5), self._setting)

    def _prose(self, spans: Spans, where: Where, bullet: str = "") -> Iterator[Flowable]:
        font, size = ("sans", self._scale.small) if where.boxed else (self._scale.family, self._scale.size)
        type_ = Type(font, size, "black", where.align, where.indent)
        for piece in pieces(spans):
            text = paragraph(
                folded(piece, type_, where.width - where.indent, self._setting), type_, self._setting, bullet
            )
            text.keepWithNext = plain(piece).endswith(":")
            yield _spaced(text, 0, self._scale.gap * (0.5 if where.indent else 0.8 if where.boxed else 1))
            bullet = ""

    def _verbatim(self, block: Verbatim, where: Where) -> Iterator[Flowable]:
        spans = []
        for text in block.text.expandtabs(4).split("\n"):
            spans += [Span(re.sub(r"^ | (?= )", "\xa0", text), code=True), Span("\n")]
        return self._prose(spans[:-1], where)

    def _items(self, block: Items, where: Where) -> Iterator[Flowable]:
        digits = max((len(str(number)) for number in block.numbers), default=0)
        inner = self._indented(where, self._scale.size * (0.95 + 0.55 * digits))._replace(align="left")
        flowables: list[Flowable] = []
        for at, item in enumerate(block.items):
            bullet = f"{block.numbers[at]}." if block.numbers else "•"
            lead = item[0] if item and isinstance(item[0], Prose) else None
            flowables += self._prose(lead.spans if lead else [], inner, bullet)
            # One short item must not be left alone at either end of a list.
            if lead and len(plain(lead.spans)) < _SHORT_ITEM and at in (0, len(block.items) - 2) and block.items[1:]:
                flowables[-1].keepWithNext = True
            flowables += self.flow(item[1:] if lead else item, inner)
        if flowables and not where.indent:
            flowables[-1].spaceAfter = self._scale.gap
        return iter(flowables)

    @staticmethod
    def _indented(where: Where, by: float) -> Where:
        return where._replace(indent=min(where.indent + by, where.width / 2))

    def _heading(self, heading: Heading, where: Where) -> Iterator[Flowable]:
        nested, gap = where.boxed or where.indent, self._scale.gap
        if nested or heading.level > SECTION:
            size = self._scale.section if where.align == "centre" else max(8, self._scale.small - 0.5)
            type_ = Type("sans-bold", size, "accent", where.align, where.indent)
            gap *= 0.3 if where.align == "centre" else 1
            label = paragraph(_capitals(heading.spans), type_, self._setting)
            yield _spaced(Headline(label, self._setting), gap * 1.4, gap * 0.5)
            return
        if heading.level == TITLE:
            headline = _spaced(self._title(heading.spans, where), gap * 3, gap * 0.5)
        elif heading.level == CHAPTER:
            yield from [] if self._unless_room is None else [Break(self._unless_room)]
            headline = _spaced(self._chapter(heading.spans), self._scale.chapter * 0.7, gap * 1.2)
        else:
            headline = _spaced(self._section(heading.spans, where), gap * 1.7, gap * 0.5)
        headline.level, headline.words = heading.level, plain(heading.spans)
        yield headline

    def _title(self, spans: Spans, where: Where) -> Headline:
        font, spans = font_name("title", self._setting.look), _capitals(spans)
        fitting = 0.96 * where.width / (width_of(spans, Type(font, 1), self._setting) or 1)
        size = max(self._scale.chapter, min(self._scale.title, fitting))
        return Headline(
            paragraph(spans, Type(font, size, "accent", where.align, 0, 1.14), self._setting), self._setting
        )

    def _chapter(self, spans: Spans) -> Headline:
        look, ornate = self._setting.look, self._scale.ornate
        # The slab is far wider and darker than the other title fonts at one size.
        size = self._scale.chapter * (0.9 if look.title_font == "slab" else 1.05)

        def underline(width: float, height: float) -> list[Part]:
            if ornate:
                return [Group(look.divider(width, _DIVIDER), 0, height - _DIVIDER)]
            return [Shape(line((0, height), (width, height)), None, "accent", 0.8)]

        text = paragraph(spans, Type(font_name("title", look), size, "accent", leading=1.2), self._setting)
        return Headline(text, self._setting, underline, _DIVIDER + 3 if ornate else 1.5)

    def _section(self, spans: Spans, where: Where) -> Headline:
        size = self._scale.section
        type_ = Type("sans-bold", size, "accent", where.align)
        if not (step := _STEP.match(spans[0].text) if spans else None):
            return Headline(paragraph(spans, type_, self._setting), self._setting)
        side = size * 1.15

        def badge(width: float, height: float) -> list[Part]:
            number = Lettering(step[1], side * 0.49, side * 0.76, max(8, size * 0.82), "bold", "paper", "centre")
            return [Group([*self._setting.look.badge(side, side), number], 0, size * 0.08)]

        words = [spans[0]._replace(text=spans[0].text[step.end() :]), *spans[1:]]
        return Headline(paragraph(words, type_._replace(indent=side * 1.45), self._setting), self._setting, badge)


def _capitals(spans: Spans) -> Spans:
    return [span._replace(text=capitals(span.text)) for span in spans]


def _spaced(flowable: F, before: float, after: float) -> F:
    flowable.spaceBefore, flowable.spaceAfter = before, after
    return flowable


def _as_list(grid: Grid) -> Items:
    """A table that no page could hold, as an item for each row."""
    head, *rows = grid.rows
    if not rows:
        return Items([[Prose([Span(plain(cell))])] for cell in head])
    labels = [[Span(f"{plain(cell)}: ", bold=True)] if cell else [] for cell in head]
    return Items(
        [
            [
                Prose([*label, *([Span(cell.text)] if isinstance(cell, Figure) else cell)])
                for label, cell in zip(labels, row, strict=True)
            ]
            for row in rows
        ]
    )
