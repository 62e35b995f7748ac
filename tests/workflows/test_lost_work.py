"""Nobody's work is lost to a redraw, a locked file, a second run or a killed one."""

import os
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import sheetsmith
from killing import is_killed_at
from kit_support import KIT, SHEETS, contents, edit_row, pages, party, type_into
from pdfs import stored
from reading_help import WREN
from sheetsmith.system import locks
from sheetsmith.workflows.kit import building
from sheetsmith.workflows.options import RunOptions, SheetOptions
from sheetsmith.workflows.sheets import make_sheets

COMMAND = [sys.executable, "-m", "sheetsmith"]
FORM = ("--form", "form.pdf", "--map", "map.yaml")


def write(source, output, written=None, meanwhile=lambda: None):
    """Make sheets, and call `meanwhile` after each is drawn."""
    options = RunOptions(on_progress=lambda done, total: done and meanwhile())
    make_sheets([Path(source)], Path(output), SheetOptions(), options, written)


@pytest.fixture
def returned(run):
    Path("hero.yaml").write_text(WREN)
    Path("map.yaml").write_text('name: "{{ name }}"\nnotes: "{{ notes }}"\n')
    run("blank", "fsl", "-o", "form.pdf")
    run("sheet", "hero.yaml", "-o", "sent.pdf")
    return type_into("sent.pdf", "returned.pdf", notes="My only notes")


@pytest.fixture
def kit(run):
    """A kit with an edit on each side, so that making it again changes many files."""
    Path("hero.yaml").write_text(WREN + "---\n" + WREN.replace("Wren", "Odo"))
    run("kit", "hero.yaml", "-o", KIT)
    type_into(SHEETS / "wren.pdf", xp=2)
    edit_row(0, Concept="Witch")


@pytest.mark.parametrize("how", [(), ("--flatten",), FORM])
@pytest.mark.parametrize("output", ["out", "out/wren.pdf"])
def test_a_redrawn_sheet_is_still_the_players_work(run, returned, how, output):
    run("sheet", returned, "-o", output, *how)
    run("sheet", returned, "-o", output, "--paper", "a4", *how)
    kept = contents(Path("out"))
    assert "--force" in run("sheet", "hero.yaml", "-o", output, *how, code=1).stderr
    assert contents(Path("out")) == kept and list(kept) == ["wren.pdf"]


def test_so_is_a_redraw_of_a_redraw_and_one_from_python(run, returned):
    run("sheet", returned, "-o", "a.pdf")
    run("sheet", "a.pdf", "-o", "b.pdf")
    [entry] = sheetsmith.load("b.pdf")
    sheetsmith.write_sheet(sheetsmith.check_character(entry, entry.character), "c.pdf")
    for name in ("b.pdf", "c.pdf"):
        run("sheet", "hero.yaml", "-o", name, code=1)


def test_a_redraw_of_an_unedited_sheet_is_ours(run, returned):
    run("sheet", "sent.pdf", "-o", "a.pdf")
    Path("hero.yaml").write_text(WREN + "xp: 1")
    run("sheet", "hero.yaml", "-o", "a.pdf")
    assert stored("a.pdf")["xp"] == "1"


def test_a_watch_replaces_its_own_redraw_until_someone_saves_it(returned):
    written = {}
    for notes in ("one", "two"):
        write(type_into(returned, notes=notes), "a.pdf", written=written)
    type_into("a.pdf", notes="three")
    with pytest.raises(sheetsmith.SheetsmithError, match="edited"):
        write(returned, "a.pdf", written=written)


def test_a_form_spares_a_namesakes_file(run, returned):
    for player in ("Sam", "Kim", "Sam"):
        Path("hero.yaml").write_text(WREN + f"player: {player}\nnotes: Of {player}")
        run("sheet", "hero.yaml", "-o", "out", *FORM)
    assert {it.name: stored(it)["notes"] for it in Path("out").iterdir()} == {
        "wren.pdf": "Of Sam",
        "wren-2.pdf": "Of Kim",
    }


@pytest.mark.parametrize("links", [True, False], ids=["hard links", "none"])
@pytest.mark.parametrize("locked", ["print.pdf", "wren.pdf", ".sheetsmith-kit.json"])
def test_a_locked_file_leaves_the_kit_as_it_was(run, kit, monkeypatch, locked, links):
    before, real = contents(), os.replace

    def replace(source, target):
        if locked in (Path(source).name, Path(target).name):
            raise PermissionError(13, "Access is denied")
        real(source, target)

    def no_link(*args, **how):
        raise OSError(95, "Operation not supported")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        patch.setattr(os, "link", os.link if links else no_link)
        assert f"{locked}: error: This cannot be written: it is open" in run("kit", KIT, code=1).stderr
    assert contents() == before and not (KIT / "returned").exists()
    assert "warning" not in run("kit", KIT).stderr


