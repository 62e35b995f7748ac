import json
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from playing import play
from sheetsmith.catalog import Catalog
from sheetsmith.formats.character_file.splice import spliced
from sheetsmith.formats.character_file.yaml_writer import with_bare_names
from sheetsmith.workflows.load import check_inputs
from strategies import entries

WREN = "game: fsl\ntag: lucky\npositive_traits: [A, B, C]\n"
HERO = "game: bigfoot\ndescriptor: Shy\nnoun: Yeti\n"
ROWS = "strengths: [A, B, C, D]\n"
TRICK = "tricks: [{name: T, tricks_up: A}]\n"


def edited(run, text, *moves, suffix=".yaml"):
    """A file's text after some moves, up to its history."""
    path = Path("hero" + suffix)
    path.write_bytes(text.encode())
    for move in moves:
        run("advance", path, *move.split())
    return path.read_bytes().decode().partition("history:")[0]


def test_only_what_changed_is_touched(run):
    before = (
        "# Sam's hero\n"
        "Game:   bigfoot\n"
        "descriptor: 'Shy'\n"
        "noun: Yeti\n"
        "\n"
        "strengths:  # two and two\n"
        "- A   # from Shy\n"
        "- name: B\n"
        "  value: 7  # game 1\n"
        "- C\n"
        "- D\n"
        "\n"
        "# Found in a cave\n"
        "tricks:\n"
        "    -   name: T\n"
        "        Tricks Up: a\n"
        "struggle:\n"
        "  name: S\n"
        "  note: Old words  # why\n"
        "notes: |\n"
        "  # not a comment\n"
    )
    moves = ("raise A", "raise B", "add-strength E", "add-trick U E", "trade-struggle Z", "replace A Q")
    assert edited(run, before, *moves) == (
        before.replace("- A ", "- {name: Q, value: 7} ")
        .replace("value: 7  #", "value: 9  #")
        .replace("- D\n", "- D\n- {name: E, value: 5}\n")
        .replace("Up: a\n", "Up: Q\n    - name: U\n      tricks_up: E\n")
        .replace("name: S\n  note: Old words  # why\n", "name: Z\n  # why\nlevel_ups: 6\n")
    )


@pytest.mark.parametrize(
    ("before", "move", "after"),
    [
        (" [X, Y]", "remove-negative X", " [Y]"),
        (" [X, Y]  # c", "remove-negative Y", " [X]  # c"),
        (" [X,Y,]", "add-negative Z", " [X,Y, Z,]"),
        (" [\n  X,  # x\n  Y  # y\n]", "add-negative Z", " [\n  X,  # x\n  Y,  # y\n  Z\n]"),
        (" [\n  X,  # x, y\n  Y\n]", "remove-negative Y", " [\n  X  # x, y\n  \n]"),
        ("\n  - X  # x\n  # a - b\n  - Y", "remove-negative X", "\n  # x\n  # a - b\n  - Y"),
        ("\n- X  # a - b\n-\n  name: Y\n  fickle: yes", "remove-negative Y", "\n- X  # a - b"),
        (" X [or so]  # c", "add-negative Z", ' ["X [or so]", Z]  # c'),
        ("\n  name: X  # c\n  fickle: yes", "add-negative Z", "\n  - name: X  # c\n    fickle: yes\n  - Z"),
        ("\n  - >\n    X\n", "add-negative No", '\n  - >\n    X\n  - "No"\n'),
    ],
)
def test_a_list_keeps_its_style_and_its_comments(run, before, move, after):
    result = edited(run, f"{WREN}negative_traits:{before}\nxp: 1\n", move)
    assert result == f"{WREN}negative_traits:{after}\nxp: {int(move.startswith('add'))}\n"


@pytest.mark.parametrize("empty", ["", " []", " ~", " null"])
def test_an_empty_history_is_filled(run, empty):
    edited(run, f"{WREN}negative_traits: X\nxp:\nhistory:{empty}  # kept for me\n", "award 2")
    assert Path("hero.yaml").read_text().endswith('xp: 2\nhistory:  # kept for me\n  - {move: award, args: ["2"]}\n')


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "codec"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("", "utf-16-be"), ("", "cp1252")],
)
def test_encoding_and_line_ends_stay(run, newline, mark, codec):
    def saved(text):
        return (mark + text.replace("\n", newline)).encode(codec)

    Path("a.yaml").write_bytes(saved(f"# Café\n{WREN}xp: 1\nnegative_traits:\n  - Zoë\n  - X"))
    run("advance", "a.yaml", "remove-negative", "Zoë")
    history = "history:\n  - {move: remove-negative, args: [Zoë]}"
    assert Path("a.yaml").read_bytes() == saved(f"# Café\n{WREN}xp: 0\nnegative_traits:\n  - X\n{history}")


