"""The cover of FSL's books: the three dice in an alchemist's circle, over a bench of flasks."""

from ....core.art import Drawing, Group, Part, Shape, corners, ellipse, line, polygon, rectangle
from ....core.dice_art import shaped_die
from .art import flasks, fudge_die, star

_WIDTH, _HEIGHT = 274, 340
_RADIUS = 124
_STARS = ((16, 20, 10), (36, 8, 4), (8, 48, 3.5), (258, 20, 10), (238, 8, 4), (266, 48, 3.5), (14, 222, 6))


def scene(width: float, height: float, letters: tuple[str, str]) -> list[Part]:
    """The whole picture, as large as fits."""
    scale = min(width / _WIDTH, height / _HEIGHT)
    parts = [
        Group(_circle(*letters), _WIDTH / 2, _RADIUS + 6),
        *(star(*at) for at in _STARS),
        star(260, 222, 6),
        *_bench(),
    ]
    return [Group(parts, (width - _WIDTH * scale) / 2, (height - _HEIGHT * scale) / 2, scale)]


def _circle(skill: str, luck: str) -> list[Part]:
    """Drawn about the origin."""
    ticks = zip(corners(0, 0, _RADIUS - 4, 120), corners(0, 0, _RADIUS - 9, 120), strict=True)
    rays = zip(corners(0, 0, 20, 24, 7.5), corners(0, 0, 33, 24, 7.5), strict=True)
    fine = [line(*ends) for ends in (*ticks, *rays)]
    fine += [ellipse(0, 0, radius) for radius in (_RADIUS - 4, 96, 80, 38)]
    parts: list[Part] = [
        Shape(ellipse(0, 0, _RADIUS), "tint", "accent", 1.5),
        Shape(ellipse(0, 0, 99), "paper", "accent", 1),
        Shape(" ".join(fine), None, "accent", 0.45),
        Shape(polygon(corners(0, 0, 82, 3)), None, "accent", 1.3),
        *(star(x, y, 4.5) for x, y in corners(0, 0, 107, 18)),
        star(0, 0, 19),
    ]
    dice = (fudge_die("plus", 42, "accent"), shaped_die(10, 56, luck, "accent"), shaped_die(12, 56, skill, "accent"))
    for (x, y), die in zip(corners(0, 0, 80, 3), dice, strict=True):
        parts += [*_medallion(x, y, 37), _centred(die, x, y)]
    bar, upright = line((-7, 0), (7, 0)), line((0, -7), (0, 7))
    signs = ((bar, 0), (f"{bar} {upright}", 45), (f"{bar} {upright}", 0))
    for (x, y), (sign, turn) in zip(corners(0, 0, 90, 3, 60), signs, strict=True):
        parts += [*_medallion(x, y, 17), Group([Shape(sign, None, "accent", 2)], x, y, turn=turn)]
    return parts


def _medallion(x: float, y: float, radius: float) -> list[Part]:
    return [Shape(ellipse(x, y, radius), "paper", "accent", 1.1), Shape(ellipse(x, y, radius - 3), None, "accent", 0.4)]


def _centred(die: Drawing, x: float, y: float) -> Group:
    return Group(die.parts, x - die.width / 2, y - die.height / 2)


def _bench() -> list[Part]:
    top = _HEIGHT - 6
    parts: list[Part] = [Group(flasks(144, 72), 66, top - 72)]
    for x, width, y, height in ((4, 60, 13, 13), (11, 50, 24, 11), (7, 48, 36, 12)):
        bands = " ".join(line((x + at, top - y), (x + at, top - y + height)) for at in (6, 9, width - 9, width - 6))
        parts += [Shape(rectangle(x, top - y, width, height, 2), "tint" if y != 24 else "paper", "accent", 1.1)]
        parts += [Shape(bands, None, "accent", 0.5), star(x + width / 2, top - y + height / 2, 3.2)]
    candle = [
        Shape(rectangle(-6, -44, 12, 40, 1.5), "paper", "accent", 1.1),
        Shape("M -6 -38 C -3 -38 -4 -30 -1.5 -30 C 1 -30 0 -39 6 -39 M 0 -44 L 0 -49", None, "accent", 0.6),
        Shape("M 0 -48 C -7 -50 -3 -58 0.5 -65 C 2 -58 7 -50 0 -48 Z", "accent"),
        Shape("M -19 -7 L 19 -7 C 15 0 10 0 0 0 C -10 0 -15 0 -19 -7 Z", "tint", "accent", 1.1),
        Shape(ellipse(22, -10, 4.4), None, "accent", 1.1),
    ]
    shelf = [Shape(line((0, top + by), (_WIDTH, top + by)), None, "accent", w) for by, w in ((0.6, 1.4), (4, 0.45))]
    return [*parts, Group(candle, 240, top), *shelf]
