"""Laid-out parts in; a page out, drawn on a reportlab canvas."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from reportlab.lib.colors import CMYKColor, Color
from reportlab.pdfgen.canvas import Canvas

from ..core.art import Group, Ink, Lettering, Look, Part, Shape
from ..core.blocks import Arranged
from ..core.book import Illustration
from ..core.problems import Problem
from ..core.sheet import LOGO_IMAGE
from ..layout.blocks import Placeholder, arranged
from ..layout.fonts import Face, font_name
from ..layout.lines import SHARE_BEFORE, Line, Styled, StyledText
from ..layout.parts import InLook, Link, PlacedPicture, Reused, ShapedText
from ..layout.pictures import blur_warning
from ..layout.style import PageStyle, Size
from .marks import Marker
from .page import ANYWHERE, Graphic, Image, Mark, Page, Rectangle, image_of
from .text import is_stroked, text_operators

_TINT = 0.11
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


class Painter:
    """Draws pages in one style. What is `Reused` is drawn once for them all."""

    def __init__(self, style: PageStyle) -> None:
        self.style = style
        self._reused: dict[Reused, tuple[str, Graphic]] = {}
        self.line_of = lru_cache(maxsize=1024)(self._line_of)
        self.largest: dict[Illustration, PlacedPicture] = {}
        """Each of a user's pictures at the largest size that it has been drawn."""

    @property
    def warnings(self) -> list[Problem]:
        """A warning for each of those that will look blurred."""
        return list(filter(None, map(blur_warning, self.largest.values())))

    def page(self, parts: Iterable[Part], size: Size | None = None, bleed: float = 0, tagged: bool = False) -> Page:
        """A page of the style's paper, or of another size. Parts are placed from its top left, within the bleed.

        Only a page that is `tagged` can be read out.
        """
        width, height = (side + 2 * bleed for side in size or self.style.paper)
        drawing = _Drawing(self, self.style.look, bleed, height - bleed, parts, tagged)
        return Page(
            (width, height),
            drawing.content((bleed, bleed, width - bleed, height - bleed)),
            drawing.links,
            bleed,
            drawing.marks,
        )

    def full_page(self, parts: Iterable[Part], tagged: bool = False) -> Page:
        """A page whose parts are placed from the top left of the style's area."""
        return self.page([Group(list(parts), *self.style.corner)], tagged=tagged)

    def reused(self, part: Reused, look: Look) -> tuple[str, Graphic]:
        """The name and the drawing of parts that are placed often."""
        if part not in self._reused:
            content = _Drawing(self, look, 0, 0, part.parts).content()
            self._reused[part] = f"/Part{content.digest[:6].hex()}", content
        return self._reused[part]

    def _line_of(self, text: Styled) -> Line:
        return StyledText([text], text.size, self.style.shaper).line()


