"""From INPUT arguments to characters that are fit to use."""

from collections.abc import Sequence
from pathlib import Path

import click

from ..catalog import Catalog
from ..core.entry import Entry
from ..core.problems import has_errors
from ..core.words import counted
from ..loading import Report, check_inputs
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
    theirs = {problem for entry in bad for problem in entry.problems}
    unread = [problem for problem in report.problems if problem not in theirs and has_errors([problem])]
    lines = [f"{entry.name} ({entry.place()})" for entry in bad]
    lines += dict.fromkeys(f"what could not be read at {problem.place}" for problem in unread)
    if lines:
        click.echo(f"Left out {counted(len(bad), 'character') if not unread else 'these'}:", err=True)
        click.echo("\n".join(f"  {line}" for line in lines), err=True)
    raise click.exceptions.Exit(1)
