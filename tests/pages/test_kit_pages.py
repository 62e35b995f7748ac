"""The kit's pages, and its print file."""

import json
import os
import re
import subprocess
import sys
from functools import partial

import pytest
from click.testing import CliRunner
from PIL import ImageChops, ImageStat
from pypdf import PdfReader

from pdfs import drawn, fonts, letters, picture, squeezed, stored
from sheetsmith import PrintOptions, load
from sheetsmith.cli import cli
from sheetsmith.core.table_aids import TableAids
from sheetsmith.pages.kit.cards import Cards
from sheetsmith.pages.kit.party_page import PartyPages
from sheetsmith.pages.kit.table import GameTable
from sheetsmith.pages.kit.tents import Tents
from sheetsmith.pages.styles import Styles
from sheetsmith.pdf.document import document_bytes
from support import GOOD, ROSTERS

MARKS = {
    "first": "What to print",
    "host": "’S PAGE",
    "adventure": "Open by reading this aloud",
    "advice": "Running a game",
    "sheet": "Draw yourself",
    "tents": "Name tents:",
    "cards": "Cards:",
}


def kind(text):
    return next((name for name, mark in MARKS.items() if mark in text), "handout" if text else "blank")


@pytest.fixture(scope="module")
def event(tmp_path_factory):
    """Six tables of six, across both games."""
    folder = tmp_path_factory.mktemp("event")
    args = ["kit", "bigfoot", "fsl", "--tables", "6", "--seats", "6", "--seed", "7", "-o", str(folder)]
    assert CliRunner().invoke(cli, args, catch_exceptions=False).exit_code == 0
    return folder


@pytest.fixture(scope="module")
def printed(event):
    return drawn(event / "print.pdf")


def aid(maker, path, printing=None, aids=None):
    """One kind of page for the characters in a file."""
    entries, styles = load(path), Styles(printing or PrintOptions())
    table = GameTable("Table 1", entries[0].game, entries)
    pages = maker(aids or table.aids, styles.of(table.game)).pages(table)
    return document_bytes(map(styles.painter(table.game).full_page, pages), "", "en")


def test_the_folder_is_tidy(event):
    assert sorted(path.name for path in event.glob("[!.]*")) == [
        "booklets",
        "inbox",
        "kit.yaml",
        "print.pdf",
        "roster.csv",
        "sheets",
        "tables",
    ]
    assert [len(list((event / name).iterdir())) for name in ("booklets", "sheets", "tables")] == [4, 36, 6]
    last = load(event / "roster.csv")[-1]
    values = stored(event / "sheets" / f"{last.name.lower().replace(' ', '-')}.pdf")
    assert (values["name"], values["table"]) == (last.name, "6")


def test_each_leaf_belongs_to_one_person_or_to_the_scissors(printed):
    leaves = [(kind(front), kind(back)) for front, back in zip(printed[::2], printed[1::2], strict=True)]
    table = [("host", "handout"), ("adventure", "advice"), *[("sheet", "handout")] * 6, *[("tents", "blank")] * 3]
    assert leaves == [("first", "first"), *table * 6]


def test_the_first_page_says_where_each_party_is(event, printed):
    spans = [(int(first), int(last)) for first, last in re.findall(r"(\d+)–(\d+)", printed[0])]
    assert len(spans) == 6 and spans[-1][1] == len(printed)
    for entry in load(event / "roster.csv"):
        first, last = spans[int(entry.character.table) - 1]
        holding = [kind(page) for page in printed[first - 1 : last] if squeezed(entry.name) in squeezed(page)]
        assert holding == ["host", "adventure", "sheet", "tents"]
    assert drawn(event / "tables" / "table-6-fsl.pdf") == printed[spans[-1][0] - 1 :]


