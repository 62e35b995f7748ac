"""Font files, and which of them draws each letter."""

import os
import re
import unicodedata
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import uharfbuzz as hb

from ..core.art import Look, Style
from ..core.cleaning import is_invisible
from ..core.problems import refusal

REGULAR, BOLD = "sans", "sans-bold"
EM = 1000
"""The units in which glyphs are measured, as in a PDF."""

_TEXT_FONTS = {
    "sans": ("fontpkg_fira_sans", "FiraSans-Regular", "sans"),
    "sans-bold": ("fontpkg_fira_sans", "FiraSans-SemiBold", "sans-bold"),
    "sans-italic": ("fontpkg_fira_sans", "FiraSans-Italic", "sans"),
    "sans-bold-italic": ("fontpkg_fira_sans", "FiraSans-SemiBoldItalic", "sans-bold"),
    "serif": ("fontpkg_ibm_plex_serif", "IBMPlexSerif-Regular", "sans"),
    "serif-bold": ("fontpkg_ibm_plex_serif", "IBMPlexSerif-SemiBold", "sans-bold"),
    "serif-italic": ("fontpkg_ibm_plex_serif", "IBMPlexSerif-Italic", "sans-italic"),
    "serif-bold-italic": ("fontpkg_ibm_plex_serif", "IBMPlexSerif-SemiBoldItalic", "sans-bold-italic"),
    "slab": ("fontpkg_alfa_slab_one", "AlfaSlabOne-Regular", "sans-bold"),
    "classical": ("fontpkg_marcellus", "Marcellus-Regular", "sans"),
}
"""Each font's package, its file, and the font that stands in for letters that it lacks."""

_NOTO = "manimgx_fonts"
_NOTO_SCRIPTS = (
    *("Arabic", "Hebrew", "Thai", "Devanagari", "Bengali", "Gujarati", "Gurmukhi", "Kannada", "Malayalam", "Oriya"),
    *("Sinhala", "Tamil", "Telugu", "Armenian", "Ethiopic", "Georgian", "Khmer", "Lao", "Myanmar"),
)
_EMOJI_FILE = "NotoEmoji[wght].ttf"
_NOTO_FILES = (
    *(f"NotoSans{script}[wght].ttf" for script in (*_NOTO_SCRIPTS, "")),
    _EMOJI_FILE,
    "NotoSansSymbols[wght].ttf",
)
_CJK_EXTRA, _CJK_FILE = "noto_cjk_sans_otc", "NotoSansCJK-Regular.ttc"
FONT_PACKAGES = (*dict.fromkeys(package for package, _, _ in _TEXT_FONTS.values()), _NOTO, _CJK_EXTRA)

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


class Face:
    """One font of a file, at one weight if it has a range of them. Get it from `open_face`."""

    def __init__(self, name: str, path: Path, index: int, weight: int) -> None:
        self.name, self.path, self._index, self.weight = name, path, index, weight
        self.is_text_font = name in _TEXT_FONTS
        self.font = hb.Font(hb.Face(hb.Blob.from_file_path(path), index))
        self.font.scale = (EM, EM)
        self.font.set_variations({"wght": weight})

    def __reduce__(self) -> tuple[object, ...]:
        return open_face, (self.name, self.path, self._index, self.weight)

    def glyph(self, letter: str) -> int:
        """The number of a letter's plain glyph, or 0."""
        return self.font.get_nominal_glyph(ord(letter)) or 0

    def has(self, letters: str) -> bool:
        """Whether it can draw all of these. HarfBuzz makes any kind of space from the plain one."""
        return all(self.glyph(it) or is_invisible(it) or unicodedata.category(it) == "Zs" for it in letters)

    @property
    def can_be_embedded(self) -> bool:
        """Whether it has outlines in one colour, and allows a subset of them in a PDF. A junk file has no tables."""
        tables = set(self.font.face.table_tags)
        rights = int.from_bytes(self.font.face.reference_table("OS/2").data[8:10], "big")
        has_outlines = bool(tables & {"glyf", "CFF ", "CFF2"}) and not tables & {"CBDT", "sbix", "COLR"}
        return (
            has_outlines and self.font.face.glyph_count > 1 and rights != _RESTRICTED and not rights & _WHOLE_OR_BITMAPS
        )


_OPEN: dict[str, Face] = {}


