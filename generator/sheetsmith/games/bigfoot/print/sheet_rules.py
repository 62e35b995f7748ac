"""The panel of a Bigfoot sheet that teaches the roll."""

from functools import partial

from ....core.art import Group, Part, Shape, line, polygon, rectangle
from ....core.blocks import FIT, REST, Art, Block, Heading, Label, Layers, Prose, Row, Space, Stack, Table
from ....core.dice_art import pip_die
from ..rolls import Outcome, fixed_outcome
from ..rules import BigfootRules

_CELL_HEIGHT = 16
_BOOSTS = ("Trick", "Treasure", "Push")


def how_to_roll(rules: BigfootRules) -> Block:
    """The roll on the left; the outcomes, and what can change them, on the right; and the few terms below."""
    grid = [_deciding_rule(), Space(3), dice_grid(rules, _CELL_HEIGHT)]
    roll = Stack([Heading("Roll two dice: low numbers win"), Prose("roll"), Space(3), *grid])
    ladder = Stack([_term(outcome.title) for outcome in reversed(Outcome)])
    after = [
        Stack([Heading("What it means"), Row([Art(_arrow), ladder], [7, REST], 6)]),
        Stack([Heading("Then you may go one step up"), *map(_term, _BOOSTS), Prose("step up")]),
        Stack([Heading("Stress"), Prose("stress")]),
    ]
    return Stack([Row([roll, Stack(after, 2)], [202, REST], 11), Prose("terms")], 3.5)


def _term(name: str) -> Block:
    return Row([Stack([Label(name, 9, "bold")]), Stack([Prose(name)])], [39, REST], 3)


def _deciding_rule() -> Block:
    """What a number in the grid means."""
    rules = (("A number at or under your value is", Outcome.GREAT), ("A number over your value is", Outcome.TROUBLED))
    rows = [
        Row([Label(rule, 9, "bold"), Label(it.title, 11, "bold", ink="accent")], [FIT, REST], 4) for rule, it in rules
    ]
    return Layers([Art(_box), Row([Space(), Stack([Space(2.5), *rows, Space(2)])], [7, REST])])


def dice_grid(rules: BigfootRules, row_height: float) -> Block:
    """Every throw of the two dice: its outcome, or its product."""
    faces = range(1, rules.die_sides + 1)

    def cell(one: int, two: int) -> Block:
        fixed = fixed_outcome(one, two, rules)
        if fixed is None:
            return Layers([Art(_cell), Label(str(one * two), 14, align="centre")])
        is_good = fixed is Outcome.GOOD
        words = Label(fixed.title, 10, "bold" if is_good else "regular", "centre")
        return Layers([Art(partial(_cell, tinted=is_good)), words])

    head = [Label("×", 14, "bold", "centre", "accent"), *map(_die, faces)]
    rows = [[_die(one), *(cell(one, two) for two in faces)] for one in faces]
    return Table(rows, head, [21, *[REST] * len(faces)], 0, row_height, row_height, head_rule=False)


def _cell(width: float, height: float, tinted: bool = False) -> list[Part]:
    return [Shape(rectangle(0, 0, width, height), "tint" if tinted else None, "grey", 0.5)]


def _box(width: float, height: float) -> list[Part]:
    return [Shape(rectangle(0, 0, width, height, 3), None, "accent", 1.1)]


def _die(face: int) -> Block:
    def draw(width: float, height: float) -> list[Part]:
        side = min(width, height, 26) - 2.5
        return [Group(pip_die(face, side).parts, (width - side) / 2, (height - side) / 2)]

    return Art(draw, text=str(face))


def _arrow(width: float, height: float) -> list[Part]:
    head = polygon([(width / 2, 2), (width, 9), (0, 9)])
    return [Shape(head, "accent"), Shape(line((width / 2, 8), (width / 2, height - 3)), None, "accent", 1.2)]
