"""What is on a Bigfoot sheet: the character above, the rules below."""

from ....core.art import Group, Lettering, Part, Shape, Tag, line
from ....core.blocks import (
    FIT,
    REST,
    Block,
    Choice,
    Heading,
    Label,
    Masthead,
    Panel,
    Portrait,
    Prose,
    Row,
    Share,
    Space,
    Stack,
    TextField,
    TickBox,
)
from ....core.sheet import FOOTER, Listing, SheetDesign, labelled, notes, who_plays
from ....core.words import KeyPath
from ..rules import BigfootRules
from . import art
from .sheet_rules import how_to_roll

_STRENGTH_COLUMNS = (REST, 52, 43, Share(1.08), 20)
_TREASURE_COLUMNS = (REST, Share(0.7), 42, 20)
_GAP = 6
_MASTHEAD = 28


def design(rules: BigfootRules) -> SheetDesign:
    """The sheet under these rules."""
    values = tuple(map(str, rules.strength_values))
    later_head, head = (_strengths_head(title, rules) for title in ("Strengths, continued", "Strengths"))
    strengths = Listing(
        "strengths", 6, _asking_head(rules), lambda index: _strength(index, values), later_head=later_head
    )
    treasures = Listing("treasures", 2, _TREASURES_HEAD, _treasure)

    def page(who: Block, head: Block, struggle: Block) -> Block:
        belongings = Stack([treasures.head, *treasures.rows(), notes(beside=True)])
        parts = [
            Row([who, Panel(Portrait(), 6, 6)], [REST, 96], 12),
            Stack([head, *strengths.rows()]),
            _other_values(struggle, rules),
            Panel(how_to_roll(rules), 11, 7.5),
            Row([belongings, _level_up()], [REST, 228], 13),
            FOOTER,
        ]
        return Stack(parts, 5)

    blank = page(_who_to_be(), strengths.head, _asking("Struggle", 5, "struggle"))
    return SheetDesign(blank, [strengths, treasures], page(_who(), head, Heading("Struggle")))


def _title(width: float, height: float) -> list[Part]:
    title = Lettering("BIGFOOT", 0, height - 5, 20, "title", "accent", spacing=0.4)
    ground = Shape(line((0, height), (width, height)), None, "accent", 1.2)
    return [Group([title], tag=Tag("heading", level=1)), ground]


def _masthead(width: float, height: float) -> list[Part]:
    view = 104
    return [
        *_title(width, height),
        Lettering("Field guide to one remarkable character", 110, height - 5.5, 8, "bold", "accent"),
        *art.tracks(width - view - 34, height - 8, 3, 9.5, 76),
        Group(art.woods(view, height), width - view, 0),
    ]


def _name(height: float, size: float) -> Block:
    return labelled("Name", TextField(("name",), "what the character is called", height, size, bold=True))


def _concept(size: float, bold: bool = False) -> Block:
    descriptor = labelled("Descriptor", TextField(("descriptor",), "the first part of the concept", 24, size, bold))
    noun = labelled("Noun", TextField(("noun",), "the second part of the concept", 24, size, bold))
    return Row([descriptor, noun], gap=8)


def _who_to_be() -> Block:
    name = Row([_name(27, 18), who_plays()], [Share(1.25), REST], 8)
    head = Masthead(_masthead, _MASTHEAD, _title, 110)
    return Stack([head, name, Space(4), _asking("Concept", 1, "about concept"), _concept(14)])


def _who() -> Block:
    """The name and the concept are what is seen across a table."""
    return Stack([Masthead(_masthead, _MASTHEAD, _title, 110), _name(37, 30), _concept(17, True), who_plays(20)])


def _asking(title: str, step: int, passage: str) -> Block:
    return Row([Heading(title, step), Prose(passage)], [FIT, REST], _GAP)


def _column(text: str) -> Block:
    return Label(text, align="centre", on_line=True)


def _stressed(rules: BigfootRules) -> Block:
    return Label(f"Stressed: counts\xa0as\xa0{rules.stressed_value}", align="centre", on_line=True, wraps=True)


