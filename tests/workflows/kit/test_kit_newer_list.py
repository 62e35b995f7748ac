"""A newer export of the sign-up form, made into a kit that has been worked on."""

from pathlib import Path

import pytest

from kit_support import KIT, SHEETS, edit_row, party, rows, save_rows
from pdfs import drawn

FIRST = ["Amy,Fern,hiding", "Bo,,", "Cal,Honk,honking", "Di,,", "Ed,,"]


@pytest.fixture
def kit(run):
    def kit(lines, *args, way=("--fill", "--seed", 3)):
        Path("form.csv").write_text("\n".join(["Player,Name,Strengths", *lines]) + "\n")
        options = ["--game", "bigfoot", "--latest", "--seats", 3, "--parts", "sheets,gm", *way]
        return run("kit", "form.csv", *options, *args, "-o", KIT).stderr

    return kit


def by_player():
    return {it.player: it for it in party()}


def add_walk_in():
    now = rows()
    save_rows([*now, dict.fromkeys(now[0], "") | {"Game": "bigfoot", "Player": "Door Dan"}])


def test_walk_ins_and_edits_outlast_a_newer_export(run, kit):
    kit(FIRST)
    add_walk_in()
    edit_row(0, Name="Fernanda")
    run("kit", KIT, "--fill")
    before = by_player()
    kit([*FIRST, "Hal,,"])
    after = by_player()
    assert after.pop("Hal") and after == before and after["Amy"].name == "Fernanda" and "Door Dan" in after
    kit([*FIRST, "Hal,,"], "--force")
    assert by_player()["Amy"].name == "Fern"


def test_a_walk_in_who_then_signs_up_has_one_seat(run, kit):
    kit(FIRST)
    add_walk_in()
    run("kit", KIT, "--fill")
    table = by_player()["Door Dan"].table
    kit([*FIRST, "Door Dan,Knock,knocking"])
    assert [(it.name, it.table) for it in party() if it.player == "Door Dan"] == [("Knock", table)]


def test_a_walk_in_who_was_never_read_is_named(kit):
    kit(FIRST)
    add_walk_in()
    edit_row(-1, Name="Knock")
    assert '"Knock" plays.' in kit([*FIRST, "Hal,,"])


def test_someone_who_left_is_named(kit):
    kit(FIRST)
    assert 'no longer a row for "Ed"' in kit(FIRST[:-1])


def test_a_new_answer_changes_nobody_else(kit):
    kit(FIRST)
    before = by_player()
    kit([*FIRST, f"Bo,{before['Di'].name},juggling"])
    after = by_player()
    assert after.pop("Bo").strengths[0].name == "juggling" and before.pop("Bo") and after == before


def test_another_seed_fills_anew(kit):
    kit(FIRST)
    before = by_player()
    kit(FIRST, way=("--fill", "--seed", 4))
    assert by_player()["Bo"].strengths != before["Bo"].strengths


def test_a_player_who_respells_their_name_keeps_their_table(kit):
    kit(FIRST)
    table = by_player()["Cal"].table
    kit([*FIRST[:2], *FIRST[3:], "Newt,,", 'Calvin,Honk,"flying, diving, pecking"'])
    assert by_player()["Calvin"].table == table


def test_a_sheet_printed_again_has_the_kits_title(run, kit):
    kit(FIRST, "--title", "Friday Club")
    for source in (KIT / "roster.csv", SHEETS):
        run("sheet", source, "--name", "Amy", "-o", "amy.pdf")
        assert "Friday Club" in drawn("amy.pdf")[0]
    run("sheet", SHEETS, "--name", "Amy", "--title", "Saturday", "-o", "amy.pdf")
    assert "Friday" not in drawn("amy.pdf")[0]


def test_drafts_do_not_hold_up_a_move_for_all(run, kit):
    kit(FIRST, way=["--draft"])
    run("advance", SHEETS, "--all", "end-game")
    run("kit", KIT)
    assert ["end-game" in row["History"] for row in rows()] == [True] * 5
