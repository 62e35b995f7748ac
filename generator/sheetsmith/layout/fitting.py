"""Fitting text to its place.

A value in a field, ours or someone else's, shrinks, then wraps, and what is left over is handed back. A label is never
cut: its column widens or it shrinks, and only a word that is still too wide is split.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..core.art import Align, Group, Part
from .fonts import REGULAR
from .lines import SHARE_BEFORE, Extent, Styled, StyledText
from .shaping import Shaper
from .tables import Need

SMALLEST = 7
"""The least size that reads well."""
TINY = 5.5
"""The least size to which a label shrinks to keep its words whole."""
PADDING = 2
MARK_WIDTH = 7
"""Kept clear at the right of a text that is cut short, for the arrow or the ellipsis that says so."""
CAP_HEIGHT = 0.69
_SAMPLE = 2000
"""How many letters are looked at to learn how tall a text's lines are."""
_MOST_TAKEN = 0.4
"""The part of the shared columns' room that the labels of the others may take."""
_SPARE = 0.01


class TextBox(NamedTuple):
    """A place for text, and how far the text may give way. `width` includes the padding.

    Text that is not `paragraphs` is meant as one line, and stays so unless it `wraps`. What does not fit even at
    `smallest` is cut at `cut_size`, or else at that size. A field never `hyphenates`, as a viewer would not.
    """

    width: float
    height: float
    size: float
    font: str = REGULAR
    smallest: float = SMALLEST
    leading: float = 1.14
    paragraphs: bool = False
    wraps: bool = True
    cut_size: float = 0
    hyphenates: bool = False


class Fit(NamedTuple):
    """`kept + join + rest` is the whole text, and `lines` are of what is kept. `leading` is in points.

    `top` and `bottom` are how far unusually tall letters reach from a baseline.
    """

    font: str
    size: float
    leading: float
    lines: Sequence[Extent]
    kept: str
    join: str = ""
    rest: str = ""
    top: float = 0
    bottom: float = 0
    starts_from_the_right: bool | None = None
    """The direction of a text that continues another in the middle of a paragraph."""
    hyphenates: bool = False

    def with_ellipsis(self) -> "Fit":
        """For a place where the rest cannot continue."""
        if not self.rest:
            return self
        lines = [*self.lines[:-1], Extent(self.lines[-1].start, len(self.kept) + 1)]
        return self._replace(lines=lines, kept=self.kept + "…")

    def centred_baseline(self, height: float) -> float:
        """The first baseline of text in the middle of a box, from the bottom."""
        return (height + (len(self.lines) - 1) * self.leading - self.size * CAP_HEIGHT) / 2

    def top_baseline(self, height: float) -> float:
        """The first baseline of text that starts at the top of a box, from the bottom."""
        return height - PADDING - self.size * 0.9


def fit(text: str, box: TextBox, shaper: Shaper) -> Fit:
    """Shrink on one line, then wrap and shrink, then split words too, and only then cut."""
    room, smallest = box.width - 2 * PADDING, min(box.size, box.smallest)
    top, bottom = (0.0, 0.0) if text.isascii() else _reach(text[:_SAMPLE], box.font, shaper)
    leading = max(box.leading, top + bottom)
    largest = max(smallest, min(box.size, _to_a_quarter(box.height / (top + bottom)))) if top + bottom else box.size

    def at(size: float, lines: Sequence[Extent], kept: str = text) -> Fit:
        return Fit(box.font, size, size * leading, lines, kept, "", "", top * size, bottom * size, None, box.hyphenates)

    def count(size: float) -> int:
        return max(1, int(box.height / (size * leading))) if box.wraps else 1

    if not box.paragraphs and "\n" not in text and len(text) < _SAMPLE:
        size = min(largest, _to_a_quarter(room / (shaper.width(text, box.font) or 0.01)))
        if size >= min(largest, max(SMALLEST, smallest)):
            return at(size, [Extent(0, len(text))])
    measured = StyledText([Styled(text, box.font, 1)], 1, shaper, box.hyphenates)
    for may_split in (False, True):
        for size in _sizes(largest, smallest):
            lines = list(islice(measured.wrap(room / size), count(size) + 1))
            if len(lines) <= count(size) and (may_split or not any(line.splits_word for line in lines)):
                return at(size, lines)
    size = box.cut_size or smallest
    lines = list(islice(measured.wrap((room - MARK_WIDTH) / size), count(size)))
    # A paragraph's end is a better place to stop, if one is near.
    near = (line.end for line in lines[:-3:-1] if text[line.end : line.end + 1] == "\n" and len(lines) > 2)
    kept = text[: next(near, lines[-1].end)].rstrip() or text[:1]
    rest = text[len(kept) :].lstrip()
    lines = [line._replace(end=min(line.end, len(kept))) for line in lines if line.start < len(kept)]
    return at(size, lines, kept)._replace(join=text[len(kept) : len(text) - len(rest)], rest=rest)


