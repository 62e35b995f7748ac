"""What is printed is under the rules, in the style and on the paper that were chosen, and is named so."""

import os
import sys
from pathlib import Path

import pypdfium2
import pytest
from playwright.sync_api import expect

from pdfs import stored
from studio_support import IO, WREN, Routes, Running, button, downloaded, eventually, field, link, messages, saved

SEVEN = {"rules": {"starting_value": "7"}}
MISTAKES = [
    ("ours.yaml", "game: bigfoot\nrules:\n  starting_value: seven\n"),
    ("ours.yaml", "game: bigfoot\nrules:\n  startng_value: 7\n"),
    ("ours.yaml", "game: bigfoot\nrule:\n  starting_value: 7\n"),
    ("ours.yaml", "game: bigfot\nrules:\n  starting_value: 7\n"),
    ("ours.yaml", "rules:\n  starting_value: 7\n"),
    ("ours.yaml", 'game: bigfoot\ntitle: "Ours\nrules:\n  starting_value: 7\n'),
    ("bigfoot-house-rules.yaml", "- starting_value: 7\n"),
    ("templates/bigfoot/style.yaml", "accent: blurple\n"),
]


def name_of_download(page, name):
    with page.expect_download() as waiting:
        button(page, name).click()
    return waiting.value.suggested_filename


@pytest.mark.parametrize(("name", "text"), MISTAKES)
def test_a_mistake_stops_all_printing_of_its_game_until_it_is_started_again(ask, folder, name, text):
    (folder / "wren.yaml").write_text(WREN)
    (folder / "io.yaml").write_text(IO)
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text)
    screen = "style" if "style" in name else "rules"
    checked = ask("characters/check", file="wren.yaml", asSaved=True)
    assert "sheet" not in checked and checked["problems"][-1]["screen"] == [screen, "bigfoot"]
    for markdown in (False, True):
        refused = ask("characters/page", file="wren.yaml", asSaved=True, markdown=markdown, status=422)
        assert "Nothing is printed" in messages(refused)[0]
    ask("characters/move", file="wren.yaml", asSaved=True, move=0, answers=[], status=422 if screen == "rules" else 200)
    for piece in ("blank", "handout", "pages", "saddle", "zine"):
        answer = ask("rules/preview", game="bigfoot", piece=piece, status=None)
        assert not answer.get("document") and answer["problems"]
    assert ask("characters/check", file="io.yaml", asSaved=True)["sheet"]
    ask(f"{screen}/open", game="bigfoot")
    ask("style/set-aside" if screen == "style" else "rules/remove", game="bigfoot")
    assert ask("characters/check", file="wren.yaml", asSaved=True)["sheet"]


def test_a_mistake_that_has_a_field_is_told_there_alone(ask):
    ask("rules/save", game="fsl", seen=[{}], values={"rules": {"xp_cost": {"luck": "lots"}}})
    assert [it["at"] for it in ask("rules/preview", game="fsl", piece="blank")["problems"]] == ["rules.xp_cost.luck"]


def test_of_two_files_for_a_game_neither_is_guessed(ask, folder):
    for name in ("a", "b"):
        (folder / f"{name}.yaml").write_text(f"game: fsl\ntitle: {name}\n")
    answer = ask("rules/preview", game="fsl", piece="blank")
    assert not answer["document"] and "a.yaml already gives house rules" in messages(answer)[0]


def test_a_mistyped_rule_leads_from_the_sheet_to_its_field(visit, folder):
    (folder / "wren.yaml").write_text(WREN)
    page = visit("rules/bigfoot")
    field(page, "rules.starting_value").fill("7x")
    expect(page.get_by_text("Nothing is printed until")).to_be_visible()
    expect(page.locator(".thumbnails")).to_be_hidden()
    expect(page.locator(".problems .error")).to_have_count(1)
    link(page, "Characters").click()
    link(page, "Wren").click()
    button(page, "Download the sheet").click()
    expect(page.get_by_text("This sheet cannot be made")).to_be_visible()
    expect(page.get_by_text("Ready to play")).to_have_count(0)
    link(page, "Mend the rules").click()
    expect(field(page, "rules.starting_value")).to_have_attribute("aria-invalid", "true")
    field(page, "rules.starting_value").fill("7")
    saved(page)
    page.go_back()
    expect(page.get_by_text("Ready to play")).to_be_visible()
    assert stored(downloaded(page, "Download the sheet"))["strengths-1-value"] == "7"


def test_a_rolled_character_follows_the_rules_when_they_are_started_again(ask, visit, folder):
    ask("rules/save", game="bigfoot", seen=[{}], values=SEVEN)
    page, rules = visit("new/bigfoot"), visit("rules/bigfoot")
    button(page, "Roll a whole character").click()
    expect(page.get_by_text("Ready to play")).to_be_visible()
    saved(page)
    assert stored(downloaded(page, "Download the sheet"))["strengths-1-value"] == "7"
    button(rules, "Start again").click()
    expect(field(rules, "rules.starting_value")).to_have_value("")
    assert stored(downloaded(page, "Download the sheet"))["strengths-1-value"] == "5"
    button(rules, "Undo").click()
    expect(field(rules, "rules.starting_value")).to_have_value("7")


