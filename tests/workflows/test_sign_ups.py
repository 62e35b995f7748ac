"""From an online form's export to a kit."""

import csv
import re
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import pdfs
import sheetsmith
from sheetsmith import FileData
from sheetsmith.core.sheet import leaves
from sign_up_support import FORMS, csv_of, everything_in, guessed

EXPORT = FORMS / "form-export.csv"


def texts_of(entry):
    return {value for _, value in leaves(entry.game.dump(entry.character)) if isinstance(value, str)}


@pytest.mark.parametrize(
    ("form", "count", "player", "kept", "private"),
    [
        (
            "form-export.csv",
            14,
            "Maya Chen",
            "Fernie Moss|Hiding|painting|Climbing|stomping|Loud noises",
            "peanut|premade",
        ),
        (
            "google-fsl.csv",
            5,
            "Ana Ruiz",
            "Vex Nightshade|skilled|lockpicking|lying|parkour|trusting ppl",
            "shellfish|lactose",
        ),
        (
            "google-both-games.csv",
            5,
            "Jo Adeyemi",
            "Gary|three raccoons in a coat|taxes|small talk|stairs",
            "divorce|spiders",
        ),
        ("google-both-games.csv", 5, "李明", "fsl|小龙|skilled|kung fu|mornings", "divorce"),
        ("microsoft-fsl.csv", 3, "Na", "lucky|Archery|Cooking|Sneaking", "wheelchair"),
        ("microsoft-bigfoot.xlsx", 5, "Hana Sato", "frog scientist|jumping, like really high|lab safety", "555 010"),
        (
            "surveymonkey-bigfoot.csv",
            3,
            "vik p",
            "chronically online|ghost|Singing|memes|possessing toasters",
            "555-010|192.0.2",
        ),
    ],
)
def test_an_export_becomes_a_kit_in_two_commands(run, form, count, player, kept, private):
    said = run("columns", FORMS / form, "-o", "map.yaml").output
    said += run("kit", FORMS / form, "--columns", "map.yaml", "--latest", "--fill", "-o", "kit").output
    entries = sheetsmith.load("kit/roster.csv")
    (own,) = (entry for entry in entries if entry.character.player == player)
    assert len(entries) == len(sheetsmith.load("kit/sheets")) == count and set(kept.split("|")) <= texts_of(own)
    secret = re.compile(rf"@example\.org|school\.example|{private}", re.IGNORECASE)
    assert [found[0] for text in (said, *everything_in(".")) if (found := secret.search(text))] == []


def test_every_word_that_a_player_gave_is_kept():
    entries = sheetsmith.load(EXPORT, columns=guessed(EXPORT), latest=True, fill=True)
    rows = {row[2]: row[3:10] for row in list(csv.reader(EXPORT.read_text("utf-8").splitlines()))[1:]}
    assert {entry.character.player for entry in entries} == set(rows)
    for entry in entries:
        typed = set(re.findall(r"[\w/]+", " ".join(rows[entry.character.player]))) - {"and", "idk", "N/A"}
        # Priya names five things to be good at.
        lacked = typed - set(re.findall(r"\w+", " ".join(texts_of(entry))))
        assert lacked == ({"jumping"} if entry.character.player == "Priya" else set())
        assert all(any(word in problem.message for problem in entry.problems) for word in lacked)
        assert entry.character.name and sheetsmith.check_character(entry.game, entry.character).legal


@pytest.mark.parametrize(
    "form", ["form-export.csv", "two-headers.csv", "microsoft-fsl.csv", "surveymonkey-bigfoot.csv"]
)
def test_a_form_is_not_guessed_at_but_leads_to_columns(run, form):
    (error,) = run("kit", FORMS / form, "--fill", "--game", "fsl", code=1).stderr.splitlines()
    assert "sheetsmith columns" in error and not Path("output").exists()


def test_the_map_has_every_column_and_shows_answers_that_are_not_private(run):
    text = run("columns", EXPORT, "--game", "bigfoot").stdout
    header = next(csv.reader(EXPORT.read_text("utf-8").splitlines()))
    meanings = ["ignore", "identity", "Player", "Name", "Descriptor", "Noun", "Strengths", "Strengths", "Struggle"]
    assert yaml.safe_load(text) == {
        "game": "bigfoot",
        "columns": dict(zip(header, [*meanings, "Trick 1", "ignore"], strict=True)),
    }
    assert '"Sasquatch", "Goose"' in text and "@" not in text and "peanut" not in text


def test_a_surveys_tick_columns_feed_one_list():
    form = FORMS / "two-headers.csv"
    short = FileData(
        "map.yaml",
        b"game: fsl\ncolumns: {Respondent ID: ignore, Name: Name, Tag: Tag, "
        b"Positive Traits: Positive Traits, Negative Traits: Negative Traits}",
    )
    for columns in (guessed(form), short):
        found = {
            it.name: [trait.name for trait in it.character.positive_traits]
            for it in sheetsmith.load(form, columns=columns)
        }
        assert found == {"Wren": ["Herbs", "Maps", "Omens"], "Odo": ["Herbs", "Omens", "Locks"]}