def test_the_first_page_gives_copies_sheets_and_edges(event, printed):
    assert f"print.pdf 1 {len(printed) // 2} Both sides, flip on long edge" in printed[0]
    for game in ("bigfoot", "fsl"):
        pages = len(PdfReader(event / "booklets" / f"{game}-for-a-print-shop.pdf").pages)
        assert len(PdfReader(event / "booklets" / f"{game}-to-fold.pdf").pages) == pages / 2
        assert f"booklets/{game}-to-fold.pdf 3 {pages // 4} Both sides, flip on short edge" in printed[0]


def test_the_print_file_is_flat_bookmarked_and_shares_its_handouts(event):
    reader = PdfReader(event / "print.pdf", strict=True)
    assert not reader.get_fields() and not any("/Annots" in page for page in reader.pages)
    assert [it.title for it in reader.outline if not isinstance(it, list)][:2] == ["What to print", "Table 1: Bigfoot"]
    assert reader.get_destination_page_number(reader.outline[2][2]) == 6
    assert len({reader.pages[at].raw_get("/Contents").idnum for at in (3, 7, 29)}) == 1
    assert set(fonts(event / "print.pdf").values()) == {True}


@pytest.mark.parametrize("page", [0, 2, 18, 24, 74, 76, 90, 96])
def test_pages_are_light_on_ink(event, page):
    darkness = 1 - ImageStat.Stat(picture(event / "print.pdf", page, 0.7).convert("L")).mean[0] / 255
    assert 0.01 < darkness <= 0.08


def test_one_sided_a4_in_black(run, tmp_path):
    run("kit", ROSTERS / "clean.csv", "--paper", "a4", "--mono", "--one-sided", "--duplex", "long-edge")
    file = tmp_path / "output" / "kit" / "print.pdf"
    pages = drawn(file)
    assert all(pages) and f"print.pdf 1 {len(pages)} One side" in pages[0] and "flip on long edge" in pages[0]
    assert "flip on long edge" in pages[0] and "sheetsmith kit ." in pages[0]
    assert {round(page.mediabox.height) for page in PdfReader(file).pages} == {842}
    for page in range(len(pages)):
        red, green, _ = picture(file, page, 0.3).split()
        assert ImageChops.difference(red, green).getextrema()[1] < 8


def test_bigfoots_page_has_values_odds_and_tricks():
    (page,) = drawn(aid(PartyPages, GOOD / "veteran.yaml"))
    for row in ("Seen It All Before 15", "Reads the Weather 9 Brass Spyglass", "Small Talk 1", "15 Maximum 50 17 28 6"):
        assert row in page


def test_stress_that_is_already_taken_is_ticked(tmp_path):
    healed = tmp_path / "healed.yaml"
    healed.write_bytes((GOOD / "veteran.yaml").read_bytes().replace(b", stressed: true", b""))
    one, two = (picture(aid(PartyPages, path), scale=1) for path in (GOOD / "veteran.yaml", healed))
    left, top, right, bottom = ImageChops.difference(one, two).getbbox()
    assert right - left < 12 and bottom - top < 12


def test_fsls_page_has_dice_and_the_odds_of_each_trait():
    (page,) = drawn(aid(PartyPages, GOOD / "mezteloc.yaml"))
    assert "Skill d6 Luck d4" in page
    for row in ("Survival 96 79 53 26 15 10 7 4 3", "No trait 92 69 40 18 11 7 4 1 1", "Melee 86 57 29 11 7 4 1 – –"):
        assert row in page


def test_a_game_without_aids_still_gets_its_values_listed():
    aids = TableAids(load(GOOD / "mezteloc.yaml")[0].game)
    assert "Positive Trait 1 Conjuring" in drawn(aid(PartyPages, GOOD / "mezteloc.yaml", aids=aids))[0]
    assert drawn(aid(Tents, GOOD / "mezteloc.yaml", aids=aids))[0].count("Mezteloc") == 2


@pytest.mark.parametrize(("maker", "pieces"), [(Tents, 3), (Cards, 9)])
def test_a_piece_that_is_cut_out_explains_its_own_marks(maker, pieces):
    (page,) = drawn(aid(maker, GOOD / "veteran.yaml"))
    assert page.count("One step a roll.*") == pieces and page.count("*Our ruling.") == pieces + 1


