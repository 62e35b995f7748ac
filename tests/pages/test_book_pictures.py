"""Markdown images in templates and house text, and a cover picture."""

import io
import json
import re
import shutil
from base64 import b64decode
from dataclasses import replace
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from pdfs import drawn, picture
from sheetsmith.catalog import by_the_book
from sheetsmith.core.paper import PrintOptions
from sheetsmith.core.problems import SheetsmithError
from sheetsmith.formats.pictures import read_cover
from sheetsmith.pages.book.books import Books
from sheetsmith.pages.styles import Styles
from sheetsmith.workflows.books import make_handout
from sheetsmith.workflows.options import RunOptions

BLUE = (0, 0, 255)


def save(name, size=(1200, 600), colour=BLUE, **options):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGBA" if len(colour) == 4 else "RGB", size, colour).save(name, "PNG", **options)


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def house(text):
    write("club/house.yaml", f"game: fsl\ntext: {json.dumps(text)}\n")
    return "--rules", "club/house.yaml"


def handout(run, text, *options, output="out.pdf"):
    write("mine/fsl/handout.md.j2", f"# Mine\n## Goats\n{text}\n")
    return run("handout", "fsl", "--templates", "mine", "-o", output, *options).stderr


def placed(pdf):
    """The left, bottom, right and top of each picture in a file."""
    with pypdfium2.PdfDocument(Path(pdf).read_bytes()) as document:
        images = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
        return [image.get_bounds() for page in document for image in page.get_objects(images)]


def sizes(pdf):
    return [(round(right - left), round(top - bottom)) for left, bottom, right, top in placed(pdf)]


def blue_box(image):
    red, _, blue = image.convert("RGB").split()
    return ImageChops.subtract(blue, red).point(lambda level: 255 * (level > 200)).getbbox()


def descriptions(pdf):
    def within(node):
        node = node.get_object()
        if isinstance(node, list):
            return [found for child in node for found in within(child)]
        if not isinstance(node, dict):
            return []
        return [node["/Alt"]] if node.get("/S") == "/Figure" else within(node["/K"]) if "/K" in node else []

    return within(PdfReader(pdf).root_object["/StructTreeRoot"])


def test_a_picture_fits_its_column_and_is_read_out_as_its_description(run):
    save("mine/fsl/art/goat.png")
    assert handout(run, "![A *blue* goat](art/goat.png)\n\n![](art/goat.png)") == ""
    assert sizes("out.pdf") == [(253, 126)] * 2
    assert descriptions("out.pdf") == ["A blue goat"]
    assert "goat.png" not in drawn(Path("out.pdf"))[0]
    assert Path("out.pdf").read_bytes().count(b"/Subtype/Image") == 1
    assert PdfReader("out.pdf").pages[0].images[0].image.size == (1200, 600)


def test_a_small_picture_is_not_enlarged_and_an_icon_stays_in_its_sentence(run):
    save("mine/fsl/die.png", (64, 64))
    save("mine/fsl/sharp.png", (300, 300), dpi=(300, 300))
    warnings = handout(run, "![](die.png)\n\n![](sharp.png)\n\nRoll ![a die](die.png) to hit.")
    assert sizes("out.pdf") == [(48, 48), (72, 72), (12, 12)]
    assert re.search("Roll +to hit", drawn(Path("out.pdf"))[0])
    assert re.search(r'handout.md.j2:3: warning: The picture "die.png" prints at 96 dpi.* 100 by 100', warnings)
    assert "sharp" not in warnings


@pytest.mark.parametrize("options", [(), ("--layout", "zine"), ("--large-print",)])
def test_a_tall_picture_stays_on_the_page_wherever_it_stands(run, options):
    save("mine/fsl/tower.png", (500, 4000))
    text = "# Mine\n@\n## One\n@\n\n- @\n\n> ### Box\n> @\n\n| A | B |\n|-|-|\n| @ | @ words |"
    for kind in ("booklet", "zine"):
        write(f"mine/fsl/{kind}.md.j2", text.replace("@", "![Tower](tower.png)"))
    run("booklet", "fsl", "--templates", "mine", "--paper", "a4", "-o", "out.pdf", *options)
    height, boxes = PdfReader("out.pdf").pages[0].mediabox.height, placed("out.pdf")
    assert len(boxes) == 6
    for left, bottom, right, top in boxes:
        assert 17 < bottom < top < height - 17
        assert (top - bottom) / (right - left) == pytest.approx(8, rel=0.02)


