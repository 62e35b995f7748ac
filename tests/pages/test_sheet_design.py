"""What a sheet teaches, and what gives way when it is full."""

import re
import shutil
from pathlib import Path

import pytest

import pdfs
import sheetsmith
from support import GOOD, ROOT

RELEASED = ROOT / "tests" / "fixtures" / "release-e6c9fa5" / "templates"
HEROES = {"bigfoot": GOOD / "sasquatch.yaml", "fsl": GOOD / "mezteloc.yaml"}
HOUSES = {
    "bigfoot": "{starting_value: 13, maximum_value: 21, undefined_value: 11, boosts_stack: yes}",
    "fsl": "{max_positive_traits: 12, traits_stack: no, ties_succeed: no, advantage_cancels: yes, max_award: 12, "
    "xp_cost: {trait: 12, luck: 13, skill: 14, remove_negative: 11, exchange: 10}}",
}
ANSWERS = {
    "bigfoot": (
        "low numbers win",
        "at or under your value is Great",
        "Anything else When no Strength or Struggle fits",
        "even a Stressed one.*",
        "Push Only on an unstressed Strength,* which is then Stressed",
        "you tick any unstressed* Strength, and it counts as 1.",
        "GM (Game Master)",
        "A new one resets Tricks",
        "A healing scene clears Stress",
    ),
    "fsl": (
        "if you and the referee agree. It then also brings the table’s Fickle Fate row to every roll that it fits.*",
        "what a failure means",
        "A d6 has six sides",
        "minus 1–2 blank 3–4 plus 5–6",
        "its dice replace your own",
        "Each changes just one face, shown boxed, and none cancels another.*",
        "0 XP Swap a positive trait, any time*",
        "4 XP Next Skill die",
    ),
}


def names(pdf):
    return sorted(it["/T"] for it in pdfs.widgets(pdf))


@pytest.mark.parametrize("game", HEROES)
def test_both_kinds_of_sheet_answer_a_new_players_questions(run, game):
    run("blank", game, "-o", "blank.pdf")
    run("sheet", HEROES[game], "-o", "hero.pdf")
    for (text,) in (pdfs.drawn("blank.pdf"), pdfs.drawn("hero.pdf")):
        assert [it for it in ANSWERS[game] if pdfs.squeezed(it) not in pdfs.squeezed(text)] == []
    assert set(names("blank.pdf")) > set(names("hero.pdf"))


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("game", HEROES)
def test_a_new_character_has_five_lines_for_notes_and_a_spare_row_in_each_list(run, game, paper):
    run("sheet", HEROES[game], "--paper", paper, "-o", "hero.pdf")
    boxes = {it["/T"]: it["/Rect"] for it in pdfs.widgets("hero.pdf")}
    assert boxes["notes"][3] - boxes["notes"][1] >= 5 * 24
    spare = {"bigfoot": ["strengths-5", "treasures-1"], "fsl": ["positive_traits-4", "artifacts-1"]}[game]
    assert all(f"{row}-name" in boxes for row in spare)


def test_the_steps_are_numbered_in_reading_order(run):
    run("blank", "bigfoot", "-o", "blank.pdf")
    letters = list(pdfs.letters("blank.pdf"))
    badges = [
        (letter, box)
        for at, (letter, size, box) in enumerate(letters[:-1])
        if letter.isdigit() and (round(size), round(letters[at + 1][1])) == (9, 11)
    ]
    assert [digit for digit, (left, bottom, *_) in sorted(badges, key=lambda it: (-round(it[1][1] / 8), it[1][0]))][
        :5
    ] == list("12345")


@pytest.mark.parametrize("game", HEROES)
def test_a_finished_sheet_has_no_prompts_and_its_name_is_the_largest_thing(run, game):
    Path("hero.yaml").write_text(re.sub(r"(?m)^name: .*\n", "", HEROES[game].read_text()) + "name: Quo\n")
    run("sheet", "hero.yaml", "-o", "hero.pdf")
    letters = list(pdfs.letters("hero.pdf"))
    assert "".join(letter for letter, size, _ in letters if size > 24.1) == "Quo"
    assert not re.search("who you are|Who are you", pdfs.drawn("hero.pdf")[0])
    Path("draft.yaml").write_text(f"game: {game}\nname: Quo\n")
    run("sheet", "draft.yaml", "--draft", "-o", "draft.pdf")
    assert re.search("who you are|Who are you", pdfs.drawn("draft.pdf")[0])


