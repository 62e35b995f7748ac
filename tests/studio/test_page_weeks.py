"""A campaign, and the files that come back between its games, in Chromium."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from pdfs import drawn, stored
from studio_support import (
    ASH,
    IO,
    WREN,
    button,
    downloaded,
    drop,
    field,
    link,
    printed_in,
    rows_of,
    saved,
    sheet_in,
    sheet_of,
    typed_into,
    unzipped,
)

pytestmark = pytest.mark.viewers

FORM = "Timestamp,Email Address,Your name,Game\n1,a@example.org,Ann,FSL\n2,b@example.org,Bo,FSL\n"


def test_three_weeks_of_both_games(visit, tmp_path):
    page = visit("nights")

    def print_the_week():
        """The kit's files. Its print file is the one that was downloaded by itself."""
        link(page, "Print").click()
        pdf = downloaded(page, "Download the print file")
        files = unzipped(downloaded(page, "Download the whole kit"))
        assert files["print.pdf"] == pdf
        return files

    def send_back(files, **edits):
        drop(page, *(typed_into(sheet_in(files, who), tmp_path / f"{who}.pdf", **it) for who, it in edits.items()))
        expect(page.locator("#notice")).to_contain_text(f"Took in {len(edits)} file")

    def end_the_game(everyone, **others):
        link(page, "After the game").click()
        button(page, "End the game").click()
        for who, xp in {"Everyone": everyone, **others}.items():
            page.get_by_role("dialog").get_by_role("combobox", name=who).select_option(xp)
        button(page, "End it for everyone").click()
        expect(page.locator("#notice")).to_contain_text("The game is ended")

    def level_up(name, move, *choices):
        link(page, f"Level up {name}").click()
        button(page, move).click()
        for choice in choices:
            button(page.get_by_role("dialog"), choice).click()
        page.get_by_role("dialog").get_by_role("textbox").press("Enter")
        expect(page.locator("#notice")).to_contain_text("Done")
        page.locator("a.back").click()

    def card(name):
        return page.locator(".campaign > li", has=page.get_by_role("heading", name=name, exact=True))

    for name, text in {"io": IO, "ash": ASH, "wren": f"{WREN}player: Kim\n"}.items():
        (tmp_path / f"{name}.yaml").write_text(text)
    drop(page, *tmp_path.glob("*.yaml"))
    button(page, "Close this message").click()
    button(page, "Deal characters").click()
    page.get_by_role("combobox", name="Game").select_option("Bigfoot")
    button(page, "Deal", exact=True).click()
    expect(link(page, "Players")).to_contain_text("4 players")

    first = print_the_week()
    assert printed_in(first, "sam-io")["xp"] == "" and printed_in(first, "kim-wren")["strengths-1-value"] == "5"
    ticks = {f"questions__{it}": True for it in ("stressed", "trick", "struggle")}
    wren = {**ticks, "strengths__2__stressed": True, "treasures__1__name": "Old Map", "treasures__1__action": "Finding"}
    send_back(first, **{"sam-io": {"notes": "Owes the miller."}, "kim-wren": wren})
    end_the_game("1", Sam="3")
    expect(card("Wren")).to_contain_text("Owed 1 level-up")
    expect(card("Io")).to_contain_text("3 XP to spend")
    level_up("Io", "Raise a die: luck")
    expect(card("Io")).to_contain_text("History: 2 moves")
    button(page, "Mark away Noor").click()
    expect(link(page, "Players")).to_contain_text("3 players, 1 away")

    second = print_the_week()
    io, wren = printed_in(second, "sam-io"), printed_in(second, "kim-wren")
    assert (io["luck"], io["xp"] or "0", io["notes"]) == ("d8", "0", "Owes the miller.")
    assert (wren["treasures-1-name"], wren["questions-trick"]) == ("Old Map", "/Off")
    assert "Noor" not in " ".join(drawn(second["print.pdf"]))
    wren = {"treasures__1__name": "", "treasures__1__action": "", "strengths__2__stressed": False}
    send_back(second, **{"sam-io": {"notes": "Paid the miller."}, "kim-wren": wren})
    link(page, "After the game").click()
    button(page, "Mark back Noor").click()
    end_the_game("2", Noor="0")
    level_up("Wren", "Raise a Strength", "Hears Every Twig")
    expect(card("Wren")).not_to_contain_text("Owed")
    send_back(first, **{"noor-ash": {"notes": "Found this in my bag."}})

    third = print_the_week()
    io, ash, wren = (printed_in(third, who) for who in ("sam-io", "noor-ash", "kim-wren"))
    assert (io["luck"], io["xp"], io["notes"]) == ("d8", "2", "Paid the miller.")
    assert (ash["xp"], ash["notes"], ash["table"]) == ("1", "Found this in my bag.", io["table"])
    assert [wren[it] for it in ("strengths-1-value", "strengths-2-stressed", "treasures-1-name")] == ["7", "/Off", ""]
    assert "Old Map" not in " ".join(drawn(third["print.pdf"]))


