"""XLSX and ODS into worksheets.

python-calamine reads a formula with no stored value, and an error such as #REF!, as an empty cell, and it sets aside
memory for every cell between the corners of a worksheet. So the two formats are read here, from their XML.
"""

import zipfile
import zlib
from collections.abc import Callable, Iterator
from xml.parsers.expat import ExpatError

from ...core.problems import NoCharactersError, refusal
from .archive import Archive
from .ods import read_ods
from .worksheet import Worksheet
from .xlsx import read_xlsx

_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, EOFError, LookupError, ValueError, OverflowError, RuntimeError)


def read_workbook(data: bytes, file: str, read_text: Callable[[bytes], Worksheet]) -> Iterator[Worksheet]:
    """Every worksheet, in order. A zipped CSV file goes to `read_text`."""
    if not data.startswith(b"PK"):
        raise refusal(file, "This is an old .xls workbook, or has a password. Save it as .xlsx or .ods, without one.")
    try:
        archive = Archive(data, file)
        if "content.xml" in archive:
            yield from read_ods(archive)
        elif "_rels/.rels" in archive:
            yield from read_xlsx(archive)
        elif "encrypted-package" in archive:
            raise refusal(file, "This workbook has a password. Save a copy without one.")
        elif text := archive.only_file():
            yield read_text(text)
        else:
            advice = "Unpack it first." if file.lower().endswith(".zip") else "Export it as .xlsx, .ods or .csv."
            raise refusal(file, f"This is not a workbook. {advice}", NoCharactersError)
    except _DAMAGE:
        message = "This workbook is damaged, or has a password. Open it in a spreadsheet, and save a copy without one."
        raise refusal(file, message) from None
