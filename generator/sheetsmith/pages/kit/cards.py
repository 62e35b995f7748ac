"""Cards for what characters own, nine to a page."""

from typing import Any

from ...core.art import Drawing, Group, Lettering, Part
from ...core.sheet import WIDTH
from ...core.table_aids import Card, Run, TableAids, Words, writing_line
from ...layout.fonts import FontBook
from .cutting import ROOM, ROW, cut_pages, foot, shrunk
from .drawing import Repeated
from .pages import Page, key_to
from .table import Table
from .text import Setter, Strip, height_of, stacked

_MARGIN = 7
_INSET = 17
_EMBLEM = 34
_HEAD = 68
_SIZES = ((WIDTH / 3, ROW, 0.7), (WIDTH, ROW, 0.7), (WIDTH, ROOM, 0.01))
"""The sizes to try, each with the least scale of its text. Only very long text needs more than the first."""


class Cards:
    """Makes one game's cards."""

    def __init__(self, aids: TableAids[Any], fonts: FontBook) -> None:
        self._aids, self._setter = aids, Setter(aids.game.look(), fonts)
        blank = aids.blank_card()
        spare = self._card(blank, "") if blank else None
        self._spare = spare and spare._replace(parts=[Group(Repeated(spare.parts))])
        advice = "Cards: cut on the thin grey lines." + " Fill in the blank ones as you hand things out." * bool(blank)
        self._foot = foot(advice, aids, self._setter)

    def pages(self, table: Table) -> list[Page]:
        """The party's cards, and blank ones to fill the page. A game without cards has no pages."""
        owned = ((card, entry.name) for entry in table.entries for card in self._aids.cards(entry.character))
        return cut_pages((self._card(card, owner) for card, owner in owned), self._spare, self._foot)

    def _card(self, card: Card, owner: str) -> Drawing:
        below: list[Words] = [card.rule, key_to([card.rule], self._aids), ["Held by ", Run(owner)] if owner else ""]
        return next(drawing for size in _SIZES if (drawing := _of_size(card, below, self._setter, *size)))


def _of_size(
    card: Card, below: list[Words], setter: Setter, width: float, height: float, least: float
) -> Drawing | None:
    inner, room, look = width - 2 * _INSET, height - _HEAD - _INSET + 2, setter.look

    def strips_at(scale: float) -> list[Strip]:
        name: Words = setter.title(card.name, 16 * scale**2, inner) if card.name else writing_line(inner)
        top = [Strip(0 if card.name else 6), *setter.strips(name, inner, 9, "centre"), Strip(4 * scale)]
        for words in card.details:
            top += [Strip(2 * scale), *setter.strips(words, inner, 10 * scale, "centre" if card.name else "left")]
        paragraphs = filter(None, (setter.strips(words, inner, 9 * scale, "centre") for words in below))
        bottom = [strip for paragraph in paragraphs for strip in (Strip(2), *paragraph)]
        spare = max(0, room - height_of([*top, *bottom]) - 0.01)
        return [Strip(spare * 0.35), *top, Strip(spare * 0.65), *bottom]

    if not (strips := shrunk(strips_at, room, least)):
        return None
    parts: list[Part] = [
        Group(look.frame(width - 2 * _MARGIN, height - 2 * _MARGIN), _MARGIN, _MARGIN),
        Group(look.emblem(_EMBLEM, _EMBLEM), (width - _EMBLEM) / 2, _INSET - 1),
        Lettering(card.kind.upper(), width / 2, _HEAD - 5, 9, "title", "accent", "centre", 1.2),
    ]
    return Drawing(width, height, [*parts, *stacked(strips, _INSET, _HEAD)])
