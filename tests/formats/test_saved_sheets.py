"""Sheets that a player edited and saved in PDFium, as inputs."""

import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pypdfium2 as pdfium
import pytest
from pypdf import PdfWriter
from pypdf.annotations import FreeText, Link, Rectangle
from pypdf.generic import (
    ArrayObject,
    ByteStringObject,
    DecodedStreamObject,
    NameObject,
    NumberObject,
    TextStringObject,
)

from pdfium_forms import Viewer, edit
from saved_support import (
    PLAYS,
    RETURNS,
    characters,
    make,
    read,
    rewrite,
    said,
    set_state,
    set_value,
    widget,
    with_extras,
    with_references_doubled,
)
from sheetsmith import write_sheet
from sheetsmith.catalog import Catalog
from sheetsmith.core import limits
from sheetsmith.core.character import Step
from sheetsmith.core.paper import PrintOptions
from sheetsmith.formats.saved_sheet.fields import find_sheets
from sheetsmith.formats.saved_sheet.pdf import open_pdf
from sheetsmith.formats.saved_sheet.reader import read_saved_sheets
from support import GOOD, TESTS


@pytest.fixture
def sheet(tmp_path):
    return make(tmp_path / "sheet.pdf", "sasquatch")


@pytest.mark.parametrize("play", PLAYS.values(), ids=PLAYS)
def test_edits_in_pdfium_are_read_back(play, tmp_path):
    with Viewer(make(tmp_path / "sheet.pdf", *play.sources)) as viewer:
        viewer.fill(play.edits)
        assert characters(viewer.save(tmp_path / "saved.pdf")) == play.expected()
        assert characters(viewer.save(tmp_path / "appended.pdf", incremental=True)) == play.expected()


def test_what_has_no_field_survives_a_save(tmp_path):
    source = with_extras(tmp_path)
    saved = edit(make(tmp_path / "sheet.pdf", source), tmp_path / "saved.pdf", {"player": "Ann"})
    assert characters(saved) == [characters(source)[0] | {"player": "Ann"}]
    assert read(saved).entries[0].picture == read(source).entries[0].picture


def test_a_visible_field_wins_over_the_hidden_one(sheet):
    rewrite(sheet, sheet, set_state(unseen={"name": "Hidden", "notes": "Hidden"}))
    assert characters(sheet) == characters(GOOD / "sasquatch.yaml")


def test_each_part_of_continued_notes_can_be_edited(tmp_path):
    with Viewer(make(tmp_path / "sheet.pdf", "veteran")) as viewer:
        later = [name for name in viewer.values() if name.startswith("notes+")]
        viewer.fill({"notes": "First"} | dict.fromkeys(later, "") | {later[-1]: "Last"})
        assert characters(viewer.save(tmp_path / "saved.pdf"))[0]["notes"].split() == ["First", "Last"]


def test_a_die_that_is_not_listed_can_be_typed_for_an_artifact(tmp_path):
    edits = {"artifacts-1-name": "Odd Bone", "artifacts-1-luck": "d9"}
    saved = edit(make(tmp_path / "sheet.pdf", "mezteloc"), tmp_path / "saved.pdf", edits)
    assert characters(saved)[0]["artifacts"] == [{"name": "Odd Bone", "luck": "d9"}]


def test_redrawing_brings_the_odds_up_to_date(run):
    edit(make(Path("sheet.pdf"), "mezteloc"), "saved.pdf", {"skill": "d12", "luck": "d10"})
    run("sheet", "saved.pdf", "-o", "fresh.pdf")
    saved, fresh = (pdfium.PdfDocument(name)[0].get_textpage().get_text_range() for name in ("saved.pdf", "fresh.pdf"))
    assert "Skill d12 and Luck d10" in fresh
    assert "Skill d12 and Luck d10" not in saved


