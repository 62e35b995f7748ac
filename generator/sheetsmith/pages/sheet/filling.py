"""A form and values in; what each slot stores and shows out. Results are remembered, as batches repeat a lot."""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from ...core import blocks as b
from ...core.art import Align
from ...core.words import KeyPath
from ...layout.blocks import BASELINE
from ...layout.fitting import PADDING, SMALLEST, Fit, TextBox, fit
from ...layout.fonts import BOLD, REGULAR
from ...layout.large_print import CREDIT_SIZE
from ...layout.shaping import Shaper
from ...pdf.fields import BLACK, COMBO, EDIT, MULTILINE, Button, Widget, appearance, shown_fit, tick, typing_style
from ...pdf.fonts import Glyphs
from ...pdf.marks import ARTIFACT
from ...pdf.syntax import text_string
from .form import Form, Slot

ValueKey = KeyPath | tuple[KeyPath, int] | str
"""What a slot's value is filed under: a field's path, a path and a part for a continuation, or a caption's name."""

_CLOSE_LEADING = 1.25
_TAIL = 0.23
"""How far a letter such as p goes below its baseline, at a size of 1."""
_INVITATION_SIZE = 8
_LARGEST_CUT = 9
"""Text that must continue anyway gains nothing from being smaller than this."""


class LaterPart(NamedTuple):
    """The value of a field that continues a text, with the direction of the paragraph that it starts in."""

    text: str
    right_to_left: bool


class Filled(NamedTuple):
    """One slot, filled. `drawn` is for the page itself, where there is no `widget` or the sheet is flattened.

    `rest` is the end of a text that did not fit, which `join` parts from what did.
    """

    slot: Slot
    widget: Widget | None
    drawn: bytes = b""
    glyphs: Glyphs = frozenset()
    join: str = ""
    rest: str = ""


def at(slot: Slot, operators: bytes) -> bytes:
    """Operators moved to a slot's place."""
    return b"q 1 0 0 1 %g %g cm %s Q\n" % (slot.x, slot.y, operators) if operators else b""


def marked(slot: Slot, operators: bytes) -> bytes:
    """Operators on the page, as what a screen reader finds in a slot."""
    return b"%s %sEMC\n" % (slot.mark, operators)


def continued_mark(slot: Slot) -> bytes:
    """The arrow at the bottom right of a field whose text continues on another page."""
    back, tip = slot.width - 5.5, slot.width - 1
    arrow = b"%s %.2f 2 m %.2f 4.75 l %.2f 7.5 l f" % (BLACK, back, tip, back)
    return b"%s %sEMC\n" % (ARTIFACT.encode(), at(slot, arrow))


class Filler:
    """Fills slots in the fonts of one run, with no text under the size `smallest`."""

    def __init__(self, shaper: Shaper, smallest: float = SMALLEST) -> None:
        self._shaper, self._smallest = shaper, smallest
        self._fit = lru_cache(maxsize=1024)(partial(fit, shaper=shaper))

    def fill(self, slot: Slot, value: object) -> Filled:
        """A slot with a value, or with None."""
        block, text = slot.block, "" if value is None else str(value)
        if isinstance(block, b.TextField):
            return self._text(slot, block, *value) if isinstance(value, LaterPart) else self._text(slot, block, text)
        if isinstance(block, b.Choice):
            return self._choice(slot, block, text)
        if isinstance(block, b.TickBox):
            return _tick_box(slot, block, value)
        if isinstance(block, b.Caption):
            fitted = self._fit_or_cut(text, slot, block.size, BOLD if block.bold else REGULAR, wraps=True)
            return self._shown(slot, fitted, fitted.centred_baseline(slot.height), block.align)
        if isinstance(block, b.Portrait) and not value:
            return self._invitation(slot, block.invitation)
        return Filled(slot, None)

    def fit_field(self, block: b.TextField, width: float, height: float, text: str) -> Fit:
        """How text sits in a field. A few lines of notes stand on the writing lines; more are set close."""
        size, font = max(block.size, self._smallest), BOLD if block.bold else REGULAR
        box = TextBox(width, height, size, font, self._smallest, paragraphs=block.paragraphs)
        if not block.paragraphs:
            return self._fit(text, box)
        # A hair less, so that rounding cannot cost the last line.
        ruled = self._fit(text, box._replace(smallest=size, leading=(height / _ruled_lines(height) - 1e-6) / size))
        if not ruled.rest:
            return ruled
        # Firefox draws fields in a system font, which may wrap onto more lines, so some height is left spare.
        box = box._replace(height=height * 0.94 - PADDING, leading=_CLOSE_LEADING)
        if block.part > 1:
            return self._fit(text, box._replace(smallest=size))
        return self._fit(text, box._replace(cut_size=min(size, max(_LARGEST_CUT, self._smallest))))

    def _text(self, slot: Slot, block: b.TextField, text: str, right_to_left: bool | None = None) -> Filled:
        height, lines = slot.height, b""
        fitted = self.fit_field(block, slot.width, height, text)
        if right_to_left is not None:
            fitted = fitted._replace(starts_from_the_right=right_to_left)
        if block.paragraphs and fitted.leading >= b.WRITING_LINE - 1:
            baseline, lines = height - fitted.leading + BASELINE, _writing_lines(slot)
        elif block.paragraphs:
            baseline = fitted.top_baseline(height)
        elif block.boxed:
            baseline = fitted.centred_baseline(height)
        else:
            # On its writing line, as far as the height allows.
            last = max(BASELINE, fitted.size * _TAIL)
            baseline = min(last + (len(fitted.lines) - 1) * fitted.leading, fitted.centred_baseline(height) + 0.3)
        wraps = block.paragraphs or len(fitted.lines) > 1
        entries = b"/Ff %d" % (MULTILINE if wraps else 0)
        align = None if wraps and block.align == "left" else block.align
        return self._shown(slot, fitted, baseline, align, entries + b"/V" + text_string(fitted.kept), lines)

    def _choice(self, slot: Slot, block: b.Choice, text: str) -> Filled:
        shown = dict(zip(block.options, block.shown, strict=False))
        fitted = self._fit_or_cut(shown.get(text, text), slot, block.size, BOLD if block.size >= 12 else REGULAR)
        # pdf.js shows only a listed value, and some viewers drop an option that is wholly empty.
        options = b"".join([_option(it, shown.get(it, it)) for it in dict.fromkeys([" ", *block.options, text or " "])])
        entries = b"/Ff %d/Opt[%s]/V%s" % (COMBO | EDIT if block.open else COMBO, options, text_string(text))
        return self._shown(slot, fitted, fitted.centred_baseline(slot.height), "centre", entries)

    def _invitation(self, slot: Slot, text: str) -> Filled:
        """The words at the foot of an empty frame."""
        box = TextBox(
            slot.width, slot.height, max(_INVITATION_SIZE, self._smallest), smallest=self._smallest, hyphenates=True
        )
        fitted = self._fit(text, box).with_ellipsis()._replace(join="", rest="")
        baseline = BASELINE + (len(fitted.lines) - 1) * fitted.leading
        return self._shown(slot._replace(mark=ARTIFACT.encode()), fitted, baseline, "centre")

    def _fit_or_cut(self, text: str, slot: Slot, size: float, font: str = REGULAR, wraps: bool = False) -> Fit:
        """A caption only repeats what a field holds whole, so it may end in an ellipsis when its lines are full."""
        text = " ".join(text.split())
        box = TextBox(slot.width, slot.height, size, font, self._smallest, wraps=wraps, hyphenates=wraps)
        fitted = self._fit(text, box)
        if fitted.rest or any(line.splits_word for line in fitted.lines):
            # Even in large print, it is better a little small than cut short.
            smaller = self._fit(text, box._replace(smallest=min(self._smallest, CREDIT_SIZE)))
            fitted = fitted if smaller.rest else smaller
        return fitted.with_ellipsis()._replace(join="", rest="")

    def _shown(
        self, slot: Slot, fitted: Fit, baseline: float, align: Align | None, entries: bytes = b"", behind: bytes = b""
    ) -> Filled:
        """Text over what is `behind` it. With `entries`, it is a field's."""
        show = partial(shown_fit, fitted, slot.width, slot.height, baseline, align, self._shaper)
        shown = show()
        on_page = shown if fitted.kept.isascii() else show(marked=True)
        widget = None
        if entries:
            entries = b"%s%s/DA(%s)" % (slot.entries, entries, typing_style(fitted.font, fitted.size, fitted.kept))
            stream = appearance(slot.width, slot.height, b"/Tx BMC q %s%s Q EMC" % (behind, shown.operators))
            widget = Widget(entries, stream)
        drawn = marked(slot, at(slot, behind + on_page.operators))
        return Filled(slot, widget, drawn, shown.glyphs, fitted.join, fitted.rest)


