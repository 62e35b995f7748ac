"""sheetsmith diff"""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings

from pdfium_forms import edit
from playing import DOGS, SHORTCUT, after, starter
from sheetsmith.advancing import advance, diff
from sheetsmith.core.character import Step
from sheetsmith.core.checking import check_character
from sheetsmith.core.moves import IllegalMove
from sheetsmith.games.bigfoot import Strength, Struggle, Treasure, Trick
from sheetsmith.games.fsl import Artifact, Trait
from sheetsmith.workflows.convert import write_characters
from strategies import bigfoot_entries, fsl_entries

THREE = starter("bigfoot").character.strengths[:3]
FOUR = (*THREE, Strength(DOGS, 5))
BICYCLE = starter("bigfoot").character.tricks[0]


def traits(*names):
    return tuple(map(Trait, names))


def edited(entry, **changes):
    return check_character(entry.game, replace(entry.character, **changes))


def write(name, *characters):
    write_characters(characters, Path(name))
    return name


@settings(max_examples=8)
@given(bigfoot_entries, bigfoot_entries, fsl_entries, fsl_entries)
def test_any_two_versions_can_be_compared(one, other, third, fourth):
    for old, new in ((one, other), (third, fourth)):
        assert diff(old, old).changes == []
        assert bool(diff(old, new).changes) == (old.character != new.character)


@pytest.mark.parametrize(
    ("game", "changes", "said", "cost"),
    [
        ("bigfoot", {"strengths": (*THREE, Strength(DOGS, 9))}, f"{DOGS} rose from 5 to 9.", 2),
        ("bigfoot", {"strengths": (*THREE, Strength(DOGS, 5, True))}, f"{DOGS} is now Stressed.", 0),
        ("bigfoot", {"strengths": (*THREE, Strength("Maps", 7))}, f"The Strength {DOGS} was replaced by Maps", 1),
        ("bigfoot", {"strengths": (*THREE, Strength(DOGS.upper(), 5))}, "is now spelled", 0),
        ("bigfoot", {"strengths": (*FOUR, Strength("Maps", 7))}, "Gained the Strength Maps, at 5.", 2),
        ("bigfoot", {"tricks": (BICYCLE, Trick("Bone", "", DOGS))}, "Gained the Trick Bone, which tricks up", 1),
        ("bigfoot", {"struggle": Struggle("Cats"), "level_ups": 1}, "Overcame the Struggle Keeping Secrets", 1),
        ("bigfoot", {"struggle": Struggle("Cats")}, "a level-up if it was overcome, or free", 0),
        ("bigfoot", {"treasures": (Treasure("Horn", "Calling", True),)}, 'Horn (Action "Calling", Permanent).', 0),
        ("bigfoot", {"notes": "One\nTwo"}, "Notes changed:\n+ One\n+ Two", 0),
        ("fsl", {"skill": 10}, "8 XP must have been awarded, which takes at least 3 games.", 8),
        ("fsl", {"luck": 6, "xp": 1}, "Luck rose from d4 to d6.", 3),
        ("fsl", {"positive_traits": traits("Potions", "Maps", "Old Books")}, "Exchanged the trait Fast Talk for", 0),
        ("fsl", {"positive_traits": traits("Potions", "Fast Talk", "Old Books", "Maps")}, "trait Maps.", 2),
        ("fsl", {"negative_traits": traits("Cats")}, "Lost the negative trait Heights.", 1),
        ("fsl", {"artifacts": (Artifact("Lens", skill=14),)}, "Gained the Artifact Lens (Skill d14).", 0),
    ],
)
def test_an_edit_is_told_in_the_games_words_at_its_price(game, changes, said, cost):
    found = diff(starter(game), starter(game, **changes))
    assert any(said in change.text for change in found.changes), found.changes
    assert (found.cost, found.unexplained) == (cost, [])


