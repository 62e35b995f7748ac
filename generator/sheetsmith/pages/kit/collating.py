"""Each table's pile of paper: what is in it, in what order, and what shares a leaf."""

import io
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from ...core.game import AnyGame
from ...core.problems import Problem
from ...core.wording import Wording
from ...layout.fonts import Face
from ...pdf.document import DUPLEX_SETTINGS, PdfDocument
from ...pdf.page import Bookmark, Page
from ..sheet.builder import SheetBuilder
from ..styles import Styles
from .cards import Cards
from .party_page import PartyPages
from .setup import ADVENTURE
from .table import GameTable
from .tents import Tents

_PART_OF = {"booklet": "booklets", "handout": "handouts", "running": ADVENTURE}


class Rulebooks(NamedTuple):
    """A game's rules as a kit prints them, each empty if it has none, and the warnings from setting them.

    `booklet` and `to_fold` are whole PDFs, and the second takes so many `leaves` of paper.
    """

    handout: Sequence[Page]
    house_rules: Sequence[Page]
    running: Sequence[Page]
    booklet: bytes
    to_fold: bytes
    leaves: int
    warnings: list[Problem]


def rulebooks(game: AnyGame, styles: Styles, duplex: str, parts: Collection[str]) -> Rulebooks:
    """Those of a game's books that some parts need. Only a run that finds none in the cache loads Jinja2."""
    kinds = [kind for kind, part in _PART_OF.items() if part in parts]
    has_house_page = game.house and ("gm" in parts or "handouts" in parts)

    def typeset() -> Rulebooks:
        from ..book.books import Books
        from ..texts import has_template

        books = Books(game, styles)
        wanted = [kind for kind in kinds if has_template(game, kind)]
        booklet = books.booklet_files(duplex) if "booklet" in wanted else (b"", b"", 0)
        handout = books.handout_pages() if "handout" in wanted else ()
        house_rules = books.house_rules_pages() if has_house_page else ()
        running = books.running_pages() if "running" in wanted else ()
        return Rulebooks(handout, house_rules, running, *booklet, books.warnings)

    return styles.cached(game, "-".join(["books", *kinds, duplex]), typeset)


class Piece(NamedTuple):
    """Pages that go to one person, or under the scissors together. Nothing else is on their leaves.

    `owner` tells the piece from others that look the same, and stays when the kit is made again.
    """

    title: str
    pages: Sequence[Page]
    owner: str = ""


class Pile(NamedTuple):
    title: str
    pieces: Sequence[Piece]
    warnings: Sequence[Problem] = ()

    def length(self, two_sided: bool) -> int:
        """The pages that it takes up, with the blank backs."""
        return sum(len(pages) + (len(pages) % 2 if two_sided else 0) for _, pages, _ in self.pieces)


class Collator:
    """Makes the piles of one game's tables."""

    def __init__(self, table: GameTable, builder: SheetBuilder, books: Rulebooks, parts: Collection[str]) -> None:
        style = builder.styles.of(table.game)
        self._builder, self._books, self._painter = builder, books, builder.styles.painter(table.game)
        makers: dict[str, type[PartyPages | Tents | Cards]] = {"gm": PartyPages, "tents": Tents, "cards": Cards}
        self._makers = {part: maker(table.aids, style) for part, maker in makers.items() if part in parts}
        self._game, self._has_sheets = table.game, "sheets" in parts

    @cached_property
    def _large_handout(self) -> Sequence[Page]:
        has_one = bool(self._books.handout)
        return rulebooks(self._game, self._builder.styles.large, "", ["handouts"]).handout if has_one else ()

    def _pages(self, part: str, table: GameTable) -> list[Page]:
        maker = self._makers.get(part)
        return list(map(self._painter.full_page, maker.pages(table))) if maker else []

    def _adventure(self, table: GameTable) -> tuple[list[Page], list[Problem]]:
        if not table.adventure:
            return [], []
        from ..book.books import Books

        books = Books(self._game, self._builder.styles)
        pages = books.adventure_pages(table.adventure, table.printed_title, table.host)
        return [*pages, *self._books.running], books.warnings

    def pile(self, table: GameTable) -> Pile:
        """The handout follows each person's own page, so that it prints on the back."""
        words, handout = table.game.words, self._books.handout
        party, tents, cards = (self._pages(part, table) for part in ("gm", "tents", "cards"))
        owner, (adventure, warnings) = f"{table.game.id} {table.title}", self._adventure(table)
        pieces = [
            Piece(words("kit.host’s page", host=table.host), [*party, *handout], owner),
            Piece(words("kit.adventure"), adventure, owner),
            Piece(words("kit.house rules"), self._books.house_rules, owner),
        ]
        for entry in table.entries:
            sheet = self._builder.sheet(entry.game, entry) if self._has_sheets else None
            rules = self._large_handout if entry.character.large_print else handout
            pages = [*(sheet.drawn(flatten=True) if sheet else ()), *rules]
            pieces.append(
                Piece(
                    (entry.is_unnamed and entry.character.player) or entry.name,
                    pages,
                    entry.character.sheetsmith_id.partition("-")[0],
                )
            )
        for name, pages in ((words("kit.tents"), tents), (words("kit.cards"), cards)):
            # What is cut up has nothing on its back.
            pieces += (Piece("" if index else name, [page], owner) for index, page in enumerate(pages))
        return Pile(
            words("kit.table title", table=table.printed_title, game=table.game.title),
            [it for it in pieces if it.pages],
            warnings,
        )


def bound(
    title: str, piles: Iterable[Pile], two_sided: bool, words: Wording, glyphs: set[tuple[Face, int, str]]
) -> bytes:
    """One PDF, with a bookmark for each pile and its pieces. It holds `glyphs` too, and its own join them."""
    document = PdfDocument(out := io.BytesIO(), language=words.language)
    document.glyphs, document.author = glyphs, words.author
    document.preferences["/Duplex"] = DUPLEX_SETTINGS["long-edge" if two_sided else ""]
    for pile in (pile for pile in piles if pile.pieces):
        document.bookmarks.append(Bookmark(pile.title, len(document.pages), marks := list[Bookmark]()))
        for piece in pile.pieces:
            marks += [Bookmark(piece.title, len(document.pages))] if piece.title else []
            for page in piece.pages:
                document.add(page._replace(links=[link for link in page.links if isinstance(link.target, str)]))
            if two_sided:
                document.start_leaf()
    document.close(title)
    return out.getvalue()
