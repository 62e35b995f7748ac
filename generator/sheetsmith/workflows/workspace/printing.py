"""What a workspace prints. A preview is made in memory, and only a game night's kit is written."""

import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from ...core.document import Picture
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.paper import PAPERS, PrintOptions
from ...core.problems import Problem, refusal
from ...core.words import quote, way_out
from ...formats.pictures import read_logo
from ...pages.book.books import Books
from ...pages.kit.printed import Printed
from ...pages.kit.setup import ADVENTURE
from ...pages.sheet.builder import SheetBuilder
from ...pages.styles import Styles
from ...system.locks import locked
from ...system.reading import FileData
from ..books import BookletOptions
from ..kit.adventures import choices_of
from ..kit.building import build
from ..kit.folder import KitFolder
from ..kit.intake import Taken, close_party, open_party, take_in
from ..kit.making import Kit, build_kit
from ..kit.places import BUILT, COPIES, RECORD
from ..kit.settings import FILE_KEYS
from ..options import RunOptions
from ..run import Run
from .folder import CHOICES, Folder
from .history import UNSEEN, changing
from .night import Progress, changing_night, changing_party, night_in, night_path, open_night, run_in

_FOR_THE_ROSTER = {"seats", "tables", "rules", "game", "encoding"}
"""The settings by which it is read and seated. One under which that fails is refused."""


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
            return out.getvalue(), list(self._builders[printing].warnings(entry))


def book(
    game: AnyGame, piece: str, printing: PrintOptions, duplex: str, on_progress: Progress | None = None
) -> tuple[bytes, str, list[Problem]]:
    """A booklet in some layout or for the "web", a "handout" or a "blank" sheet; how to fold it; and any warnings."""
    if piece == "blank":
        SheetBuilder(printing).write_blank(game, out := io.BytesIO())
        return out.getvalue(), "", []
    books = Books(game, Styles(printing), Run(RunOptions(on_progress=on_progress)).progress)
    if piece == "handout":
        return books.handout(), "", books.warnings
    if piece == "web":
        return books.booklet(suffix=".html"), "", books.warnings
    options = BookletOptions(piece, duplex)
    return books.booklet(options.layout, duplex), options.advice, books.warnings


def remember_paper(folder: Folder, paper: str) -> None:
    """For the folder's sheets and books, and for each night that is begun from now on."""
    if paper not in PAPERS:
        raise refusal("", f"{quote(paper)} is not a paper that we know. {way_out(paper, PAPERS)}")
    with changing(folder, "Choose the paper", "paper") as change:
        change.write(folder.root / CHOICES, json.dumps({"paper": paper}).encode())


def set_settings(folder: Folder, night: str, settings: Mapping[str, Any], logo: FileData | None = None) -> None:
    """Change some of a night's settings. A file is given by its name, as kit.yaml has it."""
    with changing_night(folder, night, "Change the night's choices", f"{night} {' '.join(settings)}") as kit:
        kit.settings = kit.settings.but(settings)
        kit.give({"logo": logo} if logo else {})
        for key in settings.keys() & FILE_KEYS:
            kit.files(key)
        is_to_deal = ADVENTURE in kit.settings.parts and kit.record.stories_by != choices_of(kit.settings)
        if settings.keys() & _FOR_THE_ROSTER or is_to_deal:
            with changing_party(kit):
                pass
        kit.save()


class KitPreview(NamedTuple):
    """The files to print that making the kit would give, by their names in it."""

    files: dict[str, bytes]
    printed: Printed
    problems: list[Problem]


def preview_kit(folder: Folder, night: str, on_progress: Progress) -> KitPreview:
    """The two steps that make a kit, with nothing saved."""
    kit, files = open_night(folder, night_path(folder, night)), dict[str, bytes]()
    with run_in(folder, kit, on_progress) as run:
        _take_in(kit, run)
        pages = build(kit, run, files.__setitem__, to_send=False)
    return KitPreview(files, pages.printed, _worth_telling([*kit.problems, *run.problems]))


def _take_in(kit: KitFolder, run: Run) -> Taken:
    taken = take_in(party := open_party(kit), run)
    close_party(party, keep_the_old=bool(taken.files))
    return taken


def _worth_telling(problems: Sequence[Problem]) -> list[Problem]:
    """The roster's own mistakes are shown in its cells."""
    return [it for it in problems if it.severity == "warning" or (it.severity == "note" and not it.place.cell)]


def make_kit(folder: Folder, night: str, on_progress: Progress, is_to_print: bool) -> Kit:
    """Write the kit in its folder. What is taken in can be undone, and the pages cannot."""
    with locked(folder.root), locked(path := night_path(folder, night)):
        with changing(folder, UNSEEN, UNSEEN) as edit:
            kit = night_in(edit, night)
            taken = _take_in(kit, run := run_in(folder, kit, on_progress))
            edit.label = "Take in the inbox" if taken.files or taken.joined else UNSEEN
        made = build_kit(open_night(folder, path), run, taken, is_to_print)
    return replace(made, problems=[*kit.problems, *made.problems])


def zipped(kit: Kit) -> bytes:
    """A kit's files as one, to send. What came back, and the record of it, stay behind. Its PDFs are packed already."""
    folder = kit.print_file.parent
    with zipfile.ZipFile(out := io.BytesIO(), "w", strict_timestamps=False) as archive:
        for path in [*kit.files, *filter(Path.is_file, (folder / COPIES).rglob("*")), folder / BUILT]:
            archive.write(path, path.relative_to(folder.parent))
        archive.writestr(f"{folder.name}/{RECORD}", KitFolder(folder).record.without_past().to_bytes())
    return out.getvalue()


def logo_of(folder: Folder, night: str) -> Picture | None:
    return next(map(read_logo, KitFolder(night_path(folder, night), within=folder.root).files("logo")), None)
