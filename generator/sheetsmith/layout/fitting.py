"""Fitting text to a field. It shrinks, then wraps, and what is still left over is handed back to continue elsewhere."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from ..core.blocks import WRITING_LINE

SMALLEST = 7
PADDING = 2
MARK_WIDTH = 7
"""Kept clear at the right of a field whose text continues, for the arrow that says so."""
PARAGRAPH_LEADING = 1.25

Measure = Callable[[str], float]
_WORD = re.compile(r"[ \t]*[^ \t\n]+|[ \t]*\n")


class Fit(NamedTuple):
    """`kept + join + rest` is the whole text, and `lines` show what is kept."""

    size: float
    leading: float
    lines: list[str]
    kept: str
    join: str = ""
    rest: str = ""


def wrap(text: str, room: float, measure: Measure) -> Iterator[tuple[int, int]]:
    """The start and end of each line. `room` is the width at a size of 1. A word wider than a line is split."""
    start = end = 0
    used = 0.0
    for found in _WORD.finditer(text):
        word = found[0]
        if word[-1] == "\n":
            yield start, end
            start = end = found.end()
            used = 0
            continue
        width = measure(word[:400])
        if used + width > room and end > start:
            yield start, end
            word = word.lstrip(" \t")
            start = end = found.end() - len(word)
            used, width = 0, measure(word[:400])
        if used + width > room or len(word) > 400:
            for at, letter in enumerate(word, start=found.end() - len(word)):
                if used + (width := measure(letter)) > room and at > start:
                    yield start, at
                    start, used = at, 0
                used += width
        else:
            used += width
        end = found.end()
    yield start, end


def fit_line(text: str, width: float, height: float, size: float, measure: Measure) -> Fit:
    """Fit text that is meant as one line."""
    room = width - 2 * PADDING
    if "\n" not in text:
        shrunk = min(size, int(room / (measure(text) or 1) * 4) / 4)
        if shrunk >= SMALLEST:
            return Fit(shrunk, shrunk, [text], text)
    return _shrink(text, room, height, size, 1.14, measure) or _cut(text, room, height, SMALLEST, 1.14, measure)


def fit_paragraphs(text: str, width: float, height: float, size: float, measure: Measure, shrink: bool = True) -> Fit:
    """Fit notes. A few stand on the writing lines; more are set close, and the lines go."""
    room = width - 2 * PADDING
    count = ruled_lines(height)
    if lines := _within(text, room / size, count, measure):
        return Fit(size, height / count, lines, text)
    height = usable_height(height)
    fit = _shrink(text, room, height, size, PARAGRAPH_LEADING, measure, SMALLEST if shrink else size)
    # Text that must continue anyway gains nothing from being small.
    return fit or _cut(text, room, height, min(size, 9) if shrink else size, PARAGRAPH_LEADING, measure)


def ruled_lines(height: float) -> int:
    """How many writing lines a field for paragraphs has."""
    return max(1, int(height / WRITING_LINE + 0.01))


def usable_height(height: float) -> float:
    """Firefox draws fields in a system font, which may wrap onto more lines, so some height is left spare."""
    return height * 0.94 - PADDING


def _within(text: str, room: float, count: int, measure: Measure) -> list[str] | None:
    spans = list(islice(wrap(text, room, measure), count + 1))
    return [text[start:end] for start, end in spans] if len(spans) <= count else None


def _shrink(
    text: str, room: float, height: float, size: float, leading: float, measure: Measure, smallest: float = SMALLEST
) -> Fit | None:
    while size >= smallest:
        if lines := _within(text, room / size, int(height / (size * leading)), measure):
            return Fit(size, size * leading, lines, text)
        size -= 0.5
    return None


def _cut(text: str, room: float, height: float, size: float, leading: float, measure: Measure) -> Fit:
    spans = list(islice(wrap(text, (room - MARK_WIDTH) / size, measure), max(1, int(height / (size * leading)))))
    # A paragraph's end is a better place to stop, if one is near.
    end = next((end for _, end in spans[:-3:-1] if text[end : end + 1] == "\n" and len(spans) > 2), spans[-1][1])
    kept = text[:end].rstrip() or text[0]
    rest = text[len(kept) :].lstrip()
    lines = [text[start:end] for start, end in spans if start < len(kept)]
    return Fit(size, size * leading, lines, kept, text[len(kept) : len(text) - len(rest)], rest)
