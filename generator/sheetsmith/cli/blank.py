"""sheetsmith blank"""

from pathlib import Path
from typing import Any

import click

from ..workflows.options import OUTPUT_FOLDER, PrintChoices, RunOptions, SheetOptions, require_suffix
from ..workflows.sheets import make_blank
from . import options
from .console import show_result
from .help import GroupedCommand
from .watch import watch, watch_option


@click.command(
    "blank",
    cls=GroupedCommand,
    first=("--paper", "--mono", "--large-print"),
    epilog="""\b
Examples:
  sheetsmith blank bigfoot
  sheetsmith blank fsl --paper a4 --mono -o blank.pdf
  sheetsmith blank ./lamplight --watch""",
)
@options.game_argument
@options.output_option("[default: output/GAME-blank.pdf]", "FILE.pdf")
@options.flatten_option
@options.print_options
@options.large_print_option
@options.rules_option
@watch_option
@options.strict_option
@options.force_option
def command(
    game: str, output: Path | None, flatten: bool, printing: PrintChoices, watching: bool, **shared: Any
) -> None:
    """Make an empty fillable sheet."""
    path = output or OUTPUT_FOLDER / f"{options.id_of(game)}-blank.pdf"
    require_suffix(path, ".pdf")

    def build() -> list[Path]:
        result = make_blank(game, path, SheetOptions(printing, flatten), RunOptions(**shared))
        show_result(result)
        return result.inputs

    if watching:
        watch(build, [*options.folders_named(game), *shared["rules"], *printing.files])
    else:
        build()
