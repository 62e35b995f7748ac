"""What an organiser and the players do to a kit's files."""

import csv
import os
import re
from itertools import count
from pathlib import Path

from pypdf import PdfWriter

import sheetsmith
from sheetsmith.workflows.kit.contents import Contents

KIT = Path("friday")
SHEETS = KIT / "sheets"
_CLOCK = count(2_000_000_000, 10)


def saved(path):
    """Give a file a time after that of every earlier save."""
    os.utime(path, (now := next(_CLOCK), now))
    return Path(path)


def type_into(path, to=None, appending=False, **fields):
    """Type into a sheet's fields, and save it, perhaps under another name. In a field's name, __ stands for a dash.

    Firefox saves by `appending`. Chrome rewrites the file, and leaves no trace of the earlier save.
    """
    writer = PdfWriter(path, incremental=True) if appending else PdfWriter(clone_from=path)
    values = {name.replace("__", "-"): str(value) for name, value in fields.items()}
    assert values.keys() <= writer.get_fields().keys()
    writer.update_page_form_field_values(writer.pages[0], values)
    writer.write(to or path)
    return saved(to or path)


def roster(kit=KIT):
    return Contents(kit).latest_roster()


def rows(path=None):
    with (path or roster()).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save_rows(table, path=None):
    path = path or roster()
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(header for row in table for header in row)))
        writer.writeheader()
        writer.writerows(table)
    saved(path)


def edit_row(index, path=None, **cells):
    """Change a row of the kit's latest roster. In a header, _ stands for a space."""
    table = rows(path)
    table[index] |= {header.replace("_", " "): str(text) for header, text in cells.items()}
    save_rows(table, path)


def party(source=None):
    """The characters of the kit's latest roster, or of another input."""
    return [entry.character for entry in sheetsmith.load(source or roster())]


def traits(character):
    return [trait.name for trait in character.positive_traits]


def without_changes(files):
    """A kit's files but for changes.pdf, which tells of one run alone, and its line in the manifest."""
    manifest = re.sub(rb'"changes.pdf": "\w+", ', b"", files[".sheetsmith-kit.json"])
    return {name: data for name, data in files.items() if name != "changes.pdf"} | {".sheetsmith-kit.json": manifest}


def contents(folder=KIT):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
