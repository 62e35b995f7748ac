"""sheetsmith sheet"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import click

from ..core.entry import Entry
from ..core.paper import PrintOptions
from ..pages.sheet.builder import SheetBuilder
from ..system.files import Stamp
from ..workflows.load import Report
from ..workflows.sheets import write_sheets
from . import options, reading
from .console import progress, wrote
from .watch import watch, watch_option


@click.command(
    "sheet",
    epilog="""\b
Examples:
  sheetsmith sheet hero.yaml                            output/NAME.pdf
  sheetsmith sheet roster.xlsx -o sheets                a file for each character
  sheetsmith sheet party/ -o all.pdf --flatten --mono   one file to print
  sheetsmith sheet saved.pdf -o fresh.pdf               redraw a sheet that a player edited
  sheetsmith sheet hero.yaml --form theirs.pdf --map map.yaml""",
)
@options.inputs_argument
@options.output_option("A .pdf file to hold every sheet, or a folder for a file each.  [default: output]")
@options.flatten_option
@options.two_sided_option
@options.print_options
@click.option("--form", metavar="FORM.pdf", type=options.PATH, help="Fill this form instead of our sheet.")
@click.option("--map", "map_file", metavar="MAP.yaml", type=options.PATH, help="What goes in each field of --form.")
@watch_option
@options.game_option
@options.rules_option
@options.keep_going_option
@options.strict_option
@options.force_option
def command(
    inputs: tuple[Path, ...],
    output: Path | None,
    flatten: bool,
    two_sided: bool,
    printing: PrintOptions,
    form: Path | None,
    map_file: Path | None,
    watching: bool,
    game: str | None,
    rules: tuple[Path, ...],
    keep_going: bool,
    strict: bool,
    force: bool,
) -> None:
    """Check characters and make their fillable sheets.

    An INPUT is a YAML or JSON file, a CSV, TSV, XLSX or ODS roster, a saved sheet, or a folder of those.
    """
    if (form is None) != (map_file is None):
        raise click.UsageError("--form and --map go together. `sheetsmith fields FORM.pdf` prints a map to start from.")
    target = options.sheet_target(output, two_sided)
    written: dict[Path, Stamp] | None = {} if watching else None

    def build() -> list[Path]:
        report = reading.read(inputs, game, rules, others=[form, map_file] if form and map_file else [])
        if form and map_file:
            from .forms import fill_forms

            entries = reading.usable(report, strict, keep_going)
            filled = fill_forms(
                entries,
                form,
                map_file,
                target,
                printing,
                flatten=flatten,
                two_sided=two_sided,
                strict=strict,
                force=force,
                inputs=report.files,
                keep_going=keep_going,
                written=written,
            )
            report.entries += filled.entries
            report.problems += filled.problems
        else:
            add_print_warnings(report, printing)
            report.problems += SheetBuilder(printing).template_warnings(entry.game for entry in report.entries)
            entries = reading.usable(report, strict, keep_going)
            make_sheets(entries, target, printing, flatten, two_sided, force, report.files, written)
        reading.list_left_out(report, strict)
        return report.files

    if watching:
        watch(build, [*inputs, *rules, *filter(None, (printing.templates, form, map_file))])
    else:
        build()


def add_print_warnings(report: Report, printing: PrintOptions) -> None:
    """Add, to a report and to its characters, a warning for each text that cannot be drawn as typed."""
    builder = SheetBuilder(printing)
    for index, entry in enumerate(report.entries):
        if warnings := builder.warnings(entry):
            report.entries[index] = replace(entry, problems=(*entry.problems, *warnings))
            report.problems += warnings


def make_sheets(
    entries: Sequence[Entry],
    output: Path,
    printing: PrintOptions,
    flatten: bool = False,
    two_sided: bool = False,
    force: bool = False,
    inputs: Iterable[Path] = (),
    written: dict[Path, Stamp] | None = None,
) -> None:
    """Write sheets with a progress bar, and say where they went."""
    with progress(len(entries), "Making sheets") as step:
        paths = write_sheets(
            entries,
            output,
            printing,
            flatten=flatten,
            two_sided=two_sided,
            force=force,
            inputs=inputs,
            written=written,
            on_sheet=step,
        )
    wrote(paths, "sheet")
