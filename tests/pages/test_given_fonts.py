"""Fonts as people have them: one file for everything, with some colour, or packed for the web."""

import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from PIL import Image, ImageChops, ImageStat

import pdfs
from sheetsmith.core import limits
from studio_support import Routes
from support import ROOT

HERO = ROOT / "tests/samples/good/dwarf.yaml"
LETTERS = [chr(code) for code in range(33, 127)]


def bars(flavor=None, coloured="", only_coloured="", padding=0):
    """A font in which every letter is an upright bar."""
    names = {letter: f"uni{ord(letter):04X}" for letter in [" ", *LETTERS]}
    glyphs = {}
    for letter, name in {"": ".notdef", **names}.items():
        pen = TTGlyphPen(None)
        if letter.strip() and letter not in only_coloured:
            pen.moveTo((200, 0))
            for point in ((200, 700), (300, 700), (300, 0)):
                pen.lineTo(point)
            pen.closePath()
        glyphs[name] = pen.glyph()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord(letter): name for letter, name in names.items()})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 200)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Bars", "styleName": "Regular", "psName": "Bars"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    font = builder.font
    if coloured or only_coloured:
        font["COLR"] = buildCOLR({names[it]: [(names["!"], 0)] for it in {*coloured, *only_coloured}})
        font["CPAL"] = buildCPAL([[(1, 0, 0, 1)]])
    if padding:
        font["junk"] = newTable("junk")
        font["junk"].data = bytes(padding)
    font.flavor = flavor
    font.save(out := io.BytesIO(), reorderTables=None)
    return out.getvalue()


def styled(**fonts):
    """The flags for a style with these fonts."""
    (folder := Path("own/bigfoot")).mkdir(parents=True, exist_ok=True)
    for key, data in fonts.items():
        (folder / f"{key}.font").write_bytes(data)
    (folder / "style.yaml").write_text("fonts:\n" + "".join(f"  {key}: {key}.font\n" for key in fonts))
    return "--templates", "own"


def booklet(run, text, flags, name="book.pdf"):
    Path("rules.yaml").write_text(f"game: bigfoot\ntitle: Club\ntext: '{text}'\n", "utf-8")
    run("booklet", "bigfoot", "--rules", "rules.yaml", "-o", name, *flags)
    return Path(name)


def inks(pdf, letter):
    """Each place where a letter is drawn, ten times its size, white on black."""
    (number,) = (number for number, page in enumerate(pdfs.drawn(pdf)) if letter in page)
    page = ImageChops.invert(pdfs.picture(pdf, number, scale=10).convert("L"))
    boxes = [box for found, _, box in pdfs.letters(pdf) if found == letter]
    return [pdfs.crop(page, box, scale=10, inset=-0.6) for box in boxes]


def weight(ink):
    return ImageStat.Stat(ink).sum[0]


