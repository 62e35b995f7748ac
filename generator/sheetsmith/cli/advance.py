"""sheetsmith advance"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ..core.dialogue import Confirm
from ..core.entry import Entry
from ..core.moves import IllegalMove, UnknownMove
from ..core.problems import Place, Problem, refusal
from ..system.paper import local_paper
from ..workflows.advancing import (
    AdvanceOptions,
    OpenCharacters,
    advancement_of,
    becomes,
    taken_by_hand,
)
from ..workflows.differences import changes_made
from ..workflows.kit.advancing import open_to_advance
from ..workflows.options import PrintChoices, RunOptions
from ..workflows.run import Result, Run
from . import interview, options
from .console import show, tell_of_kit, wrote
from .help import GroupedCommand
from .move_lines import change_lines, heading, move_lines


@click.command(
    "advance",
    cls=GroupedCommand,
    epilog="""\b
Examples:
  sheetsmith advance hero.pdf                  the questions at the end of a game
  sheetsmith advance hero.yaml raise "Tough Hide" --story "Held up a bridge"
  sheetsmith advance wren.yaml award 2
  sheetsmith advance party.yaml --name Wren add-trait Climbing
  sheetsmith advance friday --all end-game    everyone in a kit
  sheetsmith advance hero.pdf add-treasure "Glowing Moss" "Seeing in the dark" permanent
  sheetsmith advance wren.pdf --list           the legal moves, and what they cost""",
)
@click.argument("file", type=options.PATH)
@click.argument("words", metavar="[MOVE ARG...]", nargs=-1)
@options.output_option("Write here, and leave FILE as it is: a .yaml, .json, .csv, .tsv or .pdf.", "FILE")
@options.names_option("Which character, in a file or folder of several")
@click.option("--all", "everyone", is_flag=True, help="Make the move for everyone. If one cannot, nobody changes.")
@click.option("--only", metavar="GAME", type=options.GameName(), help="With --all: only this game's characters.")
@click.option("--story", default="", help="What happened, for the history.")
@click.option("--note", default="", help="A few words to print with what the move brings in.")
@click.option("--list", "listing", is_flag=True, help="List the legal moves, and ask nothing.")
@click.option("--paper", type=options.paper_type, help="[default: the sheet's own]")
@options.font_option
@click.option("--templates", metavar="FOLDER", type=options.PATH, help="Your own templates, for a sheet.")
@options.input_options
@options.rules_option
@options.force_option
@options.strict_option
def command(
    file: Path,
    words: tuple[str, ...],
    output: Path | None,
    names: tuple[str, ...],
    everyone: bool,
    only: str | None,
    story: str,
    note: str,
    listing: bool,
    paper: str | None,
    fonts: tuple[Path, ...],
    templates: Path | None,
    **shared: Any,
) -> None:
    """Make one legal change to a character, or end a game.

    A YAML or JSON file or a saved sheet is changed in place, and the move joins its history. A roster needs -o.
    FILE may be a folder of those, or a kit.
    With no MOVE, a terminal leads you through the end of a game, and a script gets the list of legal moves.
    """
    if listing and words:
        raise click.UsageError("--list makes no move. Leave out one or the other.")
    if (story or note) and not words:
        raise click.UsageError("--story and --note go with a MOVE. With none, the questions ask for them.")
    printing = PrintChoices(paper, None, fonts, templates, paper or local_paper())
    advancing = AdvanceOptions(names, output, printing, everyone, only)
    if advancing.for_several and not (words or listing):
        raise click.UsageError("The questions are for one character. For several, give a MOVE, or --list to see them.")
    with open_to_advance(file, advancing, RunOptions(**shared), lock=bool(words)) as source:
        show(source.problems)
        if words:
            result = _move(source, words, story, note)
        elif interview.on_terminal() and not listing:
            result = _end_game(source)
        else:
            for entry in source.chosen:
                show(taken_by_hand(entry))
                click.echo(_legal_moves(entry, effects=True))
            return
    if source.files:
        show(result.problems)
    for old, new in zip(source.chosen, result.entries if words else (), strict=False):
        _tell(old, new)
    wrote(result.files) if source.files else tell_of_kit(result)


def _legal_moves(entry: Entry, effects: bool) -> str:
    advancement = advancement_of(entry.game)
    lines = move_lines(advancement, entry.character, effects)
    return "\n".join([f"{heading(entry, advancement)} can make these moves:", *lines])


def _move(source: OpenCharacters, words: Sequence[str], story: str, note: str) -> Result:
    try:
        return source.make_move(*words, story=story, note=note)
    except IllegalMove as error:
        if source.advancing.for_several:
            raise click.UsageError(str(error)) from None
        show([Problem(Place(source.chosen[0].place().file), str(error))])
        click.echo(f"Nothing was changed. {_legal_moves(source.chosen[0], effects=False)}", err=True)
        raise click.exceptions.Exit(2 if isinstance(error, UnknownMove) else 1) from None


def _end_game(source: OpenCharacters) -> Result:
    (old,) = source.chosen
    file = old.source or source.source
    advancement = advancement_of(old.game)
    # Nobody should answer every question only to learn that the file cannot be written.
    (target,) = targets = source.targets()
    with Run(source.options) as run:
        run.stop_on_errors(taken_by_hand(old))
    show(run.problems)
    click.echo(f"{heading(old, advancement)}, at the end of a game.\nCtrl-C stops, and writes nothing.")
    try:
        new = becomes(old, interview.conduct(advancement.after_game(old.character)))
    except IllegalMove as error:
        raise refusal(file, str(error)) from None
    if new.character == old.character and target == file:
        click.echo("Nothing has changed, so nothing was written.")
        raise click.exceptions.Exit
    click.echo()
    _tell(old, new)
    if not interview.put(Confirm(f"Save to {target}?", default=True)):
        click.echo("Nothing was written.")
        raise click.exceptions.Exit
    return source.save([new], targets)


def _tell(old: Entry, new: Entry) -> None:
    click.echo(heading(new, new.game.advancement()))
    click.echo("\n".join(change_lines(changes_made(old, new), new.game)) or "  The sheet is as it was.")
