"""What all the commands share."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import sheetsmith
from sheetsmith.cli import COMMANDS, cli
from sheetsmith.cli.help import HEADINGS
from support import BAD, GOOD, ROOT


def test_version_and_help(run):
    assert sheetsmith.__version__ in run("--version").stdout
    listing = run("--help").stdout
    assert all(re.search(rf"^  {name} +[A-Z].*[^.]\.$", listing, re.MULTILINE) for name in COMMANDS), listing


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_shows_an_example(run, name):
    assert f"sheetsmith {name}" in run(name, "--help").stdout.partition("Examples:")[2]


def flags_by_heading(help_text):
    sections = re.findall(r"^(\S.*):\n((?:  -.*\n(?:   .*\n)*)+)", help_text, re.MULTILINE)
    return {heading: re.findall(r"^  (?:-\w, )?(--[\w-]+)", rows, re.MULTILINE) for heading, rows in sections}


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_a_few_options_first_and_each_option_once(run, name):
    sections = flags_by_heading(run(name, "--help").stdout)
    declared = [flag for option in cli.get_command(None, name).params for flag in option.opts if flag.startswith("--")]
    assert next(iter(sections)) == "Options"
    assert len(sections["Options"]) <= 7
    assert sorted(flag for flags in sections.values() for flag in flags) == sorted([*declared, "--help"])


def test_help_puts_an_option_under_its_heading_unless_the_command_leads_with_it(run):
    sheet, pregen = (flags_by_heading(run(name, "--help").stdout) for name in ("sheet", "pregen"))
    assert "--theme" in sheet["Ready-made characters"]
    assert "--theme" in pregen["Options"]


def test_help_headings_name_only_real_options():
    real = {flag for name in COMMANDS for option in cli.get_command(None, name).params for flag in option.opts}
    assert {flag for flags in HEADINGS.values() for flag in flags.split()} <= real


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["shet"], 'Did you mean "sheet"?'),
        (["blank", "bigfot"], 'Did you mean "bigfoot"?'),
        (["blank", "fsl", "-o", "blank.png"], "must end in .pdf"),
        (["sheet", GOOD, "-o", "all.csv"], "must end in .pdf, .html or .md, or be a folder"),
        (["sheet", GOOD, "--paper", "legal"], "letter"),
    ],
)
def test_a_wrong_call_exits_2(run, arguments, message):
    assert message in run(*arguments, code=2).stderr


def test_files_go_to_output_and_their_paths_are_printed(run):
    assert run("sheet", GOOD / "mezteloc.yaml").stdout == f"{Path('output/mezteloc.pdf')}\n"
    assert Path("output/mezteloc.pdf").is_file()
    assert re.fullmatch(r"Wrote \d+ sheets to output\n", run("sheet", GOOD).stdout)


def test_check_json(run):
    result = json.loads(run("check", GOOD / "veteran.yaml", BAD / "luck-too-big.yaml", "--json", code=1).stdout)
    assert (
        result["characters"][0].items() >= {"name": "Old Harrow", "game": "bigfoot", "legal": True, "spent": 21}.items()
    )
    assert result["characters"][1]["legal"] is False
    assert result["problems"][0].keys() >= {"file", "line", "column", "severity", "message"}


@pytest.mark.parametrize(("locale", "width"), [("de_DE.UTF-8", 595), ("en_GB", 595), ("en_CA.UTF-8", 612), ("C", 612)])
def test_the_paper_is_the_locales(run, monkeypatch, locale, width):
    monkeypatch.setenv("LC_ALL", locale)
    run("blank", "fsl", "-o", "blank.pdf")
    assert round(PdfReader("blank.pdf").pages[0].mediabox.width) == width


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_colour_is_for_terminals_and_honours_no_color(run, on_terminal, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    arguments = "check", BAD / "luck-too-big.yaml"
    assert "\x1b[" in on_terminal(*arguments)
    assert "\x1b[" not in run(*arguments, code=1).output
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in on_terminal(*arguments)


@pytest.mark.parametrize("arguments", [["check"], ["odds"], ["sheet"], ["check", "--json"]])
def test_a_console_that_is_not_utf8(tmp_path, monkeypatch, arguments):
    monkeypatch.setenv("PYTHONIOENCODING", "cp437")
    command = [sys.executable, "-m", "sheetsmith", *arguments, GOOD / "alphabets.yaml"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("boo", "booklet"),
        ("blank b", "bigfoot"),
        ("sheet --fla", "--flatten"),
        ("pregen fsl --theme s", "space"),
        ("kit bigfoot fsl --theme m", "mystery"),
    ],
)
def test_shell_completion(run, monkeypatch, typed, offered):
    assert "_SHEETSMITH_COMPLETE" in run("completion", "bash").stdout
    monkeypatch.setenv("_SHEETSMITH_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", f"sheetsmith {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert subprocess.check_output([sys.executable, "-m", "sheetsmith"], text=True).split() == [f"plain,{offered}"]


def test_check_loads_no_pdf_library():
    command = [sys.executable, "-X", "importtime", "-m", "sheetsmith", "check", GOOD / "dwarf.yaml"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "yaml" in imported
    assert not re.search(r"\| +(reportlab|pypdf|jinja2|PIL)\b", imported)


def test_the_examples_are_legal_new_characters_with_credit(run):
    run("examples", "-o", "examples")
    assert len(sheetsmith.load("examples", new=True)) == 3
    assert all(re.search("Jeff Moore|sycarion", path.read_text("utf-8")) for path in Path("examples").iterdir())


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_the_shipped_schema_is_current(run, game):
    assert json.loads(run("schema", game).stdout) == json.loads(
        (ROOT / "data" / game / "character.schema.json").read_bytes()
    )


HEADERS = "Game,Name,Concept,Tag,Positive Traits,Negative Traits"
WREN = "fsl,Wren,Witch,lucky,Herbs; Omens; Bargaining,Swimming"
ODO = WREN.replace("Wren", "Odo").replace("lucky", "plucky")


def left_out(run, rows, *more):
    Path("r.csv").write_text("\n".join(rows), "utf-8")
    said = run("convert", "r.csv", *more, "-o", "out.yaml", "--keep-going", code=1).stderr
    return said[said.rindex("Left out") :].splitlines()


@pytest.mark.parametrize("title", [[], ["Friday"]])
def test_keep_going_does_not_list_a_mistyped_header(run, title):
    assert left_out(run, [*title, f"{HEADERS},Playre", WREN]) == ["Left out no character."]


def test_keep_going_counts_characters_beside_a_mistyped_header(run):
    assert left_out(run, [f"{HEADERS},Playre", WREN, ODO]) == ["Left out 1 character:", "  Odo (r.csv:A3)"]


def test_keep_going_lists_an_unread_row_once(run):
    assert left_out(run, [HEADERS, WREN.replace("fsl", "chess") + ",stray", WREN, ODO], "gone.yaml") == [
        "Left out 1 character and 2 unread parts:",
        "  Odo (r.csv:A4)",
        "  what was not read at r.csv:A2",
        "  what was not read at gone.yaml",
    ]


def test_keep_going_says_when_a_strict_warning_left_out_nothing(run):
    assert left_out(run, [f"{HEADERS},Shoe size", f"{WREN},9"], "--strict") == ["Left out no character."]


def test_keep_going_lists_rows_that_were_passed_over(run):
    assert left_out(run, [WREN, HEADERS, WREN, "fsl,Ash", "Total,2"], "--strict") == [
        "Left out 2 unread parts:",
        "  what was not read at r.csv:A1",
        "  what was not read at r.csv:B4",
    ]
