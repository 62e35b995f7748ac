"""An event's logo and title, in whatever room a page has for them."""

import re

from ..core.art import Align, Group, Part, Tag
from ..core.document import Picture
from ..core.wording import Run
from .fitting import SMALLEST, scale_for_whole_words
from .flow import Column, Drawn, Item, Section, largest_that_fits
from .large_print import LEAST_SIZE
from .lines import SHARE_BEFORE
from .paragraphs import Paragraph
from .parts import PlacedPicture
from .style import PageStyle

_AT_A_PAUSE = re.compile("(?<=[,:·–—-]) ")
_LARGEST = 13
_GAP = 6
_BESIDE_FROM = 3
"""A room that is so many times as wide as it is tall has the logo beside the title. Any other has it above."""
_LOGO_SHARE_ACROSS, _LOGO_SHARE_DOWN = 0.38, 0.52


def event_item(style: PageStyle, width: float, height: float, align: Align = "right") -> Item:
    """The logo and the title, which shrinks and wraps to stay in the room. With neither, it takes no height."""
    title, logo = style.event
    if not style.event.is_given or width <= 2 * _GAP:
        return Item()
    if style.large_print:
        return _large(style, width, height, align)
    share, stacked = SHARE_BEFORE[align], width < _BESIDE_FROM * height
    if not logo:
        words, _ = _title(style, width, height, align)
        return Drawn(height, words.parts(0, (height - words.height) / 2))
    across = width * _LOGO_SHARE_ACROSS if title and not stacked else width
    down = height * _LOGO_SHARE_DOWN if title and stacked else height
    picture, wide, tall = _logo(logo, across, down, style)
    parts: list[Part]
    if not title:
        parts = [Group([picture], (width - wide) * share, (height - tall) / 2)]
    elif stacked:
        words, _ = _title(style, width, height - tall - _GAP / 2, align)
        top = (height - tall - _GAP / 2 - words.height) / 2
        parts = [Group([picture], (width - wide) * share, top), *words.parts(0, top + tall + _GAP / 2)]
    else:
        words, used = _title(style, width - wide - _GAP, height, "left")
        left = (width - wide - _GAP - used) * share
        parts = [Group([picture], left, (height - tall) / 2)]
        parts += words.parts(left + wide + _GAP, (height - words.height) / 2)
    return Drawn(height, parts)


def _logo(logo: Picture, width: float, height: float, style: PageStyle) -> tuple[Part, float, float]:
    """The logo as large as fits, and its width and height."""
    wide, tall = logo.size_within(width, height)
    return Group([PlacedPicture(logo, wide, tall)], tag=Tag("figure", style.words("logo"))), wide, tall


def _large(style: PageStyle, width: float, height: float, align: Align) -> Item:
    """Large print may not shrink, so the title goes under the logo and takes the height that it needs."""
    items: list[Item] = [style.paragraph(Run(style.event.title, ink="accent"), width, LEAST_SIZE, align)]
    if style.event.logo:
        picture, wide, tall = _logo(style.event.logo, width, height, style)
        items.insert(0, Drawn(tall, [Group([picture], (width - wide) * SHARE_BEFORE[align])]).spaced(0, _GAP))
    return Section(items)


def _title(style: PageStyle, width: float, height: float, align: Align) -> tuple[Column, float]:
    """The title at the largest size that fits, and the width of its longest line."""
    words = Run(style.event.title, "bold", ink="accent")
    # It shrinks to keep its words whole, but only so far: some scripts put no spaces between them.
    size = _LARGEST * scale_for_whole_words(style.text(words, _LARGEST), width, SMALLEST)
    halves = [words._replace(text=half) for half in _AT_A_PAUSE.split(words.text, maxsplit=1)]

    def items_at(scale: float) -> list[Paragraph]:
        """Two lines are parted at a comma or a dash, if they can be."""
        whole, *parted = (style.paragraph(it, width, size * scale, align) for it in (words, *halves))
        return parted if len(whole.lines) == sum(len(it.lines) for it in parted) == 2 else [whole]

    column = largest_that_fits(items_at, height, 0.01)
    column = column or Column([])
    lines = (line for item in column.items if isinstance(item, Paragraph) for line in item.lines)
    return column, max((line.width for line in lines), default=0)
