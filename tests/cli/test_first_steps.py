"""`sheetsmith` alone, and with a file in the place of a command."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from sheetsmith.cli import first_steps
from support import GOOD


def suggested(result):
    return [line.strip() for line in result.stderr.splitlines() if line.startswith("    sheetsmith ")]


def arguments(result):
    return [shlex.split(line)[1:] for line in suggested(result)]


def test_alone_it_suggests_the_studio_and_then_commands_that_work(run):
    result = run(code=2)
    studio, *others, last = arguments(result)
    assert (studio, last, result.stdout) == (["studio"], ["--help"], "")
    assert len(others) in (2, 3)
    for command in others:
        run(*command)


def test_only_help_lists_every_command(run):
    assert "completion" in run("--help").stdout
    assert "completion" not in run(code=2).output


@pytest.mark.parametrize(
    ("name", "kind", "commands"),
    [
        ("Sam's party [2].CSV", "roster", ["kit", "check", "columns"]),
        ("Zoë & co.yaml", "character file", ["sheet", "check", "advance"]),
        ("saved sheet.pdf", "PDF", ["check", "advance", "fields"]),
        ("club v1.2", "folder", ["studio", "kit", "check"]),
    ],
)
def test_a_file_gets_commands_that_work_on_its_kind(run, name, kind, commands):
    if kind == "folder":
        Path(name).mkdir()
        shutil.copy(GOOD / "mezteloc.yaml", name)
    else:
        run("sheet" if kind == "PDF" else "convert", GOOD / "mezteloc.yaml", "-o", name)
    result = run(name, code=2)
    assert f"For a {kind}:" in result.stderr and "spelling" not in result.stderr
    assert arguments(result) == [*([command, name] for command in commands), ["--help"]]
    for command in commands:
        if command != "studio":
            run(command, name)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("gone.xlsx", "For a roster"),
        ("gone.json", "For a character file"),
        ("gone/", "For a folder"),
        ("gone.docx", "read from .yaml"),
        pytest.param("x" * 300 + ".pdf", "For a PDF", id="too long"),
    ],
)
def test_a_name_that_only_looks_like_a_file_is_said_to_be_missing(run, name, words):
    said = run(name, code=2).stderr
    assert words in said and "no file or folder of that name" in said


@pytest.mark.parametrize("word", ["shet", "", "0.2"])
def test_any_other_word_is_still_an_unknown_command(run, word):
    assert "There is no command" in run(word, code=2).stderr


def test_a_folder_with_nearly_a_commands_name_gets_both_answers(run):
    Path("sheets").mkdir()
    said = run("sheets", code=2).stderr
    assert 'the command "sheet"?' in said and "sheetsmith kit sheets" in said


def test_a_command_wins_over_a_folder_of_its_name(run):
    Path("check").mkdir()
    assert "Mezteloc" in run("check", GOOD / "mezteloc.yaml").stdout


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
@pytest.mark.parametrize("name", ["it's $HOME; (1) & *.csv", "{0} `x`.csv"])
def test_a_shell_reads_a_suggested_line_as_the_same_file(run, name):
    script = f'sheetsmith() {{ printf "%s\\n" "$@"; }}; {suggested(run(name, code=2))[0]}'
    assert subprocess.check_output(["/bin/sh", "-c", script], text=True).splitlines() == ["kit", name]


@pytest.mark.parametrize(
    ("name", "shown"),
    [(r"C:\club\a.csv", r"C:\club\a.csv"), ("R&D.csv", '"R&D.csv"'), ("a/my club\\", '"a/my club/"')],
)
def test_windows_gets_its_own_quotes(run, monkeypatch, name, shown):
    monkeypatch.setattr(first_steps, "sys", SimpleNamespace(platform="win32"))
    assert f"sheetsmith check {shown}" in suggested(run(name, code=2))


def test_control_codes_in_a_name_are_spelled_out(run):
    said = run("a\x07\nb.csv", code=2).stderr
    assert "\x07" not in said and r"a\x07\x0ab.csv" in said


def test_tab_completion_gets_no_advice(run, monkeypatch):
    monkeypatch.setenv("_CLI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", "cli ")
    monkeypatch.setenv("COMP_CWORD", "1")
    result = run()
    assert "plain,studio" in result.stdout and not result.stderr
