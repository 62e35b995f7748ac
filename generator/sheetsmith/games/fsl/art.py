"""FSL's face: an alchemist's ledger, with fine double rules, stars and the outlines of dice."""

from ...core.art import Group, Ink, Look, Part, Shape, corners, ellipse, line, polygon, rectangle
from ...core.dice_art import fudge_die, shaped_die


def star(x: float, y: float, radius: float, ink: Ink = "accent") -> Shape:
    """A star of four points."""
    tips, waists = corners(x, y, radius, 4), corners(x, y, radius * 0.3, 4, 45)
    return Shape(polygon(point for pair in zip(tips, waists, strict=True) for point in pair), ink)


def three_dice(width: float, height: float) -> list[Part]:
    """The Fudge, skill and luck dice, as they fell."""
    size = min(height * 0.86, width / 3.3)
    dice = (
        (fudge_die("plus", size * 0.72, "accent"), -12),
        (shaped_die(12, size, "S", "accent"), 6),
        (shaped_die(10, size, "L", "accent"), -7),
    )
    parts: list[Part] = []
    for index, (die, turn) in enumerate(dice):
        centred = Group(die.parts, -die.width / 2, -die.height / 2)
        parts.append(Group([centred], width / 2 + (index - 1) * size * 1.12, height / 2, turn=turn))
    return parts


def _frame(width: float, height: float) -> list[Part]:
    """A double rule, with its corners cut as on a bottle's label."""
    inset, cut = 2.8, 5
    left, top, right, bottom = inset, inset, width - inset, height - inset
    inner = [(left + cut, top), (right - cut, top), (right, top + cut), (right, bottom - cut)]
    inner += [(right - cut, bottom), (left + cut, bottom), (left, bottom - cut), (left, top + cut)]
    return [
        Shape(rectangle(0.4, 0.4, width - 0.8, height - 0.8), None, "accent", 0.8),
        Shape(polygon(inner), None, "accent", 0.35),
    ]


def _badge(width: float, height: float) -> list[Part]:
    return [Shape(polygon(corners(width / 2, height / 2, height * 0.58, 6)), "accent")]


def _divider(width: float, height: float) -> list[Part]:
    x, y, gap = width / 2, height / 2, height * 1.9
    parts: list[Part] = [star(x, y, height / 2), star(x - height, y, height / 4), star(x + height, y, height / 4)]
    for start, end in ((0, x - gap), (x + gap, width)):
        parts.append(Shape(line((start, y - 1), (end, y - 1)), None, "accent", 0.8))
        parts.append(Shape(line((start, y + 1.2), (end, y + 1.2)), None, "accent", 0.35))
    return parts


def _emblem(width: float, height: float) -> list[Part]:
    """A seal: a triangle in a graduated ring, with one operation at each of its sides."""
    x, y, radius = width / 2, height / 2, min(width, height) / 2 * 0.98
    weight = radius / 34
    ticks = zip(corners(x, y, radius * 0.87, 36), corners(x, y, radius * 0.94, 36), strict=True)
    fine = [ellipse(x, y, radius * 0.87), ellipse(x, y, radius * 0.435), *(line(*tick) for tick in ticks)]
    parts: list[Part] = [
        Shape(ellipse(x, y, radius) + " " + polygon(corners(x, y, radius * 0.87, 3)), None, "accent", weight),
        Shape(" ".join(fine), None, "accent", weight / 2),
        star(x, y, radius * 0.34),
    ]
    arm = radius * 0.11
    bar, upright = line((-arm, 0), (arm, 0)), line((0, -arm), (0, arm))
    signs = ((bar, 0), (f"{bar} {upright}", 45), (f"{bar} {upright}", 0))
    for at, (sign, turn) in zip(corners(x, y, radius * 0.65, 3, 60), signs, strict=True):
        parts.append(Group([Shape(sign, None, "accent", weight * 1.3)], *at, turn=turn))
    return parts


LOOK = Look("classical", (0.3, 0.95, 0.55, 0.38), "#76223c", _frame, _badge, _divider, _emblem, tracking=0.7)
