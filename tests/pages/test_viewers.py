"""Sheets in the PDF programs that people have: pdf.js (Firefox), Poppler (Linux viewers and printing) and qpdf."""

import json
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from pdfium_forms import Viewer, edit, widgets
from pdfs import crop, picture
from saved_support import (
    PLAYS,
    RELEASED,
    RELEASED_WREN,
    RETURNS,
    characters,
    make,
    read,
    rewrite,
    said,
    with_extras,
    with_radio_groups,
)
from sheetsmith import load, write_sheet
from sheetsmith.core.document import to_plain
from sheetsmith.core.paper import PrintOptions
from sheetsmith.formats.saved_sheet.reader import read_saved_sheets
from sheetsmith.layout import fonts as font_files
from support import GOOD, TESTS

pytestmark = pytest.mark.viewers

CJK_FONT = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
SCALE = 2
CHARACTER = """\
game: fsl
name: Мария Ёлкина
player: Nguyễn Hằng
table: Θ4
concept: Søren “Źdźbło” Kuń, who has so long a concept that it must shrink to fit upon the line that it is given here
tag: skilled
skill: d10
positive_traits: [山田太郎, {name: 한국어, fickle: true}, Herbs]
negative_traits: [ひらがな and Latin]
xp: 2
artifacts: [{name: Star Lens, effect: advantage, skill: d9}]
"""


@pytest.fixture
def program(needs):
    """Run an outside program, which must succeed and complain of nothing."""

    def program(name, *args, input=None):
        done = subprocess.run([needs(name), *map(str, args)], input=input, capture_output=True, encoding="utf-8")
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return program


@pytest.fixture
def pdfjs(needs, program):
    needs(TESTS / "viewers" / "node_modules" / "pdfjs-dist")

    def pdfjs(*jobs):
        return json.loads(program("node", TESTS / "viewers" / "pdfjs.js", input=json.dumps(jobs, default=str)))

    return pdfjs


@pytest.fixture(params=["pdf.js", "Poppler"])
def draw(request, program, tmp_path):
    """The pages of a PDF, as an engine draws them."""

    def draw(pdf):
        stem = tmp_path / f"drawn-{pdf.stem}"
        if request.param == "Poppler":
            program("pdftoppm", "-r", 72 * SCALE, pdf, stem)
        else:
            request.getfixturevalue("pdfjs")({"source": pdf, "picture": stem, "scale": SCALE})
        return [Image.open(path).convert("RGB") for path in sorted(tmp_path.glob(f"{stem.name}-*"))]

    return draw


@pytest.fixture
def pack(needs, tmp_path):
    """Every kind of field and script, on front pages and later ones."""
    (tmp_path / "scripts.yaml").write_text(CHARACTER, "utf-8")
    printing = PrintOptions(fonts=(Path(needs(CJK_FONT)),))
    return make(tmp_path / "pack.pdf", tmp_path / "scripts.yaml", "veteran", printing=printing)


def ink(image, darker_than):
    return image.convert("L").point(lambda level: 255 * (level < darker_than))


def amount(mask):
    return mask.histogram()[255]


def stray(one, other):
    """The share of one picture's ink that has none near it in the other. Engines differ by a pixel or so."""
    near = ink(other, 210).filter(ImageFilter.MaxFilter(3))
    return amount(ImageChops.subtract(ink(one, 128), near)) / max(1, amount(ink(one, 128)))


def test_every_value_is_drawn_without_a_click_as_pdfium_draws_it(pack, draw):
    pages = draw(pack)
    with Viewer(pack) as viewer:
        wanted = [viewer.render(number, SCALE) for number in range(len(viewer.pages))]
        boxes = [widget for widget in viewer.widgets() if not widget.name.endswith("sheetsmith")]
    assert len(pages) == len(wanted) > 2
    for widget in boxes:
        seen, expected = (crop(images[widget.page], widget.box, SCALE, inset=1.5) for images in (pages, wanted))
        if widget.on if widget.option else widget.value:
            assert amount(ink(seen, 128)) > 10, widget.name
            assert max(stray(seen, expected), stray(expected, seen)) < 0.04, widget.name
        elif widget.option:
            assert not amount(ink(crop(pages[widget.page], widget.box, SCALE, inset=3.5), 128)), widget.name


