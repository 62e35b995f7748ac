"""Damaged files give characters or problems, and never a traceback.

For a long run, set FUZZ_CASES, and FUZZ_SEED for other cases. A file that fails is left in the test's folder.
"""

import io
import json
import os
import random
import re

import pytest
from PIL import Image

from reading_help import WORKBOOKS, WREN, characters, read, read_as, unzipped, zipped
from sheetsmith.catalog import Catalog, by_the_book
from sheetsmith.core.document import to_plain
from sheetsmith.core.problems import SheetsmithError
from sheetsmith.formats.character_file.json_reader import read_json
from sheetsmith.workflows.convert import character_bytes
from sheetsmith.workflows.starters import house_rules_text
from support import BAD, GOOD, ROSTERS

CASES = int(os.environ.get("FUZZ_CASES", "60"))
SEED = os.environ.get("FUZZ_SEED", "0")

PIECES = [
    *"\"'\\,;:|#&*!?%@`-=+[]{}<>~ \t\n\r\0\x1b\x85\xa0\u2028\ufeffé²٣ß😀",
    *(
        "\n- ",
        "\n  ",
        ": ",
        "\n---\n",
        "\n...\n",
        "&a ",
        "*a",
        "<<: *a\n",
        "!!set ",
        "? ",
        "|\n",
        ">+9\n",
        "%YAML 1.1\n",
    ),
    *(
        "null",
        "true",
        "[]",
        "{}",
        '""',
        "\\u",
        "\\ud800",
        "\\U99999999",
        "\\x",
        "```",
        "sep=;\n",
        '=""',
        "'=",
        ";=",
        "#REF!",
    ),
    *("0", "-1", "1", "2", "15", "999", "1000000", "9" * 30, "9" * 5000, "1e999", "nan", "inf", "5.0", "d8", "d1000"),
    *("game", "format", "fsl", "bigfoot", "name", "portrait", "history", "Strengths", "Strength 999999", "Total"),
]
TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
XML_VALUE = re.compile(r'(?<==")[^"<>]*(?=")|(?<=>)[^<>]+(?=<)')
XML_TAG = re.compile(r"<([\w:-]+)[^<>]*?(?:/>|>[^<>]*</\1>)| [\w:-]+=\"[^\"]*\"")
XML_VALUES = ["", " ", "0", "-1", "1", "7", "99999", "9" * 30, "1e308", "-1e9", "nan", "inf", "A0", "XFE1", "A1:A99999"]
XML_VALUES += [
    "s",
    "b",
    "e",
    "d",
    "n",
    "str",
    "date",
    "time",
    "float",
    "boolean",
    "false",
    "14",
    "9",
    "_x0000_",
    "²",
    "'",
]


def mutated(text, chance):
    """A few words and signs dropped, repeated, swapped or replaced."""
    tokens = TOKEN.findall(text)
    for _ in range(chance.choice([1, 1, 2, 3, 8])):
        at, other = chance.randrange(len(tokens) + 1), chance.randrange(len(tokens) + 1)
        new = chance.choice(
            [[], [chance.choice(PIECES)], [chance.choice(PIECES)], tokens[other:][: chance.choice([1, 9])]]
        )
        tokens[at : at + chance.choice([0, 0, 1, 1, 1, 5])] = new
    return "".join(tokens)


def scratched(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(min(len(data), chance.choice([200, len(data)])))
        data[at] = chance.choice([0, 255, chance.randrange(256)])
    return bytes(data[: chance.randrange(len(data))] if chance.random() < 0.1 else data)


def saved(text, chance):
    data = text.encode(chance.choice(["utf-8"] * 8 + ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]), "replace")
    return scratched(data, chance) if data and chance.random() < 0.1 else data


def mutated_workbook(parts, chance):
    if chance.random() < 0.1:
        return scratched(zipped(parts), chance)
    name = chance.choice([name for name in parts for _ in range(5 if re.search("sheet2|content", name) else 1)])
    xml = parts[name].decode()
    for _ in range(chance.choice([1, 2, 4, 12])):
        pattern = chance.choice([XML_VALUE, XML_VALUE, XML_TAG])
        if found := pattern.search(xml, chance.randrange(len(xml))):
            new = chance.choice(XML_VALUES if pattern is XML_VALUE else ["", found[0] * (1 + (found[0][0] == "<"))])
            xml = xml[: found.start()] + new + xml[found.end() :]
    return zipped({**parts, name: xml})


def chances(name):
    return (random.Random(f"{name} {SEED} {case}") for case in range(CASES))


