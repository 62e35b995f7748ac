"""FSL's face: an alchemist's ledger, with fine double rules, stars and the outlines of dice."""

from ....core.art import Drawing, Group, Ink, Look, Part, Shape, corners, ellipse, line, polygon, rectangle
from ....core.dice_art import cube, shaped_die


def star(x: float, y: float, radius: float, ink: Ink = "accent") -> Shape:
    """A star of four points."""
    tips, waists = corners(x, y, radius, 4), corners(x, y, radius * 0.3, 4, 45)
    return Shape(polygon(point for pair in zip(tips, waists, strict=True) for point in pair), ink)


def three_dice(width: float, height: float, letters: tuple[str, str]) -> list[Part]:
    """The Fudge, skill and luck dice, as they fell. The last two have `letters` on them."""
    size = min(height * 0.86, width / 3.3)
    dice = (
        (fudge_die("plus", size * 0.72, "accent"), -12),
        (shaped_die(12, size, letters[0], "accent"), 6),
        (shaped_die(10, size, letters[1], "accent"), -7),
    )
    parts: list[Part] = []
    for index, (die, turn) in enumerate(dice):
        centred = Group(die.parts, -die.width / 2, -die.height / 2)
        parts.append(Group([centred], width / 2 + (index - 1) * size * 1.12, height / 2, turn=turn))
    return parts


def flasks(width: float, height: float) -> list[Part]:
    """Three vessels on the bottom edge, fizzing. They are drawn 100 by 50, and scaled to fit."""
    vessels = (
        (  # A vial
            "M 9 22 L 9 45 C 9 51 19 51 19 45 L 19 22 Z",
            "M 9 34 L 9 45 C 9 51 19 51 19 45 L 19 34 Z",
            (14, 22, 7),
        ),
        (  # A round flask
            "M 41 9 L 41 21 C 24 27 27 49.5 45 49.5 C 63 49.5 66 27 49 21 L 49 9 Z",
            "M 30.4 33.5 C 29.4 41 34 49.5 45 49.5 C 56 49.5 60.6 41 59.6 33.5 C 50 30 41 37 30.4 33.5 Z",
            (45, 9, 6),
        ),
        (  # A conical flask
            "M 78.5 18 L 78.5 28 L 69 46 C 68 48 69 49.5 71 49.5 L 93 49.5 C 95 49.5 96 48 95 46 L 85.5 28 L 85.5 18 Z",
            "M 72.7 39 L 69 46 C 68 48 69 49.5 71 49.5 L 93 49.5 C 95 49.5 96 48 95 46 L 91.3 39 Z",
            (82, 18, 5.5),
        ),
    )
    parts: list[Part] = []
    for glass, liquid, (x, top, half) in vessels:
        parts += [Shape(liquid, "tint", "accent", 0.4), Shape(glass, None, "accent", 0.9)]
        parts.append(Shape(rectangle(x - half, top - 2.4, 2 * half, 2.4, 1.1), "paper", "accent", 0.8))
    bubbles = ((13, 40, 1.1), (15.3, 29, 0.9), (82.5, 33.5, 1.1), (80.5, 11.5, 1.5), (84.5, 6.5, 1), (45.5, 26, 1.2))
    parts.append(Shape(" ".join(ellipse(*bubble) for bubble in bubbles), None, "accent", 0.5))
    parts += [star(45, 41, 5.5), star(27, 11, 4.2), star(21.5, 4, 2), star(63, 16, 3), star(95, 24, 2.2)]
    scale = min(width / 100, height / 50)
    return [Group(parts, (width - 100 * scale) / 2, height - 50 * scale, scale)]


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


LOOK = Look(
    "classical", (0.3, 0.95, 0.55, 0.38), "#76223c", _frame, _badge, _divider, _emblem, tracking=0.7, capitals=True
)


def fudge_die(face: str, size: float, ink: Ink = "black") -> Drawing:
    """A Fudge die that shows "plus", "minus" or "blank"."""
    across = rectangle(size * 0.24, size * 0.44, size * 0.52, size * 0.12)
    down = rectangle(size * 0.44, size * 0.24, size * 0.12, size * 0.52)
    bars = {"plus": [across, down], "minus": [across], "blank": []}[face]
    return Drawing(size, size, [cube(size, ink), *(Shape(bar, ink) for bar in bars)])
