"""sheetsmith convert"""

from pathlib import Path

import click

from ..core.problems import Place, Problem
from ..workflows.convert import SUFFIXES, write_characters
from . import options, reading
from .console import show, wrote


@click.command(
    "convert",
    epilog="""\b
Examples:
  sheetsmith convert party/ -o roster.csv
  sheetsmith convert roster.xlsx -o party.yaml
  sheetsmith convert wren.pdf -o wren.yaml""",
)
@options.inputs_argument
@click.option("-o", "--output", metavar="FILE", type=options.PATH, required=True, help="A .yaml, .json, .csv or .tsv.")
@options.game_option
@options.rules_option
@options.keep_going_option
@options.strict_option
@options.force_option
def command(
    inputs: tuple[Path, ...],
    output: Path,
    game: str | None,
    rules: tuple[Path, ...],
    keep_going: bool,
    strict: bool,
    force: bool,
) -> None:
    """Write characters as YAML, JSON or a CSV roster.

    An INPUT is a YAML or JSON file, a CSV, TSV, XLSX or ODS roster, a saved sheet, or a folder of those. A saved
    sheet's portrait and house rules are written beside FILE.
    """
    options.require_suffix(output, *SUFFIXES)
    report = reading.read(inputs, game, rules)
    entries = reading.usable(report, strict, keep_going)
    paths = write_characters(entries, output, force=force, inputs=report.files)
    wrote(paths)
    show(_how_to_use(path, output) for path in paths[1:] if path.suffix == ".yaml")
    reading.list_left_out(report, strict)


def _how_to_use(house: Path, output: Path) -> Problem:
    message = f'A sheet was made under these house rules. To keep to them, read {output.name} with --rules "{house}".'
    return Problem(Place(str(house)), message, "note")
