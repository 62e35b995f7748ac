"""Rolls and odds, against the authors' examples and tables that were computed apart from this code."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sheetsmith
from sheetsmith.core.odds import percent
from sheetsmith.games.bigfoot import Outcome, Strength, Treasure
from sheetsmith.games.bigfoot import rolls as bigfoot
from sheetsmith.games.fsl import Artifact, Trait
from sheetsmith.games.fsl import rolls as fsl
from sheetsmith.games.fsl.rules import Dice
from support import GOOD, REFERENCE, reference

B, F = (sheetsmith.find_game(name).rules for name in ("bigfoot", "fsl"))
SASQUATCH, MEZTELOC = (sheetsmith.load(GOOD / f"{name}.yaml")[0].character for name in ("sasquatch", "mezteloc"))
BEAR, STRIDE = "Strong as a Bear", "Massive Stride"
TROUBLED = (4, 5)


def test_every_throw_of_bigfoot():
    for row in reference("bigfoot-grid"):
        assert bigfoot.outcome(int(row["die1"]), int(row["die2"]), int(row["value"]), B).name.lower() == row["outcome"]


def test_bigfoot_odds_are_exact_fractions():
    for row in reference("bigfoot-odds"):
        odds = bigfoot.odds(int(row.pop("value")), B)
        assert {it.name.lower(): chance for it, chance in odds.items()} == {
            k: Fraction(int(n), 36) for k, n in row.items()
        }


@pytest.mark.parametrize("table", ["fsl-odds", "fsl-odds-combined"])
def test_fsl_odds(table):
    for row in reference(table):
        dice, effects = Dice(int(row["skill"][1:]), int(row["luck"][1:])), set(row["mode"].split("+")) - {"normal"}
        expected = int(row["successes"]), int(row["total"])
        assert fsl.ways(dice, int(row["target"]), F, int(row["modifier"]), effects) == expected, row


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_odds_csv_is_the_reference_table(run, game):
    assert run("odds", game, "--csv").stdout.splitlines() == (REFERENCE / f"{game}-odds.csv").read_text().splitlines()


@given(
    st.builds(Dice, st.integers(2, 14), st.integers(2, 14)),
    st.integers(-9, 9),
    st.frozensets(st.sampled_from(["advantage", "disadvantage", "fickle"])),
    st.integers(-20, 60),
    st.booleans(),
)
def test_fsl_odds_match_counting_every_throw(dice, modifier, effects, target, ties):
    attempt = fsl.Attempt(replace(F, ties_succeed=ties), dice, modifier, effects)
    throws = list(product(fsl.FACES, range(1, dice.skill + 1), range(1, dice.luck + 1)))
    assert attempt.chance(target) == Fraction(sum(attempt.succeeds(target, *throw) for throw in throws), len(throws))


def test_the_authors_first_roll():
    roll = bigfoot.roll(SASQUATCH, BEAR, (1, 4), B)
    assert (roll.outcome, roll.use_trick().outcome) == (Outcome.GREAT, Outcome.SUPER)


def test_the_authors_second_roll():
    roll = bigfoot.roll(SASQUATCH, STRIDE, (2, 5), B, shift=-2)
    assert (roll.value, roll.outcome) == (3, Outcome.TROUBLED)
    with pytest.raises(ValueError, match="only the Strength that it is tied to"):
        roll.use_trick()
    pushed = roll.push()
    assert pushed.outcome is Outcome.FAIR
    assert bigfoot.value_of(pushed.character, STRIDE, B) == 1
    assert pushed.character.strength(STRIDE).value == 5


@pytest.mark.parametrize(
    ("value", "stressed", "shift", "counts"),
    [(9, True, 2, 3), (15, False, 2, 15), (5, False, -6, 1), (7, False, 4, 11)],
)
def test_stress_comes_before_the_shift_and_the_limits_after(value, stressed, shift, counts):
    character = replace(SASQUATCH, strengths=(Strength(BEAR, value, stressed),))
    assert bigfoot.roll(character, BEAR, TROUBLED, B, shift).value == counts


def test_a_shift_goes_in_twos():
    with pytest.raises(ValueError, match="steps of 2"):
        bigfoot.roll(SASQUATCH, BEAR, TROUBLED, B, 1)


@pytest.mark.parametrize(("using", "value"), [(None, 3), ("skepticism", 1)])
def test_what_is_no_strength_cannot_be_pushed(using, value):
    roll = bigfoot.roll(SASQUATCH, using, TROUBLED, B)
    assert roll.value == value
    with pytest.raises(ValueError, match="cannot be pushed"):
        roll.push()


def test_a_stressed_strength_takes_its_trick_but_no_push():
    roll = bigfoot.roll(bigfoot.stress(SASQUATCH, BEAR), BEAR, TROUBLED, B)
    assert roll.use_trick().outcome is Outcome.FAIR
    with pytest.raises(ValueError, match="already Stressed"):
        roll.push()


def test_a_trick_works_once_a_scene():
    after = bigfoot.roll(SASQUATCH, BEAR, TROUBLED, B).use_trick().character
    with pytest.raises(ValueError, match="once a scene"):
        bigfoot.roll(after, BEAR, TROUBLED, B).use_trick()
    assert bigfoot.roll(bigfoot.new_scene(after), BEAR, TROUBLED, B).use_trick().outcome is Outcome.FAIR


def test_boosts_stack_only_by_house_rule_and_stop_at_super():
    rich, stacking = replace(SASQUATCH, treasures=(Treasure("Moss"),)), replace(B, boosts_stack=True)
    with pytest.raises(ValueError, match="has had its step"):
        bigfoot.roll(rich, BEAR, TROUBLED, B).use_trick().push()
    assert bigfoot.roll(rich, BEAR, TROUBLED, stacking).use_trick().use_treasure("moss").push().outcome is Outcome.GREAT
    with pytest.raises(ValueError, match="better than Super"):
        bigfoot.roll(rich, BEAR, (1, 2), stacking).use_trick().push()


@pytest.mark.parametrize("permanent", [False, True])
def test_only_a_permanent_treasure_comes_back(permanent):
    rich = replace(SASQUATCH, treasures=(Treasure("Moss", permanent=permanent),))
    after = bigfoot.roll(rich, None, TROUBLED, B).use_treasure("Moss").character
    assert after.questions.trick
    assert bigfoot.new_scene(after).treasures == rich.treasures * permanent


def test_a_push_counts_as_stress_only():
    questions = bigfoot.roll(SASQUATCH, BEAR, TROUBLED, B).push().character.questions
    assert (questions.stressed, questions.trick, questions.struggle) == (True, False, False)


def test_stressed_out_until_a_healing_scene():
    character = SASQUATCH
    for strength in SASQUATCH.strengths:
        assert not bigfoot.is_stressed_out(character)
        character = bigfoot.stress(character, strength.name)
    assert bigfoot.is_stressed_out(character)
    assert bigfoot.heal(character).strengths == SASQUATCH.strengths
    with pytest.raises(ValueError, match="not one of the character's Strengths"):
        bigfoot.stress(SASQUATCH, "Skepticism")


def test_mezteloc_conjures():
    attempt = fsl.attempt(MEZTELOC, F, ["Conjuring"])
    assert attempt.total("blank", 2, 4) == 12
    assert attempt.succeeds(9, "blank", 2, 4)


def test_fitting_traits_sum_unless_the_house_says_not():
    using = ["Conjuring", "Survival", "Metamorphosis", "Melee"]
    assert fsl.attempt(MEZTELOC, F, using).modifier == 2
    assert fsl.attempt(MEZTELOC, replace(F, traits_stack=False), using).modifier == 1
    with pytest.raises(ValueError, match="The effects are"):
        fsl.attempt(MEZTELOC, F, effects=["fate"])
    assert fsl.attempt(MEZTELOC, F, "Melee").total("minus", 1, 4) == -4


def test_advantage_and_disadvantage_cancel_only_by_house_rule():
    both = {"advantage", "disadvantage"}
    assert [fsl.operation(face, both, F) for face in ("plus", "minus", "blank")] == ["add", "add", "subtract"]
    cancelling = replace(F, advantage_cancels=True)
    assert [fsl.operation(face, both, cancelling) for face in ("minus", "blank")] == ["subtract", "multiply"]


def test_artifacts_and_fickle_traits_change_the_roll():
    character = replace(
        MEZTELOC, positive_traits=(Trait("Omens", fickle=True),), artifacts=(Artifact("Lens", "advantage", skill=14),)
    )
    attempt = fsl.attempt(character, F, ["lens", "omens"])
    assert attempt.dice == Dice(14, 4)
    assert [attempt.total(face, 14, 3) for face in ("plus", "minus", "blank")] == [45, 18, 45]


def test_more_luck_can_lower_the_odds():
    assert [percent(fsl.chance(Dice(6, luck), 0, F), 1) for luck in (4, 6)] == ["91.7", "86.1"]


def test_the_impossible_and_certain_show_apart_from_what_rounds_to_them():
    chances = [Fraction(0), Fraction(1, 999), Fraction(1, 8), Fraction(998, 999), Fraction(1)]
    assert list(map(percent, chances)) == ["–", "<1", "13", ">99", "100"]


def test_the_odds_command_shows_a_characters_own_table(run):
    rows = [line.split() for line in run("odds", GOOD / "mezteloc.yaml").stdout.splitlines()]
    assert ["No", "trait", "91.7", "69.4", "40.3", "18.1", "11.1", "6.9", "4.2", "1.4", "1.4"] in rows