def test_poppler_finds_each_text_on_the_page(pack, program):
    drawn = "".join(program("pdftotext", "-raw", "-enc", "UTF-8", pack, "-").split())
    texts = [widget.value for widget in widgets(pack) if not widget.option and not widget.name.endswith("sheetsmith")]
    assert "山田太郎" in texts
    assert [text for text in texts if "".join(text.split()) not in drawn] == []


def test_cjk_comes_from_a_font_on_the_machine_and_every_font_is_embedded(needs, program, run, monkeypatch):
    needs(CJK_FONT)
    on_the_machine = [path for path in font_files.machine_fonts() if CJK_FONT.parent in path.parents]
    monkeypatch.setattr(font_files, "machine_fonts", lambda: on_the_machine)
    Path("scripts.yaml").write_text(CHARACTER, "utf-8")
    run("sheet", "scripts.yaml", "--strict", "-o", "sheet.pdf")
    fonts = program("pdffonts", "sheet.pdf").splitlines()[2:]
    assert any("WenQuanYi" in font for font in fonts)
    assert [font for font in fonts if font.split()[-5] != "yes"] == []


def test_firefox_inputs_hold_every_value(pack, pdfjs):
    (shown,) = pdfjs({"source": pack})
    for widget in widgets(pack):
        assert shown[widget.name].strip() == widget.value.strip(), widget.name
    assert (shown["character-1.artifacts-1-skill"], shown["character-1.tag"]) == ("d9", "skilled")


def test_qpdf_finds_no_fault(pack, program, tmp_path):
    extras = with_extras(tmp_path)
    for pdf in (
        pack,
        make(tmp_path / "bigfoot.pdf", "bigfoot"),
        make(tmp_path / "fsl.pdf", "fsl"),
        make(tmp_path / "mono.pdf", extras, printing=PrintOptions("a4", mono=True)),
        make(tmp_path / "flat.pdf", extras, "alphabets", flatten=True, two_sided=True),
    ):
        assert "No syntax or stream encoding errors found" in program("qpdf", "--check", pdf)


def test_edits_in_pdfjs_are_read_back(pdfjs, tmp_path):
    source = with_extras(tmp_path)
    jobs = [
        {
            "source": make(tmp_path / f"{n}.pdf", *play.sources),
            "values": play.edits,
            "save": tmp_path / f"{n}-saved.pdf",
        }
        for n, play in enumerate(PLAYS.values())
    ]
    # A sheet may go from one player's browser to another's, and back.
    first = edit(make(tmp_path / "extras.pdf", source), tmp_path / "first.pdf", {"player": "Ann", "table": "1"})
    pdfjs(*jobs, {"source": first, "values": {"table": "Ж"}, "save": tmp_path / "second.pdf"})
    for job, play in zip(jobs, PLAYS.values(), strict=True):
        assert characters(job["save"]) == play.expected()
    third = edit(tmp_path / "second.pdf", tmp_path / "third.pdf", {"notes": "Back"})
    assert characters(third) == [characters(source)[0] | {"player": "Ann", "table": "Ж", "notes": "Back"}]
    assert read(third).entries[0].picture == read(source).entries[0].picture


def test_pdfjs_types_in_our_fonts(pdfjs, program, tmp_path):
    """Western letters in any field, and Greek, Cyrillic and Vietnamese in one that already held some."""
    typed = {"character-3.player": "Søren “Œ”", "character-3.name": "Ёж Θάλεια Hằng Kuń"}
    saved = tmp_path / "saved.pdf"
    pdfjs({"source": make(tmp_path / "pack.pdf", "alphabets"), "values": typed, "save": saved})
    assert b"NeedAppearances" not in saved.read_bytes()
    drawn = program("pdftotext", "-raw", "-enc", "UTF-8", "-f", 3, "-l", 3, saved, "-")
    assert [text for text in typed.values() if text not in drawn] == []
    name = next(widget for widget in widgets(saved) if widget.name == "character-3.name")
    assert amount(ink(crop(picture(saved, 2), name.box, inset=1.5), 128)) > 1000


