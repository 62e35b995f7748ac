"""Text pasted from elsewhere, and workbooks and pictures as other programs save them."""

import io
import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from reading_help import (
    WREN,
    WREN_JSON,
    characters,
    csv_of,
    names,
    ods_of,
    read,
    read_as,
    said,
    unzipped,
    xlsx_of,
    zipped,
)
from saved_support import make, rewrite, set_value
from sheetsmith.core.document import Node
from sheetsmith.core.kinds import Text
from sheetsmith.core.problems import Place
from sheetsmith.core.shape import is_empty
from support import TESTS

ORDINARY = TESTS / "samples" / "ordinary"
HEADERS = [
    "Game",
    "Format",
    "Name",
    "Tag",
    "Skill",
    "XP",
    "Positive Traits",
    "Negative Trait 1",
    "Negative Trait 1 Fickle",
]
ROW = ["fsl", "1", "Wren", "lucky", "d6", "2", "Herbs; Maps; Omens", "Swimming", "yes"]
ROSTER_WRITERS = {
    "csv": csv_of,
    "tsv": lambda rows: csv_of(rows, delimiter="\t"),
    "xlsx": xlsx_of,
    "ods": ods_of,
}
INVISIBLE = [*"\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\xad\u202a\u2066\ufe0f\u034f\u180e\U000e0067\ufffc"]
BLANKS = [*INVISIBLE, "\u3164", "\u2800", "\u200b \u200d\n\ufe0f"]
MEANT = [
    "👨\u200d👩\u200d👧",
    "🏳\ufe0f\u200d🌈",
    "👩🏽\u200d🚀",
    "🙂\u200d↔\ufe0f",
    "🫱🏻\u200d🫲🏿",
    "❤\ufe0f",
    "1\ufe0f\u20e3",
    "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
    "葛\U000e0100",
    "می\u200cخواهم",
    "ه\u200d",
    "क्\u200dष",
    "അവന്\u200d",
    "ಕಾರ್\u200c",
    "ශ්\u200dරී",
    "ภาษา\u200bไทย",
    "ᠬᠠᠷ\u180eᠠ",
    "שלום!\u200f",
    "\u2067שלום\u2069 Sam",
    "\u0600١٢",
]
BULLETS = [
    *(f"{sign}\t" for sign in "\uf0b7\uf0a7\uf0d8\uf0fc\uf076\uf02do·§Øü-–*★"),
    *(f"{sign} " for sign in "\uf0b7\uf0fc•·●○➢▪■◦❖‣"),
    *("•", "▪\ufe0f ", "o\xa0\xa0 ", "o   ", "1.\t", "12)\t", "1.2\t", "a.\t", "(iv)\t", "\u200b•\u200b\t"),
]
NO_BULLETS = ["o", "o Rei", "-1", "+1 Sword", "Col·legi", "*Starred*", "● Ace ●", "●●○ Aim", "★ Star", "✓", "3.5 Feet"]
NO_BULLETS += ["♦K", "◆Shadow", "✔\ufe0f Herbs"]


@pytest.fixture
def wren(tmp_path):
    """The one character of a roster in which some cells differ from ROW's."""

    def with_cells(cells):
        row = dict(zip(HEADERS, ROW, strict=True)) | cells
        # The later rows of a roster are read by a quicker way than the first.
        found = characters(read_as(tmp_path / "a.csv", csv_of([list(row), *[list(row.values())] * 4])))
        assert found == [found[0]] * 4
        return found[0]

    return with_cells


def test_an_invisible_letter_is_no_trait():
    [error] = said(read(ORDINARY / "zero-width.csv"))
    assert "error" in error and "positive traits" in error


def test_an_invisible_letter_beside_a_number():
    assert characters(read(ORDINARY / "zero-width-number.csv"))[0].xp == 2


@pytest.mark.parametrize("suffix", ROSTER_WRITERS)
@pytest.mark.parametrize("letter", INVISIBLE, ids=ascii)
def test_invisible_letters_in_every_cell(tmp_path, wren, suffix, letter):
    Image.new("RGB", (8, 8)).save(tmp_path / "face.png")
    rows = [[*HEADERS, "Portrait", ""], ["", "", ""], *[[*ROW, "face.png", ""]] * 4]
    rows = [[f"{letter} {cell[:1]}{letter}{cell[1:]}{letter}" for cell in row] for row in rows]
    report = read_as(tmp_path / f"pasted.{suffix}", ROSTER_WRITERS[suffix](rows))
    assert characters(report) == [wren({"Portrait": "face.png"})] * 4


