"""A game's rules as a booklet, a pocket zine or a handout: as PDF, Markdown or a web page."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import normalize

from ...core.book import Book
from ...core.game import AnyGame
from ...core.paper import PAPERS, PrintOptions
from ...core.problems import Place, Problem, refusal
from ...core.words import listed, quote
from ...system.bundled import bundled
from ...system.checksum import SUFFIXES, with_checksum

if TYPE_CHECKING:
    from ...layout.content import Block
    from .setting import Scale, Setting

LAYOUTS = ("pages", "saddle", "zine")
MOST_BLEED = 72.0


class _Text(NamedTuple):
    """A template's blocks, with the title that they give the book and the file that they came from."""

    blocks: Sequence[Block]
    title: str
    source: Path


def has_booklet(game: AnyGame) -> bool:
    """Whether a game comes with a booklet."""
    return (game.template_folder / "booklet.md.j2").is_file()


def has_handout(game: AnyGame) -> bool:
    """Whether a game comes with a handout."""
    return (game.template_folder / "handout.md.j2").is_file()


def booklet_bytes(
    game: AnyGame,
    printing: PrintOptions,
    *,
    layout: str = "pages",
    duplex: str = "short-edge",
    bleed: float = 0.0,
    suffix: str = ".pdf",
    warnings: list[Problem] | None = None,
) -> bytes:
    """The booklet, as the kind of file that `suffix` names. `bleed` is in points, and is for the layout "pages"."""
    _require("layout", layout, LAYOUTS)
    if not 0 <= bleed <= MOST_BLEED or (bleed and layout != "pages"):
        raise ValueError(f"The bleed is {bleed:g}, but it must be 0 to {MOST_BLEED:g} points, and 0 when imposed.")
    text = _text(game, printing, "zine" if layout == "zine" else "booklet", suffix, warnings)
    if suffix.lower() != ".pdf":
        return _for_screens(text, game, printing, suffix)
    if layout == "zine":
        return _zine(text, game, printing, warnings)
    from .booklet import booklet_pdf
    from .setting import BOOKLET

    setting = _setting(text, game, printing, BOOKLET, warnings)
    pages = booklet_pdf(text.blocks, text.title, setting, PAPERS[printing.paper], bleed)
    return impose_booklet(pages, printing.paper, duplex) if layout == "saddle" else pages


def impose_booklet(pages_pdf: bytes, paper: str, duplex: str = "short-edge") -> bytes:
    """A booklet's pages, two to a side of "letter" or "a4", in the order for folding."""
    from .imposing import impose

    _require("paper", paper, list(PAPERS))
    return impose(pages_pdf, PAPERS[paper], duplex)


def handout_bytes(
    game: AnyGame, printing: PrintOptions, *, suffix: str = ".pdf", warnings: list[Problem] | None = None
) -> bytes:
    """The rules on one page, as the kind of file that `suffix` names."""
    text = _text(game, printing, "handout", suffix, warnings)
    if suffix.lower() != ".pdf":
        return _for_screens(text, game, printing, suffix)
    from .full_pages import handout_pdf
    from .setting import HANDOUTS

    setting = _setting(text, game, printing, HANDOUTS[0], warnings)
    pdf, pages = handout_pdf(text.blocks, text.title, setting, PAPERS[printing.paper])
    if pages > 1:
        message = f"This handout runs to {pages} pages, even in its smallest type. Shorten it to fit one side."
        _warn(warnings, Problem(Place(str(text.source)), message, "warning"))
    return pdf


def house_rules_bytes(game: AnyGame, printing: PrintOptions, *, warnings: list[Problem] | None = None) -> bytes:
    """What the house changed and its own text, as a PDF of full-size pages."""
    from .full_pages import text_pdf
    from .setting import FULL_PAGE

    if game.house is None:
        raise ValueError(f"{game.title} is played by the book here, so there are no house rules to print.")
    text = _text(game, printing, "house", ".pdf", warnings)
    setting = _setting(text, game, printing, FULL_PAGE, warnings)
    return text_pdf(text.blocks, f"{game.title}: house rules", setting, PAPERS[printing.paper])


