"""The functions of the Python API that do a whole command's work."""

import gc
import logging
import os
import random
import shlex
import shutil
import signal
import sys
import warnings
from pathlib import Path

import pytest
from pypdf import PdfReader

import sheetsmith
from kit_support import contents
from reading_help import WREN
from sheetsmith import OptionError, PrintOptions, SheetsmithError
from sheetsmith.core.moves import IllegalMove
from sheetsmith.system import workers
from support import BAD, GOOD

A4 = PrintOptions("a4", mono=True)
HERO = GOOD / "mezteloc.yaml"

SAME = {
    "booklet fsl -o out.pdf --bleed 3mm --paper a4 --mono": lambda: sheetsmith.write_booklet(
        "fsl", "out.pdf", A4, bleed="3mm"
    ),
    "booklet bigfoot -o out.pdf --layout saddle --duplex long-edge": lambda: sheetsmith.write_booklet(
        "bigfoot", "out.pdf", layout="saddle", duplex="long-edge"
    ),
    "booklet fsl -o out.md --duplex long-edge --rules house.yaml": lambda: sheetsmith.write_booklet(
        "fsl", "out.md", duplex="long-edge", rules="house.yaml"
    ),
    "handout fsl -o out.pdf --rules house.yaml --paper a4 --mono": lambda: sheetsmith.write_handout(
        sheetsmith.find_game("fsl", rules="house.yaml"), "out.pdf", A4
    ),
    "kit party -o out --seats 2 --one-sided --duplex long-edge --paper a4 --mono": lambda: sheetsmith.write_kit(
        "party", "out", A4, seats=2, two_sided=False, duplex="long-edge"
    ),
    "kit party bad.yaml --keep-going --rules house.yaml": lambda: sheetsmith.write_kit(
        ["party", Path("bad.yaml")], keep_going=True, rules=["house.yaml"]
    ),
    "kit fsl bigfoot --tables 3 --seats 2 --seed 7 --theme space --theme mystery --words words.yaml --advance 2": (
        lambda: sheetsmith.write_kit(
            ["fsl", sheetsmith.find_game("bigfoot")],
            tables=3,
            seats=2,
            seed=7,
            theme=["space", "mystery"],
            words="words.yaml",
            advance=2,
        )
    ),
    "convert party bad.yaml -o out.csv --keep-going": lambda: sheetsmith.convert(
        ["party", "bad.yaml"], "out.csv", keep_going=True
    ),
    "pregen fsl -n 3 -o out.pdf --seed 7 --theme space --flatten --two-sided --paper a4 --mono": (
        lambda: sheetsmith.make_pregens("fsl", 3, "out.pdf", A4, seed=7, theme="space", flatten=True, two_sided=True)
    ),
    "pregen bigfoot -o out --seed x --reroll 2 --party 3 --advance 1 --words words.yaml": (
        lambda: sheetsmith.make_pregens(
            "bigfoot", output="out", seed="x", rerolls=[2], party=3, advance=1, words="words.yaml"
        )
    ),
    "pregen fsl -o out.yaml --seed 7 --no-names": lambda: sheetsmith.make_pregens(
        "fsl", output="out.yaml", seed=7, names=False
    ),
    "advance party/sasquatch.yaml add-strength Humming --note Low": lambda: sheetsmith.advance(
        "party/sasquatch.yaml", "add-strength", "Humming", note="Low"
    ),
    "advance two.yaml award 2 --name Odo --story Won": lambda: sheetsmith.advance(
        "two.yaml", "award", 2, name="Odo", story="Won"
    ),
    "advance two.yaml add-trait Tea --name 2 -o out.pdf --paper a4": lambda: sheetsmith.advance(
        "two.yaml", "add-trait", "Tea", name="2", output="out.pdf", printing=PrintOptions("a4")
    ),
}


def lay_out(folder):
    """The inputs of the calls in SAME."""
    (folder / "party").mkdir(parents=True)
    for name in ("mezteloc", "sasquatch", "dwarf"):
        shutil.copy(GOOD / f"{name}.yaml", folder / "party")
    shutil.copy(BAD / "two-fifteens.yaml", folder / "bad.yaml")
    (folder / "house.yaml").write_text("game: fsl\ntext: Bring snacks.\n")
    (folder / "words.yaml").write_text("names: [Pip, Clover, Old Tom, Moss, Fern, Ivy]\n")
    (folder / "two.yaml").write_text(f"# Ours\n{WREN}---\n{WREN.replace('Wren', 'Odo')}xp: 4\n")
    return folder


