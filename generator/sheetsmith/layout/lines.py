"""The one line breaker: styled text and drawings in, lines of glyph runs out."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain, groupby
from typing import NamedTuple

from ..core.art import Drawing, Group, Ink, Part, Shape, Tag, line, rectangle, tagged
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
_LONGEST_WORD, _LONGEST_LINE = 400, 2000
_SOFT_HYPHEN, _NO_BREAK_SPACES = "\xad", "\xa0\u202f"

# Chinese and Japanese break between any two letters, but not after an opening mark or before a closing one.
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff"
_OPENING = "(\\[“‘〈《「『【〔（［｛"
_CLOSING = ")\\]”’,.!?:;、。々〉》」』】〕ー・！），．：；？］｝\u3099\u309a\ufe00-\ufe0f\u2069\U000e0100-\U000e01ef"
_NARROW_WORD = re.compile(r"[ \t]*(?:[^ \t\n]+|\n)")
_ANY_WORD = rf"[ \t]*(?:[{_OPENING}\u2068]*[{_WIDE}][{_CLOSING}]*|[^ \t\n{_WIDE}]+|\n)"
_JOINTS = f"-/‐—{_SOFT_HYPHEN}"
"""The best places to split a word are after these."""
_STEP = re.compile(f"[^{_JOINTS}]+[{_JOINTS}]*|[{_JOINTS}]+")
# Thai, Lao, Tibetan, Burmese, Khmer, Korean, Chinese and Japanese go on to the next line with no hyphen.
_NO_HYPHENS = f"[\u0e00-\u109f\u1100-\u11ff\u1780-\u17ff\uac00-\ud7af\uff61-\uffdc{_WIDE}]"
_IN_AN_ADDRESS = r"://|\w@\w|\w\.[a-z]{2}"


class Styled(NamedTuple):
    """Text in one style. `font` is one of our text fonts, `rise` lifts it, and `spacing` parts its letters."""

    text: str
    font: str
    size: float
    ink: Ink = "black"
    link: str | int = ""
    """A web address, or a page, counted from 0."""
    struck: bool = False
    rise: float = 0
    spacing: float = 0
    marked: bool = False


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
    """Text to break into lines. "\\n" ends a line, and `size` is that of an empty one.

    A line that ends inside a word gets a hyphen if the text `hyphenates`. A soft hyphen shows only there.
    """

    def __init__(self, inlines: Sequence[Inline], size: float, shaper: Shaper, hyphenates: bool = True) -> None:
        self._inlines, self._size, self._shaper, self._hyphenates = inlines, size, shaper, hyphenates
        self.text, self._ends = "", list[int]()
        for inline in inlines:
            self.text += inline.text if isinstance(inline, Styled) else _DRAWING
            self._ends.append(len(self.text))
        self._levels: dict[int, Levels] = {}
        self.starts_from_the_right: bool | None = None
        """The direction of a first paragraph that began elsewhere."""

    @property
    def largest_size(self) -> float:
        """That of its largest letters."""
        return max((it.size for it in self._inlines if isinstance(it, Styled)), default=self._size)

    def scaled(self, scale: float) -> "StyledText":
        """The same text in larger or smaller type. Its drawings keep their size."""
        if scale == 1:
            return self
        inlines = [
            it._replace(size=it.size * scale, rise=it.rise * scale, spacing=it.spacing * scale)
            if isinstance(it, Styled)
            else it
            for it in self._inlines
        ]
        return StyledText(inlines, self._size * scale, self._shaper, self._hyphenates)

    def width(self, start: int = 0, end: int | None = None, hyphen: bool = False) -> float:
        """The width of a part of the text, or of all of it, on one line, and of any `hyphen` after it."""
        total, end = 0.0, len(self.text) if end is None else end
        for inline, first, last in self._pieces(start, end):
            if isinstance(inline, Styled):
                shown = self.text[first:last]
                if hyphen or _SOFT_HYPHEN in shown:
                    shown = _as_printed(shown, hyphen and last == end)
                total += self._shaper.width(shown, inline.font) * inline.size + inline.spacing * len(shown)
            else:
                total += inline.width
        return total

    def widest_word(self) -> float:
        """The least width at which no word is split, except after a slash, a dash or a hyphen, even a soft one."""
        steps = (step for word in self._words() for step in _STEP.finditer(self.text, *word))
        spans = ((step.end() - len(step[0].lstrip()), step.end(), step[0][-1] == _SOFT_HYPHEN) for step in steps)
        return max((self.width(*span) for span in spans), default=0)

    def lines(self, width: float, leading: float = LEADING) -> list[Line]:
        """All of the text, wrapped."""
        return [self.line(start, end, leading) for start, end, _ in self.wrap(width)]

    def wrap(self, width: float) -> Iterator[Extent]:
        """Each line in turn. Only a word that is wider than a line is split."""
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
            while wide > width:
                if (cut := self._cut(first, last, width)) == last:
                    wide = self.width(first, last)
                    break
                yield Extent(start, cut, splits_word=True)
                start = first = cut
                wide = self._width_up_to(first, last, width)
            used, end = used + wide, last
        yield Extent(start, end)

    def line(self, start: int = 0, end: int | None = None, leading: float = LEADING) -> Line:
        """A part of the text, or all of it, as one line. It makes room for tall letters and drawings."""
        end = len(self.text) if end is None else end
        ordered, right_to_left = self._in_order(start, end)
        language = self._shaper.language_of(self.text[start:end])
        hyphen = self._takes_hyphen(end)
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
            shown = _as_printed(self.text[first:last], hyphen and last == end)
            runs = self._shaper.runs(shown, inline.font, level % 2 == 1, language, around)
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
            if inline.marked:
                parts.append(Shape(rectangle(x, -size * 0.85, wide, size * 1.15), "tint"))
                parts.append(Shape(line((x, size * 0.26), (x + wide, size * 0.26)), None, "accent", size / 16))
            if inline.link != "":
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

    def _cut(self, start: int, end: int, room: float) -> int:
        """Where the first line of a word that is too wide ends. It holds one letter, whether or not that fits."""
        text, places, used = self.text, [start], 0.0
        for cluster in clusters(text[start : min(end, start + _LONGEST_LINE)]):
            used += self.width(places[-1], places[-1] + len(cluster))
            # Letters that are kerned or joined take less room together than apart.
            if used > room and places[1:] and (used := self.width(start, places[-1] + len(cluster))) > room:
                break
            places.append(places[-1] + len(cluster))
        if places[-1] == end and (len(places) == 2 or self.width(start, end) <= room + _SLACK):
            return end
        inside = [at for at in places[:0:-1] if at < end]
        joints = (at for at in inside if text[at - 1] in _JOINTS + _NO_BREAK_SPACES and text[at] not in _JOINTS)
        # A joint is passed over if what follows it must be split anyway, unless the author chose it.
        best = (at for at in joints if text[at - 1] == _SOFT_HYPHEN or self._step_fits(at, end, room))
        even = (at for at in inside if _leaves_letters(text[max(start, at - 8) : at], text[at : min(end, at + 8)]))
        fitting = (at for at in chain(best, even, inside) if self.width(start, at, self._takes_hyphen(at)) <= room)
        return next(fitting, places[1])

    def _step_fits(self, start: int, end: int, room: float) -> bool:
        """Whether a line holds a word from `start` to its next joint."""
        step = _STEP.match(self.text, start, min(end, start + _LONGEST_WORD + 1))
        return not step or self._width_up_to(start, step.end(), room) <= room

    def _takes_hyphen(self, end: int) -> bool:
        """Whether a line that ends here does. In a number or an address, a hyphen would be taken for a part of it."""
        if not ((after := self.text[end : end + 1]).isalnum() and self._hyphenates):
            return False
        before = _letters(self.text[max(0, end - 8) : end])[-1:]
        if not before.isalnum() or (before + after).isdigit():
            return False
        if not (before + after).isascii() and re.search(_NO_HYPHENS, before + after):
            return False
        return bisect_right(self._addresses, end) % 2 == 0

    @cached_property
    def _addresses(self) -> list[int]:
        """Where each web or e-mail address starts and ends."""
        words = re.finditer(r"\S+", self.text)
        return [at for word in words if re.search(_IN_AN_ADDRESS, word[0]) for at in word.span()]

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


def _as_printed(text: str, hyphen: bool) -> str:
    return text.replace(_SOFT_HYPHEN, "") + "-" * hyphen


def _letters(text: str) -> str:
    """Text without the marks on its letters, and without what is invisible."""
    return "".join(it for it in text if unicodedata.category(it) not in ("Mn", "Mc", "Me", "Cf"))


def _leaves_letters(before: str, after: str) -> bool:
    """Whether a split leaves two letters of the word on each side."""
    around = _letters(before)[-2:] + _letters(after)[:2]
    return len(around) == 4 and around.isalnum()
