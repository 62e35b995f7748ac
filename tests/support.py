"""Where the test data is."""

from pathlib import Path

TESTS = Path(__file__).parent
ROOT = TESTS.parent
REFERENCE = TESTS / "reference"
GOOD, BAD, ROSTERS = (TESTS / "samples" / name for name in ("good", "bad", "rosters"))
