"""A slot and a value in; what is stored and what is drawn out. Results are remembered, as batches repeat a lot."""

from functools import lru_cache
from typing import NamedTuple

from ...core import blocks as b
from ...layout.blocks import BASELINE
from ...layout.fitting import PADDING, SMALLEST, Fit, fit_line, fit_paragraphs
from ...layout.fonts import FontBook
from ...pdf import appearance as look
from ...pdf.appearance import BOLD, REGULAR, Appearance, FontUse, Typesetter
from ...pdf.syntax import compact, text_string
from .form import Slot

RESOURCES = 1
"""The number, in every file, of the object that names the fonts of appearances."""
_MULTILINE, _COMBO, _EDIT = 1 << 12, 1 << 17, 1 << 18
_PORTRAIT_HINT_SIZE = 8


class Filled(NamedTuple):
    """One slot, filled. A field's `widget` lacks only its links to other objects and its closing brackets."""

    slot: Slot
    widget: bytes
    drawn: bytes
    placed: bytes
    """The same drawing, moved to its place on the page."""
    uses: tuple[FontUse, ...] = ()
    join: str = ""
    rest: str = ""
    """The end of the text that did not fit, which `join` parts from what did."""
    on: bool = False
    appearance: bytes = b""
    """The drawing as a stream, for a text or a drop-down."""


def xobject(slot: Slot, drawn: bytes) -> bytes:
    """Operators as a stream the size of a slot."""
    box = b"/Type/XObject/Subtype/Form/BBox[0 0 %g %g]/Resources %d 0 R" % (slot.width, slot.height, RESOURCES)
    return compact(box, drawn)


def _variable_text(slot: Slot, drawn: bytes) -> bytes:
    return xobject(slot, b"/Tx BMC q %s Q EMC" % drawn)


def at(slot: Slot, drawn: bytes) -> bytes:
    """Operators moved to a slot's place."""
    return b"q 1 0 0 1 %g %g cm %s Q\n" % (slot.x, slot.y, drawn) if drawn else b""


class Filler:
    """Fills slots in the fonts of one run."""

    def __init__(self, fonts: FontBook) -> None:
        self._typesetter = Typesetter(fonts)
        self.fit = lru_cache(maxsize=4096)(self._fit)

    def fill(self, slot: Slot, value: object) -> Filled:
        """A slot with a value, or with None."""
        block = slot.block
        text = "" if value is None else str(value)
        if isinstance(block, b.TextField):
            return self._text(slot, block, text)
        if isinstance(block, b.Choice):
            return self._choice(slot, block, text)
        if isinstance(block, b.TickBox):
            on = value == block.option if block.option else bool(value)
            state = b"/" + (block.option or "Yes").encode() if on else b"/Off"
            drawn = look.tick(slot.width, slot.height, bool(block.option)) if on else b""
            widget = b"<<%s/AS%s%s" % (slot.entries, state, b"" if block.option else b"/V" + state)
            return Filled(slot, widget, drawn, at(slot, drawn), on=on)
        if isinstance(block, b.Caption):
            shown = self._caption(slot, block, text)
        elif isinstance(block, b.Portrait) and not value:
            fit = self._one_line(block.invitation, slot.width, _PORTRAIT_HINT_SIZE, REGULAR)
            shown = self._typesetter.set(fit, REGULAR, slot.width, BASELINE, "centre")
        else:
            shown = Appearance(b"", b"")
        return Filled(slot, b"", shown.drawn, at(slot, shown.drawn), shown.uses)

    def _fit(self, text: str, width: float, height: float, size: float, bold: bool, paragraphs: bool, part: int) -> Fit:
        measure = self._typesetter.measure(text, BOLD if bold else REGULAR)
        if paragraphs:
            return fit_paragraphs(text, width, height, size, measure, shrink=part == 1)
        return fit_line(text, width, height, size, measure)

    def fit_field(self, block: b.TextField, width: float, height: float, text: str) -> Fit:
        """How text sits in a field of this size."""
        return self.fit(text, width, height, block.size, block.bold, block.paragraphs, block.part)

    def _text(self, slot: Slot, block: b.TextField, text: str) -> Filled:
        font, width, height = BOLD if block.bold else REGULAR, slot.width, slot.height
        fit = self.fit_field(block, width, height, text)
        ruled = block.paragraphs and fit.leading >= b.WRITING_LINE - 1
        if block.paragraphs:
            baseline = height - fit.leading + BASELINE if ruled else look.top_baseline(fit, height)
        else:
            baseline = look.centred_baseline(fit, height) if block.boxed else look.written_baseline(fit, height)
        shown = self._typesetter.set(fit, font, width, baseline, block.align)
        drawn = look.writing_lines(width, height) * ruled + shown.drawn * bool(text)
        flags = _MULTILINE if block.paragraphs or len(fit.lines) > 1 else 0
        widget = b"<<%s/Ff %d/DA(%s)/V%s" % (slot.entries, flags, shown.typing, text_string(fit.kept))
        appearance = _variable_text(slot, drawn)
        return Filled(slot, widget, drawn, at(slot, drawn), shown.uses, fit.join, fit.rest, appearance=appearance)

    def _choice(self, slot: Slot, block: b.Choice, text: str) -> Filled:
        font = BOLD if block.size >= 12 else REGULAR
        fit = self._one_line(text, slot.width, block.size, font)
        shown = self._typesetter.set(fit, font, slot.width, look.centred_baseline(fit, slot.height), "centre")
        # pdf.js shows only a listed value, and some viewers drop an option that is wholly empty.
        options = b"".join(map(text_string, dict.fromkeys([" ", *block.options, text or " "])))
        flags = _COMBO | _EDIT * block.open
        widget = b"<<%s/Ff %d/Opt[%s]/DA(%s)/V%s" % (slot.entries, flags, options, shown.typing, text_string(text))
        drawn = shown.drawn * bool(text)
        return Filled(slot, widget, drawn, at(slot, drawn), shown.uses, appearance=_variable_text(slot, drawn))

    def _caption(self, slot: Slot, block: b.Caption, text: str) -> Appearance:
        font = BOLD if block.bold else REGULAR
        fit = self._one_line(text, slot.width, block.size, font)
        shown = self._typesetter.set(fit, font, slot.width, look.centred_baseline(fit, slot.height), block.align)
        return shown if text else Appearance(b"", b"")

    def _one_line(self, text: str, width: float, size: float, font: str) -> Fit:
        """A caption only repeats what a field holds whole, so it may end in an ellipsis."""
        measure = self._typesetter.measure(text + "…", font)
        fit = fit_line(" ".join(text.split()), width, SMALLEST + PADDING, size, measure)
        return fit._replace(lines=[fit.lines[0] + "…"], kept=fit.kept + "…") if fit.rest else fit
