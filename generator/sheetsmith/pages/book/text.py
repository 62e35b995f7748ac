"""Spans as Platypus paragraphs. They are built from fragments, so no text is ever read as markup."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable, Paragraph
from reportlab.platypus.paraparser import ParaFrag

from ...core.art import Align, Ink
from ...core.book import HOUSE_MARK
from ...layout.content import Span, Spans, plain
from ...layout.fonts import bundled_face
from .setting import Setting

_ALIGNMENTS: dict[Align, Any] = {"left": 0, "centre": 1, "right": 2}
_ADDRESS = re.compile(r"(?<!\S)[^\s/]*/\S*")
_STEP = re.compile(r"[^/]+/*|/+")
_GREEK_CAPITALS = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")
_LONGEST = 8_000
"""Platypus breaks the whole rest of a paragraph into lines again for each page, so a longer one is set in pieces."""


class Type(NamedTuple):
    """How a paragraph is set. `font` is a bundled font."""

    font: str
    size: float
    ink: Ink = "black"
    align: Align = "left"
    indent: float = 0
    leading: float | None = None


class Text(Paragraph):
    """A paragraph that breaks its lines once, however often it is measured."""

    _measured: tuple[float, tuple[float, float]] | None = None

    def wrap(self, availWidth: float, availHeight: float) -> tuple[float, float]:
        if not (self._measured and abs(self._measured[0] - availWidth) < 0.01 and hasattr(self, "blPara")):
            self._measured = (availWidth, super().wrap(availWidth, availHeight))
        return self._measured[1]

    def split(self, availWidth: float, availHeight: float) -> list[Flowable]:
        parts = super().split(availWidth, availHeight)
        if parts:
            parts[-1].spaceAfter = self.getSpaceAfter()
        return parts


def capitals(text: str) -> str:
    """Text in capitals, on which Greek writes no accent."""
    return text.upper().translate(_GREEK_CAPITALS)


def font_of(span: Span, base: str) -> str:
    """The font of a span within text in `base`. Bold italic is a label, such as the mark of a ruling."""
    family = base.split("-")[0]
    if family not in ("sans", "serif"):
        return base
    if span.bold and span.italic:
        return "sans-bold"
    bold, italic = span.bold or "bold" in base, span.italic != ("italic" in base)
    return ("sans" if span.code else family) + "-bold" * bold + "-italic" * italic


def width_of(spans: Spans, type_: Type, setting: Setting) -> float:
    """The width of spans on one line."""
    return sum(setting.fonts.width(span.text, font_of(span, type_.font), type_.size) for span in spans)


def paragraph(spans: Spans, type_: Type, setting: Setting, bullet: str = "") -> Text:
    """One paragraph, ragged right, that leaves no line alone on a page."""
    hang = setting.fonts.width(bullet, "sans-bold", type_.size) + type_.size * 0.62 if bullet else 0
    style = ParagraphStyle(
        "text",
        fontName=_registered(type_.font),
        fontSize=type_.size,
        leading=type_.size * (type_.leading or setting.scale.leading),
        textColor=setting.inks[type_.ink],
        alignment=_ALIGNMENTS[type_.align],
        leftIndent=type_.indent,
        bulletIndent=max(0, type_.indent - max(hang, type_.size * 0.9)),
        bulletFontName=_registered("sans-bold"),
        bulletFontSize=type_.size,
        bulletColor=setting.inks["accent"],
        allowWidows=0,
        allowOrphans=0,
        spaceShrinkage=0,
    )
    fragments = list(_fragments(spans if plain(spans).strip() else [Span("\xa0")], type_, setting))
    return Text("", style, bullet or None, fragments)


def pieces(spans: Spans) -> Iterator[list[Span]]:
    """A paragraph's spans: all together, unless they would run for pages."""
    piece, length = list[Span](), 0
    for span in spans:
        start = 0
        while length + len(span.text) - start > _LONGEST:
            limit = start + _LONGEST - length
            end = span.text.rfind(" ", start, limit) + 1 or (start if piece else limit)
            yield [*piece, span._replace(text=span.text[start:end])]
            piece, length, start = [], 0, end
        piece.append(span._replace(text=span.text[start:]))
        length += len(span.text) - start
    yield piece


def _registered(font: str) -> str:
    return str(bundled_face(font).font.fontName)


def folded(spans: Spans, type_: Type, room: float, setting: Setting) -> list[Span]:
    """Spans with each address that is too wide for a line broken after a slash, where Platypus would at any letter."""
    done = []
    for span in spans:
        start, font = 0, font_of(span, type_.font)
        for word in _ADDRESS.finditer(span.text):
            used = type_.size
            for step in _STEP.finditer(span.text, word.start(), word.end()):
                width = setting.fonts.width(step[0], font, type_.size)
                if used + width > room and step.start() > word.start():
                    done += [span._replace(text=span.text[start : step.start()]), Span("\n")]
                    start, used = step.start(), type_.size
                used += width
        done.append(span._replace(text=span.text[start:]))
    return done


def _fragments(spans: Spans, type_: Type, setting: Setting) -> Iterator[ParaFrag]:
    """What Platypus would parse from markup: a fragment for each run of one font."""
    for at, span in enumerate(spans):
        ink = "accent" if span.link or (span.bold and span.italic) else type_.ink
        look = {"fontSize": type_.size, "textColor": setting.inks[ink], "rise": 0, "us_lines": []}
        if span.text == "\n":
            yield ParaFrag(text="", fontName=_registered(type_.font), link=[], lineBreak=True, **look)
            continue
        link = [(at, span.link)] if span.link else []
        for text in re.split(f"({HOUSE_MARK})", span.text):
            # On the baseline, the dagger reads as a t.
            raised = {"fontSize": max(8, type_.size * 0.8), "rise": type_.size * 0.27} if text == HOUSE_MARK else {}
            for face, run in setting.fonts.runs(text, "serif" if raised else font_of(span, type_.font)):
                yield ParaFrag(text=run, fontName=face.font.fontName, link=link, **(look | raised))
