"""`new` writes a legal file that is easy to edit."""

import json
import re
from urllib.request import urlopen

import jsonschema
import pytest
import yaml

from reading_help import characters, read, read_as, rows_of
from sheetsmith.catalog import by_the_book
from sheetsmith.core.shape import keys_of
from sheetsmith.core.words import label
from sheetsmith.formats.roster.columns import columns_of
from support import GOOD, ROOT

each_game = pytest.mark.parametrize("game", ["bigfoot", "fsl"])


def starter(run, tmp_path, game, suffix=".yaml"):
    run("new", game, "-o", f"hero{suffix}")
    return (tmp_path / f"hero{suffix}").read_text(encoding="utf-8-sig")


@each_game
@pytest.mark.parametrize("suffix", [".yaml", ".json", ".csv", ".tsv"])
def test_the_starter_is_legal_as_new(run, tmp_path, game, suffix):
    starter(run, tmp_path, game, suffix)
    assert characters(read(tmp_path / f"hero{suffix}", new=True)) == [by_the_book(game).starter()]


@each_game
def test_every_key_is_shown_and_works_once_its_comment_sign_is_removed(run, tmp_path, game):
    text = re.sub(r"(?m)^#(?=[a-z_]+:)", "", starter(run, tmp_path, game))
    assert yaml.safe_load(text).keys() == {"game", "format", *keys_of(by_the_book(game).character_type)} - {
        "history",
        "sheetsmith_id",
    }
    assert len(characters(read_as(tmp_path / "all.yaml", text))) == 1
    assert '"Agent #7"' in text


@pytest.mark.parametrize("suffix", [".yaml", ".csv"])
def test_the_dice_follow_when_the_tag_is_changed(run, tmp_path, suffix):
    text = starter(run, tmp_path, "fsl", suffix).replace("skilled", "lucky")
    [hero] = characters(read_as(tmp_path / f"lucky{suffix}", text, new=True))
    assert (hero.skill, hero.luck) == (4, 6)


def test_a_roster_has_empty_columns_to_fill_in(run, tmp_path):
    headers, example = rows_of(starter(run, tmp_path, "bigfoot", ".csv"))
    empty = {header for header, cell in zip(headers, example, strict=True) if not cell}
    assert {"Player", "Table", "Treasure 1", "Notes", "Portrait"} <= empty


@each_game
def test_the_starter_points_to_a_schema_that_is_current_and_fits(run, tmp_path, game):
    text = starter(run, tmp_path, game)
    with urlopen(re.match(r"# yaml-language-server: \$schema=(file:\S+)\n", text)[1]) as file:
        schema = json.load(file)
    assert schema == json.loads(run("schema", game).stdout)
    validator = jsonschema.Draft7Validator(schema)
    validator.validate(yaml.safe_load(text))
    validator.validate(yaml.safe_load((GOOD / ("veteran.yaml" if game == "bigfoot" else "mezteloc.yaml")).read_bytes()))
    assert not validator.is_valid(yaml.safe_load(text + "nmae: Odo"))


def test_the_starter_follows_house_rules(run, tmp_path):
    (tmp_path / "house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}")
    run("new", "bigfoot", "--rules", "house.yaml", "-o", "hero.yaml")
    run("check", "hero.yaml", "--rules", "house.yaml", "--new")
    assert {it.value for it in characters(read(tmp_path / "hero.yaml"))[0].strengths} == {7}


def test_a_file_is_replaced_only_with_force(run, tmp_path):
    path = tmp_path / run("new", "fsl").stdout.strip()
    assert path == tmp_path / "output" / "fsl.yaml"
    path.write_text("mine")
    assert "--force" in run("new", "fsl", code=1).stderr and path.read_text() == "mine"
    run("new", "fsl", "--force")
    assert len(characters(read(path))) == 1


@each_game
def test_the_manual_names_every_key_and_header(game):
    keys, headers = ((ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("characters.md", "rosters.md"))
    paths = [column.path for column in columns_of(by_the_book(game).character_type)]
    assert [step for path in paths for step in path if isinstance(step, str) and f"`{step}`" not in keys] == []
    assert [label(path) for path in paths if f"`{label(path)}`" not in headers] == []
