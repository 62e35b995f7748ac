"""Bytes into text. charset-normalizer tells the encoding, and a file that is not Unicode gets a note."""

import re
from itertools import islice
from typing import NamedTuple

from ..core.problems import Place, Problem, refusal
from ..core.words import listed, quote

SAVE_AS_UTF8 = "save it as UTF-8"
SAVE_OR_NAME = (
    f'{SAVE_AS_UTF8} (in Excel, as "CSV UTF-8"), or name its encoding, as in --encoding mac-roman or --encoding cp1250'
)

# On short files, no detector tells Mac Roman or Windows-1250 from Windows-1252, so it is given no such choice.
_NARROW = ["utf_8", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ANY_MESS = 100.0
_ACCENTED_WORD = re.compile(r"[A-Za-z]{0,30}[^\x00-\x7f][A-Za-z\x80-\U0010ffff]{0,30}")
_WORDS_SHOWN = 4


class Decoded(NamedTuple):
    """A file's text, with its own line ends and without its byte-order mark."""

    text: str
    codec: str
    mark: str

    def encode(self, text: str) -> bytes:
        """Other text, saved as this was."""
        return (self.mark + text).encode(self.codec)


def decode(data: bytes, file: str, problems: list[Problem], encoding: str = "", advice: str = SAVE_OR_NAME) -> Decoded:
    """The text of a file. `encoding` is for one that does not show itself to be Unicode, as inputs may be mixed."""
    if data.startswith(b"{\\rtf"):
        raise refusal(file, "This is rich text (RTF). Save it as plain text; in TextEdit, Format > Make Plain Text.")
    # Importing the detector would be a tenth of a short run, and plain ASCII leaves it nothing to tell.
    found = "" if data.isascii() and b"\0" not in data else _detected(data)
    codec = found if found.startswith("utf") else encoding or found or "utf_8"
    try:
        text = data.decode(codec)
    except UnicodeError:
        what = f"{encoding} text" if encoding else "UTF-8 or Windows-1252 text"
        raise refusal(file, f"This is not {what}. To read it, {advice}.") from None
    if codec == "cp1252" and not encoding:
        words = dict.fromkeys(quote(found[0]) for found in islice(_ACCENTED_WORD.finditer(text), 100))
        shown = listed(list(words)[:_WORDS_SHOWN])
        message = f"This is not UTF-8, so it is read as Windows-1252, which gives {shown}. If that is wrong, {advice}."
        problems.append(Problem(Place(file), message, "note"))
    bare = text.removeprefix("\ufeff")
    return Decoded(bare, codec, text[: len(text) - len(bare)])


def _detected(data: bytes) -> str:
    """The codec that fits, with its byte order, or ""."""
    from charset_normalizer import from_bytes

    choices = _WIDE if b"\0" in data[:64] else _NARROW
    fitting = from_bytes(data, cp_isolation=choices, threshold=_ANY_MESS, preemptive_behaviour=False)
    # Its own first choice reads UTF-8 with Word's bullets in it as Windows-1252.
    best = min(fitting, key=lambda match: (not match.bom, match.encoding != "utf_8"), default=None)
    if best and best.encoding in ("utf_16", "utf_32"):
        return best.encoding + ("_le" if data.startswith(b"\xff") else "_be")
    return best.encoding if best else ""
