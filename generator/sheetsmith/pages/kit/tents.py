"""Name tents. Folded, one face shows the table who this is, and the other reminds the player how to roll."""

from functools import cache, partial
from typing import Any, NamedTuple

from ...core.art import Drawing, Group, Part, Shape, line
from ...core.entry import Entry
from ...core.table_aids import Run, TableAids, Words, writing_line
from ...layout.event import event_item
from ...layout.flow import Column, Item, largest_that_fits
from ...layout.parts import Reused
from ...layout.style import PageStyle
from .common import key_to, title
from .cutting import CutPages
from .table import GameTable

_MARGIN = 9
_INSET = 24
_SCENERY = 138, 56
_EVENT_HEIGHT = 76
_EMBLEM = 60
_REMINDER_X = 100
_NAME_SIZE = 42


class _Label(NamedTuple):
    name: str
    concept: str
    player: Words


class Tents:
    """Makes one game's tents, which share all but their names."""

    def __init__(self, aids: TableAids[Any], style: PageStyle) -> None:
        self._aids, self._style, self._width, self._reminder = aids, style, style.area[0], aids.reminder()
        self._cut = cut = CutPages(style.words("kit.cut tents"), aids, style)
        self._sizes = ((cut.row, 0.26), (cut.room / 2, 0.2), (cut.room, 0.01))
        """The heights to try, each with the least scale of its name. Only a very long name needs a later one."""
        self._shell = cache(self._draw_shell)
        self._spare = self._tent(_Label("", "", self._played_by("")))

    def pages(self, table: GameTable) -> list[list[Part]]:
        """A tent for each player, one that names the table, and blank ones to fill the page."""
        labels = [*map(self._label, table.entries), _Label(table.printed_title, table.game.title, Run(table.host))]
        return self._cut.pages(map(self._tent, labels), self._spare)

    def _label(self, entry: Entry) -> _Label:
        character = entry.character
        return _Label(character.name, entry.game.concept(character), self._played_by(character.player))

    def _played_by(self, player: str) -> Words:
        return self._style.words.styled("kit.played by", player=Run(player) if player else writing_line(150))

    def _tent(self, label: _Label) -> Drawing:
        height, words = next(
            (height, words)
            for height, least in self._sizes
            if (words := largest_that_fits(partial(self._words, label), _room(height), least))
        )
        name, width = words.parts(_INSET, (height / 2 - words.height) / 2 - 1), self._width
        faces = [Group(name, 0, height / 2), *([] if self._reminder else [Group(name, width, height / 2, turn=180)])]
        return Drawing(width, height, [self._shell(height), *faces])

    def _words(self, label: _Label, scale: float) -> list[Item]:
        """The name gives way first: the smaller lines shrink only as it nears their size."""
        style, width, size = self._style, self._width - 2 * _INSET - _SCENERY[0] - 8, _NAME_SIZE * scale
        name: Words = title(label.name, style, size, width) if label.name else writing_line(width)
        return [
            Item(0 if label.name else 16),
            style.paragraph(name, width, 9),
            style.paragraph(Run(label.concept, "italic"), width, min(15, size * 0.75)),
            style.paragraph(label.player, width, min(11, size * 0.75)),
        ]

    def _draw_shell(self, height: float) -> Reused:
        """All but the names. An event stands in for the scenery. Without a reminder, the two faces are alike."""
        face, look, width = height / 2, self._style.look, self._width
        frame = Group(look.frame(width - 2 * _MARGIN, face - 2 * _MARGIN), _MARGIN, _MARGIN)
        event = event_item(self._style, _SCENERY[0], _EVENT_HEIGHT, "centre")
        art = event.parts(event.height) if event.height else (look.logo or self._aids.scenery)(*_SCENERY)
        scenery = Group(art, width - _INSET - _SCENERY[0], (face - (event.height or _SCENERY[1])) / 2)
        inside: list[Part] = [scenery]
        if self._reminder:
            words = largest_that_fits(self._reminding, _room(height), 0.01) or Column([])
            emblem = Group(look.emblem(_EMBLEM, _EMBLEM), _INSET, (face - _EMBLEM) / 2)
            inside = [emblem, *words.parts(_REMINDER_X, (face - words.height) / 2)]
        fold = Shape(" ".join(line((x, face), (x + 4, face)) for x in range(3, int(width) - 4, 9)), None, "grey", 0.5)
        return Reused([Group([frame, scenery], 0, face), Group([frame, *inside], width, face, turn=180), fold])

    def _reminding(self, scale: float) -> list[Item]:
        style, width = self._style, self._width - _REMINDER_X - _INSET
        items = [it for words in self._reminder for it in (Item(3 * scale), style.paragraph(words, width, 10 * scale))]
        return [*items, style.paragraph(key_to(self._reminder, self._aids, style), width, 0, "right")]


def _room(height: float) -> float:
    return height / 2 - 2 * _MARGIN - 8
