"""What the first page tells the person at the printer."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from ...core.game import AnyGame
from ...core.table_aids import Run, Words
from ...core.words import listed
from ...layout.fonts import FontBook
from ..book.books import has_handout
from .binding import Item, Section, pages_of, sides
from .drawing import draw
from .first_page import Plan, first_pages
from .setup import PRINT_FILE, SHEETS, TABLES, Job, Setup
from .table import Table


class Booklet(NamedTuple):
    """A game's booklet in a kit, by the names of its two files."""

    game: AnyGame
    for_home: str
    for_shop: str
    leaves: int


def first_section(
    tables: Sequence[Table],
    sections: Sequence[Section],
    booklets: Sequence[Booklet],
    roster: str,
    setup: Setup,
    fonts: FontBook,
) -> tuple[Section, Plan]:
    """The first page, and what it says. Its own length moves the page numbers on it, so it may be laid out twice."""
    lengths = [sum(sides(len(item.pages), setup.two_sided) for item in section.items) for section in sections]
    own = sides(1, setup.two_sided)
    while True:
        ends = list(accumulate(lengths, initial=own))
        plan = Plan(
            tables,
            [(end - length + 1, end) for length, end in zip(lengths, ends[1:], strict=True)],
            "A4" if setup.printing.paper == "a4" else "Letter",
            _jobs(tables, booklets, ends[-1], setup),
            _notes(booklets, setup),
            _steps(tables, booklets, roster, setup),
        )
        pages = first_pages(plan, fonts)
        if (needed := sides(len(pages), setup.two_sided)) <= own:
            return Section("What to print", [Item("", pages_of(draw(pages, fonts, setup.printing)))]), plan
        own = needed


def _jobs(tables: Sequence[Table], booklets: Sequence[Booklet], pages: int, setup: Setup) -> list[Job]:
    leaves, how = (pages // 2, _both_sides("long-edge")) if setup.two_sided else (pages, "One side")
    jobs = [Job(PRINT_FILE, f"This file: {pages} pages, with all that the tables need", 1, leaves, how)]
    for booklet in booklets:
        copies = sum(table.game is booklet.game for table in tables)
        about = f"The {booklet.game.title} rules, to fold: one for each table"
        jobs.append(Job(booklet.for_home, about, copies, booklet.leaves, _both_sides(setup.duplex)))
    return jobs


def _both_sides(duplex: str) -> str:
    return f"Both sides, flip on {duplex.replace('-', ' ')}"


def _notes(booklets: Sequence[Booklet], setup: Setup) -> list[Words]:
    notes: list[Words] = []
    if setup.two_sided:
        notes.append(
            [Run("Blank pages"), " keep the backs of tents and cards clear, so do not skip them. ", *_ONE_SIDED]
        )
    if booklets:
        files = listed(booklet.for_shop for booklet in booklets)
        notes.append([Run("A print shop"), f" wants single pages in reading order: give it {files}."])
    return notes


_ONE_SIDED = ("If your printer does one side only, make the kit again with ", Run("--one-sided"), ".")


def _steps(
    tables: Sequence[Table], booklets: Sequence[Booklet], roster: str, setup: Setup
) -> list[tuple[str, list[Words]]]:
    cutting = "Each pile begins with its game master’s page, and ends with what to cut out."
    if setup.two_sided and all(has_handout(table.game) for table in tables):
        cutting += " The rules handout is on the back of each person’s page, or just after it."
    if booklets:
        cutting += " Keep each booklet’s sheets in order, fold the stack in half, and staple the fold."
    sending: Words = [
        *("Each player’s fillable sheet is in ", Run(f"{SHEETS}/"), ". Each table’s pile is also a file in "),
        *(Run(f"{TABLES}/"), ", for its game master or to print again."),
    ]
    changing: list[Words] = [
        [
            *("Edit ", Run(roster), " in a spreadsheet, or put the sheets that players send back into "),
            *(Run(f"{SHEETS}/"), ". Then run this in the kit’s folder. No one’s edits are overwritten."),
        ],
        Run(f"sheetsmith kit {roster} {SHEETS}"),
    ]
    return [("Cut and fold", [cutting]), ("Send out", [sending]), ("Change your mind", changing)]
