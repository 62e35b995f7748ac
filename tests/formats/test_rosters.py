"""A roster as people save it gives the same characters as a clean one, and nothing is misread in silence."""

import csv
import datetime
import io

import openpyxl
import pytest

from reading_help import (
    CLEAN,
    WORKBOOKS,
    characters,
    csv_of,
    names,
    ods_of,
    read,
    read_as,
    rows_of,
    said,
    unzipped,
    xlsx_of,
    zipped,
)
from support import ROSTERS

ROWS = rows_of(CLEAN)
HEADERS, TOME, BRIN, ZOE = ROWS
FSL = rows_of((ROSTERS / "fsl-lists.csv").read_text())
PARTY = characters(read(ROSTERS / "clean.csv"))
FSL_PARTY = characters(read(ROSTERS / "fsl-lists.csv"))
WRITERS = {".csv": csv_of, ".xlsx": xlsx_of, ".ods": ods_of}


@pytest.fixture(params=WRITERS)
def roster(request, tmp_path):
    """Reads rows from each kind of file in turn."""
    return lambda rows: read_as(tmp_path / f"roster{request.param}", WRITERS[request.param](rows))


@pytest.fixture
def text(tmp_path):
    return lambda data: read_as(tmp_path / "roster.csv", data)


def told(report):
    return [line.removeprefix("Pregens!") for line in said(report)]


def assert_told(report, *starts):
    lines = told(report)
    assert len(lines) == len(starts), lines
    assert [line[: len(start)] for line, start in zip(lines, starts, strict=True)] == list(starts)


def changed(row, **cells):
    return [cells.get(header.replace(" ", "_"), cell) for header, cell in zip(HEADERS, row, strict=True)]


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_separators_and_encodings(text, separator, encoding):
    assert characters(text(csv_of(ROWS, delimiter=separator).encode(encoding))) == PARTY


@pytest.mark.parametrize(
    "data",
    [
        "sep=;\r\n" + csv_of(ROWS, delimiter=";"),
        '\ufeff"sep=~"\n' + csv_of(ROWS, delimiter="~"),
        csv_of(ROWS, quoting=csv.QUOTE_ALL),
        csv_of(ROWS, lineterminator="\r"),
        csv_of(ROWS, lineterminator="\r\r\n"),
        csv_of(ROWS, quoting=csv.QUOTE_ALL).replace('","', '", "').rstrip(),
        "Saturday, Sunday, and Monday, if it rains\n" + csv_of(ROWS, delimiter=";"),
        CLEAN.replace(",7,", ',="7",').replace("\n", ",,\n"),
        xlsx_of(ROWS),
    ],
    ids=range(9),
)
def test_dialects(text, data):
    assert characters(text(data)) == PARTY


