"""Every screen passes axe-core for WCAG 2.2 AA, and fits its window."""

import shutil

import pytest
from playwright.sync_api import expect

from browsing import AXE, axe_faults
from studio_support import ASH, IO, SIGN_UPS, WREN, button, drop, field, link
from support import TESTS

pytestmark = pytest.mark.viewers


@pytest.mark.parametrize("width", [390, 1440])
def test_every_screen(visit, folder, needs, studio, tmp_path, width):
    needs(AXE)
    for name, text in {"io.yaml": IO, "ash.yaml": ASH, "torn.yaml": f"{IO}xp: many\n", "photo.png": ""}.items():
        (tmp_path / name).write_text(text)
    page, faults = visit(), {}
    page.set_viewport_size({"width": width, "height": 844})
    page.emulate_media(reduced_motion="reduce")
    page.evaluate(AXE.read_text("utf-8"))

    def look(name, sign):
        expect(sign.first).to_be_visible()
        expect(page.locator(".busy, .stale")).to_have_count(0)
        # A control that has scrolled halfway under the header's links would count as too small.
        page.evaluate("scrollTo(0, 0)")
        too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        if found := axe_faults(page) + ["too wide"] * too_wide:
            faults[name] = found

    look("welcome", link(page, "Bigfoot"))
    (folder / "wren.yaml").write_text(WREN)
    (folder / "torn.yaml").write_text('game: fsl\nname: "Io\n')
    shutil.copy(SIGN_UPS / "google-fsl.csv", folder)
    link(page, "FSL").click()
    button(page, "Add Artifact").click()
    field(page, "xp").fill("many")
    look("a new character", button(page, "1 mistake"))
    link(page, "Characters").click()
    look("characters", page.get_by_text("Some files need attention"))
    link(page, "Wren").click()
    for pane, sign in {"Odds": ".figures", "Sheet": ".sheets img", "Level up": ".moves"}.items():
        button(page, pane, exact=True).click()
        look(pane, page.locator(sign))
    page.locator(".moves button").first.click()
    look("a level-up", page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    link(page, "Game night").click()
    for opens in ("Bring in google-fsl.csv", "Deal characters", "Pick characters"):
        look("game nights", page.locator(".ways"))
        button(page, opens).click()
        look(opens, page.get_by_role("dialog"))
        page.keyboard.press("Escape")
    drop(page, TESTS / "workbooks" / "faulty.xlsx")
    look("players", page.locator("td.error"))
    button(page, "Close this message").click()
    page.get_by_role("gridcell", name="Brin").click()
    look("a cell", page.get_by_role("textbox"))
    link(page, "Tables").click()
    look("tables", page.get_by_text("Table 1"))
    button(page, "Mark away").click()
    look("someone away", button(page, "Mark back"))
    link(page, "Print").click()
    look("printing", page.locator(".thumbnails"))
    button(page, "page 1").click()
    look("a page", page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    button(page, "More choices").click()
    look("more choices", page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    drop(page, tmp_path / "photo.png", kind="image/png")
    look("a logo", page.get_by_role("dialog"))
    page.keyboard.press("Escape")
    link(page, "Game night").click()
    look("a list of nights", link(page, "Faulty"))
    drop(page, TESTS / "workbooks" / "faulty.xlsx")
    look("a newer list", button(page, "Update that night"))
    page.keyboard.press("Escape")
    drop(page, tmp_path / "io.yaml", tmp_path / "ash.yaml", tmp_path / "torn.yaml")
    look("a file that waits", button(page, "Set aside"))
    button(page, "Close this message").click()
    link(page, "After the game").click()
    button(page, "End the game").click()
    look("the end of a game", page.get_by_role("dialog"))
    button(page, "End it for everyone").click()
    page.get_by_text("History: 1 move").first.click()
    look("after the game", page.locator("details[open]"))
    link(page, "Style").click()
    field(page, "terms.Trick.one").fill("Gizmo")
    look("a style", page.get_by_text("needs a name for several"))
    field(page, "terms.Trick.several").fill("Gizmos")
    button(page, "Handout").click()
    look("a style's pages", page.get_by_alt_text("Bigfoot handout"))
    link(page, "Rulebooks").click()
    look("rulebooks", button(page, "Choose a folder"))
    (tmp_path / "owls.md").write_text("# Owls\n\nRoll two dice.\n")
    drop(page, tmp_path / "owls.md", tmp_path / "photo.png")
    look("a rulebook", page.locator(".thumbnails"))
    link(page, "Rulebooks").click()
    look("a list of rulebooks", link(page, "Owls"))
    link(page, "Rules").click()
    look("rules", page.get_by_text("16 pages"))
    studio.stop()
    field(page, "title").fill("Ours")
    look("not saved", page.get_by_text("Cannot save"))
    assert faults == {}
