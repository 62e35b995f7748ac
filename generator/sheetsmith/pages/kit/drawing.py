"""A kit's pages into one PDF, in which they share their fonts and whatever is drawn more than once."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import cast

from reportlab.pdfgen.canvas import Canvas

from ...core.art import Group, Lettering, Look, Part, Shape
from ...core.paper import PAPERS, PrintOptions
from ...core.sheet import HEIGHT, WIDTH
from ...layout.fonts import FontBook
from ...pdf.canvas import Pen, new_canvas, pdf_of
from .pages import Page


class Repeated(tuple[Part, ...]):
    """The parts of a group that is stored once, wherever this same object is moved to. It is never scaled or turned."""


def draw(pages: Iterable[Page], fonts: FontBook, printing: PrintOptions) -> bytes:
    """Pages as a PDF."""
    paper = PAPERS[printing.paper]
    canvas = new_canvas(paper)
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
    return pdf_of(canvas)


class _Artist:
    def __init__(self, canvas: Canvas, fonts: FontBook, mono: bool) -> None:
        self._canvas, self._fonts, self._mono = canvas, fonts, mono
        self._forms: dict[int, tuple[str, Sequence[Part]]] = {}

    def draw(self, parts: Iterable[Part], look: Look, left: float, top: float) -> None:
        canvas, pen = self._canvas, Pen(self._canvas, look, self._fonts, self._mono)
        for repeated, run in groupby(_ungrouped(parts, 0, 0), _is_repeated):
            if not repeated:
                pen.draw(run, left, top)
                continue
            for group in cast(Iterator[Group], run):
                name = self._form(group.parts, pen)
                canvas.saveState()
                canvas.translate(left + group.x, top - group.y)
                canvas.doForm(name)
                canvas.restoreState()

    def _form(self, parts: Sequence[Part], pen: Pen) -> str:
        if id(parts) not in self._forms:
            self._forms[id(parts)] = name, _ = f"part{len(self._forms)}", parts
            self._canvas.beginForm(name, -WIDTH, -HEIGHT, 2 * WIDTH, HEIGHT)
            pen.draw(_ungrouped(parts, 0, 0), 0, 0)
            self._canvas.endForm()
        return self._forms[id(parts)][0]


def _is_repeated(part: Part) -> bool:
    return isinstance(part, Group) and isinstance(part.parts, Repeated)


def _ungrouped(parts: Iterable[Part], x: float, y: float) -> Iterator[Part]:
    """Parts without the groups that only move them, each of which would cost a saved state."""
    for part in parts:
        if isinstance(part, Shape):
            yield Group([part], x, y) if x or y else part
        elif isinstance(part, Lettering):
            yield Lettering(part.text, part.x + x, part.y + y, *part[3:])
        elif part.scale != 1 or part.turn or part.mirror or _is_repeated(part):
            yield part._replace(x=part.x + x, y=part.y + y)
        elif all(isinstance(child, Shape) for child in part.parts):
            yield Group(part.parts, part.x + x, part.y + y)
        else:
            yield from _ungrouped(part.parts, part.x + x, part.y + y)
