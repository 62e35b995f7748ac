"""A booklet's pages in reading order: half a sheet each, and a multiple of four in all."""

from collections.abc import Sequence
from itertools import chain, cycle, islice, repeat

from reportlab.pdfbase.pdfdoc import PDFName
from reportlab.pdfgen.canvas import Canvas

from ...core.art import Lettering, Part, Shape, line
from ...layout.content import CHAPTER, NOTES, Block, Parts, headings
from .document import Cover, Outline, begin, chapters, finish
from .paging import Column, columns
from .setting import Setting
from .story import Story, Where
from .text import capitals

INNER, OUTER, TOP, BOTTOM = 50, 40, 46, 46
_SHARED_PAGE = 0.5
"""A chapter begins a new page, unless more than this share of the last one would be left empty."""


def booklet_pdf(
    blocks: Sequence[Block], title: str, setting: Setting, sheet: tuple[float, float], bleed: float = 0
) -> bytes:
    """Pages for sheets of this size, each with `bleed` points beyond its trimmed edge."""
    width, height = sheet[1] / 2, sheet[0]
    size = (width - INNER - OUTER, height - TOP - BOTTOM)
    parts = Parts.of(blocks)
    cover = Cover(parts.front, setting, *size)
    pages = _pages(parts, cover, setting, *size)
    canvas = begin(title, (width + 2 * bleed, height + 2 * bleed))
    canvas.setCatalogEntry("PageLayout", PDFName("TwoPageRight"))
    outline, chapter = Outline(canvas), ""
    for number, page in enumerate(pages, 1):
        if bleed:
            canvas.setTrimBox((bleed, bleed, bleed + width, bleed + height))
            canvas.setBleedBox((0, 0, width + 2 * bleed, height + 2 * bleed))
        canvas.bookmarkPage(f"page-{number}")
        outline.add(page)
        chapter = next((headline.words for headline in chapters(page)[-1:]), chapter)
        left, top = bleed + (INNER if number % 2 else OUTER), bleed + height - TOP
        if number <= len(cover.columns):
            cover.draw(canvas, page, bleed + (INNER + OUTER) / 2, top)
        else:
            _draw(canvas, page, setting, left, top)
            if number < len(pages):
                setting.pen(canvas).draw(
                    _furniture(number, chapter if number % 2 else title, setting, *size), left, top
                )
        canvas.showPage()
    return finish(canvas)


def _pages(parts: Parts, cover: Cover, setting: Setting, width: float, height: float) -> list[Column]:
    titles = headings([*parts.body, *parts.back], CHAPTER)
    story = Story(setting, titles, _SHARED_PAGE)

    def paged(blocks: Sequence[Block]) -> list[Column]:
        return columns(story.flow(blocks, Where(width)), width, height)

    front, back = [*cover.columns, *paged(parts.body)], paged(parts.back)
    spares = chain.from_iterable(map(paged, chain(parts.spares, repeat(NOTES))))
    padding = list(islice(spares, -(len(front) + len(back)) % 4 if front or back else 4))
    numbered = [*enumerate(front, 1), *enumerate(back, len(front) + len(padding) + 1)]
    starts = [number for number, page in numbered for _ in chapters(page)]
    for entry, number in zip(story.contents, cycle(starts), strict=False):
        entry.page, entry.bookmark = number, f"page-{number}"
    return [*front, *padding, *back]


def _draw(canvas: Canvas, page: Column, setting: Setting, left: float, top: float) -> None:
    """A page's text, and the game's emblem if that ends well short of the foot."""
    spare = page.draw(canvas, left, top, justified=True)
    if spare > 52:
        size = min(spare - 20, 40)
        middle = (left + (page.width - size) / 2, top - page.room + (spare + size) / 2 - 4)
        setting.pen(canvas).draw(setting.look.emblem(size, size), *middle)


def _furniture(number: int, head: str, setting: Setting, width: float, height: float) -> list[Part]:
    """The running head and the folio, both at the outer edge."""
    head = capitals(head)
    while setting.fonts.width(head, "sans", 8) + len(head) > width:
        head = head[: min(len(head) - 2, 80)] + "…"
    right = number % 2
    x, inward = (width, -1) if right else (0, 1)
    rule = line((x + inward * 18, height + 15), (width - x, height + 15))
    return [
        Lettering(head, x, -12, 8, "regular", "accent", "right" if right else "left", 1),
        Lettering(str(number), x, height + 18, 9, "bold", "accent", "right" if right else "left"),
        Shape(rule, None, "accent", 0.4),
    ]
