"""Characters, or games to deal them for, in; a kit's folder out, whole or not at all.

The steps are: look at the folder (`contents`), read the inputs (`again`), merge the returned sheets into their rows
(`returns`), seat the party (`seating`), and write it all (`roster_files`, `sheet_files`, `pages.kit`).
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...core import limits
from ...core.character import PARTY
from ...core.game import AnyGame
from ...core.paper import PrintOptions
from ...core.problems import Problem, refusal
from ...core.words import listed
from ...pages.book.folding import DUPLEXES
from ...pages.kit.printed import print_kit
from ...pages.kit.setup import PRINT_FILE, SHEETS, Job, Setup
from ...pages.kit.table import GameTable
from ...pages.sheet.builder import SheetBuilder
from ...system.files import Outputs, identity
from ...system.locks import locked
from ...system.reading import on_disk
from ..identity import Id
from ..load import Report
from ..options import OUTPUT_FOLDER, OptionError, PregenOptions, PrintChoices, RunOptions, require_choice, require_range
from ..pregens import deal
from ..run import Result, Run, Source
from ..sheets import add_print_warnings, require_legal
from . import again
from .contents import Contents
from .folder import KitFolder
from .manifest import kit_of
from .returns import Party, party_of
from .roster_files import write_roster
from .seating import at_table, seat
from .sheet_files import write_sheets


@dataclass(frozen=True)
class KitOptions:
    """None means "not given", so that a kit which is made again keeps its own choice."""

    games: tuple[AnyGame | str, ...] = ()
    """The games to deal pregens for, in place of any inputs."""
    pregens: PregenOptions = PregenOptions()
    tables: int | None = None
    seats: int | None = None
    """The most players at a table."""
    printing: PrintChoices = PrintChoices()
    duplex: str | None = None
    """The edge on which the booklets to fold are flipped."""
    two_sided: bool | None = None
    """Whether the print file has the blank backs that printing on both sides needs."""


@dataclass(frozen=True, kw_only=True)
class Kit(Result):
    """A result that tells a kit's files apart. `jobs` are what to send to the printer, with the print file first."""

    print_file: Path
    roster: Path
    sheets: list[Path] = field(repr=False)
    tables: list[Path] = field(repr=False)
    booklets: list[Path] = field(repr=False)
    jobs: list[Job] = field(repr=False)


@dataclass
class _Players:
    """The characters as they were read or dealt, before any returned sheet is merged."""

    report: Report
    earlier: Contents | None = None
    """The kit that they were read from."""
    returned: Sequence[Path] = ()
    """The sheets that were found in that kit, and not named."""
    seed: str | None = None


def make_kit(inputs: Sequence[Source], output: Path | None, kit: KitOptions, options: RunOptions) -> Kit:
    """Write everything to print for an event. With no `output`, that is to the kit that is read, or to output/kit."""
    _check_call(inputs, output, kit, options)
    earlier = next(filter(None, (kit_of(it) for it in inputs if isinstance(it, Path))), None)
    folder = output or earlier or OUTPUT_FOLDER / "kit"
    # `advance` locks the folder of the sheet that it changes.
    with locked(folder / SHEETS), Run(options) as run:
        contents = Contents(folder)
        if kit.games:
            players = _deal(kit, run)
        elif earlier:
            players = _read_kit(contents if identity(earlier) == identity(folder) else Contents(earlier), inputs, run)
        else:
            players = _Players(run.read(inputs))
        report, setup = players.report, _setup(kit, players.earlier)
        builder = SheetBuilder(setup.printing)
        add_print_warnings(report, builder)
        entries = run.usable(report)
        if players.earlier:
            problems = list(again.not_remembered(players.earlier, kit.printing))
        else:
            problems = list(again.rules_dropped(contents, report.entries))
        # Forced from other inputs, a kit forgets the edits that came back.
        kits = list(dict.fromkeys(filter(None, [None if options.force else contents, players.earlier])))
        party = party_of(report, entries, kits, set(players.returned), problems)
        tables = seat(party.entries, problems) if kit.games else seat(party.entries, problems, kit.tables, kit.seats)
        run.stop_on_errors(problems)
        return _write(tables, party, players, contents, setup, builder, run)


def _check_call(inputs: Sequence[Source], output: Path | None, kit: KitOptions, options: RunOptions) -> None:
    if output and output.suffix.lower() in (".pdf", ".csv", ".xlsx", ".yaml", ".zip"):
        raise OptionError(f"A kit is a folder. Use {output.with_suffix('')}.", "output")
    if bool(inputs) == bool(kit.games):
        raise OptionError("Give games or characters, not both." if inputs else "Give some games or characters.")
    if inputs and kit.pregens != PregenOptions() and not options.fill:
        flags = "--seed, --theme, --words and --advance" if kit.pregens.words else "--seed, --theme and --advance"
        raise OptionError(f"{flags} are for ready-made characters. Give a GAME, or drop them.")
    for option, count in (("tables", kit.tables), ("seats", kit.seats)):
        if count is not None:
            require_range(option, count, 1, limits.CHARACTERS)
    if kit.duplex is not None:
        require_choice("duplex", kit.duplex, DUPLEXES)


