"""What a kit's pages share: their heads and feet, and the flow of strips from one page to the next."""

from collections.abc import Iterable, Sequence
from typing import Any

from ...core.art import Drawing, Group, Lettering, Look, Ornament
from ...core.sheet import HEIGHT, WIDTH
from ...core.table_aids import HOUSE_MARK, RULING_MARK, Run, TableAids, Words
from .grids import rule
from .text import Setter, Strip, height_of, stacked

Page = Sequence[Strip]
"""Strips from the top of the page's block. Each has its look."""

_SCENERY = 140, 44
_TITLE_SIZES = (30, 24, 18, 14, 11, 8)
_CREDIT_SIZE = 7
_MARKS = {RULING_MARK: "Our ruling", HOUSE_MARK: "House rule"}


def in_look(look: Look, strips: Iterable[Strip]) -> list[Strip]:
    """Strips in a look, but for those that have their own."""
    return [strip._replace(look=strip.look or look) for strip in strips]


def masthead(setter: Setter, title: str, subtitle: str, scenery: Ornament) -> list[Strip]:
    """A title over a line of small capitals, beside a picture. A long title shrinks, then wraps."""
    room = WIDTH - _SCENERY[0] - 12
    for size in _TITLE_SIZES:
        words = setter.strips(setter.title(title), room, size)
        if height_of(words) <= 40:
            break
    words += setter.strips(Run(subtitle, ink="accent"), room, 8.5)
    height = max(height_of(words) + 3, _SCENERY[1])
    picture = Group(scenery(*_SCENERY), WIDTH - _SCENERY[0], height - _SCENERY[1])
    return [Strip(height, [*stacked(words, 0, height - 3 - height_of(words)), picture]), rule(WIDTH, weight=1.2)]


def credit(setter: Setter, aids: TableAids[Any], width: float) -> list[Strip]:
    """The key to the marks, and what the game's author is owed."""
    house = aids.game.house
    used = RULING_MARK * aids.has_rulings + HOUSE_MARK * bool(house and house.changes)
    return setter.strips(f"{_key(used)}{aids.game.credit.short}", width, _CREDIT_SIZE)


def key_to(paragraphs: Iterable[Words], aids: TableAids[Any]) -> Run:
    """The key to the marks in a game's own words, for a piece that is cut away from the foot of its page."""
    pieces = (piece for words in paragraphs for piece in (words if isinstance(words, list) else [words]))
    text = "".join(it.text if isinstance(it, Run) else it for it in pieces if not isinstance(it, Drawing))
    return Run(_key(text if aids.has_rulings else text.replace(RULING_MARK, "")), "regular", _CREDIT_SIZE)


def _key(text: str) -> str:
    return "".join(f"{mark}{meaning}. " for mark, meaning in _MARKS.items() if mark in text)


def continued(setter: Setter, title: str) -> list[Strip]:
    """The head of a further page."""
    return [*setter.strips(setter.title(f"{title}, continued"), WIDTH, 14), Strip(3), rule(WIDTH, weight=1.2)]


def folio(number: int, count: int) -> list[Strip]:
    """The page's number, at the right of the line above, where there is more than one."""
    return [Strip(0, [Lettering(f"Page {number} of {count}", WIDTH, -2, 8, "bold", align="right")])] * (count > 1)


class Flow:
    """Fills pages from the top. `head` begins each page after the first."""

    def __init__(self, first: Sequence[Strip], head: Sequence[Strip], foot: float = 0) -> None:
        self.pages = [list(first)]
        self._head, self._room = head, HEIGHT - foot

    @property
    def left(self) -> float:
        """The height that is still free on the last page."""
        return self._room - height_of(self.pages[-1])

    def add(self, strips: Sequence[Strip], again: Sequence[Strip] = (), resumed: Sequence[Strip] = ()) -> None:
        """Add strips, on one page if any can hold them. `again` tops a new page; `resumed` follows it after a split."""
        top = [*self._head, *again]
        if self.left < height_of(strips) <= self._room - height_of(top):
            self.pages.append(list(top))
        left = self.left
        for index, strip in enumerate(strips):
            if strip.parts and max(strip.height, strip.reach) > left + 0.01:
                self.pages.append([*top, *(resumed if index else ())])
                left = self.left
            self.pages[-1].append(strip)
            left -= strip.height
