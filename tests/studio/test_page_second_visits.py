"""A game night that is changed after it was brought in or printed, and sign-ups that are not tidy, in Chromium."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pdfs import drawn
from studio_support import SIGN_UPS, button, choose_files, downloaded, drop, link, rows_of, saved, typed_into

pytestmark = pytest.mark.viewers

CHILDREN = """\
Timestamp,Parent email,Kid's name,Which game do you want to play?,Character name
1/1/2027 10:00,a@example.org,Ann,Bigfoot,Annie
1/1/2027 10:02,a@example.org,Bob,FSL,
1/1/2027 10:05,b@example.org,Sam,FSL,Wren
1/1/2027 10:06,c@example.org,Sam,FSL,Odo
1/1/2027 10:07,d@example.org,Cat,"Bigfoot, FSL",
"""


@pytest.fixture
def dropped(visit, tmp_path):
    """The page, once a spreadsheet with some text has been dropped on it."""

    def dropped(text, encoding="utf-8"):
        (tmp_path / "list.csv").write_text(text, encoding)
        drop(page := visit("nights"), tmp_path / "list.csv")
        return page

    return dropped


def players_in(page, folder):
    button(page, "Bring in the players").click()
    expect(page.get_by_role("grid")).to_be_visible()
    return [row["Player"] for row in rows_of(folder / "list" / "roster.csv")]


def type_player(page, row, name):
    link(page, "Players").click()
    page.get_by_role("row").nth(row).get_by_role("gridcell").nth(2).click()
    page.keyboard.type(f"{name}\n")
    saved(page)


def test_a_newer_export_adds_only_the_late_sign_up(dropped, folder, tmp_path):
    page = dropped(CHILDREN)
    players_in(page, folder)
    type_player(page, 1, "Anna")
    (tmp_path / "list.csv").write_text(CHILDREN + "1/2/2027 9:00,e@example.org,Dee,FSL,\n")
    choose_files(page, "Bring in files", tmp_path / "list.csv")
    button(page, "Bring in the players").click()
    expect(page.locator("#notice")).to_contain_text("1 character joined.")
    assert [row["Player"] for row in rows_of(folder / "list" / "roster.csv")] == [
        "Anna",
        "Bob",
        "Sam",
        "Sam",
        "Cat",
        "Dee",
    ]


def test_a_screen_that_is_being_left_takes_no_typing(dropped, folder):
    page, held = dropped(CHILDREN), []
    players_in(page, folder)
    page.route("**/nights/open", lambda route: held.append(route), times=1)
    with page.expect_request("**/nights/open"):
        link(page, "Players").click()
    page.get_by_role("row").nth(1).get_by_role("gridcell").nth(2).click(force=True)
    expect(page.locator("td textarea")).to_have_count(0)
    held[0].continue_()
    type_player(page, 1, "Anna")
    assert rows_of(folder / "list" / "roster.csv")[0]["Player"] == "Anna"


def test_nobody_drops_out_and_an_unknown_game_is_mended_in_its_cell(dropped, folder):
    page = dropped(CHILDREN)
    assert players_in(page, folder) == ["Ann", "Bob", "Sam", "Sam", "Cat"]
    link(page, "Print").click()
    expect(page.get_by_text("Left out, for breaking a rule: Cat")).to_be_visible()
    link(page, "Mend their mistakes").click()
    button(page, "1 mistake").click()
    expect(page.locator("td:focus")).to_contain_text('"Bigfoot, FSL" is not a game')
    button(page, "fsl", exact=True).click()
    expect(link(page, "Players")).to_contain_text("5 players")


def test_with_no_column_for_the_player_that_and_each_lost_row_are_told(dropped):
    page = dropped(CHILDREN)
    page.get_by_label("Kid's name").select_option(label="Leave it out")
    expect(page.get_by_role("dialog")).to_contain_text("No column is the Player")
    button(page, "Bring in the players").click()
    expect(page.locator("#notice")).to_contain_text("Row 3 has no name or other answer")


@pytest.mark.parametrize("text", ["Ann\nBob\nCy\n", "Ann;555 0101\nBob;\nCy;555 0102\n"])
def test_a_list_with_no_headers(dropped, folder, text):
    page = dropped(text)
    expect(page.get_by_label("The first row is a player")).to_be_checked()
    expect(page.get_by_label("Column A")).to_be_visible()
    assert players_in(page, folder) == ["Ann", "Bob", "Cy"]


def test_a_list_with_no_headers_says_how_its_letters_were_read(dropped, folder):
    page = dropped("Zoë\nBob\n", "cp1252")
    assert players_in(page, folder) == ["Zoë", "Bob"]
    expect(page.locator("#notice")).to_contain_text("read as Windows-1252")


@pytest.mark.parametrize(
    "text", ["Zeitstempel,Vorname\n1.1.2027 10:00,Ann\n1.1.2027 10:05,Bob\n", "Wie heißt du?\nAnn\nBob\n"]
)
def test_headers_in_another_language_are_no_player(dropped, folder, text):
    page = dropped(text)
    expect(page.get_by_label("The first row is a player")).not_to_be_checked()
    page.get_by_label(text.splitlines()[0].split(",")[-1]).select_option(label="Player")
    assert players_in(page, folder) == ["Ann", "Bob"]


def test_a_name_beside_an_address_is_the_players(dropped, folder):
    assert players_in(dropped("Name,Email\nAnn,a@example.org\nBob,b@example.org\n"), folder) == ["Ann", "Bob"]


def test_undoing_a_new_night_leads_to_the_list_and_frees_its_name(dropped, folder):
    players_in(page := dropped(CHILDREN), folder)
    button(page, "Undo").click()
    expect(page.get_by_role("heading", name="Who is playing?")).to_be_visible()
    assert len(players_in(dropped(CHILDREN), folder)) == 5


def test_a_messages_undo_goes_once_something_else_is_changed(dealt):
    button(dealt, "Remove").click()
    expect(undo := dealt.locator("#notice").get_by_role("button", name="Undo")).to_be_visible()
    dealt.get_by_role("row").nth(2).get_by_role("gridcell").nth(2).click()
    dealt.keyboard.type("Ann\n")
    expect(undo).to_have_count(0)


def test_printing_tells_of_blanks_and_offers_to_fill_them(visit, folder):
    drop(page := visit("nights"), SIGN_UPS / "google-both-games.csv")
    button(page, "Bring in the players").click()
    link(page, "Print").click()
    expect(blanks := page.get_by_text("4 sheets have blanks")).to_be_visible()
    button(page, "Fill in 4 unfinished").click()
    expect(blanks).to_have_count(0)


def test_the_pages_to_print_again_are_all_that_changed_since_the_last_printing(dealt):
    link(dealt, "Print").click()
    downloaded(dealt, "Download the print file")
    type_player(dealt, 1, "Quentin")
    link(dealt, "Print").click()
    downloaded(dealt, "booklets/")
    type_player(dealt, 8, "Xavier")
    link(dealt, "Print").click()
    expect(dealt.locator(".jobs li", has_text="changes.pdf")).to_contain_text("6 sheets")
    pdf = downloaded(dealt, "changes.pdf")
    assert "Quentin" in " ".join(drawn(pdf)) and "Xavier" in " ".join(drawn(pdf))
    assert len(PdfReader(io.BytesIO(pdf)).pages) == 2 * 6
    expect(dealt.get_by_text("changes.pdf")).to_have_count(0)
    dealt.reload()
    expect(button(dealt, "Download the print file")).to_be_visible()
    expect(dealt.get_by_text("changes.pdf")).to_have_count(0)


def test_one_side_only_says_how_to_print_a_booklet(dealt):
    link(dealt, "Print").click()
    dealt.get_by_label("Your printer prints on").select_option("One side only")
    expect(dealt.locator(".jobs")).to_contain_text("Print the odd pages")
    assert "Print the odd pages" in drawn(downloaded(dealt, "Download the print file"))[0]


def test_a_mistake_in_the_house_rules_stops_the_printing_and_says_why(dealt, ask):
    wrong = {"rules": {"max_award": "many"}}
    ask("rules/save", game="fsl", seen=[{}], values=wrong)
    link(dealt, "Print").click()
    expect(dealt.locator(".print .problems")).to_contain_text(re.compile("fsl-house-rules.yaml.*Max Award"))
    expect(dealt.locator(".jobs li")).to_have_count(0)
    ask("rules/save", game="fsl", seen=[wrong], values={"rules": {"max_award": "5"}})
    dealt.reload()
    assert drawn(downloaded(dealt, "Download the print file"))


@pytest.mark.parametrize("screen", ["", "nights"])
def test_a_returned_sheet_finds_its_night(dealt, visit, folder, tmp_path, screen):
    link(dealt, "Print").click()
    dealt.get_by_label("Title on every page").fill("Library Friday")
    downloaded(dealt, "Download the print file")
    typed_into(min((folder / "game-night" / "sheets").rglob("*.pdf")), tmp_path / "mine.pdf", player="Imani")
    page = visit(screen)
    expect(page.get_by_text("Library Friday")).to_be_visible()
    drop(page, tmp_path / "mine.pdf")
    expect(page.get_by_role("gridcell", name="Imani")).to_be_visible()
    assert [it.name for it in folder.glob("[!.]*")] == ["game-night"]
    assert len(rows_of(folder / "game-night" / "roster.csv")) == 8