SAME = {
    "title and gaps": [["Saturday"], [], ["Run by", "Sam"], HEADERS, [], TOME, [" ", ""], BRIN, ZOE, []],
    "empty columns": [["", "", *row[:3], "", *row[3:]] for row in ROWS],
    "columns reversed": [row[::-1] for row in ROWS],
    "stray spaces": [[f" {cell}\xa0" for cell in row] for row in ROWS],
    "headers respelled": [[cell.upper().replace(" ", "_") for cell in HEADERS], *ROWS[1:]],
    "headers numbered": [
        changed(HEADERS, Name="Character Name", Trick="Trick #1", Tricks_Up="Trick 1 Tricks Up"),
        *ROWS[1:],
    ],
    "headers again": [HEADERS, TOME, HEADERS, BRIN, HEADERS[::-1], ZOE[::-1]],
    "decimals": [HEADERS, changed(TOME, Strength_3_Value="7.0", Table="1.0"), changed(BRIN, Table="1,00"), ZOE],
    "a game column": [["Game", *HEADERS], ["BigFoot", *TOME], ["", *BRIN], ["bigfoot", *ZOE], ["bigfoot"]],
    "boxes down the page": [[*HEADERS, "Strength 9 Stressed"], *([*row, "FALSE"] for row in [*ROWS[1:], [""] * 13])],
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_party(roster, name):
    assert characters(roster(SAME[name])) == PARTY


def test_ticks(roster):
    marks = ["yes", "x", "X", "TRUE", "1", "✓", "no", "FALSE", "0", "-", ""]
    found = characters(roster([[*HEADERS, "Strength 2 Stressed"], *([*TOME, mark] for mark in marks)]))
    assert [character.strengths[1].stressed for character in found] == [True] * 6 + [False] * 5


def test_games_mix_in_one_table_or_one_below_another(roster):
    wide = [[*HEADERS, *FSL[0][1:]], *([row[0], *[""] * 12, *row[1:]] for row in FSL[1:]), *ROWS[1:]]
    assert characters(roster(wide)) == FSL_PARTY + PARTY
    assert characters(roster([*ROWS, [], *FSL])) == PARTY + FSL_PARTY


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("A | B | C", ["A", "B", "C"]),
        ("Fast, Loud; B; C;", ["Fast, Loud", "B", "C"]),
        ("Fast, Loud\nB,\nC", ["Fast, Loud", "B", "C"]),
        ("- A\n• B\n* C - D", ["A", "B", "C - D"]),
        ("A, B,\nC", ["A", "B", "C"]),
        ("1. A\n2. B\n3) C", ["A", "B", "C"]),
        ("A; 2. B; C", ["A", "2. B", "C"]),
        ("A (x, y), B, and C", ["A (x, y)", "B", "C"]),
        ("• A • B • C", ["A", "B", "C"]),
        ("A；B；C", ["A", "B", "C"]),
        ("Name, Luck, Skill", ["Name", "Luck", "Skill"]),
    ],
)
def test_lists_in_one_cell(roster, cell, expected):
    [wren] = characters(roster([FSL[0], [*FSL[1][:4], cell, "Swimming"]]))
    assert names(wren.positive_traits) == expected


def test_a_header_may_say_how_many(roster):
    [wren] = characters(roster([["Tag", "Positive Traits (3)", "Negative Traits (1)"], ["lucky", "A; B; C", "D; E"]]))
    assert names(wren.positive_traits + wren.negative_traits) == list("ABCDE")


def test_placeholders_are_empty_cells_in_every_row(roster):
    rows = [[*BRIN, "N/A", "-", "-", "'None"]] * 5
    report = roster([[*HEADERS, "Strength 9", "Trick 2", "Level Ups", "Treasure 1"], *rows])
    assert [it.severity for it in report.problems] == ["note", "note"]
    assert {(it.character.strengths, it.character.treasures[0].name) for it in report.entries} == {
        (PARTY[1].strengths, "None")
    }


def test_ditto_marks_and_merged_names_are_warned_of(tmp_path):
    row = ["lucky", "A; B; C", "D"]
    rows = [["Name", "Player", "Tag", "Positive Traits", "Negative Traits"], *[["Wren", "Sam", *row]] * 4]
    book = openpyxl.load_workbook(io.BytesIO(xlsx_of([*rows, ["Odo", '"', *row]])))
    book.active.merge_cells("A4:A5")
    book.save(tmp_path / "party.xlsx")
    assert_told(read(tmp_path / "party.xlsx"), "A5: warning: This name is merged", "B6: warning: A ditto mark")


def test_other_names_for_headers(roster):
    headers = ["Player's name", "Tag", "Skill Die", "Luck die", "Unspent XP", "Positive Traits", "Negative Trait"]
    [wren] = characters(roster([headers, ["Sam", "lucky", "d8", "10", "2", "A, B, C", "D"]]))
    assert (wren.player, wren.skill, wren.luck, wren.xp) == ("Sam", 8, 10, 2)


@pytest.mark.parametrize(("first", "kind"), [("Trick", "Trick Kind"), ("Trick 1", "Trick 1 Kind")])
def test_tricks_up_alone_means_the_first_beside_a_second(roster, first, kind):
    headers = [*changed(HEADERS, Trick=first), "Trick 2", "Tricks Up 2", kind]
    [tome] = characters(roster([headers, [*TOME, "Whistle", "First Aid", "Gear"]]))
    assert [(it.kind, it.tricks_up) for it in tome.tricks] == [("Gear", "Knows the Trails"), ("", "First Aid")]


def test_excels_unicode_text_is_read_when_it_is_named(tmp_path):
    assert characters(read_as(tmp_path / "a.txt", csv_of(ROWS, delimiter="\t").encode("utf-16"))) == PARTY


