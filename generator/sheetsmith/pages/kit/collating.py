"""Each table's pile of paper: what is in it, in what order, and what shares a leaf."""

import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ...core.game import AnyGame
from ...core.paper import PrintOptions
from ..sheet.builder import SheetBuilder
from .binding import Item, Page, Section, pages_of
from .cards import Cards
from .drawing import draw
from .pages import Page as Layout
from .party_page import PartyPages
from .rulebooks import Rulebooks
from .table import Table
from .tents import Tents

Pages = list[Page]


class Pile(NamedTuple):
    """The pages that are a table's alone. `sheets` has each player's."""

    table: Table
    party: Pages
    tents: Pages
    cards: Pages
    sheets: list[Pages]


def piles(
    tables: Sequence[Table], builder: SheetBuilder, printing: PrintOptions, on_player: Callable[[], None]
) -> list[Pile]:
    """Draw each table's own pages."""
    sheets, aids = _sheets(tables, builder), _aids(tables, builder, printing, on_player)
    return [
        Pile(table, next(aids), next(aids), next(aids), list(islice(sheets, len(table.entries)))) for table in tables
    ]


def collate(drawn: Sequence[Pile], books: Mapping[AnyGame, Rulebooks]) -> list[Section]:
    """A section for each table. The handout follows each person's own page, so that it prints on the back."""
    rules = {game: (pages_of(own.handout), pages_of(own.house_rules)) for game, own in books.items()}
    sections = []
    for table, party, tents, cards, sheets in drawn:
        handout, house = rules[table.game]
        items = [
            Item(f"{table.aids.host}’s page", party + handout),
            Item("House rules", house),
            *(Item(entry.name, sheet + handout) for entry, sheet in zip(table.entries, sheets, strict=True)),
            *_one_sided("Name tents", tents),
            *_one_sided("Cards", cards),
        ]
        sections.append(Section(f"{table.title}: {table.game.title}", [item for item in items if item.pages]))
    return sections


def _one_sided(title: str, pages: Pages) -> list[Item]:
    """What is cut up has nothing on its back."""
    return [Item("" if index else title, [page]) for index, page in enumerate(pages)]


def _sheets(tables: Sequence[Table], builder: SheetBuilder) -> Iterator[Pages]:
    binder, counts = builder.binder(out := io.BytesIO(), flatten=True), []
    for table in tables:
        for entry in table.entries:
            binder.add(sheet := builder.sheet(entry.game, entry.character, entry.picture))
            counts.append(len(sheet.pages))
    binder.close("")
    return _parted(out.getvalue(), counts)


def _aids(
    tables: Sequence[Table], builder: SheetBuilder, printing: PrintOptions, on_player: Callable[[], None]
) -> Iterator[Pages]:
    """Three runs of pages for each table: the game master's, the tents and the cards."""
    games = {table.game: table.aids for table in tables}
    makers = {game: [kind(aids, builder.fonts) for kind in (PartyPages, Tents, Cards)] for game, aids in games.items()}
    counts: list[int] = []

    def laid_out() -> Iterator[Layout]:
        for table in tables:
            for maker in makers[table.game]:
                counts.append(len(run := maker.pages(table)))
                yield from run
            for _ in table.entries:
                on_player()

    return _parted(draw(laid_out(), builder.fonts, printing), counts)


def _parted(pdf: bytes, counts: Sequence[int]) -> Iterator[Pages]:
    pages = iter(pages_of(pdf))
    return (list(islice(pages, count)) for count in counts)
