"""A value in someone else's field, as content-stream operators. Their boxes are often smaller than ours."""

from functools import lru_cache
from typing import NamedTuple

from ...core.art import Group, Part
from ...layout.direction import has_right_to_left
from ...layout.fitting import PADDING, SMALLEST, Fit, TextBox, fit, placed
from ...layout.fonts import BOLD, REGULAR
from ...layout.lines import Extent
from ...layout.shaping import Shaper, clusters
from ...pdf.fields import COMB, MULTI_SELECT, MULTILINE, PASSWORD, shown_text, typing_style
from ...pdf.fonts import Glyphs
from .model import FormField, WidgetStyle

TINIEST = 5
"""Text that does not fit at this size is cut short, unless the form itself asks for less."""
_LEADING = 1.15
_LABEL_INK, _LABEL_FRAME = b".6 0 0 rg", b"q 1 .97 .8 rg .6 0 0 RG .3 w .15 .15 %.2f %.2f re B Q "
_CHOSEN = b"q .6 .72 .85 rg %.2f %.2f %.2f %.2f re f Q "


class FieldDrawing(NamedTuple):
    """`typing` is the widget's /DA. `lost` is the end of the text that does not show."""

    operators: bytes
    typing: bytes
    glyphs: Glyphs
    wrapped: bool = False
    lost: str = ""


class Artist:
    """Draws values in the fonts of one run: in fields, or for copies that are `flat`."""

    def __init__(self, shaper: Shaper, flat: bool) -> None:
        self._shaper, self._flat = shaper, flat
        self.draw = lru_cache(maxsize=4096)(self._draw)

    def _draw(self, field: FormField, style: WidgetStyle, value: tuple[str, ...]) -> FieldDrawing:
        """The value of a text field, a drop-down or a list."""
        if field.kind == "list":
            return self._list(field, style, value)
        text = next((option.shown for option in field.options if (option.stored,) == value), "".join(value))
        is_text = field.kind == "text"
        if is_text and field.flags & PASSWORD:
            text = "•" * len(text)
        if is_text and field.flags & COMB and 0 < len(text) <= field.longest and not has_right_to_left(text):
            return self._comb(text, style, field.longest)
        paragraphs = is_text and bool(field.flags & MULTILINE)
        width, height = style.width - 2 * style.inset, _text_height(style)
        box = TextBox(width, height, _size(style, paragraphs), _font(style), TINIEST, _LEADING, paragraphs, is_text)
        fitted = fit(text, box, self._shaper).with_ellipsis()
        baseline = fitted.centred_baseline(style.height)
        if paragraphs:
            baseline = max(baseline, fitted.top_baseline(style.height - style.inset))
        drawn = self._drawn([self._placed(fitted, style, baseline)], style, fitted.size, text)
        return drawn._replace(wrapped=len(fitted.lines) > 1 or "\n" in text, lost=fitted.rest.strip())

    def label(self, text: str, style: WidgetStyle) -> FieldDrawing:
        """A field's name over its box, however small that makes it."""
        frame = _LABEL_FRAME % (style.width - 0.3, style.height - 0.3)
        # Padding would leave a tick box no room.
        style = WidgetStyle(style.width + 2 * PADDING - 1, style.height, align="centre", ink=_LABEL_INK)
        for smallest in (2, 0.5):
            box = TextBox(
                style.width, _text_height(style), max(2, min(9, style.height - 1)), REGULAR, smallest, _LEADING, True
            )
            if not (fitted := fit(text, box, self._shaper)).rest:
                break
        parts = self._placed(fitted.with_ellipsis(), style, fitted.centred_baseline(style.height), 0.5 - PADDING)
        return self._drawn([parts], style, fitted.size, text, frame)

    def _comb(self, text: str, style: WidgetStyle, cells: int) -> FieldDrawing:
        cell, letters = style._replace(width=style.width / cells, align="centre", inset=0), list(clusters(text))
        widest = max(self._shaper.width(letter, _font(style)) for letter in letters)
        size = round(max(1, min(_size(style, False), cell.width / (widest or 1))), 2)
        first = {"left": 0, "centre": (cells - len(letters)) // 2, "right": cells - len(letters)}[style.align]
        fits = [_whole(letter, style, size) for letter in letters]
        baseline = fits[0].centred_baseline(style.height)
        parts = [self._placed(it, cell, baseline, at * cell.width) for at, it in enumerate(fits, start=first)]
        return self._drawn(parts, style, size, text)

    def _list(self, field: FormField, style: WidgetStyle, value: tuple[str, ...]) -> FieldDrawing:
        size, top, count = _size(style, True), first_shown(field, style, value), _row_count(style)
        parts, behind, shown = [], b"", field.options[top : top + count]
        for row, option in enumerate(shown, start=1):
            bottom = style.height - style.inset - row * size * _LEADING
            if option.stored in value:
                behind += _CHOSEN % (style.inset, bottom, style.width - 2 * style.inset, size * _LEADING)
            parts.append(self._placed(_whole(option.shown, style, size), style, bottom + size * 0.25))
        below = [option.shown for option in field.options[top + count :] if option.stored in value]
        drawn = self._drawn(parts, style, size, "".join(option.shown for option in shown), behind)
        return drawn._replace(lost=", ".join(below) if field.flags & MULTI_SELECT else "")

    def _placed(self, fitted: Fit, style: WidgetStyle, baseline: float, left: float = 0) -> Part:
        width = style.width - 2 * style.inset
        align = None if style.align == "left" and len(fitted.lines) > 1 else style.align
        return Group(placed(fitted, width, style.height, baseline, align, self._shaper), left + style.inset)

    def _drawn(
        self, parts: list[Part], style: WidgetStyle, size: float, text: str, behind: bytes = b""
    ) -> FieldDrawing:
        operators, glyphs = shown_text(parts, style.height, style.ink, marked=self._flat)
        return FieldDrawing(
            b"%sq %s Q " % (behind, operators), typing_style(_font(style), size, text, style.ink), glyphs
        )


def first_shown(field: FormField, style: WidgetStyle, value: tuple[str, ...]) -> int:
    """The option at the top of a list, which is scrolled only as far as shows what is chosen."""
    chosen = [index for index, option in enumerate(field.options) if option.stored in value] or [0]
    return max(0, min(chosen[0], chosen[-1] + 1 - _row_count(style)))


def _whole(text: str, style: WidgetStyle, size: float) -> Fit:
    """A text on one line, however wide."""
    return Fit(_font(style), size, size, [Extent(0, len(text))], text)


def _font(style: WidgetStyle) -> str:
    return BOLD if style.bold else REGULAR


def _size(style: WidgetStyle, paragraphs: bool) -> float:
    """The form's size, or one that suits the box, and never more than the box is high."""
    height = style.height - 2 * style.inset
    wanted = style.size or (10 if paragraphs else min(14, max(height * 0.7, SMALLEST)))
    return max(1, int(min(wanted, height) * 4) / 4)


def _text_height(style: WidgetStyle) -> float:
    return style.height - 2 * style.inset - 1


def _row_count(style: WidgetStyle) -> int:
    return max(1, int(_text_height(style) / (_size(style, True) * _LEADING)))
