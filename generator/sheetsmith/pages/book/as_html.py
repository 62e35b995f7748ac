"""Blocks as one web page, which needs no other file and reads well on a phone."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from html import escape
from itertools import compress
from math import ceil
from pathlib import Path
from string import printable

import uharfbuzz as hb

from ...core.book import Figure, Illustration
from ...core.document import Picture
from ...layout.content import (
    CHAPTER,
    SECTION,
    BookParts,
    Bullets,
    Cell,
    Cells,
    Content,
    Divider,
    Marker,
    Note,
    Passage,
    Quote,
    Span,
    Spans,
    Title,
    Verbatim,
    contents_of,
    linked_in,
    plain,
)
from ...layout.direction import has_right_to_left
from ...layout.fonts import BOLD, REGULAR, Face
from ...layout.pictures import is_icon
from ...layout.spans import tick_words
from ...layout.style import PageStyle
from .common import without_cover_art
from .svg import svg

_COLUMN = 272
"""The width at which figures are drawn. The page scales them to fit."""
_POINTS_IN_AN_EM = 12
_PAGE_WIDTH = 31 * _POINTS_IN_AN_EM
_SCREEN_PIXELS = 1400
_COVER_PIXELS = (1120, 1600)
_POLICY = "default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"


def as_html(blocks: Sequence[Content], title: str, style: PageStyle, has_cover: bool = False) -> str:
    """A whole book, without the pages that only pad it. One that `has_cover` shows the style's picture, if any."""
    parts = BookParts.of(blocks)
    writer = HtmlWriter(style, [*parts.front, *parts.body, *parts.back])
    cover = style.cover if has_cover else None
    front = event_html(style) + writer.blocks(without_cover_art(parts.front) if cover else parts.front)
    if cover:
        picture = picture_html(_for_screens(cover, *_COVER_PIXELS), "", "backdrop", style.mono)
        front = (
            f'<div class="cover">{picture}' + (f'<div class="cover-words">{front}</div>' if front else "") + "</div>"
        )
    body = f"""<header>
{front}
</header>
<main>
{writer.blocks([*parts.body, *parts.back])}
</main>"""
    css = f":root {{ {look_css(style)} }}\n{font_faces(style, body)}"
    return web_page(title, style.words.language, css, body)


def web_page(title: str, language: str, css: str, body: str) -> str:
    """A page that can fetch nothing. `css` follows the style sheet that all our pages share."""
    shared = Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    return f"""<!DOCTYPE html>
<html lang="{escape(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="generator" content="Sheetsmith">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
<style>
{shared}{css}
</style>
</head>
<body>
{body}
</body>
</html>
"""


def accent_of(style: PageStyle) -> str:
    """The game's colour on a white screen."""
    return "#333333" if style.mono else style.look.screen_accent


def look_css(style: PageStyle) -> str:
    """The properties that give the style sheet a game's colour and fonts."""
    fonts, font = style.shaper.fonts, style.look.title_font
    title, weight = ("var(--sans)", 700) if font == "sans" else (f"{_family(fonts.face(font))}, Georgia, serif", 400)
    css = f"--accent: {accent_of(style)}; --title: {title}; --title-weight: {weight};"
    if (text := fonts.face(REGULAR)).is_text_font:
        return f"{css} font-family: var(--serif);"
    family = f"{_family(text)}, system-ui, sans-serif"
    return f"{css} --sans: {family}; --serif: {family}; font-family: {family};"


def font_faces(style: PageStyle, text: str) -> str:
    """The rules that embed a game's title font and a style's own fonts, cut down to ASCII and the letters of a text."""
    fonts, others = style.shaper.fonts, "".join(re.findall(r"[^\x00-\x7f]", text))
    title, regular = fonts.face(style.look.title_font), fonts.face(REGULAR)
    faces = [] if style.look.title_font == "sans" else [(title, title, "")]
    if not regular.is_text_font:
        kinds = {BOLD: "font-weight: 600 900; ", "sans-italic": "font-style: italic; "}
        own = ((regular, fonts.face(name), kind) for name, kind in kinds.items())
        faces += [(regular, regular, ""), *(it for it in own if it[1].path != regular.path)]
    letters = frozenset(printable + others + others.upper())
    embedded = ((_family(family), kind, _subset(face, letters)) for family, face, kind in faces)
    return "\n".join(
        f"@font-face {{ font-family: {name}; {kind}src: url(data:font/ttf;base64,{font}); }}"
        for name, kind, font in embedded
    )


