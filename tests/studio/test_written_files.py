"""What the routes write: the files that the command line reads, changed no more than is asked."""

import csv
import shutil
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sheetsmith
from pdfs import drawn
from sheetsmith.catalog import Catalog
from sheetsmith.studio.forms import character_form
from studio_support import SIGN_UPS, WREN, Routes, bring_in, edit, messages, rows_of
from support import TESTS

TEXTS = st.sampled_from(
    ["", "", "Owl", "owl", "Elk", "7", "-3", "99999", "d6", "d7", "no", "null", "a: b", "# c", "=1+1", "'x", '"', "[",
     "a, b; c", "Żuk 李", "lucky", " two\nlines ", "x" * 300]
)  # fmt: skip


def anything_in(field):
    if field["type"] == "record":
        return st.fixed_dictionaries({}, optional={it["key"]: anything_in(it) for it in field["fields"]})
    if field["type"] == "list":
        return st.lists(st.just("") | anything_in(field["item"]), max_size=5)
    return st.sampled_from(["", True]) if field["type"] == "tick" else TEXTS


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
@pytest.mark.parametrize("kind", ["yaml", "json", "csv"])
def test_whatever_is_typed_has_a_sheet_and_is_saved_and_read_back(tmp_path_factory, game, kind):
    forms = anything_in({"type": "record", "fields": character_form(Catalog()[game])})
    ask, file = Routes(tmp_path_factory.mktemp("club")), f"one.{kind}"
    starts = {
        "yaml": f"# Mine\ngame: {game}\nname: A\n",
        "json": f'{{"game": "{game}", "name": "A"}}',
        "csv": f"Game,Name,Noun,Tag\n{game},A\n",
    }

    @settings(max_examples=25)
    @given(st.lists(forms, min_size=2, max_size=2))
    def check(versions):
        (ask.folder / file).write_text(starts[kind])
        seen = {"name": "A"}
        for values in ({**it, "player": "Sam"} for it in versions):
            assert "sheet" in ask("characters/check", game=game, values=values)
            seen = ask("characters/save", file=file, game=game, seen=[seen], values=values)["values"]
            assert ask("characters/open", file=file)["values"] == seen
        assert kind != "yaml" or "# Mine" in (ask.folder / file).read_text("utf-8")

    check()


def test_every_stored_character_of_the_release_opens_and_keeps_all_else_when_edited(ask, folder):
    for path in (TESTS / "fixtures" / "format-1").rglob("*.*"):
        if path.suffix in (".yaml", ".json", ".csv", ".png", ".jpg") and not path.name.startswith("."):
            shutil.copy(path, folder)
    files = [file for file in ask("characters/list")["files"] if file["characters"]]
    assert files
    for file in files:
        before = [it.character for it in sheetsmith.check(folder / file["name"]).entries]
        edit(ask, file["name"], player="Someone Else")
        first, *rest = (it.character for it in sheetsmith.check(folder / file["name"]).entries)
        assert (first, rest) == (replace(before[0], player="Someone Else"), before[1:])


