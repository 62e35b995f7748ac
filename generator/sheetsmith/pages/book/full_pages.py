"""Whole sheets: the handout in two columns, and plain text in one."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from ...core.art import Lettering, Shape, line
from ...core.book import Figure
from ...core.sheet import HEIGHT, WIDTH
from ...layout.content import Block, Marker, Parts
from .document import Outline, begin, finish
from .paging import Break, Column, columns, fill, stacked
from .setting import HANDOUTS, Setting
from .story import Story, Where

_GUTTER = 17
_COLUMN = (WIDTH - _GUTTER) / 2
_GAP = 9
_MEASURE = 400


class _Handout(NamedTuple):
    title: Column
    banner: Column
    body: list[Column]
    footer: Column

    @property
    def head(self) -> float:
        return max(self.title.height, self.banner.height) + _GAP if self.title.placed else 0


def handout_pdf(blocks: Sequence[Block], title: str, setting: Setting, sheet: tuple[float, float]) -> tuple[bytes, int]:
    """The handout in the largest type that fits one side, and its count of pages, which is more only if none does."""
    parts = Parts.of(blocks, Marker.footer)
    for scale, breaks in (*((scale, True) for scale in HANDOUTS), (HANDOUTS[-1], False)):
        handout = _lay_out(parts, replace(setting, scale=scale), breaks)
        if len(handout.body) <= 2:
            break
    canvas = begin(title, sheet)
    left, top = (sheet[0] - WIDTH) / 2, (sheet[1] + HEIGHT) / 2
    _draw_ends(canvas, handout, setting, left, top)
    for at, column in enumerate(handout.body):
        if at and at % 2 == 0:
            canvas.showPage()
        column.draw(canvas, left + at % 2 * (_COLUMN + _GUTTER), top - handout.head * (at < 2), justified=True)
    canvas.showPage()
    return finish(canvas), max(1, (len(handout.body) + 1) // 2)


def _lay_out(parts: Parts, setting: Setting, breaks: bool) -> _Handout:
    story, fine = Story(setting), Story(replace(setting, scale=replace(setting.scale, size=7.5, gap=1.5)))
    art = [block for block in parts.front if isinstance(block, Figure)]
    beside = max((figure.width or _COLUMN for figure in art), default=0)
    words = [block for block in parts.front if not isinstance(block, Figure)]
    title = stacked(story.flow(words, Where(WIDTH - beside - _GAP)), WIDTH - beside - _GAP)
    footer = stacked(fine.flow(parts.back, Where(WIDTH)), WIDTH)
    handout = _Handout(title, stacked(story.flow(art, Where(beside)), beside), [], footer)
    body = parts.body
    if handout.head + footer.height > HEIGHT / 2:
        nothing = stacked([], WIDTH)
        handout, body = _Handout(nothing, nothing, [], nothing), [*parts.front, *parts.body, *parts.back]
    queue = deque(item for item in story.flow(body, Where(_COLUMN)) if breaks or not isinstance(item, Break))
    first = HEIGHT - handout.head - handout.footer.height - 1.5 * _GAP
    while queue:
        column = fill(queue, _COLUMN, first if len(handout.body) < 2 else HEIGHT)
        handout.body.extend([column] if column.placed else [])
    return handout


def _draw_ends(canvas: Canvas, handout: _Handout, setting: Setting, left: float, top: float) -> None:
    handout.title.draw(canvas, left, top)
    handout.banner.draw(canvas, left + WIDTH - handout.banner.width, top)
    if handout.footer.placed:
        foot = top - HEIGHT + handout.footer.height
        setting.pen(canvas).draw([Shape(line((0, 0), (WIDTH, 0)), None, "accent", 0.5)], left, foot + 3)
        handout.footer.draw(canvas, left, foot)


def text_pdf(blocks: Sequence[Block], title: str, setting: Setting, sheet: tuple[float, float]) -> bytes:
    """Blocks in one column, on as many numbered pages as they need."""
    canvas = begin(title, sheet)
    outline, room = Outline(canvas), HEIGHT - 40
    pages = columns(Story(setting).flow(blocks, Where(_MEASURE)), _MEASURE, room) or [stacked([], _MEASURE)]
    left, top = (sheet[0] - _MEASURE) / 2, (sheet[1] + HEIGHT) / 2 - 14
    for number, page in enumerate(pages, 1):
        outline.add(page)
        page.draw(canvas, left, top, justified=number < len(pages))
        if len(pages) > 1:
            folio = Lettering(f"{number} of {len(pages)}", _MEASURE / 2, room + 24, 9, "bold", "accent", "centre")
            setting.pen(canvas).draw([folio], left, top)
        canvas.showPage()
    return finish(canvas)
