"""What the headings of sheets and of books share."""

from ..core.art import Lettering

_GREEK_CAPITALS = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")
_SPACE = 0.25
"""The width of a space, at a size of 1."""


def capitals(text: str) -> str:
    """Text in capitals, on which Greek writes no accent."""
    return text.upper().translate(_GREEK_CAPITALS)


def step_number(number: str, x: float, y: float, size: float) -> Lettering:
    """The number on a badge, about `x`. A space parts it from its heading when that is read out."""
    return Lettering(f"{number} ", x + size * _SPACE / 2, y, size, "bold", "paper", "centre")
