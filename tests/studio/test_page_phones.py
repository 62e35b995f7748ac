"""Pages for phones, Markdown and large print, from the studio."""

import io
import json
import zipfile

import pytest
from playwright.sync_api import expect

import sheetsmith
from studio_support import WREN, button, downloaded, eventually, field, link, rows_of, saved

pytestmark = pytest.mark.viewers


def test_a_character_downloads_as_the_command_writes_it_and_can_ask_for_large_print(visit, folder, tmp_path):
    (folder / "wren.yaml").write_text(WREN)
    page = visit("character/wren.yaml/0")
    for name, suffix in (("A page for a phone", ".html"), ("Markdown", ".md")):
        (path,) = sheetsmith.write_sheet(sheetsmith.load(folder / "wren.yaml"), tmp_path / f"wren{suffix}")
        assert downloaded(page, name) == path.read_bytes()
    field(page, "large_print").check()
    eventually(page, lambda: sheetsmith.load(folder / "wren.yaml")[0].character.large_print)


def test_an_unfinished_character_gets_a_page_and_a_broken_one_does_not(ask):
    made = ask("characters/page", game="fsl", values={"name": "Io"}, markdown=True)
    assert ask.download(made["document"]).startswith(b"# Io\n")
    ask("characters/page", game="fsl", values={"name": "Io", "xp": "many"}, status=422)


def test_large_print_leaves_nothing_to_fold(visit):
    page = visit("rules/fsl")
    page.get_by_role("radio", name="Zine").check()
    with page.expect_request(lambda it: it.url.endswith("rules/preview") and it.post_data_json["large_print"]) as asked:
        page.get_by_label("Large print").check()
    assert asked.value.post_data_json["piece"] == "pages"
    expect(page.get_by_role("radio", name="Booklet to fold")).to_be_disabled()
    expect(page.get_by_text("nothing to fold")).to_be_visible()


def test_a_night_has_large_print_for_one_and_phones_whose_files_come_back(dealt, folder, ask):
    page, roster = dealt, folder / "game-night" / "roster.csv"
    page.get_by_role("row").nth(2).get_by_role("gridcell").nth(1).click()
    page.get_by_role("checkbox", name="Large print").check()
    expect(page.get_by_role("grid")).to_contain_text("Large Print")
    button(page, "Reroll").click()
    expect(page.get_by_text("Rerolled")).to_be_visible()
    assert [row["Large Print"] for row in rows_of(roster)] == ["", "yes", *[""] * 6]
    link(page, "Print").click()
    page.get_by_label("Pages for phones").check()
    saved(page)
    kit = zipfile.ZipFile(io.BytesIO(downloaded(page, "Download the whole kit")))
    pages = [name for name in kit.namelist() if "/phones/" in name]
    assert len(pages) == 8
    phone = page.context.browser.new_page()
    phone.goto((folder / pages[0]).as_uri())
    button(phone, "+3 XP").click()
    played = downloaded(phone, "Save as a file")
    phone.close()
    assert ask("drop", ("played.json", played))["nights"] == ["game-night"]
    assert {it.name: it.character.xp for it in sheetsmith.load(roster) if it.character.xp} == {
        json.loads(played)["name"]: 3
    }
    assert [it.read_bytes() for it in folder.glob("game-night/returned/*/played.json")] == [played]
