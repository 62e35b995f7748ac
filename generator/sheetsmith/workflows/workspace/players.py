"""Who plays at a game night: cells, rows, pregens, tables and moves. A row is its number and the cells last seen."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from ...core import limits
from ...core.game import AnyGame
from ...core.moves import IllegalMove
from ...core.origin import Id
from ...core.problems import Problem, refusal
from ...core.words import counted, quote
from ...formats.roster.csv_reader import read_csv
from ...formats.roster.grid import Grid, row_of, trimmed
from ...formats.workbook.worksheet import letters
from ...pages.kit.setup import ROSTER, USUAL_PARTS
from ..advancing import advance
from ..kit import adventures, dealing
from ..kit import party as parties
from ..kit.intake import take_in
from ..kit.party import Party
from ..kit.seating import free_table, is_for_another_game, seat
from ..options import PregenOptions, require_range
from ..themes import theme_names
from ..typing_in import following_the_rules, from_typed
from ..unfinished import as_draft, is_broken, is_unfinished
from . import deleted
from .addresses import Address, addresses_in, entry_at
from .folder import Folder, Night
from .history import Conflict, changing
from .merging import MINE, THEIRS, Clashing
from .night import changing_night, changing_party, night_in, record_typing, run_in


class Row(NamedTuple):
    number: int
    cells: Sequence[str]


def _grid(kit: Night) -> Grid:
    path = kit.path / ROSTER
    return Grid(kit.change.read(path) or b"", str(path), kit.games(), kit.settings.encoding)


def _find(grid: Grid, row: int, *seen: Sequence[str]) -> int:
    """The row that is as it was seen: at its number, or else the only one like it or with its ID. Raises Conflict."""
    ids = {Id.parse(it).character for it in grid.under(("sheetsmith_id",))} - {""}

    def plain(cells: Sequence[str]) -> list[str]:
        """The rest of an ID changes in every row when anyone joins."""
        return trimmed([key if (key := Id.parse(it).character) in ids else _squeezed(it) for it in cells])

    versions = list(map(plain, seen))
    if 0 <= row < len(grid.rows) and plain(grid.texts(row)) in versions:
        return row
    rows = [plain(grid.texts(at)) for at in range(len(grid.rows))]
    found = [at for at, cells in enumerate(rows) if cells in versions]
    found = found or [at for at, cells in enumerate(rows) if ids.intersection(cells, versions[0])]
    if row not in found and len(found) != 1:
        raise Conflict(ROSTER, "This row has been changed by something else, such as another tab or program.")
    return row if row in found else found[0]


def _squeezed(text: str) -> str:
    return " ".join(text.split())


@contextmanager
def _changing_rows(kit: Night) -> Iterator[Grid]:
    """Change the cells, and then seat whoever that brings in."""
    yield (grid := _grid(kit))
    kit.change.write(kit.path / ROSTER, grid.to_bytes())
    kit.is_typed_in = True
    with changing_party(kit):
        pass


@contextmanager
def _changing_one(folder: Folder, night: str, row: Row, label: str) -> Iterator[tuple[Party, str]]:
    """The party, and the ID of a row. In the `label`, {} stands for its player."""
    with changing(folder, "") as edit, changing_party(night_in(edit, night)) as party:
        if not (key := party.key_at(_find(party.grid, *row))):
            raise refusal("", "This row has no character yet. Type a name or a player into it first.")
        edit.label = label.format(party.rows[key].character.player or party.rows[key].name)
        yield party, key


def type_cell(
    folder: Folder, night: str, row: Row, column: int, text: str, header: str = "", prefer: str = ""
) -> Party | None:
    """Doing it twice does no harm, since a page cannot always tell whether its first try arrived.

    The `header` that was seen finds a column that has moved. `prefer` is the user's answer if the cell has changed.
    Gives the party, if saving had to read it.
    """
    require_range("column", column, 0, limits.COLUMNS - 1)
    after = [*row.cells, *[""] * (column + 1 - len(row.cells))]
    was, after[column] = after[column], text
    with changing_night(folder, night, f"Edit cell {letters(column)}{row.number + 1}") as kit:
        grid = _grid(kit)
        try:
            at, is_sure = _find(grid, row.number, row.cells, after), True
        except Conflict:
            if row.number >= len(grid.rows) or any(Id.parse(it).character in kit.record.characters for it in row.cells):
                raise
            # Nothing tells whether a row that had no ID is still the same person's.
            at, is_sure = row.number, False
        headers = grid.texts(grid.header)
        if at != grid.header and header and headers.count(header) == 1:
            column = headers.index(header)
        now = "".join((cells := grid.texts(at))[column:][:1])
        if not (is_sure and _squeezed(now) in (_squeezed(was), _squeezed(text))) and prefer != MINE:
            if prefer == THEIRS:
                return None
            versions = (text, now) if is_sure else (", ".join(filter(None, it)) for it in (after, cells))
            mine, theirs = (quote(it) if it else "nothing" for it in versions)
            raise Clashing(ROSTER, [((header or "the cell") if is_sure else "the row", mine, theirs)])
        if now != text:
            grid.type(at, column, text)
            kit.change.write(kit.path / ROSTER, grid.to_bytes())
            # A row that is still being typed gets no ID yet, since the page must find it again.
            if set(grid.under(("sheetsmith_id",))) & set(cells):
                return record_typing(kit)
    return None


def paste(folder: Folder, night: str, row: Row, columns: Sequence[int], text: str, game: AnyGame) -> None:
    """Put cells that were copied from a spreadsheet in some `columns`, from a row down. Rows of `game` are added."""
    lines = list(read_csv(f"sep=\t\n{text}", "", lambda _: 0).rows)
    if max((at for line in lines for at in line.cells), default=0) >= len(columns):
        raise refusal("", "That has more columns than there are from this cell on. Paste it further to the left.")
    with changing_night(folder, night, f"Paste {counted(len(lines), 'row')}") as kit, _changing_rows(kit) as grid:
        first, end = _find(grid, *row), len(grid.rows)
        for line in lines:
            require_range("The number of rows", at := first + line.number - 1, 0, limits.CHARACTERS)
            grid.rows += [[] for _ in range(at + 1 - len(grid.rows))]
            for index, cell in line.cells.items():
                require_range("column", columns[index], 0, limits.COLUMNS - 1)
                grid.type(at, columns[index], cell)
        for at in range(end, len(grid.rows)):
            grid.name_game(at, game)


def add_row(folder: Folder, night: str, game: AnyGame) -> str:
    """Add an empty row. This and the others that may begin a new night give its name."""
    with changing_night(folder, night, "Add a row") as kit, _changing_rows(kit) as grid:
        parties.add_row(grid, game)
    return kit.path.name


def remove_row(folder: Folder, night: str, row: Row) -> None:
    """Its character can be restored."""
    with changing(folder, f"Remove row {row.number + 1}") as edit, _changing_rows(night_in(edit, night)) as grid:
        if (at := _find(grid, *row)) == grid.header:
            raise refusal("", "This row has the headers, which a roster needs. Choose another.")
        entries = folder.report(folder.path(roster := f"{night}/{ROSTER}")).entries
        for address, entry in zip(addresses_in(roster, entries), entries, strict=True):
            if row_of(entry.place()) == at:
                deleted.keep(edit, address, entry)
        del grid.rows[at]


def add_characters(folder: Folder, night: str, addresses: Sequence[Address]) -> str:
    """Copy some of the folder's characters in."""
    with (
        changing_night(folder, night, f"Add {counted(len(addresses), 'character')}") as kit,
        changing_party(kit) as party,
    ):
        for entry in (entry_at(folder, address) for address in addresses):
            values = {
                key: it
                for key, it in following_the_rules(entry).items()
                if key not in ("table", "away", "sheetsmith_id")
            }
            key = party.add(from_typed(party.catalog[entry.game.id], values))
            party.set(key, portrait=party.store_portrait(entry))
    return kit.path.name


