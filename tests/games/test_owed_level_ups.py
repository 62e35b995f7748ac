"""A Bigfoot level-up that was earned stays owed until it is taken (B25, B26)."""

from dataclasses import replace
from pathlib import Path

import pytest

import pdfs
from pdfium_forms import edit
from playing import DOGS, after, loaded, starter
from sheetsmith.advancing import diff
from sheetsmith.games.bigfoot import Questions
from sheetsmith.workflows.merge import merge

TICKED, CLEAR = Questions(True, True, True), Questions()
END, RAISE = ("end-game",), ("raise", DOGS)
ADVANCEMENT = starter("bigfoot").game.advancement()


def edited(entry, **values):
    return replace(entry, character=replace(entry.character, **values))


def ticked(entry):
    return edited(entry, questions=TICKED)


def raised_by_hand(entry):
    """With its ticks, its history and its total of level-ups earned as they were."""
    raised = after(entry, RAISE).character
    return edited(entry, strengths=raised.strengths, level_ups=raised.level_ups)


def counts(character):
    return character.level_ups, character.level_ups_earned, ADVANCEMENT.owed(character)


def merged(base, ours, theirs):
    character, clashes = merge(base.character, ours.character, theirs.character, ADVANCEMENT)
    assert [clash for clash in clashes if clash.path != ("history",)] == []
    return character


NEW = starter("bigfoot")
EARNED = ticked(NEW)
BANKED = after(EARNED, END)


@pytest.fixture
def hero(run):
    """hero.yaml, after a game that earned a level-up."""
    run("new", "bigfoot", "-o", "new.yaml")
    text = Path("new.yaml").read_text("utf-8") + "questions: {stressed: true, trick: true, struggle: true}\n"
    for name in ("ticked.yaml", "hero.yaml"):
        Path(name).write_text(text, "utf-8")
    assert "0 level-ups so far, 1 owed" in run("advance", "hero.yaml", "end-game").stdout
    return loaded("hero.yaml")[0]


def test_each_game_names_the_move_that_closes_it():
    fsl = starter("fsl")
    assert (ADVANCEMENT.closing_move, fsl.game.advancement().closing_move) == ("end-game", "award")
    assert fsl.game.advancement().owed(fsl.character) == 0


def test_only_three_ticks_are_banked_and_they_add_up():
    assert counts(after(edited(NEW, questions=Questions(True, True)), END).character) == (None, None, 0)
    assert counts(EARNED.character) == (None, None, 1)
    assert (counts(BANKED.character), BANKED.character.questions) == ((None, 1, 1), CLEAR)
    assert counts(after(BANKED, END).character) == (None, 1, 1)
    assert counts(after(ticked(BANKED), END).character) == (None, 2, 2)
    assert counts(after(edited(EARNED, level_ups=4), END).character) == (4, 5, 1)


def test_a_move_spends_a_banked_level_up_before_the_ticks():
    first = after(ticked(BANKED), RAISE)
    assert (counts(first.character), first.character.questions) == ((1, None, 1), TICKED)
    second = after(first, RAISE).character
    assert (counts(second), second.questions) == ((2, None, 0), CLEAR)
    assert counts(after(ticked(BANKED), END, RAISE).character) == (1, 2, 1)


def test_a_level_up_typed_on_the_sheet_spends_a_banked_one(run, hero):
    run("sheet", "hero.yaml", "-o", "hero.pdf")
    edit("hero.pdf", "hero.pdf", {"strengths-1-value": "7"})
    assert counts(loaded("hero.pdf")[0]) == (None, 1, 0)
    assert "Took 1 level-up owed from before." in run("diff", "hero.yaml", "hero.pdf", "--strict").stdout
    run("advance", "hero.pdf", "end-game")
    assert counts(loaded("hero.pdf")[0]) == (None, None, 0)


@pytest.mark.parametrize("file", ["copy.pdf", "copy.csv", "copy.yaml", "copy.json"])
def test_it_survives_each_kind_of_file(run, hero, file):
    run("sheet" if file.endswith(".pdf") else "convert", "hero.yaml", "-o", file)
    assert counts(loaded(file)[0]) == counts(hero) == (None, 1, 1)
    assert "no changes" in run("diff", "hero.yaml", file, "--strict").stdout
    run("advance", file, *RAISE, "-o", f"next-{file}")
    assert counts(loaded(f"next-{file}")[0]) == (1, None, 0)


