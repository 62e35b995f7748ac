"""The whole booklet command, beside WeasyPrint on our web page of the same text, and Typst on that text."""

import json
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from timing import NO_CACHE, SHEETSMITH, medians, run

from sheetsmith.layout import content
from sheetsmith.layout.fonts import text_face
from sheetsmith.layout.markdown import read

_PAGE = "@page { size: 5.5in 8.5in }"
_TYPST_PAGE = '#set page(width: 5.5in, height: 8.5in, numbering: "1")\n#set text(font: "IBM Plex Serif", size: 10pt)\n'
_TYPST = "import sys, typst; typst.compile(sys.argv[1], sys.argv[2], font_paths=sys.argv[3:], ignore_system_fonts=True)"


def measure(scratch: Path, peers: Path) -> list[str]:
    """A Markdown table, with a row for each game."""
    lines = ["| Booklet, whole command | Seconds | Times as fast as WeasyPrint | Times as fast as Typst |"]
    lines.append("|---|--:|--:|--:|")
    (style := scratch / "half-letter.css").write_text(_PAGE)
    for game in ("bigfoot", "fsl"):
        page, text, source = (scratch / f"{game}.{suffix}" for suffix in ("html", "md", "typ"))
        for path in (page, text):
            run([SHEETSMITH, "booklet", game, "--force", "-o", path])
        source.write_text(_TYPST_PAGE + _as_typst(read(text.read_text("utf-8").rpartition("<!--")[0])), "utf-8")
        out = scratch / "booklets"
        # With the cache off, every run is a first run.
        ours = partial(run, [SHEETSMITH, "booklet", game, "--paper", "letter", "-o", out / "ours.pdf"], NO_CACHE, out)
        weasyprint = [peers / "weasyprint", "--quiet", "-s", style, page, out / "theirs.pdf"]
        typst = [peers / "python", "-c", _TYPST, source, out / "theirs.pdf", text_face("serif").path.parent]
        seconds, *theirs = medians(5, ours, *(partial(run, command, fresh=out) for command in (weasyprint, typst)))
        lines.append(f"| {game} | {seconds:.2f} | {' | '.join(f'{peer / seconds:.1f}' for peer in theirs)} |")
    return lines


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
