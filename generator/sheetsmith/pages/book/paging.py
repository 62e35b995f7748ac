"""Dealing flowables into columns. Every page is laid out before any is drawn, so contents need no second pass."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable, Paragraph

_SLACK = 0.01
_ENDLESS = 1e9
_WIDEST_GAPS = 2.2
"""How many times its size a gap may grow, to bring a column down to its foot."""
_NARROWEST_GAPS = 0.55
"""How far gaps may shrink, so that a chapter's last few lines need no column of their own."""
_WHOLE_UP_TO = 0.5
"""A box or a table moves whole to the next column, unless it is taller than this share of one."""


class Break(Flowable):
    """Ends a column, unless more than the share `unless_room` of it is still empty."""

    def __init__(self, unless_room: float = 1) -> None:
        super().__init__()
        self.unless_room = unless_room


class Placed(NamedTuple):
    flowable: Flowable
    gap: float
    height: float


@dataclass(frozen=True)
class Column:
    width: float
    room: float
    placed: list[Placed]

    @property
    def height(self) -> float:
        return sum(item.gap + item.height for item in self.placed)

    def draw(self, canvas: Canvas, left: float, top: float, justified: bool = False) -> float:
        """Draw down from a point, and give the room left over. A flowable that `grows` takes it all, if `justified`."""
        spare = self.room - self.height if justified or self.height > self.room else 0
        growing = [item.flowable for item in self.placed if getattr(item.flowable, "grows", False)]
        gaps = sum(item.gap for item in self.placed)
        stretch = min(max(_NARROWEST_GAPS, 1 + spare / (gaps or 1)), 1 if growing else _WIDEST_GAPS)
        y = top
        for flowable, gap, height in self.placed:
            if flowable in growing:
                height = flowable.height = height + max(0, spare) / len(growing)
            y -= gap * stretch + height
            flowable.drawOn(canvas, left, y)
        return self.room - (top - y)


def columns(flowables: Iterable[Flowable], width: float, room: float) -> list[Column]:
    """As many columns as it takes."""
    queue, filled = deque(flowables), []
    while queue:
        filled.append(fill(queue, width, room))
    return [column for column in filled if column.placed]


def stacked(flowables: Iterable[Flowable], width: float) -> Column:
    """One column of any height."""
    return fill(deque(flowable for flowable in flowables if not isinstance(flowable, Break)), width, _ENDLESS)


def fill(queue: deque[Flowable], width: float, room: float, force: bool = True) -> Column:
    """One column from the front of the queue. With `force`, it takes something even if nothing fits."""
    placed: list[Placed] = []
    left = room
    while queue:
        flowable = queue.popleft()
        if isinstance(flowable, Break):
            if placed and (left <= flowable.unless_room * room or getattr(placed[-1].flowable, "grows", False)):
                break
            continue
        _, gap, height = item = _after(placed, flowable, width)
        if gap + height <= left + _SLACK:
            placed.append(item)
            left -= gap + height
            continue
        if force and (whole := _squeezed([*placed, item], queue, width, room)):
            return Column(width, room, whole)
        alone = all(_leads(item.flowable) for item in placed)
        divisible = alone or isinstance(flowable, Paragraph) or height > room * _WHOLE_UP_TO
        first, *rest = (flowable.split(width, left - gap) if divisible and left > gap else []) or [flowable]
        if rest or (force and not placed):
            queue.extendleft(reversed(rest))
            placed.append(Placed(first, gap, first.wrap(width, room)[1]))
        else:
            queue.appendleft(flowable)
            while placed and _leads(placed[-1].flowable) and not (alone and force):
                queue.appendleft(placed.pop().flowable)
        break
    return Column(width, room, placed)


def _after(placed: list[Placed], flowable: Flowable, width: float) -> Placed:
    gap = max(placed[-1].flowable.getSpaceAfter(), flowable.getSpaceBefore()) if placed else 0
    return Placed(flowable, gap, flowable.wrap(width, _ENDLESS)[1])


def _squeezed(placed: list[Placed], queue: deque[Flowable], width: float, room: float) -> list[Placed] | None:
    """A column with all that comes before the next break, taken from the queue, if narrower gaps make room for it."""
    start = len(placed)
    rest = takewhile(lambda flowable: not isinstance(flowable, Break), queue)
    while sum(item.gap * _NARROWEST_GAPS + item.height for item in placed) <= room:
        if (flowable := next(rest, None)) is None:
            for _ in placed[start:]:
                queue.popleft()
            return placed
        placed.append(_after(placed, flowable, width))
    return None


def _leads(flowable: Flowable) -> bool:
    return bool(flowable.getKeepWithNext())  # type: ignore[no-untyped-call]
