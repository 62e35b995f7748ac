"""Files are written whole or not at all, and never over a person's work."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import sheetsmith
from sheetsmith.core.problems import SheetsmithError
from sheetsmith.system import journal
from sheetsmith.system.cache import cached, stamp
from sheetsmith.system.files import Outputs, write_file
from sheetsmith.workflows.options import RunOptions, SheetOptions
from sheetsmith.workflows.sheets import make_sheets
from support import GOOD

HERO = GOOD / "mezteloc.yaml"
COMMAND = [sys.executable, "-m", "sheetsmith"]
posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals and limits")


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_our_own_sheet_is_replaced_but_an_edited_one_needs_force(run):
    run("sheet", HERO, "-o", "hero.pdf")
    run("sheet", HERO, "-o", "hero.pdf", "--mono")
    edited = Path("hero.pdf").read_bytes() + b"% an incremental save\n"
    Path("hero.pdf").write_bytes(edited)
    assert "--force" in run("sheet", HERO, "-o", "hero.pdf", code=1).stderr
    assert Path("hero.pdf").read_bytes() == edited
    run("sheet", HERO, "-o", "hero.pdf", "--force")
    assert Path("hero.pdf").read_bytes() != edited


@pytest.mark.parametrize("output", ["old.pdf", "old", "new/deep"])
def test_an_interruption_leaves_what_was_there(tmp_path, output):
    entries = sheetsmith.load(GOOD / "alphabets.yaml")
    for old in ("old.pdf", "old"):
        sheetsmith.write_sheet(entries, tmp_path / old, flatten=True)
    before = contents(tmp_path)

    def interrupt(done, total):
        if done == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        make_sheets(entries, tmp_path / output, SheetOptions(), RunOptions(on_progress=interrupt))
    assert contents(tmp_path) == before


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("output", ["pack.pdf", "folder"])
def test_a_signal_leaves_no_half_written_file(tmp_path, stop, output):
    arguments = [*COMMAND, "pregen", "fsl", "-n", "3000", "--seed", "1", "-o", tmp_path / output]

    def listen():  # A shell starts background jobs with Ctrl-C ignored.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True, preexec_fn=listen) as process:
        while len(list(tmp_path.rglob("*.tmp"))) < (50 if output == "folder" else 1) and process.poll() is None:
            time.sleep(0.01)
        process.send_signal(stop)
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 1
    assert contents(tmp_path) == {}


@posix_only
def test_a_full_disk_gets_a_plain_message(tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))

    arguments = [*COMMAND, "sheet", HERO, "-o", tmp_path / "hero.pdf"]
    result = subprocess.run(arguments, capture_output=True, text=True, preexec_fn=limit)
    assert (result.returncode, contents(tmp_path)) == (1, {})
    assert "The disk is full" in result.stderr


def test_a_locked_file_gets_a_plain_message(run, tmp_path, monkeypatch):
    run("sheet", HERO, "-o", "hero.pdf")
    before = contents(tmp_path)

    def locked(self, target):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", locked)
    assert "open in another program" in run("sheet", HERO, "-o", "hero.pdf", "--mono", code=1).stderr
    assert contents(tmp_path) == before


def held_twice(monkeypatch, meanwhile=lambda: None):
    """As on Windows, where a virus scanner holds each file through two tries."""
    tries, rename = [], Path.replace

    def held(self, target):
        tries.append(self)
        if tries.count(self) <= 2:
            meanwhile()
            raise PermissionError(13, "Access is denied")
        return rename(self, target)

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(journal, "_PAUSES", (0, 0))


def test_a_file_that_is_held_for_a_moment_is_still_replaced_or_removed(tmp_path, monkeypatch):
    kept, gone = (write_file(tmp_path / name, b"old") for name in ("kept", "gone"))
    held_twice(monkeypatch)
    with Outputs(force=True) as outputs:
        outputs.write(kept, b"new")
        outputs.remove(gone)
    assert [it.read_bytes() for it in tmp_path.iterdir()] == [b"new"]


def test_a_file_that_was_held_to_be_saved_is_not_replaced(tmp_path, monkeypatch):
    path = write_file(tmp_path / "hero.yaml", b"old")
    held_twice(monkeypatch, lambda: path.write_bytes(b"the player's"))
    with pytest.raises(SheetsmithError, match="open in another program"):
        write_file(path, b"new", force=True)
    assert path.read_bytes() == b"the player's"


def test_outputs_that_cannot_be_written(run):
    Path("folder.pdf").mkdir()
    Path("file").write_text("mine")
    run("sheet", HERO, "-o", "kept.pdf")
    Path("kept.pdf").chmod(0o444)
    assert "A folder" in run("sheet", HERO, "-o", "folder.pdf", code=1).stderr
    assert "not a folder" in run("sheet", HERO, "-o", "file/hero.pdf", code=1).stderr
    assert "read-only" in run("sheet", HERO, "-o", "kept.pdf", code=1).stderr
    assert "cannot be written" in run("sheet", HERO, "-o", "x" * 300 + ".pdf", code=1).stderr


def test_the_cache_is_rebuilt_when_a_source_changes_or_it_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setenv("SHEETSMITH_CACHE", str(tmp_path / "cache"))
    source = tmp_path / "source"
    source.write_text("one")
    assert cached("it", stamp([source]), lambda: "first") == "first"
    assert cached("it", stamp([source]), lambda: "second") == "first"
    source.write_text("three")
    assert cached("it", stamp([source]), lambda: "third") == "third"
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(kept.read_bytes()[:-1])
    assert cached("it", stamp([source]), lambda: "fourth") == "fourth"
    assert cached("it", stamp([source]), lambda: "fifth") == "fourth"
    assert cached("it", "another key", lambda: "fifth") == "fifth"
    monkeypatch.setenv("SHEETSMITH_CACHE", str(source / "no folder"))
    assert cached("it", stamp([source]), lambda: "sixth") == "sixth"
