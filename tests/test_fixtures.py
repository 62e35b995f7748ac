"""Files of the first format, which every later version must read whole. Never regenerate them."""

import hashlib
from dataclasses import replace

import pytest

import sheetsmith
from sheetsmith.core.character import Step
from sheetsmith.games.bigfoot import BigfootCharacter, Questions, Strength, Struggle, Treasure, Trick
from sheetsmith.games.fsl import Artifact, FslCharacter, Trait
from support import TESTS

FOLDER = TESTS / "fixtures" / "format-1"
MOSSBACK = BigfootCharacter(
    name="Mossback",
    player="Sam",
    table="2",
    descriptor="Social",
    noun="Sasquatch",
    strengths=(
        Strength("Lovable Fuzzball", 5),
        Strength("Dancing Machine", 5),
        Strength("Strong as a Bear", 7, True, "Lifts logs for fun"),
        Strength("Massive Stride", 5),
        Strength("Whistles", 5),
        Strength("Finds Berries", 5),
        Strength("Знает лес", 9),
    ),
    struggle=Struggle("Skepticism", "Believes anything"),
    tricks=(
        Trick("Old Map", "Gear", "Знает лес"),
        Trick("Inhumanly Strong", "Supernatural ability", "Strong as a Bear", True),
    ),
    treasures=(Treasure("Glowing Moss", "Seeing in the dark", True, True),),
    level_ups=8,
    questions=Questions(stressed=True, trick=True),
    portrait="portrait.png",
    notes=(
        "Owes the ranger a favour.\nKeeps a tin of buttons under the third root of the big cedar.\n"
        "Has never seen the sea.\nIs afraid of the mail van.\nKnows where the bees sleep.\nSings when it rains.\n"
        "Will not cross the iron bridge.\nThis is the last line."
    ),
    history=(Step("raise", ("Strong as a Bear",), "Held up a bridge"),),
)
THALEIA = FslCharacter(
    name="Θάλεια",
    player="Kim",
    concept="Hedge witch",
    tag="lucky",
    skill=6,
    luck=8,
    positive_traits=(Trait("Herbs"), Trait("Bargaining"), Trait("Omens", True), Trait("Agent #7")),
    negative_traits=tuple(map(Trait, ["Swimming", "Heights", "Cats", "Cursed"])),
    xp=2,
    artifacts=(Artifact("Star Lens", "advantage", skill=14), Artifact("Bent Coin", luck=7)),
    notes="Wants her <broom> back.",
    history=(Step("award", ("3",)), Step("raise", ("luck",), "Won at cards")),
)


@pytest.mark.parametrize(
    "files", [["characters.yaml"], ["characters.json"], ["roster.csv"], ["bigfoot.pdf", "fsl.pdf"]], ids=" ".join
)
def test_they_read_whole(files):
    report = sheetsmith.check([FOLDER / name for name in files])
    assert report.problems == []
    assert [entry.character for entry in report.entries] == [MOSSBACK, THALEIA]
    assert report.entries[0].picture


def test_house_rules_read_from_their_file_and_from_a_sheet():
    book = sheetsmith.find_game("fsl").rules
    for game in (sheetsmith.find_game("fsl", rules=FOLDER / "house.yaml"), sheetsmith.load(FOLDER / "fsl.pdf")[0].game):
        assert game.rules == replace(book, ties_succeed=False, xp_cost=replace(book.xp_cost, skill=5))
        assert (game.house.title, game.house.text) == ("Long Night", "Snacks earn **1 XP**.")


def test_they_are_as_first_written():
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(FOLDER.iterdir())))
    assert digest.hexdigest()[:16] == "5895714d4fe93bc8"
