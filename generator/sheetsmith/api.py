"""The Python API: plain arguments in, to the same workflows as the commands. Nothing here prints, exits or forks.

A workflow that only some callers need is imported where it is used, so that loading characters stays quick.
"""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike, fspath, sep
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .core import checking
from .core.character import Character
from .core.entry import Entry
from .core.game import AnyGame, Game
from .core.odds import OddsTable
from .core.paper import PrintOptions
from .core.problems import Place, Problem, SheetsmithError
from .system.reading import FileData, Input
from .workflows import sheets
from .workflows.catalog import Catalog
from .workflows.checks import check_all
from .workflows.game_folders import is_a_path, is_game_folder
from .workflows.load import Report, with_portrait
from .workflows.options import OptionError, PregenOptions, PrintChoices, RunOptions, SheetOptions
from .workflows.run import Result, Run, Source

if TYPE_CHECKING:
    from .workflows.compare import Comparison
    from .workflows.kit.making import Kit

__all__ = [
    "Entry",
    "FileData",
    "OddsTable",
    "OptionError",
    "Place",
    "PrintOptions",
    "Problem",
    "Report",
    "Result",
    "SheetsmithError",
    "advance",
    "check",
    "check_character",
    "convert",
    "diff",
    "find_game",
    "guess_columns",
    "load",
    "make_pregens",
    "odds",
    "write_blank",
    "write_booklet",
    "write_game",
    "write_handout",
    "write_kit",
    "write_sheet",
    "write_starter",
]

File = str | PathLike[str]
Files = File | FileData | Iterable[File | FileData]
Given = File | FileData | Entry
Characters = Given | Iterable[Given]
_ONE_VALUE = (str, int, PathLike, FileData)
Names = str | int | Iterable[str | int] | None


def find_game(name: File, *, rules: Files = ()) -> AnyGame:
    """An installed game, or that of a folder, under any house rules for it among `rules`."""
    return Run(RunOptions(rules=_paths(rules))).catalog(_name(name)).find(_name(name))


def write_game(folder: File, *, like: str = "lamplight") -> Result:
    """Write a working game to edit, named after its folder. `like` may be "bigfoot". No file is ever replaced."""
    from .workflows.new_game import make_game

    return make_game(Path(folder), like)


def check(
    inputs: Characters,
    *,
    game: File | None = None,
    rules: Files = (),
    new: bool = False,
    encoding: str = "",
    columns: File | FileData | None = None,
    latest: bool = False,
) -> Report:
    """Read files and folders, and give every character and problem. Only a bad `game`, `rules` or `columns` raises.

    `game` is for files that name none, and `new` applies the rules for a new character. `encoding` is for text
    files that are not Unicode; a name that Python does not know is a LookupError. A game's folder is checked as a game.
    """
    options = RunOptions(_default(game), _paths(rules), encoding, columns=_map(columns), latest=latest)
    return check_all(_sources(inputs), Run(options), new)


def load(
    inputs: Characters,
    *,
    game: File | None = None,
    rules: Files = (),
    new: bool = False,
    encoding: str = "",
    columns: File | FileData | None = None,
    latest: bool = False,
    fill: bool = False,
    draft: bool = False,
    seed: int | str | None = None,
    theme: str | Iterable[str] = (),
    words: Files = (),
) -> list[Entry]:
    """The characters in files and folders. If there is any error, SheetsmithError holds all the problems.

    With `fill` or `draft`, an unfinished character's own `problems` have a note of what was added or is missing.
    """
    options = RunOptions(
        _default(game),
        _paths(rules),
        encoding,
        columns=_map(columns),
        latest=latest,
        fill=_fill(fill, seed, theme, words),
        draft=draft,
    )
    report = Run(options).read(_sources(inputs), new=new)
    if not report.ok:
        raise SheetsmithError(report.problems)
    return report.entries


def guess_columns(
    roster: File | FileData,
    output: File | None = None,
    *,
    game: File | None = None,
    encoding: str = "",
    force: bool = False,
) -> str:
    """A starter map of a sign-up form's columns, as YAML. With an `output`, it is written too."""
    from .workflows.columns import map_columns

    options = RunOptions(_default(game), encoding=encoding, force=force)
    return map_columns(_paths(roster)[0], None if output is None else Path(output), options).text


