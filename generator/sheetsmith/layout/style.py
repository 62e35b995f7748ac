"""All that shapes a page besides its content. It is passed in, so no layout reads a page's size or words itself."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..core.art import Align, Drawing, Look, Style
from ..core.document import Picture
from ..core.wording import Run, Wording, Words
from .direction import isolated
from .fitting import TINY, scale_for_whole_words
from .fonts import font_name
from .large_print import LEAST_SIZE
from .lines import Inline, Line, Styled, StyledText
from .paragraphs import Paragraph
from .shaping import Shaper

Size = tuple[float, float]

_LEAST_SCALE = 0.6


class Event(NamedTuple):
    """What pages are printed for."""

    title: str = ""
    logo: Picture | None = None

    @property
    def is_given(self) -> bool:
        return bool(self.title or self.logo)


@dataclass(frozen=True, eq=False)
class PageStyle:
    """One game's pages. `area` is the part of the `paper` that a full page fills, in its middle."""

    look: Look
    shaper: Shaper
    words: Wording
    paper: Size
    area: Size
    mono: bool = False
    event: Event = Event()
    large_print: bool = False
    cover: Picture | None = None

    @property
    def corner(self) -> tuple[float, float]:
        """The top left of the area, from that of the paper."""
        return (self.paper[0] - self.area[0]) / 2, (self.paper[1] - self.area[1]) / 2

    def font(self, style: Style) -> str:
        return font_name(style, self.look)

    def text(self, words: Words, size: float) -> StyledText:
        """A game's words as one paragraph, in which each piece keeps its direction to itself."""
        inlines: list[Inline] = []
        for piece in words if isinstance(words, list) else [words]:
            if isinstance(piece, str):
                piece = Run(piece, "regular")
            if isinstance(piece, Run):
                text = isolated(piece.text.replace("\n", " "))
                inlines.append(Styled(text, self.font(piece.style), piece.size or size, piece.ink))
            else:
                inlines.append(piece)
        return StyledText(inlines, size, self.shaper)

    def paragraph(self, words: Words, width: float, size: float, align: Align = "left") -> Paragraph:
        """A game's words, wrapped, and smaller if that keeps them whole. Empty ones take no room."""
        pieces = tuple(words) if isinstance(words, list) else (words,)
        try:
            # The same few numbers, labels and boxes make up most cells of a table.
            lines = self._remembered_lines(pieces, width, size)
        except TypeError:  # A drawing whose parts are a list cannot be a key.
            lines = self._lines(pieces, width, size)
        return Paragraph(lines, width, align)

    def least_size(self, size: float, least: float) -> float:
        """How small type of a size may become: `least`, unless it is large print."""
        return min(size, max(least, LEAST_SIZE) if self.large_print and size >= LEAST_SIZE else least)

    def _lines(self, pieces: tuple[str | Run | Drawing, ...], width: float, size: float) -> list[Line]:
        text = self.text(list(pieces), size)
        if not text.text.strip():
            return []
        least = self.least_size(text.largest_size, max(TINY, text.largest_size * _LEAST_SCALE))
        return text.scaled(scale_for_whole_words(text, width, least)).lines(width)

    @cached_property
    def _remembered_lines(self) -> Callable[..., list[Line]]:
        return lru_cache(maxsize=512)(self._lines)
