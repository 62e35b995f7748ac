"""Two tabs on one thing, in Chromium. Their changes are merged, and neither is shown another character."""

import pytest
from playwright.sync_api import expect

import sheetsmith
from studio_support import ASH, IO, WREN, button, field, link, rows_of, saved

pytestmark = pytest.mark.viewers


@pytest.fixture
def file(folder):
    (folder / "wren.yaml").write_text(WREN)
    return folder / "wren.yaml"


@pytest.fixture
def two(visit):
    """Two tabs on a screen. Neither notices the other until it saves, as when they are side by side."""
    return lambda screen: (visit(screen), visit(screen))


def typed(page, path, text):
    field(page, path).fill(text)
    saved(page)


@pytest.mark.parametrize(
    ("screen", "first", "second"),
    [
        ("character/wren.yaml", ("noun", "Baker"), ("descriptor", "Bold")),
        ("character/wren.yaml", ("strengths.0.value", "sev"), ("strengths.1.name", "Sly")),
        ("rules/fsl", ("rules.max_award", "lots"), ("title", "Ours")),
        ("style/fsl", ("accent", "#12"), ("title", "Space Goats")),
    ],
)
def test_different_fields_are_merged_even_if_one_is_half_typed(file, two, visit, screen, first, second):
    one, other = two(screen)
    typed(one, *first)
    typed(other, *second)
    for page in (other, visit(screen)):
        for path, text in (first, second):
            expect(field(page, path)).to_have_value(text)


def test_a_merge_does_not_disturb_the_typing(file, two):
    one, other = two("character/wren.yaml")
    typed(one, "strengths.3.name", "Second Aid")
    typed(one, "noun", "Baker")
    typed(other, "strengths.1.name", "Slow ")
    expect(field(other, "noun")).to_have_value("Baker")
    other.keyboard.type("to Hide")
    saved(other)
    expect(field(other, "strengths.3.name")).to_have_value("Second Aid")
    assert all(it in file.read_text() for it in ("Slow to Hide", "Second Aid", "Baker"))


@pytest.mark.parametrize(("choice", "noun"), [("Replace it with mine", "Tailor"), ("Keep the other", "Baker")])
def test_the_answer_to_a_clash_keeps_all_other_typing(file, two, choice, noun):
    one, other = two("character/wren.yaml")
    typed(one, "noun", "Baker")
    typed(one, "player", "Sam")
    field(other, "noun").fill("Tailor")
    expect(other.locator("#unsaved")).to_contain_text('Noun is "Baker" there, and "Tailor" here')
    field(other, "descriptor").fill("Bold")
    held = []
    other.route("**/characters/save", lambda route: held.append(route), times=1)
    button(other, choice).click()
    field(other, "notes").fill("Typed meanwhile")
    held[0].continue_()
    saved(other)
    wanted = {"noun": noun, "player": "Sam", "descriptor": "Bold", "notes": "Typed meanwhile"}
    assert wanted.items() <= vars(sheetsmith.load(file)[0].character).items()
    for path, text in wanted.items():
        expect(field(other, path)).to_have_value(text)


def test_two_cells_of_a_row_are_merged_and_one_cell_asks(folder, two, visit):
    (folder / "friday.csv").write_text("Game,Name,Player,Tag\nfsl,Ash,Noor\nfsl,Io,Sam\n")
    visit("night/friday.csv")
    one, other = two("night/friday")

    def retype(page, old, new):
        page.get_by_role("gridcell", name=old, exact=True).click()
        page.keyboard.type(f"{new}\n")

    for page, old, new in ((one, "Io", "Iona"), (other, "Sam", "Samira")):
        retype(page, old, new)
        saved(page)
    retype(one, "Sam", "Sammy")
    expect(one.locator("#unsaved")).to_contain_text('Player is "Samira" there')
    button(one, "Replace it with mine").click()
    saved(one)
    assert [(it["Name"], it["Player"]) for it in rows_of(folder / "friday/roster.csv")][1] == ("Iona", "Sammy")


def test_deleting_the_first_of_three_leaves_another_tab_on_its_character(folder, two):
    (path := folder / "party.yaml").write_text(f"{WREN}---\n{IO}---\n{ASH}")
    one, other = two("")
    link(other, "played by Sam").click()
    link(one, "Wren").click()
    button(one, "Delete").click()
    expect(one.locator("#notice")).to_contain_text("Deleted Wren")
    for concept in ("Pilot", "Cook"):
        other.reload()
        expect(field(other, "name")).to_have_value("Io")
        typed(other, "concept", concept)
    assert [(it.name, it.character.concept) for it in sheetsmith.load(path)] == [("Io", "Cook"), ("Ash", "")]


def test_a_level_up_that_is_not_saved_does_not_say_done(folder, visit):
    (path := folder / "io.yaml").write_text(IO + "xp: 9\n")
    page = visit("character/io.yaml//moves")
    expect(move := page.locator(".moves button", has_text="luck")).to_be_visible()
    path.unlink()
    move.click()
    button(page.get_by_role("dialog"), "Next").click()
    expect(page.locator("#notice")).to_contain_text("Not saved yet")
    expect(page.locator("#notice")).not_to_contain_text("Done")
    button(page, "Keep mine as a copy").click()
    expect(field(page, "luck")).to_have_value("d8")
