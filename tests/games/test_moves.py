from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playing import DOGS, SHORTCUT, after, any_move, play, starter
from sheetsmith.advancing import advance, diff
from sheetsmith.catalog import by_the_book
from sheetsmith.core.character import Step
from sheetsmith.core.checking import check_character
from sheetsmith.core.moves import IllegalMove, UnknownMove
from sheetsmith.games.bigfoot import Questions, Struggle, Treasure, Trick
from sheetsmith.games.fsl import Trait
from strategies import entries


@given(entries, st.data())
def test_any_run_of_accepted_moves_leaves_a_legal_character(entry, data):
    # Not through advance(), whose own check would hide a move that goes wrong.
    advancement, character = entry.game.advancement(), entry.character
    for _ in range(12):
        try:
            later = advancement.apply(character, *any_move(data, replace(entry, character=character)))
        except IllegalMove:
            continue
        checked = check_character(entry.game, later)
        assert checked.legal, checked.problems
        assert checked.character == later
        assert later.history[:-1] == character.history
        character = later


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_a_long_career_stays_legal_up_to_the_limits_and_its_books_balance(game, seed):
    entry, chance, awarded, spent = starter(game), Random(seed), 0, 0
    advancement, character = entry.game.advancement(), entry.character
    for _ in range(400):
        move = advancement.moves[chance.choice([*advancement.moves, "raise", "raise"])]
        picks = move.candidates(character)[:10]
        args = [chance.choice(picks) if arg.picked else f"Word {chance.randrange(20)}" for arg in move.args]
        try:
            character = advancement.apply(character, move.name, *args, record=False)
        except IllegalMove:
            continue
        assert check_character(entry.game, character).legal
        awarded += int(args[0]) if move.name == "award" else 0
        spent += move.cost(args[0] if args else "")
        assert character.xp == awarded - spent if game == "fsl" else (character.level_ups or 0) == spent
    if game == "fsl":
        assert (character.skill, character.luck, len(character.positive_traits)) == (12, 10, 9)
    else:
        assert sorted(strength.value for strength in character.strengths)[-2:] == [13, 15]


@given(entries)
def test_the_options_are_exactly_the_picks_that_are_accepted(entry):
    advancement, character = entry.game.advancement(), entry.character
    options = advancement.options(character)
    for name, move in advancement.moves.items():
        for pick in move.candidates(character):
            args = [pick if arg.picked else "Unheard Of" for arg in move.args]
            try:
                accepted = bool(advancement.apply(character, name, *args))
            except IllegalMove:
                accepted = False
            assert accepted == (name in options and pick in options[name].picks)


@given(entries, st.data())
def test_diff_explains_any_run_of_moves_at_its_price(entry, data):
    last = [entry, *play(data, entry, 8)][-1]
    moves = entry.game.advancement().moves
    steps = last.character.history[len(entry.character.history) :]
    found = diff(entry, last)
    assert found.cost == sum(moves[step.move].cost(step.args[0] if step.args else "") for step in steps)
    assert not found.unrecorded
    assert not found.unexplained


def test_each_level_up_is_counted_from_the_least_that_the_sheet_shows():
    raised = advance(starter("bigfoot"), "raise", "good with dogs!", story=" Tamed a wolf ").character
    assert (raised.strength(DOGS).value, raised.level_ups) == (7, 1)
    assert raised.history == (Step("raise", (DOGS,), "Tamed a wolf"),)
    undeclared = check_character(by_the_book("bigfoot"), replace(raised, level_ups=None))
    later = after(undeclared, ("add-strength", "Whistling"), ("add-trick", "Flute", "whistling")).character
    assert (later.level_ups, later.strengths[-1].value, later.tricks[-1].tricks_up) == (3, 5, "Whistling")


def test_a_traded_struggle_costs_a_level_up_and_a_replaced_one_does_not():
    traded = advance(starter("bigfoot"), "trade-struggle", "Cats", note="They know").character
    assert (traded.struggle, traded.level_ups) == (Struggle("Cats", "They know"), 1)
    replaced = advance(starter("bigfoot"), "replace", "keeping secrets", "Cats").character
    assert (replaced.struggle.name, replaced.level_ups) == ("Cats", None)


def test_a_replaced_strength_keeps_its_value_and_its_trick():
    hero = after(starter("bigfoot"), ("raise", SHORTCUT), ("replace", SHORTCUT, "Maps")).character
    assert (hero.strengths[2].name, hero.strengths[2].value, hero.tricks[0].tricks_up) == ("Maps", 7, "Maps")


def test_a_name_that_a_trick_shares_must_be_told_apart():
    hero = advance(starter("bigfoot"), "add-trick", DOGS, DOGS)
    with pytest.raises(IllegalMove, match=r"more than once.*Good With Dogs \(Strength\)"):
        advance(hero, "replace", DOGS, "Whistle")
    later = advance(hero, "replace", f"{DOGS} (Trick on {DOGS})", "Whistle").character
    assert later.tricks[-1] == Trick("Whistle", tricks_up=DOGS)


def test_only_one_strength_reaches_the_maximum():
    hero = after(starter("bigfoot"), *[("raise", DOGS)] * 5, *[("raise", SHORTCUT)] * 4)
    with pytest.raises(IllegalMove, match="no Strength goes higher"):
        advance(hero, "raise", DOGS)
    with pytest.raises(IllegalMove, match="Only one Strength may be 15"):
        advance(hero, "raise", SHORTCUT)


