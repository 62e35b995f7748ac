"""sheetsmith booklet"""

from pathlib import Path
from typing import Any

import click

from ..pages.book.folding import DUPLEXES, LAYOUTS
from ..workflows.books import BookletOptions, bleed_in_points, make_booklet
from ..workflows.options import OUTPUT_FOLDER, PrintChoices, RunOptions, is_pdf
from . import options
from .console import progress, show_result
from .help import GroupedCommand
from .watch import watch, watch_option

_NAMES = {"pages": "booklet", "saddle": "booklet-saddle", "zine": "zine"}


@click.command(
    "booklet",
    cls=GroupedCommand,
    first=("--paper", "--mono"),
    epilog="""\b
Examples:
  sheetsmith booklet bigfoot
  sheetsmith booklet fsl --layout saddle --duplex long-edge
  sheetsmith booklet bigfoot --layout zine
  sheetsmith booklet rules.md --watch
  sheetsmith booklet fsl --rules house.yaml -o rules.html""",
)
@options.book_argument
@options.output_option("A .pdf, .md or .html file.  [default: output/NAME-booklet.pdf]", "FILE")
@click.option(
    "--layout",
    type=click.Choice(LAYOUTS, case_sensitive=False),
    default="pages",
    help="Single pages for a screen or a print shop (the default), sheets to fold at home, or a one-sheet zine.",
)
@click.option(
    "--duplex",
    type=click.Choice(DUPLEXES, case_sensitive=False),
    default="short-edge",
    help="The edge on which your printer flips a saddle sheet.  [default: short-edge]",
)
@click.option("--bleed", metavar="LENGTH", default="0", help="Bleed for a print shop, such as 3mm.")
@options.print_options
@options.large_print_option
@options.rules_option
@watch_option
@options.force_option
@options.strict_option
def command(
    subjects: tuple[Path, ...],
    output: Path | None,
    layout: str,
    duplex: str,
    bleed: str,
    printing: PrintChoices,
    watching: bool,
    **shared: Any,
) -> None:
    """Typeset a game's rules, or your Markdown, as a booklet or zine."""
    subject, name, sources = options.book_of(subjects)
    path = output or OUTPUT_FOLDER / f"{name}-{_NAMES[layout]}.pdf"
    booklet = BookletOptions(layout, duplex, bleed_in_points(bleed))

    def build() -> list[Path]:
        with progress("Typesetting") as on_progress:
            run = RunOptions(**shared, on_progress=on_progress)
            result = make_booklet(subject, path, printing.resolve(), booklet, run)
        show_result(result)
        if booklet.advice and is_pdf(path):
            click.echo(booklet.advice, err=True)
        return result.inputs

    if watching:
        watch(build, [*sources, *shared["rules"], *printing.files])
    else:
        build()
