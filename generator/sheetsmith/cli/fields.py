"""sheetsmith fields"""

from pathlib import Path
from typing import Any

import click

from ..core.problems import printable
from ..workflows.options import RunOptions
from . import options
from .console import print_data, show_result


@click.command(
    "fields",
    epilog="""\b
Examples:
  sheetsmith fields theirs.pdf                                    print the map
  sheetsmith fields theirs.pdf -o map.yaml --labelled names.pdf   and see which field is which
  sheetsmith sheet hero.yaml --form theirs.pdf --map map.yaml     then fill the form""",
)
@click.argument("form", metavar="FORM.pdf", type=options.PATH)
@options.output_option("Write the map to a file instead of printing it.", "MAP.yaml")
@click.option("--labelled", metavar="FILE.pdf", type=options.PATH, help="Write a copy that shows each field's name.")
@click.option("--game", type=options.GameName(), help="The game to guess for.  [default: the best match]")
@options.force_option
def command(form: Path, output: Path | None, labelled: Path | None, **shared: Any) -> None:
    """Print a starter map for someone else's fillable form.

    A map says what goes in each field, for `sheetsmith sheet --form FORM.pdf --map MAP.yaml`.
    """
    # `sheetsmith --help` imports every command, and needs no PDF library.
    from ..workflows.forms import map_form

    result = map_form(form, output, labelled, RunOptions(**shared))
    if output:
        show_result(result)
    else:
        print_data(result.text)
        if labelled:
            # Standard output holds the map alone, so that it can be sent to a file.
            click.echo(printable(labelled), err=True)
