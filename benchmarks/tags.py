"""What tags cost a batch, on one core: the same command, with the writing of their tree turned off and on."""

import sys
from functools import partial
from pathlib import Path

from timing import SHEETSMITH, medians, one_core, run

ROUNDS = 15
_TAGGED = "import sheetsmith.cli, sheetsmith.pdf.document; sheetsmith.cli.main()"
_UNTAGGED = _TAGGED.replace("; ", "; sheetsmith.pdf.document.Structure = lambda file: None; ")


def measure(scratch: Path, _peers: Path) -> list[str]:
    """A Markdown table."""
    out, roster = scratch / "out", scratch / "batch.csv"
    run([SHEETSMITH, "pregen", "bigfoot", "-n", 1000, "--seed", 1, "-o", roster])
    lines = ["| 1,000 sheets, on one core | Seconds | With no tags | Tags add |", "|---|--:|--:|--:|"]
    for job, target in (("To 1,000 files", out), ("To one file", out / "pack.pdf")):
        calls = ([sys.executable, "-c", code, "sheet", roster, "-o", target] for code in (_TAGGED, _UNTAGGED))
        with one_core():
            tagged, plain = medians(ROUNDS, *(partial(run, call, None, out) for call in calls))
        lines.append(f"| {job} | {tagged:.2f} | {plain:.2f} | {tagged / plain - 1:.0%} |")
    return lines
