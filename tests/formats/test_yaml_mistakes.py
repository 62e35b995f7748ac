"""Hand-typed YAML that would be lost or misread gets one message, which shows the right line."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from reading_help import CLEAN, WREN, characters, names, read, read_as, said
from sheetsmith import check_character
from sheetsmith.games.fsl import FslCharacter, Trait

MOSS = """\
game: bigfoot
descriptor: Social
noun: Sasquatch
struggle: Doubt
tricks:
  - {name: Axe, tricks_up: Bear}
strengths:
  - Fuzzy
  - Dancer
  - Bear
  - Stride
"""
STRENGTHS = MOSS[MOSS.index("\n  - Fuzzy") :]
DASHES = "with a dash and a space, lined up"


@pytest.fixture
def typed(tmp_path):
    return lambda text: read_as(tmp_path / "hero.yaml", text)


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (MOSS + "  - {name:Climbing}", 'Put a space after the colon in "name:"'),
        (MOSS + "  - {name: Climbing, value:7}", 'Put a space after the colon in "value:"'),
        (MOSS + "  - name:Climbing\n    value:7", 'Put a space after the colon in "name:"'),
        (MOSS + "  - {name: Climbing, value 7}", 'Add the colon, as in "value: 7"'),
        (MOSS + "  - {name: Climbing, stressed}", 'Write "stressed: yes"'),
        (MOSS + "questions: {trick}", 'Write "trick: yes"'),
        (MOSS + "  - {name: Climbing, note: Old, name2}", "put quotes around text that has a comma"),
        (MOSS.replace("Bear}", "Bear, kind}"), '"kind" has no value'),
        (MOSS + "  - {Climbing}", "Write Climbing."),
        (MOSS + "  - Climbing:", "Write Climbing."),
        (MOSS + "  - Fame: 7", "Write {name: Fame, value: 7}"),
        (MOSS + "  - Climbing: stressed", "Write {name: Climbing, stressed: yes}"),
        (MOSS + "  - Climbing:\n      value: 7", "Write {name: Climbing, value: 7}"),
        (MOSS + "  - {nam: Climbing}", 'Did you mean "name"?'),
        (MOSS.replace("{name: Axe, tricks_up: Bear}", "Axe: Bear"), "Write {name: Axe, tricks_up: Bear}"),
        (WREN.replace("Herbs", "Herbs: +1"), "Write Herbs,"),
        (WREN.replace("Herbs", "Herbs: 1"), "Write Herbs,"),
        (WREN.replace("Herbs", "Lore: Dragons"), 'Write "Lore: Dragons".'),
        (re.sub(r"- (\w+)\n", r"\1: 7\n", MOSS), "- {name: Fuzzy, value: 7}   - {name: Dancer, value: 7}"),
        (MOSS.replace("  - Dancer", "    - Dancer").replace("Social", "Søcial Ёж"), DASHES),
        (MOSS.replace("  - Dancer", "    - Dancer").replace("\n", "\r\n"), DASHES),
        *((MOSS.replace(STRENGTHS, STRENGTHS.replace("- ", it)), DASHES) for it in ("", "-", "• ", "– ", "* ", "1. ")),
        (WREN.replace(" [Swimming]", "\n  -Swimming"), DASHES),
        (WREN.replace("Herbs, ", "Herbs\n  "), "end it with a comma"),
        (MOSS.replace(" Doubt", "\n  Doubt\n  Heights"), "YAML joins these lines into one name"),
        (MOSS + "  - name: Climbing\n      value 7", "YAML joins these lines into one name"),
        (MOSS.replace(STRENGTHS, " Fuzzy, Dancer, Bear, Stride"), "[Fuzzy, Dancer, Bear, Stride]"),
        (WREN.replace("positive_traits", "traits"), '"positive_traits" or "negative_traits"?'),
        (WREN + "notes:\n  - Owes money", 'write "notes: |"'),
        (WREN + "player: “Agent: 7”", "straight quotes"),
        (WREN + "player: “Agent #7”", "straight quotes"),
        (WREN + "# Who plays.\n player: Sam", "Delete its first space"),
        ("{\\rtf1\\ansi game: fsl}", "Make Plain Text"),
    ],
    ids=lambda text: text[-24:],
)
def test_one_slip_is_one_message(typed, text, advice):
    [message] = said(typed(text))
    assert advice in message


@pytest.mark.parametrize("other", ["{name:Odo, tag:lucky}", "Odo:", "{Odo}"])
def test_a_character_of_empty_keys_is_not_dropped(typed, other):
    assert not typed(f"{WREN}---\n{other}").ok
    assert not typed(f"{WREN}---\n- {other}").ok


def test_what_is_plainly_empty_is_passed_over(typed):
    [moss] = characters(typed(f"{MOSS}  -\n  - {{name: , Value: }}\ntreasures: none\n---\nname:\nnoun:\n"))
    assert (len(moss.strengths), moss.treasures) == (4, ())


def test_a_line_of_no_break_spaces_joins_nothing(typed):
    [moss] = characters(typed(MOSS.replace("Doubt", "Doubt\n  \xa0")))
    assert moss.struggle.name == "Doubt"


def test_free_text_stays_as_typed(typed):
    lines = '  - Fast, Loud\n  - "One\n    - name"\n  - Agent:X\nnotes: One\n  - two, three\nplayer: “Sam”\n'
    [moss] = characters(typed(f'{MOSS}{lines}treasures: "None"'))
    assert names(moss.strengths)[4:] == ["Fast, Loud", "One - name", "Agent:X"]
    assert (moss.notes, moss.player, names(moss.treasures)) == ("One - two, three", "“Sam”", ["None"])


@pytest.mark.parametrize("flow", [False, None, True])
def test_a_name_that_a_program_wrapped_is_one_name(typed, flow):
    data, long = yaml.safe_load(MOSS), "Climbs - " * 30 + "trees"
    data["strengths"].append(long)
    [moss] = characters(typed(yaml.safe_dump(data, default_flow_style=flow)))
    assert moss.strengths[-1].name == long


@pytest.mark.parametrize("name", ["Tall 7", "Tall (7)", "Tall:7", "Tall - 7"])
def test_a_value_in_a_name_is_warned_of(typed, name):
    [message] = said(typed(f"{MOSS}  - {name}"))
    assert "warning" in message
    assert "{name: Tall, value: 7}" in message


def test_a_number_that_belongs_to_the_name_is_not(run, typed, tmp_path):
    before = characters(typed(f"{MOSS}  - Area 51\n  - Catch-7\n  - '7'\n  - {{name: Cloud 9, value: 5}}"))
    run("convert", tmp_path / "hero.yaml", "-o", tmp_path / "again.yaml")
    assert characters(read(tmp_path / "again.yaml")) == before


@pytest.mark.parametrize("word", ["Fickle Fate", "fate"])
def test_the_sheets_name_for_an_effect(typed, word):
    [wren] = characters(typed(f"{WREN}artifacts: [{{name: Coin, effect: {word}}}]"))
    assert wren.artifacts[0].effect == "fickle"


def test_yaml_saved_as_txt(tmp_path):
    assert "Rename it hero.yaml" in said(read_as(tmp_path / "hero.yaml.txt", MOSS))[0]
    assert "Rename it hero.yaml" in said(read(tmp_path))[0]
    assert "ends in .yaml" in said(read_as(tmp_path / "hero.txt", MOSS))[0]


def test_slips_in_the_call(run):
    run("new", "fsl", "-o", "my hero.yaml")
    assert 'sheetsmith sheet "my hero.yaml"' in Path("my hero.yaml").read_text()
    assert "sheetsmith blank bigfoot" in run("sheet", "bigfoot", code=1).stderr
    assert "put -o before it" in run("sheet", "my hero.yaml", "out.pdf", code=1).stderr


def test_a_die_given_as_text_in_python():
    hero = FslCharacter(
        tag="lucky", skill="d8", positive_traits=tuple(map(Trait, "ABC")), negative_traits=(Trait("D"),)
    )
    entry = check_character("fsl", hero)
    assert (entry.problems, entry.character.skill) == ((), 8)


def test_a_roster_is_read_without_the_slow_search_for_games(tmp_path):
    (tmp_path / "party.csv").write_text(CLEAN, encoding="utf-8")
    code = "import sys, sheetsmith; sheetsmith.load('party.csv'); sys.exit('importlib.metadata' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
