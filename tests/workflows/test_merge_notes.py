"""Long notes whose lines repeat, edited on both sides."""

from dataclasses import replace

import pytest

from saved_support import read
from sheetsmith.workflows.merge import merge
from support import GOOD

SAME, PAIRS = ["la"] * 10_000, ["tick", "tock"] * 5_000


@pytest.mark.parametrize(
    ("base", "ours", "theirs", "merged"),
    [
        (SAME, [*SAME, "Ours"], [*SAME, "Theirs"], [*SAME, "Ours", "Theirs"]),
        (SAME, ["Ours", *SAME], SAME[100:], ["Ours", *SAME[100:]]),
        (SAME, [*SAME[:5000], "Ours", *SAME[5000:]], [*SAME, "la"], [*SAME[:5000], "Ours", *SAME[5000:], "la"]),
        (PAIRS, ["First", *PAIRS, "Last"], PAIRS[::2], ["First", *PAIRS[::2], "Last"]),
        (["Old", *SAME, "End"], [*SAME, "End"], ["Old", *SAME, "New"], [*SAME, "New"]),
        (SAME, [*SAME, "Ours"], [], ["Ours"]),
    ],
    ids=["both add", "one deletes", "in the middle", "every other", "at both ends", "all deleted"],
)
def test_ten_thousand_repeated_lines_merge(base, ours, theirs, merged):
    character = read(GOOD / "mezteloc.yaml").entries[0].character
    versions = (replace(character, notes="\n".join(lines)) for lines in (base, ours, theirs))
    assert merge(*versions)[0].notes.split("\n") == merged
