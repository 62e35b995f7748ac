"""The game master's page: the party at a glance, then what to look up, then lines for notes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ...core.art import Group, Lettering, Part
from ...core.blocks import WRITING_LINE
from ...core.book import ruled
from ...core.character import Missing
from ...core.entry import Entry
from ...core.table_aids import Grid, Run, TableAids, writing_line
from ...layout.direction import isolated
from ...layout.flow import Column, Drawn, Item, Section
from ...layout.headings import capitals
from ...layout.parts import Reused
from ...layout.style import PageStyle
from ...layout.tables import TableLayout, TableStyle, asked_for, rule
from .common import LABEL_SIZE, TEXT_SIZE, WordsTable, continued, credit, heading, line_across, masthead, paged, title
from .table import GameTable

_BADGE = 13
_NAME_X, _NAME_WIDTH = 19, 124
_GRID_X = 150
_PADDING = 11, 7
_FOLIO_WIDTH = 50
_ROW_GAPS = (2.5, 1.2, 0)
"""A party is set closer only if that saves a page."""
_SHORT = 60
"""The longest title or name that is repeated at the top of a further page."""


class _Seat(NamedTuple):
    who: Item
    rows: list[Item]
    resumed: list[Item]


class PartyPages:
    """Makes the game master's pages of one game."""

    def __init__(self, aids: TableAids[Any], style: PageStyle) -> None:
        self._aids, self._style, self._width = aids, style, style.area[0]
        self._badge = Reused(style.look.badge(_BADGE, _BADGE))
        grids = aids.reference()
        framed = [[it for it in grids if not it.has_own_frame], *([it] for it in grids if it.has_own_frame)]
        self._reference = [_reference(some, style, 7 if at else 3) for at, some in enumerate(filter(None, framed))]
        foot = Column([Item(4), credit(aids, style, self._width - _FOLIO_WIDTH)])
        self._room = style.area[1] - foot.height
        self._foot = Reused(foot.parts(0, self._room))

    def pages(self, table: GameTable) -> list[list[Part]]:
        """As many pages as the party needs."""
        style, words, house = self._style, self._style.words, table.game.house
        rows = [self._aids.rows(entry.character) for entry in table.entries]
        grid = WordsTable(self._aids.columns(), self._width - _GRID_X, style, [row for its in rows for row in its])
        titles = Section([grid.head()], x=_GRID_X, above=4, below=2)
        seats = [self._seat(entry, at + 1, list(map(grid.words, rows[at]))) for at, entry in enumerate(table.entries)]
        about = [
            table.game.title,
            words("kit.host’s page", host=table.host),
            words("kit.players", count=len(seats)),
        ]
        about = [*map(capitals, about), *([house.title or capitals(words("kit.house rules"))] if house else [])]
        first = masthead(table.printed_title, about, style.look.logo or self._aids.scenery, style)
        later = continued(table.printed_title if len(table.printed_title) <= _SHORT else table.game.title, style)
        pages = paged(self._items(titles, seats, _ROW_GAPS[0]), first, later, self._room)
        for gap in _ROW_GAPS[1:]:
            if len(pages) > 1 and len(closer := paged(self._items(titles, seats, gap), first, later, self._room)) < len(
                pages
            ):
                pages = closer
        last, left = pages[-1]
        if (room := (left - 24) // WRITING_LINE * WRITING_LINE) > 0:
            notes = [Item(8), heading(words("notes"), style, self._width), Drawn(room, ruled(self._width, room))]
            last += Column(notes).parts(0, self._room - left)
        for number, (parts, _) in enumerate(pages, start=1):
            parts.append(self._foot)
            if len(pages) > 1:
                folio = words("page of pages", number=number, count=len(pages))
                parts.append(Lettering(folio, self._width, style.area[1] - 2, 8, "bold", align="right"))
        return [parts for parts, _ in pages]

    def _seat(self, entry: Entry, number: int, rows: list[Item]) -> _Seat:
        style, character = self._style, entry.character
        player = Run(character.player, size=TEXT_SIZE) if character.player else writing_line(_NAME_WIDTH - 44, 15)
        named = writing_line(_NAME_WIDTH, 17) if entry.is_unnamed else title(entry.name, style, 11.5, _NAME_WIDTH)
        who: list[Item] = [style.paragraph(named, _NAME_WIDTH, TEXT_SIZE)]
        if character.name:
            concept = entry.game.concept(character)
            lacks_it = not concept and any(isinstance(fault, Missing) for fault in entry.game.faults(character))
            described = writing_line(_NAME_WIDTH, 13) if lacks_it else Run(concept, "italic")
            who.append(style.paragraph(described, _NAME_WIDTH, TEXT_SIZE))
        who.append(style.paragraph(style.words.styled("kit.played by", player=player), _NAME_WIDTH, LABEL_SIZE))
        for words in self._aids.under_name(character):
            who += [Item(1), style.paragraph(words, _GRID_X - _NAME_X, TEXT_SIZE)]
        digits = Lettering(str(number), _BADGE / 2, 9.6, 9 if number < 100 else 6, "bold", "paper", "centre")
        badge = Drawn(0, [Group([self._badge, digits], -_NAME_X, 0.5)])
        name = entry.name if len(entry.name) <= _SHORT else style.words("kit.seat", number=number)
        again = style.paragraph(Run(style.words("continued", title=isolated(name)), "italic"), self._width, TEXT_SIZE)
        return _Seat(Section([badge, *who], x=_NAME_X), rows, [Item(3), again])

    def _items(self, titles: Item, seats: Sequence[_Seat], gap: float) -> list[Item]:
        padded = TableStyle(padding=(3 + gap, 3 + gap), align="top")
        sides, above = (
            TableLayout([asked_for(_GRID_X), asked_for(None)], self._width, padded),
            rule(self._width, 0, ("accent", 0.6)),
        )
        rows = [
            sides.row([who, Section([row.spaced(gap, gap) for row in rows])], resumed) for who, rows, resumed in seats
        ]
        party = Section([Section([row], art=lambda height: above) for row in rows], head=[titles])
        party.splits_freely = True
        return [party, *self._reference]


def _reference(grids: Sequence[Grid], style: PageStyle, gap: float) -> Item:
    """The grids side by side, in the game's frame, with a gap above."""
    (across, down), width = _PADDING, style.area[0]
    table = TableLayout(
        [asked_for(grid.width) for grid in grids], width, TableStyle(12, across, (down, down), align="top")
    )
    row = table.row([_grid(grid, share, style) for grid, share in zip(grids, table.widths, strict=True)])
    framed = Reused([*style.look.frame(width, row.height), *row.parts(row.height)])
    return Drawn(row.height + gap, [Group([framed], 0, gap)])


def _grid(grid: Grid, width: float, style: PageStyle) -> Item:
    table = WordsTable(grid.columns, width, style, grid.rows)
    head = table.head()
    items = [heading(grid.title, style, width), Item(1)]
    if head.height:
        items += [head, Item(1.5), line_across(width, weight=0.5), Item(1.5)]
    for row in grid.rows:
        items += [table.words(row), Item(0 if head.height else 2.5)]
    return Section(items)
