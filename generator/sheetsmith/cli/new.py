"""sheetsmith new"""

from pathlib import Path
from typing import Any

import click

from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..system.paper import local_paper
from ..workflows.options import OUTPUT_FOLDER, RunOptions
from ..workflows.starters import make_starter
from . import options
from .console import show_result


@click.command(
    "new",
    epilog="""\b
Examples:
  sheetsmith new bigfoot -o hero.yaml     a commented file to edit
  sheetsmith new fsl -o roster.csv        a roster to fill in, a row for each character
  sheetsmith new fsl -o roster.xlsx       a workbook to hand round, with hints and drop-downs
  sheetsmith new fsl --ask                answer a few questions instead""",
)
@options.game_argument
@options.output_option("A .yaml, .json, .csv, .tsv, .xlsx or .pdf file.  [default: output/GAME.yaml]", "FILE")
@click.option("--ask", is_flag=True, help="Make the character by answering questions.")
@options.rules_option
@options.force_option
def command(game: str, output: Path | None, ask: bool, **shared: Any) -> None:
    """Write a legal starter file to edit."""
    path, printing = output or OUTPUT_FOLDER / f"{options.id_of(game)}.yaml", PrintOptions(local_paper())
    show_result(make_starter(game, path, printing, RunOptions(**shared), _ask if ask else None))


def _ask(game: AnyGame) -> Entry:
    from .interview import ask_character

    return ask_character(game)
