"""A value in someone else's field, as content-stream operators. Their boxes are often smaller than ours."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from ...layout.fitting import PADDING, SMALLEST, Fit, Measure, wrap
from ...layout.fonts import FontBook
from ...pdf import appearance as look
from ...pdf.appearance import BOLD, REGULAR, FontUse, Typesetter
from .model import COMB, MULTI_SELECT, MULTILINE, PASSWORD, Field, Style

TINIEST = 5
"""Text that does not fit at this size is cut short, unless the form itself asks for less."""
_LEADING = 1.15
_OUR_BLACK = b"0 0 0 1 k"
_LABEL_INK, _LABEL_FRAME = b".6 0 0 rg", b"q 1 .97 .8 rg .6 0 0 RG .3 w .15 .15 %.2f %.2f re B Q "
_CHOSEN = b"q .6 .72 .85 rg %.2f %.2f %.2f %.2f re f Q "


class Drawn(NamedTuple):
    """`typing` is the widget's /DA. `lost` is the end of the text that does not show."""

    operators: bytes
    typing: bytes = b""
    uses: tuple[FontUse, ...] = ()
    wrapped: bool = False
    lost: str = ""


class Artist:
    """Draws values in the fonts of one run."""

    def __init__(self, fonts: FontBook) -> None:
        self._typesetter = Typesetter(fonts)
        self.draw = lru_cache(maxsize=4096)(self._draw)

    def _draw(self, field: Field, style: Style, value: tuple[str, ...]) -> Drawn:
        """The value of a text field, a drop-down or a list."""
        if field.kind == "list":
            return self._list(field, style, value)
        text = next((option.shown for option in field.options if (option.stored,) == value), "".join(value))
        if field.kind == "text" and field.flags & PASSWORD:
            text = "•" * len(text)
        if field.kind == "text" and field.flags & COMB and 0 < len(text) <= field.longest:
            return self._comb(text, style, field.longest)
        paragraphs = field.kind == "text" and bool(field.flags & MULTILINE)
        fit = self._fit(text, style, paragraphs, may_wrap=field.kind == "text")
        baseline = look.centred_baseline(fit, style.height)
        if paragraphs:
            baseline = max(baseline, look.top_baseline(fit, style.height - style.inset))
        return self._set(fit, style, baseline)._replace(wrapped=len(fit.lines) > 1 or "\n" in text, lost=fit.rest)

    def label(self, text: str, style: Style) -> Drawn:
        """A field's name over its box, however small that makes it."""
        style = Style(style.width, style.height, align="centre", ink=_LABEL_INK)
        # Padding would leave a tick box no room.
        wide = style._replace(width=style.width + 2 * PADDING - 1)
        measure = self._typesetter.measure(text, REGULAR)
        size = 9.0
        while not (lines := _lines(text, wide, size, True, size < 2, measure)) and size > 0.5:
            size = round(size * 0.9, 2)
        fit = Fit(size, size * _LEADING, lines or [text], text)
        drawn = self._set(fit, wide, look.centred_baseline(fit, style.height), 0.5 - PADDING)
        return drawn._replace(operators=_LABEL_FRAME % (style.width - 0.3, style.height - 0.3) + drawn.operators)

    def _fit(self, text: str, style: Style, paragraphs: bool, may_wrap: bool) -> Fit:
        """Shrink, then wrap, then shrink further. A word is split only if nothing else will do."""
        measure = self._typesetter.measure(text, _font(style))
        largest = _size(style, paragraphs)
        smallest = min(largest, TINIEST)
        tries = [(min(largest, SMALLEST), paragraphs, False), (smallest, may_wrap, False), (smallest, may_wrap, True)]
        for least, wraps, splits in tries:
            for size in _sizes(largest, least):
                if lines := _lines(text, style, size, wraps, splits, measure):
                    return Fit(size, size * _LEADING, lines, text)
        room = _room(style) / smallest - measure("…")
        spans = list(islice(wrap(text, room, measure), _line_count(style, smallest) if may_wrap else 1))
        lines, end = [text[start:end] for start, end in spans], spans[-1][1]
        rest = text[end:].strip()
        lines[-1] += "…" * bool(rest)
        return Fit(smallest, smallest * _LEADING, lines, text, rest=rest)

    def _set(self, fit: Fit, style: Style, baseline: float, left: float = 0) -> Drawn:
        shown = self._typesetter.set(fit, _font(style), style.width - 2 * style.inset, baseline, style.align)
        inked = shown.drawn.replace(_OUR_BLACK, style.ink, 1)
        operators = b"q 1 0 0 1 %.2f 0 cm %s Q " % (left + style.inset, inked) if fit.kept else b""
        return Drawn(operators, shown.typing.removesuffix(b"0 g") + style.ink, shown.uses)

    def _comb(self, text: str, style: Style, cells: int) -> Drawn:
        cell = style._replace(width=style.width / cells, align="centre", inset=0)
        widest = max(map(self._typesetter.measure(text, _font(style)), text))
        size = round(max(1, min(_size(style, False), cell.width / (widest or 1))), 2)
        first = {"left": 0, "centre": (cells - len(text)) // 2, "right": cells - len(text)}[style.align]
        fits = [Fit(size, size, [letter], text) for letter in text]
        baseline = look.centred_baseline(fits[0], style.height)
        return _joined([self._set(fit, cell, baseline, at * cell.width) for at, fit in enumerate(fits, start=first)])

    def _list(self, field: Field, style: Style, value: tuple[str, ...]) -> Drawn:
        size = _size(style, True)
        top, count = first_shown(field, style, value), _line_count(style, size)
        parts = [self._set(Fit(size, size, [], ""), style, 0)]
        for row, option in enumerate(field.options[top : top + count], start=1):
            bottom = style.height - style.inset - row * size * _LEADING
            if option.stored in value:
                parts.append(Drawn(_CHOSEN % (style.inset, bottom, style.width - 2 * style.inset, size * _LEADING)))
            parts.append(self._set(Fit(size, size, [option.shown], option.shown), style, bottom + size * 0.25))
        below = [option.shown for option in field.options[top + count :] if option.stored in value]
        return _joined(parts)._replace(lost=", ".join(below) if field.flags & MULTI_SELECT else "")


def first_shown(field: Field, style: Style, value: tuple[str, ...]) -> int:
    """The option at the top of a list, which is scrolled only as far as shows what is chosen."""
    chosen = [index for index, option in enumerate(field.options) if option.stored in value] or [0]
    return max(0, min(chosen[0], chosen[-1] + 1 - _line_count(style, _size(style, True))))


def _joined(parts: Sequence[Drawn]) -> Drawn:
    uses = tuple(use for part in parts for use in part.uses)
    typing = next((part.typing for part in parts if part.uses), parts[0].typing)
    return Drawn(b"".join(part.operators for part in parts), typing, uses)


def _font(style: Style) -> str:
    return BOLD if style.bold else REGULAR


def _size(style: Style, paragraphs: bool) -> float:
    """The form's size, or one that suits the box, and never more than the box is high."""
    height = style.height - 2 * style.inset
    wanted = style.size or (10 if paragraphs else min(14, max(height * 0.7, SMALLEST)))
    return max(1, int(min(wanted, height) * 4) / 4)


def _sizes(largest: float, least: float) -> Iterator[float]:
    while largest > least:
        yield largest
        largest -= 0.5 if largest < 20 else 2
    yield least


def _room(style: Style) -> float:
    return style.width - 2 * (PADDING + style.inset)


def _line_count(style: Style, size: float) -> int:
    return max(1, int((style.height - 2 * style.inset - 1) / (size * _LEADING)))


def _lines(text: str, style: Style, size: float, wraps: bool, splits: bool, measure: Measure) -> list[str]:
    """The lines of text at a size, or none if they do not fit."""
    count = _line_count(style, size) if wraps else 1
    spans = list(islice(wrap(text, _room(style) / size, measure), count + 1))
    if len(spans) > count or not (splits or all(text[end].isspace() for _, end in spans[:-1])):
        return []
    return [text[start:end] for start, end in spans]