@pytest.mark.parametrize(
    ("game", "old", "new", "rule"),
    [
        ("bigfoot", {"strengths": (*THREE, Strength(DOGS, 9))}, {}, "No move lowers a Strength."),
        ("bigfoot", {"strengths": (*FOUR, Strength("Maps", 5))}, {}, "No move takes a Strength away."),
        ("bigfoot", {}, {"strengths": (*THREE, Strength(DOGS, 6))}, "A level-up adds 2."),
        ("bigfoot", {}, {"strengths": (*THREE, Strength(DOGS, 17))}, "No Strength goes over 15."),
        ("bigfoot", {}, {"tricks": (replace(BICYCLE, tricks_up=DOGS),)}, "A Trick stays tied to its Strength."),
        ("bigfoot", {}, {"tricks": ()}, "No move takes a Trick away."),
        ("bigfoot", {"level_ups": 0}, {"level_ups": 2}, "Each level-up is one change, and the changes bring it to 0."),
        ("fsl", {"skill": 8}, {}, "No move lowers a die."),
        ("fsl", {"luck": 6}, {"luck": 6, "tag": "lucky"}, "The tag stays."),
        ("fsl", {}, {"positive_traits": traits("Potions", "Fast Talk")}, "No move takes a positive trait away."),
        ("fsl", {"xp": 5}, {"xp": 1}, "XP carries over, and the changes account for none of it."),
    ],
)
def test_what_no_advancement_explains_is_given_with_its_rule(game, old, new, rule):
    assert [change.against for change in diff(starter(game, **old), starter(game, **new)).unexplained] == [rule]


@pytest.mark.parametrize(
    "move", [("add-strength", "Maps"), ("add-trick", "Bone", DOGS), ("trade-struggle", "Cats"), ("replace", DOGS, DOGS)]
)
def test_a_moves_note_belongs_to_the_move(move):
    old = starter("bigfoot")
    found = diff(old, advance(old, *move, note="From Gran"))
    ((change,),) = (recorded.changes for recorded in found.recorded)
    assert "From Gran" in change.text and not found.unrecorded


@pytest.mark.parametrize(
    ("game", "by_hand", "move", "edits", "told"),
    [
        ("fsl", {"xp": 4}, ("raise", "skill"), ["Awarded 4 XP, which takes at least 2 games."], "Skill rose from d6"),
        (
            "fsl",
            {"xp": 1, "negative_traits": traits("Heights", "Cats")},
            ("remove-negative", "Heights"),
            ["Took on the negative trait Cats.", "Awarded 1 XP."],
            "Lost the negative trait Heights.",
        ),
        (
            "fsl",
            {"xp": 1, "negative_traits": traits("Heights", "Cats")},
            ("remove-negative", "Cats"),
            ["Took on the negative trait Cats.", "Awarded 1 XP."],
            "Lost the negative trait Cats.",
        ),
        (
            "bigfoot",
            {"strengths": (*FOUR, Strength("Maps", 5))},
            ("raise", "Maps"),
            ["Gained the Strength Maps, at 5."],
            "Maps rose from 5 to 7.",
        ),
        (
            "bigfoot",
            {"strengths": (*THREE, Strength("Maps", 5))},
            ("add-trick", "Atlas", "Maps"),
            [f"The Strength {DOGS} was replaced by Maps, which is free with the GM's consent."],
            "Gained the Trick Atlas",
        ),
        (
            "bigfoot",
            {"strengths": (*FOUR, Strength("Maps", 5))},
            ("replace", "Maps", "Stars"),
            ["Gained the Strength Maps, at 5."],
            "The Strength Maps was replaced by Stars",
        ),
        (
            "bigfoot",
            {"struggle": Struggle("Cats"), "level_ups": 1},
            ("trade-struggle", "Ale"),
            ["The count of level-ups implies 1 more trade of the Struggle."],
            "Overcame the Struggle",
        ),
        (
            "fsl",
            {"positive_traits": traits("Potions", "Maps", "Old Books")},
            ("exchange", "Maps", "Stars"),
            ["Exchanged the trait Fast Talk for Maps."],
            "Exchanged the trait Maps for Stars.",
        ),
    ],
)
def test_a_move_that_rests_on_an_edit_is_told_apart_from_it(game, by_hand, move, edits, told):
    found = diff(starter(game), advance(starter(game, **by_hand), *move))
    ((change,),) = (recorded.changes for recorded in found.recorded)
    assert change.text.startswith(told)
    assert [change.text for change in found.unrecorded] == edits


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_a_history_of_nonsense_is_shown_and_costs_nothing(run, game):
    names = [*starter(game).game.advancement().moves, "fly"]
    steps = tuple(Step(name, args) for name in names for args in [("?",) * 3, ()])
    new = starter(game, history=(*steps, Step("raise", ("Nothing",)), Step("remove-negative", ("Heights",))))
    told = run("diff", write("old.yaml", starter(game)), write("new.yaml", new)).stdout
    assert '  raise "Nothing", which cannot be made again from the older version. ' in told
    assert '  fly, which cannot be made again from the older version. "fly" is not a move' in told
    assert told.endswith("Cost: nothing.\n") and "Changed" not in told


