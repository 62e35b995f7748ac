"""What a workspace prints. A preview is made in memory, and only a game night's kit is written."""

import io
import zipfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from ...core.document import Picture
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.paper import LONGEST_TITLE, PrintOptions
from ...core.problems import Place, Problem, SheetsmithError, refusal
from ...formats.pictures import read_logo
from ...pages.book.books import Books
from ...pages.kit.printed import Printed, print_kit
from ...pages.kit.setup import Setup
from ...pages.sheet.builder import SheetBuilder
from ...pages.styles import Styles
from ...system.files import Outputs, stamp_of
from ...system.reading import FileData, read_bytes
from ..books import BookletOptions
from ..identity import Id
from ..kit.making import Kit, KitOptions, make_kit
from ..kit.manifest import ROSTER
from ..kit.records import with_id
from ..kit.seating import seat
from ..options import PrintChoices
from ..run import Run
from ..sheets import add_print_warnings
from .characters import add_picture, picture_in, row_of
from .folder import Folder
from .night import Night, Settings, changing_night

Progress = Callable[[int, int], None]


class SheetPrinter:
    """Draws one sheet after another, with each game's page kept ready."""

    def __init__(self, folder: Folder) -> None:
        self._folder, self._lock = folder, Lock()
        self._rules: object = None
        self._templates: object = None
        self._builders: dict[PrintOptions, SheetBuilder] = {}

    def sheet(self, entry: Entry, printing: PrintOptions) -> tuple[bytes, list[Problem]]:
        """The sheet of a character, legal or not, and its warnings."""
        with self._lock:
            rules, templates = self._folder.rules(), self._folder.templates()
            if rules is not self._rules or templates is not self._templates:
                self._rules, self._templates, self._builders = rules, templates, {}
            if printing not in self._builders:
                self._builders[printing] = SheetBuilder(printing)
            self._builders[printing].write([entry], out := io.BytesIO())
            return out.getvalue(), [*self._builders[printing].warnings(entry), *templates.warnings([entry.game])]


def book(game: AnyGame, piece: str, printing: PrintOptions, duplex: str) -> tuple[bytes, str, list[Problem]]:
    """The rules in a booklet's layout, as a "handout" or as a "blank" sheet; how to fold them; and any warnings."""
    if piece == "blank":
        SheetBuilder(printing).write_blank(game, out := io.BytesIO())
        return out.getvalue(), "", []
    books = Books(game, Styles(printing))
    if piece == "handout":
        return books.handout(), "", books.warnings
    options = BookletOptions(piece, duplex)
    return books.booklet(options.layout, duplex), options.advice, books.warnings


def set_printing(folder: Folder, file: str, settings: Mapping[str, Any], logo: FileData | None = None) -> None:
    """Change some of a night's settings."""
    picture = picture_in(logo) if logo else None
    with changing_night(folder, file, "Change the printing", " ".join(settings)) as edit:
        added = {"logo": add_picture(edit.change, f"{edit.night.path.stem} logo", picture)} if picture else {}
        edit.set(**{**settings, **added})


class KitPreview(NamedTuple):
    """The files to print that making the kit would give, by their names in it."""

    files: dict[str, bytes]
    printed: Printed
    problems: list[Problem]


def preview_kit(night: Night, on_progress: Progress) -> KitPreview:
    settings, files, problems = night.settings(), dict[str, bytes](), list[Problem]()
    rows = night.report().entries
    printing = _choices(night, settings, rows).resolve()
    setup = Setup(printing, settings.duplex, not settings.one_sided, tuple(settings.parts), True)
    builder = SheetBuilder(printing)
    run = Run(replace(night.folder.options(it.game for it in rows), on_progress=on_progress))
    report = run.read([night.path])
    read = len(report.problems)
    add_print_warnings(report, builder)
    ids = night.ids(rows)
    entries = [with_id(it, ids.get(row_of(it), Id(""))) for it in night.seated(report.entries) if it.legal]
    if not entries:
        raise refusal("", "There is nobody to print for yet. Add some players, or mend their mistakes.")
    tables, last = seat(entries, problems), _last_printed(night)
    printed = print_kit(tables, builder, setup, ROSTER, files.__setitem__, run.progress(len(entries)), last)
    problems += [*report.problems[read:], *printed.warnings, *night.folder.templates().warnings(it.game for it in rows)]
    rules = night.folder.rules()
    faulty = rules.files.keys() - rules.catalog.houses
    for game in dict.fromkeys(it.game for it in entries if it.game.id in faulty):
        message = f"The house rules of {game.title} have a mistake, so these pages leave them out. Mend it under Rules."
        problems.append(Problem(Place(), message, "warning"))
    return KitPreview(files, printed, problems)


def _printed_file(night: Night) -> Path:
    """The kit's own record would not do, since the studio also makes a kit for one who wants only its other files."""
    return night.folder.path(f"{night.kit.name}/.sheetsmith-printed.txt")


def _last_printed(night: Night) -> list[str] | None:
    with suppress(SheetsmithError):
        return read_bytes(_printed_file(night)).decode(errors="replace").split()
    return None


def mark_printed(night: Night, digests: Sequence[str]) -> None:
    """Record that a preview's pages were taken to print. Later previews give those that differ."""
    path = _printed_file(night)
    with Outputs() as outputs:
        outputs.allow(path, stamp_of(path))
        outputs.write(path, "\n".join(digests).encode())


def write_kit(night: Night, on_progress: Progress) -> Kit:
    """Make the kit in its folder. Everyone's table is written down first, so that nobody moves after printing."""
    with changing_night(night.folder, night.path.name, "Write down the tables") as edit:
        edit.seat(night.seated(edit.entries))
        edit.identify()
    settings = edit.settings
    kit = KitOptions(
        printing=_choices(night, settings, edit.entries),
        duplex=settings.duplex,
        two_sided=not settings.one_sided,
        parts=tuple(settings.parts),
        from_studio=True,
    )
    options = replace(night.folder.options(it.game for it in edit.entries), on_progress=on_progress)
    return make_kit([night.path], night.checked_kit(), kit, options)


def zipped(kit: Kit) -> bytes:
    """A kit's files as one. Its PDFs are packed already."""
    folder = kit.print_file.parent
    with zipfile.ZipFile(out := io.BytesIO(), "w", strict_timestamps=False) as archive:
        for path in kit.files:
            archive.write(path, path.relative_to(folder.parent))
    return out.getvalue()


def logo_of(night: Night) -> Picture | None:
    path = _logo_file(night, night.settings())
    return read_logo(path) if path else None


def _logo_file(night: Night, settings: Settings) -> Path | None:
    with suppress(SheetsmithError):
        return path if (path := night.folder.path(settings.logo)).is_file() else None
    return None


def _choices(night: Night, settings: Settings, entries: Sequence[Entry]) -> PrintChoices:
    title, logo = settings.title[:LONGEST_TITLE], _logo_file(night, settings) or ""
    templates = night.folder.templates().folder_for(it.game for it in entries)
    return PrintChoices(settings.paper, settings.mono, templates=templates, title=title, logo=logo)
