"""This version beside another, such as the last release, on one core."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

from timing import NO_CACHE, SHEETSMITH, Cost, median_costs, one_core, run

ROUNDS = 9


def measure(scratch: Path, other: Path) -> list[str]:
    """A Markdown table. `other` is the other version's `sheetsmith` command."""
    out = scratch / "out"
    for size, name in ((1, "one.yaml"), (360, "event.csv"), (1000, "batch.csv")):
        run([other, "pregen", "bigfoot", "-n", size, "--seed", 1, "-o", scratch / name])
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
        lines.append(_line(job, ours, theirs))
    with one_core():
        lines.append(_line("Updating that kit after one row changed", *_updating_a_kit(scratch, other)))
        # Imported last, since a child's peak memory starts from ours.
        from studio import saving_a_cell

        saving = saving_a_cell(scratch, [SHEETSMITH, other], scratch / "event.csv")
        lines.append(_line("Saving a cell of 360 rows in the studio, in Chromium", *saving))
    return lines


def _line(job: str, ours: Cost, theirs: Cost) -> str:
    times = f"{ours.seconds:.2f} | {theirs.seconds:.2f} | {theirs.seconds / ours.seconds:.2f}"
    return f"| {job} | {times} | {ours.megabytes:.0f} MB | {theirs.megabytes:.0f} MB |"


def _updating_a_kit(scratch: Path, other: Path) -> list[Cost]:
    """Each version makes its own kit. In each round, the character in one more row is renamed."""

    def update(command: Path, kit: Path, cache: dict[str, str], rows: Iterator[int]) -> Cost:
        lines, at = (kit / "roster.csv").read_bytes().split(b"\n"), next(rows)
        lines[at] = lines[at].replace(b"bigfoot,", b"bigfoot,Old ", 1)
        (kit / "roster.csv").write_bytes(b"\n".join(lines))
        return run([command, "kit", kit / "roster.csv", "-o", kit], cache)

    contenders = []
    for name, command in (("ours", SHEETSMITH), ("theirs", other)):
        kit, cache = scratch / f"kit-{name}", _own_cache(scratch, name)
        run([command, "kit", scratch / "event.csv", "--seats", 6, "-o", kit], cache, kit)
        contenders.append(partial(update, command, kit, cache, count(100)))
    return median_costs(ROUNDS, *contenders)


def _own_cache(scratch: Path, name: str) -> dict[str, str]:
    return {"SHEETSMITH_CACHE": str(scratch / f"cache-{name}")}
