"""sheetsmith blank"""

from pathlib import Path
from typing import Any

import click

from ..workflows.options import OUTPUT_FOLDER, PrintChoices, RunOptions, SheetOptions, require_suffix
from ..workflows.sheets import make_blank
from . import options
from .console import show_result


@click.command(
    "blank",
    epilog="""\b
Examples:
  sheetsmith blank bigfoot
  sheetsmith blank fsl --paper a4 --mono -o blank.pdf""",
)
@options.game_argument
@options.output_option("[default: output/GAME-blank.pdf]", "FILE.pdf")
@options.flatten_option
@options.print_options
@options.large_print_option
@options.rules_option
@options.strict_option
@options.force_option
def command(game_id: str, output: Path | None, flatten: bool, printing: PrintChoices, **shared: Any) -> None:
    """Make an empty fillable sheet."""
    path = output or OUTPUT_FOLDER / f"{game_id}-blank.pdf"
    require_suffix(path, ".pdf")
    show_result(make_blank(game_id, path, SheetOptions(printing, flatten), RunOptions(**shared)))
