"""What a screen reader is given. A validator also passes a page that says nothing, so most of these read it out."""

import re
import subprocess
from pathlib import Path

import pytest
from PIL import Image

import pdfs
from read_aloud import read_aloud, silent
from support import GOOD, RULEBOOKS, SCRIPTS

GAMES = ["bigfoot", "fsl"]
HEADINGS = ("H1", "H2", "H3", "H4")
HOUSE = """game: fsl
title: Inn Night
rules: {max_award: 5}
text: |
  #### Snacks
  - Bring [crisps](https://example.org/crisps)
    1. Salted
    2. Plain

  | Roll | Snack |
  |---|---|
""" + "".join(f"  | {number} | Number {number} |\n" for number in range(70))


def made(run, *call):
    run(*call, "-o", "out.pdf", "--force")
    return Path("out.pdf").read_bytes()


def with_portrait():
    Image.new("RGB", (300, 300), "blue").save("me.jpg")
    Path("hero.yaml").write_text((GOOD / "mezteloc.yaml").read_text() + "portrait: me.jpg\n")
    return "hero.yaml"


def table_with(tree, *heads):
    (table,) = (it for it in tree.all("Table") if it.rows[0][: len(heads)] == list(heads))
    return table


@pytest.mark.viewers
def test_every_kind_of_page_passes_verapdf(run, needs):
    verapdf, event = needs("verapdf"), ("--title", "Spring <Fair> & more", "--logo", "me.jpg")
    Path("house.yaml").write_text(HOUSE)
    hero = with_portrait()
    calls = [(command, game) for command in ("blank", "handout", "booklet") for game in GAMES]
    calls += [("sheet", it) for it in (hero, GOOD / "veteran.yaml", GOOD, SCRIPTS / "class.csv", SCRIPTS / "emoji.csv")]
    calls += [("sheet", GOOD, hero, "--flatten", "--two-sided", "--mono"), ("blank", "fsl", "--flatten", *event)]
    calls += [("booklet", "fsl", "--rules", "house.yaml", "--bleed", "3mm", *event), ("handout", "bigfoot", *event)]
    calls += [("booklet", it) for it in RULEBOOKS.values()] + [("handout", RULEBOOKS["homebrewery"])]
    for number, call in enumerate([*calls, *((*call, "--large-print") for call in calls)]):
        run(*call, "-o", f"made/{number}.pdf")
    run("kit", hero, "-o", "kit")
    files = [*Path("made").iterdir(), *Path("kit/sheets").glob("*.pdf"), Path("kit/booklets/fsl-for-a-print-shop.pdf")]
    control = Path("kit/booklets/fsl-to-fold.pdf")
    done = subprocess.run(
        [verapdf, "-f", "ua1", "--format", "text", "-v", control, *files], capture_output=True, text=True
    )
    verdicts = re.findall(r"^(PASS|FAIL) .*/(\S+)", done.stdout, re.M)
    assert [name for verdict, name in verdicts if verdict == "FAIL"] == [control.name], done.stdout
    assert len(verdicts) == 2 * len(calls) + 3


def test_a_blank_sheet_is_read_step_by_step(run):
    tree = read_aloud(made(run, "blank", "bigfoot"))
    assert [(it.kind, it.said) for it in tree.all(*HEADINGS)][:7] == [
        ("H1", "BIGFOOT"),
        *(("H2", it) for it in ("1 Concept", "2 Strengths", "3 Value", "4 Trick", "5 Struggle", "Anything else")),
    ]


@pytest.mark.parametrize("large", [(), ("--large-print",)])
def test_the_dice_grid_and_the_odds_are_tables_with_headers(run, large):
    grid = table_with(read_aloud(made(run, "blank", "bigfoot", *large)), "×", "1")
    assert grid.rows[0][1:] == list("123456") and grid.rows[3] == ["3", "3", "6", "Good", "12", "15", "Fair"]
    sheet = read_aloud(made(run, "sheet", GOOD / "mezteloc.yaml", *large))
    odds, fudge = table_with(sheet, "Target"), table_with(sheet, "Fudge die or a d6")
    assert odds.rows[0][:4] == ["Target", "0", "3", "6"] and odds.rows[2][:4] == ["No trait", "92%", "69%", "40%"]
    assert fudge.rows[0][1:] == ["minus 1–2", "blank 3–4", "plus 5–6"]
    assert fudge.rows[2] == ["Advantage", "Boxed: S + L", "S × L", "S + L"]
    for table in (grid, odds, fudge):
        head, *rows = table.all("TR")
        assert {(cell.kind, cell.scope) for cell in head.kids} == {("TH", "/Column")}
        assert {(row.kids[0].scope, row.kids[1].kind) for row in rows} == {("/Row", "TD")}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("large", [(), ("--large-print",)])
def test_every_field_is_read_once_in_the_order_of_the_tab_key(run, game, large):
    pdf = made(run, "blank", game, *large)
    shown = [it["/T"] for page in range(len(pdfs.drawn(pdf))) for it in pdfs.widgets(pdf, page)]
    assert [it.field for it in read_aloud(pdf).all("Form")] == shown and len(shown) > 30


