"""What reaches a kit by two ways, or looks like something that it has, is made once and costs nobody a character."""

import os

import openpyxl
import pytest

from kit_support import INBOX, KIT, ROSTER, WREN, by_player, edit_row, party, rows, type_into


@pytest.mark.parametrize("taken_in_first", [False, True])
def test_an_award_that_the_player_typed_is_not_given_twice(kit, run, taken_in_first):
    type_into(WREN, INBOX / "wren.pdf", xp=2)
    if taken_in_first:
        kit()
    said = run("advance", KIT, "--all", "award", 2)
    assert {it.xp for it in party()} == {2} and "not given twice" in said.stderr and "4 XP" not in said.output
    run("advance", KIT, "--all", "award", 2)
    assert {it.xp for it in party()} == {4}


def test_another_award_adds_to_what_the_player_typed(kit, run):
    type_into(WREN, INBOX / "wren.pdf", xp=2)
    run("advance", KIT, "--all", "award", 1)
    assert by_player()["Sam"].xp == 3


def test_a_level_up_that_the_player_typed_is_not_given_twice(bigfoot, run):
    sheet = sorted((KIT / "sheets").iterdir())[0]
    (hero,) = party(sheet)
    type_into(sheet, INBOX / "hero.pdf", level_ups=1, **{"strengths-1-value": 7})
    run("advance", KIT, "--name", hero.name, "raise", hero.strengths[0].name)
    assert [it.strengths[0].value for it in party() if it.name == hero.name] == [7]


def test_a_latecomer_with_a_players_first_name_gets_a_seat_of_their_own(kit):
    (INBOX / "late.csv").write_text("Name,Player,Tag,Positive Traits,Negative Traits\nZork,Sam,skilled,A;B;C,D\n")
    assert "both have a seat" in kit()
    assert sorted(it.name for it in party() if it.player == "Sam") == ["Wren", "Zork"]


def test_a_list_with_addresses_is_kept_without_them(kit):
    (INBOX / "late.csv").write_text(
        "Name,Player,Tag,Positive Traits,Negative Traits,Email\nZork,Lee,skilled,A;B;C,D,lee@example.org\n"
    )
    kit()
    assert "Lee" in by_player() and not any(b"@example" in it.read_bytes() for it in KIT.rglob("*.csv"))


def test_an_older_workbook_undoes_no_edit_of_the_roster(kit):
    table = [list(rows()[0]), *([it.replace("Herbs", "Roots") for it in row.values()] for row in rows())]
    book = openpyxl.Workbook()
    for line in table:
        book.active.append(line)
    book.save(KIT / "roster.xlsx")
    os.utime(KIT / "roster.xlsx", (1, 1))
    edit_row(0, XP="2", Paid="yes")
    kit()
    assert by_player()["Sam"].xp == 2 and "Paid" in rows()[0] and "Roots" in ROSTER.read_text("utf-8")


def test_a_kit_without_its_settings_is_not_printed_by_others(kit):
    (KIT / "kit.yaml").unlink()
    assert "Put it back" in kit(code=1)
    (KIT / "kit.yaml").touch()
    kit()
