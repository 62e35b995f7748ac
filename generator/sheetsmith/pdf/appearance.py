"""What a field shows, as content-stream operators. Viewers draw these instead of guessing from the value."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ..core.art import Align
from ..layout.blocks import BASELINE, CAP_HEIGHT
from ..layout.fitting import PADDING, Fit, Measure, ruled_lines
from ..layout.fonts import Face, FontBook, bundled_face, visible
from ..layout.marks import pieces
from . import fonts as embedding
from .syntax import Bundle, literal

REGULAR, BOLD = "sans", "sans-bold"
_WESTERN = frozenset(embedding.WESTERN) - {"\x7f", "\ufffd"}
_BLACK = b"0 0 0 1 k"
_ALIGN = {"left": 0, "centre": 0.5, "right": 1}


class FontUse(NamedTuple):
    """Letters that need a composite font: those of one face and one Unicode plane."""

    face: Face
    plane: int
    letters: frozenset[str]


class Appearance(NamedTuple):
    """`drawn` shows the text, `typing` is the field's /DA, and `uses` are the composite fonts that those name."""

    drawn: bytes
    typing: bytes
    uses: tuple[FontUse, ...] = ()


def resource_name(face_name: str, plane: int | None = None) -> bytes:
    """What operators call a face's Western font, or its composite font for a plane."""
    return f"/SS-{face_name}{'' if plane is None else f'-U{plane}'}".encode()


def typing_style(font: str, size: float, western: bool = True) -> bytes:
    """A field's /DA. It gives the fitted size, since size 0 goes tiny in PDFium."""
    return b"%s %g Tf 0 g" % (resource_name(font, None if western else 0), size)


def composite_fonts(uses: Iterable[FontUse]) -> dict[bytes, Bundle]:
    """The fonts that hold these letters, by resource name."""
    gathered: dict[tuple[Face, int], set[str]] = {}
    for face, plane, letters in uses:
        gathered.setdefault((face, plane), set()).update(letters)
    fonts = {}
    for (face, plane), used in gathered.items():
        typed_with = face.name in (REGULAR, BOLD) and not plane
        further = used - embedding.whole_alphabets(face) if typed_with else used
        fonts[resource_name(face.name, plane)] = embedding.unicode_font(face, frozenset(further), typed_with)
    return fonts


class Typesetter:
    """Sets fitted text in the bundled sans, and in whatever fonts its other letters need."""

    def __init__(self, fonts: FontBook) -> None:
        self._fonts = fonts

    def measure(self, text: str, font: str) -> Measure:
        """What gives the width of any part of `text` at a size of 1."""
        if text.isascii() and text.isprintable():
            return bundled_face(font).width
        return partial(self._fonts.width, name=font)

    def set(self, fit: Fit, font: str, width: float, baseline: float, align: Align = "left") -> Appearance:
        """Text in a field of this width, with its first line at `baseline` from the bottom."""
        western = _WESTERN.issuperset(visible(fit.kept))
        uses = [] if western else [FontUse(bundled_face(font), 0, frozenset())]
        operators = [b"BT", _BLACK]
        for number, line in enumerate(fit.lines):
            x = float(PADDING)
            if align != "left":
                x += (width - 2 * PADDING - self._fonts.width(line, font, fit.size)) * _ALIGN[align]
            operators.append(b"1 0 0 1 %.2f %.2f Tm" % (x, baseline - number * fit.leading))
            if western:
                shown = literal(visible(line).encode("cp1252"))
                operators.append(b"%s %g Tf%sTj" % (resource_name(font), fit.size, shown))
            else:
                operators += self._composite(line, font, fit.size, uses)
        return Appearance(b" ".join([*operators, b"ET"]), typing_style(font, fit.size, western), tuple(uses))

    def _composite(self, line: str, font: str, size: float, uses: list[FontUse]) -> Iterable[bytes]:
        for face, run in self._fonts.runs(line, font):
            for plane, letters in groupby(run, lambda letter: ord(letter) >> 16):
                text = "".join(letters)
                uses.append(FontUse(face, plane, frozenset(text)))
                yield b"%s %g Tf" % (resource_name(face.name, plane), size)
                for piece, right, up in pieces(face, text):
                    codes = "".join(f"{ord(letter) & 0xFFFF:04x}" for letter in piece).encode()
                    moved = (up * size, -1000 * right, codes, 1000 * right)
                    yield b"%.2f Ts[%.0f<%s>%.0f]TJ 0 Ts" % moved if right or up else b"<%s>Tj" % codes


def centred_baseline(fit: Fit, height: float) -> float:
    """The first baseline of text in the middle of a box."""
    return (height + (len(fit.lines) - 1) * fit.leading - fit.size * CAP_HEIGHT) / 2


def written_baseline(fit: Fit, height: float) -> float:
    """The first baseline of text that stands on a writing line, as far as the height allows."""
    return min(BASELINE + (len(fit.lines) - 1) * fit.leading, centred_baseline(fit, height) + 0.3)


def top_baseline(fit: Fit, height: float) -> float:
    """The first baseline of text that starts at the top of a box."""
    return height - PADDING - fit.size * 0.9


def writing_lines(width: float, height: float) -> bytes:
    """The upper lines of a field for paragraphs. They are part of its appearance, so that typing clears them."""
    count = ruled_lines(height)
    lines = (b"0 %.2f m %.2f %.2f l" % (y, width, y) for y in (height * n / count for n in range(1, count)))
    return b"0 0 0 .55 K .5 w %s S " % b" ".join(lines) if count > 1 else b""


def tick(width: float, height: float, round_box: bool = False) -> bytes:
    """A tick, or the dot of a radio button, in the middle of a box."""
    size = min(width, height)
    place = b"q %g 0 0 %g %g %g cm 0 0 0 1 K 1 J 1 j " % (size, size, (width - size) / 2, (height - size) / 2)
    return place + (b".56 w .499 .5 m .501 .5 l S Q" if round_box else b".14 w .2 .5 m .42 .25 l .82 .8 l S Q")


def continued_mark(width: float) -> bytes:
    """The arrow at the bottom right of a field whose text continues on another page."""
    return b"%s %.2f 2 m %.2f 4.75 l %.2f 7.5 l f" % (_BLACK, width - 5.5, width - 1, width - 5.5)
