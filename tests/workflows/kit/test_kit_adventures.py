"""Each table's adventure: what it says of the party, that it fits one side, and that the kit remembers it."""

import itertools
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

import sheetsmith
from kit_support import HEAD, KIT, ROSTER, ROWS, SETTINGS, edit_row, edit_text, party, rows, save_rows
from pdfs import drawn, squeezed
from sheetsmith.core.adventure import Quality, Role, cast
from sheetsmith.core.chance import Chance
from sheetsmith.workflows.kit.adventures import library
from support import ROOT

THEMES, KINDS = library()
FRAMES = [frame for frames in THEMES.values() for frame in frames]
ONLY = ("-o", KIT, "--parts", "adventure", "--one-sided")
LONG_NAMES = "Bartholomew Featherstonehaugh", "Wilhelmina Montgomery-Smythe", "Maximiliana von Hohenzollern"


def sides():
    """Each table's pages, as text."""
    return [[" ".join(page.split()) for page in drawn(path)] for path in sorted(KIT.glob("tables/*.pdf"))]


def stories():
    """Each table's title, opening and truth."""
    return [re.sub(" TABLE .* ONLY", "", pages[0].partition("The people you play")[0]) for pages in sides()]


def titles():
    return [story.partition(" Open by")[0] for story in stories()]


def has(page, *texts):
    return all(squeezed(text) in squeezed(page) for text in texts)


def in_themes(*keys):
    files = (yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in ROOT.glob("data/*/themes/*.yaml"))
    parts = [part for file in files for table in file.values() if isinstance(table, list) for part in table]
    return {it if isinstance(it, str) else it["name"] for part in parts for key in keys for it in part.get(key, ())}


def test_every_frame_is_whole_in_every_dealing():
    kinds = sorted(yaml.safe_load((ROOT / "data/adventures/kinds.yaml").read_bytes()))
    assert {theme: len(frames) for theme, frames in THEMES.items()} == dict.fromkeys(THEMES, 6)
    assert len({frame.title for frame in FRAMES}) == 24 and len(kinds) == 13
    for frame in FRAMES:
        assert sorted(kind for scene in frame.scenes for kind in scene.moments) == kinds, frame.title
        assert all(prize.scene <= len(frame.scenes) for prize in frame.prizes)
        for story in map(frame.told_with, itertools.product(*frame.varies)):
            prose = [story.title, story.opening, story.goal, story.truth, *story.dawdle, *vars(story.endings).values()]
            prose += (text for scene in story.scenes for text in (scene.text, scene.setback))
            assert not [it for it in prose if re.search(r"[{}\"']|(^|\w\. )“?[a-z]", it.replace("... ", " "))]
            assert not any(deed.endswith("?") for deed in story.deeds)


def test_every_pregen_weak_point_and_most_talents_have_a_kind():
    weak, talents = in_themes("struggles", "negative_traits"), in_themes("strengths", "positive_traits")
    assert len(weak) > 400 and not [name for name in weak if not KINDS.of(name)]
    assert sum(bool(KINDS.of(name)) for name in talents) > 0.85 * len(talents) > 1000


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        ("agility", "Afraid of heights; CLUMSY; Tight Spaces"),
        ("care", "Caring; Dogs; Dealing with children"),
        ("elements", "Can't swim; Fear of water; Keeping Cool Near Sparks"),
        ("guile", "Lying; Terrible liar; Keeping Plans Secret"),
        ("nerve", "Spiders; The dark; Speaking Up"),
        ("patience", "Hot-headed; Greedy; Admitting a mistake"),
        ("senses", "Reading people; No sense of direction; Spotting a Trick"),
        ("speed", "Cars; Acting Fast"),
        ("stealth", "Lying Low; Tiptoeing; Speaking Softly"),
        ("", "Tuesdays; Висота; "),
    ],
)
def test_words_are_read_in_their_phrases(kind, names):
    assert {name: KINDS.of(name) for name in names.split("; ")} == dict.fromkeys(names.split("; "), kind)


def test_talents_keep_clear_of_their_owners_weak_point_and_of_each_other():
    talents = tuple(map(Quality, ["Climbing", "Swimming", "Lockpicking", "Sneaking", "Riddles", "Nursing", "Driving"]))
    roles = [Role(Quality("Heights"), talents, name=name) for name in "ABC"]
    for story in (frame.dealt(Chance(1)) for frame in FRAMES):
        cues = cast(story, roles, KINDS)
        (climb,) = {(cue.scene, cue.moment) for cue in cues if cue.is_weak}
        assert story.scenes[climb[0] - 1].moments["agility"] == climb[1]
        assert len({cue.moment for cue in cues if not cue.is_weak and cue.scene != climb[0]}) == 3


def test_another_theme_keeps_the_party_and_says_how_to_get_another(run):
    run("kit", "bigfoot", "--seats", 2, "--seed", 4, *ONLY)
    before = party()
    assert "For a new party, give the game's name" in run("kit", KIT, "--theme", "space").stderr and party() == before
    assert "For a new party" not in run("kit", "bigfoot", "--seed", 5, *ONLY).stderr
    assert [it.name for it in party()] != [it.name for it in before]


def test_a_kit_of_pregens_has_one_with_advice_on_its_back(run):
    run("kit", "bigfoot", "--seats", 3, "--seed", 4, "-o", KIT)
    ((_, _, adventure, advice, *_),) = sides()
    assert has(adventure, "Open by reading this aloud", "On Troubled:", "Treasure to find:", "dawdle a fourth time:")
    assert has(advice, "Troubled", "Super")
    for hero in party():
        assert has(adventure, f"Test {hero.name}’s Struggle, {hero.struggle.name}")
        assert any(has(adventure, f"{hero.name} can shine with {it.name}") for it in hero.strengths)
    first, title = drawn(KIT / "print.pdf")[0], adventure.partition(" TABLE 1")[0]
    assert has(first, "Read your table’s adventure first") and has(first.upper(), f"ADVENTURE: {title}")


