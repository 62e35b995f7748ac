"""Rows of cells as strips. A row is a strip for each of its lines, so even the tallest can continue on a new page."""

from collections.abc import Sequence
from itertools import accumulate, zip_longest

from ...core.art import Group, Ink, Part, Shape, line
from ...core.table_aids import Column, Grid, Row
from .text import Line, Setter, Strip

TEXT_SIZE, LABEL_SIZE = 9, 8
_GAP = 4


def shared(asked: Sequence[float | None], width: float, gap: float) -> list[tuple[float, float]]:
    """The left edge and width of each column. Those that ask for no width share what is left."""
    left = width - gap * (len(asked) - 1) - sum(filter(None, asked))
    widths = [given or left / list(asked).count(None) for given in asked]
    return list(zip(accumulate((each + gap for each in widths), initial=0.0), widths, strict=False))


def rule(width: float, ink: Ink = "accent", weight: float = 0.8, x: float = 0) -> Strip:
    """A line across, which takes no height."""
    return Strip(0, [Shape(line((x, 0), (width, 0)), None, ink, weight)])


class Columns:
    """Sets rows in columns of one width."""

    def __init__(self, setter: Setter, columns: Sequence[Column], width: float) -> None:
        self._setter, self._columns = setter, columns
        self._places = shared([column.width for column in columns], width, _GAP)

    def head(self) -> list[Strip]:
        """The columns' titles."""
        return self.row([column.title for column in self._columns], LABEL_SIZE)

    def row(self, cells: Row, size: float = TEXT_SIZE) -> list[Strip]:
        """A row, which may stop short of the last column. Its cells' lines share their baselines."""
        if len(cells) > len(self._columns):
            raise ValueError(f"A row has {len(cells)} cells, but there are {len(self._columns)} columns.")
        set_cells = [
            [(x, line) for line in self._setter.lines(cell, width, size, column.align)]
            for cell, column, (x, width) in zip(cells, self._columns, self._places, strict=False)
        ]
        strips = []
        for across in zip_longest(*set_cells):
            lines = [placed for placed in across if placed]
            parts: list[Part] = [Group(line.parts, x) for x, line in lines]
            above, below = max(line.above for _, line in lines), max(line.below for _, line in lines)
            strips.append(Line(above, below, parts).strip)
        return strips


def grid_strips(setter: Setter, grid: Grid, width: float) -> list[Strip]:
    """A grid under its heading."""
    columns = Columns(setter, grid.columns, width)
    head = columns.head()
    strips = [*setter.heading(grid.title, width), Strip(1)]
    strips += [*head, Strip(1.5), rule(width, weight=0.5), Strip(1.5)] if head else []
    for row in grid.rows:
        strips += [*columns.row(row), Strip(0 if head else 2.5)]
    return strips
