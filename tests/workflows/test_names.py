"""--name, in `sheet`, `advance` and `diff`."""

from pathlib import Path

import pytest

import sheetsmith
from pdfs import stored
from playing import loaded

PEOPLE = [("Wren", "Sam Ode"), ("Wrenna", "Ada"), ("Pip", "Samantha"), ("Pip", "Bo"), ("Agent 1", "Cy")]


def write_roster(people=PEOPLE, *more):
    rows = [f"{name},{player},Row {n},lucky,a;b;c,d" for n, (name, player) in enumerate(people, 1)]
    Path("r.csv").write_text("\n".join(["Name,Player,Concept,Tag,Positive Traits,Negative Traits", *rows, *more]))


def naming(*names):
    return [word for name in names for word in ("--name", name)]


@pytest.mark.parametrize(
    ("names", "rows"),
    [(["wren"], [1]), (["enna"], [2]), (["bo"], [4]), (["ODE"], [1]), (["1"], [1]), (["agent", "Ada", "2"], [2, 5])],
)
def test_a_whole_name_wins_and_a_part_will_do(run, names, rows):
    write_roster()
    run("sheet", "r.csv", *naming(*names), "-o", "some.pdf")
    assert [it.concept for it in loaded("some.pdf")] == [f"Row {row}" for row in rows]


def test_every_name_that_picks_none_or_several_is_told(run):
    write_roster()
    told = run("sheet", "r.csv", *naming("Wren", "sam", "Samanta", "", "9"), code=1).stderr.splitlines()
    assert '"Wren" (Sam Ode) and "Pip" (Samantha). Pick by their order: --name 1 or --name 3' in told[0]
    assert 'Did you mean "Samantha"' in told[1] and len(told) == 4
    assert not Path("output").exists()


def test_only_the_named_characters_errors_stop_a_reprint(run):
    write_roster(PEOPLE, "Odo,Di,,clumsy,a,d")
    Path("torn.yaml").write_text("game: fsl\nname: [Ida\n")
    done = run("sheet", "r.csv", "torn.yaml", "--name", "Bo", "--strict")
    assert "torn.yaml" in done.stderr and "clumsy" not in done.stderr
    assert [path.name for path in Path("output").iterdir()] == ["pip-2.pdf"]
    assert "clumsy" in run("sheet", "r.csv", "--name", "Odo", code=1).stderr
    assert "torn.yaml" in run("sheet", "r.csv", "torn.yaml", "--name", "Ida", code=1).stderr


@pytest.mark.parametrize("how", ["sheet", "form", "api"])
@pytest.mark.parametrize("players", [("", ""), ("Ada", "Bo")])
def test_reprinting_a_namesake_leaves_the_others_sheet(run, players, how):
    write_roster([("Pip", player) for player in players])
    form = ["--form", "form.pdf", "--map", "map.yaml"] if how == "form" else []
    if form:
        run("blank", "fsl", "-o", "form.pdf")
        run("fields", "form.pdf", "--game", "fsl", "-o", "map.yaml")
    run("sheet", "r.csv", *form)
    first = Path("output/pip.pdf").read_bytes()
    Path("r.csv").write_text(Path("r.csv").read_text().replace("Row", "New"))
    if how == "api":
        sheetsmith.write_sheet(sheetsmith.load("r.csv"), "output", name=2)
    else:
        run("sheet", "r.csv", "--name", 2, *form)
    assert Path("output/pip.pdf").read_bytes() == first
    assert stored(Path("output/pip-2.pdf"))["concept"] == "New 2"


def test_advance_and_diff_act_on_every_name_once(run):
    write_roster()
    run("advance", "r.csv", *naming("Bo", "Wren", "4"), "award", 2, "-o", "later.yaml")
    assert [it.xp for it in loaded("later.yaml")] == [2, 0, 0, 2, 0]
    shown = run("diff", "r.csv", "later.yaml", *naming("Ada", "Bo")).stdout
    assert [line.split(" (")[0] for line in shown.splitlines() if "(FSL" in line] == ["Wrenna", "Pip"]
    assert len(sheetsmith.diff("r.csv", "later.yaml", name=["Ada", 4]).differences) == 2
    with pytest.raises(sheetsmith.OptionError, match="picks nobody"):
        sheetsmith.diff("r.csv", "later.yaml", name=[])


def test_a_namesake_that_was_left_out_and_then_mended_gets_a_file_of_its_own(run):
    write_roster([], "Pip,,Baker,clumsy,e;f;g,h", "Pip,,Spy,lucky,a;b;c,d")
    run("sheet", "r.csv", "--keep-going", code=1)
    Path("r.csv").write_text(Path("r.csv").read_text().replace("clumsy", "skilled"))
    run("sheet", "r.csv", "--name", 1)
    assert [loaded(f"output/{stem}.pdf")[0].concept for stem in ("pip", "pip-2")] == ["Baker", "Spy"]


def test_so_does_one_that_was_added_above_the_other(run):
    write_roster([], "Pip,,Spy,lucky,a;b;c,d")
    run("sheet", "r.csv")
    write_roster([], "Pip,,Baker,skilled,e;f;g,h", "Pip,,Spy,lucky,a;b;c,d")
    run("sheet", "r.csv", "--name", 1)
    assert [loaded(f"output/{stem}.pdf")[0].concept for stem in ("pip", "pip-2")] == ["Spy", "Baker"]
