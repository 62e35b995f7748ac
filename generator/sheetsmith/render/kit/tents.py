"""Name tents. Folded, one face shows the table who this is, and the other reminds the player how to roll."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.art import Drawing, Group, Part, Shape, line
from ...core.entry import Entry
from ...core.sheet import WIDTH
from ...core.table_aids import Run, Words, writing_line
from ..fonts import FontBook
from .cutting import ROOM, ROW, cut_pages, shrunk
from .pages import Page, credit
from .table import Table
from .text import Setter, Strip, height_of, stacked

_MARGIN = 9
_INSET = 24
_SCENERY = 138, 56
_EMBLEM = 60
_NAME_SIZE = 42
_SIZES = ((ROW, 0.26), (ROOM / 2, 0.2), (ROOM, 0.01))
"""The heights to try, each with the least scale of its name. Only a very long name needs more than the first."""


class _Label(NamedTuple):
    name: str
    concept: str
    player: Words


def tent_pages(table: Table, fonts: FontBook) -> list[Page]:
    """A tent for each player, one that names the table, and blank ones to fill the page."""
    setter = Setter(table.game.look(), fonts)
    labels = [*map(_label, table.entries), _Label(table.title, table.game.title, Run(table.aids.host))]
    spare = _tent(_Label("", "", _played_by("")), table, setter)
    advice = Run("Name tents: cut on the solid lines, and fold on the dashes.")
    foot = [*setter.strips(advice, WIDTH, 8), *credit(setter, table.game, WIDTH)]
    return cut_pages([_tent(label, table, setter) for label in labels], spare, foot, setter)


def _label(entry: Entry) -> _Label:
    return _Label(entry.character.name, entry.game.concept(entry.character), _played_by(entry.character.player))


def _played_by(player: str) -> Words:
    return ["Played by ", Run(player) if player else writing_line(150)]


def _tent(label: _Label, table: Table, setter: Setter) -> Drawing:
    height, words = next(
        (height, words)
        for height, least in _SIZES
        if (words := shrunk(lambda scale: _words(label, setter, scale), height / 2 - 2 * _MARGIN - 8, least))
    )
    face = height / 2
    frame = Group(setter.look.frame(WIDTH - 2 * _MARGIN, face - 2 * _MARGIN), _MARGIN, _MARGIN)
    scenery = Group(table.aids.scenery(*_SCENERY), WIDTH - _INSET - _SCENERY[0], (face - _SCENERY[1]) / 2)
    outside = [frame, scenery, *stacked(words, _INSET, (face - height_of(words)) / 2 - 1)]
    inside = [frame, *(_reminder(table, setter, face) or outside[1:])]
    fold = Shape(" ".join(line((x, face), (x + 4, face)) for x in range(3, WIDTH - 4, 9)), None, "grey", 0.5)
    return Drawing(WIDTH, height, [Group(outside, 0, face), Group(inside, WIDTH, face, turn=180), fold])


def _words(label: _Label, setter: Setter, scale: float) -> list[Strip]:
    """The name gives way first: the smaller lines shrink only as it nears their size."""
    width, size = WIDTH - 2 * _INSET - _SCENERY[0] - 8, _NAME_SIZE * scale
    name: Words = setter.title(label.name) if label.name else writing_line(width)
    return [
        *([] if label.name else [Strip(16)]),
        *setter.strips(name, width, size if label.name else 9),
        *setter.strips(Run(label.concept, "italic"), width, min(15, size * 0.75)),
        *setter.strips(label.player, width, min(11, size * 0.75)),
    ]


def _reminder(table: Table, setter: Setter, face: float) -> Sequence[Part]:
    left = _INSET + _EMBLEM + 16

    def strips_at(scale: float) -> list[Strip]:
        paragraphs = (setter.strips(words, WIDTH - left - _INSET, 10.5 * scale) for words in table.aids.reminder())
        return [strip for paragraph in paragraphs for strip in (Strip(2), *paragraph, Strip(2))]

    if not (strips := shrunk(strips_at, face - 2 * _MARGIN - 8, 0.01)):
        return []
    emblem = Group(setter.look.emblem(_EMBLEM, _EMBLEM), _INSET, (face - _EMBLEM) / 2)
    return [emblem, *stacked(strips, left, (face - height_of(strips)) / 2)]
