"""sheetsmith schema"""

import click

from ..workflows.catalog import Catalog
from ..workflows.schema import schema_text
from . import options
from .console import print_data


@click.command("schema", epilog="\b\nExamples:\n  sheetsmith schema fsl > character.schema.json")
@click.argument("game", type=options.GameName(), required=False)
def command(game: str | None) -> None:
    """Print the JSON Schema of character files."""
    catalog = Catalog()
    print_data(schema_text([catalog.find(game)] if game else catalog.values()))
