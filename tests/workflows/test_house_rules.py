"""House rules: what is refused, and that checks, odds and sheets follow the rest."""

import json
from itertools import product
from pathlib import Path

import pytest

import pdfs
import sheetsmith
from support import GOOD


def house(game, rules, name="house.yaml"):
    Path(name).write_text(f"game: {game}\ntitle: Tall Tales\nrules:\n  {rules}\n")
    return name


@pytest.mark.parametrize(
    ("game", "rules", "message"),
    [
        ("bigfoot", "starting_value: 6", "odd numbers. Use 5 or 7."),
        ("bigfoot", "starting_value: 17", "start below the maximum"),
        ("bigfoot", "maximum_value: 3", "start below the maximum"),
        ("bigfoot", "undefined_value: 7", "worse than having none"),
        ("bigfoot", "startin_value: 7", 'Did you mean "starting_value"?'),
        ("bigfoot", "die_sides: 8", "part of the game itself"),
        ("fsl", "max_positive_traits: 2", "Use 3 or more"),
        ("fsl", "xp_cost: {skil: 2}", 'Did you mean "skill"?'),
        ("fsl", "ties_succeed: sometimes", "sometimes"),
    ],
)
def test_bad_rules_are_refused_with_their_line(run, game, rules, message):
    (error,) = run("odds", game, "--rules", house(game, rules), code=1).stderr.splitlines()
    assert error.startswith("house.yaml:4:")
    assert message in error


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_the_printed_rules_file_changes_nothing_until_edited(run, game):
    run("rules", game, "-o", "house.yaml")
    housed = sheetsmith.find_game(game, rules="house.yaml")
    assert housed.rules == sheetsmith.find_game(game).rules
    assert all(key in Path("house.yaml").read_text("utf-8") for key in housed.house_keys)


def test_rules_for_the_wrong_game_are_not_ignored(run):
    assert "are for fsl" in run("blank", "bigfoot", "--rules", house("fsl", "max_award: 5"), code=1).stderr
    assert "warning" in run("check", GOOD / "dwarf.yaml", "--rules", "house.yaml").stderr


def test_a_sheet_marks_the_change_and_remembers_it(run):
    run("sheet", GOOD / "dwarf.yaml", "--rules", house("bigfoot", "starting_value: 3"), "-o", "dwarf.pdf")
    (text,) = pdfs.drawn("dwarf.pdf")
    assert "newStrengthat3†" in pdfs.squeezed(text) and "†House rule" in text
    assert pdfs.stored("dwarf.pdf")["strengths-1-value"] == "3"
    Path("house.yaml").unlink()
    assert json.loads(run("check", "dwarf.pdf", "--json", "--new").stdout)["problems"] == []


def test_prose_and_odds_follow_a_ruling(run):
    run("sheet", GOOD / "mezteloc.yaml", "--rules", house("fsl", "ties_succeed: false"), "-o", "hero.pdf")
    (text,) = pdfs.drawn("hero.pdf")
    assert "a tie fails.†" in text
    assert "No trait 86% 60% 31%" in text
    assert "d6,d4,0,normal,0,62,72" in run("odds", "fsl", "--csv", "--rules", "house.yaml").stdout


def test_prices_change_what_was_spent(run):
    report = sheetsmith.check(GOOD / "typed-by-hand.yaml", rules=house("fsl", "xp_cost: {skill: 10}"))
    assert report.entries[0].spent == 13


WIDEST = {
    "bigfoot": ["{starting_value: 33, maximum_value: 35, undefined_value: 22, boosts_stack: true}"],
    "fsl": [
        f"{{max_positive_traits: {most}, traits_stack: {flag}, ties_succeed: {flag}, advantage_cancels: {not flag}, "
        "max_award: 99, xp_cost: {trait: 99, luck: 99, skill: 99, remove_negative: 99, exchange: 99}}"
        for most, flag in product([3, 7, 12, 30], [False, True])
    ],
}


@pytest.mark.parametrize(("game", "rules"), [(game, rules) for game in WIDEST for rules in WIDEST[game]])
def test_the_sheet_still_fits_one_page(run, game, rules):
    run("blank", game, "--rules", house(game, rules), "-o", "blank.pdf")
    assert len(pdfs.drawn("blank.pdf")) == 1
