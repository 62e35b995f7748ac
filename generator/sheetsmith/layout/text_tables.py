"""A text's tables as items of a column."""

from collections.abc import Callable, Iterator, Sequence
from math import inf

from ..core.art import Align, TagKind
from ..core.book import Figure
from . import content as c
from .flow import Item
from .fonts import BOLD, REGULAR
from .lines import LEADING, StyledText
from .pictures import fitted, is_picture
from .spans import SpanSetter, anchored, caption_of
from .tables import Need, Stroke, TableLayout, TableStyle
from .wide_tables import fitting_tables, needs_of

_CELL_EDGE = 3.5
_SHORT_CELL = 55
"""A cell no wider than this stays on one line."""
_PROSE_CELL, _PROSE_SHARE = 100, 0.35
"""A column of sentences is no narrower than this, or than this share of its longest, so no line is a single word."""
_LEAST_TABLE_TYPE = 7
_LEAST_PICTURE = 28
"""How narrow a column may make a picture."""


class TableSetter:
    """Sets type of a `size`, and pictures up to the `tallest`. `in_cell` makes a cell's item for its width."""

    def __init__(
        self,
        spans: SpanSetter,
        in_cell: Callable[[StyledText | Figure, float, Align], Item],
        size: float,
        gap: float,
        tallest: float,
        is_large: bool,
    ) -> None:
        self._spans, self._in_cell = spans, in_cell
        self._size, self._gap, self._tallest, self._is_large = size, gap, tallest, is_large

    def items(self, block: c.Cells, width: float) -> Iterator[Item]:
        size, is_large = self._size, self._is_large
        edge, known = _CELL_EDGE * (1.7 if is_large else 1), dict[object, tuple[StyledText | Figure, Need]]()

        def set_once(cell: c.Cell, in_head: bool) -> tuple[StyledText | Figure, Need]:
            if (key := (id(cell) if isinstance(cell, Figure) else tuple(cell), in_head)) not in known:
                known[key] = (text := self._cell(cell, in_head, size)), _need(text, in_head, size)
            return known[key]

        def measure(cell: c.Cell, in_head: bool) -> Need:
            return set_once(cell, in_head)[1]

        least = 1 if is_large else min(1, _LEAST_TABLE_TYPE / size)
        for table, scale in fitting_tables(block, measure, width, 2 * edge, least):
            rows = [
                [set_once(it, not at)[0] if scale == 1 else self._cell(it, not at, size * scale) for it in row]
                for at, row in enumerate(table.rows)
            ]
            needs = [Need(need.least * scale, need.most * scale) for need in needs_of(table, measure)]
            yield self._table(table, rows, needs, width, edge * scale, size * scale)

    def _table(
        self,
        block: c.Cells,
        cells: Sequence[Sequence[StyledText | Figure]],
        needs: list[Need],
        width: float,
        edge: float,
        size: float,
    ) -> Item:
        padding, headed = self._gap * 0.42, block.headed
        if (over := sum(need.least for need in needs) / (width - 2 * edge * len(needs))) > 1:
            needs = [need._replace(least=need.least / over) for need in needs]
        from_the_right = block.runs_from_the_right
        aligns: Sequence[Align] = ["right" if it == "left" and from_the_right else it for it in block.aligns]
        if len(needs) == 2 and needs[1].most > needs[0].most:
            # In a table of terms, the room to spare goes after their meanings.
            needs[1] = needs[1]._replace(share=5)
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
            from_the_right=from_the_right,
        )
        table = TableLayout(needs, width, style)

        def row(at: int, first: TagKind, others: TagKind = "cell") -> Item:
            placed = zip(cells[at], table.widths, aligns, strict=True)
            item = table.tagged_row([self._in_cell(*each) for each in placed], first, others)
            return anchored(item, [span for cell in block.rows[at] if not isinstance(cell, Figure) for span in cell])

        rows = [row(at, "row head") for at in range(1, len(cells))]
        # One row must not be left alone at either end of a long table.
        for first_of_two in (rows[0], rows[-2]) if len(rows) > 4 else ():
            first_of_two.keeps_with_next = True
        gap = self._gap * 1.3
        return table.of(rows, row(0, "column head", "column head") if headed else None).spaced(gap * 0.7, gap)

    def _cell(self, cell: c.Cell, in_head: bool, size: float) -> StyledText | Figure:
        if not isinstance(cell, Figure):
            return self._spans.text(cell, BOLD, size, "accent") if in_head else self._spans.text(cell, REGULAR, size)
        return fitted(cell, inf, self._tallest) if is_picture(cell) else cell


def _need(cell: StyledText | Figure, in_head: bool, size: float) -> Need:
    if isinstance(cell, Figure):
        width = cell.width or _SHORT_CELL
        if is_picture(cell):
            return Need(
                min(width, _SHORT_CELL if caption_of(cell) else _LEAST_PICTURE),
                max(width, _SHORT_CELL * bool(caption_of(cell))),
            )
        return Need(width, width)
    if (most := cell.width() + 0.1) <= _SHORT_CELL and not in_head:
        return Need(most, most)
    prose = 0 if in_head else min(_PROSE_CELL * size / 9, most * _PROSE_SHARE)
    return Need(max(prose, min(cell.widest_word() + 0.1, 12 * size)), most)
