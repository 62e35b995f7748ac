"""sheetsmith kit"""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from ..core.kinds import Tick, Whole, Word
from ..core.shape import ListOf
from ..system.paper import local_paper
from ..workflows.catalog import Catalog
from ..workflows.game_folders import is_a_path, is_game_folder
from ..workflows.kit.places import is_kit
from ..workflows.kit.settings import FILE_KEYS, KEYS, GameName
from ..workflows.options import RunOptions
from . import options
from .console import exit_if_incomplete, progress, tell_of_kit
from .help import GroupedCommand

_OPPOSITES = {"mono": ["--mono/--colour", " /--color"], "two_sided": ["--two-sided/--one-sided"]}


def _settings_options(function: Callable[..., None]) -> Callable[..., None]:
    """A flag for each of a kit's settings. One that is not given is None, or empty."""
    for name, key in reversed(KEYS.items()):
        flags, kind = [f"--{name}"], key.kind
        how: dict[str, Any] = {"multiple": isinstance(kind, ListOf), "metavar": "TEXT"}
        if isinstance(kind, Tick):
            flags, how = _OPPOSITES.get(name, [f"--{name}/--no-{name}"]), {"default": None}
        elif isinstance(kind, Word):
            how = {"type": click.Choice(kind.choices, case_sensitive=False)}
        elif isinstance(kind, Whole):
            how = {"type": click.IntRange(kind.low, kind.high), "metavar": "N"}
        elif isinstance(kind, GameName):
            how = {"type": options.GameName()}
        elif name in FILE_KEYS:
            how |= {"type": options.PATH, "metavar": "PATH"}
        elif name == "theme":
            how["shell_complete"] = options.complete_theme
        function = click.option(*flags, help=key.about, **how)(function)
    return function


@click.command(
    "kit",
    cls=GroupedCommand,
    first=("--title", "--paper", "--theme", "--two-sided"),
    epilog="""\b
Examples:
  sheetsmith kit bigfoot --seats 4                   one table of ready-made characters
  sheetsmith kit bigfoot fsl --tables 6 --seed 7     three tables of each game
  sheetsmith kit roster.xlsx                         tables from its Table column
  sheetsmith kit roster.xlsx --seats 5 -o friday     tables of five at most
  sheetsmith kit roster.xlsx --parts sheets,gm       less to print
  sheetsmith kit friday --adventure 2                another adventure for each table
  sheetsmith kit friday                              take in friday/inbox, and print again""",
)
@options.paths_argument("subjects", "INPUT...|GAME...")
@options.output_option("The kit's folder.  [default: output/kit, or the kit that is read]", "FOLDER")
@_settings_options
@click.option("--no-logo", is_flag=True, help="Undo --logo.")
@options.keep_going_option
@options.strict_option
@click.option("--force", is_flag=True, help="Start afresh from these inputs. The old roster is kept in returned/.")
def command(
    subjects: tuple[Path, ...],
    output: Path | None,
    no_logo: bool,
    keep_going: bool,
    strict: bool,
    force: bool,
    **flags: Any,
) -> None:
    """Make or update everything to print for a game night.

    Each table gets sheets, a game master's page, handouts, name tents and cards, in one file to print. Give a roster or
    other character files, a game for ready-made characters and an adventure, or a kit's folder. The kit remembers each
    choice in its kit.yaml. For large print, put "yes" in a player's Large Print column.
    """
    # `sheetsmith --help` imports every command, and needs no PDF library.
    from ..workflows.kit.making import make_kit

    given = {name: value for name, value in flags.items() if value not in (None, ())}
    if no_logo and given.setdefault("logo", ""):
        raise click.UsageError("Give --logo or --no-logo, not both.")
    games = _games(subjects)
    with progress("Making the kit") as on_progress:
        run = RunOptions(strict=strict, keep_going=keep_going, force=force, on_progress=on_progress)
        kit = make_kit([] if games else subjects, games, output, given, run, local_paper())
    if games and "seed" not in given:
        click.echo(f"Seed {kit.seed}. Add --seed {kit.seed} to repeat these characters.", err=True)
    tell_of_kit(kit)
    exit_if_incomplete(kit)


def _games(subjects: Sequence[Path]) -> list[str]:
    """The games that the arguments name, or none if they name files."""
    if len(subjects) == 1:
        return list(filter(None, [options.game_instead_of_files(subjects)]))
    catalog = Catalog()
    named = [
        it
        for it in subjects
        if (str(it) in catalog and not is_a_path(str(it))) or (is_game_folder(it) and not is_kit(it))
    ]
    if len(named) < len(subjects):
        if missing := [subject for subject in named if not subject.exists()]:
            raise click.UsageError(
                f"Give games or files, not both. For files that name no game, use --game {missing[0]}."
            )
        return []
    return [options.GameName().convert(str(subject), None, None) for subject in named]
