"""A game's blocks as items of a column. What differs between characters is left as a placeholder."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import cast

from ..core import blocks as b
from ..core.art import Drawing, Group, LaidOut, Part, Shape, Tag, TagKind, ellipse, rectangle
from . import large_print
from .event import event_item
from .fitting import CAP_HEIGHT, SMALLEST, TINY, room_for_whole_words, scale_for_whole_words, widened
from .flow import Flexible, Item, Section, Tagged
from .fonts import BOLD
from .headings import capitals, step_number
from .lines import SHARE_BEFORE, Styled, StyledText
from .paragraphs import Paragraph
from .style import PageStyle
from .tables import Need, Stroke, TableLayout, TableStyle, rule

TICK_SIZE = 12
BASELINE = 4.5
"""How far writing stands above its line."""
_BADGE, _LARGE_BADGE = 13, 24
_AFTER_BADGE = 18 / 13
"""Where a step's title starts, in widths of its badge."""
_UNDER_EVENT = 4
_LOGO_WIDTH, _LEAST_TAGLINE, _BEFORE_SCENERY = 56, 100, 4
_OVERHANG = 2
_LEAST_LABEL, _LEAST_HEADING = 0.75, 0.5
"""How far each shrinks to stay on one line. Two lines of such a heading are about as tall as one was."""
_CLOSE_LEADING = 1.1
_WIDEST_FIT = 0.6
"""The share of a row that a column may take to FIT its words, if other columns share what it leaves."""

Variable = b.Field | b.Caption | b.Portrait
Passages = Callable[[b.Prose, float], Item]
"""Sets the passage of a Prose block in a width."""


@dataclass(frozen=True)
class Placeholder(LaidOut):
    """Where a block that differs between characters goes, by its top left corner."""

    block: Variable
    x: float
    y: float
    width: float
    height: float


def placeholders(parts: Iterable[Part], x: float = 0, y: float = 0, scale: float = 1) -> Iterator[Placeholder]:
    """All that are among some parts, in reading order, which is also the order of the Tab key."""
    for part in parts:
        if isinstance(part, Placeholder):
            yield Placeholder(
                part.block, x + part.x * scale, y + part.y * scale, part.width * scale, part.height * scale
            )
        elif isinstance(part, Group):
            yield from placeholders(part.parts, x + part.x * scale, y + part.y * scale, scale * part.scale)


def _no_passages(block: b.Prose, width: float) -> Item:
    raise TypeError(f"Only a sheet has passages, so {block} cannot be part of a drawing.")


def arranged(part: b.Arranged, style: PageStyle) -> Sequence[Part]:
    """Blocks that stand in a drawing, laid out."""
    return BlockLayout(style).item(part.block, part.width).parts(part.height)