def assert_sound(report, folder, chance):
    """Something is always said, each problem has a place and whole sentences, and what is legal can be written."""
    assert report.entries or not report.ok
    for problem in report.problems:
        assert problem.place.file and problem.message.endswith((".", "?")), problem
    if legal := [entry for entry in report.entries if entry.legal and not entry.character.portrait]:
        suffix = chance.choice([".yaml", ".json", ".csv", ".tsv"])
        again = read_as(folder / f"again{suffix}", character_bytes(legal, suffix))
        assert again.ok, again.problems
        assert [entry.character for entry in again.entries] == [entry.character for entry in legal]


def examples(suffix):
    files = [GOOD / "veteran.yaml", GOOD / "literal-text.yaml", GOOD / "mezteloc.yaml", ROSTERS / "clean.csv"]
    written = [character_bytes(read(path).entries, suffix).decode("utf-8-sig") for path in files]
    typed = [
        path.read_bytes().decode(errors="replace")
        for at in (GOOD, BAD, ROSTERS)
        for path in sorted(at.glob(f"*{suffix}"))
    ]
    return written + typed


@pytest.mark.parametrize("suffix", [".yaml", ".json", ".csv"])
def test_text_files(tmp_path, suffix):
    texts = examples(suffix)
    for chance in chances(suffix):
        report = read_as(tmp_path / f"case{suffix}", saved(mutated(chance.choice(texts), chance), chance))
        assert_sound(report, tmp_path, chance)


@pytest.mark.parametrize("suffix", [".xlsx", ".ods"])
def test_workbooks(tmp_path, suffix):
    books = [unzipped((WORKBOOKS / f"{name}{suffix}").read_bytes()) for name in ("party", "faulty")]
    read_parts = r"content.xml|_rels/.rels|xl/(_rels/)?workbook|xl/worksheets/sheet|xl/styles|xl/shared"
    books = [{name: data for name, data in parts.items() if re.match(read_parts, name)} for parts in books]
    for chance in chances(suffix):
        report = read_as(tmp_path / f"case{suffix}", mutated_workbook(chance.choice(books), chance))
        assert_sound(report, tmp_path, chance)


def test_house_rules(tmp_path):
    texts = [re.sub(r" *#.*\n", "", house_rules_text(by_the_book(game))) for game in ("bigfoot", "fsl")]
    path, accepted = tmp_path / "house.yaml", 0
    for chance in chances("house"):
        text = chance.choice(texts)
        if chance.random() < 0.5:
            text = re.sub(r"\d+", lambda it, c=chance: c.choice([it[0]] * 9 + ["0", "1", "3", "8", "21", "999"]), text)
        path.write_bytes(saved(mutated(text, chance) if chance.random() < 0.7 else text, chance))
        try:
            catalog = Catalog([path])
        except SheetsmithError as error:
            assert all(it.place.file and it.message.endswith((".", "?")) for it in error.problems), error
            continue
        accepted += 1
        game = catalog[next(iter(catalog.houses))]
        assert game.odds(game.starter()) and not list(game.faults(game.starter()))
    assert accepted


def test_json_is_read_as_the_standard_library_reads_it():
    texts, compared = examples(".json"), 0
    for chance in chances("standard"):
        # Without the run of digits that would take a key past its limit.
        text = mutated(chance.choice(texts), chance).replace("9" * 5000, "9")
        try:
            expected = json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=lambda it: dict(it[::-1]))
        except ValueError:
            continue
        compared += 1
        assert [to_plain(root) for root in read_json(text, "case.json", [])] == [as_text(expected)], text
    assert compared


def as_text(value):
    if isinstance(value, dict):
        return {key: as_text(held) for key, held in value.items()}
    if isinstance(value, list):
        return [as_text(item) for item in value]
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)


@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
def test_pictures(tmp_path):
    pictures = []
    for kind, mode in (("PNG", "RGBA"), ("PNG", "P"), ("PNG", "I;16"), ("JPEG", "RGB"), ("JPEG", "CMYK")):
        out, exif = io.BytesIO(), Image.Exif()
        exif[0x0112], exif[0x010F], exif[0x011A] = 6, "Camera", 72
        Image.linear_gradient("L").resize((24, 16)).convert(mode).save(out, kind, exif=exif)
        pictures.append(out.getvalue())
    for chance in chances("pictures"):
        (tmp_path / "face.png").write_bytes(scratched(chance.choice(pictures), chance))
        report = read_as(tmp_path / "wren.yaml", WREN + "portrait: face.png")
        if report.ok:
            assert characters(report) and Image.open(io.BytesIO(report.entries[0].picture.jpeg)).mode == "RGB"
        else:
            assert report.problems[0].message.startswith('The portrait "face.png" ')