def test_a_new_character_has_earned_none(run, hero):
    assert "A new character has earned no level-ups." in run("check", "hero.yaml", "--new", code=1).output


@pytest.mark.parametrize("old", ["new.yaml", "ticked.yaml"])
def test_diff_tells_of_it_whether_or_not_it_saw_the_ticks(run, hero, old):
    told = run("diff", old, "hero.yaml", "--strict").stdout
    assert "Earned 1 level-up to take later." in told and "no level-up" not in told
    assert told.endswith("Cost: nothing.\n")


def test_diff_counts_what_is_left_and_banks_no_ticks_that_were_rubbed_out():
    def told(old, new):
        found = diff(old, new)
        assert not found.unexplained
        return [change.text for change in found.changes]

    two = after(ticked(BANKED), END)
    assert told(BANKED, two) == ["Earned 1 level-up to take later, which makes 2."]
    assert told(two, after(two, RAISE))[-1] == "Took 1 level-up owed from before, which leaves 1."
    assert told(two, edited(two, level_ups_earned=None)) == ["The level-ups owed from earlier games went from 2 to 0."]
    assert told(EARNED, after(NEW, END)) == ["The three questions are cleared."]


def test_the_larger_total_holds_when_both_sides_changed_it():
    two = after(ticked(BANKED), END)
    assert counts(merged(NEW, BANKED, BANKED)) == (None, 1, 1)
    assert counts(merged(NEW, BANKED, two)) == counts(merged(NEW, two, BANKED)) == (None, 2, 2)
    assert counts(merged(BANKED, after(BANKED, RAISE), two)) == (1, 2, 1)
    assert counts(merged(BANKED, BANKED, after(BANKED, RAISE))) == (1, None, 0)


def test_a_level_up_that_one_side_banked_and_the_other_took_is_not_owed():
    for ours, theirs in ((BANKED, raised_by_hand(EARNED)), (after(EARNED, RAISE), BANKED)):
        character = ADVANCEMENT.after_merge(merged(EARNED, ours, theirs), (ours.character, theirs.character))
        assert counts(character) == (1, None, 0)


@pytest.mark.parametrize(
    ("base", "theirs", "ticks"),
    [
        (NEW, raised_by_hand(EARNED), CLEAR),
        (EARNED, raised_by_hand(EARNED), CLEAR),
        (BANKED, raised_by_hand(raised_by_hand(ticked(BANKED))), CLEAR),
        (BANKED, raised_by_hand(after(ticked(BANKED), RAISE)), CLEAR),
        (NEW, EARNED, TICKED),
        (NEW, ticked(after(EARNED, RAISE)), TICKED),
        (BANKED, raised_by_hand(ticked(BANKED)), TICKED),
        (NEW, raised_by_hand(ticked(BANKED)), TICKED),
    ],
)
def test_ticks_left_on_are_cleared_only_if_a_level_up_by_hand_used_them(base, theirs, ticks):
    assert merged(base, base, theirs).questions == ticks


@pytest.mark.parametrize("options", [(), ("--large-print",)], ids=["standard", "large print"])
def test_the_sheet_says_what_is_owed_and_takes_no_more_pages(run, hero, options):
    Path("two.yaml").write_text(Path("ticked.yaml").read_text("utf-8") + "level_ups_earned: 1\n", "utf-8")
    for name in ("new", "hero", "two"):
        run("sheet", f"{name}.yaml", *options, "-o", f"{name}.pdf")
    none, one, two = (pdfs.drawn(f"{name}.pdf") for name in ("new", "hero", "two"))
    assert len(none) == len(one) == len(two)
    assert "owed" not in " ".join(none)
    assert "1 level-up owed" in " ".join(one) and "2 level-ups owed" in " ".join(two)


def test_the_game_masters_page_and_markdown_say_what_is_owed(run, hero):
    for name, is_owed in (("new", False), ("hero", True)):
        run("kit", f"{name}.yaml", "--parts", "gm", "-o", name)
        assert ("1 level-up owed" in " ".join(pdfs.drawn(f"{name}/print.pdf"))) == is_owed
        run("sheet", f"{name}.yaml", "-o", f"{name}.md")
        assert ("Level-ups owed: 1" in Path(f"{name}.md").read_text("utf-8")) == is_owed
