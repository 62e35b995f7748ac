"""Blocks as clean Markdown, with words or a table in the place of each drawing."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter

from ...core.book import Figure
from ...layout.content import (
    CHAPTER,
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
    table_of,
)
from ...layout.templates.loader import escape

_RULES = {"left": ":--", "centre": ":-:", "right": "--:"}


def as_markdown(blocks: Sequence[Content], event: str = "") -> str:
    """A whole book, without the pages that only pad it. `event` is a title to show after its front."""
    parts = BookParts.of(blocks)
    blocks = [*parts.front, *([Passage([Span(event, bold=True)])] if event else []), *parts.body, *parts.back]
    chapters = (title for title in contents_of(blocks) if title.level == CHAPTER)
    contents = Bullets([[Passage([Span(plain(title.spans), link=f"#{title.anchor}")])] for title in chapters])
    text = _blocks(contents if block in (Marker.contents, Marker.full_contents) else block for block in blocks)
    linked = linked_in(blocks)
    return re.sub(r'(?<!\\)<a id="([^"]*)"></a>', lambda found: found[0] * (found[1] in linked), text) + "\n"


def _blocks(blocks: Iterable[Content]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks)))


def _block(block: Content) -> str:
    if isinstance(block, Title):
        # A viewer makes a heading's own anchor.
        words = _spans([span._replace(anchors=span.anchors[:-1]) for span in block.spans])
        return f"{'#' * min(block.level, 6)} " + re.sub(r"^(\d+)\\\.", r"\1.", words)
    if isinstance(block, Passage):
        # Chat programs show <br> as it is typed.
        lines = (list(run) for is_break, run in groupby(block.spans, lambda span: span.text == "\n") if not is_break)
        return "  \n".join(_spans(line).strip() for line in lines)
    if isinstance(block, Verbatim):
        fence = _fence(block.text, 3)
        return f"{fence}\n{block.text}\n{fence}"
    if isinstance(block, Bullets):
        return _items(block)
    if isinstance(block, Quote):
        return "\n".join(f"> {line}".rstrip() for line in _blocks(block.blocks).split("\n"))
    if isinstance(block, Note):
        return f"[^{block.mark}]: " + re.sub(r"\n(?=.)", "\n    ", _blocks(block.blocks))
    if isinstance(block, Cells):
        return _table(block)
    if isinstance(block, Figure) and block.table:
        return _table(table_of(block))
    if isinstance(block, Figure):
        return _figure(block)
    return "---" if isinstance(block, Divider) else ""


def _items(block: Bullets) -> str:
    if block.counted_by != "1":
        # Markdown counts only in digits.
        items = (
            f'<li value="{at}">\n\n{_blocks(it)}\n\n</li>' for at, it in zip(block.numbers, block.entries, strict=True)
        )
        return "\n".join([f'<ol type="{block.counted_by}">', *items, "</ol>"])
    lines = []
    for at, item in enumerate(block.entries):
        bullet = f"{block.numbers[at]}. " if block.numbers else "- "
        if at and block.numbers and block.numbers[at] != block.numbers[at - 1] + 1:
            # A viewer numbers a list straight through, so a jump must begin another.
            lines.append("\n<!-- -->\n")
        # With a blank line before its own bullets, a viewer would space out the whole list.
        is_tight = [type(it) for it in item] == [Passage, Bullets]
        text = _blocks(item).replace("\n\n- ", "\n- ", is_tight)
        lines.append(bullet + re.sub(r"\n(?=.)", "\n" + " " * len(bullet), text))
    return "\n".join(lines)


def _table(table: Cells) -> str:
    if not table.headed and len(table.aligns) == 2:
        # Markdown has no table without a head, and terms with their meanings read as well in a list.
        return "\n".join(f"- {_cell(term)}: {_cell(meaning)}" for term, meaning in table.rows[1:])
    head, *body = ([_cell(cell) for cell in row] for row in table.rows)
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, [_RULES[align] for align in table.aligns], *body))


def _cell(cell: Cell) -> str:
    return _figure(cell) if isinstance(cell, Figure) else re.sub(r"(?<!\\)\|", r"\\|", _spans(cell))


def _figure(figure: Figure) -> str:
    if not (source := figure.illustration):
        return _escaped(figure.text)
    caption = _escaped(source.caption).replace('"', r"\"")
    return f"![{_escaped(figure.text)}]({source.link}" + (f' "{caption}")' if caption else ")")


def _spans(spans: Spans) -> str:
    text = ""
    for (bold, italic, struck, marked), run in groupby(spans, attrgetter("bold", "italic", "struck", "marked")):
        words = "".join("".join(f'<a id="{name}"></a>' for name in span.anchors) + _span(span) for span in run)
        signs, inner = "*" * (2 * bold + italic) + "~~" * struck + "==" * marked, words.strip()
        text += words.replace(inner, f"{signs}{inner}{signs[::-1]}", 1) if inner and signs else words
    return text


def _span(span: Span) -> str:
    if span.picture:
        return f"[{_figure(span.picture)}]({span.link})" if span.link else _figure(span.picture)
    if span.tick is not None:
        return "[x]" if span.tick else "[ ]"
    if span.cites:
        return f"[^{span.text}]"
    if span.rise:
        return "<{0}>{1}</{0}>".format("sup" if span.rise > 0 else "sub", _span(span._replace(rise=0)))
    if span.text == "\n":
        return "<br>"
    if span.code:
        fence, space = _fence(span.text, 1), " " * ("`" in span.text)
        return f"{fence}{space}{span.text}{space}{fence}"
    if span.link and span.link == span.text:
        return f"<{span.link}>"
    return f"[{_escaped(span.text)}]({span.link})" if span.link else _escaped(span.text)


def _escaped(text: str) -> str:
    """Obsidian sets $this$ as a formula."""
    return str(escape(text)).replace("$", "\\$")


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
