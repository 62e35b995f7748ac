"""Whole sheets: the handout in two columns, and plain text in one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ...core.art import Group, Part
from ...core.book import Figure
from ...layout.content import BookParts, Content, Marker
from ...layout.event import event_item
from ...layout.flow import Break, Column, Item, Section, columns
from ...layout.large_print import CREDIT_SIZE
from ...layout.page_numbers import PageNumbers
from ...layout.pictures import fitted, is_picture
from ...layout.style import PageStyle
from ...layout.tables import rule
from ...layout.typesetting import Scale, Typesetter, Where
from ...pdf.canvas import Painter
from ...pdf.page import Page
from .common import FULL_PAGE, HANDOUTS, LARGE, folio
from .large_print import for_large_print

_GUTTER = 17
_GAP = 9
_MEASURE = 400
_SHRINKS_FROM = 4
_EVENT_WIDTH, _EVENT_HEIGHTS = 215, (24, 46)
_HEAD_PICTURE, _FOOT_PICTURE = 64, 28


def handout(blocks: Sequence[Content], painter: Painter, scales: Sequence[Scale] = HANDOUTS) -> list[Page]:
    """The handout in the largest type that fits one side. It has more pages only if none does, or in large print."""
    parts = BookParts.of(blocks, Marker.footer)
    if painter.style.large_print:
        return _large_handout(parts, painter)
    for scale, breaks in (*((scale, True) for scale in scales), (scales[-1], False)):
        # A text that is far too long for one side is better read in the larger type.
        if not 1 < len(pages := _handout(parts, painter.style, scale, breaks)) <= _SHRINKS_FROM:
            break
    return [painter.full_page(page, tagged=True) for page in pages]


def _handout(parts: BookParts, style: PageStyle, scale: Scale, breaks: bool) -> list[list[Part]]:
    (width, height), typesetter = style.area, Typesetter(style, scale)
    half = (width - _GUTTER) / 2
    art = [block for block in parts.front if isinstance(block, Figure)]
    # An event takes the place of the game's art, but a user's picture only moves down.
    displaced = [figure for figure in art if is_picture(figure) and style.event.is_given]
    art = [fitted(figure, half, _HEAD_PICTURE) if is_picture(figure) else figure for figure in art]
    words = [block for block in parts.front if not isinstance(block, Figure)]
    beside = max((figure.width or half for figure in art), default=0)
    if style.event.is_given:
        beside = _EVENT_WIDTH
    title = Column(typesetter.items(words, Where(width - beside - _GAP)))
    banner = Column(typesetter.items(art, Where(beside)))
    if style.event.is_given:
        # The event takes the place of the art, so that the text loses no room.
        least, most = _EVENT_HEIGHTS
        banner = Column([event_item(style, beside, min(most, max(least, title.height)))])
    footer = Column(
        Typesetter(style, replace(scale, size=7.5, gap=1.5, tallest=_FOOT_PICTURE)).items(parts.back, Where(width))
    )
    head = max(title.height, banner.height) + _GAP if title.items or style.event.is_given else 0
    foot, body = footer.height, [*displaced, *parts.body]
    if head + foot > height / 2:
        top, bottom, head, foot, body = [], [], 0, 0, [*parts.front, *parts.body, *parts.back]
        if style.event.is_given:
            top, head = banner.parts(width - beside), banner.height + _GAP
    else:
        top = [*title.parts(), *banner.parts(width - beside)]
        bottom = [*rule(width, height - foot - 3, ("accent", 0.5) if foot else None), *footer.parts(0, height - foot)]
    body = [Marker.page_break if block is Marker.column_break else block for block in body]
    items = [item for item in typesetter.items(body, Where(half)) if breaks or not isinstance(item, Break)]
    pages = [top]
    for at, column in enumerate(columns(items, height, [height - head - foot - 1.5 * _GAP] * 2)):
        if at and at % 2 == 0:
            pages.append([])
        pages[-1] += column.parts(at % 2 * (half + _GUTTER), head if at < 2 else 0, justified=True)
    pages[0] += bottom
    return pages


def _large_handout(parts: BookParts, painter: Painter) -> list[Page]:
    """One column, with no drawing beside the title and no break where the second column began."""
    style, width = painter.style, painter.style.area[0]
    blocks: list[Content] = [it for it in parts.front if is_picture(it) or not isinstance(it, Figure)]
    blocks += (it for it in for_large_print(parts.body) if it is not Marker.page_break)
    scale = replace(LARGE, title=48, chapter=25, ornate=False)
    numbers = PageNumbers(live=False)
    items = Typesetter(style, scale, unless_room=0.25, numbers=numbers).again_and_again(blocks, Where(width))
    credit = Section(Typesetter(style, replace(LARGE, size=CREDIT_SIZE)).items(parts.back, Where(width)))
    return _numbered(lambda: [*items(), credit.spaced(2 * _GAP, 0)], numbers, width, painter)


def plain_text(blocks: Sequence[Content], painter: Painter) -> list[Page]:
    """Blocks in one column, on as many numbered pages as they need."""
    width, numbers = min(_MEASURE, painter.style.area[0]), PageNumbers(live=False)
    items = Typesetter(painter.style, FULL_PAGE, numbers=numbers).again_and_again(blocks, Where(width))
    return _numbered(items, numbers, width, painter)


def _numbered(items: Callable[[], Sequence[Item]], numbers: PageNumbers, width: float, painter: Painter) -> list[Page]:
    style, pages = painter.style, []
    room = style.area[1] - 40
    event = [event_item(style, width, 30, "centre").spaced(0, _GAP)] if style.event.is_given else []
    laid_out = numbers.settled(lambda: columns([*event, *items()], room)) or [Column([])]
    for number, column in enumerate(laid_out, 1):
        parts = column.parts(justified=number < len(laid_out))
        if len(laid_out) > 1:
            parts.append(folio(number, len(laid_out), style, (width, room)))
        pages.append(painter.full_page([Group(parts, (style.area[0] - width) / 2, 14)], tagged=True))
    return pages
