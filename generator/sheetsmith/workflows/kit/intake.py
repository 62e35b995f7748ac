"""Taking in: each new file changes the roster once, and then the party is completed and seated. No page is made."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from re import fullmatch
from typing import NamedTuple

from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.origin import Id, data_of
from ...core.problems import Problem, SheetsmithError, has_errors
from ...core.words import counted, fold, listed
from ...formats.documents import ROSTER_SUFFIXES, RosterOptions
from ...formats.roster.column_map import read_map
from ...formats.roster.reader import as_csv
from ...formats.roster.timestamps import moments
from ...pages.kit.setup import INBOX, PHONES, ROSTER, SETTINGS, SHEETS
from ...pages.pictures import objection
from ...system.files import stamp_of
from ...system.reading import FileData, Input
from ..catalog import Catalog, folders_of
from ..game_folders import with_other_ids
from ..inputs import may_hold_characters
from ..load import Report, check_inputs, find_games_of, portrait_path, with_portrait_among
from ..run import Run, Source
from ..sign_ups import settle_sign_ups
from ..typing_in import as_typed
from ..versions import Handout
from . import dealing
from .adventures import deal_adventures
from .folder import KitFolder
from .lists import Listing, pair_with, take_list
from .pairing import pair
from .party import Party, as_roster
from .places import is_kit
from .record import digest
from .returns import Intake
from .seating import seat

_ANOTHER_ROSTER = rf"roster(-\d+)?({'|'.join(ROSTER_SUFFIXES)})"


class Taken(NamedTuple):
    """How many `files` of the inbox were taken in, how many characters `joined` and `changed`, and what still waits."""

    files: int = 0
    joined: int = 0
    changed: int = 0
    waiting: Sequence[Path] = ()
    left_out: Sequence[Entry] = ()
    """The characters of named files that have errors, in a run that kept going."""

    def summary(self) -> str:
        """One line, or "" if there was nothing to take in."""
        counts = [
            f"{counted(count, 'character')} {verb}"
            for count, verb in ((self.joined, "joined"), (self.changed, "changed"))
            if count
        ]
        said = [f"Took in {counted(self.files, 'file')} that came back."] if self.files else []
        said += [f"{listed(counts)}."] if counts else []
        said += [f"Still in {INBOX}/: {counted(len(self.waiting), 'file')}."] if self.waiting else []
        return " ".join(said)


def is_taken_in(kit: Path, path: Path) -> bool:
    """Whether a path is a kit's folder, or something in it that every run reads anyway."""
    if not (path.exists() and path.resolve().is_relative_to(kit.resolve())):
        return False
    first = next(iter(path.resolve().relative_to(kit.resolve()).parts), "")
    return bool(fullmatch(_ANOTHER_ROSTER, first.lower())) or (
        is_kit(kit) and first in ("", INBOX, SHEETS, PHONES, SETTINGS)
    )


def open_party(folder: KitFolder, instead: Input | None = None) -> Party:
    """The kit's roster, with any that was saved beside it in another form. `instead` is the latest of those."""
    old, own, encoding = folder.old, folder.path / ROSTER, folder.settings.encoding

    def as_roster_file(file: Input) -> bytes | None:
        data = folder.change.read(file) if isinstance(file, Path) else file.data
        if file.suffix.lower() == ".csv" or not data:
            return data
        find_games_of(held := FileData(str(file), data), folder.catalog(), encoding)
        return as_csv(held, list(folder.catalog().values()), encoding)

    beside = [it for it in sorted(folder.path.glob("*")) if it != own and fullmatch(_ANOTHER_ROSTER, it.name.lower())]
    beside = [it for it in beside if folder.change.read(it) is not None]
    # The one that was saved last wins a clash, and gives the columns.
    by_age = sorted([own, *beside], key=lambda it: ((stamp_of(it) or (0, 0))[0], it != own))
    rosters: list[Input] = [instead or folder.roster] if old else [*by_age, *filter(None, [instead])]
    party = Party(folder, as_roster_file(rosters[0]), ROSTER if old else rosters[0].name)
    for file in rosters[1:]:
        party.open(as_roster_file(file) or b"?", file.name)
    for path in (it for it in (old.rosters if old else beside) if it != own):
        folder.say(path, f"This is moved to {folder.set_aside(path)}. The kit's one roster is {ROSTER}.", "note")
    for path in (it for it in (old.edited if old and not instead else ()) if it != folder.roster):
        folder.say(
            path, f"This roster was edited too, but {folder.roster.name} was saved later. Copy over what only this has."
        )
    for path in old.originals() if old else ():
        originals = check_inputs([path], party.catalog).entries
        for at, key in pair(originals, party.rows).items():
            party.record.characters[key].handouts.setdefault("", Handout(data_of(originals[at])))
    return party


