"""The panel of a Bigfoot sheet that teaches the roll."""

from functools import partial
from itertools import product

from ....core.art import Group, Lettering, Part, Shape, line, polygon, rectangle
from ....core.blocks import REST, Art, Block, Heading, Label, Prose, Row, Space, Stack
from ....core.dice_art import pip_die
from ..rolls import Outcome, fixed_outcome
from ..rules import BigfootRules

_DIE = 15
_MARGIN = 19
_CELL_HEIGHT = 18
_BOOSTS = ("Trick", "Treasure", "Push")


def how_to_roll(rules: BigfootRules) -> Block:
    """The grid on the left; the outcomes, and what can change them, on the right."""
    grid = Art(partial(dice_grid, rules=rules), _MARGIN + rules.die_sides * _CELL_HEIGHT)
    ladder = Stack([_term(outcome.title) for outcome in reversed(Outcome)])
    after = [
        Stack([Heading("What it means"), Row([Art(_arrow), ladder], [7, REST], 6)]),
        Stack([Heading("Then you may go one step up, with a…"), *map(_term, _BOOSTS), Prose("step up")]),
        Stack([Heading("Stress"), Prose("stress")]),
    ]
    roll = [Heading("Roll two dice, find them here"), Space(2), grid, Space(4), Prose("roll")]
    return Row([Stack(roll), Stack(after, 4)], [214, REST], 13)


def _term(name: str) -> Block:
    return Row([Label(name, 9, "bold"), Prose(name)], [41, REST], 3, 11.5)


def dice_grid(width: float, height: float, rules: BigfootRules) -> list[Part]:
    """Every throw of the two dice: its outcome, or its product."""
    faces = range(1, rules.die_sides + 1)
    across, down = (width - _MARGIN) / len(faces), (height - _MARGIN) / len(faces)
    tints: list[Part] = []
    parts: list[Part] = [Lettering("×", _DIE / 2, _DIE - 2, 16, "bold", "accent", "centre")]
    for one, two in product(faces, faces):
        x, y = _MARGIN + (two - 1) * across, _MARGIN + (one - 1) * down
        fixed = fixed_outcome(one, two, rules)
        if fixed is None:
            parts.append(Lettering(str(one * two), x + across / 2, y + down / 2 + 4.7, 14, align="centre"))
            continue
        good = fixed is Outcome.GOOD
        parts.append(
            Lettering(
                fixed.title, x + across / 2, y + down / 2 + 3.4, 10, "bold" if good else "regular", align="centre"
            )
        )
        if good:
            tints.append(Shape(rectangle(x, y, across, down), "tint"))
    for index, face in enumerate(faces):
        x, y = _MARGIN + index * across, _MARGIN + index * down
        die = pip_die(face, _DIE).parts
        parts += [Group(die, x + (across - _DIE) / 2, 0.5), Group(die, 0, y + (down - _DIE) / 2)]
        if index:
            parts.append(
                Shape(f"{line((x, _MARGIN), (x, height))} {line((_MARGIN, y), (width, y))}", None, "grey", 0.4)
            )
    return [*tints, *parts, Shape(rectangle(_MARGIN, _MARGIN, width - _MARGIN, height - _MARGIN), None, "accent", 0.9)]


def _arrow(width: float, height: float) -> list[Part]:
    head = polygon([(width / 2, 2), (width, 9), (0, 9)])
    return [Shape(head, "accent"), Shape(line((width / 2, 8), (width / 2, height - 3)), None, "accent", 1.2)]