def deal_pregens(folder: Folder, night: str, game: AnyGame, count: int, theme: str) -> str:
    with (
        changing_night(folder, night, f"Deal {counted(count, 'ready-made character')}") as kit,
        changing_party(kit) as party,
    ):
        require_range("The number of characters", count, 1, limits.CHARACTERS - len(party.rows))
        kit.give({"theme": [theme] if theme in theme_names(game) else []})
        if not party.rows and kit.settings.parts == USUAL_PARTS and adventures.has_adventures(game):
            adventures.add_the_part(kit)
        if party.rows:
            # This theme is for the newcomers, and changes no table's story.
            party.record.stories_by = adventures.choices_of(kit.settings)
        pregens: PregenOptions = replace(kit.pregens(), seed=None)
        for entry in dealing.unlike_the_others(party, party.catalog[game.id], count, pregens, run_in(folder, kit)):
            dealing.add_pregen(party, entry)
    return kit.path.name


def reroll(folder: Folder, night: str, row: Row) -> None:
    with _changing_one(folder, night, row, "Reroll {}") as (party, key):
        dealing.reroll(party, key, run_in(folder, party.folder))


def set_large_print(folder: Folder, night: str, row: Row, wanted: bool) -> None:
    with _changing_one(folder, night, row, "Change the print for {}") as (party, key):
        party.set(key, large_print=wanted)


