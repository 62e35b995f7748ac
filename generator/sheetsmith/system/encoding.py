"""Bytes into text. chardet tells the encoding of what is not plain UTF-8, and a note names any guess."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from ..core.problems import Place, Problem, refusal
from ..core.words import listed, quote

SAVE_AS_UTF8 = "save it as UTF-8"
SAVE_OR_NAME = (
    f'{SAVE_AS_UTF8} (in Excel, as "CSV UTF-8"). Or name its encoding, as in --encoding mac-roman or --encoding cp1250'
)

GUESSES = {
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp932": "Shift JIS (Japanese)",
}
"""On short files, no detector tells Mac Roman or Windows-1250 from Windows-1252, so it is given no such choice."""
CHOICES = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", *GUESSES)
# With less confidence than this, chardet takes one short list of Western names in twelve for Russian or Greek.
_LEAST_CONFIDENCE = 0.05
# Damaged Unicode fits any guess, but has a byte-order mark or an early NUL.
_MARK_OR_NUL = re.compile(rb"\xef\xbb\xbf|\xff\xfe|\xfe\xff|[^\0]{0,32}\0")
_MARK = "\ufeff"
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_NOT_IN_A_WORD = re.compile(r"[\x00-@\[-`{-\x7f]")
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
    """The text of a file. Inputs may be mixed, so `encoding` is only for one that does not show itself as Unicode."""
    if data.startswith(b"{\\rtf"):
        raise refusal(file, "This is rich text (RTF). Save it as plain text; in TextEdit, Format > Make Plain Text.")
    # Most files need no detector, and chardet takes 80 ms and 26 MB to load.
    with suppress(UnicodeError):
        if b"\0" not in data[:33]:
            return _decoded(data, "utf-8")
    found = _detect(data)
    with suppress(UnicodeError):
        if found not in GUESSES:
            return _decoded(data, found[:6] + (_byte_order(data) or found[6:]))
        if not encoding and not _MARK_OR_NUL.match(data):
            decoded = _decoded(data, found)
            shown = listed(map(quote, _words_to_check(decoded.text)))
            message = f"This is not UTF-8, so it is read as {GUESSES[found]}, which gives {shown}."
            problems.append(Problem(Place(file), f"{message} If that is wrong, {advice}.", "note"))
            return decoded
    if not encoding:
        raise refusal(file, f"This is damaged, or is not UTF-8, UTF-16 or Windows-1252. To read it, {advice}.")
    try:
        return _decoded(data, encoding)
    except UnicodeError as error:
        line = len(data[: getattr(error, "start", 0) + 1].splitlines())
        raise refusal(file, f"This is not {encoding} text, from line {line}. To read it, {advice}.") from None


def _detect(data: bytes) -> str:
    import chardet

    best = chardet.detect(data, max_bytes=len(data), include_encodings=CHOICES, compat_names=False)
    return best["encoding"] if best["encoding"] and best["confidence"] >= _LEAST_CONFIDENCE else "cp1252"


def _byte_order(data: bytes) -> str:
    """As a mark or a first ASCII letter shows it. Python would write this machine's, and chardet may mistake it."""
    return "-be" if data[0] in b"\0\xfe" else "-le" if data[0] == 0xFF or data[1] == 0 else ""


def _decoded(data: bytes, codec: str) -> Decoded:
    text = data.decode(codec)
    return Decoded(text.removeprefix(_MARK), codec, _MARK if text.startswith(_MARK) else "")


def _words_to_check(text: str) -> list[str]:
    """A word for each letter that might be misread, the rarest letters first."""
    counts = Counter(_NOT_ASCII.findall(text))
    words: list[str] = []
    for letter in sorted(counts, key=counts.__getitem__):
        if letter not in "".join(words) and len(words) < _WORDS_SHOWN:
            at = text.index(letter)
            before, after = _NOT_IN_A_WORD.split(text[max(0, at - 30) : at]), _NOT_IN_A_WORD.split(text[at : at + 30])
            words.append(before[-1] + after[0])
    return words
