"""`sheet -o x.html` and `-o x.md`, as they read with no script."""

import json
import re
import shutil
from html import unescape
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from PIL import Image

import sheetsmith
from sheetsmith.core.sheet import leaves
from support import GOOD, TESTS

SAMPLES = sorted(GOOD.glob("*.yaml"))
MARKUP = "</script><!-- <b>x</b> *a* [b](c) `d` | # &amp;"


def page_text(path):
    """The words of a page or of a Markdown file, as a viewer that allows HTML would show them."""
    text = Path(path).read_text("utf-8")
    if str(path).endswith(".md"):
        text = MarkdownIt("commonmark").enable("table").render(text)
    else:
        text = re.sub(
            r"<svg.*?</svg>|<nav.*?</nav>|<p class=.notice.*?</p>",
            "",
            text[text.index("<main") : text.index("</main>")],
        )
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", re.sub(r"</?(strong|em|a)\b[^>]*>", "", text))).split())


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_both_kinds_show_every_text_in_the_same_words(run, sample):
    run("sheet", sample, "-o", "a.html")
    run("sheet", sample, "-o", "a.md")
    shown = page_text("a.html")
    # Markdown has a list, with colons, where the page has a table with no head.
    assert shown.replace(":", "") == page_text("a.md").replace(":", "")
    for entry in sheetsmith.load(sample):
        data = entry.game.dump(entry.character)
        texts = [text for path, text in leaves(data) if path[-1] not in ("game", "format", "tag", "move", "effect")]
        assert [it for it in texts if isinstance(it, str) and " ".join(it.split()) not in shown] == []
        assert entry.game.credit.short in shown and f"How to play {entry.game.title}" in shown


def test_the_odds_are_the_characters_own(run):
    run("sheet", GOOD / "veteran.yaml", "-o", "a.md")
    assert "| Strength of 15 | 6% | 28% | 17% | 50% |" in Path("a.md").read_text("utf-8")


def test_markdown_reads_as_typed_in_obsidian_and_no_heading_comes_twice(run):
    notes = "%%hidden%% ==x== $3 and $4"
    hero = {"game": "fsl", "name": "Io", "tag": "lucky", "positive_traits": ["A", "B", "C"], "notes": notes}
    hero |= {"negative_traits": ["D"], "artifacts": [{"name": name, "skill": "d8"} for name in "EFGHIJK"]}
    Path("hero.json").write_text(json.dumps(hero))
    run("sheet", "hero.json", "-o", "a.md")
    text = Path("a.md").read_text("utf-8")
    assert notes in page_text("a.md") and not re.search(r"%%|==|(?<!\\)\$|\*\* \*\*", text) and "- +1: **A**" in text
    headings = re.findall("^### .*", text, re.MULTILINE)
    assert len(set(headings)) == len(headings) and "### With what you have (3 of 3)" in headings


def test_notes_and_stories_keep_their_lines_and_stay_text(run):
    told = f"{MARKUP}\n- two\n\n1. three"
    hero = {"game": "fsl", "name": MARKUP, "tag": "lucky", "positive_traits": ["A", "B", "C"], "notes": told}
    hero |= {"negative_traits": [MARKUP], "history": [{"move": "award", "args": ["2"], "story": told}] * 10}
    Path("hero.json").write_text(json.dumps(hero))
    run("sheet", "hero.json", "-o", "a.htm", "--title", MARKUP)
    run("sheet", "hero.json", "-o", "a.md", "--title", MARKUP)
    page = Path("a.htm").read_text("utf-8")
    for html in (page, MarkdownIt("commonmark").render(Path("a.md").read_text("utf-8"))):
        assert len(re.findall(r"&amp;amp;<br ?/?>\n?- two</p>\n<p>1\. three</p>\n?</li>", html)) == 10
    assert page_text("a.htm").count(MARKUP) == page_text("a.md").count(MARKUP) == 14
    (data,) = re.findall(r'id="data">(.*?)</script>', page)
    assert "<" not in data and json.loads(data)["seats"][0]["character"]["notes"] == told


def test_a_party_begins_at_a_glance_and_has_each_games_rules_once(run):
    run("sheet", GOOD / "dwarf.yaml", GOOD / "mezteloc.yaml", GOOD / "veteran.yaml", "-o", "party.md")
    text = Path("party.md").read_text("utf-8")
    dwarf = sheetsmith.load(GOOD / "dwarf.yaml")[0].name
    chapters = ["The party", "Bigfoot", "FSL", dwarf, "Mezteloc", "Old Harrow", "How to play Bigfoot"]
    assert re.findall("^##? (.*)", text, re.MULTILINE) == [*chapters, "How to play FSL"]
    assert "**Naps Anywhere**\xa013 (Stressed)" in text.partition("## FSL")[0]


