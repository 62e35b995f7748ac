"""The paper that the user's locale prints on."""

import os
import re
import sys

_LETTER_LANDS = {"US", "CA", "MX", "BZ", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PH", "PR", "SV", "VE"}


def local_paper() -> str:
    """ "a4" or "letter". A locale that names no country gets Letter."""
    name = next((os.environ[key] for key in ("LC_ALL", "LC_PAPER", "LANG") if os.environ.get(key)), "")
    if not name and sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    country = re.match(r"[a-z]{2,3}[_-]([A-Z]{2})\b", name)
    return "a4" if country and country[1] not in _LETTER_LANDS else "letter"
