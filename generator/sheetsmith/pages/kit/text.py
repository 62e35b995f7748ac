"""Words in; lines of lettering out. A line wraps, and a word that is wider than its line is split."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ...core.art import Align, Drawing, Group, Lettering, Look, Part, Style
from ...core.table_aids import Run, Words
from ...layout.fitting import wrap
from ...layout.fonts import FontBook, font_name

_ABOVE, _BELOW, _MIDDLE = 0.95, 0.27, 0.35
"""A line's top, its bottom and the middle of its capitals, from the baseline, at a size of 1."""
_SMALLEST_TITLE = 9
_INDENTS = {"left": 0, "centre": 0.5, "right": 1}


class Strip(NamedTuple):
    """A slice of a page that is never split, drawn from its top left. With a `look`, it is in that game's inks."""

    height: float
    parts: Sequence[Part] = ()
    look: Look | None = None
    reach: float = 0
    """How far down its parts go, if that is further than where the next strip begins."""


class Line(NamedTuple):
    """Parts about a baseline."""

    above: float
    below: float
    parts: Sequence[Part]

    @property
    def strip(self) -> Strip:
        return Strip(self.above + self.below, [Group(self.parts, 0, self.above)])


class _Atom(NamedTuple):
    thing: Run | Drawing
    width: float

    @property
    def is_space(self) -> bool:
        return isinstance(self.thing, Run) and self.thing.text.startswith(" ")


def height_of(strips: Iterable[Strip]) -> float:
    return sum(strip.height for strip in strips)


def stacked(strips: Iterable[Strip], x: float = 0, y: float = 0) -> list[Part]:
    """Strips from top to bottom."""
    parts: list[Part] = []
    for strip in strips:
        parts.append(Group(strip.parts, x, y))
        y += strip.height
    return parts


class Setter:
    """Sets text in one game's fonts."""

    def __init__(self, look: Look, fonts: FontBook) -> None:
        self.look, self._fonts = look, fonts
        self._measure = lru_cache(maxsize=4096)(fonts.width)
        self._plain_lines = lru_cache(maxsize=1024)(self._lines)

    def title(self, text: str, size: float | None = None, width: float | None = None) -> Run:
        """A title, in the game's own face if that has all of its letters. It shrinks to keep words whole."""
        style: Style = "title"
        if len(self._fonts.runs(f"A{text}", font_name(style, self.look))) > 1:
            style = "regular" if self.look.title_font == "classical" else "bold"
        if size and width:
            widest = max((self._measure(word, font_name(style, self.look)) for word in _pieces(text)), default=0)
            size = min(size, max(_SMALLEST_TITLE, width / (widest + 0.01)))
        return Run(text, style, size, "accent")

    def heading(self, text: str, width: float) -> list[Strip]:
        """A heading as on the sheets, where classical ones are in capitals."""
        return self.strips(self.title(text.upper() if self.look.title_font == "classical" else text), width, 11)

    def strips(self, words: Words, width: float, size: float, align: Align = "left") -> list[Strip]:
        return [line.strip for line in self.lines(words, width, size, align)]

    def lines(self, words: Words, width: float, size: float, align: Align = "left") -> Sequence[Line]:
        """A paragraph's lines. An empty one has none."""
        # The same few numbers and labels make up most cells of a grid.
        if isinstance(words, str | Run):
            return self._plain_lines(words, width, size, align)
        return self._lines(words, width, size, align)

    def _lines(self, words: Words, width: float, size: float, align: Align) -> Sequence[Line]:
        rows: list[list[_Atom]] = []
        gap: list[_Atom] = []
        used = 0.0
        for word in self._words(words, width, size):
            if word[0].is_space:
                gap = word
                continue
            if not rows or used + _width(gap) + _width(word) > width + 0.01:
                rows.append([])
                gap, used = [], 0
            rows[-1] += [*gap, *word]
            used += _width(gap) + _width(word)
            gap = []
        return [_line(row, (width - _width(row)) * _INDENTS[align], size) for row in rows]

    def _words(self, words: Words, width: float, size: float) -> Iterator[list[_Atom]]:
        """What stays together, and the spaces between. A word may change style, as a bold one does before a comma."""
        for is_space, group in groupby(self._atoms(words, width, size), lambda atom: atom.is_space):
            word = list(group)
            yield from [word] if is_space or _width(word) <= width else ([atom] for atom in word)

    def _atoms(self, words: Words, width: float, size: float) -> Iterator[_Atom]:
        for piece in words if isinstance(words, list) else [words]:
            if isinstance(piece, Drawing):
                yield _Atom(piece, piece.width)
                continue
            run = Run(piece, "regular") if isinstance(piece, str) else piece
            for text in _pieces(run.text):
                yield from self._split(Run(text, run.style, run.size or size, run.ink), width)

    def _split(self, word: Run, width: float) -> Iterator[_Atom]:
        size, font = word.size or 1, font_name(word.style, self.look)

        def measure(text: str) -> float:
            return self._measure(text, font)

        if (whole := measure(word.text) * size) <= width or word.text.startswith(" "):
            yield _Atom(word, whole)
            return
        for start, end in wrap(word.text, width / size, measure):
            yield _Atom(word._replace(text=word.text[start:end]), measure(word.text[start:end]) * size)


def _pieces(text: str) -> list[str]:
    """Spaces, and words. A word too wide for its line is parted after a hyphen first."""
    return re.findall(" +|[^ -]*-+|[^ -]+", re.sub("[\t\n]", " ", text))


def _width(atoms: Iterable[_Atom]) -> float:
    return sum(atom.width for atom in atoms)


def _line(atoms: Iterable[_Atom], x: float, size: float) -> Line:
    parts: list[Part] = []
    above = below = 0.0
    for thing, width in atoms:
        if isinstance(thing, Drawing):
            top = size * _MIDDLE + thing.height / 2
            parts.append(Group(thing.parts, x, -top))
            above, below = max(above, top + 0.5), max(below, thing.height - top + 0.5)
        else:
            new = Lettering(thing.text, x, 0, thing.size or size, thing.style, thing.ink)
            last = parts[-1] if parts else None
            if isinstance(last, Lettering) and last[2:] == new[2:]:
                parts[-1] = last._replace(text=last.text + new.text)
            else:
                parts.append(new)
            above, below = max(above, new.size * _ABOVE), max(below, new.size * _BELOW)
        x += width
    return Line(above, below, parts)
