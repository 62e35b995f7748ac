"""A sheet beside the character file that it was drawn from."""

import shutil
from pathlib import Path

import pytest

from pdfium_forms import edit
from pdfs import stored
from playing import loaded
from support import TESTS

PARTY = Path("party")
FILE, SHEET = PARTY / "wren.yaml", PARTY / "wren.pdf"
WREN = """game: fsl
name: Wren
concept: Witch
tag: lucky
positive_traits: [Herbs, Omens, Maps]
negative_traits: [Swimming]
notes: Owes the miller.
"""


@pytest.fixture(autouse=True)
def party(run):
    PARTY.mkdir()
    FILE.write_text(WREN)
    run("sheet", FILE, "-o", SHEET)


def type_in(**values):
    edit(SHEET, SHEET, values)


def retype(old, new):
    assert old in FILE.read_text()
    FILE.write_text(FILE.read_text().replace(old, new))


def wren():
    (character,) = loaded(PARTY)
    return character


def test_an_unedited_sheet_is_passed_over_in_silence(run):
    retype("Witch", "Sage")
    assert "wren.pdf" not in run("check", PARTY, "--strict").output
    run("advance", PARTY, "award", 1)
    assert (wren().concept, loaded(FILE)[0].xp) == ("Sage", 1)


def test_check_tells_what_was_taken_from_the_sheet(run):
    type_in(xp="2")
    said = run("check", PARTY, "--strict").output
    assert said.count("legal") == 1 and 'Taken into "Wren"' in said and "from 0 to 2" in said


def test_sheet_and_convert_have_the_edit(run):
    type_in(xp="2", notes="")
    run("sheet", PARTY, "-o", "all.pdf")
    run("convert", PARTY, "-o", "all.csv")
    assert [(it.xp, it.notes) for it in (*loaded("all.pdf"), *loaded("all.csv"))] == [(2, "")] * 2


def test_sheet_does_not_replace_the_edited_one(run):
    type_in(xp="2")
    before = SHEET.read_bytes()
    run("sheet", PARTY, "-o", PARTY, code=None)
    assert SHEET.read_bytes() == before


def test_diff_has_the_edit(run):
    shutil.copy(FILE, "before.yaml")
    type_in(xp="2")
    assert "from 0 to 2" in run("diff", "before.yaml", PARTY).stdout


@pytest.mark.parametrize("who", [[], ["--all"]])
def test_advance_goes_on_from_the_edit_week_after_week(run, who):
    type_in(xp="2")
    for total in (3, 4, 5):
        run("advance", PARTY, *who, "award", 1)
        assert wren().xp == total
    assert len(wren().history) == 3


def test_the_edits_of_both_are_kept(run):
    type_in(xp="2", **{"positive_traits-3-name": "Charts"})
    retype("Witch", "Sage")
    retype("Owes the miller.", "Paid up.")
    for total in (2, 3, 4):
        run("check", PARTY, "--strict")
        now = wren()
        assert (now.xp, now.concept, now.notes, now.positive_traits[2].name) == (total, "Sage", "Paid up.", "Charts")
        run("advance", PARTY, "award", 1)


@pytest.mark.parametrize("gain", ["typed", "recorded", "typed into both"])
def test_xp_that_the_file_gained_counts_once(run, gain):
    type_in(player="Sam", **({"xp": "2"} if gain == "typed into both" else {}))
    run("advance", FILE, "award", 2) if gain == "recorded" else retype("tag:", "xp: 2\ntag:")
    for total in (3, 4, 5):
        run("advance", PARTY, "award", 1)
        assert (wren().xp, wren().player) == (total, "Sam")
    run("check", PARTY, "--strict")


def test_the_file_may_be_edited_again_after_an_advance(run):
    type_in(xp="2")
    retype("Witch", "Sage")
    run("advance", PARTY, "award", 1)
    retype("Sage", "Seer")
    retype("Maps", "Charts")
    run("check", PARTY, "--strict")
    assert (wren().xp, wren().concept, wren().positive_traits[2].name) == (3, "Seer", "Charts")


def test_the_file_wins_a_clash_and_that_is_told(run):
    type_in(concept="Crone", xp="2")
    retype("Witch", "Sage")
    said = run("sheet", PARTY, "-o", "all.pdf").stderr
    assert all(word in said for word in ("changed twice", "Sage", "Crone"))
    assert (stored("all.pdf")["concept"], stored("all.pdf")["xp"]) == ("Sage", "2")
    run("check", PARTY, "--strict", code=1)


def test_a_sheet_that_breaks_a_rule_is_an_error(run):
    type_in(**{"positive_traits-3-name": ""}, skill="d30")
    assert "wren.pdf" in run("sheet", PARTY, "-o", "all.pdf", code=1).stderr and not Path("all.pdf").exists()


def test_a_sheet_of_release_a93f5a8_is_merged(run):
    out = TESTS / "fixtures" / "release-a93f5a8" / "out"
    Path("old").mkdir()
    shutil.copyfile(out / "loose.pdf", "old/loose.pdf")
    Path("old/loose.yaml").write_text((out / "loose.yaml").read_text().replace("Knight", "Paladin"))
    # Such a sheet does not say what it was drawn with, so a value that differs is told, and not taken.
    assert '"Paladin" to "Knight"' in run("check", "old").stderr
    for total in (2, 3, 4):
        assert [(it.concept, it.xp, it.notes) for it in loaded("old")] == [("Paladin", total, "Lost her horse.")]
        run("advance", "old", "award", 1)
        run("check", "old", "--strict")


@pytest.mark.parametrize("edited", [1, 2, 3])
def test_a_pack_beside_a_file_of_several_is_advanced_with_nobody_lost_or_mixed_up(run, edited):
    names = ["Wren", "Ash", "Pip"]
    FILE.write_text("---\n".join(WREN.replace("Wren", name) for name in names))
    run("sheet", FILE, "-o", SHEET)
    type_in(**{f"character-{edited}.xp": "2"})
    for week in (1, 2):
        run("advance", PARTY, "--all", "award", 1)
        assert [(it.name, it.xp) for it in loaded(PARTY)] == [
            (name, week + 2 * (number == edited)) for number, name in enumerate(names, 1)
        ]
        assert [it.name for it in loaded(FILE)] == [it.name for it in loaded(SHEET)] == names
    run("check", PARTY, "--strict")