def is_a4(path):
    return round(PdfReader(path).pages[0].mediabox.width) == 595


@pytest.mark.parametrize("call", SAME)
def test_a_function_gives_what_its_command_gives(run, tmp_path, monkeypatch, capsys, call):
    monkeypatch.chdir(lay_out(tmp_path / "command"))
    before = contents(Path())
    printed = run(*shlex.split(call), code=None)
    monkeypatch.chdir(lay_out(tmp_path / "function"))
    result = SAME[call]()
    after = contents(Path())
    assert after == contents(tmp_path / "command")
    changed = {name for name in after if after[name] != before.get(name) and ".sheetsmith" not in name}
    assert {path.as_posix() for path in result.files} == changed != set()
    problems = [line for line in printed.stderr.splitlines() if {"error:", "warning:", "note:"} & set(line.split())]
    assert list(map(str, result.problems)) == problems and result.ok == (printed.exit_code == 0)
    assert capsys.readouterr() == ("", "")


def test_nothing_forks_or_leaves_the_process_changed(run, tmp_path, monkeypatch):
    def state():
        handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
        levels = logging.getLogger().level, logging.getLogger("pypdf").level
        return handlers, levels, gc.get_threshold(), gc.get_freeze_count(), random.getstate(), Path.cwd(), sys.stdout

    monkeypatch.setattr(workers, "_workers", lambda count: 2)
    monkeypatch.setattr(os, "fork", lambda: pytest.fail("The API forked."), raising=False)
    before, filters, environment = state(), list(warnings.filters), dict(os.environ)
    entries = sheetsmith.make_pregens("fsl", 8, "pregens").entries
    first, *_ = sheetsmith.write_sheet(entries, "sheets")
    sheetsmith.advance(first, "award", 1)
    sheetsmith.diff("pregens", "sheets")
    sheetsmith.write_kit("sheets", "kit")
    assert (state(), warnings.filters, dict(os.environ)) == (before, filters, environment)


def test_pregens_with_no_output_are_not_written_and_their_seed_repeats_them(run):
    made = sheetsmith.make_pregens("fsl")
    assert len(made.entries) == 6 and made.files == [] == list(Path().iterdir())
    assert sheetsmith.make_pregens("fsl", seed=made.seed).entries == made.entries


def test_entries_stand_in_for_files_and_keep_their_rules(run):
    lay_out(Path())
    entries = sheetsmith.make_pregens("fsl", 3, seed=1, rules="house.yaml").entries
    kit = sheetsmith.write_kit([*entries, "party/mezteloc.yaml"], "kit", rules="house.yaml")
    assert len(kit.sheets) == 4 and {entry.name for entry in sheetsmith.load(kit.roster)} > {it.name for it in entries}
    sheetsmith.write_kit(entries, "other")
    Path("house.yaml").unlink()
    assert [it.game.rules for it in sheetsmith.load("other")] == [it.game.rules for it in entries]
    sheetsmith.convert(entries[0], "one.yaml")
    assert sheetsmith.load("one.yaml")[0].character == entries[0].character


def test_an_entry_with_errors_is_treated_as_its_file_would_be(run):
    good, bad = sheetsmith.check([HERO, BAD / "two-fifteens.yaml"]).entries
    with pytest.raises(SheetsmithError) as raised:
        sheetsmith.convert([good, bad], "out.csv")
    assert raised.value.problems == bad.problems and not Path("out.csv").exists()
    result = sheetsmith.convert([good, bad, "missing.yaml"], "out.csv", keep_going=True)
    assert (result.ok, result.entries, result.left_out) == (False, [good], [bad])
    assert result.unread == [sheetsmith.Place("missing.yaml")]


def test_a_string_may_be_a_game_but_a_path_is_a_file(run):
    sheetsmith.convert(HERO, "fsl/hero.yaml")
    assert len(sheetsmith.write_kit("fsl", "dealt", seats=2).entries) == 2
    kit = sheetsmith.write_kit(Path("fsl"))
    assert [entry.name for entry in kit.entries] == ["Mezteloc"] and kit.inputs == [Path("fsl/hero.yaml")]
    assert kit.print_file == Path("output/kit/print.pdf") and kit.seed is None
    assert set(kit.files) - {kit.print_file, kit.roster, *kit.sheets, *kit.tables, *kit.booklets} == {
        Path("output/kit/kit.yaml")
    }


