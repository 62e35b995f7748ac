"""An event's title and logo on sheets and books."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

import sheetsmith
from kit_support import type_into
from pdfs import drawn, picture, squeezed, stored, widgets
from sheetsmith.core.blocks import Art, Masthead
from support import GOOD

LONG = "The Twenty-Third Annual Metropolitan Library Teen Tabletop Weekend, " * 2 + "Room 4B"
EVENT = ["--title", "Spring Fair", "--logo", "logo.png"]


@pytest.fixture(autouse=True)
def logo(run):
    image = Image.new("RGBA", (300, 100))
    image.paste("magenta", (0, 0, 150, 100))
    image.save("logo.png")


def logo_box(pdf, page=0):
    red, green, blue = picture(pdf, page).convert("RGB").split()
    return ImageChops.subtract(ImageChops.darker(red, blue), green).point(lambda level: 255 * (level > 200)).getbbox()


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
@pytest.mark.parametrize("call", ["blank", "handout --paper a4", "booklet --paper a4", "booklet --layout zine"])
def test_the_event_costs_no_page_and_is_not_cached(run, game, call):
    command, *more = call.split()
    run(command, game, *more, "-o", "plain.pdf")
    run(command, game, *more, "-o", "event.pdf", "--title", LONG, "--logo", "logo.png")
    run(command, game, *more, "-o", "again.pdf")
    plain, pages = drawn("plain.pdf"), drawn("event.pdf")
    assert len(pages) == len(plain) and squeezed(LONG) in squeezed(pages[0]) and logo_box("event.pdf")
    assert drawn("again.pdf") == plain


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_no_field_moves_and_what_is_transparent_is_white(run, game):
    run("blank", game, "-o", "plain.pdf")
    run("blank", game, "-o", "event.pdf", *EVENT)
    assert [it["/Rect"] for it in widgets("event.pdf")] == [it["/Rect"] for it in widgets("plain.pdf")]
    _, top, right, bottom = logo_box("event.pdf")
    assert min(picture("event.pdf").convert("RGB").getpixel((right + 20, (top + bottom) // 2))) > 245


def test_a_full_sheet_with_no_masthead_makes_room(run, monkeypatch):
    from sheetsmith.games.bigfoot.print import sheet

    monkeypatch.setattr(sheet, Masthead.__name__, lambda draw, height, **scenery: Art(draw, height))
    run("sheet", GOOD / "sasquatch.yaml", "-o", "event.pdf", *EVENT)
    (page,) = drawn("event.pdf")
    ink = picture("event.pdf").convert("L").point(lambda level: 255 * (level < 200)).getbbox()
    assert "Spring Fair" in page and logo_box("event.pdf") and ink[1] >= 2 * 35 and ink[3] <= 2 * (792 - 35)
    assert max(it["/Rect"][3] for it in widgets("event.pdf")) < 792 - 36 - 26 - 26


def test_further_pages_have_it_and_the_file_holds_one_logo(run):
    Path("long.yaml").write_text(
        (GOOD / "mezteloc.yaml").read_text().partition("notes:")[0] + "\nnotes: " + "la " * 900
    )
    run("sheet", "long.yaml", "-o", "event.pdf", *EVENT)
    assert "Spring Fair" in drawn("event.pdf")[1] and logo_box("event.pdf", 1)
    assert Path("event.pdf").read_bytes().count(b"/Subtype/Image") == 1


def test_mono_makes_the_logo_grey(run):
    run("blank", "fsl", "-o", "event.pdf", "--mono", *EVENT)
    assert not logo_box("event.pdf") and b"/ColorSpace/DeviceGray" in Path("event.pdf").read_bytes()


def test_advance_keeps_the_event_and_the_logo_is_no_portrait(run):
    run("sheet", GOOD / "mezteloc.yaml", "-o", "event.pdf", *EVENT)
    box = logo_box("event.pdf")
    Path("logo.png").unlink()
    type_into("event.pdf", player="Sam")
    run("advance", "event.pdf", "award", 1)
    assert "Spring Fair" in drawn("event.pdf")[0] and box and logo_box("event.pdf") == box
    assert stored("event.pdf")["player"] == "Sam" and sheetsmith.load("event.pdf")[0].picture is None


@pytest.mark.parametrize(("file", "shown"), [("a.html", "<strong>*A* &amp; &lt;B&gt;"), ("a.md", r"**\*A\*")])
def test_books_for_screens_show_the_title(run, file, shown):
    run("handout", "fsl", "-o", file, "--title", "*A* & <B>")
    assert shown in Path(file).read_text(encoding="utf-8")


@pytest.mark.parametrize("call", ["blank fsl -o a.pdf", "handout fsl -o a.pdf", "kit fsl --seats 1"])
def test_a_missing_letter_is_told_once(run, call):
    assert run(*call.split(), "--title", "Fair \U0010fffd").stderr.count("The title has") == 1


@pytest.mark.parametrize(
    ("args", "code", "said"),
    [
        (["--logo", "logo.pgn"], 1, "There is no such file"),
        (["--logo", GOOD / "dwarf.yaml"], 1, "This logo is not a picture"),
        (["--title", "x" * 201], 2, "the limit is 200"),
    ],
)
def test_a_bad_event_writes_nothing(run, args, code, said):
    assert said in run("kit", "fsl", *args, code=code).stderr and not Path("output").exists()