def test_a_tick_stands_for_its_option():
    header = ["Your name?", *(f"What are they good at? [{it}]" for it in ("Herbs", "Maps", "Omens", "Locks"))]
    form = csv_of(header, ["Sam", "TRUE", "FALSE", "x", "1"])
    (entry,) = sheetsmith.load(form, columns=guessed(form, game="fsl"), draft=True)
    assert [trait.name for trait in entry.character.positive_traits] == ["Herbs", "Omens", "Locks"]


def test_name_beside_character_name_is_the_player():
    (entry,) = sheetsmith.load(FORMS / "ms-forms.xlsx")
    assert (entry.name, entry.character.player) == ("Wren", "Sam Player")


@pytest.mark.parametrize(
    ("question", "typed", "answers"),
    [
        ("Name two things they are good at", "Climbing and stomping", ["Climbing", "stomping"]),
        ("Name two things they are good at", "hide and seek, rock and roll", ["hide and seek", "rock and roll"]),
        ("Name 2 things they are good at", "hide and seek and running", ["hide and seek", "running"]),
        ("What are they good at?", "hide and seek", ["hide and seek"]),
        ("What are they good at? (e.g. two swords)", "hide and seek", ["hide and seek"]),
        ("Name one thing they are good at", "jumping, a lot", ["jumping, a lot"]),
        ("List three things they are good at", "a1, b2 and c3", ["a1", "b2", "c3"]),
        ("Name two things they are good at", "Maps, maps, idk", ["Maps"]),
    ],
)
def test_a_cell_holds_as_many_answers_as_were_asked_for(question, typed, answers):
    form = csv_of(["Your name?", question], ["Sam", typed])
    (entry,) = sheetsmith.load(form, columns=guessed(form, game="bigfoot"), draft=True)
    assert [strength.name for strength in entry.character.strengths] == answers


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("Is there anything you struggle with that we should know?", "reading"),
        ("Parent's full name", "Pat Lee"),
        ("Notes", "has asthma"),
        ("What is your favourite colour?", "green"),
        ("Are you good at games?", "Yes"),
        ("Upload a picture of your character", "https://example.org/a.png"),
    ],
)
def test_what_is_unsure_or_private_is_ignored(question, answer):
    form = csv_of(["Your name?", question], ["Sam", answer])
    assert yaml.safe_load(guessed(form, game="bigfoot").data)["columns"] == {"Your name?": "Player", question: "ignore"}


@given(st.lists(st.text(max_size=30), min_size=1, max_size=4), st.text(max_size=20))
def test_any_headers_give_a_map_that_fits_them(headers, answer):
    form = csv_of(["Timestamp", "What is your name?", *headers], ["1", "Sam", *[answer] * len(headers)])
    report = sheetsmith.check(form, columns=guessed(form, game="fsl"))
    assert report.entries and [it.message for it in report.problems if "map" in it.message] == []


def test_a_maps_mistakes_have_their_lines(run):
    Path("map.yaml").write_text(
        "game: bigfoot\ncolumns:\n  What is your name?: Playr\n  Timestamp:\nEmail Address: identity\n"
    )
    errors = run("check", EXPORT, "--columns", "map.yaml", code=1).stderr
    assert 'map.yaml:3:23: error: "Playr" is no header of Bigfoot. Did you mean "Player"?' in errors
    assert "map.yaml:4:" in errors and 'map.yaml:5:1: error: "Email Address" is outside' in errors
    Path("map.yaml").write_text(
        "game: bigfoot\ncolumns:\n  What is your name?: Player\n  What is ur character's name?: Name\n"
    )
    said = run("sheet", EXPORT, "--columns", "map.yaml", "--draft").stderr
    assert 'The map has no line for "Timestamp"' in said and 'Did you mean "What is your character\'s name?"' in said


def test_a_row_whose_cells_have_slipped_shows_none_of_them():
    form = FileData("form.csv", b"Timestamp,Any allergies?,Your name?\n1,,Sam\n2,nuts, shellfish,Kim\n")
    report = sheetsmith.check(form, columns=guessed(form, game="fsl"))
    assert any("more cells" in str(it) for it in report.problems) and "shellfish" not in repr(report)


def test_one_player_in_two_rows_gets_one_warning_that_names_both(run):
    (warning,) = (line for line in run("kit", FORMS / "dup-player.csv").stderr.splitlines() if "warning" in line)
    assert "Maya Chen" in warning and "row 2" in warning and "row 4" in warning
    assert [it.name for it in sheetsmith.load(FORMS / "dup-player.csv", latest=True)] == ["Sir Honks", "Fernie Moss"]


