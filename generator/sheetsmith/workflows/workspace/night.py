"""A game night: a kit's folder at the top of the workspace, changed one step at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...core.character import PARTY
from ...core.problems import Problem, SheetsmithError, refusal
from ...formats.roster.grid import Grid, row_of
from ...pages.kit.setup import ROSTER, SETTINGS
from ...pages.kit.table import GameTable
from ...system.naming import Namer
from ..kit.adventures import deal_adventures
from ..kit.folder import KitFolder
from ..kit.intake import close_party, open_party, waiting_files
from ..kit.party import Party
from ..kit.places import RECORD, is_kit
from ..kit.seating import is_waiting, seat, tables_of
from ..kit.settings import Settings
from ..load import Report
from ..options import OptionError, RunOptions
from ..run import Run
from ..sign_ups import settle_sign_ups
from .folder import OWN_FOLDERS, Folder, Night
from .history import Conflict, Edit, changing

Progress = Callable[[int, int], None]


def night_path(folder: Folder, name: str) -> Path:
    if (path := folder.path(name)).parent != folder.root or not is_kit(path):
        raise Conflict(path, "This game night has been renamed or deleted by something else.")
    return path


def open_night(folder: Folder, path: Path, edit: Edit | None = None) -> Night:
    """A night as its files are now. Without an `edit`, nothing that is done to it is saved."""
    # The kit's own code reads its folder freely, so no link in it may lead out of the workspace.
    for link in filter(Path.is_symlink, [path, *path.rglob("*")]):
        folder.path(folder.name(link))
    if edit:
        edit.hold(path)
    return Night(folder, path, edit)


def begin(folder: Folder, kit: KitFolder) -> None:
    """A new night plays by the folder's house rules and style."""
    kit.settings = Settings(paper=folder.paper(), seats=PARTY, draft=True)
    kit.give(
        {
            "rules": list(folder.rules().files.values()),
            "templates": folder.templates().exists and folder.templates().path,
        }
    )
    kit.record.limits = [None, PARTY]


def night_in(edit: Edit, name: str, called: str = "") -> Night:
    """A night, as part of a change. With no `name` it is a new one, whose folder is named after `called`."""
    folder = edit.folder
    if name:
        return open_night(folder, night_path(folder, name), edit)
    begin(folder, kit := open_night(folder, Namer(folder.root, is_in_use).path(called or "game night", ""), edit))
    return kit


@contextmanager
def changing_night(folder: Folder, name: str, label: str, joins: str = "", called: str = "") -> Iterator[Night]:
    """Change a night when the block ends."""
    with changing(folder, label, joins) as edit:
        yield night_in(edit, name, called)


def is_in_use(path: Path) -> bool:
    """A folder that Undo has left with no file in it is free, unless it is one of the studio's own."""
    return path.name in OWN_FOLDERS or path.is_file() or any(it.is_file() for it in path.rglob("*"))


@contextmanager
def changing_party(kit: KitFolder) -> Iterator[Party]:
    """Everyone's table is written down before and after, so that nobody moves when someone else comes or goes."""
    seat(party := open_party(kit))
    yield party
    seat(party)
    # A theme that will not do stops only the printing.
    with suppress(OptionError):
        deal_adventures(party)
    close_party(party, keep_the_old=False)


def record_typing(kit: KitFolder) -> Party:
    """Make what was typed into the roster a new version, which a spreadsheet that was left open does not undo."""
    kit.is_typed_in = True
    close_party(party := open_party(kit), keep_the_old=False)
    return party


def run_in(folder: Folder, kit: KitFolder, on_progress: Progress | None = None) -> Run:
    """What is unfinished gets blanks, and what breaks a rule is left out."""
    return Run(RunOptions(encoding=kit.settings.encoding, keep_going=True, within=folder.root, on_progress=on_progress))


class Shown(NamedTuple):
    """A night's cells, its characters and their problems, its tables and theirs, and the files that wait."""

    kit: KitFolder
    grid: Grid
    report: Report
    tables: list[GameTable]
    seating: list[Problem]
    waiting: list[Path]


def shown_night(folder: Folder, name: str, saved: Party | None = None) -> Shown:
    """House rules with a mistake stop the printing, but the roster can still be seen.

    A party that was just `saved` spares a second reading.
    """
    saved = saved if saved and saved.is_as_read else None
    kit, faults = saved.folder if saved else open_night(folder, night_path(folder, name)), list[Problem]()
    settings = kit.settings
    try:
        kit.catalog()
    except SheetsmithError as error:
        kit.settings, faults = replace(settings, rules=()), list(error.problems)
    party = saved or Party(kit, kit.change.read(kit.path / ROSTER) or b"")
    seat(party)
    report, seating = Report(list(party.report.entries), [*faults, *party.report.problems]), list[Problem]()
    settle_sign_ups(report, latest=False)
    rows = [row for row in party.rows.values() if row_of(row.place()) >= 0]
    tables_of([row for row in rows if not row.character.away], seating, lambda row: is_waiting(row, kit.record))
    kit.settings = settings
    return Shown(kit, party.grid, report, tables_of(rows, [], bool), seating, waiting_files(kit, only_inbox=True))


def follow(edit: Edit, folder: Folder, key: str, path: Path, game_id: str = "", only: Path | None = None) -> None:
    """The folder has gained or lost a game's house rules, or gained a style. Each night without its own follows.

    Undo does not put the nights' settings back, which may have changed since. It has them follow again.
    """
    if not only:
        edit.follows = [key, folder.name(path), game_id]
    for night in [only] if only else folder.nights():
        with suppress(SheetsmithError):
            kit = open_night(folder, night, edit)
            name, named = kit.name(path), kit.settings.files(key)
            if kit.old:
                continue
            if game_id and edit.read(path) is None:
                kit.settings = kit.settings.but({key: [it for it in named if it != name]})
            elif name not in named and not (game_id in _under_house_rules(folder, kit) if game_id else named):
                kit.settings = kit.settings.but({key: [*named, name] if game_id else name})
            if not only:
                edit.lasting.add(night / SETTINGS)
            kit.save()


def _under_house_rules(folder: Folder, kit: KitFolder) -> list[str]:
    """The ids of the games that a night has house rules for, even if those have a mistake."""
    return [folder.house_game(file) for file in kit.files("rules") if isinstance(file, Path)]


def delete_night(folder: Folder, name: str) -> None:
    """Its roster and settings go under returned/, beside the sheets that came back."""
    with changing_night(folder, name, f"Delete {name}") as kit:
        for file in (ROSTER, SETTINGS, RECORD):
            kit.set_aside(kit.path / file)


def put_aside(folder: Folder, name: str, file: str) -> None:
    """Give up on a file that waits in the inbox."""
    with changing_night(folder, name, f"Set aside {Path(file).name}") as kit:
        if not (path := next((it for it in waiting_files(kit) if kit.name(it) == file), None)):
            raise refusal(file, "This file no longer waits.")
        kit.set_aside(path)


def as_warnings(problems: Sequence[Problem]) -> list[Problem]:
    """The errors of a step that went on in spite of them."""
    return [replace(it, severity="warning") if it.severity == "error" else it for it in problems]
