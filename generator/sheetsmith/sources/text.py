"""A file's bytes, and the text in them."""

import re
import stat
from pathlib import Path

from ..core import limits
from ..core.encoding import encoding_of
from ..core.problems import refusal
from ..core.words import closest, quote

# Any bytes pass for Windows-1252. Cyrillic, Greek, Asian text and half-broken UTF-8 come out as runs of accents,
# and the Mac's, DOS's and Central Europe's accents as signs inside words.
_NOT_WESTERN = "(?:[À-ÿ][¡-ÿ]){2}|[ÂÃ][\xa0-¿]|â€|[¡-¿][À-ÿ]{2}[¡-¿]|[a-z][ŽŒŠŸ‚ƒˆ‡]|[A-Za-z][³¹¿][a-z]"
_SAVE_AS_UTF8 = 'Save it again as UTF-8 (in Excel, as "CSV UTF-8").'


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    """A whole file, or an error that says why not."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise refusal(path, "This is not a file. Give the name of one.")
        if status.st_size > limit:
            raise refusal(
                path,
                f"This file is {status.st_size / limits.MEGABYTE:,.1f} MB, and the limit is "
                f"{limit // limits.MEGABYTE} MB. Split it, or save a smaller one.",
            )
        return path.read_bytes()
    except FileNotFoundError:
        raise refusal(path, f"There is no such file. {_suggest_neighbour(path)}") from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise refusal(path, f"This file cannot be read ({reason}). Close it elsewhere, and check its name.") from None


def _suggest_neighbour(path: Path) -> str:
    try:
        near = closest(path.name, sorted(other.name for other in path.parent.iterdir()), cutoff=0.75)
    except OSError:
        near = None
    return f"Did you mean {quote(near)}?" if near else "Check its name and folder."


def decode(data: bytes, file: str) -> str:
    """A file's text, with its own line ends."""
    if data.startswith(b"{\\rtf"):
        raise refusal(file, "This is rich text (RTF). Save it as plain text; in TextEdit, Format > Make Plain Text.")
    codec = encoding_of(data)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError:
        raise refusal(file, f"This is not text in an encoding that we can read. {_SAVE_AS_UTF8}") from None
    if codec == "cp1252" and (found := re.search(_NOT_WESTERN, text)):
        raise refusal(file, f"This is neither UTF-8 nor Western text: part reads as {quote(found[0])}. {_SAVE_AS_UTF8}")
    return text


def read_text(path: Path) -> str:
    """A text file as people save it."""
    return decode(read_bytes(path), str(path))
