"""The sheets as stored and as drawn."""

import io
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader, PdfWriter

import pdfs
import sheetsmith
import strategies
from sheetsmith import PrintOptions
from sheetsmith.core.sheet import STATE_FIELD, field_name, leaves
from sheetsmith.games.fsl import Artifact
from sheetsmith.layout import fonts
from sheetsmith.pages.sheet.builder import SheetBuilder
from sheetsmith.workflows.sheets import sheet_bytes
from support import GOOD

GAMES = ["bigfoot", "fsl"]
EXAMPLES = ["sasquatch", "dwarf", "mezteloc"]
CJK_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
BUILDER = SheetBuilder(PrintOptions())


def sample(name):
    return sheetsmith.load(GOOD / f"{name}.yaml")


def changed(name_of_sample, **changes):
    (entry,) = sample(name_of_sample)
    return sheetsmith.check_character(entry.game, replace(entry.character, **changes))


def sheet(*entries, **options):
    out = io.BytesIO()
    BUILDER.write(entries, out, **options)
    return out.getvalue()


def printed_texts(entry):
    data = entry.game.to_sheet(entry.game.dump(entry.character))
    skipped = ("game", "history", "portrait")
    return {path: text for path, text in leaves(data) if isinstance(text, str) and text and path[0] not in skipped}


def assert_whole(entry):
    """Each text is stored exactly, in one field or several, and each of those is drawn."""
    pdf = sheet(entry)
    stored, drawn = pdfs.stored(pdf), pdfs.squeezed("".join(pdfs.drawn(pdf)))
    joins = json.loads(stored[STATE_FIELD])["joins"]
    for path, text in printed_texts(entry).items():
        names = [name for part in range(1, 99) if (name := field_name(path, part)) in stored]
        assert "".join(joins.get(name, "") + stored[name] for name in names) == text
        for name in names:
            assert pdfs.squeezed(stored[name]) in drawn
    for letter, size, (left, bottom, right, top) in pdfs.letters(pdf):
        assert size > 6.99 or letter.isdigit(), letter  # The faces of the drawn dice are smaller.
        assert min(left, bottom, 612 - right, 792 - top) > 35


@settings(max_examples=25)
@given(strategies.entries)
def test_any_legal_character_is_stored_and_drawn_whole(entry):
    assert_whole(entry)


@pytest.mark.parametrize("name", [*EXAMPLES, "veteran", "alphabets", "literal-text", "typed-by-hand"])
def test_the_samples_are_stored_and_drawn_whole(name):
    for entry in sample(name):
        assert_whole(entry)


def test_very_long_texts_are_stored_and_drawn_whole():
    notes = " ".join(f"word{number}" for number in range(4_000))
    assert_whole(changed("sasquatch", name="W" * 1000, player="Ж" * 1000, notes=notes))


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_new_character_takes_one_page(name):
    assert len(pdfs.drawn(sheet(*sample(name)))) == 1


def test_the_veteran_continues_on_fillable_pages():
    pdf = sheet(*sample("veteran"))
    first, *_, last = pdfs.drawn(pdf)
    assert "Continues on page 2" in first
    assert "This is the last line of the notes." in last
    assert "strengths-12-name" in [widget.get("/T") for widget in pdfs.widgets(pdf, 1)]


@pytest.mark.parametrize(
    ("words", "size", "lines", "count"), [(1, 30, 1, 1), (6, None, 1, 1), (24, None, 2, 1), (120, 7, 2, 2)]
)
def test_long_text_shrinks_then_wraps_then_continues(words, size, lines, count):
    pdf = sheet(changed("mezteloc", name=" ".join(["Ember"] * words)))
    widget = pdfs.widgets(pdf)[0]
    fitted = float(widget["/DA"].split()[1])
    assert fitted == size if size else 7 <= fitted < 30
    assert bool(widget["/Ff"] & 1 << 12) == (lines > 1)
    assert len(pdfs.drawn(pdf)) == count


@pytest.mark.parametrize("name", ["veteran", "mezteloc", "alphabets"])
def test_values_show_in_pdfium_without_a_click(name):
    entry = sample(name)[-1]
    pdf = sheet(entry)
    bare = PdfWriter(clone_from=io.BytesIO(pdf))
    bare.remove_annotations(None)
    bare.write(out := io.BytesIO())
    shown = ImageChops.difference(pdfs.picture(pdf), pdfs.picture(out.getvalue()))
    for widget in pdfs.widgets(pdf):
        # The lines to write notes on are part of their field.
        filled = widget.get("/AS", widget.get("/V")) not in ("", "/Off")
        if widget["/T"] == "notes" and not filled:
            continue
        assert bool(pdfs.crop(shown, widget["/Rect"]).getbbox()) == filled, widget.get("/T")


