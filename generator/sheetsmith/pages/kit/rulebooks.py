"""A game's rules as a kit prints them. Each is typeset once, and the book's own are kept between runs."""

import inspect
from pathlib import Path
from typing import NamedTuple

from ...core.game import AnyGame
from ...core.paper import PrintOptions
from ...core.problems import Place, Problem
from ...layout.fonts import bundled_font_files
from ...system.bundled import bundled
from ...system.cache import stored
from ..book import books


class Rulebooks(NamedTuple):
    """PDFs, each empty if the game has none, and the warnings from setting them."""

    handout: bytes
    house_rules: bytes
    booklet: bytes
    imposed: bytes
    warnings: list[Problem]


def rulebooks(game: AnyGame, printing: PrintOptions, duplex: str) -> Rulebooks:
    """A game's books."""
    if game.house or printing.templates or printing.fonts:
        return _typeset(game, printing, duplex)

    def build() -> tuple[bytes, bytes, bytes, list[tuple[str, str]]]:
        own = _typeset(game, printing, duplex)
        return own.handout, own.booklet, own.imposed, [(str(it.place), it.message) for it in own.warnings]

    sources = [bundled("templates") / "common"]
    sources += [Path(inspect.getfile(type(game))).parent, game.template_folder, game.data_folder, *bundled_font_files()]
    name = f"books-{game.id}-{printing.paper}{'-mono' * printing.mono}-{duplex}"
    handout, booklet, imposed, said = stored(name, sources, build)
    return Rulebooks(handout, b"", booklet, imposed, [Problem(Place(at), message, "warning") for at, message in said])


def _typeset(game: AnyGame, printing: PrintOptions, duplex: str) -> Rulebooks:
    problems: list[Problem] = []
    booklet = books.booklet_bytes(game, printing, warnings=problems) if books.has_booklet(game) else b""
    return Rulebooks(
        books.handout_bytes(game, printing, warnings=problems) if books.has_handout(game) else b"",
        books.house_rules_bytes(game, printing, warnings=problems) if game.house else b"",
        booklet,
        booklet and books.impose_booklet(booklet, printing.paper, duplex),
        problems,
    )
