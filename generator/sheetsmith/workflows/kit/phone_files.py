"""A kit's phones/: a web page for each character, named as its sheet is."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ...core.entry import Entry
from ...core.problems import Problem
from ...pages.kit.setup import PHONES, SHEETS
from ...pages.styles import Styles
from ..identity import Id
from .folder import KitFolder
from .records import Records, fingerprint
from .returns import sheet_name


def write_phones(
    entries: Sequence[Entry], records: Records, styles: Styles, folder: KitFolder, problems: list[Problem]
) -> list[Path]:
    """Stage the pages of characters whose sheets have been, and record what each was handed."""
    # A kit whose pages are cached needs neither Jinja2 nor the Markdown reader.
    from ...pages.phone.builder import PhonePages

    pages, paths = PhonePages(styles), []
    for entry in entries:
        record, name = records[Id.of(entry).character], sheet_name(entry)
        record.handed_out = list(dict.fromkeys([*record.handed_out, fingerprint(record.data)]))
        # Namesakes have their sheets' numbers, but a sheet that came back may be called anything.
        numbered = re.fullmatch(rf"{re.escape(name)}-\d+", PurePosixPath(record.sheet).stem)
        path = folder.path / PHONES / f"{numbered[0] if numbered else name}.html"
        paths.append(folder.write_beside(path, pages.file([replace(entry, past=None)])))
    problems += pages.warnings
    return paths


def warn_of_strays(folder: KitFolder) -> None:
    """A file that was saved from a page is easily put back beside that page."""
    for path in sorted((folder.path / PHONES).glob("[!.]*.[jJ][sS][oO][nN]")):
        folder.say(path, f"Nothing in {PHONES}/ is read. To merge this file, move it to {SHEETS}/.")
