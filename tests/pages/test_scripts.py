"""Names in every script, on every kind of page."""

import io
from importlib.util import find_spec
from pathlib import Path

import pytest
from PIL import ImageChops, ImageFilter, ImageOps
from pypdf import PdfReader

import pdfs
import sheetsmith
from other_forms import Maker
from sheetsmith.layout import fonts
from support import GOOD, SCRIPTS

NAMES = ["نور الهدى", "אריה", "शक्ति", "น้ำผึ้ง", "小龙", "Sparky 🔥🐉"]


@pytest.fixture
def bare_machine(monkeypatch):
    """One with no fonts of its own, and without the extra."""
    monkeypatch.setattr(fonts, "machine_fonts", list)


def hero(name, **more):
    text = (GOOD / "mezteloc.yaml").read_text().replace("Mezteloc", name)
    Path("hero.yaml").write_text(text + "".join(f"{key}: {value}\n" for key, value in more.items()), "utf-8")
    return "hero.yaml"


def test_a_class_needs_no_font_but_for_chinese(run, bare_machine):
    said = run("kit", SCRIPTS / "class.csv", "--game", "fsl", "-o", "kit").stderr
    warnings = [line for line in said.splitlines() if "warning" in line]
    assert len(warnings) == 2 and all("6" in line.split(":")[1] and '"cjk" extra' in line for line in warnings)
    assert {pdfs.stored(path)["name"] for path in Path("kit/sheets").iterdir()} == set(NAMES)
    assert Path("kit/sheets/zoë-sparky.pdf").exists()
    assert all(pdfs.fonts("kit/print.pdf").values())
    scripts = {name.partition("+")[2].partition("-")[0] for name in pdfs.fonts("kit/print.pdf")}
    assert {f"NotoSans{it}" for it in ("Arabic", "Hebrew", "Devanagari", "Thai")} | {"NotoEmoji"} <= scripts


@pytest.mark.parametrize("name", ["शक्ति", "น้ำผึ้ง", "小龙", "Wren 🦊", "A\U00100001B"])
def test_a_name_can_be_found_on_the_sheet_the_hosts_page_the_tent_and_the_card(run, name):
    said = run("kit", hero(name, artifacts="[Ring]"), "--one-sided", "-o", "kit").stderr
    assert ("warning" in said) == ("\U00100001" in name)
    # pypdf reads the glyphs themselves, and PDFium what they are marked as standing for.
    pages = (
        [it.extract_text() for it in PdfReader("kit/print.pdf").pages]
        if "warning" in said
        else pdfs.drawn("kit/print.pdf")
    )
    having = [page for page in pages if pdfs.squeezed(name.replace("\U00100001", "▯")) in pdfs.squeezed(page)]
    for mark in ("What to print", "’S PAGE", "Draw yourself", "Name tents", "Held by"):
        assert any(mark in page for page in having), mark


def outline(image):
    """The ink of a picture, cut to its edges and brought to one size."""
    ink = ImageOps.invert(image.convert("L")).point(lambda level: 255 * (level > 110))
    return ink.crop(ink.getbbox()).resize((240, 60))


def alike(one, other):
    def stray(first, second):
        return ImageChops.subtract(first, second.filter(ImageFilter.MaxFilter(5))).histogram()[255]

    return max(stray(one, other), stray(other, one)) < 30


@pytest.mark.parametrize("name", NAMES)
def test_someone_elses_form_shows_a_name_as_our_sheet_does(run, name):
    Maker().field("A", "/FT/Tx/Rect[20 200 220 240]/DA(/Helv 14 Tf 0 g)").save()
    Path("map.yaml").write_text('A: "{{ player }}"')
    Path("hero.yaml").write_text((GOOD / "mezteloc.yaml").read_text() + f"player: {name}\n", "utf-8")
    run("sheet", "hero.yaml", "--strict", "-o", "ours.pdf")
    run("sheet", "hero.yaml", "--strict", "--form", "form.pdf", "--map", "map.yaml", "-o", "theirs.pdf")
    shown = []
    for file, field in (("ours.pdf", "player"), ("theirs.pdf", "A")):
        (box,) = (widget["/Rect"] for widget in pdfs.widgets(file) if widget.get("/T") == field)
        shown.append(outline(pdfs.crop(pdfs.picture(file, scale=6), box, 6, inset=0.6)))
    assert alike(*shown) and not alike(shown[0], ImageOps.mirror(shown[1]))