def test_letters_that_the_encoding_lacks_are_escaped(run):
    Path("a.yaml").write_bytes(f"# Café\n{WREN}negative_traits: [X]\n".encode("cp1252"))
    run("advance", "a.yaml", "add-negative", "Ёж🦔")
    assert Path("a.yaml").read_bytes().startswith(b"# Caf\xe9\n")
    assert check_inputs([Path("a.yaml")], Catalog()).entries[0].character.negative_traits[1].name == "Ёж🦔"


@pytest.mark.parametrize("name", ["One", "Two", "Three"])
def test_characters_that_share_values_through_anchors_advance_apart(run, name):
    Path("party.yaml").write_text(
        "- &base\n  game: fsl\n  name: One\n  tag: lucky\n  xp: 9\n"
        "  positive_traits: &good [A, B, C]\n  negative_traits: [X]\n"
        "- {<<: *base, name: Two}\n"
        "- {game: fsl, name: Three, tag: lucky, xp: 9, positive_traits: *good, negative_traits: Y}\n"
    )
    run("advance", "party.yaml", "--name", name, "add-trait", "D")
    party = check_inputs([Path("party.yaml")], Catalog()).entries
    assert {e.name: (e.character.xp, len(e.character.positive_traits), len(e.character.history)) for e in party} == {
        other: (7, 4, 1) if other == name else (9, 3, 0) for other in ("One", "Two", "Three")
    }


@pytest.mark.parametrize(
    ("traits", "move"),
    [
        ("[{name: X,  # one\n  fickle: yes  # two\n  }, Y]", "remove-negative X"),
        ("[Y, {name: X,  # one\n  fickle: yes  # two\n  }]", "remove-negative X"),
        ("{name: X,  # one\n  fickle: yes  # two\n  }", "add-negative Y"),
    ],
)
def test_comments_inside_braces_outlast_what_they_were_in(run, traits, move):
    result = edited(run, f"{WREN}negative_traits: {traits}\nxp: 1\n", move)
    assert re.findall("# .*", result) == ["# one", "# two"]


def test_a_layout_that_defeats_the_edits_is_left_alone(run):
    text = f"{HERO}strengths:\n  - ? name\n    : A\n  - B\n  - C\n  - D\nstruggle: S\n{TRICK}"
    Path("a.yaml").write_text(text)
    assert "sheetsmith convert" in run("advance", "a.yaml", "raise", "A", code=1).stderr
    assert Path("a.yaml").read_text() == text


@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_json_keeps_its_layout(run, indent):
    hero = yaml.safe_load(f"{HERO}{ROWS}struggle: S\n{TRICK}")
    result = edited(run, json.dumps(hero, indent=indent), "add-trick U B", "replace C Ж", suffix=".json")
    hero["strengths"][2] = "Ж"
    hero["tricks"].append({"name": "U", "tricks_up": "B"})
    history = [{"move": "add-trick", "args": ["U", "B"]}, {"move": "replace", "args": ["C", "Ж"]}]
    assert result == json.dumps({**hero, "level_ups": 1, "history": history}, indent=indent, ensure_ascii=False)


def commented(text):
    return "".join(f"{line}  # c{number}\n" for number, line in enumerate(text.splitlines()))


LAYOUTS = [
    (".yaml", lambda data: yaml.safe_dump(data, allow_unicode=True)),
    (".yaml", lambda data: yaml.safe_dump([data], default_flow_style=True)),
    (".yaml", lambda data: yaml.safe_dump(data, default_style="|", indent=4).replace("\n", "\r\n")),
    (".yaml", lambda data: commented(yaml.safe_dump([data], default_style='"', width=10**6))),
    (".yaml", lambda data: commented(json.dumps(data, indent=2, ensure_ascii=False))),
    (".json", lambda data: json.dumps([data], indent=1)),
]


@given(entries, st.data())
def test_any_moves_can_be_written_into_any_layout(old, data):
    # spliced() reads its result back, and raises unless it is the new character.
    new = [old, *play(data, old, 4)][-1]
    for suffix, lay_out in LAYOUTS:
        text = lay_out(with_bare_names(old.game, old.character))
        result = spliced(text.encode(), Path("hero" + suffix), {0: (old, new)}).decode()
        assert (result == text) == (new is old)
        assert re.findall(r"# c\d+$", result, re.MULTILINE) == re.findall(r"# c\d+$", text, re.MULTILINE)
