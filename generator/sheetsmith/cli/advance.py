"""sheetsmith advance"""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from ..core.dialogue import Confirm
from ..core.entry import Entry
from ..core.moves import Advancement, IllegalMove, UnknownMove
from ..core.paper import PAPERS
from ..core.problems import Place, Problem, SheetsmithError
from ..system.files import Outputs
from ..system.locks import locked
from ..workflows import advancing
from ..workflows.compare import difference, game_changes
from . import interview, options, reading
from .console import settle, show, wrote
from .interview_text import change_lines, heading, move_lines


@click.command(
    "advance",
    epilog="""\b
Examples:
  sheetsmith advance hero.pdf                  the questions at the end of a game
  sheetsmith advance hero.yaml raise "Tough Hide" --story "Held up a bridge"
  sheetsmith advance wren.yaml award 2
  sheetsmith advance party.yaml --name Wren add-trait Climbing
  sheetsmith advance wren.pdf --list           the legal moves, and what they cost""",
)
@click.argument("file", type=options.PATH)
@click.argument("words", metavar="[MOVE ARG...]", nargs=-1)
@options.output_option("Write here, and leave FILE as it is: a .yaml, .json, .csv or .pdf.", "FILE")
@click.option("--name", help="Which character, in a file of several: a name, a player or a number.")
@click.option("--story", default="", help="What happened, for the history.")
@click.option("--note", default="", help="A few words to print with what the move brings in.")
@click.option("--list", "listing", is_flag=True, help="List the legal moves, and ask nothing.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="[default: the sheet's own]")
@click.option("--font", metavar="FILE", multiple=True, type=options.PATH, help="A TrueType font for other scripts.")
@click.option("--templates", metavar="FOLDER", type=options.PATH, help="Your own templates, for a sheet.")
@options.game_option
@options.rules_option
@options.force_option
@options.strict_option
def command(
    file: Path,
    words: tuple[str, ...],
    output: Path | None,
    name: str | None,
    story: str,
    note: str,
    listing: bool,
    paper: str | None,
    font: tuple[Path, ...],
    templates: Path | None,
    game: str | None,
    rules: tuple[Path, ...],
    force: bool,
    strict: bool,
) -> None:
    """Make one legal change to a character, or end a game.

    A YAML or JSON file or a saved sheet is changed in place, and the move joins its history. A roster needs -o.
    With no MOVE, a terminal leads you through the end of a game, and a script gets the list of legal moves.
    """
    _check_call(words, output, listing, bool(story or note))
    # A run that asks questions must not keep others waiting. It is refused instead, if the file changes meanwhile.
    with locked(file if file.is_dir() else file.resolve().parent) if words else nullcontext():
        report = reading.read([file], game, rules)
        old = advancing.pick(reading.usable(report, strict), name, file)
        advancement, cautions = advancing.advancement_of(old.game), advancing.taken_by_hand(old)
        if listing or not (words or interview.on_terminal()):
            show(cautions)
            click.echo(f"{heading(old, advancement)} can make these moves:")
            click.echo("\n".join(move_lines(advancement, old.character, effects=True)))
            return
        source = advancing.CharacterFile.holding(old, report, options.encoding())
        target = source.target(output, force)
        # Nobody should answer every question only to learn that the file cannot be written.
        Outputs(force or target == source.path).claim([target])
        if not words:
            settle(cautions, strict)
        new = _move(old, advancement, words, story, note) if words else _end_game(old, advancement, target)
        known = {problem.message for problem in old.problems}
        warnings = [problem for problem in new.problems if problem.message not in known]
        if words and new.game.earned(new.character) > old.game.earned(old.character):
            warnings += cautions
        paths = source.save(
            old,
            new,
            output,
            force=force,
            paper=paper,
            fonts=font,
            templates=templates,
            warnings=warnings,
            strict=strict,
        )
    show(warnings)
    if words:
        _tell(old, new, advancement)
    wrote(paths)


def _check_call(words: Sequence[str], output: Path | None, listing: bool, told: bool) -> None:
    if output:
        options.require_suffix(output, *advancing.OUTPUT_SUFFIXES)
    if listing and words:
        raise click.UsageError("--list makes no move. Leave out one or the other.")
    if told and not words:
        raise click.UsageError("--story and --note go with a MOVE. With none, the questions ask for them.")


def _move(old: Entry, advancement: Advancement[Any], words: Sequence[str], story: str, note: str) -> Entry:
    try:
        return advancing.advance(old, *words, story=story, note=note)
    except IllegalMove as error:
        show([Problem(Place(str(old.source)), str(error))])
        click.echo(f"Nothing was changed. {heading(old, advancement)} can make these moves:", err=True)
        click.echo("\n".join(move_lines(advancement, old.character, effects=False)), err=True)
        raise click.exceptions.Exit(2 if isinstance(error, UnknownMove) else 1) from None


def _end_game(old: Entry, advancement: Advancement[Any], target: Path) -> Entry:
    click.echo(f"{heading(old, advancement)}, at the end of a game.\nCtrl-C stops, and writes nothing.")
    try:
        new = advancing.becomes(old, interview.conduct(advancement.after_game(old.character)))
    except IllegalMove as error:
        raise SheetsmithError([Problem(Place(str(old.source)), str(error))]) from None
    if new.character == old.character and target == old.source:
        click.echo("Nothing has changed, so nothing was written.")
        raise click.exceptions.Exit
    click.echo()
    _tell(old, new, advancement)
    if not interview.put(Confirm(f"Save to {target}?", default=True)):
        click.echo("Nothing was written.")
        raise click.exceptions.Exit
    return new


def _tell(old: Entry, new: Entry, advancement: Advancement[Any]) -> None:
    if len(new.character.history) == len(old.character.history) + 1:
        changes = game_changes(new.game, old.character, new.character, one_move=True)
    else:
        changes = difference(old, new).changes
    click.echo(heading(new, advancement))
    click.echo("\n".join(change_lines(changes, new.game)) or "  The sheet is as it was.")
