"""Which font draws each letter: the one asked for, then Fira Sans, then --font, then the machine's own."""

from __future__ import annotations

import os
import re
import unicodedata
import zlib
from collections.abc import Iterable
from functools import cache, cached_property
from importlib import import_module
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.art import Look, Style
from ..core.problems import refusal
from ..core.words import listed
from ..system.cache import stored
from . import system_fonts

if TYPE_CHECKING:
    from reportlab.pdfbase.ttfonts import TTFont

_BUNDLED = {
    "sans": ("fontpkg_fira_sans", "FiraSans-Regular", "sans"),
    "sans-bold": ("fontpkg_fira_sans", "FiraSans-SemiBold", "sans"),
    "sans-italic": ("fontpkg_fira_sans", "FiraSans-Italic", "sans"),
    "sans-bold-italic": ("fontpkg_fira_sans", "FiraSans-SemiBoldItalic", "sans"),
    "serif": ("fontpkg_ibm_plex_serif", "IBMPlexSerif-Regular", "sans"),
    "serif-bold": ("fontpkg_ibm_plex_serif", "IBMPlexSerif-SemiBold", "sans-bold"),
    "serif-italic": ("fontpkg_ibm_plex_serif", "IBMPlexSerif-Italic", "sans-italic"),
    "serif-bold-italic": ("fontpkg_ibm_plex_serif", "IBMPlexSerif-SemiBoldItalic", "sans-bold-italic"),
    "slab": ("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular", "sans-bold"),
    "classical": ("fontpkg_marcellus", "Marcellus-Regular", "sans"),
}
"""Each font's package, its file, and the font that stands in for letters that it lacks."""
_MEASURED = ("sans", "sans-bold")
"""The fonts of fields, which a run may measure without drawing in them."""

# Joiners, direction marks, soft hyphens and variation selectors have no shape of their own.
_INVISIBLE = "[\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]"
# The Indic scripts, Thai to Myanmar, Hangul jamo, Khmer, Mongolian and their kin.
_SHAPED = "[\u0900-\u109f\u1100-\u11ff\u1780-\u18af\u1900-\u1aaf\u1b00-\u1c4f\ua800-\uaadf\uabc0-\uabff]"


class Face:
    """A TrueType font. It is read when first needed, and then known to reportlab by `name`."""

    def __init__(self, name: str, path: Path, stand_in: str = "sans") -> None:
        self.name, self.path, self.stand_in = name, path, stand_in

    @cached_property
    def font(self) -> TTFont:
        from reportlab.pdfbase import pdfmetrics
        from reportlab.pdfbase.ttfonts import TTFont

        font = TTFont(self.name, str(self.path), asciiReadable=False, shapable=False)
        pdfmetrics.registerFont(font)
        return font

    @cached_property
    def widths(self) -> dict[str, float]:
        """The width of each letter that the font has, at a size of 1."""
        if self.name in _MEASURED:
            return stored(f"widths-{self.name}", [self.path], self._read_widths)
        return self._read_widths()

    def _read_widths(self) -> dict[str, float]:
        face = self.font.face
        glyphs, widths = face.charToGlyph, face.charWidths
        return {chr(code): width / 1000 for code, width in widths.items() if glyphs[code] and 32 <= code < 0x110000}

    def width(self, text: str) -> float:
        """The width of text at a size of 1. A letter that the font lacks is as wide as its empty box."""
        try:
            return sum(map(self.widths.__getitem__, text))
        except KeyError:
            return sum(self.widths.get(letter, self.font.face.defaultWidth / 1000) for letter in text)


@cache
def bundled_face(name: str) -> Face:
    """A bundled font: "sans", "serif" (each also with -bold, -italic or -bold-italic), "slab" or "classical"."""
    package, file, stand_in = _BUNDLED[name]
    return Face(name, import_module(package).ROOT / "files" / f"{file}.ttf", stand_in)


def bundled_font_files() -> list[Path]:
    """Where all the bundled fonts are."""
    return [bundled_face(name).path for name in _BUNDLED]


def font_name(style: Style, look: Look) -> str:
    """The bundled font for a style of lettering."""
    if style == "title":
        return "sans-bold" if look.title_font == "sans" else look.title_font
    return "sans" if style == "regular" else f"sans-{style}"


@cache
def _outside_face(path: Path) -> Face | None:
    face = Face(f"file-{zlib.crc32(os.fsencode(path.name)):x}-{path.stat().st_size:x}", path)
    try:
        face.font.face.makeSubset([ord(letter) for letter in list(face.widths)[:8]])
    except Exception:  # reportlab fails on a broken font in whatever way its parsing happens to.
        return None
    return face


class FontBook:
    """The fonts for one run."""

    def __init__(self, extra: Iterable[Path] = ()) -> None:
        self._extra = [self._given(path) for path in extra]
        self._fallbacks: dict[str, Face | None] = {}

    @staticmethod
    def _given(path: Path) -> Face:
        if not path.is_file():
            raise refusal(path, "There is no such font file. Check its name and folder.")
        if face := _outside_face(path.resolve()):
            return face
        raise refusal(
            path,
            "This font cannot be embedded. Use a .ttf or .ttc file with TrueType outlines that allows embedding; "
            "most .otf files and Noto Sans CJK have other outlines.",
        )

    def runs(self, text: str, name: str) -> list[tuple[Face, str]]:
        """One line of text, split by the font that draws each part. A letter that none has stays with the first."""
        first = bundled_face(name)
        text = visible(text)
        if first.widths.keys() >= set(text):
            return [(first, text)] if text else []
        return [(face, "".join(run)) for face, run in groupby(text, lambda letter: self._face(letter, first) or first)]

    def width(self, text: str, name: str, size: float = 1) -> float:
        """The width of one line of text."""
        if text.isascii() and text.isprintable():
            return size * bundled_face(name).width(text)
        return size * sum(face.width(run) for face, run in self.runs(text, name))

    def trouble(self, text: str) -> str | None:
        """Why text will not print as typed, and the way out, as the rest of a sentence about it."""
        if text.isascii():
            return None
        letters = dict.fromkeys(visible(text))
        if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
            need = "has right-to-left text, which we can only draw left to right"
        elif re.search(_SHAPED, text):
            need = (
                "is in a script whose letters must be shaped, which we can only draw one by one, given a font for them"
            )
        elif missing := [letter for letter in letters if not self._face(letter, bundled_face("sans"))]:
            shown = listed(f"{letter} (U+{ord(letter):04X})" for letter in missing[:3]) + " and more" * (
                len(missing) > 3
            )
            return f"has {shown}, which no font here can draw. Give a TrueType font that has it with --font."
        else:
            return None
        return f"{need}. Write it in by hand, or spell it in Latin letters."

    def _face(self, letter: str, first: Face) -> Face | None:
        for face in (first, bundled_face(first.stand_in)):
            if letter in face.widths:
                return face
        if letter not in self._fallbacks:
            self._fallbacks[letter] = self._fallback(letter)
        return self._fallbacks[letter]

    def _fallback(self, letter: str) -> Face | None:
        for given in self._extra:
            if letter in given.widths:
                return given
        for path in system_fonts.having(letter):
            if (face := _outside_face(path)) and letter in face.widths:
                return face
        return None


def visible(text: str) -> str:
    """Text as one line of the letters that are drawn."""
    text = text.replace("\t", " ").replace("\n", " ")
    return text if text.isascii() else re.sub(_INVISIBLE, "", text)
