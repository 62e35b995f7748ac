"""Where the test data is."""

import csv
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).parent.parent
READS_HEIC = pytest.mark.skipif(sys.version_info >= (3, 15), reason="pi-heif has no wheel for this Python")
ROOT = TESTS.parent
REFERENCE = TESTS / "reference"
GOOD, BAD, ROSTERS, SCRIPTS = (TESTS / "samples" / name for name in ("good", "bad", "rosters", "scripts"))


def reference(name):
    """The rows of a table in tests/reference."""
    with (REFERENCE / f"{name}.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    assert rows
    return rows
