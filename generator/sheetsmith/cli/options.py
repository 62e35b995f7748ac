"""The arguments and options that several commands share.

--game, --columns, --rules, --strict, --force and the like have the names of `RunOptions`' fields. A command
collects those that it takes as `**shared`, and passes them on.
"""

import functools
import os
from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from ..core.kinds import Encoding
from ..core.paper import FONT_SUFFIXES, PAPERS, event_title
from ..core.words import first_few, fold, listed
from ..formats.manuscript import stem_of
from ..system.paper import local_paper
from ..workflows.catalog import BUILT_IN, Catalog, folders_of
from ..workflows.game_folders import id_in, is_a_path, is_game_folder
from ..workflows.kit.places import is_kit
from ..workflows.options import PregenOptions, PrintChoices
from .paths import input_paths, is_lock_file, output_path

_WRITTEN = ("output", "labelled")
_MATCHES_SHOWN = 3


class _TypedPath(click.Path):
    """One path, with `~`, variables and wildcards expanded. The parameters in `_WRITTEN` match no wildcard."""

    def convert(self, value: str | PathLike[str], param: click.Parameter | None, ctx: click.Context | None) -> Path:
        if not isinstance(value, str):
            return Path(value)
        if not value:
            self.fail("This is empty. Name a file or a folder.", param, ctx)
        if param and param.name in _WRITTEN:
            return output_path(value)
        paths = input_paths(value)
        if len(paths) > 1:
            names = first_few(paths, _MATCHES_SHOWN)
            self.fail(f"{value} matches {len(paths):,} files ({names}). Name one of them.", param, ctx)
        return paths[0]


PATH = _TypedPath()


def paths_argument(name: str, metavar: str) -> Callable[[Any], Any]:
    """An argument of one or more paths to read, where a wildcard stands for all that it matches."""

    def expanded(ctx: click.Context, param: click.Parameter, typed: Sequence[str]) -> tuple[Path, ...]:
        paths = [path for text in typed for path in input_paths(text)]
        # A Path forgets the ./ that tells a game's folder from the built-in game of its name.
        paths = [
            it.absolute() if fold(str(it)) in BUILT_IN and str(it) not in typed and is_game_folder(it) else it
            for it in paths
        ]
        return tuple([path for path in paths if not is_lock_file(path)] or paths)

    as_typed = click.Path(readable=False)
    return click.argument(name, metavar=metavar, nargs=-1, required=True, type=as_typed, callback=expanded)


class GameName(click.ParamType[str]):
    """The id of an installed game, or the path of a game's folder. That is not read yet, so --watch can outlast it."""

    name = "game"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        games = Catalog()
        if folders := folders_of([str(output_path(value)) if value.startswith("~") else value]):
            return os.path.join(folders[0], "")  # noqa: PTH118 (the last separator tells a path from an id)
        if is_a_path(value) or value not in games:
            self.fail(games.unknown(value).message, param, ctx)
        return value if fold(value) not in BUILT_IN else fold(value)

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
        names = dict.fromkeys([*(games := Catalog()), *map(id_in, games.folders_nearby)])
        return [CompletionItem(name) for name in names if name.startswith(incomplete.lower())]


game_argument = click.argument("game", metavar="GAME", type=GameName())
book_argument = paths_argument("subjects", "GAME|MARKDOWN...")
inputs_argument = paths_argument("inputs", "INPUT...")
draft_option = click.option("--draft", is_flag=True, help="Print unfinished characters with blanks.")
fill_option: Callable[[Callable[..., None]], Callable[..., None]] = click.option(
    "--fill", is_flag=True, help="Complete unfinished characters from the pregen tables."
)
force_option = click.option("--force", is_flag=True, help="Replace a file even if it holds someone's work.")
strict_option = click.option("--strict", is_flag=True, help="Treat warnings as errors.")
flatten_option = click.option("--flatten", is_flag=True, help="Make a copy to print, with no fields.")
large_print_option = click.option(
    "--large-print/--usual-print", default=None, help="Use 16 pt type or more, on more pages."
)
two_sided_option = click.option("--two-sided", is_flag=True, help="Start each character on a fresh leaf.")
keep_going_option = click.option("--keep-going", is_flag=True, help="Write the good characters, and list the others.")
paper_type = click.Choice(list(PAPERS), case_sensitive=False)
font_option = click.option(
    "--font",
    "fonts",
    metavar="FILE",
    multiple=True,
    type=PATH,
    help=f"A font ({listed(FONT_SUFFIXES, 'or')}) for letters that ours lack.",
)


def output_option(help: str, metavar: str = "PATH") -> Callable[[Any], Any]:
    """-o, as the parameter `output`."""
    return click.option("-o", "--output", metavar=metavar, type=PATH, help=help)


def names_option(help: str) -> Callable[[Any], Any]:
    """--name, as the parameter `names`."""
    about = f"{help}: a name, a player, a part of either, or a number. May be repeated."
    return click.option("--name", "names", metavar="NAME", multiple=True, help=about)


def input_options(function: Callable[..., None]) -> Callable[..., None]:
    """--game, --columns and --latest, for each command that reads characters."""
    function = click.option("--latest", is_flag=True, help="Of one person's rows, keep the last.")(function)
    about = "Read a sign-up form through this map, from `sheetsmith columns`."
    function = click.option("--columns", metavar="MAP.yaml", type=PATH, help=about)(function)
    return click.option("--game", type=GameName(), help="The game of files that do not say, or the folder of theirs.")(
        function
    )