def test_a_gap_in_the_numbering_keeps_each_detail_with_its_item(roster):
    [tome] = characters(roster([changed(HEADERS, Strength_2="Strength 7"), TOME]))
    assert [(it.name[:5], it.value) for it in tome.strengths] == [
        ("Hears", 5),
        ("Knows", 7),
        ("First", 5),
        ("Quick", 5),
    ]


PROBLEMS = {
    "a broken rule": ([HEADERS, TOME, [], changed(BRIN, Strength_3_Value="6")], "J4: error: Strong Back is 6"),
    "a blank cell": ([HEADERS, changed(TOME, Noun="")], "E2: error: The noun is missing"),
    "too few": ([HEADERS, changed(TOME, Strength_2="")], "G2: error: A character has at least four Strengths"),
    "a fraction": ([HEADERS, changed(TOME, Strength_3_Value="7.5")], 'J2: error: Strength 3 Value is "7.5"'),
    "a header twice": (
        [[*HEADERS, "name"], [*TOME, "Tom"]],
        'N1: error: The header "Name" is given twice, in columns A and N.',
    ),
    "a near miss": (
        [changed(HEADERS, Strength_2="Strenght 2"), TOME, BRIN],
        'G1: error: "Strenght 2" is not a header that we know. Did you mean "Strength 2"?',
    ),
    "unrelated columns": (
        [[*HEADERS, "Email", "Description"], [*TOME, "a", "b"]],
        'N1: warning: The columns "Email" and "Description" are no part of a character',
    ),
    "no header": ([["", *HEADERS], ["x", *TOME], ["y", *BRIN]], "A2: warning: Column A has no header"),
    "another game's": ([[*HEADERS, "XP"], [*TOME, "2"]], 'N2: warning: "XP" is no part of a character in Bigfoot'),
    "a heading": ([HEADERS, ["Table one"], TOME], 'A2: warning: Row 2 holds only "Table one"'),
    "a total": ([*ROWS, ["Total", "", "4"]], "A5: warning: Row 5 is a total"),
    "sorted above": ([BRIN, HEADERS, TOME], "A1: warning: Row 1 is above the headers"),
    "a list and its item": (
        [[*FSL[0], "Positive Trait 1"], [*FSL[1], "Runes"]],
        "G2: error: Positive Trait 1 is given twice",
    ),
    "history as prose": ([[*HEADERS, "History"], [*TOME, "Born in a barn"]], "N2: error: History takes JSON"),
    "a detail with no number": (
        [changed(HEADERS, Strength_3_Value="Strength Value"), TOME],
        'J1: error: "Strength Value" does not say which Strength it is for.',
    ),
    "a detail with only a number": (
        [changed(HEADERS, Strength_3_Value="Value 3"), TOME],
        'J1: error: "Value 3" is not a header that we know. Did you mean "Strength 3 Value"?',
    ),
    "a form's aside": (
        [[*FSL[0][:4], "Positive traits (pick three)", FSL[0][5]], FSL[1]],
        'E1: error: "Positive traits (pick three)" is not a header that we know. Did you mean "Positive Traits"?',
    ),
    "never split": ([[",".join(row)] for row in ROWS], "A1: error: All the headers are in this one cell."),
    "on its side": (list(zip(*ROWS, strict=True)), "A1: error: The headers run down a column"),
    "no rows": ([HEADERS], "error: This roster has headers but no characters."),
    "no headers": (ROWS[1:], "error: This is not a roster"),
}


@pytest.mark.parametrize("name", PROBLEMS)
def test_one_problem_names_its_cell_and_cause(roster, name):
    rows, start = PROBLEMS[name]
    assert_told(roster(rows), start)


def test_a_row_under_a_mistyped_header_is_not_legal(text):
    report = text(csv_of([[*HEADERS, "Note"], *[[*TOME, "Shy"]] * 4, BRIN]))
    assert [entry.legal for entry in report.entries] == [False] * 4 + [True]


def test_quotes_in_csv(text):
    assert characters(text(CLEAN.replace("Brin", '"Lucky" Pete')))[1].name == '"Lucky" Pete'
    assert told(text(CLEAN.replace("Zoë", '"Zoë')))[0].startswith("A4: error: The quote that opens this cell is never")
    unquoted = text(CLEAN.replace('"', ""))
    assert "N3: error: This row has more cells than there are headers" in "\n".join(told(unquoted))
    assert [entry.legal for entry in unquoted.entries] == [True, False, True]


