"""Character sheets as small as a booklet's page: the example's, and an empty one."""

from ....core.art import Group, Lettering, Part, Shape, line, rectangle
from ....core.book import WRITING_LINE, blank, rule, ruled, tick_box
from ..character import BigfootCharacter
from ..rules import BigfootRules

_ROWS = 6


def _columns(width: float) -> tuple[float, float, float]:
    """The middles of the value and the Stressed box, and where the Trick begins."""
    return width * 0.49, width * 0.615, width * 0.7


def _heads(width: float, y: float) -> list[Part]:
    value, stressed, trick = _columns(width)
    return [
        Lettering("Strengths", 0, y, 8, "bold", "accent"),
        Lettering("Value", value, y, 8, "bold", "accent", "centre"),
        Lettering("Stressed", stressed, y, 8, "bold", "accent", "centre"),
        Lettering("Tricks", trick, y, 8, "bold", "accent"),
    ]


def card(width: float, height: float, hero: BigfootCharacter, rules: BigfootRules) -> list[Part]:
    """A character's Strengths, Tricks and Struggle, filled in."""
    value, stressed, trick = _columns(width)
    down = (height - 13) / (len(hero.strengths) + 1)
    parts = _heads(width, 8)
    for row, strength in enumerate(hero.strengths, 1):
        y, tied = 8 + row * down, hero.trick_on(strength)
        parts += [Lettering(strength.name, 0, y, 9.5), Lettering(tied.name if tied else "", trick, y, 9.5)]
        parts += [Lettering(str(strength.value), value, y, 10.5, "bold", align="centre"), rule(0, y + 4.5, width)]
        parts.append(tick_box(stressed - 5, y + 1.7, 10, 10))
        if strength.stressed:
            tick = line((stressed - 3, y - 3.4), (stressed - 0.6, y - 0.4), (stressed + 5.6, y - 9.4))
            parts.append(Shape(tick, None, "black", 1.5))
    return [
        *parts,
        Lettering("Struggle", 0, height - 5, 8, "bold", "accent"),
        Lettering(hero.struggle.name, 42, height - 5, 9.5),
        Lettering(str(rules.struggle_value), value, height - 5, 10.5, "bold", align="centre"),
    ]


def small_sheet(width: float, height: float, rules: BigfootRules, mark: str) -> list[Part]:
    """All that play needs, with lines for notes in what room is left."""
    value, stressed, trick = _columns(width)
    half = width / 2 - 5
    parts: list[Part] = []
    for y, (left, right) in ((22, ("Name", "Player")), (55, ("Descriptor", "Noun"))):
        parts += [*blank(left, 0, y, half), *blank(right, width - half, y, half)]
    parts += [*_heads(width, 84), Lettering("Used", width, 84, 8, "bold", "accent", "right")]
    for y in range(112, 112 + 26 * _ROWS, 26):
        parts += [rule(0, y, value - 21), Shape(rectangle(value - 14, y - 22, 28, 22, 3), None, "accent", 0.8)]
        parts += [tick_box(stressed - 6, y - 4), rule(trick, y, width - trick - 22), tick_box(width - 15, y - 4)]
    y = 112 + 26 * _ROWS
    parts += [*blank("Struggle", 0, y, value - 21)]
    parts += [Lettering(str(rules.struggle_value), value, y - 4, 14, "bold", align="centre")]
    parts += [Lettering("Anything else counts as", width - 26, y - 4, 9, align="right")]
    parts += [Lettering(str(rules.undefined_value), width - 13, y - 4, 14, "bold", align="centre")]
    parts += [Lettering(mark, width, y - 8, 8, align="right"), Lettering("This game", 0, y + 31, 8, "bold", "accent")]
    for at, question in ((0.16, "Stressed"), (0.39, "Used a Trick"), (0.67, "Rolled the Struggle")):
        parts += [tick_box(width * at, y + 34), Lettering(question, width * at + 16, y + 31, 9)]
    parts += [Lettering("Treasures and notes", 0, y + 54, 8, "bold", "accent")]
    return [*parts, Group(ruled(width, max(WRITING_LINE, height - y - 54)), 0, y + 54)]


def pocket_sheet(width: float, height: float, rules: BigfootRules) -> list[Part]:
    """Room for a new character."""
    parts = [*blank("Name and concept", 0, 21, width), Lettering("Strengths", 0, 45, 8, "bold", "accent")]
    parts += [Lettering("Value", width - 48, 45, 8, "bold", "accent", "centre")]
    parts += [Lettering("Stressed", width, 45, 8, "bold", "accent", "right")]
    for y in range(71, 71 + 24 * rules.starting_strengths, 24):
        parts += [rule(0, y, width - 68), Shape(rectangle(width - 62, y - 22, 28, 22, 3), None, "accent", 0.8)]
        parts.append(tick_box(width - 21, y - 4))
    down = (height - 10 - y) / 3
    for row, label in enumerate(("Struggle", "Trick, and its Strength", "Treasures"), 1):
        parts += blank(label, 0, y + row * down, width)
    return parts
