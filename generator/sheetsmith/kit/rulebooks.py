"""A game's rules as a kit prints them. Each is typeset once, and the book's own are kept between runs."""

import inspect
from pathlib import Path
from typing import NamedTuple

from .. import books
from ..bundled import bundled
from ..core.game import AnyGame
from ..core.paper import PrintOptions
from ..core.problems import Place, Problem
from ..render.fonts import bundled_font_files
from ..render.store import stored


class Rulebooks(NamedTuple):
    """PDFs, each empty if the game has none."""

    handout: bytes
    house_rules: bytes
    booklet: bytes
    imposed: bytes


def rulebooks(game: AnyGame, printing: PrintOptions, duplex: str, problems: list[Problem]) -> Rulebooks:
    """A game's books. Their warnings go into `problems`."""
    if game.house or printing.templates or printing.fonts:
        return _typeset(game, printing, duplex, problems)

    def build() -> tuple[tuple[bytes, ...], list[tuple[str, str]]]:
        found: list[Problem] = []
        return tuple(_typeset(game, printing, duplex, found)), [(str(it.place), it.message) for it in found]

    ours = Path(books.__file__)
    sources = [Path(__file__), ours, ours.parent / "render" / "book", bundled("templates") / "common"]
    sources += [Path(inspect.getfile(type(game))).parent, game.template_folder, game.data_folder, *bundled_font_files()]
    pdfs, warnings = stored(f"books-{game.id}-{printing.paper}{'-mono' * printing.mono}-{duplex}", sources, build)
    problems += (Problem(Place(place), message, "warning") for place, message in warnings)
    return Rulebooks(*pdfs)


def _typeset(game: AnyGame, printing: PrintOptions, duplex: str, problems: list[Problem]) -> Rulebooks:
    booklet = books.booklet_bytes(game, printing, warnings=problems) if books.has_booklet(game) else b""
    return Rulebooks(
        books.handout_bytes(game, printing, warnings=problems) if books.has_handout(game) else b"",
        books.house_rules_bytes(game, printing, warnings=problems) if game.house else b"",
        booklet,
        booklet and books.impose_booklet(booklet, printing.paper, duplex),
    )
