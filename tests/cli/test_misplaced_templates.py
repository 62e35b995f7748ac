"""Every command that reads templates warns of one that is in the wrong place."""

from pathlib import Path

import pytest

from reading_help import WREN
from sheetsmith.cli import COMMANDS, cli

CALLS = {
    "sheet": ("sheet hero.yaml", ["sheet"]),
    "blank": ("blank fsl", ["sheet"]),
    "pregen": ("pregen fsl", ["sheet"]),
    "advance": ("advance hero.yaml award 1 -o output/hero.pdf", ["sheet"]),
    "booklet": ("booklet fsl", ["booklet"]),
    "handout": ("handout fsl", ["handout"]),
    "kit": ("kit hero.yaml", ["booklet", "handout", "sheet"]),
}


@pytest.mark.parametrize(
    "name", [name for name in COMMANDS if any("--templates" in it.opts for it in cli.get_command(None, name).params)]
)
def test_each_is_named_once_and_stops_a_strict_run(run, name):
    call, expected = CALLS[name]
    Path("hero.yaml").write_text(WREN)
    Path("mine").mkdir()
    for template in ("sheet", "booklet", "handout"):
        Path("mine", f"{template}.md.j2").write_text("Mine")
    assert "error: This file is not used" in run(*call.split(), "--templates", "mine", "--strict", code=1).stderr
    assert not Path("output").exists()
    lines = run(*call.split(), "--templates", "mine").stderr.splitlines()
    warned = [Path(line.split(".")[0]).name for line in lines if "warning: This file is not used" in line]
    assert sorted(warned) == expected
