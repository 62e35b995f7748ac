"""The rows under one row of headers, each as a document."""

import re
from collections.abc import Container, Hashable, Sequence

from ...core import limits
from ...core.document import Document, Node
from ...core.game import AnyGame
from ...core.kinds import Text, Tick, without_addresses
from ...core.problems import Problem
from ...core.words import fold, quote
from ...core.yaml_mistakes import PLACEHOLDERS
from ..workbook.worksheet import CellProblem, Worksheet, WorksheetRow, letters
from .cells import Assembler
from .formulas import DITTOS, SHORTHAND
from .headers import Headers

_TOTAL = re.compile(r"(grand )?(totals?|sum|count|average):?", re.IGNORECASE)
_HEADING = re.compile(r"(table|group|room|round) \S+|.*:|[`=*_~-]{3,}", re.IGNORECASE)
_LETTER = re.compile(r"[^\W\d]")
_WHOLE = re.compile(r"(\d+)[.,]00?")
_DITTO = CellProblem("A ditto mark is read as it stands. Copy the cell above into this one.", "warning")
_MERGED_NAME = CellProblem(
    "This name is merged down over rows, but each row is read as a character of its own. Keep a character to one row, "
    "with semicolons between the names of a list.",
    "warning",
)


class RowReader:
    """Reads rows. What is wrong with one row goes with its document, and the rest into `problems`."""

    def __init__(
        self,
        worksheet: Worksheet,
        headers: Headers,
        games: Sequence[AnyGame],
        default: AnyGame | None,
        problems: list[Problem],
        bare_names: bool = False,
    ) -> None:
        self._worksheet, self._default, self._problems = worksheet, default, problems
        self._games = {fold(game.id): game for game in games}
        self._headers, self._bare_names = headers, bare_names
        self._assemblers = {game.id: Assembler(worksheet, headers.columns[game.id]) for game in games}
        self._own = {game: {at for at, it in headers.columns[game.id].items() if not it.shared} for game in games}
        every = [pair for columns in headers.columns.values() for pair in columns.items()]
        at = {column.path: index for index, column in every}
        self._game_column, self._name_column, self._table_column = (
            at.get((name,), -1) for name in ("game", "name", "table")
        )
        self._names = {index for index, column in every if column.path in (("name",), ("player",))}
        self._ticks = {index for index, column in every if isinstance(column.kind, Tick)}
        self._ticks -= {index for index, column in every if column.default is not False}
        self._free_text = {index for index, it in every if len(it.path) == 1 and isinstance(it.kind, Text)}
        self._player_columns = {index for index, column in every if column.path == ("player",)}
        self._hidden = headers.hidden()
        self._layout = repr((headers.row.cells, self._hidden))
        self._placeholders: set[str] = set()
        self._warned: set[int] = set()
        problems += headers.problems()

    def read(self, row: WorksheetRow, checked: Container[Hashable] = ()) -> Document | None:
        """A row's character, or None if it has none."""
        cells = row.cells
        if (self._hidden or row.hidden or row.crossed_out) and not self._keep_what_shows(row):
            return None
        for index in cells.keys() & self._ticks:
            # A column of tick boxes reads FALSE all the way down, beside empty cells too.
            if Tick.is_clear(cells[index]):
                del cells[index]
        if not SHORTHAND.isdisjoint(cells.values()):
            self._take_shorthand(row)
        if self._name_column in row.merged:
            row.problems[self._name_column] = _MERGED_NAME
        if whole := _WHOLE.fullmatch(cells.get(self._table_column, "")):
            cells[self._table_column] = whole[1]
        found = self._stray_cells(row)
        read = [index for index in cells if index in self._headers.known]
        found += (
            Problem(self._worksheet.place(row.number, at), *row.problems[at]) for at in read if at in row.problems
        )
        if not found and self._is_no_character(row, read):
            return None
        found += (self._headers.errors[index] for index in cells.keys() & self._headers.errors.keys())
        game = self._game_of(row)
        document = self._document(row, game, found, checked)
        if self._game_column not in cells or self._named_game(row):
            self._warn_of_other_games(row, read, game)
        return document

    def _keep_what_shows(self, row: WorksheetRow) -> bool:
        """Take out the cells that are hidden or crossed out. False if the whole row is crossed out."""
        cells, headers = row.cells, self._headers
        for index in (index for index in self._hidden if cells.pop(index, "")):
            message = (
                f"The column {quote(headers.row.cells[index])} is hidden, so it is not read. To print it, unhide it."
            )
            self._warn_once(row, index, message)
        names = sorted(cells.keys() & self._player_columns) or sorted(cells.keys() & self._names)
        first, who = min(cells, default=0), ", ".join(cells[at] for at in sorted(cells.keys() & self._names))
        lead = f"Row {row.number} ({quote(without_addresses(who))})" if who else f"Row {row.number}"
        if row.is_crossed_out or (names and row.crossed_out >= set(names)):
            self._warn(row, first, f"{lead} is crossed out, so it is not read. To use it, take the line away.")
            return False
        for index in sorted(row.crossed_out & cells.keys() & headers.known):
            self._warn(row, index, f"{quote(cells.pop(index))} is crossed out, so it is not read.")
        if row.hidden and cells.keys() & headers.known:
            self._warn(
                row,
                first,
                f"{lead} is hidden, but is read, since a filter hides rows too. Delete it if it is not wanted.",
            )
        return True

    def _take_shorthand(self, row: WorksheetRow) -> None:
        for index, text in list(row.cells.items()):
            if text in DITTOS:
                row.problems[index] = _DITTO
            elif text in PLACEHOLDERS and index in self._headers.known and index not in self._free_text:
                del row.cells[index]
                if text not in self._placeholders:
                    self._placeholders.add(text)
                    message = (
                        f"{quote(text)} is read as an empty cell, here and wherever else it stands in for an entry."
                    )
                    self._problems.append(Problem(self._worksheet.place(row.number, index), message, "note"))

    def _document(
        self, row: WorksheetRow, game: AnyGame, found: list[Problem], checked: Container[Hashable]
    ) -> Document:
        place = self._worksheet.place(row.number, min(self._headers.known))
        key = self._layout, place, game.id, tuple(row.cells), tuple(row.cells.values()), tuple(found)
        if key in checked:
            return Document(Node({}, place), row=key)
        values = self._assemblers[game.id].values(row, found)
        if self._game_column not in row.cells:
            values["game"] = Node(game.id, place)
        return Document(
            Node(values, place),
            problems=tuple(found),
            identity=row.identity,
            sent=row.sent,
            cancels=row.cancels,
            row=key,
        )

    def _named_game(self, row: WorksheetRow) -> AnyGame | None:
        return self._games.get(fold(row.cells.get(self._game_column, "")[: limits.NAME_LENGTH]))

    def _game_of(self, row: WorksheetRow) -> AnyGame:
        """The game that a row names, else the one whose columns it fills most."""
        if named := self._named_game(row):
            return named
        own = self._own
        return max(own, key=lambda game: (len(row.cells.keys() & own[game]), game is self._default, len(own[game])))

    def _is_no_character(self, row: WorksheetRow, read: list[int]) -> bool:
        """A heading between tables, a total at the foot, or a seat that nobody has taken yet."""
        filled = [index for index in read if index != self._game_column]
        if self._is_total(row):
            self._warn(row, min(row.cells), f"Row {row.number} is a total, so it is not read as a character.")
        elif len(filled) == 1 and self._bare_names and self._is_someone(row, filled[0]):
            return False
        elif len(filled) == 1 and (len(self._headers.known) > 2 or self._bare_names):
            message = f"Row {row.number} holds only {quote(row.cells[filled[0]])}, so it is not read as a character."
            is_someone = self._is_someone(row, filled[0])
            hint = "For a bare name, --fill deals a pregen and --draft prints a blank." if is_someone else ""
            self._warn(row, filled[0], f"{message} Fill it in, or delete it.", unread=True, hint=hint)
        else:
            return not filled
        return True

    def _is_someone(self, row: WorksheetRow, index: int) -> bool:
        """Whether a row's only cell is a name, and not a heading such as "Table 2". A form's rows are all people."""
        return bool(row.identity) or (index in self._names and not _HEADING.fullmatch(row.cells[index]))

    @staticmethod
    def _is_total(row: WorksheetRow) -> bool:
        first = min(row.cells, default=0)
        return bool(_TOTAL.fullmatch(row.cells.get(first, ""))) and not any(
            _LETTER.search(text) for at, text in row.cells.items() if at != first
        )

    def _stray_cells(self, row: WorksheetRow) -> list[Problem]:
        header = self._headers.row
        for index in sorted(row.cells.keys() - header.cells.keys()):
            if index >= header.width:
                message = (
                    f"This row has more cells than there are headers, so {quote(row.cells[index])} belongs nowhere. "
                    "Put double quotes around text that holds the separator, or add the header."
                )
                return [Problem(self._worksheet.place(row.number, index), message)]
            self._warn_once(row, index, f"Column {letters(index)} has no header, so it is not read. Give it one.")
        return []

    def _warn_of_other_games(self, row: WorksheetRow, read: list[int], game: AnyGame) -> None:
        columns = self._headers.columns[game.id]
        for index in read:
            if index not in columns and index not in self._headers.errors:
                header = quote(self._headers.row.cells[index])
                message = f"{header} is no part of a character in {game.title}, so it is not read for one."
                self._warn_once(row, index, f"{message} Check the row's game, or move the text to Notes.")

    def _warn_once(self, row: WorksheetRow, index: int, message: str) -> None:
        if index not in self._warned:
            self._warned.add(index)
            self._warn(row, index, message)

    def _warn(self, row: WorksheetRow, index: int, message: str, unread: bool = False, hint: str = "") -> None:
        self._problems.append(Problem(self._worksheet.place(row.number, index), message, "warning", unread, hint=hint))
