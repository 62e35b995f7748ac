"""Columns in; an XLSX workbook with their headers, hints and drop-downs, and no rows, out."""

import io
import textwrap
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from ...core import limits
from ...core.words import listed
from .worksheet import letters

# Excel's limits, in letters. XlsxWriter drops a whole validation that is over one.
_LONGEST_TITLE = 32
_LONGEST_MESSAGE = 255
_LONGEST_LIST = 255

_PAPER_CODES = {"letter": 1, "a4": 9}
# A fixed date, so that the same columns give the same bytes.
_CREATED = datetime(2000, 1, 1)
_HEADER_HEIGHT = 24
_HINT_WIDTH = 48
_ROWS_FILLED = 30


class BlankColumn(NamedTuple):
    """A column to fill in. Its drop-down has the fixed `choices`, or what its row has in the columns `choices_in`."""

    header: str
    hint: str
    width: int
    choices: tuple[str, ...] = ()
    choices_in: range = range(0)
    filled_with: str = ""
    """What its first rows hold already."""


def blank_workbook(title: str, columns: Sequence[BlankColumn], paper: str) -> bytes:
    """One worksheet. A hint shows when its cell is selected, since a row of hints would be read as a character."""
    # A kit asks for a new character's columns, and writes no workbook.
    import xlsxwriter

    out = io.BytesIO()
    book = xlsxwriter.Workbook(out, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False})
    book.set_properties({"title": title, "created": _CREATED})
    sheet = book.add_worksheet("Roster")
    # "@" is the Text format, which keeps 007, May 4 and +1 Sword as they were typed.
    text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    heading = book.add_format(
        {"num_format": "@", "bold": True, "valign": "vcenter", "bg_color": "#E4E4E4", "bottom": 1}
    )
    for index, column in enumerate(columns):
        sheet.set_column(index, index, column.width, text)
        sheet.write_string(0, index, column.header, heading)
        sheet.write_column(1, index, [column.filled_with] * _ROWS_FILLED if column.filled_with else [], text)
        hint = {
            "input_title": _shortened(column.header, _LONGEST_TITLE),
            "input_message": _shortened(_wrapped(column.hint), _LONGEST_MESSAGE),
        }
        sheet.data_validation(0, index, 0, index, {"validate": "any", **hint})
        sheet.data_validation(1, index, limits.CHARACTERS, index, {**_drop_down(column, columns), **hint})
    sheet.set_row(0, _HEADER_HEIGHT)
    sheet.freeze_panes(1, 1)
    sheet.set_selection(1, 0, 1, 0)
    sheet.ignore_errors({"number_stored_as_text": f"A2:{letters(len(columns) - 1)}{limits.CHARACTERS + 1}"})
    sheet.set_paper(_PAPER_CODES.get(paper, 0))
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.repeat_rows(0)
    sheet.hide_gridlines(0)
    book.close()
    return out.getvalue()


def _drop_down(column: BlankColumn, columns: Sequence[BlankColumn]) -> dict[str, Any]:
    source: str | list[str]
    if others := column.choices_in:
        # With no $ before the row's number, each row offers its own cells.
        source = f"=${letters(others[0])}2:${letters(others[-1])}2"
        advice = f"Fill in {listed(columns[at].header for at in others)} first, then choose one of them."
    elif 0 < len(",".join(column.choices)) <= _LONGEST_LIST and not any("," in it for it in column.choices):
        source, advice = list(column.choices), f"Choose {listed(column.choices, 'or')}."
    else:
        return {"validate": "any"}
    # Only a warning, as a roster also takes other spellings than those of the list.
    message = _shortened(advice, _LONGEST_MESSAGE)
    return {"validate": "list", "source": source, "error_type": "warning", "error_message": message}


def _wrapped(hint: str) -> str:
    """LibreOffice shows each line of a hint whole, however long it is."""
    return "\n".join(textwrap.fill(line, _HINT_WIDTH) for line in hint.splitlines())


def _shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 3] + "..."
