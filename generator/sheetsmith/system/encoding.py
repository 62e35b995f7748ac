"""Bytes into text. chardet tells the encoding, and a note names any guess."""

import re
from collections import Counter
from typing import NamedTuple

from ..core.problems import Place, Problem, refusal
from ..core.words import listed, quote

SAVE_AS_UTF8 = "save it as UTF-8"
_SAVE_IN_EXCEL = f'{SAVE_AS_UTF8} (in Excel, as "CSV UTF-8")'
_NAME_HINT = "Or name its encoding, as in --encoding mac-roman, cp1251 or cp932."

GUESSES = {
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp932": "Shift JIS (Japanese)",
}
"""On short files, no detector tells Mac Roman or Windows-1250 from Windows-1252, so it is given no such choice."""
CHOICES = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", *GUESSES)
# With less confidence than this, chardet takes one short list of Western names in 25 for Russian or Greek.
_LEAST_CONFIDENCE = 0.03
_NOT_ASCII = re.compile(r"[^\x00-\x7f]")
_NOT_IN_A_WORD = re.compile(r"[\x00-@\[-`{-\x7f]")
_WORDS_SHOWN = 8


class Decoded(NamedTuple):
    """A file's text, with its own line ends, and the codec that saves other text in the same way."""

    text: str
    codec: str


def decode(data: bytes, file: str, problems: list[Problem], encoding: str = "", advice: str = "") -> Decoded:
    """The text of a file. Inputs may be mixed, so `encoding` is only for one that does not show itself as Unicode."""
    # `--help` imports this module, and needs no detector.
    import chardet

    if data.startswith(b"{\\rtf"):
        raise refusal(file, "This is rich text (RTF). Save it as plain text; in TextEdit, Format > Make Plain Text.")
    best = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=("ascii", *CHOICES), compat_names=False)
    found = best["encoding"] if best["encoding"] and best["confidence"] >= _LEAST_CONFIDENCE else "cp1252"
    codec = found if found.startswith("utf") else encoding or ("utf-8" if found == "ascii" else found)
    advice, hint = (advice, "") if advice else (_SAVE_IN_EXCEL, _NAME_HINT)
    try:
        text = data.decode(codec)
    except UnicodeError:
        raise refusal(
            file, f"This is damaged, or is not {GUESSES.get(codec, codec)} text. To read it, {advice}.", hint=hint
        ) from None
    if codec in GUESSES and not encoding:
        if not (words := _words_to_check(text)):
            return Decoded(text, "utf-8")
        message = f"This is not UTF-8, so it is read as {GUESSES[codec]}, which gives {listed(map(quote, words))}."
        problems.append(Problem(Place(file), f"{message} If that is wrong, {advice}.", "note", hint=hint))
    return Decoded(text, codec)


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
