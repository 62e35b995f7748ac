"""PDFs that cannot be read as sheets. Each gets one message that says which kind it is."""

import random
import subprocess
import sys
import zlib

import pytest
from pypdf import PdfWriter
from pypdf.generic import NameObject, StreamObject, TextStringObject
from reportlab.pdfgen.canvas import Canvas

from pdfium_forms import Viewer, edit, print_to_pdf
from saved_support import characters, make, read, rewrite, said, set_state, set_value, widget
from sheetsmith.core import limits


@pytest.fixture
def sheet(tmp_path):
    return make(tmp_path / "sheet.pdf", "sasquatch")


def flattened_by_us(path):
    make(path, "sasquatch", flatten=True)


def flattened_by_a_viewer(path):
    with Viewer(path) as viewer:
        viewer.flatten()
        viewer.save(path)


def printed(path):
    print_to_pdf(path, path)


def scanned(path):
    with Viewer(path) as viewer:
        viewer.render(scale=0.5).save(path)


def locked(path):
    rewrite(path, path, lambda writer: writer.encrypt("secret", algorithm="RC4-128"))


def cut_off(path):
    path.write_bytes(path.read_bytes()[:-3000])


def empty(path):
    path.write_bytes(b"")


def web_page(path):
    path.write_bytes(b"<!doctype html><title>Sign in</title>")


def letter(path, form=False):
    canvas = Canvas(str(path))
    canvas.drawString(72, 720, "Dear Player, your Name is at Table 4.")
    for name in ("name", "player", "table", "notes", "strengths") if form else ():
        canvas.acroForm.textfield(name=name, value="Ann")
    canvas.save()


def other_form(path):
    letter(path, form=True)


def no_pages(path):
    PdfWriter().write(path)


def blank(path):
    make(path, "fsl")


def newer(path):
    rewrite(path, path, set_state(format=2, joins="of a shape that we do not know"))


def other_game(path):
    rewrite(path, path, set_state(game="chess"))


def too_large(path):
    with path.open("r+b") as file:
        file.truncate(limits.PDF_BYTES + 1)


def bomb(path):
    def change(writer):
        stream = StreamObject.initialize_from_dictionary(
            {NameObject("/Filter"): NameObject("/FlateDecode"), "__streamdata__": zlib.compress(b"a" * 9_000_000, 1)}
        )
        set_value("notes", writer._add_object(stream))(writer)

    rewrite(path, path, change)


def scrambled(path):
    data = bytearray(path.read_bytes())
    data[data.index(b"endstream", data.index(b"/ObjStm")) - 200] ^= 1
    path.write_bytes(data)


def gutted(path):
    path.write_bytes(b"%PDF-1.7\nstartxref\n9\n%%EOF\n")


# Whether a folder that holds the file skips it. What may be a player's only copy must stop the work instead.
KINDS = [
    (flattened_by_us, "flattened copy for printing", True),
    (flattened_by_a_viewer, "flattened by another program", False),
    (printed, "printed to PDF", False),
    (scanned, "If it is a scan", True),
    (locked, "locked with a password", False),
    (cut_off, "cut off", False),
    (empty, "is empty", False),
    (web_page, "not a PDF", False),
    (letter, "not a Sheetsmith sheet", True),
    (no_pages, "not a Sheetsmith sheet", True),
    (other_form, "sheetsmith fields", True),
    (blank, "is blank", True),
    (newer, "newer Sheetsmith (format 2", False),
    (other_game, '"chess" is not a game', False),
    (too_large, "the limit is 256 MB", False),
    (bomb, "unpacks to more than can be read", False),
    (scrambled, "is damaged", False),
    (gutted, "is damaged", False),
]


@pytest.mark.parametrize(("spoil", "words", "skipped"), KINDS, ids=[kind[0].__name__ for kind in KINDS])
def test_each_kind_gets_its_own_message(spoil, words, skipped, sheet, run, caplog, recwarn):
    spoil(sheet)
    caplog.clear()
    recwarn.clear()
    (line,) = [line for line in run("check", sheet.name, code=1).stderr.splitlines() if "sheet.pdf" in line]
    assert ": error: " in line
    assert words in line
    assert (caplog.records, recwarn.list) == ([], [])
    make(sheet.with_name("good.pdf"), "mezteloc")
    assert read(sheet.parent).ok == skipped


