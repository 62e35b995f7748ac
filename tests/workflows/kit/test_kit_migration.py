"""Kits of earlier releases open whole, with the sheets that are still out. The fixtures' README has the values."""

import shutil
from pathlib import Path

import pypdfium2
import pytest

import sheetsmith
from kit_support import (
    KIT,
    ROSTER,
    SETTINGS,
    SHEETS,
    WREN,
    by_player,
    contents,
    edit_row,
    pages,
    party,
    returned,
    traits,
    type_into,
)
from pdfs import drawn
from support import TESTS

FIRST, SECOND = (TESTS / "fixtures" / f"release-{commit}" for commit in ("e6c9fa5", "a93f5a8"))
FIRST_PARTY = [("Ash", "", "1"), ("Ash", "", "1"), ("Wren", "Sam", "1"), ("Mossback", "Kim", "2"), ("Pip", "Lee", "2")]
SECOND_PARTY = {
    "Wren": (2, "Owes the miller.\nFears grey geese."),
    "Ash": (3, "Wanted in two towns."),
    "Jasper Rutabaga": (0, ""),
    "Mossback": (0, "Saw a hiker."),
}


@pytest.fixture
def first(again):
    shutil.copytree(FIRST / "kit", KIT)
    return again


@pytest.fixture
def second(again):
    shutil.copytree(SECOND / "kit", KIT)
    return again


def standing(source=KIT):
    return {it.name: (getattr(it, "xp", 0), it.notes) for it in party(source)}


def is_a4(pdf):
    return round(pypdfium2.PdfDocument(pdf)[0].get_width()) == 595


@pytest.mark.parametrize("inputs", [[KIT], [ROSTER], [SHEETS], [ROSTER, SHEETS]])
def test_a_kit_of_the_first_release(first, inputs):
    assert "warning" not in first(*inputs) + first()
    assert [(it.name, it.player, it.table) for it in party()] == FIRST_PARTY and sheetsmith.load(WREN)[0].picture
    assert "Bring snacks" in " ".join(drawn(KIT / "print.pdf")) and is_a4(KIT / "print.pdf") and len(party(SHEETS)) == 5


def test_its_sheets_come_back_now_or_later(first):
    late = type_into(SHEETS / "kim-mossback.pdf", "mailed.pdf", strengths__1__value=7)
    type_into(WREN, xp=2, positive_traits__1__name="Greek")
    type_into(SHEETS / "ash-2.pdf", xp=1)
    assert "warning" not in first()
    edit_row(3, Strength_2_Value=9)
    assert "warning" not in first(KIT, late)
    ash, other, wren, mossback, _ = party()
    assert (ash.xp, other.xp, wren.xp, traits(wren)[0]) == (0, 1, 2, "Greek")
    assert [it.value for it in mossback.strengths] == [7, 9, 5, 5]


def test_it_is_merged_three_ways_while_the_original_is_there(first):
    type_into(WREN, "mailed.pdf", xp=2)
    edit_row(2, Positive_Trait_1="Greek")
    assert "warning" not in first() + first(KIT, "mailed.pdf")
    assert (party()[2].xp, traits(party()[2])[0]) == (2, "Greek")


def test_with_no_original_the_row_holds_and_the_rest_is_listed(first):
    type_into(WREN, notes="Hello", artifacts__1__name="Orb")
    edit_row(2, Notes="Late", XP=2, Positive_Trait_1="Greek")
    said, wren = first(), party()[2]
    assert "Not taken from it" in said and "Latin" in said
    assert (wren.notes, wren.xp, wren.artifacts[0].name, traits(wren)[0]) == ("Late\nHello", 2, "Orb", "Greek")


def test_it_is_read_right_before_it_is_updated(second, run):
    before = contents()
    assert standing() == SECOND_PARTY and party()[0].concept == "Marsh witch" and contents() == before


def test_a_kit_with_two_rosters_opens_whole(second):
    old = contents()
    second()
    assert standing() == standing(SHEETS) == SECOND_PARTY and party()[0].concept == "Marsh witch"
    assert [it.name for it in KIT.glob("*.csv")] == ["roster.csv"] and sheetsmith.load(WREN)[0].picture
    assert {old[name] for name in ("roster.csv", "roster-2.csv", "sheets/my sheet.pdf")} <= {
        data for _, data in returned()
    }
    assert "Thursday Club" in drawn(WREN)[0] and is_a4(WREN) and (KIT / "phones").exists()
    assert by_player()["Kim"].strengths[0].value == 7
    for line in ("two_sided: no", "seats: 4", "spare: 1", "logo: logo.jpg", "rules: [bigfoot-house-rules.yaml]"):
        assert line in SETTINGS.read_text()
    before = pages()
    second()
    assert pages() == before


@pytest.mark.parametrize("is_updated_first", [True, False])
@pytest.mark.parametrize(
    ("file", "changed"),
    [
        ("ash-unedited.pdf", {}),
        ("ash-chrome.pdf", {"Ash": (3, "Wanted in two towns.\nHas a brass key.")}),
        ("ash-phone.json", {"Ash": (4, "Wanted in two towns.")}),
        ("wren-first-save.pdf", {}),
        ("wren-second-save.pdf", {"Wren": (2, "Owes the miller.\nFears geese.")}),
        ("pip-deleted.pdf", {}),
        ("loose.pdf", {"Isolde": (2, "Lost her horse.")}),
    ],
)
def test_what_was_still_out_comes_back(second, file, changed, is_updated_first):
    if is_updated_first:
        second()
    shutil.copy(SECOND / "out" / file, SHEETS)
    assert second().count("warning") == 1
    assert standing() == SECOND_PARTY | changed and party()[0].concept == "Marsh witch"


def test_its_stale_roster_gains_what_it_lacks(second):
    (KIT / "roster-2.csv").unlink()
    (SHEETS / "my sheet.pdf").unlink()
    second()
    assert standing() == SECOND_PARTY


def test_a_newer_export_keeps_its_characters(again):
    shutil.copytree(SECOND / "form-kit", KIT)
    before, lines = party(), (SECOND / "form.csv").read_text().splitlines()
    Path("form.csv").write_text("\n".join(line for line in lines if ",Lu," not in line))
    said = again("form.csv", "--columns", SECOND / "map.yaml", "--latest", "--fill", "-o", KIT)
    assert (
        [it.away for it in party()] == [True, False, False] and party()[1:] == before[1:] and said.count("warning") == 1
    )
    assert (party()[1].xp, party()[1].notes) == (2, "Owes the dock boss.")


def test_its_style_is_asked_for_once(again):
    shutil.copytree(SECOND / "styled-kit", KIT)
    before = contents()
    assert "made with --templates" in again(KIT, code=1) and contents() == before
    again(KIT, "--templates", SECOND / "styled-templates")
    again()
    assert "TIDEPOOL" in drawn(SHEETS / "jo-pinch.pdf")[0]
