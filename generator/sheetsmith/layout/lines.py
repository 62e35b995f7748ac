"""The one line breaker: styled text and drawings in, lines of glyph runs out."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ..core.art import Drawing, Group, Ink, Part, Shape, Tag, line, tagged
from .direction import Levels, has_right_to_left, in_visual_order, levels_of
from .fonts import REGULAR
from .parts import Link, ShapedText
from .shaping import Shaper, clusters

LEADING = 1.22
SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
"""How much of a line's spare width comes before it."""

_ASCENT, _MIDDLE = 0.95, 0.35
"""The top of a line at the usual leading, and the middle of its capitals, from the baseline, at a size of 1."""
_DRAWING = "\ufffc"
_SLACK = 0.001
_LONGEST_WORD = 400

# Chinese and Japanese break between any two letters, but not after an opening mark or before a closing one.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff"
_OPENING = "(\\[“‘〈《「『【〔（［｛"
_CLOSING = ")\\]”’,.!?:;、。々〉》」』】〕ー・！），．：；？］｝\u3099\u309a\ufe00-\ufe0f\u2069\U000e0100-\U000e01ef"
_NARROW_WORD = re.compile(r"[ \t]*(?:[^ \t\n]+|\n)")
_ANY_WORD = rf"[ \t]*(?:[{_OPENING}\u2068]*[{_WIDE}][{_CLOSING}]*|[^ \t\n{_WIDE}]+|\n)"
_STEP = re.compile(r"[^/-]+[/-]*|[/-]+")


class Styled(NamedTuple):
    """Text in one style. `font` is one of our text fonts, `rise` lifts it, and `spacing` parts its letters."""

    text: str
    font: str
    size: float
    ink: Ink = "black"
    link: str = ""
    struck: bool = False
    rise: float = 0
    spacing: float = 0


Inline = Styled | Drawing
"""A drawing stands in the line like a word."""


class Extent(NamedTuple):
    """Where a line starts and ends in its text, and whether it ends inside a word."""

    start: int
    end: int
    splits_word: bool = False


class Line(NamedTuple):
    """Parts that start at x = 0 on the baseline at y = 0, and the room that they need."""

    parts: Sequence[Part]
    width: float
    above: float
    below: float
    right_to_left: bool = False


