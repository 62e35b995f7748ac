"""The first page of the print file: what to print, how many copies, on which edge, and where each table's pages are."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.art import Drawing, Group, Lettering
from ...core.sheet import WIDTH
from ...core.table_aids import Column, Run, Words
from ...core.words import counted, listed
from ...layout.fonts import FontBook
from .grids import Columns, rule
from .pages import Flow, Page, continued, in_look, masthead
from .setup import Job
from .table import Table
from .text import Setter, Strip, height_of, stacked

_BADGE, _INDENT, _EMBLEM = 15, 23, 20
_SIZE = 10
_PADDING = 11


class Plan(NamedTuple):
    """What the page tells. `pages` has each table's first and last page in the print file."""

    tables: Sequence[Table]
    pages: Sequence[tuple[int, int]]
    paper: str
    jobs: Sequence[Job]
    notes: Sequence[Words]
    """What follows the list of jobs."""
    steps: Sequence[tuple[str, Sequence[Words]]]
    """What to do after printing."""


def first_pages(plan: Plan, fonts: FontBook) -> list[Page]:
    """One page, unless the tables are many. It wears the first game's face, and each table wears its own."""
    tables, look = plan.tables, plan.tables[0].game.look()
    setter = Setter(look, fonts)
    players = counted(sum(len(table.entries) for table in tables), "player")
    about = [listed(dict.fromkeys(table.game.title for table in tables)), counted(len(tables), "table"), players]
    later = continued(setter, "What to print")
    flow = Flow(masthead(setter, "What to print", "  ·  ".join(about).upper(), tables[0].aids.scenery), later)
    flow.add([*_heading(setter, 1, f"Print at actual size on {plan.paper} paper"), _jobs(plan.jobs, setter)])
    flow.add(_paragraphs(plan.notes, setter))
    _add_tables(flow, plan, setter, fonts)
    for number, (title, paragraphs) in enumerate(plan.steps, start=3):
        flow.add([*_heading(setter, number, title), *_paragraphs(paragraphs, setter)])
    return [in_look(look, page) for page in flow.pages]


def _heading(setter: Setter, number: int, text: str) -> list[Strip]:
    digit = Lettering(str(number), _BADGE / 2, 11, 10, "bold", "paper", "centre")
    title = Lettering(text, _INDENT, 12.2, 13, "title", "accent", spacing=setter.look.tracking)
    return [Strip(_BADGE + 15, [Group([*setter.look.badge(_BADGE, _BADGE), digit, title], 0, 12)])]


def _paragraphs(paragraphs: Sequence[Words], setter: Setter) -> list[Strip]:
    lines = (line for words in paragraphs for line in (Strip(3), *setter.strips(words, WIDTH - _INDENT, _SIZE)))
    return [Strip(line.height, [Group(line.parts, _INDENT)]) for line in lines]


def _jobs(jobs: Sequence[Job], setter: Setter) -> Strip:
    width = WIDTH - 2 * _PADDING
    numbers = [Column("Copies", 36, "centre"), Column("Sheets each", 64, "centre")]
    columns = Columns(setter, [Column("File"), *numbers, Column("Printer setting", 140)], width)
    strips = [*columns.head()]
    for job in jobs:
        cells: list[Words] = [
            Run(job.file, size=11),
            Run(str(job.copies), size=14),
            Run(str(job.leaves), "regular", 14),
            job.sides,
        ]
        strips += [Strip(3), rule(width, weight=0.5), Strip(1), *columns.row(cells, _SIZE), *columns.row([job.about])]
    height = height_of(strips) + 17
    return Strip(height + 6, [Group([*setter.look.frame(WIDTH, height), *stacked(strips, _PADDING, 8)], 0, 3)])


def _add_tables(flow: Flow, plan: Plan, setter: Setter, fonts: FontBook) -> None:
    columns = [Column("", _EMBLEM), Column("Table", 110), Column("Who plays"), Column("Pages", 62, "right")]
    titles = [Strip(2), *Columns(setter, columns, WIDTH).head(), Strip(2)]
    lead = [*_heading(setter, 2, "Sort the pile by table"), *titles]
    for table, (first, last) in zip(plan.tables, plan.pages, strict=True):
        own = Setter(table.game.look(), fonts)
        name: list[str | Run | Drawing] = [own.title(table.title, 11), "  ", Run(table.game.title, "regular", 8)]
        cells: list[Words] = ["", name, _party(table), Run(f"{first}–{last}", size=_SIZE)]
        rows = Columns(own, columns, WIDTH).row(cells)
        strips = [Strip(4, [Group(own.look.emblem(_EMBLEM, _EMBLEM), 0, 3)], reach=_EMBLEM + 3), *rows]
        strips.append(Strip(max(4, _EMBLEM + 6 - height_of(strips))))
        flow.add([*lead, rule(WIDTH, "grey", 0.5), *in_look(own.look, strips)], [] if lead else titles)
        lead = []
    flow.add([rule(WIDTH, "grey", 0.5)])


def _party(table: Table) -> Words:
    words: list[str | Run | Drawing] = []
    for entry in table.entries:
        player = entry.character.player
        words += [", " if words else "", Run(player), " as " if player else "", entry.name]
    return words