def check_character(game: AnyGame | File | Entry, character: Character, *, new: bool = False) -> Entry:
    """Check a character that was made in memory. Its portrait is looked for from the current folder.

    For a changed character, give the Entry that it came from in the game's place, and it keeps its rules and picture.
    """
    if not isinstance(game, Entry):
        return with_portrait(checking.check_character(_game(game), character, new), Path())
    entry = replace(checking.check_character(game.game, character, new), past=game.past)
    if character.portrait == game.character.portrait:
        return replace(entry, picture=game.picture)
    return with_portrait(entry, game.source.parent if game.source else Path())


def odds(subject: Entry | AnyGame | File) -> Sequence[OddsTable]:
    """The exact odds of a legal character, or of a game as a whole."""
    if isinstance(subject, Entry):
        sheets.require_legal([subject])
        return subject.game.odds(subject.character)
    return _game(subject).odds()


def write_sheet(
    characters: Entry | Iterable[Entry],
    output: File,
    printing: PrintOptions | None = None,
    *,
    name: Names = None,
    flatten: bool = False,
    two_sided: bool = False,
    force: bool = False,
) -> list[Path]:
    """Write sheets to one .pdf, .html or .md, or to a folder with a PDF each, and give the paths. `name` picks some.

    Text that cannot be drawn as typed is stored whole, with a UserWarning. A misplaced template gets one too.
    """
    entries = [characters] if isinstance(characters, Entry) else list(characters)
    how = SheetOptions(PrintChoices.of(printing), flatten, two_sided)
    result = sheets.write_sheets(entries, Path(output), how, RunOptions(force=force), _names(name))
    return _files_of(result)


def write_blank(
    game: AnyGame | File,
    output: File,
    printing: PrintOptions | None = None,
    *,
    flatten: bool = False,
    force: bool = False,
) -> Path:
    """Write an empty sheet."""
    how = SheetOptions(PrintChoices.of(printing), flatten)
    return _files_of(sheets.make_blank(_named(game), Path(output), how, RunOptions(force=force)))[0]


def write_starter(
    game: AnyGame | File,
    output: File,
    printing: PrintOptions | None = None,
    *,
    rules: Files = (),
    encoding: str = "",
    strict: bool = False,
    force: bool = False,
) -> Result:
    """Write a legal character to edit, as a .yaml, .json, .csv, .tsv or .pdf file, or an empty .xlsx roster."""
    from .workflows.starters import make_starter

    options = RunOptions(rules=_paths(rules), encoding=encoding, strict=strict, force=force)
    return make_starter(_named(game), Path(output), printing or PrintOptions(), options)


def write_booklet(
    game: AnyGame | File | Iterable[File],
    output: File,
    printing: PrintOptions | None = None,
    *,
    layout: str = "pages",
    duplex: str = "short-edge",
    bleed: str = "0",
    rules: Files = (),
    encoding: str = "",
    strict: bool = False,
    force: bool = False,
) -> Result:
    """Write a game's rules, or Markdown files, as a booklet or a zine: a .pdf, .md or .html. `bleed` is as "3mm"."""
    from .workflows.books import BookletOptions, bleed_in_points, make_booklet

    booklet = BookletOptions(layout, duplex, bleed_in_points(str(bleed)))
    options = RunOptions(rules=_paths(rules), encoding=encoding, strict=strict, force=force)
    return make_booklet(_book(game), Path(output), printing or PrintOptions(), booklet, options)


def write_handout(
    game: AnyGame | File | Iterable[File],
    output: File,
    printing: PrintOptions | None = None,
    *,
    rules: Files = (),
    encoding: str = "",
    strict: bool = False,
    force: bool = False,
) -> Result:
    """Write a game's rules, or Markdown files, on one page, to a .pdf, .md or .html file."""
    from .workflows.books import make_handout

    options = RunOptions(rules=_paths(rules), encoding=encoding, strict=strict, force=force)
    return make_handout(_book(game), Path(output), printing or PrintOptions(), options)