def _asking_head(rules: BigfootRules) -> Block:
    cells = [
        Stack([_asking("Strengths", 2, "about strengths"), Prose("strengths")]),
        Stack([Heading("Value", 3), Prose("value", align="centre")]),
        _stressed(rules),
        Stack([_asking("Trick", 4, "about tricks"), Prose("tricks")]),
        _column("Used"),
    ]
    return Row(cells, _STRENGTH_COLUMNS, _GAP, in_table="head")


def _strengths_head(title: str, rules: BigfootRules) -> Block:
    tricks = Label("Tricks", 11, "title", ink="accent")
    cells = [Heading(title), _column("Value"), _stressed(rules), tricks, _column("Used")]
    return Row(cells, _STRENGTH_COLUMNS, _GAP, in_table="head")


def _note(path: KeyPath) -> Block:
    return TextField(path, "a few words about it", height=9.5, size=8, line=False, label="Note")


def _strength(index: int, values: tuple[str, ...]) -> Block:
    row, trick = ("strengths", index), ("strengths", index, "trick")
    name = TextField((*row, "name"), "a helpful quality that gets things done", 17, 12, bold=True)
    trick_name = TextField(
        (*trick, "name"), "gear, a contact or a power that helps this Strength", 17, label="Its Trick"
    )
    kind = TextField((*trick, "kind"), "what sort of Trick it is", 17, 8, align="right", label="Kind of Trick")
    cells = [
        Stack([name, _note((*row, "note"))]),
        Choice((*row, "value"), "a product at or under this is Great", values, label="Value"),
        TickBox((*row, "stressed"), "ticked until a healing scene", label="Stressed"),
        Stack([Row([trick_name, kind], [REST, 66])]),
        TickBox((*trick, "used"), "ticked until the scene ends", label="Trick used"),
    ]
    return Row(cells, _STRENGTH_COLUMNS, _GAP, in_table="body")


def _other_values(struggle_head: Block, rules: BigfootRules) -> Block:
    """The Struggle, with its value under those of the Strengths, and what to roll when nothing fits."""
    name = TextField(("struggle", "name"), "something that they find harder than most", 17, 12, bold=True)
    named = Stack([name, _note(("struggle", "note"))])
    struggle = Stack([struggle_head, Row([named, _value(rules.struggle_value)], [REST, 52], _GAP)])
    other = Stack(
        [
            Heading("Anything else"),
            Row([Prose("anything else"), _value(rules.undefined_value)], [REST, 52], height=26.5),
        ]
    )
    return Row([struggle, Space(), other], [Share(1.32), 43, Share(1.2)], _GAP)


def _value(number: int) -> Block:
    return Row([Label("Value", align="right"), Label(str(number), 14, "bold")], [Share(1.3), REST], 4)


_TREASURES_HEAD = Row(
    [
        Row([Heading("Treasures"), Prose("treasures")], [FIT, REST], 5),
        _column("Helps with"),
        _column("Permanent"),
        _column("Used"),
    ],
    _TREASURE_COLUMNS,
    4,
    in_table="head",
)


def _treasure(index: int) -> Block:
    row = ("treasures", index)
    permanent = TickBox((*row, "permanent"), "it works once a scene, instead of once only", label="Permanent")
    cells = [
        TextField((*row, "name"), "a Trick given by the GM"),
        TextField((*row, "action"), "the kind of action that it helps", size=10, label="Helps with"),
        Stack([Space(9), permanent]),
        Stack([Space(9), TickBox((*row, "used"), "it has been used", label="Used")]),
    ]
    return Row(cells, _TREASURE_COLUMNS, 4, in_table="body")


def _level_up() -> Block:
    taken = TextField(("level_ups",), "how many the character has had", 22, 14, True, "centre", boxed=True)
    asked = {"stressed": "a Strength became Stressed", "trick": "a Trick was used", "struggle": "it was rolled"}
    questions = [
        Row(
            [TickBox(("questions", key), f"tick it if {what} in this game"), Prose(f"question {key}")],
            [12, REST],
            5,
            14,
        )
        for key, what in asked.items()
    ]
    ticks = Stack([Heading("Level up"), *questions])
    count = Stack([Space(grow=True), Label("Level-ups so far", align="centre"), Space(2), taken, Space(grow=True)])
    return Stack([Row([ticks, count], [REST, 58], 4), Space(1), Prose("level up")])
