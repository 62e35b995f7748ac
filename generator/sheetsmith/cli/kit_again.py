"""`sheetsmith kit` on an earlier kit's own files: what is read, and what is carried over."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click
from click.core import ParameterSource

from ..core.entry import Entry
from ..core.problems import Place, Problem
from ..core.words import listed
from ..pages.kit.setup import SHEETS, Setup
from ..system.files import identity
from ..workflows.catalog import Catalog
from ..workflows.kit.contents import Contents
from ..workflows.kit.manifest import kit_of
from . import options
from .console import show


def to_read(kit: Contents, subjects: Sequence[Path]) -> tuple[list[Path], list[Path]]:
    """The inputs, and apart from them the returned sheets, if the kit's roster and sheets are both asked for.

    The kit's folder stands for both.
    """
    whole, sheets = identity(kit.path), identity(kit.path / SHEETS)
    inputs = [path for it in subjects for path in (_parts(kit) if identity(it) == whole else [it])]
    rest = [path for path in inputs if not sheets or identity(path) != sheets]
    if len(rest) < len(inputs) and any(path.is_file() and kit_of(path) for path in rest):
        named = set(map(identity, rest))
        return rest, [path for path in kit.returned_sheets if identity(path) not in named]
    return inputs, []


def _parts(kit: Contents) -> list[Path]:
    roster = kit.latest_roster()
    if roster and len(kit.rosters) > 1:
        _note(roster, "This is the roster that was saved last, so it is the one read.")
    if kit.other_data_files:
        names = listed(sorted(path.name for path in kit.other_data_files))
        message = f"This is a kit, so its roster and sheets are read, and not {names}. To read other files, name them."
        _note(kit.path, message)
    return [*filter(None, [roster]), *filter(Path.is_dir, [kit.path / SHEETS])] or [kit.path]


def house_rules(kit: Contents, given: Sequence[Path], read: Sequence[Path]) -> list[Path]:
    """The house rules that a kit was made under, for the games that --rules does not cover."""
    kept = kit.house_rules()
    covered = Catalog(given, options.encoding()).houses if kept else {}
    paths = [path for game_id, path in kept.items() if game_id not in covered]
    # Sheets remember their rules, and would bring the file back.
    from_sheets = any(path.is_dir() or path.suffix.lower() == ".pdf" for path in read)
    way_out = "" if from_sheets else " Delete this file to play by the book."
    for path in paths:
        _note(path, "The kit was made under these house rules, so they apply." + way_out)
    return paths


def rules_dropped(kit: Contents, entries: Sequence[Entry]) -> Iterator[Problem]:
    """A kit that is made from other files does not apply the house rules that it had."""
    by_the_book = {entry.game.id for entry in entries if not entry.game.house}
    for game_id, path in kit.house_rules().items():
        if game_id in by_the_book:
            message = "The last kit here was under these house rules, and this one is not. To keep them, give --rules."
            yield Problem(Place(str(path)), message, "note")


def setup_of(kit: Contents, given: Setup, problems: list[Problem]) -> Setup:
    """The kit's paper, ink and sides, but for those that this call names."""
    source = click.get_current_context().get_parameter_source
    before = kit.manifest.choices
    named = {name for name in before if source(name) is ParameterSource.COMMANDLINE}
    if source("colour") is ParameterSource.COMMANDLINE:
        named.add("mono")
    for name in ("font", "templates"):
        if before.get(name) and not given.choices()[name]:
            message = f"This kit was made with --{name}, which is not remembered. Give it again to keep its effect."
            problems.append(Problem(Place(str(kit.path)), message, "warning"))
    return given.but({name: value for name, value in before.items() if name not in named})


def _note(path: Path, message: str) -> None:
    show([Problem(Place(str(path)), message, "note")])