def test_transparency_goes_on_white_and_mono_is_grey(run):
    save("mine/fsl/clear.png", colour=(0, 0, 0, 0))
    save("mine/fsl/goat.png")
    handout(run, "![](clear.png)\n\n![](goat.png)", "--mono")
    images = [it.image for it in PdfReader("out.pdf").pages[0].images]
    assert [(it.mode, it.getpixel((9, 9))) for it in images] == [("L", 255), ("L", 29)]


def test_a_web_page_holds_its_picture_and_markdown_links_to_it(run):
    save("mine/fsl/a goat.png")
    text = '![A "goat"](<a goat.png> "Asleep")'
    handout(run, text, "--mono", output="out.html")
    page = Path("out.html").read_text(encoding="utf-8")
    found = re.search(r'<img src="data:image/jpeg;base64,([^"]+)" alt="A &quot;goat&quot;" class="picture mono"', page)
    assert Image.open(io.BytesIO(b64decode(found[1]))).size == (1200, 600)
    assert "Asleep" in page
    handout(run, text, output="site/out.md")
    assert '![A "goat"](../mine/fsl/a%20goat.png "Asleep")' in Path("site/out.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("gaot.png", 'Did you mean "goat.png"?'),
        ("handout.md.j2", "is not a picture that can be read"),
        ("../secret.png", "leads out of the folder"),
        ("art/../../secret.png", "leads out of the folder"),
        ("link.png", "leads out of the folder"),
        ("HERE/mine/fsl/goat.png", "is absolute"),
        ("https://example.invalid/goat.png", "nothing is downloaded"),
    ],
)
def test_a_picture_that_cannot_be_used_prints_as_words_with_a_warning(run, tmp_path, address, why):
    save("mine/fsl/goat.png")
    save("mine/secret.png")
    if address == "link.png":
        Path("mine/fsl/link.png").symlink_to(tmp_path / "mine/secret.png")
    warnings = handout(run, f"![A goat](<{address.replace('HERE', tmp_path.as_posix())}>)")
    assert "handout.md.j2:3: warning: The picture" in warnings
    assert why in warnings
    assert placed("out.pdf") == []
    assert "A goat (" in drawn(Path("out.pdf"))[0]


def test_each_file_has_the_pictures_of_its_own_folder(run):
    save("mine/common/mark.png", (300, 300), dpi=(300, 300))
    save("club/mark.png", (300, 150), dpi=(300, 300))
    save("mine/fsl/mark.png")
    write("mine/common/mark.md.j2", "![](mark.png)\n")
    handout(run, '{% include "common/mark.md.j2" %}\n\n{{ house_text }}', *house("![](mark.png)"))
    assert sizes("out.pdf") == [(72, 72), (72, 36)]


def test_a_picture_is_an_input_so_it_is_watched_and_never_replaced(run):
    save("mine/fsl/goat.pdf")
    write("mine/fsl/handout.md.j2", "![](goat.pdf) ![](later.png)")
    inputs = make_handout("fsl", Path("out.pdf"), PrintOptions(templates="mine"), RunOptions()).inputs
    assert inputs == [Path("mine/fsl/goat.pdf"), Path("mine/fsl/later.png")]
    result = run("handout", "fsl", "--templates", "mine", "-o", "mine/fsl/goat.pdf", code=1)
    assert "one of the files being read" in result.stderr
    assert Image.open("mine/fsl/goat.pdf").size == (1200, 600)


def test_a_kit_that_is_moved_and_made_again_keeps_its_house_pictures(run):
    save("club/art/map.png")
    run("kit", "fsl", "--seats", "2", "--parts", "gm,phones", "-o", "kit", *house("![The map](art/map.png)"))
    shutil.rmtree("club")
    shutil.move("kit", "moved")
    for _ in range(2):
        assert "picture" not in run("kit", "moved").stderr
    assert (400, 200) in sizes(next(Path("moved/tables").glob("*.pdf")))
    assert 'alt="The map"' in next(Path("moved/phones").glob("*.html")).read_text(encoding="utf-8")


