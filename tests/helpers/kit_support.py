"""What an organiser and the players do to a kit's files."""

import csv
import json
import re
import zlib
from pathlib import Path

from pypdf import PdfWriter

import sheetsmith
from pdfium_forms import edit

KIT = Path("friday")
ROSTER, SETTINGS, INBOX, SHEETS, PHONES = (KIT / it for it in ("roster.csv", "kit.yaml", "inbox", "sheets", "phones"))
WREN = SHEETS / "sam-wren.pdf"
HEAD = "Name,Player,Table,Tag,Positive Traits,Negative Traits\n"
ROWS = "Wren,Sam,1,lucky,Herbs;Omens;Maps,Swimming\nOdo,Kim,1,skilled,Locks;Lies;Knots,Dogs\n"


def type_into(path, to=None, appending=False, **fields):
    """Type into a sheet's fields, and save it, perhaps under another name. In a field's name, __ stands for a dash.

    Firefox saves by `appending`. Otherwise the file is rewritten, and has no trace of any earlier save.
    """
    writer = PdfWriter(path, incremental=True) if appending else PdfWriter(clone_from=path)
    values = {name.replace("__", "-"): str(value) for name, value in fields.items()}
    assert values.keys() <= writer.get_fields().keys()
    writer.update_page_form_field_values(writer.pages[0], values)
    writer.write(to or path)
    return Path(to or path)


def in_chrome(path, to, appending=False, **fields):
    """The same through PDFium, which takes True or False for a tick."""
    values = {name.replace("__", "-"): it if isinstance(it, bool) else str(it) for name, it in fields.items()}
    edit(Path(path), saved := Path(to).with_suffix(".saving"), values, appending)
    return saved.replace(to)


class Phone:
    """A phone page in play, from its own data. tests/pages/test_phone_play.py plays a real one."""

    def __init__(self, page):
        (seat,) = json.loads(re.search('id="data">(.*)</script>', Path(page).read_text("utf-8"))[1])["seats"]
        self.hero, self.carried = seat["character"], seat["carried"]

    def save(self, to, *moves, **values):
        self.hero.update(values, history=[*self.hero.get("history", ()), *moves])
        Path(to).write_text(json.dumps(self.hero | {"sheetsmith_page": self.carried}))
        self.carried["saves"].append(f"{zlib.crc32(Path(to).read_bytes()):08x}")
        return Path(to)


def roster(kit=KIT):
    return kit / "roster.csv"


def rows(path=ROSTER):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def save_rows(table, path=ROSTER):
    with Path(path).open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(header for row in table for header in row)))
        writer.writeheader()
        writer.writerows(table)


def edit_row(index, path=ROSTER, **cells):
    """Change a row of a roster. In a header, _ stands for a space."""
    table = rows(path)
    table[index] |= {header.replace("_", " "): str(text) for header, text in cells.items()}
    save_rows(table, path)


def edit_text(path, old, new):
    assert old.encode() in Path(path).read_bytes()
    Path(path).write_bytes(Path(path).read_bytes().replace(old.encode(), new.encode()))


def party(source=KIT):
    """The characters of a kit, or of another input."""
    return [entry.character for entry in sheetsmith.load(source)]


def by_player(source=KIT):
    return {character.player: character for character in party(source)}


def traits(character):
    return [trait.name for trait in character.positive_traits]


def contents(folder=KIT):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def pages(folder=KIT):
    """All that is built, but for changes.pdf, which tells of one run alone."""
    built = ("print.pdf", "sheets/", "tables/", "booklets/", "phones/")
    return {name: data for name, data in contents(folder).items() if name.startswith(built)}


def returned(folder=KIT):
    """What is kept under returned/, as (name, bytes)."""
    return [(path.name, path.read_bytes()) for path in sorted(folder.glob("returned/*/*"))]


def make_fsl(again):
    """A kit of Sam's Wren and Kim's Odo, from party.csv."""
    Path("party.csv").write_text(HEAD + ROWS)
    again("party.csv", "-o", KIT, "--parts", "sheets,gm,phones")


def make_bigfoot(again):
    head = "Name,Player,Descriptor,Noun,Strengths,Struggle,Trick,Tricks Up,Treasures,Notes"
    wren = 'Wren,Sam,Shy,Yeti,Climb;Track;Hide;Hum,Heat,Rope,Climb,Lamp;Map,"One\n+1"'
    Path("party.csv").write_text(f"{head}\n{wren}\nOdo,Kim,Big,Troll,A;B;C;D,Sun,Club,A\n")
    again("party.csv", "-o", KIT, "--parts", "sheets,gm,phones")
