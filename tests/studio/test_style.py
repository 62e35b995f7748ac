"""A folder's style: how it is saved, and that all that the studio prints has it."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from pdfs import drawn
from sheetsmith.layout.fonts import text_face
from studio_support import WREN, button, choose_files, field, messages, previewed, saved, unzipped

GOATS = {"title": "Space Goats", "terms": {"Strength": {"one": "Knack", "several": "Knacks"}}}
BY_HAND = """\
# Ours, since 2019
Title: Space Goats  # not "Goats in Space"
terms:
  # Ada's idea
  tricks: [Gizmo, Gizmos]
"""


@pytest.fixture
def file(folder):
    (folder / "templates" / "bigfoot").mkdir(parents=True)
    return folder / "templates" / "bigfoot" / "style.yaml"


def restyle(ask, *upload, field="", status=200, **changes):
    seen = ask("style/open", game="bigfoot")["values"]
    return ask("style/save", *upload, game="bigfoot", seen=[seen], values=seen | changes, field=field, status=status)


def preview(ask):
    return ask("style/preview", game="bigfoot", piece="blank")


def checked_wren(ask):
    (ask.folder / "wren.yaml").write_text(WREN)
    return ask("characters/check", file="wren.yaml", asSaved=True)


def text_of(ask, document):
    return " ".join(drawn(ask.download(document))).lower()


def picture():
    Image.new("RGB", (60, 40), "purple").save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def test_all_that_is_printed_has_the_style(ask, folder, run, tmp_path):
    assert "knack" not in text_of(ask, checked_wren(ask)["sheet"])
    restyle(ask, **GOATS)
    night = ask("nights/add-characters", files=["wren.yaml"])["file"]
    handout = ask("rules/preview", game="bigfoot", piece="handout")["document"]
    for document in (checked_wren(ask)["sheet"], handout, ask("nights/preview", file=night)["document"]):
        assert "space goats" in (text := text_of(ask, document)) and "knack" in text and "strength" not in text
    assert "Knack" in " ".join(drawn(unzipped(ask.made(night, ""))["sheets/wren.pdf"]))
    assert b"Knack" in ask.download(ask("characters/page", file="wren.yaml", asSaved=True)["document"])
    assert [it["name"] for it in ask("characters/list")["files"]] == ["wren.yaml", f"{night}/roster.csv"]
    run("handout", "bigfoot", "--templates", folder / "templates", "--paper", "letter", "-o", tmp_path / "same.pdf")
    assert drawn((tmp_path / "same.pdf").read_bytes()) == drawn(ask.download(handout))


def test_a_file_that_changes_is_noticed(ask, file):
    for title in ("Space Goats", "Moon Moles Again"):
        file.write_text(f"title: {title}\n")
        assert title.lower() in text_of(ask, checked_wren(ask)["sheet"])


def test_a_file_written_by_hand_keeps_its_comments(ask, file):
    file.write_text(BY_HAND)
    terms = {"Trick": {"one": "Gadget", "several": "Gadgets"}}
    restyle(ask, title="Moles", accent="6A2C91", terms=terms, other_terms={"Game_Master": "Herder"})
    wanted = BY_HAND.replace("Space Goats", "Moles").replace("Gizmo", "Gadget")
    assert file.read_text() == wanted.replace("terms:", 'accent: "#6a2c91"\nterms:') + "  Game_Master: Herder\n"
    assert not any(it["severity"] == "error" for it in preview(ask)["problems"])
    ask("undo")
    assert file.read_text() == BY_HAND
    ask("style/save", game="bigfoot", seen=[{}], values={"title": "Late"}, status=409)


@pytest.mark.parametrize("text", ["", "# Later", "accent: purple\n", "terms:\n", "{title: A}\n", "fonts:\n  text: a\n"])
def test_any_file_can_be_filled_and_emptied(ask, file, text):
    file.write_text(text)
    for values in ({}, GOATS, {"terms": {"Trick": {"several": "Gizmos"}}}, {"accent": "#112233"}, {}):
        seen = ask("style/open", game="bigfoot")["values"]
        ask("style/save", game="bigfoot", seen=[seen], values=values)
        assert ask("style/open", game="bigfoot")["values"] == values
        assert values or preview(ask)["problems"] == []


def test_each_problem_is_at_its_field(ask):
    terms = {"Trick": {"one": "Gizmo"}}
    restyle(ask, language="German", accent="#ffee88", logo="gone.png", terms=terms, other_terms={"Stress": "Dread"})
    problems = preview(ask)["problems"]
    assert {it["at"]: it["severity"] for it in problems} == {
        "language": "error",
        "accent": "warning",
        "logo": "error",
        "terms.Trick.several": "error",
        "other_terms.Stress": "note",
    }
    assert "Trick needs a name for several too." in [it["message"] for it in problems]


@pytest.mark.parametrize("text", ['title: "Goats\n', "- title\n", "colour: red\n", "terms:\n  Spell: Charm\n"])
def test_a_mistake_made_by_hand_stops_the_printing_and_has_a_way_out(ask, file, text):
    file.write_text(text)
    [problem] = preview(ask)["problems"]
    assert problem["where"].startswith("style.yaml, line") and not problem["at"]
    checked = checked_wren(ask)
    assert "sheet" not in checked and checked["problems"][-1]["screen"] == ["style", "bigfoot"]
    kept = ask("style/set-aside", game="bigfoot")["file"]
    assert (ask.folder / kept).read_text() == text
    assert (answer := preview(ask))["document"] and answer["problems"] == answer["warnings"] == []


def test_a_night_is_not_printed_while_its_style_has_a_mistake(ask):
    checked_wren(ask)
    night = ask("nights/add-characters", files=["wren.yaml"])["file"]
    restyle(ask, accent="purple")
    printed = ask.made(night)
    restyle(ask, accent="blurple")
    for route in ("nights/preview", "nights/make"):
        (problem,) = ask(route, file=night, status=422)["problems"]
        assert problem["where"].startswith("style.yaml, line") and "blurple" in problem["message"]
    assert (ask.folder / night / "print.pdf").read_bytes() == printed
    ask("style/set-aside", game="bigfoot")
    assert ask.made(night) != printed


def test_a_mistake_in_a_template_is_told_with_its_file(ask, file):
    file.with_name("sheet.md.j2").write_text("{% if %}\n")
    assert preview(ask)["warnings"][0]["where"] == checked_wren(ask)["problems"][0]["where"] == "sheet.md.j2, line 1"


def test_uploads_go_beside_the_style(ask, file):
    restyle(ask, ("Goat.PNG", picture()), field="cover")
    values = restyle(ask, ("Slab.ttf", text_face("slab").path.read_bytes()), field="fonts.text")["values"]
    assert values == {"cover": "cover-goat.png", "fonts": {"text": "text-slab.ttf"}}
    assert preview(ask)["problems"] == []
    for name, at in (("notes.png", "logo"), ("notes.txt", "fonts.bold"), ("notes.ttf", "title")):
        restyle(ask, (name, b"notes"), field=at, status=422)
    ask("undo")
    assert sorted(it.name for it in file.parent.iterdir()) == ["cover-goat.png", "style.yaml"]


@pytest.mark.parametrize("name", ["templates", "templates/bigfoot", "templates/bigfoot/style.yaml"])
def test_no_link_is_followed_out(ask, folder, tmp_path, name):
    (outside := tmp_path / "templates" / "bigfoot" / "style.yaml").parent.mkdir(parents=True)
    outside.write_text("title: Secret\n")
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).symlink_to(tmp_path / name)
    assert "sheet" not in checked_wren(ask)
    assert ask("style/open", game="bigfoot")["values"] == {} and "leads out" in messages(preview(ask))[0]
    restyle(ask, title="Mine", status=422)
    assert outside.read_text() == "title: Secret\n"


def test_the_form_and_its_preview(visit, file, tmp_path):
    (tmp_path / "goat.png").write_bytes(picture())
    page = visit("style/bigfoot")
    page.get_by_label("Pick the accent colour").fill("#ffee88")
    expect(page.locator("#about-accent")).to_contain_text("hard to read")
    choose_files(page, "Add Logo", tmp_path / "goat.png")
    expect(page.get_by_text("logo-goat.png")).to_be_visible()
    button(page, "Remove Logo").press("Enter")
    expect(button(page, "Add Logo")).to_be_focused()
    field(page, "title").fill("Space Goats")
    saved(page)
    expect(page.locator(".stale")).to_have_count(0)
    assert "space goats" in " ".join(drawn(previewed(page))).lower() and "logo" not in file.read_text()
    button(page, "Undo").click()
    expect(field(page, "title")).to_have_value("")
