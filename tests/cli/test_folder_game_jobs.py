"""A game that is a folder, found and used by every command."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

import sheetsmith
from kit_support import edit_text, rows, type_into
from pdfs import drawn, stored
from sheetsmith.cli import watch
from sheetsmith.formats.saved_page import KEY, carried, character_data

FOLDERS = Path(__file__).parents[1] / "games" / "folders"
GAME = Path("moths/game.yaml")
MOTHS = """\
id: moths
rules: {most: 5}
fields:
  class: {kind: choice, of: [Hawk, Tiger], label: Breed}
  wings: {kind: number, min: 1, max: rules.most}
  haunt: {kind: text, draw: haunts}
  dust: {kind: track, max: 3}
  finds: {kind: list, max: 3, item: {glow: {kind: number, default: 1}}}
rolls:
  fly: {with: [wings], dice: d6, outcomes: {Up: total <= value, Down: true}}
moves:
  find: {ask: {thing: text}, append: {finds: $thing}}
  rest: {ends_game: yes, set: {dust: 0}}
tables:
  haunts: [Porch, Attic]
"""
IO = "game: moths\nname: Io\nclass: Hawk\nwings: 3\nhaunt: Belfry\ndust: 2\nfinds: [{name: Bulb, glow: 47}]\n"


@pytest.fixture
def moths(run):
    GAME.parent.mkdir()
    GAME.write_text(MOTHS)
    Path("io.yaml").write_text(IO)
    return run


def test_a_file_finds_its_game_beside_it_around_it_or_in_the_working_folder(moths, monkeypatch, tmp_path):
    Path("broken").mkdir()
    Path("broken/game.yaml").write_text("fields: [")
    Path("moths").rename("My Game")
    for folder in ("party", "My Game"):
        Path(folder).mkdir(exist_ok=True)
        shutil.copy("io.yaml", folder)
    assert moths("check", "io.yaml", "party").stdout.count("Io: legal (Moths)") == 2
    assert moths("new", "My Game").stdout.strip().endswith("moths.yaml")
    monkeypatch.chdir("party")
    assert "put that folder beside this file" in moths("check", "io.yaml", code=1).stderr
    moths("check", "../io.yaml", "../My Game/io.yaml")
    moths("check", "io.yaml", "--game", "../My Game")


def test_a_file_names_an_id_and_never_a_path(moths):
    edit_text("io.yaml", "game: moths", "game: ./moths")
    assert 'io.yaml:1:7: error: "./moths" is a path' in moths("check", "io.yaml", code=1).stderr


def test_an_id_is_one_games_alone(moths):
    shutil.copytree("moths", "bigfoot")
    assert 'has the id "moths" too' in moths("check", "io.yaml", code=1).stderr
    assert "Fly" in moths("odds", "./bigfoot").stdout and "Fly" not in moths("odds", "bigfoot").stdout
    edit_text("bigfoot/game.yaml", "id: moths", "id: fsl")
    assert "that of a built-in game" in moths("check", "bigfoot", code=1).stderr


def test_a_broken_game_tells_its_own_mistakes_once(moths):
    edit_text(GAME, "rules.most", "rules.mots")
    shutil.copy("io.yaml", "other.yaml")
    (line,) = moths("check", "io.yaml", "other.yaml", code=1).stderr.splitlines()
    assert line.startswith(f"{GAME}:5:")


def test_checking_a_built_in_game_loads_no_game_beside_it(moths):
    moths("new", "bigfoot", "-o", "a.csv")
    moths("new", "fsl", "-o", "b.yaml")
    code = "import sheetsmith, sys; assert sheetsmith.check(['a.csv', 'b.yaml']).ok; assert 'jinja2' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_check_tries_the_game_its_style_and_its_texts(moths):
    shutil.copy("io.yaml", "moths")
    assert moths("check", "moths").output.splitlines()[0].startswith("Moths: ready to play")
    found = json.loads(moths("check", "moths", "--json").stdout)
    assert (found["games"][0]["id"], found["characters"][0]["name"], found["problems"]) == ("moths", "Io", [])
    Path("moths/rules.md.j2").write_text("# Moths\n\n{{ rules.mots }}")
    assert "rules.md.j2:3: error" in moths("check", "moths", code=1).stderr
    Path("moths/style.yaml").write_text("acent: red")
    edit_text(GAME, "kind: text", "kind: txt")
    said = moths("check", "moths", code=1).stderr
    assert "game.yaml:6:" in said and "style.yaml:1:" in said


@pytest.mark.parametrize("like", ["lamplight", "bigfoot"])
def test_a_new_game_is_sound_and_replaces_nothing(run, like):
    Path("Night market").mkdir()
    Path("Night market/summary.md").write_text("Mine")
    assert 'sheetsmith check "Night market"' in run("new-game", "Night market", "--like", like).stderr
    assert run("check", "Night market").output.startswith("Night Market: ready to play")
    assert sheetsmith.find_game(Path("Night market")).id == "night-market"
    assert not Path("Night market/summary.md.j2").exists()
    assert "a game here already" in run("new-game", "Night market", code=1).stderr


@pytest.mark.parametrize("call", [("new-game", "moths"), ("blank", "moths"), ("sheet", "io.yaml")])
def test_a_watch_follows_the_game_and_outlives_its_mistakes(moths, monkeypatch, call):
    def pauses():
        edit_text(GAME, "kind: txt", "kind: text, label: Roost")
        yield from range(4)
        raise KeyboardInterrupt

    edit_text(GAME, "kind: text", "kind: txt")
    ticks = pauses()
    monkeypatch.setattr(watch.time, "sleep", lambda seconds: next(ticks))
    result = moths(*call, "--watch")
    assert "game.yaml:6:" in result.stderr
    assert "roost" in drawn(result.stdout.splitlines()[0])[0].lower()


@pytest.mark.parametrize("name", sorted(it.name for it in FOLDERS.iterdir()))
def test_characters_come_back_the_same_from_every_kind_of_file(run, name):
    shutil.copytree(FOLDERS / name, name)
    run("pregen", name, "-n", 2, "--seed", 1, "-o", "a.yaml")
    run("convert", "a.yaml", "-o", "b.csv")
    run("sheet", "b.csv", "-o", "c.pdf")
    assert run("diff", "a.yaml", "c.pdf").output.count("no changes") == 2


def test_pregens_repeat_in_another_process(run):
    run("new-game", "lamplight")
    code = "import sheetsmith; print(sheetsmith.make_pregens('lamplight', seed=1).entries)"
    runs = (
        subprocess.check_output([sys.executable, "-c", code], env={**os.environ, "PYTHONHASHSEED": it}) for it in "12"
    )
    assert len(set(runs)) == 1


def test_a_workbook_and_a_roster_of_labels_find_their_game(moths):
    moths("new", "moths", "-o", "party.xlsx")
    book = openpyxl.load_workbook("party.xlsx")
    for header in book.active[1]:
        if typed := {"Name": "Io", "Class": "Hawk", "Wings": "3"}.get(header.value):
            book.active.cell(2, header.column, typed)
    book.save("party.xlsx")
    Path("party.csv").write_text("Name,Breed,Wings,Dust,Finds\nLuna,Tiger,2,1,Bulb; Candle\n")
    assert moths("check", "party.xlsx", "party.csv").output == "Io: legal (Moths)\nLuna: legal (Moths)\n"


def test_a_sign_up_form_is_mapped_and_filled(moths):
    Path("form.csv").write_text("Timestamp,Your name,What is your haunt?\n1/2/2026 10:00:00,Sam,Belfry\n")
    moths("columns", "form.csv", "--game", "moths", "-o", "map.yaml")
    assert " Wings " in moths("convert", "form.csv", "--columns", "map.yaml", "--fill", "-o", "out.yaml").stderr
    assert sheetsmith.load("out.yaml")[0].character.haunt == "Belfry"


def test_moves_have_no_price(moths):
    shutil.copy("io.yaml", "old.yaml")
    calls = [("advance", "io.yaml", "--list"), ("advance", "io.yaml", "find", "Moon"), ("diff", "old.yaml", "io.yaml")]
    said = "".join(moths(*call).output for call in calls)
    assert said.count("Gained the Find Moon") == 2
    assert not any(word in said for word in ("free", "Cost", "()", "advances"))


def test_house_rules_find_a_game_that_was_typed(moths):
    Path("far").mkdir()
    Path("moths").rename("far/moths")
    moths("rules", "far/moths", "-o", "house.yaml")
    edit_text("house.yaml", "most: 5", "most: 2")
    assert "  3 " not in moths("odds", "far/moths", "--rules", "house.yaml").stdout
    assert "Wings is 3" in moths("check", "io.yaml", "--game", "far/moths", "--rules", "house.yaml", code=1).stderr


def test_a_kit_follows_its_game_and_keeps_a_copy(moths, monkeypatch, tmp_path_factory):
    edit_text(GAME, "id: moths\n", "")
    Path("moths/secrets.md").write_text("The lamp is the moon.")
    monkeypatch.chdir("moths")
    moths("kit", "../io.yaml", "-o", "camp", "--parts", "sheets")
    type_into(Path("camp/sheets/io.pdf"), Path("camp/inbox/io.pdf"), haunt="Barn")
    edit_text("game.yaml", "draw: haunts", "draw: haunts, label: Roost")
    moths("advance", "camp", "--all", "rest")
    assert "roost" in drawn("camp/sheets/io.pdf")[0].lower()
    moved = shutil.move("camp", tmp_path_factory.mktemp("far"))
    monkeypatch.chdir(moved)
    assert "last copy of it is used" in moths("kit", ".").stderr
    moths("advance", ".", "find", "Moon")
    assert {"Barn", "Moon"} <= set(stored("sheets/io.pdf").values())
    assert moths("check", ".").stdout == "Io: legal (Moths)\n"
    assert not list(Path().rglob("secrets.md"))


@pytest.fixture
def stored_files(moths):
    moths("convert", "io.yaml", "-o", "io.csv")
    moths("sheet", "io.yaml", "-o", "io.pdf")
    moths("kit", "io.yaml", "-o", "camp", "--parts", "sheets")
    (entry,) = sheetsmith.load("io.yaml")
    Path("phone.json").write_text(json.dumps({**character_data(entry), KEY: carried(entry)}))
    return moths


@pytest.mark.parametrize(
    ("old", "new", "key", "value"),
    [("  haunt:", "  roost:", "haunt", "Belfry"), ("{glow:", "{shine:", "glow", "47")],
)
def test_a_field_that_is_gone_is_told_of_and_one_that_was_renamed_is_read(stored_files, old, new, key, value):
    run = stored_files
    edit_text(GAME, f"{old} {{", f"{new} {{")
    for file in ("io.yaml", "io.csv", "io.pdf", "phone.json"):
        assert key in run("convert", file, "-o", f"{file}.json", code=None).stderr.lower()
    assert f'"{value}"' in run("advance", "io.pdf", "rest", code=1).stderr
    assert f'"{value}"' in run("kit", "camp").stderr
    assert value in rows(Path("camp/roster.csv"))[0].values()
    edit_text(GAME, f"{new} {{", f"{new} {{was: {key}, ")
    for file in ("io.yaml", "io.pdf", "camp"):
        assert "warning" not in run("advance", file, "find", "Moon").stderr
    for file in ("io.yaml", "io.csv", "io.pdf", "phone.json", "camp"):
        assert value in repr(sheetsmith.load(file)[0].character)


@pytest.mark.parametrize(
    ("old", "new", "value"),
    [("text, draw: haunts", "number, default: 0", "Belfry"), ("number, default: 1", "tick", "47")],
)
def test_a_value_that_no_longer_suits_its_field_is_an_error(stored_files, old, new, value):
    edit_text(GAME, old, new)
    for file in ("io.yaml", "io.csv", "io.pdf", "phone.json"):
        assert value in stored_files("check", file, code=1).stderr
    assert value in stored_files("kit", "camp", code=1).stderr


def test_what_a_phone_saved_is_taken_in_though_the_game_has_lost_a_field(moths):
    moths("kit", "io.yaml", "-o", "camp", "--parts", "sheets")
    (entry,) = sheetsmith.load("camp")
    Path("camp/inbox/io.json").write_text(json.dumps({**character_data(entry), "wings": 5, KEY: carried(entry)}))
    edit_text(GAME, "  haunt: {kind: text, draw: haunts}\n", "")
    assert 'has no Haunt now, so "Belfry" is not read' in moths("kit", "camp").stderr
    assert stored("camp/sheets/io.pdf")["wings"] == "5"


def test_a_number_may_become_a_track_and_a_track_a_number(stored_files):
    edit_text(GAME, "wings: {kind: number", "wings: {kind: track")
    edit_text(GAME, "dust: {kind: track", "dust: {kind: number, min: 0")
    assert not stored_files("check", "io.pdf").stderr
    (entry,) = sheetsmith.load("io.pdf")
    assert (entry.character.wings, entry.character.dust) == (3, 2)


def test_editing_a_default_or_a_table_changes_no_character_but_a_rule_is_followed(moths):
    more = "  age: {kind: number, default: 1}\n  zest: {kind: number, default: rules.most}\n"
    edit_text(GAME, "default: 1}}}\n", "default: 1}}, draw: {table: finds, count: 1}}\n" + more)
    GAME.write_text(GAME.read_text() + "  finds: [{name: Bulb, glow: 4}]\n")
    moths("kit", "moths", "--seats", 1, "--seed", 1, "-o", "camp", "--parts", "sheets")
    moths("pregen", "moths", "-n", 1, "-o", "one.yaml")
    for old, new in [("Bulb", "Wick"), ("age: {kind: number, default: 1", "age: {kind: number, default: 2")]:
        edit_text(GAME, old, new)
    edit_text(GAME, "most: 5", "most: 6")
    moths("kit", "camp")
    for (entry,) in map(sheetsmith.load, ("camp", "one.yaml")):
        assert (entry.character.finds[0].glow, entry.character.age) == (4, 1)
    assert sheetsmith.load("camp")[0].character.zest == 6


def test_diff_finds_the_dice_that_each_move_rolled(moths):
    edit_text(GAME, "moves:\n", "moves:\n  grow: {add: {years: d100}}\n")
    edit_text(GAME, "fields:\n", "fields:\n  years: {kind: number, default: 0}\n")
    shutil.copy("io.yaml", "old.yaml")
    for _ in range(3):
        moths("advance", "io.yaml", "grow")
    (difference,) = sheetsmith.diff("old.yaml", "io.yaml").differences
    assert len(difference.recorded) == 3 and not difference.unrecorded


@pytest.mark.parametrize(
    ("file", "text"),
    [("style.yaml", 'terms: {Trick: ""}'), ("rules.yaml", "starting_value: 7"), ("game.yaml", "fields: {}")],
)
def test_what_has_no_effect_in_a_hack_says_so(run, file, text):
    Path("hack/bigfoot").mkdir(parents=True)
    Path("hack/bigfoot", file).write_text(text)
    (line,) = run("blank", "bigfoot", "--templates", "hack").stderr.splitlines()
    assert file in line and "sheetsmith new-game FOLDER --like bigfoot" in line
