"""style.yaml and words.yaml, which make a game someone's own."""

import json
import re
import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

import pdfs
import sheetsmith
from read_aloud import read_aloud
from sheetsmith.core.terms import Terms
from sheetsmith.layout.fonts import text_face
from support import GOOD, ROOT

STYLE = """title: Space Goats
tagline: One small hoof
author: A. Publisher
accent: "#6a2c91"
logo: goat.png
terms:
  Strength: [Edge, Edges]
  Trick: [Gizmo, Gizmos]
  Good: Solid
"""
HERO = """game: bigfoot
name: Trick Strength
descriptor: Good
noun: Goat
strengths: [Strength of Ten, Good Aim, Climbing, Chewing]
struggle: A Trick Question
tricks: [{name: Trick Hooves, tricks_up: Strength of Ten}]
treasures: [Good Rope]
"""
OWN_WORDS = "Trick Strength|Strength of Ten|A Trick Question|Trick Hooves"
MINE = ("--templates", "mine")


@pytest.fixture
def style(run):
    Path("hero.yaml").write_text(HERO)

    def style(text=STYLE, game="bigfoot", file="style.yaml"):
        Path("mine", game).mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (400, 300), "orange").save(Path("mine", game, "goat.png"))
        Path("mine", game, file).write_text(text, "utf-8")

    return style


def has_colour(pdf, wanted, page=0):
    colours = pdfs.picture(pdf, page, 1).getcolors(1 << 24)
    return sum(count for count, colour in colours if wanted(*colour)) > 50


def green(red, green, blue):
    return green > red + 25 and green > blue + 25 and red < 110


def orange(red, green, blue):
    return red > 240 and 150 < green < 180 and blue < 30


@pytest.mark.parametrize("released", [False, True])
def test_a_style_reaches_all_of_a_kit(run, style, released):
    if released:
        shutil.copytree(ROOT / "tests/fixtures/release-e6c9fa5/templates", "mine")
    style()
    # Some adventures use "trick" in its everyday sense, which a style rightly leaves alone.
    run("kit", "hero.yaml", *MINE, "--parts", "all", "--seed", 2, "-o", "kit")
    run("booklet", "bigfoot", "--layout", "zine", *MINE, "-o", "kit/zine.pdf")
    run("sheet", "hero.yaml", "--large-print", *MINE, "-o", "kit/large.pdf")
    credit = sheetsmith.find_game("bigfoot").credit
    for path in Path("kit").rglob("*.pdf"):
        tips = [it.get("/TU", "") for it in pdfs.widgets(path)] if pdfs.stored(path) else []
        text = pdfs.squeezed(" ".join([*pdfs.drawn(path), *tips, pdfs.title(path)]))
        own = re.sub(pdfs.squeezed(f"{OWN_WORDS}|BigfootPlayers|/bigfoot-\\S{{0,26}}"), "", text)
        assert re.findall("(?i:.{0,9}bigfoot|.{0,9}strength|.{0,9}trick)", own) == [], path
        assert "spacegoats" in text.lower() and "Gizmo" in text and "JeffMoore" in text
        assert PdfReader(path).metadata.author == "A. Publisher"
        assert not has_colour(path, green) and has_colour(path, orange), path
    sheet = pdfs.drawn(next(Path("kit/sheets").glob("*.pdf")))[0]
    assert "One small hoof" in sheet and "Space Goats is by A. Publisher. Unofficial" in sheet
    assert "An Edge became Stressed" in sheet and pdfs.squeezed(credit.short) in pdfs.squeezed(sheet)
    page = next(Path("kit/phones").iterdir()).read_text("utf-8")
    words = " ".join(json.loads(re.search('id="data">(.*)</script>', page)[1])["games"][0]["words"].values())
    assert "Edges" in words and "Solid" in words and "Strength" not in words and "#6a2c91" in page
    assert "<title>Trick Strength: Space Goats character sheet" in page and "<image" in page


def test_the_example_hack_makes_a_kit_with_no_warning(run):
    hack = ROOT / "docs" / "example-hack"
    choices = ("--templates", hack, "--words", hack / "pregens.yaml", "--parts", "all", "--seed", 2, "--strict")
    assert "hack" not in run("kit", "bigfoot", *choices, "-o", "kit").stderr
    booklet, sheets = "kit/booklets/bigfoot-for-a-print-shop.pdf", sorted(Path("kit/sheets").rglob("*.pdf"))
    text = " ".join([*pdfs.drawn("kit/print.pdf"), *pdfs.drawn(booklet)])
    assert re.findall("Strength|Struggle|Trick|Treasure|[Ss]tress|BIGFOOT|mailbox", text) == []
    assert "One tide" in text and "an Instinct" in text and "Jeff Moore" in text
    assert "A crab on the sand of a rock pool, between two weeds" in read_aloud(booklet).said
    assert [len(pdfs.drawn(it)) for it in sheets] == [1] * 6
    assert "Hermit Crab" in {sheetsmith.load(it)[0].character.noun for it in sheets}


