"""A game night and the rules, in Chromium."""

import io
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from pdfs import drawn
from studio_support import SIGN_UPS, button, choose_files, downloaded, drop, field, link, rows_of, saved, typed_into
from support import TESTS

pytestmark = pytest.mark.viewers

NO_ID = {"Sheetsmith ID": ""}


def test_from_a_forms_export_to_the_print_file(visit, folder, tmp_path, run):
    page = visit("nights")
    drop(page, SIGN_UPS / "google-both-games.csv")
    expect(page.get_by_label("What species are they?").locator(":checked")).to_have_text("Noun")
    page.get_by_label("Is there anyone you want to sit with?").select_option(label="Notes")
    button(page, "Bring in the players").click()
    button(page, "Fill in 4 unfinished").click()
    expect(page.get_by_text("to finish")).to_have_count(0)
    roster = folder / "google-both-games" / "roster.csv"
    assert rows_of(roster)[0]["Notes"] == "jo" and "@" not in roster.read_text("utf-8")
    run("check", roster)

    link(page, "Print").click()
    expect(page.locator(".total")).to_contain_text("sheets of paper")
    page.get_by_label("Title on every page").fill("Library Friday")
    Image.new("RGB", (200, 100), "navy").save(tmp_path / "logo.png")
    choose_files(page, "Add a logo", tmp_path / "logo.png")
    expect(page.get_by_alt_text("The logo")).to_be_visible()
    page.get_by_label("Paper").select_option("A4")
    page.get_by_label("Your printer prints on").select_option("One side only")
    for part in ("Rules handouts", "Name tents", "Cards", "Rules booklets"):
        page.get_by_label(part).uncheck()
    expect(page.locator(".total")).to_have_text("8 sheets of paper in all")
    expect(page.locator(".thumbnails li")).to_have_count(8)
    button(page, "The print file, page 3").click()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("dialog")).to_contain_text("Page 4 of 8")
    page.keyboard.press("Escape")

    pdf = downloaded(page, "Download the print file")
    pages = drawn(pdf)
    assert len(pages) == 8 and all("Library Friday" in text for text in pages)
    assert "Moth Malone" in " ".join(pages)
    assert round(PdfReader(io.BytesIO(pdf)).pages[0].mediabox.width) == 595
    kit = zipfile.ZipFile(io.BytesIO(downloaded(page, "Download the whole kit")))
    assert kit.read("google-both-games/print.pdf") == pdf
    assert sum("/sheets/" in name for name in kit.namelist()) == 5


def test_mistakes_are_mended_in_their_cells(visit, folder):
    page = visit("nights")
    choose_files(page, "Choose files", TESTS / "workbooks" / "faulty.xlsx")
    button(page, "2 mistakes").click()
    expect(page.locator("td:focus")).to_contain_text('shows the formula error "#DIV/0!"')
    page.keyboard.type("7")
    page.keyboard.press("Enter")
    button(page, "1 mistake").click()
    expect(page.locator("td:focus")).to_contain_text('Did you mean "Hot Breath"?')
    button(page, "Hot Breath", exact=True).click()
    expect(page.locator("td.error")).to_have_count(0)
    first, _, third = rows_of(folder / "faulty" / "roster.csv")
    assert (first["Strength 3 Value"], third["Trick 1 Tricks Up"]) == ("7", "Hot Breath")


