"""Cards for what characters own, nine to a page."""

from functools import cache
from typing import Any

from ...core.art import Drawing, Group, Lettering, Part
from ...core.table_aids import Card, Run, TableAids, Words, writing_line
from ...layout.flow import Column, Item, largest_that_fits
from ...layout.headings import capitals
from ...layout.lines import Styled, StyledText
from ...layout.parts import Reused
from ...layout.style import PageStyle
from .common import key_to, title
from .cutting import CutPages
from .table import GameTable

_MARGIN = 7
_INSET = 17
_EMBLEM = 34
_HEAD = 68
_KIND_SIZE, _KIND_SPACING = 9, 1.2


class Cards:
    """Makes one game's cards."""

    def __init__(self, aids: TableAids[Any], style: PageStyle) -> None:
        self._aids, self._style, blank = aids, style, aids.blank_card()
        advice = [style.words("kit.cut cards"), *([style.words("kit.blank cards")] if blank else [])]
        self._cut = cut = CutPages(" ".join(advice), aids, style, with_event=True)
        self._sizes = ((cut.width / 3, cut.row, 0.7), (cut.width, cut.row, 0.7), (cut.width, cut.room, 0.01))
        """The sizes to try, each with the least scale of its text. Only very long text needs more than the first."""
        self._shell = cache(self._draw_shell)
        spare = self._card(blank, "") if blank else None
        self._spare = spare and spare._replace(parts=[Reused(spare.parts)])

    def pages(self, table: GameTable) -> list[list[Part]]:
        """The party's cards, and blank ones to fill the page. A party that owns nothing has no pages."""
        owned = ((card, entry.name) for entry in table.entries for card in self._aids.cards(entry.character))
        return self._cut.pages((self._card(card, owner) for card, owner in owned), self._spare)

    def _card(self, card: Card, owner: str) -> Drawing:
        held_by = self._style.words.styled("kit.held by", owner=Run(owner)) if owner else ""
        below: list[Words] = [card.rule, key_to([card.rule], self._aids, self._style), held_by]
        return next(drawing for size in self._sizes if (drawing := self._of_size(card, below, *size)))

    def _of_size(self, card: Card, below: list[Words], width: float, height: float, least: float) -> Drawing | None:
        style, inner, room = self._style, width - 2 * _INSET, height - _HEAD - _INSET + 2

        def items_at(scale: float) -> list[Item]:
            name: Words = title(card.name, style, 16 * scale**2, inner) if card.name else writing_line(inner)
            top = [Item(0 if card.name else 6), style.paragraph(name, inner, 9, "centre"), Item(4 * scale)]
            for words in card.details:
                top += [Item(2 * scale), style.paragraph(words, inner, 10 * scale, "centre" if card.name else "left")]
            paragraphs = (style.paragraph(words, inner, 9 * scale, "centre") for words in below)
            bottom = [item for paragraph in paragraphs if paragraph.lines for item in (Item(2), paragraph)]
            spare = max(0, room - Column([*top, *bottom]).height - 0.01)
            return [Item(spare * 0.35), *top, Item(spare * 0.65), *bottom]

        if not (column := largest_that_fits(items_at, room, least)):
            return None
        return Drawing(width, height, [self._shell(card.kind, width, height), *column.parts(_INSET, _HEAD)])

    def _draw_shell(self, kind: str, width: float, height: float) -> Reused:
        """All but a card's own words."""
        style, look = self._style, self._style.look
        frame = Group(look.frame(width - 2 * _MARGIN, height - 2 * _MARGIN), _MARGIN, _MARGIN)
        emblem = Group(look.emblem(_EMBLEM, _EMBLEM), (width - _EMBLEM) / 2, _INSET - 1)
        text = capitals(kind)
        own = StyledText(
            [Styled(text, style.font("title"), _KIND_SIZE, spacing=_KIND_SPACING)], 0, style.shaper
        ).width()
        scale = min(1, (width - 2 * _INSET) / (own or 1))
        words = Lettering(
            text, width / 2, _HEAD - 5, _KIND_SIZE * scale, "title", "accent", "centre", _KIND_SPACING * scale
        )
        return Reused([frame, emblem, words])
