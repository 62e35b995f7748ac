"""Arguments as Windows passes them, other systems' paper, other encodings, and standard streams that fail."""

import ctypes
import os
import plistlib
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from sheetsmith.system import paper as local_paper
from support import BAD, GOOD

posix = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell or its file names")
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, or file names in the locale's encoding")

# click expands arguments where os.name is "nt", with the os.path of that system.
AS_ON_WINDOWS = """
import ntpath, os, types, click.core, click.utils
from sheetsmith.cli import main
click.core.os = click.utils.os = types.SimpleNamespace(**{**vars(os), "name": "nt", "path": ntpath})
main()
"""
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Work in an empty folder, with a home folder inside it."""
    monkeypatch.chdir(tmp_path)
    folder = tmp_path / "users" / "me [2]"
    folder.mkdir(parents=True)
    for variable in ("HOME", "USERPROFILE", "PARTY"):
        monkeypatch.setenv(variable, str(folder))
    monkeypatch.setenv("USERNAME", folder.name)
    return folder


def hero(path, name="Wren"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text((GOOD / "mezteloc.yaml").read_text("utf-8").replace("Mezteloc", name), "utf-8")


def names(result):
    return [line.partition(":")[0] for line in result.stdout.splitlines()]


def program(*arguments, redirect="", env=None, **streams):
    """The real command, behind a shell's redirection."""
    command = ["/bin/sh", "-c", f'"$@" {redirect}', "sh", sys.executable, "-m", "sheetsmith", *map(str, arguments)]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    result = subprocess.run(command, env=os.environ | (env or {}), encoding="utf-8", timeout=60, **streams)
    assert "Traceback" not in result.stderr and "Exception" not in result.stderr, result.stderr
    return result


def test_windows_leaves_text_as_typed():
    hero("hero [1].yaml")
    hero("hero 1.yaml", "Odo")
    arguments = ["advance", "hero [1].yaml", "add-negative", "~ Sly ~", "--story", "Cash $$ Money"]
    subprocess.run([sys.executable, "-c", AS_ON_WINDOWS, *arguments], check=True)
    saved = Path("hero [1].yaml").read_text("utf-8")
    assert "~ Sly ~" in saved and "Cash $$ Money" in saved


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("*.yaml", ["Ash", "One", "Bracket"]),
        ("hero [1].yaml", ["Bracket"]),
        ("hero [1]*", ["Bracket"]),
        ("hero [0-9]*", ["One"]),
        ("[old]/*.yaml", ["Old"]),
        ("**/deep.yaml", ["Deep"]),
        ("?/", ["Wrong"]),
        ("~/x.yaml", ["Home"]),
        ("~/x.*", ["Home"]),
        ("%PARTY%/x.yaml", ["Home"]),
        ("${PARTY}/x*", ["Home"]),
        ("~/$PARTY.yaml", ["Dollar"]),
        ("$PARTY/x.yaml", ["Typed"]),
    ],
)
def test_inputs_are_expanded_unless_they_exist_as_typed(run, home, typed, found):
    files = {"hero [1].yaml": "Bracket", "hero 1.yaml": "One", "ash.yaml": "Ash", "~$ash.yaml": "Lock"}
    files |= {"[old]/a.yaml": "Old", "o/a.yaml": "Wrong", "far/down/deep.yaml": "Deep", "$PARTY/x.yaml": "Typed"}
    for path, name in (files | {home / "x.yaml": "Home", home / "$PARTY.yaml": "Dollar"}).items():
        hero(path, name)
    assert names(run("check", typed)) == found


@pytest.mark.parametrize("typed", ["hero [1].yaml", "[old]/*.yaml", "~/gone.yaml", "*.json"])
def test_a_missing_input_is_named_as_typed(run, typed):
    hero("hero 1.yaml")
    hero("o/a.yaml")
    assert run("check", typed, code=1).output.startswith(f"{Path(typed)}: error")


def test_a_wildcard_for_one_path_must_match_one_file(run):
    hero("a.yaml")
    hero("~$a.yaml")
    assert "Wren" in run("advance", "*.yaml", "--list").stdout
    run("rules", "fsl", "-o", "house.yml")
    run("check", "a.yaml", "--rules", "*.yml")
    hero("b.yaml")
    assert "*.yaml matches 2 files (a.yaml and b.yaml)" in run("advance", "*.yaml", "--list", code=2).stderr


