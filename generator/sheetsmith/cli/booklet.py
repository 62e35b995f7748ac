"""sheetsmith booklet"""

import re
from pathlib import Path

import click

from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Place, Problem
from ..pages.book.folding import DUPLEXES, LAYOUTS, MOST_BLEED
from ..system.checksum import SUFFIXES
from . import options
from .console import show
from .typeset import typeset
from .watch import watch_option

_POINTS = {"mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72.0, "pt": 1.0}
_ADVICE = {
    "saddle": "Print at actual size on both sides, and flip on {edge}. Keep the sheets in order, fold the stack in "
    "half, and staple the fold.",
    "zine": "Print at actual size on one side. Crease every line, fold it short edges together, and cut the solid "
    "line. Open it, fold it long edges together, push the ends in, and close it with the cover outside.",
}


def _bleed(ctx: click.Context, param: click.Parameter, value: str | None) -> float:
    if value is None or value.strip() == "0":
        return 0.0
    found = re.fullmatch(r"\s*([0-9]*[.,]?[0-9]+)\s*(mm|cm|in|pt)\s*", value.lower())
    if not found:
        raise click.BadParameter(f'"{value}" is not a length. Give a number and its unit, such as 3mm, 0.125in or 9pt.')
    points = float(found[1].replace(",", ".")) * _POINTS[found[2]]
    if points > MOST_BLEED:
        raise click.BadParameter(f"{value} is more than an inch. Print shops ask for about 3mm.")
    return points


@click.command(
    "booklet",
    epilog="""\b
Examples:
  sheetsmith booklet bigfoot
  sheetsmith booklet fsl --layout saddle --duplex long-edge
  sheetsmith booklet bigfoot --layout zine
  sheetsmith booklet fsl --rules house.yaml -o rules.html""",
)
@options.game_argument
@options.output_option("A .pdf, .md or .html file.  [default: output/GAME-booklet.pdf]", "FILE")
@click.option(
    "--layout",
    type=click.Choice(LAYOUTS, case_sensitive=False),
    default="pages",
    help="Single pages for a screen or a print shop (the default), sheets to fold at home, or a one-sheet zine.",
)
@click.option(
    "--duplex",
    type=click.Choice(DUPLEXES, case_sensitive=False),
    default="short-edge",
    help="The edge on which your printer flips a saddle sheet.  [default: short-edge]",
)
@click.option("--bleed", metavar="LENGTH", callback=_bleed, help="Bleed for a print shop, such as 3mm.")
@options.print_options
@options.rules_option
@watch_option
@options.force_option
@options.strict_option
def command(
    game: str,
    output: Path | None,
    layout: str,
    duplex: str,
    bleed: float,
    printing: PrintOptions,
    rules: tuple[Path, ...],
    watching: bool,
    force: bool,
    strict: bool,
) -> None:
    """Typeset the rules as a booklet or a pocket zine."""
    name = {"pages": "booklet", "saddle": "booklet-saddle", "zine": "zine"}[layout]
    path = options.require_suffix(output or options.OUTPUT_FOLDER / f"{game}-{name}.pdf", *SUFFIXES)
    printed = path.suffix.lower() == ".pdf"
    if bleed and (layout != "pages" or not printed):
        raise click.UsageError("--bleed is for a print shop's PDF. Use it with --layout pages and a .pdf file.")
    if layout == "saddle" and not printed:
        raise click.UsageError("--layout saddle arranges sheets of paper. Use it with a .pdf file.")

    def make(played: AnyGame, warnings: list[Problem]) -> bytes:
        from ..pages.book.books import booklet_bytes

        return booklet_bytes(
            played, printing, layout=layout, duplex=duplex, bleed=bleed, suffix=path.suffix, warnings=warnings
        )

    advice = _ADVICE.get(layout, "").format(edge=duplex.replace("-", " ")) if printed else ""
    if duplex != "short-edge" and layout != "saddle":
        show([Problem(Place(), "--duplex changes only sheets to fold. For those, add --layout saddle.", "note")])
    typeset(make, game, path, rules, printing, force=force, strict=strict, watching=watching, advice=advice)
