"""A kit's folder: the roster is rewritten in place, the pages can be deleted, and nobody's work is lost."""

import json
import os
import shutil
from datetime import date
from itertools import count
from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import sheetsmith
from killing import DELETE, RENAME, is_killed_at
from kit_support import (
    HEAD,
    INBOX,
    KIT,
    PHONES,
    ROSTER,
    ROWS,
    SHEETS,
    WREN,
    by_player,
    contents,
    edit_row,
    edit_text,
    in_chrome,
    pages,
    party,
    returned,
    rows,
    save_rows,
    traits,
    type_into,
)
from pdfs import drawn
from support import GOOD

USUAL = Path("output", "kit")


@pytest.mark.parametrize(
    "given", [["party.csv", "-o", KIT], [ROSTER], [KIT], [SHEETS], [ROSTER, SHEETS], [KIT, "--force"]]
)
def test_nothing_new_changes_nothing(kit, given):
    before = contents()
    assert "warning" not in kit(*given) and contents() == before


def test_the_same_inputs_and_returns_give_the_same_bytes(kit):
    kit("party.csv", "-o", "other", "--parts", "sheets,gm,phones")
    shutil.copy(type_into(WREN, INBOX / "back.pdf", xp=2, name="Jay"), "other/inbox")
    kit()
    kit("other")
    assert contents() == contents(Path("other"))


def test_the_pages_come_back_as_they_were(kit):
    type_into(WREN, xp=2)
    kit(KIT, "--parts", "all")
    before = pages()
    for name in ("sheets", "tables", "booklets", "phones", "returned"):
        shutil.rmtree(KIT / name)
    for name in ("print.pdf", ".sheetsmith-pages.json", ".sheetsmith-kit.json"):
        (KIT / name).unlink()
    kit()
    assert pages() == before and len(before) == 8


def test_there_is_one_roster_and_what_came_back_is_dated(kit):
    for week in range(1, 4):
        edit_row(1, Concept=f"Week {week}")
        theirs = in_chrome(WREN, INBOX / "my sheet.pdf", xp=week).read_bytes()
        said = kit()
        assert "more than once" not in said and "warning" not in said and ("my sheet.pdf", theirs) in returned()
    assert [it.name for it in KIT.glob("*.csv")] == ["roster.csv"] and not any(INBOX.iterdir())
    assert sorted(it.name for it in SHEETS.iterdir()) == ["kim-odo.pdf", "sam-wren.pdf"]
    assert [(it.xp, it.concept) for it in party()] == [(3, ""), (0, "Week 3")]
    assert all(it.name.startswith(str(date.today().year)) for it in (KIT / "returned").iterdir())
    assert [name for name, _ in returned()].count("roster.csv") == 3


def test_the_users_own_columns_and_order_stay(kit):
    save_rows(
        [{"Paid": paid, **row, "Allergy": "=nuts"} for paid, row in zip(("yes", "no"), rows()[::-1], strict=True)]
    )
    type_into(WREN, xp=2)
    assert "warning" not in kit(KIT, "--strict")
    assert [(it["Paid"], it["Name"], it["XP"], it["Allergy"]) for it in rows()] == [
        ("yes", "Odo", "", "=nuts"),
        ("no", "Wren", "2", "=nuts"),
    ]
    assert next(iter(rows()[0])) == "Paid"


def test_a_roster_saved_as_a_workbook_is_taken_in(kit):
    table, book = rows(), openpyxl.Workbook()
    type_into(WREN, xp=2)
    kit()
    for line in ([*table[0], "Paid"], [*(table[0] | {"Name": "Jay"}).values(), "007"]):
        book.active.append(line)
    book.save(KIT / "roster.xlsx")
    kit(KIT / "roster.xlsx")
    assert [(it["Name"], it["XP"], it["Paid"]) for it in rows()] == [("Jay", "2", "'007")]
    assert not (KIT / "roster.xlsx").exists() and "roster.xlsx" in dict(returned())


def test_a_roster_that_was_left_open_undoes_nothing(kit, run):
    left_open = rows()
    type_into(WREN, xp=2)
    run("new", "fsl", "-o", INBOX / "late.yaml")
    kit()
    for name in ("Otto", "Ottokar", "Odo"):
        left_open[1]["Name"] = name
        save_rows([*left_open, {"Game": "fsl", "Player": "Lee", "Tag": "lucky"}])
        assert "changed twice" not in kit(KIT, "--fill")
        assert sorted((it.player, it.xp) for it in party()) == [("", 0), ("Kim", 0), ("Lee", 0), ("Sam", 2)]
        assert by_player()["Kim"].name == name


