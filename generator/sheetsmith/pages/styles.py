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
from ..layout.fonts import FONT_PACKAGES, replacements
from ..layout.shaping import Shaper
from ..layout.style import Event, PageStyle, Size
from ..system.cache import cached, stamp, stamp_of_packages
from .pictures import PictureFiles

if TYPE_CHECKING:
    from ..pdf.canvas import Painter
    from .game_style import GameStyle

T = TypeVar("T")

AREA: Size = (WIDTH, HEIGHT)


class Styles:
    """The styles of one run. Its games share their fonts, unless a user's style has others."""

    def __init__(self, printing: PrintOptions, area: Size = AREA) -> None:
        self.printing, self.area = printing, area
        self.shaper = Shaper(printing.fonts)
        self.event = Event(printing.title or "")
        if printing.logo:
            from ..formats.pictures import read_logo

            self.event = self.event._replace(logo=read_logo(printing.logo))
        self.pictures = PictureFiles()
        self.read_from: list[Path] = []
        """The files and folders of authors' texts."""
        self._own: dict[AnyGame, GameStyle] = {}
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

    def game(self, game: AnyGame) -> AnyGame:
        """A game with the title, words and credit that its pages print."""
        own = self._own_style(game)
        return own.game if own else game

    def is_styled(self, game: AnyGame) -> bool:
        """Whether the user's templates have a style or words for a game."""
        own = self._own_style(game)
        return bool(own and own.files)

    @property
    def files(self) -> list[Path]:
        """Those that the pages so far took their styles, pictures and authors' texts from."""
        return [*(file for own in self._own.values() for file in own.files), *self.pictures.files, *self.read_from]

    def _own_style(self, game: AnyGame) -> "GameStyle | None":
        if (self.printing.templates or game.folder) and game not in self._own:
            from .game_style import game_style

            own = game_style(game, self.printing.templates)
            self._own[game] = self._own[own.game] = own
        return self._own.get(game)

    def of(self, game: AnyGame) -> PageStyle:
        """The style of a game's pages."""
        own, printing = self._own_style(game), self.printing
        if (game := self.game(game)) not in self._styles:
            look, shaper = own.look if own else game.look(), self.shaper
            if own and (own.fonts or game.words.language != shaper.language):
                shaper = Shaper(printing.fonts, game.words.language, replacements(own.fonts, look))
            paper = PAPERS[printing.paper]
            style = PageStyle(
                look, shaper, game.words, paper, self.area, printing.mono, self.event, printing.large_print
            )
            self._styles[game] = replace(style, cover=own.cover) if own else style
        return self._styles[game]

    def warnings(self) -> list[Problem]:
        """A warning if the event's title will not be drawn as it was typed."""
        trouble = self.shaper.trouble(self.event.title)
        return [Problem(Place(), f"The title {trouble}", "warning", hint=trouble.hint)] if trouble else []

    def problems_of(self, game: AnyGame) -> list[Problem]:
        """The warnings and notes on a game's style and words."""
        own = self._own_style(game)
        return own.problems if own else []

    def painter(self, game: AnyGame) -> "Painter":
        """What draws them. A run that finds its pages in the cache never loads reportlab."""
        if (game := self.game(game)) not in self._painters:
            from ..pdf.canvas import Painter

            self._painters[game] = Painter(self.of(game))
        return self._painters[game]

    def cached(self, game: AnyGame, name: str, build: Callable[[], T]) -> T:
        """What `build` makes of a game in this style. What a user's files or event shape is built afresh."""
        printing = self.printing
        if self.event.is_given or not (key := self.key(game)):
            return build()
        name = f"{name}-{game.id}-{printing.paper}{'-mono' * printing.mono}{'-large' * printing.large_print}"
        return cached(name, key, build, keep=lambda: self.is_repeatable)

    def key(self, game: AnyGame) -> str:
        """All that shapes a game's pages but for the event, or "" if a user's files do."""
        printing = self.printing
        if game.house or game.folder or printing.templates or printing.fonts:
            return ""
        key = [stamp(_sources(game)), stamp_of_packages(FONT_PACKAGES), game.title, game.rules, game.credit]
        return ascii([*key, self.area, printing.paper, printing.mono, _look_key(game)])

    @property
    def is_repeatable(self) -> bool:
        """Whether no page so far depends on the fonts that happen to be installed."""
        return not self.shaper.fonts.asked_the_machine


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
