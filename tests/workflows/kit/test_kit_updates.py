"""An update draws only what changed, and gives the very files that drawing everything would."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from kit_support import HEAD, KIT, ROSTER, ROWS, WREN, edit_row, rows, save_rows
from sheetsmith.pages.kit.collating import Collator
from sheetsmith.pages.sheet.builder import SheetBuilder
from sheetsmith.system import cache


def two_tables(again):
    Path("party.csv").write_text(HEAD + ROWS + "Quillon,Lee,2,lucky,Ropes;Bells;Stars,Heights\n")
    again("party.csv", "-o", KIT, "--adventure", 1)


@pytest.fixture
def drawn(again, monkeypatch):
    """Makes a kit of two tables, and gives a list of the tables and sheets that are drawn after that."""
    two_tables(again)
    drawn, pile, write = [], Collator.pile, SheetBuilder.write
    monkeypatch.setattr(Collator, "pile", lambda self, table: drawn.append(table.title) or pile(self, table))
    monkeypatch.setattr(
        SheetBuilder, "write", lambda self, entries, out: drawn.append(entries[0].name) or write(self, entries, out)
    )
    return drawn


def pages(kit):
    return {it.relative_to(kit): it.read_bytes() for it in kit.rglob("*.pdf") if it.name != "changes.pdf"}


def test_only_the_changed_table_and_sheet_are_drawn(drawn, again):
    again()
    assert drawn == []
    edit_row(2, XP=1)
    again()
    assert drawn == ["Table 2", "Quillon"]


def repaint(colour):
    Image.new("RGB", (300, 300), colour).save(KIT / "face.png")


CHANGES = {
    "a value": lambda: edit_row(0, XP=2),
    "a seat": lambda: edit_row(0, Table=2),
    "large print": lambda: edit_row(1, Large_Print="yes"),
    "a name in Greek": lambda: edit_row(1, Name="Ζωή"),
    "someone leaves": lambda: save_rows(rows()[1:]),
    "a portrait's file": lambda: repaint("blue"),
    "a deleted sheet": WREN.unlink,
    "the paper": lambda: ["--paper", "a4"],
    "the title": lambda: ["--title", "Friday"],
    "the logo": lambda: ["--logo", KIT / "face.png"],
    "the parts": lambda: ["--parts", "sheets,gm"],
    "the adventure": lambda: ["--adventure", 2],
}


@pytest.mark.parametrize("change", CHANGES)
def test_an_update_is_the_kit_that_drawing_afresh_gives(drawn, again, change):
    repaint("red")
    edit_row(2, Portrait="face.png")
    again()
    before, options = pages(KIT), CHANGES[change]()
    again(KIT, *(options if isinstance(options, list) else ()))
    assert (pages(KIT) == before) == change.endswith("sheet")
    afresh = Path(shutil.copytree(KIT, "afresh"))
    (cache.folder() / "last-kit.bin").unlink()
    drawn.clear()
    again(afresh)
    assert pages(afresh) == pages(KIT) and {"Table 1", "Table 2", "Quillon"} <= set(drawn)


def test_changed_house_rules_reach_every_table(drawn, again):
    for text in ("No dice on the floor.", "No dice on the cat."):
        Path("house.yaml").write_text(f"game: fsl\ntext: {text}\n")
        drawn.clear()
        again(KIT, "--rules", "house.yaml")
        assert {"Table 1", "Table 2", "Wren"} <= set(drawn)


def test_the_cache_shows_nobody(again, monkeypatch, tmp_path):
    monkeypatch.setenv("SHEETSMITH_CACHE", str(tmp_path / "cache"))
    two_tables(again)
    assert b"Quillon" in ROSTER.read_bytes()
    assert Path("cache/last-kit.bin").stat().st_size > 10_000
    assert not [it for it in Path("cache").iterdir() if b"Quillon" in it.read_bytes()]
