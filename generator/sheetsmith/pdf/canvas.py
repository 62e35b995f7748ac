"""Draws the core's art on a reportlab canvas."""

from collections.abc import Iterable

from reportlab import rl_config
from reportlab.lib.colors import CMYKColor
from reportlab.pdfgen.canvas import Canvas

from ..core.art import Drawing, Group, Ink, Lettering, Look, Part, Shape
from ..layout.fonts import FontBook, bundled_face, font_name
from ..layout.marks import pieces

_TINT = 0.11


def palette(look: Look, mono: bool) -> dict[Ink, CMYKColor]:
    """Each ink's colour. Black and grey use the black cartridge alone."""
    accent = (0, 0, 0, 0.8) if mono else look.accent
    cyan, magenta, yellow, black = (share * _TINT for share in accent)
    return {
        "black": CMYKColor(0, 0, 0, 1),
        "grey": CMYKColor(0, 0, 0, 0.55),
        "accent": CMYKColor(*accent),
        "tint": CMYKColor(cyan, magenta, yellow, black),
        "paper": CMYKColor(0, 0, 0, 0),
    }


def new_canvas(size: tuple[float, float]) -> Canvas:
    """A canvas that gives the same bytes each time, and never brings in an unembedded font."""
    font = bundled_face("sans").font.fontName
    return Canvas("", pagesize=size, invariant=True, initialFontName=font, pageCompression=1)  # type: ignore[arg-type]


def pdf_of(canvas: Canvas) -> bytes:
    """A canvas as a finished file."""
    # ASCII85 only makes the file larger and slower, and reportlab has no switch for it but this global.
    usual, rl_config.useA85 = rl_config.useA85, 0
    try:
        pdf: bytes = canvas.getpdfdata()  # type: ignore[no-untyped-call]
    finally:
        rl_config.useA85 = usual
    return pdf


class Pen:
    """Draws in a game's colours and fonts."""

    def __init__(self, canvas: Canvas, look: Look, fonts: FontBook, mono: bool = False) -> None:
        self._canvas, self._look, self._fonts = canvas, look, fonts
        self._inks = palette(look, mono)

    def place(self, drawing: Drawing, x: float, y: float) -> None:
        """Draw with the bottom left corner at a point of the canvas."""
        self.draw(drawing.parts, x, y + drawing.height)

    def draw(self, parts: Iterable[Part], left: float, top: float) -> None:
        """Draw parts whose origin is at a point of the canvas."""
        canvas = self._canvas
        canvas.saveState()
        canvas.transform(1, 0, 0, -1, left, top)
        canvas.setLineJoin(1)
        canvas.setLineCap(1)
        self._parts(parts)
        canvas.restoreState()

    def _parts(self, parts: Iterable[Part]) -> None:
        for part in parts:
            if isinstance(part, Shape):
                self._shape(part)
            elif isinstance(part, Lettering):
                self._lettering(part)
            else:
                self._group(part)

    def _group(self, group: Group) -> None:
        canvas = self._canvas
        canvas.saveState()
        canvas.translate(group.x, group.y)
        if group.turn:
            canvas.rotate(group.turn)
        if group.scale != 1 or group.mirror:
            canvas.scale(-group.scale if group.mirror else group.scale, group.scale)
        self._parts(group.parts)
        canvas.restoreState()

    def _shape(self, shape: Shape) -> None:
        canvas = self._canvas
        if shape.fill:
            canvas.setFillColor(self._inks[shape.fill])
        if shape.stroke:
            canvas.setStrokeColor(self._inks[shape.stroke])
            canvas.setLineWidth(shape.width)
        paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        canvas.addLiteral(f"{pdf_path(shape.path)} {paint}")

    def _lettering(self, lettering: Lettering) -> None:
        runs = self._fonts.runs(lettering.text, font_name(lettering.style, self._look))
        width = sum(face.width(run) * lettering.size + len(run) * lettering.spacing for face, run in runs)
        indent = {"left": 0, "centre": 0.5, "right": 1}[lettering.align] * (width - lettering.spacing)
        text = self._canvas.beginText()
        text.setFillColor(self._inks[lettering.ink])
        text.setCharSpace(lettering.spacing)
        x, size = lettering.x - indent, lettering.size
        for face, run in runs:
            text.setFont(face.font.fontName, size)
            for piece, right, up in pieces(face, run):
                text.setTextTransform(1, 0, 0, -1, x + right * size, lettering.y - up * size)
                text.textOut(piece)
                x += face.width(piece) * size + len(piece) * lettering.spacing
        self._canvas.drawText(text)


_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def pdf_path(path: str) -> str:
    """An SVG path as PDF operators, which come after their numbers instead of before."""
    words, pending = [], ""
    for word in path.split():
        if word in _OPERATORS:
            words.append(pending)
            pending = _OPERATORS[word]
        else:
            words.append(word)
    return " ".join([*words[1:], pending])