def test_a_deleted_row_stays_deleted_until_it_is_put_back(kit):
    old, mailed = rows(), type_into(WREN, "mailed.pdf", xp=2)
    save_rows(old[1:])
    assert 'no longer has "Wren"' in kit()
    shutil.copy(mailed, INBOX)
    for given in ([KIT], [KIT, mailed], ["party.csv", "-o", KIT]):
        assert "was deleted" in kit(*given) and list(by_player()) == ["Kim"] and not WREN.exists()
    now = rows()
    save_rows(old)
    assert "taken out again" in kit() and list(by_player()) == ["Kim"]
    save_rows([*now, *rows(next(KIT.glob("returned/*/deleted.csv")))])
    kit(KIT, mailed)
    assert by_player()["Sam"].xp == 2


def test_a_lost_roster_is_written_again(kit):
    type_into(WREN, xp=2)
    kit()
    before = pages()
    ROSTER.unlink()
    kit()
    assert pages() == before


@pytest.mark.parametrize("text", ["", "Shopping\nEggs\n"])
def test_a_file_that_is_no_roster_deletes_nobody(kit, text):
    ROSTER.write_text(text)
    before = contents()
    kit(KIT, "--keep-going", code=1)
    assert contents() == before


def test_someone_who_is_away_keeps_their_seat_and_gets_no_pages(kit, run):
    edit_row(0, Away="x", Table="7")
    kit()
    run("advance", KIT, "--all", "award", 2)
    assert "Wren" not in " ".join(drawn(KIT / "print.pdf")) and not WREN.exists()
    edit_row(0, Away="")
    kit()
    assert [(it.table, it.xp) for it in party()] == [("7", 0), ("1", 2)] and WREN.exists()


def test_keep_going_never_drops_a_row(kit):
    edit_row(0, Tag="odd", XP="lots")
    type_into(SHEETS / "kim-odo.pdf", xp=2)
    before = contents()
    kit(KIT, code=1)
    assert contents() == before
    assert "Left out 1 character" in kit(KIT, "--keep-going", code=1)
    assert [(it["Tag"], it["XP"]) for it in rows()] == [("odd", "lots"), ("skilled", "2")] and not WREN.exists()


