"""A CSV or TSV roster as cells to change. Its other rows and columns stay as they are."""

import re
from collections.abc import Iterable, Sequence

from ...core.character import FORMAT
from ...core.cleaning import clean
from ...core.game import AnyGame
from ...core.problems import Place
from ...core.shape import ListOf
from ...core.typed import Values
from ...core.words import KeyPath, label
from ...system.encoding import decode
from ..workbook.worksheet import Worksheet, WorksheetRow
from .cells import split_cell
from .columns import RosterColumn, is_numbered
from .csv_reader import read_csv, separator_of
from .csv_writer import cells_of, csv_line, rank
from .formulas import as_text, as_typed, is_failed_formula
from .headers import Headers, count_headers, starts_another_table

_FIRST_HEADERS = ["Game", "Name", "Player", "Table"]


class Grid:
    """`rows` has the cells of every line. Rows and columns count from 0."""

    def __init__(self, data: bytes, file: str, games: Sequence[AnyGame], encoding: str = "") -> None:
        """With no `data`, it has only the first few headers."""
        self._file, self._games = file, games
        decoded = decode(data or ",".join(_FIRST_HEADERS).encode("utf-8-sig"), file, [], encoding)
        # Another encoding may lack the letters that are typed next.
        self._decoded = decoded if decoded.codec.startswith("utf") else decoded._replace(codec="utf-8-sig")
        self._declaration, self._separator = separator_of(decoded.text, file, self._count)
        self._line_end = "\n" if "\n" in decoded.text and "\r" not in decoded.text else "\r\n"
        self.rows: list[list[str]] = []
        for row in read_csv(decoded.text, file, self._count).rows:
            self.rows += [[] for _ in range(row.number - 1 - len(self.rows))]
            self.rows.append([row.cells.get(column, "") for column in range(row.width)])
        self.header = next((at for at in range(len(self.rows)) if self._count(self._row(at))), 0)
        """The first row of headers."""
        self._later_headers = [
            self.rows[at] for at in range(self.header + 1, len(self.rows)) if starts_another_table(self._row(at), games)
        ]
        self._known: dict[tuple[str, ...], Headers] = {}

    def is_a_roster(self) -> bool:
        """Whether it has a game's headers."""
        return bool(self.rows and self._count(self._row(self.header)))

    def to_bytes(self) -> bytes:
        lines = [*filter(None, [self._declaration]), *(csv_line(row, self._separator) for row in self.rows)]
        return "".join(line + self._line_end for line in lines).encode(self._decoded.codec)

    def texts(self, row: int) -> list[str]:
        """A row as a person would type it, without the empty cells at its end."""
        return trimmed([cell and as_typed(cell) for cell in self.rows[row]])

    def columns(self, game: AnyGame, row: int) -> dict[int, RosterColumn]:
        """What each column means for a row of some game, which may have been found since the file was read."""
        if all(it.id != game.id for it in self._games):
            self._games, self._known = [*self._games, game], {}
        header = self._header_of(row)
        if (key := tuple(self.rows[header])) not in self._known:
            self._known[key] = Headers(Worksheet(self._file, ()), self._row(header), self._games)
        return self._known[key].columns[game.id]

    def under(self, path: KeyPath) -> list[str]:
        """The cells of a column that all games share, whether or not their rows can be read."""
        return [
            as_typed(cells[at])
            for row, cells in enumerate(self.rows)
            for at, column in (self.columns(self._games[0], row).items() if row > self._header_of(row) else ())
            if column.path == path and any(cells[at : at + 1])
        ]

    def type(self, row: int, column: int, text: str) -> None:
        """Put a person's text in a cell."""
        self._put(row, column, as_text(clean(text)))

    def add_row(self, game: AnyGame, wanted: Iterable[KeyPath] = ()) -> int:
        """Add a row at the end, and the `wanted` columns."""
        self.rows.append([])
        row = len(self.rows) - 1
        self.add_columns(game, row, wanted)
        self.name_game(row, game)
        return row

    def add_columns(self, game: AnyGame, row: int, wanted: Iterable[KeyPath]) -> None:
        """Give a row's table those of some columns whose keys have none yet."""
        keys = {column.path[0] for column in self.columns(game, row).values()}
        for path in wanted:
            if path[0] not in keys:
                self._column_for(game, row, path)

    def name_game(self, row: int, game: AnyGame) -> None:
        """Give a row a game, unless it has one."""
        column = self._column_for(game, row, ("game",))
        self._put(row, column, "".join(self.rows[row][column : column + 1]) or game.id)

    def retype(self, row: int, game: AnyGame, old: Values, new: Values) -> None:
        """Change the cells of each key whose values differ."""
        changed = {key for key in old.keys() | new.keys() if old.get(key) != new.get(key)}
        data = {"game": game.id, "format": FORMAT, **new}
        cells = {path: text for path, text in cells_of(game.character_type, data).items() if path[0] in changed}
        for index, column in self.columns(game, row).items():
            if column.path[0] in changed:
                self._put(row, index, self._as_one_cell(column, cells))
        for path, text in cells.items():
            # A formula's error is still one to mend.
            self._put(row, self._column_for(game, row, path), text[1:] if is_failed_formula(text[1:]) else text)

    @staticmethod
    def _as_one_cell(column: RosterColumn, cells: dict[KeyPath, str]) -> str:
        """For a column that holds a whole list, take its names out of `cells`, if they would read back the same."""
        if not (isinstance(column.kind, ListOf) and is_numbered(column.kind, column.path)):
            return ""
        size = len(column.path)
        paths = [path for path in cells if path[:size] == column.path and path[size + 1 :] in ((), ("name",))]
        names = [as_typed(cells[path]) for path in paths]
        if split_cell("; ".join(names)) != names or [path[size] for path in paths] != list(range(len(paths))):
            return ""
        for path in paths:
            del cells[path]
        return as_text("; ".join(names))

    def _column_for(self, game: AnyGame, row: int, path: KeyPath) -> int:
        """A column that is new goes where a roster usually has it."""
        columns, header = self.columns(game, row), self._header_of(row)
        if (found := next((index for index, it in columns.items() if it.path == path), None)) is not None:
            return found
        models = tuple(it.character_type for it in self._games)
        known = (pair for it in self._games for pair in self.columns(it, row).items())
        at = 1 + max((index for index, it in known if rank(models, it.path) < rank(models, path)), default=-1)
        for other in range(header, len(self.rows)):
            if self._header_of(other) == header and len(self.rows[other]) >= at:
                self.rows[other].insert(at, "")
        self._put(header, at, label(path))
        return at

    def _put(self, row: int, column: int, cell: str) -> None:
        cells = self.rows[row]
        cells += [""] * (max(column + 1, len(self.rows[self._header_of(row)])) - len(cells))
        cells[column] = cell

    def _header_of(self, row: int) -> int:
        if not self._later_headers:
            return self.header
        later = set(map(id, self._later_headers))
        return next((at for at in range(row, self.header, -1) if id(self.rows[at]) in later), self.header)

    def _row(self, at: int) -> WorksheetRow:
        return WorksheetRow(at + 1, {column: cell for column, cell in enumerate(self.rows[at]) if cell}, {})

    def _count(self, row: WorksheetRow) -> int:
        return count_headers(row, self._games)


def row_of(place: Place) -> int:
    """The row that a cell is in, from 0, or -1 if the place is no cell."""
    return int(re.sub(r".*\D", "", place.cell or "") or 0) - 1


def trimmed(cells: Sequence[str]) -> list[str]:
    """Some cells without the empty ones at their end."""
    return list(cells[: max((at + 1 for at, cell in enumerate(cells) if cell), default=0)])