def test_the_end_of_a_game_leaves_stress_and_spent_treasures():
    hero = starter("bigfoot").character
    played = starter(
        "bigfoot",
        strengths=tuple(replace(strength, stressed=True) for strength in hero.strengths),
        tricks=(replace(hero.tricks[0], used=True),),
        treasures=(Treasure("Moss", used=True), Treasure("Horn", permanent=True, used=True)),
        questions=Questions(True, True, False),
    )
    ended = advance(played, "end-game").character
    assert (ended.questions, ended.tricks, ended.strengths) == (Questions(), hero.tricks, played.character.strengths)
    assert [treasure.used for treasure in ended.treasures] == [True, False]
    assert advance(played, "heal").character.strengths == hero.strengths
    assert advance(played, "raise", DOGS).character.questions == Questions()


@pytest.mark.parametrize(
    ("move", "xp", "key", "value"),
    [
        (("award", "3"), 13, "skill", 6),
        (("raise", "Skill"), 6, "skill", 8),
        (("raise", "luck"), 7, "luck", 6),
        (("add-trait", "Maps +1"), 8, "positive_traits", ("Potions", "Fast Talk", "Old Books", "Maps")),
        (("exchange", "fast talk", "Maps"), 10, "positive_traits", ("Potions", "Maps", "Old Books")),
        (("remove-negative", "heights"), 9, "negative_traits", ("Cats",)),
        (("add-negative", "Ale"), 10, "negative_traits", ("Heights", "Cats", "Ale")),
    ],
)
def test_fsl_moves_and_their_prices(move, xp, key, value):
    hero = advance(starter("fsl", xp=10, negative_traits=(Trait("Heights"), Trait("Cats"))), *move).character
    assert hero.xp == xp
    assert getattr(hero, key) == (tuple(map(Trait, value)) if isinstance(value, tuple) else value)


@pytest.mark.parametrize(
    ("game", "changes", "move", "said"),
    [
        ("bigfoot", {}, ("raise", "Keeping Secrets"), "is the Struggle"),
        ("bigfoot", {}, ("raise", "Good With Dog"), f'Did you mean "{DOGS}"'),
        ("bigfoot", {}, ("add-strength", "keeping secrets"), "a name of its own"),
        ("bigfoot", {}, ("trade-struggle", DOGS), "a name of its own"),
        ("bigfoot", {}, ("add-trick", "Skates", SHORTCUT), "one Trick at most"),
        ("bigfoot", {}, ("replace", DOGS, DOGS), "by itself"),
        ("bigfoot", {}, ("add-strength", "bell\x07"), "control code"),
        ("bigfoot", {}, ("add-strength", " "), "NAME is empty"),
        ("fsl", {}, ("award", "4"), "awards 0 to 3 XP"),
        ("fsl", {}, ("award", "-1"), "awards 0 to 3 XP"),
        ("fsl", {"xp": 3}, ("raise", "skill"), "costs 4 XP.*Save up 1 more"),
        ("fsl", {"xp": 9, "luck": 10}, ("raise", "luck"), "goes no higher"),
        ("fsl", {"xp": 9}, ("raise", "Potions"), "Only the two dice"),
        ("fsl", {"xp": 9}, ("add-trait", "potions"), "never counts twice"),
        ("fsl", {"xp": 9}, ("add-trait", "Maps +2"), r"always \+1"),
        ("fsl", {"xp": 9}, ("add-trait", "Potions +1"), "Potions is a trait already"),
        ("fsl", {}, ("add-negative", "Maps +1"), "always -1. Leave the number out"),
        ("fsl", {"xp": 9}, ("remove-negative", "Heights"), "keeps at least one negative"),
        ("fsl", {"xp": 9, "positive_traits": tuple(map(Trait, "abcdefghi"))}, ("add-trait", "j"), "Exchange"),
        ("fsl", {}, ("exchange", "Heights", "Maps"), "Only a positive trait"),
    ],
)
def test_an_illegal_move_gives_its_rule(game, changes, move, said):
    with pytest.raises(IllegalMove, match=said):
        advance(starter(game, **changes), *move)


def test_a_move_that_is_misspelled_or_miscounted_is_told_apart():
    with pytest.raises(UnknownMove, match='Did you mean "raise"'):
        advance(starter("bigfoot"), "rase", DOGS)
    with pytest.raises(UnknownMove, match="Put quotes"):
        advance(starter("bigfoot"), "raise", *DOGS.split())


def test_moves_follow_house_rules(tmp_path):
    fsl, bigfoot = tmp_path / "fsl.yaml", tmp_path / "bigfoot.yaml"
    fsl.write_text("game: fsl\nrules: {max_award: 5, xp_cost: {exchange: 2}}")
    bigfoot.write_text("game: bigfoot\nrules: {starting_value: 7, maximum_value: 9}")
    assert after(starter("fsl", [fsl]), ("award", "5"), ("exchange", "Potions", "Maps")).character.xp == 3
    hero = after(starter("bigfoot", [bigfoot]), ("add-strength", "Maps"), ("raise", "Maps"))
    assert hero.character.strength("Maps").value == 9
    assert "raise" not in hero.game.advancement().options(hero.character)