def test_a_characters_own_words_keys_and_fields_never_change(run, style):
    style()
    run("sheet", "hero.yaml", *MINE, "-o", "styled.pdf")
    run("sheet", "hero.yaml", "-o", "plain.pdf")
    plain, styled = pdfs.stored("plain.pdf"), pdfs.stored("styled.pdf")
    assert plain | {"sheetsmith": ""} == styled | {"sheetsmith": ""}
    assert sheetsmith.load("styled.pdf")[0].character == sheetsmith.load("hero.yaml")[0].character
    Path("house.yaml").write_text("game: bigfoot\ntitle: Trick Night\ntext: A Good Trick is welcome.\n")
    run("sheet", "hero.yaml", *MINE, "--rules", "house.yaml", "-o", "hero.md")
    text = Path("hero.md").read_text("utf-8")
    for own in ("# Trick Strength", "Strength of Ten", "Gizmo: **Trick Hooves**", "Trick Night", "A Good Trick is"):
        assert own in text
    run("kit", "hero.yaml", *MINE, "-o", "kit", "--parts", "gm")
    assert "Strength 1" in Path("kit/roster.csv").read_text("utf-8-sig")


def test_a_term_of_one_letter_spares_the_credit_and_a_characters_words(run, style):
    style("terms: {Skill: Expertise, Luck: Nerve, S: E, L: N, XP: [credit, credits]}", "fsl")
    Path("hero.yaml").write_text((GOOD / "mezteloc.yaml").read_text().replace("Sorcerer", "Skill thief L"))
    assert 'so "credits" stands for both' in run("sheet", "hero.yaml", *MINE, "-o", "hero.md").stderr
    text = Path("hero.md").read_text("utf-8")
    assert "Skill thief L" in text and "FSL (Fudge, Skill, Luck)" in text and "Expertise (**E**)" in text
    run("blank", "fsl", *MINE, "-o", "blank.pdf")
    assert re.search("Tag Expertise Nerve.*4 credits Next Expertise", pdfs.drawn("blank.pdf")[0])


def test_two_games_may_have_copies_of_one_font(run, style):
    for game in ("bigfoot", "fsl"):
        style("fonts: {text: text.ttf}", game)
        shutil.copy(text_face("classical").path, f"mine/{game}/text.ttf")
    Path("other.yaml").write_text((GOOD / "mezteloc.yaml").read_text().replace("Sorcerer", "Żółw"), "utf-8")
    Path("hero.yaml").write_text(HERO.replace("Goat", "Čáp"), "utf-8")
    run("sheet", "hero.yaml", "other.yaml", *MINE, "--flatten", "-o", "both.pdf")
    assert re.search("Čáp.*Żółw", " ".join(pdfs.drawn("both.pdf")))


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
@pytest.mark.parametrize("logo", ["", "logo: goat.png"])
def test_a_long_title_and_tagline_stay_on_the_page(run, style, game, logo):
    tagline = "A game of inheritance, bad manners and worse ghosts, for those who can bear it"
    style(f"title: The Unquiet Heirs of Umberhall\ntagline: {tagline}\n{logo}", game)
    run("blank", game, *MINE, "-o", "blank.pdf")
    assert tagline in pdfs.drawn("blank.pdf")[0]
    assert max(top for _, _, (*_, top) in pdfs.letters("blank.pdf")) < 792 - 32


@pytest.mark.parametrize("name", ["bigfoot/style.yaml.txt", "bigfoot/style.yml", "style.yaml", "Big foot/style.yaml"])
def test_a_style_in_the_wrong_place_is_told_of(run, name):
    Path("mine", name).parent.mkdir(parents=True)
    Path("mine", name).write_text(STYLE)
    assert (
        "This file is not used. To count, it must be mine/bigfoot/style.yaml" in run("blank", "bigfoot", *MINE).stderr
    )


