"""What is on an FSL sheet: the character above, the rules below."""

import math

from ....core.art import Group, Lettering, Part, Shape, Tag, line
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
_MASTHEAD = 31
_TRAITS_ON_FRONT = 9
_ARTIFACT_COLUMNS = (REST, 84, 44, 44)
_ARTIFACT_DICE = tuple(f"d{sides}" for sides in (2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100))


def design(rules: FslRules) -> SheetDesign:
    """The sheet under these rules."""
    most = rules.max_positive_traits
    positive = _traits("positive", 2, min(most, _TRAITS_ON_FRONT), most)
    negative = _traits("negative", 3, _ACROSS)
    artifacts = Listing("artifacts", 2, _ARTIFACTS_HEAD, _artifact)

    def page(who: Block, dice: Block, positive_head: Block, negative_head: Block) -> Block:
        belongings = Stack([artifacts.head, *artifacts.rows(), Space(3), Prose("artifact dice"), notes(beside=True)])
        parts = [
            Row([who, Panel(Portrait(), 7, 7)], [REST, 96], 12),
            _dice(dice, rules),
            Stack([positive_head, *positive.rows()]),
            Stack([negative_head, *negative.rows(), Space(3), Prose("fickle")]),
            Panel(how_to_roll(rules), 12, 7.5),
            Row([belongings, Panel(_experience(rules), 11, 7)], [REST, 184], 12),
            FOOTER,
        ]
        return Stack(parts, 5.5)

    asking = Row([Heading("Dice", 1), Stack([Row([Prose(tag)], height=12) for tag in TAGS])], [FIT, REST], 8)
    blank = page(_who_to_be(), asking, positive.head, negative.head)
    own = Row([Heading("Dice"), Prose("own dice")], [FIT, REST], 8)
    heads = (_traits_head(f"{side} traits".capitalize(), None, f"{side} in play") for side in ("positive", "negative"))
    return SheetDesign(blank, [positive, negative, artifacts], page(_who(), own, *heads))


def _title(width: float, height: float) -> list[Part]:
    side = height - 5
    title = Lettering("FSL", side + 6, side - 4, 24, "title", "accent", spacing=1.6)
    rules = [line((0, y), (width, y)) for y in (height - 2.2, height)]
    ground = [Shape(rules[0], None, "accent", 0.8), Shape(rules[1], None, "accent", 0.35)]
    return [Group(art.LOOK.emblem(side, side)), Group([title], tag=Tag("heading", level=1)), *ground]


def _masthead(width: float, height: float) -> list[Part]:
    return [
        *_title(width, height),
        Lettering("FUDGE · SKILL · LUCK", 88, height - 12, 10, "title", "accent", spacing=0.9),
        Lettering("The ledger of one adventurer", 212, height - 12, 10, "title", spacing=0.1),
        Group(art.flasks(60, height - 2.6), width - 60, 0),
    ]


def _name(height: float, size: float) -> Block:
    return labelled("Name", TextField(("name",), "what the character is called", height, size, bold=True))


def _concept(size: float, bold: bool = False) -> Block:
    return labelled("Concept", TextField(("concept",), "who they are, in a few words", 24, size, bold))


def _who_to_be() -> Block:
    name = Row([_name(27, 18), who_plays()], [Share(1.25), REST], 8)
    return Stack([Masthead(_masthead, _MASTHEAD, _title, 88), name, _concept(14), Space(2), Prose("about concept")])


def _who() -> Block:
    """The name and the concept are what is seen across a table."""
    return Stack([Masthead(_masthead, _MASTHEAD, _title, 88), _name(37, 30), _concept(17, True), who_plays(20)])


def _dice(head: Block, rules: FslRules) -> Block:
    choices = [Choice(("tag",), "skilled or lucky, which gives the first dice", TAGS, 12, height=24)]
    for die in ("skill", "luck"):
        steps = tuple(f"d{sides}" for sides in rules.steps(die))
        choices.append(Choice((die,), "the die that they roll", steps, 15, height=24))
    cells = [
        head,
        *(Row([Label(label(choice.path), 12, "title"), choice], [FIT, REST], 4) for choice in choices),
        Art(lambda width, height: _die_steps(width, height, rules)),
    ]
    return Row(cells, [REST, 74, 60, 63, 112], 7, 26)


def _die_steps(width: float, height: float, rules: FslRules) -> list[Part]:
    """The dice in their shapes, for a player who has never met a d10."""
    size, pitch = 20, width / len(rules.skill_dice)
    return [
        Group(shaped_die(sides, size, str(sides), "accent").parts, (index + 1) * pitch - size, (height - size) / 2)
        for index, sides in enumerate(rules.skill_dice)
    ]


def _traits_head(title: str, step: int | None, passage: str) -> Block:
    return Row([Heading(title, step), Prose(passage)], [FIT, REST], 7)


def _traits(side: str, step: int, on_front: int, most: float = math.inf) -> Listing:
    key, title = f"{side}_traits", f"{side} traits".capitalize()

    def trait(index: int) -> Block:
        tip = f"something that {'helps' if side == 'positive' else 'hinders'}"
        name = TextField((key, index, "name"), tip, size=12, bold=True, label=f"Trait {index + 1}")
        fickle = TickBox((key, index, "fickle"), "it trusts to fickle Fate", label="Fickle")
        tick = Stack([Label("Fickle", align="centre"), fickle] if index < _ACROSS else [Space(9), fickle])
        return Row([name, tick], [REST, 22], 2) if index < most else Space()

    def row(start: int) -> Block:
        return Row([trait(start + step) for step in range(_ACROSS)], gap=9)

    later = _traits_head(f"{title}, continued", None, f"{side} in play")
    return Listing(key, on_front, _traits_head(title, step, side), row, _ACROSS, later)


_ARTIFACTS_HEAD = Row(
    [
        Row([Heading("Artifacts"), Prose("artifacts")], [FIT, REST], 7),
        *(Label(text, align="centre") for text in ("Effect", "Skill die", "Luck die")),
    ],
    _ARTIFACT_COLUMNS,
    4,
    in_table="head",
)


def _artifact(index: int) -> Block:
    row = ("artifacts", index)
    dice = (
        Choice((*row, die), f"a die that replaces {die}", _ARTIFACT_DICE, open=True, label=f"{die.capitalize()} die")
        for die in ("skill", "luck")
    )
    effect = Choice((*row, "effect"), "what it does to the Fudge die", EFFECTS, 10, label="Effect")
    return Row([TextField((*row, "name"), "a magic item"), effect, *dice], _ARTIFACT_COLUMNS, 4, in_table="body")


def _experience(rules: FslRules) -> Block:
    unspent = TextField(("xp",), "earned and not yet spent", 22, 14, True, "centre", boxed=True)
    head = Row([Heading("Experience"), Label("Unspent XP", align="right"), unspent], [FIT, REST, 32], 4)
    prices = [
        Row([Label(f"{getattr(rules.xp_cost, name)} XP", 9, "bold"), Prose(f"price {name}")], [25, REST], 3, 11.5)
        for name in ("skill", "luck", "trait", "remove_negative", "exchange")
    ]
    return Stack([head, Space(2), Prose("xp"), Space(2), *prices])
