"""`new GAME -o roster.xlsx` writes a workbook to hand round."""

import shutil
import subprocess
from pathlib import Path

import openpyxl
import pytest

import sheetsmith
from playing import loaded

STRENGTHS = [f"Strength {number}" for number in range(1, 5)]
HEADERS = {
    "bigfoot": ["Player", "Name", "Descriptor", "Noun", *STRENGTHS, "Struggle", "Trick 1", "Trick 1 Tricks Up"],
    "fsl": ["Player", "Name", "Concept", "Tag", *(f"Positive Trait {n}" for n in (1, 2, 3)), "Negative Trait 1"],
}
ROWS = {
    "bigfoot": ["Sam", "007", "Shy", "Yeti", "Hiding", "1/2", "Snow", "Naps", "Crowds", "+1 Sword", "Snow"],
    "fsl": ["Sam", "007", "Spy", "lucky", "Herbs", "1/2", "Maps", "Heights"],
}
each_game = pytest.mark.parametrize("game", HEADERS)


def worksheet(run, game):
    run("new", game, "-o", "roster.xlsx")
    (sheet,) = openpyxl.load_workbook("roster.xlsx")
    return sheet


def rule_at(sheet, cell):
    (rule,) = (rule for rule in sheet.data_validations.dataValidation if cell in rule.sqref)
    return rule


@each_game
def test_it_has_only_the_headers_of_a_new_character_each_with_a_hint_and_text_cells(run, game):
    sheet = worksheet(run, game)
    assert list(sheet.values) == [(*HEADERS[game], "Large Print")] and sheet.freeze_panes == "B2"
    for header in sheet[1]:
        column = next(it for it in sheet.column_dimensions.values() if it.min <= header.column <= it.max)
        assert column.number_format == "@" and column.width > len(header.value)
        assert rule_at(sheet, f"{header.column_letter}500").prompt == rule_at(sheet, header.coordinate).prompt
        assert rule_at(sheet, header.coordinate).prompt


@pytest.mark.parametrize(("game", "cell", "source"), [("bigfoot", "K2", "$E2:$H2"), ("fsl", "D2", '"skilled,lucky"')])
def test_a_drop_down_offers_the_fixed_words_or_the_rows_own_strengths(run, game, cell, source):
    sheet = worksheet(run, game)
    lists = [it.formula1 for it in sheet.data_validations.dataValidation if it.type == "list"]
    assert lists == [source, '"yes,no"'] and rule_at(sheet, cell).formula1 == source


@each_game
def test_unfilled_it_says_so_and_filled_it_reads_with_no_message(run, game):
    sheet = worksheet(run, game)
    assert "has headers but no characters. Fill in a row" in run("kit", "roster.xlsx", code=1).stderr
    sheet.append([*ROWS[game], "yes"])
    sheet.parent.save("roster.xlsx")
    assert run("check", "roster.xlsx", "--new").stderr == ""
    (entry,) = sheetsmith.load("roster.xlsx")
    assert (entry.game.id, entry.character.player, entry.name) == (game, "Sam", "007") and entry.character.large_print


def test_libreoffice_keeps_its_drop_down_and_its_text(run, tmp_path):
    if not (soffice := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    sheet = worksheet(run, "bigfoot")
    sheet.append(ROWS["bigfoot"])
    sheet.parent.save("roster.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = [soffice, profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved", "roster.xlsx"]
    subprocess.run(convert, check=True, capture_output=True, timeout=120)
    assert rule_at(openpyxl.load_workbook("saved/roster.xlsx").active, "K2").formula1 == "$E2:$H2"
    assert loaded("saved/roster.xlsx") == loaded("roster.xlsx")


def test_a_filled_workbook_is_not_replaced_and_the_questions_need_another_file(run):
    worksheet(run, "fsl")
    assert "--force" in run("new", "fsl", "-o", "roster.xlsx", code=1).stderr
    assert "A workbook is made empty" in run("new", "fsl", "--ask", "-o", "other.xlsx", code=2).stderr


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".pdf"])
def test_the_api_writes_what_the_command_does(run, suffix):
    run("new", "bigfoot", "-o", f"command{suffix}")
    (path,) = sheetsmith.write_starter("bigfoot", f"api{suffix}").files
    assert path.read_bytes() == Path(f"command{suffix}").read_bytes()
