"""Tables in; a kit's folder out, whole or not at all."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..core.game import AnyGame
from ..core.identity import Id
from ..core.problems import Problem, SheetsmithError, has_errors
from ..files import Outputs
from ..naming import Namer
from ..render.kit.binding import bind, pages_of
from ..render.kit.first_page import Job
from ..render.kit.table import Table
from ..render.press import Press
from ..sheets import require_legal
from .advice import Booklet, first_section
from .aside import aside
from .collating import collate, piles
from .contents import Contents
from .folder import KitFolder
from .manifest import BOOKLETS, PRINT_FILE, TABLES
from .returns import Party
from .roster_files import write_roster
from .rulebooks import Rulebooks, rulebooks
from .setup import Setup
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
    press, games = Press(setup.printing), dict.fromkeys(table.game for table in tables)
    with (
        aside(lambda: [rulebooks(game, setup.printing, setup.duplex) for game in games]) as typeset,
        Outputs(True, {*inputs, *(entry.source for entry in entries if entry.source)}) as outputs,
    ):
        folder = KitFolder(contents, outputs, force, problems)
        folder.manifest.choices = setup.choices()
        given = {Id.of(entry): entry.character.table for entry in party.entries}
        dealt_afresh = any(given[Id.of(entry)] not in ("", entry.character.table) for entry in entries)
        roster = write_roster(entries, folder, complete, party.has_edits or dealt_afresh)
        sheets = write_sheets(entries, party, press, folder, on_step)
        folder.manifest.characters = party.records
        drawn = piles(tables, press, setup.printing, on_step)
        books = dict(zip(games, typeset(), strict=True))
        problems += (warning for own in books.values() for warning in own.warnings)
        booklets, sections = _write_booklets(books, folder), collate(drawn, books)
        namer = Namer(output / TABLES)
        by_table = [namer.path(f"{table.title[:30]} {table.game.id}", ".pdf") for table in tables]
        for path, section in zip(by_table, sections, strict=True):
            folder.write(path, bind(section.title, [section], setup.two_sided))
        first, plan = first_section(tables, sections, booklets, folder.name(roster), setup, press.fonts)
        folder.write(output / PRINT_FILE, bind("Game night: everything to print", [first, *sections], setup.two_sided))
        stale = folder.close()
        problems[:] = dict.fromkeys(problems)
        if has_errors(problems, strict):
            raise SheetsmithError(Problem(it.place, it.message) for it in problems if it.severity != "note")
    folder.remove(stale)
    bound = [output / name for booklet in booklets for name in (booklet.for_home, booklet.for_shop)]
    return Kit(output / PRINT_FILE, roster, sheets, by_table, bound, plan.jobs)


def _write_booklets(books: Mapping[AnyGame, Rulebooks], folder: KitFolder) -> list[Booklet]:
    namer, booklets = Namer(folder.path / BOOKLETS), []
    for game, own in books.items():
        if own.booklet:
            home, shop = (namer.path(f"{game.id} {use}", ".pdf") for use in ("to fold", "for a print shop"))
            folder.write(home, own.imposed)
            folder.write(shop, own.booklet)
            booklets.append(Booklet(game, folder.name(home), folder.name(shop), len(pages_of(own.imposed)) // 2))
    return booklets
