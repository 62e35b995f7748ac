"""The whole booklet command, beside WeasyPrint's on our web page of the same text."""

from functools import partial
from pathlib import Path

from timing import NO_CACHE, SHEETSMITH, medians, run

_PAGE = "@page { size: 5.5in 8.5in }"


def measure(scratch: Path, peers: Path) -> list[str]:
    """A Markdown table, with a row for each game."""
    lines = ["| Booklet, whole command | Sheetsmith, seconds | WeasyPrint, seconds | Share of its time |"]
    lines.append("|---|--:|--:|--:|")
    (style := scratch / "half-letter.css").write_text(_PAGE)
    for game in ("bigfoot", "fsl"):
        page, out = scratch / f"{game}.html", scratch / "booklets"
        run([SHEETSMITH, "booklet", game, "--force", "-o", page])
        # With the cache off, every run is a first run.
        ours = partial(run, [SHEETSMITH, "booklet", game, "--paper", "letter", "-o", out / "ours.pdf"], NO_CACHE, out)
        theirs = partial(run, [peers / "weasyprint", "--quiet", "-s", style, page, out / "theirs.pdf"], fresh=out)
        seconds, peer = medians(5, ours, theirs)
        lines.append(f"| {game} | {seconds:.2f} | {peer:.2f} | {seconds / peer:.0%} |")
    return lines
