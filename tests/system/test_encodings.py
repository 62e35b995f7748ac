"""Unicode is read in silence. Any other text is ambiguous, so it gets a note, and --encoding settles it."""

import json
import runpy
from pathlib import Path

import pytest
from PIL import Image

import sheetsmith
from pdfs import drawn
from reading_help import WREN, WREN_JSON, characters, read_as, said
from sheetsmith.system.encoding import decode
from support import ROOT

HEAD = "Name,Player,Tag,Positive Traits,Negative Traits\r"
MAC = HEAD + "Zoë,Jürgen,lucky,Herbs;Maps;Omens,Swimming\rBjörn,Begoña,lucky,Herbs;Maps;Omens,Miller’s dog\r"
FILES = {"a.yaml": WREN, "a.json": WREN_JSON, "a.csv": HEAD + "Wren,,lucky,a;b;c,d\r"}
LEGACY = [("Zoë “Z”", "cp1252"), ("Мария", "cp1251"), ("Θάλεια", "cp1253"), ("Tomé", "cp850"), ("山田太郎", "gbk")]


def test_a_mac_roster_shows_how_it_was_read_until_its_encoding_is_named(run):
    Path("mac.csv").write_bytes(MAC.encode("mac-roman"))
    note = run("check", "mac.csv", "--strict").stderr
    assert note.startswith("mac.csv: note: This is not UTF-8") and '"Zo‘", "JŸrgen"' in note and "--encoding" in note
    assert run("convert", "mac.csv", "--encoding", "mac-roman", "-o", "out.json").stderr == ""
    people = [(it["name"], it["player"]) for it in json.loads(Path("out.json").read_bytes())]
    assert people == [("Zoë", "Jürgen"), ("Björn", "Begoña")]


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(("name", "encoding"), LEGACY)
def test_what_is_not_unicode_always_gets_a_note(tmp_path, file, name, encoding):
    data = FILES[file].replace("Wren", name).encode(encoding)
    [note] = said(read_as(tmp_path / file, data))
    assert note.startswith("note: This is not UTF-8") and "--encoding" in note
    assert [it.name for it in characters(read_as(tmp_path / file, data, encoding=encoding))] == [name]


