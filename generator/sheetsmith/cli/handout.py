"""sheetsmith handout"""

from pathlib import Path

import click

from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Problem
from ..system.checksum import SUFFIXES
from . import options
from .typeset import typeset
from .watch import watch_option


@click.command(
    "handout",
    epilog="""\b
Examples:
  sheetsmith handout bigfoot
  sheetsmith handout fsl --paper a4 --rules house.yaml
  sheetsmith handout fsl -o fsl.html""",
)
@options.game_argument
@options.output_option("A .pdf, .md or .html file.  [default: output/GAME-handout.pdf]", "FILE")
@options.print_options
@options.rules_option
@watch_option
@options.force_option
@options.strict_option
def command(
    game: str,
    output: Path | None,
    printing: PrintOptions,
    rules: tuple[Path, ...],
    watching: bool,
    force: bool,
    strict: bool,
) -> None:
    """Typeset the rules on one page."""
    path = options.require_suffix(output or options.OUTPUT_FOLDER / f"{game}-handout.pdf", *SUFFIXES)

    def make(played: AnyGame, warnings: list[Problem]) -> bytes:
        from ..pages.book.books import handout_bytes

        return handout_bytes(played, printing, suffix=path.suffix, warnings=warnings)

    typeset(make, game, path, rules, printing, force=force, strict=strict, watching=watching)