def test_each_field_follows_its_label_or_stands_under_its_head(run):
    tree = read_aloud(made(run, "sheet", GOOD / "sasquatch.yaml"))
    order = tree.all("P", "Form", *HEADINGS)
    before = {it.field: last.said for last, it in zip(order, order[1:], strict=False) if it.field}  # noqa: RUF007
    wanted = {"name": "Name", "noun": "Noun", "player": "Player", "notes": "Notes", "struggle-name": "Struggle"}
    wanted |= {"questions-struggle": "You rolled your Struggle", "level_ups": "Level-ups so far"}
    assert {name: before[name] for name in wanted} == wanted
    head, first, *_ = table_with(tree, "Strengths").all("TR")
    under = {it.field: top.said for top, cell in zip(head.kids, first.kids, strict=True) for it in cell.all("Form")}
    assert under["strengths-1-value"] == "Value" and under["strengths-1-trick-used"] == "Used"


@pytest.mark.parametrize("game", GAMES)
def test_in_large_print_every_field_has_a_label_of_its_own(run, game):
    order = read_aloud(made(run, "blank", game, "--large-print")).all("P", "Form", *HEADINGS)
    labels = [order[at - 1] for at, it in enumerate(order) if it.field]
    assert len(labels) > 30 and all(it.kind != "Form" and 0 < len(it.said) < 30 for it in labels)


def test_a_flattened_sheet_reads_its_values_and_its_ticks(run):
    Path("hero.yaml").write_text((GOOD / "sasquatch.yaml").read_text() + "questions: {trick: yes}\n")
    said = read_aloud(made(run, "sheet", "hero.yaml", "--flatten")).said
    assert "Noun Sasquatch Player" in said
    assert "Treasure* Questions Trick: ticked You rolled your Struggle Questions Struggle: not ticked" in said


def test_each_character_of_a_pack_has_its_own_words(run):
    parts = read_aloud(made(run, "sheet", GOOD / "mezteloc.yaml", GOOD / "veteran.yaml", "--flatten")).all("Part")
    assert ["Mezteloc" in it.said for it in parts] == [True, False]
    assert "This is the last line of the notes." in parts[1].said


def test_figures_are_described_and_ornament_is_silent(run):
    pdf = made(run, "sheet", with_portrait())
    described = [it.said for it in read_aloud(pdf).all("Figure")]
    assert described[:2] == ["The character’s portrait", "The Fudge die is blank, S shows 4 and L shows 2."]
    assert pdfs.squeezed(silent(pdf)[0]) == "4681012", "Only the numbers on the row of dice."
    assert "Draw yourself" not in read_aloud(made(run, "blank", "fsl")).said


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("command", ["handout", "booklet"])
def test_a_book_reads_out_every_heading_and_paragraph_in_order(run, game, command):
    tree = read_aloud(made(run, command, game))
    run(command, game, "-o", "book.md")
    lines = Path("book.md").read_text("utf-8").replace("\xa0", " ").splitlines()
    plain = [re.sub(r"^#+ (\d)\.|^#+ |^> |(?<!\\)\*|\\", r"\1", it).strip() for it in lines if re.match(r"[#A-Z]", it)]
    said, at = tree.said.casefold(), 0
    for text in (it.casefold() for it in plain if "http" not in it and "quick reference" not in it):
        assert (at := said.find(text, at)) >= 0, text
    assert len(plain) > 12 and tree.all("H1")[0].said.casefold() == game


def test_a_booklet_has_lists_contents_and_charts_and_no_running_heads(run):
    pdf = made(run, "booklet", "bigfoot")
    tree = read_aloud(pdf)
    (first, *_) = tree.all("L")[0].all("LI")
    assert [(it.kind, it.said) for it in first.kids] == [
        ("Lbl", "1."),
        ("LBody", "Doubles are Good, whatever your value."),
    ]
    assert [it.said for it in tree.all("TOCI")][:2] == ["Welcome to the woods 2", "Make a character 3"]
    assert table_with(tree, "Value", "Fair", "Good").rows[3] == ["5", "10", "6", "8", "12"]
    assert "Rolls 2 and 1" in [it.said for it in tree.all("Figure")]
    assert silent(pdf)[2].startswith("MAKE A CHARACTER") and all(len(page) < 40 for page in silent(pdf))
    (chart,) = (it.said for it in read_aloud(made(run, "handout", "fsl")).all("Figure") if "chance" in it.said)
    assert "d6/d4. 0: 92, 3: 69" in chart


def test_a_table_that_takes_two_pages_is_one_table_with_one_head(run):
    Path("house.yaml").write_text(HOUSE)
    tree = read_aloud(made(run, "booklet", "fsl", "--rules", "house.yaml"))
    assert table_with(tree, "Roll", "Snack").rows[1:] == [[str(it), f"Number {it}"] for it in range(70)]
    (outer,) = (it for it in tree.all("L") if "crisps" in it.said)
    assert [it.said for it in outer.all("L")[1].kids] == ["1. Salted", "2. Plain"]
