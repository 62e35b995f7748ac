"""A pocket zine: eight panels on one side of one sheet, set at their own size."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...core.art import Group, Lettering, Part, Shape, ellipse, line
from ...core.wording import Wording
from ...layout.content import BookParts, Content
from ...layout.flow import Column, columns
from ...layout.style import PageStyle, Size
from ...layout.typesetting import Typesetter, Where
from ...pdf.canvas import Painter
from ...pdf.page import Page
from . import folding
from .common import ZINES, Cover, spare_pages

MARGIN = 18
_HOPELESS = 40
"""With so many panels too many, no smaller type is tried."""
READABLE_SIZE = ZINES[-1].size
_SMALL_TYPE = tuple(
    replace(
        ZINES[-1],
        size=size,
        small=size,
        label=size,
        section=size + 1.5,
        chapter=size + 5,
        gap=size * 0.3,
        figures=(size / 8) ** 2,
    )
    for size in (7.5, 7, 6.5)
)
"""Harder to read, but better than no zine for a text that a translation has made longer."""


class Zine(NamedTuple):
    """The sheet, and the size of its text in points."""

    page: Page
    type_size: float


class TooLongError(Exception):
    """More text than a zine's panels hold."""

    def __init__(self, panels: int) -> None:
        self.panels = panels


def zine(blocks: Sequence[Content], painter: Painter) -> Zine:
    """The sheet, turned on its side, with its fold and cut marks."""
    style, parts = painter.style, BookParts.of(blocks)
    across, down = style.paper[1] / 4, style.paper[0] / 2
    size = (across - 2 * MARGIN, down - 2 * MARGIN)
    cover = Cover(parts.front, style, ZINES[0], size)
    (panels, type_size), drawn = _panels(parts, cover, style, size), []
    for slot in sorted(folding.zine(len(panels)), key=lambda slot: slot.page or 0):
        column = panels[slot.page or 0]
        text = cover.parts(column) if column in cover.columns else column.parts(justified=True)
        middle = (across * (slot.column + 0.5), down * (slot.row + 0.5))
        under = Group(cover.picture(column, (across, down)), -across / 2, -down / 2)
        drawn.append(
            Group([under, Group(text, -size[0] / 2, -size[1] / 2)], *middle, turn=180 if slot.upside_down else 0)
        )
    return Zine(painter.page([*drawn, *_marks(across, down, style.words)], (4 * across, 2 * down)), type_size)


def _panels(parts: BookParts, cover: Cover, style: PageStyle, size: Size) -> tuple[list[Column], float]:
    """A chapter to a panel; or, if that needs too many, smaller type with no panel left part empty."""
    crowded = (ZINES[-1], *_SMALL_TYPE)
    for scale, unless_room in (*((scale, 1.0) for scale in ZINES), *((scale, 0.2) for scale in crowded)):
        typesetter = Typesetter(style, scale, unless_room=unless_room)

        def paged(blocks: Sequence[Content], typesetter: Typesetter = typesetter) -> list[Column]:
            return columns(typesetter.items(blocks, Where(size[0])), size[1])

        front, back = [*cover.columns, *paged(parts.body)], paged(parts.back)
        if (spare := folding.ZINE_PANELS - len(front) - len(back)) >= 0:
            return [*front, *spare_pages(parts, spare, style, paged), *back], scale.size
        if -spare > _HOPELESS:
            break
    raise TooLongError(len(front) + len(back))


def _marks(across: float, down: float, words: Wording) -> list[Part]:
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
        Lettering(words("book.cut"), x + 19, down - 2.5, 8, "italic"),
        Lettering(words("book.fold"), across - 8, down - 2.5, 8, "italic", align="right"),
    ]
