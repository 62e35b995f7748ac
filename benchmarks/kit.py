"""A kit for 36 players beside one `booklet` command. The goal is three booklets at most."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from timing import NO_CACHE, SHEETSMITH, medians, run

ROUNDS = 5


@contextmanager
def _one_core() -> Iterator[None]:
    """As on Windows and macOS, where a kit uses no second core."""
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def measure(scratch: Path, peers: Path) -> list[str]:
    """Each kit as a first run with nothing stored, and as a later run. No peer makes a kit."""
    out, roster = scratch / "out", scratch / "roster.csv"
    run([SHEETSMITH, "pregen", "bigfoot", "-n", 36, "--seed", 1, "-o", roster])
    kits = {
        "A Bigfoot roster": [roster, "--seats", 6],
        "Bigfoot pregens": ["bigfoot", "--tables", 6, "--seed", 1],
        "Pregens of both games": ["bigfoot", "fsl", "--tables", 6, "--seed", 1],
    }

    def times(environment: Mapping[str, str]) -> list[float]:
        commands = [
            ["booklet", "bigfoot", "-o", out / "booklet.pdf"],
            *(["kit", *it, "-o", out] for it in kits.values()),
        ]
        return medians(ROUNDS, *(partial(run, [SHEETSMITH, *it], environment, out) for it in commands))

    with _one_core():
        alone = times(NO_CACHE)
    columns = [times({}), times(NO_CACHE), alone]
    return [
        "| Kit for six tables of six, and in booklets | Cache on | Cache off | Cache off, one core |",
        "|---|--:|--:|--:|",
        *(
            f"| {name} | {' | '.join(f'{it[row]:.2f} s ({it[row] / it[0]:.1f})' for it in columns)} |"
            for row, name in enumerate(["One `booklet bigfoot`, to compare", *kits])
        ),
    ]
