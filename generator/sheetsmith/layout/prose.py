"""The rules text of a sheet: passages of Markdown, set as lines of lettering."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from ..core.art import Align, Lettering, Style

Run = tuple[str, Style]
Paragraph = list[Run]
Measure = Callable[[str, Style], float]

LEADING = 1.22
PARAGRAPH_GAP = 0.3
# It is raised, or it would pass for a 1.
_MARK_AFTER_DIGIT = re.compile(r"(?<=\d)(†)")


def read_passages(markdown: str) -> dict[str, list[Paragraph]]:
    """The paragraphs under each heading, with their bold and italic."""
    from markdown_it import MarkdownIt

    passages: dict[str, list[Paragraph]] = {}
    paragraphs: list[Paragraph] = []
    tokens = MarkdownIt("zero").enable(["heading", "emphasis", "escape", "entity", "newline"]).parse(markdown)
    for before, token in pairwise(tokens):
        if token.type == "inline" and before.type == "heading_open":
            paragraphs = passages[token.content] = []
        elif token.type == "inline":
            styles: list[Style] = ["regular"]
            paragraphs.append([])
            for child in token.children or ():
                if child.nesting > 0:
                    styles.append("bold" if child.tag == "strong" else "italic")
                elif child.nesting < 0:
                    styles.pop()
                else:
                    paragraphs[-1].append((child.content if child.type == "text" else " ", styles[-1]))
    return passages


def set_passage(
    paragraphs: list[Paragraph], width: float, size: float, align: Align, measure: Measure
) -> tuple[list[Lettering], float]:
    """A passage's lettering from the top left, and its height. `measure` gives widths at a size of 1."""
    lettering: list[Lettering] = []
    y = 0.0
    for paragraph in paragraphs:
        for line in _lines(paragraph, width / size, measure):
            pieces = [(piece, style) for text, style in line for piece in _MARK_AFTER_DIGIT.split(text) if piece]
            widths = [measure(*piece) * size for piece in pieces]
            x = (width - sum(widths)) * {"left": 0, "centre": 0.5, "right": 1}[align]
            for (text, style), piece_width in zip(pieces, widths, strict=True):
                lettering.append(Lettering(text, x, y + size * (0.66 if text == "†" else 0.94), size, style))
                x += piece_width
            y += size * LEADING
        y += size * PARAGRAPH_GAP
    return lettering, max(0, y - size * PARAGRAPH_GAP)


def _lines(paragraph: Paragraph, room: float, measure: Measure) -> Iterator[list[Run]]:
    line: list[Run] = []
    used = 0.0
    for word in _words(paragraph):
        width = sum(measure(*run) for run in word)
        if line and used + measure(" ", line[-1][1]) + width > room:
            yield line
            line, used = [], 0
        if line:
            word.insert(0, (" ", line[-1][1]))
        for text, style in word:
            used += measure(text, style)
            if line and line[-1][1] == style:
                text = line.pop()[0] + text
            line.append((text, style))
    if line:
        yield line


def _words(paragraph: Paragraph) -> Iterator[list[Run]]:
    """A word may change style, as a bold one does before its comma."""
    word: list[Run] = []
    for text, style in paragraph:
        for piece in re.findall(" +|[^ ]+", text):
            if not piece.startswith(" "):
                word.append((piece, style))
            elif word:
                yield word
                word = []
    if word:
        yield word