def waiting_files(folder: KitFolder, only_inbox: bool = False) -> list[Path]:
    """What is in the inbox, and what is in sheets/ or phones/ but is not as the kit wrote it."""
    change, written = folder.change, set(folder.built.files.values())
    found = {*(folder.path / INBOX).rglob("*"), *(it for it in change.after if it.parent == folder.path / INBOX)}
    for path in (path for name in (SHEETS, PHONES) if not only_inbox for path in (folder.path / name).glob("*")):
        # If it is saved after this, the run stops, and the next one takes it in.
        change.stamps.setdefault(path, stamp_of(path))
        with suppress(OSError):
            if may_hold_characters(path) and digest(path.read_bytes()) not in written:
                found.add(path)
    names = ((path, path.relative_to(folder.path).parts) for path in found)
    shown = (path for path, parts in names if not any(it.startswith((".", "~$")) for it in parts) and not path.is_dir())
    return sorted(path for path in shown if change.after.get(path, b"") is not None and path.name != "desktop.ini")


def read(folder: KitFolder, sources: Sequence[Source], run: Run, any_game: bool = False) -> Report:
    """Read files that were named, or that wait in the kit. Each entry has its typed values."""
    own, catalog, notes = folder.settings, folder.catalog(), list[Problem]()
    default = catalog.find(own.game) if own.game else None
    plans = [read_map(it, catalog.near(it), default, notes, own.encoding) for it in folder.files("columns")]
    rosters = RosterOptions(
        next(iter(plans), None), bool(plans or own.fill or own.draft or any_game), any_game, own.latest
    )
    others = [it for key in ("rules", "columns", "words") for it in folder.files(key)]
    # A sheet is read under the rules that it was drawn under, since those tell what an empty box stands for.
    games = Catalog(folders=catalog.folders, within=folder.within).near(folder.path / ROSTER)
    report, games = Report(problems=notes), games.with_games(catalog[game] for game in catalog.houses)
    for source in sources:
        if isinstance(source, Entry):
            part = Report([replace(source, typed=as_typed(source.game, source.character))], list(source.problems))
        else:
            # The organiser's own spreadsheet, or whatever a kit is first made from, may name any picture.
            is_own = (
                isinstance(source, Path)
                and not plans
                and (source.suffix.lower() in ROSTER_SUFFIXES or not folder.record.edition)
            )
            portraits = None if is_own else partial(_with_portrait, folder, report.files)
            part = check_inputs(
                [source], games, default, False, others, own.encoding, rosters, keep_typed=True, portraits=portraits
            )
            run.inputs += part.files
        report.entries += part.entries
        report.problems += part.problems
    for found in with_other_ids(dict.fromkeys(folders_of(it.game for it in report.entries)), catalog.folders):
        catalog.add_folder(found)
    settle_sign_ups(report, own.latest)
    return report


def _with_portrait(folder: KitFolder, used: list[Path], entry: Entry) -> Entry:
    """A picture in the kit's inbox joins those `used`, to be moved with the file that names it."""
    home = Path(entry.place().file).parent

    def beside(name: str) -> Input | None:
        if objection(home, name):
            return None
        if not home.is_relative_to(folder.path):
            return path if entry.source and (path := portrait_path(entry.source, name)).is_file() else None
        if not (path := home / name).is_dir() and (data := folder.change.read(path)):
            used.append(path)
            return FileData(name, data)
        return None

    return with_portrait_among(beside, entry)


def people_in_common(folder: KitFolder, named: Sequence[Source], run: Run) -> int:
    """How many of a kit's people some inputs have."""
    with suppress(SheetsmithError):
        party, entries = open_party(folder), read(folder, named, run, bool(run.options.within)).entries
        by_id = {key for entry in entries if (key := Id.of(entry).character) in party.record.characters}
        return len(by_id | set(pair_with(party, entries).values()))
    return 0


def take_in(
    party: Party, run: Run, named: Sequence[Source] = (), games: Sequence[AnyGame] = (), instead: bool = False
) -> Taken:
    """`named` are left where they are. They are given `instead` of the kit, or else beside it."""
    folder, intake = party.folder, Intake(party, takes_mistakes=bool(run.options.within))
    left_out: list[Entry] = []
    if named:
        report = read(folder, named, run, intake.takes_mistakes)
        if not party.rows:
            folder.adopt_rules(report.entries)
            party.catalog = folder.catalog()
        is_whole = any(not isinstance(it, Entry) and is_a_list(it) for it in named)
        problems = _take(intake, report, Listing((), is_whole, instead))[1]
        if run.has_errors(problems) and not (run.options.keep_going and party.rows and report.entries):
            run.stop_on_errors(problems)
        folder.problems[:0] = problems
        errors = {it.place for it in problems if it.severity == "error"}
        left_out = [entry for entry in report.entries if any(it.place in errors for it in entry.problems)]
    taken = _take_inbox(intake, run)
    if games:
        dealing.deal_games(party, games, run)
    if folder.settings.fill:
        dealing.fill(party)
    dealing.deal_spares(party, run)
    seat(party)
    deal_adventures(party)
    return taken._replace(joined=len(intake.joined), changed=len(intake.changed - intake.joined), left_out=left_out)


