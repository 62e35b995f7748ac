"""A kit that is made again from its own files: what is read, and which of its choices are carried over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...core.entry import Entry
from ...core.problems import Place, Problem
from ...core.words import listed
from ...pages.kit.setup import SHEETS
from ...system.files import identity
from ..options import PrintChoices, RunOptions, is_pdf
from ..run import Run
from .contents import Contents
from .manifest import kit_of


def to_read(kit: Contents, named: Sequence[Path], run: Run) -> tuple[list[Path], list[Path]]:
    """The inputs, and apart from them the returned sheets, if the kit's roster and sheets are both asked for.

    The kit's folder stands for both.
    """
    whole, sheets = identity(kit.path), identity(kit.path / SHEETS)
    inputs = [path for it in named for path in (_parts(kit, run) if identity(it) == whole else [it])]
    rest = [path for path in inputs if not sheets or identity(path) != sheets]
    if len(rest) < len(inputs) and any(path.is_file() and kit_of(path) for path in rest):
        already = set(map(identity, rest))
        return rest, [path for path in kit.returned_sheets if identity(path) not in already]
    return inputs, []


def _parts(kit: Contents, run: Run) -> list[Path]:
    roster = kit.latest_roster()
    if roster and len(kit.rosters) > 1:
        run.add([_note(roster, "This is the roster that was saved last, so it is the one read.")])
    if kit.other_data_files:
        names = listed(sorted(path.name for path in kit.other_data_files))
        message = f"This is a kit, so its roster and sheets are read, and not {names}. To read other files, name them."
        run.add([_note(kit.path, message)])
    return [*filter(None, [roster]), *filter(Path.is_dir, [kit.path / SHEETS])] or [kit.path]


def house_rules(kit: Contents, read: Sequence[Path], run: Run) -> list[Path]:
    """The house rules that a kit was made under, for the games that the run's own do not cover."""
    kept = kit.house_rules()
    covered = run.catalog().houses if kept else {}
    paths = [path for game_id, path in kept.items() if game_id not in covered]
    # Sheets remember their rules, and would bring the file back.
    from_sheets = any(path.is_dir() or is_pdf(path) for path in read)
    way_out = "" if from_sheets else " Delete this file to play by the book."
    run.add(_note(path, "The kit was made under these house rules, so they apply." + way_out) for path in paths)
    return paths


def rules_dropped(kit: Contents, entries: Sequence[Entry]) -> Iterator[Problem]:
    """A kit that is made from other files does not apply the house rules that it had."""
    by_the_book = {entry.game.id for entry in entries if not entry.game.house}
    for game_id, path in kit.house_rules().items():
        if game_id in by_the_book:
            message = "The last kit here was under these house rules, and this one is not. To keep them, give --rules."
            yield _note(path, message)


def not_remembered(kit: Contents, printing: PrintChoices) -> Iterator[Problem]:
    """A warning if a kit was made with fonts or templates, and they are not given again."""
    for name, given in (("font", printing.fonts), ("templates", printing.templates)):
        if kit.manifest.choices.get(name) and not given:
            message = f"This kit was made with --{name}, which is not remembered. Give it again to keep its effect."
            yield Problem(Place(str(kit.path)), message, "warning")


def run_options(kit: Contents, run: Run) -> RunOptions:
    """A run's options, with the way in which a kit last dealt with unfinished characters."""
    options, seed = run.options, kit.manifest.choices.get("seed")
    if options.fill and options.fill.seed is None and isinstance(seed, str):
        return replace(options, fill=replace(options.fill, seed=seed))
    if kit.manifest.choices.get("draft") is True and not (options.fill or options.draft):
        run.add([_note(kit.path, "This kit was made with --draft, so unfinished characters are printed with blanks.")])
        return replace(options, draft=True)
    return options


def logo(kit: Contents, problems: list[Problem]) -> Path | None:
    """The logo that a kit was made with, if it is still in the folder."""
    path = kit.path / kit.manifest.logo
    if kit.manifest.logo and not path.is_file():
        problems.append(_note(path, "The kit's logo is gone, so it is made without. To have one, give --logo."))
    return path if path.is_file() else None


def _note(path: Path, message: str) -> Problem:
    return Problem(Place(str(path)), message, "note")
