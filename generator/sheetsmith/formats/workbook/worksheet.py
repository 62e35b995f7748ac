"""A spreadsheet as rows of text. CSV, XLSX and ODS files are all read into these."""

from collections.abc import Container, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from ...core import limits
from ...core.problems import Place, Severity
from ...core.words import quote


class CellProblem(NamedTuple):
    """Why a cell cannot be trusted. It matters only if the cell's column is read."""

    message: str
    severity: Severity = "error"


class WorksheetRow(NamedTuple):
    """The cells that are not blank, by column from 0. `width` counts the blank ones too, in a text file.

    `merged` are the columns whose cell comes down from a row above. A row of a sign-up form has the answers of each
    list's column in `lists`, the `identity` of whoever sent it, and the time when it was `sent`. `crossed_out` are the
    columns whose text has a line through it.
    """

    number: int
    cells: dict[int, str]
    problems: dict[int, CellProblem]
    width: int = limits.COLUMNS
    merged: Container[int] = ()
    lists: Mapping[int, Sequence[str]] = MappingProxyType({})
    identity: str = ""
    sent: str | None = None
    cancels: str = ""
    hidden: bool = False
    crossed_out: AbstractSet[int] = frozenset()

    @property
    def is_crossed_out(self) -> bool:
        """Whether most of it is."""
        return 2 * len(self.crossed_out) > len(self.cells)


class Worksheet(NamedTuple):
    """A text file, or one worksheet. Empty rows are left out."""

    file: str
    rows: Iterable[WorksheetRow]
    name: str = ""
    hidden: bool = False
    has_comments: bool = False
    hidden_columns: AbstractSet[int] = frozenset()

    def place(self, row: int, column: int) -> Place:
        """A cell as a spreadsheet names it: K7, or Pregens!K7."""
        cell = f"{letters(column)}{row}"
        return Place(self.file, None, None, f"{self.name}!{cell}" if self.name else cell)


NO_STORED_VALUE = CellProblem(
    "This is a formula with no stored value. Open the file in a spreadsheet and save it again, or type the value."
)


def failed_formula(shown: str) -> CellProblem:
    """For a cell that shows #REF! or the like."""
    return CellProblem(
        f"This cell shows the formula error {quote(shown)}. Mend the formula. If it is meant as text, type it again "
        "with an apostrophe in front."
    )


def made_a_date(shown: str) -> CellProblem:
    """For text such as 1/2 or May 4, which a spreadsheet stores as a date."""
    return CellProblem(
        f"The spreadsheet stored this as a date or a time, so it is read as {quote(shown)}. If that is not what was "
        "meant, type it again with an apostrophe in front.",
        "warning",
    )


@lru_cache(maxsize=1024)
def letters(column: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    before, last = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + last)