def is_a_list(file: Input) -> bool:
    is_a_folder = isinstance(file, Path) and file.is_dir()
    return is_a_folder or file.suffix.lower() in (*ROSTER_SUFFIXES, ".txt", ".xlsm", ".zip")


def _take(intake: Intake, report: Report, listing: Listing) -> tuple[bool, list[Problem]]:
    """Whether all of a report was taken, and its problems. Rows go first, since a sheet may be for one of them."""

    def is_a_row(entry: Entry) -> bool:
        return not Id.of(entry).character and not (entry.past and (entry.past.edited or listing.came_back))

    rows, others = ([entry for entry in report.entries if is_a_row(entry) is wanted] for wanted in (True, False))
    intake.errors, of_characters = [], {problem for entry in report.entries for problem in entry.problems}
    is_read = not has_errors(it for it in report.problems if it not in of_characters)
    taken = [take_list(intake, listing._replace(rows=rows, whole=listing.whole and is_read))] if rows else []
    taken += map(intake.take, others)
    # Whether a version is legal, or lacks something, shows only once it is merged.
    judged = {
        it
        for entry in report.entries
        for it in entry.problems
        if it.missing or (it.severity == "error" and not is_a_row(entry))
    }
    return is_read and all(taken), list(
        dict.fromkeys([*(it for it in report.problems if it not in judged), *intake.errors])
    )


def _take_inbox(intake: Intake, run: Run) -> Taken:
    folder, files = intake.party.folder, waiting_files(intake.party.folder)
    readable = list(filter(_can_be_read, files))
    step, reports, done = run.progress(len(readable)), dict[Path, Report](), set[Path]()
    for path in readable:
        try:
            reports[path] = read(folder, [FileData(str(path), folder.change.read(path) or b"")], run)
        except SheetsmithError as error:
            reports[path] = Report(problems=list(error.problems))
        step()
    for path in _oldest_first(reports):
        # A mistake in one file that came back holds up nobody else's pages.
        intake.takes_mistakes, report = False, reports[path]
        is_taken, problems = _take(intake, report, Listing((), is_a_list(path), came_back=True))
        folder.problems += (
            replace(it, severity="warning", unread=False) if it.severity == "error" else it for it in problems
        )
        if is_taken and is_a_list(path) and _may_be_private(folder, path, report):
            folder.change.write(path, None)
            folder.keep(f"{path.stem}.csv", as_roster(report.entries, list(folder.catalog().values())))
        elif is_taken:
            for file in (path, *(it for it in report.files if it in files)):
                folder.set_aside(file)
        done.update([path, *report.files] if is_taken else ())
    waiting = [_in_the_inbox(folder, path) for path in files if path not in done]
    for path in (it for it in waiting if not _can_be_read(it)):
        folder.say(
            path, "This is no sheet, character file or spreadsheet, and none here names it. Take it out of the inbox."
        )
    return Taken(len(done.intersection(readable)), waiting=waiting)


def _may_be_private(folder: KitFolder, path: Path, report: Report) -> bool:
    """Of a form's export, or a list that has addresses, only what was read is kept."""
    if any(entry.sent is not None for entry in report.entries):
        return True
    file = FileData(str(path), folder.change.read(path) or b"")
    return b"@" in as_csv(file, list(folder.catalog().values()), folder.settings.encoding)


def _oldest_first(reports: dict[Path, Report]) -> Iterable[Path]:
    when = moments(entry.sent or "" for report in reports.values() for entry in report.entries)

    def order(path: Path) -> tuple[object, ...]:
        entries = reports[path].entries
        sent = max((when.get(entry.sent or "", ()) for entry in entries), default=())
        return any(entry.past for entry in entries), sent, stamp_of(path) or (0, 0), fold(path.name)

    return sorted(reports, key=order)


def _can_be_read(path: Path) -> bool:
    return may_hold_characters(path) or path.suffix.lower() == ".zip"


def _in_the_inbox(folder: KitFolder, path: Path) -> Path:
    """A file that waits in sheets/ or phones/ makes room for the kit's own."""
    if path.is_relative_to(folder.path / INBOX):
        return path
    data = folder.change.read(path) or b""
    folder.change.write(path, None)
    folder.change.write(moved := folder.change.free(folder.path / INBOX / path.name, data), data)
    return moved


def close_party(party: Party, keep_the_old: bool = True) -> bytes:
    """Add the roster, the record and the settings to the folder's change. Gives the roster."""
    folder, data = party.folder, party.close()
    if keep_the_old and (before := folder.change.read(folder.path / ROSTER)) and before != data:
        folder.keep(ROSTER, before)
    folder.follow(row.game for row in party.rows.values())
    folder.save(data)
    return data
