"""A kit for 36 players beside one `booklet` command."""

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

    columns = [times({}), times(NO_CACHE)]
    return [
        "| Kit for six tables of six, and in booklets | Cache on | Cache off |",
        "|---|--:|--:|",
        *(
            f"| {name} | {' | '.join(f'{it[row]:.2f} s ({it[row] / it[0]:.1f})' for it in columns)} |"
            for row, name in enumerate(["One `booklet bigfoot`, to compare", *kits])
        ),
    ]
