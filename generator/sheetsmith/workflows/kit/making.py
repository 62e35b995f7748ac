"""Inputs and choices in; a kit out, whole or not at all. Its two steps are `intake` and `building`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...core.game import AnyGame
from ...core.problems import SheetsmithError, refusal
from ...core.words import listed
from ...pages.kit.setup import ADVENTURE, PRINT_FILE, ROSTER, SETTINGS, Job
from ...system.files import identity
from ...system.locks import locked
from ..catalog import folders_of
from ..load import Report
from ..options import OUTPUT_FOLDER, OptionError, RunOptions
from ..run import Result, Run, Source
from .adventures import add_the_part, has_adventures
from .building import write_kit
from .folder import KitFolder
from .intake import Taken, close_party, is_a_list, is_taken_in, open_party, people_in_common, take_in, waiting_files
from .party import Party
from .places import RECORD, is_kit, kit_around
from .settings import FILE_KEYS, Settings

_FOR_ADVENTURES = ("seed", "theme")
_FOR_PREGENS = (*_FOR_ADVENTURES, "words", "advance")


@dataclass(frozen=True, kw_only=True)
class Kit(Result):
    """A result that tells a kit's files apart. `jobs` are what to send to the printer, with the print file first."""

    print_file: Path
    roster: Path
    sheets: list[Path] = field(repr=False)
    tables: list[Path] = field(repr=False)
    booklets: list[Path] = field(repr=False)
    jobs: list[Job] = field(repr=False)
    phones: list[Path] = field(default_factory=list, repr=False)
    changes: Path | None = None
    """The file of the pages to print again, if the kit was made again and some changed."""
    changes_job: Job | None = field(default=None, repr=False)
    taken: Taken = field(default=Taken(), repr=False)


def make_kit(
    inputs: Sequence[Source],
    games: Sequence[AnyGame | str],
    output: Path | None,
    given: Mapping[str, Any],
    options: RunOptions,
    usual_paper: str = "letter",
) -> Kit:
    """Make or update a kit. `given` are settings. With no `output`, it is the kit that is read, or output/kit."""
    _check_call(inputs, games, output, given)
    source = next(filter(None, (kit_around(it) for it in inputs if isinstance(it, Path))), None)
    path = output or source or OUTPUT_FOLDER / "kit"
    with locked(path), Run(options) as run:
        is_a_copy = bool(source) and not is_kit(path) and identity(path) != identity(source or path)
        home = source if source and is_a_copy else path
        named = [it for it in inputs if not (isinstance(it, Path) and is_taken_in(home, it))]
        instead = len(named) == len(inputs)
        folder = KitFolder(path)
        afresh = instead and (options.force or (not (output or source) and _is_another_event(path, named, given, run)))
        if afresh:
            for file in (it for it in waiting_files(folder) if not is_a_list(it)):
                folder.set_aside(file)
            folder.start_afresh()
        elif instead and not is_kit(path) and (path / ROSTER).exists():
            raise refusal(path / ROSTER, "A kit needs this name. Give this file as the input, or choose another -o.")
        is_new = not (
            folder.change.read(path / SETTINGS) is not None or folder.change.read(path / RECORD) or folder.old
        )
        if is_new:
            folder.settings = Settings(paper=usual_paper)
        folder.forgo(FILE_KEYS if options.force else ())
        if source and is_a_copy:
            named += _copy(KitFolder(source), folder)
        if typed := folders_of(games, options.within):
            folder.give({"games": typed})
        folder.give(given)
        if given.get("adventure") and "parts" not in given:
            add_the_part(folder)
        _check_pregen_choices(folder.settings, given, bool(games))
        if not (games or named or given.keys() & {"fill", "spare"}) and given.keys() & _FOR_PREGENS:
            message = "The kit's characters are kept. For a new party, give the game's name in place of the kit's."
            folder.say(path / ROSTER, message, "note")
        folder.adopt_rules(it for it in games if not isinstance(it, str))
        played = [folder.catalog().find(it if isinstance(it, str) else it.id) for it in games]
        if (is_new or afresh) and "parts" not in given and any(map(has_adventures, played)):
            add_the_part(folder)
        with opened(folder, run) as party:
            taken = take_in(party, run, named, played, instead)
            _check_rules(party, given, bool(games))
            return finish(party, run, taken)


