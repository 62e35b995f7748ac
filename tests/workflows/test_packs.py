"""Many characters: to one PDF, or to a file each."""

import json
import os
from pathlib import Path

import pytest
from pypdf import PdfReader

import pdfs
from sheetsmith.system.naming import Namer, slug
from support import BAD, GOOD


def test_namesakes_in_a_pack_have_fields_and_bookmarks_of_their_own(run):
    run("sheet", GOOD / "mezteloc.yaml", GOOD / "veteran.yaml", GOOD / "mezteloc.yaml", "-o", "pack.pdf")
    reader = PdfReader("pack.pdf")
    marks = [(mark.title, reader.get_destination_page_number(mark)) for mark in reader.outline]
    assert marks == [("Mezteloc", 0), ("Old Harrow", 1), ("Mezteloc", len(reader.pages) - 1)]
    names = {name: value for name, value in pdfs.stored("pack.pdf").items() if name.endswith(".name")}
    assert names == {"character-1.name": "Mezteloc", "character-2.name": "Old Harrow", "character-3.name": "Mezteloc"}


def test_two_sided_starts_each_character_on_a_fresh_leaf(run):
    run("sheet", GOOD / "mezteloc.yaml", GOOD / "veteran.yaml", GOOD / "dwarf.yaml", "-o", "pack.pdf", "--two-sided")
    reader = PdfReader("pack.pdf")
    assert [reader.get_destination_page_number(mark) % 2 for mark in reader.outline] == [0, 0, 0]
    assert pdfs.drawn("pack.pdf")[1] == ""
    run("sheet", GOOD / "dwarf.yaml", "-o", "folder", "--two-sided", code=2)


def test_a_pack_shares_its_artwork_and_fonts(run):
    run("pregen", "bigfoot", "-n", 60, "--seed", 1, "-o", "pack.pdf")
    assert Path("pack.pdf").stat().st_size < 60 * 20_000


def test_names_never_leave_the_folder_or_collide(run, tmp_path):
    run("sheet", GOOD / "literal-text.yaml", "-o", "deep/sheets")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {path.parent for path in files} == {tmp_path / "deep" / "sheets"}
    assert len({path.name.casefold() for path in files}) == 5


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../../Ash", "ash"), ("C:\\x", "c-x"), ("NUL", "nul-character"), ("???", "character"), ("Ёж O'Neil", "ёж-oneil")],
)
def test_file_names_are_safe_on_every_system(name, stem):
    assert slug(name) == stem


def test_a_number_in_a_name_does_not_take_a_namesakes_file():
    namer = Namer(Path())
    assert [namer.path(name, ".pdf").stem for name in ("Ash 2", "Ash", "ash")] == ["ash-2", "ash", "ash-3"]


def test_a_sheet_never_lands_on_its_own_input(run):
    run("sheet", GOOD / "mezteloc.yaml", "-o", "sheets")
    before = Path("sheets/mezteloc.pdf").read_bytes()
    assert "mezteloc-2.pdf" in run("sheet", "sheets/mezteloc.pdf", "-o", "sheets", "--mono").stdout
    assert Path("sheets/mezteloc.pdf").read_bytes() == before


def test_one_error_stops_all_unless_told_to_keep_going(run):
    inputs = GOOD / "mezteloc.yaml", BAD / "two-fifteens.yaml", BAD / "open-quote.yaml"
    run("sheet", *inputs, "-o", "sheets", code=1)
    assert not Path("sheets").exists()
    left_out = run("sheet", *inputs, "-o", "sheets", "--keep-going", code=1).stderr.partition("Left out")[2]
    assert [path.name for path in Path("sheets").iterdir()] == ["mezteloc.pdf"]
    assert "two-fifteens.yaml" in left_out and "open-quote.yaml" in left_out


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_long_run_shows_a_bar_on_a_terminal_only(run, on_terminal):
    run("convert", GOOD / "mezteloc.yaml", "-o", "one.json")
    Path("many.json").write_text(json.dumps(json.loads(Path("one.json").read_text()) * 250))
    assert "100%" in on_terminal("sheet", "many.json", "-o", "pack.pdf")
    assert run("sheet", "many.json", "-o", "pack.pdf").stderr == ""


def test_advance_keeps_a_packs_empty_backs(run):
    run("sheet", GOOD / "mezteloc.yaml", GOOD / "sasquatch.yaml", "-o", "pack.pdf", "--two-sided")
    run("advance", "pack.pdf", "award", 2, "--name", "Mezteloc")
    assert [bool(text) for text in pdfs.drawn("pack.pdf")] == [True, False, True, False]


def test_a_map_in_the_folder_is_not_read_as_a_character(run):
    run("convert", GOOD / "mezteloc.yaml", "-o", "party/hero.yaml")
    run("blank", "fsl", "-o", "party/form.pdf")
    Path("party/map.yaml").write_text('name: "{{ name }}"\nskill: "{{ skill }}"\n')
    run("sheet", "party", "--form", "party/form.pdf", "--map", "party/map.yaml", "-o", "filled.pdf")
    assert pdfs.stored("filled.pdf")["name"] == "Mezteloc"


def test_a_later_run_renews_its_own_sheet_but_leaves_a_namesakes(run):
    def sheet(file, more):
        Path(file).write_text("tag: lucky\npositive_traits: [A, B, C]\nnegative_traits: [D]\n" + more)
        return Path(run("sheet", file).stdout.strip()).name

    assert sheet("one.yaml", "name: Ash") == "ash.pdf"
    assert sheet("one.yaml", "name: Ash\nplayer: Sam") == "ash.pdf"
    assert sheet("two.yaml", "name: Ash\nplayer: Kim") == "ash-2.pdf"
    assert sheet("two.yaml", "name: Ash\nplayer: Kim\nxp: 2") == "ash-2.pdf"
    assert [sheet(file, "") for file in ("one.yaml", "two.yaml")] == ["one.pdf", "two.pdf"]
