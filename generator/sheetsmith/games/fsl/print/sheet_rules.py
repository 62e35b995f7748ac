"""The panel of an FSL sheet that teaches the roll."""

from ....core.art import Group, Part
from ....core.blocks import FIT, REST, Art, Block, Caption, Heading, Label, Prose, Row, Space, Stack, Table
from ....core.dice_art import shaped_die
from ..rolls import sample_throw
from ..rules import FslRules
from .art import fudge_die
from .fudge_table import fudge_table
from .sheet_odds import ROWS


def how_to_roll(rules: FslRules) -> Block:
    """The steps beside the Fudge table, and the odds below."""
    steps = Stack([Heading("HOW TO ROLL"), Prose("roll"), Space(4), _example(rules)])
    odds_head = Row([Heading("YOUR CHANCES"), Caption("odds"), Prose("odds", 8, "right")], [FIT, REST, 104], 5)
    sums = Stack([fudge_table(rules, 18, with_d6=True), Space(2), Prose("effects")])
    return Stack([Row([steps, sums], [REST, 246], 12), Space(5), odds_head, _odds_table(rules)])


def _example(rules: FslRules) -> Block:
    throw, dice = sample_throw(rules), rules.skilled
    drawn = [
        fudge_die(throw.face, 17),
        shaped_die(dice.skill, 22, str(throw.skill)),
        shaped_die(dice.luck, 22, str(throw.luck)),
    ]

    def draw(width: float, height: float) -> list[Part]:
        return [Group(die.parts, 23 * index, (height - die.height) / 2) for index, die in enumerate(drawn)]

    return Row([Art(draw, 22), Prose("example")], [70, REST], 4)


def _odds_table(rules: FslRules) -> Block:
    targets = [Label(str(target), 14, "bold", "centre", "accent") for target in rules.targets]
    head = [Row([Space(), Label("Target", 9, "bold")], [2, REST]), *targets]
    rows = [
        [Caption(f"odds {row}"), *(Caption(f"odds {row} {target}", 14, align="centre") for target in rules.targets)]
        for row in range(ROWS)
    ]
    return Table(rows, head, [104, *[REST] * len(targets)], row_height=16.5, head_height=17)