class BlockLayout:
    """Lays out blocks in one game's style."""

    def __init__(self, style: PageStyle, passages: Passages = _no_passages) -> None:
        self._style, self._look, self._passages = style, style.look, passages
        self._tick, self._badge = (large_print.TICK_SIZE, _LARGE_BADGE) if style.large_print else (TICK_SIZE, _BADGE)

    def item(self, block: b.Block, width: float, in_cell: bool = False) -> Item:
        """A block at the least height that it needs. A line of text `in_cell` needs no tag of its own."""
        block = self.sized(block)
        match block:
            case b.Stack():
                return Section(list(self._stacked(block, width)))
            case b.Row(children=[b.Heading() as heading, b.Prose()]) if self.room_for(heading) > width * _WIDEST_FIT:
                return self.item(b.Stack(block.children), width)
            case b.Row():
                needs = self._needs([block.children], block.widths or [b.REST] * len(block.children), width, block.gap)
                row = self._row(block, needs, width)
                if len(block.children) == 2 and isinstance(block.children[0], b.TickBox):
                    # A box is read out after its label.
                    return Flexible(row.height, lambda tall: row.parts(tall)[::-1], False)
                return Flexible(row.height, row.parts, False) if block.fixed else row
            case b.Table():
                return self._table(block, width)
            case b.Layers():
                layers = [self.item(child, width, in_cell) for child in block.children]
                least, grows = max(it.height for it in layers), any(it.grows for it in layers)
                return Flexible(least, lambda tall: [part for it in layers for part in it.parts(tall)], grows)
            case b.Panel():
                return self._panel(block, width)
            case b.Prose() if block.columns > 1:
                return self._passages(block, width)
            case b.Prose():
                return _lowered(self._passages(block, width), 0.5)
            case b.Space():
                return Flexible(block.height, lambda tall: (), block.grow)
        item, tag = self._single(block, width), self._tag(block, in_cell)
        return Tagged(item, tag) if tag else item

    def sized(self, block: b.Block) -> b.Block:
        """A block as this style sets it."""
        return large_print.enlarged(block) if self._style.large_print else block

    def room_for(self, block: b.Label | b.Heading) -> float:
        """The least width in which its words are whole and read well."""
        block = cast(b.Label | b.Heading, self.sized(block))
        text, indent = (
            (self._title(block), self._indent(block)) if isinstance(block, b.Heading) else (self._label_text(block), 0)
        )
        return indent + room_for_whole_words(text, self._style.least_size(text.largest_size, SMALLEST))

    def _fitted(self, text: StyledText, width: float, least_scale: float) -> tuple[StyledText, bool]:
        """Words in a width, and whether they wrap. A style may have longer words than ours, or a wider font.

        They shrink to stay on one line, as far as `least_scale`, and further only to stay whole.
        """
        own, size = text.width(), text.largest_size
        if width <= 0 or own <= width + (_OVERHANG if least_scale < 1 else 0):
            return text, False
        least = self._style.least_size(size, max(SMALLEST, size * least_scale))
        if size * width / own >= least:
            return text.scaled(width / own), False
        text = text.scaled(least / size)
        return text.scaled(scale_for_whole_words(text, width, self._style.least_size(least, TINY))), True

    def _worded(self, field: b.TextField | b.Choice) -> b.TextField | b.Choice:
        if isinstance(field, b.TextField) or field.shown:
            return field
        return replace(field, shown=tuple(self._style.words.get(f"choice.{it}", it) for it in field.options))

    def _single(self, block: b.Block, width: float) -> Item:
        match block:
            case b.Masthead():
                return self._masthead(block, width)
            case b.Art():
                return Flexible(block.height, lambda tall: block.draw(width, tall), False)
            case b.Heading():
                return self._heading(block, width)
            case b.Label():
                return self._label(block, width)
            case b.Caption():
                return Flexible(block.size * 1.15, lambda tall: [Placeholder(block, 0, 0, width, tall)], False)
            case b.Portrait():
                portrait = b.Portrait(self._style.words("sheet.invitation")) if block == b.Portrait() else block
                return Flexible(0, lambda tall: [Placeholder(portrait, 0, 0, width, tall)], False)
            case b.TickBox():
                return Flexible(self._tick, lambda tall: _tick_box(block, self._tick, width, tall), False)
            case b.TextField() | b.Choice():
                grows = isinstance(block, b.TextField) and block.paragraphs and not block.fixed
                return Flexible(block.height, lambda tall: _field(self._worded(block), width, tall), grows)
        return Item()

    def _tag(self, block: b.Block, in_cell: bool) -> Tag | None:
        match block:
            case b.Art() if block.text:
                return Tag("figure", block.text)
            case b.Heading():
                return Tag("heading", level=block.level)
            case b.Label() | b.Caption() if not in_cell:
                return Tag("paragraph")
            case b.Portrait():
                return Tag("figure", self._style.words("sheet.portrait"))
            case b.Field():
                return Tag("field")
        return None

    def _stacked(self, stack: b.Stack, width: float) -> Iterator[Item]:
        for in_table, children in groupby(stack.children, lambda it: isinstance(it, b.Row) and bool(it.in_table)):
            tags = [Tag("table")] if in_table else []
            for child in children:
                item = self.item(child, width).spaced(stack.gap, stack.gap)
                yield Tagged(item, *tags) if tags else item

    def _masthead(self, block: b.Masthead, width: float) -> Item:
        if self._style.event.is_given:
            return Flexible(block.height, lambda tall: self._with_event(block, width, tall), False)

        def height_in(room: float) -> float:
            words = (it for it in block.draw(room, block.height) if isinstance(it, b.Arranged))
            return max([block.height, *(self.item(it.block, it.width).height + _UNDER_EVENT for it in words)])

        scenery = block.scenery or Drawing(0, 0, ())
        if block.scenery and (logo := self._look.logo):
            scenery = Drawing(_LOGO_WIDTH, scenery.height, logo(_LOGO_WIDTH, scenery.height - _UNDER_EVENT))
        room = width - scenery.width - _BEFORE_SCENERY
        has_room = room >= (_LEAST_TAGLINE if block.draw(room, block.height) else 0)
        if not block.scenery or not (self._look.logo or (has_room and height_in(room) == block.height)):
            return Flexible(height_in(width), lambda tall: block.draw(width, tall), False)

        def draw(height: float) -> list[Part]:
            return [*block.draw(room, height), Group(scenery.parts, width - scenery.width, height - scenery.height)]

        return Flexible(height_in(room), draw, False)

    def _with_event(self, block: b.Masthead, width: float, height: float) -> list[Part]:
        event = event_item(self._style, width - block.short_width, height - _UNDER_EVENT)
        return [*block.short(width, height), Group(event.parts(event.height), block.short_width, 0)]

    def _row(self, row: b.Row, needs: Sequence[Need], width: float) -> Item:
        table = TableLayout(needs, width, TableStyle(row.gap, align="fill", least_height=row.height))
        places = zip(row.children, table.widths, strict=False)
        cells = [self.item(cell, share, bool(row.in_table)) for cell, share in places]
        if row.in_table == "head":
            return table.tagged_row(cells, "column head", "column head")
        first: TagKind = "cell" if any(map(b.fields_in, row.children[:1])) else "row head"
        return table.tagged_row(cells, first) if row.in_table else table.row(cells)

    def _table(self, block: b.Table, width: float) -> Item:
        all_rows = [row for row in (block.head, *block.rows) if row]
        needs = self._needs(all_rows, block.widths or [b.FIT] * max(map(len, all_rows)), width, block.gap)
        if not block.widths:
            needs = [need._replace(share=1) for need in needs]
        rows = [self._row(b.Row(row, (), block.gap, block.row_height, "body"), needs, width) for row in block.rows]
        top = b.Row(block.head, (), block.gap, block.head_height, "head")
        under_head: Stroke | None = ("accent", 0.5) if block.head_rule else None
        rules = TableStyle(under_head=under_head, between_rows=("grey", 0.5) if block.ruled else None)
        return TableLayout(needs, width, rules).of(rows, self._row(top, needs, width) if block.head else None)

    def _needs(
        self, rows: Sequence[Sequence[b.Block]], widths: Sequence[float | None], width: float, gap: float
    ) -> list[Need]:
        needs, is_shared = [], any(isinstance(it, b.Share) for it in widths)
        for column, asked in enumerate(widths):
            if asked is None:
                asked = max(self._own_width(row[column]) for row in rows if column < len(row))
                asked = min(asked, width * _WIDEST_FIT) if is_shared else asked
            needs.append(Need(0, 0, asked) if isinstance(asked, b.Share) else Need(asked, asked, 0))
        wanted = [max(map(self.room_for, it.labels), default=0) if isinstance(it, b.Holding) else 0 for it in widths]
        return widened(needs, wanted, width - gap * (len(widths) - 1))

    def _own_width(self, block: b.Block) -> float:
        """That of a block's fixed text."""
        match block := self.sized(block):
            case b.Stack() | b.Layers():
                return max(map(self._own_width, block.children), default=0)
            case b.Heading():
                return self._title(block).line().width + self._indent(block)
            case b.Label():
                return self._label_text(block).line().width
            case b.TickBox():
                return self._tick
        return 0

    def _panel(self, block: b.Panel, width: float) -> Item:
        inside = self.item(block.child, width - 2 * block.across)

        def draw(height: float) -> list[Part]:
            return [
                *self._look.frame(width, height),
                Group(inside.parts(height - 2 * block.down), block.across, block.down),
            ]

        return Flexible(inside.height + 2 * block.down, draw, inside.grows)

    def _title(self, block: b.Heading) -> StyledText:
        if self._style.large_print and block.level > 1:
            title = Styled(block.text, BOLD, block.size, "accent")
        else:
            text = capitals(block.text) if self._look.capitals else block.text
            title = Styled(text, self._style.font("title"), block.size, "accent", spacing=self._look.tracking)
        return StyledText([title], block.size, self._style.shaper)

    def _indent(self, block: b.Heading) -> float:
        return self._badge * _AFTER_BADGE if block.step else 0

    def _heading(self, block: b.Heading, width: float) -> Item:
        side, indent = self._badge, self._indent(block)
        text, wraps = self._fitted(self._title(block), width - indent, _LEAST_HEADING)
        lines, size = text.lines(width - indent) if wraps else [text.line()], text.largest_size
        pitch = size * _CLOSE_LEADING
        top = size * 0.36 - pitch * (len(lines) - 1) / 2
        # These are placed about the heading's middle line.
        parts: list[Part] = [Group(line.parts, indent, top + pitch * at) for at, line in enumerate(lines)]
        if block.step:
            number = step_number(str(block.step), side / 2, side * 0.24, side * 9 / 13)
            parts = [Group(self._look.badge(side, side), 0, -side / 2), number, *parts]
        return Flexible(
            max(block.size, pitch * len(lines) - 1 if wraps else 0) + 4, lambda tall: [Group(parts, 0, tall / 2)], False
        )

    def _label_text(self, block: b.Label) -> StyledText:
        font, pieces = self._style.font(block.style), block.text.split("**") if block.marked else [block.text]
        plain, marked = Styled("", font, block.size, block.ink), Styled("", BOLD, block.size * 1.15, "accent")
        styled = [(marked if at % 2 else plain)._replace(text=piece) for at, piece in enumerate(pieces)]
        return StyledText(styled, block.size, self._style.shaper)

    def _label(self, block: b.Label, width: float) -> Item:
        text, wraps = self._fitted(self._label_text(block), width, 1 if block.wraps else _LEAST_LABEL)
        if block.wraps:
            return _lowered(Paragraph(text.lines(width), width, block.align, tags=()), 1 if block.on_line else 0.5)
        lines = text.lines(width) if wraps else [text.line()]
        size = min(block.size, text.largest_size)
        pitch = size * _CLOSE_LEADING
        before_last = pitch * (len(lines) - 1)

        def draw(height: float) -> list[Part]:
            last = height - BASELINE if block.on_line else (height + before_last + size * CAP_HEIGHT) / 2
            share = SHARE_BEFORE[block.align]
            return [
                Group(it.parts, (width - it.width) * share, last - before_last + pitch * at)
                for at, it in enumerate(lines)
            ]

        return Flexible(before_last + size * 1.15, draw, False)


def _lowered(item: Item, share: float) -> Item:
    """An item with a share of any height to spare above it."""
    return Flexible(item.height, lambda tall: [Group(item.parts(item.height), 0, (tall - item.height) * share)], False)


def _tick_box(block: b.TickBox, size: float, width: float, height: float) -> list[Part]:
    x, y, radius = (width - size) / 2, (height - size) / 2, size / 2
    outline = ellipse(x + radius, y + radius, radius) if block.option else rectangle(x, y, size, size, 1.5)
    return [Shape(outline, None, "black", 0.7 * size / TICK_SIZE), Placeholder(block, x, y, size, size)]


def _field(block: b.TextField | b.Choice, width: float, height: float) -> list[Part]:
    """A field, in its box or on its line."""
    if isinstance(block, b.Choice) or block.boxed:
        box = (0, (height - block.height) / 2, width, block.height)
        return [Shape(rectangle(*box, 3), None, "accent", 0.8), Placeholder(block, *box)]
    return [*rule(width, height, ("grey", 0.5) if block.line else None), Placeholder(block, 0, 0, width, height)]
