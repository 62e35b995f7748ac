"""Where the test data is."""

import csv
from pathlib import Path

TESTS = Path(__file__).parent.parent
ROOT = TESTS.parent
REFERENCE = TESTS / "reference"
GOOD, BAD, ROSTERS, SCRIPTS = (TESTS / "samples" / name for name in ("good", "bad", "rosters", "scripts"))
RULEBOOKS = {
    "obsidian": TESTS / "pages/rulebooks/obsidian/Salt and Lantern",
    "jekyll": TESTS / "pages/rulebooks/jekyll",
    "homebrewery": TESTS / "pages/rulebooks/homebrewery/brew.md",
}


def reference(name):
    """The rows of a table in tests/reference."""
    with (REFERENCE / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    return rows
