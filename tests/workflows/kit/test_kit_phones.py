"""A kit's part `phones`. What a page saves is merged in tests/pages/test_phone_play.py."""

from pathlib import Path

from kit_support import KIT, SHEETS, edit_row, rows, save_rows, type_into
from pdfs import drawn

PHONES = KIT / "phones"
HEADERS = "Name,Player,Tag,Positive Traits,Negative Traits\n"


def pages():
    return sorted(path.name for path in PHONES.glob("*"))


def make(run, *options):
    Path("form.csv").write_text(
        HEADERS + 'Pip,,lucky,"A, B, C",D\nPip,,lucky,"E, F, G",H\nAsh,Noor,lucky,"I, J, K",L\n'
    )
    return run("kit", "form.csv", "-o", KIT, *options)


def test_it_is_asked_for_then_remembered_until_it_is_dropped(run):
    make(run)
    assert not PHONES.exists() and "phone" not in drawn(KIT / "print.pdf")[0]
    assert "Wrote 3 phone pages" in make(run, "--parts", "all", "--title", "Fair Day").stdout
    assert "page for a phone is in phones/" in " ".join(drawn(KIT / "print.pdf")[0].split())
    edit_row(2, Notes="Fears geese")
    run("kit", KIT)
    assert pages() == ["noor-ash.html", "pip-2.html", "pip.html"] and (KIT / "booklets").exists()
    assert all(text in (PHONES / "noor-ash.html").read_text("utf-8") for text in ("Fears geese", "Fair Day"))
    run("kit", KIT, "--parts", "sheets")
    assert not PHONES.exists()


def test_a_namesake_keeps_its_number_and_an_edited_page_is_kept(run):
    make(run, "--parts", "phones")
    (PHONES / "noor-ash.html").write_text("Mine")
    (PHONES / "pip-played.json").write_text("{}")
    save_rows(rows()[1:])
    said = run("kit", KIT).stderr
    assert "The kit's own is noor-ash-2.html" in said and "move it to sheets/" in said
    assert pages() == ["noor-ash-2.html", "noor-ash.html", "pip-2.html", "pip-played.json"]
    assert (PHONES / "noor-ash.html").read_text() == "Mine"


def test_large_print_outlasts_a_returned_sheet_and_reaches_the_page(run):
    make(run, "--parts", "sheets,phones")
    early = type_into(SHEETS / "noor-ash.pdf", to="early.pdf", xp=2)
    edit_row(2, Large_Print="yes")
    run("kit", KIT)
    early.rename(SHEETS / "early.pdf")
    run("kit", KIT)
    assert [(row["Large Print"], row["XP"]) for row in rows()][2] == ("yes", "2")
    assert len(drawn(SHEETS / "noor-ash.pdf")) > len(drawn(SHEETS / "pip.pdf"))
    assert ["133%" in (PHONES / name).read_text("utf-8") for name in pages()] == [True, False, False]
