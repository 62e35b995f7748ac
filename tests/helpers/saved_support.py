"""What players do to sheets, and what must be read back after it, whichever viewer they use."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from sheetsmith import write_blank, write_sheet
from sheetsmith.catalog import Catalog, by_the_book
from sheetsmith.core.blocks import REST, Row, Stack, TextField, TickBox
from sheetsmith.core.sheet import FOOTER, Listing, SheetDesign
from sheetsmith.games.fsl import Artifact, Fsl
from sheetsmith.workflows.load import check_inputs
from support import GOOD, TESTS

RETURNS = TESTS / "samples" / "returns"
RELEASED = TESTS / "fixtures" / "release-e6c9fa5" / "kit" / "sheets"
RELEASED_WREN = RELEASED / "sam-wren.pdf"


def read(*paths, rules=()):
    return check_inputs([Path(path) for path in paths], Catalog(rules))


def characters(*paths):
    """The characters in files that must have no problem, as plain data."""
    report = read(*paths)
    assert report.problems == []
    return [entry.game.dump(entry.character) for entry in report.entries]


def said(path):
    """A file's problems as they are printed, without its folder."""
    return [str(problem).replace(str(path), Path(path).name) for problem in read(path).problems]


def make(target, *sources, **options):
    """A PDF of sample characters, named without ".yaml", or of other files; or a game's blank."""
    if sources[0] in ("bigfoot", "fsl"):
        return write_blank(by_the_book(sources[0]), target, **options)
    paths = [GOOD / f"{source}.yaml" if isinstance(source, str) else source for source in sources]
    return write_sheet(read(*paths).entries, target, **options)[0]


def portrait(path):
    """A picture in red, green and blue, none of them flat."""
    ramp = Image.linear_gradient("L")
    Image.merge("RGB", (ramp, ramp.rotate(90), Image.radial_gradient("L"))).resize((90, 120)).save(path)
    return path


def with_extras(folder):
    """A character file with all that travels unseen."""
    portrait(folder / "face.png")
    history = "history:\n  - {move: heal, story: Slept for a week}\nportrait: face.png\n"
    (folder / "extras.yaml").write_text((GOOD / "sasquatch.yaml").read_text("utf-8") + history, "utf-8")
    return folder / "extras.yaml"


class _WithRadioGroups(Fsl):
    def sheet(self):
        def row(index):
            buttons = [TickBox(("artifacts", index, "effect"), option=option) for option in ("advantage", "fickle")]
            return Row([TextField(("artifacts", index, "name")), *buttons], [REST, 12, 12])

        artifacts = Listing("artifacts", 2, Stack([]), row)
        return SheetDesign(Stack([TextField(("name",)), *artifacts.rows(), FOOTER]), [artifacts])


def with_radio_groups():
    """An entry whose game has a radio group on each row of a list, which runs on to a second page."""
    (entry,) = read(GOOD / "mezteloc.yaml").entries
    artifacts = (Artifact("Lens", "advantage"), Artifact("Bone"), Artifact("Coin", "fickle"))
    game = _WithRadioGroups(**vars(entry.game))
    return replace(entry, game=game, character=replace(entry.character, artifacts=artifacts))


def widget(writer, name):
    return next(it for page in writer.pages for it in (a.get_object() for a in page["/Annots"]) if it.get("/T") == name)


def rewrite(source, target, change):
    """Save a PDF through pypdf, after `change(writer)`."""
    writer = PdfWriter(clone_from=source)
    change(writer)
    writer.write(target)
    return target


def with_references_doubled(source, target, loop=False):
    """A PDF in which every object is moved away, and leaves a reference to itself, or else a `loop` of references."""
    rewrite(source, target, lambda writer: None)
    data, reader = Path(target).read_bytes(), PdfReader(target)
    size, starts = reader.trailer["/Size"], reader.xref[0]
    objects = {}
    for number, start in starts.items():
        body = data[data.index(b"obj", start) + 3 : data.index(b"\nendobj\n", start)]
        objects |= {number: b"%d 0 R" % (size + number), size + number: b"%d 0 R" % number if loop else body}
    text, table = b"%PDF-1.7\n", b"xref\n0 1\n0000000000 65535 f \n"
    for number, body in objects.items():
        table += b"%d 1\n%010d 00000 n \n" % (number, len(text))
        text += b"%d 0 obj\n%s\nendobj\n" % (number, body)
    links = b"".join(re.findall(rb"/(?:Root|Info) \d+ 0 R", data[data.rindex(b"trailer") :]))
    trailer = b"trailer\n<</Size %d%s>>\nstartxref\n%d\n%%%%EOF\n" % (2 * size, links, len(text))
    Path(target).write_bytes(text + table + trailer)
    return target


def set_value(name, value):
    """A change that stores text, or any PDF object, in a field."""
    stored = TextStringObject(value) if type(value) is str else value
    return lambda writer: widget(writer, name).update({NameObject("/V"): stored})


