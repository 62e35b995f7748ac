"""A kit of ready-made characters has those that `pregen` would make."""

from dataclasses import replace
from pathlib import Path

import pytest

from kit_support import KIT, party

NAMES = "names: [{0} One, {0} Two, {0} Three]\n"


@pytest.fixture(autouse=True)
def words(run):
    Path("any.yaml").write_text(NAMES.format("Any"))
    Path("other.yaml").write_text(NAMES.format("Other"))
    Path("fsl.yaml").write_text("game: FSL\n" + NAMES.format("Lucky"))
    Path("bigfoot.yaml").write_text("game: bigfoot\n" + NAMES.format("Big"))


@pytest.mark.parametrize("choices", ["--theme space --theme mystery", "--theme space --words any.yaml"])
def test_themes_and_words_are_those_of_pregen(run, choices):
    run("kit", "fsl", "--seed", 7, "-o", KIT, *choices.split())
    run("pregen", "fsl", "--seed", 7, "-o", "pregens.csv", *choices.split())
    assert [replace(it, table="", sheetsmith_id="") for it in party()] == party("pregens.csv")


@pytest.mark.parametrize(
    ("files", "names"),
    [("any", "Any Any"), ("any fsl", "Any Lucky"), ("fsl bigfoot", "Big Lucky")],
)
def test_each_game_takes_its_own_words_or_else_those_that_name_no_game(run, files, names):
    run("kit", "bigfoot", "fsl", "--seats", 2, "-o", KIT, *(f"--words={file}.yaml" for file in files.split()))
    assert [it.name.split()[0] for it in party()[::2]] == names.split()


@pytest.mark.parametrize(
    ("call", "code", "message"),
    [
        ("fsl --words bigfoot.yaml", 1, 'These tables are for "bigfoot", not fsl'),
        ("fsl --words fsl.yaml --words bigfoot.yaml", 1, 'These tables are for "bigfoot", not fsl'),
        ("fsl bigfoot --words any.yaml --words other.yaml", 1, "any.yaml already gives words"),
        ("fsl --words any.yaml --words fsl.yaml", 1, "any.yaml: error: These words are not used"),
        ("fsl bigfoot --words missing.yaml", 1, "There is no such file"),
        ("fsl --theme space --theme westerns", 2, "Invalid value for '--theme'"),
        ("any.yaml --words any.yaml", 2, "--words and --advance are for ready-made characters"),
    ],
)
def test_words_and_themes_are_never_silently_dropped(run, call, code, message):
    assert message in run("kit", *call.split(), "-o", KIT, code=code).stderr and not KIT.exists()
