"""Each rule of a legal character, broken and kept."""

import json

import pytest

import sheetsmith

BIGFOOT = {
    "game": "bigfoot",
    "descriptor": "Shy",
    "noun": "Troll",
    "strengths": ["Hides", "Listens", "Lifts", "Builds"],
    "struggle": "Sunlight",
    "tricks": [{"name": "Club", "tricks_up": "Lifts"}],
}
FSL = {"game": "fsl", "tag": "lucky", "positive_traits": ["Herbs", "Omens", "Maps"], "negative_traits": ["Swimming"]}


def valued(*values):
    names = ["Hides", "Listens", "Lifts", "Builds", "Sings"]
    return {"strengths": [{"name": name, "value": value} for name, value in zip(names, values, strict=False)]}


def tricks(*links):
    return {"tricks": [{"name": f"Trick {link}", "tricks_up": link} for link in links]}


def traits(count):
    return {"positive_traits": [f"Trait {letter}" for letter in "abcdefghijk"[:count]]}


@pytest.fixture
def check(tmp_path):
    def check(character, **options):
        (tmp_path / "hero.json").write_text(json.dumps(character))
        return sheetsmith.check(tmp_path / "hero.json", **options)

    return check


@pytest.mark.parametrize(
    ("character", "message"),
    [
        (BIGFOOT | {"noun": ""}, "noun is missing"),
        (BIGFOOT | {"struggle": ""}, "Struggle is missing"),
        (BIGFOOT | valued(5, 5, 5), "at least four Strengths"),
        (BIGFOOT | tricks(), "at least one Trick"),
        (BIGFOOT | valued(5, 6, 5, 5), "Listens is 6, but Strengths are odd numbers. Use 5 or 7."),
        (BIGFOOT | valued(3, 5, 5, 5), "start at 5"),
        (BIGFOOT | valued(17, 5, 5, 5), "stop at 15"),
        (BIGFOOT | valued(15, 5, 15, 5), "Hides and Lifts are both 15"),
        (BIGFOOT | tricks("Sunlight"), "cannot be tied to the Struggle"),
        (BIGFOOT | tricks("Lifts", "LIFTS!"), "one Trick at most"),
        (BIGFOOT | tricks("Lfits"), 'Did you mean "Lifts"?'),
        (BIGFOOT | {"strengths": ["Hides", "Lifts", "Builds", "hides!"]}, "Two Strengths are called"),
        (BIGFOOT | {"struggle": "builds"}, "both a Strength and the Struggle"),
        (BIGFOOT | valued(9, 5, 5, 5) | {"level_ups": 1}, "at least 2"),
        (FSL | {"tag": ""}, "tag is missing"),
        (FSL | {"luck": "d4"}, "starts at d6"),
        (FSL | {"luck": "d12"}, "stops at d10"),
        (FSL | {"skill": "d7"}, "only an artifact"),
        (FSL | traits(2), "at least three"),
        (FSL | traits(10), "at most nine"),
        (FSL | {"negative_traits": []}, "at least one negative"),
        (FSL | {"positive_traits": ["Herbs", "Maps", "herbs"]}, "listed twice"),
        (FSL | {"positive_traits": ["Herbs +2", "Maps", "Omens"]}, "always +1"),
    ],
)
def test_a_broken_rule_gives_one_error(check, character, message):
    (problem,) = check(character).problems
    assert problem.severity == "error"
    assert message in problem.message


@pytest.mark.parametrize(
    ("character", "spent"),
    [
        (BIGFOOT | valued(15, 13, 5, 5, 7) | tricks("Hides", "Sings"), 12),
        (BIGFOOT | {"treasures": ["Moss", "Moss"]}, 0),
        (BIGFOOT | {"level_ups": 3}, 0),
        (FSL | {"tag": "skilled", "luck": "d6"}, 3),
        (FSL | {"skill": "d6"}, 4),
        (FSL | {"tag": "skilled", "skill": "d12", "luck": "d10"} | traits(9), 33),
        (FSL | {"skill": "d12", "luck": "d10"} | traits(9), 34),
        (FSL | {"negative_traits": ["Swimming", "Cursed"]}, 0),
        (FSL | {"xp": 2}, 0),
    ],
)
def test_a_played_character_is_legal_but_not_new(check, character, spent):
    report = check(character)
    assert (report.problems, report.entries[0].spent) == ([], spent)
    assert not check(character, new=True).ok


@pytest.mark.parametrize("character", [BIGFOOT, FSL, FSL | {"artifacts": [{"name": "Coin", "skill": "d2", "luck": 7}]}])
def test_a_new_character(check, character):
    assert check(character, new=True).problems == []


def test_one_name_on_both_sides_is_a_warning(check):
    report = check(FSL | {"negative_traits": ["herbs"]})
    assert report.ok
    assert [problem.severity for problem in report.problems] == ["warning"]
