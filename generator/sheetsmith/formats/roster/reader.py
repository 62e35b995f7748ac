"""A roster, as one document for each row."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from ...core import limits
from ...core.document import Document
from ...core.game import AnyGame
from ...core.problems import NoCharactersError, Place, Problem, SheetsmithError, refusal
from ...core.words import listed, quote
from ...system.encoding import decode
from ...system.reading import Input, read_bytes
from ..workbook.worksheet import Worksheet, WorksheetRow
from .csv_reader import read_csv
from .headers import count_headers, starts_another_table
from .rows import RowReader

# How a zip file and an old Office file begin.
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ROWS_ABOVE_HEADERS = 100
_CELLS_IN_A_TITLE = 4


def read_roster(
    file: Input, games: Mapping[str, AnyGame], default: AnyGame | None, problems: list[Problem], encoding: str
) -> Iterator[Document]:
    """The characters on every worksheet that shows. `default` settles a row that could be of several games."""
    known = list(games.values())
    has_headers = has_rows = False
    skipped = []
    layout_error = None
    for worksheet in _worksheets(file, known, problems, encoding):
        rows = iter(worksheet.rows)
        above, header = _find_headers(rows, known)
        if header is None:
            skipped += [quote(worksheet.name)] if above and not worksheet.hidden else []
            layout_error = layout_error or _laid_out_wrongly(worksheet, above, known)
        elif worksheet.hidden:
            message = f"The worksheet {quote(worksheet.name)} is hidden, so it is not read. To use it, unhide it."
            problems.append(Problem(Place(worksheet.file), message, "warning", unread=True))
        else:
            has_headers = True
            if worksheet.has_comments:
                message = (
                    f"The comments on cells in {quote(worksheet.name)} are not read. To print one, put it under Notes."
                )
                problems.append(Problem(Place(worksheet.file), message, "note"))
            problems += _rows_left_above(worksheet, above, header)
            for document in _documents(worksheet, header, rows, known, default, problems):
                has_rows = True
                yield document
    if layout_error and not has_headers:
        raise SheetsmithError([layout_error])
    if not has_headers:
        message = (
            "This is not a roster: no row near the top has a game's headers. Put Name and the others in one row, with "
            "a character in each row below; `sheetsmith new GAME -o roster.csv` shows them."
        )
        raise refusal(file, message, NoCharactersError)
    if not has_rows:
        raise refusal(file, "This roster has headers but no characters. Fill in a row for each.", NoCharactersError)
    if skipped:
        noun = "worksheets" if len(skipped) > 1 else "worksheet"
        message = f"Skipped the {noun} {listed(skipped)}, with no roster's headers."
        problems.append(Problem(Place(str(file)), message, "note"))


def _worksheets(file: Input, games: Sequence[AnyGame], problems: list[Problem], encoding: str) -> Iterator[Worksheet]:
    """What a file holds decides how it is read, since people rename files to convert them."""
    data = read_bytes(file)
    if not data.strip():
        raise refusal(
            file, "This file is empty. `sheetsmith new GAME -o roster.csv` makes a roster.", NoCharactersError
        )
    if data.startswith(_WORKBOOK_STARTS):
        from ..workbook.reader import read_workbook

        yield from read_workbook(data, str(file))
    else:
        text = decode(data, str(file), problems, encoding).text
        yield read_csv(text, str(file), lambda row: count_headers(row, games))


def _find_headers(
    rows: Iterator[WorksheetRow], games: Sequence[AnyGame]
) -> tuple[list[WorksheetRow], WorksheetRow | None]:
    above: list[WorksheetRow] = []
    for row in islice(rows, _ROWS_ABOVE_HEADERS):
        if count_headers(row, games):
            return above, row
        above.append(row)
    return above, None


def _laid_out_wrongly(worksheet: Worksheet, rows: list[WorksheetRow], games: Sequence[AnyGame]) -> Problem | None:
    """The error for a roster whose headers are all in one cell, or run down a column."""
    firsts = [row.cells[min(row.cells)] for row in rows]

    def are_headers(texts: list[str]) -> bool:
        return count_headers(WorksheetRow(0, dict(enumerate(texts)), {}), games) > 2

    for row, text in zip(rows, firsts, strict=True):
        if are_headers(re.split("[,;\t|]", text[: limits.NAME_LENGTH])):
            message = "All the headers are in this one cell. Split the column with Data > Text to Columns, and save."
            return Problem(worksheet.place(row.number, min(row.cells)), message)
    if all(len(row.cells) == 1 for row in rows[:2]) and are_headers(
        [it.partition(":")[0] for it in firsts if ":" in it]
    ):
        return Problem(
            Place(worksheet.file), "This looks like YAML, not a roster. Give the file a name that ends in .yaml."
        )
    if are_headers(firsts):
        message = (
            "The headers run down a column, but a roster has them in a row, with a character in each row below. Copy "
            "the table, and use Paste Special > Transpose."
        )
        return Problem(worksheet.place(rows[0].number, min(rows[0].cells)), message)
    return None


def _rows_left_above(worksheet: Worksheet, above: list[WorksheetRow], header: WorksheetRow) -> Iterator[Problem]:
    """A title is passed over in silence, but sorting a whole worksheet can leave characters above the headers."""
    for row in above:
        if len(row.cells) > _CELLS_IN_A_TITLE:
            message = f"Row {row.number} is above the headers, so it is not read. If it is a character, move it below"
            place = worksheet.place(row.number, min(row.cells))
            yield Problem(place, f"{message} row {header.number}.", "warning", unread=True)


def _documents(
    worksheet: Worksheet,
    header: WorksheetRow,
    rows: Iterator[WorksheetRow],
    games: Sequence[AnyGame],
    default: AnyGame | None,
    problems: list[Problem],
) -> Iterator[Document]:
    reader = None
    for row in rows:
        if len(problems) > limits.PROBLEMS:
            raise limits.too_many_problems(worksheet.file)
        if list(row.cells.values()) == list(header.cells.values()) or starts_another_table(row, games):
            header, reader = row, reader if row.cells == header.cells else None
            continue
        reader = reader or RowReader(worksheet, header, games, default, problems)
        if document := reader.read(row):
            yield document
