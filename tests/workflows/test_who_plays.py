"""The right people get seats: real exports, other languages, and rows that may be one person's."""

import csv
import io
import re
import zipfile
from pathlib import Path

import pytest
import yaml

import sheetsmith
from sheetsmith import FileData
from sign_up_support import FORMS, csv_of, everything_in, guessed
from support import ROOT

ASKED = ["Timestamp", "Email", "What is your name?", "What is your character's name?"]


def read(form, game="bigfoot"):
    return sheetsmith.load(form, columns=guessed(form, game=game), latest=True, fill=True)


def said(form, game="bigfoot"):
    problems = sheetsmith.check(form, columns=guessed(form, game=game), latest=True).problems
    return [(it.severity, it.message) for it in problems if not it.missing]


def meanings(form, game="bigfoot"):
    return list(yaml.safe_load(guessed(form, game=game).data)["columns"].values())


def names(things):
    return [it.name for it in things]


@pytest.mark.parametrize(
    ("file", "players"),
    [
        ("newest-first.csv", ["Imre Vass", "Nell Okoro"]),
        ("who-is-who.csv", ["", "", "Leo Chen", "Mia Chen", "Ann", "Rob Fox", "Eve"]),
        ("buyer.csv", ["Lina Brandt", "Oskar Brandt", "Yusuf Demir"]),
        ("cancelled.csv", ["Hana Novak", "Suki Tan"]),
        ("guesses.csv", ["Edda Roos", "Finn Adair"]),
        ("name2.csv", ["Ama Mensah", "Kojo Owusu"]),
        ("german.csv", ["Jule", "Timo"]),
    ],
)
def test_an_export_seats_its_players_and_stores_nothing_private(run, file, players):
    told = run("columns", FORMS / file, "--game", "bigfoot", "-o", "map.yaml").output
    options = ("--columns", "map.yaml", "--latest", "--fill", "--parts", "sheets,gm")
    told += run("kit", FORMS / file, *options, "-o", "kit").output
    assert [it.character.player for it in sheetsmith.load("kit")] == players
    assert not any(re.search("example.?org|Payroll|Greta", text) for text in (told, *everything_in(".")))


def test_a_later_answer_is_told_by_its_time_and_changes_only_what_it_answers():
    assert names(read(FORMS / "newest-first.csv")) == ["Thistle", "Pebble"]
    found = {it.character.player: it.character for it in read(FORMS / "who-is-who.csv")}
    assert (found["Ann"].name, found["Ann"].noun, found["Ann"].struggle.name) == ("Moss", "Sasquatch", "Heights")
    assert names(found["Rob Fox"].strengths) == ["A1", "B1", "C1", "E1"]


def test_of_two_questions_for_one_list_the_skipped_one_keeps_its_answers():
    header = [*ASKED, "Two things they are good at", "Two more things they are good at"]
    rows = [["", "a@x.org", "Al", "Moss", "a1, a2", "b1, b2"], ["", "a@x.org", "Al", "", "c1, c2", ""]]
    (entry,) = read(csv_of(header, *rows))
    assert names(entry.character.strengths) == ["c1", "c2", "b1", "b2"]


@pytest.mark.parametrize(
    ("later", "earlier"),
    [
        ("46121,8", "46121,25"),
        ("Apr 9, 2026", "Mar 30, 2026"),
        ("9 avril 2026 08:00", "30 mars 2026 09:00"),
        ("1 de mayo de 2026", "30 de abril de 2026"),
        ("2026/04/09 1:05:00 PM GMT+2", "2026/04/09 11:05:00 AM GMT+2"),
    ],
)
def test_times_are_read_as_form_tools_write_them(later, earlier):
    rows = [[earlier, "b@x.org", "Bo", "B"], [later, "a@x.org", "Al", "New"], [earlier, "a@x.org", "Al", "Old"]]
    assert names(read(csv_of(ASKED, *rows))) == ["B", "New"]