@pytest.mark.parametrize("incremental", [False, True])
def test_an_edited_sheet_is_replaced_only_by_force(run, incremental):
    command = ("sheet", GOOD / "sasquatch.yaml", "-o", "sheet.pdf")
    run(*command)
    run(*command)
    edit("sheet.pdf", "sheet.pdf", {"player": "Ann"}, incremental)
    assert "has been edited" in run(*command, code=1).stderr
    run("blank", "bigfoot", "-o", "sheet.pdf", code=1)
    run("pregen", "bigfoot", "-n", 1, "-o", "sheet.pdf", code=1)
    run("sheet", "sheet.pdf", "-o", "sheet.pdf", code=1)
    assert characters("sheet.pdf")[0]["player"] == "Ann"
    run(*command, "--force")
    assert "player" not in characters("sheet.pdf")[0]


def test_every_command_takes_a_saved_sheet(run):
    edit(make(Path("old.pdf"), "sasquatch"), "new.pdf", {"name": "Moss", "strengths-2-value": "7"})
    assert "Moss: legal" in run("check", "new.pdf").stdout
    assert "Moss" in run("odds", "new.pdf").stdout
    assert "Dancing Machine" in run("diff", "old.pdf", "new.pdf").stdout
    run("advance", "new.pdf", "raise", "Dancing Machine")
    run("convert", "new.pdf", "-o", "roster.csv")
    (moss,) = characters("roster.csv")
    assert (moss["name"], moss["strengths"][1]["value"]) == ("Moss", 9)


@pytest.mark.parametrize(
    ("source", "edits", "problem"),
    [
        ("sasquatch", {"strengths-5-value": "7"}, "page 1, Strength 5: error: Strength 5 has no name."),
        (
            "sasquatch",
            {"strengths-4-trick-used": True},
            "page 1, Strength 4 Trick: error: Strength 4 Trick has no name.",
        ),
        ("sasquatch", {"treasures-1-action": "Hiding"}, "page 1, Treasure 1: error: Treasure 1 has no name."),
        ("sasquatch", {"strengths-5-name": "massive stride"}, "page 1, Strength 5: error: Two Strengths"),
        ("sasquatch", {"level_ups": "two"}, 'page 1, Level Ups: error: Level Ups is "two"'),
        ("sasquatch", {"noun": ""}, "page 1, Noun: error: The noun is missing"),
        ("veteran", {"strengths-9-value": "15"}, "page 2, Strength 9 Value: error: Seen It All Before and Rows"),
        (
            "mezteloc",
            {"artifacts-1-name": "Bone", "artifacts-1-luck": "big"},
            'page 1, Artifact 1 Luck: error: Artifact 1 Luck is "big"',
        ),
    ],
)
def test_a_problem_names_the_page_and_the_row_that_the_player_sees(source, edits, problem, tmp_path):
    (found,) = said(edit(make(tmp_path / "sheet.pdf", source), tmp_path / "saved.pdf", edits))
    assert found.startswith(f"saved.pdf:{problem}")


def test_a_problem_in_a_pack_has_the_page_of_the_pack(run):
    edit(make(Path("pack.pdf"), "sasquatch", "mezteloc"), "saved.pdf", {"character-2.xp": "lots"})
    found = json.loads(run("check", "saved.pdf", "--json", code=1).stdout)
    assert [character["legal"] for character in found["characters"]] == [True, False]
    assert [(problem["page"], problem["field"]) for problem in found["problems"]] == [(2, "XP")]


def test_sheets_joined_by_another_program_stay_apart(tmp_path):
    sources = ("veteran", "sasquatch", "fsl", "veteran")
    joined = PdfWriter()
    for number, source in enumerate(sources):
        joined.append(make(tmp_path / f"{number}.pdf", source))
    joined.write(tmp_path / "joined.pdf")
    assert characters(tmp_path / "joined.pdf") == characters(*(GOOD / f"{s}.yaml" for s in sources if s != "fsl"))


@pytest.mark.parametrize(("page", "words"), [(0, "put its first page back"), (1, "some is missing")])
def test_a_sheet_with_a_page_taken_out_is_an_error(page, words, tmp_path):
    sheet = make(tmp_path / "sheet.pdf", "veteran")
    report = read(rewrite(sheet, sheet, lambda writer: writer.remove_page(page)))
    assert not report.ok
    assert words in report.problems[0].message


