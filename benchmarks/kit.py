"""A kit for 36 players beside one `booklet` command. The goal is three booklets at most."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from timing import NO_CACHE, SHEETSMITH, medians, run

ROUNDS = 5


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

    (cold_booklet, *cold), (booklet, *warm) = times(NO_CACHE), times({})
    return [
        "| Kit for six tables of six | Cache off | In booklets | Cache on | In booklets |",
        "|---|--:|--:|--:|--:|",
        f"| One `booklet bigfoot`, to compare | {cold_booklet:.2f} s | 1.0 | {booklet:.2f} s | 1.0 |",
        *(
            f"| {name} | {first:.2f} s | {first / cold_booklet:.1f} | {later:.2f} s | {later / booklet:.1f} |"
            for name, first, later in zip(kits, cold, warm, strict=True)
        ),
    ]
