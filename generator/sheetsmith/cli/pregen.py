"""sheetsmith pregen"""

from collections.abc import Sequence
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from ..core import limits
from ..core.decks import PARTY
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Problem, SheetsmithError
from ..core.words import counted
from ..workflows.catalog import Catalog
from ..workflows.convert import SUFFIXES, write_characters
from ..workflows.load import Report
from ..workflows.pregens import MOST_ADVANCE, new_seed, pregen
from ..workflows.themes import find_themes, theme_names
from . import options, reading
from .console import show, wrote

_SEATS_SHOWN = 24


def _complete_theme(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
    game = Catalog().get(ctx.params.get("game") or "")
    return [CompletionItem(name) for name in (theme_names(game) if game else ()) if name.startswith(incomplete)]


@click.command(
    "pregen",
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
@options.output_option("A .pdf, .yaml, .json or .csv file, or a folder for a sheet each.")
@click.option(
    "--theme",
    "themes",
    metavar="NAME",
    multiple=True,
    shell_complete=_complete_theme,
    help="A setting: cryptids, fantasy, mystery or space. May be repeated. Without it, all mix.",
)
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
    printing: PrintOptions,
    rules: tuple[Path, ...],
    strict: bool,
    force: bool,
) -> None:
    """Make random characters that are ready to play.

    A party shares no concept or Strength, and asking for more characters keeps the earlier ones.
    """
    target = _target(output or options.OUTPUT_FOLDER / f"{game}-pregens.pdf", flatten, two_sided)
    played = options.game_under(game, rules)
    theme = ",".join(themes) if themes else None
    _check_call(played, count, theme, seed, reroll)
    used = new_seed() if seed is None else seed
    notes: list[Problem] = []
    entries = pregen(
        played,
        count,
        seed=used,
        theme=theme,
        words=words,
        advance=advance,
        names=not no_names,
        rerolls=reroll,
        party=party,
        encoding=options.encoding(),
        notes=notes,
    )
    show(notes)
    inputs = [*rules, *filter(None, [words])]
    if target.suffix.lower() in SUFFIXES:
        wrote(write_characters(entries, target, force=force, inputs=inputs))
    else:
        from .sheet import add_print_warnings, make_sheets

        report = Report(entries)
        add_print_warnings(report, printing)
        make_sheets(reading.usable(report, strict), target, printing, flatten, two_sided, force, inputs)
    _list_seats(entries)
    if seed is None:
        click.echo(f"Seed {used}. Add --seed {used} to repeat these, and --reroll SEAT to change one.", err=True)


def _target(output: Path, flatten: bool, two_sided: bool) -> Path:
    if output.suffix.lower() in (".xlsx", ".ods"):
        message = f"Rosters are written as CSV, which spreadsheets open. Use {output.with_suffix('.csv')}."
        raise click.BadParameter(message, param_hint="'-o'")
    if output.suffix.lower() not in SUFFIXES:
        return options.sheet_target(output, two_sided)
    if flatten or two_sided:
        raise click.UsageError("--flatten and --two-sided are for sheets. Leave them out, or end -o in .pdf.")
    return output


def _check_call(game: AnyGame, count: int, theme: str | None, seed: str | None, rerolls: Sequence[int]) -> None:
    if rerolls and seed is None:
        raise click.UsageError("--reroll changes one seat of a batch, so it needs that batch's --seed.")
    if rerolls and max(rerolls) > count:
        message = f"There is no seat {max(rerolls)} among {counted(count, 'character')}. Choose another, or raise -n."
        raise click.BadParameter(message, param_hint="'--reroll'")
    if theme is not None:
        try:
            find_themes(game, theme)
        except SheetsmithError as error:
            raise click.BadParameter(error.problems[0].message, param_hint="'--theme'") from None


def _list_seats(entries: Sequence[Entry]) -> None:
    """On standard error, so that standard output is only the paths."""
    if len(entries) <= _SEATS_SHOWN:
        for seat, entry in enumerate(entries, start=1):
            who = dict.fromkeys(filter(None, (entry.name, entry.game.concept(entry.character))))
            click.echo(f"{seat:4}  {': '.join(who)}", err=True)
