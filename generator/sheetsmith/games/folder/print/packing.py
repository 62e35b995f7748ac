"""Panels in their order in; the bands across a page that hold them with the least waste out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

from ....core import blocks as b
from ....core.sheet import WIDTH
from .controls import Sizes
from .panels import PADDING, Contents, Piece

_SHARES = ((1,), (1, 1), (3, 2), (2, 3), (7, 3), (3, 7), (1, 1, 1))
_MOST_IN_A_BAND = 5
_TALLEST = 480
"""A band is never split, so one that holds several panels must fit a page with room to spare."""
_UNEVEN, _OUT_OF_ORDER, _EMPTY = 6, 8, 0.45
"""What columns of unlike widths cost, in points of height; and panels out of order; and each point left empty."""
_MOST_STRETCH = 0.4

Columns = Sequence[Sequence[int]]


class _Band(NamedTuple):
    cost: float
    height: float
    columns: Columns
    widths: Sequence[float]


class Packing:
    """Each band has one to three columns, and each column one panel or more.

    `untitled` is what large print calls a panel that has no heading.
    """

    def __init__(self, panels: Sequence[Contents], sizes: Sizes, untitled: str) -> None:
        self._panels, self._sizes, self._untitled = panels, sizes, untitled
        self._piece = cache(lambda at, width: panels[at](width - 2 * PADDING))
        best: list[tuple[float, list[_Band]]] = [(0, [])]
        for stop in range(1, len(panels) + 1):
            starts = range(max(0, stop - _MOST_IN_A_BAND), stop)
            ways = ((best[at][0] + band.cost, at, band) for at in starts for band in self._ways(at, stop))
            cost, start, last = min(ways, key=lambda way: way[0])
            best.append((cost, [*best[start][1], last]))
        self._bands = best[-1][1]

    def slack(self, panel: Contents) -> float:
        """The height that a panel could gain for nothing."""
        at = self._panels.index(panel)
        places = ((band, *it) for band in self._bands for it in zip(band.columns, band.widths, strict=True))
        return next((band.height - self._height(held, width)) / len(held) for band, held, width in places if at in held)

    def rows(self) -> Iterator[b.Block]:
        """The bands, with their panels as those now are."""
        gap = self._sizes.gap
        self._piece.cache_clear()
        for _, height, columns, widths in self._bands:
            stacks = []
            for held, width in zip(columns, widths, strict=True):
                slack = (height - self._height(held, width)) / len(held)
                stacks.append(b.Stack([self._panel(self._piece(at, width), slack) for at in held], gap))
            yield b.Row(stacks, widths, gap, fixed=True)

    def _height(self, held: Sequence[int], width: float) -> float:
        return sum(self._piece(at, width).height + 2 * self._sizes.padding + self._sizes.gap for at in held)

    def _ways(self, start: int, stop: int) -> Iterator[_Band]:
        for shares in _SHARES:
            widths = [(WIDTH - self._sizes.gap * (len(shares) - 1)) * it / sum(shares) for it in shares]
            for order, is_in_order in _partings(stop - start, len(shares)):
                columns = [[start + at for at in held] for held in order]
                places = list(zip(columns, widths, strict=True))
                if stop - start > 1 and any(self._piece(at, width).cramped for held, width in places for at in held):
                    continue
                heights = [self._height(*it) for it in places]
                if (height := max(heights)) < _TALLEST or stop - start == 1:
                    cost = height + _UNEVEN * (len({*shares}) > 1) + _OUT_OF_ORDER * (not is_in_order)
                    yield _Band(cost + _EMPTY * (height - min(heights)), height, columns, widths)

    def _panel(self, piece: Piece, slack: float) -> b.Block:
        """Its rows spread into some of its slack, and it grows, so that the columns of a band end level."""
        blocks = piece.blocks
        if any(isinstance(it, b.TextField) for it in blocks):
            return b.Panel(b.Stack(blocks), PADDING, self._sizes.padding)
        if piece.stretches and (rows := sum(it.height for it in blocks if isinstance(it, b.Row))):
            scale = 1 + max(0, min(_MOST_STRETCH, 0.8 * slack / rows))
            blocks = [replace(it, height=it.height * scale) if isinstance(it, b.Row) else it for it in blocks]
        label = "" if any(isinstance(it, b.Heading) for it in b.blocks_in(blocks[0])) else self._untitled
        return b.Panel(b.Stack([*blocks, b.Space(grow=True)]), PADDING, self._sizes.padding, label=label)


@cache
def _partings(panels: int, count: int) -> list[tuple[Columns, bool]]:
    """Each way to share panels among columns whose tops are in order, and whether all of them then are."""
    if count == 1:
        return [([[0]], True)] if panels == 1 else []
    ways = (it for it in product(range(count), repeat=panels) if [*dict.fromkeys(it)] == [*range(count)])
    return [
        ([[at for at, own in enumerate(way) if own == column] for column in range(count)], [*way] == sorted(way))
        for way in ways
    ]
