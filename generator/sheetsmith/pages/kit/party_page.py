"""The game master's page: the party at a glance, then what to look up, then lines for notes."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from ...core.art import Group, Lettering, Part
from ...core.blocks import WRITING_LINE
from ...core.book import ruled
from ...core.entry import Entry
from ...core.sheet import HEIGHT, WIDTH
from ...core.table_aids import Grid, Run, TableAids, writing_line
from ...core.words import counted
from ...layout.fonts import FontBook
from .drawing import Repeated
from .grids import LABEL_SIZE, TEXT_SIZE, Columns, grid_strips, rule, shared
from .pages import Flow, Page, continued, credit, folio, in_look, masthead
from .table import Table
from .text import Setter, Strip, height_of, stacked

_BADGE = 13
_NAME_X, _NAME_WIDTH = 19, 124
_GRID_X = 150
_PADDING = 11, 7
_FOLIO_WIDTH = 50
_AIRS = (2.5, 1.2, 0)
"""The space between rows. A party is set closer only if that saves a page."""
_SHORT = 60
"""The longest title or name that is repeated at the top of a further page."""


class _Seat(NamedTuple):
    who: list[Strip]
    rows: list[list[Strip]]
    resumed: list[Strip]


class PartyPages:
    """Makes the game master's pages of one game."""

    def __init__(self, aids: TableAids[Any], fonts: FontBook) -> None:
        self._aids = aids
        self._setter = setter = Setter(aids.game.look(), fonts)
        self._columns = Columns(setter, aids.columns(), WIDTH - _GRID_X)
        self._titles = [Strip(4), *_beside([], self._columns.head()), Strip(2)]
        self._reference = _reference(aids.reference(), setter)
        self._foot = [Strip(4), *credit(setter, aids, WIDTH - _FOLIO_WIDTH)]

    def pages(self, table: Table) -> list[Page]:
        """As many pages as the party needs."""
        seats = [self._seat(entry, number) for number, entry in enumerate(table.entries, start=1)]
        flow = self._flow(table, seats, _AIRS[0])
        for air in _AIRS[1:]:
            if len(flow.pages) > 1 and len((closer := self._flow(table, seats, air)).pages) < len(flow.pages):
                flow = closer
        if (room := (flow.left - 24) // WRITING_LINE * WRITING_LINE) > 0:
            flow.add([Strip(8), *self._setter.heading("Notes", WIDTH), Strip(room, ruled(WIDTH, room))])
        pages: list[Page] = []
        for number, strips in enumerate(flow.pages, start=1):
            gap = Strip(HEIGHT - height_of([*strips, *self._foot]))
            pages.append(in_look(self._setter.look, [*strips, gap, *self._foot, *folio(number, len(flow.pages))]))
        return pages

    def _seat(self, entry: Entry, number: int) -> _Seat:
        name = entry.name if len(entry.name) <= _SHORT else f"Seat {number}"
        resumed = self._setter.strips(Run(f"{name}, continued", "italic"), WIDTH, TEXT_SIZE)
        rows = [self._columns.row(row) for row in self._aids.rows(entry.character)]
        return _Seat(_who(entry, number, self._aids, self._setter), rows, [rule(WIDTH), Strip(3), *resumed, Strip(2)])

    def _flow(self, table: Table, seats: Sequence[_Seat], air: float) -> Flow:
        aids, setter, house = self._aids, self._setter, table.game.house
        about = [it.upper() for it in (table.game.title, f"{aids.host}’s page", counted(len(seats), "player"))]
        about += [house.title or "HOUSE RULES"] if house else []
        top = masthead(setter, table.title, "  ·  ".join(about), aids.scenery)
        later = continued(setter, table.title if len(table.title) <= _SHORT else table.game.title)
        flow = Flow([*top, *self._titles], later, height_of(self._foot))
        for who, rows, resumed in seats:
            sides = _beside([Strip(air), *who], [strip for row in rows for strip in (Strip(air), *row)])
            flow.add([rule(WIDTH, weight=0.6), Strip(3), *sides, Strip(3 + air)], self._titles, resumed)
        flow.add(self._reference, [Strip(6)])
        return flow


def _who(entry: Entry, seat: int, aids: TableAids[Any], setter: Setter) -> list[Strip]:
    character = entry.character
    strips = setter.strips(setter.title(entry.name, 11.5, _NAME_WIDTH), _NAME_WIDTH, TEXT_SIZE)
    if character.name:
        strips += setter.strips(Run(entry.game.concept(character), "italic"), _NAME_WIDTH, TEXT_SIZE)
    player = Run(character.player) if character.player else writing_line(_NAME_WIDTH - 44, 15)
    strips += setter.strips([Run("Played by ", "regular", LABEL_SIZE), player], _NAME_WIDTH, TEXT_SIZE)
    for words in aids.under_name(character):
        strips += [Strip(1), *setter.strips(words, _GRID_X - _NAME_X, TEXT_SIZE)]
    number = Lettering(str(seat), _BADGE / 2, 9.6, 9 if seat < 100 else 6, "bold", "paper", "centre")
    badge = Strip(0, [Group([*setter.look.badge(_BADGE, _BADGE), number], 0, 0.5)])
    return [badge, *(Strip(strip.height, [Group(strip.parts, _NAME_X)]) for strip in strips)]


def _beside(left: Sequence[Strip], right: Sequence[Strip]) -> list[Strip]:
    """Two columns as one run of strips, which can be parted only a line at a time."""
    placed = sorted(
        (
            (top, strip.height, Group(strip.parts, x))
            for x, column in ((0, left), (_GRID_X, right))
            for top, strip in zip(accumulate((it.height for it in column), initial=0.0), column, strict=False)
            if strip.parts
        ),
        key=lambda item: item[0],
    )
    end = max(height_of(left), height_of(right))
    tops = [top for top, _, _ in placed]
    steps = zip(placed, [*tops[1:], end], strict=False)
    return [
        Strip(tops[0] if tops else end),
        *(Strip(below - top, [part], reach=tall) for (top, tall, part), below in steps),
    ]


def _reference(grids: Sequence[Grid], setter: Setter) -> list[Strip]:
    if not grids:
        return []
    across, down = _PADDING
    parts: list[Part] = []
    height = 0.0
    for grid, (x, width) in zip(grids, shared([it.width for it in grids], WIDTH - 2 * across, 12), strict=True):
        strips = grid_strips(setter, grid, width)
        parts += stacked(strips, across + x, down)
        height = max(height, height_of(strips) + 2 * down)
    return [Strip(height + 3, [Group(Repeated([*setter.look.frame(WIDTH, height), *parts]), 0, 3)])]
