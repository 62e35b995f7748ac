"""Any game's sheet as one column, for large print: each thing on a line of its own, and each field after a label."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import takewhile
from typing import cast

from ...core import blocks as b
from ...core.sheet import FOOTER
from ...core.words import KeyPath
from ...layout.blocks import BlockLayout, Passages
from ...layout.event import event_item
from ...layout.flow import Item, Room, Section
from ...layout.large_print import ART_SCALE, LEAST_SIZE, LINE, TICK_SIZE, magnified
from ...layout.style import PageStyle
from ...layout.tables import rule
from .continuation import NOTES
from .rows import with_heights

_LABEL_WIDTH, _GAP = 116, 8
_TICK_LABEL_WIDTH = 104
_WIDEST_LABEL = 180
_BOX_WIDTH, _WIDTH_OF_A_LETTER = 64, 9.5
_PORTRAIT, _PORTRAIT_HEIGHT = 116, 100
_TITLE_SIZE, _EVENT_HEIGHT = 40, 44
_FIGURES, _FIGURE_WIDTH = 4, 48
_LEAST_NOTES = 4 * b.WRITING_LINE


@dataclass(frozen=True)
class _Entry(b.Block):
    """A field with its label, and any box to tick that follows it on the same line."""

    label: str
    field: b.Field
    box: "_Entry | None" = None


@dataclass(frozen=True)
class _Term(b.Block):
    """A term in the column of labels, and its meaning."""

    label: b.Label
    meaning: b.Prose | b.Label


@dataclass(frozen=True)
class _Beside(b.Block):
    """Blocks that keep their own arrangement, after a label."""

    label: b.Label
    block: b.Block


@dataclass(frozen=True)
class _Together(b.Block):
    """The lines of one item of a list, or of the head that says how to fill them in."""

    lines: Sequence[b.Block]
    is_head: bool = False


class _Rules(Section):
    """Rules that are split only if they are more than a page."""

    def split(self, room: Room) -> tuple[Item, Item] | None:
        return super().split(room) if room.at_top or self.height > room.whole else None


class OneColumn:
    """Sets one game's pages. `every` has each kind of block that is on them."""

    def __init__(self, title: str, every: b.Block, style: PageStyle, layout: BlockLayout, passages: Passages) -> None:
        self._title, self._style, self._layout, self._passages = title, style, layout, passages
        self._every, self._width = every, style.area[0]

    @cached_property
    def _label_widths(self) -> tuple[float, float]:
        """Those of the labels at the left, and of those of boxes to tick. Large print cannot shrink, so they grow."""
        lines = [
            it for line in self._lines(self._every) for it in (line.lines if isinstance(line, _Together) else [line])
        ]
        entries = [it for it in lines if isinstance(it, _Entry)]
        left = [*(b.Label(it.label) for it in entries), *(it.label for it in lines if isinstance(it, _Term | _Beside))]
        ticks = [b.Label(it.box.label) for it in entries if it.box]

        def width(least: float, labels: Iterable[b.Label]) -> float:
            return min(_WIDEST_LABEL, max([least, *map(self._layout.room_for, labels)]))

        return width(_LABEL_WIDTH, left), width(_TICK_LABEL_WIDTH, ticks)

    def room_of(self, field: b.TextField) -> tuple[float, float]:
        """The least width and height that a field for text gets."""
        if field.paragraphs:
            return self._width, _LEAST_NOTES
        return self._width - sum(self._label_widths) - TICK_SIZE - 3 * _GAP, max(LINE, field.height)

    def items(self, page: b.Block, heights: Mapping[KeyPath, float]) -> list[Item]:
        """A page without its footer, under a head.

        `heights` are those of fields that need more than the least, and 0 leaves one out.
        What stands under one heading stays on one page, unless it is a long list to fill in.
        """
        sections, has_fields = [[self._head(page)]], set[int]()
        for line in self._lines(with_heights(page, heights)):
            is_head = _is_heading(line) or (isinstance(line, _Together) and line.is_head)
            is_head = is_head or (isinstance(line, b.Prose) and line.columns > 1)
            if is_head and not sections[-1][-1].keeps_with_next:
                sections.append([])
            if _is_a_legend(line):
                sections[-1][-1].keeps_with_next = True
            sections[-1].append(self._item(line, heights))
            has_fields |= {len(sections) - 1} if isinstance(line, _Entry | _Together | _Beside) else set()
        kinds = (Section if at in has_fields else _Rules for at in range(len(sections)))
        return [kind(items).spaced(2 * _GAP, 0) for kind, items in zip(kinds, sections, strict=True)]

    def _head(self, page: b.Block) -> Item:
        portraits = [b.Panel(it, 6, 6) for it in b.blocks_in(page) if isinstance(it, b.Portrait)][:1]
        look, width = self._style.look, self._width - (_PORTRAIT + 2 * _GAP) * len(portraits)
        event = event_item(self._style, width, _EVENT_HEIGHT, "left")
        title = b.Row([b.Art(look.emblem), b.Heading(self._title, size=_TITLE_SIZE, level=1)], [56, b.REST], 12, 56)
        lines = [b.Space(grow=True), title, b.Art(lambda width, height: event.parts(event.height), event.height)]
        words = b.Stack([*lines, b.Space(grow=True), b.Art(look.divider, 14)], 4)
        widths = [b.REST, *[_PORTRAIT] * len(portraits)]
        row = self._layout.item(
            b.Row([words, *portraits], widths, 2 * _GAP, _PORTRAIT_HEIGHT * len(portraits)), self._width
        )
        row.grows = False
        return row.spaced(0, _GAP)

    def _lines(self, block: b.Block) -> Iterator[b.Block]:
        """The blocks that each take the whole width. Ornament is left out, as the head has its own."""
        match block:
            case b.Layers() if b.has_masthead(block):
                return
            case b.Layers() if block.label:
                yield _Beside(b.Label(block.label), block)
            case b.Row(in_table="head"):
                yield _Together([it for it in b.blocks_in(block) if isinstance(it, b.Heading | b.Prose)], is_head=True)
            case b.Row(in_table="body"):
                yield _Together(_with_boxes(self._paired(block)))
            case b.Row() if _is_heading(block):
                yield block
            case b.Row() if block != FOOTER:
                yield from _with_boxes(self._paired(block))
            case b.Stack():
                yield from self._paired(block)
            case b.Panel():
                yield from [b.Heading(block.label)] if block.label else ()
                yield from self._lines(block.child)
            case b.Field():
                yield _Entry(block.label or self._style.words.label(block.path), block)
            case b.Heading() | b.Label() | b.Art() if block.text not in ("", self._title):
                yield block
            case b.Layers() | b.Table() | b.Prose() | b.Caption():
                yield block

    def _paired(self, block: b.Row | b.Stack) -> Iterator[b.Block]:
        """The lines of a block's children, of which two may belong on one."""
        cells, across = [_only(it) for it in block.children if not isinstance(it, b.Space)], isinstance(block, b.Row)
        while cells:
            match cells[:2]:
                case [b.Stack(children=[b.Label() as label, b.Label() as hint]), b.Field() | b.Layers() as field]:
                    yield _Entry(label.text, field) if isinstance(field, b.Field) else _Beside(label, field)
                    yield _Term(b.Label(""), hint)
                case [b.Label() as label, b.Layers() as layers] if not b.has_masthead(layers):
                    yield _Beside(label, layers)
                case [b.Caption() as first, *_] if first.label:
                    figures = list(takewhile(lambda it: isinstance(it, b.Caption) and it.label, cells[:_FIGURES]))
                    yield _figures(cast(list[b.Caption], figures))
                    del cells[: len(figures)]
                    continue
                case [b.Label() as label, b.Field() as field]:
                    yield _Entry(label.text, field)
                    if not across and len(cells) == 3 and isinstance(hint_below := cells[2], b.Label):
                        yield _Term(b.Label(""), hint_below)
                        return
                case [b.TickBox() as box, b.Prose() | b.Label() as words] if across:
                    yield b.Row([box, words], [TICK_SIZE, b.REST], 1.5 * _GAP, LINE - 4)
                case [b.Label() as term, b.Prose() | b.Label() as meaning] if across:
                    yield _Term(term, meaning)
                case _:
                    yield from self._lines(cells.pop(0))
                    continue
            del cells[:2]

    def _item(self, line: b.Block, heights: Mapping[KeyPath, float]) -> Item:
        match line:
            case _Together(is_head=True):
                return Section([self._item(it, heights) for it in line.lines]).spaced(2 * _GAP, _GAP).kept_with_next()
            case _Together():
                return Section([self._item(it, heights) for it in line.lines]).spaced(_GAP / 2, 1.25 * _GAP)
            case _Entry():
                return self._set(self._entry(line, heights)).spaced(2, 2)
            case _Term():
                term, meaning = replace(line.label, align="left", wraps=True), replace(line.meaning, align="left")
                pair = b.Row([b.Stack([term]), b.Stack([meaning])], [self._label_widths[0], b.REST], _GAP)
                return self._item(pair, heights)
            case _Beside():
                cells = [replace(line.label, align="left", ink="black", style="regular", wraps=True), line.block]
                return self._set(b.Row(cells, [self._label_widths[0], b.REST], _GAP, LINE)).spaced(2, 2)
            case _ if _is_heading(line):
                heading = Section([self._set(line)], below=3, art=lambda tall: rule(self._width, tall, ("accent", 1)))
                return heading.spaced(2 * _GAP, _GAP).kept_with_next()
            case b.Prose():
                passage = self._passages(replace(line, size=LEAST_SIZE, align="left", columns=1), self._width)
                passage.splits_freely = True
                return passage.spaced(_GAP, _GAP)
            case b.Label() if _is_a_legend(line):
                return self._set(replace(line, align="left", wraps=True)).spaced(0, _GAP)
            case b.Label():
                return self._set(replace(line, align="left", wraps=True)).spaced(_GAP, _GAP / 2).kept_with_next()
            case b.Caption():
                return self._set(replace(line, align="left")).spaced(_GAP / 2, _GAP / 2).kept_with_next()
            case b.Art():
                art = replace(line, draw=magnified(line.draw), height=line.height * ART_SCALE)
                return self._set(art).spaced(_GAP, _GAP).kept_with_next()
        return self._set(line).spaced(_GAP * 0.75, _GAP * 0.75)

    def _entry(self, entry: _Entry, heights: Mapping[KeyPath, float]) -> b.Block:
        field, on_line = entry.field, False
        width: float = TICK_SIZE
        if isinstance(field, b.Choice):
            shown = (self._style.words.get(f"choice.{it}", it) for it in field.options)
            width = max(_BOX_WIDTH, 2 * _GAP + _WIDTH_OF_A_LETTER * max(map(len, shown), default=0))
        elif isinstance(field, b.TextField) and field.boxed:
            width = _BOX_WIDTH
        elif isinstance(field, b.TextField):
            width, on_line = b.REST, field.path not in heights
            height, fixed = heights.get(field.path, self.room_of(field)[1]), field.path != NOTES
            field = replace(field, height=height, line=True, fixed=fixed, align="left")
            if field.paragraphs:
                return field
        cells, widths = [b.Label(entry.label, on_line=on_line, wraps=True), field], [self._label_widths[0], width]
        if entry.box:
            cells += [b.Label(entry.box.label, align="right", wraps=True), entry.box.field]
            widths += [self._label_widths[1], TICK_SIZE]
        return b.Row(cells, widths, _GAP, LINE)

    def _set(self, block: b.Block) -> Item:
        return self._layout.item(block, self._width)


