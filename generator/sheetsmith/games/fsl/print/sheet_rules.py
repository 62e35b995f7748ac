"""The panel of an FSL sheet that teaches the roll."""

from ....core.art import Group, Part, Shape, line, rectangle
from ....core.blocks import FIT, REST, Art, Block, Caption, Heading, Label, Layers, Prose, Row, Space, Stack
from ....core.dice_art import fudge_die, shaped_die
from ..character import EFFECTS
from ..odds import EFFECT_NAMES
from ..rolls import D6_FACES, FACES, SIGNS, operation, sample_throw
from ..rules import FslRules
from .sheet_odds import ROWS

_LABEL_WIDTH = 66
_ROW_HEIGHT = 16.5


def how_to_roll(rules: FslRules) -> Block:
    """The steps beside the Fudge table, and the odds below."""
    steps = Stack([Heading("HOW TO ROLL"), Prose("roll"), Space(4), _example(rules)])
    odds_head = Row([Heading("YOUR CHANCES"), Caption("odds"), Prose("odds", 8, "right")], [FIT, REST, 104], 5)
    return Stack([Row([steps, _fudge_table(rules)], [REST, 246], 12), Space(5), odds_head, _odds_table(rules)])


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


def _tint(width: float, height: float) -> list[Part]:
    return [Shape(rectangle(2, 1, width - 4, height - 2, 2), "tint", "accent", 0.5)]


def _rule_below(width: float, height: float) -> list[Part]:
    return [Shape(line((0, height), (width, height)), None, "accent", 0.5)]


def _face(face: str) -> Block:
    """A face of the Fudge die, and the faces of a d6 that stand in for it."""
    numbers = [number for number, shows in D6_FACES.items() if shows == face]
    die = Art(lambda width, height: [Group(fudge_die(face, 16).parts, width - 16, (height - 16) / 2)])
    return Row([die, Label(f"or {numbers[0]}–{numbers[-1]}", 9)], [23, REST], 3)


def _fudge_table(rules: FslRules) -> Block:
    widths = [_LABEL_WIDTH, *[REST] * len(FACES)]
    rows: list[Block] = [
        Layers([Art(_rule_below), Row([Label("Fudge die or d6"), *map(_face, FACES)], widths, height=21)])
    ]
    for name, effects in (("Normal", ()), *((EFFECT_NAMES[effect], (effect,)) for effect in EFFECTS)):
        cells: list[Block] = [Label(name, 9, "bold")]
        for face, usual in FACES.items():
            how = operation(face, effects, rules)
            text = f"S {SIGNS[how]} L"
            changed = Layers([Art(_tint), Label(text, 14, "bold", "centre")])
            cells.append(Label(text, 14, align="centre") if how == usual else changed)
        rows.append(Row(cells, widths, height=18))
    return Stack([*rows, Space(2), Prose("effects")])


def _odds_table(rules: FslRules) -> Block:
    widths = [104, *[REST] * len(rules.targets)]
    targets = [Label(str(target), 14, "bold", "centre", "accent") for target in rules.targets]
    rows: list[Block] = [
        Layers(
            [
                Art(_rule_below),
                Row([Row([Space(), Label("Target", 9, "bold")], [2, REST]), *targets], widths, height=17),
            ]
        )
    ]
    for row in range(ROWS):
        chances = [Caption(f"odds {row} {target}", 14, align="centre") for target in rules.targets]
        rows.append(Row([Caption(f"odds {row}"), *chances], widths, height=_ROW_HEIGHT))
    return Stack(rows)
