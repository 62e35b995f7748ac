"""Undo for one subject beside later work on others, restoring, and saves that began from an old version."""

import shutil

import pytest
from PIL import Image

import sheetsmith
from studio_support import ASH, IO, WREN, Routes, edit, messages, rows_of
from support import TESTS

ROSTER = "game-night/roster.csv"
NIGHT, RULES = {"screen": "night", "name": "game-night"}, {"screen": "rules", "name": "fsl"}


@pytest.fixture
def night(ask, folder):
    for name, text in (("io.yaml", IO), ("ash.yaml", ASH)):
        (folder / name).write_text(text)
    return ask("nights/add-characters", files=["io.yaml", "ash.yaml"])["file"]


def on(saved):
    return {"screen": "character", "name": saved["file"], "key": saved["key"]}


def column(folder, header):
    return [row.get(header, "") for row in rows_of(folder / ROSTER)]


def delete(ask, file, key=""):
    opened = ask("characters/open", file=file, key=key)
    ask("characters/delete", file=file, key=opened["key"], game=opened["game"], values=opened["values"])


def restore(ask):
    return ask("characters/restore", keptAs=ask("characters/list")["deleted"][0]["keptAs"])


def settings(ask, night):
    own = ask("nights/open", file=night)["settings"]
    return own["title"], own["rules"]


def test_house_rules_and_a_nights_settings_are_undone_apart(ask, night):
    rules = ["../fsl-house-rules.yaml"]
    ask("nights/settings", file=night, settings={"title": "Friday"})
    ask("rules/save", game="fsl", seen=[{}], values={"rules": {"max_award": "5"}})
    ask("undo", **NIGHT)
    assert settings(ask, night) == ("", rules)
    ask("undo", **NIGHT, redo=True)
    later = ask("nights/pregens", game="fsl", count=1)["file"]
    ask("undo", **RULES)
    assert (settings(ask, night), settings(ask, later)) == (("Friday", []), ("", []))
    ask("undo", **NIGHT)
    ask("nights/delete", file=later)
    ask("undo", **RULES, redo=True)
    ask("undo", screen="nights")
    assert settings(ask, night) == settings(ask, later) == ("", rules)


def test_a_nights_character_is_undone_alone_and_the_night_still_goes_all_the_way_back(ask, night, folder):
    before = (folder / ROSTER).read_bytes()
    io = edit(ask, ROSTER, 0, concept="Pilot")
    edit(ask, ROSTER, 1, concept="Thief")
    ask("undo", **on(io))
    assert column(folder, "Concept") == ["", "Thief"]
    edit(ask, ROSTER, 1, concept="Cook")
    ask("undo", **on(io), redo=True)
    assert column(folder, "Concept") == ["Pilot", "Cook"]
    for wanted in (["", "Cook"], ["", "Thief"], ["Pilot", "Thief"], ["Pilot", ""], ["", ""]):
        ask("undo", **NIGHT)
        assert column(folder, "Concept") == wanted
    assert (folder / ROSTER).read_bytes() == before


def test_work_on_one_of_a_nights_characters_leaves_anothers_redo(ask, night, folder):
    ask("undo", **on(io := edit(ask, ROSTER, 0, concept="Pilot")))
    edit(ask, ROSTER, 1, concept="Thief")
    ask("undo", **on(io), redo=True)
    assert column(folder, "Concept") == ["Pilot", "Thief"]


def test_the_list_does_not_offer_to_unmake_a_night_that_was_worked_on(ask, night):
    assert ask("history", screen="nights")["undo"] == "Add 2 characters"
    edit(ask, ROSTER, 0, concept="Pilot")
    assert ask("history", screen="nights")["undo"] == ""


@pytest.mark.parametrize("way", ["its form, then the list", "its row, then the list", "its form, then Undo"])
def test_a_player_comes_back_to_their_night_with_their_id(ask, night, folder, way):
    key = ask("characters/open", file=ROSTER, key="0")["key"]
    delete(ask, ROSTER, key) if "form" in way else ask.on_row("remove-row", night, 1)
    edit(ask, ROSTER, 0, concept="Thief")
    ask("undo", screen="characters") if "Undo" in way else restore(ask)
    ask.made(night)
    assert (column(folder, "Name"), column(folder, "Concept")) == (["Ash", "Io"], ["Thief", ""])
    assert ask("characters/open", file=ROSTER, key=key)["values"]["name"] == "Io"
    assert ask("characters/list")["deleted"] == []


