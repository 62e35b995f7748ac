"""What is on an FSL sheet: the character above, the rules below."""

import math

from ....core.art import Group, Lettering, Part
from ....core.blocks import (
    FIT,
    REST,
    Art,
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
from ....core.dice_art import shaped_die
from ....core.sheet import FOOTER, Listing, SheetDesign, labelled, notes, who_plays
from ....core.words import label
from ..character import EFFECTS, TAGS
from ..rules import FslRules
from . import art
from .sheet_rules import how_to_roll

_ACROSS = 3
_TRAITS_ON_FRONT = 9
_ARTIFACT_COLUMNS = (REST, 84, 44, 44)
_ARTIFACT_DICE = tuple(f"d{sides}" for sides in (2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100))


def design(rules: FslRules) -> SheetDesign:
    """The sheet under these rules."""
    most = rules.max_positive_traits
    positive = _traits("positive", 2, min(most, _TRAITS_ON_FRONT), most)
    negative = _traits("negative", 3, _ACROSS)
    artifacts = Listing("artifacts", 2, _ARTIFACTS_HEAD, _artifact)
    belongings = [artifacts.head, *artifacts.rows(), notes("NOTES")]
    front = [
        _who(),
        _dice(rules),
        Stack([positive.head, *positive.rows()]),
        Stack([negative.head, *negative.rows()]),
        Panel(how_to_roll(rules), 13, 9),
        Row([Stack(belongings), Panel(_experience(rules), 11, 8)], [REST, 180], 12),
        FOOTER,
    ]
    return SheetDesign(Stack(front, 7), [positive, negative, artifacts])


def _name(height: float) -> list[Part]:
    return [
        Group(art.LOOK.emblem(height, height)),
        Lettering("FSL", height + 9, height - 8, 44, "title", "accent", spacing=2.5),
    ]


def _short_masthead(width: float, height: float) -> list[Part]:
    rows = zip(("FUDGE", "SKILL", "LUCK"), (30, 19, 8), strict=True)
    words = (Lettering(word, height + 94, height - up, 10, "title", "accent", spacing=1) for word, up in rows)
    return [*_name(height), *words]


def _masthead(width: float, height: float) -> list[Part]:
    return [
        *_name(height),
        Lettering("FUDGE · SKILL · LUCK", height + 96, height - 26, 12.5, "title", "accent", spacing=1.1),
        Lettering("The ledger of one adventurer", height + 96, height - 9, 11, "title", spacing=0.25),
        Group(art.flasks(100, height + 5), width - 102, 0),
    ]


def _who() -> Block:
    name = labelled("Name", TextField(("name",), "what the character is called", 26, 15, bold=True))
    concept = labelled("Concept", TextField(("concept",), "who they are, in a few words", size=12))
    lines = [
        Masthead(_masthead, 46, _short_masthead, 196),
        Space(2),
        Art(art.LOOK.divider, 9),
        Space(2),
        Row([name, who_plays()], [Share(1.25), REST], 8),
        concept,
    ]
    return Row([Stack(lines), Panel(Portrait(), 7, 7)], [REST, 104], 12)


def _dice(rules: FslRules) -> Block:
    choices = [Choice(("tag",), "skilled or lucky, which gives the first dice", TAGS, 12, height=26)]
    for die in ("skill", "luck"):
        steps = tuple(f"d{sides}" for sides in rules.steps(die))
        choices.append(Choice((die,), "the die that they roll", steps, 15, height=26))
    cells = [
        Heading("DICE", 1),
        Stack([Row([Prose(tag)], height=14) for tag in TAGS]),
        *(Row([Label(label(choice.path), 12, "title"), choice], [FIT, REST], 4) for choice in choices),
        Art(lambda width, height: _die_steps(width, height, rules)),
    ]
    return Row(cells, [FIT, 110, 78, 64, 67, REST], 8, 28)


def _die_steps(width: float, height: float, rules: FslRules) -> list[Part]:
    """The dice in their shapes, for a player who has never met a d10."""
    size, pitch = 22, width / len(rules.skill_dice)
    return [
        Group(shaped_die(sides, size, str(sides), "accent").parts, (index + 1) * pitch - size, (height - size) / 2)
        for index, sides in enumerate(rules.skill_dice)
    ]


def _traits(side: str, step: int, on_front: int, most: float = math.inf) -> Listing:
    key = f"{side}_traits"

    def trait(index: int) -> Block:
        name = TextField(
            (key, index, "name"), f"something that {'helps' if side == 'positive' else 'hinders'}", size=12, bold=True
        )
        fickle = TickBox((key, index, "fickle"), "it trusts to fickle Fate")
        return Row([name, Stack([Space(9), fickle])], [REST, 12], 4) if index < most else Space()

    def head(*cells: Block) -> Block:
        return Row([*cells, Label("Optional: tick for Fickle Fate", align="right")], [FIT, REST, FIT], 7)

    def row(start: int) -> Block:
        return Row([trait(start + step) for step in range(_ACROSS)], gap=13)

    title = f"{side} traits".upper()
    later = head(Heading(f"{title}, CONTINUED"), Space())
    return Listing(key, on_front, head(Heading(title, step), Prose(side)), row, _ACROSS, later)


_ARTIFACTS_HEAD = Row(
    [
        Row([Heading("ARTIFACTS"), Prose("artifacts")], [FIT, REST], 7),
        *(Label(text, align="centre") for text in ("Effect", "Skill die", "Luck die")),
    ],
    _ARTIFACT_COLUMNS,
    4,
)


def _artifact(index: int) -> Block:
    row = ("artifacts", index)
    cells = [
        TextField((*row, "name"), "a magic item", 25),
        Choice((*row, "effect"), "what it does to the Fudge die", EFFECTS, 10),
        *(Choice((*row, die), f"a die that replaces {die}", _ARTIFACT_DICE, open=True) for die in ("skill", "luck")),
    ]
    return Row(cells, _ARTIFACT_COLUMNS, 4)


def _experience(rules: FslRules) -> Block:
    unspent = TextField(("xp",), "earned and not yet spent", 22, 14, True, "centre", boxed=True)
    head = Row([Heading("XP"), Label("Unspent", align="right"), unspent], [FIT, REST, 34], 4)
    prices = [
        Row([Label(str(getattr(rules.xp_cost, name)), 11, "bold", "right"), Prose(f"price {name}")], [14, REST], 5, 13)
        for name in ("exchange", "remove_negative", "trait", "luck", "skill")
    ]
    return Stack([head, Space(1), Prose("xp"), *(block for price in prices for block in (Space(grow=True), price))])
