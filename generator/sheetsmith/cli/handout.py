"""sheetsmith handout"""

from pathlib import Path
from typing import Any

import click

from ..workflows.books import make_handout
from ..workflows.options import OUTPUT_FOLDER, PrintChoices, RunOptions
from . import options
from .console import show_result
from .help import GroupedCommand
from .watch import watch, watch_option


@click.command(
    "handout",
    cls=GroupedCommand,
    first=("--paper", "--mono", "--large-print"),
    epilog="""\b
Examples:
  sheetsmith handout bigfoot
  sheetsmith handout fsl --paper a4 --rules house.yaml
  sheetsmith handout rules.md -o rules.html""",
)
@options.book_argument
@options.output_option("A .pdf, .md or .html file.  [default: output/NAME-handout.pdf]", "FILE")
@options.print_options
@options.large_print_option
@options.rules_option
@watch_option
@options.force_option
@options.strict_option
def command(
    subjects: tuple[Path, ...], output: Path | None, printing: PrintChoices, watching: bool, **shared: Any
) -> None:
    """Typeset a game's rules, or your own Markdown, on one page."""
    subject, name, sources = options.book_of(subjects)
    path, run = output or OUTPUT_FOLDER / f"{name}-handout.pdf", RunOptions(**shared)

    def build() -> list[Path]:
        result = make_handout(subject, path, printing.resolve(), run)
        show_result(result)
        return result.inputs

    if watching:
        watch(build, [*sources, *shared["rules"], *printing.files])
    else:
        build()
