"""Undo acts on what is on the screen, and a deleted character can be had back at any time. In Chromium."""

import pytest
from playwright.sync_api import expect

from studio_support import ASH, IO, WREN, button, field, link, saved

pytestmark = pytest.mark.viewers


@pytest.fixture(autouse=True)
def files(folder):
    (folder / "wren.yaml").write_text(WREN)
    (folder / "io.yaml").write_text(IO)


def typed(page, path, text):
    field(page, path).fill(text)
    saved(page)
    return page


def step(page, verb, label):
    element = button(page.locator("#history"), verb)
    expect(element).to_have_attribute("title", f"{verb}: {label}")
    element.click()
    expect(page.locator("#notice")).to_contain_text(f"{verb}ne: {label}")


def test_a_house_rule_is_taken_back_and_later_work_stays(visit, folder):
    rules = typed(visit("rules/fsl"), "rules.max_award", "5")
    wren = typed(visit("character/wren.yaml"), "noun", "Baker")
    step(rules, "Undo", "Edit the house rules of FSL")
    expect(field(rules, "rules.max_award")).to_have_value("")
    assert "noun: Baker" in (folder / "wren.yaml").read_text()
    typed(wren, "descriptor", "Bold")
    step(rules, "Redo", "Edit the house rules of FSL")
    expect(field(rules, "rules.max_award")).to_have_value("5")
    assert "descriptor: Bold\nnoun: Baker" in (folder / "wren.yaml").read_text()


def test_a_screen_offers_only_its_own_steps(visit):
    page = typed(visit("character/wren.yaml"), "noun", "Baker")
    expect(undo := button(page.locator("#history"), "Undo")).to_have_attribute("title", "Undo: Edit Wren")
    page.locator("a.back").click()
    expect(undo).to_have_attribute("title", "Nothing to undo")
    link(page, "Io FSL").click()
    expect(field(page, "name")).to_have_value("Io")
    expect(undo).to_have_attribute("aria-disabled", "true")


def test_a_deleted_character_is_restored_after_later_work(visit, folder):
    button(page := visit("character/wren.yaml"), "Delete").click()
    expect(page.locator("#notice")).to_contain_text("Deleted Wren")
    typed(visit("character/io.yaml"), "concept", "Pilot")
    page = visit()
    page.get_by_text("Deleted (1)").click()
    button(page, "Restore Wren").click()
    expect(link(page, "Wren")).to_be_visible()
    expect(page.locator(".deleted")).to_have_count(0)
    assert (folder / "wren.yaml").read_text() == WREN and "Pilot" in (folder / "io.yaml").read_text()


@pytest.mark.parametrize("is_saved_first", [False, True])
def test_undoing_a_name_stays_in_the_editor(visit, folder, is_saved_first):
    field(page := visit("new/fsl"), "name").press_sequentially("Sable")
    if is_saved_first:
        saved(page)
    page.keyboard.press("Tab")
    page.wait_for_url("**/sable.yaml")
    step(page, "Undo", "Edit Sable")
    expect(field(page, "name")).to_have_value("")
    expect(button(page.locator("#history"), "Undo")).to_have_attribute("title", "Nothing to undo")
    step(page, "Redo", "Edit Sable")
    expect(field(page, "name")).to_have_value("Sable")
    page.locator("a.back").click()
    step(page, "Undo", "Make Sable")
    assert sorted(it.name for it in folder.glob("*.yaml")) == ["io.yaml", "wren.yaml"]


def test_one_of_a_files_characters_is_undone_alone(visit, folder):
    (path := folder / "party.yaml").write_text(f"{IO}---\n{ASH}")
    io = typed(visit("character/party.yaml/0"), "concept", "Pilot")
    typed(visit("character/party.yaml/1"), "concept", "Thief")
    step(io, "Undo", "Edit Io")
    expect(field(io, "concept")).to_have_value("")
    assert "Thief" in path.read_text() and "Pilot" not in path.read_text()