def lean(ink):
    """How many pixels the upper half begins to the right of the lower."""
    upper, lower = (ink.crop((0, top, ink.width, top + ink.height // 2)) for top in (0, ink.height // 2))
    return upper.getbbox()[0] - lower.getbbox()[0]


def test_one_font_is_thickened_and_slanted_and_read_once(run):
    pdf = booklet(run, "a @ b **a @ b** *a @ b* end", styled(text=bars()))
    plain, bold, italic = inks(pdf, "@")
    assert [weight(it) > 1.25 * weight(plain) for it in (bold, italic)] == [True, False]
    assert [lean(it) > 3 for it in (plain, bold, italic)] == [False, False, True]
    assert "a @ b a @ b a @ b end" in " ".join(pdfs.drawn(pdf))
    assert sum("Bars" in name for name in pdfs.fonts(pdf)) == 1


def test_a_bold_that_is_given_is_not_thickened(run):
    pdf = booklet(run, "a @ b **a @ b** *a @ b*", styled(text=bars(), bold=bars()))
    plain, bold, italic = inks(pdf, "@")
    assert weight(bold) == pytest.approx(weight(plain), rel=0.15) and lean(italic) > 3


def test_letters_from_another_font_keep_their_place_in_thickened_text(run):
    places = []
    for fonts in ({"text": bars()}, {"text": bars(), "bold": bars()}):
        pdf = booklet(run, "**abЖcdЖ**", styled(**fonts))
        places.append([box[0] for letter, _, box in pdfs.letters(pdf) if letter == "Ж"])
    assert len(places[0]) == 2 and places[0] == pytest.approx(places[1], abs=0.05)


def test_a_fields_bold_is_thickened(run):
    found = []
    for name, fonts in (("one.pdf", {"text": bars()}), ("two.pdf", {"text": bars(), "bold": bars()})):
        run("sheet", HERO, "-o", name, *styled(**fonts))
        box = next(it["/Rect"] for it in pdfs.widgets(name) if it.get("/T") == "noun")
        found.append(weight(ImageChops.invert(pdfs.crop(pdfs.picture(name, scale=4), box, 4, 1).convert("L"))))
    assert found[0] > 1.2 * found[1] and pdfs.drawn("one.pdf")[0].split() == pdfs.drawn("two.pdf")[0].split()


@pytest.mark.viewers
def test_a_browser_thickens_and_slants_one_font(run, browser):
    page = browser.new_page(device_scale_factor=4)
    page.goto(booklet(run, "**@1** *@2*", styled(text=bars()), "book.html").resolve().as_uri())
    page.evaluate("document.fonts.ready")
    bold, italic = (
        ImageChops.invert(Image.open(io.BytesIO(page.get_by_text(it).screenshot())).convert("L")).point(
            lambda level: 255 * (level > 128)
        )
        for it in ("@1", "@2")
    )
    assert weight(bold) > 1.15 * weight(italic) and lean(italic) > 3


def test_a_font_with_some_colour_prints_its_outlines(run):
    pdf = booklet(run, "a @ b ^ c", styled(text=bars(coloured="@", only_coloured="^")))
    (bar,), (caret,) = inks(pdf, "@"), inks(pdf, "^")
    # The caret has no outline, so it is ours, which is wider than a bar.
    assert weight(bar) and weight(caret) and caret.width > 1.5 * bar.width
    assert "Bars" in pdfs.fonts_of_letters(pdf)


def test_a_font_that_is_only_colour_is_refused(run):
    Path("font.ttf").write_bytes(bars(only_coloured="".join(LETTERS)))
    assert "has outlines" in run("blank", "fsl", "--font", "font.ttf", code=1).stderr


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font_prints_as_the_font_in_it(run, flavor):
    run("blank", "bigfoot", "-o", "plain.pdf", *styled(text=bars()))
    flags = styled(text=bars(flavor))
    for name in ("web.pdf", "cached.pdf"):
        subprocess.run([sys.executable, "-m", "sheetsmith", "blank", "bigfoot", "-o", name, *flags], check=True)
        assert "Bars" in pdfs.fonts_of_letters(name) and pdfs.picture(name) == pdfs.picture("plain.pdf")
    assert re.search("@font-face[^}]*base64,AAEAAA", booklet(run, "Hi", flags, "book.html").read_text("utf-8"))


def test_a_kit_keeps_a_web_font_that_was_given_with_the_flag(run):
    font = TTFont(io.BytesIO(bars("woff2")))
    for table in font["cmap"].tables:
        table.cmap[0x13A0] = "uni0041"
    font.save("rare.woff2")
    Path("hero.yaml").write_text(HERO.read_text("utf-8") + "name: Al \u13a0\n", "utf-8")
    run("kit", "hero.yaml", "-o", "kit", "--font", "rare.woff2")
    Path("rare.woff2").unlink()
    Path("kit/print.pdf").unlink()
    run("kit", "kit")
    assert any("Bars" in name for name in pdfs.fonts("kit/print.pdf"))


def test_the_studio_takes_a_web_font(tmp_path):
    ask = Routes(tmp_path)
    seen = {"game": "bigfoot", "values": {}, "seen": [{}], "field": "fonts.text"}
    assert ask("style/save", ("Bars.woff2", bars("woff2")), **seen)["values"] == {"fonts": {"text": "text-bars.woff2"}}


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_damaged_or_oversized_web_font_is_refused(run, monkeypatch, flavor):
    whole = bars(flavor)
    for damaged in (whole[:4], whole[:60], whole[:-40], whole[:-200] + bytes(200)):
        Path("font.woff").write_bytes(damaged)
        assert "font.woff: error: This font is damaged." in run("blank", "fsl", "--font", "font.woff", code=1).stderr
    monkeypatch.setattr(limits, "FONT_BYTES", limits.MEGABYTE)
    flags = styled(text=bars(flavor, padding=2 * limits.MEGABYTE))
    assert '2:9: error: "text.font": This font unpacks to over 1 MB.' in run("blank", "bigfoot", *flags, code=1).stderr


def test_other_fonts_load_no_library_for_web_fonts(run):
    args = ["blank", "bigfoot", *styled(text=bars())]
    code = f"import sys; from sheetsmith.cli import cli; cli({args!r}, standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.split()
    assert b"uharfbuzz" in loaded and b"brotli" not in loaded
