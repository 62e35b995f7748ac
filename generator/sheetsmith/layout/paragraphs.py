"""Lines of text as an item of a column."""

from collections.abc import Sequence

from ..core.art import Align, Group, Part, Tag, tagged
from .flow import Item, Room
from .lines import SHARE_BEFORE, Line

_FEWEST_LINES = 2


class Paragraph(Item):
    """Lines in a column of this width. With no `align`, they start at their own side, and so does their `indent`.

    `bullet` hangs in that indent. No line is left alone at the top or the foot of a column.
    The lines are within `tags`, which by default are those of a plain paragraph.
    """

    splits_freely = True

    def __init__(
        self,
        lines: Sequence[Line],
        width: float,
        align: Align | None = "left",
        indent: float = 0,
        bullet: Line | None = None,
        tags: Sequence[Tag] | None = None,
    ) -> None:
        self.tags = [Tag("paragraph")] if tags is None else tags
        self.lines, self._width, self._align, self._indent, self._bullet = lines, width, align, indent, bullet
        self.height = sum([line.above + line.below for line in lines])
        self.baseline = lines[0].above if lines else 0

    def parts(self, height: float) -> Sequence[Part]:
        bullet: list[Part] = []
        parts: list[Part] = []
        y = 0.0
        for line in self.lines:
            spare, mirrored = self._width - self._indent - line.width, self._align is None and line.right_to_left
            x = spare if mirrored else self._indent + spare * SHARE_BEFORE[self._align or "left"]
            y += line.above
            if self._bullet and not parts:
                before = max(0, self._indent - self._bullet.width)
                left = self._width - before - self._bullet.width if mirrored else before
                bullet.append(Group(self._bullet.parts, left, y, tag=Tag("bullet")))
            parts.append(Group(line.parts, x, y))
            y += line.below
        return [*bullet, *tagged(parts, *self.tags)]

    def split(self, room: Room) -> tuple[Item, Item] | None:
        fitting, used = 0, 0.0
        for line in self.lines:
            if (used := used + line.above + line.below) > room.height:
                break
            fitting += 1
        count = min(fitting, len(self.lines) - _FEWEST_LINES)
        if count < _FEWEST_LINES:
            count = fitting if room.at_top else 0
        if not 0 < count < len(self.lines):
            return None
        place = (self._width, self._align, self._indent)
        first = Paragraph(self.lines[:count], *place, self._bullet, self.tags)
        return first, Paragraph(self.lines[count:], *place, None, self.tags)
