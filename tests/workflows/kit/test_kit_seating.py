"""Who sits where, and wrong calls."""

from dataclasses import replace

import pytest

from sheetsmith import SheetsmithError, find_game, write_kit
from sheetsmith.core.entry import Entry
from sheetsmith.workflows.kit.seating import at_table, tables_of
from support import BAD, GOOD, ROSTERS


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def party(name, *tables):
    game = find_game(name)
    return [at_table(Entry(game, game.starter()), table) for table in tables]


def seated(entries, **how):
    kit = write_kit(entries, parts="gm", **how)
    tables = tables_of(kit.entries, [], bool)
    return [(it.title, it.game.id, len(it.entries)) for it in tables], [str(problem) for problem in kit.problems]


def test_tables_come_from_the_column_in_natural_order():
    tables, problems = seated(
        party("fsl", "10", "The  Library", "table 2", "2", "1.1", "11", "the library", "Tabletop")
    )
    titles = ["Table 1.1", "Table 2", "Table 10", "Table 11", "Tabletop", "The Library"]
    assert [title for title, *_ in tables] == titles
    assert [size for *_, size in tables] == [1, 2, 1, 1, 1, 2] and problems == []


@pytest.mark.parametrize(
    ("how", "sizes"),
    [
        ({}, [4, 3, 3]),
        ({"tables": 2}, [7, 3]),
        ({"seats": 6}, [4, 3, 3]),
        ({"seats": 2}, [2, 2, 2, 1, 2, 1]),
        ({"tables": 4}, [3, 2, 2, 3]),
    ],
)
def test_each_game_is_dealt_evenly(how, sizes):
    tables, _ = seated(party("bigfoot", *[""] * 7) + party("fsl", *[""] * 3), **how)
    assert [(title, size) for title, _, size in tables] == [(f"Table {n}", size) for n, size in enumerate(sizes, 1)]


def test_seats_deal_afresh_and_say_so():
    tables, (note,) = seated(party("fsl", "A", "B", "C"), seats=3)
    assert tables == [("Table 1", "fsl", 3)] and "dealt afresh" in note


def test_too_few_tables_are_refused():
    with pytest.raises(SheetsmithError, match="5 players need 3 tables of 2, not 2"):
        seated(party("fsl", *[""] * 5), seats=2, tables=2)


@pytest.mark.parametrize(("size", "warned"), [(1, True), (2, False), (6, False), (7, True)])
def test_bigfoot_is_for_two_to_six(size, warned):
    _, problems = seated(party("bigfoot", *"1" * size))
    assert ["but Bigfoot is for two to six" in problem for problem in problems] == [True] * warned


def test_the_unseated_take_the_emptiest_table():
    tables, (note,) = seated(party("fsl", "1", "", "1", "Table 2"))
    assert tables[-1] == ("Table 2", "fsl", 2) and "takes a free seat at Table 2" in note


def test_a_number_is_one_table_however_it_is_written():
    tables, _ = seated(party("fsl", "01", "1", "#1", "Table 001", "0", "10"))
    assert tables == [("Table 0", "fsl", 1), ("Table 1", "fsl", 4), ("Table 10", "fsl", 1)]


@pytest.mark.parametrize(("players", "warned"), [(["Sam", "sam"], True), (["Sam", "Kim"], False), (["", ""], False)])
def test_someone_who_is_there_twice_is_pointed_out(players, warned):
    entries = [
        replace(entry, character=replace(entry.character, player=player))
        for entry, player in zip(party("fsl", "1", "2"), players, strict=True)
    ]
    assert ["gets two seats" in problem for problem in seated(entries)[1]] == [True] * warned


def test_a_table_has_one_game():
    tables, (warning,) = seated(party("bigfoot", "1", "1") + party("fsl", "1"))
    assert tables == [("Table 1", "bigfoot", 2), ("Table 1", "fsl", 1)] and "both Bigfoot and FSL" in warning


@pytest.mark.parametrize(
    ("args", "code", "said"),
    [
        (["bigfot"], 2, 'Did you mean "bigfoot"?'),
        (["fsl", "-o", "kit.pdf"], 2, "A kit is a folder"),
        (["fsl", GOOD / "dwarf.yaml"], 2, "games or files, not both"),
        (["fsl", "bigfoot", "--tables", 1], 2, "Each game needs a table"),
        (["fsl", "--theme", "spaec"], 2, 'Did you mean "space"?'),
        (["fsl", "--fill", "--draft"], 2, "not both"),
        (["fsl", "--tables", 20000], 2, "over 20,000 players"),
        ([GOOD / "dwarf.yaml", "--seed", 1], 2, "ready-made characters"),
        ([BAD / "two-fifteens.yaml", GOOD / "dwarf.yaml"], 1, "two-fifteens.yaml:"),
        ([ROSTERS / "clean.csv", "--strict"], 1, "error: Table 2 has 1 player"),
    ],
)
def test_a_refusal_writes_nothing(run, tmp_path, args, code, said):
    assert said in run("kit", *args, code=code).stderr
    assert list(tmp_path.iterdir()) == []
