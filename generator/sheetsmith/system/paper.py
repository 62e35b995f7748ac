"""The paper that the user's region prints on."""

import os
import re
import sys
from pathlib import Path

_LETTER_COUNTRIES = {"US", "CA", "MX", "BZ", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"}
# A script may come first, as in zh-Hans_CN. 001 is the world, and 150 is Europe.
_REGION = re.compile(r"[a-z]{2,3}(?:[_-][A-Z][a-z]{3})?[_-]([A-Z]{2}|001|150)\b")
# macOS writes American English in Sweden as en_US@rg=sezzzz.
_CHOSEN_REGION = re.compile(r"[@;]rg=([A-Za-z]{2}|001|150)")
_LOCALE_IPAPERSIZE = 0x100A
# Legal (5) is sold where Letter is, and A3 (8) where A4 is.
_WINDOWS_PAPERS = {"1": "letter", "5": "letter", "8": "a4", "9": "a4"}


def local_paper() -> str:
    """The paper of the first of LC_ALL, LC_PAPER, the system's setting and LANG that names a region, or "letter"."""
    return (
        _paper_of(os.environ.get("LC_ALL", ""))
        or _paper_of(os.environ.get("LC_PAPER", ""))
        or _system_paper()
        # Terminals set LANG on their own, often to en_US for any kind of English.
        or _paper_of(os.environ.get("LANG", ""))
        or "letter"
    )


def _paper_of(locale: str) -> str | None:
    region = _CHOSEN_REGION.search(locale) or _REGION.match(locale)
    if not region:
        return None
    return "letter" if region[1].upper() in _LETTER_COUNTRIES else "a4"


def _system_paper() -> str | None:
    if sys.platform == "win32":
        import ctypes

        answer = ctypes.create_unicode_buffer(8)
        # None is the user's own locale. A call that fails leaves the answer empty.
        ctypes.windll.kernel32.GetLocaleInfoEx(None, _LOCALE_IPAPERSIZE, answer, len(answer))
        return _WINDOWS_PAPERS.get(answer.value)
    return _paper_of(_apple_locale()) if sys.platform == "darwin" else None


def _apple_locale() -> str:
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
        return str(plistlib.loads(preferences.read_bytes())["AppleLocale"])
    except (OSError, RuntimeError, ValueError, LookupError, TypeError, ExpatError):
        return ""