@pytest.mark.parametrize("moves", range(7))
def test_a_run_that_is_killed_among_its_renames_is_finished_by_the_next(run, kit, moves):
    shutil.copytree(KIT, "whole")
    run("kit", "whole")
    assert is_killed_at(moves + 1, lambda: run("kit", KIT))
    assert "warning" not in run("kit", KIT).stderr
    assert party() == party("whole") and (party()[0].xp, party()[0].concept) == (2, "Witch")
    assert pages() == pages(Path("whole"))
    assert os.name == "nt" or contents().keys() == contents(Path("whole")).keys()


@pytest.mark.parametrize("name", ["wren.pdf", "odo.pdf"])
def test_a_sheet_saved_while_the_kit_is_made_is_not_overwritten(run, kit, monkeypatch, name):
    edit_row(1, Concept="Burglar")
    with monkeypatch.context() as patch:
        real = building.print_kit
        patch.setattr(building, "print_kit", lambda *args: type_into(SHEETS / name, notes="Just now") and real(*args))
        assert "saved by something else meanwhile" in run("kit", KIT, code=1).stderr
    run("kit", KIT)
    assert "Just now" in [it.notes for it in party()]


@pytest.mark.parametrize("exists", [True, False])
def test_a_sheet_saved_during_a_batch_is_not_overwritten(returned, exists):
    path = Path("sent.pdf" if exists else "new.pdf")
    with pytest.raises(sheetsmith.SheetsmithError, match="meanwhile"):
        write("hero.yaml", path, meanwhile=lambda: shutil.copy(returned, path))
    assert stored(path)["notes"] == "My only notes"


@pytest.mark.parametrize("name", ["hero.yaml", "returned.pdf"])
def test_advances_at_once_all_count(returned, name):
    runs = [subprocess.Popen([*COMMAND, "advance", name, "award", "1"], stdout=subprocess.DEVNULL) for _ in range(4)]
    assert [process.wait() for process in runs] == [0] * 4 and party(name)[0].xp == 4


def test_a_run_that_holds_on_gets_a_plain_message(run, kit, monkeypatch):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0.01)
    # A thread may take again a lock that it holds, so the runs are in another.
    with locks.locked(KIT), ThreadPoolExecutor(1) as other:
        for call in (("kit", KIT), ("advance", KIT, "--all", "award", 1), ("advance", SHEETS / "odo.pdf", "award", 1)):
            assert "Another run" in other.submit(run, *call, code=1).result().stderr


def test_only_our_own_stale_temporary_files_are_cleared(run, returned):
    stale = [".sheetsmith-0123456789abcdef-0.tmp", ".sheetsmith-elsewhere.7.0123abcd-2.old"]
    kept = [".sheetsmith-notes.tmp", "mine.tmp", ".sheetsmith-elsewhere.7.0123abcd-3.tmp"]
    for name in stale + kept:
        Path(name).touch()
    for name in stale + kept[:2]:
        os.utime(name, (time.time() - 7200,) * 2)
    # The inner run must leave the file of the outer, which is still at work.
    write("hero.yaml", "outer.pdf", meanwhile=lambda: write("hero.yaml", "inner.pdf"))
    assert [name for name in stale + kept if Path(name).exists()] == kept and Path("outer.pdf").exists()


def test_files_are_told_apart_where_every_inode_is_0(run, monkeypatch):
    Path("a.yaml").write_text(WREN)
    Path("b.yaml").write_text("")
    real = Path.stat

    def stat(self, **how):
        status = real(self, **how)
        return os.stat_result((status.st_mode, 0, *status[2:]), {"st_mtime_ns": status.st_mtime_ns})

    monkeypatch.setattr(Path, "stat", stat)
    run("advance", "a.yaml", "award", 2, "-o", "b.yaml")
    assert Path("a.yaml").read_text() == WREN and party("b.yaml")[0].xp == 2
    run("advance", "a.yaml", "award", 1, "-o", Path("a.yaml").resolve())
    assert party("a.yaml")[0].xp == 1


def test_advance_cautions_against_a_second_level_up_for_one_game(run):
    run("new", "bigfoot", "-o", "hero.pdf")
    raising = ("advance", "hero.pdf", "raise", "Good With Dogs")
    assert run(*raising).stderr == ""
    type_into("hero.pdf", strengths__1__value=7, level_ups=2)
    run("sheet", "hero.pdf", "-o", "hero.pdf", "--force")
    assert run("advance", "hero.pdf", "heal").stderr == ""
    assert "already gained 1 level-up by hand" in run("advance", "hero.pdf", "--list").stderr
    assert "by hand" in run(*raising, "--strict", code=1).stderr and party("hero.pdf")[0].level_ups == 2
    assert "by hand" in run(*raising).stderr and run(*raising).stderr == ""


def test_and_against_a_second_award_but_not_against_spending_it(run, returned):
    type_into(returned, xp=2)
    assert run("advance", returned, "add-trait", "Tea").stderr == ""
    assert "already gained 2 XP by hand" in run("advance", returned, "award", 2).stderr