def set_away(folder: Folder, night: str, row: Row, wanted: bool) -> None:
    with _changing_one(folder, night, row, "Mark {} as away" if wanted else "Mark {} as back") as (party, key):
        party.set(key, away=wanted)


def fill_in(folder: Folder, night: str) -> list[Problem]:
    """Complete the unfinished characters that break no rule, with a note of what each gained."""
    with changing_night(folder, night, "Fill in the unfinished characters") as kit, changing_party(kit) as party:
        kit.problems.clear()
        dealing.fill(party)
    return kit.problems


def move(folder: Folder, night: str, row: Row, table: str) -> None:
    """Move someone to a table of their game, or with "" to a new one."""
    with _changing_one(folder, night, row, "Move {}") as (party, key):
        rows = list(party.rows.values())
        if is_for_another_game(table, party.rows[key].game, rows):
            raise refusal("", f"That table plays another game. Choose one that plays {party.rows[key].game.title}.")
        party.set(key, table=table or free_table(rows))


def deal_tables(folder: Folder, night: str, seats: int) -> None:
    """Seat everyone afresh, in the roster's order."""
    with changing_night(folder, night, f"Seat everyone at tables of {seats}") as kit, changing_party(kit) as party:
        kit.give({"seats": seats, "tables": None})
        seat(party, afresh=True)


def end_game(folder: Folder, night: str, picks: Mapping[int, str]) -> list[Problem]:
    """Make its game's closing move for everyone who is not away, or for nobody. `picks` are the moves', by row."""
    with changing_night(folder, night, "End the game") as kit, changing_party(kit) as party:
        by_key = {party.key_at(row): pick for row, pick in picks.items()}
        take_in(party, run_in(folder, kit))
        for key, row in list(party.rows.items()):
            advancement = row.game.advancement()
            if key not in by_key or row.character.away or not (advancement and advancement.closing_move):
                continue
            if is_broken(row):
                raise refusal("", f"{quote(row.name)} has a mistake, so nothing was changed. Mend it under Players.")
            try:
                entry = as_draft(row) if is_unfinished(row) else row
                party.put_moved(key, advance(entry, advancement.closing_move, *filter(None, [by_key[key]])))
            except IllegalMove as error:
                raise refusal("", f"{quote(row.name)}: {error} Nothing was changed.") from None
    return kit.problems
