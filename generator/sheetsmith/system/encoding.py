"""Bytes into text. charset-normalizer tells the encoding, and a file that is not Unicode gets a note."""

import re
from collections import Counter
from typing import NamedTuple

from ..core.problems import Place, Problem, refusal
from ..core.words import listed, quote

SAVE_AS_UTF8 = "save it as UTF-8"
SAVE_OR_NAME = (
    f'{SAVE_AS_UTF8} (in Excel, as "CSV UTF-8"). Or name its encoding, as in --encoding mac-roman or --encoding cp1250'
)

# On short files, no detector tells Mac Roman or Windows-1250 from Windows-1252, so it is given no such choice.
_CHOICES = ["utf_8", "utf_16", "utf_32", "cp1252"]
# Version 0.1 read UTF-16 with no mark. That fits most other files too, so it is a choice only where a NUL shows it.
_CHOICES_BY_NUL = {0: ["utf_16_be"], 1: ["utf_16_le"]}
# Windows-1252 fits nearly any bytes, so damaged Unicode comes out with its byte-order mark as letters, or with NULs.
_MISREAD = re.compile(r"ï»¿|ÿþ|þÿ|[^\0]{0,32}\0")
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
    # `--help` imports this module, and the library takes 10 ms to load.
    from charset_normalizer import from_bytes

    if data.startswith(b"{\\rtf"):
        raise refusal(file, "This is rich text (RTF). Save it as plain text; in TextEdit, Format > Make Plain Text.")
    # With no sample to judge by, it takes the first choice that fits the whole file. Given one, it reads UTF-8 that
    # has Word's bullets as Windows-1252.
    choices = _CHOICES if data.startswith(b"\0\0") else _CHOICES_BY_NUL.get(data.find(0, 0, 2), _CHOICES)
    match = from_bytes(data, steps=1, chunk_size=0, cp_isolation=choices, preemptive_behaviour=False).best()
    found = match.encoding if match and not _MISREAD.match(str(match)) else ""
    if found.startswith("utf"):
        # Python would write the byte order of this machine, and not that of the file.
        order = "" if found not in ("utf_16", "utf_32") else "_le" if data.startswith(b"\xff") else "_be"
        return _decoded(data, found + order)
    if encoding:
        try:
            return _decoded(data, encoding)
        except UnicodeError as error:
            line = len(data[: getattr(error, "start", 0) + 1].splitlines())
            raise refusal(file, f"This is not {encoding} text, from line {line}. To read it, {advice}.") from None
    if not found:
        message = "This is damaged, or is not UTF-8, UTF-16 or Windows-1252."
        raise refusal(file, f"{message} To read it, {advice}.")
    decoded = _decoded(data, found)
    shown = listed(map(quote, _words_to_check(decoded.text)))
    message = f"This is not UTF-8, so it is read as Windows-1252, which gives {shown}. If that is wrong, {advice}."
    problems.append(Problem(Place(file), message, "note"))
    return decoded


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
