"""What a first-time game master is given: advice, the dice to bring, and a page that says each thing once."""

from pathlib import Path

import pytest

import pdfs
from books import booklet_bytes
from sheetsmith.catalog import Catalog, by_the_book
from sheetsmith.core.paper import PAPERS, PrintOptions
from sheetsmith.core.table_aids import TableAids
from sheetsmith.pages.book.books import Books
from sheetsmith.pages.styles import Styles
from sheetsmith.pdf.document import document_bytes
from support import GOOD

LEFT = ("our advice", "Open a scene", "When to roll", "Share the spotlight", "Pace two hours", "players stall")
RIGHT = ("What a roll buys", "End well", "Keep the table comfortable")


def side(game, paper="letter"):
    books = Books(game, Styles(PrintOptions(paper)))
    (text,) = pdfs.drawn(document_bytes(books.running_pages(), "", "en"))
    assert books.warnings == []
    return text


def lacking(text, wanted):
    return [it for it in wanted if pdfs.squeezed(it).lower() not in pdfs.squeezed(text).lower()]


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_the_advice_is_one_spread_of_the_booklet_and_one_side_of_a_sheet(game, paper):
    pages = pdfs.drawn(booklet_bytes(by_the_book(game), PrintOptions(paper)))
    assert lacking(pages[9], LEFT) == lacking(pages[10], RIGHT) == []
    assert "The small print" in pages[11] and "Quick reference" in pages[-1]
    assert lacking(side(by_the_book(game), paper), LEFT + RIGHT) == []


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("game", "rules"), [("bigfoot", "{starting_value: 7}"), ("fsl", "{ties_succeed: no}")])
def test_short_house_rules_leave_the_spread_where_it_is(tmp_path, game, rules, paper):
    (tmp_path / "house.yaml").write_text(f"game: {game}\ntitle: Ours\ntext: Be kind.\nrules: {rules}")
    pages = pdfs.drawn(booklet_bytes(Catalog([tmp_path / "house.yaml"])[game], PrintOptions(paper)))
    assert len(pages) == 16 and lacking(pages[9], LEFT) == lacking(pages[10], RIGHT) == []


@pytest.mark.parametrize(
    ("game", "rules", "said"),
    [
        ("bigfoot", "{}", ["A Strength of 5 is Troubled on 33 rolls in 100"]),
        ("bigfoot", "{starting_value: 9}", ["A Strength of 9† is Troubled on 22 rolls in 100", "†House rule"]),
        ("bigfoot", "{starting_value: 21, maximum_value: 35}", ["to clap. Have a setback in mind"]),
        ("fsl", "{}", ["a 6 on 40%", "= 8 beats the target of 6", "= 2 misses", "up to 3 XP"]),
        ("fsl", "{ties_succeed: no, max_award: 5}", ["a 6 on 31%", "up to 5† XP"]),
    ],
)
def test_its_numbers_follow_the_house(tmp_path, game, rules, said):
    (tmp_path / "house.yaml").write_text(f"game: {game}\ntitle: Ours\nrules: {rules}")
    assert lacking(side(Catalog([tmp_path / "house.yaml"])[game]), said) == []


def test_a_change_to_the_side_reaches_the_booklet(run):
    Path("mine/fsl").mkdir(parents=True)
    Path("mine/fsl/running.md.j2").write_text(
        '{% extends "fsl/running.md.j2" %}{% block comfort %}Bring biscuits.{% endblock %}'
    )
    run("booklet", "fsl", "--templates", "mine", "--strict", "-o", "book.md")
    assert lacking(Path("book.md").read_text("utf-8"), ["### Keep the table comfortable Bring biscuits."]) == []


def test_a_kit_counts_the_dice_to_bring_and_gives_bigfoots_odds_once(run):
    Path("ann.yaml").write_text(
        "game: fsl\nname: Ann\ntag: lucky\nluck: d8\npositive_traits: [A, B, C]\nnegative_traits: [D]\n"
        "artifacts: [{name: Lens, skill: d20}, {name: Ring, skill: d20}]\n"
    )
    party = GOOD / "sasquatch.yaml", GOOD / "mezteloc.yaml", "ann.yaml"
    run("kit", *party, "--parts", "gm", "--one-sided", "-o", "kit")
    first, *pages = pdfs.drawn("kit/print.pdf")
    dice = ["Bring dice for Bigfoot: 2 six-sided dice", "for FSL: 2 Fudge dice, 2 d4s, 1 d6, 1 d8 and 1 d20"]
    assert lacking(first, dice) == []
    party_at_a_glance, odds = next(it for it in pages if "Lovable Fuzzball" in it).split("Chance in 100")
    assert "22" not in party_at_a_glance and "5 Initial 22 17 28 33" in odds


def test_a_game_that_names_no_dice_has_no_line_for_them(run, monkeypatch):
    monkeypatch.setattr(type(by_the_book("fsl").table_aids()), "dice", TableAids.dice)
    run("kit", GOOD / "mezteloc.yaml", "--parts", "gm", "-o", "kit")
    assert lacking(pdfs.drawn("kit/print.pdf")[0], ["Bring dice"])
