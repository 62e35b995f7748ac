"""An input in memory reads as the same file on disk does, and leads to nothing that is on disk."""

from pathlib import Path

import pytest

from reading_help import CLEAN, WREN, WREN_JSON, characters, ods_of, read, rows_of, said, xlsx_of
from saved_support import RELEASED_WREN, portrait
from sheetsmith.core import limits
from sheetsmith.system.reading import FileData

FILES = {
    "a.yaml": WREN.encode(),
    "a.JSON": WREN_JSON.encode(),
    "broken.yaml": WREN.replace("lucky", "plucky").encode(),
    "a.csv": CLEAN.encode("utf-16"),
    "a.xlsx": xlsx_of(rows_of(CLEAN)),
    "a.ods": ods_of(rows_of(CLEAN)),
    "a.pdf": RELEASED_WREN.read_bytes(),
    "cut.pdf": RELEASED_WREN.read_bytes()[:900],
    "a.yaml.txt": WREN.encode(),
    "a.docx": b"PK",
}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", FILES)
def test_it_reads_as_the_file_does(name):
    in_memory = read(FileData(name, FILES[name]))
    Path(name).write_bytes(FILES[name])
    on_disk = read(Path(name))
    assert on_disk.entries or on_disk.problems
    assert in_memory.problems == on_disk.problems
    for one, other in zip(in_memory.entries, on_disk.entries, strict=True):
        assert (one.character, one.picture, one.past) == (other.character, other.picture, other.past)
        assert one.place() == other.place() and one.source is None


def test_its_name_is_not_looked_up():
    Path("a.yaml").mkdir()
    Path("b.yaml").write_text(WREN.replace("Wren", "Other"))
    report = read(FileData("a.yaml", WREN.encode()), FileData("b.yaml", WREN.encode()))
    assert [it.name for it in characters(report)] == ["Wren", "Wren"]
    assert (report.files, report.stamps) == ([], {})


@pytest.mark.parametrize("typed", ["face.png", "../face.png", "{folder}/face.png"])
def test_its_portrait_is_not_looked_for(tmp_path, typed):
    portrait("face.png")
    name = "inbox/a.yaml" if typed.startswith("..") else "a.yaml"
    Path("inbox").mkdir()
    Path(name).write_text(f"{WREN}portrait: {typed.format(folder=tmp_path)}")
    assert read(Path(name)).entries[0].picture
    report = read(FileData(name, Path(name).read_bytes()))
    [error] = said(report)
    assert error.startswith("6:11: error: The portrait") and "came without its folder" in error
    assert report.entries[0].picture is None


def test_a_sheet_brings_its_own_portrait():
    assert read(FileData("a.pdf", FILES["a.pdf"])).entries[0].picture


def test_it_keeps_to_the_limit_on_size():
    [error] = said(read(FileData("a.yaml", b" " * (limits.FILE_BYTES + 1))))
    assert "the limit is 32 MB" in error
