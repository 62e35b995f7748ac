"""The panel of an FSL sheet that teaches the roll."""

from ....core.art import Group, Lettering, Part
from ....core.blocks import FIT, REST, Art, Block, Caption, Heading, Label, Prose, Row, Space, Stack, Table
from ....core.dice_art import shaped_die
from ....core.wording import Wording
from ..rolls import sample_throw
from ..rules import FslRules
from .art import fudge_die
from .fudge_table import fudge_table
from .sheet_odds import ROWS


def how_to_roll(rules: FslRules, words: Wording) -> Stack:
    """The steps beside the Fudge table, and the odds below."""
    steps = Stack(
        [
            Heading(words("sheet.roll")),
            Space(1),
            Prose("roll"),
            Space(3),
            _example(rules, words),
            Space(3),
            Prose("dice"),
        ]
    )
    sums = Stack([fudge_table(rules, words, 18, with_d6=True), Space(5), Prose("effects")])
    odds_head = Row([Heading(words("sheet.chances")), Caption("odds"), Prose("odds", 8, "right")], [FIT, REST, 190], 5)
    return Stack([Row([steps, sums], [REST, 250], 12), Space(4), odds_head, _odds_table(rules, words)])


def _example(rules: FslRules, words: Wording) -> Block:
    throw, dice = sample_throw(rules), rules.skilled
    drawn = {
        words(f"face.{throw.face}"): fudge_die(throw.face, 16),
        words("table.S"): shaped_die(dice.skill, 22, str(throw.skill)),
        words("table.L"): shaped_die(dice.luck, 22, str(throw.luck)),
    }

    def draw(width: float, height: float) -> list[Part]:
        parts: list[Part] = []
        for index, (name, die) in enumerate(drawn.items()):
            middle = 11 + 24 * index
            parts += [
                Group(die.parts, middle - die.width / 2, 21 - die.height),
                Lettering(name, middle, 29, 8, align="centre"),
            ]
        return parts

    text = words("sheet.example", skill=throw.skill, luck=throw.luck)
    return Row([Art(draw, 30, text=text), Prose("example")], [72, REST], 5)


def _odds_table(rules: FslRules, words: Wording) -> Block:
    targets = [Label(str(target), 14, "bold", "centre", "accent") for target in rules.targets]
    head = [Label(words("odds.target"), 9, "bold"), *targets]
    rows = [
        [Caption(f"odds {row}"), *(Caption(f"odds {row} {target}", 14, align="centre") for target in rules.targets)]
        for row in range(ROWS)
    ]
    return Table(rows, head, [104, *[REST] * len(targets)], row_height=15, head_height=16)