def test_players_are_typed_in_as_fast_as_one_can(visit, folder):
    page = visit("nights")
    button(page, "Add a row").click()
    button(page, "Add", exact=True).click()
    expect(page.get_by_role("textbox", name="Player, row 2")).to_be_focused()
    for text, key in {"Ann": "Tab", "2": "Tab", "=SUM(A1)": "Tab", "Owl": "Enter"}.items():
        page.keyboard.type(text)
        page.keyboard.press(key)
    saved(page)
    button(page, "Add a row").click()
    expect(page.get_by_role("textbox", name="Player, row 3")).to_be_focused()
    page.keyboard.type("Bo\n")
    button(page, "Fill in 2 unfinished").click()
    expect(page.get_by_role("gridcell", name="=SUM(A1)", exact=True)).to_be_visible()
    ann, bo = rows_of(folder / "game-night" / "roster.csv")
    assert [ann[it] for it in ("Player", "Table", "Descriptor", "Noun")] == ["Ann", "2", "'=SUM(A1)", "Owl"]
    assert bo["Player"] == "Bo"


def test_cells_from_a_spreadsheet_are_pasted(dealt, folder, tabs):
    tabs.grant_permissions(["clipboard-write"])
    dealt.evaluate("navigator.clipboard.writeText('Ann\\tAttic\\nBo\\tCellar\\n')")
    dealt.get_by_role("row").last.get_by_role("gridcell").nth(2).click()
    dealt.keyboard.press("Control+v")
    expect(dealt.get_by_role("row")).to_have_count(10)
    last = [(it["Game"], it["Player"], it["Table"]) for it in rows_of(folder / "game-night" / "roster.csv")[-2:]]
    assert last == [("fsl", "Ann", "Attic"), ("fsl", "Bo", "Cellar")]


def test_reroll_and_remove(dealt, folder):
    before = rows_of(folder / "game-night" / "roster.csv")
    dealt.get_by_role("rowheader", name=before[2]["Name"]).click()
    button(dealt, "Reroll").click()
    expect(dealt.locator("#notice")).to_contain_text("Rerolled")
    after = rows_of(folder / "game-night" / "roster.csv")
    assert [old["Name"] == new["Name"] for old, new in zip(before, after, strict=True)] == [at != 2 for at in range(8)]
    button(dealt, "Remove").click()
    expect(dealt.get_by_role("row")).to_have_count(8)
    left = rows_of(folder / "game-night" / "roster.csv")
    assert [it | NO_ID for it in left] == [it | NO_ID for it in after[:2] + after[3:]]


def test_people_move_by_button_and_by_dragging(dealt, folder):
    names = [row["Name"] for row in rows_of(folder / "game-night" / "roster.csv")]
    link(dealt, "Seat them").click()
    button(dealt, f"Move {names[0]}").click()
    button(dealt, "Move", exact=True).click()
    expect(dealt.locator("#notice")).to_contain_text(f"Moved {names[0]} to Table 2")
    dealt.locator("[draggable] b", has_text=names[1]).drag_to(dealt.locator(".spare"))
    expect(dealt.get_by_role("heading", name="Table 3")).to_be_visible()
    assert [row["Table"] for row in rows_of(folder / "game-night" / "roster.csv")] == list("23112222")
    dealt.get_by_label("Most at a table").fill("2")
    button(dealt, "Seat everyone afresh").click()
    expect(dealt.get_by_role("heading", name="Table 4")).to_be_visible()


def test_a_returned_sheet_changes_its_row_and_only_that_is_printed_again(dealt, folder, tmp_path):
    link(dealt, "Print").click()
    downloaded(dealt, "Download the print file")
    typed_into(min((folder / "game-night" / "sheets").rglob("*.pdf")), tmp_path / "mine.pdf", player="Imani K")
    link(dealt, "Players").click()
    choose_files(dealt, "Bring in files", tmp_path / "mine.pdf")
    # A pregen may be called Imani too.
    expect(dealt.get_by_role("gridcell", name="Imani K", exact=True)).to_be_visible()
    expect(dealt.get_by_role("row")).to_have_count(9)
    link(dealt, "Print").click()
    changes = drawn(downloaded(dealt, "changes.pdf"))
    assert "Imani K" in " ".join(changes) and len(changes) < len(drawn(downloaded(dealt, "Download the print file")))


