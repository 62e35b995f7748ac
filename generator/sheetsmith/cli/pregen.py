"""sheetsmith pregen"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ..core import limits
from ..core.character import PARTY
from ..core.entry import Entry
from ..workflows.options import MOST_ADVANCE, OUTPUT_FOLDER, PregenOptions, PrintChoices, RunOptions, SheetOptions
from ..workflows.pregens import make_pregens
from . import options
from .console import progress, show_result
from .help import GroupedCommand

_SEATS_SHOWN = 24


@click.command(
    "pregen",
    cls=GroupedCommand,
    first=("--theme", "--seed"),
    epilog="""\b
Examples:
  sheetsmith pregen bigfoot                             six sheets in output/bigfoot-pregens.pdf
  sheetsmith pregen bigfoot -n 4 --theme space --seed 7
  sheetsmith pregen bigfoot -n 4 --theme space --seed 7 --reroll 3
  sheetsmith pregen fsl -n 30 --advance 8 -o veterans.csv""",
)
@options.game_argument
@click.option(
    "-n", "--count", metavar="N", type=click.IntRange(1, limits.CHARACTERS), default=PARTY, help="How many. Default: 6."
)
@options.output_option("A .pdf, .html, .md, .yaml, .json, .csv or .tsv file, or a folder for a sheet each.")
@options.themes_option("A setting: cryptids, fantasy, mystery or space. May be repeated. Without it, all mix.")
@click.option("--seed", metavar="SEED", help="A number or word that repeats a batch.")
@click.option(
    "--reroll", metavar="SEAT", type=click.IntRange(1), multiple=True, help="Draw this seat again. May be repeated."
)
@click.option(
    "--advance", metavar="N", type=click.IntRange(0, MOST_ADVANCE), default=0, help="Play out N level-ups or N XP."
)
@click.option("--no-names", is_flag=True, help="Leave the names to the players.")
@click.option(
    "--party",
    metavar="N",
    type=click.IntRange(1, limits.CHARACTERS),
    default=PARTY,
    help="The seats at each table. Default: 6.",
)
@click.option("--words", metavar="FILE", type=options.PATH, help="Your own tables of names and concepts.")
@options.flatten_option
@options.two_sided_option
@options.print_options
@options.rules_option
@options.strict_option
@options.force_option
def command(
    game: str,
    count: int,
    output: Path | None,
    themes: tuple[str, ...],
    seed: str | None,
    reroll: tuple[int, ...],
    advance: int,
    no_names: bool,
    party: int,
    words: Path | None,
    flatten: bool,
    two_sided: bool,
    printing: PrintChoices,
    **shared: Any,
) -> None:
    """Make random characters that are ready to play.

    A party shares no concept or Strength, and asking for more characters keeps the earlier ones.
    """
    target = output or OUTPUT_FOLDER / f"{options.id_of(game)}-pregens.pdf"
    pregens = PregenOptions(
        seed, themes, (words,) if words else (), advance, names=not no_names, rerolls=reroll, party=party
    )
    sheets = SheetOptions(printing, flatten, two_sided)
    with progress("Making sheets") as on_progress:
        run = RunOptions(**shared, parallel=True, on_progress=on_progress)
        result = make_pregens(game, count, target, pregens, sheets, run)
    show_result(result, "sheet")
    _list_seats(result.entries)
    if seed is None:
        used = result.seed
        click.echo(f"Seed {used}. Add --seed {used} to repeat these, and --reroll SEAT to change one.", err=True)


def _list_seats(entries: Sequence[Entry]) -> None:
    """On standard error, so that standard output is only the paths."""
    if len(entries) <= _SEATS_SHOWN:
        for seat, entry in enumerate(entries, start=1):
            who = dict.fromkeys(filter(None, (entry.name, entry.game.concept(entry.character))))
            click.echo(f"{seat:4}  {': '.join(who)}", err=True)
