"""Nothing that is typed is lost, in Chromium: not to a reload, another tab, another program or a stopped studio."""

import pytest
from playwright.sync_api import expect

from studio_support import WREN, button, eventually, field, rows_of, saved

pytestmark = pytest.mark.viewers


@pytest.fixture
def file(folder):
    (folder / "wren.yaml").write_text(WREN)
    return folder / "wren.yaml"


@pytest.fixture
def page(file, visit):
    return visit("character/wren.yaml/0")


def test_a_reload_straight_after_typing(page, file):
    field(page, "noun").fill("Baker")
    page.reload()
    expect(field(page, "noun")).to_have_value("Baker")
    assert "noun: Baker" in file.read_text()


def test_a_reload_before_a_new_character_has_a_file(visit, folder):
    page = visit("new/fsl")
    page.route("**/characters/save", lambda route: route.abort(), times=1)
    field(page, "concept").fill("Goat herder")
    expect(page.locator("#saving")).to_have_text("Not saved")
    page.reload()
    expect(field(page, "concept")).to_have_value("Goat herder")
    assert len(list(folder.glob("*.yaml"))) == 1


def test_a_reload_in_the_middle_of_a_cell(visit, folder):
    (folder / "friday.csv").write_text("Game,Name,Player,Tag\nfsl,Io,Sam\n")
    page = visit("night/friday.csv")
    page.get_by_role("gridcell", name="Sam").click()
    page.keyboard.type("Samantha")
    page.reload()
    expect(page.get_by_role("gridcell", name="Samantha")).to_be_visible()
    assert rows_of(folder / "friday" / "roster.csv")[0]["Player"] == "Samantha"


@pytest.mark.parametrize("is_closed", [False, True])
def test_a_stopped_studio_is_told_and_the_next_start_saves(page, file, studio, visit, is_closed):
    studio.stop()
    field(page, "noun").fill("Baker")
    expect(page.locator("#unsaved")).to_contain_text("Cannot save: the studio is not running")
    if is_closed:
        page.close()
    studio.start()
    other = visit()
    eventually(other, lambda: "noun: Baker" in file.read_text())
    if not is_closed:
        page.wait_for_url(lambda address: address.startswith(studio.address))
        expect(field(page, "noun")).to_have_value("Baker")
        saved(page)


def test_an_answer_that_is_lost_is_no_conflict(page, file):
    page.route("**/characters/save", lambda route: (route.fetch(), route.abort()), times=1)
    field(page, "noun").fill("Baker")
    expect(page.locator("#saving")).to_have_text("Not saved")
    field(page, "noun").fill("Butcher")
    saved(page)
    assert "noun: Butcher" in file.read_text()


@pytest.mark.parametrize(
    ("choice", "nouns"),
    [("Keep mine as a copy", {"Baker", "Tailor"}), ("Replace it with mine", {"Baker"}), ("Keep the other", {"Tailor"})],
)
def test_a_file_that_changed_on_disk_is_not_overwritten_unasked(page, file, folder, choice, nouns):
    file.write_text(changed := WREN.replace("Park Ranger", "Tailor"))
    field(page, "noun").fill("Baker")
    expect(page.locator("#unsaved")).to_contain_text("changed by something else")
    assert file.read_text() == changed
    button(page, choice).click()
    saved(page)
    expect(field(page, "noun")).to_have_value(min(nouns))
    assert {it.read_text().partition("noun: ")[2].split()[0] for it in folder.glob("*.yaml")} == nouns


def test_a_tab_shows_what_another_saved_when_one_returns_to_it(page, visit, file):
    other = visit("character/wren.yaml/0")
    field(other, "noun").fill("Baker")
    saved(other)
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(field(page, "noun")).to_have_value("Baker")
    field(page, "descriptor").fill("Bold")
    saved(page)
    assert "descriptor: Bold\nnoun: Baker" in file.read_text()


def test_a_save_that_fails_says_so_and_can_be_tried_again(page, file, folder):
    (folder / ".sheetsmith-undo").write_text("in the way")
    field(page, "noun").fill("Baker")
    expect(page.locator("#unsaved")).to_contain_text("Cannot save")
    assert file.read_text() == WREN
    (folder / ".sheetsmith-undo").unlink()
    button(page, "Try again").click()
    saved(page)
    assert "noun: Baker" in file.read_text()
