"""A newer export of the sign-up form, or of the organiser's own list, taken into a kit that has been worked on."""

from pathlib import Path

import pytest

from kit_support import (
    HEAD,
    INBOX,
    KIT,
    ROWS,
    SHEETS,
    by_player,
    contents,
    edit_row,
    edit_text,
    party,
    returned,
    rows,
    save_rows,
    traits,
)
from pdfs import drawn

QUESTIONS = "Timestamp,Email,Your name?,Character?,Good at?,Allergies?"
MAP = """# Amy wrote: peanuts
game: bigfoot
columns: {Timestamp: ignore, Email: identity, "Your name?": Player, "Character?": Name,
  "Good at?": Strengths, "Allergies?": ignore}
"""
FIRST = ["Amy,Fern,hiding", "Bo,,", "Cal,Honk,honking", "Di,,", "Ed,,"]


def export(lines, to="form.csv"):
    """Each line is sent a day after the one before it in FIRST, unless it starts with a day and an address."""
    players = [line.partition(",")[0] for line in FIRST]

    def whole(at, line):
        player = line.partition(",")[0]
        day = players.index(player) + 1 if player in players and at < len(FIRST) else at + 10
        return f"{line if '@' in line else f'{day},{player}@example.org,{line}'},peanuts".replace(
            ",", "/03/2026 09:30:00,", 1
        )

    Path(to).write_text("\n".join([QUESTIONS, *(whole(*pair) for pair in enumerate(lines))]) + "\n")
    return to


@pytest.fixture
def signed_up(again):
    """Takes in an export, with no option given again."""
    Path("map.yaml").write_text(MAP)
    options = ["--columns", "map.yaml", "--latest", "--fill", "--theme", "space", "--seats", 3, "--parts", "sheets"]
    again(export(FIRST), *options, "-o", KIT)
    return lambda lines, *more: again(export(lines), "-o", KIT, *more)


def add_walk_in():
    save_rows([*rows(), {"Game": "bigfoot", "Player": "Door Dan"}])


@pytest.mark.parametrize("more", [[], ["--seed", 4, "--theme", "fantasy"]])
def test_nobody_is_drawn_again_or_moved(signed_up, again, more):
    add_walk_in()
    edit_row(0, Name="Fernanda")
    again()
    before = by_player()
    signed_up([*FIRST, "Hal,,"], *more)
    after = by_player()
    assert after.pop("Hal") and after == before and after["Amy"].name == "Fernanda" and not after["Door Dan"].away


def test_a_newcomer_is_completed_in_the_kits_theme(signed_up, run):
    signed_up([*FIRST, "Hal,,"])
    run("pregen", "bigfoot", "-n", 300, "--theme", "space", "--seed", 1, "-o", "space.json")
    assert {it.noun for it in party()} <= {it.noun for it in party("space.json")}


@pytest.mark.parametrize(
    ("mended", "now"),
    [
        ("1,Amy@example.org,Amy,Fen,hiding", ("Amy", "Fen", "hiding")),
        ("1,Amy@example.org,Amie,Fern,hiding", ("Amie", "Fern", "hiding")),
        ("1,Amy@example.org,Amy,Fern,Hiding well", ("Amy", "Fern", "Hiding well")),
        ("1,amy@example.com,Amy,Fern,hiding", ("Amy", "Fern", "hiding")),
    ],
)
def test_a_mended_typo_keeps_what_the_organiser_gave(signed_up, run, mended, now):
    run("advance", KIT, "--name", "Amy", "raise", "hiding")
    edit_row(0, Notes="Owes a favour")
    before = party()
    assert "away" not in signed_up([mended, *FIRST[1:]])
    amy, *others = party()
    assert (amy.player, amy.name, amy.strengths[0].name) == now and others == before[1:]
    assert (amy.strengths[0].value, amy.notes, amy.strengths[1:]) == (7, "Owes a favour", before[0].strengths[1:])


def test_a_mended_list_of_ones_own_keeps_xp_and_notes(kit):
    edit_row(0, XP=3, Notes="Late")
    edit_text("party.csv", "Wren,Sam,1,lucky,Herbs", "Wrenn,Sam,2,lucky,Tea")
    assert "warning" not in kit("party.csv", "-o", KIT)
    wren = party()[0]
    assert (wren.name, wren.table, traits(wren)[0], wren.xp, wren.notes) == ("Wrenn", "2", "Tea", 3, "Late")


def test_the_organiser_wins_a_clash_with_an_answer(signed_up):
    edit_row(0, Name="Fernanda")
    assert 'you have "Fernanda", and this file "Fen"' in signed_up([*FIRST, "Amy,Fen,"])
    assert (party()[0].name, party()[0].strengths[0].name) == ("Fernanda", "hiding")


def test_an_answer_takes_the_place_of_what_was_dealt(signed_up):
    before = by_player()
    assert "warning" not in signed_up([*FIRST, "Bo,Bounce,juggling"])
    after = by_player()
    new, old = after.pop("Bo"), before.pop("Bo")
    assert (new.name, new.strengths[0].name, new.strengths[1:]) == ("Bounce", "juggling", old.strengths[1:])
    assert (new.struggle, new.noun) == (old.struggle, old.noun) and after == before


def test_a_walk_in_who_then_signs_up_has_one_seat(signed_up, again):
    add_walk_in()
    again()
    table = by_player()["Door Dan"].table
    signed_up([*FIRST, "Door Dan,Knock,knocking"])
    dan = [(it.name, it.table, len(it.strengths), it.strengths[0].name) for it in party() if it.player == "Door Dan"]
    assert dan == [("Knock", table, 4, "knocking")]


