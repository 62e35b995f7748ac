"""What is on a Bigfoot sheet: the character above, the rules below."""

from ....core.art import Group, Lettering, Part, Shape, line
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

_STRENGTH_COLUMNS = (Share(1.06), 44, 38, REST, 22)
_TREASURE_COLUMNS = (Share(1.25), REST, 42, 22)
_GAP = 7


def design(rules: BigfootRules) -> SheetDesign:
    """The sheet under these rules."""
    values = tuple(map(str, rules.strength_values))
    strengths = Listing("strengths", 6, _STRENGTHS_HEAD, lambda index: _strength(index, values), later_head=_LATER_HEAD)
    treasures = Listing("treasures", 2, _TREASURES_HEAD, _treasure)
    belongings = Stack([treasures.head, *treasures.rows(), notes()])
    front = [
        _who(),
        Stack([strengths.head, *strengths.rows(), _struggle(rules)]),
        Panel(how_to_roll(rules)),
        Row([belongings, Panel(_level_up())], [REST, 192], 12),
        FOOTER,
    ]
    return SheetDesign(Stack(front, 5), [strengths, treasures])


def _name(height: float) -> list[Part]:
    return [
        Lettering("BIGFOOT", 0, height - 14, 35, "title", "accent", spacing=0.6),
        Lettering("FIELD GUIDE TO ONE REMARKABLE CHARACTER", 1, height - 3.5, 8, "bold", "accent", spacing=0.3),
    ]


def _short_masthead(width: float, height: float) -> list[Part]:
    return [*_name(height), Shape(line((0, height), (width, height)), None, "accent", 1.2)]


def _masthead(width: float, height: float) -> list[Part]:
    view = 150
    return [
        *_name(height),
        *art.tracks(width - view - 52, height - 14, 4, 12, 72),
        Group(art.woods(view, height), width - view, 0),
        Shape(line((0, height), (width - view, height)), None, "accent", 1.2),
    ]


def _who() -> Block:
    name = labelled("Name", TextField(("name",), "what the character is called", 27, 15, bold=True))
    descriptor = labelled("Descriptor", TextField(("descriptor",), "the first part of the concept", size=12))
    noun = labelled("Noun", TextField(("noun",), "the second part of the concept", size=12))
    lines = [
        Masthead(_masthead, 46, _short_masthead, 204),
        Row([name, who_plays()], [Share(1.25), REST], 8),
        Space(5),
        _asking("Concept", 1),
        Row([descriptor, noun], gap=8),
    ]
    return Row([Stack(lines), Panel(Portrait(), 6, 6)], [REST, 104], 12)


def _asking(title: str, step: int) -> Block:
    return Row([Heading(title, step), Prose(f"about {title.lower()}")], [FIT, REST], _GAP)


_STRENGTHS_HEAD = Stack(
    [
        Space(2),
        Row(
            [_asking("Strengths", 2), Heading("Value", 4), _asking("Tricks", 5), Space()],
            [Share(1.06), 44 + _GAP + 38, REST, 22],
            _GAP,
        ),
        Row(
            [
                Prose("strengths"),
                Prose("value", align="centre"),
                Label("Stressed", align="centre"),
                Prose("tricks"),
                Label("Used", align="centre"),
            ],
            _STRENGTH_COLUMNS,
            _GAP,
        ),
    ]
)


_LATER_HEAD = Row(
    [
        Heading("Strengths, continued"),
        *(Label(text, align="centre") for text in ("Value", "Stressed")),
        Heading("Tricks"),
        Label("Used", align="centre"),
    ],
    _STRENGTH_COLUMNS,
    _GAP,
)


def _note(path: KeyPath, tip: str) -> Block:
    return TextField(path, tip, height=10, size=8, line=False)


def _strength(index: int, values: tuple[str, ...]) -> Block:
    row, trick = ("strengths", index), ("strengths", index, "trick")
    name = TextField((*row, "name"), "a helpful quality that gets things done", 18, 12, bold=True)
    trick_name = TextField((*trick, "name"), "gear, a contact or a power that helps this Strength", 18)
    cells = [
        Stack([name, _note((*row, "note"), "a few words about it")]),
        Choice((*row, "value"), "a product at or under this is Great", values),
        TickBox((*row, "stressed"), "ticked until a healing scene"),
        Stack([trick_name, _note((*trick, "kind"), "what sort of Trick it is")]),
        TickBox((*trick, "used"), "ticked until the scene ends"),
    ]
    return Row(cells, _STRENGTH_COLUMNS, _GAP)


def _struggle(rules: BigfootRules) -> Block:
    name = TextField(("struggle", "name"), "something that they find harder than most", 18, 12, bold=True)
    value = Label(str(rules.struggle_value), 14, "bold", "centre", on_line=True)
    named = Row(
        [Stack([Space(6), Heading("Struggle", 3)]), Stack([Space(4), name]), value, Prose("struggle")],
        [70, 126, 44, REST],
        _GAP,
    )
    note = _note(("struggle", "note"), "a few words about it")
    return Stack([named, Row([Space(), note], [70, REST], _GAP)])


_TREASURES_HEAD = Row(
    [
        Row([Heading("Treasures"), Prose("treasures")], [FIT, REST], 5),
        Label("Helps with"),
        Label("Permanent", align="centre"),
        Label("Used", align="centre"),
    ],
    _TREASURE_COLUMNS,
    5,
)


def _treasure(index: int) -> Block:
    row = ("treasures", index)
    cells = [
        TextField((*row, "name"), "a Trick given by the GM"),
        TextField((*row, "action"), "the kind of action that it helps", size=10),
        Stack([Space(9), TickBox((*row, "permanent"), "it works once a scene, instead of once only")]),
        Stack([Space(9), TickBox((*row, "used"), "it has been used")]),
    ]
    return Row(cells, _TREASURE_COLUMNS, 5)


def _level_up() -> Block:
    taken = TextField(("level_ups",), "how many the character has taken", 22, 14, True, "centre", boxed=True)
    asked = {"stressed": "a Strength became Stressed", "trick": "a Trick was used", "struggle": "it was rolled"}
    questions = [
        Row(
            [TickBox(("questions", key), f"tick it if {what} in this game"), Prose(f"question {key}")],
            [12, REST],
            5,
            16,
        )
        for key, what in asked.items()
    ]
    head = Row([Heading("Level up"), Label("Taken", align="right"), taken], [FIT, REST, 30], 4)
    return Stack([head, *questions, Space(2, grow=True), Prose("level up")])
