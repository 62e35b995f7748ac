"""Sheets and books in large print."""

import io
import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium
import pytest
from hypothesis import given, settings
from PIL import Image
from pypdf import PdfReader, PdfWriter

import pdfs
import sheetsmith
import strategies
from sheetsmith import PrintOptions
from sheetsmith.catalog import Catalog
from sheetsmith.pages.sheet.builder import SheetBuilder
from support import GOOD

GAMES = ["bigfoot", "fsl"]
BUILDER = SheetBuilder(PrintOptions(large_print=True))
EVENT = ("--title", "The Spring Fair of the Friends of the Library, " * 4, "--logo", "logo.png")


def sheet(*entries):
    BUILDER.write(entries, out := io.BytesIO())
    return out.getvalue()


def read_back(pdf):
    return [it.character for it in sheetsmith.load(sheetsmith.FileData("sheet.pdf", pdf))]


def every_widget(pdf):
    return [it for page in range(len(pdfs.drawn(pdf))) for it in pdfs.widgets(pdf, page)]


def assert_large(pdf, game):
    """All is in 16 pt and within the margins, but for the credit and the key to its marks, in 12."""
    letters = list(pdfs.letters(pdf))
    small = "".join(letter for letter, size, _ in letters if size < 15.99)
    credit = pdfs.squeezed(f"*Our ruling. {Catalog()[game].credit.short}")
    assert pdfs.squeezed(small).replace(credit, "") == ""
    assert min(size for _, size, _ in letters) > 11.99
    assert all(
        min(left, 612 - right) > 35 and min(bottom, 792 - top) > 27 for _, _, (left, bottom, right, top) in letters
    )
    assert not [name for name in pdfs.fonts(pdf) if "Italic" in name]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("command", ["blank", "handout", "booklet"])
def test_nothing_is_small_slanted_or_in_capitals(run, game, command):
    Image.new("RGB", (300, 100), "blue").save("logo.png")
    for more in ((), EVENT):
        assert run(command, game, "--large-print", *more, "-o", "large.pdf").stderr == ""
        assert_large(Path("large.pdf").read_bytes(), game)
    words = {word.strip("().,") for page in pdfs.drawn("large.pdf") for word in page.split()}
    assert {it for it in words if it.isalpha() and it.isupper() and len(it) > 3} == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_has_all_the_fields_and_rules_of_the_usual_one(run, game):
    run("blank", game, "-o", "usual.pdf")
    run("blank", game, "-o", "large.pdf", "--large-print")
    usual, large = every_widget("usual.pdf"), every_widget("large.pdf")
    assert sorted(it["/T"] for it in large) == sorted(it["/T"] for it in usual)
    for widget in large:
        left, bottom, right, top = widget["/Rect"]
        assert top - bottom > (19.99 if widget["/FT"] == "/Btn" else 29.99) and right - left > 19.99
    run("templates", game, "-o", "copy")
    text = Path("copy", game, "sheet.md.j2").read_text("utf-8").replace("You roll both", "{")
    plain = [it for it in text.splitlines() if it[:1].isalpha() and not set(it) & set("{*\\")]
    assert len(plain) > 3 and all(pdfs.squeezed(it) in pdfs.squeezed("".join(pdfs.drawn("large.pdf"))) for it in plain)


@pytest.mark.parametrize("name", ["sasquatch", "mezteloc", "veteran", "alphabets", "literal-text"])
def test_the_samples_are_large_and_read_back_whole(name):
    entries = sheetsmith.load(GOOD / f"{name}.yaml")
    assert read_back(sheet(*entries)) == [it.character for it in entries]
    assert_large(sheet(entries[0]), entries[0].game.id)


@settings(max_examples=10)
@given(strategies.entries)
def test_any_legal_character_reads_back_whole(entry):
    assert read_back(sheet(entry)) == [entry.character]


def test_a_field_grows_to_its_text_and_only_more_than_a_page_continues():
    (entry,) = sheetsmith.load(GOOD / "mezteloc.yaml")
    concept, notes = "A sorcerer of the old school " * 6, " ".join(f"word{number}" for number in range(900))
    entry = replace(entry, character=replace(entry.character, concept=concept.strip(), name="W" * 1000, notes=notes))
    pdf = sheet(entry)
    assert pdfs.stored(pdf)["concept"] == concept.strip() and "notes+3" in pdfs.stored(pdf)
    assert read_back(pdf) == [entry.character]
    assert_large(pdf, "fsl")


def test_what_is_typed_on_any_page_is_read_and_a_lost_page_is_noticed(run):
    run("sheet", GOOD / "sasquatch.yaml", "--large-print", "-o", "hero.pdf")
    writer = PdfWriter(clone_from="hero.pdf")
    writer.update_page_form_field_values(None, {"notes": "Owes a pie", "strengths-4-name": "Loud"})
    writer.write("hero.pdf")
    (character,) = read_back(Path("hero.pdf").read_bytes())
    assert (character.notes, character.strengths[3].name) == ("Owes a pie", "Loud")
    document = pypdfium2.PdfDocument(Path("hero.pdf").read_bytes())
    pdfium.FPDFPage_Delete(document, 1)
    document.save("short.pdf")
    assert "some is missing" in run("check", "short.pdf", code=1).stderr


