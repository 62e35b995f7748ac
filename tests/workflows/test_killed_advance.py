"""`advance FOLDER --all` that is killed at each of its steps, and then run again."""

import shutil
from itertools import count
from pathlib import Path

import pytest

import killing
from killing import DELETE, RENAME
from playing import loaded
from reading_help import WREN

PARTY = Path("party")
AWARD = ["advance", PARTY, "--all", "award", 2]


@pytest.fixture
def is_killed_at(run):
    """Give the award, and die just before the `number`th renaming or deleting, if there are so many."""

    def is_killed_at(number, event=RENAME, call=AWARD):
        return killing.is_killed_at(number, lambda: run(*call), [event], r"party.*\.sheetsmith-")

    return is_killed_at


@pytest.fixture(params=[".yaml", ".pdf"])
def start(run, request):
    """Gives what puts three characters, each in a file, back as they began."""
    Path("start").mkdir()
    for number, name in enumerate(["Wren", "Ash", "Pip"]):
        Path("hero.yaml").write_text(WREN.replace("Wren", name))
        run("advance", "hero.yaml", "award", 1, "-o", f"start/{number}{request.param}")

    def start():
        shutil.rmtree(PARTY, ignore_errors=True)
        shutil.copytree("start", PARTY)
        assert xp() == [1, 1, 1]

    return start


def xp():
    return [character.xp for character in loaded(PARTY)]


def names(folder=PARTY):
    return sorted(path.name for path in Path(folder).iterdir())


def test_the_next_run_gives_everyone_the_award_once(run, start, is_killed_at):
    for number in count(1):
        start()
        if not is_killed_at(number):
            break
        assert "warning" not in run(*AWARD).stderr
        assert xp() == [3, 3, 3] and [len(character.history) for character in loaded(PARTY)] == [2, 2, 2]
        assert names() == names("start")
    assert number == 4 and xp() == [3, 3, 3] and names() == names("start")


def test_a_run_that_was_killed_as_it_cleared_up_stands(run, start, is_killed_at):
    for number in count(1):
        start()
        if not is_killed_at(number, DELETE):
            break
        run("advance", PARTY, "--all", "award", 1)
        assert xp() == [4, 4, 4] and names() == names("start")
    assert number > 3


@pytest.mark.parametrize("event", [RENAME, DELETE])
def test_the_run_that_takes_it_back_may_be_killed_too(run, start, is_killed_at, event):
    for number in (1, 2):
        start()
        assert is_killed_at(3) and is_killed_at(number, event)
        run(*AWARD)
        assert xp() == [3, 3, 3] and names() == names("start")


@pytest.mark.parametrize("call", ["check party", "sheet party -o all.pdf", "odds party/0"])
def test_a_command_that_only_reads_never_sees_half_of_it(run, start, is_killed_at, call):
    start()
    assert is_killed_at(3)
    run(*call.replace("/0", f"/{names('start')[0]}").split())
    assert names() == names("start") and xp() == [1, 1, 1]


def test_advancing_one_file_takes_back_the_others(run, start, is_killed_at):
    start()
    assert is_killed_at(3)
    run("advance", PARTY / names("start")[2], "award", 2)
    assert xp() == [1, 1, 3] and names() == names("start")


@pytest.mark.parametrize("start", [".yaml"], indirect=True)
@pytest.mark.parametrize(("edited", "expected"), [(0, [5, 3, 3]), (2, [3, 3, 3])])
@pytest.mark.parametrize("renames", [False, True])
def test_a_file_that_was_saved_after_the_kill_is_not_taken_back(run, start, is_killed_at, edited, expected, renames):
    start()
    assert is_killed_at(3)
    path = PARTY / f"{edited}.yaml"
    written = Path("editor.tmp") if renames else path
    written.write_text(path.read_text("utf-8") + "player: Sam\n", "utf-8")
    written.replace(path)
    said = run(*AWARD).stderr
    assert loaded(PARTY)[edited].player == "Sam" and xp() == expected and names() == names("start")
    assert (f"{path}: warning: A run that was cut short" in said) == (expected != [3, 3, 3])


def test_a_kit_takes_back_what_a_killed_run_left_among_its_sheets(run, is_killed_at):
    run("kit", "fsl", "--seats", 3, "--seed", 1, "-o", PARTY)
    assert is_killed_at(3, call=["advance", PARTY / "sheets", *AWARD[2:]])
    run("kit", PARTY)
    assert xp() == [0, 0, 0] and len(names(PARTY / "sheets")) == 3
