"""sheetsmith odds"""

import csv
import io
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from ..core.character import Character
from ..core.game import AnyGame
from ..core.odds import IMPOSSIBLE, OddsTable, percent
from ..core.problems import refusal
from ..formats.roster.formulas import as_text
from ..workflows.options import RunOptions
from ..workflows.run import Run
from . import options
from .console import print_data, show, styled
from .help import GroupedCommand


@click.command(
    "odds",
    cls=GroupedCommand,
    epilog="""\b
Examples:
  sheetsmith odds bigfoot
  sheetsmith odds wren.yaml
  sheetsmith odds fsl --csv""",
)
@options.paths_argument("subjects", "GAME|INPUT...")
@click.option("--csv", "as_csv", is_flag=True, help="Print exact counts of throws, for a spreadsheet.")
@options.input_options
@options.rules_option
@options.strict_option
def command(subjects: tuple[Path, ...], as_csv: bool, **shared: Any) -> None:
    """Show the exact odds of a game, or of characters."""
    with Run(RunOptions(**shared)) as run:
        if named := options.game_instead_of_files(subjects):
            played = run.game(named)
            cases: list[tuple[str, AnyGame, Character | None]] = [(played.title, played, None)]
        else:
            cases = [(entry.name, entry.game, entry.character) for entry in run.usable(run.read(subjects))]
    show(run.problems)
    if as_csv:
        rows = [(name, row) for name, played, character in cases for row in played.odds_counts(character)]
        if not rows:
            raise refusal("", f"{cases[0][1].title} gives no counts of throws. Try without --csv.")
        _print_csv([row if named else {"name": name, **row} for name, row in rows])
        return
    tables = [(name, table) for name, played, character in cases for table in played.odds(character)]
    if not tables:
        raise refusal("", f"{cases[0][1].title} gives no odds. Its maker can add them as Game.odds.")
    for name, table in tables:
        click.echo(f"{styled(name, bold=True)}. {table.title}\n\n{_lay_out(table)}\n")
    click.echo("100 is certain and - is impossible. Other figures are rounded; --csv gives the exact counts.")


def _lay_out(table: OddsTable) -> str:
    rows = [[table.corner, *table.columns]]
    for name, chances in table.rows:
        figures = (percent(chance, 1).replace(IMPOSSIBLE, "-") for chance in chances)
        rows.append([name.replace("\n", " ").replace("−", "-"), *figures])
    widths = [max(len(row[column]) for row in rows) for column in range(len(rows[0]))]
    head, *body = (
        "  ".join(
            ["", row[0].ljust(widths[0]), *(c.rjust(max(w, 5)) for c, w in zip(row[1:], widths[1:], strict=True))]
        )
        for row in rows
    )
    return "\n".join([styled(head, bold=True), *body])


def _print_csv(rows: Sequence[Mapping[str, str | int]]) -> None:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)), lineterminator="\n")
    writer.writeheader()
    writer.writerows(
        {key: as_text(value) if isinstance(value, str) else value for key, value in row.items()} for row in rows
    )
    print_data(text.getvalue())
