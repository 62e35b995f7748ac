"""sheetsmith sheet --form"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ..core.entry import Entry
from ..core.paper import PrintOptions
from ..core.problems import Place, Problem, has_errors
from ..pages.other_forms.filler import FormFiller
from ..system.files import Stamp
from ..workflows.load import Report
from ..workflows.sheets import write_sheets
from . import options, reading
from .console import progress, settle, show, wrote

_THEIR_LOOK = "The form keeps its own look, so --mono and --templates change nothing here."
_SCRIPTS = (
    "This form has scripts or buttons, which cannot tell one character's fields from another's, so they are "
    "switched off. To keep them, give -o a folder."
)


def fill_forms(
    entries: Sequence[Entry],
    form: Path,
    map_file: Path,
    output: Path,
    printing: PrintOptions,
    flatten: bool = False,
    two_sided: bool = False,
    strict: bool = False,
    force: bool = False,
    inputs: Iterable[Path] = (),
    keep_going: bool = False,
    written: dict[Path, Stamp] | None = None,
) -> Report:
    """Check characters against a form and its map, write the filled forms, say where they went, and give the check."""
    filler = FormFiller(form, map_file, printing.fonts, options.encoding())
    checked = [replace(entry, problems=tuple(filler.problems(entry))) for entry in entries]
    # A slip in the map is the same for every character, and is told once.
    report = Report(checked, list(dict.fromkeys(problem for entry in checked for problem in entry.problems)))
    stopped = has_errors(filler.map_problems, strict)
    settle(filler.map_problems + report.problems * stopped, strict)
    good = reading.usable(report, strict, keep_going)
    if printing.mono or printing.templates:
        show([Problem(Place(str(form)), _THEIR_LOOK, "note")])
    if filler.form.scripted and len(good) > 1 and output.suffix.lower() == ".pdf" and not flatten:
        show([Problem(Place(str(form)), _SCRIPTS, "note")])
    with progress(len(good), "Filling forms") as step:
        paths = write_sheets(
            good,
            output,
            filler,
            flatten=flatten,
            two_sided=two_sided,
            force=force,
            inputs=inputs,
            written=written,
            on_sheet=step,
        )
    wrote(paths, "sheet")
    return report
