"""Pieces to cut out, packed onto pages between cutting lines."""

from collections.abc import Iterable
from typing import Any

from ...core.art import Drawing, Group, Part, Shape, rectangle
from ...core.table_aids import Run, TableAids
from ...layout.event import event_item
from ...layout.flow import Column, Item
from ...layout.parts import Reused
from ...layout.style import PageStyle
from .common import credit

_FOOT = 36
_EVENT = 180, 30


class CutPages:
    """Pages with `room` for pieces, in three rows of the height `row`, above `advice` on cutting and the credit.

    `with_event` puts the event beside those, for pieces that do not show it themselves.
    """

    def __init__(self, advice: str, aids: TableAids[Any], style: PageStyle, with_event: bool = False) -> None:
        self.width, height = style.area
        event = event_item(style, *_EVENT) if with_event else Item()
        width = self.width - _EVENT[0] - 10 if event.height else self.width
        foot = Column([style.paragraph(Run(advice), width, 8), credit(aids, style, width)])
        self.room = height - (max(_FOOT, foot.height + 3) if event.height else _FOOT)
        self.row = self.room / 3
        beside = Group(event.parts(event.height), self.width - _EVENT[0], height - event.height)
        self._foot = Reused([*foot.parts(0, max(self.room + 3, height - foot.height)), beside])

    def pages(self, pieces: Iterable[Drawing], spare: Drawing | None) -> list[list[Part]]:
        """Pieces in rows, the largest first. Copies of `spare` fill the last page, but never make one."""
        queue = sorted(pieces, key=lambda piece: (piece.height, piece.width), reverse=True)[::-1]
        pages: list[list[Part]] = []
        x, y, tallest = self.width, self.room, 0.0
        while piece := (queue[-1] if queue else spare):
            if x + piece.width > self.width + 0.01:
                x, y, tallest = 0, y + tallest, 0
            if y + piece.height > self.room + 0.01:
                if not queue:
                    break
                pages.append([])
                x = y = tallest = 0
            outline = Shape(rectangle(0, 0, piece.width, piece.height), None, "grey", 0.4)
            pages[-1].append(Group([outline, *piece.parts], x, y))
            del queue[-1:]
            x, tallest = x + piece.width, max(tallest, piece.height)
        return [[*page, self._foot] for page in pages]