def test_what_is_made_again_keeps_its_paper_and_all_else_is_on_letter(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE")
    assert not is_a4(sheetsmith.write_handout("fsl", "handout.pdf").files[0])
    assert not is_a4(sheetsmith.write_kit(HERO, "kit").print_file)
    first = sheetsmith.write_kit("kit", printing=A4, two_sided=False).print_file.read_bytes()
    again = sheetsmith.write_kit("kit")
    assert is_a4(again.print_file) and again.print_file.read_bytes() == first
    assert is_a4(sheetsmith.advance(again.sheets[0], "award", 1).files[0])
    assert not is_a4(sheetsmith.advance(HERO, "award", 1, output="new.pdf").files[0])


def test_an_error_carries_the_warnings_that_came_before_it(run):
    Path("house.yaml").write_bytes("game: fsl\ntext: Café\n".encode("cp1252"))
    Path("mine.md").write_text("My own")
    with pytest.raises(SheetsmithError) as raised:
        sheetsmith.write_handout("fsl", "mine.md", rules="house.yaml")
    assert [problem.severity for problem in raised.value.problems] == ["note", "error"]
    assert sheetsmith.write_handout("fsl", "mine.md", rules="house.yaml", encoding="cp1252", force=True).problems == []


def test_strict_makes_a_warning_an_error(run):
    with pytest.raises(SheetsmithError, match="error: Table 1 has 1 player"):
        sheetsmith.write_kit("bigfoot", seats=1, strict=True)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("option", "call"),
    [
        ("theme", lambda: sheetsmith.make_pregens("fsl", theme="westerns")),
        ("count", lambda: sheetsmith.make_pregens("fsl", -1)),
        ("output", lambda: sheetsmith.convert(HERO, "out.pdf")),
        ("output", lambda: sheetsmith.write_handout("fsl", "out.txt")),
        ("layout", lambda: sheetsmith.write_booklet("fsl", "out.pdf", layout="scroll")),
        ("bleed", lambda: sheetsmith.write_booklet("fsl", "out.pdf", bleed=9)),
        ("seats", lambda: sheetsmith.write_kit("fsl", seats=0)),
        ("duplex", lambda: sheetsmith.write_kit("fsl", duplex="sideways")),
        ("", lambda: sheetsmith.write_kit(["fsl", HERO])),
        ("", lambda: sheetsmith.write_kit([])),
        ("", lambda: sheetsmith.write_kit(HERO, seed=1)),
    ],
)
def test_a_wrong_call_names_its_option_and_writes_nothing(run, option, call):
    with pytest.raises(OptionError) as raised:
        call()
    assert raised.value.option == option and list(Path().iterdir()) == []


def test_advance_gives_the_character_that_moved_or_raises(run):
    before = (lay_out(Path()) / "two.yaml").read_bytes()
    with pytest.raises(IllegalMove):
        sheetsmith.advance("two.yaml", "add-trait", "Tea", name="Wren")
    assert Path("two.yaml").read_bytes() == before
    (odo,) = sheetsmith.advance("two.yaml", "award", 1, name="Odo").entries
    assert (odo.name, odo.character.xp) == ("Odo", 5)
    with pytest.raises(TypeError, match=r"advancing\.advance"):
        sheetsmith.advance(odo, "award", 1)


def test_diff_finds_what_the_command_prints(run):
    lay_out(Path())
    sheetsmith.advance("two.yaml", "add-trait", "Tea", name="Odo", output="later.yaml")
    Path("later.yaml").write_text(Path("later.yaml").read_text().replace("name: Wren", "name: Wren\nplayer: Sam"))
    result, printed = sheetsmith.diff("two.yaml", "later.yaml"), run("diff", "two.yaml", "later.yaml").stdout
    wren, odo = result.differences
    assert wren.changes and all(change.text in printed for change in [*wren.changes, *odo.changes])
    assert (odo.cost, odo.recorded[0].step.move, result.files) == (2, "add-trait", [])
    assert sheetsmith.diff(odo.old, odo.new).differences == [odo]
    assert sheetsmith.diff("two.yaml", "later.yaml", name="Odo").entries == [odo.new]


def test_a_strict_diff_is_not_ok_if_nothing_explains_a_change(run):
    lay_out(Path())
    sheetsmith.advance("two.yaml", "award", 1, name="Odo", output="later.yaml")
    assert sheetsmith.diff("later.yaml", "two.yaml").ok
    assert not sheetsmith.diff("later.yaml", "two.yaml", strict=True).ok
    run("diff", "later.yaml", "two.yaml", "--strict", code=1)
