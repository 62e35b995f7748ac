"""The one table: cells of any items, in columns as wide as they ask or as their words need."""

from collections import deque
from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from ..core.art import Group, Ink, Part, Shape, Tag, TagKind, line, rectangle
from .flow import Item, Room, Section, Tagged, anchors_in, fill

Stroke = tuple[Ink, float]


class TableStyle(NamedTuple):
    """`gap` parts the columns, and `edge` is left at both sides. A row of several lines has any `tall_padding`."""

    gap: float = 0
    edge: float = 0
    padding: tuple[float, float] = (0, 0)
    """Above a row, and below it."""
    tall_padding: tuple[float, float] | None = None
    align: Literal["top", "baseline", "middle", "fill"] = "baseline"
    least_height: float = 0
    between_rows: Stroke | None = None
    under_head: Stroke | None = None
    at_end: Stroke | None = None
    tinted_head: bool = False
    from_the_right: bool = False


class Need(NamedTuple):
    """The least width that a column can have, the most that it can use, and its share of any width to spare."""

    least: float
    most: float
    share: float = 1


def asked_for(width: float | None) -> Need:
    """A column of a given width, or one that shares what those leave."""
    return Need(width, width, 0) if width else Need(0, 0)


def column_widths(needs: Sequence[Need], width: float) -> list[float]:
    """Each column gets the most that it can use if all can; otherwise they give way in proportion."""
    least, most = sum(need.least for need in needs), sum(need.most for need in needs)
    if most <= width or most == least:
        shares = sum(need.share for need in needs) or 1
        return [need.most + max(0, width - most) * need.share / shares for need in needs]
    part = max(0, width - least) / (most - least)
    return [need.least + (need.most - need.least) * part for need in needs]


class TableLayout:
    """Makes rows in columns of these needs, and tables of them."""

    def __init__(self, needs: Sequence[Need], width: float, style: TableStyle) -> None:
        self.width, self.style = width, style
        room = width - 2 * style.edge - style.gap * (len(needs) - 1)
        self.widths = column_widths(needs, room)
        self.lefts = list(accumulate((each + style.gap for each in self.widths), initial=style.edge))
        if style.from_the_right:
            self.lefts = [width - left - each for left, each in zip(self.lefts, self.widths, strict=False)]

    def row(self, cells: Sequence[Item], resumed: Sequence[Item] = ()) -> Item:
        """A row, which may stop short of the last column. If it is split, its second part begins with `resumed`."""
        if len(cells) > len(self.widths):
            raise ValueError(f"A row has {len(cells)} cells, but there are {len(self.widths)} columns.")
        return _Row(self, cells, resumed)

    def tagged_row(self, cells: Sequence[Item], first: TagKind, others: TagKind = "cell") -> Item:
        """A row for a screen reader, which needs a cell in every column. `first` and `others` are their kinds."""
        padded = [*cells, *[Item()] * (len(self.widths) - len(cells))]
        return Tagged(self.row([Tagged(it, Tag(others if at else first)) for at, it in enumerate(padded)]), Tag("row"))

    def of(self, rows: Sequence[Item], head: Item | None = None) -> Item:
        """Rows under a head, which is repeated wherever they continue."""
        style, width = self.style, self.width

        def behind_head(height: float) -> list[Part]:
            tint = [Shape(rectangle(0, 0, width, height), "tint")] if style.tinted_head else []
            return [*tint, *rule(width, height, style.under_head)]

        if style.between_rows:
            above = rule(width, 0, style.between_rows)
            ruled = [Section([row], art=lambda height: above) for row in rows[1:]]
            for row, around in zip(rows[1:], ruled, strict=True):
                around.keeps_with_next = row.keeps_with_next
            rows = [*rows[:1], *ruled]
        heads = [Section([head], art=behind_head)] if head else []
        return Tagged(Section(rows, head=heads, art=lambda height: rule(width, height, style.at_end)), Tag("table"))


def rule(width: float, y: float, stroke: Stroke | None) -> list[Part]:
    """A line across, if there is a stroke for it."""
    return [Shape(line((0, y), (width, y)), None, *stroke)] if stroke else []


class _Row(Item):
    def __init__(self, table: TableLayout, cells: Sequence[Item], resumed: Sequence[Item]) -> None:
        self._table, self._cells, self._resumed, style = table, cells, resumed, table.style
        self._lowest = max([cell.baseline for cell in cells], default=0)
        if style.align == "baseline":
            inner = max([self._lowest - cell.baseline + cell.height for cell in cells if cell.height], default=0)
        else:
            inner = max([cell.height for cell in cells], default=0)
        self._padding = (style.tall_padding if inner > 1.5 * style.least_height else None) or style.padding
        self.height, self.baseline = (
            max(inner, style.least_height) + sum(self._padding),
            self._padding[0] + self._lowest,
        )
        self.grows, self.anchors = any(cell.grows for cell in cells), anchors_in(cells)

    def parts(self, height: float) -> Sequence[Part]:
        parts: list[Part] = []
        align, inner = self._table.style.align, height - sum(self._padding)
        for cell, x in zip(self._cells, self._table.lefts, strict=False):
            y, tall = self._padding[0], inner if align == "fill" else cell.height
            if align == "baseline":
                y += self._lowest - cell.baseline
            elif align == "middle":
                y += (inner - tall) / 2
            parts.append(Group(cell.parts(tall), x, y))
        return parts

    def split(self, room: Room) -> tuple[Item, Item] | None:
        firsts, rests = [], []
        for cell in self._cells:
            lowered = self._lowest - cell.baseline if self._table.style.align == "baseline" else 0
            queue = deque([cell])
            firsts.append(Section(fill(queue, room._replace(height=room.height - sum(self._padding) - lowered))))
            rests.append(Section(list(queue)))
        if not (any(cell.height for cell in firsts) and any(cell.height for cell in rests)):
            return None
        return _Row(self._table, firsts, ()), Section([_Row(self._table, rests, ())], head=self._resumed)
