"""sheetsmith check"""

import json
from pathlib import Path
from typing import Any

import click

from ..core.entry import Entry
from ..core.problems import Problem, SheetsmithError
from ..workflows.checks import check_all
from ..workflows.load import Report
from ..workflows.options import RunOptions
from ..workflows.run import Run
from . import options
from .console import print_data, show, styled
from .help import GroupedCommand


@click.command(
    "check",
    cls=GroupedCommand,
    epilog="""\b
Examples:
  sheetsmith check hero.yaml
  sheetsmith check roster.xlsx --new
  sheetsmith check party/ --json
  sheetsmith check ./lamplight""",
)
@options.inputs_argument
@click.option("--new", is_flag=True, help="Apply the rules for a new character as well.")
@click.option("--json", "as_json", is_flag=True, help="Print the characters and problems as JSON.")
@options.input_options
@options.rules_option
@options.strict_option
def command(inputs: tuple[Path, ...], new: bool, as_json: bool, **shared: Any) -> None:
    """Check characters against the rules, or check a game.

    An INPUT is a YAML or JSON file, a CSV, TSV, XLSX or ODS roster, a saved sheet, a folder of those, or a game's
    folder.
    """
    run = Run(RunOptions(**shared))
    try:
        report = check_all(inputs, run, new)
    except SheetsmithError as error:
        report = Report(problems=list(error.problems))
    run.add(report.problems)
    if as_json:
        characters = [_character(entry, not run.has_errors(entry.problems)) for entry in report.entries]
        games = {"games": [{"id": game.id, "title": game.title} for game in report.games]} if report.games else {}
        data = {**games, "characters": characters, "problems": list(map(_problem, run.problems))}
        print_data(json.dumps(data, indent=2) + "\n")
    else:
        for game in report.games:
            click.echo(f"{game.title}: {styled('ready to play', fg='green')}. Its rules hold, and its pages print.")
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
