"""No message in the studio names a flag, a key path or YAML."""

import ast
import re

import pytest

from sheetsmith.studio.wording import plain
from studio_support import WREN, messages
from support import BAD, ROOT, TESTS

PACKAGE = ROOT / "generator" / "sheetsmith"
NO_MESSAGES = {PACKAGE / "pages" / "words.py", PACKAGE / "games" / "bigfoot" / "pregen_tables.py"}
FOR_A_TERMINAL = re.compile(r"(?<![\w-])--[a-z]{2}| -o |YAML|`|\b[a-z]+_[a-z]+\b|\w\[\d\]|\bsheetsmith [a-z]+")


def unquoted(message):
    return re.sub(r'"[^"]*"', "", message)


def sentences_in_the_source():
    for layer in ("core", "system", "games", "formats", "workflows", "pages"):
        for path in set((PACKAGE / layer).rglob("*.py")) - NO_MESSAGES:
            tree = ast.parse(path.read_bytes())
            inner = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
            inner |= {id(it) for node in ast.walk(tree) if isinstance(node, ast.JoinedStr) for it in node.values}
            for node in (it for it in ast.walk(tree) if id(it) not in inner):
                parts = node.values if isinstance(node, ast.JoinedStr) else [node] * isinstance(node, ast.Constant)
                text = "".join(str(it.value) if isinstance(it, ast.Constant) else "Some" for it in parts)
                if re.fullmatch(r"[^#\n]+ [^\n]*\S[.?]", text):
                    yield text


def test_every_sentence_in_the_source():
    texts = list(sentences_in_the_source())
    assert sum(bool(FOR_A_TERMINAL.search(text)) for text in texts) > 30
    assert [it for it in map(plain, texts) if FOR_A_TERMINAL.search(unquoted(it))] == []


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("Table 1 has 9 players. Split it. Try --seats 6.", "Table 1 has 9 players. Split it."),
        ('"--big_one. Yes" is too long. Use --fill.', '"--big_one. Yes" is too long.'),
        ("Give tricks_up a Strength.", "Give Tricks Up a Strength."),
    ],
)
def test_the_rest_of_a_message_stays(message, shown):
    assert plain(message) == shown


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
