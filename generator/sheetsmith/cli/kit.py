"""sheetsmith kit"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..core import limits
from ..core.problems import printable
from ..core.words import counted
from ..pages.book.folding import DUPLEXES
from ..pages.kit.setup import PARTS
from ..workflows.catalog import Catalog
from ..workflows.options import PregenOptions, PrintChoices, RunOptions
from ..workflows.pregen_batch import MOST_ADVANCE
from . import options
from .console import exit_if_incomplete, progress, show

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
  sheetsmith kit roster.xlsx --parts sheets,gm       less to print
  sheetsmith kit friday                              again, with its edited roster and sheets""",
)
@options.paths_argument("subjects", "INPUT...|GAME...")
@options.output_option("The kit's folder.  [default: output/kit, or the kit that is read]", "FOLDER")
@click.option("--tables", metavar="N", type=_COUNT, help="How many tables to deal. For a GAME, the default is 1.")
@click.option("--seats", metavar="N", type=_COUNT, help="The most players at a table. For a GAME, the default is 6.")
@click.option(
    "--spare",
    metavar="N",
    type=click.IntRange(0, limits.CHARACTERS),
    help="Have N pregens with no player, for walk-ins.",
)
@click.option(
    "--parts",
    metavar="LIST",
    multiple=True,
    help=f"Only these, of {','.join(PARTS)}, or all.  [default: all but phones]",
)
@click.option("--seed", metavar="SEED", help="For pregens: a number or word that repeats them.")
@options.themes_option("For pregens: a setting, as in `pregen`. May be repeated.")
@options.words_option("For pregens: your own tables, as in `pregen`. Give one file for each game.")
@click.option("--advance", metavar="N", type=click.IntRange(0, MOST_ADVANCE), help="For a GAME: N level-ups or N XP.")
@click.option(
    "--one-sided/--two-sided",
    default=None,
    help="Leave out the blank backs, for a printer that does one side, or keep them.",
)
@click.option(
    "--duplex",
    type=click.Choice(DUPLEXES, case_sensitive=False),
    help="The edge on which your printer flips the booklets.  [default: short-edge]",
)
@options.print_options
@click.option("--colour", "--color", is_flag=True, help="Undo --mono, when making a kit again.")
@click.option("--no-logo", is_flag=True, help="Undo --logo, when making a kit again.")
@options.input_options
@options.fill_option
@options.draft_option
@options.rules_option
@options.keep_going_option
@options.strict_option
@options.force_option
def command(
    subjects: tuple[Path, ...],
    output: Path | None,
    tables: int | None,
    seats: int | None,
    spare: int | None,
    parts: tuple[str, ...],
    seed: str | None,
    themes: tuple[str, ...],
    words: tuple[Path, ...],
    advance: int | None,
    one_sided: bool | None,
    duplex: str | None,
    printing: PrintChoices,
    colour: bool,
    no_logo: bool,
    fill: bool,
    **shared: Any,
) -> None:
    """Make everything to print for a game night.

    Each table gets sheets, a game master's page, handouts, name tents and cards, in one file to print. Give a roster or
    other character files, or a game for ready-made characters.
    """
    # `sheetsmith --help` imports every command, and needs no PDF library.
    from ..workflows.kit.making import KitOptions, make_kit

    if colour and printing.mono:
        raise click.UsageError("Give --mono or --colour, not both.")
    if no_logo:
        if printing.logo:
            raise click.UsageError("Give --logo or --no-logo, not both.")
        printing = replace(printing, logo="")
    games = _games(subjects)
    choices = KitOptions(
        games=tuple(games),
        pregens=PregenOptions(seed, themes, words, advance),
        tables=tables,
        seats=seats,
        printing=replace(printing, mono=False) if colour else printing,
        duplex=duplex,
        two_sided=None if one_sided is None else not one_sided,
        parts=parts or None,
        spare=spare,
    )
    with progress("Making the kit") as on_progress:
        run = RunOptions(**shared, fill=choices.pregens if fill else None, on_progress=on_progress)
        kit = make_kit([] if games else subjects, output, choices, run)
    show(kit.problems)
    _tell(kit)
    if (games or spare) and kit.seed and seed is None:
        click.echo(f"Seed {kit.seed}. Add --seed {kit.seed} to repeat these characters.", err=True)
    exit_if_incomplete(kit)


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


def _tell(kit: Kit) -> None:
    click.echo(f"{printable(kit.print_file)}\n{printable(kit.roster)}")
    written = {"sheet": kit.sheets, "phone page": kit.phones, "table": kit.tables, "booklet file": kit.booklets}
    for noun, paths in written.items():
        if paths:
            click.echo(f"Wrote {counted(len(paths), noun)} to {printable(paths[0].parent)}")
    job = kit.jobs[0]
    if kit.changes and (changed := kit.changes_job):
        click.echo(printable(kit.changes))
        what = f"{counted(changed.leaves, 'sheet')}, {changed.sides.lower()}"
        click.echo(f"If you printed the last kit, print only {changed.file}: {what}.", err=True)
    click.echo(
        f"Print {job.file} at actual size: {counted(job.leaves, 'sheet')}, {job.sides.lower()}. Page 1 says the rest.",
        err=True,
    )
