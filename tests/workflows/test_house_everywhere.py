"""One changed house rule reaches every output: a new Strength is worth 7 in Bigfoot, and a tie fails in FSL."""

import json
from pathlib import Path

import pytest

from pdfs import drawn, squeezed, stored
from sheetsmith import load
from support import GOOD

RULES = {"bigfoot": "starting_value: 7", "fsl": "ties_succeed: false"}
BOOKS = {
    "bigfoot": ("Gain a Strength at 5", "Gain a Strength at 7†"),
    "fsl": ("or beat the target", "a tie fails.†"),
}
SHEETS = {"bigfoot": ("a new Strength at 5", "a new Strength at 7†"), "fsl": BOOKS["fsl"]}
"""What is said by the book, and what at this table."""


@pytest.fixture
def housed(run):
    """Runs a command under a game's one house rule."""

    def housed(game, *args, **how):
        Path("house.yaml").write_text(f"game: {game}\nrules: {{{RULES[game]}}}\n")
        return run(*args, "--rules", "house.yaml", **how)

    return housed


def assert_follows(pages, wording):
    book, house = map(squeezed, wording)
    text = squeezed("".join(pages))
    assert house in text and book not in text


def values(path):
    return {strength.value for entry in load(path, rules="house.yaml") for strength in entry.character.strengths}


def test_the_validator(run, housed):
    run("convert", GOOD / "sasquatch.yaml", "-o", "five.json")
    run("check", "five.json", "--new")
    assert "is 5" in housed("bigfoot", "check", "five.json", code=1).stderr


def test_starters_pregens_and_advancement(housed):
    housed("bigfoot", "new", "bigfoot", "-o", "new.yaml")
    housed("bigfoot", "pregen", "bigfoot", "--seed", 1, "-o", "party.json")
    housed("bigfoot", "advance", "new.yaml", "add-strength", "Juggling", "-o", "next.json")
    assert values("new.yaml") == values("party.json") == {7}
    assert json.loads(Path("next.json").read_bytes())[0]["strengths"][-1] == {"name": "Juggling", "value": 7}


def test_the_odds(run, housed):
    assert "7 Initial" in housed("bigfoot", "odds", "bigfoot").stdout
    assert "d6,d4,0,normal,12,8,72" in run("odds", "fsl", "--csv").stdout
    assert "d6,d4,0,normal,12,5,72" in housed("fsl", "odds", "fsl", "--csv").stdout


@pytest.mark.parametrize("game", RULES)
def test_sheets_blank_filled_and_redrawn_without_the_file(run, housed, game):
    housed(game, "blank", game, "-o", "blank.pdf")
    housed(game, "pregen", game, "-n", 1, "--seed", 1, "-o", "one.pdf")
    run("sheet", "one.pdf", "-o", "again.pdf")
    for file in ("blank.pdf", "one.pdf", "again.pdf"):
        assert_follows(drawn(file), SHEETS[game])


@pytest.mark.parametrize("game", RULES)
def test_books_on_paper_and_on_screen(run, housed, game):
    run("handout", game, "-o", "book.pdf")
    assert_follows(drawn("book.pdf"), BOOKS[game][::-1])
    for command in (["handout"], ["booklet"]):
        housed(game, *command, game, "-o", "book.pdf")
        assert_follows(drawn("book.pdf"), BOOKS[game])
    for layout in ("pages", "zine"):
        housed(game, "booklet", game, "--layout", layout, "-o", f"{layout}.md")
        assert_follows(Path(f"{layout}.md").read_text("utf-8").replace("**", ""), BOOKS[game])


@pytest.mark.parametrize(
    ("game", "for_the_host"),
    [("bigfoot", ("5 Initial", "7 Initial† 28 17 28 28")), ("fsl", ("A tie succeeds", "A tie fails.†"))],
)
def test_every_file_of_a_kit_that_was_first_made_by_the_book(run, housed, game, for_the_host):
    args = ("kit", game, "--seats", 2, "--seed", 1, "--one-sided", "-o", "kit")
    run(*args)
    housed(game, *args)
    _, host, handout, _adventure, _advice, house, sheet, *_, tents = drawn("kit/print.pdf")
    assert_follows(host, for_the_host)
    assert_follows(handout, BOOKS[game])
    assert_follows(sheet, SHEETS[game])
    assert "By the book" in house
    books, sheets = sorted(Path("kit/booklets").iterdir()), sorted(Path("kit/sheets").iterdir())
    for book, fillable in zip(books, sheets, strict=True):
        assert_follows(drawn(book), BOOKS[game])
        assert_follows(drawn(fillable), SHEETS[game])
    if game == "fsl":
        assert_follows(tents, for_the_host)
    else:
        assert stored(sheets[0])["strengths-1-value"] == "7" and values("kit/roster.csv") == {7}
