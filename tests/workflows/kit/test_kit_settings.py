"""kit.yaml: no choice is given twice, the files that it names are followed, and every command goes by it."""

import shutil
from pathlib import Path

import pypdfium2
import pytest
from PIL import ExifTags, Image

import sheetsmith
from kit_support import (
    INBOX,
    KIT,
    ROSTER,
    SETTINGS,
    WREN,
    contents,
    edit_row,
    edit_text,
    in_chrome,
    pages,
    party,
    type_into,
)
from pdfs import drawn, stored
from sheetsmith.cli import cli
from sheetsmith.layout.fonts import text_face
from sheetsmith.workflows.kit.settings import KEYS, Settings, read_settings, settings_bytes

CHOICES = ["--paper", "a4", "--mono", "--one-sided", "--duplex", "long-edge", "--title", "Fair", "--seats", 4]
FILES = ["--templates", "mine", "--rules", "house.yaml", "--font", "own.ttf", "--logo", "photo.jpg"]


def photo(path):
    tags = Image.Exif()
    tags.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = "Our house"
    Image.new("RGB", (400, 300), "teal").save(path, exif=tags, dpi=(300, 300))
    assert b"Our house" in Path(path).read_bytes()


def strength():
    return stored(WREN)["strengths-1-value"]


@pytest.fixture
def styled(bigfoot):
    Path("mine/bigfoot").mkdir(parents=True)
    Path("mine/bigfoot/style.yaml").write_text("title: Tidepool\nlogo: photo.jpg\n")
    Path("house.yaml").write_text("game: bigfoot\nrules: {starting_value: 7}\ntext: '![Our den](photo.jpg)'\n")
    for path in ("photo.jpg", "mine/bigfoot/photo.jpg"):
        photo(path)
    shutil.copy(text_face("slab").path, "own.ttf")
    bigfoot(KIT, *CHOICES, *FILES)
    return bigfoot


def test_each_setting_is_a_flag_and_a_commented_key(kit):
    lines, flags = (
        SETTINGS.read_text().splitlines(),
        {opt for it in cli.get_command(None, "kit").params for opt in it.opts},
    )
    for name in KEYS:
        at = next(at for at, line in enumerate(lines) if line.startswith(f"{name}:"))
        assert lines[at - 1].startswith("# ") and f"--{name.replace('_', '-')}" in flags


@pytest.mark.parametrize("given", [[KIT], ["party.csv", "-o", KIT]])
def test_no_choice_is_given_twice(styled, given):
    before = pages()
    assert (
        strength() == "7" and "TIDEPOOL" in drawn(WREN)[0] and round(pypdfium2.PdfDocument(WREN)[0].get_width()) == 595
    )
    assert "warning" not in styled(*given) and pages() == before


def test_the_files_that_were_given_are_followed(styled):
    edit_text("house.yaml", "7", "9")
    edit_text("mine/bigfoot/style.yaml", "Tidepool", "Rockpool")
    styled()
    assert strength() == "9" and "ROCKPOOL" in drawn(WREN)[0]


def test_a_kit_that_was_moved_builds_the_same_pages(styled):
    before = {name: drawn(KIT / name) for name in pages() if name.endswith(".pdf")}
    Path("far/away").mkdir(parents=True)
    moved = Path(shutil.move(KIT, "far/away"))
    for _ in range(2):
        said = styled(moved)
        assert "the kit's last copy of it is used" in said and "warning" not in said
    assert {name: drawn(moved / name) for name in before} == before


def test_no_photo_in_a_kit_says_where_it_was_taken(styled):
    assert sum(name.endswith("photo.jpg") for name in contents()) == 3
    assert [name for name, data in contents().items() if b"Our house" in data] == []


def test_a_choice_is_undone_by_a_flag_or_in_the_file(styled):
    styled(KIT, "--colour", "--two-sided", "--no-logo", "--title", "")
    edit_text(SETTINGS, "templates: ", "# templates: ")
    edit_text(SETTINGS, "rules: [", "rules: # [")
    styled()
    own = read_settings(SETTINGS.read_bytes(), SETTINGS)
    assert (own.mono, own.two_sided, own.logo, own.title, own.paper) == (False, True, "", "", "a4")
    assert strength() == "5" and "BIGFOOT" in drawn(WREN)[0]


