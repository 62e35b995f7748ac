"""sheetsmith diff"""

from collections.abc import Iterator
from pathlib import Path

import click

from .. import advancing
from ..core.difference import Difference, Recorded
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.words import counted, quote
from . import options, reading
from .console import styled
from .interview import wrapped
from .interview_text import change_lines, game_price, heading


@click.command(
    "diff",
    epilog="""\b
Examples:
  sheetsmith diff hero.yaml returned.pdf
  sheetsmith diff roster.xlsx returned/
  sheetsmith diff march.pdf april.pdf --name Wren --strict""",
)
@click.argument("old", type=options.PATH)
@click.argument("new", type=options.PATH)
@click.option("--name", help="Only this character: a name, a player or a number.")
@options.game_option
@options.rules_option
@click.option("--strict", is_flag=True, help="Treat warnings, and changes that no advancement explains, as errors.")
def command(old: Path, new: Path, name: str | None, game: str | None, rules: tuple[Path, ...], strict: bool) -> None:
    """Show what changed in a character, and what it cost.

    OLD and NEW are any two inputs, such as a YAML file and the sheet that a player sent back. Where they hold several
    characters, each is compared with its own earlier version.
    """
    before, after = (reading.read([path], game, rules) for path in (old, new))
    problems = list(dict.fromkeys([*before.problems, *after.problems]))
    if not (before.entries and after.entries):
        reading.settle(problems, strict)
    found = advancing.diff_all(before.entries, after.entries)
    if name is not None:
        entries = [entry for one in found if (entry := one.new or one.old)]
        chosen = advancing.pick(entries, name, new)
        found = [one for one, entry in zip(found, entries, strict=True) if entry is chosen]
    click.echo("\n\n".join("\n".join(_lines(one, old, new)) for one in found))
    reading.settle(problems, strict)
    if strict and any(one.unexplained for one in found):
        raise click.exceptions.Exit(1)


def _lines(found: Difference, old: Path, new: Path) -> Iterator[str]:
    if found.old and found.new:
        yield from _compared(found, found.new)
    elif entry := found.old or found.new:
        yield f"{heading(entry, None)} is only in {old if found.old else new}."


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
    if advancement:
        yield f"Cost: {game_price(game, found.cost) if found.cost else 'nothing'}."


def _recorded(move: Recorded, game: AnyGame) -> Iterator[str]:
    step = move.step
    yield from change_lines(move.changes, game)
    if not move.changes:
        advancement = game.advancement()
        known = advancement.moves.get(step.move) if advancement else None
        about = f": {known.about}." if known else ""
        yield wrapped((known and known.told) or " ".join([step.move, *map(quote, step.args)]) + about, "  ", "  ")
    if step.story:
        yield wrapped(f'"{step.story}"', "      ")
