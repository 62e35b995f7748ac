"""A pocket zine: eight panels on one side of one sheet, set at their own size."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice, repeat

from ...core.art import Lettering, Part, Shape, ellipse, line
from ...layout.content import NOTES, Block, Parts
from . import folding
from .document import Cover, begin, finish
from .paging import Column, columns
from .setting import ZINES, Setting
from .story import Story, Where

MARGIN = 18


class TooLongError(Exception):
    """More text than a zine's panels hold."""

    def __init__(self, panels: int) -> None:
        self.panels = panels


def zine_pdf(blocks: Sequence[Block], title: str, setting: Setting, sheet: tuple[float, float]) -> bytes:
    """The sheet, turned on its side, with its fold and cut marks."""
    height, width = sheet
    across, down = width / 4, height / 2
    size = (across - 2 * MARGIN, down - 2 * MARGIN)
    parts = Parts.of(blocks)
    cover = Cover(parts.front, setting, *size)
    panels = _panels(parts, cover, setting, *size)
    canvas = begin(title, (width, height))
    for slot in sorted(folding.zine(len(panels)), key=lambda slot: slot.page or 0):
        number = slot.page or 0
        canvas.saveState()
        canvas.translate(across * (slot.column + 0.5), down * (1.5 - slot.row))
        canvas.rotate(180 * slot.upside_down)
        if number < len(cover.columns):
            cover.draw(canvas, panels[number], -size[0] / 2, size[1] / 2)
        else:
            panels[number].draw(canvas, -size[0] / 2, size[1] / 2, justified=True)
        canvas.restoreState()
    setting.pen(canvas).draw(_marks(across, down), 0, height)
    canvas.showPage()
    return finish(canvas)


def _panels(parts: Parts, cover: Cover, setting: Setting, width: float, height: float) -> list[Column]:
    """A chapter to a panel; or, if that needs too many, the smallest type with no panel left part empty."""
    for scale, unless_room in (*((scale, 1.0) for scale in ZINES), (ZINES[-1], 0.2)):
        story = Story(replace(setting, scale=scale), unless_room=unless_room)

        def paged(blocks: Sequence[Block], story: Story = story) -> list[Column]:
            return columns(story.flow(blocks, Where(width)), width, height)

        front, back = [*cover.columns, *paged(parts.body)], paged(parts.back)
        if (spare := folding.ZINE_PANELS - len(front) - len(back)) >= 0:
            return [*front, *islice(chain.from_iterable(map(paged, chain(parts.spares, repeat(NOTES)))), spare), *back]
    raise TooLongError(len(front) + len(back))


def _marks(across: float, down: float) -> list[Part]:
    """Dashes where the sheet folds, and a solid line with scissors where it is cut."""
    folds = [
        line((across * at, y), (across * at, y + 2))
        for at in (1, 2, 3)
        for y in range(MARGIN, int(2 * down) - MARGIN, 7)
    ]
    along = [*range(MARGIN, int(across) - 2, 7), *range(int(3 * across) + 5, int(4 * across) - MARGIN, 7)]
    folds += [line((x, down), (x + 2, down)) for x in along]
    x = across + 14
    blades = line((x + 2, down - 2.4), (x + 14, down + 2.6)) + " " + line((x + 2, down + 2.4), (x + 14, down - 2.6))
    return [
        Shape(" ".join(folds), None, "grey", 0.4),
        Shape(line((across, down), (3 * across, down)), None, "black", 0.6),
        Shape(f"{ellipse(x, down - 3.2, 2.2)} {ellipse(x, down + 3.2, 2.2)} {blades}", None, "black", 0.7),
        Lettering("cut", x + 19, down - 2.5, 8, "italic"),
        Lettering("fold", across - 8, down - 2.5, 8, "italic", align="right"),
    ]