def _family(face: Face) -> str:
    return f"font-{face.name}"


@lru_cache(maxsize=16)
def _subset(face: Face, letters: frozenset[str]) -> str:
    wanted = hb.SubsetInput()
    wanted.flags = hb.SubsetFlags.NO_HINTING
    wanted.unicode_set.update(set(map(ord, letters)))
    return b64encode(wanted.subset(face.font.face).blob.data).decode()


def picture_html(picture: Picture, description: str, kind: str, mono: bool, width: float = 0) -> str:
    """A picture inside the page, with `kind` as its class, and any `width` in points."""
    source = f"data:image/jpeg;base64,{b64encode(picture.jpeg).decode()}"
    size = f' style="width:{width / _POINTS_IN_AN_EM:.2f}em"' if width else ""
    return f'<img src="{source}" alt="{escape(description)}" class="{kind}{" mono" if mono else ""}"{size}>'


def _for_screens(picture: Picture, width: int, height: int) -> Picture:
    from ...formats.pictures import cropped

    return cropped(picture, width, height)


def event_html(style: PageStyle) -> str:
    """The event's logo and title, if there are any."""
    title, logo = style.event
    shown = [picture_html(logo, "", "logo", style.mono)] if logo else []
    shown += [f"<strong>{escape(title)}</strong>"] if title else []
    return f'<p class="event">{"<br>".join(shown)}</p>\n' if shown else ""