@pytest.mark.parametrize(
    ("first", "second", "seats", "is_unsure"),
    [
        ("a@x.org,Robert Fox,Foxy", "a@x.org,Rob,Reynard", 1, False),
        ("a@x.org,Bob,Foxy", "A@X.org,Robert Fox,Reynard", 1, False),
        ("a@x.org,Foxy's dad,Foxy", "a@x.org,Rob,foxy", 1, False),
        ("a@x.org,Leo Chen,Leon", "a@x.org,Mia Chen,Mimi", 2, False),
        ("a@x.org,Paul Berg,Pregen please", "a@x.org,Pauline Berg,pregen please", 2, True),
        ("a@x.org,Paul,Moss", "a@x.org,Paula,Fern", 2, True),
        ("a@x.org,Nguyen An,Moss", "a@x.org,Nguyen Binh,Fern", 2, True),
        ("a@x.org,,Moss", "a@x.org,Sam,Fern", 2, True),
        ("a@x.org,Sam,Moss", "b@x.org,Sam,Fern", 2, False),
        ("a@x.org,Sam Lee,Moss", "b@x.org,Sam Lee,Fern", 2, True),
        (",Sam,Moss", ",Sam,Fern", 2, True),
        (",Sam,Moss", "a@x.org,Sam,Fern", 2, True),
        (",Sam,Moss", ",sam,Moss", 1, False),
        (",Sam Lee,Moss", ",Sam Lee,Fern", 1, False),
    ],
)
def test_who_is_who(first, second, seats, is_unsure):
    others = [["", f"{it}@x.org", it, it] for it in ("Uma", "Vic", "Wil")]
    form = csv_of(ASKED, ["", *first.split(",")], ["", *second.split(",")], *others)
    assert len(read(form)) - len(others) == seats
    assert any(severity == "warning" and "both have a seat" in text for severity, text in said(form)) == is_unsure


@pytest.mark.parametrize(
    ("header", "answer", "is_coming"),
    [
        ("Attendee Status", "Not Attending", False),
        ("Order status", "Refunded", False),
        ("Status", "Order cancelled", False),
        ("Cancelled", "TRUE", False),
        ("Are you coming?", "No, sorry", False),
        ("Bestellstatus", "storniert", False),
        ("Can you make it on Friday 9 April?", "Sorry, I can't make it", False),
        ("Are you coming?", "No, I am away", False),
        ("Kommst du am Freitag?", "Leider nicht", False),
        ("Pizza order status", "Cancelled", True),
        ("Are you coming?", "No problem!", True),
        ("Are you coming?", "No idea when, but yes", True),
        ("Order status", "Partially refunded", True),
        ("Check-in status", "No", True),
        ("Cancelled", "No", True),
        ("Are you coming?", "No idea", True),
        ("Are you coming by car?", "No", True),
        ("Is a parent attending?", "No", True),
    ],
)
def test_only_a_plain_cancellation_costs_a_seat(header, answer, is_coming):
    form = csv_of(["Zeitstempel", "First name", header], ["", "Hana", ""], ["", "Colm", answer])
    assert [it.character.player for it in read(form)] == ["Hana", "Colm"][: 1 + is_coming]
    assert any("Colm" in text for _, text in said(form)) != is_coming


@pytest.mark.parametrize(
    ("header", "answers", "seats"),
    [
        ("Will you attend?", ["Yes", "No"], 0),
        ("Will you attend?", ["No", "Yes"], 1),
        ("Status", ["Paid", "Refunded"], 1),
    ],
)
def test_a_later_no_takes_back_a_yes_but_a_refund_only_its_own_ticket(header, answers, seats):
    form = csv_of([*ASKED, header], ["", "b@x.org", "Bo", "B", ""], *(["", "a@x.org", "Al", "A", it] for it in answers))
    assert len(read(form)) == 1 + seats
    assert any("not coming" in text for _, text in said(form)) == (answers[-1] != "Yes")


def test_two_tickets_in_the_buyers_name_are_two_seats():
    form = csv_of(["Order date", "Email", "First name"], *[["2026-04-01 10:00", "a@x.org", "Al"]] * 2)
    assert len(read(form)) == 2 and "both have a seat" in said(form)[0][1]