@pytest.mark.parametrize("maker", [PartyPages, Tents])
def test_a_push_is_explained_where_it_is_offered(maker):
    assert "Push (Stress that unstressed Strength)" in drawn(aid(maker, GOOD / "dwarf.yaml"))[0]


def test_pregens_have_a_column_for_their_players(event):
    assert (event / "roster.csv").read_text("utf-8-sig").startswith("Game,Name,Player,Table,")


def words(stem, count):
    return " ".join(f"{stem}{number}z" for number in range(count))


@pytest.mark.parametrize("count", [3, 14, 110])
@pytest.mark.parametrize("maker", [PartyPages, Tents, Cards])
def test_no_text_is_lost_or_leaves_the_margins(tmp_path, maker, count):
    texts = {key: words(stem, count) for key, stem in zip("npdsta", ("Мар", "Θάλ", "<b>", "s", "Ễ", "&"), strict=True)}
    bigfoot = {
        "game": "bigfoot",
        "name": texts["n"],
        "player": texts["p"],
        "descriptor": texts["d"],
        "noun": "Q" * 9 * count,
        "strengths": [texts["s"], *words("More", count).split()],
        "struggle": "Tact",
        "tricks": [{"name": "Flare", "tricks_up": "More0z"}],
        "treasures": [{"name": texts["t"], "action": texts["a"]}] * (1 if count > 20 else 10),
    }
    (tmp_path / "long.json").write_text(json.dumps(bigfoot))
    pdf = aid(maker, tmp_path / "long.json")
    shown = " ".join(drawn(pdf))
    wanted = [word for key in {PartyPages: "npdsta", Tents: "npd", Cards: "nta"}[maker] for word in texts[key].split()]
    wanted += words("More", count).split() * (maker is PartyPages)
    assert [word for word in wanted if word not in shown] == []
    assert shown.count("Q") == 9 * count * (maker is not Cards)
    for _, _, (left, bottom, right, top) in letters(pdf):
        assert min(left, bottom, 612 - right, 792 - top) >= 35.5


def test_a_crowd_continues_on_further_pages_without_parting_anyone(run):
    run("pregen", "fsl", "-n", 20, "--seed", 1, "-o", "crowd.csv")
    pages = drawn(aid(PartyPages, "crowd.csv"))
    assert len(pages) > 2 and f"Page 2 of {len(pages)}" in pages[1]
    assert sum(page.count("Played by") for page in pages) == 20
    assert all(page.count("Played by") == page.count("Earned today") for page in pages)


def test_many_tables_lengthen_the_first_page_and_its_numbers_hold(run, tmp_path):
    run("kit", "fsl", "--tables", 14, "--seats", 1, "--seed", 1, "--one-sided", "-o", "kit")
    pages = drawn(tmp_path / "kit" / "print.pdf")
    starts = [int(first) for first in re.findall(r"(\d+)–\d+", pages[0] + pages[1])]
    assert starts[0] == 3 and [pages[at - 1].split()[1] for at in starts] == [str(n) for n in range(1, 15)]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux uses a second core")
def test_the_real_command_gives_the_same_kit_on_one_core_as_on_all(tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETSMITH_CACHE", "")
    command = [
        sys.executable,
        "-m",
        "sheetsmith",
        "kit",
        "bigfoot",
        "fsl",
        "--tables",
        "2",
        "--seats",
        "2",
        "--seed",
        "1",
    ]
    every, kits = os.sched_getaffinity(0), []
    for index, cores in enumerate([every, {min(every)}]):
        (folder := tmp_path / str(index)).mkdir()
        subprocess.run(command, cwd=folder, check=True, preexec_fn=partial(os.sched_setaffinity, 0, cores))
        kits.append({path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.pdf")})
    assert kits[0] and kits[0] == kits[1]
