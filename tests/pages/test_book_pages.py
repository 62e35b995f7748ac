"""How the booklets, zines and handouts lie on paper."""

import io
from functools import cache
from itertools import groupby

import pypdfium2
import pytest
from PIL import ImageChops, ImageOps, ImageStat
from pypdf import PdfReader

from books import booklet_bytes, handout_bytes
from pdfs import drawn, fonts, letters, picture
from sheetsmith.catalog import Catalog, by_the_book
from sheetsmith.core.paper import PAPERS, PrintOptions
from sheetsmith.core.problems import SheetsmithError
from sheetsmith.pages.book import folding
from sheetsmith.system.checksum import is_unchanged
from sheetsmith.system.files import write_file
from support import reference

every_edition = pytest.mark.parametrize(("game", "paper"), [(g, p) for g in ("bigfoot", "fsl") for p in PAPERS])
LONG_TITLE = "title: " + "The Long Winter Campaign " * 3
EXTREMES = [
    ("bigfoot", "{starting_value: 1, maximum_value: 3, undefined_value: 1}"),
    ("bigfoot", "{starting_value: 21, maximum_value: 35, undefined_value: 4, boosts_stack: true}"),
    ("fsl", "{max_positive_traits: 30, traits_stack: no, advantage_cancels: yes, xp_cost: {skill: 99, trait: 0}}"),
]


@cache
def booklet(game, paper, layout="pages"):
    return booklet_bytes(by_the_book(game), PrintOptions(paper), layout=layout)


def inked(pdf, page):
    """The box about all that is drawn on a page, in points from its top left."""
    return ImageOps.invert(picture(pdf, page, 1).convert("L")).point(lambda level: level > 24 and 255).getbbox()


@every_edition
def test_a_booklet_has_sixteen_well_filled_pages_within_mirrored_margins(game, paper):
    pdf, (height, width) = booklet(game, paper), PAPERS[paper]
    width /= 2
    assert [tuple(page.mediabox)[2:] for page in PdfReader(io.BytesIO(pdf)).pages] == [
        pytest.approx((width, height))
    ] * 16
    for at in range(16):
        grey = ImageOps.invert(picture(pdf, at, 1).convert("L"))
        left, top, right, bottom = grey.point(lambda level: level > 24 and 255).getbbox()
        margins = (45, 45) if at == 0 else (40, 50) if at % 2 else (50, 40)
        assert left >= margins[0] - 1 and right <= width - margins[1] + 1.5, at
        assert top >= 27 and bottom <= height - 26, at
        assert grey.crop((0, 0, width, height - 46)).getbbox()[3] > height * 0.8, at
        assert ImageStat.Stat(grey).mean[0] / 255 <= 0.10, at
    assert all(fonts(pdf).values())


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_contents_and_bookmarks_lead_to_their_chapters(game):
    pdf = booklet(game, "letter")
    reader, pages = PdfReader(io.BytesIO(pdf)), drawn(pdf)
    marks = {mark.title: reader.get_destination_page_number(mark) for mark in reader.outline if isinstance(mark, dict)}
    assert len(marks) == 15
    assert all(title.lower() in pages[page].lower() for title, page in marks.items())
    targets = [reader.get_page_number(link["/Dest"][0].get_object()) for link in reader.pages[1]["/Annots"]]
    assert targets == [*range(1, 10), 11, 15]
    assert is_unchanged(pdf) and reader.metadata.creator == "Sheetsmith"
    assert pdf == booklet_bytes(by_the_book(game), PrintOptions())