def test_a_failed_formula_in_csv(text):
    assert_told(text(CLEAN.replace("Flare Gun", "#NAME?")), 'L2: error: This cell shows the formula error "#NAME?".')


def test_cells_as_excel_stores_them(tmp_path):
    def read_row(**cells):
        return read_as(
            tmp_path / "a.xlsx",
            xlsx_of([["Timestamp", *HEADERS], [datetime.date(2026, 3, 14), *changed(TOME, **cells)]]),
        )

    timestamp = 'A1: warning: The column "Timestamp"'
    assert read_row(Table=1, Strength_3_Value=7.0).entries[0].character == PARTY[0]
    assert_told(read_row(Strength_3_Value="=5+2"), timestamp, "K2: error: This is a formula with no stored value.")
    assert_told(read_row(Name="#REF!"), timestamp, 'B2: error: This cell shows the formula error "#REF!".')
    assert_told(
        read_row(Table=datetime.date(2026, 1, 2)),
        timestamp,
        'D2: warning: The spreadsheet stored this as a date or a time, so it is read as "2026-01-02".',
    )


def test_every_worksheet_is_read(tmp_path):
    book, out = openpyxl.load_workbook(io.BytesIO(xlsx_of(ROWS))), io.BytesIO()
    sheet = book.create_sheet("Room 2", 0)
    for row in [*FSL, ["Ash", "", "lukcy", "", "A; B; C", "D"]]:
        sheet.append(row)
    book.save(out)
    report = read_as(tmp_path / "a.xlsx", out.getvalue())
    assert names(report.entries) == ["Wren", "Odo", "Ash", "Tomé", "Brin", "Zoë"]
    assert_told(report, 'Room 2!C4: error: Tag is "lukcy"')


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_a_workbook_saved_by_libreoffice(suffix):
    report = read(WORKBOOKS / f"party{suffix}")
    assert_told(report, 'note: The comments on cells in "Pregens"', 'note: Skipped the worksheet "Read me"')
    tome, brin, zoe, *others = (entry.character for entry in report.entries)
    assert [(it.value, it.stressed) for it in tome.strengths] == [(5, True), (5, False), (7, False), (5, False)]
    assert (tome.name, tome.tricks, tome.notes) == ("Tomé", PARTY[0].tricks, "Two  spaces\nand a second line")
    assert (brin, zoe.notes, others) == (PARTY[1], "007", FSL_PARTY)


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_a_faulty_workbook_saved_by_libreoffice(suffix):
    assert_told(
        read(WORKBOOKS / f"faulty{suffix}"),
        'note: The comments on cells in "Pregens" are not read.',
        'K4: error: This cell shows the formula error "#DIV/0!".',
        'P5: warning: The spreadsheet stored this as a date or a time, so it is read as "2026-05-04".',
        'N6: error: Smoke Ring tricks up "Hot Breth", which Zoë does not have. Did you mean "Hot Breath"?',
        'warning: The worksheet "Table 3" is hidden, so it is not read.',
        'note: Skipped the worksheet "Read me"',
    )


@pytest.mark.parametrize(
    ("data", "start"),
    [
        (b"", "error: This file is empty."),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "error: This is an old .xls workbook, or has a password."),
        (xlsx_of(ROWS)[:-200], "error: This workbook is damaged"),
        (zipped({**unzipped(xlsx_of(ROWS)), "xl/worksheets/sheet1.xml": "<worksheet>"}), "error: This workbook is dam"),
        (zipped({"Index/Document.iwa": "x"}), "error: This is not a workbook."),
    ],
    ids=range(5),
)
def test_workbooks_that_cannot_be_read(tmp_path, data, start):
    assert_told(read_as(tmp_path / "a.xlsx", data), start)


def test_rows_that_fill_the_same_columns_keep_their_own_places(tmp_path):
    rows = [HEADERS, *[TOME] * 5, changed(TOME, Strength_3_Value="8"), changed(TOME, Strength_3_Value="x"), TOME]
    report = read_as(tmp_path / "a.csv", csv_of(rows))
    assert_told(report, "J7: error: Knows the Trails is 8", 'J8: error: Strength 3 Value is "x"')
    assert (report.entries[-1].character, report.entries[-1].place(("tricks", 0, "tricks_up")).cell) == (PARTY[0], "M9")
