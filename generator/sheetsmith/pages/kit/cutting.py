"""Pieces to cut out, packed onto pages between cutting lines."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ...core.art import Drawing, Group, Part, Shape, rectangle
from ...core.sheet import HEIGHT, WIDTH
from ...core.table_aids import Run, TableAids
from .drawing import Repeated
from .pages import Page, credit
from .text import Setter, Strip, height_of, stacked

ROW = 228
"""The height of a tent or a card: three to a page, above its foot."""
ROOM = 3 * ROW
_SHRINK = 0.92


def shrunk(strips_at: Callable[[float], list[Strip]], height: float, least: float) -> list[Strip] | None:
    """Strips at the largest scale from 1 down to `least` at which they fit a height, if there is one."""
    scale = 1.0
    while scale >= least:
        if height_of(strips := strips_at(scale)) <= height:
            return strips
        scale *= _SHRINK
    return None


def foot(advice: str, aids: TableAids[Any], setter: Setter) -> Strip:
    """What stands below the pieces: how to cut them, and the credit."""
    strips = [*setter.strips(Run(advice), WIDTH, 8), *credit(setter, aids, WIDTH)]
    parts = Repeated(stacked(strips, 0, max(3, HEIGHT - ROOM - height_of(strips))))
    return Strip(HEIGHT - ROOM, [Group(parts)], setter.look)


def cut_pages(pieces: Iterable[Drawing], spare: Drawing | None, below: Strip) -> list[Page]:
    """Pieces in rows. Copies of `spare` fill the last page, and make one if there are no pieces."""
    pages: list[list[Part]] = []
    for first, x, y, piece in _packed(pieces, spare):
        if first:
            pages.append([])
        outline = Shape(rectangle(0, 0, piece.width, piece.height), None, "grey", 0.4)
        pages[-1].append(Group([outline, *piece.parts], x, y))
    return [[Strip(ROOM, parts, below.look), below] for parts in pages]


def _packed(pieces: Iterable[Drawing], spare: Drawing | None) -> Iterator[tuple[bool, float, float, Drawing]]:
    """Each piece with whether it begins a page, and its place."""
    queue = sorted(pieces, key=lambda piece: (piece.height, piece.width), reverse=True)[::-1]
    queue = queue or ([spare] if spare else [])
    x, y, tallest = float(WIDTH), float(ROOM), 0.0
    while piece := (queue[-1] if queue else spare):
        if x + piece.width > WIDTH + 0.01:
            x, y, tallest = 0, y + tallest, 0
        if first := y + piece.height > ROOM + 0.01:
            if not queue:
                return
            x = y = tallest = 0
        yield first, x, y, piece
        del queue[-1:]
        x, tallest = x + piece.width, max(tallest, piece.height)
