"""The studio and the command line share a night's folder, and the last release's folder opens whole."""

import io
import shutil
import zipfile

import pytest
from PIL import Image
from pypdf import PdfReader

from pdfs import drawn, stored
from studio_support import WREN, Routes, bring_in, edit, rows_of, sheet_of, typed_into, unzipped
from support import TESTS

RELEASE = TESTS / "fixtures" / "release-a93f5a8"


def width(pdf):
    return round(PdfReader(io.BytesIO(pdf)).pages[0].mediabox.width)


@pytest.mark.parametrize("place", ["club/ours", "elsewhere"])
def test_the_studio_keeps_what_the_command_line_set(ask, folder, run, tmp_path, place):
    (own := tmp_path / place).joinpath("look", "bigfoot").mkdir(parents=True)
    (own / "look" / "bigfoot" / "style.yaml").write_text("title: Tidepool\n")
    (own / "house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\n")
    (own / "wren.yaml").write_text(f"{WREN}player: Kim\n")
    flags = "--paper", "a4", "--title", "Thursday", "--rules", own / "house.yaml", "--templates", own / "look"
    run("kit", own / "wren.yaml", *flags, "--parts", "sheets,gm", "-o", kit := folder / "friday")
    settings, first = (kit / "kit.yaml").read_bytes(), (kit / "print.pdf").read_bytes()
    ask("rules/save", game="bigfoot", seen=[{}], values={"rules": {"starting_value": "3"}})
    ask("style/save", game="bigfoot", seen=[{}], values={"title": "Space Goats"})
    assert ask.made("friday") == first
    ask("nights/pregens", file="friday", game="bigfoot", count=1)
    edit(ask, "friday/roster.csv", notes="Hello")
    pdf = ask.made("friday")
    assert width(pdf) == 595 and all(it in " ".join(drawn(pdf)) for it in ("Thursday", "TIDEPOOL", "Hello"))
    assert stored(sheet_of(ask, "friday", "wren"))["strengths-1-value"] == "7"
    assert (kit / "kit.yaml").read_bytes() == settings


@pytest.fixture
def night(ask, tmp_path):
    """A night with much set in the studio, a player who was moved, and a sheet that came back."""
    Image.new("RGB", (200, 100), "navy").save(tmp_path / "logo.png")
    ask("rules/save", game="bigfoot", seen=[{}], values={"rules": {"starting_value": "7"}, "text": "Bring snacks."})
    ask("drop", ("wren.yaml", f"{WREN}player: Kim\nportrait: logo.png\n".encode()), tmp_path / "logo.png")
    name = ask("nights/add-characters", files=["wren.yaml"])["file"]
    ask("nights/pregens", file=name, game="bigfoot", count=3)
    ask("style/save", game="bigfoot", seen=[{}], values={"title": "Space Goats"})
    settings = {"title": "Friday", "paper": "a4", "two_sided": False, "parts": ["sheets", "gm", "tents"]}
    ask("nights/settings", tmp_path / "logo.png", file=name, settings=settings)
    ask("drop", typed_into(sheet_of(ask, name, "wren"), tmp_path / "back.pdf", notes="Hello"))
    return name


def test_the_command_line_keeps_what_the_studio_set(ask, folder, run, night):
    ask.on_row("move", night, 2, table="")
    pdf, settings = ask.made(night), (folder / night / "kit.yaml").read_text()
    assert all(it in settings for it in ("title: Friday", "paper: a4", "two_sided: no", "../templates", "logo.jpg"))
    (folder / night / "print.pdf").unlink()
    run("kit", folder / night)
    assert (folder / night / "print.pdf").read_bytes() == pdf


@pytest.mark.parametrize("change", ["nothing", "a move", "a spare"])
def test_the_zip_has_nothing_private_and_builds_the_same_pages(ask, run, night, tmp_path, change):
    if change == "a move":
        ask.on_row("move", night, 2, table="")
    elif change == "a spare":
        ask("nights/settings", file=night, settings={"spare": "1"})
    for name in ("Zqxv", "Vxqz"):
        ask.on_row("cell", night, 1, column=1, text=name)
    files = unzipped(data := ask.made(night, ""))
    assert not [it for it in files if it.startswith(("returned", "inbox")) or b"Zqxv" in files[it]]
    assert b"Vxqz" in files[".sheetsmith-kit.json"]
    zipfile.ZipFile(io.BytesIO(data)).extractall(tmp_path / "sent")
    (kit := tmp_path / "sent" / night).joinpath("print.pdf").unlink()
    run("kit", kit)
    assert (kit / "print.pdf").read_bytes() == files["print.pdf"]


@pytest.fixture
def old(tmp_path):
    return Routes(shutil.copytree(RELEASE / "studio", tmp_path / "old"))


def test_the_last_releases_first_night_opens_whole(old):
    listed = {it["night"] or it["name"]: len(it["characters"]) for it in old("characters/list")["files"]}
    assert listed == {"juniper.yaml": 1, "game-night.csv": 3, "studio-form-kit": 3}
    settings = old("nights/open", file="studio-form.csv")["settings"]
    assert [settings[it] for it in ("title", "paper", "parts")] == ["Spring Fair", "a4", ["sheets", "gm"]]
    files = unzipped(old.made("studio-form-kit", ""))
    corvo, text = stored(files["sheets/ines-corvo.pdf"]), " ".join(drawn(files["print.pdf"]))
    assert [corvo[it] for it in ("xp", "notes", "negative_traits-1-name")] == ["4", "Solved the sphinx.", "Ferries"]
    assert all(it in text for it in ("Spring Fair", "STARFALL", "Long Night", "up to 5")) and "Bramble" not in text
    pictures = [files[f"sheets/{it}.pdf"].count(b"DCTDecode") for it in ("uma-sable", "bea-juniper")]
    assert width(files["print.pdf"]) == 595 and pictures == [1, 2]
    assert old.client.get("/characters/portrait?file=juniper.yaml").status_code == 200


def test_the_last_releases_second_night_opens_whole(old):
    night = old("nights/open", file="game-night.csv")
    text = " ".join(drawn(old.made(night["file"])))
    assert all(it in text for it in ("Rhoswen Ironkettle", "Tau Singh", "Freddie Holloway", "Bursts into Flame"))
    assert not list(old.folder.glob("*.csv"))


def test_the_last_releases_sheets_and_export_still_find_their_night(old):
    (night,) = old("drop", RELEASE / "out" / "studio-sable.pdf")["nights"]
    assert [stored(sheet_of(old, night, "sable"))[it] for it in ("xp", "notes")] == ["1", "Won a silver cup."]
    before = rows_of(old.folder / night / "roster.csv")
    assert old("nights/of-rows", RELEASE / "studio-form.csv")["file"] == night
    bring_in(old, RELEASE / "studio-form.csv", night)
    old("drop", RELEASE / "studio" / night / "returned" / "corvo-back.pdf")
    assert rows_of(old.folder / night / "roster.csv") == before and len(before) == 3
