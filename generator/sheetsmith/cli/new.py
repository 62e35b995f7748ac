"""sheetsmith new"""

from pathlib import Path

import click

from ..core.entry import Entry
from ..system.files import Outputs
from ..workflows import convert as exporting
from ..workflows.starters import starter_of, starter_text
from . import options
from .console import wrote

_YAML = (".yaml", ".yml")


@click.command(
    "new",
    epilog="""\b
Examples:
  sheetsmith new bigfoot -o hero.yaml     a commented file to edit
  sheetsmith new fsl -o roster.csv        a roster to fill in, a row for each character
  sheetsmith new fsl --ask                answer a few questions instead""",
)
@options.game_argument
@options.output_option("A .yaml, .json, .csv, .tsv or .pdf file.  [default: output/GAME.yaml]", "FILE")
@click.option("--ask", is_flag=True, help="Make the character by answering questions.")
@options.rules_option
@options.force_option
def command(game: str, output: Path | None, ask: bool, rules: tuple[Path, ...], force: bool) -> None:
    """Write a legal starter file to edit."""
    path = options.require_suffix(output or options.OUTPUT_FOLDER / f"{game}.yaml", *exporting.SUFFIXES, ".pdf")
    played, suffix = options.game_under(game, rules), path.suffix.lower()
    with Outputs(force, rules) as outputs:
        # Before any questions, so that nobody answers them all to be refused.
        outputs.claim([path])
        if ask:
            from .interview import ask_character

            character = ask_character(played).character
        else:
            character = starter_of(played)
        if suffix in _YAML:
            data = starter_text(played, str(path), character).encode(errors="replace")
        elif suffix == ".pdf":
            from ..workflows.sheets import redrawn

            data = redrawn([Entry(played, character)], None)
        elif suffix in exporting.SEPARATORS and not ask:
            data = exporting.starter_roster(played, suffix)
        else:
            data = exporting.character_bytes([Entry(played, character)], suffix)
        outputs.write(path, data)
    wrote([path])
