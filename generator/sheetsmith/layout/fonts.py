"""Font files, and which of them draws each letter."""

import os
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

from ..core import limits
from ..core.art import Look, Style
from ..core.cleaning import is_invisible
from ..core.paper import FONT_SUFFIXES
from ..core.problems import SheetsmithError, refusal
from ..core.words import listed
from ..system.font_files import EMOJI_FILE, NOTO, TEXT_FONTS, noto_files, package_folder, text_font_file
from ..system.reading import read_bytes

REGULAR, BOLD = "sans", "sans-bold"
EM = 1000
"""The units in which glyphs are measured, as in a PDF."""

_CJK_EXTRA, _CJK_FILE = "noto_cjk_sans_otc", "NotoSansCJK-Regular.ttc"
FONT_PACKAGES = (*dict.fromkeys(package for package, _, _ in TEXT_FONTS.values()), NOTO, _CJK_EXTRA)

_MACHINE_FOLDERS = (
    "~/.fonts",
    "~/.local/share/fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
    "$WINDIR/Fonts",
)
_STYLED = re.compile("bold|italic|oblique|light|thin|black|medium|condensed|mono|serif|math", re.IGNORECASE)
_REGULAR_WEIGHT, _BOLD_WEIGHT = 400, 600
# An emoji selector, a keycap, a skin tone or a joiner asks for the picture, though a text font may have the sign.
_ASKS_FOR_EMOJI = "[\ufe0f\u20e3\U0001f3fb-\U0001f3ff]|\u200d[\u2190-\u2bff\U0001f000-\U0001faff]"
# The OS/2 table's fsType: a font that may not be embedded, or not as a subset, or only as bitmaps.
_RESTRICTED, _WHOLE_OR_BITMAPS = 0x0002, 0x0300
COLOUR_TABLES = frozenset(("COLR", "CPAL", "SVG ", "sbix", "CBDT", "CBLC"))
"""What a font draws in colour with. We print its outlines alone."""
_WEB_FONTS = (b"wOFF", b"wOF2")


class Face:
    """One font of a file, at one weight if it has a range of them. Get it from `open_face`.

    One that is `thickened` or `slanted` stands in for a bold or an italic. It has the glyphs and the widths of the
    `plain` one, and differs only in how they are drawn.
    """

    def __init__(self, name: str, path: Path, index: int, weight: int, thickened: bool, slanted: bool) -> None:
        self.name, self.path, self._index, self.weight = name, path, index, weight
        self.is_text_font = name in TEXT_FONTS
        self.thickened, self.slanted = thickened, slanted
        self.plain: Face = open_face(name, path, index, weight) if thickened or slanted else self
        self.font = hb.Font(hb.Face(_first_face(path).blob, index))
        self.font.scale = (EM, EM)
        self.font.set_variations({"wght": weight})
        self._has_colour = not COLOUR_TABLES.isdisjoint(self.font.face.table_tags)

    def __reduce__(self) -> tuple[object, ...]:
        return open_face, (self.name, self.path, self._index, self.weight, self.thickened, self.slanted)

    def standing_in(self, bold: bool, italic: bool) -> "Face":
        """This font in the place of a bold or an italic one. One with a range of weights has a bold of its own."""
        has_bold = any(axis.tag == "wght" and axis.max_value >= _BOLD_WEIGHT for axis in self.font.face.axis_infos)
        return open_face(self.name, self.path, self._index, self.weight, bold and not has_bold, italic)

    def glyph(self, letter: str) -> int:
        """The number of a letter's plain glyph, or 0. One that is only in colour would print as a gap, so it is 0."""
        number: int = self.font.get_nominal_glyph(ord(letter)) or 0
        if self._has_colour and number and not (letter.isspace() or _has_outline(self.plain, number)):
            return 0
        return number

    def has(self, letters: str) -> bool:
        """Whether it can draw all of these. HarfBuzz makes any kind of space from the plain one."""
        return all(self.glyph(it) or is_invisible(it) or unicodedata.category(it) == "Zs" for it in letters)

    @cached_property
    def can_be_embedded(self) -> bool:
        """Whether it has outlines, and allows a subset of them in a PDF. A junk file has no tables."""
        tables = set(self.font.face.table_tags)
        rights = int.from_bytes(self.font.face.reference_table("OS/2").data[8:10], "big")
        has_outlines = bool(tables & {"glyf", "CFF ", "CFF2"})
        if has_outlines and self._has_colour:
            has_outlines = any(self.glyph(it) for it in map(chr, self.font.face.unicodes) if not it.isspace())
        return (
            has_outlines and self.font.face.glyph_count > 1 and rights != _RESTRICTED and not rights & _WHOLE_OR_BITMAPS
        )


@lru_cache(maxsize=4096)
def _has_outline(face: Face, number: int) -> bool:
    """A glyph that is a bitmap may have two points, to mark its corners."""
    strokes: list[object] = []
    pen = hb.DrawFuncs()
    for set_stroke in (pen.set_line_to_func, pen.set_quadratic_to_func, pen.set_cubic_to_func):
        set_stroke(lambda *points: strokes.append(points))
    face.font.draw_glyph(number, pen, None)
    return len(strokes) > 2


_OPEN: dict[tuple[str, bool, bool], Face] = {}


def open_face(name: str, path: Path, index: int, weight: int, thickened: bool = False, slanted: bool = False) -> Face:
    """The one Face of a font, even if several folders have a copy. `name` tells it from the others in a PDF."""
    if (key := (name, thickened, slanted)) not in _OPEN:
        _OPEN[key] = Face(name, path, index, weight, thickened, slanted)
    return _OPEN[key]