@contextmanager
def opened(folder: KitFolder, run: Run) -> Iterator[Party]:
    """The kit's party, unless its roster has a mistake that stops the run. An error comes with all that was said."""
    run.options = replace(run.options, encoding=folder.settings.encoding)
    try:
        party = open_party(folder)
        errors = [it for it in party.report.problems if it.severity == "error" and not it.missing]
        if errors and not (run.options.keep_going and party.rows):
            raise SheetsmithError(it for it in party.report.problems if not it.missing)
        yield party
    except SheetsmithError as error:
        # The notes tell of what was to be written, and now nothing is.
        said = [*folder.problems, *run.problems]
        run.problems = [it for it in dict.fromkeys(said) if it.severity != "note" and it not in error.problems]
        raise


def finish(party: Party, run: Run, taken: Taken, is_to_print: bool = True) -> Kit:
    """End a run by writing a party's roster, and the pages that follow from it."""
    folder = party.folder
    close_party(party)
    run.add(dict.fromkeys(folder.problems))
    if run.has_errors(it for it in folder.problems if it.severity == "warning") and not run.options.keep_going:
        run.problems = [it for it in run.problems if it.severity != "note"]
        raise SheetsmithError([])
    folder.problems = []
    return build_kit(folder, run, taken, is_to_print)


def build_kit(folder: KitFolder, run: Run, taken: Taken, is_to_print: bool = True) -> Kit:
    path = folder.path
    pages, names = write_kit(folder, run, is_to_print)
    own = [path / SETTINGS, path / ROSTER, *(folder.named(it.character.portrait) for it in pages.entries if it.picture)]
    own += (it for key in FILE_KEYS for name in folder.settings.files(key) if (it := folder.named(name)).parent == path)
    report = Report([*pages.report.entries, *taken.left_out], run.problems)
    result, printed = (
        run.result([*dict.fromkeys(own), *(path / name for name in names)], pages.entries, report),
        pages.printed,
    )
    return Kit(
        **vars(replace(result, seed=folder.settings.seed or None)),
        print_file=path / PRINT_FILE,
        roster=path / ROSTER,
        sheets=[path / name for name in pages.sheets],
        phones=[path / name for name in pages.phones],
        tables=[path / name for name in printed.tables],
        booklets=[path / name for name in printed.booklets],
        jobs=list(printed.jobs),
        changes=path / printed.changes.file if printed.changes else None,
        changes_job=printed.changes,
        taken=taken,
    )


def _check_call(
    inputs: Sequence[Source], games: Sequence[object], output: Path | None, given: Mapping[str, Any]
) -> None:
    if output and output.suffix.lower() in (".pdf", ".csv", ".xlsx", ".yaml", ".zip"):
        raise OptionError(f"A kit is a folder. Use {output.with_suffix('')}.", "output")
    if bool(inputs) == bool(games):
        raise OptionError("Give games or characters, not both." if inputs else "Give some games or characters.")
    Settings().but({name: value for name, value in given.items() if name not in FILE_KEYS})


def _check_pregen_choices(own: Settings, given: Mapping[str, Any], is_dealt: bool) -> None:
    unused = [name for name in _FOR_PREGENS if not (ADVENTURE in own.parts and name in _FOR_ADVENTURES)]
    if not (is_dealt or own.fill or own.spare) and given.keys() & unused:
        flags = listed(f"--{name}" for name in unused)
        advice = "Give a GAME, --fill or --spare, or drop them."
        raise OptionError(f"{flags} are for ready-made characters, and this run makes none. {advice}")


def _is_another_event(path: Path, named: Sequence[Source], given: Mapping[str, Any], run: Run) -> bool:
    """The usual folder serves one event after another."""
    if not is_kit(path):
        return False
    try:
        (folder := KitFolder(path)).give(given)
    except SheetsmithError:
        return True
    return not people_in_common(folder, named, Run(run.options))


def _copy(source: KitFolder, folder: KitFolder) -> list[Path]:
    """Begin a kit as another one stands. Gives the files that wait there."""
    party = open_party(source)
    for key, row in party.rows.items():
        if row.picture:
            party.set(key, portrait=folder.name(source.named(row.character.portrait)))
    folder.change.write(folder.path / ROSTER, party.close())
    folder.record, folder.settings = source.record, replace(source.settings, rules=(), games=())
    folder.give({key: source.files(key) for key in FILE_KEYS})
    return waiting_files(source)


def _check_rules(party: Party, given: Mapping[str, Any], is_dealt: bool) -> None:
    """House rules that were just given are surely meant for someone."""
    played, names = {row.game.id for row in party.rows.values()}, [it.name for it in given.get("rules", ())]
    for game, file in party.catalog.houses.items():
        if played and game not in played and file.name in names:
            message = f"These house rules are for {game}, not {listed(sorted(played), 'or')}. Check the game."
            if is_dealt:
                raise refusal(file, message)
            party.folder.say(Path(str(file)), message)