def open_face(name: str, path: Path, index: int, weight: int) -> Face:
    """The one Face of a font, even if several folders have a copy. `name` tells it from the others in a PDF."""
    if name not in _OPEN:
        _OPEN[name] = Face(name, path, index, weight)
    return _OPEN[name]


@cache
def text_face(name: str) -> Face:
    """A font for our own text: "sans", "serif" (each also with -bold, -italic or both), "slab" or "classical"."""
    package, file, _ = _TEXT_FONTS[name]
    return open_face(name, _folder_of(package) / "files" / f"{file}.ttf", 0, _REGULAR_WEIGHT)


def font_name(style: Style, look: Look) -> str:
    """The text font for a style of lettering."""
    if style == "title":
        return BOLD if look.title_font == "sans" else look.title_font
    return REGULAR if style == "regular" else f"sans-{style}"


def replacements(files: Mapping[str, Path], look: Look) -> dict[str, Face]:
    """What a style's "text", "bold", "italic" and "title" stand in for. The first serves for the next two as well."""
    families = (name for name in _TEXT_FONTS if name.startswith(("sans", "serif")))
    kinds = {name: [*(it for it in ("bold", "italic") if it in name), "text"] for name in families}
    kinds.setdefault(look.title_font, ["title"])
    paths = {name: next((files[it] for it in wanted if it in files), None) for name, wanted in kinds.items()}
    weights = {name: _BOLD_WEIGHT if "bold" in name else _REGULAR_WEIGHT for name in paths}
    return {name: next(_faces_in(path, weights[name])) for name, path in paths.items() if path}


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
        stand_in = _TEXT_FONTS[font][2]
        weight = _BOLD_WEIGHT if "bold" in stand_in else _REGULAR_WEIGHT
        if re.search(_ASKS_FOR_EMOJI, cluster):
            # Bold emoji clog at the size of text.
            emoji = next(_faces_in(_folder_of(_NOTO) / _EMOJI_FILE, _REGULAR_WEIGHT))
            if emoji.has(cluster):
                return emoji
        likely = (self.face(font), self.face(stand_in), text_face(stand_in), last)
        return next((face for face in likely if face and face.has(cluster)), None) or self._fallback(cluster, weight)

    def _first_with(self, cluster: str, weight: int) -> Face | None:
        for path in self._files():
            for face in _faces_in(path, _REGULAR_WEIGHT if path.name == _EMOJI_FILE else weight):
                if face.has(cluster):
                    return face
        return None

    def _files(self) -> Iterator[Path]:
        yield from self._given
        yield from (_folder_of(_NOTO) / file for file in _NOTO_FILES)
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
    extra = [_folder_of(_CJK_EXTRA) / _CJK_FILE] if find_spec(_CJK_EXTRA) else []
    return extra + sorted(paths, key=lambda path: (bool(_STYLED.search(path.name)), path.name, path))


def checked_font(path: Path) -> Path:
    """A user's font file, or an error that names it."""
    if not path.is_file():
        raise refusal(path, "There is no such font file. Check its name and folder.")
    if not any(_faces_in(path.resolve(), _REGULAR_WEIGHT)):
        raise refusal(
            path,
            "This font cannot be embedded, or is damaged. Use a .ttf, .otf or .ttc file that has outlines in one "
            "colour and allows embedding.",
        )
    return path.resolve()


def _faces_in(path: Path, weight: int) -> Iterator[Face]:
    """The usable fonts of a file. Only one that has a range of weights differs in bold."""
    try:
        status = path.stat()
        first = _first_face(path, status.st_size, status.st_mtime_ns)
    except (OSError, hb.HarfBuzzError):
        return
    weight = weight if first.has_var_data else _REGULAR_WEIGHT
    # The table "head" has a checksum of the whole font.
    name = f"{zlib.crc32(os.fsencode(path.name) + first.reference_table('head').data):x}-{status.st_size:x}"
    faces = (open_face(f"{name}-{index}-{weight}", path, index, weight) for index in range(first.count))
    yield from (face for face in faces if face.can_be_embedded)


@cache
def _first_face(path: Path, _size: int, _time: int) -> hb.Face:
    return hb.Face(hb.Blob.from_file_path(path))


@cache
def _folder_of(package: str) -> Path:
    """Where a font package is. Importing it would only cost time."""
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise refusal("", f"The fonts of {package} are missing. Install Sheetsmith again.")
    return Path(spec.origin).parent