def write_kit(
    inputs: Characters | AnyGame | Iterable[AnyGame],
    output: File | None = None,
    printing: PrintOptions | None = None,
    *,
    keep_going: bool = False,
    strict: bool = False,
    force: bool = False,
    **settings: Any,
) -> Kit:
    """Write everything to print for an event, from characters or with pregens of some games, or update a kit.

    A string that is a game's name means that game, and so does its folder. `settings` are the keys of kit.yaml,
    such as `seats`, `rules` or `fill`. The kit remembers those that are given, and what `printing` has.
    """
    from .workflows.kit.making import make_kit
    from .workflows.kit.places import is_kit
    from .workflows.kit.settings import FILE_KEYS

    games: list[AnyGame | str] = []
    characters: list[Source] = []
    for it in [inputs] if isinstance(inputs, str | PathLike | FileData | Entry | Game) else inputs:
        if isinstance(it, Game) or (isinstance(it, str) and it in Catalog() and not is_a_path(it)):
            games.append(it)
        elif isinstance(it, str | PathLike) and is_game_folder(Path(it)) and not is_kit(Path(it)):
            games.append(_name(it))
        else:
            characters.append(_source(it))
    if printing:
        chosen = {name: getattr(printing, name) for name in ("paper", "mono", "templates", "title", "logo")}
        settings = {**chosen, "font": printing.fonts, **settings}
    given: dict[str, Any] = {
        name: it if isinstance(it, _ONE_VALUE) else tuple(it) for name, it in settings.items() if it is not None
    }
    given |= {"game": _name(given["game"])} if given.get("game") else {}
    given |= {name: _paths(given[name]) for name in FILE_KEYS if given.get(name)}
    options = RunOptions(strict=strict, keep_going=keep_going, force=force)
    given = {name: value for name, value in given.items() if value != ()}
    return make_kit(characters, games, None if output is None else Path(output), given, options)


def convert(
    inputs: Characters,
    output: File,
    *,
    game: File | None = None,
    rules: Files = (),
    encoding: str = "",
    keep_going: bool = False,
    strict: bool = False,
    force: bool = False,
    columns: File | FileData | None = None,
    latest: bool = False,
    fill: bool = False,
    seed: int | str | None = None,
    theme: str | Iterable[str] = (),
    words: Files = (),
) -> Result:
    """Write characters to a .yaml, .json, .csv or .tsv file. A saved sheet's portrait and house rules go beside it."""
    from .workflows.convert import convert

    options = RunOptions(_default(game), _paths(rules), encoding, strict=strict, keep_going=keep_going, force=force)
    options = replace(options, columns=_map(columns), latest=latest, fill=_fill(fill, seed, theme, words))
    return convert(_sources(inputs), Path(output), options)


def make_pregens(
    game: AnyGame | File,
    count: int = 6,
    output: File | None = None,
    printing: PrintOptions | None = None,
    *,
    seed: int | str | None = None,
    theme: str | Iterable[str] = (),
    words: File | FileData | None = None,
    advance: int = 0,
    names: bool = True,
    rerolls: Iterable[int] = (),
    party: int = 6,
    flatten: bool = False,
    two_sided: bool = False,
    rules: Files = (),
    encoding: str = "",
    strict: bool = False,
    force: bool = False,
) -> Result:
    """Make random legal characters. With an `output`, write them too: as sheets, or as a file to edit."""
    from .workflows.pregens import make_pregens

    own_words = _paths(words or ())
    pregens = PregenOptions(seed, _themes(theme), own_words, advance, names=names, rerolls=tuple(rerolls), party=party)
    how = SheetOptions(PrintChoices.of(printing), flatten, two_sided)
    options = RunOptions(rules=_paths(rules), encoding=encoding, strict=strict, force=force)
    return make_pregens(_named(game), count, None if output is None else Path(output), pregens, how, options)


