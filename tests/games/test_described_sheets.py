"""The sheets of games that a game.yaml describes."""

from dataclasses import replace

import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

import sheetsmith
from pdfium_forms import edit
from pdfs import drawn, picture, squeezed
from sheetsmith.core.paper import PrintOptions
from sheetsmith.core.plain_look import FRAMES
from sheetsmith.workflows.game_folders import game_in
from support import ROOT, TESTS

FOLDERS = {it.name: it for place in (ROOT / "data/new-game", TESTS / "games/folders") for it in sorted(place.iterdir())}
TRACKS = """id: tracks
fields:
  body: {kind: number, min: 1, draw: 2}
  wounds: {kind: track, max: body}
  luck: {kind: track, max: 3, default: 2}
  lit: {kind: tick, default: yes}
  aim: {kind: die, of: [d4, d6], default: d6}
  pack: {kind: list, item: {uses: {kind: track, max: 3, default: 1}}}
"""


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def described(tmp_path):
    def described(text, **files):
        (folder := tmp_path / "tracks").mkdir(exist_ok=True)
        for name, held in {"game_yaml": text, **files}.items():
            (folder / name.replace("_", ".")).write_text(held, encoding="utf-8")
        return game_in(folder)

    return described


def sheet(game, printing=None, **changes):
    entry = sheetsmith.check_character(game, replace(game.starter(), **changes))
    return entry, sheetsmith.write_sheet(entry, "sheet.pdf", printing, force=True)[0]


def blank(game):
    return sheetsmith.write_blank(game, "blank.pdf", force=True)


def read_back(path, game):
    (entry,) = sheetsmith.load(path, game=str(game.folder))
    return entry.character


def text_of(path):
    return squeezed("".join(drawn(path)))


def pages(path):
    return len(PdfReader(path).pages)


@pytest.mark.parametrize("name", FOLDERS)
def test_a_sheet_is_one_light_page_and_reads_back(name):
    game = game_in(FOLDERS[name])
    entry, path = sheet(game)
    assert pages(path) == pages(blank(game)) == 1
    assert ImageStat.Stat(picture(path).convert("L")).mean[0] > 255 * 0.92
    assert squeezed(game.credit.short) in text_of(path)
    assert read_back(path, game) == entry.character


def test_odds_stand_beside_a_value_and_a_blank_has_them_all():
    game = game_in(FOLDERS["lamplight"])
    text = text_of(sheet(game, nerve=5, wits=1, heart=3)[1])
    assert all(it in text for it in ("8317–", "284428", "58338"))
    assert "Success2842587283" in text_of(blank(game))


def test_large_print_names_each_chance_and_reads_back():
    game = game_in(FOLDERS["barrow"])
    entry, path = sheet(game, PrintOptions(large_print=True))
    assert "Caught" in text_of(path) and "Freeslots" in text_of(path)
    assert read_back(path, game) == entry.character


def test_ticks_are_counted_and_an_empty_box_is_not_its_default(described):
    game = described(TRACKS)
    changes = {"wounds-2": True, "luck-1": False, "luck-2": False, "lit": False, "pack-1-name": "Rope"}
    edit(sheet(game)[1], "edited.pdf", changes)
    read = read_back("edited.pdf", game)
    assert (read.wounds, read.luck, read.lit, read.aim) == (1, 0, False, 6)
    assert [(it.name, it.uses) for it in read.pack] == [("Rope", 0)]


def test_a_track_that_outgrows_its_boxes_loses_nothing(described):
    game = described(TRACKS)
    _, path = sheet(game, body=30, wounds=25)
    assert "25of30" in text_of(path) and read_back(path, game).wounds == 25
    edit(path, "edited.pdf", {"wounds-10": False})
    assert read_back("edited.pdf", game).wounds == 9


def test_a_long_list_continues():
    game = game_in(FOLDERS["long-road"])
    first = game.starter().talents[0]
    entry, path = sheet(game, talents=tuple(replace(first, name=f"Talent {at}") for at in range(20)))
    assert pages(path) == 2 and "Talents,continued" in text_of(path)
    assert read_back(path, game) == entry.character


def test_forty_fields_fit_one_page(described):
    kinds = ["number, default: 1", "number, default: 1", "track, max: 5", "tick", "text"]
    game = described(
        "fields:\n" + "".join(f"  f{at}: {{kind: {kinds[at // 8]}, group: G{at // 8}}}\n" for at in range(40))
    )
    assert pages(blank(game)) == pages(sheet(game)[1]) == 1


def test_a_long_summary_goes_on_overleaf_with_every_word(described):
    summary = "".join(f"## Topic {at}\n\n{'Roll two dice. ' * 40}End{at}.\n\n" for at in range(15))
    path = blank(described(TRACKS, summary_md=summary))
    assert pages(path) > 1 and text_of(path).count("Roll") == 600 and "End14." in text_of(path)


def test_an_authors_labels_stay_text(described):
    game = described('credit: "*Me* <b>"\nfields:\n  a: {kind: text, label: "**A** {name}"}\n')
    assert all(it in text_of(blank(game)).replace("\u2060", "") for it in ("*Me*<b>", "**A**{name}"))


@pytest.mark.parametrize("style", ["face: slab", "face: sans", *(f"frame: {it}" for it in FRAMES if it != "corners")])
def test_a_style_chooses_a_face_and_a_frame(described, style):
    plain = picture(blank(described(TRACKS)), scale=1)
    assert ImageChops.difference(plain, picture(blank(described(TRACKS, style_yaml=style)), scale=1)).getbbox()