class StyledText:
    """Text to break into lines. "\\n" ends a line, and `size` is that of an empty one."""

    def __init__(self, inlines: Sequence[Inline], size: float, shaper: Shaper) -> None:
        self._inlines, self._size, self._shaper = inlines, size, shaper
        self.text, self._ends = "", list[int]()
        for inline in inlines:
            self.text += inline.text if isinstance(inline, Styled) else _DRAWING
            self._ends.append(len(self.text))
        self._levels: dict[int, Levels] = {}
        self.starts_from_the_right: bool | None = None
        """The direction of a first paragraph that began elsewhere."""

    def width(self, start: int = 0, end: int | None = None) -> float:
        """The width of a part of the text, or of all of it, on one line."""
        total = 0.0
        for inline, first, last in self._pieces(start, len(self.text) if end is None else end):
            if isinstance(inline, Styled):
                total += self._shaper.width(self.text[first:last], inline.font) * inline.size
                total += inline.spacing * (last - first)
            else:
                total += inline.width
        return total

    def widest_word(self) -> float:
        """The least width at which no word is split, except after a slash or a hyphen."""
        steps = (step for word in self._words() for step in _STEP.finditer(self.text, *word))
        return max((self.width(step.end() - len(step[0].lstrip()), step.end()) for step in steps), default=0)

    def lines(self, width: float, leading: float = LEADING) -> list[Line]:
        """All of the text, wrapped."""
        return [self.line(start, end, leading) for start, end, _ in self.wrap(width)]

    def wrap(self, width: float) -> Iterator[Extent]:
        """Each line in turn. A word that is wider than a line is split: after a slash or a hyphen if it has one."""
        text, width = self.text, width + _SLACK
        if len(text) < _LONGEST_WORD and "\n" not in text and self.width() <= width:
            yield Extent(0, len(text.rstrip(" \t")))
            return
        start = end = 0
        used = 0.0
        for first, last in self._words():
            if text[last - 1] == "\n":
                yield Extent(start, end)
                start, end, used = last, last, 0
                continue
            wide = self._width_up_to(first, last, width)
            if used + wide > width and end > start:
                yield Extent(start, end)
                start = first = last - len(text[first:last].lstrip(" \t"))
                used, wide = 0, self._width_up_to(first, last, width)
            for at, piece in self._split(first, last, width) if wide > width else [(first, wide)]:
                if used + piece > width and at > start:
                    yield Extent(start, at, splits_word=True)
                    start, used = at, 0
                used += piece
            end = last
        yield Extent(start, end)

    def line(self, start: int = 0, end: int | None = None, leading: float = LEADING) -> Line:
        """A part of the text, or all of it, as one line. It makes room for tall letters and drawings."""
        end = len(self.text) if end is None else end
        ordered, right_to_left = self._in_order(start, end)
        language = self._shaper.language_of(self.text[start:end])
        ascent = _ASCENT + (leading - LEADING) / 2
        parts: list[Part] = []
        x = above = below = 0.0
        for level, (inline, first, last) in ordered:
            if not isinstance(inline, Styled):
                top = self._size * _MIDDLE + inline.height / 2
                parts.append(Group(inline.parts, x, -top))
                x, above, below = x + inline.width, max(above, top + 0.5), max(below, inline.height - top + 0.5)
                continue
            size, spacing = inline.size, inline.spacing
            # Arabic letters join even where the style changes between them.
            around = (
                (self.text[max(start, first - 1) : first], self.text[last : min(end, last + 1)]) if level else ("", "")
            )
            runs = self._shaper.runs(self.text[first:last], inline.font, level % 2 == 1, language, around)
            wide, up, down = 0.0, ascent, leading - ascent
            for run in runs:
                wide += run.width * size
                if run.top:
                    up, down = max(up, run.top), max(down, run.bottom)
                    # Spacing would pull joined letters, and marks, apart.
                    spacing = spacing if run.face.is_text_font and all(it[2] for it in run.glyphs) else 0
            if spacing:
                wide += spacing * sum(len(run.glyphs) for run in runs)
            shaped = ShapedText(runs, x, -inline.rise, size, inline.ink, spacing)
            if inline.link:
                link = Link(inline.link, inline.text, x, -size * ascent, wide, size * leading)
                parts += tagged([shaped, link], Tag("link"))
            else:
                parts.append(shaped)
            if inline.struck:
                parts.append(Shape(line((x, -size * 0.28), (x + wide, -size * 0.28)), None, inline.ink, size / 16))
            x, above, below = x + wide, max(above, up * size), max(below, down * size)
        if not parts:
            above, below = self._size * ascent, self._size * (leading - ascent)
        elif self.text[end : end + 1].isspace():
            # A screen reader would run the last word of this line into the first of the next.
            final, font = parts[-1], inline.font if isinstance(inline, Styled) else REGULAR
            space = self._shaper.runs(" ", font)
            if isinstance(final, ShapedText):
                final.runs = [*final.runs, *space]
            else:
                parts.append(ShapedText(space, x, 0, self._size, "black"))
        return Line(parts, x, above, below, right_to_left)

    def _words(self) -> Iterator[tuple[int, int]]:
        """Each word with the spaces before it, and each line break."""
        # The full pattern takes a few milliseconds to compile, which most runs need not spend.
        is_wide = not self.text.isascii() and max(self.text) >= _WIDE[0]
        return (word.span() for word in re.finditer(_ANY_WORD if is_wide else _NARROW_WORD, self.text))

    def _width_up_to(self, start: int, end: int, room: float) -> float:
        """A word's width. An endless one is not shaped whole only to learn that it does not fit."""
        return self.width(start, end) if end - start <= _LONGEST_WORD else room + 1

    def _split(self, start: int, end: int, room: float) -> Iterator[tuple[int, float]]:
        """The start and the width of each piece of a word that is too wide."""
        for step in _STEP.finditer(self.text, start, end):
            at = step.start()
            if (wide := self._width_up_to(at, step.end(), room)) <= room:
                yield at, wide
                continue
            for cluster in clusters(step[0]):
                yield at, self.width(at, at + len(cluster))
                at += len(cluster)

    def _pieces(self, start: int, end: int) -> list[tuple[Inline, int, int]]:
        """A part of the text, cut where its style changes."""
        if len(self._inlines) == 1 and start < end:
            return [(self._inlines[0], start, end)]
        pieces, index = [], bisect_right(self._ends, start)
        while start < end:
            if (stop := min(end, self._ends[index])) > start:
                pieces.append((self._inlines[index], start, stop))
            start, index = stop, index + 1
        return pieces

    def _in_order(self, start: int, end: int) -> tuple[list[tuple[int, tuple[Inline, int, int]]], bool]:
        """A line's pieces from left to right, each with its level, and whether its paragraph runs right to left."""
        text = self.text
        if (text.isascii() and not self.starts_from_the_right) or start == end:
            return [(0, piece) for piece in self._pieces(start, end)], False
        opening = text.rfind("\n", 0, start) + 1
        if opening not in self._levels:
            closing = text.find("\n", end)
            paragraph = text[opening : closing if closing >= 0 else None]
            given = None if opening else self.starts_from_the_right
            is_mixed = given or has_right_to_left(paragraph)
            self._levels[opening] = levels_of(paragraph, given) if is_mixed else Levels(0, ())
        levels = self._levels[opening]
        pieces = []
        for level, letters in groupby(levels.letters[start - opening : end - opening] or [0] * (end - start)):
            stop = start + len(list(letters))
            pieces += [(level, piece) for piece in self._pieces(start, stop)]
            start = stop
        return in_visual_order(pieces), levels.paragraph % 2 == 1