@pytest.mark.parametrize(
    ("headers", "expected"),
    [
        ("Order ID,First name,Last name,Attendee name,Occupation", "ignore,ignore,ignore,Player,ignore"),
        ("Ticket type,Buyer first name,Buyer last name,Special skills", "ignore,Player,Player,ignore"),
        ("Event name,Name,Class,What is your character's job?", "ignore,Player,ignore,Noun"),
        ("Start time,Name,Name2", "ignore,ignore,Player"),
        ("Your name?,Is there anything you find difficult?,Your strengths as a player", "Player,ignore,ignore"),
        ("Your name?,Are you coming on Friday?,Are you coming on Sunday?", "Player,ignore,ignore"),
        ("Your name IRL,What is your character's first name?", "Player,Name"),
        ("Timestamp,What name should go on the badge?,Team name", "ignore,Player,ignore"),
        ("Marca temporal,Nombre,Apellidos,Nombre de la madre", "ignore,Player,Player,ignore"),
        ("Horodateur,Nom,Prénom,Nom du personnage", "ignore,Player,Player,Name"),
    ],
)
def test_only_what_is_plain_is_guessed(headers, expected):
    headers = headers.split(",")
    assert meanings(csv_of(headers, [f"Word{it}" for it in "abcde"[: len(headers)]])) == expected.split(",")


@pytest.mark.parametrize("question", ["Do you need large print?", "Accessibility: would you like large print?"])
def test_large_print_is_understood(question):
    answers = ["Yes, please", "No thanks", "", "yes"]
    form = csv_of(["Your name?", question], *([f"P{at}", it] for at, it in enumerate(answers)))
    assert [it.character.large_print for it in read(form)] == [True, False, False, True]


def test_another_answer_to_it_is_neither_kept_nor_shown():
    form = csv_of(["Your name?", "Do you need large print?"], ["Al", "I have cataracts"])
    assert [it for it in said(form) if "cataracts" in it[1]] == [] and said(form)[0][0] == "warning"
    assert b"cataracts" not in guessed(form, game="fsl").data


def suggested(language):
    table = (ROOT / "docs" / "sign-ups.md").read_text("utf-8").split(f"### {language}\n")[1].split("\n### ")[0]
    rows = [line.split("|")[1:3] for line in table.split("|---|---|\n")[1].strip().splitlines()]
    return [[row[at].strip() for row in rows if row[at].strip()] for at in (0, 1)]


@pytest.mark.parametrize(
    ("language", "time", "four", "unsure", "lucky", "yes", "no"),
    [
        ("English", "Timestamp", "a1, b1, c1 and d1", "no idea", "Lucky", "Yes", "No"),
        ("Spanish", "Marca temporal", "a1, b1, c1 y d1", "No lo sé", "Afortunada", "Sí", "No"),
        ("German", "Zeitstempel", "a1, b1, c1\xa0und\xa0d1", "keine Ahnung", "Glückspilz", "Ja", "Nein"),
        ("French", "Horodateur", "a1, b1, c1 et d1", "Je ne sais pas", "Chanceuse", "Oui", "Non"),
        ("Portuguese", "Carimbo de data/hora", "a1, b1, c1 e d1", "não sei", "Sortudo", "Sim", "Não"),
    ],
)
def test_the_suggested_questions_are_understood(language, time, four, unsure, lucky, yes, no):
    bigfoot, fsl = suggested(language)
    form = csv_of([time, *bigfoot], ["1", "Al", unsure, "Shy", "Yeti", four, "Maps", "Drum", yes])
    assert meanings(form, None)[1:] == [
        "Player",
        "Name",
        "Descriptor",
        "Noun",
        "Strengths",
        "Struggle",
        "Trick 1",
        "Large Print",
    ]
    (hero,) = (it.character for it in read(form))
    assert names(hero.strengths) == ["a1", "b1", "c1", "d1"] and hero.large_print and hero.name != unsure
    form = csv_of([time, *fsl], ["1", "Al", "Io", "Witch", lucky, four.removeprefix("a1, "), "Dogs, mostly", no])
    (hero,) = (it.character for it in read(form, None))
    assert (hero.player, hero.name, hero.concept, hero.tag, hero.large_print) == ("Al", "Io", "Witch", "lucky", False)
    assert names((*hero.positive_traits, *hero.negative_traits)) == ["b1", "c1", "d1", "Dogs, mostly"]


def test_another_languages_word_for_nothing_is_a_name_in_english():
    assert names(read(csv_of(ASKED, ["", "a@x.org", "Al", "Nada"]))) == ["Nada"]


@pytest.mark.parametrize("sign", "،؛、，፣")
def test_other_scripts_commas_part_answers(sign):
    form = csv_of(
        ["Your name?", "Name four things they are good at"], ["سلمى", f"{sign} ".join(["الجري", "الغناء", "a", "b"])]
    )
    assert names(read(form)[0].character.strengths) == ["الجري", "الغناء", "a", "b"]


