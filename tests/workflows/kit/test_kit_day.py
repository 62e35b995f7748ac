"""The day of an event: what a kit holds, what it remembers, and people who walk in."""

from pathlib import Path

import pytest
from PIL import Image

import sheetsmith
from kit_support import KIT, contents, edit_row, edit_text, party, rows, save_rows
from pdfs import drawn, picture
from support import GOOD

CHANGES = KIT / "changes.pdf"


def sign_up(count, table=None):
    lines = [f'Hero{n}x,Player{n}x,lucky,"Herbs{n}, Omens{n}, Maps{n}",Flaw{n}' for n in range(count)]
    head = "Name,Player,Tag,Positive Traits,Negative Traits"
    lines = [f"{head},Table", *(f"{line},{table}" for line in lines)] if table else [head, *lines]
    Path("form.csv").write_text("\n".join(lines) + "\n")


def tables():
    return {it.name: it.table for it in party()}


def has_logo(pdf, page=0):
    return any(r > 200 and g < 60 and b > 200 for _, (r, g, b) in picture(pdf, page, 1).convert("RGB").getcolors(10**6))


@pytest.fixture
def kit(run):
    Image.new("RGB", (60, 60), "magenta").save("club.png")
    return lambda *args, code=0: run("kit", *args, "-o", KIT, code=code).stderr


@pytest.mark.parametrize("game", ["bigfoot", "fsl"])
def test_seventeen_players_take_21_pages(run, kit, game):
    run("pregen", game, "-n", 17, "--seed", 1, "-o", "form.csv")
    kit("form.csv", "--seats", 6, "--parts", "sheets,gm", "--one-sided", "--title", "Friday", "--logo", "club.png")
    first, *rest = drawn(KIT / "print.pdf")
    assert len(rest) == 20 and "To print less" in first and not (KIT / "booklets").exists()
    assert [word for word in ("booklet", "tents", "cards", "handout", "cut") if word in first.lower()] == []


@pytest.mark.parametrize(
    ("part", "pages", "folders"),
    [
        ("sheets", 3, "sheets tables"),
        ("gm", 2, "tables"),
        ("handouts", 4, "tables"),
        ("tents", 2, "tables"),
        ("cards", 1, ""),
        ("booklets", 1, "booklets"),
    ],
)
def test_dropped_parts_are_cleared_and_stay_dropped(kit, part, pages, folders):
    sign_up(2)
    kit("form.csv", "--one-sided")
    for call in ([KIT, "--parts", part], [KIT], ["form.csv", "--one-sided"]):
        kit(*call)
        assert len(drawn(KIT / "print.pdf")) == pages
        assert sorted(it.name for it in KIT.iterdir() if it.is_dir()) == sorted(["inbox", *folders.split()])


@pytest.mark.parametrize(("parts", "said"), [("phone", '"phones"?'), ("gm,tent", '"tents"?'), (",", "one or")])
def test_a_wrong_part_is_refused(kit, parts, said):
    assert said in kit("fsl", "--parts", parts, code=2) and not KIT.exists()


def test_the_event_moves_with_the_kit_until_it_is_dropped(run, kit):
    kit(GOOD / "veteran.yaml", "--title", "Spring Fair", "--logo", "club.png", "--one-sided")
    Path("club.png").unlink()
    printed = KIT.rename("moved") / "print.pdf"
    run("kit", "moved")
    pages = drawn(printed)
    assert "Cards:" in pages[-1] and not Path("moved/changes.pdf").exists()
    assert all("Spring Fair" in page and has_logo(printed, at) for at, page in enumerate(pages))
    run("kit", "moved", "--title", "")
    assert "Spring Fair" not in " ".join(drawn(printed)) and has_logo(printed)
    assert "This booklet is new or has changed" in run("kit", "moved", "--no-logo").stderr
    assert not has_logo(printed)


@pytest.mark.parametrize("again", [[], ["--seats", 4]])
def test_a_longer_export_moves_nobody(kit, again):
    sign_up(7)
    kit("form.csv", "--seats", 4)
    before = tables()
    sign_up(8)
    assert '"Hero7x" takes a free seat at Table 2' in kit("form.csv", *again)
    sign_up(10)
    assert "so the kit adds Table 3" in kit("form.csv", *again)
    assert tables() == before | {"Hero7x": "2", "Hero8x": "3", "Hero9x": "3"}
    assert "dealt afresh" in kit("form.csv", "--seats", 5)
    assert list(tables().values()) == ["1"] * 5 + ["2"] * 5


def test_tables_that_were_dealt_over_a_column_stay(kit):
    sign_up(3, table="A")
    kit("form.csv", "--seats", 2)
    sign_up(4, table="A")
    kit("form.csv")
    assert list(tables().values()) == ["1", "1", "2", "2"]


@pytest.mark.parametrize("again", [[], ["--seats", 3]])
def test_a_new_row_takes_a_seat_of_its_own_game(kit, again):
    kit("bigfoot", "fsl", "--seats", 3, "--seed", 1)
    table = rows()
    save_rows([*table[1:5], table[4] | {"Name": "Late", "Table": "", "Sheetsmith ID": ""}])
    assert '"Late" takes a free seat at Table 2' in kit(KIT, *again)
    assert [it.table for it in party()] == ["1", "1", "2", "2", "2"] and tables()["Late"] == "2"


