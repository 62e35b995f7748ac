"""The diagrams of FSL's books."""

from collections.abc import Mapping, Sequence

from ....core.art import Align, Group, Lettering, Part, Shape, corners, ellipse, line, polygon
from ....core.blocks import Label, as_art
from ....core.dice_art import shaped_die
from ....core.wording import Wording
from ..rules import Dice
from .art import flasks, fudge_die, star, three_dice


def banner(width: float, height: float, letters: tuple[str, str]) -> list[Part]:
    """The dice beside the flasks."""
    dice = Group(three_dice(width * 0.5, height * 0.8, letters), 0, height * 0.2)
    return [dice, Group(flasks(width * 0.46, height), width * 0.54)]


def named_dice(width: float, height: float, dice: Dice, words: Wording) -> list[Part]:
    """The three dice in a row, each over its name."""
    size = height - 15
    drawn = {
        words("book.fudge"): fudge_die("plus", size * 0.76, "accent"),
        words("field.skill"): shaped_die(dice.skill, size, words("table.S"), "accent"),
        words("field.luck"): shaped_die(dice.luck, size, words("table.L"), "accent"),
    }
    parts: list[Part] = []
    for at, (name, die) in enumerate(drawn.items()):
        x = width / 2 + (at - 1) * min(width / 3, 76)
        parts.append(Group(die.parts, x - die.width / 2, size * 0.92 - die.height * (0.92 if at else 1)))
        parts.append(Lettering(name.upper(), x, height - 3, 10, "title", "accent", "centre", 0.8))
    return parts


def scale(width: float, height: float, targets: range, names: Mapping[int, str]) -> list[Part]:
    """A graduated rule, with names under some of its marks."""
    unit = (width - 16) / (targets[-1] - targets[0])
    ticks, third = [line((0, 14), (width, 14))], width / 3 - 4
    parts: list[Part] = []
    for number in range(targets[0], targets[-1] + 1):
        x = 8 + (number - targets[0]) * unit
        ticks.append(line((x, 14), (x, 21 if number in targets else 17)))
        if number in targets:
            parts.append(Lettering(str(number), x, 10, 11, "bold", "accent", "centre"))
        if number in names:
            ends: dict[int, tuple[float, Align]] = {targets[0]: (0, "left"), targets[-1]: (width - third, "right")}
            x, align = ends.get(number, (x - third / 2, "centre"))
            parts.append(Group(as_art(Label(names[number], 9, "italic", align))(third, 12), x, height - 13))
    return [*parts, Shape(" ".join(ticks), None, "accent", 0.7)]


def die_steps(width: float, height: float, steps: Mapping[str, Sequence[int]]) -> list[Part]:
    """A row of ever larger dice for each name."""
    down, left = height / len(steps), 42
    size = down - 2
    across = (width - left - size) / (max(map(len, steps.values())) - 1)
    parts: list[Part] = []
    for row, (name, sizes) in enumerate(steps.items()):
        y = row * down + size / 2
        parts.append(Group(as_art(Label(name.upper(), 10, "title", ink="accent"))(left - 4, size), 0, row * down))
        for at, sides in enumerate(sizes):
            x = left + at * across
            parts.append(Group(shaped_die(sides, size, str(sides), "accent").parts, x, row * down))
            if at:
                parts.append(Shape(polygon(corners(x - (across - size) / 2, y, 3, 3, 90)), "accent"))
    return parts


def curves(
    width: float, height: float, targets: range, curves: Mapping[str, Sequence[float]], corner: str
) -> list[Part]:
    """Chances against targets. Each curve has a mark of its own, and its name at its end."""
    left, right, top, bottom = 27, width - 42, 5, height - 14
    xs = [left + 6 + (right - left - 6) * at / (len(targets) - 1) for at in range(len(targets))]
    parts: list[Part] = [Group(as_art(Label(corner, 8, "bold", "right", "accent"))(34, 9), width - 34, height - 9.3)]
    for share in (0, 0.25, 0.5, 0.75, 1):
        y = bottom - share * (bottom - top)
        parts.append(Shape(line((left, y), (right, y)), None, "grey", 0.3 if share else 0.7))
        parts.append(Lettering(f"{share:.0%}", left - 4, y + 2.7, 8, align="right"))
    for x, target in zip(xs, targets, strict=True):
        parts.append(Lettering(str(target), x, height - 2, 8, "bold", "accent", "centre"))
    label = float(bottom)
    for at, (name, chances) in enumerate(reversed(list(curves.items()))):
        points = [(x, bottom - chance * (bottom - top)) for x, chance in zip(xs, chances, strict=True)]
        parts.append(Shape(line(*points), None, "accent", 1))
        for x, y in points:
            dot = Shape(ellipse(x, y, 2.2), "paper" if at % 2 else "accent", "accent", 0.9)
            parts.append(dot if at < len(curves) - 1 else star(x, y, 5))
        label = min(label - 9 if at else label, points[-1][1] + 2.7)
        parts.append(Lettering(name, right + 8, label, 8, "bold"))
    return parts
