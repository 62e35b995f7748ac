"""A sheet that is drawn again keeps its look, and none of the text that its player deleted."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import StreamObject

from pdfium_forms import edit
from pdfs import drawn, picture, stored
from support import GOOD, TESTS

HERO = GOOD / "mezteloc.yaml"
MINE = ["--templates", "mine"]
LOOKS = {
    "paper": (["--paper", "a4"], ["--paper", "letter"]),
    "mono": (["--mono"], ["--colour"]),
    "large print": (["--large-print"], ["--usual-print"]),
    "title": (["--title", "Spring Fair"], ["--title", "Autumn Fair"]),
    "logo": (["--logo", "red.png"], ["--logo", "blue.png"]),
}


@pytest.fixture(autouse=True)
def files(run):
    for colour in ("red", "blue"):
        Image.new("RGB", (300, 100), colour).save(f"{colour}.png")
    for folder, title in (("mine", "Space Goats"), ("other", "Sea Cows")):
        Path(folder, "fsl").mkdir(parents=True)
        Path(folder, "fsl", "style.yaml").write_text(f'title: {title}\naccent: "#6a2c91"\n')


def seen(pdf):
    """Each page's words, and a coarse picture that forgives a logo its second compression."""
    pictures = (picture(pdf, page, 0.5) for page in range(len(PdfReader(pdf).pages)))
    return drawn(pdf), [(it.size, it.reduce(8).tobytes()) for it in pictures]


def look_alike(one, other):
    (words, pictures), (other_words, other_pictures) = one, other
    return words == other_words and all(
        size == other_size and max(abs(a - b) for a, b in zip(levels, other_levels, strict=True)) < 8
        for (size, levels), (other_size, other_levels) in zip(pictures, other_pictures, strict=True)
    )


@pytest.mark.parametrize("name", LOOKS)
def test_a_choice_is_kept_unless_another_is_given(run, name):
    chosen, other = LOOKS[name]
    run("sheet", HERO, "-o", "first.pdf", *chosen)
    run("sheet", HERO, "-o", "other.pdf", *other)
    edit("first.pdf", "saved.pdf", {"name": "Mezteloc"})
    run("sheet", "saved.pdf", "-o", "kept.pdf")
    run("sheet", "saved.pdf", "-o", "changed.pdf", *other)
    assert look_alike(seen("kept.pdf"), seen("first.pdf")) and look_alike(seen("changed.pdf"), seen("other.pdf"))
    assert not look_alike(seen("kept.pdf"), seen("changed.pdf"))


def test_letter_is_kept_where_a4_is_usual(run, monkeypatch):
    run("sheet", HERO, "-o", "first.pdf")
    monkeypatch.setenv("LC_PAPER", "de_DE")
    run("sheet", "first.pdf", "-o", "kept.pdf")
    assert PdfReader("kept.pdf").pages[0].mediabox.width == 612


def test_a_phone_page_has_the_look_too(run):
    run("sheet", HERO, "-o", "first.pdf", *MINE, "--title", "Spring Fair", "--logo", "red.png", "--large-print")
    run("sheet", "first.pdf", "-o", "kept.html", *MINE)
    run("sheet", "first.pdf", "-o", "changed.html", *MINE, "--title", "Autumn Fair", "--usual-print")
    kept, changed = (Path(name).read_text("utf-8") for name in ("kept.html", "changed.html"))
    assert all(it in kept for it in ("Space Goats", "Spring Fair", "data:image/jpeg", "font-size: 133%"))
    assert "Autumn Fair" in changed and "Spring Fair" not in changed and "font-size: 133%" not in changed


def test_several_sheets_each_keep_their_own_in_a_folder_and_in_a_pack(run):
    looks = [["--paper", "a4", "--logo", "red.png", "--title", "Fair"], ["--mono"], ["--logo", "blue.png"]]
    for name, look in zip("abc", looks, strict=True):
        Path("hero.yaml").write_text(HERO.read_text("utf-8").replace("name: Mezteloc", f"name: {name}"), "utf-8")
        run("sheet", "hero.yaml", "-o", f"first/{name}.pdf", *look)
    run("sheet", "first", "-o", "each")
    run("sheet", "first", "-o", "pack.pdf")
    run("sheet", "pack.pdf", "-o", "unpacked")
    for at, name in enumerate("abc"):
        first = seen(f"first/{name}.pdf")
        assert look_alike(first, [pages[at : at + 1] for pages in seen("pack.pdf")])
        assert look_alike(first, seen(f"each/{name}.pdf")) and look_alike(first, seen(f"unpacked/{name}.pdf"))


