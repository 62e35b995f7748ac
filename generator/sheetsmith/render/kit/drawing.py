"""A kit's pages into one PDF, in which they share their fonts and whatever is drawn more than once."""

import io
from collections.abc import Iterable, Iterator

from reportlab.pdfgen.canvas import Canvas

from ...core.art import Group, Lettering, Look, Part, Shape
from ...core.paper import PAPERS, PrintOptions
from ...core.sheet import HEIGHT, WIDTH
from ..fonts import FontBook
from ..pen import Pen, new_canvas
from .pages import Page


class Repeated(tuple[Part, ...]):
    """The parts of a group that is stored once, wherever this same object is placed."""


def draw(pages: Iterable[Page], fonts: FontBook, printing: PrintOptions) -> bytes:
    """Pages as a PDF."""
    paper = PAPERS[printing.paper]
    canvas = new_canvas(out := io.BytesIO(), paper)
    artist = _Artist(canvas, fonts, printing.mono)
    for page in pages:
        by_look: dict[Look, list[Part]] = {}
        top = 0.0
        for height, parts, look, _ in page:
            if look and parts:
                by_look.setdefault(look, []).append(Group(parts, 0, top))
            top += height
        for look, groups in by_look.items():
            artist.draw(groups, look, (paper[0] - WIDTH) / 2, (paper[1] + HEIGHT) / 2)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


class _Artist:
    def __init__(self, canvas: Canvas, fonts: FontBook, mono: bool) -> None:
        self._canvas, self._fonts, self._mono = canvas, fonts, mono
        self._forms: dict[int, tuple[str, Repeated]] = {}

    def draw(self, parts: Iterable[Part], look: Look, left: float, top: float) -> None:
        canvas, plain = self._canvas, []
        for part in _ungrouped(parts, 0, 0):
            if isinstance(part, Group) and isinstance(part.parts, Repeated):
                name = self._form(part.parts, look)
                canvas.saveState()
                canvas.translate(left + part.x, top - part.y)
                canvas.doForm(name)
                canvas.restoreState()
            else:
                plain.append(part)
        Pen(canvas, look, self._fonts, self._mono).draw(plain, left, top)

    def _form(self, parts: Repeated, look: Look) -> str:
        if id(parts) not in self._forms:
            self._forms[id(parts)] = name, _ = f"part{len(self._forms)}", parts
            self._canvas.beginForm(name, -WIDTH, -HEIGHT, 2 * WIDTH, HEIGHT)
            Pen(self._canvas, look, self._fonts, self._mono).draw(_ungrouped(parts, 0, 0), 0, 0)
            self._canvas.endForm()
        return self._forms[id(parts)][0]


def _ungrouped(parts: Iterable[Part], x: float, y: float) -> Iterator[Part]:
    """Parts without the groups that only move them, each of which would cost a saved state."""
    for part in parts:
        if isinstance(part, Shape):
            yield Group([part], x, y) if x or y else part
        elif isinstance(part, Lettering):
            yield Lettering(part.text, part.x + x, part.y + y, *part[3:])
        elif part.scale != 1 or part.turn or part.mirror or isinstance(part.parts, Repeated):
            yield part._replace(x=part.x + x, y=part.y + y)
        elif all(isinstance(child, Shape) for child in part.parts):
            yield Group(part.parts, part.x + x, part.y + y)
        else:
            yield from _ungrouped(part.parts, part.x + x, part.y + y)