def test_latest_goes_by_identity_and_forgets_the_earlier_rows_errors():
    rows = [["a@x.org", "Sam", "A", "both"], ["b@x.org", "Sam", "B", "lucky"], ["A@X.org", "sam", "C", "lucky"]]
    form = csv_of(
        ["Email", "Your name?", "Character name", "Tag"], *rows, ["", "Kim Wu", "D", ""], ["k@x.org", "Kim Wu", "E", ""]
    )
    assert [it.name for it in sheetsmith.load(form, columns=guessed(form, game="fsl"), latest=True, fill=True)] == [
        "B",
        "C",
        "E",
    ]


def test_two_people_with_one_address_both_stay():
    form = csv_of(["Email", "Your name?"], ["home@x.org", "Maya Chen"], ["home@x.org", "Leo Chen"])
    report = sheetsmith.check(form, columns=guessed(form, game="fsl"), latest=True)
    assert [it.character.player for it in report.entries] == ["Maya Chen", "Leo Chen"]
    assert not any("left out" in it.message or "@" in it.message for it in report.problems)


def test_two_people_of_one_name_stay_when_their_kit_is_made_again(run):
    run("columns", FORMS / "microsoft-bigfoot.xlsx", "-o", "map.yaml")
    run("kit", FORMS / "microsoft-bigfoot.xlsx", "--columns", "map.yaml", "--latest", "--fill", "-o", "kit")
    run("kit", "kit", "--columns", "map.yaml", "--latest", "--strict")
    assert [it.character.player for it in sheetsmith.load("kit/roster.csv")].count("Sam Lee") == 2


def test_a_longer_export_changes_only_the_newcomers_pages(run):
    lines = EXPORT.read_text("utf-8").splitlines(keepends=True)
    run("columns", EXPORT, "-o", "map.yaml")
    seated = []
    for count in (len(lines) - 1, len(lines)):
        Path("form.csv").write_text("".join(lines[:count]), "utf-8")
        run("kit", "form.csv", "--columns", "map.yaml", "--latest", "--fill", "--seats", 6, "--one-sided", "-o", "kit")
        seated.append({it.character.player: it.character for it in sheetsmith.load("kit/roster.csv")})
    assert seated[1].pop("Bea") and seated[0] == seated[1]
    sheets = [page for page in pdfs.drawn("kit/changes.pdf") if "Draw yourself" in page]
    assert len(sheets) == 1 and "Bea" in sheets[0]


@pytest.mark.parametrize(
    ("game", "question", "meaning"),
    [
        ("bigfoot", "What should we call your cryptid?", "Name"),
        ("bigfoot", "What type of cryptid are you?", "Noun"),
        ("bigfoot", "My creature is a...", "Noun"),
        ("bigfoot", "List 4 things your cryptid rocks at", "Strengths"),
        ("bigfoot", "Second best skill", "Strengths"),
        ("fsl", "Give us a one-line pitch for your hero", "Concept"),
        ("fsl", "Pick one thing they're rubbish at", "Negative Traits"),
        ("fsl", "Your name (so we know who's coming)", "Player"),
        ("fsl", "Contact info [Name]", "Player"),
    ],
)
def test_everyday_wordings_are_guessed(game, question, meaning):
    form = csv_of(["When did you send this form?", question], ["today", "Moss"])
    assert yaml.safe_load(guessed(form, game=game).data)["columns"][question] == meaning


def test_a_map_says_if_it_found_no_player():
    form = csv_of(["Timestamp", "What is your character's name?"], ["1", "Moss"])
    assert b"players' names" in guessed(form, game="fsl").data
    assert b"players' names" not in guessed(EXPORT, game="bigfoot").data


def test_a_row_with_only_a_failed_formula_that_is_not_read_is_told_of():
    form = csv_of(["Your name", "Shoe size"], ["Ann", "5"], ["", "#REF!"])
    plan = FileData("map.yaml", b"game: fsl\ncolumns: {Your name: Player, Shoe size: ignore}")
    report = sheetsmith.check(form, columns=plan)
    assert len(report.entries) == 1 and any("Row 3 has no name or other answer" in it.message for it in report.problems)


@pytest.mark.parametrize("row", [["1", "5"], ["1", "5", "one too many"]])
def test_a_map_that_reads_none_of_a_files_columns_is_named_as_the_cause(row):
    plan = FileData("map.yaml", b"game: fsl\ncolumns: {Timestamp: ignore, Shoe size: ignore, Your name: Player}")
    [problem] = sheetsmith.check(csv_of(["Timestamp", "Shoe size"], row), columns=plan).problems
    assert problem.message.startswith("No row has an answer in a column that the map reads")


def test_an_empty_roster_beside_a_map_is_not_blamed_on_the_map():
    plan = FileData("map.yaml", b"game: fsl\ncolumns: {Your name: Player}")
    [problem] = sheetsmith.check(csv_of(["Name", "Descriptor", "Noun"]), columns=plan).problems
    assert problem.message.startswith("This roster has headers but no characters")
