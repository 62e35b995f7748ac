"""Page size and look are passed in, and the cache notices each."""

import io
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import pdfs
import sheetsmith
from sheetsmith import PrintOptions
from sheetsmith.core.art import Shape, line
from sheetsmith.games.fsl.game import Fsl
from sheetsmith.pages.book.books import Books
from sheetsmith.pages.sheet.builder import SheetBuilder
from sheetsmith.pages.styles import Styles
from support import GOOD, ROOT


def long_winded():
    (entry,) = sheetsmith.load(GOOD / "mezteloc.yaml")
    return sheetsmith.check_character(entry, replace(entry.character, notes="word " * 400))


def test_another_area_holds_the_sheet_and_the_handout():
    game, printing, area = sheetsmith.find_game("fsl"), PrintOptions(), (570, 760)
    SheetBuilder(printing, area=area).write([long_winded()], out := io.BytesIO())
    for pdf in (out.getvalue(), Books(game, Styles(printing, area=area)).handout()):
        boxes = [box for _, _, box in pdfs.letters(pdf)]
        assert min(box[0] for box in boxes) == pytest.approx(21, abs=2)
        assert min(box[1] for box in boxes) == pytest.approx(16, abs=3)


@pytest.mark.parametrize(
    "change", [{"accent": (1, 0, 0, 0)}, {"divider": lambda *size: [Shape(line((0, 0), size), "black")]}]
)
def test_the_cache_notices_a_look(monkeypatch, change):
    game, built = sheetsmith.find_game("fsl"), []

    def build():
        Styles(PrintOptions()).cached(game, "test-look", lambda: built.append(1))
        return len(built)

    before = build()
    assert build() == before
    look = replace(game.look(), **change)
    monkeypatch.setattr(Fsl, "look", lambda self: look)
    assert build() == before + 1


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("templates/common/words.yaml", "Draw yourself here", "Quokka"),
        ("generator/sheetsmith/games/fsl/print/fudge_table.py", 'words("table.or a d6")', '"Quokka"'),
        ("templates/fsl/sheet.md.j2", "Magic items.", "Quokka"),
        ("data/fsl/credit.yaml", "Unofficial", "Quokka"),
    ],
)
def test_the_cache_notices_any_file_that_shapes_a_page(tmp_path, file, old, new):
    for folder in ("generator", "templates", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))

    def blank():
        env = {**os.environ, "PYTHONPATH": str(tmp_path / "generator"), "SHEETSMITH_CACHE": str(tmp_path / "cache")}
        command = [sys.executable, "-m", "sheetsmith", "blank", "fsl", "-o", tmp_path / "blank.pdf"]
        subprocess.run(command, env=env, check=True, capture_output=True)
        return pdfs.drawn(tmp_path / "blank.pdf")[0]

    assert "Quokka" not in blank() and list((tmp_path / "cache").glob("blank-fsl*"))
    Path(tmp_path, file).write_text(Path(tmp_path, file).read_text("utf-8").replace(old, new), "utf-8")
    assert "Quokka" in blank()
