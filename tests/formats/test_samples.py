"""Each sample file gives its right result."""

import json

import pypdfium2
import pytest

from reading_help import characters, names, read, said
from sheetsmith.games.bigfoot import BigfootCharacter, Strength, Struggle, Trick
from support import BAD, GOOD, ROSTERS

ERRORS = {
    "three-mistakes": [
        '4:1: error: "nuon" is not a key here. Did you mean "noun"?',
        "7:36: error: Dancing Machine is 6, but Strengths are odd numbers. Use 5 or 7.",
        '12:69: error: Inhumanly Strong tricks up "Strength Of A Bear", which Bigfoot does not have. '
        'Did you mean "Strong as a Bear"?',
    ],
    "two-fifteens": ["9:35: error: Dancing Machine and Massive Stride are both 15, but only one Strength may be 15"],
    "trick-on-struggle": [
        '12:69: error: Inhumanly Strong tricks up "Skepticism", but a Trick cannot be tied to the St'
    ],
    "key-twice": ['13:1: error: "name" is given twice, on lines 2 and 13.'],
    "open-quote": ["2:7: error: The quote opened on line 2 is never closed."],
    "luck-too-big": ["7:7: error: Luck is d12, but luck stops at d10."],
    "no-negative": ["6:18: error: A character has at least one negative trait"],
}


def pages_of(run, path):
    run("sheet", path, "--flatten", "-o", "sheet.pdf")
    with pypdfium2.PdfDocument("sheet.pdf") as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


@pytest.mark.parametrize("name", ["sasquatch", "dwarf", "mezteloc"])
def test_the_authors_characters_are_legal_as_new_and_take_one_page(run, name):
    assert len(characters(read(GOOD / f"{name}.yaml", new=True))) == 1
    assert len(pages_of(run, GOOD / f"{name}.yaml")) == 1


def test_the_dwarf_has_no_name_and_its_trick_finds_its_strength():
    [dwarf] = characters(read(GOOD / "dwarf.yaml"))
    assert (dwarf.name, dwarf.tricks[0].tricks_up) == ("", "My Battleaxe Is My Axe!")


def test_the_veteran_is_printed_whole(run):
    result = json.loads(run("check", GOOD / "veteran.yaml", "--json").stdout)
    assert result == {
        "characters": [{"name": "Old Harrow", "game": "bigfoot", "legal": True, "spent": 21}],
        "problems": [],
    }
    [veteran] = characters(read(GOOD / "veteran.yaml"))
    pages = pages_of(run, GOOD / "veteran.yaml")
    assert len(pages) > 1 and len(veteran.strengths) == 12
    assert [
        text for text in [*names(veteran.strengths), "the last line of the notes."] if text not in " ".join(pages)
    ] == []


def test_every_alphabet_is_drawn_with_no_warning(run):
    expected = ["Źdźbło Kuń", "Søren Blåbær", "Мария Ёлкина", "Nguyễn Thị Hằng", "Θάλεια", "Příliš žluťoučký"]
    assert names(characters(read(GOOD / "alphabets.yaml"))) == expected
    assert run("sheet", GOOD / "alphabets.yaml", "--strict").stderr == ""
    assert all(name in page for name, page in zip(expected, pages_of(run, GOOD / "alphabets.yaml"), strict=True))


def test_literal_text_stays_as_typed(run):
    no, bob, *others = characters(read(GOOD / "literal-text.yaml"))
    assert (no.name, names(no.positive_traits)) == ("No", ["007", "1e3", "null pointer"])
    typed = [
        "Bob <the Bold> & Co",
        "Hide & Seek <b> {{ 7*7 }} (",
        "3*4 | 2*3",
        "=1+1",
        '<img src="logo.png"/> back\\slash )',
    ]
    assert [bob.name, *names(bob.positive_traits), bob.notes] == typed
    assert names(others) == ["../../Ash", "Ash", "ash"]
    page = pages_of(run, GOOD / "literal-text.yaml")[1]
    assert [text for text in typed if text not in page] == []


def test_awkward_names_make_five_files_inside_the_folder(run, tmp_path):
    run("sheet", GOOD / "literal-text.yaml", "-o", "a/b/sheets")
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {path.parent for path in files} == {tmp_path / "a/b/sheets"}
    assert len({path.name.casefold() for path in files}) == 5


def test_a_file_typed_by_hand():
    report = read(GOOD / "typed-by-hand.yaml")
    [wren] = characters(report)
    assert (wren.name, wren.tag, wren.skill, wren.luck, report.entries[0].spent) == ("Wren", "lucky", 6, 8, 7)
    assert (names(wren.positive_traits), names(wren.negative_traits)) == (
        ["Herbs", "Bargaining", "Omens"],
        ["Swimming"],
    )


@pytest.mark.parametrize("name", sorted({*ERRORS, *(path.stem for path in BAD.iterdir())}))
def test_a_bad_sample_gives_its_errors_and_no_file(run, tmp_path, name):
    path = BAD / f"{name}.yaml"
    lines = run("sheet", path, code=1).stderr.splitlines()
    expected = [f"{path}:{error}" for error in ERRORS[name]]
    assert [line[: len(start)] for line, start in zip(lines, expected, strict=True)] == expected
    assert list(tmp_path.iterdir()) == []


def test_the_clean_roster():
    tome, brin, zoe = characters(read(ROSTERS / "clean.csv"))
    strengths = {"Hears Every Twig": 5, "Quick to Hide": 5, "Knows the Trails": 7, "First Aid": 5}
    assert tome == BigfootCharacter(
        name="Tomé",
        player="Sam",
        table="1",
        descriptor="Nervous",
        noun="Park Ranger",
        strengths=tuple(Strength(*pair) for pair in strengths.items()),
        struggle=Struggle("Public Speaking"),
        tricks=(Trick("Flare Gun", tricks_up="Knows the Trails"),),
    )
    assert (brin.player, brin.strengths[1].name, zoe.name, zoe.table) == ("", "Makes Friends, Fast", "Zoë", "2")


def test_a_roster_from_a_european_excel():
    report = read(ROSTERS / "european-excel.csv")
    assert [entry.character for entry in report.entries] == characters(read(ROSTERS / "clean.csv"))
    [note] = said(report)
    assert note.startswith("note: This is not UTF-8") and '"Zoë"' in note


def test_a_sign_up_form():
    report = read(ROSTERS / "sign-up-form.csv")
    assert [entry.character for entry in report.entries] == characters(read(ROSTERS / "clean.csv"))
    [warning] = said(report)
    assert warning.startswith('A1: warning: The column "Timestamp" is no part of a character')


def test_lists_in_one_cell():
    report = read(ROSTERS / "fsl-lists.csv")
    traits = [names(character.positive_traits) for character in characters(report)]
    assert traits == [["Herbs", "Bargaining", "Omens"], ["Fencing", "Dancing", "Insults"]]
    assert [(entry.name, entry.spent) for entry in report.entries] == [("Wren", 0), ("Odo", 4)]
