"""Characters, in Chromium."""

import pytest
from PIL import Image
from playwright.sync_api import expect

import sheetsmith
from pdfs import drawn, picture, stored
from sheetsmith.system.naming import slug
from studio_support import (
    WREN,
    Running,
    button,
    choose_files,
    downloaded,
    drop,
    eventually,
    field,
    link,
    previewed,
    saved,
)

pytestmark = pytest.mark.viewers


@pytest.fixture
def wren(folder, visit):
    (folder / "wren.yaml").write_text(WREN)
    return visit("character/wren.yaml/0")


def test_from_an_empty_folder_to_a_sheet(visit, folder):
    page = visit()
    link(page, "Bigfoot").click()
    field(page, "name").press_sequentially("Zoë Thorn")
    field(page, "noun").fill("Beekeeper")
    eventually(page, lambda: stored(previewed(page)).get("noun") == "Beekeeper")
    expect(page.locator('[id="about-descriptor"]')).to_contain_text("The descriptor is missing")
    button(page, "Fill in the rest").click()
    expect(page.get_by_text("Ready to play")).to_be_visible()
    saved(page)
    (entry,) = sheetsmith.load(folder / "zoë-thorn.yaml")
    assert [it.name for it in folder.glob("*.yaml")] == ["zoë-thorn.yaml"]
    assert entry.legal and (entry.name, entry.character.noun) == ("Zoë Thorn", "Beekeeper")
    (text,) = drawn(downloaded(page, "Download the sheet"))
    assert "Zoë Thorn" in text and entry.character.struggle.name in text
    link(page, "Characters").click()
    expect(link(page, "Zoë Thorn")).to_contain_text("Beekeeper")


def test_a_mistake_stands_at_its_field_and_stops_the_download(wren):
    expect(field(wren, "strengths.1.value")).to_have_attribute("placeholder", "5")
    field(wren, "strengths.1.value").fill("8")
    message = "Quick to Hide is 8, but Strengths are odd numbers. Use 7 or 9."
    expect(field(wren, "strengths.1.value")).to_have_accessible_description(message)
    expect(field(wren, "strengths.1.value")).to_have_attribute("aria-invalid", "true")
    button(wren, "Download the sheet").click()
    expect(wren.locator("#notice")).to_contain_text("Mend what is marked")
    expect(field(wren, "strengths.1.value")).to_be_focused()


def test_a_trick_stays_with_a_renamed_strength_and_comments_survive(wren, folder):
    field(wren, "strengths.2.name").fill("")
    field(wren, "strengths.2.name").press_sequentially("Reads Maps")
    expect(field(wren, "tricks.0.tricks_up")).to_have_value("Reads Maps")
    saved(wren)
    assert (folder / "wren.yaml").read_text() == WREN.replace("Knows the Trails", "Reads Maps")


def test_rows_are_added_suggested_and_removed(wren, folder):
    button(wren, "Add Strength").click()
    expect(field(wren, "strengths.4.name")).to_be_focused()
    button(wren, "Suggest Strength 5").click()
    expect(field(wren, "strengths.4.name")).not_to_have_value("")
    suggested = field(wren, "strengths.4.name").input_value()
    button(wren, "Remove Strength 1").click()
    saved(wren)
    names = [it.name for it in sheetsmith.load(folder / "wren.yaml")[0].character.strengths]
    assert names == ["Quick to Hide", "Knows the Trails", "First Aid", suggested]


def test_a_dropped_portrait_is_on_the_sheet(wren, folder, tmp_path):
    Image.new("RGB", (300, 400), (250, 0, 0)).save(tmp_path / "me.png")
    drop(wren, tmp_path / "me.png", kind="image/png")
    expect(wren.get_by_alt_text("The portrait")).to_be_visible()
    red, green, _ = picture(downloaded(wren, "Download the sheet"), scale=1).getpixel((520, 70))[:3]
    assert red > 200 and green < 40
    assert sheetsmith.load(folder / "wren.yaml")[0].picture


def test_odds_and_a_priced_level_up(visit, folder):
    text = "{game: fsl, name: Io, tag: lucky, xp: 3, positive_traits: [A, B, C], negative_traits: [D]}"
    (folder / "io.yaml").write_text(text)
    page = visit("character/io.yaml/0")
    button(page, "Odds").click()
    expect(page.get_by_role("row", name="No trait")).to_contain_text("816340")
    button(page, "Level up").click()
    expect(button(page, "Raise a die: luck (3 XP)")).to_be_visible()
    expect(page.get_by_role("button", name="Raise a die: skill")).to_have_count(0)
    button(page, "Gain a positive trait (2 XP)").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Juggling")
    while page.get_by_role("dialog").count():
        page.keyboard.press("Enter")
        page.wait_for_timeout(200)
    expect(field(page, "xp")).to_have_value("1")
    saved(page)
    character = sheetsmith.load(folder / "io.yaml")[0].character
    assert character.positive_traits[-1].name == "Juggling" and len(character.history) == 1