def test_undo_keeps_the_place_in_a_long_roster(ask, visit, folder):
    night = ask("nights/pregens", game="fsl", count=60)["file"]
    page = visit(f"night/{night}")
    page.get_by_role("gridcell").nth(1).click()
    for key in ("Escape", "Control+End", "Control+ArrowLeft", "ArrowUp", "X", "Enter"):
        page.keyboard.press(key)
    saved(page)
    page.keyboard.press("Control+z")
    expect(page.locator("#notice")).to_contain_text("Undone")
    expect(page.get_by_role("row").last.get_by_role("gridcell").first).to_be_focused()
    expect(page.get_by_role("row").last).to_be_in_viewport()
    page.keyboard.press("Control+Home")
    expect(page.get_by_role("gridcell").first).to_be_focused()


def test_the_end_of_a_game_counts_someone_who_was_only_just_marked_away(dealt):
    held = []
    dealt.route("**/nights/away", lambda route: held.append(route))
    link(dealt, "After the game").click()
    button(dealt.locator(".campaign"), "Mark away").click()
    button(dealt, "End the game").click()
    dealt.wait_for_timeout(300)
    held[0].continue_()
    expect(dealt.get_by_role("dialog")).to_contain_text("the 7 players who are not away")


def test_the_next_screen_waits_for_a_change_that_is_under_way(dealt):
    held = []
    dealt.route("**/nights/pregens", lambda route: held.append(route))
    button(dealt, "Deal characters").click()
    button(dealt, "Deal", exact=True).click()
    dealt.keyboard.press("Escape")
    link(dealt, "Tables").click()
    dealt.wait_for_timeout(300)
    held[0].continue_()
    expect(dealt.locator("[aria-current=step]")).to_contain_text("Tables")
    expect(link(dealt, "Players")).to_contain_text("9 players")


def test_long_work_shows_progress(dealt):
    held = []
    dealt.route("**/nights/preview", lambda route: held.append(route))
    dealt.route("**/progress", lambda route: route.fulfill(json={"share": 0.4}))
    link(dealt, "Print").click()
    expect(dealt.get_by_role("progressbar")).to_have_attribute("value", "0.4")
    held[0].continue_()
    expect(dealt.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize(("piece", "count"), [("pages", 16), ("saddle", 8), ("zine", 1), ("handout", 1), ("blank", 1)])
def test_each_piece_of_the_rules(visit, piece, count):
    page = visit("rules/bigfoot")
    page.locator(f"#piece-{piece}").check()
    expect(page.locator(".thumbnails img")).to_have_count(count)
    pages = drawn(downloaded(page, "Download"))
    assert len(pages) == count and "Strength" in " ".join(pages)


def test_house_rules_reach_the_booklet_the_form_and_the_command_line(visit, folder, run):
    page = visit("rules/bigfoot")
    field(page, "rules.starting_value").fill("6")
    expect(page.locator('[id="about-rules.starting_value"]')).to_contain_text("odd")
    field(page, "rules.starting_value").fill("7")
    field(page, "text").fill("Whoever brings snacks rerolls once.")
    assert "Whoever brings snacks rerolls once." in " ".join(drawn(downloaded(page, "Download")))
    run("handout", "bigfoot", "--rules", folder / "bigfoot-house-rules.yaml", "-o", "handout.pdf")
    page = visit("new/bigfoot")
    field(page, "strengths.0.name").fill("Tall")
    expect(field(page, "strengths.0.value")).to_have_attribute("placeholder", "7")


def test_dealing_begins_a_night(visit, folder):
    page = visit("nights")
    button(page, "Deal characters").click()
    page.get_by_role("combobox", name="Game").select_option("FSL")
    page.get_by_label("How many").fill("3")
    button(page, "Deal", exact=True).click()
    expect(page.get_by_role("row")).to_have_count(4)
    assert [it["Game"] for it in rows_of(folder / "game-night" / "roster.csv")] == ["fsl"] * 3