def test_whoever_fills_in_a_large_blank_goes_on_getting_large_print(run):
    run("blank", "fsl", "--large-print", "-o", "ann.pdf")
    writer = PdfWriter(clone_from="ann.pdf")
    traits = {f"positive_traits-{at}-name": f"Trait {at}" for at in (1, 2, 3)} | {"negative_traits-1-name": "Cats"}
    writer.update_page_form_field_values(None, {"name": "Ann", "tag": "lucky", **traits})
    writer.write("ann.pdf")
    run("kit", "ann.pdf", "-o", "kit", "--parts", "sheets")
    assert_large(Path("kit/sheets/ann.pdf").read_bytes(), "fsl")
    assert "Large print for Ann is in this file" in pdfs.drawn("kit/print.pdf")[0]


@pytest.mark.parametrize(
    ("name", "fields", "rules"),
    [
        (
            "sasquatch",
            "strengths-1-name strengths-3-trick-used strengths-4-value strengths-4-stressed struggle-name",
            ["Roll two dice", "What it means", "Push"],
        ),
        ("mezteloc", "skill luck positive_traits-3-name negative_traits-1-name", ["How to roll", "Disadvantage"]),
    ],
)
def test_all_that_a_roll_needs_is_on_the_first_page_and_its_rules_on_the_next(name, fields, rules):
    pdf = sheet(*sheetsmith.load(GOOD / f"{name}.yaml"))
    assert set(fields.split()) <= {it["/T"] for it in pdfs.widgets(pdf)}
    pages = pdfs.drawn(pdf)
    assert len(pages) == 4 and all(it in pages[1] for it in rules)


def test_prompts_stay_with_their_fields(run):
    run("blank", "bigfoot", "--large-print", "-o", "blank.pdf")
    (page,) = (at for at, text in enumerate(pdfs.drawn("blank.pdf")) if "What are you good at?" in text)
    assert "strengths-1-name" in [it["/T"] for it in pdfs.widgets("blank.pdf", page)]


def test_advancing_a_sheet_keeps_it_large(run):
    run("sheet", GOOD / "mezteloc.yaml", "--large-print", "-o", "hero.pdf")
    run("advance", "hero.pdf", "award", 2)
    assert pdfs.stored("hero.pdf")["xp"] == "2"
    assert_large(Path("hero.pdf").read_bytes(), "fsl")


def test_a_kit_gives_large_print_to_the_player_who_asks(run):
    rows = (
        "Game,Name,Tag,Positive Traits,Negative Traits,Large Print",
        "fsl,Ann,lucky,A; B; C,D,yes",
        "fsl,Bo,lucky,A; B; C,D,",
    )
    Path("roster.csv").write_text("\n".join(rows))
    for source in ("roster.csv", "kit"):
        run("kit", source, "-o", "kit", "--parts", "sheets,handouts")
        assert_large(Path("kit/sheets/ann.pdf").read_bytes(), "fsl")
        assert len(pdfs.drawn("kit/sheets/bo.pdf")) == 1
    run("handout", "fsl", "--large-print", "-o", "large.pdf")
    run("handout", "fsl", "-o", "usual.pdf")
    printed, (usual,), large = pdfs.drawn("kit/print.pdf"), pdfs.drawn("usual.pdf"), pdfs.drawn("large.pdf")
    assert [printed.count(page) for page in large] == [1] * len(large) and len(large) > 1
    assert printed.count(usual) == 2
    assert "Ann" in printed[printed.index(large[0]) - len(PdfReader("kit/sheets/ann.pdf").pages)]


@pytest.mark.parametrize("layout", ["saddle", "zine"])
def test_large_print_is_not_folded(run, layout):
    assert "cannot be folded" in run("booklet", "fsl", "--large-print", "--layout", layout, code=1).stderr
    assert not Path("output").exists()


def test_another_game_gets_it_with_no_work(tmp_path, example_game):
    def call(words):
        env = {**os.environ, "PYTHONPATH": str(example_game)}
        subprocess.run([sys.executable, "-m", "sheetsmith", *words.split()], cwd=tmp_path, env=env, check=True)

    for words in ("new lamplight -o a.yaml", "sheet a.yaml --large-print -o a.pdf", "convert a.pdf -o b.json"):
        call(words)
    call("convert a.yaml -o a.json")
    assert (tmp_path / "a.json").read_text() == (tmp_path / "b.json").read_text()
    assert sorted({round(size) for _, size, _ in pdfs.letters(tmp_path / "a.pdf")})[:2] == [12, 16]