def test_an_invisible_letter_outside_a_cells_quotes(tmp_path):
    text = 'Tag,Positive Traits,Negative Traits\nlucky,\u200b"A, B, C"\u200e,D\n'
    assert names(characters(read_as(tmp_path / "a.csv", text))[0].positive_traits) == list("ABC")


@pytest.mark.parametrize("letter", INVISIBLE, ids=ascii)
@pytest.mark.parametrize(("suffix", "text"), [("yaml", WREN.replace("Wren", '"Wren"')), ("json", WREN_JSON)])
def test_invisible_letters_anywhere_in_a_data_file(tmp_path, suffix, text, letter):
    expected = characters(read_as(tmp_path / f"a.{suffix}", text))
    assert characters(read_as(tmp_path / f"a.{suffix}", letter.join(text) + letter)) == expected


@pytest.mark.parametrize("blank", BLANKS, ids=ascii)
def test_a_value_of_invisible_letters_is_empty(tmp_path, blank):
    data = json.loads(WREN_JSON)
    expected = characters(read_as(tmp_path / "a.json", WREN_JSON))
    data["positive_traits"] += [blank, {"name": blank}]
    data |= {"game": blank, "xp": blank, f"play{blank}er": blank, "artifacts": blank}
    assert characters(read_as(tmp_path / "a.json", json.dumps([data, {"name": blank}]))) == expected
    assert is_empty(Node(blank, Place())) and Text().is_blank(Node(blank, Place()))


@pytest.mark.parametrize("text", MEANT, ids=ascii)
def test_invisible_letters_that_are_meant_stay(run, tmp_path, wren, text):
    expected = wren({"Name": f"\ufeff{text}\u200b", "Positive Traits": f"Herbs;{text};Omens\u200f;\u200f"})
    assert (expected.name, names(expected.positive_traits)) == (text, ["Herbs", text, "Omens"])
    for suffix in ("yaml", "json", "tsv"):
        run("convert", tmp_path / "a.csv", "-o", tmp_path / f"b.{suffix}")
        assert characters(read(tmp_path / f"b.{suffix}"))[0] == expected


def test_a_joiner_between_escaped_letters_stays(tmp_path):
    text = f'{WREN}player: "\\U0001F469\u200d\\U0001F680\u200b"\n'
    assert characters(read_as(tmp_path / "a.yaml", text))[0].player == "👩\u200d🚀"


def test_a_tick_typed_as_an_emoji(wren):
    assert wren({"Negative Trait 1 Fickle": "✔\ufe0f"}).negative_traits[0].fickle


@given(st.lists(st.sampled_from([*BLANKS, *BULLETS, *"".join(MEANT), *"ae1 \n\u0301"]), max_size=8).map("".join))
def test_text_that_was_read_reads_the_same_again(typed):
    text = Text().parse(typed.strip())
    assert Text().parse(text.strip()) == text


def test_words_bullets():
    found = characters(read(ORDINARY / "word-bullets.csv"))
    traits = [names(it.positive_traits + it.negative_traits) for it in found]
    assert traits == [["Herbs", "Maps", "Omens", "Swimming"]] * 3
    assert found[0].notes == "•\tOwes the miller\nsecond line\n•\tsub point\n·\tdot"


@pytest.mark.parametrize("bullet", BULLETS, ids=ascii)
def test_bullets_in_a_roster(wren, bullet):
    cells = {
        "Positive Traits": f"{bullet}Herbs\n  {bullet}Maps\v{bullet}Omens\n{bullet}",
        "Negative Trait 1": f"{bullet}Swimming",
        "Artifacts": f"{bullet}Col·legi",
    }
    assert wren(cells) == wren({"Artifacts": "Col·legi"})
    apart = {"Positive Traits": "", **{f"Positive Trait {at}": f"{bullet}{it}" for at, it in enumerate("ABC", 1)}}
    assert names(wren(apart).positive_traits) == list("ABC")


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("- Lens", ["Lens"]),
        ("– Lens; – Coin", ["Lens", "Coin"]),
        ("● Lens ● Coin", ["Lens", "Coin"]),
        ("· Col·legi · Coin", ["Col·legi", "Coin"]),
        ("\uf0b7\tLens \uf0b7\tCoin", ["Lens", "Coin"]),
        ("● Lens\n●\n● Coin", ["Lens", "Coin"]),
        ("o\tLens\no\t\no\tCoin", ["Lens", "Coin"]),
        ("Lens\no", ["Lens", "o"]),
        ("\u200f● שלום", ["שלום"]),
        ("\uf0b7\t", []),
    ],
    ids=ascii,
)
def test_bullets_in_one_cell(wren, cell, expected):
    assert names(wren({"Artifacts": cell}).artifacts) == expected


