"""Items in; the same side by side in columns of about one height, as one item."""

from bisect import bisect_left
from collections import deque
from collections.abc import Sequence

from ..core.art import Part
from .flow import Column, Drawn, Item, Room, Section, fill

_FOR_WHOLE_TOPICS = 24
"""The height that it is worth to start each column with a heading."""


class Balanced(Item):
    """`count` columns, whose left edges are `pitch` apart."""

    def __init__(self, items: Sequence[Item], count: int, pitch: float) -> None:
        self._items, self._count, self._pitch = items, count, pitch
        free, whole = self._lowest(items), self._lowest(_topics(items))
        self._columns = whole if _height(whole) <= _height(free) + _FOR_WHOLE_TOPICS else free
        self.height = _height(self._columns)
        self.is_lopsided = not self._columns[1].items

    def parts(self, height: float) -> Sequence[Part]:
        return [part for at, column in enumerate(self._columns) for part in column.parts(at * self._pitch)]

    def split(self, room: Room) -> tuple[Item, Item | None] | None:
        columns, rest = self._filled(self._items, room)
        if not columns[0].items:
            return None
        parts = [part for at, column in enumerate(columns) for part in column.parts(at * self._pitch)]
        return Drawn(_height(columns), parts), Balanced(rest, self._count, self._pitch) if rest else None

    def _lowest(self, items: Sequence[Item]) -> list[Column]:
        def filled(height: int) -> tuple[list[Column], list[Item]]:
            return self._filled(items, Room(height, height, at_top=False))

        heights = range(int(Column(items).height) + 2)
        return filled(bisect_left(heights, True, key=lambda height: not filled(height)[1]))[0]

    def _filled(self, items: Sequence[Item], room: Room) -> tuple[list[Column], list[Item]]:
        queue = deque(items)
        return [Column(fill(queue, room)) for _ in range(self._count)], list(queue)


def _topics(items: Sequence[Item]) -> list[Item]:
    """Each heading with what is under it, as one item that is never split."""
    topics: list[list[Item]] = []
    for item in items:
        if not topics or (item.keeps_with_next and not topics[-1][-1].keeps_with_next):
            topics.append([])
        topics[-1].append(item)
    sections = ((Section(topic), topic) for topic in topics)
    return [Drawn(it.height, it.parts(it.height)).spaced(own[0].before, own[-1].after) for it, own in sections]


def _height(columns: Sequence[Column]) -> float:
    return max(column.height for column in columns)
