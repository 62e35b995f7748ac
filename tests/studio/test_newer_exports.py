"""What a night keeps when a form is answered again, and when its sheets come back."""

import pytest

from pdfs import drawn, stored
from studio_support import WREN, bring_in, edit, messages, rows_of, typed_into, unzipped

ROSTER = "club/roster.csv"
HEADERS = "Timestamp,Email Address,What is your name?,What is your character's name?,What are they good at?\n"
FIRST = HEADERS + '1,m@example.org,Maya,Fern,"a, b, c, d"\n2,d@example.org,Dev,Honks,"a, b, c, d"\n'


def export(*more):
    return "club.csv", (FIRST + "".join(f"3,{it}\n" for it in more)).encode()


@pytest.fixture
def rows(ask, folder):
    """The roster's rows, once the first export is in and filled."""
    ask("nights/fill", file=bring_in(ask, export())["file"])
    return lambda: [row | {"Sheetsmith ID": ""} for row in rows_of(folder / ROSTER)]


def test_only_an_answer_that_changed_is_taken(ask, rows):
    edit(ask, ROSTER, 1, notes="Owes me a pencil", player="Devi")
    maya, dev = rows()
    night = bring_in(ask, export("m@example.org,Maya,,", 'd@example.org,Dev,Sir Honks,"a, b, c, d"'), "club")
    assert rows() == [maya, dev | {"Name": "Sir Honks"}]
    assert 'Taken into "Honks": Name went from "Honks" to "Sir Honks".' in messages(night, "said")


def test_a_new_answer_undoes_no_level_up(ask, rows):
    opened = ask("characters/open", file=ROSTER, key="0")
    raised = ask("characters/move", game=opened["game"], values=opened["values"], move=0, answers=[0, ""])["values"]
    edit(ask, ROSTER, **raised)
    before = rows()[0]
    bring_in(ask, export('m@example.org,Maya,Fern,"w, x, y, z"'), "club")
    assert [rows()[0][it] for it in ("Strength 1", "Strength 1 Value", "History")] == ["w", "7", before["History"]]


def test_two_people_may_share_an_address(ask):
    night = bring_in(ask, export("m@example.org,Leo,Moss,", "m@example.org,Maya,Ivy,"))
    assert [it["name"] for it in night["characters"].values()] == ["Honks", "Moss", "Ivy"]


def test_a_column_called_game_is_read_even_if_most_answers_are_odd(ask):
    night = bring_in(ask, ("odd.csv", b"Timestamp,Your name,Game\n1,Ann,D&D\n2,Bo,Chess\n3,Cy,fsl\n"))
    assert [row[0] for row in night["rows"][1:]] == ["D&D", "Chess", "fsl"]


def test_a_sheet_finds_its_row_however_that_was_edited(ask, rows, folder, tmp_path):
    ask("nights/make", file="club")
    edit(ask, ROSTER, 0, name="Bracken", descriptor="Tall", noun="Elk", table="7")
    typed_into(folder / "club" / "sheets" / "maya-fern.pdf", tmp_path / "back.pdf", notes="Hello")
    ask("drop", tmp_path / "back.pdf")
    assert [(it["Name"], it["Notes"]) for it in rows()] == [("Bracken", "Hello"), ("Honks", "")]


def test_a_newcomer_costs_nobody_else_a_new_sheet(ask, rows):
    ask.made("club")
    assert ask("nights/preview", file="club")["changes"] is None
    bring_in(ask, export("l@example.org,Leo,Moss,"), "club")
    pages = drawn(ask.made("club", "changes.pdf"))
    assert ["Moss" in it for it in pages if "Field guide to one" in it] == [True]


def test_a_sheet_from_before_the_house_rules_is_taken_under_them(ask, rows, folder, tmp_path):
    ask("nights/make", file="club")
    typed_into(folder / "club" / "sheets" / "maya-fern.pdf", tmp_path / "back.pdf", notes="Hello")
    ask("rules/save", game="bigfoot", seen=[{}], values={"rules": {"starting_value": "7"}})
    ask("drop", tmp_path / "back.pdf")
    assert [it["Notes"] for it in rows()] == ["Hello", ""]
    assert stored(unzipped(ask.made("club", ""))["sheets/maya-fern.pdf"])["strengths-1-value"] == "7"


def test_the_rules_tell_whom_they_break(ask, folder):
    (folder / "wren.yaml").write_text(WREN.replace("- First Aid", "- {name: First Aid, value: 5}"))
    assert messages(ask("rules/preview", game="bigfoot", piece="blank"), "warnings") == []
    (folder / "house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\n")
    (said,) = messages(ask("rules/preview", game="bigfoot", piece="blank"), "warnings")
    assert '"Wren"' in said


@pytest.mark.parametrize("is_mended", [False, True])
def test_an_answer_with_an_odd_game_joins_once_and_sits_with_the_game_that_is_chosen(ask, is_mended):
    form = "odd.csv", b"Timestamp,Your name,Game\n1,Ann,Bigfoot\n2,Bo,FSL\n3,Cy,Chess\n"
    bring_in(ask, form)
    if is_mended:
        tables = ask.on_row("cell", "odd", 3, column=0, text="fsl")["tables"]
        assert [it["rows"] for it in tables] == [[1], [2, 3]]
    assert len(bring_in(ask, form, "odd")["rows"]) == 4