@pytest.mark.parametrize("name", ["é", "Ã©", "ÀÉÎÕÜ", "Zoë \ue000 Müller", "Ёж", "山", "🦶"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_is_never_taken_for_something_else(tmp_path, name, encoding):
    data = (HEAD + f"{name},{name},lucky,a;b;c,d\r" * 30).encode(encoding)
    for given in ("", "mac-roman"):
        assert {it.name for it in characters(read_as(tmp_path / "a.csv", data, encoding=given))} == {name}


@pytest.mark.parametrize(
    ("row", "encoding", "named"),
    [
        ("Мария,Иван,lucky,Травы;Карты;Приметы,Плавание", "cp1251", "Windows-1251 (Cyrillic)"),
        ("Светлана,Дмитрий,lucky,Maps;Oars;Songs,Geese", "cp1251", "Windows-1251 (Cyrillic)"),
        ("Θάλεια,Νίκος,lucky,Βότανα;Χάρτες;Οιωνοί,Κολύμπι", "cp1253", "Windows-1253 (Greek)"),
        ("さくら,山田太郎,lucky,薬草;地図;占い,水泳", "cp932", "Shift JIS (Japanese)"),
    ],
)
def test_excels_roster_in_another_alphabet_reads_right_and_the_guess_is_named(tmp_path, row, encoding, named):
    report = read_as(tmp_path / "a.csv", f"{HEAD}\n{row}\r\n".encode(encoding))
    [note], [entry] = said(report), report.entries
    assert f"read as {named}" in note and [entry.name, entry.character.player] == row.split(",")[:2]


@pytest.mark.parametrize("kind", ["UTF-8", "UTF-16", "Western", "Western, a bare list of names", "Russian", "Greek"])
def test_none_of_the_trials_rosters_is_misread(kind):
    trial = runpy.run_path(str(ROOT / "benchmarks" / "encodings_trial.py"))
    assert trial["misread"](kind, trial["by_sheetsmith"], 100) == 0


@pytest.mark.parametrize("text", ["", "Óscar\n", "Name\nJosé", "Zoë\r\n\x1a", "Sam\x1b\r\n\x1a"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
def test_a_few_western_letters_or_a_control_code_mislead_nothing(text, encoding):
    assert decode(text.encode(encoding), "a.csv", []).text == text


def test_a_mark_settles_it(tmp_path):
    text = "大会" * 30 + "\r" + MAC
    assert characters(read_as(tmp_path / "a.csv", text.encode("utf-16")))[0].name == "Zoë"
    note, *_ = said(read_as(tmp_path / "a.csv", MAC.encode("utf-8-sig") + "Åse,,lucky,a;b;c,d".encode("cp1252")))
    assert "save it as UTF-8" in note


@pytest.mark.parametrize("name", ["Wren", "Zoë"])
def test_utf_32_without_a_mark_is_read_once_it_is_named(tmp_path, name, encoding="utf-32-le"):
    data = WREN.replace("Wren", name).encode(encoding)
    assert not read_as(tmp_path / "a.yaml", data).ok
    assert [it.name for it in characters(read_as(tmp_path / "a.yaml", data, encoding=encoding))] == [name]


def test_the_note_shows_each_kind_of_letter(tmp_path):
    text = HEAD + "".join(f"{name},,lucky,a;b;c,d\r" for name in [*(f"Zoé{it}" for it in "abcdefghij"), "Győző"])
    assert '"Gyõzõ"' in said(read_as(tmp_path / "a.csv", text.encode("cp1250")))[0]


def test_text_that_fits_no_guess_names_the_option(run):
    Path("a.csv").write_bytes(MAC.replace("Zoë", "Åse").encode("mac-roman"))
    assert "--encoding mac-roman" in run("check", "a.csv", code=None).stderr
    assert "is not utf-8 text" in run("check", "a.csv", "--encoding", "utf-8", code=1).stderr
    assert sheetsmith.load("a.csv", encoding="mac_roman")[0].name == "Åse"


@pytest.mark.parametrize("name", ["klingon", "hex", "rot13"])
def test_an_unknown_encoding_is_a_wrong_call(run, name):
    assert "cp1251 (Cyrillic)" in run("check", "a.csv", "--encoding", name, code=2).stderr


@pytest.mark.parametrize(
    "call", ["odds a.csv", "sheet a.csv", "kit a.csv", "diff a.csv a.csv", "advance a.csv --name 1"]
)
def test_every_command_with_inputs_takes_an_encoding(run, call):
    Path("a.csv").write_bytes(MAC.encode("mac-roman"))
    assert run(*call.split()).stderr.count("is not UTF-8") == 1
    assert "is not UTF-8" not in run(*call.split(), "--encoding", "mac-roman").stderr


def test_house_rules_words_and_templates_get_the_note_too(run):
    Path("house.yaml").write_bytes("game: fsl\ntext: Пирог\n".encode("cp1251"))
    assert "house.yaml: note: This is not UTF-8" in run("blank", "fsl", "--rules", "house.yaml").stderr
    run("booklet", "fsl", "--rules", "house.yaml", "--encoding", "cp1251", "-o", "book.md")
    assert "Пирог" in Path("book.md").read_text("utf-8")
    Path("words.yaml").write_bytes("names: [Zoë]\n".encode("mac-roman"))
    assert "words.yaml: note:" in run("pregen", "fsl", "--words", "words.yaml").stderr
    assert "Zoë" in run("pregen", "fsl", "--words", "words.yaml", "--encoding", "mac-roman").stderr
    Path("mine/fsl").mkdir(parents=True)
    Path("mine/fsl/handout.md.j2").write_bytes("# Café\n".encode("cp1252"))
    note = run("handout", "fsl", "--templates", "mine", "-o", "h.pdf").stderr
    assert note.count('gives "Café". If that is wrong, save it as UTF-8.') == 1 and "Café" in drawn("h.pdf")[0].title()


def test_advance_keeps_a_files_encoding(run):
    Path("a.yaml").write_bytes(WREN.replace("Wren", "Мария").encode("cp1251"))
    run("advance", "a.yaml", "add-negative", "Ёж", "--encoding", "cp1251")
    assert "[Swimming, Ёж]" in Path("a.yaml").read_text("cp1251")


@pytest.mark.parametrize(("file", "text"), [("a.yaml", WREN), ("a.json", WREN_JSON + "\n")])
@pytest.mark.parametrize(("opening", "closing"), [("```yaml\n", "```\n"), ("\n```\n", "```"), ("``` YAML\n", "")])
def test_advance_writes_inside_a_code_fence(run, file, text, opening, closing):
    Path(file).write_text(opening + text + closing)
    run("advance", file, "award", 2)
    after = Path(file).read_text()
    assert after.startswith(opening) and after.endswith("\n" + closing) and sheetsmith.load(file)[0].character.xp == 2


def test_advance_writes_among_invisible_letters_and_lone_bullets(run):
    Path("a.yaml").write_text(WREN.replace("[Swimming]", "[•, Swimming, \u200b]") + "xp:\u200b 20\n", "utf-8")
    run("advance", "a.yaml", "add-negative", "Cats")
    run("advance", "a.yaml", "remove-negative", "Swimming")
    [entry] = sheetsmith.load("a.yaml")
    assert ([it.name for it in entry.character.negative_traits], entry.character.xp) == (["Cats"], 19)


def test_a_portrait_from_outside_the_folder_is_named(run):
    Path("inbox").mkdir()
    for path in ("private.png", "inbox/own.png"):
        Image.new("RGB", (9, 9)).save(path)
    Path("inbox/a.yaml").write_text(WREN + "portrait: ../private.png\n")
    Path("inbox/b.yaml").write_text(WREN + "portrait: own.png\n")
    report = sheetsmith.check(["inbox/a.yaml", "inbox/b.yaml"])
    [note] = report.problems
    assert note.severity == "note" and str(Path("private.png").resolve()) in note.message
    assert all(entry.picture for entry in report.entries)