def test_rules_for_one_game_leave_the_others(again):
    for game, rule in (("fsl", "max_award: 5"), ("bigfoot", "starting_value: 7"), ("bigfoot", "starting_value: 9")):
        Path(name := f"{rule[-1]}.yaml").write_text(f"game: {game}\nrules: {{{rule}}}\n")
        again(*([KIT] if KIT.exists() else ["bigfoot", "fsl", "--parts", "gm", "-o", KIT]), "--rules", name)
    assert read_settings(SETTINGS.read_bytes(), SETTINGS).rules == ("../5.yaml", "../9.yaml")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("paper: letter", "paper: a5", 'kit.yaml:10:8: error: Paper is "a5"'),
        ("paper: letter", "papr: a4", 'Did you mean "paper"?'),
        ("rules:", "rules: [nothing.yaml]", '"nothing.yaml" is not there'),
        ("seats:", "seats: 0", "Use 1 or more"),
        ("gm, phones", "gm, fones", 'Did you mean "phones"?'),
        ("title:", "title: [", "kit.yaml:"),
    ],
)
def test_a_mistake_in_the_settings_changes_nothing(kit, old, new, said):
    edit_text(SETTINGS, f"\n{old}" if ":" in old else old, f"\n{new}" if ":" in old else new)
    before = contents()
    assert said in kit(KIT, code=1) and contents() == before


@pytest.mark.parametrize(
    "text",
    [
        "# mine\r\ntitle: Fair\r\nparts:\r\n  - gm\r\n  # and\r\n  - sheets\r\nPaper: A4  # here\r\n",
        "\ufeff---\n# mine\nPaper: A4  # here\nparts: gm, sheets\ntitle: Fair",
    ],
)
def test_a_flag_rewrites_only_its_own_line(text):
    wanted = read_settings(text.encode(), SETTINGS).but({"parts": "tents", "title": "No: #1", "seed": "007"})
    written = settings_bytes(wanted, text.encode(), SETTINGS)
    assert read_settings(written, SETTINGS) == wanted == Settings("No: #1", paper="a4", parts=("tents",), seed="007")
    assert b"# mine" in written and b"Paper: A4  # here" in written


def test_other_commands_use_the_kits_rules(bigfoot, run):
    Path("house.yaml").write_text("game: bigfoot\nrules: {maximum_value: 19}\n")
    edit_row(0, Strength_1_Value=17)
    bigfoot(KIT, "--rules", "house.yaml", "--title", "Fair", "--paper", "a4")
    shutil.copy(ROSTER, "last week.csv")
    for given in (KIT, ROSTER):
        assert "Wren: legal" in run("check", given, "--strict").stdout
        run("sheet", given, "-o", "all.pdf")
        assert "Fair" in drawn("all.pdf")[0] and round(pypdfium2.PdfDocument("all.pdf")[0].get_width()) == 595
        run("convert", given, "-o", "all.json", "--force")
    run("advance", ROSTER, "--name", "Wren", "raise", "Climb")
    assert "17 to 19" in run("diff", "last week.csv", KIT, "--strict").stdout and strength() == "19"


def test_end_game_keeps_a_level_up_that_came_back(bigfoot, run):
    in_chrome(WREN, INBOX / "back.pdf", **{f"questions__{it}": True for it in ("stressed", "trick", "struggle")})
    run("advance", KIT, "--all", "end-game", "--strict")
    assert not any(vars(party()[0].questions).values())
    assert all("owed" in drawn(path)[0].lower() for path in (WREN, KIT / "tables/table-1-bigfoot.pdf"))
    run("advance", KIT, "--name", "Wren", "raise", "Climb")
    assert strength() == "7" and "owed" not in drawn(WREN)[0].lower()


def test_a_refused_move_changes_nothing(kit, run):
    type_into(WREN, INBOX / "back.pdf", xp=3)
    before = contents()
    assert "Odo" in run("advance", KIT, "--all", "raise", "luck", code=1).stderr
    assert "3 XP to spend" in run("advance", KIT, "--name", "Wren", "--list").stdout and contents() == before


def test_changes_has_all_that_several_moves_changed(kit, run):
    kit(KIT, "--parts", "sheets", "--one-sided")
    for name in ("Wren", "Odo"):
        run("advance", KIT, "--name", name, "award", 2)
    kit()
    assert ["Wren" in page for page in drawn(KIT / "changes.pdf")] == [True, False]


def test_the_api_takes_the_same_settings(kit):
    rules = sheetsmith.FileData("ours.yaml", b"game: fsl\nrules: {max_award: 5}\n")
    made = sheetsmith.write_kit(KIT, rules=rules, title="Fair", two_sided=False, parts=["sheets"])
    assert KIT / "ours.yaml" in made.files and made.jobs[0].sides == "One side"
    assert sheetsmith.advance(KIT, "award", 5, name="Wren").entries[0].character.xp == 5 and "Fair" in drawn(WREN)[0]
    with pytest.raises(sheetsmith.OptionError, match='Did you mean "seats"'):
        sheetsmith.write_kit(KIT, seets=4)
