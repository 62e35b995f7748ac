"""A sheet finds its character from every screen, and what a player sends reaches nothing else."""

import io

import pytest
from PIL import Image

from pdfs import stored
from studio_support import IO, bring_in, edit, messages, sheet_of, typed_into, unzipped

SCREENS = {
    "characters": {},
    "nights": {"inNights": True},
    "its night": {"inNights": True, "night": "game-night"},
    "another night": {"inNights": True, "night": "other"},
}


@pytest.fixture(params=["io.yaml", "game-night/roster.csv"])
def home(request, ask):
    """The file that Io is in, in a folder with two nights."""
    ask("nights/bring-in-rows", ("other.csv", b"Game,Name,Tag\nfsl,Odo,skilled\n"))
    ask("drop", ("io.yaml", IO.encode()), inNights="/" in request.param)
    ask("nights/pregens", file="game-night" * ("/" in request.param), game="fsl", count=1)
    ask("nights/settings", file="game-night", settings={"parts": ["sheets"]})
    return request.param


def sheet(ask, home):
    if "/" in home:
        return sheet_of(ask, "game-night", "io")
    return ask.download(ask("characters/check", file=home, asSaved=True)["sheet"])


def everyone(ask):
    return {file["name"]: [it["name"] for it in file["characters"]] for file in ask("characters/list")["files"]}


@pytest.mark.parametrize("screen", SCREENS)
def test_a_sheet_then_a_later_copy_then_an_older_one(ask, home, tmp_path, screen):
    first = typed_into(sheet(ask, home), tmp_path / "first.pdf", appending=True, xp="1", notes="A grey goose")
    second = typed_into(first, tmp_path / "second.pdf", appending=True, xp="2", notes="A goose")
    before = everyone(ask)
    edit(ask, home, concept="Pilot")
    for copy, wanted in ((first, ["1", "A grey goose"]), (second, ["2", "A goose"]), (first, ["2", "A goose"])):
        ask("drop", copy, **SCREENS[screen])
        assert [stored(sheet(ask, home))[it] for it in ("xp", "notes", "concept")] == [*wanted, "Pilot"]
        assert everyone(ask) == before


@pytest.mark.parametrize("together", [False, True])
def test_of_two_saves_in_chrome_the_older_undoes_nothing(ask, home, tmp_path, together):
    first = typed_into(sheet(ask, home), tmp_path / "z.pdf", xp="1", notes="A grey goose")
    second = typed_into(first, tmp_path / "a.pdf", xp="2", notes="A goose")
    for copies in [[second, first]] if together else [[second], [first]]:
        ask("drop", *copies)
    assert [stored(sheet(ask, home))[it] for it in ("xp", "notes")] == ["2", "A goose"]


def test_a_sheet_that_comes_again_does_not_bring_back_spent_xp(ask, home, tmp_path):
    ask("drop", back := typed_into(sheet(ask, home), tmp_path / "back.pdf", xp="3"))
    edit(ask, home, xp="")
    assert all(messages(ask("drop", back))) and stored(sheet(ask, home))["xp"] == ""
    ask("drop", typed_into(sheet(ask, home), tmp_path / "next.pdf", xp="1"))
    assert stored(sheet(ask, home))["xp"] == "1"


def test_a_sheet_that_nobody_edited_changes_nothing(ask, home):
    unedited, before = sheet(ask, home), everyone(ask)
    edit(ask, home, xp="2")
    assert all(messages(ask("drop", ("io.pdf", unedited))))
    assert everyone(ask) == before and stored(sheet(ask, home))["xp"] == "2"


def jpeg():
    Image.new("RGB", (60, 60), "red").save(out := io.BytesIO(), "JPEG")
    return out.getvalue()


@pytest.mark.parametrize("in_a_night", [False, True])
@pytest.mark.parametrize("named", ["../x.jpg", "../../x.jpg", "x.jpg", "me.jpg"])
def test_a_character_file_gets_only_a_picture_that_came_with_it(ask, folder, in_a_night, named):
    night = ask("nights/pregens", game="fsl", count=1)["file"]
    for place in (folder.parent, folder, folder / night):
        (place / "x.jpg").write_bytes(jpeg())
    files = ("io.yaml", f"{IO}portrait: {named}\n".encode()), ("me.jpg", jpeg())
    ask("drop", *files, inNights=in_a_night, night=night)
    sheets = [sheet(ask, "io.yaml")] if not in_a_night else unzipped(ask.made(night, "")).values()
    assert any(b"DCTDecode" in it for it in sheets) == (named == "me.jpg")


def test_a_newer_export_is_known_by_its_people_and_a_plain_list_can_follow_it(ask):
    form = b"Timestamp,Email Address,Your name,Game\n1,a@example.org,Ann,FSL\n2,b@example.org,Bo,FSL\n"
    night = bring_in(ask, ("form.csv", form))["file"]
    newer, other = form + b"3,c@example.org,Cy,FSL\n", form.replace(b"@", b"x@").replace(b"Ann", b"Lu")
    assert ask("nights/of-rows", ("form (1).csv", newer))["file"] == night
    assert ask("nights/of-rows", ("form.csv", other.replace(b"Bo", b"Max")))["file"] == ""
    bring_in(ask, ("late.csv", b"Game,Player,Name,Tag\nfsl,Dee,Odo,lucky\n"), night)
    people = bring_in(ask, ("form (1).csv", newer), night)["characters"].values()
    assert [(it["player"], it["away"]) for it in people] == [(it, False) for it in ("Ann", "Bo", "Dee", "Cy")]
