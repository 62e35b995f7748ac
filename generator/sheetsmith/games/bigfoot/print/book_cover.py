"""The cover of Bigfoot's books: a walker before the moon, and the trail that it left."""

from ....core.art import Group, Part, Point, Shape, corners, ellipse, line, polygon
from ....core.dice_art import pip_die
from .art import footprint, mountains, pine

# Mid-stride and facing right, 100 wide and 140 tall, clockwise from the crown.
_WALKER = (
    "58,0 64,2 67,7 70,11 68.5,14 70,19 67,24 67.5,29 72,37 78,49 86,59 94,66 97,73 93,77 87,73 78,67 70,59 66.5,54 "
    "66,63 65,72 72,83 78,96 80,111 82,129 90,131 98,130 100,135 89,139 73,140 69,134 66,119 63,104 56,96 50,91 "
    "46,102 38,112 26,120 18,127 20,133 26,136 25,140 14,140 7,130 3,121 8,114 19,105 27,97 30,85 30,74 34,63 "
    "36,53 30,59 25,69 23,78 20,86 14,86 11,79 13,66 18,51 26,38 34,26 43,18 49,13 52,5"
)
_TUFTS = "51,8 46,16 39,21 33,28 28,36 22,45 17,55 14,65 32,69 30,80 28,92 21,104 71,61 79,68 64,108 67,122 58,97"
# Each footprint's middle, length and turn, from the farthest.
_PRINTS = (
    (114, 199, 9, 62),
    (99, 210, 12, 35),
    (105, 224, 15, -15),
    (110, 246, 19, -38),
    (138, 256, 24, -48),
    (145, 289, 30, -38),
    (186, 308, 38, -26),
)
_WIDTH, _HEIGHT = 274, 340


def _points(text: str) -> list[Point]:
    return [(float(x), float(y)) for x, y in (pair.split(",") for pair in text.split())]


def _smooth(points: list[Point]) -> str:
    """A closed Catmull-Rom curve through points."""
    path = f"M {points[0][0]} {points[0][1]}"
    for at, (x, y) in enumerate(points):
        (bx, by), (nx, ny), (fx, fy) = (points[(at + by) % len(points)] for by in (-1, 1, 2))
        handles = (x + (nx - bx) / 6, y + (ny - by) / 6, nx - (fx - x) / 6, ny - (fy - y) / 6, nx, ny)
        path += " C " + " ".join(f"{number:.1f}" for number in handles)
    return path + " Z"


def walker(x: float, ground: float, height: float) -> Group:
    """Bigfoot, glancing at the reader."""
    tufts = (polygon([(x + 2, y - 4), (x - 4.2, y + 4.6), (x + 3, y + 2)]) for x, y in _points(_TUFTS))
    eyes = Shape(f"{ellipse(60, 12, 1.15)} {ellipse(65.2, 12, 1.15)}", "paper")
    parts = [Shape(_smooth(_points(_WALKER)), "accent"), Shape(" ".join(tufts), "accent"), eyes]
    return Group(parts, x - height * 50 / 140, ground - height, height / 140)


def scene(width: float, height: float) -> list[Part]:
    """The whole picture, as large as fits."""
    scale = min(width / _WIDTH, height / _HEIGHT)
    parts = [*_sky(), *_ridge(), *_trail()]
    return [Group(parts, (width - _WIDTH * scale) / 2, (height - _HEIGHT * scale) / 2, scale)]


def _sky() -> list[Part]:
    rays = zip(corners(137, 104, 86, 48), corners(137, 104, 98, 48), corners(137, 104, 92, 48), strict=True)
    glow = (line(start, short if at % 2 else long) for at, (start, long, short) in enumerate(rays))
    birds = (
        f"M {x - 6} {y - 2} C {x - 3} {y - 4} {x - 1} {y - 2} {x} {y} C {x + 1} {y - 3} {x + 4} {y - 5} {x + 7} {y - 4}"
        for x, y in ((24, 30), (40, 18), (246, 22))
    )
    return [
        Shape(" ".join(glow), None, "accent", 0.7),
        Shape(ellipse(137, 104, 80), None, "accent", 1.2),
        Shape(" ".join(birds), None, "accent", 0.9),
        *mountains(2, 208, 130, 88),
        *mountains(158, 208, 114, 72),
    ]


def _ridge() -> list[Part]:
    crest = "M 0 214 C 50 206 90 186 137 186 C 184 186 224 206 274 214"
    trees = ((48, 212, 62, False), (224, 212, 56, False), (23, 226, 76, True), (249, 232, 84, True))
    return [
        Shape(f"{crest} L 274 230 L 0 230 Z", "paper"),
        Shape(crest, None, "accent", 1.4),
        walker(137, 187.5, 138),
        *(pine(*tree) for tree in trees),
    ]


def _trail() -> list[Part]:
    grass = (
        " ".join(line((x + by, y), (x + by * 2.4, y - 7 + abs(by))) for by in (-2, 0, 2))
        for x, y in ((66, 240), (186, 228), (208, 262), (250, 286), (14, 268), (236, 326), (122, 330), (164, 208))
    )
    parts: list[Part] = [footprint(*step, left=at % 2 == 1) for at, step in enumerate(_PRINTS)]
    parts += [Group(pip_die(4, 38, "accent").parts, 60, 280, turn=14)]
    parts += [Group(pip_die(1, 38, "accent").parts, 8, 298, turn=-12)]
    return [*parts, Shape(" ".join(grass), None, "accent", 0.8)]
