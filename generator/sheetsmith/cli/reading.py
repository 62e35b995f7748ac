"""From INPUT arguments to characters that are fit to use."""

from collections.abc import Sequence
from pathlib import Path

import click

from ..core.entry import Entry
from ..core.problems import Place, has_errors, printable
from ..core.words import counted, listed
from ..workflows.catalog import Catalog
from ..workflows.load import Report, check_inputs
from . import options
from .console import settle, show


def read(
    inputs: Sequence[Path],
    game: str | None,
    rules: Sequence[Path],
    new: bool = False,
    others: Sequence[Path] = (),
    found: Sequence[Path] = (),
) -> Report:
    """Check the inputs under --game and --rules, and print nothing."""
    catalog = Catalog(rules, options.encoding())
    report = check_inputs(
        inputs, catalog, catalog[game] if game else None, new, [*rules, *others], options.encoding(), found
    )
    report.files += [*rules, *others]
    return report


def usable(report: Report, strict: bool = False, keep_going: bool = False) -> list[Entry]:
    """Print the problems and give the characters to go on with, or exit. After --keep-going, call `list_left_out`."""
    good = [entry for entry in report.entries if not has_errors(entry.problems, strict)]
    if keep_going and good:
        show(report.problems, strict)
    else:
        settle(report.problems, strict)
    return good


def list_left_out(report: Report, strict: bool = False) -> None:
    """End a run that kept going: name what was not written, and exit 1 if there were errors."""
    if not has_errors(report.problems, strict):
        return
    bad = [entry for entry in report.entries if has_errors(entry.problems, strict)]
    characters = [f"{entry.name} ({entry.place()})" for entry in bad]
    theirs = {problem for entry in report.entries for problem in entry.problems}
    # An error about a whole file that is not among those read means that it could not be opened.
    opened = {Place(), *(Place(str(path)) for path in report.files)}
    unread = dict.fromkeys(
        f"what was not read at {it.place}"
        for it in report.problems
        if it not in theirs
        and (it.unread or (it.severity == "error" and it.place == Place(it.place.file) and it.place not in opened))
    )
    kinds = (characters, "character"), (unread, "unread part")
    counts = listed(counted(len(lines), noun) for lines, noun in kinds if lines)
    click.echo(f"Left out {counts}:" if counts else "Left out no character.", err=True)
    for line in [*characters, *unread]:
        click.echo(f"  {printable(line)}", err=True)
    raise click.exceptions.Exit(1)
