"""What a batch of pregens promises, whatever its seed."""

import hashlib
import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sheetsmith.catalog import Catalog, by_the_book
from sheetsmith.core.checking import check_character
from sheetsmith.core.decks import pairs
from sheetsmith.pregen import pregen
from sheetsmith.workflows.themes import load_themes, theme_names

BIGFOOT, FSL = by_the_book("bigfoot"), by_the_book("fsl")
BIGFOOT_CONCEPTS, FSL_CONCEPTS = 22 * 22, 14
games = st.sampled_from([BIGFOOT, FSL])
seeds = st.integers(0, 10**9) | st.text(max_size=5)
themes = st.sampled_from([None, *theme_names(BIGFOOT)])
few = settings(max_examples=15)
both_games = pytest.mark.parametrize("game", [BIGFOOT, FSL], ids=["bigfoot", "fsl"])


def make(game, count, **options):
    return [entry.character for entry in pregen(game, count, **options)]


def assert_legal(game, character, new=False):
    checked = check_character(game, character, new)
    assert checked.problems == ()
    assert checked.character == character


def assert_no_six_in_a_row_share(game, characters):
    for start in range(len(characters)):
        run = characters[start : start + 6]
        if game is FSL:
            words = [c.concept for c in run]
        else:
            words = [word for c in run for word in (c.descriptor, c.noun, *(s.name for s in c.strengths))]
        assert len(set(words)) == len(words)


def assert_even(things, kinds):
    counts = Counter(things)
    assert len(counts) == min(kinds, counts.total())
    assert max(counts.values()) - min(counts.values()) <= 1


@given(st.integers(1, 30), st.integers(1, 30))
def test_pairs_gives_each_pair_once(left, right):
    assert sorted(pairs(range(left), range(right))) == [(a, b) for a in range(left) for b in range(right)]


@pytest.mark.parametrize(("game", "count"), [(BIGFOOT, 4 * BIGFOOT_CONCEPTS), (FSL, 4 * FSL_CONCEPTS)])
def test_every_concept_makes_a_legal_new_character(game, count):
    characters = make(game, count, seed=1)
    assert len({game.concept(character) for character in characters}) == count
    for character in characters:
        assert_legal(game, character, new=True)


@pytest.mark.parametrize("advance", [*range(1, 61), 200])
def test_bigfoot_is_legal_at_every_level(advance):
    for character in make(BIGFOOT, 2, seed=advance, theme=theme_names(BIGFOOT)[advance % 4], advance=advance):
        assert_legal(BIGFOOT, character)
        assert character.level_ups == advance
        assert BIGFOOT.spent(character) == advance or advance > 20


@pytest.mark.parametrize("advance", [*range(1, 41), 200])
def test_fsl_spends_all_that_it_can_and_banks_the_rest(advance):
    for character in make(FSL, 6, seed=advance, advance=advance):
        assert_legal(FSL, character)
        assert FSL.spent(character) + character.xp == advance
        assert not {"raise", "add-trait"} & FSL.advancement().options(character).keys()


@few
@given(seeds, themes, st.sampled_from([0, 5, 70]))
def test_a_bigfoot_character_hangs_together(seed, theme, advance):
    tables = load_themes(BIGFOOT, theme)
    for character in make(BIGFOOT, 2 if advance else 24, seed=seed, theme=theme, advance=advance):
        (descriptor, noun, spare), *_ = (
            (d, n, t.struggles)
            for t in tables
            for d in t.descriptors
            for n in t.nouns
            if (d.name, n.name) == (character.descriptor, character.noun)
        )
        entries = {entry.name: entry for entry in descriptor.strengths + noun.strengths}
        held = [entries[strength.name] for strength in character.strengths]
        assert set(held[:2]) <= set(descriptor.strengths) and set(held[2:4]) <= set(noun.strengths)
        assert all(entries[trick.tricks_up].trick == trick.name for trick in character.tricks)
        struggles = {(one.name, one.note): one for one in descriptor.struggles + noun.struggles + spare}
        struggle = struggles[character.struggle.name, character.struggle.note]
        tags = {tag for entry in (descriptor, noun, struggle, *held) for tag in entry.tags}
        assert not any(f"not {tag}" in tags for tag in tags)


@few
@given(games, seeds, themes, st.sampled_from([0, 4]))
def test_no_six_in_a_row_share_anything(game, seed, theme, advance):
    assert_no_six_in_a_row_share(game, make(game, 30, seed=seed, theme=theme, advance=advance))


def test_names_and_concepts_last_then_repeat_evenly():
    characters = make(BIGFOOT, 11_500, seed=1, theme="space")
    for count in (BIGFOOT_CONCEPTS, BIGFOOT_CONCEPTS + 9, 11_025, 11_500):
        assert_even([(c.descriptor, c.noun) for c in characters[:count]], BIGFOOT_CONCEPTS)
        assert_even([c.name for c in characters[:count]], 11_025)
    assert_no_six_in_a_row_share(BIGFOOT, characters[: 2 * BIGFOOT_CONCEPTS + 9])


