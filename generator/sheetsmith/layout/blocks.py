"""A game's blocks as items of a column. What differs between characters is left as a placeholder."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..core import blocks as b
from ..core.art import Group, LaidOut, Lettering, Part, Shape, ellipse, rectangle
from .event import event_item
from .fitting import CAP_HEIGHT
from .flow import Flexible, Item, Section
from .lines import SHARE_BEFORE, Line, Styled, StyledText
from .style import PageStyle
from .tables import Need, TableLayout, TableStyle, rule

TICK_SIZE = 12
BASELINE = 4.5
"""How far writing stands above its line."""
_BADGE = 13
_BADGE_GAP = 5
_UNDER_EVENT = 4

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

    def item(self, block: b.Block, width: float) -> Item:
        """A block at the least height that it needs."""
        match block:
            case b.Stack():
                return Section([self.item(child, width).spaced(block.gap, block.gap) for child in block.children])
            case b.Row():
                needs = self._needs([block.children], block.widths or [b.REST] * len(block.children))
                return self._row(block.children, needs, width, block.gap, block.height)
            case b.Table():
                return self._table(block, width)
            case b.Layers():
                layers = [self.item(child, width) for child in block.children]
                least, grows = max(it.height for it in layers), any(it.grows for it in layers)
                return Flexible(least, lambda tall: [part for it in layers for part in it.parts(tall)], grows)
            case b.Panel():
                return self._panel(block, width)
            case b.Masthead() if self._style.event.is_given:
                return Flexible(block.height, lambda tall: self._masthead(block, width, tall), False)
            case b.Art():
                return Flexible(block.height, lambda tall: block.draw(width, tall), False)
            case b.Prose():
                text = self._passages(block, width)
                return Flexible(
                    text.height, lambda tall: [Group(text.parts(text.height), 0, (tall - text.height) / 2)], False
                )
            case b.Heading():
                return Flexible(block.size + 4, lambda tall: [Group(self._heading(block), 0, tall / 2)], False)
            case b.Label():
                return Flexible(block.size * 1.15, lambda tall: self._label(block, width, tall), False)
            case b.Caption():
                return Flexible(block.size * 1.15, lambda tall: [Placeholder(block, 0, 0, width, tall)], False)
            case b.Portrait():
                return Flexible(0, lambda tall: [Placeholder(block, 0, 0, width, tall)], False)
            case b.TickBox():
                return Flexible(TICK_SIZE, lambda tall: _tick_box(block, width, tall), False)
            case b.TextField() | b.Choice():
                grows = isinstance(block, b.TextField) and block.paragraphs and not block.fixed
                return Flexible(block.height, lambda tall: _field(block, width, tall), grows)
            case b.Space():
                return Flexible(block.height, lambda tall: (), block.grow)
        return Item()

    def _masthead(self, block: b.Masthead, width: float, height: float) -> list[Part]:
        event = event_item(self._style, width - block.short_width, height - _UNDER_EVENT)
        return [*block.short(width, height), Group(event.parts(event.height), block.short_width, 0)]

    def _row(self, cells: Sequence[b.Block], needs: Sequence[Need], width: float, gap: float, height: float) -> Item:
        table = TableLayout(needs, width, TableStyle(gap, align="fill", least_height=height))
        return table.row([self.item(cell, share) for cell, share in zip(cells, table.widths, strict=False)])

    def _table(self, block: b.Table, width: float) -> Item:
        all_rows = [row for row in (block.head, *block.rows) if row]
        needs = self._needs(all_rows, block.widths or [b.FIT] * max(map(len, all_rows)))
        if not block.widths:
            needs = [need._replace(share=1) for need in needs]
        rows = [self._row(row, needs, width, block.gap, block.row_height) for row in block.rows]
        head = self._row(block.head, needs, width, block.gap, block.head_height) if block.head else None
        rules = TableStyle(under_head=("accent", 0.5), between_rows=("grey", 0.5) if block.ruled else None)
        return TableLayout(needs, width, rules).of(rows, head)

    def _needs(self, rows: Sequence[Sequence[b.Block]], widths: Sequence[float | None]) -> list[Need]:
        needs = []
        for column, asked in enumerate(widths):
            if asked is None:
                asked = max(self._own_width(row[column]) for row in rows if column < len(row))
            needs.append(Need(0, 0, asked) if isinstance(asked, b.Share) else Need(asked, asked, 0))
        return needs

    def _own_width(self, block: b.Block) -> float:
        """That of a block's fixed text."""
        match block:
            case b.Stack() | b.Layers():
                return max(map(self._own_width, block.children), default=0)
            case b.Heading():
                return self._title(block).width + (_BADGE + _BADGE_GAP if block.step else 0)
            case b.Label():
                return self._label_line(block).width
        return 0

    def _panel(self, block: b.Panel, width: float) -> Item:
        inside = self.item(block.child, width - 2 * block.across)

        def draw(height: float) -> list[Part]:
            return [
                *self._look.frame(width, height),
                Group(inside.parts(height - 2 * block.down), block.across, block.down),
            ]

        return Flexible(inside.height + 2 * block.down, draw, inside.grows)

    def _title(self, block: b.Heading) -> Line:
        title = Styled(block.text, self._style.font("title"), block.size, "accent", spacing=self._look.tracking)
        return StyledText([title], block.size, self._style.shaper, "heading").line()

    def _heading(self, block: b.Heading) -> list[Part]:
        """Drawn about its own middle line."""
        title = Group(self._title(block).parts, _BADGE + _BADGE_GAP if block.step else 0, block.size * 0.36)
        if not block.step:
            return [title]
        number = Lettering(str(block.step), _BADGE / 2, 3.1, 9, "bold", "paper", "centre")
        return [Group(self._look.badge(_BADGE, _BADGE), 0, -_BADGE / 2), number, title]

    def _label_line(self, block: b.Label) -> Line:
        text = Styled(block.text, self._style.font(block.style), block.size, block.ink)
        return StyledText([text], block.size, self._style.shaper, "label").line()

    def _label(self, block: b.Label, width: float, height: float) -> list[Part]:
        line = self._label_line(block)
        y = height - BASELINE if block.on_line else (height + block.size * CAP_HEIGHT) / 2
        return [Group(line.parts, (width - line.width) * SHARE_BEFORE[block.align], y)]


def _tick_box(block: b.TickBox, width: float, height: float) -> list[Part]:
    x, y, radius = (width - TICK_SIZE) / 2, (height - TICK_SIZE) / 2, TICK_SIZE / 2
    outline = ellipse(x + radius, y + radius, radius) if block.option else rectangle(x, y, TICK_SIZE, TICK_SIZE, 1.5)
    return [Shape(outline, None, "black", 0.7), Placeholder(block, x, y, TICK_SIZE, TICK_SIZE)]


def _field(block: b.TextField | b.Choice, width: float, height: float) -> list[Part]:
    """A field, in its box or on its line."""
    if isinstance(block, b.Choice) or block.boxed:
        box = (0, (height - block.height) / 2, width, block.height)
        return [Shape(rectangle(*box, 3), None, "accent", 0.8), Placeholder(block, *box)]
    return [*rule(width, height, ("grey", 0.5) if block.line else None), Placeholder(block, 0, 0, width, height)]
