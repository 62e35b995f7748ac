"""Blocks in; the fixed art of a page, and the places of all that differs between characters, out."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ..core import blocks as b
from ..core.art import Group, Lettering, Look, Part, Shape, Style, ellipse, line, rectangle
from .fonts import FontBook, font_name
from .prose import Paragraph, set_passage

TICK_SIZE = 12
BASELINE = 4.5
"""How far writing stands above its line."""
CAP_HEIGHT = 0.69
_BADGE = 13
_BADGE_GAP = 5


class Box(NamedTuple):
    """A rectangle by its top left corner, with y running down."""

    x: float
    y: float
    width: float
    height: float

    def middle(self, width: float, height: float) -> "Box":
        return Box(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)


Stamped = b.Field | b.Caption | b.Portrait


class Placed(NamedTuple):
    """A laid-out page. The slots are in reading order, which is also the order of the Tab key."""

    parts: list[Part]
    slots: list[tuple[Stamped, Box]]


class Layout:
    """Measures and places blocks in one game's look."""

    def __init__(self, look: Look, passages: Mapping[str, list[Paragraph]], fonts: FontBook) -> None:
        self._look, self._passages, self._fonts = look, passages, fonts
        # A block is measured again for each block around it.
        self._prose = cache(self._set_prose)

    def height(self, block: b.Block, width: float) -> float:
        """The least height that a block needs."""
        match block:
            case b.Stack():
                return sum(self.height(child, width) + block.gap for child in block.children) - block.gap
            case b.Row():
                columns = zip(block.children, self._widths(block, width), strict=True)
                return max(block.height, *(self.height(child, share) for child, share in columns))
            case b.Layers():
                return max(self.height(child, width) for child in block.children)
            case b.Panel():
                return self.height(block.child, width - 2 * block.across) + 2 * block.down
            case b.Prose():
                return self._prose(block, width)[1]
            case b.Heading():
                return block.size + 4
            case b.Label() | b.Caption():
                return block.size * 1.15
            case b.TickBox():
                return TICK_SIZE
            case b.Space() | b.Art() | b.TextField() | b.Choice():
                return block.height
        return 0

    def place(self, block: b.Block, box: Box) -> Placed:
        """Lay a block out in a box."""
        placed = Placed([], [])
        self._place(block, box, placed)
        return placed

    def _place(self, block: b.Block, box: Box, placed: Placed) -> None:
        x, y, width, height = box
        match block:
            case b.Stack():
                growing = sum(map(_grows, block.children))
                spare = (height - self.height(block, width)) / max(1, growing)
                for child in block.children:
                    tall = self.height(child, width) + spare * _grows(child)
                    self._place(child, Box(x, y, width, tall), placed)
                    y += tall + block.gap
            case b.Row():
                for child, share in zip(block.children, self._widths(block, width), strict=True):
                    self._place(child, Box(x, y, share, height), placed)
                    x += share + block.gap
            case b.Layers():
                for child in block.children:
                    self._place(child, box, placed)
            case b.Panel():
                placed.parts.append(Group(self._look.frame(width, height), x, y))
                inside = Box(x + block.across, y + block.down, width - 2 * block.across, height - 2 * block.down)
                self._place(block.child, inside, placed)
            case b.Art():
                placed.parts.append(Group(block.draw(width, height), x, y))
            case b.Prose():
                lettering, tall = self._prose(block, width)
                placed.parts.append(Group(lettering, x, y + (height - tall) / 2))
            case b.Heading():
                placed.parts.append(Group(self._heading(block), x, y + height / 2))
            case b.Label():
                placed.parts.append(_label(block, box))
            case b.Field():
                outline, inside = _field(block, box)
                placed.parts.extend(outline)
                placed.slots.append((block, inside))
            case b.Caption() | b.Portrait():
                placed.slots.append((block, box))

    def _widths(self, row: b.Row, width: float) -> list[float]:
        asked = row.widths or [b.REST] * len(row.children)
        widths = [self._fit(child) if w is None else w for child, w in zip(row.children, asked, strict=True)]
        shares = sum(w for w in widths if isinstance(w, b.Share))
        left = width - row.gap * (len(widths) - 1) - (sum(widths) - shares)
        return [left * w / shares if isinstance(w, b.Share) else w for w in widths]

    def _fit(self, block: b.Block) -> float:
        if isinstance(block, b.Stack):
            return max(self._fit(child) for child in block.children if not isinstance(child, b.Space))
        if isinstance(block, b.Heading):
            badge = _BADGE + _BADGE_GAP if block.step else 0
            return badge + self._measure(block.text, "title") * block.size + len(block.text) * self._look.tracking
        if isinstance(block, b.Label):
            return self._measure(block.text, block.style) * block.size
        raise TypeError(f"Only a Label or a Heading has a width of its own, not {block}.")

    def _measure(self, text: str, style: Style) -> float:
        return self._fonts.width(text, font_name(style, self._look))

    def _set_prose(self, block: b.Prose, width: float) -> tuple[list[Lettering], float]:
        return set_passage(self._passages[block.name], width, block.size, block.align, self._measure)

    def _heading(self, block: b.Heading) -> list[Part]:
        """Drawn about its own middle line."""
        indent = _BADGE + _BADGE_GAP if block.step else 0
        title = Lettering(
            block.text, indent, block.size * 0.36, block.size, "title", "accent", "left", self._look.tracking
        )
        if not block.step:
            return [title]
        number = Lettering(str(block.step), _BADGE / 2, 3.1, 9, "bold", "paper", "centre")
        return [Group(self._look.badge(_BADGE, _BADGE), 0, -_BADGE / 2), number, title]


def _grows(block: b.Block) -> bool:
    match block:
        case b.Stack() | b.Row() | b.Layers():
            return any(map(_grows, block.children))
        case b.Panel():
            return _grows(block.child)
        case b.TextField():
            return block.paragraphs and not block.fixed
    return isinstance(block, b.Space) and block.grow


def _label(block: b.Label, box: Box) -> Lettering:
    x = box.x + box.width * {"left": 0, "centre": 0.5, "right": 1}[block.align]
    y = box.y + (box.height - BASELINE if block.on_line else (box.height + block.size * CAP_HEIGHT) / 2)
    return Lettering(block.text, x, y, block.size, block.style, block.ink, block.align)


def _field(block: b.Field, box: Box) -> tuple[list[Part], Box]:
    """What is printed around a field, and the field's own place."""
    if isinstance(block, b.TickBox):
        box = box.middle(TICK_SIZE, TICK_SIZE)
        radius = TICK_SIZE / 2
        outline = ellipse(box.x + radius, box.y + radius, radius) if block.option else rectangle(*box, 1.5)
        return [Shape(outline, None, "black", 0.7)], box
    if isinstance(block, b.Choice) or (isinstance(block, b.TextField) and block.boxed):
        box = box.middle(box.width, block.height)
        return [Shape(rectangle(*box, 3), None, "accent", 0.8)], box
    bottom = box.y + box.height
    ruled = isinstance(block, b.TextField) and block.line
    return [Shape(line((box.x, bottom), (box.x + box.width, bottom)), None, "grey", 0.5)] if ruled else [], box