def test_lock_files_from_a_shells_wildcard_are_passed_over(run):
    hero("a.yaml")
    hero("stale/~$b.yaml", "Lock")
    Path("~$a.yaml").write_bytes(b"\x03Sam")
    assert names(run("check", "a.yaml", "~$a.yaml", "stale/~$b.yaml")) == ["Wren"]
    run("advance", "~$a.yaml", "a.yaml", "award", "1")
    run("diff", "a.yaml", "a.yaml", "~$a.yaml")
    assert "~$a.yaml" in run("check", "~$a.yaml", code=1).stderr


@pytest.mark.parametrize("typed", ["Cash $$ Money.yaml", "~ Sly ~.yaml", "100%% [1].yaml", "$NOWHERE/a.yaml"])
def test_an_output_keeps_its_name(run, monkeypatch, typed):
    monkeypatch.setenv("NOWHERE", "no/such/folder")
    run("new", "fsl", "-o", typed)
    assert Path(typed).is_file()


@pytest.mark.parametrize("start", ["~", "%PARTY%", "$PARTY"])
@pytest.mark.parametrize("rest", ["Cash $$ Money.yaml", "new/folders/a.yaml"])
def test_an_output_goes_to_the_folder_that_is_meant(run, home, start, rest):
    run("new", "fsl", "-o", f"{start}/{rest}")
    assert (home / rest).is_file()


@posix
def test_an_output_is_never_matched_by_wildcard(run):
    hero("a.yaml")
    run("sheet", "a.yaml", "-o", "a.pdf")
    before = [Path(name).read_bytes() for name in ("a.yaml", "a.pdf")]
    run("convert", GOOD / "dwarf.yaml", "-o", "*.yaml", "--force")
    run("fields", "a.pdf", "--labelled", "*.pdf", "--force")
    assert [Path(name).read_bytes() for name in ("a.yaml", "a.pdf")] == before


@pytest.fixture
def paper(monkeypatch):
    """The default paper on a system, with only these locale variables."""

    def paper(system, **variables):
        for key in ("LC_ALL", "LC_PAPER", "LANG"):
            monkeypatch.setenv(key, variables.get(key, ""))
        monkeypatch.setattr(local_paper, "sys", SimpleNamespace(platform=system))
        return local_paper.local_paper()

    return paper


@pytest.mark.parametrize(
    ("size", "variables", "expected"),
    [
        ("9", {}, "a4"),
        ("8", {}, "a4"),
        ("9", {"LANG": "en_US.UTF-8", "LC_ALL": "C.UTF-8"}, "a4"),
        ("1", {"LANG": "sv_SE"}, "letter"),
        ("5", {"LANG": "sv_SE"}, "letter"),
        ("9", {"LC_PAPER": "en_US"}, "letter"),
        ("1", {"LC_ALL": "sv_SE", "LC_PAPER": "en_US"}, "a4"),
        ("", {"LANG": "sv_SE"}, "a4"),
        ("", {}, "letter"),
    ],
)
def test_windows_is_asked_for_its_paper(paper, monkeypatch, size, variables, expected):
    def locale_info(locale, kind, answer, length):
        assert (locale, kind, length) == (None, 0x100A, len(answer))
        answer.value = size
        return len(size) + 1 if size else 0

    # English in Sweden has no locale number of its own.
    kernel = SimpleNamespace(GetLocaleInfoEx=locale_info, GetUserDefaultLCID=lambda: 0x0C00)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert paper("win32", **variables) == expected


def mac_preferences(home, data):
    path = home / "Library/Preferences/.GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("locale", "expected"),
    [
        ("en_SE", "a4"),
        ("en_US@rg=sezzzz", "a4"),
        ("en_GB@calendar=gregorian;rg=uszzzz", "letter"),
        ("en_US@currency=EUR", "letter"),
        ("zh-Hans_CN", "a4"),
        ("en_150", "a4"),
    ],
)
def test_macos_is_asked_for_its_region(paper, home, locale, expected):
    mac_preferences(home, plistlib.dumps({"AppleLocale": locale}, fmt=plistlib.FMT_BINARY))
    other = "en_US.UTF-8" if expected == "a4" else "sv_SE.UTF-8"
    assert paper("darwin", LANG=other) == expected
    assert paper("darwin", LC_PAPER=other) != expected


@pytest.mark.parametrize("data", [None, b"bplist00", b"<?xml version='1.0'?><plist><dict>", plistlib.dumps([1])])
def test_lang_decides_where_macos_does_not_say(paper, home, data):
    if data:
        mac_preferences(home, data)
    assert paper("darwin", LANG="sv_SE.UTF-8") == "a4"


