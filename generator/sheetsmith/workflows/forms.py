"""Someone else's fillable form: a map of its fields to start from, and copies of it with characters filled in."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..core.problems import Place, Problem
from ..pages.other_forms.filler import FormFiller, labelled_bytes, open_form
from ..pages.other_forms.starter import starter_map
from ..system.files import Outputs, Written
from .options import OptionError, RunOptions, SheetOptions, is_for_screens, is_pdf, require_suffix
from .run import Result, Run, Source, StarterMap

_THEIR_LOOK = "The form keeps its own look, so --title, --logo, --mono, --large-print and --templates do nothing."
_SCRIPTS = (
    "This form has scripts or buttons, which cannot tell one character's fields from another's, so they are "
    "switched off. To keep them, give -o a folder."
)


@dataclass(frozen=True)
class MappedForm:
    """A fillable PDF, and the file that says what goes in each of its fields."""

    pdf: Path
    map: Path


def map_form(form: Path, output: Path | None, labelled: Path | None, options: RunOptions) -> StarterMap:
    """Guess a map for `options.game`, or for the game that fits best. `labelled` is a copy with each field's name."""
    if output:
        require_suffix(output, ".yaml", ".yml")
    if labelled:
        require_suffix(labelled, ".pdf", option="labelled")
    theirs, catalog = open_form(form), Run(options).catalog()
    text = starter_map(theirs, [catalog.find(options.game)] if options.game else list(catalog.values()))
    files = {output: text.encode()} if output else {}
    if labelled:
        files[labelled] = labelled_bytes(theirs)
    with Outputs(options.force, [form]) as outputs:
        outputs.write_changed(files)
    return StarterMap(list(files), inputs=[form], text=text)


def fill_forms(
    inputs: Iterable[Source],
    form: MappedForm,
    output: Path,
    sheets: SheetOptions,
    options: RunOptions,
    written: Written | None = None,
    names: Sequence[str] = (),
) -> Result:
    """Check characters against the rules, and then against a form and its map, and write the filled forms."""
    # `map_form` needs neither the readers of characters nor our own sheets.
    from .load import Report
    from .sheets import only_named, write_pdfs

    if is_for_screens(output):
        raise OptionError(f"--form fills a PDF, and {output} is not one. Leave it out, or use -o FILE.pdf.")
    sheets.check_output(output)
    with Run(options) as run:
        everyone = run.read(inputs, others=[form.pdf, form.map])
        read = only_named(everyone, names, run)
        legal = run.usable(read)
        filler = FormFiller(form.pdf, form.map, sheets.printing.fonts, options.encoding)
        checked = [replace(entry, problems=tuple(filler.problems(entry))) for entry in legal]
        # A mistake in the map is the same for every character, and is told once.
        problems = list(dict.fromkeys(problem for entry in checked for problem in entry.problems))
        if run.has_errors(filler.map_problems):
            run.stop_on_errors([*filler.map_problems, *problems])
        run.add(filler.map_problems)
        entries = run.usable(Report(checked, problems))
        printing = sheets.printing
        if printing.mono or printing.large_print or printing.templates or printing.title or printing.logo:
            run.add([Problem(Place(str(form.pdf)), _THEIR_LOOK, "note")])
        if filler.form.scripted and len(entries) > 1 and is_pdf(output) and not sheets.flatten:
            run.add([Problem(Place(str(form.pdf)), _SCRIPTS, "note")])
        paths = write_pdfs(filler, entries, output, sheets, run, written, everyone.entries if names else ())
        return run.result(paths, entries, Report([*read.entries, *checked], [*read.problems, *problems]))
