"""sheetsmith rules"""

from pathlib import Path

import click

from ..system.files import write_file
from ..workflows.catalog import Catalog
from ..workflows.options import require_suffix
from ..workflows.starters import house_rules_text
from . import options
from .console import print_data, wrote


@click.command(
    "rules",
    epilog="""\b
Examples:
  sheetsmith rules bigfoot -o house.yaml
  sheetsmith sheet hero.yaml --rules house.yaml""",
)
@options.game_argument
@options.output_option("Write a file instead of printing.", "FILE.yaml")
@options.force_option
def command(game: str, output: Path | None, force: bool) -> None:
    """Print a game's rules as a house rules file to edit."""
    text = house_rules_text(Catalog().find(game))
    if output:
        require_suffix(output, ".yaml", ".yml")
        wrote([write_file(output, text.encode(), force)])
    else:
        print_data(text)