@every_edition
def test_a_handout_is_one_side_in_large_type(game, paper):
    pdf = handout_bytes(by_the_book(game), PrintOptions(paper))
    left, top, right, bottom = inked(pdf, 0)
    assert len(drawn(pdf)) == 1 and all(fonts(pdf).values())
    assert min(left, top, PAPERS[paper][0] - right, PAPERS[paper][1] - bottom) >= 34
    sizes = sorted(size for _, size, _ in letters(pdf))
    assert sizes[0] >= 7 and sizes[len(sizes) // 4] >= 9


@every_edition
def test_a_zine_is_set_at_its_own_size_within_its_panels(game, paper):
    pdf, (height, width) = booklet(game, paper, "zine"), PAPERS[paper]
    across, down, stray, panels = width / 4, height / 2, "", set()
    for letter, size, (left, bottom, right, top) in letters(pdf):
        assert size >= 7.99, letter
        panels.add((left // across, bottom // down))
        if min(left % across, bottom % down, across - right % across, down - top % down) < 17:
            stray += letter
    assert (len(drawn(pdf)), len(panels)) == (1, 8)
    assert sorted(stray) == sorted("cutfold")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("game", "rules"), EXTREMES)
def test_extreme_house_rules_keep_every_book_in_shape(tmp_path, game, rules, paper):
    (tmp_path / "house.yaml").write_text(f"game: {game}\n{LONG_TITLE}\ntext: Be kind.\nrules: {rules}")
    played, printing, warnings = Catalog([tmp_path / "house.yaml"])[game], PrintOptions(paper), []
    assert len(pypdfium2.PdfDocument(booklet_bytes(played, printing, warnings=warnings))) == 16
    assert "Your character" in drawn(booklet_bytes(played, printing, layout="zine", warnings=warnings))[0]
    assert len(pypdfium2.PdfDocument(handout_bytes(played, printing, warnings=warnings))) == 1
    assert warnings == []


def test_mono_uses_the_black_ink_alone():
    content = PdfReader(io.BytesIO(handout_bytes(by_the_book("fsl"), PrintOptions(mono=True)))).pages[0].get_contents()
    inks = [(operator, numbers) for numbers, operator in content.operations if operator.lower() in (b"k", b"rg")]
    assert inks and all(operator.lower() == b"k" and not any(numbers[:3]) for operator, numbers in inks)


def test_folding_order_is_the_reference_order():
    cases = groupby(reference("imposition"), lambda row: (row["scheme"], int(row["source_pages"]), row["duplex"]))
    for (scheme, count, duplex), rows in cases:
        sides = folding.saddle(count, duplex) if scheme == "saddle" else [folding.zine(count)]
        ours = [
            (at // 2 + 1, s.row + 1, s.column + 1, 0 if s.page is None else s.page + 1, 180 * s.upside_down)
            for at, side in enumerate(sides)
            for s in side
        ]
        keys = ("sheet", "row_from_top", "col_from_left", "page", "rotation")
        assert ours == [tuple(int(row[key]) if row[key].isdigit() else 0 for key in keys) for row in rows]


@pytest.mark.parametrize("count", range(1, 42))
def test_folded_sheets_read_in_order_for_any_count(count):
    sides = folding.saddle(count, "short-edge")
    inward = [side[1 - at % 2].page for at, side in enumerate(sides)]
    outward = [side[at % 2].page for at, side in enumerate(sides)][::-1]
    assert [page for page in inward + outward if page is not None] == list(range(count))
    assert count == 1 or outward[-1] == count - 1


@pytest.mark.parametrize(("duplex", "halves", "turn"), [("short-edge", (1, 14), 0), ("long-edge", (14, 1), 180)])
def test_an_imposed_side_shows_its_two_pages_at_actual_size(duplex, halves, turn):
    pages = booklet("fsl", "letter")
    sheets = booklet_bytes(by_the_book("fsl"), PrintOptions("letter"), layout="saddle", duplex=duplex)
    reader, side = PdfReader(io.BytesIO(sheets)), picture(sheets, 1, 1)
    assert len(reader.pages) == 8 and not any("/Annots" in page for page in reader.pages) and is_unchanged(sheets)
    for at, page in enumerate(halves):
        half = side.crop((396 * at, 0, 396 * (at + 1), 612)).rotate(turn)
        difference = ImageChops.difference(half.reduce(4), picture(pages, page, 1).reduce(4))
        assert max(ImageStat.Stat(difference).mean) < 3


def test_the_commands_say_where_they_wrote_and_how_to_print(run, tmp_path):
    result = run("booklet", "bigfoot", "--layout", "saddle", "--duplex", "long-edge")
    assert "bigfoot-booklet-saddle.pdf" in result.stdout
    assert "actual size" in result.stderr and "flip on long edge" in result.stderr
    assert "cut the solid line" in run("booklet", "fsl", "--layout", "zine").stderr
    assert "add --layout saddle" in run("booklet", "fsl", "--duplex", "long-edge").stderr
    run("handout", "fsl")
    run("handout", "fsl", "--paper", "a4")
    assert PdfReader(tmp_path / "output/fsl-handout.pdf").pages[0].mediabox.height == pytest.approx(841.89)


def test_bleed_sets_the_trim_and_bleed_boxes(run, tmp_path):
    run("booklet", "fsl", "--bleed", "9pt", "-o", "shop.pdf")
    for page in PdfReader(tmp_path / "shop.pdf").pages:
        assert (list(page.trimbox), list(page.bleedbox)) == ([9, 9, 405, 621], [0, 0, 414, 630])
    assert inked(tmp_path / "shop.pdf", 3) == tuple(edge + 9 for edge in inked(booklet("fsl", "letter"), 3))


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("--bleed 3", "such as 3mm"),
        ("--bleed 5in", "more than an inch"),
        ("--bleed 3mm --layout saddle", "--layout pages"),
        ("--layout saddle -o rules.md", ".pdf file"),
        ("-o rules.docx", "must end in"),
        ("--watch", "nothing to watch"),
    ],
)
def test_a_wrong_call_says_how_to_mend_it(run, words, advice):
    assert advice in run("booklet", "fsl", *words.split(), code=2).stderr


@pytest.mark.parametrize("name", ["mine.md", "mine.html", "mine.pdf"])
def test_only_our_own_unedited_book_is_replaced(run, tmp_path, name):
    run("handout", "bigfoot", "-o", name)
    run("handout", "fsl", "-o", name)
    edited = (tmp_path / name).read_bytes().replace(b"FSL", b"Our")
    (tmp_path / name).write_bytes(edited)
    assert "--force" in run("handout", "fsl", "-o", name, code=1).stderr
    assert (tmp_path / name).read_bytes() == edited
    run("handout", "fsl", "-o", name, "--force")


def test_whatever_writes_a_text_keeps_a_persons_but_not_ours_with_other_line_endings(tmp_path):
    ours, path = handout_bytes(by_the_book("fsl"), PrintOptions(), suffix=".md"), tmp_path / "notes.MD"
    path.write_bytes(ours.replace(b"\n", b"\r\n"))
    write_file(path, b"My own notes")
    with pytest.raises(SheetsmithError, match="--force"):
        write_file(path, ours)
    assert path.read_bytes() == b"My own notes"