def set_state(**values):
    """A change to some keys of the hidden field."""

    def change(writer):
        state = json.loads(widget(writer, "sheetsmith")["/V"])
        set_value("sheetsmith", json.dumps(state | values))(writer)

    return change


class Play(NamedTuple):
    """Sheets, a player's edits, and the keys that they change in the last character."""

    sources: tuple[str, ...]
    edits: dict
    changed: dict

    def expected(self):
        if self.sources[0] in ("bigfoot", "fsl"):
            return [{"game": self.sources[0], "format": 1, **self.changed}]
        *others, last = characters(*(GOOD / f"{source}.yaml" for source in self.sources))
        return [*others, {key: value for key, value in (last | self.changed).items() if value is not None}]


def _named(*names, **others):
    return [{"name": name, **others} for name in names]


_ALPHABETS = {
    "name": "Мария Ёлкина",
    "player": "Zoë “Z” O’Neil (€5) \\ )(",
    "descriptor": "Nguyễn Thị Hằng",
    "noun": "Θάλεια Źdźbło",
    "table": "山田 🦶",
    "notes": "Søren\n\nЁж, on the third line",
}

PLAYS = {
    "alphabets": Play(("sasquatch",), _ALPHABETS, _ALPHABETS),
    "rows added, cleared and renamed": Play(
        ("sasquatch",),
        {
            "strengths-1-name": "",
            "strengths-1-value": "",
            "strengths-2-stressed": True,
            "strengths-3-name": "Mighty",
            "strengths-3-value": "9",
            "strengths-3-trick-used": True,
            "strengths-5-name": "Whistling",
            "strengths-5-trick-name": "Tin Whistle",
            "struggle-note": "",
            "treasures-1-name": "Moss",
            "treasures-1-permanent": True,
            "questions-trick": True,
        },
        {
            "strengths": [
                {"name": "Dancing Machine", "value": 5, "stressed": True},
                {"name": "Mighty", "value": 9},
                *_named("Massive Stride", "Whistling", value=5),
            ],
            "tricks": [
                {"name": "Inhumanly Strong", "kind": "Supernatural Ability", "tricks_up": "Mighty", "used": True},
                {"name": "Tin Whistle", "tricks_up": "Whistling"},
            ],
            "struggle": {"name": "Skepticism"},
            "treasures": [{"name": "Moss", "permanent": True}],
            "questions": {"trick": True},
        },
    ),
    "ticks cleared, and a later page": Play(
        ("veteran",),
        {
            "strengths-3-trick-used": False,
            "strengths-12-trick-name": "",
            "strengths-13-trick-name": "",
            "strengths-8-trick-name": "Crusts",
            "treasures-1-name": "",
            "treasures-1-action": "",
            "treasures-2-permanent": False,
        },
        {
            "tricks": [
                {"name": "Brass Spyglass", "tricks_up": "Reads the Weather"},
                {"name": "Crusts", "tricks_up": "Speaks Gull"},
            ],
            "treasures": [{"name": "Mermaid's Comb", "action": "Bargaining"}],
        },
    ),
    "a Bigfoot blank": Play(
        ("bigfoot",),
        {
            "descriptor": "Shy",
            "noun": "Yeti",
            **{f"strengths-{row}-name": name for row, name in enumerate(["Hides", "Hums", "Climbs", "Knits"], 1)},
            "strengths-2-trick-name": "Kazoo",
            "struggle-name": "Heat",
        },
        {
            "descriptor": "Shy",
            "noun": "Yeti",
            "strengths": _named("Hides", "Hums", "Climbs", "Knits", value=5),
            "tricks": [{"name": "Kazoo", "tricks_up": "Hums"}],
            "struggle": {"name": "Heat"},
        },
    ),
    "an FSL blank": Play(
        ("fsl",),
        {
            "name": "Wren",
            "tag": "lucky",
            "luck": "d8",
            "positive_traits-1-name": "Herbs +1",
            "positive_traits-5-name": "Omens",
            "positive_traits-5-fickle": True,
            "positive_traits-9-name": "Maps",
            "negative_traits-2-name": "Swimming",
            "artifacts-2-name": "Star Lens",
            "artifacts-2-effect": "advantage",
            "artifacts-2-skill": "d14",
            "xp": "2",
        },
        {
            "name": "Wren",
            "tag": "lucky",
            "skill": "d4",
            "luck": "d8",
            "positive_traits": [{"name": "Herbs"}, {"name": "Omens", "fickle": True}, {"name": "Maps"}],
            "negative_traits": [{"name": "Swimming"}],
            "artifacts": [{"name": "Star Lens", "effect": "advantage", "skill": "d14"}],
            "xp": 2,
        },
    ),
    "one of two namesakes in a pack": Play(
        ("mezteloc", "sasquatch", "mezteloc"),
        {
            "character-3.player": "Ann",
            "character-3.tag": "lucky",
            "character-3.skill": "d10",
            "character-3.luck": "d8",
        },
        {"player": "Ann", "tag": "lucky", "skill": "d10", "luck": "d8"},
    ),
}
