"""sheetsmith templates"""

from pathlib import Path

import click

from ..system.bundled import bundled
from ..system.files import Outputs
from ..workflows.catalog import Catalog
from . import options
from .console import wrote


@click.command(
    "templates",
    epilog="""\b
Examples:
  sheetsmith templates -o mine
  sheetsmith templates bigfoot -o mine
  sheetsmith booklet bigfoot --templates mine --watch""",
)
@click.argument("games", metavar="[GAME]...", nargs=-1, type=options.GameName())
@options.output_option("The folder to copy them to.  [default: output/templates]", "FOLDER")
@options.force_option
def command(games: tuple[str, ...], output: Path | None, force: bool) -> None:
    """Copy the bundled templates out, to edit.

    Keep only those that you change: any that --templates does not find is taken from ours.
    """
    folder, catalog = output or options.OUTPUT_FOLDER / "templates", Catalog()
    sources = {"common": bundled("templates") / "common"} | {g: catalog[g].template_folder for g in games or catalog}
    copies = {
        folder / name / path.relative_to(source): path.read_bytes()
        for name, source in sources.items()
        for path in sorted(source.rglob("*.j2"))
    }
    with Outputs(force) as outputs:
        outputs.write_changed(copies)
    wrote(list(copies), "template")