def _figures(captions: Sequence[b.Caption]) -> b.Block:
    """Short captions on one line, each after its label."""
    cells = [it for caption in captions for it in (b.Label(caption.label), replace(caption, align="left", bold=True))]
    return b.Layers([b.Row(cells, [b.FIT, _FIGURE_WIDTH] * len(captions), _GAP / 2)])


def _is_heading(block: b.Block) -> bool:
    """A heading keeps a lone caption beside it, so that an empty one takes no room."""
    match block:
        case b.Heading() | b.Row(children=[b.Heading(), b.Caption()]):
            return True
    return False


def _is_a_legend(block: b.Block) -> bool:
    """Words at the right, on a line of their own, tell of what is above them."""
    return isinstance(block, b.Label) and block.align == "right"


def _only(block: b.Block) -> b.Block:
    """What a Stack or a plain Row holds, if that is one block and spaces."""
    is_plain = isinstance(block, b.Stack) or (isinstance(block, b.Row) and not block.in_table)
    children = [it for it in getattr(block, "children", ()) if not isinstance(it, b.Space)] if is_plain else ()
    return _only(children[0]) if len(children) == 1 else block


def _with_boxes(lines: Iterable[b.Block]) -> list[b.Block]:
    """The lines of a row, with each box to tick moved up beside the field before it."""
    joined: list[b.Block] = []
    for line in lines:
        match joined[-1:], line:
            case [_Entry(box=None) as last], _Entry(field=b.TickBox(), box=None) if not getattr(
                last.field, "paragraphs", 0
            ):
                joined[-1] = replace(last, box=line)
            case _:
                joined.append(line)
    return joined
