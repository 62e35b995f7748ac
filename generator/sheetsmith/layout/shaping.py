"""Text in; runs of positioned glyphs out, by HarfBuzz. Each word or short text is shaped once, and then remembered."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, TypeVar

import uharfbuzz as hb

from ..core.problems import HintedError
from ..core.words import listed
from .direction import has_right_to_left
from .fonts import BOLD, EM, REGULAR, Face, FontBook, text_face

T = TypeVar("T")

MISSING = "▯"
"""Drawn in the place of a letter that no font has."""

_Around = tuple[str, str]
_ALONE = ("", "")
_REMEMBERED = 2048
_SHORT = 40
_SPACES = re.compile("([ \t\n])")
_KERNED_IN_PAIRS = (REGULAR, BOLD)
_PLAIN = re.compile(rf"[!-_a-~][ -_a-~]{{0,{_SHORT - 1}}}")
"""In those fonts, each of these letters is moved only by the next. Kerning skips a backtick, as it would an accent."""
# Fields are typed in letter by letter, so our own fonts are printed that way too.
_NO_LIGATURES = dict.fromkeys(("liga", "clig", "calt"), False)
# These patterns are compiled on first use, as wide ranges of letters take milliseconds that most runs need not spend.
# Joiners, Thai and Lao AM, skin tones and the tags of flags belong to the letter before them.
_FOLLOWS = "[\u200c\u200d\u0e33\u0eb3\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
# A joiner, and the Thai and Lao vowels that are written first, belong to the letter after them.
_LEADS = "[\u200d\u0e40-\u0e44\u0ec0-\u0ec4]"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_VIRAMA = 9
"""Unicode's combining class for the sign that joins two consonants."""
_KANA, _HANGUL = "[\u3040-\u30ff]", "[\uac00-\ud7af]"
_HAN = "[\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff]"
_MOST_INK = 1.5
"""How far a line makes room above or below itself, however many marks are piled on a letter."""


Glyph = tuple[int, int, int, int, int]
"""Its number; where its letters begin in its run's text; and, in thousandths of the size, its advance and how far it is
moved right and up. A named tuple would double the time of shaping."""


@dataclass(eq=False, slots=True)
class GlyphRun:
    """Text in one font, direction and language, as glyphs from left to right. Lengths are at a size of 1.

    `top` and `bottom` are how far its ink reaches from the baseline, or 0 for ASCII, which any line has room for.
    """

    face: Face
    text: str
    right_to_left: bool
    language: str
    glyphs: Sequence[Glyph]
    width: float
    top: float
    bottom: float


class Kerning(NamedTuple):
    """A font, and the advance of a letter before another. It sets plain text as shaping would, but sooner."""

    face: Face
    advance: Callable[[str, str], int]


def by_pairs(of_pair: Callable[[str, str], T], text: str) -> Iterator[T]:
    """A value for each letter and the next. After the last comes ""."""
    return map(of_pair, text, [*text[1:], ""])


