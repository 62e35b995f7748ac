"""sheetsmith new-game"""

import os
from collections.abc import Callable
from pathlib import Path

import click

from ..core.problems import Problem, SheetsmithError, printable
from ..core.words import fold
from ..system.paper import local_paper
from ..workflows.catalog import BUILT_IN, Catalog
from ..workflows.game_folders import GAME_FILE, is_game_folder
from ..workflows.inputs import as_argument
from ..workflows.new_game import MODELS, make_game
from ..workflows.options import OUTPUT_FOLDER, PrintChoices, RunOptions, SheetOptions
from ..workflows.run import Result
from .console import show, show_result, wrote
from .paths import output_path
from .watch import watch

_NEXT = """\
Edit {file}, which explains itself. Then:
  To see the sheet and the rules change as you type:
    sheetsmith new-game {folder} --watch
  To find mistakes:
    sheetsmith check {folder}
  To make everything to print for four players:
    sheetsmith kit {folder} --seats 4"""


@click.command(
    "new-game",
    epilog="""\b
Examples:
  sheetsmith new-game night-market                 a small game to make your own
  sheetsmith new-game space-goats --like bigfoot   Bigfoot, to add a stat or drop a rule
  sheetsmith new-game night-market --watch         redraw its pages whenever you save""",
)
@click.argument("typed", metavar="FOLDER", type=click.Path(readable=False))
@click.option(
    "--like", type=click.Choice(MODELS, case_sensitive=False), help="The game to start from.  [default: lamplight]"
)
@click.option("--watch", "watching", is_flag=True, help="Draw its sheet and books in output/ whenever a file is saved.")
def command(typed: str, like: str | None, watching: bool) -> None:
    """Start a game of your own, as a folder to edit.

    The folder's path then goes wherever a command takes a GAME. With --watch, it may be a game already.
    """
    if not typed:
        raise click.BadParameter("This is empty. Name a folder.", param_hint="FOLDER")
    folder = output_path(typed)
    if like or not (watching and is_game_folder(folder)):
        show_result(make_game(folder, like or MODELS[0]))
        name = f"{os.curdir}{os.sep}{folder}" if fold(str(folder)) in BUILT_IN or str(folder)[0] == "-" else str(folder)
        advice = _NEXT.format(file=printable(folder / GAME_FILE), folder=printable(as_argument(name)))
        click.echo(advice.partition(" Then:")[0] if watching else advice, err=True)
    if watching:
        watch(lambda: _draw(folder), [folder])


def _draw(folder: Path) -> list[Path]:
    """A mistake in one text does not hold up the other pages."""
    from ..workflows.books import BookletOptions, make_booklet, make_handout
    from ..workflows.sheets import make_blank

    game, choices, run = Catalog().add_folder(folder), PrintChoices(usual_paper=local_paper()), RunOptions()
    makers: dict[str, Callable[[Path], Result]] = {
        "blank": lambda path: make_blank(game, path, SheetOptions(choices), run),
        "handout": lambda path: make_handout(game, path, choices.resolve(), run),
        "booklet": lambda path: make_booklet(game, path, choices.resolve(), BookletOptions(), run),
    }
    files, problems = list[Path](), list[Problem]()
    for kind, make in makers.items():
        try:
            result = make(OUTPUT_FOLDER / f"{game.id}-{kind}.pdf")
            files += result.files
            problems += result.problems
        except SheetsmithError as error:
            problems += error.problems
    show(dict.fromkeys(problems))
    wrote(files)
    return []