def test_a_renamed_choice_is_shown_and_its_own_value_stored(run, style):
    style("terms: {skilled: trained, trait: [edge, edges]}", "fsl")
    run("sheet", GOOD / "mezteloc.yaml", *MINE, "-o", "hero.pdf")
    (text,), (tag,) = pdfs.drawn("hero.pdf"), (it for it in pdfs.widgets("hero.pdf") if it["/T"] == "tag")
    assert (tag["/V"], tag["/Opt"]) == ("skilled", [" ", ["skilled", "trained"], "lucky"])
    assert "trained" in text and "POSITIVE EDGES" in text and "Edge +1" in text and "trait" not in text.lower()


def test_advance_keeps_a_style_or_says_what_it_needs(run, style):
    style()
    run("sheet", "hero.yaml", *MINE, "-o", "hero.pdf")
    before, move = Path("hero.pdf").read_bytes(), ("advance", "hero.pdf", "raise", "Climbing")
    assert 'in the style of "Space Goats". Give the folder that holds bigfoot/style.yaml' in run(*move, code=1).stderr
    run("templates", "bigfoot", "-o", "unedited")
    run(*move, "--templates", "unedited", code=1)
    assert Path("hero.pdf").read_bytes() == before
    run(*move, *MINE)
    assert "SPACE GOATS" in pdfs.drawn("hero.pdf")[0] and pdfs.stored("hero.pdf")["strengths-3-value"] == "7"


def test_a_sheet_is_renewed_under_its_name_when_the_style_changes(run, style):
    for title in ("Space Goats", "Moon Goats", None):
        style(f"title: {title}")
        run("sheet", "hero.yaml", *(MINE if title else ()), "-o", "sheets")
    assert [it.name for it in Path("sheets").iterdir()] == ["trick-strength.pdf"]


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_the_copied_style_and_words_change_nothing(run, game):
    run("templates", game, "-o", "mine")
    assert "# title: Space Goats" in Path("mine", game, "style.yaml").read_text()
    for name, choice in (("plain", ()), ("copied", MINE)):
        assert run("kit", game, "--seats", 2, "--seed", 1, *choice, "--strict", "-o", name).stderr.count("style") == 0
    assert pdfs.drawn("plain/print.pdf")[1:] == pdfs.drawn("copied/print.pdf")[1:]


def test_fonts_replace_ours_on_paper_and_on_a_phone(run, style):
    style("fonts: {text: text.ttf, title: title.ttf}")
    shutil.copy(text_face("classical").path, "mine/bigfoot/text.ttf")
    shutil.copy(text_face("serif-bold").path, "mine/bigfoot/title.ttf")
    for call in (("sheet", "hero.yaml"), ("booklet", "bigfoot")):
        run(*call, *MINE, "-o", "out.pdf", "--force")
        assert pdfs.fonts_of_letters("out.pdf") == {"Marcellus-Regular", "IBMPlexSerif-SemiBold"}
    run("sheet", "hero.yaml", *MINE, "-o", "hero.html")
    assert Path("hero.html").read_text("utf-8").count("@font-face") >= 2


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("title: A\ntitel: B", '2:1: error: "titel" is not a key here. Did you mean "title"?'),
        ("accent: #6a2c91", "1:1: error: Accent is empty, as # begins a comment"),
        ("accent: blurple", '1:9: error: Accent is "blurple", which is not a colour'),
        ("language: German", '1:11: error: Language is "German", which is not a language\'s code. Write de.'),
        ("logo: gaot.png", '1:7: error: "gaot.png": There is no such file. Did you mean "goat.png"?'),
        ("logo: style.yaml", '1:7: error: "style.yaml": This logo is not a picture'),
        ("cover: ../../hero.yaml", '1:8: error: "../../hero.yaml": Its path is absolute, or leads out of the folder'),
        ("fonts:\n  text: goat.png", '2:9: error: "goat.png": This font cannot be embedded'),
        (
            "terms:\n  Strenght: [A, B]",
            '2:3: error: "Strenght" is not one of this game\'s terms. Did you mean "Strength"?',
        ),
        (
            "terms:\n  Trick: Gizmo",
            "2:10: error: Trick needs a name for several too. In YAML, write both in brackets, such as [Gizmo, Gizmos]",
        ),
        ("terms:\n  Good: Fair\n  Fair: Meh", '2:9: error: "Fair" is itself renamed'),
    ],
)
def test_a_mistake_has_its_line_and_a_way_out(run, style, text, said):
    style(text)
    assert f"style.yaml:{said}" in run("blank", "bigfoot", *MINE, code=1).stderr
    assert not Path("output").exists()