def test_a_player_with_a_new_character_keeps_their_table(kit):
    sign_up(5)
    kit("form.csv", "--seats", 3)
    form = Path("form.csv")
    form.write_text(form.read_text().replace("Hero0x", "Other").replace('"Herbs0, Omens0, Maps0",Flaw0', '"A, B, C",D'))
    form.write_text("".join(form.read_text().splitlines(keepends=True)[:-1]))
    kit("form.csv")
    assert tables()["Other"] == "1"


@pytest.mark.parametrize(
    ("sides", "kinds"),
    [
        ("--one-sided", "host sheet rules tents tents"),
        ("--two-sided", "host rules sheet rules tents blank tents blank"),
    ],
)
def test_changes_has_only_what_to_print_again(kit, sides, kinds):
    sign_up(5)
    kit("form.csv", "--seats", 3, sides)
    assert not CHANGES.exists()
    sign_up(6)
    assert "print only changes.pdf" in kit("form.csv", sides)
    marks = {"host": "REFEREE’S PAGE", "rules": "WHOLE GAME", "tents": "Name tents", "sheet": "Hero5x", "blank": ""}
    pages = drawn(CHANGES)
    shown = [next(kind for kind, mark in marks.items() if mark in page) for page in pages]
    assert shown == kinds.split()
    assert "Hero0x" not in " ".join(pages) and set(pages) < set(drawn(KIT / "print.pdf"))
    assert "changes.pdf" not in kit(KIT) and not CHANGES.exists()


def test_a_change_at_one_table_prints_no_other_again(kit):
    sign_up(4)
    kit("form.csv", "--seats", 2, "--one-sided")
    edit_row(0, Artifact_1="Lamp", Artifact_1_Effect="advantage")
    kit(KIT)
    assert ["Lamp" in page for page in drawn(CHANGES)] == [True] * 3


def test_spares_are_spread_and_differ_from_the_party(kit):
    kit("bigfoot", "fsl", "--tables", 4, "--seats", 2, "--seed", 3, "--spare", 4, "--parts", "gm")
    before = contents()
    assert sorted(tables().values()) == sorted("1234" * 3)
    kit("bigfoot", "fsl", "--tables", 4, "--seats", 2, "--seed", 3, "--spare", 4)
    assert contents() == before


def test_a_spare_does_not_crowd_a_table(kit):
    assert "warning" not in kit("bigfoot", "--spare", 1, "--parts", "gm")
    edit_row(6, Player="Walker")
    assert "has 7 players" in kit(KIT)


def test_a_walk_in_takes_a_spare_and_keeps_it(kit):
    sign_up(3)
    kit("form.csv", "--spare", 2, "--theme", "space")
    before = tables()
    assert [it.player for it in party()][3:] == ["", ""]
    edit_row(3, Player="Walker")
    kit(KIT, "--spare", 2)
    assert tables() == before and "Walker" in drawn(CHANGES)[0]
    kit(KIT, "--spare", 0)
    assert [it.player for it in party()][3:] == ["Walker"]


@pytest.mark.parametrize("again", [[], ["--spare", 2]])
def test_spares_outlast_a_longer_export(kit, again):
    sign_up(3)
    kit("form.csv", "--seats", 2, "--spare", 2)
    before = tables()
    sign_up(4)
    kit("form.csv", *again)
    assert tables() == before | {"Hero3x": "2"}
    kit("form.csv", "--spare", 3, "--seats", 4)
    assert len(tables()) == 7 and set(tables().values()) == {"1"} and before.keys() < tables().keys()


def test_the_api_does_the_same(kit):
    sign_up(2)
    printing = sheetsmith.PrintOptions(title="Fair", logo=sheetsmith.FileData("a.png", Path("club.png").read_bytes()))
    made = sheetsmith.write_kit("form.csv", KIT, printing, parts=["gm"], spare=1, seed=5)
    assert (made.changes, made.sheets, made.seed, len(made.entries)) == (None, [], "5", 3)
    made = sheetsmith.write_kit(KIT, printing=sheetsmith.PrintOptions("a4"))
    assert made.changes == CHANGES and made.changes_job.leaves == 1
    assert "Fair" in drawn(CHANGES)[0] and has_logo(CHANGES)


def test_a_bigfoot_table_holds_six_unless_told_otherwise(run, kit):
    run("pregen", "bigfoot", "-n", 13, "--seed", 1, "-o", "form.csv")
    assert "warning" not in kit("form.csv", "--parts", "gm")
    assert "".join(tables().values()) == "1111122223333"


def test_another_seed_replaces_only_the_pregens_that_nobody_took(kit):
    kit("fsl", "--seats", 3, "--seed", 1, "--parts", "gm")
    edit_row(0, Player="Sam")
    taken, *others = party()
    kit("fsl")
    assert party() == [taken, *others]
    kit("fsl", "--seed", 2)
    assert party()[0] == taken and len(party()) == 3 and not set(party()) & set(others)


def test_seats_that_are_edited_in_the_file_deal_afresh(kit):
    sign_up(4)
    kit("form.csv", "--parts", "gm")
    edit_text(KIT / "kit.yaml", "seats:", "seats: 2")
    assert "dealt afresh" in kit(KIT) and "".join(tables().values()) == "1122"
