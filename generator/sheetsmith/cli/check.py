"""sheetsmith check"""

import json
from pathlib import Path
from typing import Any

import click

from ..core.entry import Entry
from ..core.problems import Problem, SheetsmithError, has_errors
from ..workflows.load import Report
from . import options, reading
from .console import print_data, settle, styled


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
@options.game_option
@options.rules_option
@options.strict_option
def command(
    inputs: tuple[Path, ...], new: bool, as_json: bool, game: str | None, rules: tuple[Path, ...], strict: bool
) -> None:
    """Check characters against the rules.

    An INPUT is a YAML or JSON file, a CSV, TSV, XLSX or ODS roster, a saved sheet, or a folder of those.
    """
    try:
        report = reading.read(inputs, game, rules, new)
    except SheetsmithError as error:
        report = Report(problems=list(error.problems))
    if as_json:
        data = {
            "characters": [_character(entry, strict) for entry in report.entries],
            "problems": [_problem(problem, strict) for problem in report.problems],
        }
        print_data(json.dumps(data, indent=2) + "\n")
        raise click.exceptions.Exit(int(has_errors(report.problems, strict)))
    for entry in report.entries:
        if not has_errors(entry.problems, strict):
            unit = entry.game.currency[entry.spent != 1]
            spent = f", at least {entry.spent} {unit} spent" if entry.spent else ""
            click.echo(f"{entry.name}: {styled('legal', fg='green')} ({entry.game.title}{spent})")
    settle(report.problems, strict)


def _character(entry: Entry, strict: bool) -> dict[str, Any]:
    legal = not has_errors(entry.problems, strict)
    return {"name": entry.character.name, "game": entry.game.id, "legal": legal, "spent": entry.spent}


def _problem(problem: Problem, strict: bool) -> dict[str, Any]:
    place = {key: value for key, value in problem.place._asdict().items() if value is not None}
    severity = "error" if has_errors([problem], strict) else problem.severity
    return {**place, "severity": severity, "message": problem.message}