def _deal(kit: KitOptions, run: Run) -> _Players:
    """Pregens, at tables that the games share as evenly as they can."""
    games = _games(kit, run)
    tables, seats = kit.tables or len(games), kit.seats or PARTY
    if tables < len(games):
        raise OptionError(f"Each game needs a table. Use {len(games)} or more.", "tables")
    if tables * seats > limits.CHARACTERS:
        raise OptionError(f"That is over {limits.CHARACTERS:,} players. Lower --tables or --seats.")
    played = [games[table * len(games) // tables] for table in range(tables)]
    counts = [(game, played.count(game) * seats) for game in dict.fromkeys(played)]
    entries, seed = deal(counts, replace(kit.pregens, party=seats), run)
    return _Players(Report([at_table(it, str(index // seats + 1)) for index, it in enumerate(entries)]), seed=seed)


def _games(kit: KitOptions, run: Run) -> list[AnyGame]:
    """The games to deal for, under the run's house rules, which must each be for one of them."""
    catalog = run.catalog()
    run.add(catalog.notes)
    run.inputs += on_disk(run.options.rules)
    games = list(map(catalog.find_or_keep, kit.games))
    ids = [game.id for game in games]
    for game_id, path in catalog.houses.items():
        if game_id not in ids:
            raise refusal(path, f"These house rules are for {game_id}, not {listed(ids, 'or')}. Check the game.")
    return games


def _read_kit(earlier: Contents, inputs: Sequence[Source], run: Run) -> _Players:
    """Read inputs that include a kit's own files, under that kit's house rules."""
    files, returned = again.to_read(earlier, [it for it in inputs if isinstance(it, Path)], run)
    rules = again.house_rules(earlier, [*files, *returned], run)
    run.options = replace(run.options, rules=(*run.options.rules, *rules))
    report = run.read([*files, *(it for it in inputs if not isinstance(it, Path))], found=returned)
    return _Players(report, earlier, returned)


def _setup(kit: KitOptions, earlier: Contents | None) -> Setup:
    """The choices that are given, or else the earlier kit's, or else the usual ones."""
    usual = Setup(PrintOptions(kit.printing.usual_paper), DUPLEXES[0], two_sided=True)
    before = usual.but(earlier.manifest.choices) if earlier else usual
    two_sided = before.two_sided if kit.two_sided is None else kit.two_sided
    return Setup(kit.printing.resolve(before.printing), kit.duplex or before.duplex, two_sided)


def _write(
    tables: Sequence[GameTable],
    party: Party,
    players: _Players,
    contents: Contents,
    setup: Setup,
    builder: SheetBuilder,
    run: Run,
) -> Kit:
    """End the run by writing the kit of a party that sits at `tables`."""
    entries = [entry for table in tables for entry in table.entries]
    require_legal(entries)
    problems: list[Problem] = []
    # A player's own sheet is one step, and their pages in the print file are another.
    step = run.progress(2 * len(entries))
    with Outputs(True, {*run.inputs, *(entry.source for entry in entries if entry.source)}) as outputs:
        folder = KitFolder(contents, outputs, run.options.force, problems)
        folder.manifest.choices = setup.choices()
        given = {Id.of(entry): entry.character.table for entry in party.entries}
        dealt_afresh = any(given[Id.of(entry)] not in ("", entry.character.table) for entry in entries)
        complete = not run.has_errors(players.report.problems)
        roster = write_roster(entries, folder, complete, party.has_edits or dealt_afresh)
        sheets = write_sheets(entries, party, builder, folder, step)
        folder.manifest.characters = party.records
        printed = print_kit(
            tables, builder, setup, folder.name(roster), lambda name, pdf: folder.write(folder.path / name, pdf), step
        )
        # The sheets and the books may both warn of one template.
        problems += (warning for warning in printed.warnings if warning not in players.report.problems)
        stale = folder.close()
        if run.has_errors(problems):
            # The notes tell of what was written, and now nothing is.
            run.stop_on_errors([it for it in dict.fromkeys(problems) if it.severity != "note"])
    folder.remove(stale)
    run.add(dict.fromkeys(problems))
    result = run.result((folder.path / name for name in folder.manifest.files), entries, _rows_of(players, run))
    return Kit(
        **vars(replace(result, seed=players.seed or run.seed)),
        print_file=folder.path / PRINT_FILE,
        roster=roster,
        sheets=sheets,
        tables=[folder.path / name for name in printed.tables],
        booklets=[folder.path / name for name in printed.booklets],
        jobs=list(printed.jobs),
    )


def _rows_of(players: _Players, run: Run) -> Report:
    """A returned sheet with errors is not merged, but its character is not left out: it plays as its row has it."""
    report, returned = players.report, set(players.returned)
    rows = [entry for entry in report.entries if entry.source not in returned]
    faulty = [entry for entry in report.entries if entry.source in returned and run.has_errors(entry.problems)]
    unread = [Problem(entry.place(), "This sheet is not merged.", unread=True) for entry in faulty]
    return Report(rows, [*report.problems, *unread])
