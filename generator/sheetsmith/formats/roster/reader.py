"""A roster, as one document for each row."""

import re
from collections.abc import Callable, Container, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain, islice

from ...core import limits
from ...core.document import Document
from ...core.game import AnyGame
from ...core.kinds import ADDRESS
from ...core.problems import NoCharactersError, Place, Problem, SheetsmithError, refusal
from ...core.words import fold, listed, quote
from ...system.encoding import decode
from ...system.reading import Input, read_bytes
from ..workbook.worksheet import Worksheet, WorksheetRow, letters
from .column_map import ColumnMap, MappedRows
from .csv_reader import read_csv
from .csv_writer import csv_line
from .formulas import as_text, as_typed
from .headers import FORM_HINT, Headers, count_headers, count_names, starts_another_table
from .questions import Question, is_from_a_form, is_second_header, read_questions
from .rows import RowReader

# How a zip file and an old Office file begin.
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ROWS_ABOVE_HEADERS = 100
_CELLS_IN_A_TITLE = 4
_ROWS_TO_GUESS_FROM = 500

_CountHeaders = Callable[[WorksheetRow], int]


def read_roster(
    file: Input,
    games: Mapping[str, AnyGame],
    default: AnyGame | None,
    problems: list[Problem],
    encoding: str,
    plan: ColumnMap | None = None,
    bare_names: bool = False,
    checked: Container[Hashable] = (),
) -> Iterator[Document]:
    """The characters on every worksheet that shows. `default` decides a row that could be of several games.

    A worksheet that has the columns of the map `plan` is read through it. Rows that are `checked` are not put together.
    """
    known = list(games.values())
    has_headers = has_rows = is_mapped = False
    skipped = []
    layout_error = None

    def count(row: WorksheetRow) -> int:
        return (_count_mapped(row, plan) if plan else 0) or count_headers(row, known)

    def likeness(row: WorksheetRow) -> int:
        """A form's separator must be found too, to tell its owner what to do."""
        return limits.COLUMNS * count(row) or (len(row.cells) if is_from_a_form(row) else 0)

    for worksheet in _worksheets(file, likeness, problems, encoding):
        above, header, rows = _find_headers(iter(worksheet.rows), count)
        if header is None and bare_names and default and not plan and not any(map(is_from_a_form, above[:3])):
            above, header, rows = _find_headers(chain(above, rows), lambda row: count_names(row, known))
        if header is None:
            skipped += [quote(worksheet.name)] if above and not worksheet.hidden else []
            layout_error = (
                layout_error or _laid_out_wrongly(worksheet, above, known) or _unread_form(worksheet, above, plan)
            )
        elif worksheet.hidden:
            message = f"The worksheet {quote(worksheet.name)} is hidden, so it is not read. To use it, unhide it."
            problems.append(Problem(Place(worksheet.file), message, "warning", unread=True))
        else:
            has_headers = True
            if plan and _count_mapped(header, plan):
                is_mapped = True
                documents = _mapped_documents(worksheet, header, rows, plan, problems)
            else:
                problems += _left_unread(worksheet, above, header)
                documents = _documents(worksheet, header, rows, known, default, problems, bare_names, checked)
            for document in documents:
                has_rows = True
                yield document
    if layout_error and not has_headers:
        raise SheetsmithError([layout_error])
    if not has_headers:
        message = (
            "This is not a roster: no row near the top has a game's headers. Put Name and the others in one row, with "
            "a character in each row below."
        )
        raise refusal(file, message, NoCharactersError, hint="`sheetsmith new GAME -o roster.csv` shows them.")
    if not has_rows and is_mapped:
        message = "No row has an answer in a column that the map reads. Check the map, or export the form again."
        raise refusal(file, message, NoCharactersError)
    if not has_rows:
        raise refusal(file, "This roster has headers but no characters. Fill in a row for each.", NoCharactersError)
    if skipped:
        noun = "worksheets" if len(skipped) > 1 else "worksheet"
        message = f"Skipped the {noun} {listed(skipped)}, with no roster's headers."
        problems.append(Problem(Place(str(file)), message, "note"))


