"""Blocks as one web page, which needs no other file and reads well on a phone."""

import re
from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path

from ...core.art import Look
from ...core.book import Figure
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
    Passage,
    Quote,
    Span,
    Spans,
    Title,
    Verbatim,
)
from ...layout.direction import has_right_to_left
from ...layout.fonts import text_face
from ...layout.style import PageStyle
from .anchors import anchors
from .svg import svg

_COLUMN = 272
"""The width at which figures are drawn. The page scales them to fit."""
_POINTS_IN_AN_EM = 12


def as_html(blocks: Sequence[Content], title: str, style: PageStyle) -> str:
    """A whole book, without the pages that only pad it."""
    parts = BookParts.of(blocks)
    writer = _Writer(style, anchors([*parts.front, *parts.body, *parts.back]))
    look, css = style.look, Path(__file__).with_name("page.css").read_text(encoding="utf-8")
    return f"""<!DOCTYPE html>
<html lang="{escape(style.words.language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="Sheetsmith">
<title>{escape(title)}</title>
<link rel="icon" href="data:,">
<style>
:root {{ --accent: {"#333" if style.mono else look.screen_accent}; }}
{css}{_title_font(look)}
</style>
</head>
<body>
<header>
{_event(style)}{writer.blocks(parts.front)}
</header>
<main>
{writer.blocks([*parts.body, *parts.back])}
</main>
</body>
</html>
"""


def _event(style: PageStyle) -> str:
    title, logo = style.event
    shown = [f"<strong>{escape(title)}</strong>"] if title else []
    if logo:
        css = f"max-width:12rem;max-height:4rem{';filter:grayscale(1)' if style.mono else ''}"
        shown.insert(0, f'<img src="data:image/jpeg;base64,{b64encode(logo.jpeg).decode()}" alt="" style="{css}">')
    return f"<p>{'<br>'.join(shown)}</p>\n" if shown else ""


def _title_font(look: Look) -> str:
    if look.title_font == "sans":
        return "h1, h2, .title { font-weight: 700; }"
    font = b64encode(text_face(look.title_font).path.read_bytes()).decode()
    return f"@font-face {{ font-family: Title; src: url(data:font/ttf;base64,{font}); }}"


class _Writer:
    def __init__(self, style: PageStyle, chapters: Sequence[tuple[str, str]]) -> None:
        self._style, self._chapters = style, chapters
        self._anchors = (anchor for _, anchor in chapters)

    def blocks(self, blocks: Iterable[Content], nested: bool = False) -> str:
        return "\n".join(filter(None, (self._block(block, nested) for block in blocks)))

    def _block(self, block: Content, nested: bool) -> str:
        if isinstance(block, Title):
            return self._heading(block, nested)
        if isinstance(block, Passage):
            return f"<p>{_spans(block.spans)}</p>"
        if isinstance(block, Verbatim):
            return f"<pre>{escape(block.text)}</pre>"
        if isinstance(block, Bullets):
            return self._items(block)
        if isinstance(block, Quote):
            return f'<div class="box">{self.blocks(block.blocks, True)}</div>'
        if isinstance(block, Cells):
            return _table(block, self._style)
        if isinstance(block, Figure):
            return f"<figure>{_figure(block, self._style)}</figure>" if block.height else ""
        if isinstance(block, Divider):
            return self._divider()
        if block is Marker.contents:
            links = "".join(f'<a href="#{anchor}">{escape(title)}</a>' for title, anchor in self._chapters)
            return f'<nav aria-label="{escape(self._style.words("book.contents"))}">{links}</nav>'
        return "<hr>" if block is Marker.footer else ""

    def _items(self, block: Bullets) -> str:
        tags = [f'<li value="{number}">' for number in block.numbers] or ["<li>"] * len(block.entries)
        items = "\n".join(f"{tag}{self.blocks(item, True)}</li>" for tag, item in zip(tags, block.entries, strict=True))
        tag, direction = "ol" if block.numbers else "ul", ' dir="auto"' if has_right_to_left(items) else ""
        return f"<{tag}{direction}>{items}</{tag}>"

    def _heading(self, heading: Title, nested: bool) -> str:
        words = _spans(heading.spans)
        if heading.level == CHAPTER and not nested:
            return f'<h2 id="{next(self._anchors)}">{words}</h2>{self._divider()}'
        if heading.level == SECTION:
            words = re.sub(r"^(\d\d?)\. ", r'<span class="step">\1</span> ', words)
        return f"<h{heading.level}>{words}</h{heading.level}>"

    def _divider(self) -> str:
        return f'<div class="divider">{svg(self._style.look.divider, _COLUMN, 9, self._style)}</div>'


def _figure(figure: Figure, style: PageStyle) -> str:
    if figure.width:
        css = f"width:{figure.width / _POINTS_IN_AN_EM:.2f}em"
        return svg(figure.art, figure.width, figure.height, style, figure.text, css)
    return svg(figure.art, _COLUMN, max(figure.height, 1.25 * _COLUMN if figure.grows else 0), style, figure.text)


def _table(table: Cells, style: PageStyle) -> str:
    def row(cells: Sequence[Cell], tag: str) -> str:
        pairs = zip(cells, table.aligns, strict=True)
        return (
            "<tr>" + "".join(f'<{tag} class="{align}">{_cell(cell, style)}</{tag}>' for cell, align in pairs) + "</tr>"
        )

    head = f"<thead>{row(table.rows[0], 'th')}</thead>" if table.headed else ""
    body = "\n".join(row(cells, "td") for cells in table.rows[1:])
    dense = " dense" if len(table.aligns) > 5 else ""
    return f'<div class="table{dense}"><table>{head}<tbody>{body}</tbody></table></div>'


def _cell(cell: Cell, style: PageStyle) -> str:
    return _figure(cell, style) if isinstance(cell, Figure) else _spans(cell)


def _spans(spans: Spans) -> str:
    return "".join(map(_span, spans))


def _span(span: Span) -> str:
    text = escape(span.text).replace("\n", "<br>")
    for tag, wanted in (("code", span.code), ("strong", span.bold), ("em", span.italic), ("s", span.struck)):
        text = f"<{tag}>{text}</{tag}>" if wanted else text
    return f'<a href="{escape(span.link)}">{text}</a>' if span.link else text
