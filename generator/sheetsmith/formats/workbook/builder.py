"""Gathers a workbook's cells into worksheets, within the limits. The XLSX and ODS readers both feed it."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from ...core import limits
from .archive import too_large
from .worksheet import CellProblem, Worksheet, WorksheetRow

_LETTERS_PER_VALUE = 32


class Cell(NamedTuple):
    """What a cell holds, as text."""

    text: str
    problem: CellProblem | None = None
    is_crossed_out: bool = False


class WorksheetBuilder:
    """Takes the cells of one worksheet after another."""

    def __init__(self, file: str) -> None:
        self.has_comments = False
        self._file = file
        self._rows: dict[int, WorksheetRow] = {}
        self._merges: list[tuple[int, int, int]] = []
        self._hidden_columns: set[int] = set()
        self._size = self._worksheets = 0

    def put(self, number: int, column: int, cell: Cell) -> None:
        """Add a cell that is not blank."""
        self._count_values(1 + len(cell.text) // _LETTERS_PER_VALUE)
        if not 0 <= column < limits.COLUMNS:
            raise too_large(self._file, f"has over {limits.COLUMNS:,} columns")
        if number not in self._rows:
            self._count_values(4)
            self._rows[number] = WorksheetRow(number, {}, {})
        row = self._rows[number]
        row.cells[column] = cell.text
        if cell.problem:
            row.problems[column] = cell.problem
        if cell.is_crossed_out:
            self._rows[number] = row._replace(crossed_out={*row.crossed_out, column})

    def hide_row(self, number: int) -> None:
        """After its cells were added."""
        if number in self._rows:
            self._rows[number] = self._rows[number]._replace(hidden=True)

    def hide_columns(self, first: int, count: int) -> None:
        columns = range(max(0, first), min(first + count, limits.COLUMNS))
        self._count_values(1 + len(columns) // _LETTERS_PER_VALUE)
        self._hidden_columns.update(columns)

    def merge(self, first: int, last: int, column: int) -> None:
        """A cell merged down over several rows, as a Table often is, counts in each that has something else."""
        self._count_values(1)
        self._merges.append((first, last, column))

    def finish(self, name: str, hidden: bool) -> Worksheet:
        """The cells so far, as a worksheet."""
        self._worksheets += 1
        if self._worksheets > limits.WORKSHEETS:
            raise too_large(self._file, f"has over {limits.WORKSHEETS:,} worksheets")
        numbers = sorted(self._rows)
        merged: dict[int, set[int]] = {}
        for first, last, column in self._merges:
            if (top := self._rows.get(first)) and column in top.cells:
                for number in numbers[bisect_right(numbers, first) : bisect_right(numbers, last)]:
                    self.put(number, column, Cell(top.cells[column], top.problems.get(column)))
                    merged.setdefault(number, set()).add(column)
        self._rows |= {number: self._rows[number]._replace(merged=columns) for number, columns in merged.items()}
        rows, self._rows, self._merges = self._rows, {}, []
        has_comments, self.has_comments = self.has_comments, False
        columns, self._hidden_columns = self._hidden_columns, set()
        return Worksheet(self._file, _popped(rows, numbers), name[: limits.NAME_LENGTH], hidden, has_comments, columns)

    def _count_values(self, values: int) -> None:
        self._size += values
        if self._size > limits.VALUES:
            raise too_large(self._file, f"holds over {limits.VALUES:,} values")


def _popped(rows: dict[int, WorksheetRow], numbers: list[int]) -> Iterator[WorksheetRow]:
    """Each row is dropped from memory once it is read."""
    return (rows.pop(number) for number in numbers)


def number_text(number: float) -> str:
    """A number as it was typed: 5 and not 5.0, to the 15 digits that a spreadsheet keeps."""
    return f"{number:.15g}"
