"""The Python API."""

from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest
from PIL import Image

import pdfs
import sheetsmith
from support import BAD, GOOD


def test_every_name_is_there_and_documented():
    assert all(getattr(sheetsmith, name).__doc__ for name in sheetsmith.__all__)
    assert not hasattr(sheetsmith, "no_such_name")


def test_load_raises_every_problem_and_check_returns_them():
    report = sheetsmith.check(str(BAD / "three-mistakes.yaml"))
    with pytest.raises(sheetsmith.SheetsmithError) as raised:
        sheetsmith.load([BAD / "three-mistakes.yaml"])
    assert list(raised.value.problems) == report.problems
    assert [problem.place.line for problem in report.problems] == [4, 7, 12]


def test_odds_are_fractions():
    (table,) = sheetsmith.odds(sheetsmith.load(GOOD / "mezteloc.yaml")[0])
    assert dict(table.rows)["No trait"][table.columns.index("12")] == Fraction(1, 9)
    assert sheetsmith.odds("bigfoot")[0].columns[-1] == "Fair or better"


def test_an_illegal_character_gets_no_sheet_and_no_odds(tmp_path):
    (entry,) = sheetsmith.load(GOOD / "mezteloc.yaml")
    illegal = sheetsmith.check_character(entry.game, replace(entry.character, luck=12))
    for call in (sheetsmith.odds, lambda it: sheetsmith.write_sheet(it, tmp_path / "hero.pdf")):
        with pytest.raises(sheetsmith.SheetsmithError, match="stops at d10"):
            call(illegal)
    assert not list(tmp_path.iterdir())


def test_write_sheet_warns_of_text_that_it_cannot_draw(tmp_path):
    (entry,) = sheetsmith.load(GOOD / "mezteloc.yaml")
    renamed = sheetsmith.check_character(entry.game, replace(entry.character, name="A\U00100001"))
    with pytest.warns(UserWarning, match="no font here can draw"):
        (path,) = sheetsmith.write_sheet(renamed, str(tmp_path / "hero.pdf"), sheetsmith.PrintOptions("a4"))
    assert pdfs.stored(path)["name"] == "A\U00100001"


def test_sheets_and_blanks_warn_of_a_misplaced_template(tmp_path):
    (tmp_path / "sheet.md.j2").write_text("Mine")
    printing = sheetsmith.PrintOptions(templates=tmp_path)
    with pytest.warns(UserWarning, match="This file is not used") as caught:
        sheetsmith.write_sheet(sheetsmith.load(GOOD / "mezteloc.yaml"), tmp_path / "hero.pdf", printing)
        sheetsmith.write_blank("fsl", tmp_path / "blank.pdf", printing)
    assert [warning.filename for warning in caught] == [__file__] * 2


def test_an_unknown_game_gets_a_suggestion():
    with pytest.raises(sheetsmith.SheetsmithError, match='Did you mean "bigfoot"'):
        sheetsmith.find_game("bigfot")


def test_a_changed_character_keeps_its_portrait_or_says_why_not(tmp_path):
    Image.new("RGB", (40, 40), "red").save(tmp_path / "me.png")
    (tmp_path / "hero.yaml").write_text((GOOD / "mezteloc.yaml").read_text() + "portrait: me.png\n")
    (entry,) = sheetsmith.load(tmp_path / "hero.yaml")
    changed = replace(entry.character, player="Sam")
    assert entry.picture and sheetsmith.check_character(entry, changed).picture == entry.picture
    assert sheetsmith.check_character("fsl", replace(changed, portrait=str(tmp_path / "me.png"))).picture
    assert "me.png" in sheetsmith.check_character("fsl", changed).problems[0].message


def test_print_options_take_plain_strings():
    assert sheetsmith.PrintOptions("A4", fonts="x.ttf") == sheetsmith.PrintOptions("a4", fonts=(Path("x.ttf"),))


def test_bytes_stand_for_a_file(tmp_path):
    upload = sheetsmith.FileData("hero.yaml", (GOOD / "mezteloc.yaml").read_bytes())
    assert sheetsmith.load(upload)[0].character == sheetsmith.load(GOOD / "mezteloc.yaml")[0].character
    assert sheetsmith.convert(upload, tmp_path / "roster.csv").entries[0].name == "Mezteloc"
    assert [path.name for path in sheetsmith.write_kit(upload, tmp_path / "kit").sheets] == ["mezteloc.pdf"]
    house = sheetsmith.FileData("house.yaml", b"game: fsl\ntitle: Inn Night")
    assert "Inn Night" in sheetsmith.write_booklet("fsl", tmp_path / "a.md", rules=house).files[0].read_text("utf-8")
    assert (
        sheetsmith.write_kit("fsl", tmp_path / "own", rules=house, seats=2).entries[0].game.house.title == "Inn Night"
    )
    words = sheetsmith.FileData("words.yaml", b"names: [Quokka]")
    assert sheetsmith.make_pregens("fsl", 1, words=words).entries[0].name == "Quokka"
    assert not sheetsmith.diff(upload, tmp_path / "roster.csv").differences[0].changes