def test_one_of_several_characters_is_edited_and_deleted(ask, folder):
    other = WREN.replace("name: Wren", "name: Ash")
    (folder / "party.yaml").write_text(f"{WREN}---\n{other}")
    saved = edit(ask, "party.yaml", 1, noun="Baker")
    assert (
        folder / "party.yaml"
    ).read_text() == f"{WREN}---\n{other.replace('Park Ranger', 'Baker')}sheetsmith_id: {saved['key']}\n"
    ask("characters/delete", game="bigfoot", **saved)
    assert [it.name for it in sheetsmith.load(folder / "party.yaml")] == ["Wren"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_roster_keeps_its_separator_title_and_other_columns(ask, folder, encoding):
    text = "Friday at Zoë's\r\nGame;Name;Paid;Tag\r\nfsl;Io;4.50;\r\nfsl;Léa;;\r\n"
    (folder / "friday.csv").write_bytes(text.encode(encoding))
    roster = folder / ask.on_row("cell", "friday.csv", 2, column=1, text="Ιώ")["roster"]
    title, *lines = roster.read_bytes().decode(encoding if encoding == "utf-16" else "utf-8-sig").split("\r\n")
    rows = [(it["Name"], it["Paid"]) for it in csv.DictReader(lines, delimiter=";")]
    assert title.rstrip(";") == "Friday at Zoë's" and rows == [("Ιώ", "4.50"), ("Léa", "")]


def test_a_cell_follows_its_row_and_is_refused_if_that_has_changed(ask, folder):
    (path := folder / "friday.csv").write_text("Game,Name,Tag\nfsl,New\nfsl,Io\n")
    cells = ask("nights/open", file=path.name)["rows"][2]
    ask("nights/cell", file="friday", row=1, cells=cells, column=1, text="Iona")
    ask("nights/cell", file="friday", row=1, cells=cells, column=1, text="Ivy", status=409)
    assert [row["Name"] for row in rows_of(folder / "friday" / "roster.csv")] == ["New", "Iona"]


def test_undo_outlasts_the_studio_and_leaves_a_value_that_has_changed_since(ask, folder):
    (path := folder / "wren.yaml").write_text(WREN)
    edit(ask, path.name, noun="Baker")
    assert Routes(folder)("undo") == {"label": "Edit Wren"} and path.read_text() == WREN
    ask("undo", redo=True)
    path.write_text(by_hand := WREN.replace("Park Ranger", "Tailor"))
    assert "changed by something else" in messages(ask("undo", status=422))[0]
    assert path.read_text() == by_hand


def test_house_rules_keep_their_comments_and_a_mistake_stops_the_printing(ask, folder):
    (path := folder / "ours.yaml").write_text(
        text := "# Agreed in May\ngame: fsl\nrules:\n  max_award: 5  # generous\n"
    )
    seen = ask("rules/open", game="fsl")["values"]
    ask("rules/save", game="fsl", seen=[seen], values={"rules": {"max_award": "lots"}})
    assert path.read_text() == text.replace("5", "lots")
    ask("rules/save", game="fsl", seen=[seen], values={}, status=409)
    assert "Max Award" in messages(ask("characters/list"))[0]
    assert "sheet" not in ask("characters/check", game="fsl", values={"name": "Io"})
    assert ask("nights/pregens", game="fsl", count=1, status=422)["problems"][0]["where"] == "ours.yaml, line 4"


@pytest.mark.parametrize("export", ["google-fsl.csv", "microsoft-bigfoot.xlsx", "surveymonkey-bigfoot.csv"])
def test_an_export_that_comes_twice_adds_nobody_and_no_address_is_kept(ask, folder, export):
    first = bring_in(ask, SIGN_UPS / export)
    again = bring_in(ask, SIGN_UPS / export, first["file"])
    assert first["characters"] and again["rows"] == first["rows"]
    assert messages(again, "said")[0] == "There is nothing new in that."
    assert not any(b"@" in path.read_bytes() for path in folder.rglob("*") if path.suffix in (".csv", ".json", ".yaml"))


def test_a_workbook_with_a_note_on_its_first_worksheet(ask, run):
    night = bring_in(ask, TESTS / "workbooks" / "party.xlsx")
    assert {it["game"] for it in night["characters"].values()} == {"bigfoot", "fsl"}
    assert "Descriptor: Descriptor" in run("columns", TESTS / "workbooks" / "party.xlsx").stdout


def test_the_preview_is_the_print_file_and_leaves_out_who_breaks_a_rule(ask, folder):
    night = ask("nights/pregens", game="fsl", count=3)
    column = night["rows"][0].index("Tag")
    ask("nights/cell", file=night["file"], row=2, cells=night["rows"][2], column=column, text="tall")
    preview = ask("nights/preview", file=night["file"])
    text = " ".join(drawn(ask.download(preview["document"])))
    assert [row["Name"] in text for row in rows_of(folder / night["roster"])] == [True, False, True]
    assert ask.download(preview["document"]) == ask.made(night["file"])


def test_a_rule_or_a_fence_under_a_list_is_nobody(ask):
    night = ask("nights/bring-in-rows", ("list.csv", b"Player,Descriptor,Noun\nAnn,Shy,Owl\nBo\n```\n"))
    assert [it["player"] for it in night["characters"].values()] == ["Ann", "Bo"]