def test_several_sheets_each_keep_their_own_in_one_web_page(run):
    run("sheet", HERO, "-o", "a.pdf", "--title", "Spring Fair", "--logo", "red.png", "--large-print")
    run("sheet", HERO, "-o", "b.pdf", "--title", "Autumn Fair")
    for output in ("both.html", "both.md"):
        run("sheet", "a.pdf", "b.pdf", "-o", output)
        assert all(Path(output).read_text("utf-8").count(it) == 1 for it in ("Spring Fair", "Autumn Fair"))
    before, first, second = Path("both.html").read_text("utf-8").split("<article")
    own = ("Spring Fair", 'class="logo"', ' large">')
    assert all(it in first and it not in second for it in own) and "Autumn Fair" in second
    assert "Fair" not in before and "font-size: 133%" not in before


def test_a_style_is_kept_or_replaced(run):
    run("sheet", HERO, "-o", "first.pdf", *MINE)
    run("sheet", "first.pdf", "-o", "kept.pdf", *MINE)
    run("sheet", "first.pdf", "-o", "changed.pdf", "--templates", "other")
    assert look_alike(seen("kept.pdf"), seen("first.pdf")) and "sea cows" in drawn("changed.pdf")[0].lower()


@pytest.mark.parametrize("more", [[], ["--force"], ["--templates", "empty"]])
@pytest.mark.parametrize("call", ["sheet -o new.pdf", "sheet -o new.html", "sheet -o new", "advance award 1"])
def test_a_missing_style_stops_the_run(run, call, more):
    Path("empty").mkdir()
    run("sheet", HERO, "-o", "first.pdf", *MINE)
    before, (command, *rest) = Path("first.pdf").read_bytes(), call.split()
    said = run(command, "first.pdf", *rest, *more, code=1).stderr
    assert "Space Goats" in said and "--templates" in said
    assert Path("first.pdf").read_bytes() == before and not list(Path().glob("new*"))


def test_convert_is_the_way_out_of_a_style(run):
    run("sheet", HERO, "-o", "first.pdf", *MINE)
    run("convert", "first.pdf", "-o", "plain.yaml")
    run("sheet", "plain.yaml", "-o", "plain.pdf")
    assert "space goats" not in drawn("plain.pdf")[0].lower()


def everything_in(path):
    """A file's bytes, and of a PDF each object and each stream as it is when decoded."""
    found = [Path(path).read_bytes()]
    if path.endswith(".pdf"):
        reader = PdfReader(path)
        for thing in map(reader.get_object, range(1, reader.trailer["/Size"])):
            found += [repr(thing).encode(), thing.get_data() if isinstance(thing, StreamObject) else b""]
    return b"".join(found).replace(b"\0", b"")


@pytest.mark.parametrize("appending", [False, True])
@pytest.mark.parametrize("call", ["sheet -o new.pdf", "sheet -o new.html", "advance award 1 -o new.pdf"])
def test_deleted_text_is_gone(run, call, appending):
    more = "player: Rumpelstiltskin\nnotes: |\n  Lives at Quince Lane.\n  Likes owls.\nartifacts: [Zircon]\n"
    Path("hero.yaml").write_text(HERO.read_text("utf-8") + more, "utf-8")
    run("sheet", "hero.yaml", "-o", "first.pdf")
    edit("first.pdf", "saved.pdf", {"player": "", "notes": "Likes owls.", "artifacts-1-name": ""}, appending)
    command, *rest = call.split()
    run(command, "saved.pdf", *rest)
    old, new = everything_in("first.pdf"), everything_in(rest[-1])
    assert b"Likes owls" in new and all(it in old and it not in new for it in (b"Rumpel", b"Quince", b"Zircon"))


@pytest.mark.parametrize("output", ["new.pdf", "new.html"])
def test_so_is_what_a_sheet_of_release_a93f5a8_kept_hidden(run, output):
    shutil.copyfile(TESTS / "fixtures" / "release-a93f5a8" / "out" / "ash-chrome.pdf", "first.pdf")
    edit("first.pdf", "saved.pdf", {"concept": "Squire", "positive_traits-3-name": "Chess"})
    assert "Burglar" in stored("saved.pdf")["sheetsmith"]
    run("sheet", "saved.pdf", "-o", output)
    new = everything_in(output)
    assert b"Squire" in new and b"Burglar" not in new and b"Knots" not in new