@pytest.mark.parametrize("home", ["io.yaml", "game-night/roster.csv"])
def test_a_phones_saves_find_their_character_from_every_screen(visit, ask, browser, folder, tmp_path, home):
    ask("nights/bring-in-rows", ("other.csv", b"Game,Name,Tag\nfsl,Odo,skilled\n"))
    ask("drop", ("io.yaml", IO.encode()), inNights="/" in home)
    if "/" in home:
        ask("nights/settings", file="game-night", settings={"parts": ["phones", "gm"]})
        html = unzipped(ask.made("game-night", ""))["phones/sam-io.html"]
    else:
        html = ask.download(ask("characters/page", file=home, asSaved=True)["document"])
    (tmp_path / "io.html").write_bytes(html)
    (phone := browser.new_page()).goto((tmp_path / "io.html").as_uri())
    screens = ["", "nights", "night/other/tables", "character/other%2Froster.csv/0", "rules/fsl", "style/fsl"]
    for xp, screen in enumerate(screens, 1):
        button(phone, "+1 XP").click()
        (tmp_path / f"{xp}.json").write_bytes(downloaded(phone, "Save as a file"))
        drop(page := visit(screen), tmp_path / f"{xp}.json")
        expect(page.locator("#notice")).to_contain_text('Taken into "Io"')
        page.close()
        ask("drop", tmp_path / "1.json")
        assert ask("characters/open", file=home)["values"]["xp"] == str(xp)
    phone.close()
    assert len(ask("characters/list")["files"]) == 2


def test_a_newer_export_on_the_list_is_offered_to_its_night(visit, folder, tmp_path):
    page, export = visit("nights"), tmp_path / "club.csv"
    for more, choice, count in (
        ("", "", 2),
        ("3,c@example.org,Cy,FSL\n", "Update that night", 3),
        ("", "Begin another", 2),
    ):
        export.write_text(FORM + more)
        drop(page, export)
        if choice:
            button(page, choice).click()
        button(page, "Bring in the players").click()
        expect(link(page, "Players")).to_contain_text(f"{count} players")
        page.locator("a.back").click()
        expect(page.locator(".ways")).to_be_visible()
    assert [len(rows_of(folder / it / "roster.csv")) for it in ("club", "club-2")] == [3, 2]


def test_a_photo_becomes_the_logo_only_when_that_is_asked_for(dealt, folder, tmp_path):
    Image.new("RGB", (200, 100), "navy").save(photo := tmp_path / "me.png")
    drop(dealt, photo, kind="image/png")
    expect(dealt.locator("#notice")).to_contain_text("Drop a picture on a character")
    link(dealt, "Print").click()
    expect(button(dealt, "Add a logo")).to_be_visible()
    for choice, is_the_logo in (("Cancel", False), ("Use it as the logo", True)):
        drop(dealt, photo, kind="image/png")
        button(dealt, choice).click()
        expect(dealt.get_by_role("dialog")).to_have_count(0)
        assert (b"DCTDecode" in downloaded(dealt, "Download the print file")) == is_the_logo


def test_nobody_is_dragged_to_another_games_table(visit, ask, folder):
    ask("drop", ("io.yaml", IO.encode()), ("wren.yaml", WREN.encode()), inNights=True)
    page = visit("night/game-night/tables")
    page.locator("[draggable] b", has_text="Sam").drag_to(page.locator(".tables > [data-game=bigfoot]"))
    page.locator("[draggable] b", has_text="Wren").drag_to(page.locator(".spare"))
    expect(page.locator("#notice")).to_contain_text("Moved Wren to Table 3")
    assert [it["Table"] for it in rows_of(folder / "game-night" / "roster.csv")] == ["1", "3"]


def test_sheets_dropped_on_the_print_step_are_in_the_next_download(visit, ask, tmp_path):
    ask("drop", ("io.yaml", IO.encode()), inNights=True)
    page = visit("night/game-night/print")
    sheet = sheet_in(unzipped(downloaded(page, "Download the whole kit")), "io")
    drop(page, typed_into(sheet, tmp_path / "io.pdf", xp="2", notes="Owes the miller."))
    for name in ("changes.pdf", "Download the print file"):
        assert "Owes the miller." in " ".join(drawn(downloaded(page, name)))
    assert printed_in(unzipped(downloaded(page, "Download the whole kit")), "io")["xp"] == "2"


def test_a_sheet_that_waits_is_set_aside(visit, ask, tmp_path):
    ask("drop", ("wren.yaml", WREN.encode()), inNights=True)
    page = visit("night/game-night")
    drop(
        page,
        typed_into(
            sheet_of(ask, "game-night", "wren"),
            tmp_path / "mine.pdf",
            strengths__1__value="15",
            strengths__2__value="15",
        ),
    )
    expect(page.locator("#notice")).to_contain_text("would break a rule")
    button(page, "Set aside mine.pdf").click()
    expect(page.locator(".aside")).to_have_count(0)
    button(page.locator("#notice"), "Undo").click()
    expect(button(page, "Set aside mine.pdf")).to_be_visible()


def test_more_choices(dealt, folder):
    link(dealt, "Print").click()
    button(dealt, "More choices").click()
    field(dealt, "spare").fill("some")
    button(dealt, "Save", exact=True).click()
    expect(dealt.get_by_role("dialog").get_by_role("alert")).to_contain_text("whole number")
    field(dealt, "spare").fill("2")
    button(dealt, "Add Theme").click()
    field(dealt, "theme.0").fill("space")
    button(dealt, "Save", exact=True).click()
    expect(dealt.get_by_role("dialog")).to_have_count(0)
    saved(dealt)
    files = unzipped(downloaded(dealt, "Download the whole kit"))
    assert len({stored(data)["name"] for name, data in files.items() if name.startswith("sheets/")}) == 10
    assert b"spare: 2" in files["kit.yaml"] and b"theme: [space]" in files["kit.yaml"]
    expect(link(dealt, "Players")).to_contain_text("10 players")
    button(dealt, "More choices").click()
    expect(field(dealt, "theme.0")).to_have_value("space")