def test_a_handout_is_told_from_a_sheet(run):
    run("handout", "fsl", "-o", "rules.pdf")
    assert "a booklet, a handout or other print" in run("check", "rules.pdf", code=1).stderr


def test_what_pypdf_mends_it_mends_in_silence(sheet):
    data = rewrite(sheet, sheet, lambda writer: None).read_bytes()
    sheet.write_bytes(data[: data.rindex(b"startxref")] + b"startxref\n77\n%%EOF\n")
    raw = [sys.executable, "-c", "import pypdf, sys; pypdf.PdfReader(sys.argv[1])", sheet]
    assert subprocess.run(raw, capture_output=True).stderr
    ours = subprocess.run([sys.executable, "-m", "sheetsmith", "check", sheet], capture_output=True)
    assert (ours.returncode, ours.stderr) == (0, b"")


def test_appended_changes_that_are_cut_off_never_pass_for_the_old_sheet(sheet, tmp_path):
    start = len(sheet.read_bytes())
    data = edit(sheet, tmp_path / "saved.pdf", {"player": "Ann"}, incremental=True).read_bytes()
    for end in (*range(start + 3, start + 30), start + 500, start + 5000, len(data) - 4):
        sheet.write_bytes(data[:end])
        assert "cut off" in said(sheet)[0]


def test_padding_around_a_pdf_does_no_harm(sheet):
    expected = characters(sheet)
    sheet.write_bytes(sheet.read_bytes() + b"\r\n<!-- sent -->" + bytes(4000))
    assert characters(sheet) == expected


def test_limits_on_text_hold_in_a_sheet(sheet):
    (problem,) = said(rewrite(sheet, sheet, set_value("name", "x" * (limits.NAME_LENGTH + 1))))
    assert problem.startswith("sheet.pdf:page 1, Name: error: Name is 1,001 letters long")


@pytest.mark.parametrize(("limit", "most"), [("VALUES", 100), ("UNPACKED_BYTES", 100), ("CHARACTERS", 0)])
def test_fields_that_repeat_without_end_are_refused(limit, most, sheet, monkeypatch):
    def repeat(writer):
        set_value("notes", "x" * 50_000)(writer)
        writer.pages[0]["/Annots"].extend([widget(writer, "notes").indirect_reference] * 100)

    rewrite(sheet, sheet, repeat)
    assert read(sheet).ok
    monkeypatch.setattr(limits, limit, most)
    assert "unpacks to more than can be read" in said(sheet)[0]


@pytest.mark.parametrize(
    "name",
    ["", "-", "1", "1-2", "+2", "strengths", "strengths-9999-name", "strengths-x", "name-1", "a-1" * 400, "game"],
)
def test_a_field_of_any_name_is_read_or_reported(name, sheet):
    def rename(writer):
        set_value("player", "Ann")(writer)
        widget(writer, "player")[NameObject("/T")] = TextStringObject(name)

    report = read(rewrite(sheet, sheet, rename))
    assert report.problems or "Ann" in repr(report.entries[0].character)


def test_a_field_that_is_its_own_parent_is_read_in_time(sheet):
    def loop(writer):
        player = widget(writer, "player")
        player[NameObject("/Parent")] = player.indirect_reference

    assert read(rewrite(sheet, sheet, loop)).entries[0].name == "Bigfoot"


def test_damage_anywhere_gives_the_same_character_or_a_problem(sheet):
    data, expected = sheet.read_bytes(), read(sheet).entries[0].character
    chance, refused = random.Random(1), 0
    fields = data.index(b"/ObjStm")
    for _ in range(120):
        at = chance.choice([fields + chance.randrange(2500), len(data) - 1 - chance.randrange(1200)])
        sheet.write_bytes(data[:at] + chance.randbytes(chance.randrange(3)) + data[at + 1 :])
        report = read(sheet)
        refused += not report.ok
        assert report.problems or report.entries[0].character == expected
    assert refused > 30