@pytest.mark.parametrize("name", ["veteran", "mezteloc"])
def test_a_flattened_sheet_looks_the_same_and_has_no_fields(name):
    fillable, flat = sheet(*sample(name)), sheet(*sample(name), flatten=True)
    assert (pdfs.stored(flat), pdfs.widgets(flat)) == ({}, [])
    assert sorted(it[0] for it in pdfs.letters(flat)) == sorted(it[0] for it in pdfs.letters(fillable))
    assert ImageStat.Stat(ImageChops.difference(pdfs.picture(fillable), pdfs.picture(flat)).convert("L")).mean[0] < 0.5


@pytest.mark.parametrize("game", GAMES)
def test_every_field_has_a_name_a_tooltip_and_room_to_write(game, tmp_path):
    widgets = pdfs.widgets(sheetsmith.write_blank(game, tmp_path / "blank.pdf"))
    assert [widget["/T"] for widget in widgets[:3]] == ["name", "player", "table"]
    for widget in widgets:
        field = widget if "/T" in widget else widget["/Parent"]
        left, bottom, right, top = widget["/Rect"]
        assert field["/T"] and widget["/TU"] and "/N" in widget["/AP"]
        assert "/MaxLen" not in field
        if field["/FT"] == "/Ch":
            assert (field["/Opt"][0].strip(), field["/V"]) == ("", "")
            assert right - left > 27.99 and top - bottom > 21.99
        if field["/FT"] == "/Btn":
            assert right - left == pytest.approx(12)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("name", ["sasquatch", "mezteloc"])
def test_margins_ink_fonts_title_and_language(name, paper):
    (entry,) = sample(name)
    pdf = sheet_bytes([entry], PrintOptions(paper))
    reader, grey = PdfReader(io.BytesIO(pdf)), pdfs.picture(pdf).convert("L")
    assert round(reader.pages[0].mediabox.width) == {"letter": 612, "a4": 595}[paper]
    left, top, right, bottom = ImageChops.invert(grey).getbbox()
    assert min(left, top, grey.width - right, grey.height - bottom) / 2 >= 35
    assert 1 - ImageStat.Stat(grey).mean[0] / 255 <= 0.08
    assert set(pdfs.fonts(pdf).values()) == {True}
    assert reader.metadata.title.startswith(entry.name)
    assert reader.root_object["/Lang"] == "en"
    assert "/NeedAppearances" not in reader.root_object["/AcroForm"]


def colourfulness(image):
    red, green, _ = image.split()
    return ImageChops.difference(red, green).getextrema()[1]


@pytest.mark.parametrize("name", ["sasquatch", "mezteloc"])
def test_mono_has_no_colour(name):
    assert colourfulness(pdfs.picture(sheet(*sample(name), flatten=True))) > 40
    assert colourfulness(pdfs.picture(sheet_bytes(sample(name), PrintOptions(mono=True), flatten=True))) < 8


def test_the_fsl_sheet_prints_this_characters_odds(tmp_path):
    (text,) = pdfs.drawn(sheet(*sample("mezteloc")))
    assert "for Skill d6 and Luck d4" in text
    assert "No trait 92% 69% 40% 18% 11% 7% 4% 1% 1%" in text
    (blank,) = pdfs.drawn(sheetsmith.write_blank("fsl", tmp_path / "blank.pdf"))
    assert "Skilled, no trait 92% 69% 40%" in blank and "Lucky, no trait 81% 63% 40%" in blank


def test_the_fsl_tag_is_a_drop_down_beside_the_dice_that_each_gives(tmp_path):
    blank = sheetsmith.write_blank("fsl", tmp_path / "blank.pdf")
    (tag,) = [widget for widget in pdfs.widgets(blank) if widget.get("/T") == "tag"]
    assert (tag["/FT"], tag["/Opt"]) == ("/Ch", [" ", "skilled", "lucky"])
    assert "skilled:Skilld6,Luckd4ortaglucky:Skilld4,Luckd6Tag" in pdfs.squeezed(pdfs.drawn(blank)[0])


