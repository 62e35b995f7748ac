"""A game night: a CSV roster at the top of the folder, with its kit and its settings in a folder beside it."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from ...core.character import PARTY
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.paper import PAPERS
from ...core.problems import Problem, SheetsmithError, refusal
from ...core.typed import Values
from ...formats.roster.grid import Grid, trimmed
from ...pages.book.folding import DUPLEXES
from ...pages.kit.setup import PARTS, USUAL_PARTS
from ...system.naming import Namer
from ...system.paper import local_paper
from ...system.reading import read_bytes
from ..blank_roster import new_characters_columns
from ..identity import Id
from ..kit.manifest import Manifest
from ..kit.records import identified
from ..kit.seating import Limits, in_free_seats
from ..load import Report
from ..second_thoughts import check_second_thoughts
from ..unfinished import is_broken
from .characters import row_of
from .folder import CSV_SUFFIXES, Folder
from .history import Change, Conflict, changing

_SETTINGS = ".sheetsmith-night.json"


class Settings(NamedTuple):
    """`logo` is a name in the folder. `columns` is the last map, and `brought_in` has a fingerprint of each row."""

    title: str = ""
    logo: str = ""
    paper: str = "letter"
    mono: bool = False
    one_sided: bool = False
    duplex: str = DUPLEXES[0]
    parts: Sequence[str] = USUAL_PARTS
    seats: int = PARTY
    theme: str = ""
    columns: Mapping[str, Any] = {}
    brought_in: Sequence[str] = ()

    def but(self, given: Mapping[str, Any]) -> "Settings":
        """With those of some values that make sense."""
        tests: dict[str, Callable[[Any], object]] = {
            "paper": lambda it: it in list(PAPERS),
            "duplex": lambda it: it in DUPLEXES,
            "parts": lambda it: isinstance(it, list) and it and all(part in PARTS for part in it),
            "seats": lambda it: isinstance(it, int) and it > 0,
            "columns": lambda it: isinstance(it, dict),
            "brought_in": lambda it: isinstance(it, list) and all(isinstance(row, str) for row in it),
        }

        def suits(name: str) -> bool:
            return bool(tests[name](given[name])) if name in tests else type(given[name]) is type(getattr(self, name))

        return self._replace(**{name: given[name] for name in self._fields if name in given and suits(name)})


def kit_folder(roster: Path) -> Path:
    return roster.with_name(f"{roster.stem}-kit")


class Night:
    """A night as its files are now."""

    def __init__(self, folder: Folder, file: str) -> None:
        self.folder, self.path = folder, folder.path(file)
        if self.path.suffix.lower() not in CSV_SUFFIXES or self.path.parent != folder.root:
            raise refusal(file, "This is not a game night's roster. Bring it in as a spreadsheet.")
        self.kit = folder.path(kit_folder(self.path).name)
        self.settings_file = folder.path(f"{self.kit.name}/{_SETTINGS}")

    def settings(self) -> Settings:
        """Those that were set here, and otherwise those that the kit was last made with."""
        manifest = Manifest.read(self.kit)
        logo = f"{self.kit.name}/{manifest.logo}" if manifest.logo else ""
        settings = Settings(logo=logo, paper=local_paper()).but(manifest.choices)
        with suppress(SheetsmithError, ValueError, TypeError):
            settings = settings.but(dict(json.loads(read_bytes(self.settings_file))))
        return settings

    def checked_kit(self) -> Path:
        """The kit's folder, for the kit's own code to read and write. No link in it may lead out of the workspace."""
        for link in filter(Path.is_symlink, self.kit.rglob("*")):
            self.folder.path(self.folder.name(link))
        return self.kit

    def grid(self) -> Grid:
        return Grid(read_bytes(self.path), str(self.path), self.folder.games())

    def report(self) -> Report:
        """The roster's characters and problems, in a report that may be changed."""
        read = self.folder.report(self.path)
        report = Report(list(read.entries), [it for it in read.problems if it.place.cell or read.entries])
        check_second_thoughts(report, latest=False)
        return report

    def ids(self, entries: Sequence[Entry]) -> dict[int, Id]:
        """By its row, the ID that the kit has or would give to each character that it can print."""
        rows = [entry for entry in entries if not is_broken(entry)]
        return {row_of(it): Id.of(it) for it in identified(rows, Manifest.read(self.checked_kit()).characters, [])}

    def seated(self, entries: Sequence[Entry]) -> list[Entry]:
        """Each character at its table, or else at a free seat."""
        return in_free_seats(entries, Limits(seats=self.settings().seats), [])


