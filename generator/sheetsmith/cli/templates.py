"""sheetsmith templates"""

from pathlib import Path

import click

from ..workflows.copies import copy_templates
from ..workflows.options import OUTPUT_FOLDER, RunOptions
from . import options
from .console import show_result


@click.command(
    "templates",
    epilog="""\b
Examples:
  sheetsmith templates -o mine
  sheetsmith templates bigfoot -o mine
  sheetsmith booklet bigfoot --templates mine --watch""",
)
@click.argument("games", metavar="[GAME]...", nargs=-1, type=options.GameName())
@options.output_option("The folder to copy them to.  [default: output/templates]", "FOLDER")
@options.force_option
def command(games: tuple[str, ...], output: Path | None, force: bool) -> None:
    """Copy the bundled templates out, to edit.

    Keep only those that you change: any that --templates does not find is taken from ours.
    """
    show_result(copy_templates(games, output or OUTPUT_FOLDER / "templates", RunOptions(force=force)), "template")