def placed(
    fitted: Fit, width: float, height: float, baseline: float, align: Align | None, shaper: Shaper
) -> list[Part]:
    """Fitted text from the top left of its box. `baseline` is the first line's, from the bottom.

    With no `align`, each paragraph starts at its own side. Tall letters move the text as far as keeps them in the box.
    """
    if fitted.rest and not align:
        width -= MARK_WIDTH
    if fitted.top:
        lowest = fitted.bottom + (len(fitted.lines) - 1) * fitted.leading
        baseline = max(min(baseline, height - fitted.top), lowest)
    text = StyledText([Styled(fitted.kept, fitted.font, fitted.size)], fitted.size, shaper, fitted.hyphenates)
    parts: list[Part] = []
    text.starts_from_the_right = fitted.starts_from_the_right
    for number, (start, end, _) in enumerate(fitted.lines):
        line = text.line(start, end)
        x = indent(width, line.width, align or ("right" if line.right_to_left else "left"))
        parts.append(Group(line.parts, x, height - baseline + number * fitted.leading))
    return parts


def indent(box_width: float, line_width: float, align: Align) -> float:
    """Where a line starts in its box."""
    return PADDING + (box_width - 2 * PADDING - line_width) * SHARE_BEFORE[align]


def scale_for_whole_words(text: StyledText, width: float, least_size: float) -> float:
    """How far a label shrinks so that no word is split. It keeps its size if `least_size` is still too wide."""
    if not any(line.splits_word for line in text.wrap(width)):
        return 1
    scale = width / (text.widest_word() + _SPARE)
    return scale if scale < 1 and text.largest_size * scale >= least_size else 1


def room_for_whole_words(text: StyledText, size: float = SMALLEST) -> float:
    """The width in which a label keeps its words whole, if it shrinks no further than to `size`."""
    return text.widest_word() * min(1, size / text.largest_size) + _SPARE if text.text else 0


def widened(needs: Sequence[Need], wanted: Sequence[float], width: float) -> list[Need]:
    """Columns with the widths that their labels want, as far as those that share the rest of `width` can spare it."""
    extra = [0 if need.share else max(0, want - need.most) for need, want in zip(needs, wanted, strict=True)]
    if not any(extra):
        return list(needs)
    spare = max(0, width - sum(need.most for need in needs)) * (_MOST_TAKEN if any(it.share for it in needs) else 1)
    part = min(1, spare / sum(extra))
    return [
        Need(it.least + more * part, it.most + more * part, it.share) for it, more in zip(needs, extra, strict=True)
    ]


def _reach(text: str, font: str, shaper: Shaper) -> tuple[float, float]:
    """How far a text's ink goes above and below its baseline, at a size of 1."""
    runs = shaper.runs_to_measure(text, font)
    return max((run.top for run in runs), default=0), max((run.bottom for run in runs), default=0)


def _to_a_quarter(size: float) -> float:
    return int(size * 4) / 4


def _sizes(largest: float, least: float) -> Iterator[float]:
    while largest > least:
        yield largest
        largest -= 0.5 if largest < 20 else 2
    yield least
