"""Telling a roster's row of headers from the others, and what each header means in each game."""

from collections.abc import Sequence

from ...core.game import AnyGame
from ...core.problems import Problem
from ...core.words import KeyPath, first_few, fold, label, quote
from ..workbook.worksheet import Worksheet, WorksheetRow, letters
from .columns import RosterColumn, find_column, is_header, lacks_its_number, nearest_column

FORM_HINT = "To read a sign-up form, run `sheetsmith columns` on it, and give that map with --columns."
_NAMES_SHOWN = 8
_GUESSES = 200
_NOT_PRINTED = ("game", "format", "history", "sheetsmith_id", "away", "large_print")
_NAME, _PLAYER = ("name",), ("player",)
# Beside a Player column, Players Seen is a column of its own, but Playr is still a typing error.
_TYPO_BESIDE_THE_REAL_ONE = 0.87


def count_names(row: WorksheetRow, games: Sequence[AnyGame]) -> int:
    """How many of a row's headers are for a player's name or a character's, in a list that has nothing else."""
    found = (find_column(games[0].character_type, text) for text in row.cells.values())
    return sum(1 for column in found if column and column.path in (_NAME, _PLAYER))


def count_headers(row: WorksheetRow, games: Sequence[AnyGame]) -> int:
    """How many known headers a row has, or 0 if they are too few to make a roster."""
    best = 0
    for game in games if len(row.cells) > 1 else ():
        found = [column for text in row.cells.values() if (column := find_column(game.character_type, text))]
        if len(found) > 1 and not all(column.shared for column in found):
            best = max(best, len(found))
    return best


def starts_another_table(row: WorksheetRow, games: Sequence[AnyGame]) -> bool:
    """Whether a row among the characters is headers again. It takes more, since a value may well read like a header."""
    ids, models = {game.id for game in games}, tuple([game.character_type for game in games])
    others_allowed = len(row.cells) // 4
    for text in row.cells.values():
        if text.lower() in ids:
            return False
        if not is_header(models, text):
            others_allowed -= 1
        if others_allowed < 0:
            return False
    return count_headers(row, games) > 2


def _columns_named(row: WorksheetRow, game: AnyGame) -> dict[int, RosterColumn]:
    """The columns that a row names. Beside "Character Name", a plain "Name" is the player's."""
    model = game.character_type
    found = {index: column for index, text in row.cells.items() if (column := find_column(model, text))}
    paths = [column.path for column in found.values()]
    plain = [index for index in found if fold(row.cells[index]) == "name"]
    if (
        len(plain) == 1
        and paths.count(_NAME) == 2
        and _PLAYER not in paths
        and (player := find_column(model, "Player"))
    ):
        found[plain[0]] = player
    return found


class Headers:
    """A row of headers. `columns` has what they mean in each game, and `errors` those that are mistyped or repeated."""

    def __init__(
        self,
        worksheet: Worksheet,
        row: WorksheetRow,
        games: Sequence[AnyGame],
        mapped: dict[str, dict[int, RosterColumn]] | None = None,
    ) -> None:
        self.row = row
        self.errors: dict[int, Problem] = {}
        self.columns: dict[str, dict[int, RosterColumn]] = mapped or {game.id: {} for game in games}
        self._worksheet = worksheet
        self._taken: dict[tuple[str, KeyPath], int] = {}
        for game in () if mapped else games:
            for index, column in _columns_named(row, game).items():
                self._take(game, index, column)
            self._reject_unnumbered(self.columns[game.id])
        self.known = {index for columns in self.columns.values() for index in columns} | self.errors.keys()
        present = [game for game in games if not all(column.shared for column in self.columns[game.id].values())]
        for index in [index for index in row.cells if index not in self.known][:_GUESSES]:
            self._guess(index, present)

    def problems(self) -> list[Problem]:
        """The errors, and one warning for all the columns that mean nothing to us."""
        found = [self.errors[index] for index in sorted(self.errors)]
        if unrelated := [index for index in self.row.cells if index not in self.known]:
            names = first_few((quote(self.row.cells[index]) for index in unrelated), _NAMES_SHOWN)
            subject = f"columns {names} are" if len(unrelated) > 1 else f"column {names} is"
            message = f"The {subject} no part of a character, and not read. To print such text, put it under Notes."
            hint = FORM_HINT if any("?" in self.row.cells[index] for index in unrelated) else ""
            found.append(Problem(self._worksheet.place(self.row.number, unrelated[0]), message, "warning", hint=hint))
        return found

    def hidden(self) -> list[int]:
        """The hidden columns that would be printed."""
        every = (pair for columns in self.columns.values() for pair in columns.items())
        return sorted(
            {at for at, it in every if at in self._worksheet.hidden_columns and it.path[0] not in _NOT_PRINTED}
        )

    def _take(self, game: AnyGame, index: int, column: RosterColumn) -> None:
        first = self._taken.setdefault((game.id, column.path), index)
        if first == index:
            self.columns[game.id][index] = column
        else:
            where = f"columns {letters(first)} and {letters(index)}"
            self._reject(index, f"The header {quote(column.header)} is given twice, in {where}. Rename or remove one.")

    def _reject_unnumbered(self, columns: dict[int, RosterColumn]) -> None:
        """Beside Spell 1 and Spell 2, a plain Spell Cost could be either's."""
        bare = {index for index, column in columns.items() if lacks_its_number(self.row.cells[index], column)}
        numbered = {it.item for index, it in columns.items() if index not in bare and it.path[-1] == "name"}
        for index in bare:
            item = columns[index].item
            if item in numbered and (*item[:-1], 1) in numbered:
                self._reject(
                    index,
                    f"{quote(self.row.cells[index])} does not say which {label(item).removesuffix(' 1')} it is for. "
                    f"Give it a number, as in {quote(columns[index].header)}.",
                )

    def _guess(self, index: int, games: Sequence[AnyGame]) -> None:
        """Report a near miss, and read its column as what it likely means, so that one mistake is one error."""
        text = self.row.cells[index]
        guesses = [(*near, game) for game in games if (near := nearest_column(game.character_type, text))]
        best = max((likeness for likeness, _, _ in guesses), default=0)
        for likeness, column, game in guesses:
            is_free = (game.id, column.path) not in self._taken
            if likeness == best and (is_free or likeness >= _TYPO_BESIDE_THE_REAL_ONE):
                if is_free:
                    self._take(game, index, column)
                self.known.add(index)
                self._reject(
                    index,
                    f"{quote(text)} is not a header that we know. Did you mean {quote(column.header)}? "
                    "If the column is something else, give it a name less alike.",
                )

    def _reject(self, index: int, message: str) -> None:
        self.errors[index] = Problem(self._worksheet.place(self.row.number, index), message)
