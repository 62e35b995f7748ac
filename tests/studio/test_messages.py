"""No message in the studio names a flag, a key path or YAML."""

import ast
import re
from dataclasses import replace

import pytest

from sheetsmith.core.problems import Place, Problem
from sheetsmith.studio.wording import plain
from studio_support import WREN, messages
from support import BAD, ROOT, TESTS

PACKAGE = ROOT / "generator" / "sheetsmith"
# What only the command line and the API reach, what is said of a game.yaml, and what is written into files.
NOT_FOR_THE_STUDIO = re.compile(
    r"pages/other_forms/|games/folder/(reading|notation|formulas)|core/character|pregen_tables"
    r"|workflows/(advancing|books|compare|convert|differences|forms|identity|options|pregens|starters|kit/making)\.py"
)
FOR_A_TERMINAL = re.compile(r"(?<![\w-])--[a-z]{2}| -o |YAML|`|\b[a-z]+_[a-z]+\b|\w\[\d\]|\bsheetsmith [a-z]+")


def unquoted(message):
    return re.sub(r'"[^"]*"', "", message)


def is_a_hint(node):
    names = [node.arg] if isinstance(node, ast.keyword) else getattr(node, "targets", [getattr(node, "target", "")])
    return any(str(getattr(name, "id", name)).lower().endswith("hint") for name in names)


def texts_in(node):
    """Every string, less docstrings and hints."""
    if isinstance(node, ast.Constant):
        yield str(node.value)
    elif isinstance(node, ast.JoinedStr):
        yield "".join(str(part.value) if isinstance(part, ast.Constant) else "Some" for part in node.values)
    elif not is_a_hint(node) and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from texts_in(child)


def test_advice_for_a_terminal_is_always_a_hint():
    layers = ("core", "system", "games", "formats", "layout", "workflows", "pages")
    paths = [path for layer in layers for path in (PACKAGE / layer).rglob("*.py")]
    paths = [path for path in paths if not NOT_FOR_THE_STUDIO.search(path.as_posix())]
    texts = [text for path in paths for text in texts_in(ast.parse(path.read_bytes()))]
    sentences = [unquoted(plain(text)) for text in texts if re.fullmatch(r"[^#\n]+ [^\n]*\S[.?]", text)]
    assert len(sentences) > 300
    assert list(filter(FOR_A_TERMINAL.search, sentences)) == []


@pytest.mark.parametrize(
    ("message", "hint", "whole", "shown"),
    [
        ("Split it.", "Try --seats 6.", "Split it. Try --seats 6.", "Split it."),
        ("Wait. Use -o. Go on.", "Use -o.", "Wait. Use -o. Go on.", "Wait. Go on."),
        ("", "Use --fill.", "Use --fill.", ""),
        ("Give tricks_up a Strength.", "", "Give tricks_up a Strength.", "Give Tricks Up a Strength."),
    ],
)
def test_only_the_studio_leaves_a_hint_out(message, hint, whole, shown):
    problem = replace(Problem(Place(), message, hint=hint), severity="note")
    assert (problem.message, plain(problem.message, problem.hint)) == (whole, shown)


def test_a_name_that_looks_like_a_flag_or_a_key_stays(ask):
    values = {"strengths": [{"name": "sly_fox --go", "value": "6"}]}
    found = messages(ask("characters/check", game="bigfoot", values=values))
    assert "sly_fox --go is 6, but Strengths are odd numbers. Use 5 or 7." in found


@pytest.mark.parametrize(
    "path", sorted([*BAD.iterdir(), *(TESTS / "samples" / "sign-ups").iterdir()]), ids=lambda it: it.name
)
def test_what_is_said_of_real_files(ask, folder, path):
    (folder / path.name).write_bytes(path.read_bytes())
    answers = [ask("drop", path, status=None), *ask("characters/list")["files"]]
    answers.append(ask("characters/open", file=path.name, status=None))
    said = [message for answer in answers for message in messages(answer)]
    assert all(said) and [it for it in said if FOR_A_TERMINAL.search(unquoted(it))] == []


def test_a_file_that_cannot_be_read_is_listed_with_its_line(ask, folder):
    (folder / "wren.yaml").write_text(WREN.replace("noun: Park", 'noun: "Park'))
    ((problem,),) = (file["problems"] for file in ask("characters/list")["files"])
    assert problem["where"] == "wren.yaml, line 5"


def test_a_file_in_another_encoding_comes_with_advice(ask):
    roster = "Name,Descriptor,Noun\nJürgen,Shy,Owl\n".encode("mac-roman")
    said = messages(ask("nights/bring-in-rows", ("old.csv", roster)), "said")
    assert any(it.endswith('save it as UTF-8 (in Excel, as "CSV UTF-8").') for it in said)
