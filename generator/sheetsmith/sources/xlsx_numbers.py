"""Excel stores dates, times and percentages as numbers. Only a cell's format tells them apart."""

import re
from datetime import datetime, timedelta

from .archive import Archive
from .grid import made_a_date
from .worksheet import Cell, number_text
from .xlsx_text import unescaped

_DATES = (*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59))
_BUILT_IN = {"9": "0%", "10": "0.00%", **{str(number): "ymd" for number in _DATES}}
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general')
_LONGEST_FORMAT = 255


def read_formats(archive: Archive, part: str) -> dict[str, str]:
    """The number format of each cell style, without the text that it adds."""
    codes, used = dict(_BUILT_IN), []
    for element in archive.elements(part, ("numFmts", "cellXfs")):
        if element.tag == "numFmts":
            for child in element:
                code = unescaped(child.get("formatCode", ""))[:_LONGEST_FORMAT].lower()
                codes[child.get("numFmtId", "")] = _LITERAL.sub("", code)
        elif element.tag == "cellXfs":
            used = [child.get("numFmtId", "") for child in element]
    return {str(style): codes[code] for style, code in enumerate(used) if codes.get(code)}


def number_cell(number: float, code: str, from_1904: bool) -> Cell:
    """A number under its format."""
    if not code:
        return Cell(number_text(number))
    if re.search("[ymdhs]", code) and 0 <= number < 2_900_000:
        start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
        day, time = (start + timedelta(seconds=round(number * 86_400))).isoformat(" ").split()
        shown = time.removesuffix(":00") if number < 1 else f"{day} {time.removesuffix(':00')}".removesuffix(" 00:00")
        return Cell(shown, made_a_date(shown))
    if "%" in code:
        return Cell(f"{number_text(number * 100)}%")
    return Cell(number_text(number).zfill(0 if code.strip("0") else len(code)))