@pytest.mark.parametrize(
    "change",
    [
        set_value("sheetsmith", ""),
        set_value("sheetsmith", '{"format":1,"game":"bigf'),
        set_value("sheetsmith", "[" * 5000),
        set_state(unseen=json.loads('{"history":' + "[" * 400 + "]" * 400 + "}")),
        set_state(joins={"notes+2": 5}),
        set_state(house=[1]),
        set_state(format="one"),
        lambda writer: writer.pages[0]["/Annots"].pop(),
    ],
)
def test_without_its_hidden_field_a_sheet_is_read_with_a_warning(change, tmp_path):
    sheet = make(tmp_path / "sheet.pdf", "sasquatch", printing=PrintOptions("a4"))
    report = read(rewrite(sheet, sheet, change))
    assert [entry.character for entry in report.entries] == [read(GOOD / "sasquatch.yaml").entries[0].character]
    (problem,) = report.problems
    assert problem.severity == "warning"
    assert "history and house rules are gone" in problem.message
    assert report.entries[0].past.look.paper == "a4"


def test_text_typed_on_top_of_a_page_is_warned_of(sheet, tmp_path):
    def write_on(writer):
        writer.add_annotation(0, FreeText(text="Owes 5 gold", rect=(50, 50, 150, 70)))
        writer.add_annotation(0, Link(rect=(0, 0, 9, 9), target_page_index=0))

    (warning,) = said(rewrite(sheet, sheet, write_on))
    assert warning.startswith('sheet.pdf:page 1: warning: "Owes 5 gold" was added on top of the page')
    (error,) = said(rewrite(make(tmp_path / "blank.pdf", "fsl"), sheet, write_on))
    assert "error: This sheet was written on top of, and its fields are empty" in error


@pytest.mark.parametrize("mono", [False, True])
def test_a_drawing_is_warned_of_and_the_portrait_outlasts_it(mono, tmp_path):
    with Viewer(make(tmp_path / "sheet.pdf", with_extras(tmp_path), printing=PrintOptions(mono=mono))) as viewer:
        viewer.draw()
        report = read(viewer.save(tmp_path / "saved.pdf"))
    assert [problem.message[:31] for problem in report.problems] == ["Writing, a drawing or a picture"]
    assert report.entries[0].picture[1:] == (90, 120)


def test_a_lost_portrait_is_warned_of_and_never_looked_for_on_disk(tmp_path):
    sheet = make(tmp_path / "sheet.pdf", with_extras(tmp_path))
    report = read(rewrite(sheet, sheet, lambda writer: writer.pages[0]["/Resources"]["/XObject"].pop("/Portrait")))
    assert [(it.severity, it.message[:28]) for it in report.problems] == [("warning", "The portrait did not survive")]
    assert (report.entries[0].picture, report.files) == (None, [sheet])


def test_a_field_that_someone_added_is_warned_of(tmp_path):
    sheet = make(tmp_path / "sheet.pdf", "veteran")
    rewrite(sheet, sheet, _renamed("player", "Text1"))
    (warning,) = said(sheet)
    assert warning.startswith("sheet.pdf:page 1, Text1: warning: This field was added")


def _renamed(old, new):
    return lambda writer: widget(writer, old).update({NameObject("/T"): TextStringObject(new)})


@pytest.mark.parametrize("name", ["name [9]", "strengths-1-colour", "name-first", "strengths-x-name", "history"])
def test_an_added_field_is_never_taken_for_one_of_ours(name, sheet):
    rewrite(sheet, sheet, lambda writer: (set_value("player", "Ann")(writer), _renamed("player", name)(writer)))
    report = read(sheet)
    assert [(it.place.field, it.severity) for it in report.problems] == [(name, "warning")]
    assert report.entries[0].character == read(GOOD / "sasquatch.yaml").entries[0].character


def test_a_sheet_whose_fields_mupdf_renamed_in_joining_is_read(tmp_path):
    def number(writer):
        fields = (link.get_object() for page in writer.pages for link in page["/Annots"])
        for at, field in enumerate(fields):
            field[NameObject("/T")] = TextStringObject(f"{field['/T']} [{at}]")

    sheet = make(tmp_path / "sheet.pdf", "veteran")
    assert characters(rewrite(sheet, sheet, number)) == characters(GOOD / "veteran.yaml")