def test_radio_buttons_are_drawn_and_chosen_in_pdfjs(pdfjs, draw, tmp_path):
    entry, saved = with_radio_groups(), tmp_path / "saved.pdf"
    (sheet,) = write_sheet([entry], tmp_path / "sheet.pdf")
    pdfjs({"source": sheet, "values": {"artifacts-1-effect": "fickle"}, "save": saved})
    (document,) = read_saved_sheets(saved, {"fsl": entry.game}, [])
    assert [row["effect"] for row in to_plain(document.node)["artifacts"][:3]] == ["fickle", "", "fickle"]
    pages = draw(saved)
    marked = [w for w in widgets(saved) if w.option and amount(ink(crop(pages[w.page], w.box, SCALE, inset=3.5), 128))]
    assert [(w.name, w.option) for w in marked] == [("artifacts-1-effect", "fickle"), ("artifacts-3-effect", "fickle")]


def test_ticks_still_show_in_poppler_after_pdfjs_asks_for_a_redraw(pdfjs, needs, tmp_path):
    saved = tmp_path / "saved.pdf"
    typed = {"name": "Ёж", "tag": "lucky", "positive_traits-1-fickle": True}
    pdfjs({"source": RELEASED_WREN, "values": typed, "save": saved})
    assert b"NeedAppearances" in saved.read_bytes()
    # Poppler complains of the letters that the field's font lacks.
    command = [needs("pdftoppm"), "-r", str(72 * SCALE), "-singlefile", saved, tmp_path / "page"]
    subprocess.run(command, capture_output=True, check=True)
    page = Image.open(tmp_path / "page.ppm")
    marked = [w for w in widgets(saved) if w.option and amount(ink(crop(page, w.box, SCALE, inset=3.5), 128))]
    assert [(w.name, w.option) for w in marked] == [("tag", "lucky"), ("positive_traits-1-fickle", "Yes")]


@pytest.mark.parametrize(
    "options", [["--linearize", "--object-streams=generate"], ["--qdf"], ["--object-streams=disable"]], ids=" ".join
)
def test_a_pack_that_qpdf_rewrote_is_read(options, pack, program, tmp_path):
    program("qpdf", *options, pack, tmp_path / "saved.pdf")
    assert characters(tmp_path / "saved.pdf") == characters(pack)


def test_sheets_that_qpdf_joined_or_took_from_a_pack_are_read(pack, program, tmp_path):
    sources = ("veteran", "sasquatch", "veteran", "mezteloc", "veteran")
    sheets = [make(tmp_path / f"{number}.pdf", source) for number, source in enumerate(sources)]
    program("qpdf", "--empty", "--pages", *sheets, pack, "2-z", "--", tmp_path / "joined.pdf")
    assert characters(tmp_path / "joined.pdf") == characters(*sheets, GOOD / "veteran.yaml")


@pytest.fixture
def poppler(needs, tmp_path):
    """Join PDFs with pdfunite, after pdfseparate has taken them apart if `separate`."""

    def run(name, *args):
        # Both complain of the parents of fields, which they leave out.
        subprocess.run([needs(name), *args], capture_output=True, check=True)

    def poppler(*files, separate):
        if separate:
            for number, file in enumerate(files):
                run("pdfseparate", file, tmp_path / f"page-{number:02}-%02d.pdf")
            files = sorted(tmp_path.glob("page-*.pdf"))
        run("pdfunite", *files, tmp_path / "united.pdf")
        return tmp_path / "united.pdf"

    return poppler


def whole(*files):
    """All that is read from some sheets, seen and unseen."""
    report = read(*files)
    assert report.problems == [] and report.entries
    return [
        (it.character, it.picture, it.game.house, it.past.origin, it.past.look, it.past.earned) for it in report.entries
    ]


@pytest.mark.parametrize("separate", [False, True], ids=["pdfunite", "pdfseparate and pdfunite"])
def test_sheets_and_packs_outlast_poppler(separate, poppler, tmp_path):
    extras = with_extras(tmp_path)
    (tmp_path / "house.yaml").write_text("{game: fsl, rules: {max_award: 4}, text: Bring (your own) dice}")
    housed = read(GOOD / "mezteloc.yaml", rules=[tmp_path / "house.yaml"]).entries
    files = [
        make(tmp_path / "mono.pdf", extras, printing=PrintOptions("a4", mono=True)),
        make(tmp_path / "pack.pdf", "veteran", "mezteloc", extras, "veteran", "alphabets", two_sided=True),
        make(tmp_path / "veteran.pdf", "veteran"),
        write_sheet(housed, tmp_path / "housed.pdf")[0],
        *sorted(RELEASED.glob("*.pdf")),
        *sorted((TESTS / "fixtures" / "format-1").glob("*.pdf")),
    ]
    united = poppler(*files, separate=separate)
    assert whole(united) == whole(*files)
    assert read(united).entries[0].past.look == PrintOptions("a4", mono=True)


