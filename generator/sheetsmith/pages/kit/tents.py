"""Name tents. Folded, one face shows the table who this is, and the other reminds the player how to roll."""

from typing import Any, NamedTuple

from ...core.art import Drawing, Group, Part, Shape, line
from ...core.entry import Entry
from ...core.sheet import WIDTH
from ...core.table_aids import Run, TableAids, Words, writing_line
from ...layout.fonts import FontBook
from .cutting import ROOM, ROW, cut_pages, foot, shrunk
from .drawing import Repeated
from .pages import Page, key_to
from .table import Table
from .text import Setter, Strip, height_of, stacked

_MARGIN = 9
_INSET = 24
_SCENERY = 138, 56
_EMBLEM = 60
_REMINDER_X = 100
_NAME_SIZE = 42
_SIZES = ((ROW, 0.26), (ROOM / 2, 0.2), (ROOM, 0.01))
"""The heights to try, each with the least scale of its name. Only a very long name needs more than the first."""


class _Label(NamedTuple):
    name: str
    concept: str
    player: Words


class Tents:
    """Makes one game's tents, which share all but their names."""

    def __init__(self, aids: TableAids[Any], fonts: FontBook) -> None:
        self._aids, self._setter = aids, Setter(aids.game.look(), fonts)
        self._shells: dict[float, Repeated] = {}
        self._reminder = aids.reminder()
        self._key = key_to(self._reminder, aids)
        self._spare = self._tent(_Label("", "", _played_by("")))
        self._foot = foot("Name tents: cut on the thin grey lines, and fold on the dashes.", aids, self._setter)

    def pages(self, table: Table) -> list[Page]:
        """A tent for each player, one that names the table, and blank ones to fill the page."""
        labels = [*map(_label, table.entries), _Label(table.title, table.game.title, Run(self._aids.host))]
        return cut_pages(map(self._tent, labels), self._spare, self._foot)

    def _tent(self, label: _Label) -> Drawing:
        height, words = next(
            (height, words)
            for height, least in _SIZES
            if (words := shrunk(lambda scale: _words(label, self._setter, scale), _room(height), least))
        )
        if height not in self._shells:
            self._shells[height] = self._shell(height)
        name = stacked(words, _INSET, (height / 2 - height_of(words)) / 2 - 1)
        faces = [Group(name, 0, height / 2), *([] if self._reminder else [Group(name, WIDTH, height / 2, turn=180)])]
        return Drawing(WIDTH, height, [Group(self._shells[height]), *faces])

    def _shell(self, height: float) -> Repeated:
        """All but the names. Without a reminder, the two faces are alike."""
        face, look = height / 2, self._setter.look
        frame = Group(look.frame(WIDTH - 2 * _MARGIN, face - 2 * _MARGIN), _MARGIN, _MARGIN)
        scenery = Group(self._aids.scenery(*_SCENERY), WIDTH - _INSET - _SCENERY[0], (face - _SCENERY[1]) / 2)
        inside: list[Part] = [scenery]
        if self._reminder:
            strips = shrunk(self._reminding, _room(height), 0.01) or []
            emblem = Group(look.emblem(_EMBLEM, _EMBLEM), _INSET, (face - _EMBLEM) / 2)
            inside = [emblem, *stacked(strips, _REMINDER_X, (face - height_of(strips)) / 2)]
        fold = Shape(" ".join(line((x, face), (x + 4, face)) for x in range(3, WIDTH - 4, 9)), None, "grey", 0.5)
        return Repeated([Group([frame, scenery], 0, face), Group([frame, *inside], WIDTH, face, turn=180), fold])

    def _reminding(self, scale: float) -> list[Strip]:
        width = WIDTH - _REMINDER_X - _INSET
        paragraphs = (self._setter.strips(words, width, 10 * scale) for words in self._reminder)
        strips = [strip for paragraph in paragraphs for strip in (Strip(3 * scale), *paragraph)]
        return [*strips, *self._setter.strips(self._key, width, 0, "right")]


def _room(height: float) -> float:
    return height / 2 - 2 * _MARGIN - 8


def _label(entry: Entry) -> _Label:
    return _Label(entry.character.name, entry.game.concept(entry.character), _played_by(entry.character.player))


def _played_by(player: str) -> Words:
    return ["Played by ", Run(player) if player else writing_line(150)]


def _words(label: _Label, setter: Setter, scale: float) -> list[Strip]:
    """The name gives way first: the smaller lines shrink only as it nears their size."""
    width, size = WIDTH - 2 * _INSET - _SCENERY[0] - 8, _NAME_SIZE * scale
    name: Words = setter.title(label.name, size, width) if label.name else writing_line(width)
    return [
        *([] if label.name else [Strip(16)]),
        *setter.strips(name, width, 9),
        *setter.strips(Run(label.concept, "italic"), width, min(15, size * 0.75)),
        *setter.strips(label.player, width, min(11, size * 0.75)),
    ]