def games_named(file: Input, encoding: str) -> dict[str, Place]:
    """What a roster has under Game, each with its first place. It is found before any game's headers are known."""

    def count(row: WorksheetRow) -> int:
        return len(row.cells) if "game" in map(fold, row.cells.values()) else 0

    named: dict[str, Place] = {}
    with suppress(SheetsmithError):
        for worksheet in (it for it in _worksheets(file, count, [], encoding) if not it.hidden):
            _, header, rows = _find_headers(iter(worksheet.rows), count)
            for at in (at for at, text in header.cells.items() if fold(text) == "game") if header else ():
                for row in rows:
                    if (text := row.cells.get(at, "")[: limits.NAME_LENGTH]) and text not in named:
                        named[text] = worksheet.place(row.number, at)
    return named


def first_headers(file: Input, encoding: str) -> list[str]:
    """The first row of several cells, which has the headers of most rosters."""
    with suppress(SheetsmithError):
        for worksheet in _worksheets(file, _count_cells, [], encoding):
            if header := _find_headers(iter(worksheet.rows), _count_cells)[1]:
                return list(header.cells.values())
    return []


def form_columns(file: Input, problems: list[Problem], encoding: str) -> list[tuple[Question, dict[int, str]]]:
    """Each question of a form's export with its answers by their rows, from the first worksheet that is a table.

    If none is, they are from the first that has any text.
    """
    first = None
    for worksheet in _worksheets(file, _count_cells, problems, encoding):
        above, header, rows = _find_headers(iter(worksheet.rows), _count_cells)
        if header is None and above:
            header, rows = above[0], chain(above[1:], rows)
        if header and not worksheet.hidden:
            questions, rows = read_questions(header, rows)
            answers = list(islice(rows, _ROWS_TO_GUESS_FROM))
            columns = [
                (question, _answers_under(index, answers, index in worksheet.hidden_columns))
                for index, question in questions.items()
            ]
            if answers and len(columns) > 1:
                return columns
            first = first or columns
    if first:
        return first
    raise refusal(file, "This file has no columns. Export the form's answers as CSV or XLSX.")


def _answers_under(index: int, rows: Sequence[WorksheetRow], is_hidden: bool) -> dict[int, str]:
    """A hidden column is not to be shown, but its addresses may tell people apart."""
    cells = {row.number: row.cells[index] for row in rows if index in row.cells}
    return {number: text for number, text in cells.items() if not is_hidden or ADDRESS.fullmatch(text)}


def under_headers(file: Input, problems: list[Problem]) -> bytes:
    """A table that has no headers, as a CSV file whose columns are called after their letters."""
    worksheets = ((list(it.rows), it) for it in _worksheets(file, _count_cells, problems, "") if not it.hidden)
    rows, worksheet = next((it for it in worksheets if it[0]), ([], Worksheet("", ())))
    rows = [row for row in rows if not row.is_crossed_out]
    columns = sorted({at for row in rows for at in row.cells} - worksheet.hidden_columns)
    lines = [[f"Column {letters(at)}" for at in columns], *([row.cells.get(at, "") for at in columns] for row in rows)]
    return "".join(f"{csv_line(line, ',')}\r\n" for line in lines).encode()


def as_csv(file: Input, games: Sequence[AnyGame], encoding: str) -> bytes:
    """The cells of every worksheet that shows and is a roster, as one CSV file."""

    def count(row: WorksheetRow) -> int:
        return count_headers(row, games)

    lines: list[list[str]] = []
    for worksheet in (it for it in _worksheets(file, count, [], encoding) if not it.hidden):
        rows = [row for row in worksheet.rows if not row.is_crossed_out]
        if header := next(filter(count, rows[:_ROWS_ABOVE_HEADERS]), None):
            # Leaving it out would lose it, and a CSV file cannot hide it.
            for at in Headers(worksheet, header, games).hidden():
                message = f"The column {quote(header.cells[at])} is hidden, but a kit prints all that its roster has."
                raise refusal(worksheet.place(header.number, at), f"{message} Unhide it, or delete it.")
            width = 1 + max(max(row.cells, default=0) for row in rows)
            lines += (["" if at in row.crossed_out else row.cells.get(at, "") for at in range(width)] for row in rows)
    # An apostrophe that guards a cell may have been saved as a part of its text.
    cells = ([cell and as_text(as_typed(cell)) for cell in line] for line in lines)
    return "".join(f"{csv_line(line, ',')}\r\n" for line in cells).encode("utf-8-sig")


def _count_cells(row: WorksheetRow) -> int:
    """A title is one cell, and headers are more."""
    return len(row.cells) if len(row.cells) > 1 else 0


