"""YAML, JSON and folders, as people type, save and get them wrong."""

import json
import unicodedata

import pytest

from reading_help import CLEAN, WREN, WREN_JSON, characters, names, read, read_as, said
from sheetsmith.catalog import Catalog, by_the_book
from sheetsmith.core.problems import SheetsmithError
from sheetsmith.games.fsl import FslCharacter, Trait
from support import GOOD

AS_READ = FslCharacter(
    name="Wren",
    tag="lucky",
    skill=4,
    luck=6,
    positive_traits=(Trait("Herbs"), Trait("Bargaining"), Trait("Omens")),
    negative_traits=(Trait("Swimming"),),
)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.fixture
def yaml(tmp_path):
    return lambda data, **options: read_as(tmp_path / "wren.yaml", data, **options)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, end):
    typed = WREN.replace("Wren", "Zoë “Z” Müller") + "notes: |\n  One\n  Two\n"
    as_json = json.dumps(
        {**json.loads(WREN_JSON), "name": "Zoë “Z” Müller", "notes": "One\nTwo"}, indent="\t", ensure_ascii=False
    )
    for name, text in (("a.yaml", typed), ("a.JSON", as_json)):
        [character] = characters(read_as(tmp_path / name, text.replace("\n", end).encode(encoding)))
        assert (character.name, character.notes) == ("Zoë “Z” Müller", "One\nTwo")


@pytest.mark.parametrize(
    "text",
    [
        WREN.upper()
        .replace("WREN", "Wren")
        .replace("HERBS, BARGAINING, OMENS", "Herbs, Bargaining, Omens")
        .replace("SWIMMING", "Swimming"),
        WREN.replace("positive_traits", "Positive Traits").replace("negative_traits", "negative-traits"),
        WREN.replace("[Swimming]", "Swimming -1").replace("Herbs", "Herbs +1").replace("Omens", "{name: Omens (+1)}"),
        WREN.replace("game: fsl\n", ""),
        WREN + "skill: D4\nluck: 6\nxp: 0.0\nnotes:\nplayer: ~\nartifacts: []\nportrait: ''\nformat: 1\n",
        WREN + "skill: 1d4\n",
        f"%YAML 1.1\n---\n{WREN}...\n---\n",
        f"```yaml\n{WREN}```\n",
        "- " + WREN.replace("\n", "\n  ") + "\n-\n",
        WREN_JSON,
    ],
)
def test_ways_to_type_one_character(yaml, text):
    assert characters(yaml(text)) == [AS_READ]


@pytest.mark.parametrize(
    "text",
    [f"[{WREN_JSON},]", WREN_JSON.replace("}", ', "xp": null, "$schema": "x", "luck": 6.0}'), f"\n{WREN_JSON}\n\n"],
)
def test_ways_to_write_json(tmp_path, text):
    assert characters(read_as(tmp_path / "a.json", text)) == [AS_READ]


def test_escaped_emoji_and_decomposed_accents(tmp_path):
    name = json.dumps("😀 " + unicodedata.normalize("NFD", "Zoë"))
    assert names(characters(read_as(tmp_path / "a.json", WREN_JSON.replace('"Wren"', name)))) == ["😀 Zoë"]


@pytest.mark.parametrize("text", ["No", "on", "007", "1e3", "0x1F", "12:30", "2026-03-14", "5.0", ".inf", "Null", "C#"])
def test_free_text_is_never_taken_for_a_value(yaml, text):
    assert names(characters(yaml(WREN.replace("Wren", text)))) == [text]


def test_documents_anchors_and_merges(yaml):
    wren = "- &wren\n  " + WREN.replace("\n", "\n  ")
    found = characters(yaml(f"{wren}\n- {{<<: *wren, name: Odo}}\n---\n{WREN}"))
    assert names(found) == ["Wren", "Odo", "Wren"] and found[1].positive_traits == AS_READ.positive_traits


