"""sheetsmith columns"""

from pathlib import Path
from typing import Any

import click

from ..workflows.options import RunOptions
from . import options
from .console import print_data, show, wrote


@click.command(
    "columns",
    epilog="""\b
Examples:
  sheetsmith columns form.csv --game bigfoot -o map.yaml      guess, and then check the map
  sheetsmith kit form.csv --columns map.yaml --latest --fill  everything to print""",
)
@click.argument("roster", metavar="ROSTER", type=options.PATH)
@options.output_option("Write the map to a file instead of printing it.", "MAP.yaml")
@click.option("--game", type=options.GameName(), help="The game to guess for.  [default: the best match]")
@options.encoding_option
@options.force_option
def command(roster: Path, output: Path | None, **shared: Any) -> None:
    """Print a starter map of a sign-up form's columns.

    A map says what each column means, for --columns. Every guess has some answers above it, so that you can check it.
    """
    from ..workflows.columns import map_columns

    result = map_columns(roster, output, RunOptions(**shared))
    show(result.problems)
    if output:
        wrote(result.files)
    else:
        print_data(result.text)
