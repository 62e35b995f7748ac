"""A game's rules as a booklet, a pocket zine or a handout: as PDF, Markdown or a web page."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.adventure import Adventure
from ...core.game import AnyGame
from ...core.problems import Place, Problem, refusal
from ...layout.content import TITLE, Title, plain
from ...pdf.document import document_bytes
from ...pdf.page import Page
from ...system.checksum import with_checksum
from ..styles import Styles
from ..texts import TemplateText, read_template
from . import full_pages
from .as_html import as_html
from .as_markdown import as_markdown
from .booklet import Booklet, booklet, imposed
from .common import ADVENTURES, Progress, unwatched
from .zine import READABLE_SIZE, TooLongError, zine


class BookletFiles(NamedTuple):
    """One booklet as two PDFs, and the sheets of paper that the one to fold takes."""

    in_order: bytes
    to_fold: bytes
    leaves: int


class Books:
    """Makes one game's books. Each warning joins `warnings` once, however many of them share its cause."""

    def __init__(self, game: AnyGame, styles: Styles, progress: Progress = unwatched, encoding: str = "") -> None:
        self._game, self._styles, self._progress, self._encoding = styles.game(game), styles, progress, encoding
        self._warnings: list[Problem] = []

    @property
    def warnings(self) -> list[Problem]:
        """Those of the books that have been made so far."""
        return [*self._warnings, *self._styles.painter(self._game).warnings]

    def booklet(
        self, layout: str = "pages", duplex: str = "short-edge", bleed: float = 0, suffix: str = ".pdf"
    ) -> bytes:
        """The kind of file that `suffix` names. `bleed` is in points, and is for the layout "pages"."""
        text, title = self._text("zine" if layout == "zine" else "booklet", suffix)
        if suffix.lower() != ".pdf":
            return self._for_screens(text, title, suffix, has_cover=True)
        if layout != "pages" and self._styles.printing.large_print:
            raise refusal(
                "", "Large print needs whole sheets, so it cannot be folded. Choose the layout of single pages."
            )
        if layout == "zine":
            return self._pdf([self._zine(text)], title)
        book = booklet(text.blocks, title, self._styles.painter(self._game), bleed, self._progress)
        return self._to_fold(book, title, duplex) if layout == "saddle" else self._in_order(book, title)

    def booklet_files(self, duplex: str) -> BookletFiles:
        """The booklet for a print shop and for folding at home, typeset once."""
        text, title = self._text("booklet")
        book = booklet(text.blocks, title, self._styles.painter(self._game))
        return BookletFiles(self._in_order(book, title), self._to_fold(book, title, duplex), len(book.pages) // 4)

    def handout(self, suffix: str = ".pdf") -> bytes:
        """The rules on one page, as the kind of file that `suffix` names."""
        text, title = self._text("handout", suffix)
        return (
            self._pdf(self._handout(text), title)
            if suffix.lower() == ".pdf"
            else self._for_screens(text, title, suffix)
        )

    def handout_pages(self) -> Sequence[Page]:
        """The same, to add to another file."""
        return self._handout(self._text("handout")[0])

    def adventure_pages(self, adventure: Adventure, table: str, host: str) -> Sequence[Page]:
        """A table's adventure, set as a handout is. A large party's takes a second side."""
        text = read_template(self._game, "adventure", self._styles, adventure=adventure, table=table, host=host)
        # What cannot be drawn of the players' own words is told at the place where they typed it.
        own = (f"{table} {it.role.name} {it.role.player} {it.quality.name}" for it in adventure.cues)
        is_theirs = any(map(self._styles.of(self._game).shaper.trouble, own))
        self._warn(*(it for it in text.problems if not (is_theirs and it.place == Place(str(text.source)))))
        return full_pages.handout(text.blocks, self._styles.painter(self._game), ADVENTURES)

    def running_pages(self) -> Sequence[Page]:
        """Advice on running a game, for the back of an adventure."""
        return self._handout(self._text("running")[0])

    def house_rules_pages(self) -> Sequence[Page]:
        """What the house changed, and its own text."""
        return full_pages.plain_text(self._text("house")[0].blocks, self._styles.painter(self._game))

    def _text(self, kind: str, suffix: str = ".pdf") -> tuple[TemplateText, str]:
        """The text of a template or of an author's files, and the title that it gives the book."""
        on_paper = suffix.lower() == ".pdf"
        if self._game.manuscript(kind):
            from .arranging import read_manuscript

            text = read_manuscript(self._game, kind, self._styles, on_paper, self._encoding)
        else:
            text = read_template(self._game, kind, self._styles, on_paper)
        self._warn(*text.problems, *(self._styles.warnings() if on_paper else ()))
        titles = (plain(block.spans) for block in text.blocks if isinstance(block, Title) and block.level == TITLE)
        return text, self._game.words(f"book.{kind} title", name=" ".join(next(titles, self._game.title).split()))

    def _handout(self, text: TemplateText) -> Sequence[Page]:
        pages = full_pages.handout(text.blocks, self._styles.painter(self._game))
        if len(pages) > 1 and not self._styles.printing.large_print:
            message = f"This handout runs to {len(pages)} pages. Shorten it to fit one side, or make a booklet of it."
            self._warn(Problem(Place(str(text.source)), message, "warning"))
        return pages

    def _zine(self, text: TemplateText) -> Page:
        try:
            made = zine(text.blocks, self._styles.painter(self._game))
        except TooLongError as error:
            message = f"This text needs {error.panels} panels, and a zine has eight. Shorten it."
            raise refusal(text.source, message, hint="Or use --layout saddle.") from None
        if made.type_size < READABLE_SIZE:
            message = f"This text fits a zine only in {made.type_size:g} pt type, which is hard to read. Shorten it."
            self._warn(Problem(Place(str(text.source)), message, "warning"))
        return made.page

    def _pdf(self, pages: Sequence[Page], title: str, duplex: str | None = None) -> bytes:
        return document_bytes(pages, title, self._game.words.language, author=self._game.words.author, duplex=duplex)

    def _in_order(self, book: Booklet, title: str) -> bytes:
        language, spreads = (
            self._game.words.language,
            {"/PageLayout": None if self._styles.printing.large_print else b"/TwoPageRight"},
        )
        return document_bytes(
            book.pages, title, language, author=self._game.words.author, bookmarks=book.bookmarks, catalog=spreads
        )

    def _to_fold(self, book: Booklet, title: str, duplex: str) -> bytes:
        return self._pdf(imposed(book.pages, self._styles.of(self._game).paper, duplex), title, duplex)

    def _for_screens(self, text: TemplateText, title: str, suffix: str, has_cover: bool = False) -> bytes:
        if suffix.lower() == ".md":
            return with_checksum(as_markdown(text.blocks, self._styles.event.title))
        return with_checksum(as_html(text.blocks, title, self._styles.of(self._game), has_cover))

    def _warn(self, *found: Problem) -> None:
        self._warnings = list(dict.fromkeys([*self._warnings, *found]))