def test_a_pale_accent_and_a_half_renamed_term_are_told_of(run, style):
    style('accent: "#ffd700"\nterms: {Push: [Shove, Shoves]}')
    said = run("handout", "bigfoot", *MINE).stderr
    assert '2:9: note: Push is renamed, but pages also print "Pushed"' in said
    style(f'accent: "{re.search("warning: Headings in this accent will be hard to read.*(#......)", said)[1]}"')
    assert run("handout", "bigfoot", *MINE).stderr == ""


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("sheet.nmae: Nom", '1:1: warning: No page has words called "sheet.nmae". Did you mean "sheet.name"?'),
        ('continued: "{titel}, suite"', "1:12: error: This text has no value called {titel}. Use {title}."),
        ("continued: {title}", "1:12: error: This is not one text. Put it in double quotes"),
        ("notes: [a, b]", "1:8: error: This takes one text"),
    ],
)
def test_a_mistake_in_the_words_has_its_line(run, style, text, said):
    style(text, "common", "words.yaml")
    assert f"words.yaml:{said}" in run("blank", "fsl", *MINE, "--strict", code=1).stderr.replace(
        "error: No page", "warning: No page"
    )


def test_words_that_are_no_longer_printed_are_passed_over(run, style):
    style('play.new game sure: "Sûr ?"\nplay.new game unsaved: "Enregistrez."', "bigfoot", "words.yaml")
    assert run("blank", "bigfoot", *MINE, "--strict").stderr == ""


def test_plurals_numbers_and_lists_follow_the_language(run, style):
    style("language: pl", "fsl")
    words = ['kit.players: ["{count} gracz", "{count} gracze", "{count} graczy"]', 'list.or: "{others} albo {last}"']
    style("\n".join([*words, "numbers: [zero, jeden, dwa, trzy]"]), "common", "words.yaml")
    for seats, said in ((1, "1 GRACZ "), (3, "3 GRACZE"), (5, "5 GRACZY"), (22, "22 GRACZE")):
        run("kit", "fsl", "--seats", seats, "--seed", 1, "--parts", "gm", *MINE, "-o", f"kit{seats}")
        assert said in pdfs.drawn(f"kit{seats}/print.pdf")[0]
    run("booklet", "fsl", *MINE, "-o", "book.pdf")
    assert re.search("Make up trzy positive.*d2, d7 albo d20", " ".join(pdfs.drawn("book.pdf")))
    assert PdfReader("book.pdf").root_object["/Lang"] == "pl"


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Edge", "An **Edge**, or an Edge"),
        ("Knack", "A **Knack**, or a Knack"),
        ("Unit", "A **Unit**, or a Unit"),
        ("Upgrade", "An **Upgrade**, or an Upgrade"),
        ("Honour", "An **Honour**, or an Honour"),
        ("MO", "An **MO**, or an MO"),
        ("UFO", "A **UFO**, or a UFO"),
        ("an Herb", "An **Herb**, or an Herb"),
        ("Super Trick", "A **Super Trick**, or a Super Trick"),
    ],
)
def test_a_and_an_follow_the_sound(name, printed):
    terms = Terms({"Trick": name})
    assert terms.renamed("A **Trick**, or a Trick") == terms.renamed(printed) == printed
    assert terms.renamed("Tricky {Trick} [x](Trick.png) trick") == "Tricky {Trick} [x](Trick.png) trick"


def test_terms_that_differ_by_a_hyphen_are_renamed_apart(run, style):
    style("terms: {level-up: [boon, boons], to level up: grow}")
    assert not run("booklet", "bigfoot", *MINE, "-o", "book.md").stderr
    text = Path("book.md").read_text("utf-8")
    assert "takes a boon" in text and "## Grow" in text and not re.search("level.up", text, re.IGNORECASE)


def test_a_renamed_term_points_to_its_initials(run, style):
    style("terms: {Game Master: Oracle}")
    assert 'pages also print "GM"' in run("blank", "bigfoot", *MINE, "-o", "blank.pdf").stderr


def test_the_accent_is_drawn_in_the_very_colour_that_was_given(run, style):
    style('accent: "#7a1060"')
    run("blank", "bigfoot", *MINE, "-o", "blank.pdf")
    picture = pypdfium2.PdfDocument("blank.pdf")[0].render(2).to_pil().convert("RGB")
    counts = {colour: count for count, colour in picture.getcolors(1 << 24)}
    assert counts[0x7A, 0x10, 0x60] > 10_000
