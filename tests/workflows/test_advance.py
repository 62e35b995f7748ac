"""sheetsmith advance, with a move or without a terminal."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText

from pdfium_forms import Viewer, edit
from playing import DOGS, SHORTCUT, after, loaded, starter
from sheetsmith.core.character import Step
from sheetsmith.core.problems import SheetsmithError
from sheetsmith.workflows import advancing
from sheetsmith.workflows.options import RunOptions
from support import BAD, ROSTERS

EVERY_MOVE = {
    "bigfoot": [
        ("raise", DOGS),
        ("add-strength", "Ψάρεμα"),
        ("add-trick", "Rod: #7", "Ψάρεμα"),
        ("trade-struggle", "No"),
        ("replace", SHORTCUT, "Maps"),
        ("heal",),
        ("add-treasure", "Moss: #1", "Seeing, in the dark", "permanent"),
        ("add-treasure", "Moss: #1"),
    ],
    "fsl": [
        *[("award", "3")] * 4,
        ("add-trait", "Ψάρεμα"),
        ("raise", "skill"),
        ("raise", "luck"),
        ("add-negative", "007"),
        ("remove-negative", "Heights"),
        ("exchange", "Potions", "Maps"),
        ("add-artifact", "Star Lens", "luck=d7", "Fate", "Skill 14"),
    ],
}


@pytest.fixture
def make(run):
    def make(game, name, *options):
        run("new", game, "-o", "starter.json", "--force", *options)
        run("sheet" if name.endswith(".pdf") else "convert", "starter.json", "-o", name, *options)
        return Path(name)

    return make


@pytest.fixture
def party(run):
    Path("party.yaml").write_text(
        "".join(
            f"- {{game: fsl, name: {name}, player: {player}, tag: lucky, positive_traits: [a, b, c], "
            "negative_traits: [d]}\n"
            for name, player in (("Wren", "Sam"), ("Pip", "Ada"), ("Pip", "Bo"))
        )
    )
    return Path("party.yaml")


@pytest.mark.parametrize("suffix", [".yaml", ".json", ".pdf"])
@pytest.mark.parametrize("game", EVERY_MOVE)
def test_every_move_is_made_in_every_kind_of_file(run, make, game, suffix):
    path = make(game, f"hero{suffix}")
    for move in EVERY_MOVE[game]:
        assert run("advance", path, *move).stdout.endswith(f"\n{path}\n")
    assert loaded(path) == [after(starter(game), *EVERY_MOVE[game]).character]


def test_a_move_says_what_it_did_and_keeps_its_story_and_note(run, make):
    path = make("bigfoot", "hero.yaml")
    result = run("advance", path, "add-trick", "Whistle", DOGS.lower(), "--story", "Won it", "--note", "Gear")
    assert result.stdout.splitlines()[:-1] == [
        "Juniper Vale (Bigfoot, 1 level-up so far)",
        f"  Gained the Trick Whistle (Gear), which tricks up {DOGS}. (1 level-up)",
    ]
    assert loaded(path)[0].history == (Step("add-trick", ("Whistle", DOGS), "Won it"),)


@pytest.mark.parametrize("suffix", [".yaml", ".pdf"])
@pytest.mark.parametrize(
    ("move", "code", "rule"),
    [
        (["add-trick", "Skates", SHORTCUT], 1, "a Strength has one Trick at most"),
        (["award", "2"], 2, "is not a move in Bigfoot"),
        (["raise"], 2, "Write this move as `raise STRENGTH`"),
        (["raise", DOGS, "--note", "Woof"], 2, "nothing that takes a note"),
    ],
)
def test_a_refused_move_gives_the_rule_and_the_choices_and_changes_nothing(run, make, suffix, move, code, rule):
    path = make("bigfoot", f"hero{suffix}")
    before = path.read_bytes()
    result = run("advance", path, *move, code=code)
    assert rule in result.stderr and not result.stdout
    assert f"STRENGTH: Asks One More Question | Notices Everything | {DOGS}\n" in result.stderr
    assert path.read_bytes() == before


def test_without_a_terminal_the_legal_moves_are_listed_with_their_odds(run, make):
    path = make("fsl", "hero.yaml")
    run("advance", path, "award", 3)
    before, listing = path.read_bytes(), run("advance", path).stdout
    moves = [line[2:26].strip() for line in listing.splitlines()[1:] if line[2] != " "]
    assert moves == [
        "award N",
        "add-trait NAME",
        "raise luck",
        "add-negative NAME",
        "exchange OLD NEW",
        "add-artifact NAME",
    ]
    assert "Before %   92   69   40   18" in listing and "After %    86   69   48   28" in listing
    assert "The odds fall at targets 0 and 3." in listing
    assert run("advance", path, "--list").stdout == listing
    assert path.read_bytes() == before


@pytest.mark.parametrize("output", ["later.yaml", "later.json", "later.csv", "later.pdf"])
@pytest.mark.parametrize("source", ["hero.yaml", "hero.pdf"])
def test_with_an_output_the_file_stays_and_nothing_is_replaced_unasked(run, make, source, output):
    path = make("fsl", source)
    before = path.read_bytes()
    run("advance", path, "award", 2, "-o", output)
    assert "--force" in run("advance", path, "award", 1, "-o", output, code=1).stderr
    assert (path.read_bytes(), loaded(output)[0].xp) == (before, 2)
    run("advance", path, "award", 1, "-o", output, "--force")
    assert loaded(output)[0].xp == 1


@pytest.mark.parametrize("suffix", [".yaml", ".pdf"])
@pytest.mark.parametrize(("name", "xp"), [("wren", [2, 0, 0]), ("Bo", [0, 0, 2]), ("2", [0, 2, 0])])
def test_name_picks_one_of_several_by_name_player_or_number(run, party, suffix, name, xp):
    if suffix == ".pdf":
        run("sheet", party, "-o", "party.pdf")
    run("advance", f"party{suffix}", "--name", name, "award", 2)
    assert [character.xp for character in loaded(f"party{suffix}")] == xp


@pytest.mark.parametrize(
    ("name", "advice"),
    [([], "Pick one with --name"), (["--name", "Pip"], "--name 2 or --name 3"), (["--name", "Wern"], 'mean "Wren"')],
)
def test_a_name_that_picks_none_or_two_says_how_to_pick(run, party, name, advice):
    assert advice in run("advance", party, *name, "award", 2, code=1).stderr


def test_a_roster_is_advanced_into_another_file(run):
    roster = Path(shutil.copy(ROSTERS / "fsl-lists.csv", "roster.csv"))
    assert "-o roster.yaml" in run("advance", roster, "--name", 1, "award", 2, code=1).stderr
    run("advance", roster, "--name", 1, "award", 2, "-o", "roster.yaml")
    gains = [new.xp - old.xp for old, new in zip(loaded(roster), loaded("roster.yaml"), strict=True)]
    assert gains == [2, 0]


def test_an_illegal_character_is_not_advanced(run):
    path = Path(shutil.copy(BAD / "two-fifteens.yaml", "hero.yaml"))
    assert "only one Strength may be 15" in run("advance", path, "heal", code=1).stderr
    assert path.read_bytes() == (BAD / "two-fifteens.yaml").read_bytes()


def test_a_sheet_keeps_its_edits_its_paper_and_its_house_rules(run, make):
    Path("house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\n")
    make("bigfoot", "hero.json", "--rules", "house.yaml")
    run("sheet", "hero.json", "-o", "hero.pdf", "--paper", "a4", "--rules", "house.yaml")
    edit("hero.pdf", "hero.pdf", {"notes": "Owes Zoë a pie"})
    run("advance", "hero.pdf", "add-strength", "Maps")
    with Viewer("hero.pdf") as viewer:
        shown = viewer.values()
    assert [shown[name] for name in ("notes", "strengths-5-value", "level_ups")] == ["Owes Zoë a pie", "7", "1"]
    assert round(PdfReader("hero.pdf").pages[0].mediabox.width) == 595


@pytest.mark.parametrize("page", [1, 2], ids=["written on", "another page"])
def test_what_a_redraw_would_lose_needs_an_output_or_force(run, make, page):
    writer = PdfWriter(clone_from=make("fsl", "hero.pdf"))
    if page == 1:
        writer.add_annotation(0, FreeText(text="Owes 5 gold", rect=(50, 50, 150, 70)))
    else:
        run("blank", "fsl", "--flatten", "-o", "other.pdf")
        writer.append("other.pdf")
    writer.write("hero.pdf")
    before = Path("hero.pdf").read_bytes()
    assert f"hero.pdf:page {page}: error: Only the" in run("advance", "hero.pdf", "award", 2, code=1).stderr
    run("advance", "hero.pdf", "award", 2, "-o", "later.pdf")
    assert Path("hero.pdf").read_bytes() == before
    run("advance", "hero.pdf", "award", 2, "--force")
    assert loaded("hero.pdf") == loaded("later.pdf")


def test_a_two_sided_pack_keeps_its_empty_backs(run, party):
    run("sheet", party, "--two-sided", "-o", "party.pdf")
    run("advance", "party.pdf", "--name", "Wren", "award", 2)
    assert len(PdfReader("party.pdf").pages) == 6


def test_an_advanced_sheet_counts_as_someones_work(run, make):
    run("advance", make("fsl", "hero.pdf"), "award", 2)
    assert "--force" in run("sheet", "starter.json", "-o", "hero.pdf", code=1).stderr


def test_a_file_that_was_saved_meanwhile_is_left_alone(make):
    path = make("fsl", "hero.yaml")
    with advancing.open_characters(path, advancing.AdvanceOptions(), RunOptions(), lock=False) as source:
        path.write_bytes(edited := path.read_bytes() + b"notes: Typed while the questions ran\n")
        with pytest.raises(SheetsmithError, match="saved by something else"):
            source.make_move("award", "1")
    assert path.read_bytes() == edited


def test_a_write_that_fails_leaves_the_old_file_and_no_other(run, make, monkeypatch):
    def full_disk(*args):
        raise OSError(28, "No space left on device")

    path = make("fsl", "hero.yaml")
    before = {file: file.read_bytes() for file in Path().iterdir()}
    monkeypatch.setattr(Path, "replace", full_disk)
    run("advance", path, "award", 1, code=1)
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--list", "heal"], "--list makes no move"), (["--story", "x"], "go with a MOVE"), (["-o", "x.txt"], ".yaml")],
)
def test_a_wrong_call_says_what_to_change(run, make, arguments, message):
    assert message in run("advance", make("bigfoot", "hero.yaml"), *arguments, code=2).stderr
