"""Input at a limit is read, and input past it is refused in plain words."""

import pytest
from PIL import Image

from reading_help import (
    CLEAN,
    WREN,
    WREN_JSON,
    characters,
    ods_of,
    read,
    read_as,
    rows_of,
    said,
    unzipped,
    xlsx_of,
    zipped,
)
from sheetsmith.core import limits

ROWS = rows_of(CLEAN)
HEADER, TOME, *_ = CLEAN.splitlines(keepends=True)
REPEATED = (
    '<table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16000">'
    "{}</table:table-cell></table:table-row>"
)
SHEET = "xl/worksheets/sheet1.xml"


def refusal_of(path, data):
    report = read_as(path, data)
    assert not report.ok
    return said(report)[-1]


@pytest.mark.parametrize(
    ("limit", "line", "words"),
    [
        (limits.NAME_LENGTH, lambda n: "player: " + "a" * n, "Player is 1,001 letters long, and the limit is 1,000."),
        (limits.NOTES_LENGTH, lambda n: "notes: " + "a" * n, "Notes is 100,001 letters long"),
        (limits.LIST_LENGTH, lambda n: f"artifacts: {[f'a{it}' for it in range(n)]}", "Artifacts has 201 entries"),
        (limits.HISTORY_LENGTH, lambda n: f"history: [{'{move: award},' * n}]", "History has 5,001 entries"),
        (limits.NUMBER, lambda n: f"xp: {n}", "Use 1,000,000 or less."),
        (limits.DIE_SIDES, lambda n: f"artifacts: {{name: Orb, luck: d{n}}}", "Use d2 to d1000."),
    ],
    ids=range(6),
)
def test_values(tmp_path, limit, line, words):
    assert len(characters(read_as(tmp_path / "a.yaml", WREN + line(limit)))) == 1
    assert words in refusal_of(tmp_path / "a.yaml", WREN + line(limit + 1))


PAST = {
    "deep.yaml": ("[" * 100_000, "nested over 20 levels deep"),
    "deep.json": ("[" * 100_000, "nested over 20 levels deep"),
    "laughs.yaml": (
        "- &a0 [x]\n" + "".join(f"- &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(15)),
        "counting what aliases repeat",
    ),
    "deep aliases.yaml": ("- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(30)), "nests over 20 levels"),
    "circle.yaml": ("&a [*a]", "points to no anchor above it"),
    "aliases.yaml": (f"[&a x{', *a' * (limits.ALIASES + 1)}]", "over 20,000 aliases"),
    "keys.yaml": (WREN + "".join(f"k{n}: 1\n" for n in range(limits.KEYS)), "over 100 keys"),
    "digits.json": (WREN_JSON.replace("}", f', "xp": {"9" * 9000}}}'), "it must be a whole number"),
    "wide.csv": (CLEAN + "," * limits.COLUMNS, "over 16,384 columns"),
    "entities.xlsx": (
        zipped({**unzipped(xlsx_of(ROWS)), SHEET: '<!DOCTYPE a [<!ENTITY b "c">]><worksheet>&b;</worksheet>'}),
        "This workbook is damaged",
    ),
    "deep.xlsx": (zipped({**unzipped(xlsx_of(ROWS)), SHEET: "<a>" * 1000}), "holds far more than a roster could need"),
}


@pytest.mark.parametrize("name", PAST)
def test_files_past_a_limit(tmp_path, name):
    data, words = PAST[name]
    assert words in refusal_of(tmp_path / name, data)


@pytest.mark.parametrize(
    ("limit", "name", "data", "words"),
    [
        ("CHARACTERS", "a.csv", HEADER + TOME * 101, "over 100 characters"),
        ("PROBLEMS", "a.csv", HEADER + "a,b\n" * 101, "Reading stopped after 100 problems"),
        ("VALUES", "a.csv", HEADER + TOME * 8, "over 100 values"),
        ("VALUES", "a.json", f"[{'1,' * 101}1]", "over 100 values or lines"),
        ("VALUES", "a.json", "[" + '{"a": 1},' * 60 + "1]", "over 100 values, counting"),
        ("VALUES", "a.ods", ods_of(ROWS, REPEATED.format("<text:p>x</text:p>")), "over 100 values"),
        ("UNPACKED_BYTES", "a.xlsx", xlsx_of(ROWS), "unpacks to over"),
        ("WORKSHEETS", "a.ods", ods_of(ROWS, "<table:table/>" * 100), "over 100 worksheets"),
    ],
    ids=range(8),
)
def test_the_large_limits_when_lowered(tmp_path, monkeypatch, limit, name, data, words):
    monkeypatch.setattr(limits, limit, 100)
    assert words in refusal_of(tmp_path / name, data)


def test_blank_cells_to_the_edge_of_a_worksheet_count_for_nothing(tmp_path):
    assert len(characters(read_as(tmp_path / "a.ods", ods_of(ROWS, REPEATED.format(""))))) == 3


@pytest.mark.parametrize("name", ["a.yaml", "a.json", "a.csv", "a.xlsx"])
def test_a_large_file(tmp_path, name):
    with (tmp_path / name).open("wb") as file:
        file.truncate(limits.FILE_BYTES + limits.MEGABYTE)
    assert said(read(tmp_path / name))[0].startswith("error: This file is 33.0 MB, and the limit is 32 MB.")


def test_a_large_picture(tmp_path):
    Image.new("1", (8001, 8000)).save(tmp_path / "face.png", compress_level=1)
    assert "has over 64 million pixels" in refusal_of(tmp_path / "a.yaml", WREN + "portrait: face.png")
