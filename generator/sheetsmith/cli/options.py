"""The arguments and options that several commands share."""

import functools
from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from ..core.game import AnyGame
from ..core.paper import PAPERS, PrintOptions
from ..core.problems import refusal
from ..core.words import listed, quote, way_out
from ..system.paper import local_paper
from ..workflows.catalog import Catalog
from .console import show
from .paths import input_paths, is_lock_file, output_path

_ENCODING = "sheetsmith.encoding"
OUTPUT_FOLDER = Path("output")
_WRITTEN = ("output", "labelled")
_MATCHES_SHOWN = 3


class _TypedPath(click.Path):
    """One path, with `~`, variables and wildcards expanded. The parameters in `_WRITTEN` match no wildcard."""

    def convert(self, value: str | PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> Path:
        if not isinstance(value, str):
            return Path(value)
        if param and param.name in _WRITTEN:
            return output_path(value)
        paths = input_paths(value)
        if len(paths) > 1:
            more = [f"{len(paths) - _MATCHES_SHOWN:,} more"] if len(paths) > _MATCHES_SHOWN else []
            names = listed([*paths[:_MATCHES_SHOWN], *more])
            self.fail(f"{value} matches {len(paths):,} files ({names}). Name one of them.", param, ctx)
        return paths[0]


PATH = _TypedPath()


def paths_argument(name: str, metavar: str) -> Callable[[Any], Any]:
    """An argument of one or more paths to read, where a wildcard stands for all that it matches."""

    def expanded(ctx: click.Context, param: click.Parameter, typed: Sequence[str]) -> tuple[Path, ...]:
        paths = [path for text in typed for path in input_paths(text)]
        return tuple([path for path in paths if not is_lock_file(path)] or paths)

    as_typed = click.Path(readable=False)
    return click.argument(name, metavar=metavar, nargs=-1, required=True, type=as_typed, callback=expanded)


class GameName(click.ParamType[str]):
    """The id of an installed game."""

    name = "game"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        games = Catalog()
        if value not in games:
            self.fail(f'"{value}" is not a game that we know. {way_out(value, games)}', param, ctx)
        return games[value].id

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
        return [CompletionItem(name) for name in Catalog() if name.startswith(incomplete.lower())]


game_argument = click.argument("game", type=GameName())
inputs_argument = paths_argument("inputs", "INPUT...")
game_option = click.option("--game", type=GameName(), help="The game of files that do not say.")
force_option = click.option("--force", is_flag=True, help="Replace a file even if it holds someone's work.")
strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
flatten_option = click.option("--flatten", is_flag=True, help="Make a copy to print, with no fields.")
two_sided_option = click.option("--two-sided", is_flag=True, help="Start each character on a fresh leaf.")
keep_going_option = click.option("--keep-going", is_flag=True, help="Write the good characters, and list the others.")


def output_option(help: str, metavar: str = "PATH") -> Callable[[Any], Any]:
    """-o, as the parameter `output`."""
    return click.option("-o", "--output", metavar=metavar, type=PATH, help=help)


def rules_option(function: Callable[..., None]) -> Callable[..., None]:
    """--rules, and with it --encoding, since each command that reads text files takes both. See `encoding`."""
    about = "The encoding of text files that are not Unicode, such as mac-roman."
    function = click.option("--encoding", metavar="NAME", callback=_keep_encoding, expose_value=False, help=about)(
        function
    )
    about = "House rules. Give one file for each game."
    return click.option("--rules", metavar="HOUSE.yaml", multiple=True, type=PATH, help=about)(function)


def _keep_encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> None:
    try:
        b"-".decode(name or "utf-8", "ignore")
    except (LookupError, ValueError):
        usual = "mac-roman (Excel on a Mac), cp1252 (Western), cp1250 (Central European), cp1251 (Cyrillic) or cp932"
        raise click.BadParameter(
            f"{quote(name or '')} is not an encoding that we know. Try {usual} (Japanese)."
        ) from None
    ctx.meta[_ENCODING] = name or ""


def encoding() -> str:
    """What --encoding gave, or ""."""
    return str(click.get_current_context().meta.get(_ENCODING, ""))


def print_options(function: Callable[..., None]) -> Callable[..., None]:
    """--paper, --mono, --font and --templates, as the one parameter `printing`."""

    @click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="[default: your locale's]")
    @click.option("--mono", is_flag=True, help="Use black ink only.")
    @click.option("--font", metavar="FILE", multiple=True, type=PATH, help="A TrueType font for other scripts.")
    @click.option("--templates", metavar="FOLDER", type=PATH, help="Your own templates, which override ours by name.")
    @functools.wraps(function)
    def gathered(paper: str | None, mono: bool, font: tuple[Path, ...], templates: Path | None, **rest: Any) -> None:
        function(printing=PrintOptions(paper or local_paper(), mono, font, templates), **rest)

    return gathered


def game_under(name: str, rules: Sequence[Path]) -> AnyGame:
    """The game of a GAME argument, under --rules."""
    catalog = Catalog(rules, encoding())
    show(catalog.notes)
    game = catalog[name]
    if rules and game.id not in catalog.houses:
        raise refusal(rules[0], f"These house rules are for {listed(catalog.houses)}, not {game.id}. Check the game.")
    return game


def require_suffix(path: Path, *suffixes: str) -> Path:
    """An -o path, which is a wrong call unless it ends in one of these."""
    if path.suffix.lower() not in suffixes:
        raise click.BadParameter(f"{path} must end in {listed(suffixes, 'or')}.", param_hint="'-o'")
    return path


def game_instead_of_files(subjects: Sequence[Path]) -> str | None:
    """The game that a GAME|INPUT argument names, or None if it names files. A game wins over a folder of its name."""
    word = str(subjects[0])
    if len(subjects) > 1 or not word.replace("-", "").isalnum():
        return None
    if word in Catalog() or not subjects[0].exists():
        return GameName().convert(word, None, click.get_current_context())
    return None


def sheet_target(output: Path | None, two_sided: bool = False) -> Path:
    """Where sheets go: one PDF, or a folder whose name does not look like a mistaken kind of file."""
    target = output or OUTPUT_FOLDER
    if target.suffix.lower() in (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx", ".ods", ".png", ".html", ".md"):
        raise click.BadParameter(f"Sheets are PDFs, so {target} must end in .pdf or be a folder.", param_hint="'-o'")
    if two_sided and target.suffix.lower() != ".pdf":
        raise click.UsageError("--two-sided is for sheets in one file. Add -o FILE.pdf.")
    return target