def _with_content(*added):
    def change(writer):
        page = writer.pages[0]
        own = list(page["/Contents"])
        streams = [it for data in added for it in (own if data is None else [writer._add_object(_stream(data))])]
        page[NameObject("/Contents")] = ArrayObject(streams)

    return change


@pytest.mark.parametrize(
    ("change", "lost"),
    [
        (_with_content(b"q", None, b"Q BT 50 50 Td (Owes 5 gold)Tj ET"), "what else is on this page"),
        (_with_content(b"0 0 9 9 re f", None), "what else is on this page"),
        (lambda writer: writer.add_annotation(0, Rectangle((9, 9, 50, 50))), "what else is on this page"),
        (_renamed("name", "Text1"), "the field that was added to this page"),
        (lambda writer: writer.add_attachment("story.txt", b"Once"), "the file that is attached to this PDF"),
        (lambda writer: writer.add_blank_page() and writer.add_annotation(1, Rectangle((9, 9, 50, 50))), "this page"),
    ],
)
def test_advancing_in_place_never_loses_what_was_added(change, lost, sheet, run):
    before = rewrite(sheet, sheet, change).read_bytes()
    assert f"so {lost} would be lost" in run("advance", sheet, "heal", code=1).stderr
    assert sheet.read_bytes() == before


def test_content_that_paints_nothing_is_no_mark(sheet):
    assert said(rewrite(sheet, sheet, _with_content(b"q /GS0 gs", None, b"Q"))) == []


def _resplit(tokens_each, added=b""):
    def change(writer):
        for page in writer.pages:
            tokens = re.findall(rb"(?:%.*|\((?:[^\\()]|\\.)*\)|\S)+", page.get_contents().get_data() + added)
            parts = (b"\n".join(tokens[at : at + tokens_each]) for at in range(0, len(tokens), tokens_each))
            page[NameObject("/Contents")] = ArrayObject(writer._add_object(_stream(part)) for part in parts)

    return change


@pytest.mark.parametrize("tokens_each", [97, 10**6], ids=["split", "joined"])
@pytest.mark.parametrize("old", ["", "format-1/bigfoot.pdf", "release-a93f5a8/out/ash-chrome.pdf"])
def test_streams_that_were_split_or_joined_are_no_mark_and_hide_none(sheet, old, tokens_each):
    source, saved = TESTS / "fixtures" / old if old else sheet, sheet.with_name("saved.pdf")
    assert said(rewrite(source, saved, _resplit(tokens_each))) == said(source) == []
    for added in (b"0 0 m 9 9 l S", b"q 1 0 0 1 50 50 cm /Stamp Do Q", b"/Artifact BMC q BT (Owes 5)Tj ET Q EMC"):
        assert "added on top of the page" in said(rewrite(source, saved, _resplit(tokens_each, b"\n" + added)))[0]


def _stream(data):
    stream = DecodedStreamObject()
    stream.set_data(data)
    return stream


@pytest.mark.parametrize(
    ("stored", "text"),
    [
        (ByteStringObject(b"\xef\xbb\xbf" + "Ёж".encode()), "Ёж"),
        (ByteStringObject(b"\x8dZo\xeb\x8e \xa0"), "“Zoë” €"),
        (ByteStringObject(b"a\rb\r\nc"), "a\nb\nc"),
        (_stream(b"\xfe\xff" + "Ёж".encode("utf-16-be")), "Ёж"),
        (_stream(b"\x8dZo\xeb\x8e"), "“Zoë”"),
        (ArrayObject([TextStringObject("Ann")]), "Ann"),
        (NumberObject(7), "7"),
    ],
)
def test_every_way_of_storing_text_is_read(stored, text, sheet):
    def store(writer):
        set_value("notes", writer._add_object(stored) if isinstance(stored, dict) else stored)(writer)

    assert characters(rewrite(sheet, sheet, store))[0]["notes"] == text