@pytest.mark.parametrize(
    "marks", [*(f"{it} ," * 3 for it in "✓★→⦁o§"), "・,・,・", "-,-,-", "a. ,b. ,c. ", "4. ,5. ,6. "]
)
def test_what_starts_every_line_is_a_bullet(wren, marks):
    cell = "\n".join(mark + name for mark, name in zip(marks.split(","), ["Lens", "Coin", "Rope"], strict=False))
    assert names(wren({"Artifacts": cell}).artifacts) == ["Lens", "Coin", "Rope"]


def test_signs_that_are_meant_stay(wren):
    found = wren({"Name": "▶ Play", "Artifacts": "♦ Diamonds;♥ Hearts", "Negative Trait 1": "✓ Lists"})
    assert [found.name, *names(found.artifacts + found.negative_traits)] == [
        "▶ Play",
        "♦ Diamonds",
        "♥ Hearts",
        "✓ Lists",
    ]


def test_a_pasted_list_is_never_one_name(wren, tmp_path):
    assert names(wren({"Artifacts": "\uf0a8 Lens \uf0a8 Coin"}).artifacts) == ["Lens", "Coin"]
    [error] = said(read_as(tmp_path / "a.yaml", f"{WREN}artifacts: |\n  • Lens\n  • Coin\n"))
    assert "as one name" in error


def test_bullets_in_a_house_text_make_a_list(run):
    Path("house.yaml").write_text("game: fsl\ntext: |\n  \uf0b7\tSnacks\n  o\tPie\n  \uf0b7\tNo phones\n", "utf-8")
    run("booklet", "fsl", "--rules", "house.yaml", "-o", "book.html")
    assert re.search(
        r"<li>\W*(<p>)?Snacks.*<ul>.*Pie.*</ul>.*<li>.*No phones", Path("book.html").read_text("utf-8"), re.S
    )


@pytest.mark.parametrize("name", ["● pic.png", "pic\u200e.png", "Zoe\u0308.png"])
def test_a_portraits_own_name_may_have_what_reading_drops(tmp_path, name):
    Image.new("RGB", (9, 9)).save(tmp_path / name)
    assert read_as(tmp_path / "a.yaml", f"{WREN}portrait: {name}\n").entries[0].picture


def test_a_bullet_alone_is_no_trait_in_a_later_row(tmp_path):
    rows = [["Tag", "Negative Trait 1", *(f"Positive Trait {at}" for at in (1, 2, 3))], *[["lucky", *"DABC"]] * 4]
    [error] = said(read_as(tmp_path / "a.csv", csv_of([*rows, ["lucky", *"DAB", "\uf0b7\t"]])))
    assert "positive traits" in error


@pytest.mark.parametrize("name", NO_BULLETS)
def test_a_name_that_only_looks_bulleted_stays(wren, name):
    for cells in (
        {"Artifacts": name},
        {"Artifacts": f"Lens\n{name}"},
        {"Artifacts": f"•\t{name}"},
        {"Artifact 1": name},
    ):
        assert wren(cells).artifacts[-1].name == name


@pytest.mark.parametrize("bullet", ["• ", "\uf0b7\t", "➢ ", "o\t"], ids=ascii)
def test_bullets_in_yaml(tmp_path, bullet):
    report = read_as(tmp_path / "a.yaml", f"{WREN}artifacts:\n  - {bullet}Lens\n  - •\n  - name: {bullet}Coin\n")
    assert names(characters(report)[0].artifacts) == ["Lens", "Coin"]
    report = read_as(tmp_path / "a.yaml", f"{WREN}artifacts:\n  {bullet}Lens\n  {bullet}Coin\n")
    assert len(said(report)) == 1 and names(report.entries[0].character.artifacts) == ["Lens", "Coin"]
    [error] = said(read_as(tmp_path / "a.yaml", f"{WREN}artifacts:\n{bullet}Lens\n{bullet}Coin\n"))
    assert "for a bullet" in error