def _require(name: str, value: str, choices: Sequence[str]) -> None:
    if value not in choices:
        raise ValueError(f"The {name} is {value!r}, but it must be {listed(choices, 'or')}.")


def _warn(warnings: list[Problem] | None, *found: Problem) -> None:
    """A kit sets several books from the same files, and must hear of each fault once."""
    if warnings is not None:
        warnings += [problem for problem in found if problem not in warnings]


def _text(game: AnyGame, printing: PrintOptions, kind: str, suffix: str, warnings: list[Problem] | None) -> _Text:
    from ...layout.content import TITLE, Marker, OwnText, headings
    from ...layout.markdown import read
    from ...layout.templates.loader import Templates

    _require("suffix", suffix.lower(), SUFFIXES)
    templates, file = Templates(game, printing.templates, bundled("templates") / "common"), f"{kind}.md.j2"
    if not (source := templates.find(file)):
        instead = f"Use `sheetsmith handout {game.id}`, or write" if has_handout(game) else "Write"
        raise refusal("", f"{game.title} has no {kind}. {instead} {game.id}/{file} in a folder for --templates.")
    on_paper = suffix.lower() == ".pdf"
    markdown = templates.render(
        file,
        book=game.book() or Book(game),
        house_text=OwnText(game.house.text if game.house else ""),
        on_paper=on_paper,
        **Marker.__members__,
    )
    blocks = read(markdown, templates.inserts, on_paper=on_paper)
    _warn(warnings, *templates.problems())
    if not blocks:
        message = f"This template prints nothing, so the {kind} is empty. Delete the file to use ours."
        _warn(warnings, Problem(Place(str(source)), message, "warning"))
    name = next(iter(headings(blocks, TITLE)), game.title)
    return _Text(blocks, f"{name}: {'player’s reference' if kind == 'booklet' else 'rules ' + kind}", source)


def _for_screens(text: _Text, game: AnyGame, printing: PrintOptions, suffix: str) -> bytes:
    from .as_html import as_html
    from .as_markdown import as_markdown

    if suffix.lower() == ".md":
        return with_checksum(as_markdown(text.blocks))
    return with_checksum(as_html(text.blocks, text.title, game.look(), printing.mono))


def _setting(
    text: _Text, game: AnyGame, printing: PrintOptions, scale: Scale, warnings: list[Problem] | None
) -> Setting:
    """The setting for a text, with a warning for each part of it that will not print as typed."""
    from ...layout.content import texts
    from ...layout.fonts import FontBook
    from .setting import Setting

    fonts = FontBook(printing.fonts)
    troubles: dict[str, str] = {}
    for words in texts(text.blocks):
        if trouble := fonts.trouble(words):
            troubles.setdefault(trouble, next(filter(fonts.trouble, words.split()), words).strip(".,:;"))
    house = normalize("NFC", f"{game.house.title} {game.house.text}") if game.house else ""
    for trouble, word in troubles.items():
        place, lead = (Place(), "In the house rules, ") if word in house else (Place(str(text.source)), "")
        _warn(warnings, Problem(place, f"{lead}{quote(word)} {trouble}", "warning"))
    return Setting(game.look(), fonts, scale, printing.mono)


def _zine(text: _Text, game: AnyGame, printing: PrintOptions, warnings: list[Problem] | None) -> bytes:
    from .setting import ZINES
    from .zine import TooLongError, zine_pdf

    try:
        return zine_pdf(
            text.blocks, text.title, _setting(text, game, printing, ZINES[0], warnings), PAPERS[printing.paper]
        )
    except TooLongError as error:
        message = f"This text needs {error.panels} panels, and a zine has eight. Shorten it, or use --layout saddle."
        raise refusal(text.source, message) from None