def fill_options(function: Callable[..., None]) -> Callable[..., None]:
    """--fill with --seed, --theme and --words, as the one parameter `fill`, a `PregenOptions` or None."""

    @fill_option
    @click.option("--seed", metavar="SEED", help="For --fill: a number or word that repeats what it adds.")
    @themes_option("For --fill: a setting, as in `pregen`. May be repeated.")
    @words_option("For --fill: your own tables, as in `pregen`. Give one file for each game.")
    @functools.wraps(function)
    def gathered(fill: bool, seed: str | None, themes: tuple[str, ...], words: tuple[Path, ...], **rest: Any) -> None:
        if not fill and (seed or themes or words):
            raise click.UsageError("--seed, --theme and --words are for --fill. Add it, or drop them.")
        function(fill=PregenOptions(seed, themes, words) if fill else None, **rest)

    return gathered


def words_option(help: str) -> Callable[[Any], Any]:
    """--words, which may be repeated."""
    return click.option("--words", metavar="FILE", multiple=True, type=PATH, help=help)


def rules_option(function: Callable[..., None]) -> Callable[..., None]:
    """--rules, and with it --encoding, since each command that reads text files takes both."""
    function = encoding_option(function)
    about = "House rules. Give one file for each game."
    return click.option("--rules", metavar="HOUSE.yaml", multiple=True, type=PATH, help=about)(function)


def encoding_option(function: Callable[..., None]) -> Callable[..., None]:
    """--encoding."""
    about = "The encoding of text files that are not Unicode, such as mac-roman."
    return click.option("--encoding", metavar="NAME", callback=_known_encoding, help=about)(function)


def _known_encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> str:
    try:
        return Encoding().parse(name) if name else ""
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def print_options(function: Callable[..., None]) -> Callable[..., None]:
    """--paper, --mono, --font, --templates, --title and --logo, as the one parameter `printing`, a `PrintChoices`.

    --large-print joins them, for a command that has it.
    """

    @click.option("--paper", type=paper_type, help="[default: your locale's]")
    @click.option("--mono/--colour", " /--color", default=None, help="Use black ink only, or else colour.")
    @font_option
    @click.option("--templates", metavar="FOLDER", type=PATH, help="Your own templates, which override ours by name.")
    @click.option("--title", metavar="TEXT", callback=_short_title, help="The event's name, to print on the pages.")
    @click.option("--logo", metavar="FILE", type=PATH, help="The event's picture, to print beside its name.")
    @functools.wraps(function)
    def gathered(
        paper: str | None,
        mono: bool | None,
        fonts: tuple[Path, ...],
        templates: Path | None,
        title: str | None,
        logo: Path | None,
        large_print: bool | None = None,
        **rest: Any,
    ) -> None:
        usual = paper or local_paper()
        function(printing=PrintChoices(paper, mono, fonts, templates, usual, title, logo, large_print), **rest)

    return gathered


def _short_title(ctx: click.Context, param: click.Parameter, title: str | None) -> str | None:
    try:
        return title and event_title(title)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def themes_option(help: str) -> Callable[[Any], Any]:
    """--theme, as the parameter `themes`."""
    return click.option("--theme", "themes", metavar="NAME", multiple=True, shell_complete=complete_theme, help=help)


def complete_theme(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
    """The themes of the games that have been typed so far."""
    from ..workflows.themes import theme_names

    catalog = Catalog()
    # While an option lacks its value, click leaves the arguments unparsed.
    names = (name for game in ctx.args if game in catalog for name in theme_names(catalog[game]))
    return [CompletionItem(name) for name in dict.fromkeys(names) if name.startswith(incomplete)]


def folders_named(game: str) -> list[Path]:
    """The folder of a game as `GameName` gives it, if it has one."""
    if fold(game) in BUILT_IN and not is_a_path(game):
        return []
    return folders_of([game]) or [it for it in Catalog().folders_nearby if fold(id_in(it)) == fold(game)]


def id_of(game: str) -> str:
    """What the outputs of such a game are named after."""
    return next(map(id_in, folders_named(game)), None) or Catalog()[game].id


def book_of(subjects: Sequence[Path]) -> tuple[str | Sequence[Path], str, list[Path]]:
    """A game or the files of a rulebook, the name for what is made of it, and what --watch should watch."""
    if game := game_instead_of_files(subjects):
        return game, id_of(game), folders_named(game)
    first = subjects[0].resolve()
    beside = [] if first.is_dir() else [subjects[0].with_name(name) for name in ("style.yaml", "words.yaml")]
    return subjects, stem_of(first), [*subjects, *beside]


def game_instead_of_files(subjects: Sequence[Path]) -> str | None:
    """The game that a GAME|INPUT argument names, or None if it names files. A game wins over a folder of its name."""
    word, catalog = str(subjects[0]), Catalog()
    is_a_word = word.replace("-", "").replace("_", "").isalnum()
    if len(subjects) > 1 or (fold(word) not in BUILT_IN and is_kit(subjects[0])):
        return None
    if folders_of([word]) or (is_a_word and (word in catalog or not subjects[0].exists())):
        return GameName().convert(word, None, click.get_current_context())
    return None
