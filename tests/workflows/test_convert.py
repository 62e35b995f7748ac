"""`convert` loses nothing, and a spreadsheet runs nothing of what it writes."""

import csv
import io
import json
import re
import shutil
import subprocess
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from reading_help import WREN, characters, names, read, read_as, rows_of, unzipped
from sheetsmith.core.character import Step
from sheetsmith.formats.roster.formulas import as_text, as_typed
from sheetsmith.workflows.convert import character_bytes
from strategies import entries
from support import BAD, GOOD, ROSTERS

SUFFIXES = [".yaml", ".json", ".csv", ".tsv"]
FORMULAS = ["=1+1", "+1 Sword", "-2+3", "@SUM(A1)", "＝1", "a;=2+2;b", 'a;"=2+2', "a\n=3+3", "a\n- SUM(1)", "a;- cmd|x"]
REWRITTEN = [
    "007",
    "1e3",
    "1/2",
    "May 4",
    "12:30",
    "TRUE",
    "50%",
    "1,000",
    "5.0",
    "#N/A",
    "9" * 20,
    "2026-01-02T10:00:00",
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("convert")


def awkward_party(folder):
    [wren] = read_as(folder / "wren.yaml", WREN).entries
    texts = [*FORMULAS, *REWRITTEN, "'=1", "'tis", '="x"', "a;'=1", "Total", "fsl"]
    return [
        replace(wren, character=replace(wren.character, name=it, table=it, history=(Step("award", ("1",), it),)))
        for it in texts
    ]


@settings(max_examples=25)
@given(st.lists(entries, min_size=1, max_size=2))
def test_any_legal_characters_survive_every_format_in_turn(folder, party):
    expected = [entry.character for entry in party]
    for suffix in SUFFIXES:
        report = read_as(folder / f"party{suffix}", character_bytes(party, suffix))
        assert characters(report) == expected
        party = report.entries


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_the_command_keeps_the_samples_of_both_games(run, tmp_path, suffix):
    assert run("convert", GOOD, ROSTERS / "clean.csv", "-o", f"all{suffix}").stdout == f"all{suffix}\n"
    found = characters(read(tmp_path / f"all{suffix}"))
    assert len(found) == 19 and found == characters(read(GOOD, ROSTERS / "clean.csv"))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_awkward_text_reads_back_the_same(folder, suffix):
    party = awkward_party(folder)
    assert characters(read_as(folder / f"a{suffix}", character_bytes(party, suffix))) == [it.character for it in party]


def test_another_yaml_parser_reads_the_same_text(folder):
    party = awkward_party(folder)
    assert [it["name"] for it in yaml.safe_load(character_bytes(party, ".yaml"))] == [it.character.name for it in party]


def test_json_is_a_list_with_everything_spelled_out(run, tmp_path):
    run("convert", GOOD / "dwarf.yaml", "-o", "dwarf.json")
    run("convert", ROSTERS / "fsl-lists.csv", "-o", "fsl.json")
    [dwarf], [wren, _] = (json.loads((tmp_path / name).read_bytes()) for name in ("dwarf.json", "fsl.json"))
    assert (dwarf["format"], dwarf["strengths"][1]) == (1, {"name": "Tough Hide", "value": 5})
    assert dwarf["tricks"][0]["tricks_up"] == "My Battleaxe Is My Axe!"
    assert (wren["skill"], wren["luck"], wren["negative_traits"]) == ("d4", "d6", [{"name": "Swimming"}])


def test_csv_has_what_excel_needs():
    data = character_bytes(read(GOOD / "alphabets.yaml").entries, ".csv")
    assert data.startswith(b"\xef\xbb\xbfGame,Name,") and data.endswith(b"\r\n")
    assert rows_of(data.decode("utf-8-sig"))[3][1] == "Мария Ёлкина"


@pytest.mark.parametrize("separator", ",;")
def test_no_cell_starts_a_formula_whichever_separator_splits_it(folder, separator):
    text = character_bytes(awkward_party(folder), ".csv").decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text, newline=""), delimiter=separator) for cell in row]
    assert len(cells) > 25 and [cell for cell in cells if re.match("[=+@＝-]", cell)] == []
    assert not set(cells) & set(REWRITTEN)