def test_pasted_text_in_a_sheets_fields(tmp_path):
    [before] = characters(read_as(tmp_path / "a.yaml", WREN))
    sheet = make(tmp_path / "sheet.pdf", tmp_path / "a.yaml")
    typed = {"positive_traits-1-name": "\uf0b7\tHerbs", "positive_traits-4-name": "\u200b", "xp": "\u200e3"}
    for number, (name, text) in enumerate(typed.items()):
        rewrite(sheet, tmp_path / f"{number}.pdf", set_value(name, text))
        sheet = tmp_path / f"{number}.pdf"
    assert characters(read(sheet)) == [replace(before, xp=3)]


def test_pasted_text_in_a_move(run, tmp_path):
    read_as(tmp_path / "a.yaml", f"{WREN}xp: 20\n")
    assert "is empty" in run("advance", tmp_path / "a.yaml", "add-trait", "\u200b", code=1).stderr
    run("advance", tmp_path / "a.yaml", "add-trait", "\uf0b7\tMa\u200bps")
    [after] = characters(read(tmp_path / "a.yaml"))
    assert (after.positive_traits[-1].name, after.history[-1].args) == ("Maps", ("Maps",))


def edited(sample, part, old, new):
    parts = unzipped((ORDINARY / sample).read_bytes())
    assert old.encode() in parts[part]
    return zipped(parts | {part: parts[part].replace(old.encode(), new.encode())})


def test_dates_that_count_from_1904():
    assert read(ORDINARY / "date1904.xlsx").entries[0].character.notes == "2026-03-14"


def test_escapes_in_a_workbook():
    assert characters(read(ORDINARY / "escape.xlsx"))[0].notes == "Zoė ’ 😀"


@pytest.mark.parametrize(
    ("stored", "notes"),
    [
        ("<t>_x005F_x0117_ _x005f_xD83D_</t>", "_x0117_ _xD83D_"),
        ("<t>_xd83d__xde00__x000D_\n_x200B_a_x117_</t>", "😀\na_x117_"),
        ("<r><t>_x01</t></r><r><t>17_ _xD83D_</t></r><r><t>_xDE00_</t></r>", "_x0117_ 😀"),
    ],
)
def test_every_kind_of_escape(tmp_path, stored, notes):
    data = edited("escape.xlsx", "xl/ss.xml", "<t>Zo_x0117_ _x2019_ _xD83D__xDE00_</t>", stored)
    assert characters(read_as(tmp_path / "a.xlsx", data))[0].notes == notes


def test_half_a_letter_is_an_error_at_its_cell(tmp_path):
    parts = unzipped(edited("escape.xlsx", "xl/ss.xml", "_xDE00_", ""))
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(b'name="S"', b'name="Zo_x0117__x001B__xD83D_"')
    [error] = said(read_as(tmp_path / "a.xlsx", zipped(parts)))
    assert error.startswith("Zoė!F2: error") and "U+D83D" in error


def test_a_sheet_with_no_part_is_passed_over():
    assert names(characters(read(ORDINARY / "module.xlsm"))) == ["Wren"]


@pytest.mark.parametrize("link", ["", '<Relationship Id="r9" Type="x/worksheet" Target="worksheets/lost.xml"/>'])
def test_a_worksheet_that_is_missing_is_named(tmp_path, link):
    parts = unzipped(edited("module.xlsm", "xl/workbook.xml", 'state="veryHidden" r:id=""', 'r:id="r9"'))
    links = "xl/_rels/workbook.xml.rels"
    parts[links] = parts[links].replace(b"</Relationships>", f"{link}</Relationships>".encode())
    [error] = said(read_as(tmp_path / "a.xlsx", zipped(parts)))
    assert 'error: The worksheet "Module1" is missing' in error


@pytest.mark.parametrize("sample", ["webp.yaml", "heic.yaml"])
def test_the_arrow_points_up(sample):
    report = read(ORDINARY / sample)
    assert said(report) == []
    image = Image.open(io.BytesIO(report.entries[0].picture.jpeg))
    assert image.size == (150, 200)
    corner, head, shaft = (image.getpixel(at) for at in ((10, 10), (75, 70), (75, 150)))
    assert (*corner, *head, *shaft) == pytest.approx((0, 0, 0, 255, 0, 0, 0, 128, 0), abs=20)