class _Drawing:
    """Draws parts whose origin is at a point of a canvas. A group that only moves its parts costs no saved state."""

    def __init__(
        self, painter: Painter, look: Look, left: float, top: float, parts: Iterable[Part], tagged: bool = False
    ) -> None:
        self._painter, self._look, self._inks = painter, look, _inks(tuple(look.accent), painter.style.mono)
        self._canvas = canvas = Canvas("")
        self._glyphs: set[tuple[Face, int, str]] = set()
        self._named: dict[str, Graphic | Image] = {}
        self._fill: Color | None = None
        self._stroke: Color | None = None
        self._width: float | None = None
        self.links: list[Link] = []
        """By their bottom left corners on the canvas."""
        self._is_arranged = False
        """Whether blocks are being drawn as art, where a field is no slot."""
        self._marker = Marker(canvas.addLiteral, tagged)
        self.marks: list[Mark] = self._marker.marks
        canvas.saveState()
        canvas.transform(1, 0, 0, -1, left, top)
        canvas.setLineJoin(1)
        canvas.setLineCap(1)
        self._parts(parts, 0, 0)
        self._marker.end()
        canvas.restoreState()

    def content(self, box: Rectangle = ANYWHERE) -> Graphic:
        operators = self._canvas.getCurrentPageContent()
        return Graphic(operators.encode(), frozenset(self._glyphs), self._named, box)

    def _parts(self, parts: Iterable[Part], x: float, y: float) -> None:
        for part in parts:
            if isinstance(part, Group):
                entered = part.tag and self._marker.enter(part.tag)
                if part.scale == 1 and not (part.turn or part.mirror):
                    self._parts(part.parts, x + part.x, y + part.y)
                else:
                    self._transformed(part, x, y)
                if entered:
                    self._marker.leave()
            elif isinstance(part, ShapedText):
                self._marker.text()
                self._fill_with(part.ink)
                if is_stroked(part):
                    self._stroke_with(part.ink)
                self._canvas.addLiteral(text_operators(part, x + part.x, y + part.y, self._glyphs, y_runs_down=True))
            elif isinstance(part, Shape):
                self._marker.art()
                self._shape(part, x, y)
            elif isinstance(part, Lettering):
                font = font_name(part.style, self._look)
                line = self._painter.line_of(Styled(part.text, font, part.size, part.ink, spacing=part.spacing))
                self._parts(line.parts, x + part.x - (line.width - part.spacing) * SHARE_BEFORE[part.align], y + part.y)
            else:
                self._other(part, x, y)

    def _other(self, part: Part, x: float, y: float) -> None:
        if isinstance(part, Reused | PlacedPicture):
            self._marker.art()
        if isinstance(part, Placeholder) and not self._is_arranged:
            self._marker.slot()
        elif isinstance(part, Reused):
            name, self._named[name] = self._painter.reused(part, self._look)
            self._canvas.addLiteral(f"q 1 0 0 -1 {x:.2f} {y:.2f} cm {name} Do Q")
        elif isinstance(part, PlacedPicture):
            if part.source and part.width >= self._painter.largest.get(part.source, part).width:
                self._painter.largest[part.source] = part
            image = image_of(part.picture, self._painter.style.mono)
            name = LOGO_IMAGE if part.picture == self._painter.style.event.logo else f"/Picture{len(self._named)}"
            self._named[name], (wide, tall) = image, (part.width, part.height)
            self._canvas.addLiteral(f"q {wide:.2f} 0 0 {-tall:.2f} {x:.2f} {y + tall:.2f} cm {name} Do Q")
        elif isinstance(part, Arranged):
            was_arranged, self._is_arranged = self._is_arranged, True
            self._parts(arranged(part, replace(self._painter.style, look=self._look)), x, y)
            self._is_arranged = was_arranged
        elif isinstance(part, InLook):
            outer = self._look, self._inks
            self._look, self._inks = part.look, _inks(tuple(part.look.accent), self._painter.style.mono)
            self._parts(part.parts, x, y)
            self._look, self._inks = outer
        elif isinstance(part, Link):
            left, top = x + part.x, y + part.y
            corners = [
                self._canvas.absolutePosition(*it) for it in ((left, top), (left + part.width, top + part.height))
            ]
            (left, right), (bottom, top) = (sorted(pair) for pair in zip(*corners, strict=True))
            if self._marker.annotation(len(self.links)):
                self.links.append(Link(part.target, part.text, left, bottom, right - left, top - bottom))

    def _transformed(self, group: Group, x: float, y: float) -> None:
        canvas, state = self._canvas, (self._fill, self._stroke, self._width)
        self._marker.end()
        canvas.saveState()
        canvas.translate(x + group.x, y + group.y)
        if group.turn:
            canvas.rotate(group.turn)
        canvas.scale(-group.scale if group.mirror else group.scale, group.scale)
        self._parts(group.parts, 0, 0)
        self._marker.end()
        canvas.restoreState()
        self._fill, self._stroke, self._width = state

    def _fill_with(self, ink: Ink) -> None:
        if self._fill is not self._inks[ink]:
            self._fill = self._inks[ink]
            self._canvas.setFillColor(self._fill)

    def _stroke_with(self, ink: Ink) -> None:
        if self._stroke is not self._inks[ink]:
            self._stroke = self._inks[ink]
            self._canvas.setStrokeColor(self._stroke)

    def _shape(self, shape: Shape, x: float, y: float) -> None:
        if shape.fill:
            self._fill_with(shape.fill)
        if shape.stroke:
            self._stroke_with(shape.stroke)
        if shape.stroke and self._width != shape.width:
            self._width = shape.width
            self._canvas.setLineWidth(shape.width)
        paint = "B" if shape.fill and shape.stroke else "f" if shape.fill else "S"
        drawn = f"{_pdf_path(shape.path)} {paint}"
        self._canvas.addLiteral(f"q 1 0 0 1 {x:.2f} {y:.2f} cm {drawn} Q" if x or y else drawn)


@lru_cache(maxsize=16)
def _inks(colour: tuple[float, ...], mono: bool) -> dict[Ink, Color]:
    """Each ink's colour. Black and grey use the black cartridge alone."""
    accent = (0, 0, 0, 0.8) if mono else colour
    is_rgb = len(accent) == 3
    if is_rgb:
        full, tint = Color(*accent), Color(*(1 - (1 - level) * _TINT for level in accent))
    else:
        cyan, magenta, yellow, black = (share * _TINT for share in accent)
        full, tint = CMYKColor(*accent), CMYKColor(cyan, magenta, yellow, black)
    return {
        "black": CMYKColor(0, 0, 0, 1),
        "grey": CMYKColor(0, 0, 0, 0.55),
        "accent": full,
        "tint": tint,
        "paper": CMYKColor(0, 0, 0, 0),
    }


@lru_cache(maxsize=1024)
def _pdf_path(path: str) -> str:
    """An SVG path as PDF operators, which come after their numbers instead of before."""
    words, pending = [], ""
    for word in path.split():
        if word in _OPERATORS:
            words.append(pending)
            pending = _OPERATORS[word]
        else:
            words.append(word)
    return " ".join([*words[1:], pending])
