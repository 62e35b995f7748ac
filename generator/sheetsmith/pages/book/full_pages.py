"""Whole sheets: the handout in two columns, and plain text in one."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.art import Group, Lettering, Part
from ...core.book import Figure
from ...layout.content import BookParts, Content, Marker
from ...layout.event import event_item
from ...layout.flow import Break, Column, columns
from ...layout.style import PageStyle
from ...layout.tables import rule
from ...layout.typesetting import Scale, Typesetter, Where
from ...pdf.canvas import Painter
from ...pdf.page import Page
from .common import FULL_PAGE, HANDOUTS

_GUTTER = 17
_GAP = 9
_MEASURE = 400
_EVENT_WIDTH, _EVENT_HEIGHTS = 215, (24, 46)


def handout(blocks: Sequence[Content], painter: Painter) -> list[Page]:
    """The handout in the largest type that fits one side. It has more pages only if none does."""
    parts = BookParts.of(blocks, Marker.footer)
    for scale, breaks in (*((scale, True) for scale in HANDOUTS), (HANDOUTS[-1], False)):
        if len(pages := _handout(parts, painter.style, scale, breaks)) == 1:
            break
    return [painter.full_page(page) for page in pages]


def _handout(parts: BookParts, style: PageStyle, scale: Scale, breaks: bool) -> list[list[Part]]:
    (width, height), typesetter = style.area, Typesetter(style, scale)
    half = (width - _GUTTER) / 2
    art = [block for block in parts.front if isinstance(block, Figure)]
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
    footer = Column(Typesetter(style, replace(scale, size=7.5, gap=1.5)).items(parts.back, Where(width)))
    head = max(title.height, banner.height) + _GAP if title.items or style.event.is_given else 0
    foot, body = footer.height, parts.body
    if head + foot > height / 2:
        top, bottom, head, foot, body = [], [], 0, 0, [*parts.front, *parts.body, *parts.back]
        if style.event.is_given:
            top, head = banner.parts(width - beside), banner.height + _GAP
    else:
        top = [*title.parts(), *banner.parts(width - beside)]
        bottom = [*rule(width, height - foot - 3, ("accent", 0.5) if foot else None), *footer.parts(0, height - foot)]
    items = [item for item in typesetter.items(body, Where(half)) if breaks or not isinstance(item, Break)]
    pages = [top]
    for at, column in enumerate(columns(items, height, [height - head - foot - 1.5 * _GAP] * 2)):
        if at and at % 2 == 0:
            pages.append([])
        pages[-1] += column.parts(at % 2 * (half + _GUTTER), head if at < 2 else 0, justified=True)
    pages[0] += bottom
    return pages


def plain_text(blocks: Sequence[Content], painter: Painter) -> list[Page]:
    """Blocks in one column, on as many numbered pages as they need."""
    style, pages = painter.style, []
    width, room = min(_MEASURE, style.area[0]), style.area[1] - 40
    event = [event_item(style, width, 30, "centre").spaced(0, _GAP)] if style.event.is_given else []
    laid_out = columns([*event, *Typesetter(style, FULL_PAGE).items(blocks, Where(width))], room) or [Column([])]
    for number, column in enumerate(laid_out, 1):
        parts = column.parts(justified=number < len(laid_out))
        if len(laid_out) > 1:
            folio = style.words("book.folio", number=number, count=len(laid_out))
            parts.append(Lettering(folio, width / 2, room + 24, 9, "bold", "accent", "centre"))
        pages.append(painter.full_page([Group(parts, (style.area[0] - width) / 2, 14)]))
    return pages
