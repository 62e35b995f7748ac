"""sheetsmith examples"""

from pathlib import Path

import click

from ..workflows.copies import copy_examples
from ..workflows.options import OUTPUT_FOLDER, RunOptions
from . import options
from .console import show_result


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
    show_result(copy_examples(output or OUTPUT_FOLDER / "examples", RunOptions(force=force)))
