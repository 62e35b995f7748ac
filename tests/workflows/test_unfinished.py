"""--fill and --draft."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pdfs
import sheetsmith
from sheetsmith import FileData
from sheetsmith.core.sheet import leaves

BIGFOOT = "Player,Name,Descriptor,Noun,Strength 1,Strength 1 Value,Strength 2,Struggle,Trick\n"
HALF = BIGFOOT + "Tom,Blorb,Sticky,Slime,Squeezing,,Oozing,,Ooze Bucket\nBea,,,,,,,,\n"
WORDS = st.sampled_from(["", "Hiding", "Swimming", "Yeti", "Bashful", "Speaking Up", "Herbs", "x y", "Stakeouts"])


@pytest.fixture
def roster(run):
    Path("half.csv").write_text(HALF)
    return "half.csv"


def test_the_errors_tell_of_both_ways(run, roster):
    said = run("sheet", roster, code=1).stderr.splitlines()
    assert len([line for line in said if "--fill" in line and "--draft" in line]) == 2


def test_fill_lists_what_it_adds_and_a_seed_repeats_it(run, roster):
    said = run("convert", roster, "--fill", "-o", "first.yaml").stderr
    blorb, bea = (entry.character for entry in sheetsmith.load("first.yaml", new=True))
    assert (blorb.tricks[0].name, blorb.tricks[0].tricks_up) == ("Ooze Bucket", "Oozing")
    assert all(f'"{it.name}"' in said for it in (*blorb.strengths[2:], blorb.struggle)) and bea.name in said
    run("convert", roster, "--fill", "--seed", said.split("--seed ")[1].split(".")[0], "-o", "again.yaml")
    assert Path("again.yaml").read_text() == Path("first.yaml").read_text()


def test_a_longer_list_gives_the_earlier_people_what_they_had(roster):
    before = sheetsmith.load(roster, fill=True, seed=3)
    Path(roster).write_text(HALF + "Al,,,,,,,,\n")
    assert [it.character for it in sheetsmith.load(roster, fill=True, seed=3)[:2]] == [it.character for it in before]


def test_a_list_of_names_gets_pregens_from_the_words_given(run):
    Path("names.csv").write_text("Player\nAl\nTable 2\nBea\n")
    Path("words.yaml").write_text("names: [Quokka, Numbat]")
    run("convert", "names.csv", "--game", "fsl", "--fill", "--theme", "space", "--words", "words.yaml", "-o", "out.csv")
    entries = sheetsmith.load("out.csv")
    assert [it.character.player for it in entries] == ["Al", "Bea"] and {it.name for it in entries} == {
        "Quokka",
        "Numbat",
    }


def test_a_concept_that_the_tables_know_gets_its_own_words():
    (entry,) = sheetsmith.load(FileData("a.yaml", b"game: bigfoot\ndescriptor: bashful\nnoun: Teapot"), fill=True)
    of_bashful = {"Hides Behind Anything", "Wonderful Listener", "Notices from the Corner", "Too Sweet to Refuse"}
    assert len({it.name for it in entry.character.strengths} - of_bashful) <= 1


@given(st.sampled_from(["bigfoot", "fsl"]), st.lists(WORDS, min_size=9, max_size=9), st.integers(0, 99))
def test_fill_keeps_every_word_and_makes_a_legal_character(game, words, seed):
    distinct = [it if it not in words[:at] else "" for at, it in enumerate(words)]
    if game == "bigfoot":
        data = {
            "descriptor": words[0],
            "noun": words[1],
            "strengths": distinct[2:6],
            "struggle": distinct[6],
            "tricks": distinct[7:],
        }
    else:
        data = {
            "concept": words[0],
            "positive_traits": distinct[1:5],
            "negative_traits": distinct[5:7],
            "skill": ["", "d4", "d8"][seed % 3],
        }
    file = FileData("a.json", json.dumps({"game": game, "player": "Sam", **data}).encode())
    (entry,) = sheetsmith.load(file, fill=True, seed=seed)
    assert {it for _, it in leaves(data) if it} <= {it for _, it in leaves(entry.game.dump(entry.character))}
    assert sheetsmith.check_character(entry.game, entry.character).legal


@pytest.mark.parametrize("way", ["--fill", "--draft"])
def test_neither_passes_a_broken_rule(run, way):
    Path("six.csv").write_text(BIGFOOT + "Tom,Blorb,Sticky,,Squeezing,6,,,\n")
    (error,) = run("kit", "six.csv", way, code=1).stderr.splitlines()
    assert "six.csv:F2: error: Squeezing is 6" in error and not Path("output").exists()


def test_a_draft_prints_what_there_is_and_reads_back(run, roster):
    Path("fsl.yaml").write_text("game: fsl\nname: Wren\npositive_traits: [Herbs]")
    said = run("kit", roster, "fsl.yaml", "--draft", "-o", "kit").stderr
    assert "To finish at the table: Struggle, Strengths and Trick 1 Tricks Up." in said
    host_page = next(page for page in pdfs.drawn("kit/print.pdf") if "MASTER’S PAGE" in page)
    assert "Ooze Bucket" in host_page and "Oozing" in host_page
    stored = pdfs.stored("kit/sheets/wren.pdf")
    assert (stored["positive_traits-1-name"], stored["tag"], stored["skill"]) == ("Herbs", "", "")
    typed, back = (sheetsmith.load(it, draft=True) for it in ([roster, "fsl.yaml"], "kit/sheets"))
    assert sorted(it.name for it in back) == sorted(it.name for it in typed) == ["Blorb", "Unnamed", "Wren"]
    assert next(it for it in back if it.name == "Blorb").character.tricks == typed[0].character.tricks


def test_options_that_do_not_go_together(run, roster):
    assert "not both" in run("sheet", roster, "--fill", "--draft", code=2).stderr
    assert "are for --fill" in run("convert", roster, "--seed", 1, "-o", "a.csv", code=2).stderr
