"""sheetsmith convert"""

from pathlib import Path
from typing import Any

import click

from ..workflows.convert import convert
from ..workflows.options import RunOptions
from . import options
from .console import show_result
from .help import GroupedCommand


@click.command(
    "convert",
    cls=GroupedCommand,
    epilog="""\b
Examples:
  sheetsmith convert party/ -o roster.csv
  sheetsmith convert roster.xlsx -o party.yaml
  sheetsmith convert wren.pdf -o wren.yaml""",
)
@options.inputs_argument
@click.option("-o", "--output", metavar="FILE", type=options.PATH, required=True, help="A .yaml, .json, .csv or .tsv.")
@options.input_options
@options.fill_options
@options.rules_option
@options.keep_going_option
@options.strict_option
@options.force_option
def command(inputs: tuple[Path, ...], output: Path, **shared: Any) -> None:
    """Write characters as YAML, JSON or a CSV roster.

    An INPUT is a YAML or JSON file, a CSV, TSV, XLSX or ODS roster, a saved sheet, or a folder of those. A saved
    sheet's portrait and house rules are written beside FILE.
    """
    show_result(convert(inputs, output, RunOptions(**shared)))
