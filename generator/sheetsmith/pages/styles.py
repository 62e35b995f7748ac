"""A user's choices in; each game's page style out. Pages that many runs share are cached by all that shapes them."""

import sys
import zlib
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ..core.game import AnyGame
from ..core.paper import PAPERS, PrintOptions
from ..core.problems import Place, Problem
from ..core.sheet import HEIGHT, WIDTH
from ..layout.fonts import FONT_PACKAGES
from ..layout.shaping import Shaper
from ..layout.style import Event, PageStyle, Size, Wording
from ..system.cache import cached, stamp, stamp_of_packages
from .pictures import PictureFiles
from .words import ENGLISH

if TYPE_CHECKING:
    from ..pdf.canvas import Painter

T = TypeVar("T")

AREA: Size = (WIDTH, HEIGHT)


class Styles:
    """The styles of one run, which share their fonts."""

    def __init__(self, printing: PrintOptions, words: Wording = ENGLISH, area: Size = AREA) -> None:
        self.printing, self.words, self.area = printing, words, area
        self.shaper = Shaper(printing.fonts, words.language)
        self.event = Event(printing.title or "")
        if printing.logo:
            from ..formats.pictures import read_logo

            self.event = self.event._replace(logo=read_logo(printing.logo))
        self.pictures = PictureFiles()
        self._styles: dict[AnyGame, PageStyle] = {}
        self._painters: dict[AnyGame, Painter] = {}

    @cached_property
    def large(self) -> "Styles":
        """The same in large print."""
        if self.printing.large_print:
            return self
        large = copy(self)
        large.printing, large._styles, large._painters = replace(self.printing, large_print=True), {}, {}
        return large

    def of(self, game: AnyGame) -> PageStyle:
        """The style of a game's pages."""
        if game not in self._styles:
            paper, mono = PAPERS[self.printing.paper], self.printing.mono
            self._styles[game] = PageStyle(
                game.look(), self.shaper, self.words, paper, self.area, mono, self.event, self.printing.large_print
            )
        return self._styles[game]

    def warnings(self) -> list[Problem]:
        """A warning if the event's title will not be drawn as it was typed."""
        trouble = self.shaper.trouble(self.event.title)
        return [Problem(Place(), f"The title {trouble}", "warning")] if trouble else []

    def painter(self, game: AnyGame) -> "Painter":
        """What draws them. A run that finds its pages in the cache never loads reportlab."""
        if game not in self._painters:
            from ..pdf.canvas import Painter

            self._painters[game] = Painter(self.of(game))
        return self._painters[game]

    def cached(self, game: AnyGame, name: str, build: Callable[[], T]) -> T:
        """What `build` makes of a game in this style. What a user's files or event shape is built afresh."""
        printing = self.printing
        if game.house or printing.templates or printing.fonts or self.event.is_given or self.words is not ENGLISH:
            return build()
        key = [stamp(_sources(game)), stamp_of_packages(FONT_PACKAGES), game.title, game.rules, game.credit]
        key += [self.area, printing.paper, printing.mono, _look_key(game)]
        name = f"{name}-{game.id}-{printing.paper}{'-mono' * printing.mono}{'-large' * printing.large_print}"
        return cached(name, ascii(key), build, keep=lambda: not self.shaper.fonts.asked_the_machine)


def _sources(game: AnyGame) -> list[Path]:
    """A game's templates and data, and the package or the lone file of each class that it is built on."""
    sources = [game.template_folder, game.data_folder]
    for package in dict.fromkeys(kind.__module__.partition(".")[0] for kind in type(game).__mro__):
        file = getattr(sys.modules.get(package), "__file__", None)
        # The cache itself watches Sheetsmith and Python.
        if file and package != "sheetsmith" and package not in sys.stdlib_module_names:
            sources.append(Path(file).parent if Path(file).stem == "__init__" else Path(file))
    return sources


def _look_key(game: AnyGame) -> int:
    """A look may be worked out as the game runs, so its ornaments are drawn to learn whether they have changed."""
    values = [value(20, 10) if callable(value) else value for value in vars(game.look()).values()]
    return zlib.crc32(ascii(values).encode())