def test_someone_whom_it_lacks_is_away_until_it_has_them(signed_up):
    before = party()
    assert 'lacks "Ed", now marked as away' in signed_up(FIRST[:-1])
    assert [it.away for it in party()] == [False] * 4 + [True] and not list(SHEETS.glob("ed-*"))
    assert "warning" not in signed_up([*FIRST[:-1], "Hal,,"])
    signed_up([*FIRST, "Hal,,"])
    assert party()[:5] == before


def test_one_who_leaves_gives_nothing_to_one_who_comes(signed_up):
    edit_row(0, Notes="Owes a favour")
    signed_up([*FIRST[1:], "9,Amy@example.org,Leo,,hiding"])
    assert by_player()["Amy"].away and by_player()["Leo"].notes == ""


def test_a_few_latecomers_send_nobody_away(signed_up, again):
    again(KIT, export(["Hal,,"], "late.csv"))
    signed_up([*FIRST, "Ida,,"])
    assert [it.away for it in party()] == [False] * 7


def test_an_export_in_the_inbox_leaves_nothing_private(signed_up, again):
    export([*FIRST, "Hal,,"], INBOX / "form (1).csv")
    assert "1 character joined" in again() and not any(INBOX.iterdir())
    assert b"Hal" in dict(returned())["form (1).csv"]
    assert [name for name, data in contents().items() if b"example.org" in data.lower() or b"peanuts" in data] == []


@pytest.mark.parametrize("seen", [True, False])
def test_an_older_export_undoes_nothing(signed_up, again, seen):
    signed_up([*FIRST, "Cal,Goose,", "Hal,,"])
    before = party()
    export(FIRST if seen else FIRST[:-1], INBOX / "old.csv")
    again()
    assert party() == before and by_player()["Cal"].name == "Goose"


def test_a_row_with_a_mistake_holds_up_no_other_in_the_inbox(kit):
    (INBOX / "party.csv").write_text(HEAD + ROWS + "Pip,Lee,,lucky,A;B;C,D\nJo,Max,,odd,E;F;G,H\n")
    assert "party.csv:D5: warning: Tag is" in kit() and list(by_player()) == ["Sam", "Kim", "Lee"]
    edit_text(INBOX / "party.csv", "odd", "lucky")
    kit()
    assert list(by_player()) == ["Sam", "Kim", "Lee", "Max"] and not any(INBOX.iterdir())


def test_an_unfinished_row_is_told_of_where_it_was_typed(again):
    Path("party.csv").write_text(HEAD + "Wren,Sam,1,lucky,Herbs,Swimming\n")
    said = again("party.csv", "-o", KIT, code=1)
    assert said.startswith("party.csv:") and "--fill" in said and said.count("error") == 1 and not KIT.exists()


def test_drafts_are_remembered_and_hold_up_no_move(again, run):
    Path("map.yaml").write_text(MAP)
    again(export(FIRST), "--columns", "map.yaml", "--draft", "--parts", "sheets", "-o", KIT)
    run("advance", KIT, "--all", "end-game")
    run("advance", SHEETS, "--all", "heal")
    again()
    assert [[step.move for step in it.history] for it in party()] == [["end-game", "heal"]] * 5
    assert "Fern" in drawn(SHEETS / "amy-fern.pdf")[0] and by_player()["Bo"].strengths == ()
    again(KIT, "--fill")
    assert len(by_player()["Bo"].strengths) == 4


def test_an_answer_that_is_no_longer_mapped_is_no_longer_printed(again):
    Path("map.yaml").write_text(MAP.replace('"Allergies?": ignore', '"Allergies?": Notes'))
    again(export(FIRST), "--columns", "map.yaml", "--fill", "-o", KIT)
    assert "peanuts" in " ".join(drawn(KIT / "print.pdf"))
    Path("map.yaml").write_text(MAP)
    again("form.csv", "-o", KIT)
    assert "peanuts" not in " ".join(drawn(KIT / "print.pdf"))


def test_a_later_answers_trick_is_tied_as_a_first_ones_is(again):
    Path("map.yaml").write_text(MAP.replace('"Good at?": Strengths', '"Good at?": Trick 1'))
    again(export(["Amy,,"]), "--columns", "map.yaml", "--latest", "--fill", "-o", KIT)
    again(export(["Amy,,", "Amy,Fern,Drum"]), "-o", KIT)
    assert [(it.name, bool(it.tricks_up)) for it in by_player()["Amy"].tricks] == [("Drum", True)]


def test_an_edit_of_the_export_can_be_taken_back(signed_up, again):
    for name in ("Fernn", "Fern"):
        again(export([f"Amy,{name},hiding", *FIRST[1:]]), "-o", KIT)
        assert by_player()["Amy"].name == name


def test_starting_afresh_stores_no_export(signed_up, again):
    export(FIRST, INBOX / "newer.csv")
    again("form.csv", "--columns", "map.yaml", "--fill", "--force", "-o", KIT)
    assert not any(b"@example" in it.read_bytes() for it in KIT.rglob("*.csv"))


def test_a_sister_on_the_same_address_takes_nobodys_place(again):
    Path("map.yaml").write_text(MAP)
    again(export(["1,home@example.org,Paul,Moss,hiding"]), "--columns", "map.yaml", "--fill", "-o", KIT)
    export(["2,home@example.org,Pauline,Fern,singing"], INBOX / "late.csv")
    assert "both have a seat" in again()
    assert [(it.player, it.name, it.away) for it in party()] == [("Paul", "Moss", False), ("Pauline", "Fern", False)]