def test_a_sheet_that_opens_without_a_password_is_read(sheet):
    rewrite(sheet, sheet, lambda writer: writer.encrypt("", "owner", algorithm="RC4-128"))
    assert characters(sheet) == characters(GOOD / "sasquatch.yaml")


@pytest.mark.parametrize(
    ("written", "player"),
    [
        (b"/V (a(b(c))/V(d))", "a(b(c))/V(d)"),
        (b"/H /T /V (Ann)", "Ann"),
        (b"/V (Ann) /MK <</V (no) /X <</V (no)>>>>", "Ann"),
        (b"/V (Ann) /X [[/V (no)] <</V (]>>)>>]", "Ann"),
        (b"/V (Ann) % /V (no)\n", "Ann"),
        (b"/#56 (A\\156\\\nn)", "Ann"),
        (b"/V <41 6e\n6E>/VV(no)", "Ann"),
        (b"/V null", None),
    ],
)
def test_a_widget_is_read_however_it_is_spelled(written, player, sheet):
    room = "x" * 80
    data = rewrite(sheet, sheet, set_value("player", room)).read_bytes()
    sheet.write_bytes(data.replace(f"/V ({room})".encode(), written.ljust(len(room) + 5)))
    assert characters(sheet)[0].get("player") == player


def test_any_reference_may_lead_to_another(tmp_path):
    pack = make(tmp_path / "pack.pdf", with_extras(tmp_path), "veteran", "mezteloc")
    saved = with_references_doubled(pack, tmp_path / "saved.pdf")
    assert characters(saved) == characters(pack)
    assert read(saved).entries[0].picture == read(pack).entries[0].picture
    assert "is damaged" in said(with_references_doubled(pack, saved, loop=True))[0]
    assert characters(RETURNS / "preview-appendmode.pdf")[0]["notes"] == "typed in Preview"


LONG_TEXT = " ".join(f"Rule {number} (“ours”) is \\ odd)." for number in range(4_000))


def housed_pack(folder, *texts):
    """A sheet under each house text. Their hidden fields differ in history and in how they were handed out."""
    entries = []
    for number, text in enumerate(texts):
        (folder / "house.json").write_text(json.dumps({"game": "fsl", "rules": {"max_award": 4}, "text": text}))
        (entry,) = read(GOOD / "mezteloc.yaml", rules=[folder / "house.json"]).entries
        history = (Step("award", ("1",), f"Game {number}"),)
        entries.append(replace(entry, character=replace(entry.character, history=history, sheetsmith_id=f"a{number}")))
    return write_sheet(entries, folder / "pack.pdf")[0]


def test_sheets_under_the_same_house_rules_share_them(tmp_path):
    texts = [LONG_TEXT, "Short", LONG_TEXT, LONG_TEXT + " More", "Short"]
    pack = housed_pack(tmp_path, *texts)
    documents = list(read_saved_sheets(pack, Catalog(), []))
    houses = [id(document.house) for document in documents]
    assert list(map(houses.index, houses)) == [0, 1, 0, 3, 1]
    assert [document.house.value["text"].value for document in documents] == texts
    assert [it.character.history[0].story for it in read(pack).entries] == [f"Game {n}" for n in range(5)]
    with open_pdf(pack) as reader:
        hidden = [sheet.state for sheet in find_sheets(reader)]
    assert hidden[0].house is hidden[2].house
    assert max(len(it.rest) for it in hidden) < 2_000


def test_house_rules_count_once_against_the_limit_on_unpacking(tmp_path, monkeypatch):
    pack = housed_pack(tmp_path, *["Roll." * 100_000] * 8)
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 4_500_000)
    assert len(characters(pack)) == 8


def test_a_folder_of_returned_sheets_skips_blanks_and_print_copies(tmp_path, sheet):
    make(tmp_path / "blank.pdf", "fsl")
    make(tmp_path / "print.pdf", "mezteloc", flatten=True)
    shutil.copy(sheet, tmp_path / "SHEET (1).PDF")
    report = read(tmp_path)
    assert [entry.name for entry in report.entries] == ["Bigfoot", "Bigfoot"]
    assert [problem.message for problem in report.problems] == [
        "Skipped 2 files with no character: blank.pdf and print.pdf."
    ]
