"""The one paginator: items in, columns out. Every page is laid out before any is drawn."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple, TypeVar

from ..core.art import ORNAMENT, Group, Part, Shape, Tag, line, tagged

_SLACK = 0.01
_WIDEST_GAPS = 2.2
"""How many times its size a gap may grow, to bring a column down to its foot."""
_NARROWEST_GAPS = 0.55
"""How far gaps may shrink, so that a chapter's last few lines need no column of their own."""
_WHOLE_UP_TO = 0.5
"""A box or a table moves whole to the next column, unless it is taller than this share of one."""
_NOTE_RULE = 48
_IS_FOOTNOTE = attrgetter("is_footnote")

AnItem = TypeVar("AnItem", bound="Item")


class Room(NamedTuple):
    """The `height` that is left in a column of the height `whole`. `at_top` means that moving on would gain none."""

    height: float
    whole: float
    at_top: bool = True


class Item:
    """Something in a column, already laid out for its width. A bare one is empty space."""

    before = after = 0.0
    """The gaps that it asks for. Of two that meet, the larger counts."""
    keeps_with_next = False
    grows = False
    """Whether it takes the room that is left in its column."""
    splits_freely = False
    """Whether it is split wherever a column ends, as a paragraph is."""
    baseline = 0.0
    """That of its first line, from its top."""
    is_footnote = False
    """Whether it moves to the foot of the column that it falls in."""
    anchors: frozenset[str] = frozenset()
    """The names by which links lead to it."""

    def __init__(self, height: float = 0) -> None:
        self.height = height

    def parts(self, height: float) -> Sequence[Part]:
        """What is drawn, from its top left. `height` is its own, unless it grows."""
        return ()

    def split(self, room: Room) -> "tuple[Item, Item | None] | None":
        """A first part that fits the room, and any rest. None if it cannot be split there."""
        return None

    def spaced(self: AnItem, before: float, after: float) -> AnItem:
        self.before, self.after = before, after
        return self

    def kept_with_next(self: AnItem) -> AnItem:
        self.keeps_with_next = True
        return self


class Drawn(Item):
    """Parts that are never split."""

    def __init__(self, height: float, parts: Sequence[Part]) -> None:
        self.height, self._parts = height, parts

    def parts(self, height: float) -> Sequence[Part]:
        return self._parts


class Flexible(Item):
    """A drawing for whatever height it gets. Even one that never `grows` in a column fills its cell of a row."""

    def __init__(self, least: float, draw: Callable[[float], Sequence[Part]], grows: bool = True) -> None:
        self.height, self._draw, self.grows = least, draw, grows

    def parts(self, height: float) -> Sequence[Part]:
        return self._draw(height)


class Tagged(Item):
    """An item within tags, of which the first is the outermost. Both parts keep them if it is split."""

    def __init__(self, item: Item, *tags: Tag) -> None:
        self._item, self._tags = item, tags
        self.height, self.baseline, self.before, self.after = item.height, item.baseline, item.before, item.after
        self.grows, self.keeps_with_next, self.splits_freely = item.grows, item.keeps_with_next, item.splits_freely
        self.is_footnote, self.anchors = item.is_footnote, item.anchors

    def parts(self, height: float) -> Sequence[Part]:
        return tagged(self._item.parts(height), *self._tags)

    def split(self, room: Room) -> tuple[Item, Item | None] | None:
        if not (halves := self._item.split(room)):
            return None
        first, rest = halves
        return Tagged(first, *self._tags), rest and Tagged(rest, *self._tags)


class Break(Item):
    """Ends a column, unless more than the share `unless_room` of it is still empty."""

    def __init__(self, unless_room: float = 1) -> None:
        self.height, self.unless_room = 0, unless_room


class Column:
    """Items from top to bottom, in a place of the height `room`, or else of their own."""

    def __init__(self, items: Iterable[Item], room: float | None = None) -> None:
        self.items = sorted((item for item in items if not isinstance(item, Break)), key=_IS_FOOTNOTE)
        self._gaps, self.height, last = list[float](), 0.0, None
        for item in self.items:
            self._gaps.append(gap := max(last.after, item.before) if last else 0)
            self.height += gap + item.height
            last = item
        self.room = self.height if room is None else room

    @property
    def baseline(self) -> float:
        return self.items[0].baseline if self.items else 0

    def parts(self, x: float = 0, y: float = 0, justified: bool = False) -> list[Part]:
        """What is drawn, down from a point. If `justified`, the gaps widen towards the foot."""
        stretch, growth = self._spread(justified)
        parts: list[Part] = []
        first_note = next(filter(_IS_FOOTNOTE, self.items), None)
        for item, gap in zip(self.items, self._gaps, strict=True):
            y += gap * stretch
            if item is first_note:
                y += max(0, self._room_below(stretch, growth))
                parts.append(Shape(line((x, y - gap / 3), (x + _NOTE_RULE, y - gap / 3)), None, "accent", 0.4))
            height = item.height + growth if item.grows else item.height
            parts.append(Group(item.parts(height), x, y))
            y += height
        return parts

    def left_over(self, justified: bool = False) -> float:
        """The room below the last item."""
        return 0 if self.items and self.items[-1].is_footnote else self._room_below(*self._spread(justified))

    def _room_below(self, stretch: float, growth: float) -> float:
        return 0 if growth else self.room - self.height - sum(self._gaps) * (stretch - 1)

    def _spread(self, justified: bool) -> tuple[float, float]:
        """How many times its size each gap is, and what each item that grows gains."""
        spare = self.room - self.height
        if not spare:
            return 1, 0
        if spare > 0 and (growing := sum(item.grows for item in self.items)):
            return 1, spare / growing
        stretch = 1 + spare / (sum(self._gaps) or 1)
        return min(max(_NARROWEST_GAPS, stretch), _WIDEST_GAPS if justified else 1), 0


