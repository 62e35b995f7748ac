"""Typed or pasted text in, and the text that its writer saw out: no stray invisible letters, one kind of line end."""

import re
import unicodedata
from functools import lru_cache

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"

_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Word's bullets are letters of the Symbol and Wingdings fonts, which it copies as U+F020 to U+F0FF. The usual ones
# count anywhere. The others may be Greek letters or pictures, so they count only if one stands as a bullet would.
_SYMBOL_BULLET = re.compile(r"[\uf076\uf0a7\uf0b7\uf0d8]|^[ \t]*[\uf020-\uf0ff](?=\s)", re.MULTILINE)

_ZERO_WIDTH_SPACE, _NON_JOINER, _JOINER, _GRAPHEME_JOINER = "\u200b\u200c\u200d\u034f"
_FLAG, _KEYCAP = "\U0001f3f4\u20e3"
_WIDE_BLANKS = "\u2800\u3164\uffa0"
# These patterns are compiled on first use, as wide ranges of letters take time that most runs need not spend.
_SELECTOR = "[\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
_TAGS = "[\U000e0020-\U000e007e]+\U000e007f"
_FILLERS = "\u115f\u1160\u17b4\u17b5"
_OTHER_INVISIBLE = f"{_GRAPHEME_JOINER}{_WIDE_BLANKS}{_FILLERS}\ufffc"
# Format letters that are drawn, or that lay out others: Arabic number signs, hieroglyphs' joiners and their kin.
_DRAWN_FORMAT = "[\u0600-\u0605\u06dd\u070f\u0890\u0891\u08e2\U00011000-\U0001dfff]"
# The Indic scripts, Thai to Myanmar, Hangul jamo, Khmer, Mongolian and their kin.
_SHAPED = "[\u0900-\u109f\u1100-\u11ff\u1700-\u1c4f\ua800-\uaaff\uabc0-\uabff\U00011000-\U00011fff]"
# By block, since a Python's tables do not know the emoji that are newer than it.
_EMOJI = "[\u2190-\u2bff\U0001f000-\U0001faff]"


def clean(text: str) -> str:
    """Text without its outer spaces and stray invisible letters, with \\n for a line end and • for Word's bullets."""
    if text.isascii() and text.isprintable():
        return text.strip()
    text = without_invisible(_LINE_END.sub("\n", text))
    for bullet in {found[0][-1] for found in _SYMBOL_BULLET.finditer(text)}:
        text = text.replace(bullet, "•")
    return text.strip()


def without_invisible(text: str) -> str:
    """Text with only those invisible letters that shape a word or an emoji, or set the direction of a line."""
    if not (letters := invisible_in(text)):
        return text
    runs = re.compile(f"([{letters}]+)")
    return "\n".join(_joined(runs.split(line)) for line in text.split("\n"))


def invisible_in(text: str) -> str:
    """Each invisible letter that some text has, once."""
    return "" if text.isascii() else "".join(sorted(filter(is_invisible, set(re.sub("[\0-\x7f]+", "", text)))))


@lru_cache(maxsize=4096)
def is_invisible(letter: str) -> bool:
    """Whether a letter shows nothing, though it is not a space or a control code."""
    if unicodedata.category(letter) == "Cf":
        return not re.match(_DRAWN_FORMAT, letter)
    return letter in _OTHER_INVISIBLE or bool(re.match(_SELECTOR, letter))


def _joined(parts: list[str]) -> str:
    """One line, given as visible and invisible stretches in turn."""
    if len(parts) > 1:
        right_to_left = any(map(_is_right_to_left, set("".join(parts[::2]))))
        for at in range(1, len(parts), 2):
            parts[at] = _kept_of_run(parts[at], parts[at - 1][-1:].strip(), parts[at + 1][:1].strip(), right_to_left)
    return "".join(parts)


def _kept_of_run(run: str, before: str, after: str, right_to_left: bool) -> str:
    """What stays of a run of invisible letters. A neighbour is "" where a space or the end of the line stands."""
    kept = []
    if before == _FLAG and (tags := re.match(_TAGS, run)):
        kept, run = [tags[0]], run[tags.end() :]
    for letter in run:
        if letter in _WIDE_BLANKS:
            kept.append(" ")
        elif right_to_left if letter in DIRECTION_MARKS else _belongs(letter, before, after):
            kept.append(letter)
    return " " if " " in kept else "".join(kept)


@lru_cache(maxsize=4096)
def _belongs(letter: str, before: str, after: str) -> bool:
    """Whether an invisible letter changes how these neighbours are drawn."""
    if re.match(_SELECTOR, letter):
        return not before.isascii() or (bool(before) and after == _KEYCAP)
    if letter == _JOINER:
        return _is_shaped(before) or _is_shaped(after) or bool(re.match(_EMOJI, before) and re.match(_EMOJI, after))
    if letter in (_NON_JOINER, _GRAPHEME_JOINER):
        return _is_shaped(before) or (bool(before) and _is_shaped(after))
    if letter == _ZERO_WIDTH_SPACE:
        # Thai, Khmer and Burmese part their words with it.
        return _is_shaped(before) and _is_shaped(after)
    return letter in _FILLERS and bool(re.match(_SHAPED, before) or re.match(_SHAPED, after))


def _is_shaped(letter: str) -> bool:
    """Whether this is a letter or a mark of a script whose spelling uses joiners."""
    if not letter or unicodedata.category(letter)[0] not in "LM":
        return False
    return _is_right_to_left(letter) or "\u0590" <= letter <= "\u08ff" or bool(re.match(_SHAPED, letter))


def _is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter) in ("R", "AL")
