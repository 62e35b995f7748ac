"""Who plays at a game night: cells, rows, pregens and tables. A row is given by its number and the cells last seen."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core import limits
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.problems import Problem, refusal
from ...core.typed import Values
from ...core.words import counted, fold
from ...formats.roster.csv_reader import read_csv
from ...formats.workbook.worksheet import letters
from .. import unfinished
from ..kit.seating import at_table, free_table, seat
from ..load import Report
from ..options import PregenOptions, require_range
from ..pregen_batch import pregen
from ..themes import theme_names
from .characters import Address, add_picture, entry_at, row_of
from .editing import values_of
from .folder import Folder
from .history import changing
from .night import Night, NightChange, changing_night

_OF_THE_SEAT = ("player", "table", "large_print")


class Row(NamedTuple):
    number: int
    cells: Sequence[str]


def type_cell(folder: Folder, file: str, row: Row, column: int, text: str) -> None:
    """Doing it twice does no harm, since a page cannot always tell whether its first try arrived."""
    require_range("column", column, 0, limits.COLUMNS - 1)
    after = [*row.cells, *[""] * (column + 1 - len(row.cells))]
    after[column] = text
    with changing_night(folder, file, f"Edit cell {letters(column)}{row.number + 1}") as edit:
        edit.grid.type(edit.find(row.number, row.cells, after), column, text)


def paste(folder: Folder, file: str, row: Row, columns: Sequence[int], text: str, game: AnyGame) -> None:
    """Put cells that were copied from a spreadsheet in some `columns`, from a row down. Rows of `game` are added."""
    lines = list(read_csv(f"sep=\t\n{text}", "", lambda _: 0).rows)
    if max((at for line in lines for at in line.cells), default=0) >= len(columns):
        raise refusal("", "That has more columns than there are from this cell on. Paste it further to the left.")
    with changing_night(folder, file, f"Paste {counted(len(lines), 'row')}") as edit:
        first, end = edit.find(*row), len(edit.grid.rows)
        for line in lines:
            require_range("The number of rows", at := first + line.number - 1, 0, limits.CHARACTERS)
            edit.grid.rows += [[] for _ in range(at + 1 - len(edit.grid.rows))]
            for index, cell in line.cells.items():
                require_range("column", columns[index], 0, limits.COLUMNS - 1)
                edit.grid.type(at, columns[index], cell)
        for at in range(end, len(edit.grid.rows)):
            edit.grid.name_game(at, game)


def add_row(folder: Folder, file: str, game: AnyGame) -> str:
    """Add an empty row. This and the others that may begin a new night give its file."""
    with changing_night(folder, file, "Add a row") as edit:
        edit.add(game, {})
    return edit.night.path.name


def remove_row(folder: Folder, file: str, row: Row) -> None:
    with changing_night(folder, file, f"Remove row {row.number + 1}") as edit:
        if (at := edit.find(*row)) == edit.grid.header:
            raise refusal("", "This row has the headers, which a roster needs. Choose another.")
        del edit.grid.rows[at]


def add_characters(folder: Folder, file: str, addresses: Sequence[Address]) -> str:
    """Copy some of the folder's characters in."""
    with changing_night(folder, file, f"Add {counted(len(addresses), 'character')}") as edit:
        for entry in (entry_at(folder, address) for address in addresses):
            edit.add(
                entry.game, with_its_picture(edit, entry, {**(entry.typed or {}), "table": "", "sheetsmith_id": ""})
            )
    return edit.night.path.name


def with_its_picture(edit: NightChange, entry: Entry, values: Values) -> Values:
    """A portrait that came inside a sheet needs a file."""
    if not (entry.picture and entry.past):
        return values
    return {**values, "portrait": add_picture(edit.change, entry.name, entry.picture)}


def deal_pregens(folder: Folder, file: str, game: AnyGame, count: int, theme: str) -> str:
    with changing_night(folder, file, f"Deal {counted(count, 'ready-made character')}") as edit:
        require_range("The number of characters", count, 1, limits.CHARACTERS - len(edit.entries))
        for entry in _unlike_the_others(edit, game, count, theme):
            edit.add(game, values_of(game, entry.character))
        if theme != edit.settings.theme:
            edit.set(theme=theme)
    return edit.night.path.name


def reroll(folder: Folder, file: str, row: Row) -> None:
    """Give a seat another pregen."""
    with changing_night(folder, file, "") as edit:
        old = edit.entry_in(edit.find(*row))
        edit.change.label = f"Reroll {old.name}"
        (new,) = _unlike_the_others(edit, old.game, 1, edit.settings.theme)
        kept = {key: value for key, value in (old.typed or {}).items() if key in _OF_THE_SEAT}
        edit.retype(old, values_of(old.game, new.character) | kept)


def set_large_print(folder: Folder, file: str, row: Row, wanted: bool) -> None:
    """The roster gains the column if it has none."""
    with changing_night(folder, file, "") as edit:
        entry = edit.entry_in(edit.find(*row))
        edit.change.label = f"Change the print for {entry.character.player or entry.name}"
        values = {key: value for key, value in (entry.typed or {}).items() if key != "large_print"}
        edit.retype(entry, values | ({"large_print": True} if wanted else {}))


def _unlike_the_others(edit: NightChange, game: AnyGame, count: int, theme: str) -> list[Entry]:
    def known_by(entry: Entry) -> set[str]:
        return {fold(word) for word in (*entry.name.split(), *entry.game.concept(entry.character).split())}

    in_use = {word for entry in edit.entries for word in known_by(entry)}
    more = min(2 * len(edit.entries), 60, limits.CHARACTERS - count)
    dealt = pregen(game, count + more, theme=theme if theme in theme_names(game) else None)
    return sorted(dealt, key=lambda entry: len(in_use & known_by(entry)))[:count]


def fill_in(folder: Folder, file: str) -> list[Problem]:
    """Complete the unfinished characters that break no rule, with a note of what each gained."""
    with changing_night(folder, file, "Fill in the unfinished characters") as edit:
        report = Report(list(edit.entries), [problem for entry in edit.entries for problem in entry.problems])
        before = set(report.problems)
        unfinished.fill(report, PregenOptions(), "")
        for old, new in zip(edit.entries, report.entries, strict=True):
            if new.unfilled:
                edit.retype(old, values_of(new.game, new.character, old))
    return [problem for problem in report.problems if problem not in before]


def move(folder: Folder, file: str, row: Row, table: str) -> None:
    """Move someone to a table, or with "" to a new one. Everyone else's is written down, so that they stay."""
    with changing_night(folder, file, "") as edit:
        moved = edit.entry_in(edit.find(*row))
        edit.change.label = f"Move {moved.character.player or moved.name}"
        seated = edit.night.seated(edit.entries)
        edit.seat([at_table(it, table or free_table(seated)) if row_of(it) == row_of(moved) else it for it in seated])


def deal_tables(folder: Folder, file: str, seats: int) -> None:
    """Seat everyone afresh, in the roster's order."""
    require_range("The number of seats", seats, 1, limits.CHARACTERS)
    with changing_night(folder, file, f"Seat everyone at tables of {seats}") as edit:
        edit.seat([entry for table in seat(edit.entries, [], seats=seats) for entry in table.entries])
        edit.set(seats=seats)


def delete_night(folder: Folder, file: str) -> None:
    """Delete a night's roster. Its kit stays, as players' sheets may be in it."""
    with changing(folder, f"Delete {file}") as change:
        change.read(path := Night(folder, file).path)
        change.write(path, None)
