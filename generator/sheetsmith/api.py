"""The Python API: load, check, odds and sheets. Nothing here prints or exits."""

import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from .core import checking
from .core.character import Character
from .core.entry import Entry
from .core.game import AnyGame
from .core.odds import OddsTable
from .core.paper import PrintOptions
from .core.problems import Place, Problem, SheetsmithError
from .pages.sheet.builder import SheetBuilder
from .workflows import sheets
from .workflows.catalog import Catalog
from .workflows.load import Report, check_inputs, with_portrait

__all__ = [
    "Entry",
    "OddsTable",
    "Place",
    "PrintOptions",
    "Problem",
    "Report",
    "SheetsmithError",
    "check",
    "check_character",
    "find_game",
    "load",
    "odds",
    "write_blank",
    "write_sheet",
]

File = str | PathLike[str]
Files = File | Iterable[File]


def find_game(name: str, *, rules: Files = ()) -> AnyGame:
    """An installed game, under any house rules for it among `rules`."""
    return Catalog(_paths(rules)).find(name)


def check(
    inputs: Files, *, game: str | None = None, rules: Files = (), new: bool = False, encoding: str = ""
) -> Report:
    """Read files and folders, and give every character and problem. Only a bad `game` or `rules` raises.

    `game` is for files that name none, and `new` applies the rules for a new character. `encoding` is for text
    files that are not Unicode; a name that Python does not know is a LookupError.
    """
    catalog = Catalog(_paths(rules), encoding)
    return check_inputs(_paths(inputs), catalog, catalog.find(game) if game else None, new, encoding=encoding)


def load(
    inputs: Files, *, game: str | None = None, rules: Files = (), new: bool = False, encoding: str = ""
) -> list[Entry]:
    """The characters in files and folders. If there is any error, SheetsmithError holds all the problems."""
    report = check(inputs, game=game, rules=rules, new=new, encoding=encoding)
    if not report.ok:
        raise SheetsmithError(report.problems)
    return report.entries


def check_character(game: AnyGame | str | Entry, character: Character, *, new: bool = False) -> Entry:
    """Check a character that was made in memory. Its portrait is looked for from the current folder.

    For a changed character, give the Entry that it came from in the game's place, and it keeps its rules and picture.
    """
    if not isinstance(game, Entry):
        return with_portrait(checking.check_character(_game(game), character, new), Path())
    entry = replace(checking.check_character(game.game, character, new), past=game.past)
    if character.portrait == game.character.portrait:
        return replace(entry, picture=game.picture)
    return with_portrait(entry, game.source.parent if game.source else Path())


def odds(subject: Entry | AnyGame | str) -> Sequence[OddsTable]:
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
    flatten: bool = False,
    two_sided: bool = False,
    force: bool = False,
) -> list[Path]:
    """Write sheets to one .pdf, or to a folder with a file each, and give the paths.

    Text that cannot be drawn as typed is stored whole, with a UserWarning.
    """
    entries = [characters] if isinstance(characters, Entry) else list(characters)
    printing = printing or PrintOptions()
    builder = SheetBuilder(printing)
    for entry in entries:
        for problem in builder.warnings(entry):
            warnings.warn(str(problem), stacklevel=2)
    return sheets.write_sheets(entries, Path(output), printing, flatten=flatten, two_sided=two_sided, force=force)


def write_blank(
    game: AnyGame | str,
    output: File,
    printing: PrintOptions | None = None,
    *,
    flatten: bool = False,
    force: bool = False,
) -> Path:
    """Write an empty sheet."""
    return sheets.write_blank(_game(game), Path(output), printing or PrintOptions(), flatten=flatten, force=force)


def _game(game: AnyGame | str) -> AnyGame:
    return find_game(game) if isinstance(game, str) else game


def _paths(files: Files) -> list[Path]:
    return [Path(files)] if isinstance(files, str | PathLike) else [Path(file) for file in files]
