"""Bigfoot's face: a park ranger's field guide, with pines, footprints and trail signs."""

import math

from ....core.art import Group, Ink, Look, Part, Shape, ellipse, line, polygon, rectangle

# A right foot, toes up, about 20 wide and 40 long, with the middle of its sole at the origin.
_SOLE = (
    "M -7.6 -9.6 C -4 -12.6 4.5 -11.6 8.2 -6.6 C 10.6 -3 8.4 3 7.2 8 C 6.2 12 6.4 19.6 0.4 20 "
    "C -5 20.2 -6.2 15.4 -5.2 11 C -4.4 7.4 -3.2 5.2 -5.4 1.8 C -7.6 -1.4 -10.4 -6.8 -7.6 -9.6 Z"
)
_TOES = (
    (-6, -16, 3.1, 3.8),
    (-0.2, -16.2, 2.1, 2.8),
    (4.1, -14.7, 1.9, 2.4),
    (7.6, -12.4, 1.65, 2.1),
    (10.1, -9.3, 1.35, 1.7),
)


def footprint(x: float, y: float, length: float, turn: float = 0, left: bool = False, ink: Ink = "accent") -> Group:
    """A footprint about a point."""
    return Group([Shape(" ".join([_SOLE, *(ellipse(*toe) for toe in _TOES)]), ink)], x, y, length / 40, turn, left)


def tracks(x: float, y: float, steps: int, length: float, turn: float = 90, ink: Ink = "accent") -> list[Part]:
    """Footprints that walk away from a point, `turn` degrees clockwise from straight up."""
    ahead, aside = math.sin(math.radians(turn)), math.cos(math.radians(turn))
    prints: list[Part] = []
    for step in range(steps):
        along, across = step * length * 1.05, length * (0.27 if step % 2 else -0.27)
        at = (x + along * ahead + across * aside, y - along * aside + across * ahead)
        prints.append(footprint(*at, length, turn + (8 if step % 2 else -8), not step % 2, ink))
    return prints


def pine(x: float, ground: float, height: float, solid: bool = True) -> Shape:
    """A pine that stands on `ground`, filled or in outline."""
    boughs = ((0.12, 0.27), (0.055, 0.255), (0.185, 0.49), (0.09, 0.47), (0.245, 0.7), (0.125, 0.675), (0.3, 0.89))
    side = [*boughs, (0.035, 0.865), (0.035, 1)]
    outline = [(0.0, 0.0), *side, *((-across, down) for across, down in reversed(side))]
    path = polygon((x + across * height, ground - (1 - down) * height) for across, down in outline)
    return Shape(path, "accent") if solid else Shape(path, "paper", "accent", 0.7)


def mountains(x: float, ground: float, width: float, height: float) -> list[Part]:
    """A ridge of two peaks, with snow on the higher."""

    def at(*points: tuple[float, float]) -> str:
        return line(*((x + across * width, ground - up * height) for across, up in points))

    ridge = at(
        (0, 0), (0.2, 0.5), (0.25, 0.44), (0.42, 1), (0.6, 0.42), (0.71, 0.68), (0.84, 0.3), (0.88, 0.33), (1, 0)
    )
    snow = at((0.33, 0.7), (0.375, 0.62), (0.41, 0.73), (0.45, 0.58), (0.48, 0.7), (0.53, 0.645))
    return [
        Shape(ridge, "tint", "accent", 0.8),
        Shape(snow, None, "accent", 0.7),
        Shape(at((0.6, 0.42), (0.66, 0.2)), None, "accent", 0.7),
    ]


def woods(width: float, height: float) -> list[Part]:
    """A view of mountains and pines, on a line of ground at the bottom."""
    trees = [(0.05, 0.42, False), (0.12, 0.62, True), (0.2, 0.36, True), (0.7, 0.4, False), (0.78, 0.66, True)]
    trees += [(0.87, 0.92, True), (0.95, 0.55, False)]
    parts: list[Part] = [Shape(ellipse(width * 0.25, height * 0.25, height * 0.13), None, "accent", 0.8)]
    parts += mountains(width * 0.1, height, width * 0.8, height * 0.9)
    parts += [pine(width * at, height, height * tall, solid) for at, tall, solid in trees]
    return [*parts, Shape(line((0, height), (width, height)), None, "accent", 1.2)]


def _frame(width: float, height: float) -> list[Part]:
    """A routed wooden sign, bolted at its corners."""
    bolts = (ellipse(x, y, 1.1) for x in (5, width - 5) for y in (5, height - 5))
    return [
        Shape(rectangle(0.6, 0.6, width - 1.2, height - 1.2, 7), None, "accent", 1.2),
        Shape(" ".join(bolts), "accent"),
    ]


def _badge(width: float, height: float) -> list[Part]:
    """A trail marker that points the way."""
    return [
        Shape(
            polygon([(0, 0), (width * 0.8, 0), (width * 1.1, height / 2), (width * 0.8, height), (0, height)]), "accent"
        )
    ]


def _divider(width: float, height: float) -> list[Part]:
    length, steps = height * 0.95, 5
    half = steps * length * 1.05 / 2
    rules = (
        line((0, height / 2), (width / 2 - half - 6, height / 2))
        + " "
        + line((width / 2 + half + 6, height / 2), (width, height / 2))
    )
    return [Shape(rules, None, "accent", 0.8), *tracks(width / 2 - half + length / 2, height / 2, steps, length)]


def _emblem(width: float, height: float) -> list[Part]:
    """A ranger's patch."""
    x, y, radius = width / 2, height / 2, min(width, height) / 2
    rings = [
        Shape(ellipse(x, y, radius * size), None, "accent", radius * weight)
        for size, weight in ((0.96, 0.07), (0.84, 0.025))
    ]
    return [*rings, footprint(x - radius * 0.02, y, radius * 1.3, 12)]


LOOK = Look("slab", (0.82, 0.3, 0.92, 0.42), "#1f5130", _frame, _badge, _divider, _emblem, tracking=0.2)
