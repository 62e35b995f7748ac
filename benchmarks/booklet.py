"""The whole booklet command, beside WeasyPrint on our web page of the same text, and Typst on that text."""

import json
import random
import re
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from timing import NO_CACHE, SHEETSMITH, median_costs, run

from sheetsmith.layout import content
from sheetsmith.layout.fonts import text_face
from sheetsmith.layout.markdown.links import Text
from sheetsmith.layout.markdown.reader import Reader
from sheetsmith.layout.markdown.tree import tree_of

_PAGE = "@page { size: 5.5in 8.5in }"
_TYPST_PAGE = '#set page(width: 5.5in, height: 8.5in, numbering: "1")\n#set text(font: "IBM Plex Serif", size: 10pt)\n'
_TYPST = "import sys, typst; typst.compile(sys.argv[1], sys.argv[2], font_paths=sys.argv[3:], ignore_system_fonts=True)"


def measure(scratch: Path, peers: Path) -> list[str]:
    """A Markdown table, with a row for each game and for two rulebooks."""
    lines = ["| Booklet, whole command | Seconds | MB | Times as fast as WeasyPrint | Its MB | As Typst | Its MB |"]
    lines.append("|---|--:|--:|--:|--:|--:|--:|")
    (style := scratch / "half-letter.css").write_text(_PAGE)
    page, text, source, out = (scratch / name for name in ("book.html", "book.md", "book.typ", "booklets"))
    subjects: dict[str, object] = {"bigfoot": "bigfoot", "fsl": "fsl"}
    run([SHEETSMITH, "booklet", "bigfoot", "-o", text])
    for words in (10_000, 100_000):
        subjects[f"{words:,} words"] = file = scratch / f"{words}.md"
        file.write_text("\n\n".join(_rulebook(words, re.findall("[a-z]+", text.read_text("utf-8")))), "utf-8")
    for name, subject in subjects.items():
        for path in (page, text):
            run([SHEETSMITH, "booklet", subject, "--force", "-o", path])
        blocks = Reader([whole := Text(tree_of(text.read_text("utf-8")))]).blocks(whole)
        source.write_text(_TYPST_PAGE + _as_typst(blocks), "utf-8")
        # With the cache off, every run is a first run.
        ours = partial(run, [SHEETSMITH, "booklet", subject, "--paper", "letter", "-o", out / "a.pdf"], NO_CACHE, out)
        weasyprint = [peers / "weasyprint", "--quiet", "-s", style, page, out / "b.pdf"]
        typst = [peers / "python", "-c", _TYPST, source, out / "b.pdf", text_face("serif").path.parent]
        own, *theirs = median_costs(3, ours, *(partial(run, command, fresh=out) for command in (weasyprint, typst)))
        beside = " | ".join(f"{peer.seconds / own.seconds:.1f} | {peer.megabytes:.0f}" for peer in theirs)
        lines.append(f"| {name} | {own.seconds:.2f} | {own.megabytes:.0f} | {beside} |")
    return lines


def _rulebook(words: int, vocabulary: list[str]) -> Iterator[str]:
    """Sections of 250 words, each with a list, a table and a cross-reference, and five sections to a chapter."""
    chance, sections = random.Random(1), words // 250

    def some(count: int) -> str:
        return " ".join(chance.choices(vocabulary, k=count))

    yield "# A long book"
    for number in range(sections):
        yield from [f"## {some(2).title()}"] * (number % 5 == 0)
        yield f"### Rule {number}"
        yield f"{some(30).capitalize()} **{some(2)}** {some(28)}. See [that rule](#rule-{chance.randrange(sections)})."
        yield f"{some(40).capitalize()} *{some(3)}* {some(27)}."
        yield "\n".join(f"- {some(10)}" for _ in range(4))
        yield "\n".join(
            ["| d6 | Name | Effect |", "|-|-|-|", *(f"| {it + 1} | {some(2)} | {some(6)} |" for it in range(6))]
        )
        yield f"> {some(18).capitalize()}."


def _as_typst(blocks: Iterable[content.Content]) -> str:
    return "\n\n".join(map(_block, blocks))


def _block(block: content.Content) -> str:
    match block:
        case content.Title():
            return f"#heading(level: {block.level})[{_spans(block.spans)}]"
        case content.Passage():
            return _spans(block.spans)
        case content.Quote():
            return f"#block(stroke: 1pt, inset: 8pt)[{_as_typst(block.blocks)}]"
        case content.Bullets():
            return f"#{'enum' if block.numbers else 'list'}{''.join(f'[{_as_typst(it)}]' for it in block.entries)}"
        case content.Cells():
            cells = "".join(f"[{_spans(cell)}]" for row in block.rows for cell in row)
            return f"#table(columns: {len(block.aligns)}){cells}"
    return ""


def _spans(spans: content.Spans) -> str:
    def function(span: content.Span) -> str:
        return "strong" if span.bold else "emph" if span.italic else "text"

    return "".join(f"#{function(span)}({json.dumps(span.text, ensure_ascii=False)});" for span in spans)
