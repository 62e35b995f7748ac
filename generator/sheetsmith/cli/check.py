"""sheetsmith check"""

import json
from pathlib import Path
from typing import Any

import click

from ..core.entry import Entry
from ..core.problems import Problem, SheetsmithError
from ..workflows.load import Report
from ..workflows.options import RunOptions
from ..workflows.run import Run
from . import options
from .console import print_data, show, styled


@click.command(
    "check",
    epilog="""\b
Examples:
  sheetsmith check hero.yaml
  sheetsmith check roster.xlsx --new
  sheetsmith check party/ --json""",
)
@options.inputs_argument
@click.option("--new", is_flag=True, help="Apply the rules for a new character as well.")
@click.option("--json", "as_json", is_flag=True, help="Print the characters and problems as JSON.")
@options.input_options
@options.rules_option
@options.strict_option
def command(inputs: tuple[Path, ...], new: bool, as_json: bool, **shared: Any) -> None:
    """Check characters against the rules.

    An INPUT is a YAML or JSON file, a CSV, TSV, XLSX or ODS roster, a saved sheet, or a folder of those.
    """
    run = Run(RunOptions(**shared))
    try:
        report = run.read(inputs, new=new)
    except SheetsmithError as error:
        report = Report(problems=list(error.problems))
    run.add(report.problems)
    if as_json:
        characters = [_character(entry, not run.has_errors(entry.problems)) for entry in report.entries]
        print_data(
            json.dumps({"characters": characters, "problems": list(map(_problem, run.problems))}, indent=2) + "\n"
        )
    else:
        for entry in report.entries:
            if not run.has_errors(entry.problems):
                click.echo(_legal_line(entry))
        show(run.problems)
    if run.has_errors(run.problems):
        raise click.exceptions.Exit(1)


def _legal_line(entry: Entry) -> str:
    one, several = entry.game.currency
    spent = f", at least {entry.spent} {one if entry.spent == 1 else several} spent" if entry.spent else ""
    return f"{entry.name}: {styled('legal', fg='green')} ({entry.game.title}{spent})"


def _character(entry: Entry, legal: bool) -> dict[str, Any]:
    return {"name": entry.character.name, "game": entry.game.id, "legal": legal, "spent": entry.spent}


def _problem(problem: Problem) -> dict[str, Any]:
    place = {key: value for key, value in problem.place._asdict().items() if value is not None}
    return {**place, "severity": problem.severity, "message": problem.message}