def test_a_history_that_was_cut_or_rewritten_is_unexplained():
    old = after(starter("bigfoot"), ("heal",))
    assert "older version given first" in diff(old, starter("bigfoot")).unexplained[0].against
    assert "rewritten" in diff(old, after(starter("bigfoot"), ("end-game",))).unexplained[0].text


def test_moves_edits_and_what_is_unexplained_are_shown_apart(run):
    old = starter("bigfoot")
    new = advance(old, "raise", DOGS, story="Tamed a wolf")
    new = edited(new, player="Sam", tricks=(replace(BICYCLE, tricks_up=DOGS),))
    files = write("old.yaml", old), write("new.json", new)
    assert run("diff", *files).stdout.splitlines() == [
        "Juniper Vale (Bigfoot, 1 level-up so far)",
        "The history records 1 move:",
        f"  {DOGS} rose from 5 to 7. (1 level-up)",
        '      "Tamed a wolf"',
        "Changed without a record:",
        '  Player is now "Sam".',
        "No legal advancement explains:",
        f"  The Trick Trusty Bicycle moved from {SHORTCUT} to {DOGS}. A Trick stays tied to its Strength.",
        "Cost: 1 level-up.",
    ]
    run("diff", *files, "--strict", code=1)


def test_a_returned_sheet_is_compared_with_its_file_even_if_it_is_illegal(run):
    run("sheet", write("hero.yaml", starter("bigfoot")), "-o", "hero.pdf")
    assert run("diff", "hero.yaml", "hero.pdf", "--strict").stdout.endswith(": no changes.\n")
    edit("hero.pdf", "hero.pdf", {"strengths-1-value": "15", "strengths-2-value": "15"})
    result = run("diff", "hero.yaml", "hero.pdf", code=1)
    assert "Cost: 10 level-ups." in result.stdout and "only one Strength may be 15" in result.stderr


def test_each_of_a_party_is_compared_with_its_own_version(run):
    wren, pip, bo, ada = (starter("fsl", name=name, concept=f"{name}'s trade") for name in ("Wren", "Pip", "Bo", "Ada"))
    write("old.csv", wren, pip, bo)
    write("new.yaml", ada, edited(pip, name="Pippa"), advance(wren, "award", "2"))
    added, renamed, awarded, gone = run("diff", "old.csv", "new.yaml").stdout.split("\n\n")
    assert (added, gone) == ("Ada (FSL) is only in new.yaml.", "Bo (FSL) is only in old.csv.\n")
    assert 'Name went from "Pip" to "Pippa".' in renamed and "Awarded 2 XP." in awarded
    assert run("diff", "old.csv", "new.yaml", "--name", "wren").stdout == f"{awarded}\n"
    assert run("diff", "old.csv", write("wren.yaml", advance(wren, "award", "2"))).stdout == f"{awarded}\n"


def test_two_games_or_a_missing_file_are_refused(run):
    files = write("a.yaml", starter("fsl")), write("b.yaml", starter("bigfoot"))
    assert "two versions of one character" in run("diff", *files, code=1).stderr
    assert "missing.yaml: error:" in run("diff", "a.yaml", "missing.yaml", code=1).stderr


