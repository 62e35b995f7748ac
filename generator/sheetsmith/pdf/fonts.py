"""Fonts as PDF objects, for text in fields. reportlab cuts the subsets; its own font objects cannot be typed with."""

import io
import struct
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import Any

from ..layout.fonts import Face
from .syntax import Bundle, Shared, deflated, whole

WESTERN = bytes(range(32, 256)).decode("cp1252", "replace")
"""The letters of WinAnsiEncoding, from code 32."""
# Latin with its extensions and combining marks, Greek, Cyrillic, Vietnamese, and common punctuation.
_ALPHABETS = ((0x20, 0x17F), (0x1A0, 0x1B0), (0x218, 0x21B), (0x300, 0x323), (0x384, 0x3CE), (0x400, 0x45F))
_MORE_ALPHABETS = ((0x490, 0x493), (0x1EA0, 0x1EF9), (0x2010, 0x2026), (0x20AC, 0x20AC), (0x2212, 0x2212))
_PLANE = 0x10000
_NONSYMBOLIC = 32


def western_font(face: Face) -> Bundle:
    """A simple font that holds all of WinAnsi, which every viewer can type with."""
    letters = sorted(set(WESTERN) & face.widths.keys() - {"\x7f", "\ufffd"})
    widths = " ".join(f"{face.widths.get(letter, 0) * 1000:.0f}" for letter in WESTERN)
    name = bytes(face.font.face.name)
    head = b"<</Type/Font/Subtype/TrueType/BaseFont/%s/Encoding/WinAnsiEncoding" % name
    head += b"/FirstChar 32/LastChar 255/Widths[%s]/FontDescriptor %%d 0 R>>" % widths.encode()
    return [Shared(head, (1,)), _descriptor(face, name, 2), _subset(face, letters)[0]]


def tick_font(western: int) -> bytes:
    """A stand-in for ZapfDingbats that borrows the program of the Western font with this object number.

    Once Firefox has asked viewers to redraw a form, Poppler draws ticks in the form's ZaDb font, or not at all.
    """
    encoding = b"/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[52/X 108/X]>>"
    encoding += b"/FirstChar 52/LastChar 108/Widths[%s]" % (b"600 " * 57)
    return b"<</Type/Font/Subtype/TrueType/BaseFont/FiraSans-SemiBold%s/FontDescriptor %d 0 R>>" % (
        encoding,
        western + 1,
    )


def whole_alphabets(face: Face) -> frozenset[str]:
    """The letters that a font for typing holds beyond those in use."""
    wanted = (chr(code) for first, last in (*_ALPHABETS, *_MORE_ALPHABETS) for code in range(first, last + 1))
    return frozenset(face.widths.keys() & {*wanted, *WESTERN} - {"\ufffd"})


@lru_cache(maxsize=64)
def unicode_font(face: Face, letters: frozenset[str], for_typing: bool) -> Bundle:
    """A composite font for letters of one Unicode plane. A letter's code in it is its code within that plane."""
    ordered = sorted(letters | whole_alphabets(face) if for_typing else letters)
    program, glyphs = _subset(face, ordered)
    glyph_map = bytearray(2 * (ord(ordered[-1]) % _PLANE + 1))
    for letter, glyph in zip(ordered, glyphs, strict=True):
        struct.pack_into(">H", glyph_map, 2 * (ord(letter) % _PLANE), glyph)
    runs = _runs(ordered)
    widths = "".join(f"{ord(run[0]) % _PLANE}[{' '.join(f'{face.width(c) * 1000:.0f}' for c in run)}]" for run in runs)
    name = bytes(face.font.face.name).replace(b"#", b"") + b"-Unicode"
    name = name if for_typing else b"SMITHS+" + name
    parent = b"<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H" % name
    child = b"<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/W[%s]" % (name, widths.encode())
    child += b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
    return [
        Shared(parent + b"/DescendantFonts[%d 0 R]/ToUnicode %d 0 R>>", (1, 2)),
        Shared(child + b"/CIDToGIDMap %d 0 R/FontDescriptor %d 0 R>>", (3, 4)),
        whole(deflated(b"", _to_unicode(runs))),
        whole(deflated(b"", bytes(glyph_map))),
        _descriptor(face, name, 5),
        program,
    ]


def _runs(letters: Iterable[str]) -> list[str]:
    """Sorted letters in runs of neighbours. A range in a CMap may differ only in its last byte."""
    grouped = groupby(enumerate(letters), lambda pair: (ord(pair[1]) - pair[0], ord(pair[1]) >> 8))
    return ["".join(letter for _, letter in run) for _, run in grouped]


def _to_unicode(runs: list[str]) -> bytes:
    ranges = [f"<{ord(r[0]) % _PLANE:04X}><{ord(r[-1]) % _PLANE:04X}><{r[0].encode('utf-16-be').hex()}>" for r in runs]
    chunks = (ranges[start : start + 100] for start in range(0, len(ranges), 100))
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000><FFFF> endcodespacerange\n"
        + "".join(f"{len(chunk)} beginbfrange\n" + "\n".join(chunk) + "\nendbfrange\n" for chunk in chunks)
        + "endcmap CMapName currentdict /CMap defineresource pop end end"
    ).encode()


def _descriptor(face: Face, name: bytes, program: int) -> Shared:
    font: Any = face.font.face
    numbers = (_NONSYMBOLIC, *font.bbox, font.italicAngle, font.ascent, font.descent, font.capHeight, font.stemV)
    metrics = b"/Flags %d/FontBBox[%d %d %d %d]/ItalicAngle %d/Ascent %d/Descent %d/CapHeight %d/StemV %d" % numbers
    return Shared(b"<</Type/FontDescriptor/FontName/%s%s/FontFile2 %%d 0 R>>" % (name, metrics), (program,))


def _subset(face: Face, letters: list[str]) -> tuple[Shared, tuple[int, ...]]:
    """A font program with only these letters, and the glyph of each in it."""
    from reportlab.pdfbase.ttfonts import TTFontMaker, TTFontParser

    subset: Any = TTFontParser(io.BytesIO(face.font.face.makeSubset([ord(letter) for letter in letters])))
    # reportlab maps positions in the list to glyphs. A viewer that types needs a map from Unicode instead.
    glyphs = struct.unpack_from(f">{len(letters)}H", subset.get_table("cmap"), 22)
    maker: Any = TTFontMaker()
    for tag in subset.table:
        maker.add(tag, _unicode_map(letters, glyphs) if tag == "cmap" else subset.get_table(tag))
    program = maker.makeStream()
    return whole(deflated(b"/Length1 %d" % len(program), program)), glyphs


def _unicode_map(letters: list[str], glyphs: tuple[int, ...]) -> bytes:
    """A cmap table of format 4, with a segment a letter. Its length limits it, and only typing needs it whole."""
    pairs = [(ord(letter), glyph) for letter, glyph in zip(letters, glyphs, strict=True) if ord(letter) < 0xFFFF]
    pairs = [*pairs[:8000], (0xFFFF, 0)]
    codes, count = [code for code, _ in pairs], len(pairs)
    power = count.bit_length() - 1
    words = [4, 16 + 8 * count, 0, 2 * count, 2 << power, power, 2 * count - (2 << power), *codes, 0, *codes]
    words += [(glyph - code) % _PLANE for code, glyph in pairs] + [0] * count
    return struct.pack(f">HHHHL{len(words)}H", 0, 1, 3, 1, 12, *words)
