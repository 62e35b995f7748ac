"""All of a kit that is printed: the print file, each table's file and the booklets."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from ...core.problems import Problem
from ...layout.fonts import Face
from ...system.naming import Namer
from ..sheet.builder import SheetBuilder
from ..styles import Styles
from .changes import changed_leaves, page_digests
from .collating import Collator, Piece, Pile, bound, rulebooks
from .first_page import KitBooklet, Plan, first_pages
from .kept import Kept
from .setup import BOOKLETS, CHANGES_FILE, PRINT_FILE, TABLES, Job, Setup
from .table import GameTable


class Printed(NamedTuple):
    """The names of the tables' and the booklets' files, and what to print.

    `digests` are those of the tables' pages, and `changes` is the file of those that differ from the last kit's.
    """

    tables: list[str]
    booklets: list[str]
    jobs: Sequence[Job]
    warnings: list[Problem]
    digests: list[str]
    changes: Job | None
    adventures: list[str]
    """The title of each table's."""


def print_kit(
    tables: Sequence[GameTable],
    builder: SheetBuilder,
    setup: Setup,
    write: Callable[[str, bytes], None],
    on_player: Callable[[], None],
    kept: Kept,
    last_printed: Sequence[str] | None = None,
) -> Printed:
    """Give each file to `write`, by its name in the kit's folder.

    `last_printed` has the digests of the pages of a kit that is being made again.
    """
    styles = builder.styles
    tables = [replace(table, game=styles.game(table.game)) for table in tables]
    words, a_table_of = tables[0].game.words, {table.game: table for table in tables}
    books = {game: rulebooks(game, styles, setup.duplex, setup.parts) for game in a_table_of}
    collators = {game: Collator(table, builder, books[game], setup.parts) for game, table in a_table_of.items()}
    piles = []
    for table in tables:
        others = table.title, table.label, table.adventure, setup.parts
        piles.append(kept.get(table.entries, others, partial(collators[table.game].pile, table)))
        for _ in table.entries:
            on_player()
    namer, booklets = Namer(Path(BOOKLETS)), []
    for game, own in books.items():
        if own.booklet:
            home, shop = (namer.path(f"{game.id} {use}", ".pdf").as_posix() for use in ("to fold", "for a print shop"))
            write(home, own.to_fold)
            write(shop, own.booklet)
            booklets.append(KitBooklet(game, home, shop, own.leaves))
    titles = {piece.title for pile in piles for piece in pile.pieces}
    cut_out = [
        part
        for part in ("tents", "cards")
        if part in setup.parts and titles & {it.words(f"kit.{part}") for it in books}
    ]
    plan = Plan(tables, (), booklets, all(own.handout for own in books.values()), setup, cut_out)
    first, plan = _first_pile(plan, piles, styles)
    # The tables' files hold all the glyphs of the print file, so that the fonts are cut down only once.
    glyphs: set[tuple[Face, int, str]] = set()
    write(PRINT_FILE, bound(words("kit.title"), [first, *piles], setup.two_sided, words, glyphs))
    namer = Namer(Path(TABLES))
    by_table = []
    for table, pile in zip(tables, piles, strict=True):
        if pile.pieces:
            by_table.append(namer.path(f"{table.title[:30]} {table.game.id}", ".pdf").as_posix())
            write(by_table[-1], bound(pile.title, [pile], setup.two_sided, table.game.words, glyphs))
    changes = None
    if last_printed is not None and (changed := changed_leaves(piles, last_printed, setup.two_sided)):
        write(CHANGES_FILE, bound(words("kit.changes"), changed, setup.two_sided, words, glyphs))
        count = sum(pile.length(setup.two_sided) for pile in changed)
        changes = plan.job(CHANGES_FILE, words("kit.changes"), count, words)
    names = [name for booklet in booklets for name in (booklet.for_home, booklet.for_shop)]
    warnings = [warning for own in books.values() for warning in own.warnings]
    warnings += (warning for pile in piles for warning in pile.warnings)
    adventures = [table.adventure.story.title for table in tables if table.adventure]
    return Printed(by_table, names, plan.jobs(words), warnings, page_digests(piles), changes, adventures)


def _first_pile(plan: Plan, piles: Sequence[Pile], styles: Styles) -> tuple[Pile, Plan]:
    """The first page, and what it says. Its own length moves the page numbers on it, so it may be laid out again."""
    two_sided = plan.setup.two_sided
    own, lengths = 2 if two_sided else 1, [pile.length(two_sided) for pile in piles]
    while True:
        plan = plan._replace(pages=[(end + 1, last) for end, last in pairwise(accumulate(lengths, initial=own))])
        if len(pages := first_pages(plan, styles)) <= own:
            drawn = list(map(styles.painter(plan.tables[0].game).full_page, pages))
            return Pile(plan.tables[0].game.words("first.title"), [Piece("", drawn)]), plan
        own = len(pages) + (len(pages) % 2 if two_sided else 0)
