"""The first page of the print file: what to print, how many copies, on which edge, and where each table's pages are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.art import Drawing, Group, Lettering, Look, Part
from ...core.game import AnyGame
from ...core.table_aids import Column, Run, Words
from ...core.wording import Wording
from ...layout.flow import Drawn, Item, Room, Section
from ...layout.headings import capitals
from ...layout.parts import InLook, Reused
from ...layout.style import PageStyle
from ..styles import Styles
from .common import TEXT_SIZE, WordsTable, continued, line_across, masthead, paged, title
from .setup import CHANGES_FILE, INBOX, PHONES, PRINT_FILE, ROSTER, SETTINGS, SHEETS, TABLES, Job, Setup
from .table import GameTable

_BADGE, _INDENT, _EMBLEM = 15, 23, 20
_SIZE = 10
_PADDING = 11
_NEEDED = ("sheets", "gm")


class KitBooklet(NamedTuple):
    """A game's booklet in a kit, by the names of its two files."""

    game: AnyGame
    for_home: str
    for_shop: str
    leaves: int


class Plan(NamedTuple):
    """What the page tells of. `pages` has each table's first and last page in the print file.

    `cut_out` has "tents" and "cards", if there are any.
    """

    tables: Sequence[GameTable]
    pages: Sequence[tuple[int, int]]
    booklets: Sequence[KitBooklet]
    all_have_handouts: bool
    setup: Setup
    cut_out: Sequence[str]

    @property
    def has_piles(self) -> bool:
        return any(first <= last for first, last in self.pages)

    def job(self, file: str, about: str, count: int, words: Wording) -> Job:
        """One copy of a file of so many full pages."""
        leaves, sides = (count // 2, "long-edge") if self.setup.two_sided else (count, "one side")
        return Job(file, about, 1, leaves, words(f"first.{sides}"))

    def jobs(self, words: Wording) -> list[Job]:
        """The files to send to the printer."""
        count = self.pages[-1][1]
        about = words("first.this file", count=count) if self.has_piles else words("first.only this page")
        jobs = [self.job(PRINT_FILE, about, count, words)]
        for game, file, _, leaves in self.booklets:
            copies, about = sum(table.game is game for table in self.tables), words("first.booklet", game=game.title)
            jobs.append(Job(file, about, copies, leaves, words(f"first.{self.setup.duplex}")))
        return jobs


def first_pages(plan: Plan, styles: Styles) -> list[list[Part]]:
    """One page, unless the tables are many. It is in the first game's style, and each table is in its own."""
    tables, words, style = plan.tables, plan.tables[0].game.words, styles.of(plan.tables[0].game)
    about = [words.listed(dict.fromkeys(table.game.title for table in tables)), words("kit.tables", count=len(tables))]
    about.append(words("kit.players", count=sum(len(table.entries) for table in tables)))
    paper = words(f"first.paper.{plan.setup.printing.paper}")
    items = [_heading(1, words("first.print", paper=paper), style), _jobs(plan.jobs(words), style)]
    items += [
        _paragraphs(list(_notes(plan, words)), style),
        _heading(2, words("first.sort" if plan.has_piles else "first.seat"), style),
        _tables(plan, styles),
    ]
    for number, (key, paragraphs) in enumerate(_later_steps(plan, words).items(), start=3):
        items += [_heading(number, words(key), style), _paragraphs(paragraphs, style)]
    first = masthead(words("first.title"), map(capitals, about), style.look.logo or tables[0].aids.scenery, style)
    return [parts for parts, _ in paged(items, first, continued(words("first.title"), style), style.area[1])]


def _notes(plan: Plan, words: Wording) -> Iterator[Words]:
    if plan.setup.two_sided and plan.has_piles:
        blanks = words.styled("first.blank pages" if len(plan.cut_out) == 2 else "first.blank backs")
        yield [*blanks, " ", *words.styled("first.one-sided")]
    if len(parts := [part for part in plan.setup.parts if part != PHONES]) > 1:
        fewer = [part for part in parts if part in _NEEDED]
        fewer = fewer if 0 < len(fewer) < len(parts) else [parts[0]]
        fewer += (part for part in plan.setup.parts if part not in parts)
        yield words.styled("first.print less", fewer=",".join(fewer), parts=", ".join(parts))
    large = [
        it.character.player or it.name for table in plan.tables for it in table.entries if it.character.large_print
    ]
    if large and plan.has_piles:
        yield words.styled("first.large print", players=words.listed(large))
    if plan.booklets and not plan.setup.two_sided:
        yield words.styled("first.by hand")
    if plan.booklets:
        yield words.styled("first.print shop", files=words.listed(booklet.for_shop for booklet in plan.booklets))


def _later_steps(plan: Plan, words: Wording) -> dict[str, list[Words]]:
    has_sheets, has_gm, has_phones = (part in plan.setup.parts for part in ("sheets", "gm", "phones"))
    cutting = {
        "first.piles begin": has_gm,
        "first.piles end": bool(plan.cut_out),
        "first.handouts": plan.setup.two_sided and plan.all_have_handouts and has_sheets,
        "first.staple": bool(plan.booklets),
    }
    sending = {"first.sheet files": has_sheets, "first.table files": plan.has_piles}
    sending |= {"first.phone files": has_phones}

    def said(sentences: dict[str, bool]) -> list[Words]:
        names = {"roster": ROSTER, "sheets": SHEETS, "tables": TABLES, "changes": CHANGES_FILE, "phones": PHONES}
        names |= {"inbox": INBOX, "settings": SETTINGS}
        keys = [key for key, applies in sentences.items() if applies]
        return [[piece for key in keys for piece in (" ", *words.styled(key, **names))][1:]] if keys else []

    steps = {
        "first.cut" if plan.cut_out or plan.booklets else "first.hand out": [
            *said(cutting),
            *said({"first.adventures": any(table.adventure for table in plan.tables)}),
            *_dice(plan.tables, words),
        ],
        "first.send": said(sending),
        "first.change": [*said({"first.edit in studio": True, "first.edit": True}), Run("sheetsmith kit .")],
    }
    return {key: paragraphs for key, paragraphs in steps.items() if paragraphs}


def _dice(tables: Sequence[GameTable], words: Wording) -> Iterator[Words]:
    """A line for each game that says which dice it needs."""
    for game, aids in {table.game: table.aids for table in tables}.items():
        if dice := aids.dice([it.character for table in tables if table.game is game for it in table.entries]):
            yield [*words.styled("first.dice", game=game.title), " ", *dice]


def _heading(number: int, text: str, style: PageStyle) -> Item:
    digit = Lettering(str(number), _BADGE / 2, 11, 10, "bold", "paper", "centre")
    words = Lettering(text, _INDENT, 12.2, 13, "title", "accent", spacing=style.look.tracking)
    return Drawn(_BADGE + 15, [Group([*style.look.badge(_BADGE, _BADGE), digit, words], 0, 12)]).kept_with_next()


def _paragraphs(paragraphs: Sequence[Words], style: PageStyle) -> Item:
    width = style.area[0] - _INDENT
    return Section([it for words in paragraphs for it in (Item(3), style.paragraph(words, width, _SIZE))], x=_INDENT)


def _jobs(jobs: Sequence[Job], style: PageStyle) -> Item:
    words, width = style.words, style.area[0]
    numbers = [Column(words("first.copies"), 36, "centre"), Column(words("first.sheets each"), 64, "centre")]
    table = WordsTable(
        [Column(words("first.file")), *numbers, Column(words("first.setting"), 140)], width - 2 * _PADDING, style
    )
    items = [table.head()]
    for job in jobs:
        counts = [Run(str(job.copies), size=14), Run(str(job.leaves), "regular", 14)]
        row = table.words([Run(job.file, size=11), *counts, job.sides], _SIZE)
        items += [Item(3), line_across(table.width, weight=0.5), Item(1), row, table.words([job.about])]
    box = Section(items, x=_PADDING, above=8, below=9, art=lambda height: style.look.frame(width, height))
    return Section([box], above=3, below=3)


def _tables(plan: Plan, styles: Styles) -> Item:
    words, width = plan.tables[0].game.words, styles.area[0]
    columns = [Column("", _EMBLEM), Column(words("first.table"), 110), Column(words("first.who plays"))]
    columns.append(Column(words("first.pages"), 62, "right"))
    games = dict.fromkeys(table.game for table in plan.tables)
    grids = {game: WordsTable(columns, width, styles.of(game)) for game in games}
    emblems = {game: Reused(styles.of(game).look.emblem(_EMBLEM, _EMBLEM)) for game in games}
    rows: list[Item] = []
    for table, (first, last) in zip(plan.tables, plan.pages, strict=True):
        own = styles.of(table.game)
        name: Words = [title(table.printed_title, own, 11), "  ", Run(table.game.title, "regular", 8)]
        pages = f"{first}–{last}" if first < last else str(first) if first == last else "–"
        row = grids[table.game].words(["", name, _party(table, words), Run(pages, size=_SIZE)], TEXT_SIZE)
        emblem = Drawn(4, [Group([emblems[table.game]], 0, 3)]).kept_with_next()
        items = [line_across(width, "grey", 0.5).kept_with_next(), emblem, row, Item(max(4, _EMBLEM + 2 - row.height))]
        rows.append(_InLook(Section(items), own.look))
    head = [Item(2), grids[plan.tables[0].game].head(), Item(2)]
    listing = Section([*rows, line_across(width, "grey", 0.5)], head=head)
    listing.splits_freely = True
    return listing


def _party(table: GameTable, words: Wording) -> Words:
    party: list[str | Run | Drawing] = []
    for entry in table.entries:
        player = entry.character.player
        party += [", "] if party else []
        if player and not entry.is_unnamed:
            party += words.styled("first.plays as", player=player, name=entry.name)
        else:
            party.append(Run(player) if player else entry.name)
    if table.adventure:
        party += [". ", *words.styled("first.adventure", title=Run(table.adventure.story.title, "italic"))]
    return party


class _InLook(Item):
    """An item in another game's inks than those of its page."""

    def __init__(self, item: Item, look: Look) -> None:
        self._item, self._look, self.height = item, look, item.height

    def parts(self, height: float) -> Sequence[Part]:
        return [InLook(self._look, self._item.parts(height))]

    def split(self, room: Room) -> tuple[Item, Item | None] | None:
        halves = self._item.split(room)
        return halves and (_InLook(halves[0], self._look), halves[1] and _InLook(halves[1], self._look))
