"""Characters, or games to deal them for, in; a kit's folder out, whole or not at all.

The steps are: look at the folder (`contents`), read the inputs (`again`), merge the returned sheets into their rows
(`returns`), keep what a `newer_list` lacks, add the `spares`, seat the party (`seating`), and write it all
(`roster_files`, `sheet_files`, `phone_files`, `pages.kit`).
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from ...core import limits
from ...core.character import PARTY
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.paper import PrintOptions
from ...core.problems import Place, Problem, refusal
from ...core.words import listed, quote, way_out
from ...pages.book.folding import DUPLEXES
from ...pages.kit.printed import print_kit
from ...pages.kit.setup import PARTS, PRINT_FILE, SHEETS, Job, Setup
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
from . import again, newer_list, spares
from .contents import Contents
from .folder import KitFolder
from .manifest import LOGO, kit_of
from .phone_files import warn_of_strays, write_phones
from .returns import Party, party_of
from .roster_files import pictures_of_houses, write_house_pictures, write_roster
from .seating import Limits, as_last_seated, at_table, in_free_seats, seat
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
    parts: tuple[str, ...] | None = None
    """What the kit holds, of `PARTS`, or "all". Each may be several, with commas."""
    spare: int | None = None
    """How many pregens the kit has for walk-ins, with those that have been taken."""
    from_studio: bool = False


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


@dataclass
class _Players:
    """The characters as they were read or dealt, before any returned sheet is merged."""

    report: Report
    earlier: Contents | None = None
    """The kit that they were read from."""
    returned: Sequence[Path] = ()
    """The sheets that were found in that kit, and not named."""
    seed: str | None = None


@dataclass
class _Seated:
    """The party at its tables. `last` is the kit that this one is a new version of, if any."""

    tables: list[GameTable]
    party: Party
    limits: Limits
    last: Contents | None


def make_kit(inputs: Sequence[Source], output: Path | None, kit: KitOptions, options: RunOptions) -> Kit:
    """Write everything to print for an event. With no `output`, that is to the kit that is read, or to output/kit."""
    _check_call(inputs, output, kit, options)
    earlier = next(filter(None, (kit_of(it) for it in inputs if isinstance(it, Path))), None)
    folder = output or earlier or OUTPUT_FOLDER / "kit"
    # `advance` locks the folder of the sheet that it changes.
    with locked(folder / SHEETS), Run(options) as run:
        contents = Contents(folder)
        before = Contents(earlier) if earlier and identity(earlier) != identity(folder) else contents
        if kit.games:
            players = _deal(kit, run)
        else:
            run.options = again.run_options(before, run)
            players = _read_kit(before, inputs, run) if earlier else _Players(run.read(inputs))
        report, setup = players.report, _setup(kit, players.earlier, None, [])
        builder = SheetBuilder(setup.printing)
        add_print_warnings(report, builder)
        entries = run.usable(report)
        if players.earlier:
            problems = list(again.not_remembered(players.earlier, kit.printing))
        else:
            problems = list(again.rules_dropped(contents, report.entries))
            entries = entries if kit.games else newer_list.as_the_kit_has_them(entries, contents, run)
        # Forced from other inputs, a kit forgets the edits that came back.
        kits = list(dict.fromkeys(filter(None, [None if options.force else contents, players.earlier])))
        party = party_of(report, entries, kits, set(players.returned), problems)
        newer_list.remember_rows(party)
        # A folder such as output/kit is used for one event after another, so it is the same kit only if someone stays.
        records = before.manifest.characters
        last = before if earlier or any(Id.of(it).character in records for it in party.entries) else None
        if (remembered := _setup(kit, players.earlier, last, problems)).printing != setup.printing:
            builder = SheetBuilder(remembered.printing)
            problems += (warning for warning in builder.styles.warnings() if warning not in report.problems)
        party = _with_spares(party, players, last, kit, run)
        if last and not earlier and not run.has_errors(report.problems):
            problems += newer_list.leavers(party, last)
        seated = _seat(party, players, last, kit, problems)
        run.stop_on_errors(problems)
        return _write(seated, players, contents, remembered, builder, run)


def _check_call(inputs: Sequence[Source], output: Path | None, kit: KitOptions, options: RunOptions) -> None:
    if output and output.suffix.lower() in (".pdf", ".csv", ".xlsx", ".yaml", ".zip"):
        raise OptionError(f"A kit is a folder. Use {output.with_suffix('')}.", "output")
    if bool(inputs) == bool(kit.games):
        raise OptionError("Give games or characters, not both." if inputs else "Give some games or characters.")
    if inputs and kit.pregens != PregenOptions() and not (options.fill or kit.spare):
        flags = "--seed, --theme, --words and --advance" if kit.pregens.words else "--seed, --theme and --advance"
        raise OptionError(f"{flags} are for ready-made characters. Give a GAME, --fill or --spare, or drop them.")
    for option, count in (("tables", kit.tables), ("seats", kit.seats)):
        if count is not None:
            require_range(option, count, 1, limits.CHARACTERS)
    if kit.duplex is not None:
        require_choice("duplex", kit.duplex, DUPLEXES)
    if kit.spare is not None:
        require_range("spare", kit.spare, 0, limits.CHARACTERS)
    if kit.parts is not None:
        _parts(kit.parts)


def _parts(given: Sequence[str]) -> tuple[str, ...]:
    """Some parts, in the kit's own order."""
    names = " ".join(given).replace(",", " ").lower().split()
    for name in names:
        if name not in (*PARTS, "all"):
            raise OptionError(f"{quote(name)} is not a part of a kit. {way_out(name, PARTS)}", "parts")
    if not names:
        raise OptionError(f"Give one or more of {listed(PARTS)}.", "parts")
    return tuple(part for part in PARTS if part in names or "all" in names)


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