def test_themes_mix_and_each_name_suits_its_own():
    tables = load_themes(FSL)
    seen = set()
    for character in make(FSL, 4, seed=1):
        (theme,) = (t for t in tables if character.concept in [concept.name for concept in t.concepts])
        first, last = character.name.split(" ", 1)
        assert first in theme.names.first and last in theme.names.last
        seen.add(theme)
    assert len(seen) == 4


@few
@given(games, seeds, themes, st.integers(1, 12), st.sampled_from([0, 3]))
def test_asking_for_more_keeps_the_earlier_ones(game, seed, theme, count, advance):
    options = {"seed": seed, "theme": theme, "advance": advance}
    assert make(game, count + 9, **options)[:count] == make(game, count, **options)


@few
@given(games, seeds, themes, st.integers(1, 30), st.data())
def test_a_reroll_changes_one_seat_and_keeps_the_promises(game, seed, theme, count, data):
    rerolls = data.draw(st.lists(st.integers(1, count), min_size=1, max_size=4))
    before, after = (make(game, count, seed=seed, theme=theme, rerolls=seats) for seats in (rerolls[:-1], rerolls))
    assert [seat for seat in range(1, count + 1) if before[seat - 1] != after[seat - 1]] == rerolls[-1:]
    assert len({character.name for character in after}) == count
    concepts = (BIGFOOT_CONCEPTS if game is BIGFOOT else FSL_CONCEPTS) * (1 if theme else 4)
    assert_even(map(game.concept, after), concepts)
    assert_no_six_in_a_row_share(game, after)
    assert_legal(game, after[rerolls[-1] - 1], new=True)


@both_games
def test_rerolling_again_and_again_keeps_finding_new_concepts(game):
    tries = [make(game, 6, seed=1, rerolls=[3] * times)[2] for times in range(6)]
    assert len({game.concept(character) for character in tries}) == len({character.name for character in tries}) == 6


@few
@given(games, seeds, st.integers(1, 4))
def test_asking_for_more_keeps_a_rerolled_seat(game, seed, seat):
    assert make(game, 30, seed=seed, rerolls=[seat])[:4] == make(game, 4, seed=seed, rerolls=[seat])


def test_a_reroll_repeats_no_concept_even_when_all_are_in_use():
    before, after = (make(BIGFOOT, BIGFOOT_CONCEPTS, seed=1, theme="space", rerolls=seats) for seats in ([], [9]))
    assert list(map(BIGFOOT.concept, before)) == list(map(BIGFOOT.concept, after))
    assert before[8].name != after[8].name


@both_games
def test_no_names_changes_nothing_else(game):
    assert make(game, 8, seed=1, names=False) == [replace(c, name="") for c in make(game, 8, seed=1)]


@both_games
def test_seeds_differ_and_none_is_a_new_one(game):
    assert make(game, 6, seed=7) == make(game, 6, seed="7") != make(game, 6, seed=8)
    assert len({tuple(make(game, 2)) for _ in range(3)}) > 1


@pytest.mark.parametrize(("game", "digest"), [(BIGFOOT, "fcf39d3bcc5c"), (FSL, "8f35e6611033")], ids=["bigfoot", "fsl"])
def test_a_seed_gives_the_same_characters_on_every_python(game, digest):
    """A change to the tables or the dealing changes these too, and with them every seed that users have noted."""
    data = [game.dump(character) for character in make(game, 40, seed=7, advance=6, rerolls=[2, 31, 2])]
    assert hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("bigfoot", {"starting_value": 7, "maximum_value": 9}),
        ("bigfoot", {"maximum_value": 35}),
        ("fsl", {"max_positive_traits": 3, "max_award": 1}),
        ("fsl", {"max_positive_traits": 30, "xp_cost": {"trait": 0, "luck": 0, "skill": 9}}),
    ],
)
def test_pregens_follow_house_rules(tmp_path, name, rules):
    path = tmp_path / "house.json"
    path.write_text(json.dumps({"game": name, "rules": rules}), encoding="utf-8")
    game = Catalog([path])[name]
    for advance in (0, 1, 9, 50):
        for character in make(game, 4, seed=advance, advance=advance):
            assert_legal(game, character, new=not advance)
            earned = game.spent(character) + character.xp if name == "fsl" else character.level_ups or 0
            assert earned == advance


@pytest.mark.parametrize("options", [{"rerolls": [0]}, {"rerolls": [4]}, {"advance": -1}, {"party": 0}])
def test_a_number_out_of_range_is_refused(options):
    with pytest.raises(ValueError, match="must be from"):
        pregen(FSL, 3, **options)
