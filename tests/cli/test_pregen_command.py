"""sheetsmith pregen"""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from sheetsmith.catalog import by_the_book
from sheetsmith.workflows.themes import theme_names

both_games = pytest.mark.parametrize("game", ["bigfoot", "fsl"])
HOUSES = [
    ("bigfoot", {}),
    ("bigfoot", {"starting_value": 7, "maximum_value": 11}),
    ("fsl", {}),
    ("fsl", {"max_positive_traits": 12, "xp_cost": {"trait": 1}}),
]


def loaded(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


@both_games
@pytest.mark.parametrize("advance", [0, 1, 7, 70])
def test_pregens_pass_check_and_survive_convert(run, game, advance):
    run("pregen", game, "-n", 8 if advance else 88, "--seed", advance, "--advance", advance, "-o", "made.json")
    run("check", "made.json", "--strict", *([] if advance else ["--new"]))
    for source, target in (("made.json", "a.csv"), ("a.csv", "b.yaml"), ("b.yaml", "back.json")):
        run("convert", source, "-o", target, "--strict")
    assert loaded("back.json") == loaded("made.json")


@settings(max_examples=16)
@given(st.sampled_from(HOUSES), st.integers(0, 10**6), st.integers(0, 60))
def test_any_pregen_survives_convert_under_house_rules_too(run, house, seed, advance):
    game, rules = house
    Path("house.json").write_text(json.dumps({"game": game, "rules": rules}), encoding="utf-8")
    options = ["--rules", "house.json", "--strict", "--force"]
    run("pregen", game, "-n", 2, "--seed", seed, "--advance", advance, "-o", "made.json", *options)
    for source, target in (("made.json", "a.csv"), ("a.csv", "b.yaml"), ("b.yaml", "back.json")):
        run("convert", source, "-o", target, *options)
    assert loaded("back.json") == loaded("made.json")


@both_games
@pytest.mark.parametrize("output", ["made.yaml", "made.csv", "made.pdf", "made"])
def test_every_kind_of_output_holds_the_same_characters(run, game, output):
    for path in ("expected.json", output):
        run("pregen", game, "-n", 3, "--seed", 1, "--advance", 3, "-o", path, "--strict")
    run("convert", output, "-o", "back.json")
    back, expected = (sorted(loaded(path), key=lambda one: one["name"]) for path in ("back.json", "expected.json"))
    assert back == expected and len(back) == 3


def test_the_default_is_a_pack_of_six_that_a_reroll_replaces(run):
    for extra in ([], ["--reroll", 2]):
        result = run("pregen", "fsl", "--seed", 1, *extra)
        assert result.stdout == f"{Path('output', 'fsl-pregens.pdf')}\n"
        seats = re.findall(r"^ +(\d)  (.+?): ", result.stderr, re.MULTILINE)
        assert [seat for seat, _ in seats] == list("123456")
        assert [mark.title for mark in PdfReader("output/fsl-pregens.pdf").outline] == [name for _, name in seats]


def test_an_unseeded_run_prints_a_seed_that_repeats_it(run):
    (seed,) = re.findall(r"--seed (\d+)", run("pregen", "bigfoot", "-o", "first.json").stderr)
    assert "--seed" not in run("pregen", "bigfoot", "--seed", seed, "-o", "second.json").stderr
    assert loaded("first.json") == loaded("second.json")


def test_reroll_counts_seats_from_one(run):
    run("pregen", "bigfoot", "--seed", "friday", "-o", "before.json")
    run("pregen", "bigfoot", "--seed", "friday", "--reroll", 1, "--reroll", 6, "-o", "after.json")
    same = [old == new for old, new in zip(loaded("before.json"), loaded("after.json"), strict=True)]
    assert same == [False, True, True, True, True, False]


def test_options_reach_the_characters(run):
    Path("house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\n", encoding="utf-8")
    Path("words.yaml").write_text("descriptors: [{name: Damp, strengths: [Drips, Slips]}]\n", encoding="utf-8")
    arguments = ["--theme", "SPACE", "--words", "words.yaml", "--rules", "house.yaml", "--no-names", "--seed", 1]
    run("pregen", "bigfoot", "-n", 22, *arguments, "-o", "made.json")
    made = loaded("made.json")
    assert {(one.get("name"), one["descriptor"], one["strengths"][0]["value"]) for one in made} == {(None, "Damp", 7)}
    assert "Space Pirate" in {one["noun"] for one in made}


def test_a_file_of_characters_is_replaced_only_by_force(run):
    run("pregen", "fsl", "--seed", 1, "-o", "made.json")
    before = loaded("made.json")
    assert "--force" in run("pregen", "fsl", "--seed", 2, "-o", "made.json", code=1).stderr
    assert loaded("made.json") == before
    run("pregen", "fsl", "--seed", 2, "-o", "made.json", "--force")
    assert loaded("made.json") != before


def test_bad_words_are_placed_and_nothing_is_written(run):
    Path("words.yaml").write_text("concepts:\n  - Stoker\n", encoding="utf-8")
    assert "words.yaml:2:5: error: A character takes" in run("pregen", "fsl", "--words", "words.yaml", code=1).stderr
    assert "missing.yaml: error:" in run("pregen", "fsl", "--words", "missing.yaml", code=1).stderr
    assert not Path("output").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--theme", "fantsy"], 'Did you mean "fantasy"?'),
        (["--reroll", 2], "needs that batch's --seed"),
        (["--seed", 1, "--reroll", 7], "no seat 7 among 6 characters"),
        (["-n", 0], "-n"),
        (["--advance", -1], "--advance"),
        (["-o", "made.csv", "--flatten"], "are for sheets"),
        (["-o", "made.xlsx"], "Use made.csv"),
    ],
)
def test_a_wrong_call_says_what_to_change(run, arguments, message):
    assert message in run("pregen", "bigfoot", *arguments, code=2).stderr
    assert not list(Path().iterdir())


@both_games
def test_the_help_names_every_theme(run, game):
    help_text = run("pregen", "--help").stdout
    assert all(theme in help_text for theme in theme_names(by_the_book(game)))


def test_themes_may_be_repeated(run):
    def concepts(name, *themes):
        run("pregen", "fsl", "-n", "28", "--seed", "1", "-o", name, *themes)
        return {it["concept"] for it in loaded(name)}

    both = concepts("both.json", "--theme", "space", "--theme", "fantasy")
    assert both == concepts("a.json", "--theme", "space") | concepts("b.json", "--theme", "fantasy")