def test_a_character_whose_night_is_gone_gets_a_file_and_keeps_its_portrait(ask, night, folder, tmp_path):
    Image.new("RGB", (60, 80), "red").save(picture := tmp_path / "io.png")
    opened = ask("characters/open", file=ROSTER, key="0")
    ask(
        "characters/save", picture, file=ROSTER, key=opened["key"], game="fsl", seen=[it := opened["values"]], values=it
    )
    delete(ask, ROSTER, "0")
    shutil.rmtree(folder / night)
    assert restore(ask)["file"] == "io-2.yaml" and sheetsmith.load(folder / "io-2.yaml")[0].picture


def test_a_character_that_took_a_deleted_ones_name_has_none_of_its_steps(ask, folder):
    (folder / "wren.yaml").write_text(WREN)
    edit(ask, "wren.yaml", noun="Baker")
    delete(ask, "wren.yaml")
    new = ask("characters/save", game="fsl", values={"name": "Wren"}, named=True)
    ask("undo", **on(new))
    assert new["file"] == "wren.yaml" and ask("history", **on(new))["undo"] == ""
    assert (folder / restore(ask)["file"]).read_text() == WREN.replace("Park Ranger", "Baker")


def test_a_character_that_is_unmade_keeps_its_later_work_among_the_deleted(ask, folder):
    file = ask("characters/save", game="fsl", values={"name": "Io"}, named=True)["file"]
    edit(ask, file, concept="Pilot")
    assert ask("undo", screen="characters") == {"label": "Make Io"} and not (folder / file).exists()
    assert ask("characters/open", **restore(ask))["values"] == {"name": "Io", "concept": "Pilot"}


def test_a_line_typed_by_hand_outlasts_an_undo(ask, folder):
    (path := folder / "wren.yaml").write_text(WREN)
    saved = edit(ask, path.name, noun="Baker")
    path.write_text(path.read_text() + "notes: By hand\n")
    ask("undo", **on(saved))
    assert path.read_text() == WREN + "notes: By hand\n"


def test_the_steps_of_the_last_release_go_to_their_screens(tmp_path):
    ask = Routes(shutil.copytree(TESTS / "fixtures" / "release-a93f5a8" / "studio", tmp_path / "old"))
    assert ask("undo", **RULES) == {"label": "Edit the house rules of FSL"}
    assert not (ask.folder / "fsl-house-rules.yaml").exists()
    assert ask("undo", screen="style", name="fsl") == {"label": "Edit the style of FSL"}
    assert ask("undo", screen="character", name="juniper.yaml") == {"label": "Edit Juniper"}
    assert ask("undo", screen="characters") == {"label": "Deal 3 ready-made characters"}
    ask("undo", screen="character", name="juniper.yaml", redo=True)
    assert sheetsmith.load(ask.folder / "juniper.yaml")[0].picture
    assert ask("nights/preview", file="studio-form-kit")["document"]


def test_twins_have_their_own_addresses(ask, folder):
    (folder / "twins.yaml").write_text(f"{IO}---\n{IO}")
    keys = [it["key"] for it in ask("characters/list")["files"][0]["characters"]]
    edit(ask, "twins.yaml", 0, concept="Pilot")
    assert [ask("characters/open", file="twins.yaml", key=it)["values"].get("concept") for it in keys] == [
        "Pilot",
        None,
    ]


def test_a_save_for_a_deleted_character_changes_no_other(ask, night, folder):
    opened = ask("characters/open", file=ROSTER, key="0")
    delete(ask, ROSTER, "0")
    form = {"file": ROSTER, "key": opened["key"], "game": "fsl", "seen": [opened["values"]], "prefer": "mine"}
    assert "deleted" in messages(ask("characters/save", **form, values={"name": "Iona"}, status=409))[0]
    assert column(folder, "Name") == ["Ash"]


def test_moves_in_two_tabs_both_count(ask, folder):
    (folder / "io.yaml").write_text(IO)
    seen = ask("characters/open", file="io.yaml")["values"]
    for story in ("The key", "The door"):
        values = seen | {"xp": "2", "history": [{"move": "award", "args": ["2"], "story": story}]}
        saved = ask("characters/save", file="io.yaml", game="fsl", seen=[seen], values=values)["values"]
    assert saved["xp"] == "4" and len(saved["history"]) == 2


def test_a_cell_in_a_changed_row_that_has_no_id_yet_is_asked_about(ask, night, folder):
    ask("nights/add-row", file=night, game="fsl")
    rows = ask("nights/open", file=night)["rows"]
    cell = {"file": night, "row": 3, "cells": rows[3]}
    ask("nights/cell", **cell, column=rows[0].index("Player"), text="Lee")
    assert ask("nights/cell", **cell, column=rows[0].index("Name"), text="Moss", status=409)["isAClash"]
    ask("nights/cell", **cell, column=rows[0].index("Name"), text="Moss", prefer="mine")
    assert (column(folder, "Player")[2], column(folder, "Name")[2]) == ("Lee", "Moss")
