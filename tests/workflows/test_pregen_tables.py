"""The bundled themes, and a user's own words."""

import re
from collections import Counter

import pypdfium2
import pytest
import yaml

from sheetsmith.catalog import by_the_book
from sheetsmith.core.chance import Chance
from sheetsmith.core.checking import check_character
from sheetsmith.core.paper import PrintOptions
from sheetsmith.core.problems import SheetsmithError
from sheetsmith.core.words import fold
from sheetsmith.pregen import pregen
from sheetsmith.workflows.sheets import sheet_bytes
from sheetsmith.workflows.themes import load_themes, theme_names
from support import ROOT

BIGFOOT, FSL = by_the_book("bigfoot"), by_the_book("fsl")
THEMES = ["cryptids", "fantasy", "mystery", "space"]
MANUAL = (ROOT / "docs" / "pregens.md").read_text(encoding="utf-8")
BIGFOOT_EXAMPLE, FSL_EXAMPLE = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)


def parts():
    return [part for tables in load_themes(BIGFOOT) for part in tables.descriptors + tables.nouns]


def twice(names):
    return [name for name, count in Counter(map(fold, names)).items() if count > 1]


@pytest.fixture
def words(tmp_path):
    def words(content):
        path = tmp_path / "words.yaml"
        path.write_text(content if isinstance(content, str) else yaml.safe_dump(content), encoding="utf-8")
        return path

    return words


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_is_as_large_as_the_manual_says(theme):
    assert theme_names(BIGFOOT) == theme_names(FSL) == THEMES
    (bigfoot,), (fsl,) = load_themes(BIGFOOT, theme), load_themes(FSL, theme)
    assert (len(bigfoot.descriptors), len(bigfoot.nouns), len(fsl.concepts)) == (22, 22, 14)
    assert len(BIGFOOT.pregens().concepts(bigfoot, Chance(0))) == 22 * 22
    assert len(set(bigfoot.names.cards(Chance(0)))) == len(set(fsl.names.cards(Chance(0)))) == 11_025
    for part in bigfoot.descriptors + bigfoot.nouns:
        assert len(part.strengths) >= 5 and all(strength.trick and strength.kind for strength in part.strengths)
        assert len(part.struggles) >= 2 and all(struggle.note for struggle in part.struggles)
    assert all(len(concept.positive_traits) >= FSL.rules.max_positive_traits for concept in fsl.concepts)


@pytest.mark.parametrize("game", [BIGFOOT, FSL], ids=["bigfoot", "fsl"])
def test_a_stored_theme_is_the_theme_of_its_file(game):
    (read,) = load_themes(game, "space", words=game.data_folder / "themes" / "space.yaml")
    assert load_themes(game, "space") == [read]


def test_themes_share_no_words_so_that_they_can_mix():
    strengths = [strength for part in parts() for strength in part.strengths]
    assert twice(part.name for part in parts()) == []
    assert twice(strength.name for strength in strengths) == []
    assert twice(strength.trick for strength in strengths) == []
    assert twice(concept.name for tables in load_themes(FSL) for concept in tables.concepts) == []
    assert twice(name for tables in load_themes(FSL) for name in tables.names.first + tables.names.last) == []


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("game", "count", "advance"), [(BIGFOOT, 1200, 0), (BIGFOOT, 88, 25), (FSL, 56, 40)])
def test_a_pregen_fits_on_one_page(game, count, advance, paper):
    pack = sheet_bytes(pregen(game, count, seed=1, advance=advance), PrintOptions(paper), flatten=True)
    assert len(pypdfium2.PdfDocument(pack)) == count


def test_strengths_and_tricks_are_short_enough_for_a_sheet():
    names = [name for part in parts() for strength in part.strengths for name in (strength.name, strength.trick)]
    assert [name for name in names if len(name) > 30] == []


def test_every_tag_has_an_opposite_so_none_is_a_slip():
    entries = [entry for part in parts() for entry in (part, *part.strengths, *part.struggles)]
    entries += [struggle for tables in load_themes(BIGFOOT) for struggle in tables.struggles]
    assert {tag for entry in entries for tag in entry.claims} == {tag for entry in entries for tag in entry.denials}


@pytest.mark.parametrize(
    ("theme", "noun", "strength"),
    [("space", "Hologram", "Hydraulic Grip"), ("fantasy", "Giant", "Dances on Dewdrops")],
)
def test_a_body_rules_out_what_it_could_not_do(theme, noun, strength):
    characters = [entry.character for entry in pregen(BIGFOOT, 4 * 22 * 22, seed=1, theme=theme)]
    holders = {character.noun for character in characters if character.strength(strength)}
    assert len(holders) > 10 and noun not in holders


def test_every_strength_and_struggle_can_be_drawn():
    characters = [entry.character for entry in pregen(BIGFOOT, 3 * 4 * 22 * 22, seed=1)]
    drawn = {
        (part, thing.name)
        for c in characters
        for part in (c.descriptor, c.noun)
        for thing in (*c.strengths, c.struggle)
    }
    assert {(part.name, entry.name) for part in parts() for entry in part.strengths + part.struggles} - drawn == set()


def test_the_manuals_bigfoot_words_keep_to_their_tags(words):
    characters = [entry.character for entry in pregen(BIGFOOT, 30, seed=1, words=words(BIGFOOT_EXAMPLE))]
    assert Counter(c.name for c in characters) == {"Pip": 10, "Clover": 10, "Old Tom": 10}
    assert {(c.descriptor, c.noun, c.tricks[0].name) for c in characters} == {("Tiny", "Badger", "Grandfather's Spade")}
    assert not any(c.strength("Fills a Doorway") for c in characters)
    assert any(c.struggle.name == "Heavy Lifting" for c in characters)
    assert not any(c.strength("Heaves Logs") and c.struggle.name == "Heavy Lifting" for c in characters)


