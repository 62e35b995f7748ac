"""The order in which mixed left-to-right and right-to-left text is drawn (Unicode's annex 9)."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple, TypeVar

T = TypeVar("T")

# Hebrew to Arabic and their presentation forms, the right-to-left scripts past the first plane, and the controls.
_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_ENOUGH = 500
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"


class Levels(NamedTuple):
    """A paragraph's own level, and that of each of its letters. An odd level runs right to left."""

    paragraph: int
    letters: Sequence[int]


def has_right_to_left(text: str) -> bool:
    """Whether any of a text runs right to left."""
    return not text.isascii() and bool(re.search(_RIGHT_TO_LEFT, text))


def isolated(text: str) -> str:
    """Text that keeps its direction to itself, as a name must in a sentence or beside another name."""
    return f"{_ISOLATE}{text}{_END_ISOLATE}" if has_right_to_left(text) else text


def runs_from_the_right(text: str, at: int) -> bool:
    """Whether the paragraph that holds a place in a text does."""
    paragraph = text[text.rfind("\n", 0, at) + 1 :].partition("\n")[0]
    return has_right_to_left(paragraph) and levels_of(paragraph[:_ENOUGH]).paragraph == 1


def levels_of(paragraph: str, right_to_left: bool | None = None) -> Levels:
    """The levels of a paragraph. Unless its direction is given, that is the direction of its first letter."""
    from bidi import get_display

    # The library's Rust engine is the one that pairs brackets. It shows levels only in its debug text, by UTF-8 byte.
    shown = get_display(paragraph, base_dir={True: "R", False: "L", None: None}[right_to_left], debug=True)
    letters, _, paragraphs = shown[shown.rindex(" levels: [") :].partition(" paragraphs: [")
    by_byte, own = (list(map(int, re.findall(r"Level\(\s*(\d+)", part))) for part in (letters, paragraphs))
    starts = accumulate((len(letter.encode()) for letter in paragraph[:-1]), initial=0)
    return Levels(own[0], [by_byte[start] for start in starts])


def in_visual_order(pieces: Sequence[tuple[int, T]]) -> list[tuple[int, T]]:
    """The pieces of a line, each with its level, from left to right (rule L2)."""
    ordered = list(pieces)
    for level in range(max((level for level, _ in pieces), default=0), 0, -1):
        stretches = [(turned, list(run)) for turned, run in groupby(ordered, lambda piece: piece[0] >= level)]  # noqa: B023
        ordered = [piece for turned, run in stretches for piece in (run[::-1] if turned else run)]
    return ordered