def test_a_kit_does_not_put_a_house_picture_over_someones_file(run):
    save("club/map.png")
    write("kit/map.png", "mine")
    run("kit", "fsl", "--seats", "2", "--parts", "gm", "-o", "kit", *house("![](map.png)"))
    shutil.rmtree("club")
    assert "picture" not in run("kit", "kit").stderr and (400, 200) in sizes(next(Path("kit/tables").glob("*.pdf")))
    assert Path("kit/map.png").read_text() == "mine"


def test_the_house_text_in_a_saved_sheet_reads_no_file(run):
    save("club/map.png")
    save("map.png")
    run("pregen", "fsl", "--count", "1", "-o", "club/hero.pdf", *house("![The map](map.png)"))
    assert "Give their file with --rules" in run("sheet", "club/hero.pdf", "-o", "hero.html").stderr
    assert "The map (map.png)" in Path("hero.html").read_text(encoding="utf-8")
    run("sheet", "club/hero.pdf", "-o", "hero.html", "--rules", "club/house.yaml")
    assert 'alt="The map"' in Path("hero.html").read_text(encoding="utf-8")


def test_a_picture_in_a_sheets_passage_is_warned_of_and_is_no_portrait(run):
    save("mine/bigfoot/star.png", (20, 20))
    block = "{% block passages %}{{ super() }}\n## Super\n![A star](star.png)\n{% endblock %}"
    write("mine/bigfoot/sheet.md.j2", '{% extends "bigfoot/sheet.md.j2" %}' + block)
    run("pregen", "bigfoot", "--count", "1", "-o", "hero.yaml")
    assert '"star.png" prints at 96 dpi' in run("sheet", "hero.yaml", "--templates", "mine", "-o", "hero.pdf").stderr
    assert sizes("hero.pdf") == [(15, 15)]
    run("convert", "hero.pdf", "-o", "back.yaml")
    assert "portrait" not in Path("back.yaml").read_text(encoding="utf-8")


def covered(path, **printing):
    game, styles = by_the_book("fsl"), Styles(PrintOptions(**printing))
    style = replace(styles.of(game), cover=read_cover(path))
    styles.of = lambda game: style
    return Books(game, styles)


@pytest.mark.parametrize(
    ("options", "box"),
    [
        ({"bleed": 9}, (0, 0, 414, 630)),
        ({"layout": "saddle"}, (396, 0, 792, 612)),
        ({"layout": "zine"}, (594, 306, 792, 612)),
    ],
)
def test_a_cover_fills_its_own_page_and_no_more(tmp_path, options, box):
    save(tmp_path / "cover.png", (2000, 1500))
    books = covered(tmp_path / "cover.png")
    (tmp_path / "out.pdf").write_bytes(pdf := books.booklet(**options))
    assert blue_box(picture(pdf, scale=1)) == pytest.approx(box, abs=1)
    width, height = PdfReader(tmp_path / "out.pdf").pages[0].images[0].image.size
    assert width / height == pytest.approx((box[2] - box[0]) / (box[3] - box[1]), rel=0.01)
    assert "FSL" in drawn(pdf)[0]
    assert books.warnings == []


def test_a_covers_words_are_on_paper_and_the_games_drawing_is_gone(tmp_path):
    save(tmp_path / "cover.png", (300, 450))
    books = covered(tmp_path / "cover.png")
    front = picture(books.booklet(), scale=1).convert("RGB")
    assert front.crop((0, 0, 396, 400)).getchannel("R").getextrema()[1] < 10
    assert blue_box(front.crop((60, 490, 336, 555))) is None
    assert [it.message[:34] for it in books.warnings] == ["The cover picture prints at 53 dpi"]
    assert 'class="backdrop"' in books.booklet(suffix=".html").decode()
    assert 'class="backdrop"' not in books.handout(".html").decode()


def test_a_cover_that_cannot_be_read_is_named(tmp_path):
    write(tmp_path / "cover.png", "words")
    with pytest.raises(SheetsmithError, match=r"cover\.png.*not a picture"):
        read_cover(tmp_path / "cover.png")


def test_a_long_zine_is_set_in_small_type_with_a_warning(run):
    write("mine/fsl/zine.md.j2", "# Mine\n## Long\n{% for n in range(180) %}Paragraph {{ n }}.\n\n{% endfor %}")
    result = run("booklet", "fsl", "--layout", "zine", "--templates", "mine", "-o", "out.pdf")
    assert re.search(r"only in (7|6\.5) pt type", result.stderr)
    assert drawn(Path("out.pdf"))[0].count("Paragraph") == 180
