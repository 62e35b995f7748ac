"""A text's words, links and marks as styled text, ready to break into lines."""

import re
from collections.abc import Iterator

from ..core.art import ORNAMENT, Drawing, Group, Ink, Shape, Tag, line, tagged
from ..core.book import HOUSE_MARK, Figure, tick_box
from . import content as c
from .flow import AnItem
from .fonts import BOLD
from .lines import Inline, Styled, StyledText
from .page_numbers import PageNumbers
from .pictures import fitted, is_icon
from .style import PageStyle

_ICON_SHARE = 1.15
"""The height of an icon among words, at a size of 1."""
_PICTURE = 55
"""The most height of a larger one."""
_SPACES = re.compile("[ \t]{2,}")


class SpanSetter:
    """A link within the book is followed by its page, if the book has `numbers`."""

    def __init__(self, style: PageStyle, link_ink: Ink, numbers: PageNumbers | None) -> None:
        self._style, self._link_ink, self._numbers = style, link_ink, numbers

    def text(self, spans: c.Spans, font: str, size: float, ink: Ink = "black") -> StyledText:
        styled: list[Inline] = []
        is_large = self._style.large_print
        for at, span in enumerate(spans):
            if span.tick is not None:
                styled.append(self.tick_box(span.tick, size))
                continue
            if span.picture:
                # Only a cell or a heading has a larger picture among its words.
                height = size * _ICON_SHARE if is_icon(span.picture) else min(_PICTURE, 4 * size)
                styled.append(drawing_of(fitted(span.picture, 2 * _PICTURE, height)))
                if not (caption := caption_of(span.picture)):
                    continue
                span = span._replace(text=f" ({caption})")
            page = self._numbers.ask(span.link[1:]) if span.link[:1] == "#" and self._numbers else 0
            link = span.link if span.link[:1] != "#" else page - 1 if page and self._numbers.live else ""  # type: ignore[union-attr]
            own = self._link_ink if span.link else "accent" if span.bold and span.italic else ink
            face = _font_of(span._replace(italic=False) if is_large else span, font)
            run = Styled(_SPACES.sub(" ", span.text), face, size, own, link, span.struck, marked=span.marked)
            if span.rise:
                run = run._replace(
                    size=size if is_large else size * 0.72, rise=size * (0.33 if span.rise > 0 else -0.12)
                )
            styled += self._with_daggers(run) if HOUSE_MARK in run.text else [run]
            if page and (at + 1 == len(spans) or spans[at + 1].link != span.link):
                styled += self._page_number(span.link, page, Styled("", _font_of(c.Span(""), font), size, ink))
        return StyledText(styled, size, self._style.shaper)

    def _with_daggers(self, run: Styled) -> Iterator[Styled]:
        """On the baseline, the dagger reads as a t or a 1."""
        size = run.size if self._style.large_print else min(run.size, max(8, run.size * 0.8))
        for text in re.split(f"({HOUSE_MARK})", run.text):
            is_mark = text == HOUSE_MARK
            yield Styled(text, "serif", size, run.ink, rise=run.size * 0.27) if is_mark else run._replace(text=text)

    def _page_number(self, link: str, page: int, style: Styled) -> list[Styled]:
        assert self._numbers
        before, _, after = self._style.words("book.see page", number="\0").partition("\0")
        width = self._style.shaper.width(digits := str(page), style.font)
        spacing = (self._numbers.room_for(link, style.font, width) - width) * style.size / len(digits)
        number = style._replace(text=digits, spacing=spacing)
        return [style._replace(text=" " + before.replace(" ", "\xa0")), number, style._replace(text=after)]

    def tick_box(self, is_ticked: bool, size: float) -> Drawing:
        side = size * 0.85
        tick = Shape(
            line((side * 0.2, side * 0.52), (side * 0.43, side * 0.78), (side * 0.82, side * 0.22)),
            None,
            "black",
            size / 8,
        )
        said = tick_words(is_ticked, self._style)
        return Drawing(side, side, tagged([tick_box(0, side, side, side), *[tick] * is_ticked], Tag("figure", said)))


def tick_words(is_ticked: bool, style: PageStyle) -> str:
    """What a screen reader says of a text's tick box."""
    return style.words("sheet.ticked" if is_ticked else "sheet.not ticked", label="").strip(": ")


def anchored(item: AnItem, spans: c.Spans) -> AnItem:
    if anchors := [name for span in spans for name in span.anchors]:
        item.anchors = frozenset(anchors)
    return item


def drawing_of(picture: Figure) -> Drawing:
    width, tag = picture.width or 0, Tag("figure", picture.text) if picture.text else ORNAMENT
    return Drawing(width, picture.height, [Group(picture.art(width, picture.height), tag=tag)])


def caption_of(picture: Figure) -> str:
    return picture.illustration.caption if picture.illustration else ""


def _font_of(span: c.Span, base: str) -> str:
    """The font of a span within text in `base`. Bold italic is a label, such as the mark of a ruling."""
    family = base.split("-")[0]
    if family not in ("sans", "serif"):
        return base
    if span.bold and span.italic:
        return BOLD
    weight, slant = "-bold" if span.bold or "bold" in base else "", "-italic" if span.italic or "italic" in base else ""
    return f"{'sans' if span.code else family}{weight}{slant}"