class Shaper:
    """Shapes text in our fonts, then in the `given` ones, then in any that has its letters."""

    def __init__(
        self, given: Iterable[Path] = (), language: str = "en", replaced: Mapping[str, Face] | None = None
    ) -> None:
        self.fonts, self.language = FontBook(given, replaced), language
        self._word = lru_cache(maxsize=_REMEMBERED)(self._shape_word)
        self.width = lru_cache(maxsize=_REMEMBERED)(self._width)
        """The width of text in a font, on one line, at a size of 1."""

    def runs(
        self, text: str, font: str, right_to_left: bool = False, language: str = "", around: _Around = _ALONE
    ) -> Sequence[GlyphRun]:
        """Text that is all of one direction, as runs from left to right. It joins the letters `around` it."""
        language = language or self.language
        # Long texts repeat their words, and short ones, such as names, seldom do.
        if text.isascii() and 0 < len(text) <= _SHORT and text[0] != " ":
            return self._word(text, font, right_to_left, language, _ALONE)
        words, runs = [word for word in _SPACES.split(text) if word], list[GlyphRun]()
        for at, word in enumerate(words, start=1):
            own = (around[0] if at == 1 else "", around[1] if at == len(words) else "")
            runs += self._word(word, font, right_to_left, language, own)
        return runs[::-1] if right_to_left else runs

    def runs_to_measure(self, text: str, font: str) -> Sequence[GlyphRun]:
        """The runs of text of any direction, in no particular order."""
        if not has_right_to_left(text):
            return self.runs(text, font)
        return [run for word in _SPACES.split(text) for run in self.runs(word, font, has_right_to_left(word))]

    def language_of(self, text: str) -> str:
        """Chinese, Japanese and Korean draw some of the same letters differently, and only those around them tell."""
        if text.isascii():
            return self.language
        marks = (("ja", _KANA), ("ko", _HANGUL), ("zh-Hans", _HAN))
        return next((language for language, letters in marks if re.search(letters, text)), self.language)

    def trouble(self, text: str) -> HintedError | None:
        """Why text will not print as typed, and the way out, as the rest of a sentence about it."""
        letters = () if text.isascii() else dict.fromkeys(_SPACES.sub("", text))
        if not (missing := [letter for letter in letters if not self.fonts.face_for(letter, REGULAR)]):
            return None
        shown = listed(f"{letter} (U+{ord(letter):04X})" for letter in missing[:3])
        more = " and more" if len(missing) > 3 else ""
        extra = "" if self.language_of("".join(missing)) == self.language else ', or install the "cjk" extra'
        hint = f"Give a font that has it with --font{extra}."
        return HintedError(f"has {shown}{more}, which no font here can draw.", hint=hint)

    def kerning_for(self, text: str, font: str) -> Kerning | None:
        """What sets a text with no shaping, if it is as short and plain as most names are."""
        face = self.fonts.face(font)
        return _kerning(face, self.language) if face.name in _KERNED_IN_PAIRS and _PLAIN.fullmatch(text) else None

    def _width(self, text: str, font: str) -> float:
        if kerning := self.kerning_for(text, font):
            return sum(by_pairs(kerning.advance, text)) / EM
        return sum([run.width for run in self.runs_to_measure(text, font)])

    def _shape_word(
        self, word: str, font: str, right_to_left: bool, language: str, around: _Around
    ) -> tuple[GlyphRun, ...]:
        if word.isascii():
            own, word = self.fonts.face(font), word if word.isprintable() else _SPACES.sub(" ", word)
            if own.is_text_font or own.has(word):
                return (_shape(own, word, right_to_left, language),)
        runs: list[GlyphRun] = []
        for face, group in groupby(self._faces(word, font), lambda pair: pair[0]):
            pieces = [letters for _, letters in group]
            if face:
                text = "".join(pieces)
                runs.append(_shape(face, text, right_to_left, language, around if text == word else _ALONE))
            else:
                box = _shape(text_face(REGULAR), MISSING, right_to_left, language)
                runs += (replace(box, text=letter) for letter in pieces)
        return tuple(runs)

    def _faces(self, word: str, font: str) -> Iterator[tuple[Face | None, str]]:
        """A cluster is drawn in one font, unless none has all of it."""
        last = None
        for cluster in clusters(word):
            if face := self.fonts.face_for(cluster, font, last):
                yield (last := face), cluster
            else:
                yield from ((last := self.fonts.face_for(letter, font, last), letter) for letter in cluster)


@cache
def _kerning(face: Face, language: str) -> Kerning:
    return Kerning(face, cache(partial(_advance, face, language)))


def _advance(face: Face, language: str, letter: str, following: str) -> int:
    return _shape(face, letter + following, False, language).glyphs[0][2]


def _shape(face: Face, text: str, right_to_left: bool, language: str, around: _Around = _ALONE) -> GlyphRun:
    buffer = hb.Buffer()
    buffer.add_str(text.join(around), skipped := len(around[0]), len(text))
    buffer.direction, buffer.language = "rtl" if right_to_left else "ltr", language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    buffer.guess_segment_properties()
    hb.shape(face.font, buffer, _NO_LIGATURES if face.is_text_font else None)
    glyphs = [
        (info.codepoint, info.cluster - skipped, place.x_advance, place.x_offset, place.y_offset)
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
        if info.codepoint
    ]
    top = bottom = 0.0
    for number, _, _, _, up in () if text.isascii() else glyphs:
        if ink := face.font.get_glyph_extents(number):
            top, bottom = max(top, (up + ink.y_bearing) / EM), max(bottom, -(up + ink.y_bearing + ink.height) / EM)
    width = sum([glyph[2] for glyph in glyphs]) / EM
    return GlyphRun(face, text, right_to_left, language, glyphs, width, min(top, _MOST_INK), min(bottom, _MOST_INK))


def clusters(text: str) -> Iterator[str]:
    """Text in the smallest pieces that can stand alone: a letter with its marks, a syllable, or a whole emoji."""
    start = 0
    for at in range(1, len(text)):
        before, letter = text[at - 1], text[at]
        joined = (
            unicodedata.category(letter).startswith("M")
            or re.match(_FOLLOWS, letter)
            or re.match(_LEADS, before)
            or (unicodedata.combining(before) == _VIRAMA and letter.isalpha())
            or (at == start + 1 and re.match(_FLAG, before + letter))
        )
        if not joined:
            yield text[start:at]
            start = at
    if text:
        yield text[start:]