def test_the_manuals_fsl_words_keep_their_tag_and_fickle_trait(words):
    characters = [entry.character for entry in pregen(FSL, 6, seed=1, words=words(FSL_EXAMPLE), advance=40)]
    assert len({c.name for c in characters}) == 6
    for character in characters:
        assert (character.tag, character.positive_traits[0].name, character.xp) == ("lucky", "Boilers", 40 - 2 - 16 - 6)
        assert [trait.name for trait in character.positive_traits if trait.fickle] == ["Dice games"]


def test_a_table_that_is_left_out_is_borrowed_from_the_theme(words):
    entries = pregen(BIGFOOT, 4, seed=1, theme="space", words=words({"names": ["Åsa", "Bo", "No", "007"]}))
    assert {entry.name for entry in entries} == {"Åsa", "Bo", "No", "007"}
    assert {entry.character.noun for entry in entries} <= {noun.name for noun in load_themes(BIGFOOT, "space")[0].nouns}


@pytest.mark.parametrize(("descriptors", "nouns"), [(6, 6), (6, 7), (8, 6), (9, 12), (7, 7)])
def test_small_tables_fill_each_party_without_a_repeat(words, descriptors, nouns):
    def table(letter, count):
        shared = [{"name": f"{letter} shared {n}", "trick": "Hat"} for n in range(3)]
        own = [[{"name": f"{letter}{index} own {n}", "trick": "Hat"} for n in range(2)] for index in range(count)]
        return [{"name": f"{letter}{index}", "strengths": shared + own[index]} for index in range(count)]

    path = words({"descriptors": table("D", descriptors), "nouns": table("N", nouns)})
    count = descriptors * nouns
    characters = [entry.character for entry in pregen(BIGFOOT, count, seed=1, words=path)]
    assert len({(c.descriptor, c.noun) for c in characters}) == count
    for start in range(0, count, 6):
        party = characters[start : start + 6]
        assert twice(word for c in party for word in (c.descriptor, c.noun, *(s.name for s in c.strengths))) == []


def test_a_strength_of_both_parts_is_taken_once(words):
    descriptor = {"name": "Bold", "strengths": ["Brave", "Loud", "Quick"]}
    noun = {"name": "Mouse", "strengths": [{"name": "brave!", "trick": "Pin"}, "Small"], "struggles": ["loud"]}
    for entry in pregen(BIGFOOT, 12, seed=1, advance=30, words=words({"descriptors": [descriptor], "nouns": [noun]})):
        assert check_character(BIGFOOT, entry.character).problems == ()


def test_every_mistake_in_bigfoot_words_is_placed(words):
    text = """\
descriptors:
  - {name: Tiny, strengths: [Small]}
  - {name: tiny, tags: not big, strengths: [Small, {name: Huge, tags: Big}]}
nouns:
  - {name: Badger, strengths: [Digs, Bites], struggles: [digs]}
nmaes: [Pip]
"""
    with pytest.raises(SheetsmithError) as caught:
        pregen(BIGFOOT, 1, words=words(text))
    expected = [
        (2, 'takes two Strengths from "Tiny", but it has 1'),
        (3, '"tiny" is listed twice'),
        (3, '"Huge" is tagged `big`, but "tiny" is `not big`'),
        (5, '"Badger" has no Trick'),
        (5, '"digs" cannot be both a Strength and a Struggle'),
        (6, 'Did you mean "names"?'),
    ]
    for problem, (line, part) in zip(caught.value.problems, expected, strict=True):
        assert problem.place.line == line and part in problem.message


@pytest.mark.parametrize(
    ("positive", "negative", "message"),
    [
        (["A", "B"], ["X"], "takes three of the positive traits"),
        (["A", "B", "C"], [], "takes one of the negative traits"),
        (["A", "B", "C", "a +1"], ["X"], "listed twice"),
        (["A", "B", "C +2"], ["X"], r"always \+1"),
        (["A", "B", "C"], ["b"], "both a positive and a negative trait"),
    ],
)
def test_fsl_words_that_could_make_an_illegal_character_are_refused(words, positive, negative, message):
    with pytest.raises(SheetsmithError, match=message):
        pregen(
            FSL, 1, words=words({"concepts": [{"name": "Z", "positive_traits": positive, "negative_traits": negative}]})
        )


def test_words_for_another_game_are_refused(words):
    with pytest.raises(SheetsmithError, match='These tables are for "fsl", not bigfoot'):
        pregen(BIGFOOT, 1, words=words(FSL_EXAMPLE))


def test_tables_that_rule_everything_out_say_so(words):
    with pytest.raises(SheetsmithError, match="No character can be made"):
        pregen(BIGFOOT, 1, words=words(BIGFOOT_EXAMPLE.replace("name: Badger", "name: Badger\n    tags: big")))


def test_tables_that_run_out_of_level_ups_say_so(words):
    descriptor = {"name": "Bold", "strengths": ["Brave", "Loud"]}
    noun = {"name": "Mouse", "strengths": [{"name": "Quick", "trick": "Pin"}, "Small"]}
    with pytest.raises(SheetsmithError, match="nothing left for Bold Mouse after 17 level-ups"):
        pregen(
            BIGFOOT, 1, advance=18, words=words({"descriptors": [descriptor], "nouns": [noun], "struggles": ["Cats"]})
        )
