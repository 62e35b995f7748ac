"""Radio groups: the tag on FSL sheets from version 0.1, and any that another game's sheet has."""

import pytest
from pypdf.generic import NameObject, NullObject, NumberObject, TextStringObject

from pdfium_forms import edit, widgets
from saved_support import RELEASED_WREN, RETURNS, characters, make, read, rewrite, said, widget, with_radio_groups
from sheetsmith import write_sheet
from sheetsmith.catalog import by_the_book
from sheetsmith.core.document import to_plain
from sheetsmith.formats.saved_sheet.reader import read_saved_sheets


def buttons(writer, page=0):
    found = (link.get_object() for link in writer.pages[page]["/Annots"])
    return [it for it in found if "/AS" in it and "/Yes" not in it["/AP"]["/N"]]


def detach(option, name, state=None, page=0, row=0):
    """A change that saves a button as Preview is reported to: as a field of its own, with its group left as it was."""

    def change(writer):
        button = [it for it in buttons(writer, page) if f"/{option}" in it["/AP"]["/N"]][row]
        del button["/Parent"]
        shown = NameObject(f"/{state or option}")
        own = {"/T": TextStringObject(name), "/FT": NameObject("/Btn"), "/Ff": NumberObject(1 << 15)}
        button.update({NameObject(key): value for key, value in (own | {"/V": shown, "/AS": shown}).items()})

    return change


def lose_groups(writer):
    nothing = writer._add_object(NullObject())
    for page in range(len(writer.pages)):
        for button in buttons(writer, page):
            if "/Parent" in button:
                button[NameObject("/Parent")] = nothing


def changed(source, target, *changes):
    return rewrite(source, target, lambda writer: [change(writer) for change in changes])


@pytest.mark.parametrize(
    ("sample", "tags"),
    [("preview-radio", {"Wren": "skilled"}), ("preview-radio-pack", {"Wren": "skilled", "Mezteloc": "skilled"})],
)
def test_the_button_that_preview_saved_wins(sample, tags):
    found = read_saved_sheets(RETURNS / f"{sample}.pdf", {"fsl": by_the_book("fsl")}, problems := [])
    assert {data["name"]: data["tag"] for data in (to_plain(it.node) for it in found)} == tags
    assert problems == []


@pytest.mark.parametrize(
    ("changes", "tag"),
    [
        ([detach("skilled", "tag")], "skilled"),
        ([detach("lucky", "tag")], "lucky"),
        ([detach("skilled", "tag"), detach("lucky", "tag", "Off")], "skilled"),
        ([detach("lucky", "tag"), detach("skilled", "tag", "Off")], "lucky"),
        ([detach("skilled", "tag", "Off")], "lucky"),
        ([lose_groups], "lucky"),
        ([detach("skilled", "tag"), lose_groups], "skilled"),
    ],
)
def test_a_released_sheet_gives_its_tag_whatever_became_of_the_group(changes, tag, tmp_path):
    lucky = edit(RELEASED_WREN, tmp_path / "lucky.pdf", {"tag": "lucky", "skill": "d8", "luck": "d8"})
    assert characters(changed(lucky, tmp_path / "saved.pdf", *changes)) == [characters(lucky)[0] | {"tag": tag}]


def test_two_buttons_that_are_equally_chosen_are_an_error(tmp_path):
    saved = changed(RELEASED_WREN, tmp_path / "saved.pdf", detach("skilled", "tag"), detach("lucky", "tag"))
    assert said(saved)[0].startswith('saved.pdf:page 1, Tag: error: Tag is "skilled and lucky"')


@pytest.mark.parametrize("released", [True, False], ids=["buttons", "drop-down"])
def test_the_tag_can_be_set_by_pypdf_with_a_slash(released, tmp_path):
    def set_tag(writer):
        writer.update_page_form_field_values(None, {"tag": "/lucky", "skill": "d8", "luck": "d8"})

    sheet = RELEASED_WREN if released else make(tmp_path / "sheet.pdf", "mezteloc")
    sheet = edit(sheet, tmp_path / "skilled.pdf", {"tag": "skilled"})
    assert characters(rewrite(sheet, tmp_path / "saved.pdf", set_tag))[0]["tag"] == "lucky"


def test_a_field_without_a_parent_belongs_to_its_pages_sheet(tmp_path):
    def change(writer):
        for name, new_name in (("concept", "concept"), ("player", "Text1")):
            field = widget(writer, name)
            del field["/Parent"]
            field.update({NameObject("/T"): TextStringObject(new_name), NameObject("/V"): TextStringObject("Cook")})

    pack = rewrite(make(tmp_path / "pack.pdf", "mezteloc", "sasquatch"), tmp_path / "pack.pdf", change)
    (warning,) = said(pack)
    assert warning.startswith("pack.pdf:page 1, Text1: warning: This field was added")
    assert read(pack).entries[0].character.concept == "Cook"


@pytest.fixture
def pack(tmp_path):
    """Two sheets of two pages, with a radio group on each row of artifacts."""
    return write_sheet([with_radio_groups()] * 2, tmp_path / "pack.pdf")[0]


def effects(path):
    game = with_radio_groups().game
    documents = list(read_saved_sheets(path, {game.id: game}, problems := []))
    assert problems == [] and not any(document.problems for document in documents)
    return [[row["effect"] for row in to_plain(it.node)["artifacts"] if row["name"]] for it in documents]


def test_radio_groups_are_written_chosen_and_read(pack, tmp_path):
    chosen = [(it.name, it.option) for it in widgets(pack) if it.on and it.name.startswith("character-1.")]
    assert chosen == [("character-1.artifacts-1-effect", "advantage"), ("character-1.artifacts-3-effect", "fickle")]
    saved = edit(pack, tmp_path / "saved.pdf", {"character-2.artifacts-3-effect": "advantage"})
    assert effects(saved) == [["advantage", "", "fickle"], ["advantage", "", "advantage"]]


@pytest.mark.parametrize("more", [[], [lose_groups]], ids=["groups kept", "groups lost"])
def test_a_group_on_any_row_and_page_is_read(more, pack):
    changes = detach("fickle", "artifacts-2-effect", row=1), detach("advantage", "artifacts-3-effect", page=3)
    saved = changed(pack, pack, *changes, *more)
    assert effects(saved) == [["advantage", "fickle", "fickle"], ["advantage", "", "advantage"]]


def test_a_chosen_button_that_cannot_be_placed_is_warned_of(tmp_path):
    def retitle(writer):
        for button in buttons(writer):
            button[NameObject("/TU")] = TextStringObject("Mood: how they feel")

    problems = said(changed(RELEASED_WREN, tmp_path / "saved.pdf", retitle, lose_groups))
    assert any(it.startswith("saved.pdf:page 1, Mood: warning") for it in problems)