def test_plain_text_gets_no_apostrophe():
    plain = ["Wren", "12", "d6", "'tis", "Maybe 4", "Kit:\n- rope (50 ft)\n- lamp", "a; b; +1 sword"]
    assert [as_text(text) for text in plain] == plain


@settings(max_examples=300)
@given(st.text("=+-@'\";\n (|a1", min_size=1, max_size=9))
def test_the_apostrophes_come_off_again(text):
    assert as_typed(as_text(text)) == text


@pytest.mark.parametrize("separator", ",;")
def test_libreoffice_runs_and_rewrites_nothing(folder, tmp_path, separator):
    if not (soffice := shutil.which("soffice")):
        pytest.skip("LibreOffice is not installed")
    party = awkward_party(folder)
    (tmp_path / "a.csv").write_bytes(character_bytes(party, ".csv"))
    options = [
        f"-env:UserInstallation={(folder / 'profile').as_uri()}",
        f"--infilter=CSV:{ord(separator)},34,76,1,,0,false,true",
    ]
    subprocess.run(
        [soffice, *options, "--headless", "--convert-to", "xlsx", "a.csv"],
        cwd=tmp_path,
        check=True,
        capture_output=True,
    )
    assert not re.search(b"<f[ >]", unzipped((tmp_path / "a.xlsx").read_bytes())["xl/worksheets/sheet1.xml"])
    if separator == ",":
        assert characters(read(tmp_path / "a.xlsx")) == [entry.character for entry in party]


def test_a_portrait_is_still_found_from_the_new_file(run, tmp_path):
    (tmp_path / "party/art").mkdir(parents=True)
    Image.new("RGB", (30, 40), "red").save(tmp_path / "party/art/wren.png")
    (tmp_path / "party/wren.yaml").write_text(WREN + "portrait: art\\wren.png")
    run("convert", "party/wren.yaml", "-o", "out/new/all.csv")
    [entry] = read(tmp_path / "out/new/all.csv").entries
    assert entry.picture and entry.character.portrait == "../../party/art/wren.png"


def test_a_sheets_picture_and_house_rules_are_written_beside_the_output(run, tmp_path):
    Image.new("RGB", (30, 40), "red").save(tmp_path / "face.png")
    (tmp_path / "wren.yaml").write_text(WREN + "portrait: face.png")
    (tmp_path / "house.yaml").write_text("game: fsl\nrules: {ties_succeed: no}")
    run("sheet", "wren.yaml", "--rules", "house.yaml", "-o", "wren.pdf")
    result = run("convert", "wren.pdf", "-o", "out/wren.json")
    _, picture, house = (tmp_path / line for line in result.stdout.splitlines())
    [entry] = read(tmp_path / "out/wren.json").entries
    assert (entry.character.portrait, entry.picture) == (picture.name, read(tmp_path / "wren.yaml").entries[0].picture)
    assert yaml.safe_load(house.read_bytes())["rules"] == {"ties_succeed": "no"} and "--rules" in result.stderr


def test_nothing_is_replaced_without_force_or_after_an_error(run, tmp_path):
    (tmp_path / "a.yaml").write_text("mine")
    assert "already exists" in run("convert", GOOD / "dwarf.yaml", "-o", "a.yaml", code=1).stderr
    run("convert", GOOD / "dwarf.yaml", BAD / "no-negative.yaml", "-o", "a.yaml", "--force", code=1)
    run("convert", ROSTERS / "sign-up-form.csv", "-o", "a.yaml", "--force", "--strict", code=1)
    assert (tmp_path / "a.yaml").read_text() == "mine"
    run("convert", GOOD / "mezteloc.yaml", BAD / "no-negative.yaml", "-o", "a.yaml", "--force", "--keep-going", code=1)
    assert names(characters(read(tmp_path / "a.yaml"))) == ["Mezteloc"]


def test_an_unknown_kind_of_output_is_a_wrong_call(run):
    assert "must end in .yaml" in run("convert", GOOD / "dwarf.yaml", "-o", "a.xlsx", code=2).stderr
