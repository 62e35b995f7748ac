"""Sign-up forms to read, and all that was made from them."""

import csv
import io
from pathlib import Path

from pypdf import PdfReader

import pdfs
import sheetsmith
from sheetsmith import FileData
from support import TESTS

FORMS = TESTS / "samples" / "sign-ups"


def guessed(form, **options):
    return FileData("map.yaml", sheetsmith.guess_columns(form, **options).encode())


def csv_of(*rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return FileData("form.csv", text.getvalue().encode())


def everything_in(folder):
    """Each file's bytes, and all that the PDFs draw and store."""
    for path in filter(Path.is_file, Path(folder).rglob("*")):
        yield path.name + path.read_bytes().decode("latin-1")
        if path.suffix == ".pdf":
            yield from (*pdfs.drawn(path), *map(str, pdfs.stored(path).values()), str(PdfReader(path).metadata))
