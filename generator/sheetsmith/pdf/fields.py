"""Fields: what each shows, and its widget (ISO 32000-1, 12.7). Viewers draw our appearances instead of guessing."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..core.art import Align, Group, Part
from ..layout.fitting import Fit, indent, placed
from ..layout.fonts import Face
from ..layout.parts import ShapedText
from ..layout.shaping import Shaper
from .fonts import Glyphs, typing_font
from .syntax import compact
from .text import is_stroked, plain_operators, text_operators

RESOURCES = 1
"""The number, in every file, of the object that names the fonts of appearances."""

HIDDEN, PRINTS = 2, 4
"""A widget's flags."""
READ_ONLY, MULTILINE, PASSWORD, RADIO, PUSH_BUTTON, COMBO, EDIT = (1 << bit for bit in (0, 12, 13, 15, 16, 17, 18))
MULTI_SELECT, NO_SCROLL, COMB, RICH_TEXT = (1 << bit for bit in (21, 23, 24, 25))
"""A field's flags."""

BLACK = b"0 0 0 1 k"


class Button(NamedTuple):
    """A tick box, or a radio button, which has an `option`, and in `group` the entries that name its field."""

    size: float
    on: bool
    option: str = ""
    group: bytes = b""


class Widget(NamedTuple):
    """`entries` lack only the references to other objects. Buttons share an appearance; hidden fields have none."""

    entries: bytes
    appearance: bytes = b""
    button: Button | None = None


class Shown(NamedTuple):
    """Operators, and the glyphs that they need."""

    operators: bytes = b""
    glyphs: Glyphs = frozenset()


def shown_fit(
    fitted: Fit, width: float, height: float, baseline: float, align: Align | None, shaper: Shaper, marked: bool = False
) -> Shown:
    """Fitted text, as `placed` would put it in its box. Most values are one plain line, and take a shorter way."""
    text, font, size = fitted.kept, fitted.font, fitted.size
    is_one_line = fitted.lines == [(0, len(text), False)] and not (fitted.rest or fitted.starts_from_the_right)
    if is_one_line and (kerning := shaper.kerning_for(text, font)):
        x = indent(width, shaper.width(text, font) * size, align or "left")
        return Shown(b"%s %s" % (BLACK, plain_operators(text, kerning, size, x, baseline).encode()))
    return shown_text(placed(fitted, width, height, baseline, align, shaper) if text else (), height, marked=marked)


def shown_text(parts: Iterable[Part], height: float, ink: bytes = BLACK, marked: bool = False) -> Shown:
    """The text among some parts, in a box of this height.

    An appearance must not be `marked`: PDFBox takes the first mark's end for the end of the text that it replaces.
    """
    glyphs: set[tuple[Face, int, str]] = set()
    placed = list(_texts(parts))
    texts = [text_operators(it, x, height - y, glyphs, y_runs_down=False, marked=marked) for it, x, y in placed]
    if any(is_stroked(it) for it, _, _ in placed):
        # The operator for a line's colour is that for a fill's, in capitals.
        ink = b"%s %s" % (ink.upper(), ink)
    return Shown(b"%s %s" % (ink, " ".join(texts).encode()) if texts else b"", frozenset(glyphs))


def _texts(parts: Iterable[Part], x: float = 0, y: float = 0) -> Iterator[tuple[ShapedText, float, float]]:
    for part in parts:
        if isinstance(part, Group):
            yield from _texts(part.parts, x + part.x, y + part.y)
        elif isinstance(part, ShapedText):
            yield part, x + part.x, y + part.y


def typing_style(font: str, size: float, text: str = "", ink: bytes = b"0 g") -> bytes:
    """The /DA of a field that holds a text. It gives the fitted size, since size 0 goes tiny in PDFium."""
    return b"%s %g Tf %s" % (typing_font(font, text).encode(), size, ink)


def appearance(width: float, height: float, operators: bytes) -> bytes:
    """Operators as a widget's stream."""
    return compact(
        b"/Type/XObject/Subtype/Form/BBox[0 0 %g %g]/Resources %d 0 R" % (width, height, RESOURCES), operators
    )


def tick(width: float, height: float, round_box: bool = False) -> bytes:
    """A tick, or the dot of a radio button, in the middle of a box."""
    size = min(width, height)
    place = b"q %g 0 0 %g %g %g cm 0 0 0 1 K 1 J 1 j " % (size, size, (width - size) / 2, (height - size) / 2)
    return place + (b".56 w .499 .5 m .501 .5 l S Q" if round_box else b".14 w .2 .5 m .42 .25 l .82 .8 l S Q")