def test_a_portrait_is_upright_and_scaled_to_print_size(run):
    photo = Image.new("RGB", (3000, 2000), "blue")
    photo.paste("red", (0, 0, 1500, 2000))
    turned = Image.Exif()
    turned[0x0112] = 6  # The camera was on its side, so the left of the file is the top of the scene.
    photo.save("me.jpg", exif=turned)
    Path("hero.yaml").write_text((GOOD / "mezteloc.yaml").read_text() + "portrait: me.jpg\n")
    run("sheet", "hero.yaml", "-o", "hero.pdf")
    image = pdfs.picture("hero.pdf", scale=1)
    (top_red, _, top_blue), (low_red, _, low_blue) = image.getpixel((525, 60)), image.getpixel((525, 125))
    assert top_red > 200 > top_blue and low_blue > 200 > low_red
    assert max(PdfReader("hero.pdf").pages[0].images["/Portrait"].image.size) <= 1000
    assert "Draw yourself here" not in pdfs.drawn("hero.pdf")[0]


def test_text_that_cannot_be_drawn_is_warned_of_and_stored(run):
    name = "A\U00100001"
    Path("hero.yaml").write_text((GOOD / "mezteloc.yaml").read_text().replace("Mezteloc", name), "utf-8")
    warning = run("sheet", "hero.yaml", "-o", "hero.pdf").stderr
    assert "warning: Name " in warning and "U+100001" in warning
    assert pdfs.stored("hero.pdf")["name"] == name
    run("sheet", "hero.yaml", "-o", "strict.pdf", "--strict", code=1)
    assert not Path("strict.pdf").exists()


@pytest.mark.viewers
def test_font_option_comes_before_the_machines_fonts(run, needs, monkeypatch):
    monkeypatch.setattr(fonts, "machine_fonts", list)
    Path("hero.yaml").write_text((GOOD / "mezteloc.yaml").read_text().replace("Mezteloc", "龍の騎士"), "utf-8")
    assert "--font" in run("sheet", "hero.yaml", "-o", "hero.pdf").stderr
    assert run("sheet", "hero.yaml", "-o", "hero.pdf", "--font", needs(CJK_FONT)).stderr == ""
    assert "龍の騎士" in pdfs.drawn("hero.pdf")[0]


def test_a_file_that_is_no_font_is_refused(run):
    Path("font.ttf").write_text("not a font")
    assert "cannot be embedded" in run("blank", "fsl", "--font", "font.ttf", code=1).stderr


def test_the_same_input_gives_the_same_bytes_with_or_without_the_cache(tmp_path, monkeypatch):
    made = []
    for seed, cache in enumerate(["", tmp_path / "cache", tmp_path / "cache"]):
        monkeypatch.setenv("PYTHONHASHSEED", str(seed))
        monkeypatch.setenv("SHEETSMITH_CACHE", str(cache))
        subprocess.run([sys.executable, "-m", "sheetsmith", "sheet", GOOD, "-o", tmp_path / f"{seed}.pdf"], check=True)
        made.append((tmp_path / f"{seed}.pdf").read_bytes())
    assert made[0] == made[1] == made[2]
    assert list((tmp_path / "cache").iterdir())


def test_the_odds_show_an_artifact_that_changes_the_dice_before_one_that_does_not():
    entry = changed("mezteloc", artifacts=(Artifact("Ring", "disadvantage"), Artifact("Lens", skill=14)))
    assert "With Lens" in pdfs.drawn(sheet(entry))[0]


@pytest.mark.parametrize("command", [("blank", "fsl"), ("sheet", GOOD / "mezteloc.yaml")])
def test_a_template_in_the_wrong_folder_is_warned_of(run, command):
    Path("mine").mkdir()
    Path("mine/sheet.md.j2").write_text("## roll")
    assert "sheet.md.j2: warning" in run(*command, "--templates", "mine").stderr
    run(*command, "--templates", "mine", "--strict", code=1)


def test_a_design_that_would_drop_a_value_is_refused():
    (entry,) = sample("veteran")

    class Careless(type(entry.game)):
        def sheet(self):
            return replace(super().sheet(), listings=())

    with pytest.raises(sheetsmith.SheetsmithError, match="no place for Old Harrow's Strength 7"):
        sheet(replace(entry, game=Careless(**vars(entry.game))))
