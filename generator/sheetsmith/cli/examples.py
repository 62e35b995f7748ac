"""sheetsmith examples"""

from pathlib import Path

import click

from ..system.files import Outputs
from ..workflows.catalog import Catalog
from . import options
from .console import wrote


@click.command(
    "examples",
    epilog="""\b
Examples:
  sheetsmith examples -o examples
  sheetsmith sheet examples""",
)
@options.output_option("[default: output/examples]", "FOLDER")
@options.force_option
def command(output: Path | None, force: bool) -> None:
    """Copy out the authors' example characters."""
    folder = output or options.OUTPUT_FOLDER / "examples"
    sources = [path for game in Catalog().values() for path in sorted(game.data_folder.glob("examples/*.yaml"))]
    copies = {folder / source.name: source.read_bytes() for source in sources}
    with Outputs(force) as outputs:
        outputs.write_changed(copies)
    wrote(list(copies))
