"""What a night keeps when a form is answered again, and when its sheets come back."""

import pytest

from kit_support import type_into
from pdfs import drawn
from studio_support import WREN, bring_in, edit, messages, rows_of

HEADERS = "Timestamp,Email Address,What is your name?,What is your character's name?,What are they good at?\n"
FIRST = HEADERS + '1,m@example.org,Maya,Fern,"a, b, c, d"\n2,d@example.org,Dev,Honks,"a, b, c, d"\n'


def export(*more):
    return "club.csv", (FIRST + "".join(f"3,{it}\n" for it in more)).encode()


@pytest.fixture
def rows(ask, folder):
    """The roster's rows, once the first export is in and filled."""
    ask("nights/fill", file=bring_in(ask, export())["file"])
    return lambda: rows_of(folder / "club.csv")


def test_only_an_answer_that_changed_is_taken(ask, rows):
    edit(ask, "club.csv", 1, notes="Owes me a pencil", player="Devi")
    maya, dev = rows()
    night = bring_in(ask, export("m@example.org,Maya,,", 'd@example.org,Dev,Sir Honks,"a, b, c, d"'), "club.csv")
    assert rows() == [maya, dev | {"Name": "Sir Honks"}]
    assert '"Dev" answered again, and their row has their new Name.' in messages(night, "said")


def test_a_new_answer_undoes_no_level_up(ask, rows):
    opened = ask("characters/open", file="club.csv")
    raised = ask("characters/move", game=opened["game"], values=opened["values"], move=0, answers=[0, ""])["values"]
    edit(ask, "club.csv", **raised)
    before = rows()
    night = bring_in(ask, export('m@example.org,Maya,Fern,"w, x, y, z"'), "club.csv")
    assert rows() == before and any('"w", "x", "y" and "z"' in it for it in messages(night, "said"))


def test_two_people_may_share_an_address(ask):
    night = bring_in(ask, export("m@example.org,Leo,Moss,", "m@example.org,Maya,Ivy,"))
    assert [it["name"] for it in night["characters"].values()] == ["Honks", "Moss", "Ivy"]


def test_a_column_called_game_is_read_even_if_most_answers_are_odd(ask):
    night = bring_in(ask, ("odd.csv", b"Timestamp,Your name,Game\n1,Ann,D&D\n2,Bo,Chess\n3,Cy,fsl\n"))
    assert [row[0] for row in night["rows"][1:]] == ["D&D", "Chess", "fsl"]


def test_a_sheet_finds_its_row_however_that_was_edited(ask, rows, folder, tmp_path):
    ask("nights/make", file="club.csv")
    edit(ask, "club.csv", 0, name="Bracken", descriptor="Tall", noun="Elk", table="7")
    type_into(folder / "club-kit" / "sheets" / "maya-fern.pdf", tmp_path / "back.pdf", notes="Hello")
    ask("nights/bring-in-sheets", tmp_path / "back.pdf", file="club.csv")
    assert [(it["Name"], it["Notes"]) for it in rows()] == [("Bracken", "Hello"), ("Honks", "")]


def test_a_newcomer_costs_nobody_else_a_new_sheet(ask, rows):
    digests = ask("nights/preview", file="club.csv")["digests"]
    ask("nights/make", file="club.csv")
    ask("nights/printed", file="club.csv", digests=digests)
    assert ask("nights/preview", file="club.csv")["changes"] is None
    bring_in(ask, export("l@example.org,Leo,Moss,"), "club.csv")
    pages = drawn(ask.download(ask("nights/preview", file="club.csv")["changes"]["document"]))
    assert ["Moss" in it for it in pages if "Field guide to one" in it] == [True]


def test_a_sheet_that_is_refused_says_what_to_do(ask, rows, folder, tmp_path):
    ask("nights/make", file="club.csv")
    type_into(folder / "club-kit" / "sheets" / "maya-fern.pdf", tmp_path / "back.pdf", notes="Hello")
    (folder / "house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\n")
    refused = ask("nights/bring-in-sheets", tmp_path / "back.pdf", file="club.csv", status=422)
    assert "under this folder's house rules, so none of it is taken" in messages(refused)[-1]


def test_the_rules_tell_whom_they_break(ask, folder):
    (folder / "wren.yaml").write_text(WREN.replace("- First Aid", "- {name: First Aid, value: 5}"))
    assert messages(ask("rules/preview", game="bigfoot", piece="blank"), "warnings") == []
    (folder / "house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\n")
    (said,) = messages(ask("rules/preview", game="bigfoot", piece="blank"), "warnings")
    assert '"Wren"' in said