@pytest.mark.parametrize("game", HEROES)
def test_no_house_rule_and_no_released_template_costs_a_row(run, game):
    Path("house.yaml").write_text(f"game: {game}\nrules: {HOUSES[game]}\n")
    for call in (("blank", game), ("pregen", game, "-n", 1, "--seed", 1)):
        run(*call, "-o", "usual.pdf", "--force")
        for choice in (("--rules", "house.yaml"), ("--templates", RELEASED)):
            assert "warning" not in run(*call, *choice, "-o", "other.pdf", "--force").stderr
            assert names("other.pdf") == names("usual.pdf") and len(pdfs.drawn("other.pdf")) == 1


@pytest.mark.parametrize("file", sorted(RELEASED.glob("*/*.j2")), ids=lambda it: f"{it.parent.name}/{it.name}")
def test_any_one_released_template_works_among_todays(run, file):
    shutil.copytree(file.parent, Path("mine", file.parent.name), ignore=lambda _, all_: set(all_) - {file.name})
    game = "fsl" if file.parent.name == "common" else file.parent.name
    calls = [("blank", game, "-o", "a.pdf"), ("sheet", HEROES[game], "-o", "a.md"), ("handout", game, "-o", "b.md")]
    for call in (*calls, ("booklet", game, "-o", "c.md"), ("booklet", game, "--layout", "zine", "-o", "d.md")):
        assert run(*call, "--templates", "mine", "--strict").exit_code == 0


def longer_rules(sentences):
    Path("mine/bigfoot").mkdir(parents=True)
    block = "{% block passages %}{{ super() }}\n## stress\n" + "Stress is a long story. " * sentences + "{% endblock %}"
    Path("mine/bigfoot/sheet.md.j2").write_text('{% extends "bigfoot/sheet.md.j2" %}' + block)
    return "--templates", "mine"


def test_longer_rules_take_the_room_of_spare_rows(run):
    assert run("blank", "bigfoot", *longer_rules(20), "-o", "hero.pdf").stderr == ""
    assert len(pdfs.drawn("hero.pdf")) == 1
    assert "strengths-4-name" in names("hero.pdf") and "strengths-6-name" not in names("hero.pdf")


@pytest.mark.parametrize("sentences", [60, 400])
def test_much_longer_rules_go_on_to_another_page_with_a_note(run, sentences):
    said = run("sheet", GOOD / "veteran.yaml", *longer_rules(sentences), "--strict", "-o", "hero.pdf").stderr
    assert (
        'note: This text is too long for one page, so the sheet has more. The longest passages are "stress", ' in said
    )
    assert "".join(pdfs.drawn("hero.pdf")).count("story.") == sentences
    assert sheetsmith.load("hero.pdf")[0].character == sheetsmith.load(GOOD / "veteran.yaml")[0].character


@pytest.mark.parametrize("game", HEROES)
def test_a_long_note_takes_spare_rows_and_then_says_what_it_costs(run, game):
    def sheet(notes):
        Path("hero.yaml").write_text(HEROES[game].read_text() + f"notes: {notes}\n")
        said = run("sheet", "hero.yaml", "--strict", "-o", "hero.pdf").stderr
        assert sheetsmith.load("hero.pdf")[0].character.notes == notes.strip()
        return said, len(pdfs.drawn("hero.pdf"))

    story = "They came down from the hills one winter, and stayed. " * 40
    assert sheet(story[:600]) == ("", 1)
    said, pages = sheet(story)
    assert pages == 2 and re.match(r"hero.yaml:\d+:\d+: note: The text of Notes costs .* a second page", said)
    over = int(re.search(r"cut about ([\d,]+) letters", said)[1].replace(",", ""))
    assert sheet(story[: len(story) - over - 10]) == ("", 1) and sheet(story[: len(story) - over + 30])[1] == 2