def test_a_zipped_export_is_read_by_name_and_from_the_inbox(run):
    for file, rows in (("form.csv.zip", "Maya,Fern"), ("kit/inbox/form.csv (1).zip", "Maya,Fern\nLu,Moss")):
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("form.csv", f"What is your name?,What is your character's name?\n{rows}\n")
        if not Path("kit").exists():
            run("columns", file, "--game", "fsl", "-o", "map.yaml")
            run("kit", file, "--columns", "map.yaml", "--fill", "--parts", "sheets", "-o", "kit")
    run("kit", "kit")
    assert names(sheetsmith.load("kit")) == ["Fern", "Moss"] and not any(Path("kit/inbox").iterdir())


def test_the_map_quotes_nothing_that_it_ignores():
    form = csv_of(["Your name?", "Favourite colour?"], ["Eve <eve@example.org>", "green"])
    assert b'"Eve"' in (text := guessed(form, game="fsl").data) and b"green" not in text and b"@" not in text


@pytest.mark.parametrize("typed", ["Eve (eve@example.org)", "eve@example.org - Eve", "Eve <mailto:eve@example.org>"])
def test_an_address_in_any_rosters_name_is_not_printed(run, typed):
    csv.writer(text := io.StringIO()).writerows(
        [["Player", "Tag", "Positive Traits", "Negative Traits"], [typed, "lucky", "a;b;c", "d"]]
    )
    Path("party.csv").write_text(text.getvalue())
    run("kit", "party.csv", "--parts", "sheets,gm,phones", "-o", "kit")
    assert sheetsmith.load("kit")[0].character.player == "Eve"
    assert not any(
        "example.org" in it for part in ("sheets", "tables", "phones") for it in everything_in(f"kit/{part}")
    )


@pytest.mark.parametrize(
    ("trick", "strength"),
    [
        ("Shoes to run in", "running"),
        ("a cloak to hide under", "Hiding"),
        ("Rock-climbing boots", "climbs"),
        ("Hat", "drawing"),
    ],
)
def test_a_trick_is_tied_to_the_strength_that_it_shares_a_word_with(trick, strength):
    header = ["Your name?", "Name four things they are good at", "What special item do they have?"]
    (entry,) = read(csv_of(header, ["Al", "drawing, running, Hiding, climbs", trick]))
    assert entry.character.tricks[0].tricks_up == strength


@pytest.mark.parametrize(("game", "kept"), [("bigfoot", 4), ("fsl", 3)])
def test_more_answers_than_a_new_character_has_are_no_level_ups(game, kept):
    form = csv_of(["Your name?", "What are they good at?"], ["Al", "a1, a2, a3, a4, a5"])
    (entry,) = read(form, game)
    assert (
        entry.spent == 0
        and names(getattr(entry.character, "strengths", None) or entry.character.positive_traits)[-1] == f"a{kept}"
    )
    assert any(severity == "warning" and '"a5"' in text for severity, text in said(form, game))


def test_a_form_that_tells_of_play_keeps_every_answer():
    form = csv_of(["Your name?", "Good at?", "Level-ups"], ["Al", "a1, a2, a3, a4, a5", "1"])
    plan = FileData(
        "map.yaml", b"game: bigfoot\ncolumns: {'Your name?': Player, 'Good at?': Strengths, Level-ups: Level Ups}"
    )
    assert len(sheetsmith.load(form, columns=plan, fill=True)[0].character.strengths) == 5


@pytest.mark.parametrize("header", [["Order ID", "Last name", "First name"], ["Horodateur", "Nom", "Prénom"]])
def test_a_first_name_comes_first(header):
    assert read(csv_of(header, ["1", "Novak", "Hana"]))[0].character.player == "Hana Novak"


def test_a_row_whose_cells_have_slipped_is_an_error_and_no_cancellation():
    form = FileData("form.csv", b"Your name?,Are you coming?\nAl,Yes\nBo,No,Yes\n")
    told = [text for _, text in said(form)]
    assert any("more cells" in text for text in told) and not any("not coming" in text for text in told)


def test_a_sign_alone_is_not_a_yes():
    form = csv_of(["Your name?", "Do you need large print?"], ["Al", "\N{THUMBS DOWN SIGN}"])
    assert not read(form)[0].character.large_print