def _setup(kit: KitOptions, earlier: Contents | None, last: Contents | None, problems: list[Problem]) -> Setup:
    """The choices that are given, or else those remembered, or else the usual ones.

    Paper, ink and sides come from an `earlier` kit that is the input, and the event and the parts from the `last`.
    """
    usual = Setup(PrintOptions(kit.printing.usual_paper), DUPLEXES[0], two_sided=True)
    before = usual.but(earlier.manifest.choices) if earlier else usual
    if last:
        logo = again.logo(last, problems) if kit.printing.logo is None else None
        before = before.for_event(last.manifest.choices, logo)
    parts = before.parts if kit.parts is None else _parts(kit.parts)
    two_sided = before.two_sided if kit.two_sided is None else kit.two_sided
    return Setup(kit.printing.resolve(before.printing), kit.duplex or before.duplex, two_sided, parts, kit.from_studio)


def _with_spares(party: Party, players: _Players, last: Contents | None, kit: KitOptions, run: Run) -> Party:
    if last:
        for key in party.records.keys() & last.manifest.characters.keys():
            party.records[key].spare = last.manifest.characters[key].spare
        if players.earlier and last.manifest.characters:
            for key in party.records.keys() - last.manifest.characters.keys():
                party.records[key].walk_in = True
        # A kit's own roster lists its spares, so one that it lacks was deleted.
        if not players.earlier and not any(Id.of(it).character for it in players.report.entries if not it.past):
            party = spares.with_last_spares(party, last.manifest.characters)
    if kit.spare is not None:
        seed = players.seed or run.seed or kit.pregens.seed
        party, used = spares.with_spares(party, kit.spare, replace(kit.pregens, seed=seed), run)
        players.seed = players.seed or used
    return party


def _seat(party: Party, players: _Players, last: Contents | None, kit: KitOptions, problems: list[Problem]) -> _Seated:
    """A kit that is made again keeps everyone's table, unless it is given other limits than it had."""
    asked, had = Limits(kit.tables, kit.seats), Limits.recorded(last.manifest.choices if last else {})
    if kit.games:
        asked = Limits(kit.tables or len(kit.games), kit.seats or PARTY)
    stays = last is not None and all(new in (None, old) for new, old in zip(asked, had, strict=True))
    entries = party.entries
    if last and stays:
        # The limits set aside the tables in a sign-up list the first time, and do so again.
        overrule = any(asked) and not (players.earlier or kit.games)
        entries = as_last_seated(entries, last.manifest.characters, overrule)
        pairs = zip(party.entries, entries, strict=True)
        if moved := next((old for old, new in pairs if old.character.table not in ("", new.character.table)), None):
            message = "The kit keeps the tables that it dealt. To use those given here, leave out --seats and --tables."
            problems.append(Problem(moved.place(("table",)), message, "note"))
    elif last and not kit.games and not any(entry.character.table for entry in entries):
        message = "The tables were dealt afresh. To keep everyone's seat, leave out --seats and --tables."
        problems.append(Problem(Place(str(last.path)), message, "note"))
    played = {entry.game for entry in entries if not spares.is_waiting(entry, party.records)}
    playing, waiting = list[Entry](), list[Entry]()
    for entry in entries:
        (waiting if entry.game in played and spares.is_waiting(entry, party.records) else playing).append(entry)
    if stays and any(entry.character.table for entry in playing):
        playing = in_free_seats(playing, had, problems)
    elif kit.games:
        waiting = [at_table(entry, "") for entry in waiting]
    rows = (it for it in players.report.entries if it.place().cell and it.character.player and not Id.of(it).character)
    deal_by = Limits() if kit.games or (stays and all(it.character.table for it in playing)) else asked
    tables = seat(playing, problems, deal_by.tables, deal_by.seats, waiting, {row.place() for row in rows})
    return _Seated(tables, party, had if stays else asked, last)


