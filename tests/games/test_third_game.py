"""The guide's example game, installed apart from the product and used through the real command."""

import json
import os
import subprocess
import sys

import openpyxl
import pytest

from pdfs import drawn, squeezed, stored
from support import GOOD, ROOT

KEEPER = "{game: lamplight, name: Żofia, calling: Bell-ringer, nerve: 5, wits: 3, heart: 1, keepsakes: [A red mitten]}"


@pytest.fixture
def sheetsmith(example_game, tmp_path):
    (tmp_path / "zofia.yaml").write_text(KEEPER, encoding="utf-8")
    paths = os.pathsep.join(filter(None, [str(example_game), os.environ.get("PYTHONPATH")]))

    def sheetsmith(*args, code=0):
        done = subprocess.run(
            [sys.executable, "-m", "sheetsmith", *map(str, args)],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": paths, "PYTHONIOENCODING": "utf-8"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == code, done.stderr
        return done

    return sheetsmith


def test_the_product_does_not_know_it(run):
    assert "is not a game that we know" in run("blank", "lamplight", code=2).stderr
    naming = {
        path.name for path in (ROOT / "generator").rglob("*.py") if "lamplight" in path.read_text("utf-8").lower()
    }
    # These name the folder that `new-game` copies, or show it in their help.
    assert naming == {"new_game.py", "api.py", "check.py", "blank.py"}


def test_check_gives_the_place_and_the_games_own_rule(sheetsmith, tmp_path):
    (tmp_path / "bad.yaml").write_text("game: lamplight\nnerve: 3\nwits: 6\nheart: 1\n")
    done = sheetsmith("check", "zofia.yaml", "bad.yaml", "--json", code=1)
    found = json.loads(done.stdout)
    assert [it["legal"] for it in found["characters"]] == [True, False]
    assert [(it["line"], it["message"]) for it in found["problems"]] == [
        (3, "Wits is 6, but arts run from 1 to 5. Change it.")
    ]


def test_a_sheet_and_a_roster_read_back_the_same(sheetsmith, tmp_path):
    sheetsmith("sheet", "zofia.yaml", "-o", "sheet.pdf")
    assert stored(tmp_path / "sheet.pdf")["keepsakes-1-name"] == "A red mitten"
    assert "Share 9 points" in drawn(tmp_path / "sheet.pdf")[0]
    sheetsmith("convert", "sheet.pdf", "-o", "roster.csv")
    assert "Nerve,Wits,Heart,Keepsake 1" in (tmp_path / "roster.csv").read_text(encoding="utf-8-sig")
    sheetsmith("convert", "zofia.yaml", "roster.csv", "-o", "both.json")
    typed, back = json.loads((tmp_path / "both.json").read_bytes())
    assert typed == back and (back["name"], back["nerve"]) == ("Żofia", 5)


def test_its_workbook_has_its_own_columns_and_follows_house_rules(sheetsmith, tmp_path):
    (tmp_path / "house.yaml").write_text("game: lamplight\nrules: {points: 12}\n")
    sheetsmith("new", "lamplight", "--rules", "house.yaml", "-o", "roster.xlsx")
    sheet = (book := openpyxl.load_workbook(tmp_path / "roster.xlsx")).active
    assert list(sheet.values) == [("Player", "Name", "Calling", "Nerve", "Wits", "Heart", "Keepsake 1", "Large Print")]
    hints = {rule.promptTitle: rule.prompt for rule in sheet.data_validations.dataValidation}
    assert hints["Nerve"] == "Facing the dark.\nFor example: 4"
    sheet.append(["Ada", "Bram", "Baker", "5", "4", "3"])
    book.save(tmp_path / "roster.xlsx")
    sheetsmith("check", "roster.xlsx", "--rules", "house.yaml", "--strict")


def test_its_handout_follows_house_rules(sheetsmith, tmp_path):
    (tmp_path / "house.yaml").write_text("game: lamplight\nrules: {most_oil: 5}\n")
    sheetsmith("handout", "lamplight", "--rules", "house.yaml", "-o", "handout.pdf")
    (page,) = drawn(tmp_path / "handout.pdf")
    assert "holds5†measures" in squeezed(page) and "3 50 75" in page


def test_its_page_has_its_values_odds_and_rules_and_no_script(sheetsmith, tmp_path):
    sheetsmith("sheet", "zofia.yaml", "-o", "page.md")
    text = (tmp_path / "page.md").read_text("utf-8")
    for line in ("# Żofia", "- Nerve: **5**", "- Keepsake 1: **A red mitten**", "| 83 | 97 |", "## Make a keeper"):
        assert line in text
    sheetsmith("sheet", "zofia.yaml", "-o", "page.html")
    assert "<script" not in (tmp_path / "page.html").read_text("utf-8")
    sheetsmith("sheet", "zofia.yaml", GOOD / "mezteloc.yaml", "-o", "party.html")
    assert "Nerve: 5; Wits: 3" in (tmp_path / "party.html").read_text("utf-8")


def test_it_shares_a_kit_with_another_game(sheetsmith, tmp_path):
    (tmp_path / "keepers.csv").write_text("Name,Player,Nerve,Wits,Heart\nBram,Ada,2,3,4\n")
    sheetsmith("kit", "zofia.yaml", "keepers.csv", GOOD / "mezteloc.yaml", "-o", "kit")
    warden, handout, sheet, *_, tents, _, cards, _ = drawn(tmp_path / "kit" / "tables" / "table-1-lamplight.pdf")
    assert "WARDEN’S PAGE" in warden and "Nerve 5 83 97" in warden and "Our ruling" not in warden
    assert "Make a keeper" in handout and "Żofia" in sheet
    assert "Bram" in tents and "A red mitten" in cards
    assert "Lamplight and FSL".upper() in drawn(tmp_path / "kit" / "print.pdf")[0]
    assert {path.name[:3] for path in (tmp_path / "kit" / "booklets").iterdir()} == {"fsl"}
