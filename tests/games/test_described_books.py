"""The books and kit of a game that a game.yaml describes."""

from pathlib import Path

import pytest

import sheetsmith
from pdfs import drawn, squeezed
from sheetsmith.core.problems import SheetsmithError
from sheetsmith.workflows.game_folders import game_in
from support import ROOT

GAME = """id: toy
credit: By Ann Author.
rules: {most: {is: 3, about: The top}}
fields:
  grit: {kind: number, min: 1, max: rules.most}
  pack: {kind: list, item: {weight: {kind: number, default: 1}}, draw: gear}
rolls:
  test: {with: [grit], dice: d4, outcomes: {Hit: total <= value, Miss: true}}
tables:
  gear: [Rope, {name: "*Tent* | pegs", weight: 2, times: 3}, Lamp, Map, Pot]
  moods: [Glad, Sad, Mad]
"""


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def toy(**files):
        (folder := tmp_path / "toy").mkdir(exist_ok=True)
        for name, text in {"game_yaml": GAME, **files}.items():
            (folder / name.replace("_", ".")).write_text(text, encoding="utf-8")
        return game_in(folder)

    return toy


def booklet(game, **choices):
    sheetsmith.write_booklet(game, "book.pdf", force=True, **choices)
    return text_of("book.pdf")


def text_of(path):
    return squeezed("".join(drawn(Path(path))))


def test_with_no_texts_the_books_have_the_odds_the_tables_and_the_credit(toy):
    sheetsmith.write_handout(toy(), "handout.pdf")
    for text in (booklet(toy()), booklet(toy(), layout="zine"), text_of("handout.pdf")):
        assert all(it in text for it in ("75%", "Rope", "ByAnnAuthor."))


def test_a_table_has_a_die_ranges_and_its_other_columns(toy):
    text = booklet(toy(rules_md_j2='## Gear\n\n{{ table("gear") }}\n\n{{ table("moods") }}'))
    assert "d8GearWeight1Rope12–4*Tent*|pegs25Lamp16Map17Pot18Rollagain" in text
    assert "d6Moods1–2Glad3–4Sad5–6Mad" in text


@pytest.mark.parametrize(("call", "meant"), [('table("geer")', "gear"), ('odds("tset")', "test")])
def test_an_unknown_name_is_told_at_its_line(toy, call, meant):
    with pytest.raises(SheetsmithError, match=rf'rules.md.j2:3.* Did you mean "{meant}"\?$'):
        booklet(toy(rules_md_j2=f"## Gear\n\n{{{{ {call} }}}}"))


def test_a_plain_summary_is_never_run_and_hides_its_comments(toy):
    game = toy(summary_md="Roll {{ 6 * 7 }} dice. <!-- The butler did it -->")
    sheetsmith.write_handout(game, "handout.pdf")
    for text in (text_of(sheetsmith.write_blank(game, "blank.pdf")), text_of("handout.pdf")):
        assert "Roll{{6*7}}dice." in text and "butler" not in text


def test_a_summary_is_read_only_from_its_folder(toy, tmp_path):
    game = toy()
    (tmp_path / "other.md").write_text("Elsewhere")
    (game.folder / "summary.md").symlink_to(tmp_path / "other.md")
    with pytest.raises(SheetsmithError, match="leads out of its folder"):
        sheetsmith.write_blank(game, "blank.pdf")


def test_house_rules_and_the_credit_follow_an_authors_rules(toy):
    Path("house.yaml").write_text("game: toy\nrules: {most: 4}\ntext: No running.\n")
    text = booklet(toy(rules_md_j2="## Grit\n\nUp to {{ rules.most }}."), rules=["house.yaml"])
    assert all(it in text for it in ("Upto4.", "Thetop34", "Norunning.", "ByAnnAuthor."))


def test_a_kit_has_the_hosts_page_a_reminder_and_the_house_rules(tmp_path):
    (house := tmp_path / "house.yaml").write_text("game: lamplight\nrules: {most_oil: 5}\n")
    sheetsmith.write_kit(game_in(ROOT / "data/new-game/lamplight"), tmp_path / "kit", rules=[house], seed=1)
    pages = [squeezed(it) for it in drawn(tmp_path / "kit/print.pdf")]
    (hosts,) = (it for it in pages if "WARDEN’SPAGE" in it)
    assert hosts.count("Nerve") == 6 and hosts.count("Success") == 1
    assert any("Nametents" in it and "2d6" in it and "Nerve,WitsorHeart" in it for it in pages)
    assert any("Drawyourselfhere" in it and "lampholds5" in it and "5,not3" in it for it in pages)


ASKING = GAME.replace(
    "tables:",
    "  luck: {ask: {target: [4, 6]}, dice: d6, outcomes: {Up: total >= target, Down: true}}\n"
    "  fate: {with: [grit], dice: d8, outcomes: {Yea: total <= value, Nay: true}}\ntables:",
).replace("is: 3", "is: 16")


def test_a_table_of_odds_says_what_it_assumes(toy):
    assert "Luck50%50%Chancesin100,withTarget4" in booklet(
        toy(game_yaml=ASKING, rules_md_j2='## Odds\n\n{{ odds("luck") }}')
    )


def test_the_hosts_page_has_every_roll_at_every_value(toy):
    kit = sheetsmith.write_kit(sheetsmith.make_pregens(toy(game_yaml=ASKING), 2, seed=1).entries, "kit", parts="gm")
    text = text_of(kit.tables[0])
    assert text.count("Value" + "".join(map(str, range(1, 17)))) == 2 and "Up50Down50" in text and "Yea1325" in text


def test_the_contents_give_the_authors_own_headings_their_pages(toy):
    chapters = '## Toy\n\n### Parts\n\n{% include "summary.md.j2" %}\n## Odds\n\nNone.'
    text = booklet(toy(summary_md_j2="Roll low.\n", rules_md_j2=f"# Toy\n\n{chapters}"))
    assert "ContentsToy3Parts3Odds3TOY:" in text and "##" not in text


def test_large_print_keeps_a_legend_with_its_odds(toy):
    game = toy(game_yaml=ASKING)
    large = sheetsmith.PrintOptions(large_print=True)
    sheetsmith.write_sheet(sheetsmith.make_pregens(game, 1, seed=1).entries, "large.pdf", large)
    for page in drawn("large.pdf"):
        assert page.count("Hit") == page.count("Test. Chances") and page.count("Yea") == page.count("Fate. Chances")