def _write(
    seated: _Seated,
    players: _Players,
    contents: Contents,
    setup: Setup,
    builder: SheetBuilder,
    run: Run,
) -> Kit:
    """End the run by writing the kit of a seated party."""
    tables, party, last = seated.tables, seated.party, seated.last
    if isinstance(setup.printing.logo, Path):
        run.inputs.append(setup.printing.logo)
    entries = [entry for table in tables for entry in table.entries]
    require_legal(entries)
    pictures = pictures_of_houses(entries, builder.styles.pictures)
    run.inputs += (path for _, path in pictures)
    problems: list[Problem] = []
    # A player's own sheet is one step, and their pages in the print file are another.
    step = run.progress(2 * len(entries))
    with Outputs(True, {*run.inputs, *(entry.source for entry in entries if entry.source)}) as outputs:
        folder = KitFolder(contents, outputs, run.options.force, problems)
        folder.manifest.choices = setup.choices() | _remembered(seated, run)
        write_house_pictures(pictures, folder)
        _write_logo(builder, folder)
        given = {Id.of(entry): entry.character.table for entry in party.entries}
        # The roster shows where a walk-in sits, so there even a table that was left empty counts as changed.
        moved = (entry for entry in entries if given[Id.of(entry)] != entry.character.table)
        reseated = any(last or given[Id.of(entry)] for entry in moved)
        complete = not run.has_errors(players.report.problems)
        roster = write_roster(entries, folder, complete, party.has_edits or reseated)
        sheets = write_sheets(entries, party, builder, folder, step, "sheets" in setup.parts)
        wants_phones = "phones" in setup.parts
        phones = write_phones(entries, party.records, builder.styles, folder, problems) if wants_phones else []
        warn_of_strays(folder)
        folder.manifest.characters = party.records

        def write(name: str, pdf: bytes) -> None:
            folder.write(folder.path / name, pdf)

        last_printed = last.manifest.printed if last else None
        printed = print_kit(tables, builder, setup, folder.name(roster), write, step, last_printed)
        folder.manifest.printed = printed.digests
        for name in (job.file for job in printed.jobs[1:]):
            if last and last_printed is not None and last.manifest.files.get(name) != folder.manifest.files[name]:
                folder.say(folder.path / name, "This booklet is new or has changed, so print it too.", "note")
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
        phones=phones,
        tables=[folder.path / name for name in printed.tables],
        booklets=[folder.path / name for name in printed.booklets],
        jobs=list(printed.jobs),
        changes=folder.path / printed.changes.file if printed.changes else None,
        changes_job=printed.changes,
    )


def _remembered(seated: _Seated, run: Run) -> dict[str, object]:
    """The choices that are not about printing. The seed is that of --fill, and outlasts runs that fill nothing."""
    seed = run.seed or (seated.last and seated.last.manifest.choices.get("seed"))
    choices = {**seated.limits._asdict(), "draft": run.options.draft, "seed": seed}
    return {name: value for name, value in choices.items() if value}


def _write_logo(builder: SheetBuilder, folder: KitFolder) -> None:
    """A copy of the picture goes in the kit, so that its folder can be moved."""
    given, picture = builder.styles.printing.logo, builder.styles.event.logo
    if picture:
        if path := folder.own(given if isinstance(given, Path) else None):
            folder.keep(path)
        else:
            path = folder.write_beside(folder.path / LOGO, picture.jpeg, warn=False)
        folder.manifest.logo = folder.name(path)


def _rows_of(players: _Players, run: Run) -> Report:
    """A returned sheet with errors is not merged, but its character is not left out: it plays as its row has it."""
    report, returned = players.report, set(players.returned)
    rows = [entry for entry in report.entries if entry.source not in returned]
    faulty = [entry for entry in report.entries if entry.source in returned and run.has_errors(entry.problems)]
    unread = [Problem(entry.place(), "This sheet is not merged.", unread=True) for entry in faulty]
    return Report(rows, [*report.problems, *unread])
