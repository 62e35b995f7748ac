"""Fonts as PDF objects (ISO 32000-1, 9.7 to 9.10).

A glyph's code is its number in the font, and a subset keeps those numbers. So a drawn page fits any file, and so does
what PDFBox types, which takes every code for a glyph's number.
"""

import re
import zlib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from ..layout.fonts import BOLD, COLOUR_TABLES, EM, REGULAR, Face, text_face
from ..layout.shaping import MISSING
from .syntax import deflated, reference

Glyphs = frozenset[tuple[Face, int, str]]
"""Glyphs that a file must hold, each with its font and the letters that it stands for."""

TICK_FONT = "/ZaDb"
_TYPED_IN = (REGULAR, BOLD)
_WIN_ANSI = bytes(range(32, 256)).decode("cp1252", "replace")
_WESTERN = frozenset(_WIN_ANSI) - {"\x7f", "\ufffd"}
_OUR_SIGNS = f"−→{MISSING}"
# Latin with its extensions and combining marks, Greek, Cyrillic, Vietnamese, and common punctuation.
_ALPHABETS = ((0xA0, 0x17F), (0x1A0, 0x1B0), (0x218, 0x21B), (0x300, 0x323), (0x384, 0x3CE), (0x400, 0x45F))
_MORE_ALPHABETS = ((0x490, 0x493), (0x1EA0, 0x1EF9), (0x2010, 0x2026))
_NONSYMBOLIC = 32
_ONLY_FOR_SHAPING = {int.from_bytes(tag, "big") for tag in (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT")}
_ONLY_FOR_COLOUR = {int.from_bytes(tag.encode(), "big") for tag in COLOUR_TABLES}


class FontObjects(NamedTuple):
    """Objects to write in a run, and each font's reference by its resource name. Those for typing are among them."""

    bodies: list[bytes]
    names: dict[str, bytes]
    for_typing: dict[str, bytes]


def resource_name(face: Face) -> str:
    """What operators call a font."""
    return f"/SS-{face.name}-G"


def typing_font(font: str, text: str = "") -> str:
    """The name of the font to go on typing `text` in: WinAnsi, which every viewer handles, unless it needs more."""
    face = text_face(font)
    is_western = text.isascii() or not any(face.glyph(letter) for letter in set(text) - _WESTERN if letter > " ")
    return f"/SS-{font}" if is_western else resource_name(face)


@cache
def always_held(face: Face) -> Mapping[int, str]:
    """The glyphs that every file has of a font, so that most files can share one subset of it."""
    return _glyphs_of(face, [*_WESTERN, *_OUR_SIGNS]) if face.name in _TYPED_IN else {}


@lru_cache(maxsize=32)
def font_objects(glyphs: Glyphs, fillable: bool, first: int) -> FontObjects:
    """The fonts of a file, numbered from `first`. One that is `fillable` gets fonts to type with."""
    used: dict[Face, set[tuple[int, str]]] = {text_face(name): set() for name in _TYPED_IN}
    for face, number, letters in glyphs:
        used.setdefault(face, set()).add((number, letters))
    fonts = FontObjects([], {}, {})

    def add(body: bytes) -> bytes:
        fonts.bodies.append(body)
        return reference(first + len(fonts.bodies) - 1)

    for face in sorted(used, key=lambda face: face.name):
        typed_in = fillable and face.name in _TYPED_IN
        subset = _subset(face, frozenset(used[face]), typed_in)
        program, name = add(subset.program), subset.name
        described = b"<</Type/FontDescriptor/FontName/%%s%s %s>>" % (subset.metrics, program)
        child = b"<</Type/Font/Subtype/%s/BaseFont/%s/W[%s]" % (subset.kind, name, subset.widths)
        child += b"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
        child = add(child + b"/FontDescriptor %s>>" % add(described % name))
        parent = b"<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]" % (name, child)
        fonts.names[resource_name(face)] = add(parent + b"/ToUnicode %s>>" % add(subset.to_unicode))
        if typed_in:
            name = _postscript_name(face)
            head = b"<</Type/Font/Subtype/TrueType/BaseFont/%s/FontDescriptor %s" % (name, add(described % name))
            fonts.for_typing[resource_name(face)] = fonts.names[resource_name(face)]
            fonts.for_typing[typing_font(face.name)] = add(head + _win_ansi(face))
            if face.name == BOLD:
                # Once Firefox has asked viewers to redraw a form, Poppler draws ticks in its ZaDb or not at all.
                ticks = b"/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[52/X 108/X]>>/FirstChar 52/LastChar 108"
                fonts.for_typing[TICK_FONT] = add(head + ticks + b"/Widths[%s]>>" % (b"600 " * 57))
    return fonts


class _Subset(NamedTuple):
    name: bytes
    kind: bytes
    metrics: bytes
    """The descriptor's entries, which end with the key of the program."""
    program: bytes
    widths: bytes
    to_unicode: bytes


@lru_cache(maxsize=64)
def _subset(face: Face, used: frozenset[tuple[int, str]], typed_in: bool) -> _Subset:
    # A glyph that serves several letters stands for the one whose plain glyph it is, if there is one.
    held = dict(sorted(used, key=lambda pair: (face.glyph(pair[1][0]) == pair[0], -len(pair[1]), pair[1])))
    if typed_in and used:
        # Whoever has such a name will type more of its alphabet.
        ranges = (range(first, last + 1) for first, last in (*_ALPHABETS, *_MORE_ALPHABETS))
        held |= _glyphs_of(face, (chr(code) for codes in ranges for code in codes))
    held |= always_held(face)
    program = _cut(face, held, typed_in)
    if "glyf" in face.font.face.table_tags:
        kind, key, entries = b"CIDFontType2/CIDToGIDMap/Identity", b"/FontFile2", b"/Length1 %d" % len(program)
    else:
        kind, key, entries = b"CIDFontType0", b"/FontFile3", b"/Subtype/OpenType"
    # A viewer will not type with a font whose name marks it as a subset.
    tag = bytes(65 + zlib.crc32(program) // 26**place % 26 for place in range(6)) + b"+"
    name = _postscript_name(face) + b"-Unicode" if typed_in else tag + _postscript_name(face)
    return _Subset(name, kind, _metrics(face) + key, deflated(entries, program), _widths(face, held), _to_unicode(held))


def _cut(face: Face, held: Mapping[int, str], typed_in: bool) -> bytes:
    """A font program with only these glyphs, at one weight."""
    wanted, flags = hb.SubsetInput(), hb.SubsetFlags
    # In a CFF font a code is a CID, which need not be the glyph's number until the subset makes it so.
    wanted.flags = flags.RETAIN_GIDS | flags.NO_LAYOUT_CLOSURE | flags.CFF_IDENTITY_CHARSET | flags.DOWNGRADE_CFF2
    if face.is_text_font:
        # Hints are two fifths of our fonts' size. Some others need theirs to put their strokes together.
        wanted.flags |= flags.NO_HINTING
    wanted.glyph_set.update(set(held))
    if typed_in:
        wanted.unicode_set.update(set(map(ord, _WESTERN)))
    wanted.drop_table_tag_set.update(_ONLY_FOR_SHAPING | _ONLY_FOR_COLOUR)
    if face.font.face.has_var_data:
        wanted.pin_all_axes_to_default(face.font.face)
        if any(axis.tag == "wght" for axis in face.font.face.axis_infos):
            wanted.pin_axis_location(face.font.face, "wght", face.weight)
    data: bytes = wanted.subset(face.font.face).blob.data
    return data


def _glyphs_of(face: Face, letters: Iterable[str]) -> dict[int, str]:
    """Where letters share a glyph, it stands for the first."""
    return {number: letter for letter in sorted(letters, reverse=True) if (number := face.glyph(letter))}


def _postscript_name(face: Face) -> bytes:
    name = face.font.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
    return re.sub(r"[^A-Za-z0-9-]", "", name).encode() or b"Font"


def _metrics(face: Face) -> bytes:
    font, head = face.font, face.font.face.reference_table("head").data
    box = (int.from_bytes(head[at : at + 2], "big", signed=True) * EM // font.face.upem for at in range(36, 44, 2))
    extents, slant = font.get_font_extents("ltr"), font.get_style_value(hb.StyleTag.SLANT_ANGLE)
    capitals = font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
    numbers = (_NONSYMBOLIC, *box, slant, extents.ascender, extents.descender, capitals)
    return b"/Flags %d/FontBBox[%d %d %d %d]/ItalicAngle %d/Ascent %d/Descent %d/CapHeight %d/StemV 90" % numbers


@cache
def _win_ansi(face: Face) -> bytes:
    """The end of a simple font's dictionary."""
    widths = b" ".join(b"%d" % face.font.get_glyph_h_advance(face.glyph(letter)) for letter in _WIN_ANSI)
    return b"/Encoding/WinAnsiEncoding/FirstChar 32/LastChar 255/Widths[%s]>>" % widths


def _widths(face: Face, held: Iterable[int]) -> bytes:
    runs = []
    for _, pairs in groupby(enumerate(sorted(held)), lambda pair: pair[1] - pair[0]):
        numbers = [number for _, number in pairs]
        runs.append(b"%d[%s]" % (numbers[0], b" ".join(b"%d" % face.font.get_glyph_h_advance(it) for it in numbers)))
    return b"".join(runs)


def _to_unicode(held: Mapping[int, str]) -> bytes:
    pairs = [f"<{number:04X}><{held[number].encode('utf-16-be').hex()}>" for number in sorted(held)]
    chunks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    cmap = (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n1 begincodespacerange <0000><FFFF> endcodespacerange\n"
        + "".join(f"{len(chunk)} beginbfchar\n" + "\n".join(chunk) + "\nendbfchar\n" for chunk in chunks)
        + "endcmap CMapName currentdict /CMap defineresource pop end end"
    )
    return deflated(b"", cmap.encode())
