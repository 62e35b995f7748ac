"""The game master's page: the party at a glance, then what to look up, then lines for notes."""

from collections.abc import Sequence
from itertools import accumulate

from ...core.art import Group, Lettering, Part
from ...core.blocks import WRITING_LINE
from ...core.book import ruled
from ...core.entry import Entry
from ...core.sheet import HEIGHT, WIDTH
from ...core.table_aids import Run
from ...core.words import counted
from ..fonts import FontBook
from .grids import HEADING_SIZE, LABEL_SIZE, TEXT_SIZE, Columns, grid_strips, rule, shared
from .pages import Flow, Page, credit, folio, in_look, masthead
from .table import Table
from .text import Setter, Strip, height_of, stacked

_BADGE = 13
_NAME_X, _NAME_WIDTH = 19, 128
_GRID_X = 153
_PADDING = 11, 7
_FOLIO_WIDTH = 60
_SHORT = 60
"""The longest title or name that is repeated at the top of a further page."""


def party_pages(table: Table, fonts: FontBook) -> list[Page]:
    """As many pages as the party needs."""
    look = table.game.look()
    setter = Setter(look, fonts)
    foot = [Strip(4), *credit(setter, table.game, WIDTH - _FOLIO_WIDTH)]
    # A party that nearly fits one page is set closer, and one that fits easily gets more air.
    for air in (2.5, 1.2, 0):
        flow = _flow(table, setter, air, height_of(foot))
        if len(flow.pages) == 1:
            break
    if (lines := (flow.left - 24) // WRITING_LINE) >= 1:
        heading = setter.strips(setter.title("Notes"), WIDTH, HEADING_SIZE)
        flow.add([Strip(8), *heading, Strip(lines * WRITING_LINE, ruled(WIDTH, lines * WRITING_LINE))])
    pages = []
    for number, strips in enumerate(flow.pages, start=1):
        numbered = Strip(height_of(foot), [*stacked(foot), *folio(number, len(flow.pages), height_of(foot))])
        pages.append(in_look(look, [*strips, Strip(HEIGHT - height_of([*strips, numbered])), numbered]))
    return list(pages)


def _flow(table: Table, setter: Setter, air: float, foot: float) -> Flow:
    aids, house = table.aids, table.game.house
    about = [table.game.title.upper(), f"{aids.host}’s page".upper(), counted(len(table.entries), "player").upper()]
    about += [house.title or "HOUSE RULES"] if house else []
    columns = Columns(setter, aids.columns(), WIDTH - _GRID_X)
    titles = [Strip(4), *_beside([], columns.head()), Strip(2)]
    short = table.title if len(table.title) <= _SHORT else table.game.title
    later = [*setter.strips(setter.title(f"{short}, continued"), WIDTH, 14), Strip(3), rule(WIDTH, weight=1.2)]
    flow = Flow([*masthead(setter, table.title, "  ·  ".join(about), aids.scenery), *titles], later, foot)
    for seat, entry in enumerate(table.entries, start=1):
        rows: list[Strip] = []
        for row in aids.rows(entry.character):
            rows += [Strip(air), *columns.row(row)]
        who = [Strip(air), *_who(table, entry, seat, setter, air)]
        name = entry.name if len(entry.name) <= _SHORT else f"Seat {seat}"
        resumed = [rule(WIDTH), Strip(3), *setter.strips(Run(f"{name}, continued", "italic"), WIDTH, TEXT_SIZE)]
        flow.add([rule(WIDTH, weight=0.6), Strip(3), *_beside(who, rows), Strip(3 + air)], titles, resumed)
    if panel := _reference(table, setter):
        flow.add([Strip(3), *panel], [Strip(6)])
    return flow


def _who(table: Table, entry: Entry, seat: int, setter: Setter, air: float) -> list[Strip]:
    character = entry.character
    strips = setter.strips(setter.title(entry.name), _NAME_WIDTH, 11.5)
    if character.name:
        strips += setter.strips(Run(table.game.concept(character), "italic"), _NAME_WIDTH, TEXT_SIZE)
    if character.player:
        strips += setter.strips(
            [Run("Played by ", "regular", LABEL_SIZE), Run(character.player)], _NAME_WIDTH, TEXT_SIZE
        )
    for words in table.aids.under_name(character):
        strips += [Strip(2 + air / 2), *setter.strips(words, _GRID_X - _NAME_X, TEXT_SIZE)]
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


def _reference(table: Table, setter: Setter) -> list[Strip]:
    if not (grids := table.aids.reference()):
        return []
    across, down = _PADDING
    parts: list[Part] = []
    height = 0.0
    for grid, (x, width) in zip(grids, shared([it.width for it in grids], WIDTH - 2 * across, 14), strict=True):
        strips = grid_strips(setter, grid, width)
        parts += stacked(strips, across + x, down)
        height = max(height, height_of(strips) + 2 * down)
    return [Strip(height, [*setter.look.frame(WIDTH, height), *parts])]