def anchors_in(items: Iterable[Item]) -> frozenset[str]:
    return frozenset([name for item in items for name in item.anchors])


def columns(items: Iterable[Item], room: float, first_rooms: Sequence[float] = ()) -> list[Column]:
    """As many columns as it takes. The first few may be of other heights."""
    queue, filled = deque(items), list[Column]()
    while queue:
        height = first_rooms[len(filled)] if len(filled) < len(first_rooms) else room
        if taken := fill(queue, Room(height, height), outermost=True):
            filled.append(Column(taken, height))
    return filled


def fill(queue: deque[Item], room: Room, outermost: bool = False) -> list[Item]:
    """The items for one column, from the front of the queue. The `outermost` takes one even if none fits."""
    taken: list[Item] = []
    left = room.height
    while queue:
        item = queue.popleft()
        if isinstance(item, Break):
            if taken and (left <= item.unless_room * room.height or taken[-1].grows):
                break
            continue
        gap = max(taken[-1].after, item.before) if taken else 0
        if gap + item.height <= left + _SLACK:
            taken.append(item)
            left -= gap + item.height
            continue
        if outermost and (whole := _squeezed([*taken, item], queue, room.height)):
            return whole
        at_top = room.at_top and all(it.keeps_with_next for it in taken)
        divisible = at_top or item.splits_freely or item.height > room.whole * _WHOLE_UP_TO
        if divisible and left > gap and (halves := item.split(Room(left - gap, room.whole, at_top))):
            first, rest = halves
            taken.append(first.spaced(item.before, 0))
            first.anchors, first.is_footnote = item.anchors - rest.anchors if rest else item.anchors, item.is_footnote
            if rest:
                rest.after, rest.keeps_with_next, rest.is_footnote = item.after, item.keeps_with_next, item.is_footnote
                queue.appendleft(rest)
        elif outermost and not taken:
            taken.append(item)
        else:
            queue.appendleft(item)
            while taken and taken[-1].keeps_with_next and not at_top:
                queue.appendleft(taken.pop())
        break
    return taken


def _squeezed(taken: list[Item], queue: deque[Item], room: float) -> list[Item] | None:
    """A column with all that comes before the next break, taken from the queue, if narrower gaps make room for it."""
    start = len(taken)
    loose = Column(taken).height
    used = loose - (loose - sum(item.height for item in taken)) * (1 - _NARROWEST_GAPS)
    for item in takewhile(lambda item: not isinstance(item, Break), queue):
        if used > room:
            break
        used += max(taken[-1].after, item.before) * _NARROWEST_GAPS + item.height
        taken.append(item)
    if used > room:
        return None
    for _ in taken[start:]:
        queue.popleft()
    return taken


class Section(Item):
    """Items as one, moved in by `x`, with room `above` and `below` them and `art` behind.

    When it is split, each part has the art, and begins with `head`, which is read out only the first time.
    """

    def __init__(
        self,
        items: Sequence[Item],
        *,
        head: Sequence[Item] = (),
        x: float = 0,
        above: float = 0,
        below: float = 0,
        art: Callable[[float], Sequence[Part]] = lambda height: (),
    ) -> None:
        self._items, self._head, self._x, self._above, self._below, self._art = items, head, x, above, below, art
        self._column = Column([*head, *items])
        self.height, self.baseline = above + self._column.height + below, above + self._column.baseline
        self.grows, self.anchors = any(item.grows for item in items), anchors_in([*head, *items])

    def parts(self, height: float) -> Sequence[Part]:
        column = Column(self._column.items, height - self._above - self._below) if self.grows else self._column
        return [*self._art(height), *column.parts(self._x, self._above)]

    def split(self, room: Room) -> tuple[Item, Item] | None:
        queue, spent = deque(self._items), self._above + self._below + Column(self._head).height
        taken = fill(queue, room._replace(height=room.height - spent))
        repeated = [Tagged(item, ORNAMENT) for item in self._head]
        for item in repeated:
            item.anchors = frozenset()
        return (self._with(taken, self._head), self._with(list(queue), repeated)) if taken and queue else None

    def _with(self, items: Sequence[Item], head: Sequence[Item]) -> "Section":
        part = Section(items, head=head, x=self._x, above=self._above, below=self._below, art=self._art)
        part.splits_freely = self.splits_freely
        return part


def largest_that_fits(items_at: Callable[[float], Sequence[Item]], height: float, least: float) -> Column | None:
    """A column at the largest scale, from 1 down to `least`, at which it fits a height, if there is one."""
    scale = 1.0
    while scale >= least:
        if (column := Column(items_at(scale), height)).height <= height:
            return column
        scale *= 0.92
    return None
