"""One move for several characters, and the moves that give a Treasure or an artifact."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText

import sheetsmith
from kit_support import KIT, SHEETS, contents, edit_row, party
from playing import loaded, starter
from sheetsmith.core.dialogue import Say
from sheetsmith.core.moves import offer
from sheetsmith.games.bigfoot.character import Treasure
from sheetsmith.games.fsl.character import Artifact
from sheetsmith.workflows.advancing import AdvanceOptions, open_characters
from sheetsmith.workflows.options import RunOptions


def pregens(run, game, output, count=3):
    run("pregen", game, "-n", count, "--seed", 1, "-o", output)


@pytest.mark.parametrize("source", ["party.yaml", "party.json", "party.pdf", "party"])
def test_all_get_the_move_in_a_file_a_pack_or_a_folder(run, source):
    pregens(run, "fsl", source)
    assert run("advance", source, "--all", "award", 2, "--story", "Won").stdout.count("Awarded 2 XP") == 3
    assert [(it.xp, it.history[0].story) for it in loaded(source)] == [(2, "Won")] * 3


@pytest.mark.parametrize("source", ["party.csv", "party"])
@pytest.mark.parametrize("output", ["later.csv", "later.yaml", "later.pdf"])
def test_an_output_gets_them_all_and_the_source_stays(run, source, output):
    pregens(run, "fsl", source)
    run("advance", source, "--all", "award", 1, "-o", output)
    assert [it.xp for it in (*loaded(source), *loaded(output))] == [0, 0, 0, 1, 1, 1]


def test_those_with_nothing_to_heal_do_not_stop_the_others(run):
    pregens(run, "bigfoot", "party/well.yaml")
    hurt = "game: bigfoot\ndescriptor: A\nnoun: B\nstruggle: C\ntricks: [{name: T, tricks_up: d}]\n"
    Path("party/hurt.yaml").write_text(hurt + "strengths: [d, e, f, {name: g, stressed: yes}]  # ouch\n")
    assert run("advance", "party", "--all", "heal").stdout.count("The sheet is as it was") == 3
    assert not any(strength.stressed for it in loaded("party") for strength in it.strengths)
    assert "# ouch" in Path("party/hurt.yaml").read_text()


def test_every_refusal_is_told_at_once_and_nothing_is_written(run):
    pregens(run, "fsl", "party")
    pregens(run, "fsl", "party/roster.csv", 1)
    first, *_ = sorted(Path("party").glob("*.pdf"))
    run("advance", first, "award", 2)
    writer = PdfWriter(clone_from=first)
    writer.add_annotation(0, FreeText(text="Owes 5 gold", rect=(50, 50, 150, 70)))
    writer.write(first)
    before = contents(Path("party"))
    told = run("advance", "party", "--all", "add-trait", "Tea", code=1).stderr
    (poor,) = (line for line in told.splitlines() if "Save up 2 more" in line)
    assert poor.count('"') == 6 and "A roster is not changed" in told and "what else is on this page" in told
    assert contents(Path("party")) == before


def test_one_file_that_was_saved_meanwhile_undoes_the_others(run):
    pregens(run, "fsl", "party/a.yaml")
    pregens(run, "fsl", "party/b.yaml")
    with open_characters(Path("party"), AdvanceOptions(everyone=True), RunOptions()) as source:
        Path("party/b.yaml").write_bytes(Path("party/b.yaml").read_bytes() + b"# Later\n")
        before = contents(Path("party"))
        with pytest.raises(sheetsmith.SheetsmithError, match="saved by something else"):
            source.make_move("award", "1")
    assert contents(Path("party")) == before


def test_a_kit_of_two_games_is_advanced_a_game_at_a_time_and_takes_the_moves_in(run):
    run("kit", "bigfoot", "fsl", "--tables", 2, "--seats", 2, "--seed", 1, "-o", KIT)
    before = contents()
    for source in (KIT, SHEETS):
        assert "Add --only fsl" in run("advance", source, "--all", "award", 2, code=1).stderr
    assert contents() == before
    run("advance", KIT, "--all", "--only", "fsl", "award", 2)
    run("advance", SHEETS, "--all", "--only", "fsl", "add-artifact", "Lens", "skill=d14")
    sheetsmith.advance(SHEETS, "add-treasure", "Moss", "Seeing", "permanent", all=True, only="bigfoot")
    edit_row(0, Treasure_1="Rope")
    run("kit", KIT)
    first, second, *others = party()
    assert (first.treasures, second.treasures) == (
        (Treasure("Rope"), moss := Treasure("Moss", "Seeing", True)),
        (moss,),
    )
    assert [(it.xp, it.artifacts, len(it.history)) for it in others] == [(2, (Artifact("Lens", skill=14),), 2)] * 2


def test_two_copies_of_a_kits_sheet_count_the_award_once(run):
    run("kit", "fsl", "--tables", 1, "--seats", 2, "--seed", 1, "-o", KIT)
    shutil.copy(min(SHEETS.iterdir()), SHEETS / "copy.pdf")
    run("advance", SHEETS, "--all", "award", 2)
    run("kit", KIT)
    assert [(it.xp, len(it.history)) for it in party()] == [(2, 1)] * 2


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        (["--all", "--name", "1", "award", "1"], 2, "--all or --name"),
        (["--only", "fsl", "award", "1"], 2, "Add --all"),
        (["--all"], 2, "The questions are for one character"),
        (["--name", "1", "--name", "2"], 2, "The questions are for one character"),
        (["--all", "awrd", "1"], 2, 'Did you mean "award"'),
        (["--all", "award"], 2, "`award N`"),
        (["--all", "--only", "bigfoot", "heal"], 1, "Give --only fsl"),
    ],
)
def test_a_wrong_call_says_what_to_change(run, arguments, code, message):
    pregens(run, "fsl", "party.yaml")
    assert message in run("advance", "party.yaml", *arguments, code=code).stderr


def test_the_moves_of_each_are_listed(run):
    pregens(run, "fsl", "party.yaml")
    assert run("advance", "party.yaml", "--all", "--list").stdout.count("[skill=DIE]") == 3


@pytest.mark.parametrize(
    ("game", "move", "told"),
    [
        ("bigfoot", ["add-treasure", "Moss", "Seeing", "permanent"], 'Treasure Moss (Action "Seeing", Permanent).'),
        ("bigfoot", ["add-treasure", "Moss", "permanent"], "Treasure Moss (Permanent)."),
        ("fsl", ["add-artifact", "Lens", "luck=7", "Advantage"], 'Artifact Lens (Effect "advantage", Luck d7).'),
    ],
)
def test_a_gift_is_recorded_with_its_details(run, game, move, told):
    run("new", game, "-o", "old.yaml")
    run("advance", "old.yaml", *move, "-o", "new.pdf")
    shown = run("diff", "old.yaml", "new.pdf", "--strict").stdout.splitlines()[1:]
    assert shown == ["The history records 1 move:", f"  Gained the {told}", "Cost: nothing."]


@pytest.mark.parametrize(
    ("game", "move", "rule"),
    [
        ("bigfoot", ["add-treasure", "Glowing", "Moss", "Seeing"], "Put quotes around"),
        ("fsl", ["add-artifact", "Star", "Lens"], '"Lens" is not something that an artifact does'),
        ("fsl", ["add-artifact", "Lens", "skill=d1"], "no die that we can roll"),
        ("fsl", ["add-artifact", "Lens", "advantage", "fickle"], "has one effect"),
    ],
)
def test_a_detail_that_cannot_be_kept_is_refused(run, game, move, rule):
    run("new", game, "-o", "hero.yaml")
    assert rule in run("advance", "hero.yaml", *move, code=1).stderr


@pytest.mark.parametrize(
    ("game", "key", "answers", "gift"),
    [
        ("bigfoot", "treasure", [0, "Moss", "", True, ""], Treasure("Moss", permanent=True)),
        ("fsl", "artifact", [0, "Lens", 2, "big", "d14", "", ""], Artifact("Lens", "fickle", 14)),
    ],
)
def test_the_questions_ask_for_a_gifts_details(game, key, answers, gift):
    entry, left = starter(game), list(answers)
    dialogue = offer(entry.game.advancement(), entry.character, "What next?", [f"add-{key}"], "Nothing")
    prompt = next(dialogue)
    with pytest.raises(StopIteration) as end:
        while True:
            prompt = dialogue.send(None if isinstance(prompt, Say) else left.pop(0))
    assert getattr(end.value.value, f"{key}s") == (gift,) and not left
