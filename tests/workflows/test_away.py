"""Those who are away get no sheet and no award, unless they are asked for."""

from pathlib import Path

import pytest

from playing import loaded

ONE = "game: fsl\nname: {}\nconcept: Witch\ntag: lucky\npositive_traits: [A, B, C]\nnegative_traits: [D]\naway: {}\n"


@pytest.fixture(autouse=True)
def party(run):
    Path("party.yaml").write_text("---\n".join(map(ONE.format, ["Wren", "Ash", "Pip"], ["no", "yes", "no"])))


@pytest.mark.parametrize("source", ["party.yaml", "party.csv"])
@pytest.mark.parametrize("output", ["all.pdf", "sheets"])
def test_sheet_passes_them_over_and_says_so(run, source, output):
    run("convert", "party.yaml", "-o", "party.csv")
    said = run("sheet", source, "-o", output, "--strict").stderr
    assert {it.name for it in loaded(output)} == {"Wren", "Pip"} and "away: Ash" in said.replace('"', "")


def test_one_who_is_named_or_alone_gets_a_sheet(run):
    run("sheet", "party.yaml", "--name", "Ash", "-o", "ash.pdf")
    run("sheet", "ash.pdf", "-o", "again.pdf")
    assert [(it.name, it.away) for it in loaded("again.pdf")] == [("Ash", True)]


def test_a_namesake_who_is_away_keeps_their_file(run):
    both = "---\n".join(ONE.format("Wren", "{}") + f"player: {player}\n" for player in ("Sam", "Kim"))
    for away in ("no", "yes"):
        Path("party.yaml").write_text(both.format(away, "no"))
        run("sheet", "party.yaml", "-o", "sheets")
        assert sorted(it.player for it in loaded("sheets")) == ["Kim", "Sam"]


@pytest.mark.parametrize("output", [None, "later.csv", "later.pdf"])
def test_advance_all_passes_them_over_and_keeps_them(run, output):
    run("advance", "party.yaml", "--all", "award", 2, *(["-o", output] if output else []))
    assert [(it.xp, it.away) for it in loaded(output or "party.yaml")] == [(2, False), (0, True), (2, False)]


def test_advance_takes_one_who_is_named(run):
    run("advance", "party.yaml", "--name", "Ash", "award", 2)
    assert [it.xp for it in loaded("party.yaml")] == [0, 2, 0]


def test_advance_all_stops_if_everyone_is_away(run):
    Path("party.yaml").write_text(ONE.format("Ash", "yes"))
    assert "Everyone here is away" in run("advance", "party.yaml", "--all", "award", 2, code=1).stderr