@pytest.mark.parametrize(("game", "paper"), [("bigfoot", "letter"), ("fsl", "a4")])
def test_every_frame_fits_one_side_with_six_long_names(run, game, paper):
    seats = enumerate(sheetsmith.make_pregens(game, 6 * len(FRAMES), seed=2).entries)
    named = [replace(it, character=replace(it.character, name=f"{LONG_NAMES[at % 3]} {at}")) for at, it in seats]
    choices = {"seats": 6, "seed": 2, "two_sided": False, "paper": paper, "title": "Friday at the library"}
    sheetsmith.write_kit(named, KIT, parts="adventure", **choices)
    tables = sides()
    assert [len(pages) for pages in tables] == [2] * len(FRAMES)
    assert len({pages[0].partition("The people you play")[2].partition("The scenes")[0] for pages in tables}) == 24


def test_odds_and_xp_follow_the_house_rules(run):
    Path("party.csv").write_text(HEAD + "Odo,Kim,1,skilled,Locks;Lies;Knots,Dogs\n")
    Path("house.yaml").write_text("game: fsl\nrules: {ties_succeed: no, max_award: 2}\n")
    run("kit", "party.csv", *ONLY, "--rules", "house.yaml")
    page = sides()[0][-2]

    def chance(target, trait=0):
        throws = [(skill + trait, luck) for skill in range(1, 7) for luck in range(1, 5)]
        return int(100 * sum(it > target for a, b in throws for it in (a + b, a - b, a * b)) / 72 + 0.5)

    scenes = re.findall(r"Target (\d+) \((\d+)% with no trait\)(.*?)On a failure", page)
    assert [(int(target), int(odds)) for target, odds, _ in scenes] == [(it, chance(it)) for it in (0, 3, 3, 6)]
    assert sum(f"negative trait, Dogs ({chance(int(target), -1)}%)" in text for target, _, text in scenes) == 1
    assert has(page, "up to 2†", "Artifact to find:", "Anyone may try.")


def test_players_words_stay_text_and_a_style_renames_only_terms(run):
    head = "Name,Player,Descriptor,Noun,Strengths,Struggle,Trick,Tricks Up\n"
    Path("party.csv").write_text(
        head + "*Wren* <b>{x},Sam,Shy,Yeti,A;B;C;D,Struggle_s #1,Rope,A\nOdo,,Big,Elf,A;B;C;D,Zz,Hat,A\n"
    )
    Path("mine/bigfoot").mkdir(parents=True)
    Path("mine/bigfoot/style.yaml").write_text("title: Moth Club\nterms: {Struggle: [Flaw, Flaws]}\n")
    run("kit", "party.csv", *ONLY, "--templates", "mine", "--strict")
    assert has(sides()[0][0], "OF MOTH CLUB", "Ask Sam how *Wren* <b>{x}’s Flaw, Struggle_s #1, gets in the way here.")


def test_a_table_keeps_its_story_as_players_and_tables_come_and_go(run):
    Path("party.csv").write_text(HEAD + ROWS.replace(",1,", ",5,"))
    run("kit", "party.csv", *ONLY, "--theme", "space", "--spare", 1)
    before = stories()
    assert not has(sides()[0][0], party()[-1].name)
    save_rows([*rows(), rows()[0] | {"Name": "Ivy", "Player": "Jo", "Table": "2", "Sheetsmith ID": ""}])
    edit_row(1, Name="Odette")
    run("kit", KIT)
    assert stories()[1:] == before and titles()[0] != titles()[1] and "Odette" in sides()[1][0]
    edit_row(3, Away="yes")
    run("kit", KIT)
    assert stories() == before


def test_the_seed_theme_and_deal_choose_the_stories(run):
    call = ("kit", "fsl", "--tables", 3, "--seats", 1, "--seed", 5, "--theme", "fantasy", *ONLY)
    run(*call)
    first, roster = stories(), ROSTER.read_bytes()
    dealt = titles()
    run("kit", KIT, "--adventure", 2)
    assert {*dealt, *titles()} == {it.title.upper() for it in THEMES["fantasy"]} and ROSTER.read_bytes() == roster
    shutil.rmtree(KIT)
    run(*call)
    assert stories() == first


def test_other_kits_have_one_only_when_asked(run):
    Path("party.csv").write_text(HEAD + ROWS)
    run("kit", "party.csv", "-o", "own")
    assert "adventure" not in yaml.safe_load(Path("own/kit.yaml").read_text())["parts"]
    assert "--theme" in run("kit", "own", "--adventure", 1, "--theme", "western", code=2).stderr
    run("kit", "own", "--adventure", 1)
    assert any("Each time they dawdle" in page for page in drawn("own/print.pdf"))
    run("kit", "fsl", "--seats", 1, "-o", KIT)
    edit_text(SETTINGS, "booklets, adventure]", "booklets]")
    run("kit", "fsl", "-o", KIT)
    assert not any("Each time they dawdle" in page for page in sides()[0])


def test_a_game_with_no_adventures_says_so(run):
    run("new-game", "lamps")
    assert "adventure" not in run("kit", "lamps", "--seats", 1, "-o", KIT).stderr
    assert "There are no adventures for" in run("kit", KIT, "--parts", "gm,adventure").stderr
