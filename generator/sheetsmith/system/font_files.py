"""The font files that are installed with Sheetsmith, each in a package."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from ..core.problems import refusal

TEXT_FONTS = {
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

NOTO = "manimgx_fonts"
_NOTO_SCRIPTS = (
    *("Arabic", "Hebrew", "Thai", "Devanagari", "Bengali", "Gujarati", "Gurmukhi", "Kannada", "Malayalam", "Oriya"),
    *("Sinhala", "Tamil", "Telugu", "Armenian", "Ethiopic", "Georgian", "Khmer", "Lao", "Myanmar"),
)
EMOJI_FILE = "NotoEmoji[wght].ttf"
_NOTO_FILES = (
    *(f"NotoSans{script}[wght].ttf" for script in (*_NOTO_SCRIPTS, "")),
    EMOJI_FILE,
    "NotoSansSymbols[wght].ttf",
)


def text_font_file(name: str) -> Path:
    """The file of one of `TEXT_FONTS`."""
    package, file, _ = TEXT_FONTS[name]
    return package_folder(package) / "files" / f"{file}.ttf"


def noto_files() -> list[Path]:
    """The fonts for letters that the text fonts lack, in the order in which to try them."""
    return [package_folder(NOTO) / file for file in _NOTO_FILES]


def bundled_fonts() -> list[Path]:
    """The text fonts, and then the others."""
    return [*map(text_font_file, TEXT_FONTS), *noto_files()]


@cache
def package_folder(package: str) -> Path:
    """Where a package is. Importing it would only cost time."""
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise refusal("", f"The files of {package} are missing. Install Sheetsmith again.")
    return Path(spec.origin).parent