def _count_mapped(row: WorksheetRow, plan: ColumnMap) -> int:
    """How many of a row's headers a map knows, or 0 if it is the map of another file, or the row is a kit's own."""
    asked = {fold(re.sub(r" ?\[.*", "", meaning.question)) for meaning in plan.meanings.values()}
    found = {fold(question.text) for question in read_questions(row, iter(()))[0].values()} if row.cells else set()
    is_for_it = 2 * len(found & asked) > min(len(asked), len(found)) or (is_from_a_form(row) and found & asked)
    return len(found & asked) if is_for_it and "sheetsmithid" not in found else 0


def _worksheets(file: Input, count: _CountHeaders, problems: list[Problem], encoding: str) -> Iterator[Worksheet]:
    """What a file holds decides how it is read, since people rename files to convert them."""
    data = read_bytes(file)
    if not data.strip():
        raise refusal(
            file, "This file is empty.", NoCharactersError, hint="`sheetsmith new GAME -o roster.csv` makes a roster."
        )

    def read_text(text: bytes) -> Worksheet:
        return read_csv(decode(text, str(file), problems, encoding).text, str(file), count)

    if data.startswith(_WORKBOOK_STARTS):
        from ..workbook.reader import read_workbook

        yield from read_workbook(data, str(file), read_text)
    else:
        yield read_text(data)


def _find_headers(
    rows: Iterator[WorksheetRow], count: _CountHeaders
) -> tuple[list[WorksheetRow], WorksheetRow | None, Iterator[WorksheetRow]]:
    """The rows above the headers, the headers if they are near the top, and the rest."""
    above: list[WorksheetRow] = []
    for row in islice(rows, _ROWS_ABOVE_HEADERS):
        if count(row):
            return above, row, rows
        above.append(row)
    return above, None, rows


def _unread_form(worksheet: Worksheet, rows: list[WorksheetRow], plan: ColumnMap | None) -> Problem | None:
    """The error for questions in the place of headers."""
    place = Place(worksheet.file)
    if plan and rows:
        return Problem(
            place, "The map is not for this file, which has other columns.", hint="`sheetsmith columns` makes one."
        )
    if any(map(is_from_a_form, rows[:3])):
        return Problem(place, "This file has a form's questions, and not a roster's headers.", hint=FORM_HINT)
    return None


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


def _left_unread(worksheet: Worksheet, above: list[WorksheetRow], header: WorksheetRow) -> Iterator[Problem]:
    """A title is passed over in silence, but sorting a whole worksheet can leave characters above the headers."""
    if worksheet.has_comments:
        message = f"The comments on cells in {quote(worksheet.name)} are not read. To print one, put it under Notes."
        yield Problem(Place(worksheet.file), message, "note")
    for row in above:
        if len(row.cells) > _CELLS_IN_A_TITLE:
            message = f"Row {row.number} is above the headers, so it is not read. If it is a character, move it below"
            place = worksheet.place(row.number, min(row.cells))
            yield Problem(place, f"{message} row {header.number}.", "warning", unread=True)


def _mapped_documents(
    worksheet: Worksheet, header: WorksheetRow, rows: Iterator[WorksheetRow], plan: ColumnMap, problems: list[Problem]
) -> Iterator[Document]:
    questions, rows = read_questions(header, rows)
    mapped = MappedRows(worksheet, header, questions, plan, problems)
    headers = Headers(worksheet, mapped.header, plan.games, mapped.columns)
    reader = RowReader(worksheet, headers, plan.games, plan.game, problems, bare_names=True)
    # Two exports that were pasted together repeat the headers.
    return filter(None, map(reader.read, mapped.rows(row for row in rows if row.cells != header.cells)))


def _documents(
    worksheet: Worksheet,
    header: WorksheetRow,
    rows: Iterator[WorksheetRow],
    games: Sequence[AnyGame],
    default: AnyGame | None,
    problems: list[Problem],
    bare_names: bool,
    checked: Container[Hashable],
) -> Iterator[Document]:
    reader = None
    for row in rows:
        if len(problems) > limits.PROBLEMS:
            raise limits.too_many_problems(worksheet.file)
        if not reader and is_second_header(header, row):
            place = worksheet.place(row.number, min(row.cells))
            raise refusal(place, "This is a survey's second row of headers.", hint=FORM_HINT)
        if list(row.cells.values()) == list(header.cells.values()) or starts_another_table(row, games):
            header, reader = row, reader if row.cells == header.cells else None
            continue
        reader = reader or RowReader(worksheet, Headers(worksheet, header, games), games, default, problems, bare_names)
        if document := reader.read(row, checked):
            yield document