@cache
def text_face(name: str) -> Face:
    """A font for our own text: "sans", "serif" (each also with -bold, -italic or both), "slab" or "classical"."""
    return open_face(name, text_font_file(name), 0, _REGULAR_WEIGHT)


def font_name(style: Style, look: Look) -> str:
    """The text font for a style of lettering."""
    if style == "title":
        return BOLD if look.title_font == "sans" else look.title_font
    return REGULAR if style == "regular" else f"sans-{style}"


def replacements(files: Mapping[str, Path], look: Look) -> dict[str, Face]:
    """What a style's "text", "bold", "italic" and "title" stand in for. A missing bold or italic is imitated."""
    families = (name for name in TEXT_FONTS if name.startswith(("sans", "serif")))
    kinds = {name: [*(it for it in ("bold", "italic") if it in name), "text"] for name in families}
    kinds.setdefault(look.title_font, ["title"])
    faces = {}
    for name, wanted in kinds.items():
        if given := next((kind for kind in wanted if kind in files), None):
            face = next(_faces_in(files[given], _BOLD_WEIGHT if "bold" in wanted else _REGULAR_WEIGHT))
            lacking = set(wanted) if files[given] == files.get("text") else set(wanted) - {given}
            faces[name] = face.standing_in("bold" in lacking, "italic" in lacking)
    return faces


class FontBook:
    """Chooses fonts: the one asked for, Fira Sans, the user's own, Noto, the CJK extra, and lastly the machine's."""

    def __init__(self, given: Iterable[Path] = (), replaced: Mapping[str, Face] | None = None) -> None:
        self._given, self._replaced = [checked_font(path) for path in given], replaced or {}
        self._fallback = lru_cache(maxsize=4096)(self._first_with)
        self.asked_the_machine = False
        """Whether any choice depended on the fonts that happen to be installed."""

    def face(self, font: str) -> Face:
        """A text font, or what a style has in its place."""
        return self._replaced.get(font) or text_face(font)

    def face_for(self, cluster: str, font: str, last: Face | None = None) -> Face | None:
        """The font for letters that are drawn together, in text that is set in `font`, after those drawn in `last`."""
        stand_in = TEXT_FONTS[font][2]
        weight = _BOLD_WEIGHT if "bold" in stand_in else _REGULAR_WEIGHT
        if re.search(_ASKS_FOR_EMOJI, cluster):
            # Bold emoji clog at the size of text.
            emoji = next(_faces_in(package_folder(NOTO) / EMOJI_FILE, _REGULAR_WEIGHT))
            if emoji.has(cluster):
                return emoji
        likely = (self.face(font), self.face(stand_in), text_face(stand_in), last)
        return next((face for face in likely if face and face.has(cluster)), None) or self._fallback(cluster, weight)

    def _first_with(self, cluster: str, weight: int) -> Face | None:
        for path in self._files():
            for face in _faces_in(path, _REGULAR_WEIGHT if path.name == EMOJI_FILE else weight):
                if face.has(cluster):
                    return face
        return None

    def _files(self) -> Iterator[Path]:
        yield from self._given
        yield from noto_files()
        self.asked_the_machine = True
        yield from machine_fonts()


@cache
def machine_fonts() -> list[Path]:
    """The CJK extra if it is installed, and then the machine's font files, with plain styles first."""
    paths = [
        Path(parent, name)
        for folder in _MACHINE_FOLDERS
        for parent, _, names in os.walk(os.path.expandvars(os.path.expanduser(folder)))  # noqa: PTH111
        for name in names
        if name.lower().endswith((".ttf", ".ttc", ".otf", ".otc")) and "lastresort" not in name.lower()
    ]
    extra = [package_folder(_CJK_EXTRA) / _CJK_FILE] if find_spec(_CJK_EXTRA) else []
    return extra + sorted(paths, key=lambda path: (bool(_STYLED.search(path.name)), path.name, path))


def checked_font(path: Path) -> Path:
    """A user's font file, or an error that names it."""
    if not path.is_file():
        raise refusal(path, "There is no such font file. Check its name and folder.")
    with suppress(OSError, hb.HarfBuzzError):
        # A web font says itself what is wrong with it.
        _first_face(path.resolve())
    if not any(_faces_in(path.resolve(), _REGULAR_WEIGHT)):
        raise refusal(
            path,
            f"This font cannot be embedded, or is damaged. Use a {listed(FONT_SUFFIXES, 'or')} file that has outlines "
            "and allows embedding.",
        )
    return path.resolve()


def _faces_in(path: Path, weight: int) -> Iterator[Face]:
    """The usable fonts of a file. Only one that has a range of weights differs in bold."""
    try:
        status, first = path.stat(), _first_face(path)
    except (OSError, hb.HarfBuzzError, SheetsmithError):
        return
    weight = weight if first.has_var_data else _REGULAR_WEIGHT
    # The table "head" has a checksum of the whole font.
    name = f"{zlib.crc32(os.fsencode(path.name) + first.reference_table('head').data):x}-{status.st_size:x}"
    faces = (open_face(f"{name}-{index}-{weight}", path, index, weight) for index in range(first.count))
    yield from (face for face in faces if face.can_be_embedded)


def _first_face(path: Path) -> hb.Face:
    """It is read again only when its file has changed."""
    status = path.stat()
    return _read_face(path, status.st_size, status.st_mtime_ns)


@cache
def _read_face(path: Path, _size: int, _time: int) -> hb.Face:
    with path.open("rb") as file:
        if file.read(4) not in _WEB_FONTS:
            return hb.Face(hb.Blob.from_file_path(path))
    from .web_fonts import unpacked

    try:
        return hb.Face(unpacked(read_bytes(path, limits.FONT_BYTES)))
    except ValueError as error:
        raise refusal(path, f"This font {error}") from None
