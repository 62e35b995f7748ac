"""This version beside another, such as the last release, on one core."""

from functools import partial
from pathlib import Path

from timing import NO_CACHE, SHEETSMITH, median_costs, one_core, run

ROUNDS = 9


def measure(scratch: Path, other: Path) -> list[str]:
    """A Markdown table. `other` is the other version's `sheetsmith` command."""
    out = scratch / "out"
    for count, name in ((1, "one.yaml"), (360, "event.csv"), (1000, "batch.csv")):
        run([other, "pregen", "bigfoot", "-n", count, "--seed", 1, "-o", scratch / name])
    jobs = {
        "1,000 sheets to 1,000 files": ["sheet", scratch / "batch.csv", "-o", out],
        "1,000 sheets to one file": ["sheet", scratch / "batch.csv", "-o", out / "pack.pdf"],
        "A kit for 360": ["kit", scratch / "event.csv", "--seats", 6, "-o", out],
        "A booklet, first run": ["booklet", "bigfoot", "-o", out / "booklet.pdf"],
        "One sheet": ["sheet", scratch / "one.yaml", "-o", out / "one.pdf"],
    }
    lines = [
        "| On one core | Seconds | The release | Times as fast | Peak memory | The release |",
        "|---|--:|--:|--:|--:|--:|",
    ]
    for job, arguments in jobs.items():
        contenders = [
            partial(run, [command, *arguments], NO_CACHE if "first run" in job else _own_cache(scratch, name), out)
            for name, command in (("ours", SHEETSMITH), ("theirs", other))
        ]
        with one_core():
            ours, theirs = median_costs(ROUNDS, *contenders)
        times = f"{ours.seconds:.2f} | {theirs.seconds:.2f} | {theirs.seconds / ours.seconds:.2f}"
        lines.append(f"| {job} | {times} | {ours.megabytes:.0f} MB | {theirs.megabytes:.0f} MB |")
    return lines


def _own_cache(scratch: Path, name: str) -> dict[str, str]:
    return {"SHEETSMITH_CACHE": str(scratch / f"cache-{name}")}
