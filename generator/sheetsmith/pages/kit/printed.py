"""All of a kit that is printed: the print file, each table's file and the booklets."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...core.problems import Problem
from ...system.naming import Namer
from ..sheet.builder import SheetBuilder
from .advice import Booklet, first_section
from .binding import bind, pages_of
from .collating import collate, piles
from .rulebooks import rulebooks
from .setup import BOOKLETS, PRINT_FILE, TABLES, Job, Setup
from .table import Table


class Printed(NamedTuple):
    """The names of the tables' and the booklets' files, and what to print."""

    tables: list[str]
    booklets: list[str]
    jobs: Sequence[Job]
    warnings: list[Problem]


def print_kit(
    tables: Sequence[Table],
    builder: SheetBuilder,
    setup: Setup,
    roster: str,
    write: Callable[[str, bytes], None],
    on_player: Callable[[], None],
) -> Printed:
    """Give each file to `write`, by its name in the kit's folder. `roster` is the name that the first page tells of."""
    books = {game: rulebooks(game, setup.printing, setup.duplex) for game in dict.fromkeys(it.game for it in tables)}
    sections = collate(piles(tables, builder, setup.printing, on_player), books)
    namer, booklets = Namer(Path(BOOKLETS)), []
    for game, own in books.items():
        if own.booklet:
            home, shop = (namer.path(f"{game.id} {use}", ".pdf").as_posix() for use in ("to fold", "for a print shop"))
            write(home, own.imposed)
            write(shop, own.booklet)
            booklets.append(Booklet(game, home, shop, len(pages_of(own.imposed)) // 2))
    namer = Namer(Path(TABLES))
    by_table = [namer.path(f"{table.title[:30]} {table.game.id}", ".pdf").as_posix() for table in tables]
    for name, section in zip(by_table, sections, strict=True):
        write(name, bind(section.title, [section], setup.two_sided))
    first, plan = first_section(tables, sections, booklets, roster, setup, builder.fonts)
    write(PRINT_FILE, bind("Game night: everything to print", [first, *sections], setup.two_sided))
    names = [name for booklet in booklets for name in (booklet.for_home, booklet.for_shop)]
    return Printed(by_table, names, plan.jobs, [warning for own in books.values() for warning in own.warnings])