@linux
def test_file_names_fit_the_systems_encoding():
    hero("a.yaml", "Ёж")
    hero("b.yaml", "Юл")
    made = program("sheet", "a.yaml", "b.yaml", env=ASCII).stdout.split()
    assert made == ["output/u0451u0436.pdf", "output/u044eu043b.pdf"]
    assert program("kit", "a.yaml", "b.yaml", env=ASCII).returncode == 0


@linux
def test_a_kit_whose_names_the_encoding_lacks_is_made_again(run):
    hero("a.yaml", "Ёж")
    run("kit", "a.yaml", "-o", "kit")
    assert program("kit", "kit", env=ASCII).returncode == 0
    assert [path.name for path in Path("kit/sheets").iterdir()] == ["u0451u0436.pdf"]


@linux
def test_an_argument_that_is_not_text():
    result = program("pregen", "fsl", "--seed", os.fsdecode(b"\xff"))
    assert result.returncode == 1 and "encoding" in result.stderr


@linux
@pytest.mark.parametrize("arguments", [["--help"], ["schema"], ["odds", "fsl"], ["new", "fsl"]])
def test_a_full_standard_output_is_an_error(arguments):
    result = program(*arguments, redirect=">/dev/full")
    assert result.returncode == 1
    assert result.stderr.startswith("error: Standard output cannot be written (No space left on device)")


@linux
def test_questions_that_cannot_be_shown_are_not_asked():
    reader, writer = os.pipe()
    result = program("new", "fsl", "--ask", redirect=">/dev/full", stdin=reader)
    os.close(reader)
    os.close(writer)
    assert result.returncode == 1 and "Nothing was written" in result.stderr


@posix
def test_a_closed_pipe_hides_no_problem():
    reader, writer = os.pipe()
    os.close(reader)
    result = program("check", GOOD / "dwarf.yaml", BAD / "luck-too-big.yaml", stdout=writer)
    os.close(writer)
    assert result.returncode == 1
    assert "luck-too-big.yaml" in result.stderr and "Standard output" not in result.stderr


@linux
@pytest.mark.parametrize("redirect", [">&-", "2>&-", "2>/dev/full", "<&-", "<&- >&- 2>&-"])
def test_work_goes_on_without_a_standard_stream(redirect):
    hero("a.yaml")
    assert program("advance", "a.yaml", redirect=redirect).returncode == 0
    assert program("pregen", "fsl", "-o", "party.yaml", redirect=redirect).returncode == 0
    assert program("shet", redirect=redirect).returncode == 2


@posix
@pytest.mark.parametrize("redirect", ["<&-", "0>/dev/null", ">&-"])
def test_questions_stop_without_answers(redirect):
    result = program("new", "fsl", "--ask", redirect=redirect)
    assert (result.returncode, result.stderr.strip()) == (1, "Stopped. Nothing was written.")


ODD, ODD_SHOWN = "a\x1b[31m\x1b]0;\x07\r\x9b\u202e", r"a\x1b[31m\x1b]0;\x07\x0d\x9b\u202e"


@posix
@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "."],
        ["check", "{}.json"],
        ["sheet", "{}.yaml", GOOD / "dwarf.yaml", "--keep-going"],
        ["new", "fsl", "-o", "{}.csv"],
        ["examples", "-o", "{}"],
        ["templates", "-o", "{}"],
        ["new", "fsl", "-o", "{}.png"],
        ["schema", "fsl", "{}"],
        ["{}"],
    ],
)
def test_messages_show_control_codes_in_file_names(on_terminal, arguments):
    Path(f"{ODD}\n.yaml").write_bytes((BAD / "luck-too-big.yaml").read_bytes())
    Path(f"{ODD}\n.txt").touch()
    shown = on_terminal(*(str(argument).replace("{}", f"{ODD}\n") for argument in arguments))
    assert rf"{ODD_SHOWN}\x0a" in shown
    assert not any(code in shown for code in ("a\x1b[31m", "\x07", "\x9b", "\u202e"))


@posix
def test_whatever_a_command_prints_is_free_of_control_codes(on_terminal, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    hero(f"{ODD}/wren.yaml")
    hero(f"{ODD}/odo.yaml", "Odo")
    hero("new/odo.yaml", "Odo")
    hero("new/ash.yaml", "Ash")
    hero(f"{ODD}/ash.yaml", "Ash")
    arguments = "diff", ODD, "new"
    assert f"\x1b[1mWren\x1b[0m (FSL) is only in {ODD_SHOWN}." in on_terminal(*arguments)
    assert f"Wren (FSL) is only in {ODD_SHOWN}." in program(*arguments).stdout
