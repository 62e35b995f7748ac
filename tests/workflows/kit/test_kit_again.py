"""A second run replaces the kit's own files, and nobody's work."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter

from kit_support import without_changes
from pdfs import drawn, stored
from support import GOOD

KIT = Path("output", "kit")
ROSTER, WREN = KIT / "roster.csv", KIT / "sheets" / "sam-wren.pdf"
MANIFEST = ".sheetsmith-kit.json"
UNDOING = ("--colour", "--two-sided", "--duplex", "short-edge")
HEAD = "Name,Player,Table,Tag,Positive Traits,Negative Traits\n"
ROWS = ['Wren,Sam,1,lucky,"Herbs, Omens, Maps",Swimming\n', 'Ash,,2,skilled,"Locks, Lies, Knots",Dogs\n']


def contents(folder=KIT):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def edit(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


@pytest.fixture
def kit(run):
    """Makes the kit again, from party.csv unless told otherwise."""
    Path("party.csv").write_text(HEAD + "".join(ROWS))
    run("kit", "party.csv")
    return lambda *args, **how: run("kit", *(args or ["party.csv"]), **how).stderr


@pytest.mark.parametrize("source", ["party.csv", ROSTER, KIT, KIT / "sheets"])
def test_the_same_characters_give_the_same_kit(kit, source):
    before = contents()
    assert "warning" not in kit(source)
    assert contents() == before


def test_stale_files_go_and_strangers_stay(kit):
    (KIT / "sheets" / "notes.txt").write_text("mine")
    shutil.copy(WREN, KIT / "copy.pdf")
    kit("bigfoot", "--seats", 2, "--seed", 1)
    kit("bigfoot", "--seats", 2, "--seed", 1, "-o", "fresh")
    assert contents().keys() == contents(Path("fresh")).keys() | {"sheets/notes.txt", "copy.pdf"}


def test_an_edited_sheet_is_kept_until_forced(kit, run):
    run("advance", WREN, "award", 2)
    edited, before = WREN.read_bytes(), contents()
    edit(Path("party.csv"), "Ash", "Birch")
    assert "error: This file has been edited" in kit("party.csv", "--strict", code=1) and contents() == before
    for _ in range(2):
        assert "sam-wren.pdf: warning: This file has been edited since the kit wrote it" in kit()
        assert WREN.read_bytes() == edited and (KIT / "sheets" / "birch.pdf").exists()
    kit("party.csv", "--force")
    assert WREN.read_bytes() != edited


def test_an_edited_sheet_outlives_its_player(kit, run):
    run("advance", WREN, "award", 2)
    Path("party.csv").write_text(HEAD + ROWS[1])
    assert "kept for its edits" in kit("party.csv", "--force") and stored(WREN)["xp"] == "2"


def test_returned_sheets_make_the_next_kit(kit, run):
    run("advance", WREN, "exchange", "Maps", "Riddles")
    edited = WREN.read_bytes()
    assert "warning" not in kit(KIT / "sheets", "--force")
    assert (
        WREN.read_bytes() == edited and b"Riddles" in ROSTER.read_bytes() and "Riddles" in drawn(KIT / "print.pdf")[2]
    )


@pytest.mark.parametrize("both", [[KIT], [ROSTER, KIT / "sheets"]])
def test_late_changes_and_returned_sheets_make_one_kit(kit, run, both):
    run("advance", WREN, "exchange", "Maps", "Riddles")
    edit(ROSTER, "Wren,Sam,1", "Wren,Sam,7")
    edit(ROSTER, "Ash", "Birch")
    theirs = WREN.read_bytes(), ROSTER.read_bytes()
    assert "sam-wren.pdf:page 1: note: This sheet is merged into" in kit(*both)
    table = " ".join(drawn(KIT / "tables" / "table-7-fsl.pdf"))
    assert "Riddles" in table and "Maps" not in table and "2 PLAYERS" in drawn(KIT / "print.pdf")[0]
    assert (WREN.read_bytes(), ROSTER.read_bytes()) == theirs
    assert sorted(path.name for path in WREN.parent.iterdir()) == ["birch.pdf", "sam-wren.pdf"]
    before = without_changes(contents())
    assert (
        "roster-2.csv: note: This is the roster that was saved last" in kit(KIT)
        and without_changes(contents()) == before
    )


def test_a_renamed_character_keeps_one_sheet(kit):
    writer = PdfWriter(clone_from=WREN)
    writer.update_page_form_field_values(writer.pages[0], {"name": "Jay"})
    writer.write(WREN)
    assert "warning" not in kit(KIT) and b"Jay,Sam,1" in ROSTER.read_bytes()
    assert "warning" not in kit(ROSTER) + kit(KIT)
    assert sorted(path.name for path in WREN.parent.iterdir()) == ["ash.pdf", "sam-wren.pdf"]


def test_a_sheet_that_comes_back_under_another_name_finds_its_row(kit, run):
    run("advance", KIT / "sheets" / "ash.pdf", "exchange", "Lies", "Riddles", "-o", KIT / "sheets" / "ash (1).pdf")
    edit(ROSTER, "Ash,,2", "Ash,Noor,2")
    kit(KIT)
    page = drawn(KIT / "tables" / "table-2-fsl.pdf")[0]
    assert "Riddles" in page and "Played by Noor" in page and "2 PLAYERS" in drawn(KIT / "print.pdf")[0]


def test_a_returned_sheet_does_not_bring_back_a_player_who_left(kit, run):
    run("advance", WREN, "award", 2)
    ROSTER.write_text(HEAD + ROWS[1])
    for _ in range(2):
        assert 'No row of the roster is for "Wren"' in kit(KIT)
        assert "Wren" not in drawn(KIT / "print.pdf")[0] and stored(WREN)["xp"] == "2"


def test_a_kit_remembers_its_paper_ink_and_sides(kit):
    plain = without_changes(contents())
    kit("party.csv", "--paper", "a4", "--mono", "--one-sided", "--duplex", "long-edge")
    chosen = without_changes(contents())
    kit(ROSTER)
    assert without_changes(contents()) == chosen != plain
    kit(ROSTER, "--paper", json.loads(plain[MANIFEST])["choices"]["paper"], *UNDOING)
    assert without_changes(contents()) == plain


def test_a_kits_folder_says_what_it_passes_over(kit):
    shutil.copy(GOOD / "mezteloc.yaml", KIT)
    assert "and not mezteloc.yaml" in kit(KIT) and "2 PLAYERS" in drawn(KIT / "print.pdf")[0]
    kit(KIT, KIT / "mezteloc.yaml")
    assert "3 PLAYERS" in drawn(KIT / "print.pdf")[0]


def test_forgotten_templates_are_pointed_out(kit):
    Path("mine").mkdir()
    kit("party.csv", "--templates", "mine")
    assert "made with --templates, which is not remembered" in kit(ROSTER, "--strict", code=1)


def test_the_kits_own_roster_remakes_it_where_it_stands(kit, monkeypatch):
    moved = Path(shutil.move(KIT, "friday")).resolve()
    monkeypatch.chdir(moved)
    edit(Path("roster.csv"), "Ash", "Birch")
    edited = Path("roster.csv").read_bytes()
    for flags in ([], ["--force"]):
        assert "warning" not in kit("roster.csv", *flags)
        assert Path("roster.csv").read_bytes() == edited
    assert sorted(path.name for path in Path("sheets").iterdir()) == ["birch.pdf", "sam-wren.pdf"]
    assert "Birch" in drawn("print.pdf")[0] and not Path("output").exists()


def test_a_roster_saved_in_another_format_is_still_the_kits(kit, run):
    moved = Path(shutil.move(KIT, "friday"))
    run("convert", moved / "roster.csv", "-o", moved / "roster.tsv")
    edit(moved / "roster.tsv", "Ash", "Birch")
    assert "warning" not in kit(moved / "roster.tsv")
    assert b"Birch" in (moved / "roster.csv").read_bytes() and not KIT.exists()


def test_an_edited_roster_is_kept_beside_the_new_one(kit):
    edit(ROSTER, "Ash", "Birch")
    for _ in range(2):
        assert "The kit's own is roster-2.csv" in kit()
    assert sorted(path.name for path in KIT.glob("*.csv")) == ["roster-2.csv", "roster.csv"]
    assert b"Birch" in ROSTER.read_bytes() and "sheetsmith kit roster-2.csv" in drawn(KIT / "print.pdf")[0]


def test_dealing_again_updates_an_unedited_roster(kit):
    kit(ROSTER, "--seats", 2)
    assert b"Ash,,1," in ROSTER.read_bytes() and [it.name for it in (KIT / "tables").iterdir()] == ["table-1-fsl.pdf"]


def test_keep_going_never_drops_a_row_from_the_roster_it_read(run):
    run("kit", GOOD / "veteran.yaml", GOOD / "mezteloc.yaml")
    before = ROSTER.read_bytes()
    Path("house.yaml").write_text("game: bigfoot\nrules: {maximum_value: 13}\n")
    assert "Old Harrow" in run("kit", ROSTER, "--rules", "house.yaml", "--keep-going", code=1).stderr
    assert ROSTER.read_bytes() == before and [it.name for it in (KIT / "sheets").iterdir()] == ["mezteloc.pdf"]
    run("kit", ROSTER, GOOD / "dwarf.yaml", "--rules", "house.yaml", "--keep-going", code=1)
    assert ROSTER.read_bytes() == before


def test_a_kit_around_someones_own_roster_leaves_it_alone(run):
    Path("roster.csv").write_text(text := HEAD + ROWS[0])
    for _ in range(2):
        run("kit", "roster.csv", "-o", ".")
    assert Path("roster.csv").read_text() == text and len(list(Path().glob("*.csv"))) == 1


def test_an_edited_print_file_stops_the_run(kit):
    (KIT / "print.pdf").write_bytes((KIT / "print.pdf").read_bytes() + b"% annotated\n")
    before = contents()
    assert "print.pdf: error:" in kit("fsl", "--seats", 1, code=1) and contents() == before


@pytest.mark.parametrize("damage", ["", "[]", '{"files": 3}'])
def test_a_damaged_manifest_loses_nothing(kit, run, damage):
    run("advance", WREN, "award", 2)
    (KIT / MANIFEST).write_text(damage)
    assert kit().count("warning") == 1 and stored(WREN)["xp"] == "2"


def test_a_manifest_reaches_nothing_outside_its_folder(kit):
    manifest = json.loads((KIT / MANIFEST).read_bytes())
    outside = Path(shutil.copy(WREN, "output/outside.pdf"))
    manifest["files"] |= dict.fromkeys(
        ["../outside.pdf", str(outside.resolve())], manifest["files"]["sheets/sam-wren.pdf"]
    )
    (KIT / MANIFEST).write_text(json.dumps(manifest))
    kit()
    assert outside.exists()


def test_portraits_and_house_rules_travel_with_the_kit(run):
    Image.new("RGB", (40, 40), "teal").save("wren.png")
    Path("party.csv").write_text(HEAD.replace("\n", ",Portrait\n") + ROWS[0].replace("\n", ",wren.png\n"))
    Path("house.yaml").write_text("game: fsl\nrules: {max_award: 5}\n")
    run("kit", "party.csv", "--rules", "house.yaml")
    for name in ("wren.png", "house.yaml"):
        Path(name).unlink()
    edit(KIT / "fsl-house-rules.yaml", "5", "4")
    names = contents().keys()
    assert "made under these house rules" in run("kit", ROSTER).stderr
    assert contents().keys() == names | {"changes.pdf"} and "portraits/wren.jpg" in names
    assert "Award up to 4†" in drawn(KIT / "print.pdf")[2] and "Draw yourself" not in drawn(WREN)[0]
    (KIT / "fsl-house-rules.yaml").unlink()
    run("kit", ROSTER)
    assert "Award up to 3 " in drawn(KIT / "print.pdf")[2]
