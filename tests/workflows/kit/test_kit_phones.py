"""A kit's part `phones`. What a real page saves is merged in tests/pages/test_phone_play.py."""

from pathlib import Path

import pytest

from kit_support import INBOX, KIT, PHONES, SHEETS, Phone, edit_row, party, rows, type_into
from pdfs import drawn

HEADERS = "Name,Player,Tag,Positive Traits,Negative Traits\n"


def pages():
    return sorted(path.name for path in PHONES.glob("*"))


def make(run, *options):
    Path("form.csv").write_text(
        HEADERS + 'Pip,,lucky,"A, B, C",D\nPip,,lucky,"E, F, G",H\nAsh,Noor,lucky,"I, J, K",L\n'
    )
    return run("kit", "form.csv", "-o", KIT, *options)


def played_page(run, text):
    """Make a kit of Io. The function that this gives changes its first page, saves it, and merges the file."""
    Path("io.yaml").write_text(f"name: Io\n{text}")
    run("kit", "io.yaml", "--parts", "sheets,phones", "-o", KIT)
    phone = Phone(PHONES / "io.html")

    def play(*moves, **values):
        phone.save((INBOX if moves else PHONES) / "io-played.json", *moves, **values)
        return run("kit", KIT).stderr

    return play


@pytest.mark.parametrize(
    ("move", "left"), [("add-trait Swords", 2), ("raise skill", 0), ("remove-negative D", 3), ("award 1", 5), ("", 5)]
)
def test_each_award_on_an_old_page_counts_once(run, move, left):
    play = played_page(run, "game: fsl\ntag: lucky\npositive_traits: [A, B, C]\nnegative_traits: [D, E]\nxp: 2")
    award = {"move": "award", "args": ["2"]}
    play(award, xp=4)
    if move:
        run("advance", SHEETS / "io.pdf", *move.split())
    else:
        edit_row(0, XP=left)
    run("kit", KIT)
    for weeks in (1, 2, 3):
        assert "XP of" not in play(award, xp=4 + 2 * weeks)
        assert (party()[0].xp, len(party()[0].history)) == (left + 2 * weeks, 1 + bool(move) + weeks)


def test_a_second_level_up_on_an_old_page_is_kept(run):
    hero = "game: bigfoot\ndescriptor: Shy\nnoun: Elk\nstrengths: [A, B, C, D]\nstruggle: E\n"
    play = played_page(run, hero + "tricks: [{name: F, tricks_up: A}]")
    play(questions={"stressed": True, "trick": True, "struggle": True})
    run("advance", SHEETS / "io.pdf", "raise", "A")
    run("kit", KIT)
    assert not any(vars(party()[0].questions).values())
    play({"move": "end-game"})
    assert all(vars(party()[0].questions).values()) and party()[0].strengths[0].value == 7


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