class FormSlots:
    """A form's slots by the key of their value, each with its recent fillings."""

    def __init__(self, form: Form, filler: Filler) -> None:
        self.form, self._filler = form, filler

    @cached_property
    def by_key(self) -> dict[ValueKey, list[tuple[int, Callable[[Any], Filled]]]]:
        """Each slot's index, and what fills it."""
        found: dict[ValueKey, list[tuple[int, Callable[[Any], Filled]]]] = {}
        for index, slot in enumerate(self.form.slots):
            fill = lru_cache(maxsize=512, typed=True)(partial(self._filler.fill, slot))
            found.setdefault(_value_key(slot), []).append((index, fill))
        return found

    @cached_property
    def _empty(self) -> list[Filled]:
        return [self._filler.fill(slot, None) for slot in self.form.slots]

    def fill(self, values: Mapping[ValueKey, Any]) -> list[Filled]:
        """Every slot, in order."""
        slots, by_key = self._empty.copy(), self.by_key
        for key, value in values.items():
            for index, fill in by_key.get(key, ()):
                slots[index] = fill(value)
        return slots


def _value_key(slot: Slot) -> ValueKey:
    block = slot.block
    if isinstance(block, b.TextField) and block.part > 1:
        return block.path, block.part
    return block.path if isinstance(block, b.Field) else block.name if isinstance(block, b.Caption) else "portrait"


def _option(value: str, shown: str) -> bytes:
    return text_string(value) if shown == value else b"[%s%s]" % (text_string(value), text_string(shown))


def _tick_box(slot: Slot, block: b.TickBox, value: object) -> Filled:
    on = value == block.option if block.option else bool(value)
    state = b"/" + (block.option or "Yes").encode() if on else b"/Off"
    # The value of a radio button belongs to its group.
    entries = b"%s/AS%s%s" % (slot.entries, state, b"" if block.option else b"/V" + state)
    drawn = marked(slot, at(slot, tick(slot.width, slot.height, bool(block.option))) if on else b"")
    return Filled(slot, Widget(entries, button=Button(slot.width, on, block.option, slot.group)), drawn)


def _ruled_lines(height: float) -> int:
    return max(1, int(height / b.WRITING_LINE + 0.01))


def _writing_lines(slot: Slot) -> bytes:
    """The upper lines of a field for paragraphs. They are part of its appearance, so that typing clears them."""
    count = _ruled_lines(slot.height)
    levels = (slot.height * number / count for number in range(1, count))
    lines = b" ".join(b"0 %.2f m %.2f %.2f l" % (y, slot.width, y) for y in levels)
    return b"0 0 0 .55 K .5 w %s S " % lines if lines else b""
