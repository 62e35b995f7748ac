"""Which of two saved sheets came from the other, as far as the files tell."""

from itertools import permutations

import pytest
from pypdf import PdfWriter

from pdfium_forms import edit
from saved_support import make, read

TICK, OTHER_TICK = {"strengths-1-stressed": True}, {"strengths-2-stressed": True}


@pytest.fixture
def sheet(run, tmp_path):
    return make(tmp_path / "sheet.pdf", "sasquatch")


def follows(*paths):
    """Each pair of these files in which the first is known to come from the second, by their places."""
    saves = [read(path).entries[0].past.saves for path in paths]
    return {(a, b) for a, b in permutations(range(len(paths)), 2) if saves[a].follows(saves[b])}


def by_pypdf(source, target, notes, appending=False, date=""):
    writer = PdfWriter(source, incremental=True) if appending else PdfWriter(clone_from=source)
    writer.update_page_form_field_values(writer.pages[0], {"notes": notes})
    if date:
        writer.add_metadata({"/ModDate": date})
    writer.write(target)
    return target


@pytest.mark.parametrize(
    "edits",
    [
        [{"notes": "One"}, {"notes": "One, two"}, {"notes": "Two"}],
        [{"notes": "One"}, {"player": "Sam"}, {"name": "Moss", **TICK}],
        [{"notes": "One", "player": "Sam"}, {"notes": ""}, {"player": "Kim"}],
    ],
)
def test_chained_saves_of_chrome_are_in_order(sheet, edits):
    saves = [sheet]
    for at, values in enumerate(edits):
        saves.append(edit(saves[-1], f"{at}.pdf", values))
    assert follows(*saves[1:]) == {(1, 0), (2, 0), (2, 1)}


@pytest.mark.parametrize(
    "other",
    [{"notes": "Two"}, {"player": "Sam"}, {"player": "Sam", "name": "Moss"}, {"notes": "Two", "player": "Sam"}, TICK],
)
def test_independent_saves_of_chrome_are_in_no_order_however_many_their_edits(sheet, other):
    assert not follows(edit(sheet, "one.pdf", {"notes": "One"}), edit(sheet, "other.pdf", other))


def test_ticks_alone_tell_nothing(sheet):
    first, typed = edit(sheet, "first.pdf", TICK), edit(sheet, "typed.pdf", {"notes": "One"})
    assert not follows(first, edit(first, "second.pdf", OTHER_TICK), edit(sheet, "other.pdf", OTHER_TICK))
    assert not follows(typed, edit(typed, "ticked.pdf", TICK))


@pytest.mark.parametrize(
    "save",
    [lambda source, target, notes: edit(source, target, {"notes": notes}, True), lambda *it: by_pypdf(*it, True)],
    ids=["PDFium", "pypdf"],
)
def test_an_appended_save_follows_those_inside_it_and_no_other(sheet, save):
    first = save(sheet, "first.pdf", "One")
    second, other = save(first, "second.pdf", "Two"), save(sheet, "other.pdf", "Three")
    assert follows(sheet, first, second, other) == {(1, 0), (2, 0), (2, 1), (3, 0)}


@pytest.mark.parametrize(
    ("earlier", "later", "order"),
    [
        ("D:20260301190000Z", "D:20260301190001Z", {(1, 0)}),
        ("D:20260301200000+02'00'", "D:20260301140000-05'00'", {(1, 0)}),
        ("D:20260301190000", "D:20260308090000", {(1, 0)}),
        ("D:20260301190000Z", "D:20260301200000+01'00'", set()),
        ("", "D:20260301190000Z", set()),
        ("last Tuesday", "D:20260301190000Z", set()),
    ],
)
def test_rewritten_saves_go_by_their_dates(sheet, earlier, later, order):
    first, second = by_pypdf(sheet, "first.pdf", "One", date=earlier), by_pypdf(sheet, "second.pdf", "Two", date=later)
    assert follows(first, second) == order


def test_a_redrawn_sheet_and_its_saves_follow_the_save_that_it_was_drawn_from(run, sheet):
    first = edit(sheet, "first.pdf", {"notes": "One"})
    run("sheet", first, "-o", "redrawn.pdf")
    assert follows(first, "redrawn.pdf", edit("redrawn.pdf", "second.pdf", {"notes": "Two"})) == {
        (1, 0),
        (2, 0),
        (2, 1),
    }
