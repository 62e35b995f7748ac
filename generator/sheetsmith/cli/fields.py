"""sheetsmith fields"""

from pathlib import Path

import click

from ..core.problems import printable
from ..system.files import Outputs
from ..workflows.catalog import Catalog
from . import options
from .console import print_data, wrote


@click.command(
    "fields",
    epilog="""\b
Examples:
  sheetsmith fields theirs.pdf                                    print the map
  sheetsmith fields theirs.pdf -o map.yaml --labelled names.pdf   and see which field is which
  sheetsmith sheet hero.yaml --form theirs.pdf --map map.yaml     then fill the form""",
)
@click.argument("form", metavar="FORM.pdf", type=options.PATH)
@options.output_option("Write the map to a file instead of printing it.", "MAP.yaml")
@click.option("--labelled", metavar="FILE.pdf", type=options.PATH, help="Write a copy that shows each field's name.")
@click.option("--game", type=options.GameName(), help="The game to guess for.  [default: the best match]")
@options.force_option
def command(form: Path, output: Path | None, labelled: Path | None, game: str | None, force: bool) -> None:
    """Print a starter map for someone else's fillable form.

    A map says what goes in each field, for `sheetsmith sheet --form FORM.pdf --map MAP.yaml`.
    """
    from ..pages.other_forms.filler import labelled_bytes, open_form
    from ..pages.other_forms.starter import starter_map

    if output:
        options.require_suffix(output, ".yaml", ".yml")
    if labelled and labelled.suffix.lower() != ".pdf":
        raise click.BadParameter(f"{labelled} must end in .pdf.", param_hint="'--labelled'")
    theirs, catalog = open_form(form), Catalog()
    text = starter_map(theirs, [catalog[game]] if game else list(catalog.values()))
    files = {output: text.encode()} if output else {}
    if labelled:
        files[labelled] = labelled_bytes(theirs)
    with Outputs(force, [form]) as outputs:
        outputs.write_changed(files)
    if output:
        wrote(list(files))
    else:
        print_data(text)
        if labelled:
            # Standard output holds the map alone, so that it can be sent to a file.
            click.echo(printable(labelled), err=True)
