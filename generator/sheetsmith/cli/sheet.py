"""sheetsmith sheet"""

from pathlib import Path
from typing import Any

import click

from ..system.files import Written
from ..workflows.catalog import Catalog
from ..workflows.options import OUTPUT_FOLDER, PrintChoices, RunOptions, SheetOptions
from ..workflows.sheets import make_sheets
from . import options
from .console import progress, show_result
from .help import GroupedCommand
from .watch import watch, watch_option


@click.command(
    "sheet",
    cls=GroupedCommand,
    first=("--paper", "--mono", "--large-print"),
    epilog="""\b
Examples:
  sheetsmith sheet hero.yaml                            output/NAME.pdf
  sheetsmith sheet roster.xlsx -o sheets                a file for each character
  sheetsmith sheet roster.xlsx --name Sam --name Wren   only these two
  sheetsmith sheet party/ -o all.pdf --flatten --mono   one file to print
  sheetsmith sheet hero.yaml -o hero.html               a page that plays on a phone
  sheetsmith sheet saved.pdf -o fresh.pdf               redraw a sheet that a player edited
  sheetsmith sheet hero.yaml --form theirs.pdf --map map.yaml""",
)
@options.inputs_argument
@options.output_option("A .pdf, .html or .md file to hold every sheet, or a folder for a PDF each.  [default: output]")
@options.names_option("Only this character")
@options.flatten_option
@options.two_sided_option
@options.print_options
@options.large_print_option
@click.option("--form", metavar="FORM.pdf", type=options.PATH, help="Fill this form instead of our sheet.")
@click.option("--map", "map_file", metavar="MAP.yaml", type=options.PATH, help="What goes in each field of --form.")
@watch_option
@options.input_options
@options.fill_options
@options.draft_option
@options.rules_option
@options.keep_going_option
@options.strict_option
@options.force_option
def command(
    inputs: tuple[Path, ...],
    output: Path | None,
    names: tuple[str, ...],
    flatten: bool,
    two_sided: bool,
    printing: PrintChoices,
    form: Path | None,
    map_file: Path | None,
    watching: bool,
    **shared: Any,
) -> None:
    """Check characters and make their fillable sheets.

    An INPUT is a YAML or JSON file, a CSV, TSV, XLSX or ODS roster, a saved sheet, or a folder of those.
    """
    if (form is None) != (map_file is None):
        raise click.UsageError("--form and --map go together. `sheetsmith fields FORM.pdf` prints a map to start from.")
    target, sheets = output or OUTPUT_FOLDER, SheetOptions(printing, flatten, two_sided)
    written: Written | None = {} if watching else None

    def build() -> list[Path]:
        with progress("Filling forms" if form else "Making sheets") as on_progress:
            run = RunOptions(**shared, parallel=True, on_progress=on_progress)
            if form and map_file:
                from ..workflows.forms import MappedForm, fill_forms

                result = fill_forms(inputs, MappedForm(form, map_file), target, sheets, run, written, names)
            else:
                result = make_sheets(inputs, target, sheets, run, written, names)
        show_result(result, "sheet")
        return result.inputs

    if watching:
        games = [it for path in inputs for it in Catalog().near(path / "*" if path.is_dir() else path).folders_nearby]
        games += options.folders_named(shared["game"]) if shared["game"] else []
        others = [*games, *shared["rules"], *printing.files, *filter(None, (form, map_file, shared["columns"]))]
        watch(build, [*inputs, *others])
    else:
        build()
