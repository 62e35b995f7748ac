"""sheetsmith diff"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.problems import printable
from ..core.words import counted, quote
from ..workflows.compare import compare
from ..workflows.differences import Difference, Recorded
from ..workflows.options import RunOptions
from . import options
from .console import show, styled
from .help import GroupedCommand
from .interview import wrapped
from .move_lines import change_lines, heading
from .paths import input_paths


@click.command(
    "diff",
    cls=GroupedCommand,
    epilog="""\b
Examples:
  sheetsmith diff hero.yaml returned.pdf
  sheetsmith diff roster.xlsx returned/
  sheetsmith diff march.pdf april.pdf --name Wren --strict""",
)
@click.argument("first", metavar="OLD", type=click.Path(readable=False))
@click.argument("second", metavar="NEW", type=options.PATH, required=False)
@options.names_option("Only this character")
@options.input_options
@options.rules_option
@click.option("--strict", is_flag=True, help="Treat warnings, and changes that no advancement explains, as errors.")
def command(first: str, second: Path | None, names: tuple[str, ...], **shared: Any) -> None:
    """Show what changed in a character, and what it cost.

    OLD and NEW are any two inputs, such as a YAML file and the sheet that a player sent back. Where they hold several
    characters, each is compared with its own earlier version.
    """
    # One wildcard may stand for both, as it would in a shell that expands it.
    paths = [*input_paths(first), *filter(None, [second])]
    if len(paths) != 2:
        raise click.UsageError(f"Give two versions to compare, OLD and NEW, not {len(paths):,}.")
    old, new = paths
    result = compare(old, new, names, RunOptions(**shared))
    copies = Counter(id(one.old) for one in result.differences if one.old)
    click.echo("\n\n".join("\n".join(_lines(one, old, new, copies[id(one.old)] > 1)) for one in result.differences))
    show(result.problems)
    if not result.ok:
        raise click.exceptions.Exit(1)


def _lines(found: Difference, old: Path, new: Path, has_copies: bool) -> Iterator[str]:
    if found.old and found.new:
        if has_copies:
            yield f"In {printable(found.new.source)}:"
        yield from _compared(found, found.new)
        if not (found.old.legal and found.new.legal):
            which = "older" if found.new.legal else "newer"
            yield styled(f"The {which} version has errors, so this may be wrong until they are mended.", fg="yellow")
    elif entry := found.old or found.new:
        yield f"{heading(entry, None)} is only in {printable(old if found.old else new)}."


def _compared(found: Difference, entry: Entry) -> Iterator[str]:
    game, advancement = entry.game, entry.game.advancement()
    if not (found.recorded or found.unrecorded):
        yield f"{heading(entry, advancement)}: no changes."
        return
    yield heading(entry, advancement)
    if found.recorded:
        yield f"The history records {counted(len(found.recorded), 'move')}:"
        yield from (line for move in found.recorded for line in _recorded(move, game))
    if edits := [change for change in found.unrecorded if not change.against]:
        yield "Changed without a record:" if found.recorded else "Changed:"
        yield from change_lines(edits, game)
    if found.unexplained:
        yield styled("No legal advancement explains:", fg="yellow", bold=True)
        yield from change_lines(found.unexplained, game)
    if advancement and advancement.price(found.cost):
        yield f"Cost: {advancement.price(found.cost) if found.cost else 'nothing'}."


def _recorded(move: Recorded, game: AnyGame) -> Iterator[str]:
    step = move.step
    yield from change_lines(move.changes, game)
    typed = " ".join([step.move, *map(quote, step.args)])
    if move.objection:
        yield wrapped(f"{typed}, which cannot be made again from the older version. {move.objection}", "  ", "  ")
    elif not move.changes:
        advancement = game.advancement()
        known = advancement.moves.get(step.move) if advancement else None
        yield wrapped((known and known.told) or typed, "  ", "  ")
    if step.story:
        yield wrapped(f'"{step.story}"', "      ")