def test_a_paragraph_that_runs_from_the_right_starts_at_the_right(run):
    Path("house.yaml").write_text("game: fsl\ntext: |\n  שלום עולם\n\n  Quokka\n", "utf-8")
    run("booklet", "fsl", "--rules", "house.yaml", "--strict", "-o", "book.pdf")
    lefts = {letter: box[0] for letter, _, box in pdfs.letters("book.pdf") if letter in "שעQ"}
    assert lefts["ש"] > lefts["ע"] > 300


def test_a_cff_collection_is_embedded_and_drawn(run, bare_machine):
    collection = Path(find_spec("noto_cjk_sans_otc").origin).with_name("NotoSansCJK-Regular.ttc")
    run("sheet", hero("一二三"), "--font", collection, "--strict", "-o", "hero.pdf")
    assert b"/CIDFontType0" in Path("hero.pdf").read_bytes()
    (box,) = (widget["/Rect"] for widget in pdfs.widgets("hero.pdf") if widget.get("/T") == "name")
    ink = outline(pdfs.crop(pdfs.picture("hero.pdf", scale=6), box, 6, inset=0.6))
    # These three are one, two and three strokes across.
    columns = ["".join("x" if ink.getpixel((x, y)) > 127 else " " for y in range(60)) for x in (40, 120, 200)]
    assert [len(column.split()) for column in columns] == [1, 2, 3]


def test_pasted_markup_breaks_strikes_out_and_is_not_printed(run):
    said = run("booklet", "fsl", "--rules", SCRIPTS / "pasted-markup.yaml", "--strict", "-o", "book.pdf").stderr
    assert said == ""
    pages = [page.extract_text() for page in PdfReader(io.BytesIO(Path("book.pdf").read_bytes())).pages]
    (page,) = (page for page in pages if "crisps" in page)
    assert "div" not in page and "First line \nsecond line, and an old rule." in page
    run("booklet", "fsl", "--rules", SCRIPTS / "pasted-markup.yaml", "-o", "book.html")
    assert "First line<br>second line, and an <s>old rule</s>." in Path("book.html").read_text("utf-8")


def test_a_sheet_reads_back_with_every_name_whole(run):
    run("sheet", SCRIPTS / "class.csv", SCRIPTS / "emoji.csv", "--game", "fsl", "-o", "pack.pdf")
    typed = sheetsmith.load([SCRIPTS / "class.csv", SCRIPTS / "emoji.csv"], game="fsl")
    assert [it.character for it in sheetsmith.load("pack.pdf")] == [it.character for it in typed]


def test_a_continued_paragraph_keeps_its_direction(run):
    run("sheet", hero("Wren", notes="שלום " + "word " * 300 + "Q ת"), "--flatten", "-o", "hero.pdf")
    lefts = {letter: box[0] for letter, _, box in pdfs.letters("hero.pdf") if letter in "Qת"}
    assert lefts["ת"] < lefts["Q"]


def test_a_comb_field_shows_hebrew_from_the_right(run):
    Maker().field("A", f"/FT/Tx/Rect[20 200 220 224]/Ff {1 << 24}/MaxLen 10").save()
    Path("map.yaml").write_text('A: "{{ name }}"')
    run("sheet", hero("אריה"), "--form", "form.pdf", "--map", "map.yaml", "-o", "out.pdf")
    assert "".join(letter for letter, _, _ in sorted(pdfs.letters("out.pdf"), key=lambda it: -it[2][0])) == "אריה"