def test_house_rules_pictures_and_the_event_are_inside_the_page(run):
    Image.new("RGB", (40, 30), "red").save("me.png")
    Path("hero.yaml").write_text((GOOD / "dwarf.yaml").read_text("utf-8") + "portrait: me.png\n", "utf-8")
    Path("house.yaml").write_text("game: bigfoot\nrules: {undefined_value: 1}\ntext: Bring *pie*.\n")
    run("sheet", "hero.yaml", "--rules", "house.yaml", "--title", "Fair Day", "--logo", "me.png", "-o", "a.html")
    page, shown = Path("a.html").read_text("utf-8"), page_text("a.html")
    assert page.count('src="data:image/jpeg') == 2 and 'alt="Portrait of' in page and "me.png" not in page
    assert shown.startswith("Fair Day") and "Bring pie." in shown and "your value is 1†" in shown
    assert len(page) < 200_000


@pytest.mark.parametrize("typed", ["game: fsl\nplayer: Sam\nname: Io", "game: bigfoot\nname: Io\ntricks: [Rope]"])
def test_a_draft_has_blanks_and_rolls_nothing(run, typed):
    Path("io.yaml").write_text(typed)
    run("sheet", "io.yaml", "-o", "a.html", code=1)
    run("sheet", "io.yaml", "--draft", "-o", "a.html")
    shown = page_text("a.html")
    assert "…" in shown and "unfinished" in shown and "**" not in shown and ("Rope" in shown) == ("Rope" in typed)
    assert "<script" not in Path("a.html").read_text("utf-8")


def test_a_name_picks_and_an_edited_file_is_kept(run):
    run("sheet", GOOD / "dwarf.yaml", GOOD / "veteran.yaml", "-o", "a.md")
    run("sheet", GOOD / "dwarf.yaml", GOOD / "veteran.yaml", "--name", "Sam", "-o", "a.md")
    text = Path("a.md").read_text("utf-8")
    assert text.startswith("# Old Harrow\n")
    Path("a.md").write_text(f"Mine\n{text}", "utf-8")
    assert "has been edited" in run("sheet", GOOD / "dwarf.yaml", "-o", "a.md", code=1).stderr


@pytest.mark.parametrize("options", ["--flatten", "--two-sided", "--form f.pdf --map m.yaml"])
def test_an_option_for_pdfs_is_refused(run, options):
    said = run("sheet", GOOD / "dwarf.yaml", "-o", "a.html", *options.split(), code=2).stderr
    assert options.split()[0] in said and "a.html is not one" in said and not Path("a.html").exists()


def test_the_api_writes_what_the_command_does(run):
    run("sheet", GOOD / "veteran.yaml", "-o", "command.html")
    (path,) = sheetsmith.write_sheet(sheetsmith.load(GOOD / "veteran.yaml"), "api.html")
    assert path.read_bytes() == Path("command.html").read_bytes()
    with pytest.raises(sheetsmith.OptionError, match="for PDFs"):
        sheetsmith.write_sheet(sheetsmith.load(GOOD / "veteran.yaml"), "api.md", flatten=True)


def test_one_block_can_be_changed_beside_a_copy_of_the_releases_templates(run):
    shutil.copytree(next((TESTS / "fixtures").rglob("templates/common")).parent, "mine")
    block = "{% block rules %}\n{{ super() }}\nNo dice towers.\n{% endblock %}"
    Path("mine/fsl/phone.md.j2").write_text('{% extends "fsl/phone.md.j2" %}\n' + block)
    run("sheet", GOOD / "mezteloc.yaml", GOOD / "dwarf.yaml", "--templates", "mine", "--strict", "-o", "a.md")
    assert "left to your table. No dice towers." in page_text("a.md")


@pytest.mark.parametrize("hidden", ["x", {"picture": "é", "saves": {"a": 1}, "handed_out": [1], "house": "z"}])
def test_a_saved_file_whose_hidden_part_is_damaged_still_gives_its_character(run, hidden):
    (entry,) = sheetsmith.load(GOOD / "mezteloc.yaml")
    Path("played.json").write_text(json.dumps(entry.game.dump(entry.character) | {"sheetsmith_page": hidden}))
    assert ("picture in this file is damaged" in run("check", "played.json").stderr) == ("picture" in hidden)
    assert sheetsmith.load("played.json")[0].character == entry.character