def test_a_change_and_a_deletion_are_undone(wren, folder):
    field(wren, "noun").fill("Baker")
    button(wren, "Delete").click()
    expect(wren.locator("#notice")).to_contain_text("Deleted Wren")
    assert not (folder / "wren.yaml").exists()
    button(wren.locator("#notice"), "Undo").click()
    expect(link(wren, "Wren")).to_contain_text("Nervous Baker")
    link(wren, "Wren").click()
    expect(field(wren, "noun")).to_have_value("Baker")
    button(wren, "Undo").click()
    expect(field(wren, "noun")).to_have_value("Park Ranger")
    assert (folder / "wren.yaml").read_text() == WREN
    button(wren, "Redo").click()
    expect(field(wren, "noun")).to_have_value("Baker")


def test_a_sheet_in_the_folder_is_shown_and_a_copy_edited(visit, folder, tmp_path, run):
    (tmp_path / "wren.yaml").write_text(WREN)
    run("sheet", "wren.yaml", "-o", folder / "wren.pdf")
    before, page = (folder / "wren.pdf").read_bytes(), visit()
    link(page, "Wren").click()
    expect(field(page, "noun")).to_be_disabled()
    button(page, "Edit a copy").click()
    field(page, "noun").fill("Baker")
    saved(page)
    assert sheetsmith.load(folder / "wren.yaml")[0].character.noun == "Baker"
    assert (folder / "wren.pdf").read_bytes() == before


def test_peoples_text_stays_text(visit, folder, tmp_path):
    name = "<img src=x onerror=alert(1)><b>Al</b>"
    (tmp_path / "al.yaml").write_text(WREN.replace("Wren ", f"'{name}' ").replace("Big Torch", "<i>Torch</i>"))
    page = visit()
    choose_files(page, "Choose files", tmp_path / "al.yaml")
    expect(page.locator("h1")).to_have_text(name)
    field(page, "tricks.0.tricks_up").select_option("")
    expect(page.locator(".problems")).to_contain_text("<i>Torch</i> is tied to no Strength")
    link(page, "Characters").click()
    expect(page.locator(".card b")).to_have_text(name)
    expect(page.locator("main img, main i")).to_have_count(0)


def test_by_keyboard_alone(visit, folder):
    page = visit()

    def reach(target):
        expect(target).to_be_visible()
        for _ in range(60):
            if target.evaluate("(it) => it === document.activeElement"):
                return
            page.keyboard.press("Tab")
        pytest.fail(f"The Tab key does not reach {target}")

    reach(link(page, "FSL"))
    page.keyboard.press("Enter")
    reach(button(page, "Roll a whole character"))
    page.keyboard.press("Enter")
    expect(field(page, "name")).to_be_focused()
    reach(field(page, "player"))
    page.keyboard.type("Sam")
    reach(button(page, "Download the sheet"))
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert stored(download.value.path())["player"] == "Sam"


def test_a_rolled_character_has_a_file_of_its_name(visit, folder):
    page = visit("new/fsl")
    button(page, "Roll a whole character").click()
    eventually(page, lambda: any(folder.glob("*.yaml")))
    saved(page)
    assert [it.stem for it in folder.glob("*.yaml")] == [slug(field(page, "name").input_value())]


def test_a_plug_in_game_gets_its_form_and_colour(tabs, folder, example_game):
    studio, page = Running(folder, PYTHONPATH=str(example_game)), tabs.new_page()
    try:
        page.goto(studio.address)
        link(page, "Lamplight").click()
        for path, text in {"name": "Ida", "calling": "Bell-ringer", "nerve": "5", "wits": "6", "heart": "1"}.items():
            field(page, path).fill(text)
        expect(page.locator('[id="about-wits"]')).to_have_text("Wits is 6, but arts run from 1 to 5. Change it.")
        field(page, "wits").fill("3")
        button(page, "Add Keepsake").click()
        page.keyboard.type("A red mitten")
        assert "A red mitten" in drawn(downloaded(page, "Download the sheet"))[0]
        assert page.locator("h1").evaluate("(it) => getComputedStyle(it).color") != "rgb(61, 52, 38)"
        link(page, "Rules").click()
        link(page, "Lamplight").click()
        expect(page.locator("h1")).to_have_text("Lamplight rules")
        assert "lamplight" in drawn(downloaded(page, "Download"))[0].lower()
    finally:
        studio.stop()