@pytest.mark.parametrize("ending", ["# 7", "#  7.", "# 7 of 9", "# 221b Baker Street"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_number_that_yaml_takes_for_a_comment_is_warned_of(yaml, ending, line_end):
    [warning] = said(yaml(WREN.replace("Wren", f"Agent {ending}").replace("\n", line_end)))
    assert warning.startswith('2:7: warning: YAML takes "#') and "put the text in quotes" in warning


@pytest.mark.parametrize(
    "line",
    ["player: Sam # 2nd game", "player: Sam  # 3 more to go", "player: Sam # 2024-05-01", "concept: Spy # 2 XP",
     "xp: 4 # 6", "luck: d6 # 8", "player: # 7", 'player: "Sam" # 7', "player: Sam\n# 7"],
)  # fmt: skip
def test_an_ordinary_comment_is_passed_in_silence(yaml, line):
    assert said(yaml(f"{WREN}{line}\n")) == []


def test_a_name_that_yaml_cuts_short_is_warned_of(yaml):
    report = yaml(WREN.replace("Wren", "Agent #7") + "player: Zoë # a comment\nconcept: Spy #1\n")
    assert [line.split(" for a comment")[0] for line in said(report)] == [
        '2:7: warning: YAML takes "#7"',
        '7:10: warning: YAML takes "#1"',
    ]
    assert names(characters(yaml(WREN.replace("Wren", '"Agent #7"')))) == ["Agent #7"]


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ("name:", "nmae:", '2:1: error: "nmae" is not a key here. Did you mean "name"?'),
        ("name: Wren", "name: Wren\nName: Odo", '3:1: error: "name" is given twice, on lines 2 and 3.'),
        ("name: Wren", "colour: red", '2:1: error: "colour" is not a key here. The keys are name, player,'),
        ("fsl", "flsl", '1:7: error: "flsl" is not a game that we know. Did you mean "fsl"?'),
        ("lucky", "lukcy", '3:6: error: Tag is "lukcy", but it can only be skilled or lucky. Did you mean "lucky"?'),
        ("name: Wren", "xp: lots", '2:5: error: XP is "lots", but it must be a whole number.'),
        ("name: Wren", "xp: 1.000", '2:5: error: XP is "1.000", but it must be a whole number.'),
        ("name: Wren", "xp: -1", "2:5: error: XP is -1, which is out of range. Use 0 or more."),
        ("name: Wren", "skill: 2d6", '2:8: error: Skill is "2d6", but it must be one die.'),
        ("Omens", "{name: Omens, fickle: maybe}", '4:60: error: Positive Trait 3 Fickle is "maybe", but it is a tick.'),
        ("Omens", "Omens, {fickle: yes}", "4:45: error: Positive Trait 4 has no name."),
        ("name: Wren", "format: 2", "2:9: error: This was written by a newer Sheetsmith"),
        ("Wren", "[Wren]", "2:7: error: Name takes one value, but here it has a list."),
        ("Wren", "Wren: the Wise", "2:11: error: This text has a colon in it"),
        ("Wren", '"Wren" the Wise', "2:14: error: YAML gives a sign in this text a meaning of its own."),
        ("Wren", "@wren", "2:7: error: Text cannot start with @ in YAML."),
        ("Wren", "*Wren", '2:7: error: "*Wren" points to no anchor above it.'),
        ("Wren", "!Kung Wren", '2:7: error: YAML takes "!Kung" for a tag and drops it.'),
        ("Wren", "&Co Wren", '2:7: warning: YAML takes "&Co" for an anchor and drops it.'),
        ("Wren", '"C:\\wren"', "2:10: error: A backslash starts a code inside double quotes."),
        ("Wren", '"C:\\bin"', "2:7: error: Name holds the control code U+0008"),
        ("Wren", "Wr\x1ben", "2:9: error: There is an invisible control code (U+001B) here."),
        ("name: Wren", "name:Wren", '2:5: error: Put a space after the colon in "name:".'),
        ("name: Wren", "name:\xa0Wren", "2:6: error: This is a no-break space."),
        ("name: Wren", "Wren", '2:1: error: This line is neither "key: value" nor "- entry".'),
        ("[Swimming]", "\n\t- Swimming", "6:1: error: This line is indented with a tab"),
        ("Omens]", "Omens", "4:18: error: The [ here is not closed"),
        ("tag:", " tag:", "3:1: error: This line does not line up"),
    ],
)
def test_one_slip_in_yaml_is_one_problem(yaml, old, new, start):
    assert [line[: len(start)] for line in said(yaml(WREN.replace(old, new)))] == [start]


@pytest.mark.parametrize(
    ("old", "new", "start"),
    [
        ('"Wren",', '"Wren"', "1:32: error: A comma or a closing bracket should come here."),
        ('"Wren"', "Wren", "1:25: error: A value should come here."),
        ('"Wren"', "'Wren'", "1:25: error: JSON takes only straight double quotes"),
        ('"Wren"', '"C:\\wren"', "1:25: error: A backslash in this text starts no code"),
        ('"Wren"', '"\\ud83d"', "1:25: error: Name holds the control code U+D83D"),
        ('"Wren",', '"Wren,\n', "1:25: error: The quote opened on line 1 is never closed."),
        ('"Wren",', '"Wren",\n"name": "Odo",', '2:1: error: "name" is given twice, on lines 1 and 2.'),
        ("{", "// mine\n{", "1:1: error: JSON has no comments."),
        ("}", "", "1:1: error: The { opened on line 1 is never closed."),
    ],
)
def test_one_slip_in_json_is_one_problem(tmp_path, old, new, start):
    assert [line[: len(start)] for line in said(read_as(tmp_path / "a.json", WREN_JSON.replace(old, new)))] == [start]