class HtmlWriter:
    """Blocks as HTML. They are parts of the `whole`, if that is given, and its contents and links lead to them."""

    def __init__(self, style: PageStyle, whole: Sequence[Content] = ()) -> None:
        self._style, self._contents = style, contents_of(whole)
        has_contents = any(block is Marker.contents or block is Marker.full_contents for block in whole)
        self._linked = linked_in(whole) | {title.anchor for title in self._contents if has_contents}

    def blocks(self, blocks: Iterable[Content], nested: bool = False) -> str:
        return "\n".join(filter(None, (self._block(block, nested) for block in blocks)))

    def _block(self, block: Content, nested: bool) -> str:
        if isinstance(block, Title):
            return self._heading(block, nested)
        if isinstance(block, Passage):
            return f"<p>{self._spans(block.spans)}</p>"
        if isinstance(block, Verbatim):
            return f"<pre>{escape(block.text)}</pre>"
        if isinstance(block, Bullets):
            return self._items(block)
        if isinstance(block, Quote):
            return f'<div class="box">{self.blocks(block.blocks, True)}</div>'
        if isinstance(block, Note):
            return f'<aside class="footnote">{self.blocks(block.marked, True)}</aside>'
        if isinstance(block, Cells):
            return self._table(block)
        if isinstance(block, Figure):
            return f"<figure>{_figure(block, self._style)}</figure>" if block.height else ""
        if isinstance(block, Divider):
            return self.divider
        if block in (Marker.contents, Marker.full_contents):
            kinds = {CHAPTER: "", SECTION: ' class="section"'}
            links = "".join(
                f'<a href="#{it.anchor}"{kinds[it.level]}>{escape(plain(it.spans))}</a>' for it in self._contents
            )
            return f'<nav aria-label="{escape(self._style.words("book.contents"))}">{links}</nav>'
        return "<hr>" if block is Marker.footer else ""

    def _items(self, block: Bullets) -> str:
        tags = [f'<li value="{number}">' for number in block.numbers] or ["<li>"] * len(block.entries)
        items = "\n".join(f"{tag}{self.blocks(item, True)}</li>" for tag, item in zip(tags, block.entries, strict=True))
        tag, direction = "ol" if block.numbers else "ul", ' dir="auto"' if has_right_to_left(items) else ""
        kind = "" if block.counted_by == "1" else f' type="{block.counted_by}"'
        return f"<{tag}{kind}{direction}>{items}</{tag}>"

    def _heading(self, heading: Title, nested: bool) -> str:
        words = self._spans([span._replace(anchors=span.anchors[:-1]) for span in heading.spans])
        if heading.level == SECTION:
            words = re.sub(r"^(\d\d?)\. ", r'<span class="step">\1</span> ', words)
        tag, own = f"h{min(heading.level, 6)}", f' id="{heading.anchor}"' * (heading.anchor in self._linked)
        own += f' class="level-{heading.level}"' * (heading.level > 6)
        return f"<{tag}{own}>{words}</{tag}>" + (self.divider if heading.level == CHAPTER and not nested else "")

    def _table(self, table: Cells) -> str:
        def row(cells: Sequence[Cell], first: str, others: str) -> str:
            shown = zip([first, *[others] * (len(cells) - 1)], cells, table.aligns, strict=True)
            return "".join(f'<{tag} class="{align}">{self._cell(cell)}</{tag[:2]}>' for tag, cell, align in shown)

        head = f"<thead><tr>{row(table.rows[0], 'th', 'th')}</tr></thead>" if table.headed else ""
        first = 'th scope="row"' if table.headed and len(table.aligns) > 2 else "td"
        body = "\n".join(f"<tr>{row(cells, first, 'td')}</tr>" for cells in table.rows[1:])
        dense, direction = " dense" * (len(table.aligns) > 5), ' dir="rtl"' * table.runs_from_the_right
        # A wide table scrolls by itself, which a keyboard can only do from a focus.
        return f'<div class="table{dense}" tabindex="0"{direction}><table>{head}<tbody>{body}</tbody></table></div>'

    def _cell(self, cell: Cell) -> str:
        return _figure(cell, self._style) if isinstance(cell, Figure) else self._spans(cell)

    def _spans(self, spans: Spans) -> str:
        return "".join(map(self._span, spans))

    def _span(self, span: Span) -> str:
        text = escape(span.text).replace("\n", "<br>")
        if span.picture and span.picture.illustration:
            text = _picture(span.picture, span.picture.illustration, self._style, among_words=True)
        if span.tick is not None:
            said = escape(tick_words(span.tick, self._style))
            text = f'<input type="checkbox" aria-label="{said}" disabled{" checked" * span.tick}>'
        wanted = (span.code, span.bold, span.italic, span.struck, span.marked, span.rise > 0, span.rise < 0)
        for tag in compress(("code", "strong", "em", "s", "mark", "sup", "sub"), wanted):
            text = f"<{tag}>{text}</{tag}>"
        is_live = span.link[1:] in self._linked if span.link[:1] == "#" else span.link
        text = f'<a href="{escape(span.link)}">{text}</a>' if is_live else text
        return "".join(f'<span id="{name}"></span>' for name in span.anchors if name in self._linked) + text

    @cached_property
    def divider(self) -> str:
        return f'<div class="divider">{svg(self._style.look.divider, _COLUMN, 9, self._style)}</div>'


def _picture(figure: Figure, source: Illustration, style: PageStyle, among_words: bool = False) -> str:
    picture, as_icon = source.picture, among_words and is_icon(figure)
    if (scale := _SCREEN_PIXELS / max(picture.width, picture.height)) < 1:
        picture = _for_screens(picture, ceil(picture.width * scale), ceil(picture.height * scale))
    kind, width = ("icon", 0) if as_icon else ("picture", figure.width or 0)
    caption = f" ({escape(source.caption)})" if as_icon else f'<i class="caption">{escape(source.caption)}</i>'
    if source.share and not as_icon:
        width = min(width, source.share * _PAGE_WIDTH)
    return picture_html(picture, figure.text, kind, style.mono, width) + (caption if source.caption else "")


def _figure(figure: Figure, style: PageStyle) -> str:
    if figure.illustration:
        return _picture(figure, figure.illustration, style)
    if figure.width:
        css = f"width:{figure.width / _POINTS_IN_AN_EM:.2f}em"
        return svg(figure.art, figure.width, figure.height, style, figure.text, css)
    return svg(figure.art, _COLUMN, max(figure.height, 1.25 * _COLUMN if figure.grows else 0), style, figure.text)