@pytest.mark.parametrize(
    ("game", "rules"),
    [("bigfoot", ""), ("fsl", ""), ("fsl", "max_positive_traits: 4, xp_cost: {trait: 1, exchange: 3}")],
)
def test_moves_with_and_without_a_record_are_priced_between_the_recorded_and_the_true_cost(game, rules, tmp_path):
    (tmp_path / "house.yaml").write_text(f"game: {game}\nrules: {{{rules}}}")
    old = starter(game, [tmp_path / "house.yaml"])
    advancement = old.game.advancement()
    for chance in map(Random, range(150)):
        character, true, recorded = old.character, 0, 0
        for turn in range(6):
            move = advancement.moves[chance.choice([*advancement.moves, *["award"] * 2 * (game == "fsl")])]
            args = [chance.choice(move.candidates(character)[-3:]) if a.picked else f"W{turn}" for a in move.args]
            record, cost = chance.random() < 0.5, move.cost(args[0] if args else "")
            try:
                character = advancement.apply(character, move.name, *args, record=record)
            except IllegalMove:
                continue
            true, recorded = true + cost, recorded + cost * record
        found = diff(old, replace(old, character=character))
        assert recorded <= found.cost <= true, character
        # XP that was spent by hand on something since undone has vanished, as far as any sheet can show.
        assert all(change.text.startswith("Unspent XP") and found.cost < true for change in found.unexplained)


def test_a_file_is_read_under_the_house_rules_of_the_sheet_that_it_is_compared_with(run):
    Path("house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}")
    Path("hero.yaml").write_text(
        "descriptor: Shy\nnoun: Yeti\nstrengths: [A, B, C, D]\nstruggle: S\ntricks: {name: T, tricks_up: A}"
    )
    run("sheet", "hero.yaml", "-o", "hero.pdf", "--rules", "house.yaml")
    assert run("diff", "hero.pdf", "hero.yaml", "--strict").stdout.endswith(": no changes.\n")
    run("advance", "hero.pdf", "raise", "A")
    result = run("diff", "hero.yaml", "hero.pdf", "--strict")
    assert result.stdout.endswith("  A rose from 7 to 9. (1 level-up)\nCost: 1 level-up.\n")
    assert result.stderr.startswith("hero.yaml: note: This is read under the house rules (starting_value 7)")
    run("sheet", "hero.yaml", "-o", "book.pdf")
    told = run("diff", "book.pdf", "hero.pdf", "--strict", code=1).stdout
    assert "The rules went from the book's to house rules (starting_value 7)." in told


@pytest.mark.parametrize(
    ("game", "edits"),
    [
        ("bigfoot", {"strengths-5-stressed": True, "strengths-1-trick-used": True, "treasures-1-used": True}),
        ("bigfoot", {"struggle-name": ""}),
        ("fsl", {"positive_traits-5-fickle": True, "artifacts-1-skill": "d20", "xp": "3 XP"}),
    ],
)
def test_a_stray_tick_or_an_unreadable_value_is_an_error_and_no_purchase(run, game, edits):
    run("sheet", write("hero.yaml", starter(game)), "-o", "hero.pdf")
    told = run("diff", "hero.yaml", edit("hero.pdf", "hero.pdf", edits), code=1).stdout
    assert told.endswith(": no changes.\nThe newer version has errors, so this may be wrong until they are mended.\n")


def test_of_two_things_with_one_name_the_one_that_changed_is_told():
    used, fresh = Treasure("Potion", used=True), Treasure("Potion")
    old = starter("bigfoot", treasures=(used, fresh))
    assert [it.text for it in diff(old, edited(old, treasures=(fresh,))).changes] == ["The Treasure Potion is gone."]
    (change,) = diff(old, edited(old, treasures=(used, used))).changes
    assert change.text == "The Treasure Potion has been used."


def test_a_game_that_earned_nothing_is_told(run):
    old = starter("fsl")
    assert "  Awarded no XP.\n" in run("diff", write("a.yaml", old), write("b.yaml", advance(old, "award", "0"))).stdout