def test_every_problem_of_every_file_comes_in_one_run(run, tmp_path):
    (tmp_path / "a.yaml").write_text(WREN + "xp: many\nluck: d12\n---\n" + WREN + "---\n" + WREN + "colour: red\n")
    (tmp_path / "b.json").write_text("{")
    (tmp_path / "c.csv").write_text(CLEAN.replace(",7,", ",8,"), encoding="utf-8")
    result = run("check", "a.yaml", "b.json", "c.cvs", "c.csv", code=1)
    places = [line.split(": error: ")[0] for line in result.stderr.splitlines()]
    assert places == ["a.yaml:6:5", "a.yaml:7:7", "a.yaml:20:1", "b.json:1:1", "c.cvs", "c.csv:J2"]
    assert 'There is no such file. Did you mean "c.csv"?' in result.stderr
    assert [line.split(":")[0] for line in result.stdout.splitlines()] == ["Wren", "Brin", "Zoë"]


def test_several_characters_joined_the_wrong_way(yaml):
    assert said(yaml(WREN + WREN))[0].endswith("In YAML, a line of --- starts another character.")
    [error] = said(yaml("characters:\n- " + WREN.replace("\n", "\n  ")))
    assert error.startswith('1:1: error: Characters go at the top of a file, not under "characters".')


def test_the_game_option_is_for_files_that_do_not_say(yaml):
    assert characters(yaml(WREN, default=by_the_book("bigfoot"))) == [AS_READ]
    assert "names no game" in said(yaml("name: Wren\nplayer: Sam"))[0]
    assert "The tag is missing" in " ".join(said(yaml("name: Wren\nplayer: Sam", default=by_the_book("fsl"))))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_house_rules_as_people_save_them(tmp_path, encoding):
    path = tmp_path / "house.yaml"
    path.write_bytes("Game: Bigfoot\r\nTitle: Café\r\nRules:\r\n  Starting Value: 7.0\r\n".encode(encoding))
    game = Catalog([path])["bigfoot"]
    assert (game.house.title, game.rules.starting_value) == ("Café", 7)


def test_house_rules_and_characters_are_not_taken_for_each_other(yaml, tmp_path):
    assert said(yaml("game: fsl\nrules: {}\ntext: Hi")) == [
        "error: These are house rules, not a character. Give them with --rules."
    ]
    with pytest.raises(SheetsmithError, match='"tag" is not a key here'):
        Catalog([GOOD / "mezteloc.yaml"])


def test_a_folder_is_read_one_level_deep_in_name_order(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "a.yaml").write_text(WREN.replace("Wren", "Deep"))
    (tmp_path / "c.yml").write_text(WREN.replace("Wren", "Last"))
    (tmp_path / "B.csv").write_text(CLEAN, encoding="utf-8")
    (tmp_path / "a.json").write_text(WREN_JSON)
    assert names(characters(read(tmp_path))) == ["Wren", "Tomé", "Brin", "Zoë", "Last"]


def test_files_that_plainly_hold_no_character_get_one_note(run, tmp_path):
    run("handout", "fsl", "-o", "party/handout.pdf")
    others = {
        "house.yaml": "game: fsl\ntitle: Ours\nrules: {ties_succeed: no}",
        "face.png": "",
        "~$roster.xlsx": "Sam",
        ".~lock.roster.ods#": "Sam",
        "._wren.yaml": "\0",
        "snacks.csv": "Name,Brings\nSam,Crisps",
        "package.json": '{"name": "site", "version": "1"}',
        "empty.yaml": "",
    }
    for name, text in {**others, "wren.yaml": WREN}.items():
        (tmp_path / "party" / name).write_text(text)
    result = run("check", "party", "--strict")
    assert result.stdout == "Wren: legal (FSL)\n"
    [note] = result.stderr.splitlines()
    assert note.startswith("party: note: Skipped 9 files with no character: ")


def test_a_broken_character_in_a_folder_is_not_skipped(tmp_path):
    (tmp_path / "a.yaml").write_text(WREN)
    (tmp_path / "b.yaml").write_text(WREN.replace("Wren", '"Wren'))
    assert said(read(tmp_path))[0].startswith("2:7: error: The quote opened")


def test_an_unedited_sheet_beside_its_data_file_is_passed_over(run, tmp_path):
    (tmp_path / "wren.yaml").write_text(WREN)
    run("sheet", "wren.yaml", "-o", "Wren.pdf")
    report = read(tmp_path)
    assert [entry.source.name for entry in report.entries] == ["wren.yaml"]
    assert said(report) == []
    (tmp_path / "wren.yaml").unlink()
    assert characters(read(tmp_path)) == [AS_READ]


def test_a_folder_with_no_characters_is_an_error(run, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "This folder holds no characters." in run("check", "empty", code=1).stderr