def test_each_page_that_pdfseparate_takes_from_a_pack_is_a_sheet(poppler, tmp_path):
    files = [make(tmp_path / "pack.pdf", "mezteloc", with_extras(tmp_path)), RELEASED / "ash.pdf"]
    poppler(*files, separate=True)
    assert whole(*sorted(tmp_path.glob("page-*.pdf"))) == whole(*files)


@pytest.mark.parametrize("separate", [False, True], ids=["pdfunite", "pdfseparate and pdfunite"])
def test_radio_groups_outlast_poppler_and_a_later_save(separate, poppler, tmp_path):
    def values(path, game):
        return [to_plain(document.node) for document in read_saved_sheets(path, {game.id: game}, [])]

    entry = with_radio_groups()
    for pack, game in (
        (write_sheet([entry] * 2, tmp_path / "pack.pdf")[0], entry.game),
        (RETURNS / "preview-radio-pack.pdf", read(GOOD / "mezteloc.yaml").entries[0].game),
    ):
        united = poppler(pack, pack, separate=separate)
        by_pypdf = rewrite(united, tmp_path / "pypdf.pdf", lambda writer: None)
        for saved in (united, by_pypdf, edit(united, tmp_path / "pdfium.pdf", {})):
            assert values(saved, game) == values(pack, game) * 2, saved.name
        for page in tmp_path.glob("page-*.pdf"):
            page.unlink()


@pytest.mark.parametrize(
    ("command", "words"),
    [
        (["qpdf", "--flatten-annotations=all"], "flattened by another program"),
        (["qpdf", "--encrypt", "secret", "secret", "256", "--"], "locked with a password"),
        (["pdftocairo", "-pdf"], "printed to PDF"),
    ],
)
@pytest.mark.parametrize("source", ["sasquatch", "mezteloc"])
def test_what_other_programs_make_of_a_sheet_is_named(command, words, source, program, tmp_path):
    program(*command, make(tmp_path / "sheet.pdf", source), tmp_path / "saved.pdf")
    (problem,) = said(tmp_path / "saved.pdf")
    assert words in problem


def test_a_save_in_firefox_shows_what_it_continues(pdfjs, run):
    run("kit", GOOD / "mezteloc.yaml", "-o", "kit")
    sheet = Path("kit/sheets/mezteloc.pdf").resolve()
    for artifact in ("Orb", ""):
        pdfjs({"source": sheet, "values": {"artifacts-1-name": artifact}, "save": sheet})
        assert "warning" not in run("kit", "kit").stderr
        assert (b"Orb" in Path("kit/roster.csv").read_bytes()) == bool(artifact)


@pytest.mark.parametrize(("given", "typed"), [("Мария", "Жанна Щука"), ("Łucja", "Źdźbło Kuń"), ("Wren", "Zoë Ça")])
def test_retyping_in_pdfbox_draws_what_was_typed(needs, program, run, given, typed):
    needs("javac")
    jars = [needs(Path("/usr/share/java", f"{name}.jar")) for name in ("pdfbox2", "fontbox2", "commons-logging")]
    for file, name in (("given", given), ("wanted", typed)):
        Path(f"{file}.yaml").write_text((GOOD / "mezteloc.yaml").read_text().replace("Mezteloc", name), "utf-8")
        run("sheet", f"{file}.yaml", "-o", f"{file}.pdf")
    Path("values.txt").write_text(f"name\t{typed}", "utf-8")
    quiet = "-Dorg.apache.commons.logging.Log=org.apache.commons.logging.impl.NoOpLog"
    program(
        "java", quiet, "-cp", ":".join(jars), TESTS / "viewers" / "Retype.java", "given.pdf", "typed.pdf", "values.txt"
    )
    (box,) = (widget.box for widget in widgets("typed.pdf") if widget.name == "name")
    inks = [ink(crop(picture(file, scale=4), box, 4, inset=0.6), 128) for file in ("typed.pdf", "wanted.pdf")]
    # PDFBox places its text a little differently, and does not kern it.
    seen, wanted = (ImageChops.invert(it.crop(it.getbbox()).resize((120, 20))) for it in inks)
    assert max(stray(seen, wanted), stray(wanted, seen)) < 0.04
    assert load("typed.pdf")[0].name == typed