@pytest.mark.parametrize("way", ["dealt", "dropped", "copied", "picked"])
def test_a_character_from_anywhere_follows_the_rules(ask, folder, way):
    ask("rules/save", game="bigfoot", seen=[{}], values=SEVEN)
    (folder / "wren.yaml").write_text(WREN)
    sheet = ask.download(ask("characters/check", file="wren.yaml", asSaved=True)["sheet"])
    (folder / "wren.yaml").unlink()
    if way == "dealt":
        ask("nights/pregens", game="bigfoot", count=1)
    elif way == "dropped":
        ask("drop", ("wren.pdf", sheet))
    else:
        (folder / "wren.pdf").write_bytes(sheet)
        if way == "copied":
            ask("characters/copy", file="wren.pdf", asSaved=True)
        else:
            ask("nights/add-characters", files=["wren.pdf"], keys=[""])
        (folder / "wren.pdf").unlink()
    ask("rules/remove", game="bigfoot")
    (file,) = ask("characters/list")["files"]
    checked = ask("characters/check", file=file["name"], key=file["characters"][0]["key"], asSaved=True)
    assert checked["state"] == "ready" and stored(ask.download(checked["sheet"]))["strengths-1-value"] == "5"


def test_house_text_prints_as_lines_and_leaves_no_file(visit, folder):
    page = visit("rules/fsl")
    field(page, "text").fill("# Snacks\nRule #1: share\nNo phones")
    saved(page)
    pages = pypdfium2.PdfDocument(downloaded(page, "Download"))
    lines = [line.strip() for it in pages for line in it.get_textpage().get_text_range().splitlines()]
    assert "Rule #1: share" in lines and "No phones" in lines
    field(page, "text").fill("")
    eventually(page, lambda: not list(folder.glob("*.yaml")))


def test_emptied_house_rules_keep_their_comments_and_are_no_faulty_character(ask, folder):
    (path := folder / "ours.yaml").write_text("# Agreed in May\ngame: fsl\ntext: |\n  # Snacks\n")
    ask("rules/save", game="fsl", seen=[{"text": "# Snacks"}], values={})
    listing = ask("characters/list")
    assert path.read_text().startswith("# Agreed in May") and listing["files"] == listing["problems"] == []


def test_the_paper_is_remembered_for_every_screen_and_new_night(visit, folder):
    page = visit("rules/fsl")
    page.locator("#paper").select_option("a4")
    saved(page)
    expect(visit("new/bigfoot").locator("#paper")).to_have_value("a4")
    night = Routes(folder)("nights/pregens", game="fsl", count=1)
    assert night["settings"]["paper"] == "a4"
    page = visit(f"night/{night['file']}/print")
    page.locator("#paper").select_option("letter")
    saved(page)
    link(page, "Rules").click()
    expect(page.locator("h1")).to_contain_text("rules")
    expect(page.locator("#paper")).to_have_value("letter")


def test_downloads_that_differ_have_different_names(ask, visit, folder):
    (folder / "io.yaml").write_text(IO)
    ask("style/save", game="fsl", seen=[{}], values={"title": "Space Goats of the Very Long and Winding Milky Way"})
    page, names = visit("rules/fsl"), []
    for control in ("piece-saddle", "duplex", "piece-blank", "mono", "large-print"):
        page.locator(f"#{control}").check()
        names.append(name_of_download(page, "Download"))
    page.locator("#paper").select_option("a4")
    names.append(name_of_download(page, "Download"))
    names += (ask("characters/check", file="io.yaml", asSaved=True, mono=it)["sheet"]["name"] for it in (False, True))
    night = ask("nights/add-characters", files=["io.yaml"], keys=[""])["file"]
    ask("nights/settings", file=night, settings={"parts": ["booklets"]})
    names.append(ask("nights/make", file=night, wanted="booklets/fsl-to-fold.pdf")["document"]["name"])
    assert len(set(names)) == 9 and all("space-goats" in name for name in names)


def test_a_term_cannot_take_anothers_name(visit, folder, run, tmp_path):
    page = visit("style/bigfoot")
    field(page, "terms.Trick.one").fill("strength")
    field(page, "terms.Trick.several").fill("Gizmos")
    expect(page.locator(".problems .error")).to_contain_text('"strength" is already the name of Strength')
    refused = run("blank", "bigfoot", "--templates", folder / "templates", "-o", tmp_path / "blank.pdf", code=1)
    assert "already the name of Strength" in refused.stderr


@pytest.mark.parametrize(
    ("terms", "is_refused"),
    [
        ("{Good: Fine, Fair: fine}", True),
        ("{Trick: [a Struggle, Gizmos]}", True),
        ("{Stress: Strength}", True),
        ("{Game Master: Keeper, GM: Keeper}", False),
        ("{Stress: Dread, Stresses: belastet, Stressed: belastet}", False),
    ],
)
def test_only_forms_of_one_term_may_print_alike(ask, folder, terms, is_refused):
    (folder / "templates" / "bigfoot").mkdir(parents=True)
    (folder / "templates" / "bigfoot" / "style.yaml").write_text(f"terms: {terms}\n")
    assert (not ask("style/preview", game="bigfoot", piece="blank")["document"]) == is_refused


def test_a_second_start_opens_the_studio_that_is_running(studio, tabs, folder, run, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert run("studio", folder / ".." / folder.name).stdout.strip() == studio.address
    eventually(page := tabs.new_page(), lambda: opened)
    page.goto(opened[0])
    expect(page.locator("h1")).to_be_visible()
    assert not list(folder.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere, the tests cannot move the user's own folder.")
def test_the_address_is_private_and_that_of_a_killed_studio_is_never_given(studio, folder):
    files = filter(Path.is_file, Path(os.environ["XDG_STATE_HOME"]).rglob("*"))
    (file,) = (it for it in files if it.read_text() == studio.address)
    assert file.stat().st_mode & 0o077 == 0
    studio.stop()
    (again := Running(folder)).stop()
    assert again.address not in ("", studio.address)
