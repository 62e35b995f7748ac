"""What a game's templates and an author's files share: the values that they see, and the warnings that they get."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ..core.book import Book
from ..core.game import AnyGame
from ..core.problems import Severity, refusal
from ..core.words import first_few, quote
from ..layout.content import Content, Marker, texts
from ..layout.markdown.links import Text
from ..layout.markdown.tree import TooMuchError
from ..layout.style import PageStyle
from .styles import Styles


def template_values(game: AnyGame, styles: Styles, on_paper: bool) -> dict[str, object]:
    """What any template of a book may use."""
    return {"book": book_of(game, styles), "on_paper": on_paper, **Marker.__members__}


def book_of(game: AnyGame, styles: Styles) -> Book:
    """A game's figures, with its style's logo."""
    look = styles.of(game).look
    return (game.book() or Book(game)).with_logo(look.logo and look.emblem)


@contextmanager
def refusing(file: Path | str) -> Iterator[None]:
    """Name the file whose Markdown is past a limit."""
    try:
        yield
    except TooMuchError as error:
        raise refusal(file, str(error)) from None


def remarks_on(text: Text) -> Iterator[tuple[str, str, Severity]]:
    """What its author should know of a text that has been read, each with the words that it is about."""
    for words, message in text.tree.shown.doubts:
        yield words, message, "warning"
    for mark in (f"[^{label}]" for label in text.uncited):
        yield (
            f"{mark}:",
            f"Nothing leads to this footnote, so it is not printed. Put {mark} where it belongs.",
            "warning",
        )
    for name in text.missing:
        yield name, f"{quote(name)} is to be printed here, but nothing in this folder is called that.", "warning"
    if dead := list(dict.fromkeys(text.dead_links)):
        names = first_few(map(quote, dead), 3)
        yield dead[0], f"Nothing in this book is called {names}, so a link to that has only its words.", "note"


def undrawable(blocks: Sequence[Content], style: PageStyle) -> Iterator[tuple[str, str, str]]:
    """The first word that has each set of missing letters, what to say of it, and a hint."""
    trouble_with, firsts = style.shaper.trouble, dict[tuple[str, str], str]()
    for text in texts(blocks):
        if trouble := trouble_with(text):
            word = next(filter(trouble_with, text.split()), text).strip(".,:;")
            firsts.setdefault((str(trouble), trouble.hint), word)
    return ((word, f"{quote(word)} {trouble}", hint) for (trouble, hint), word in firsts.items())