class NightChange:
    """A night that is being changed. `entries` and `settings` are as they were before."""

    def __init__(self, night: Night, change: Change) -> None:
        self.night, self.change, self.folder = night, change, night.folder
        data = change.read(night.path)
        change.read(night.settings_file)
        self.folder.forget([night.path])
        self.grid = Grid(data or b"", str(night.path), self.folder.games())
        self.entries = night.report().entries if data else []
        self.settings = night.settings()
        self._rows = [list(row) for row in self.grid.rows] if data else None

    def find(self, row: int, *seen: Sequence[str]) -> int:
        """The row that is as it was seen: the one at its number, or else the only one like it. Raises Conflict."""
        versions = [trimmed([" ".join(cell.split()) for cell in it]) for it in seen]
        found = [
            at for at in range(len(self.grid.rows)) if [" ".join(it.split()) for it in self.grid.texts(at)] in versions
        ]
        if row not in found and len(found) != 1:
            raise Conflict(
                self.night.path, "This row has been changed by something else, such as another tab or program."
            )
        return row if row in found else found[0]

    def entry_in(self, row: int) -> Entry:
        if entry := next((it for it in self.entries if row_of(it) == row), None):
            return entry
        raise refusal("", "This row has no character yet. Type a name or a player into it first.")

    def add(self, game: AnyGame, values: Values) -> int:
        row = self.grid.add_row(game, (column.path for column in new_characters_columns(game)))
        self.grid.retype(row, game, {}, values)
        return row

    def retype(self, entry: Entry, values: Values) -> None:
        self.grid.retype(row_of(entry), entry.game, entry.typed or {}, values)

    def seat(self, seated: Sequence[Entry]) -> None:
        """Write down some characters' tables."""
        tables = {row_of(entry): entry.character.table for entry in self.entries}
        for entry in seated:
            old, new = tables[row_of(entry)], entry.character.table
            self.grid.retype(row_of(entry), entry.game, {"table": old}, {"table": new})

    def identify(self) -> None:
        """Write down the IDs, so that a sheet finds its row however that is edited meanwhile."""
        ids = self.night.ids(self.entries)
        for entry in (it for it in self.entries if row_of(it) in ids):
            old, new = entry.character.sheetsmith_id, str(ids[row_of(entry)])
            self.grid.retype(row_of(entry), entry.game, {"sheetsmith_id": old}, {"sheetsmith_id": new})

    def set(self, **settings: Any) -> None:
        self.settings = self.settings.but(settings)
        self.change.write(self.night.settings_file, json.dumps(self.settings._asdict(), indent=1).encode())

    def finish(self) -> None:
        if self.grid.rows != self._rows:
            self.change.write(self.night.path, self.grid.to_bytes())


@contextmanager
def changing_night(folder: Folder, file: str, label: str, joins: str = "", name: str = "") -> Iterator[NightChange]:
    """Change a night when the block ends. With no `file` it is a new one, whose file is called after `name`."""
    with changing(folder, label, joins and f"{file} {joins}") as change:
        namer = Namer(folder.root, lambda path: path.exists() or any(kit_folder(path).glob("*")))
        night = Night(folder, file or namer.path(name or "game night", ".csv").name)
        if file and not night.path.exists():
            raise Conflict(night.path, "This game night has been renamed or deleted by something else.")
        yield (edit := NightChange(night, change))
        edit.finish()


def is_night(folder: Folder, path: Path) -> bool:
    """Whether a file can be worked on as it is. Other spreadsheets have to be brought in."""
    if path.suffix.lower() not in CSV_SUFFIXES:
        return False
    with suppress(SheetsmithError):
        return bool(folder.report(path).entries) or Grid(read_bytes(path), str(path), folder.games()).is_a_roster()
    return False


def as_warnings(problems: Sequence[Problem]) -> list[Problem]:
    """The errors of a step that went on in spite of them."""
    return [replace(it, severity="warning") if it.severity == "error" else it for it in problems]
