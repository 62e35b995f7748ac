"""CSV and TSV into a worksheet.

The standard reader either drops the quotes of `"Lucky" Pete` and lets an open quote swallow rows, or stops at a
stray space. This one keeps the first, reports the second and passes the third.
"""

import re
from collections.abc import Callable, Iterator
from itertools import count, islice

from ...core import limits
from ...core.cleaning import clean, invisible_in
from ...core.problems import refusal
from ..workbook.worksheet import CellProblem, Worksheet, WorksheetRow, failed_formula
from .formulas import is_failed_formula

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^\w"\n])"?[,;\t ]*\n', re.IGNORECASE)
_SAMPLE_LETTERS = 200_000
_SAMPLE_ROWS = 100
_OPEN_QUOTE = CellProblem(
    'The quote that opens this cell is never closed. Close it, and write a quote inside quoted text twice ("").'
)


def read_csv(text: str, file: str, count_headers: Callable[[WorksheetRow], int]) -> Worksheet:
    """A text file's rows, split by the separator that it declares, or else by the one that shows most headers."""
    text = _with_plain_line_ends(text)
    declaration, separator = separator_of(text, file, count_headers)
    # Excel hides the declaration, so the next line is row 1.
    return Worksheet(file, _rows(text[len(declaration) + 1 :] if declaration else text, separator, file))


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def separator_of(text: str, file: str, count_headers: Callable[[WorksheetRow], int]) -> tuple[str, str]:
    """The line in which a file declares its separator, if any, and the separator."""
    sample = _with_plain_line_ends(text[:_SAMPLE_LETTERS])
    if declared := _DECLARED.match(sample):
        return declared[0].removesuffix("\n"), declared[1]

    def most_headers(separator: str) -> int:
        rows = islice(_rows(sample, separator, file), _SAMPLE_ROWS if separator in sample else 0)
        return next(filter(None, map(count_headers, rows)), 0)

    return "", max(_SEPARATORS, key=most_headers)


def _rows(text: str, separator: str, file: str) -> Iterator[WorksheetRow]:
    start = values = 0
    pattern = _cell_pattern(separator, invisible_in(text))
    for number in count(1):
        if start >= len(text):
            return
        if number > limits.VALUES:
            raise refusal(file, f"This file has over {limits.VALUES:,} rows. Delete the empty ones, or split it.")
        end = text.find("\n", start)
        line = text[start:end] if end >= 0 else text[start:]
        problems: dict[int, CellProblem] = {}
        if '"' in line:
            cells, start = _quoted_row(text, start, separator, pattern, problems)
        else:
            cells, start = line.split(separator, limits.COLUMNS), start + len(line) + 1
        if len(cells) > limits.COLUMNS:
            raise refusal(file, f"Row {number} has over {limits.COLUMNS:,} columns. Delete those that are not used.")
        if filled := {column: kept for column, cell in enumerate(cells) if cell and (kept := clean(cell))}:
            values += len(filled)
            if values > limits.VALUES:
                raise refusal(file, f"This file holds over {limits.VALUES:,} values. Split it.")
            if "#" in line or "Err:" in line or '"' in line:
                problems |= {column: failed_formula(cell) for column, cell in filled.items() if is_failed_formula(cell)}
            yield WorksheetRow(number, filled, problems, len(cells))


def _quoted_row(
    text: str, start: int, separator: str, pattern: re.Pattern[str], problems: dict[int, CellProblem]
) -> tuple[list[str], int]:
    """The cells of a row that may run over several lines, and where the next row starts."""
    cells: list[str] = []
    for found in pattern.finditer(text, start):
        quoted, bare, after = found.groups()
        if quoted is None and bare.count('"') % 2 and clean(bare).startswith('"'):
            problems[len(cells)] = _OPEN_QUOTE
        cells.append(bare if quoted is None else quoted.replace('""', '"'))
        if after != separator or len(cells) > limits.COLUMNS:
            return cells, found.end()
    return cells, len(text)


def _cell_pattern(separator: str, invisible: str) -> re.Pattern[str]:
    sign = re.escape(separator)
    spaces = "[{}]*".format(" \t\xa0".replace(separator, "") + invisible)
    # The bound keeps the matcher's stack small.
    quoted = f'"([^"]*(?:""[^"]*){{0,{limits.NUMBER}}})"'
    return re.compile(rf"(?:{spaces}{quoted}{spaces}|([^{sign}\n]*))({sign}|\n|\Z)")
