"""File to PDF to file loses nothing."""

from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from pdfium_forms import edit
from saved_support import characters, make, portrait, read, said, with_extras
from sheetsmith.catalog import Catalog
from sheetsmith.core.checking import check_character
from sheetsmith.core.paper import PrintOptions
from sheetsmith.formats.pictures import read_picture
from sheetsmith.pages.sheet.builder import SheetBuilder
from strategies import entries
from support import GOOD

HOUSES = {
    "bigfoot": "game: bigfoot\ntitle: Тall “Tales”\nrules: {boosts_stack: true}\ntext: Snacks earn a **Treasure**.\n",
    "fsl": "game: fsl\nrules: {max_positive_traits: 12, ties_succeed: false, xp_cost: {trait: 3}}\n",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("round-trip")


@pytest.fixture(scope="module")
def houses(folder):
    for game, text in HOUSES.items():
        (folder / f"{game}.yaml").write_text(text, "utf-8")
    return Catalog(folder / f"{game}.yaml" for game in HOUSES)


@pytest.fixture(scope="module")
def presses():
    return [SheetBuilder(PrintOptions()), SheetBuilder(PrintOptions("a4", mono=True))]


@settings(max_examples=30)
@given(pack=st.lists(st.tuples(entries, st.booleans(), st.booleans()), min_size=1, max_size=2), mono=st.booleans())
def test_any_legal_character_comes_back_exactly(pack, mono, folder, houses, presses):
    picture = read_picture(portrait(folder / "face.png").read_bytes())
    sent = []
    for entry, housed, pictured in pack:
        game = houses[entry.game.id] if housed else entry.game
        character = replace(entry.character, portrait="face.png" * pictured)
        sent.append(replace(check_character(game, character), picture=picture if pictured else None))
    with (folder / "pack.pdf").open("wb") as file:
        presses[mono].write(sent, file, two_sided=mono)
    report = read(folder / "pack.pdf")
    assert report.problems == []

    def whole(entry):
        return entry.character, entry.picture, entry.game.rules, entry.game.house and entry.game.house.data

    assert list(map(whole, report.entries)) == list(map(whole, sent))


@pytest.mark.parametrize("sample", sorted(path.stem for path in GOOD.glob("*.yaml")))
def test_each_sample_comes_back_and_redraws_to_the_same_bytes(sample, tmp_path):
    sheet = make(tmp_path / "sheet.pdf", sample)
    assert characters(sheet) == characters(GOOD / f"{sample}.yaml")
    assert make(tmp_path / "again.pdf", sheet).read_bytes() == sheet.read_bytes()


@pytest.mark.parametrize(
    "text",
    ["x" * 900, "word  " * 150 + "end", "a\tb " * 200 + "c", "line\n\n\n" * 90 + "end", "a\u00a0 \u00a0" * 200 + "b"],
)
def test_a_text_that_continues_is_joined_up_exactly(text, tmp_path):
    (entry,) = read(GOOD / "mezteloc.yaml").entries
    character = replace(entry.character, name=text, notes="\n".join([text] * 4))
    with (tmp_path / "sheet.pdf").open("wb") as file:
        SheetBuilder(PrintOptions()).write([replace(entry, character=character)], file)
    assert len(PdfReader(tmp_path / "sheet.pdf").pages) > 1
    assert read(tmp_path / "sheet.pdf").entries[0].character == character


def test_convert_writes_the_portrait_and_house_rules_beside_the_file(run, tmp_path):
    source = with_extras(tmp_path)
    Path("house.yaml").write_text(HOUSES["bigfoot"], "utf-8")
    run("sheet", source, "--rules", "house.yaml", "-o", "sheet.pdf")
    run("convert", "sheet.pdf", "-o", "back/hero.yaml")
    (before,) = read(source, rules=[Path("house.yaml")]).entries
    (after,) = read("back/hero.yaml", rules=[Path("back/bigfoot-house-rules.yaml")]).entries
    assert after.character == replace(before.character, portrait="bigfoot.jpg")
    assert (after.picture, after.game.house.data) == (before.picture, before.game.house.data)


def test_a_blank_remembers_its_house_rules_until_others_are_given(run):
    Path("house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\n")
    Path("other.yaml").write_text("game: bigfoot\nrules: {starting_value: 9}\n")
    run("blank", "bigfoot", "--rules", "house.yaml", "-o", "blank.pdf")
    names = ["descriptor", "noun", "struggle-name", "strengths-1-trick-name"]
    edit("blank.pdf", "saved.pdf", {name: name for name in names + [f"strengths-{row}-name" for row in range(1, 5)]})
    assert said(Path("saved.pdf")) == []
    assert read("saved.pdf").entries[0].character.strengths[0].value == 7
    assert read("saved.pdf", rules=[Path("other.yaml")]).entries[0].character.strengths[0].value == 9


@pytest.mark.parametrize("printing", [PrintOptions("letter"), PrintOptions("a4", mono=True)])
def test_a_sheet_remembers_its_paper_and_ink(printing, tmp_path):
    assert read(make(tmp_path / "sheet.pdf", "dwarf", printing=printing)).entries[0].past.look == printing
