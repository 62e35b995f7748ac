"""sheetsmith blank"""

from pathlib import Path

import click

from ..core.paper import PrintOptions
from ..pages.sheet.builder import SheetBuilder
from ..workflows.sheets import write_blank
from . import options
from .console import settle, wrote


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
@options.rules_option
@options.strict_option
@options.force_option
def command(
    game: str,
    output: Path | None,
    flatten: bool,
    printing: PrintOptions,
    rules: tuple[Path, ...],
    strict: bool,
    force: bool,
) -> None:
    """Make an empty fillable sheet."""
    path = options.require_suffix(output or options.OUTPUT_FOLDER / f"{game}-blank.pdf", ".pdf")
    played = options.game_under(game, rules)
    settle(SheetBuilder(printing).template_warnings([played]), strict)
    wrote([write_blank(played, path, printing, flatten=flatten, force=force)])
