"""sheetsmith kit"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..core import limits
from ..core.decks import PARTY
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Problem, SheetsmithError, has_errors, printable, refusal
from ..core.words import counted, listed
from ..pages.book.folding import DUPLEXES
from ..pages.kit.setup import SHEETS, Setup
from ..system.files import identity
from ..system.locks import locked
from ..workflows.catalog import Catalog
from ..workflows.kit.contents import Contents
from ..workflows.kit.manifest import kit_of
from ..workflows.kit.returns import party_of
from ..workflows.kit.seating import at_table, seat
from ..workflows.load import Report
from ..workflows.pregens import MOST_ADVANCE, new_seed, pregen
from ..workflows.themes import find_theme
from . import kit_again, options, reading
from .console import progress, settle, show
from .sheet import add_print_warnings

if TYPE_CHECKING:
    from ..workflows.kit.making import Kit

_COUNT = click.IntRange(1, limits.CHARACTERS)


@click.command(
    "kit",
    epilog="""\b
Examples:
  sheetsmith kit bigfoot --seats 4                   one table of ready-made characters
  sheetsmith kit bigfoot fsl --tables 6 --seed 7     three tables of each game
  sheetsmith kit roster.xlsx                         tables from its Table column
  sheetsmith kit roster.xlsx --seats 5 -o friday     tables of five at most
  sheetsmith kit friday                              again, with its edited roster and sheets""",
)
@options.paths_argument("subjects", "INPUT...|GAME...")
@options.output_option("The kit's folder.  [default: output/kit, or the kit that is read]", "FOLDER")
@click.option("--tables", metavar="N", type=_COUNT, help="How many tables to deal. For a GAME, the default is 1.")
@click.option("--seats", metavar="N", type=_COUNT, help="The most players at a table. For a GAME, the default is 6.")
@click.option("--seed", metavar="SEED", help="For a GAME: a number or word that repeats its characters.")
@click.option("--theme", metavar="NAME", help="For a GAME: one setting, as in `pregen`.")
@click.option("--advance", metavar="N", type=click.IntRange(0, MOST_ADVANCE), help="For a GAME: N level-ups or N XP.")
@click.option(
    "--one-sided/--two-sided", help="Leave out the blank backs, for a printer that does one side, or keep them."
)
@click.option(
    "--duplex",
    type=click.Choice(DUPLEXES, case_sensitive=False),
    default="short-edge",
    help="The edge on which your printer flips the booklets.  [default: short-edge]",
)
@options.print_options
@click.option("--colour", "--color", is_flag=True, help="Undo --mono, when making a kit again.")
@options.game_option
@options.rules_option
@options.keep_going_option
@options.strict_option
@options.force_option
def command(
    subjects: tuple[Path, ...],
    output: Path | None,
    tables: int | None,
    seats: int | None,
    seed: str | None,
    theme: str | None,
    advance: int | None,
    one_sided: bool,
    duplex: str,
    printing: PrintOptions,
    colour: bool,
    game: str | None,
    rules: tuple[Path, ...],
    keep_going: bool,
    strict: bool,
    force: bool,
) -> None:
    """Make everything to print for a game night.

    Each table gets sheets, a game master's page, handouts, name tents and cards, in one file to print. Give a roster or
    other character files, or a game for ready-made characters.
    """
    if output and output.suffix.lower() in (".pdf", ".csv", ".xlsx", ".yaml", ".zip"):
        raise click.BadParameter(f"A kit is a folder. Use {output.with_suffix('')}.", param_hint="'-o'")
    if colour and printing.mono:
        raise click.UsageError("Give --mono or --colour, not both.")
    games, used = _games(subjects), new_seed() if seed is None else seed
    if not games and (seed, theme, advance) != (None, None, None):
        raise click.UsageError(
            "--seed, --theme and --advance are for ready-made characters. Give a GAME, or drop them."
        )
    earlier = None if games else next(filter(None, map(kit_of, subjects)), None)
    folder = output or earlier or options.OUTPUT_FOLDER / "kit"
    # `advance` locks the folder of the sheet that it changes.
    click.get_current_context().with_resource(locked(folder / SHEETS))
    contents, setup = Contents(folder), Setup(printing, duplex, not one_sided)
    kits = [] if force else [contents]
    problems: list[Problem] = []
    returned: list[Path] = []
    if games:
        report = _ready_made(games, rules, tables or len(games), seats or PARTY, used, theme, advance or 0)
        tables = seats = None
    else:
        inputs = list(subjects)
        if earlier:
            source = contents if identity(earlier) == identity(folder) else Contents(earlier)
            kits = list(dict.fromkeys([*kits, source]))
            inputs, returned = kit_again.to_read(source, subjects)
            rules += tuple(kit_again.house_rules(source, rules, [*inputs, *returned]))
            setup = kit_again.setup_of(source, setup, problems)
        report = reading.read(inputs, game, rules, found=returned)
    if not earlier:
        problems += kit_again.rules_dropped(contents, report.entries)
    add_print_warnings(report, printing)
    party = party_of(report, reading.usable(report, strict, keep_going), kits, set(returned), problems)

    from ..workflows.kit.making import write_kit

    seated = seat(party.entries, problems, tables, seats)
    settle(problems, strict)
    problems.clear()
    complete = not has_errors(report.problems, strict)
    with progress(2 * len(party.entries), "Making the kit") as step:
        kit = write_kit(
            seated,
            party,
            contents,
            setup,
            problems,
            force=force,
            strict=strict,
            inputs=report.files,
            complete=complete,
            on_step=step,
        )
    show(problems)
    _tell(kit)
    if games and seed is None:
        click.echo(f"Seed {used}. Add --seed {used} to repeat these characters.", err=True)
    reading.list_left_out(_with_sheets_as_unread(report, returned, strict), strict)


def _with_sheets_as_unread(report: Report, returned: Sequence[Path], strict: bool) -> Report:
    """A returned sheet with errors is not merged, but its character still plays, as the row has it."""
    rows = [entry for entry in report.entries if entry.source not in returned]
    faulty = [entry for entry in report.entries if entry.source in returned and has_errors(entry.problems, strict)]
    unread = [Problem(entry.place(), "This sheet is not merged.", unread=True) for entry in faulty]
    return Report(rows, [*report.problems, *unread], report.files)


def _games(subjects: Sequence[Path]) -> list[str]:
    """The games that the arguments name, or none if they name files."""
    if len(subjects) == 1:
        return list(filter(None, [options.game_instead_of_files(subjects)]))
    catalog = Catalog()
    named = [subject for subject in subjects if str(subject) in catalog]
    if len(named) < len(subjects):
        if missing := [subject for subject in named if not subject.exists()]:
            raise click.UsageError(
                f"Give games or files, not both. For files that name no game, use --game {missing[0]}."
            )
        return []
    return [catalog[str(subject)].id for subject in named]


def _ready_made(
    names: Sequence[str], rules: Sequence[Path], tables: int, seats: int, seed: str, theme: str | None, advance: int
) -> Report:
    """Pregens for tables that the games share as evenly as they can."""
    catalog = Catalog(rules, options.encoding())
    report = Report(problems=list(catalog.notes), files=list(rules))
    for game_id in catalog.houses.keys() - set(names):
        message = f"These house rules are for {game_id}, not {listed(names, 'or')}. Check the game."
        raise refusal(catalog.houses[game_id], message)
    if tables < len(names):
        raise click.BadParameter(f"Each game needs a table. Use {len(names)} or more.", param_hint="'--tables'")
    if tables * seats > limits.CHARACTERS:
        raise click.UsageError(f"That is over {limits.CHARACTERS:,} players. Lower --tables or --seats.")
    plays = [names[table * len(names) // tables] for table in range(tables)]
    games = [catalog[name] for name in dict.fromkeys(plays)]
    try:
        if theme is not None:
            for game in games:
                find_theme(game, theme)
    except SheetsmithError as error:
        raise click.BadParameter(error.problems[0].message, param_hint="'--theme'") from None

    def dealt(game: AnyGame) -> list[Any]:
        made = pregen(game, plays.count(game.id) * seats, seed=seed, theme=theme, advance=advance, party=seats)
        return [entry.character for entry in made]

    parties = list(map(dealt, games))
    entries = (Entry(game, character) for game, party in zip(games, parties, strict=True) for character in party)
    report.entries += (at_table(entry, str(index // seats + 1)) for index, entry in enumerate(entries))
    return report


def _tell(kit: Kit) -> None:
    click.echo(f"{printable(kit.print_file)}\n{printable(kit.roster)}")
    for paths, noun in ((kit.sheets, "sheet"), (kit.tables, "table"), (kit.booklets, "booklet file")):
        if paths:
            click.echo(f"Wrote {counted(len(paths), noun)} to {printable(paths[0].parent)}")
    job = kit.jobs[0]
    click.echo(
        f"Print {job.file} at actual size: {counted(job.leaves, 'sheet')}, {job.sides.lower()}. Page 1 says the rest.",
        err=True,
    )
