"""The panel of a Bigfoot sheet that teaches the roll."""

from collections.abc import Iterable
from functools import partial

from ....core.art import Group, Part, Shape, line, polygon, rectangle
from ....core.blocks import REST, Art, Block, Heading, Holding, Label, Layers, Prose, Row, Space, Stack, Table
from ....core.dice_art import pip_die
from ....core.wording import Wording
from ..rolls import Outcome, fixed_outcome
from ..rules import BigfootRules

_CELL_HEIGHT = 16
_TERM_WIDTH = 39.2
_BOOSTS = ("Trick", "Treasure", "Push")


def how_to_roll(rules: BigfootRules, words: Wording, large: bool = False) -> Block:
    """The roll on the left; the outcomes, and what can change them, on the right; and the few terms below."""
    names = {it: Label(words.terms.renamed(it), 9, "bold") for it in (*_BOOSTS, *(it.title for it in Outcome))}
    width = Holding(_TERM_WIDTH, *names.values())

    def term(name: str) -> Block:
        return Row([Stack([names[name]]), Stack([Prose(name)])], [width, REST], 8 if large else 3)

    def terms(names: Iterable[str]) -> Block:
        """Large print would spread them out, and over two pages."""
        rows = list(map(term, names))
        return Layers([Stack(rows, 1)]) if large else Stack(rows)

    grid = [_deciding_rule(words), Space(3), dice_grid(rules, words, _CELL_HEIGHT)]
    roll = Stack([Heading(words("sheet.roll")), Prose("roll"), Space(3), *grid])
    ladder = terms(outcome.title for outcome in reversed(Outcome))
    after = [
        Stack([Heading(words("sheet.outcomes")), Row([Art(_arrow), ladder], [7, REST], 6)]),
        Stack([Heading(words("sheet.step up")), terms(_BOOSTS), Prose("step up")]),
        Stack([Heading(words("sheet.stress")), Prose("stress")]),
    ]
    return Stack([Row([roll, Stack(after, 7)], [202, REST], 11), Prose("terms")], 3.5)


def _deciding_rule(words: Wording) -> Block:
    """What a number in the grid means."""
    rows = [Label(words(f"sheet.{it}"), 9, "bold", wraps=True, marked=True) for it in ("under", "over")]
    return Layers([Art(_box), Row([Space(), Stack([Space(2.5), *rows, Space(2.5)]), Space()], [7, REST, 3])])


def dice_grid(rules: BigfootRules, words: Wording, row_height: float) -> Block:
    """Every throw of the two dice: its outcome, or its product."""
    faces = range(1, rules.die_sides + 1)

    def cell(one: int, two: int) -> Block:
        fixed = fixed_outcome(one, two, rules)
        if fixed is None:
            return Layers([Art(_cell), Label(str(one * two), 14, align="centre")])
        is_good = fixed is Outcome.GOOD
        name = Label(words.terms.renamed(fixed.title), 10, "bold" if is_good else "regular", "centre")
        return Layers([Art(partial(_cell, tinted=is_good)), name])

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
