"""sheetsmith handout"""

from pathlib import Path
from typing import Any

import click

from ..workflows.books import make_handout
from ..workflows.options import OUTPUT_FOLDER, PrintChoices, RunOptions
from . import options
from .console import show_result
from .watch import watch, watch_option


@click.command(
    "handout",
    epilog="""\b
Examples:
  sheetsmith handout bigfoot
  sheetsmith handout fsl --paper a4 --rules house.yaml
  sheetsmith handout fsl -o fsl.html""",
)
@options.game_argument
@options.output_option("A .pdf, .md or .html file.  [default: output/GAME-handout.pdf]", "FILE")
@options.print_options
@options.large_print_option
@options.rules_option
@watch_option
@options.force_option
@options.strict_option
def command(game_id: str, output: Path | None, printing: PrintChoices, watching: bool, **shared: Any) -> None:
    """Typeset the rules on one page."""
    path, run = output or OUTPUT_FOLDER / f"{game_id}-handout.pdf", RunOptions(**shared)

    def build() -> list[Path]:
        result = make_handout(game_id, path, printing.resolve(), run)
        show_result(result)
        return result.inputs

    if watching:
        watch(build, [*shared["rules"], *printing.files])
    else:
        build()
