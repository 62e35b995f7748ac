"""Files to read, and short ways to read them."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl

from sheetsmith.catalog import Catalog
from sheetsmith.workflows.load import check_inputs
from support import ROSTERS, TESTS

WORKBOOKS = TESTS / "workbooks"
WREN = "game: fsl\nname: Wren\ntag: lucky\npositive_traits: [Herbs, Bargaining, Omens]\nnegative_traits: [Swimming]\n"
WREN_JSON = (
    '{"game": "fsl", "name": "Wren", "tag": "lucky", '
    '"positive_traits": ["Herbs", "Bargaining", "Omens"], "negative_traits": ["Swimming"]}'
)
CLEAN = (ROSTERS / "clean.csv").read_text(encoding="utf-8")


def read(*paths, **options):
    return check_inputs(paths, Catalog(), **options)


def read_as(path, data, **options):
    """Save text or bytes, and read the file."""
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return read(path, **options)


def characters(report):
    """The characters of a report, which must have no problem at all."""
    assert [str(problem) for problem in report.problems] == []
    return [entry.character for entry in report.entries]


def said(report):
    """Each problem, without its file."""
    return [str(problem).removeprefix(problem.place.file).lstrip(": ") for problem in report.problems]


def names(things):
    return [thing.name for thing in things]


def rows_of(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def csv_of(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def xlsx_of(rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.title = "Pregens"
    for row in rows:
        book.active.append([None if cell == "" else cell for cell in row])
    book.save(out)
    return out.getvalue()


def zipped(parts):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return out.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def ods_of(rows, more=""):
    """The least that makes an ODS file. `more` is XML that follows the rows."""
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>"
    body = "".join(
        f"<table:table-row>{''.join(cell.format(escape(it)) for it in row)}</table:table-row>" for row in rows
    )
    return zipped({"content.xml": f'<document><table:table table:name="Pregens">{body}{more}</table:table></document>'})
