"""Accents that have no letter of their own, as in Ọ̀ṣun. A font draws each where it suits a small letter."""

import struct
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from .fonts import Face

_ABOVE, _BELOW = 230, 220
"""Unicode's combining classes."""


class Piece(NamedTuple):
    """Text, and how far right and up to move it, at a size of 1. What follows it is not moved."""

    text: str
    right: float = 0
    up: float = 0


class _Bounds(NamedTuple):
    middle: float
    top: float


def pieces(face: Face, text: str) -> Iterator[Piece]:
    """Text in one font, with each accent set apart, centred on its letter and clear of its top."""
    start, letter, top = 0, "", 0.0
    for at, mark in enumerate(text) if not text.isascii() else ():
        place = unicodedata.combining(mark)
        if not place:
            letter, top = mark, 0
        elif place in (_ABOVE, _BELOW) and letter and not face.width(mark):
            base, accent, small = (_bounds(face, it) for it in (letter, mark, "x"))
            if base and accent and small:
                up = max(0, max(top, base.top) - small.top) if place == _ABOVE else 0
                top = accent.top + up if place == _ABOVE else top
                if at > start:
                    yield Piece(text[start:at])
                yield Piece(mark, base.middle - face.width(letter) - accent.middle, up)
                start = at + 1
    if start < len(text):
        yield Piece(text[start:])


@lru_cache(maxsize=1024)
def _bounds(face: Face, letter: str) -> _Bounds | None:
    """From the header of a glyph in the font's glyf table. A space has none."""
    font: Any = face.font.face
    glyph = font.charToGlyph.get(ord(letter))
    if not glyph or font.glyphPos[glyph] == font.glyphPos[glyph + 1]:
        return None
    header = font.get_chunk(font.get_table_pos("glyf")[0] + font.glyphPos[glyph], 10)
    _, left, _, right, top = struct.unpack(">5h", header)
    return _Bounds((left + right) / 2 / font.unitsPerEm, top / font.unitsPerEm)
