"""Tables in; a kit's folder out, whole or not at all."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...core.problems import Problem, SheetsmithError, has_errors
from ...pages.kit.printed import print_kit
from ...pages.kit.setup import PRINT_FILE, Job, Setup
from ...pages.kit.table import Table
from ...pages.sheet.builder import SheetBuilder
from ...system.files import Outputs
from ..identity import Id
from ..sheets import require_legal
from .contents import Contents
from .folder import KitFolder
from .returns import Party
from .roster_files import write_roster
from .sheet_files import write_sheets


class Kit(NamedTuple):
    """What a kit holds, and what to print of it."""

    print_file: Path
    roster: Path
    sheets: Sequence[Path]
    tables: Sequence[Path]
    booklets: Sequence[Path]
    jobs: Sequence[Job]


def write_kit(
    tables: Sequence[Table],
    party: Party,
    contents: Contents,
    setup: Setup,
    problems: list[Problem],
    *,
    force: bool = False,
    strict: bool = False,
    inputs: Iterable[Path] = (),
    complete: bool = True,
    on_step: Callable[[], None] = lambda: None,
) -> Kit:
    """Write the kit of a party that sits at `tables`, and add its warnings to `problems`.

    Under `strict`, they are raised and nothing is written. `complete` says that no character of the `inputs` was left
    out. `on_step` is called twice for each player.
    """
    entries = [entry for table in tables for entry in table.entries]
    require_legal(entries)
    output = contents.path
    builder = SheetBuilder(setup.printing)
    with (
        Outputs(True, {*inputs, *(entry.source for entry in entries if entry.source)}) as outputs,
    ):
        folder = KitFolder(contents, outputs, force, problems)
        folder.manifest.choices = setup.choices()
        given = {Id.of(entry): entry.character.table for entry in party.entries}
        dealt_afresh = any(given[Id.of(entry)] not in ("", entry.character.table) for entry in entries)
        roster = write_roster(entries, folder, complete, party.has_edits or dealt_afresh)
        sheets = write_sheets(entries, party, builder, folder, on_step)
        folder.manifest.characters = party.records
        printed = print_kit(
            tables, builder, setup, folder.name(roster), lambda name, data: folder.write(output / name, data), on_step
        )
        problems += printed.warnings
        stale = folder.close()
        problems[:] = dict.fromkeys(problems)
        if has_errors(problems, strict):
            raise SheetsmithError(Problem(it.place, it.message) for it in problems if it.severity != "note")
    folder.remove(stale)
    by_table, bound = ([output / name for name in names] for names in (printed.tables, printed.booklets))
    return Kit(output / PRINT_FILE, roster, sheets, by_table, bound, printed.jobs)
