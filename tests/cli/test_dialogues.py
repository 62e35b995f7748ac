"""The questions of `advance` and `new --ask`, and whole campaigns played through them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from pdfium_forms import Viewer, edit
from playing import DOGS, ROUGH, loaded, starter
from sheetsmith.catalog import by_the_book
from sheetsmith.cli import interview
from sheetsmith.core.character import Step
from sheetsmith.core.checking import check_character
from sheetsmith.core.dialogue import Ask, Choice, Choose
from sheetsmith.games.bigfoot import Questions, Trick
from sheetsmith.workflows.convert import write_characters

ENTER = ""
YES = ("y", "y", "y")
TICKS = dict.fromkeys(("questions-stressed", "questions-trick", "questions-struggle"), True)


@pytest.fixture
def talk(run, monkeypatch):
    """Run a command as if on a terminal, and give what it printed. Every answer must be asked for."""
    monkeypatch.setattr(interview, "on_terminal", lambda: True)

    def talk(args, *answers, code=0):
        left = list(answers)

        def answer(question):
            print(question)
            if not left:
                raise EOFError
            return left.pop(0)

        monkeypatch.setattr("builtins.input", answer)
        output = run(*args.split(), code=code).output
        assert not left, output
        return output

    return talk


def hero(game, **changes):
    write_characters([starter(game, **changes)], Path("hero.yaml"))
    return Path("hero.yaml")


def answered_at_random(dialogue, chance):
    typed = [*"0123", *(f"Word {n}" for n in range(12)), *ROUGH]
    answer = None
    for _ in range(1000):
        try:
            prompt = dialogue.send(answer)
        except StopIteration as stop:
            return stop.value
        if isinstance(prompt, Choose):
            answer = chance.randrange(len(prompt.choices))
        else:
            answer = chance.choice(typed) if isinstance(prompt, Ask) else chance.random() < 0.9
    raise AssertionError("The questions never end.")


@pytest.mark.parametrize("game", [by_the_book("bigfoot"), by_the_book("fsl")], ids=["bigfoot", "fsl"])
def test_any_answers_keep_a_character_legal_from_its_making_through_thirty_games(game):
    for seed in range(4):
        chance = Random(seed)
        character = answered_at_random(game.advancement().creation(), chance)
        assert check_character(game, character, new=True).legal, seed
        for _ in range(30):
            character = answered_at_random(game.advancement().after_game(character), chance)
            assert check_character(game, character).legal, seed
        assert game.spent(character) > 5


@pytest.mark.parametrize("yeses", [0, 1, 2])
def test_the_three_questions_come_in_order_and_stop_at_the_first_no(talk, yeses):
    before = hero("bigfoot").read_bytes()
    output = talk("advance hero.yaml", *YES[:yeses], "n", ENTER)
    questions = ["Did a Strength become Stressed?", "Was a Trick or a Treasure used?", "Was the Struggle rolled?"]
    assert [line.removesuffix(" [y/N] ") for line in output.splitlines() if "[y/N]" in line] == questions[: yeses + 1]
    assert "Raise a Strength" not in output and "nothing was written" in output
    assert Path("hero.yaml").read_bytes() == before


def test_only_legal_changes_are_offered_and_a_slip_can_be_put_right(talk):
    path = hero("bigfoot")
    slips = ["maybe", *YES, "9", "gain", "new strength", DOGS, ENTER]
    output = talk("advance hero.yaml", *slips, "trick", "Bone", "dogs", "Gear", "Dug it up", ENTER, ENTER)
    assert "Type y or n." in output and output.count("Type one of the numbers") == 2
    assert f"{DOGS} is a Strength already" in output
    assert f"  2. Notices Everything\n  3. {DOGS}\n  4. Go back\n" in output
    (character,) = loaded(path)
    assert character.tricks[-1] == Trick("Bone", "Gear", DOGS)
    assert (character.level_ups, character.history) == (1, (Step("add-trick", ("Bone", DOGS), "Dug it up"),))


def test_a_level_up_can_wait_and_the_tricks_are_ready_meanwhile(talk):
    path = hero("bigfoot", tricks=(Trick("Bone", "", DOGS, used=True),))
    talk("advance hero.yaml", *YES, "later", ENTER, ENTER)
    (waiting,) = loaded(path)
    assert (waiting.questions, waiting.tricks[0].used, waiting.level_ups_earned) == (Questions(), False, 1)
    output = talk("advance hero.yaml", ENTER, "raise", "dogs", ENTER, ENTER, ENTER)
    assert "A level-up is owed from before. Which change?" in output
    assert (loaded(path)[0].level_ups_earned, loaded(path)[0].level_ups) == (None, 1)


def test_each_level_up_that_is_owed_is_offered(talk):
    path = hero("bigfoot", level_ups_earned=2)
    output = talk("advance hero.yaml", *YES, *["raise", "dogs", ENTER] * 2, "later", ENTER, ENTER)
    assert "3 level-ups are owed." in output and "That leaves 1 level-up owed" in output
    (character,) = loaded(path)
    assert (character.level_ups, character.level_ups_earned, character.questions) == (2, 3, Questions())


def test_a_no_overrules_three_ticks(talk):
    path = hero("bigfoot", questions=Questions(True, True, True))
    talk("advance hero.yaml", ENTER, "n", ENTER, ENTER)
    assert (loaded(path)[0].level_ups_earned, loaded(path)[0].questions) == (None, Questions())


def test_the_award_comes_first_and_then_only_what_it_can_buy(talk):
    path = hero("fsl")
    output = talk("advance hero.yaml", "5", "two", "3", "luck", "Found a horseshoe", ENTER, ENTER)
    assert output.count("The referee awards 0 to 3 XP") == 2
    assert "Still out of reach: a bigger skill die (4 XP)." in output
    assert "Raise a die: skill" not in output and "The odds fall at targets 0 and 3." in output
    assert loaded(path)[0].history == (Step("award", ("3",)), Step("raise", ("luck",), "Found a horseshoe"))


@pytest.mark.parametrize(("answers", "code"), [(["3", "luck"], 1), (["3", ENTER, "n"], 0)], ids=["stopped", "declined"])
def test_nothing_is_written_short_of_a_last_yes(talk, answers, code):
    before = hero("fsl").read_bytes()
    assert "Nothing was written." in talk("advance hero.yaml", *answers, code=code)
    assert Path("hero.yaml").read_bytes() == before


@pytest.mark.parametrize("args", ["advance hero.yaml -o kept.yaml", "new fsl --ask -o kept.yaml"])
def test_a_file_that_cannot_be_written_is_refused_before_any_question(talk, args):
    shutil.copy(hero("fsl"), "kept.yaml")
    output = talk(args, code=1)
    assert "--force" in output and "?" not in output


def test_a_bigfoot_campaign_of_ten_games_through_the_pdf_alone(run, talk):
    concept = ["Social", "Sasquatch", "Fuzzball", "fuzzball!", "Dancing", "Strong", ENTER, "Stride", "Skepticism"]
    talk("new bigfoot --ask -o hero.pdf", *concept, "Big Lift", "3", ENTER, "Mössback", "Sam")
    run("check", shutil.copy("hero.pdf", "new.pdf"), "--new", "--strict")
    earned, done = [ENTER] * 3, [ENTER, ENTER]
    games = [
        ({**TICKS, "strengths-3-stressed": True}, [*earned, "raise", "strong", "Held up a bridge", "heal", *done]),
        ({"questions-stressed": True, "treasures-1-name": "Moss"}, [ENTER, ENTER, *done]),
        ({**TICKS, "strengths-3-trick-used": True}, [*earned, "new strength", "Whittling", ENTER, ENTER, *done]),
        ({**TICKS, "notes": "Owes Zoë a pie"}, [*earned, "trick", "Knife", "whittling", "Gear", ENTER, *done]),
        ({**TICKS, "strengths-3-name": "Mighty"}, [*earned, "raise", "mighty", ENTER, *done]),
        (TICKS, [*earned, "trade", "Doorways", ENTER, "Saw through a hoax", *done]),
        (TICKS, [*earned, "new strength", "Fishing", ENTER, ENTER, *done]),
        (TICKS, [*earned, "new strength", "Yodeling", ENTER, ENTER, *done]),
        ({**TICKS, "strengths-7-stressed": True}, [*earned, "raise", "yodeling", ENTER, *done]),
        ({}, [ENTER, "replace", "dancing", "Tango", ENTER, ENTER, *done]),
    ]
    for number, (edits, answers) in enumerate(games):
        edit("hero.pdf", "hero.pdf", edits, incremental=number % 2)
        talk("advance hero.pdf", *answers)
    (veteran,) = loaded("hero.pdf")
    assert [(s.name, s.value) for s in veteran.strengths if s.value > 5] == [("Mighty", 9), ("Yodeling", 7)]
    assert [(trick.tricks_up, trick.used) for trick in veteran.tricks] == [("Mighty", False), ("Whittling", False)]
    assert [strength.name for strength in veteran.strengths if strength.stressed] == ["Yodeling"]
    assert (veteran.level_ups, veteran.notes, veteran.struggle.name) == (8, "Owes Zoë a pie", "Doorways")
    told = run("diff", "new.pdf", "hero.pdf", "--strict").stdout
    assert "Held up a bridge" in told and told.endswith("Cost: 8 level-ups.\n")


def test_an_fsl_campaign_of_ten_games_through_the_pdf_alone(run, talk):
    traits = ["Herbs +1", "herbs", "Omens +2", "Omens", "Toads", "Toads", "Swimming"]
    talk("new fsl --ask -o new.json", "Hedge witch", "lucky", *traits, "Wren", ENTER)
    run("check", "new.json", "--new", "--strict")
    run("sheet", "new.json", "-o", "hero.pdf")
    games = [
        ({"notes": "Met the toad king"}, ["1"]),
        ({"artifacts-1-name": "Lens", "artifacts-1-skill": "d14"}, ["3", "skill", "Practised all winter"]),
        ({"negative_traits-2-name": "Cursed feet"}, ["2", "gain", "Brewing", ENTER]),
        ({}, ["1", "lose", "swimming", ENTER]),
        ({"positive_traits-2-fickle": True}, ["3", "luck", ENTER]),
        ({}, ["0", "exchange", "toads", "Newts", ENTER]),
        ({"xp": "2"}, ["2", "skill", ENTER]),
        ({}, ["3", "curse", "Hiccups", ENTER]),
        ({}, ["3", "gain", "Flying", ENTER, "skill", ENTER]),
        ({}, ["2"]),
    ]
    for number, (edits, answers) in enumerate(games):
        edit("hero.pdf", "hero.pdf", edits, incremental=number % 2)
        talk("advance hero.pdf", *answers, ENTER, ENTER)
    with Viewer("hero.pdf") as viewer:
        shown = viewer.values()
    assert [shown[name] for name in ("skill", "luck", "xp", "artifacts-1-skill")] == ["d10", "d8", "2", "d14"]
    (veteran,) = loaded("hero.pdf")
    assert [trait.name for trait in veteran.positive_traits] == ["Herbs", "Omens", "Newts", "Brewing", "Flying"]
    assert [trait.name for trait in veteran.negative_traits] == ["Cursed feet", "Hiccups"]
    assert run("diff", "new.json", "hero.pdf", "--strict").stdout.endswith("Cost: 20 XP.\n")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_real_terminal_is_asked_the_questions(run):
    path = hero("fsl")
    keyboard, terminal = os.openpty()
    try:
        os.write(keyboard, b"2\n\n\n")
        command = [sys.executable, "-m", "sheetsmith", "advance", str(path)]
        subprocess.run(command, stdin=terminal, stdout=terminal, check=True, timeout=60)
    finally:
        os.close(keyboard)
        os.close(terminal)
    assert loaded(path)[0].xp == 2


@pytest.mark.parametrize(
    ("answers", "chosen", "said"),
    [
        (["strong"], 0, ""),
        (["a bear"], 1, ""),
        (["stro", "2."], 1, "That could be 1 or 2. "),
        (["y", "no", "ucky", "luck"], 2, "Type one of the numbers"),
    ],
)
def test_a_menu_takes_a_whole_choice_or_the_start_of_a_word_and_no_stray_letter(
    answers, chosen, said, monkeypatch, capsys
):
    left = list(answers)
    monkeypatch.setattr("builtins.input", lambda question: left.pop(0))
    choices = [Choice(label) for label in ("Strong", "Strong as a Bear", "Lucky", "Nothing more")]
    assert (interview.put(Choose("Which?", choices)), left) == (chosen, [])
    assert said in capsys.readouterr().out
