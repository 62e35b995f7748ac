"""Games that a game.yaml describes: their odds, checks, pregens and moves, and their authors' mistakes."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import comb
from random import Random

import pytest

from sheetsmith.catalog import by_the_book
from sheetsmith.core.chance import Chance
from sheetsmith.core.checking import check_character, check_node
from sheetsmith.core.document import to_node
from sheetsmith.core.moves import IllegalMove
from sheetsmith.core.problems import Place, SheetsmithError
from sheetsmith.games.bigfoot import rolls as bigfoot_rolls
from sheetsmith.workflows.game_folders import game_in
from sheetsmith.workflows.house_rules import under_house
from sheetsmith.workflows.pregen_batch import pregen
from support import ROOT, TESTS

FOLDERS = {it.name: it for place in (ROOT / "data/new-game", TESTS / "games/folders") for it in sorted(place.iterdir())}
FOLDERS["salt-runners"] = TESTS / "games/salt-runners"
FIELDS = "fields:\n  a: {kind: number, min: 1, max: 5}\n"


def game(name):
    return game_in(FOLDERS[name])


def entry(played, new=False, **data):
    return check_node(played, to_node(data, Place("hero.yaml")), new)


def changed(name, **data):
    played = game(name)
    usual = {key: it for key, it in played.dump(played.starter()).items() if key not in ("game", "format")}
    return entry(played, **usual | data)


@pytest.fixture
def described(tmp_path):
    def described(text):
        (tmp_path / "game.yaml").write_text(text, encoding="utf-8")
        return game_in(tmp_path)

    return described


def odds_of(name, **data):
    return dict(game(name).odds(changed(name, **data).character)[0].rows)


def counted(faces, outcome, names):
    """The second method: every throw in turn, with the rule written in Python."""
    ways = Counter(map(outcome, product(*faces)))
    return tuple(Fraction(ways[name], ways.total()) for name in range(names))


def die(sides):
    return range(1, sides + 1)


def test_roll_under():
    for score in range(19):
        assert odds_of("barrow", STR=score)["STR"] == (safe := Fraction(max(score, 1), 20), 1 - safe)


def test_two_dice_and_a_stat():
    for stat, forward, rattled in product(range(-1, 4), range(-1, 3), (0, 1)):
        plus = stat + forward - rattled
        right = counted([die(6)] * 2, lambda it, plus=plus: (sum(it) + plus < 10) + (sum(it) + plus < 7), 3)
        assert odds_of("signal", steel=stat, rattled=bool(rattled))[f"Steel, Forward {forward}"] == right


def test_a_counted_pool_of_up_to_ten_dice():
    for skill, body in product(range(6), range(1, 6)):
        count, hit = skill + body, Fraction(3, 10)
        exactly = [comb(count, k) * hit**k * (1 - hit) ** (count - k) for k in range(count + 1)]
        failure = Fraction(6, 10) ** count
        right = (sum(exactly[4:]), sum(exactly[1:4]), exactly[0] - failure, failure)
        assert odds_of("night-shift", fight=skill, body=body)["Fight, Body"] == right


def test_step_dice():
    for sides, target in product((4, 6, 8, 10, 12), (4, 6, 8)):

        def outcome(dice, target=target):
            return 0 if max(dice) >= target + 4 else 1 if max(dice) >= target else 2 if dice == (1, 1) else 3

        right = counted([die(sides), die(6)], outcome, 4)
        assert odds_of("long-road", might=f"d{sides}")[f"Might, Target {target}"] == right


def test_fudge_dice():
    odds = odds_of("loose-ends", skills=[{"name": "Lore", "rank": 1}])
    for (label, rank), difficulty in product([("Lore", 1), ("Anything else", 0)], (0, 2, 4)):

        def outcome(dice, by=rank - difficulty):
            return (sum(dice) + by < 3) + (sum(dice) + by < 1) + (sum(dice) + by < 0)

        assert odds[f"{label}, Difficulty {difficulty}"] == counted([(-1, 0, 1)] * 4, outcome, 4)


def test_bigfoot_as_data_has_the_odds_of_the_built_in_game():
    rules, (table,) = by_the_book("bigfoot").rules, game("bigfoot").odds()
    assert {"1", "3", "5", "15"} <= dict(table.rows).keys()
    for value, chances in table.rows:
        right = {it.title: chance for it, chance in bigfoot_rolls.odds(int(value), rules).items()}
        assert dict(zip(table.columns, chances, strict=True)) == right
    stressed = odds_of("bigfoot", strengths=[{"name": "Big", "value": 9, "stressed": True}])
    assert stressed["Big"] == stressed["Struggle"] != stressed["Anything else"]


def test_bigfoot_as_data_has_the_verdicts_of_the_built_in_game():
    chance, verdicts = Random(1), Counter()

    def seldom(odd, usual):
        return chance.choice(odd) if chance.random() < 0.07 else usual

    for _ in range(600):
        names = [seldom(["a", "Fear"], it) for it in "ABCDE"[: seldom([3, 5, 5], 4)]]
        strengths = [
            {"name": it, "value": seldom([3, 6, 7, 15, 15, 15, 17], 5), "stressed": seldom([True], False)}
            for it in names
        ]
        tricks = [
            {"name": f"T{at}", "tricks_up": seldom(["A", "Fear", "Z", ""], "ab"[at])}
            for at in range(seldom([0, 2, 2], 1))
        ]
        data = {"descriptor": seldom([""], "Old"), "noun": "Cook", "struggle": seldom([""], "Fear")}
        data |= {"strengths": strengths, "tricks": tricks, "treasures": seldom([["Map"]], [])}
        theirs, ours = (
            [entry(it, new, **data).legal for new in (False, True)] for it in (by_the_book("bigfoot"), game("bigfoot"))
        )
        assert ours == theirs, data
        verdicts[tuple(ours)] += 1
    assert len(verdicts) == 3 and min(verdicts.values()) > 50


def test_a_hacker_can_add_a_stat_and_a_track_and_drop_tricks(described):
    text = (
        (FOLDERS["bigfoot"] / "game.yaml")
        .read_text("utf-8")
        .replace("  # grit", "  grit")
        .replace("  # supplies", "  supplies")
    )
    kept, indent = [], None
    for line in text.replace(" and used_trick", "").replace("# Tricks: take", "# take").splitlines():
        own = len(line) - len(line.lstrip())
        indent = own if line.endswith("# Tricks") else indent if indent is not None and own > indent else None
        kept += [line] * (indent is None)
    hack = described("\n".join(kept))
    assert (
        hack.starter().grit == 5
        and not hasattr(hack.starter(), "tricks")
        and "add-trick" not in hack.advancement().moves
    )


@pytest.mark.parametrize("name", FOLDERS)
def test_pregens_are_legal_and_a_seed_repeats_them(name):
    played = game(name)
    party = [it.character for it in pregen(played, 30, seed=3)]
    assert all(check_character(played, it, new=True).legal for it in party)
    assert party[:4] == [it.character for it in pregen(played, 4, seed=3)] and len(set(party)) == 30


def test_draws_deal_share_set_and_weigh():
    for one in pregen(game("signal"), 20, seed=1):
        data = one.character
        assert sorted([data.steel, data.charm, data.tech, data.wits, data.odd]) == [-1, 0, 1, 1, 2]
        assert (data.role == "Pilot") == (data.knacks[0].name == "Dead reckoning")
    assert sorted(it.rank for it in game("loose-ends").starter().skills) == [1, 1, 1, 1, 2, 2, 2, 3, 3, 4]
    firsts = Counter(it.character.keepsakes[0].name for it in pregen(game("lamplight"), 1500, seed=1))
    assert 2.4 < firsts["A letter"] / firsts["A tin whistle"] < 3.8


def test_filling_keeps_what_was_given_and_meets_the_checks():
    played = game("lamplight")
    for seed in range(10):
        whole = played.pregens().complete(
            entry(played, nerve=5, keepsakes=["Hat"]).character, None, Chance(seed), set()
        )
        assert (whole.nerve, whole.wits + whole.heart, whole.keepsakes[0].name, len(whole.keepsakes)) == (
            5,
            4,
            "Hat",
            2,
        )
    signal = game("signal")
    whole = signal.pregens().complete(entry(signal, role="Medic", odd=2).character, None, Chance(1), set())
    assert whole.knacks[0].name == "Steady" and check_character(signal, whole, new=True).legal


@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("lamplight", {"nerve": 6}, "Nerve is 6, which is out of range. Use 1 to 5."),
        ("lamplight", {"nerve": ""}, "Nerve is missing. Give it one."),
        ("lamplight", {"oil": 4}, "Oil is 4, which is out of range. Use 0 to 3."),
        ("lamplight", {"aim": "d12"}, "Aim is d12, but it can only be d6, d8 or d10."),
        (
            "lamplight",
            {"keepsakes": [{"name": "Anvil", "weight": 6}]},
            "They weigh 6, and a keeper carries 5. Drop one.",
        ),
        (
            "lamplight",
            {"keepsakes": list("abcde")},
            "Keepsakes: a character has at most 4, but this one has 5. Remove 1.",
        ),
        ("barrow", {"max_hp": 2, "hp": 3}, "HP is 3, which is out of range. Use 0 to 2."),
        (
            "loose-ends",
            {"skills": [{"name": "Lore", "rank": 2}]},
            "Lore is +2, but too few skills stand at +1 to hold it up.",
        ),
    ],
)
def test_a_broken_rule_is_one_message(name, data, message):
    assert [it.message for it in changed(name, **data).problems] == [message]


def test_moves():
    def after(name, move, *args, **data):
        return game(name).advancement().apply(changed(name, **data).character, move, *args)

    trained = after("lamplight", "train", "Wits", xp=4, wits=2)
    assert (trained.xp, trained.wits, trained.history[0].args) == (1, 3, ("wits",))
    assert after("lamplight", "find", "{{ 7*7 }}", keepsakes=[]).keepsakes[0].name == "{{ 7*7 }}"
    assert after("long-road", "step-up", "might", miles=20, might="d8").might == 10
    assert [it.name for it in after("barrow", "drop", "rope", pack=["Rope", "Hat"]).pack] == ["Hat"]
    assert after("barrow", "take", "Door", "2", pack=[]).pack[0].slots == 2
    four = [{"name": it, "stressed": True} for it in "ABCD"]
    hero = {"strengths": four, "tricks": [{"name": "T", "tricks_up": "A"}], "level_ups": 1}
    assert [it.value for it in after("bigfoot", "raise", "b", **hero).strengths] == [5, 7, 5, 5]
    assert not any(it.stressed for it in after("bigfoot", "heal", **hero).strengths)
    for call, data, message in [
        (("lamplight", "train", "wits"), {"xp": 2}, "Training takes 3 XP, and this keeper has 2."),
        (("lamplight", "train", "wits"), {"xp": 3, "wits": 5}, "Wits is 6, which is out of range"),
        (("long-road", "step-up", "might"), {"miles": 20, "might": "d12"}, "Might is d12, and can go no higher."),
        (("long-road", "step-up", "might"), {"miles": 5}, "step-up needs miles >= 20, but miles is 5."),
        (("bigfoot", "add-trick", "U", "A"), hero, "A Strength has one Trick at most."),
    ]:
        with pytest.raises(IllegalMove, match=message):
            after(*call, **data)


def test_house_rules_change_the_checks_and_pregens_or_say_why_they_cannot():
    def housed(points):
        return under_house(game("lamplight"), to_node({"rules": {"points": points}}, Place("house.yaml")), [])

    hero = housed(14).starter()
    assert hero.nerve + hero.wits + hero.heart == 14
    assert not check_character(housed(14), replace(hero, wits=1), new=True).legal
    with pytest.raises(SheetsmithError, match="yaml: error: Under these rules: No pregen"):
        housed(16)


def test_all_of_an_authors_mistakes_come_at_once_with_their_places(described):
    with pytest.raises(SheetsmithError) as raised:
        described(
            "fields:\n"
            "  nerve: {kind: number, min: 1, max: 5}\n"
            "checks:\n"
            "  - that: nerv > 0\n"
            "  - that: nerve > 9\n"
            "rolls:\n"
            "  test: {with: [nerve], dice: 2d6, outcomes: {Hit: total + value > 8, Miss: total + value < 8}}\n"
            "moves:\n"
            "  rest: {sett: {nerve: 1}}\n"
            "tables:\n"
            "  gear: []\n"
        )
    told = [(it.place.line, it.place.column, it.message) for it in raised.value.problems]
    assert [it[:2] for it in told] == [(4, 11), (5, 11), (7, 36), (9, 10), (11, 3)]
    wanted = (
        'mean "nerve"',
        'meets the check "nerve > 9"',
        "2d6 when value is 1 and total is 7",
        'mean "set"',
        "no rows",
    )
    assert all(part in message for part, (_, _, message) in zip(wanted, told, strict=True)), told


def roll(outcome, dice="2d6"):
    return f'{FIELDS}rolls:\n  r: {{with: a, dice: "{dice}", outcomes: {{Hit: "{outcome}", Miss: true}}}}'


def derived(formula):
    return f'{FIELDS}  b: {{kind: derived, is: "{formula}"}}\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (derived("c") + "  c: {kind: derived, is: b + 1}", "circle: b needs c, which needs b"),
        (FIELDS + "  total: {kind: text}", '"total" is a name that Sheetsmith uses'),
        (FIELDS + "  b: {kind: numbr}", 'Did you mean "number"'),
        (FIELDS + "  b: {kind: number}", "nothing to draw B from"),
        (FIELDS + "  b: {kind: number, min: 3, max: 2, default: 3}", "runs from 3 to 2"),
        (FIELDS + "  b: {kind: text, draw: gera}\ntables: {gear: [Rope]}", 'Did you mean "gear"'),
        (FIELDS + "  b: {kind: choice, of: [Red], default: Blue}", 'cannot be "Blue"'),
        (FIELDS + "  b: {kind: track, max: 999}", "the limit is 60"),
        (derived("rules.pionts") + "rules: {points: 1}", 'Did you mean "points"'),
        (derived("l | sum(attribute='wieght')") + "  l: {kind: list, item: {weight: {kind: tick}}}", 'mean "weight"'),
        (derived("c != 'Furius'") + "  c: {kind: choice, of: [Calm, Furious]}", 'Did you mean "Furious"'),
        (FIELDS + "moves: {m: {ask: {e: [Up, Down]}, if: \"e in ['up']\", add: {a: 1}}}", 'Did you mean "Up"'),
        (FIELDS + "rolls: {r: {ask: {e: [Up, Down]}, dice: d6, outcomes: {A: e == 'Dwn', B: true}}}", 'mean "Down"'),
        (derived("a = 1"), "To compare, write =="),
        (derived("a / 0"), "divides by zero"),
        (derived("a + 'x'"), "mixes numbers with text"),
        (roll("hits > 1"), "which dice are hits"),
        (roll("total > 1", "2x6"), "not dice that we can roll"),
        (FIELDS + "moves: {m: {add: {$b: 1}}}", 'asks for no field or item called "b"'),
        # A stranger's game
        (roll("dice[0] > 1", "40d20"), "over 100,000 cases"),
        (roll("total > 1", "9999d6"), "over 100 dice"),
        (derived("9 ** 9 ** 9"), "far too large"),
        (derived("'x' * 999999999"), "takes two numbers"),
        (derived("'%999999999d' % 1"), "takes two numbers"),
        (derived("'x' | center(999999999)"), 'no filter called "center"'),
        (derived("'x'.ljust(999999999)"), "Only min, max"),
        (derived("''.__class__"), 'called "__class__"'),
        (derived("''['__class__']"), "cannot be worked out"),
        (derived("(" * 400 + "1" + ")" * 400), "too many steps"),
        (FIELDS + "concept: '{% for a in name %}{% endfor %}'", "no other tag"),
        (FIELDS + "concept: \"{% include '/etc/passwd' %}\"", "no other tag"),
        (
            "fields:\n  d0: {kind: derived, is: \"'ab'\"}\n"
            + "".join(f"  d{n + 1}: {{kind: derived, is: d{n} ~ d{n}}}\n" for n in range(28)),
            "far too large",
        ),
        (FIELDS + "#" * 2**20, "the limit is 1 MB"),
    ],
    ids=lambda it: it[-40:],
)
def test_a_mistake_says_what_is_wrong(described, text, message):
    with pytest.raises(SheetsmithError) as raised:
        described(text)
    assert message in str(raised.value)


def test_a_renamed_field_still_opens_and_a_removed_one_is_an_error(described):
    played = described("fields:\n  grit: {kind: number, min: 1, max: 5, was: nerve}")
    assert entry(played, nerve=4).character.grit == 4
    assert '"lamp" is not a key' in entry(played, grit=1, lamp="Brass").problems[0].message


def test_a_playbook_gives_its_dots_before_the_rest_are_dealt(described):
    played = described(
        "fields:\n  a: {kind: number, group: G, draw: {deal: [2, 1, 0]}}\n  b: {kind: number, group: G}\n"
        "  c: {kind: number, group: G}\n  book: {kind: choice, of: books}\n"
        "tables: {books: [{name: Cutter, set: {b: 2}}]}"
    )
    assert {(it.character.b, it.character.a + it.character.c) for it in pregen(played, 12, seed=1)} == {(2, 1)}


def test_an_item_that_is_only_named_has_the_values_of_its_row():
    pack = changed("barrow", pack=["ladder", {"name": "Helmet", "armour": 0}, "Hat"]).character.pack
    assert [(it.slots, it.armour) for it in pack] == [(2, 0), (1, 0), (1, 0)]


def test_a_new_authors_game_has_every_value_in_its_odds_and_its_rolled_moves_stop_at_the_end():
    played = game("salt-runners")
    assert [label for label, _ in played.odds()[1].rows] == ["0", "1", "2", "3"]
    assert played.advancement().apply(changed("salt-runners", stress=1).character, "indulge").stress == 0
    assert len(played.advancement().moves["train"].candidates(played.starter())) == 9


def test_a_file_with_a_fields_old_name_can_be_advanced_and_one_called_game_is_no_game(run, tmp_path):
    (tmp_path / "g").mkdir()
    (tmp_path / "g/game.yaml").write_text(
        "fields: {grit: {kind: number, default: 1, was: nerve}}\nmoves: {up: {add: {grit: 1}}}"
    )
    (tmp_path / "game.yaml").write_text("game: g\nname: Game\nnerve: 2\n")
    run("advance", "game.yaml", "up")
    assert "nerve: 3" in (tmp_path / "game.yaml").read_text()
