"""Blocks as clean Markdown, with words or a table in the place of each drawing."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby

from ...core.book import Figure
from ...layout.content import (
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
    table_of,
)
from ...layout.templates.loader import escape
from .anchors import anchors

_RULES = {"left": ":--", "centre": ":-:", "right": "--:"}


def as_markdown(blocks: Sequence[Content], event: str = "") -> str:
    """A whole book, without the pages that only pad it. `event` is a title to show after its front."""
    parts = BookParts.of(blocks)
    blocks = [*parts.front, *([Passage([Span(event, bold=True)])] if event else []), *parts.body, *parts.back]
    contents = Bullets([[Passage([Span(title, link=f"#{anchor}")])] for title, anchor in anchors(blocks)])
    return _blocks(contents if block is Marker.contents else block for block in blocks) + "\n"


def _blocks(blocks: Iterable[Content]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks)))


def _block(block: Content) -> str:
    if isinstance(block, Title):
        return f"{'#' * block.level} " + re.sub(r"^(\d+)\\\.", r"\1.", _spans(block.spans))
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
    if isinstance(block, Cells):
        return _table(block)
    if isinstance(block, Figure) and block.table:
        return _table(table_of(block))
    if isinstance(block, Figure):
        return _figure(block)
    return "---" if isinstance(block, Divider) else ""


def _items(block: Bullets) -> str:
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
    for (bold, italic, struck), run in groupby(spans, lambda span: (span.bold, span.italic, span.struck)):
        words = "".join(map(_span, run))
        signs, inner = "*" * (2 * bold + italic) + ("~~" if struck else ""), words.strip()
        text += words.replace(inner, f"{signs}{inner}{signs[::-1]}", 1) if inner and signs else words
    return text


def _span(span: Span) -> str:
    if span.picture:
        return f"[{_figure(span.picture)}]({span.link})" if span.link else _figure(span.picture)
    if span.text == "\n":
        return "<br>"
    if span.code:
        fence, space = _fence(span.text, 1), " " * ("`" in span.text)
        return f"{fence}{space}{span.text}{space}{fence}"
    if span.link and span.link == span.text:
        return f"<{span.link}>"
    return f"[{_escaped(span.text)}]({span.link})" if span.link else _escaped(span.text)


def _escaped(text: str) -> str:
    """Beyond CommonMark's signs, Obsidian hides %%this%%, highlights ==this== and sets $this$ as a formula."""
    return re.sub(r"(?<=%)%|(?<==)=|\$", r"\\\g<0>", str(escape(text)))


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])
