"""A booklet's pages: half a sheet each and a multiple of four in all, in reading order or arranged for folding."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from ...core.art import Group, Lettering, Part, Shape, line
from ...layout.content import CHAPTER, BookParts, Content, headings
from ...layout.flow import Column, columns
from ...layout.fonts import REGULAR
from ...layout.style import PageStyle, Size
from ...layout.typesetting import Headline, Typesetter, Where, capitals
from ...pdf.canvas import Painter
from ...pdf.page import Bookmark, Graphic, Page
from .common import BOOKLET, LARGE, Cover, folio, spare_pages
from .folding import saddle
from .large_print import for_large_print

INNER, OUTER, TOP, BOTTOM = 50, 40, 46, 46
_LARGE_MARGIN, _LARGE_BOTTOM = 44, 66
_SHARED_PAGE = 0.5
"""A chapter begins a new page, unless more than this share of the last one would be left empty."""


class Booklet(NamedTuple):
    """Drawn pages, and their bookmarks."""

    pages: Sequence[Page]
    bookmarks: Sequence[Bookmark]


def booklet(blocks: Sequence[Content], title: str, painter: Painter, bleed: float = 0) -> Booklet:
    """Each page has `bleed` points beyond its trimmed edge. In large print it is a whole sheet, and is not folded."""
    style, is_large = painter.style, painter.style.large_print
    parts = BookParts.of(for_large_print(blocks) if is_large else blocks)
    if is_large:
        # Loose sheets have no back cover.
        parts = parts._replace(body=[*parts.body, *parts.back], back=())
    trimmed = style.paper if is_large else (style.paper[1] / 2, style.paper[0])
    inner, outer, bottom = (_LARGE_MARGIN, _LARGE_MARGIN, _LARGE_BOTTOM) if is_large else (INNER, OUTER, BOTTOM)
    size = (trimmed[0] - inner - outer, trimmed[1] - TOP - bottom)
    cover = Cover(parts.front, style, LARGE if is_large else BOOKLET, size)
    laid_out, pages, chapter = _columns(parts, cover, style, size), [], ""
    for number, column in enumerate(laid_out, 1):
        chapter = [chapter, *_chapters(column)][-1]
        if number <= len(cover.columns):
            drawn = Group(cover.parts(column), (inner + outer) / 2, TOP)
        else:
            if is_large:
                edges = [folio(number, len(laid_out), style, size)]
            else:
                is_back = number == len(laid_out)
                edges = [] if is_back else _head_and_folio(number, chapter if number % 2 else title, style, size)
            drawn = Group([*_text(column, style, size), *edges], inner if number % 2 else outer, TOP)
        pages.append(painter.page([*cover.picture(column, trimmed, bleed), drawn], trimmed, bleed, tagged=True))
    return Booklet(pages, _bookmarks(laid_out, style))


def imposed(pages: Sequence[Page], paper: tuple[float, float], duplex: str) -> list[Page]:
    """A booklet's pages, two to a side of the turned paper, each centred in its half. Links are left behind."""
    (height, width), sides = paper, []
    for slots in saddle(len(pages), duplex):
        named, operators = {}, ""
        for slot in slots:
            if slot.page is not None:
                page, turn, name = pages[slot.page], -1 if slot.upside_down else 1, f"/Page{slot.page}"
                x, y = width * (0.25 + slot.column / 2) - turn * page.size[0] / 2, (height - turn * page.size[1]) / 2
                named[name] = page.content
                operators += f"q {turn} 0 0 {turn} {x:.3f} {y:.3f} cm {name} Do Q\n"
        sides.append(Page((width, height), Graphic(operators.encode(), named=named)))
    return sides


def _headlines(column: Column) -> Iterator[Headline]:
    """The headings in a column that deserve a bookmark."""
    return (item for item in column.items if isinstance(item, Headline) and item.level)


def _bookmarks(pages: Iterable[Column], style: PageStyle) -> list[Bookmark]:
    """Chapters, with their sections beneath them."""
    marks: list[Bookmark] = []
    sections = marks
    for number, page in enumerate(pages):
        for headline in _headlines(page):
            title, own = headline.words or style.words("book.untitled"), list[Bookmark]()
            (sections if headline.level > CHAPTER else marks).append(Bookmark(title, number, own))
            if headline.level <= CHAPTER:
                sections = own if headline.level == CHAPTER else marks
    return marks


def _chapters(column: Column) -> list[str]:
    return [headline.words for headline in _headlines(column) if headline.level == CHAPTER]


def _columns(parts: BookParts, cover: Cover, style: PageStyle, size: Size) -> list[Column]:
    scale = LARGE if style.large_print else BOOKLET
    typesetter = Typesetter(style, scale, headings([*parts.body, *parts.back], CHAPTER), _SHARED_PAGE)

    def paged(blocks: Sequence[Content]) -> list[Column]:
        return columns(typesetter.items(blocks, Where(size[0])), size[1])

    front, back = [*cover.columns, *paged(parts.body)], paged(parts.back)
    multiple = 1 if style.large_print else 4
    padding = spare_pages(parts, -(len(front) + len(back)) % multiple if front or back else multiple, style, paged)
    numbered = [*enumerate(front, 1), *enumerate(back, len(front) + len(padding) + 1)]
    starts = [number for number, column in numbered for _ in _chapters(column)]
    for entry, number in zip(typesetter.contents, cycle(starts), strict=False):
        entry.page = number
    return [*front, *padding, *back]


def _text(column: Column, style: PageStyle, size: Size) -> list[Part]:
    """A page's text, and the game's emblem if that ends well short of the foot."""
    parts = column.parts(justified=True)
    if (spare := column.left_over(justified=True)) > 52:
        side = min(spare - 20, 40)
        parts.append(Group(style.look.emblem(side, side), (size[0] - side) / 2, size[1] - (spare + side) / 2 + 4))
    return parts


def _head_and_folio(number: int, head: str, style: PageStyle, size: Size) -> list[Part]:
    """Both stand at the outer edge."""
    head, (width, height) = capitals(head), size
    while style.shaper.width(head, REGULAR) * 8 + len(head) > width:
        head = head[: min(len(head) - 2, 80)] + "…"
    right = number % 2
    x, inward = (width, -1) if right else (0, 1)
    rule = line((x + inward * 18, height + 15), (width - x, height + 15))
    return [
        Lettering(head, x, -12, 8, "regular", "accent", "right" if right else "left", 1),
        Lettering(str(number), x, height + 18, 9, "bold", "accent", "right" if right else "left"),
        Shape(rule, None, "accent", 0.4),
    ]