def test_a_locked_roster_stops_the_run_before_anything_changes(kit, monkeypatch):
    type_into(WREN, INBOX / "back.pdf", xp=2)
    before, real = contents(), os.replace

    def replace(source, target):
        if Path(target) == ROSTER:
            raise PermissionError(13, "Access is denied")
        real(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    assert "roster.csv: error: This cannot be written: it is open" in kit(KIT, code=1) and contents() == before


@pytest.mark.parametrize("call", [["kit", KIT], ["advance", KIT, "--all", "award", "1"]])
def test_a_run_that_is_killed_at_any_step_counts_once_or_not_at_all(kit, run, call):
    kit(KIT, "--parts", "sheets")
    type_into(WREN, INBOX / "back.pdf", xp=2)
    shutil.copytree(KIT, "before")
    run(*call)
    right = contents()
    for steps in count(1):
        shutil.rmtree(KIT)
        shutil.copytree("before", KIT)
        was_killed = is_killed_at(steps, lambda: run(*call), [RENAME, DELETE])
        if ROSTER.read_bytes() == right["roster.csv"]:
            break
        assert was_killed
        run(*call)
        assert contents() == right and "changes.pdf" in right
    kit()
    assert steps > 7 and party()[0].xp == 2 + (call[0] == "advance") and not list(KIT.rglob("*.kept"))


def test_an_edited_page_is_set_aside_and_a_stranger_stays(kit):
    before, marked = pages(), (KIT / "print.pdf").read_bytes() + b"% annotated\n"
    (KIT / "print.pdf").write_bytes(marked)
    (PHONES / "sam-wren.html").write_text("Mine")
    (SHEETS / "notes.txt").write_text("mine")
    assert "This file was edited, so it is kept as returned/" in kit()
    assert pages() == before | {"sheets/notes.txt": b"mine"}
    assert returned() == [("print.pdf", marked), ("sam-wren.html", b"Mine")]


@pytest.mark.parametrize("damage", ["", "[]", '{"files": 3}', '{"format": 1, "characters": {"a": {"versions": 3}}}'])
def test_a_damaged_record_loses_no_edit(kit, damage):
    type_into(WREN, xp=2, notes="Hello")
    edit_row(0, Concept="Witch", Positive_Trait_1="Tea")
    (KIT / ".sheetsmith-kit.json").write_text(damage)
    kit()
    wren = party()[0]
    assert (wren.xp, wren.notes, wren.concept, traits(wren)) == (2, "Hello", "Witch", ["Tea", "Omens", "Maps"])


def test_a_record_reaches_nothing_outside_its_folder(kit):
    built, outside = json.loads((KIT / ".sheetsmith-pages.json").read_bytes()), Path(shutil.copy(WREN, "outside.pdf"))
    built["files"] |= dict.fromkeys(["../outside.pdf", str(outside.resolve())], built["files"]["sheets/sam-wren.pdf"])
    (KIT / ".sheetsmith-pages.json").write_text(json.dumps(built))
    kit()
    assert outside.exists()


def test_the_usual_folder_serves_one_event_after_another(again):
    Path("party.csv").write_text(HEAD + ROWS)
    again("party.csv", "--title", "Spring Fair", "--parts", "sheets")
    edit_row(0, USUAL / "roster.csv", XP=2)
    assert "afresh" not in again("party.csv") and party(USUAL)[0].xp == 2
    assert "started afresh" in again(GOOD / "veteran.yaml")
    assert (
        len(party(USUAL)) == 1
        and "Spring Fair" not in drawn(USUAL / "print.pdf")[0]
        and not (USUAL / "changes.pdf").exists()
    )
    kept = dict(returned(USUAL))
    assert (
        b"Spring Fair" in kept["kit.yaml"]
        and b"Wren" in kept["roster.csv"]
        and not (USUAL / "sheets/sam-wren.pdf").exists()
    )


def test_force_starts_afresh_and_keeps_the_old(kit):
    edited = type_into(WREN, xp=2).read_bytes()
    edit_row(0, Concept="Witch")
    assert "started afresh" in kit("party.csv", "-o", KIT, "--force")
    assert (party()[0].xp, party()[0].concept, party(WREN)[0].xp) == (0, "", 0)
    assert ("sam-wren.pdf", edited) in returned() and b"Witch" in dict(returned())["roster.csv"] and not PHONES.exists()


def test_a_kit_is_updated_where_it_stands(kit, monkeypatch):
    monkeypatch.chdir(shutil.move(KIT, "moved"))
    edit_text("roster.csv", "Odo", "Birch")
    for given in (".", "roster.csv", "sheets"):
        assert "warning" not in kit(given)
    assert "Birch" in drawn("print.pdf")[0] and not Path("output").exists()


def test_a_kit_made_from_another_goes_on_from_it(kit):
    Image.new("RGB", (40, 40), "teal").save(KIT / "face.png")
    Path("house.yaml").write_text("game: fsl\nrules: {max_award: 5}\n")
    edit_row(0, Portrait="face.png")
    kit(KIT, "--rules", "house.yaml", "--title", "Fair")
    type_into(WREN, xp=2)
    before = contents()
    kit(KIT, "-o", "saturday")
    assert contents() == before
    shutil.rmtree(KIT)
    wren = sheetsmith.load("saturday")[0]
    assert (wren.character.xp, wren.game.rules.max_award, bool(wren.picture)) == (2, 5, True)
    assert "Fair" in drawn("saturday/print.pdf")[0]


def test_someones_own_roster_becomes_the_kits_only_if_it_is_given(again):
    Path("roster.csv").write_text(HEAD + ROWS)
    assert "A kit needs this name" in again("fsl", "-o", ".", code=1)
    again("roster.csv", "-o", ".", "--parts", "gm")
    assert [it["Positive Traits"] for it in rows("roster.csv")] == ["Herbs;Omens;Maps", "Locks;Lies;Knots"]
    assert returned(Path()) == [("roster.csv", (HEAD + ROWS).encode())]


def test_the_run_ends_with_a_summary_and_then_the_warnings(kit, run):
    type_into(WREN, INBOX / "a.pdf", xp=2)
    type_into(SHEETS / "kim-odo.pdf", INBOX / "b.pdf", xp="lots")
    note, summary, what, changed, warning = kit().splitlines()
    assert "note: Taken into" in note and "b.pdf" in warning and "warning: XP" in warning
    assert summary == "Took in 1 file that came back. 1 character changed. Still in inbox/: 1 file."
    assert what.startswith("Print print.pdf") and "print only changes.pdf" in changed


def test_a_long_build_shows_progress(on_terminal):
    assert "Making the kit" in on_terminal("kit", "fsl", "--tables", 20, "--parts", "sheets")