def advance(
    file: File,
    move: str,
    *args: str | int,
    name: Names = None,
    all: bool = False,
    only: str | None = None,
    story: str = "",
    note: str = "",
    output: File | None = None,
    printing: PrintOptions | None = None,
    game: File | None = None,
    columns: File | FileData | None = None,
    latest: bool = False,
    rules: Files = (),
    encoding: str = "",
    strict: bool = False,
    force: bool = False,
) -> Result:
    """Make one legal move for a character, and save it in its file or to `output`. Raises IllegalMove.

    With `all` or several names, it is made for all or for none, and SheetsmithError has every refusal.
    A sheet keeps its paper and ink, unless `printing` is given.
    """
    from .workflows.advancing import AdvanceOptions
    from .workflows.kit.advancing import open_to_advance

    if isinstance(file, Entry | FileData):
        raise TypeError("This changes a file, so give its path. For an Entry, use sheetsmith.advancing.advance.")
    advancing = AdvanceOptions(
        _names(name), None if output is None else Path(output), PrintChoices.of(printing), all, only
    )
    mapped = _paths(columns)[0] if columns else None
    options = RunOptions(
        _default(game), _paths(rules), encoding, strict=strict, force=force, columns=mapped, latest=latest
    )
    with open_to_advance(Path(file), advancing, options) as source:
        result = source.make_move(move, *map(str, args), story=story, note=note)
    return replace(result, problems=[*source.problems, *result.problems])


def diff(
    old: Given,
    new: Given,
    *,
    name: Names = None,
    game: File | None = None,
    columns: File | FileData | None = None,
    latest: bool = False,
    rules: Files = (),
    encoding: str = "",
    strict: bool = False,
) -> Comparison:
    """What changed in each character, what it cost, and what no legal advancement explains."""
    from .workflows.compare import compare

    mapped = _paths(columns)[0] if columns else None
    options = RunOptions(_default(game), _paths(rules), encoding, strict=strict, columns=mapped, latest=latest)
    return compare(_source(old), _source(new), _names(name), options)


def _names(name: Names) -> tuple[str, ...]:
    if name is None:
        return ()
    names = (str(name),) if isinstance(name, str | int) else tuple(map(str, name))
    if not names:
        raise OptionError("This list of names is empty, so it picks nobody. Give a name, or leave it out.", "name")
    return names


def _files_of(result: Result) -> list[Path]:
    """For the functions that give only paths, each warning becomes a UserWarning at the caller's line."""
    for problem in result.problems:
        if problem.severity == "warning":
            warnings.warn(str(problem), stacklevel=3)
    return result.files


def _map(columns: File | FileData | None) -> Input | None:
    return None if columns is None else _paths(columns)[0]


def _fill(fill: bool, seed: int | str | None, theme: str | Iterable[str], words: Files) -> PregenOptions | None:
    options = PregenOptions(seed, _themes(theme), _paths(words))
    if not fill and options != PregenOptions():
        raise OptionError("seed, theme and words are for fill. Give it too, or drop them.")
    return options if fill else None


def _themes(theme: str | Iterable[str]) -> tuple[str, ...]:
    return (theme,) if isinstance(theme, str) else tuple(theme)


def _source(given: Given) -> Source:
    return given if isinstance(given, FileData | Entry) else Path(given)


def _sources(inputs: Characters) -> list[Source]:
    return list(map(_source, [inputs] if isinstance(inputs, str | PathLike | FileData | Entry) else inputs))


def _name(game: File) -> str:
    """A Path is always a folder, though it is named like a built-in game."""
    return game if isinstance(game, str) else fspath(game) + sep


def _default(game: File | None) -> str | None:
    return None if game is None else _name(game)


def _named(game: AnyGame | File) -> AnyGame | str:
    return game if isinstance(game, Game) else _name(game)


def _game(game: AnyGame | File) -> AnyGame:
    return game if isinstance(game, Game) else find_game(game)


def _book(subject: AnyGame | File | Iterable[File]) -> AnyGame | str | list[Path]:
    """A text names a game, unless it is the name of no game but of a Markdown file or a folder."""
    from .formats.manuscript import is_markdown

    if isinstance(subject, Game):
        return subject
    if isinstance(subject, str | PathLike) and is_game_folder(Path(subject)):
        return _name(subject)
    if isinstance(subject, str) and (subject in Catalog() or not (is_markdown(subject) or Path(subject).is_dir())):
        return subject
    return [Path(it) for it in ([subject] if isinstance(subject, str | PathLike) else subject)]


def _paths(files: Files) -> tuple[Input, ...]:
    listed = [files] if isinstance(files, str | PathLike | FileData) else files
    return tuple(it if isinstance(it, FileData) else Path(it) for it in listed)
