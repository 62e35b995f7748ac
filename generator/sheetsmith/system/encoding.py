"""Bytes into text. charset-normalizer tells the encoding, and a file that is not Unicode gets a note."""

import codecs
import re
from collections import Counter
from typing import NamedTuple

from ..core.problems import Place, Problem, refusal
from ..core.words import listed, quote

SAVE_AS_UTF8 = "save it as UTF-8"
SAVE_OR_NAME = (
    f'{SAVE_AS_UTF8} (in Excel, as "CSV UTF-8"), or name its encoding, as in --encoding mac-roman or --encoding cp1250'
)

# On short files, no detector tells Mac Roman or Windows-1250 from Windows-1252, so it is given no such choice.
# It tries utf_16 and utf_32 only after a byte-order mark.
_NARROW = ["utf_8", "utf_16", "utf_32", "cp1252"]
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ANY_MESS = 100.0
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_NOT_IN_A_WORD = re.compile(r"[^A-Za-z\x80-\U0010ffff]")
_WORDS_SHOWN = 8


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
    if data.startswith(codecs.BOM_UTF8):
        codec, encoding = "utf_8", "UTF-8"
    try:
        text = data.decode(codec)
    except UnicodeError as error:
        what = f"{encoding} text" if encoding else "UTF-8 or Windows-1252 text"
        line = len(data[: getattr(error, "start", 0) + 1].splitlines())
        raise refusal(file, f"This is not {what}, from line {line}. To read it, {advice}.") from None
    if codec == "cp1252" and not encoding:
        shown = listed(map(quote, _telling_words(text)))
        message = f"This is not UTF-8, so it is read as Windows-1252, which gives {shown}. If that is wrong, {advice}."
        problems.append(Problem(Place(file), message, "note"))
    bare = text.removeprefix("\ufeff")
    return Decoded(bare, codec, text[: len(text) - len(bare)])


def _telling_words(text: str) -> list[str]:
    """A word for each letter that might be misread, the rarest letters first."""
    counts = Counter(_NOT_ASCII.findall(text))
    words: list[str] = []
    for letter in sorted(counts, key=counts.__getitem__):
        if letter not in "".join(words) and len(words) < _WORDS_SHOWN:
            at = text.index(letter)
            before, after = _NOT_IN_A_WORD.split(text[max(0, at - 30) : at]), _NOT_IN_A_WORD.split(text[at : at + 30])
            words.append(before[-1] + after[0])
    return words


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
