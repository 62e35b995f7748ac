"""A booklet's pages: half a sheet each and a multiple of four in all, in reading order or arranged for folding."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...core.art import Group, Lettering, Part, Shape, line
from ...layout.content import CHAPTER, BookParts, Content, contents_of
from ...layout.flow import Column, columns
from ...layout.fonts import REGULAR
from ...layout.headings import capitals
from ...layout.page_numbers import PageNumbers
from ...layout.style import PageStyle, Size
from ...layout.typesetting import Headline, Typesetter, Where
from ...pdf.canvas import Painter
from ...pdf.page import Bookmark, Graphic, Page
from .common import BOOKLET, LARGE, Cover, Progress, folio, spare_pages, unwatched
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


def booklet(
    blocks: Sequence[Content], title: str, painter: Painter, bleed: float = 0, progress: Progress = unwatched
) -> Booklet:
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
    laid_out, text_pages = _columns(parts, cover, style, size, progress(len(parts.body)))
    pages, chapter, step = [], "", progress(len(laid_out))
    for number, column in enumerate(laid_out, 1):
        head, chapter = [*_chapters(column), chapter][0], [chapter, *_chapters(column)][-1]
        if number <= len(cover.columns):
            drawn = Group(cover.parts(column), (inner + outer) / 2, TOP)
        else:
            if is_large:
                edges = [folio(number, len(laid_out), style, size)]
            else:
                is_back = text_pages < number == len(laid_out)
                edges = [] if is_back else _head_and_folio(number, head if number % 2 else title, style, size)
            drawn = Group([*_text(column, style, size), *edges], inner if number % 2 else outer, TOP)
        pages.append(painter.page([*cover.picture(column, trimmed, bleed), drawn], trimmed, bleed, tagged=True))
        step()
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


def _columns(
    parts: BookParts, cover: Cover, style: PageStyle, size: Size, step: Callable[[], None]
) -> tuple[list[Column], int]:
    """All the pages, and how many come before those that pad the book."""
    scale, numbers, where = LARGE if style.large_print else BOOKLET, PageNumbers(), Where(size[0])
    typesetter = Typesetter(style, scale, contents_of([*parts.body, *parts.back]), _SHARED_PAGE, numbers)
    body, ending = typesetter.again_and_again(parts.body, where, step), typesetter.again_and_again(parts.back, where)
    front, multiple = list[Column](), 1 if style.large_print else 4

    @cache
    def padding(count: int) -> list[Column]:
        return spare_pages(parts, count, style, lambda blocks: columns(typesetter.items(blocks, where), size[1]))

    def lay_out() -> list[Column]:
        front[:], back = [*cover.columns, *columns(body(), size[1])], columns(ending(), size[1])
        return [*front, *padding(-(len(front) + len(back)) % multiple if front or back else multiple), *back]

    return numbers.settled(lay_out), len(front)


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
