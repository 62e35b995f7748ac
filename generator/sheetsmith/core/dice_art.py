"""Dice, drawn with pips or in their true shapes."""

from functools import lru_cache

from .art import Drawing, Ink, Lettering, Part, Point, Shape, corners, ellipse, line, polygon, rectangle

# The places of the pips on a grid of three by three, counted row by row.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}


def cube(size: float, ink: Ink) -> Shape:
    """The empty face of a six-sided die."""
    edge = max(0.6, size / 20)
    return Shape(rectangle(edge / 2, edge / 2, size - edge, size - edge, size / 5.5), "paper", ink, edge)


def pip_die(face: int, size: float, ink: Ink = "black") -> Drawing:
    """A six-sided die that shows `face`."""
    pips = (
        ellipse(size * (0.27 + 0.23 * (at % 3)), size * (0.27 + 0.23 * (at // 3)), size / 10.5) for at in _PIPS[face]
    )
    return Drawing(size, size, [cube(size, ink), Shape(" ".join(pips), ink)])


@lru_cache(maxsize=64)
def shaped_die(sides: int, size: float, text: str = "", ink: Ink = "black") -> Drawing:
    """The outline of a die, with `text` on its front face. An odd size is drawn as a d20."""
    outline, front, edges, middle = _solid(sides)
    weight = max(0.6, size / 30)

    def scaled(points: list[Point]) -> list[Point]:
        return [(size * (0.5 + x / 2.08), size * (0.5 + y / 2.08)) for x, y in points]

    parts: list[Part] = [Shape(polygon(scaled(outline)), "paper", ink, weight)]
    parts += [Shape(line(*scaled([one, two])), None, ink, weight * 0.6) for one, two in edges]
    if front:
        parts.append(Shape(polygon(scaled(front)), None, ink, weight * 0.6))
    if text:
        type_size = size * (0.36 if len(text) == 1 else 0.29)
        x, y = scaled([middle])[0]
        parts.append(Lettering(text, x, y + type_size * 0.34, type_size, "bold", "black", "centre"))
    return Drawing(size, size, tuple(parts))


def _solid(sides: int) -> tuple[list[Point], list[Point], list[tuple[Point, Point]], Point]:
    """A die's outline, front face, other edges and the middle of that face, within a radius of 1."""
    hexagon = corners(0, 0, 1, 6)
    if sides == 4:
        return [(0, -0.9), (1, 0.84), (-1, 0.84)], [], [], (0, 0.26)
    if sides == 6:
        front: list[Point] = [(-0.86, -0.52), (0.52, -0.52), (0.52, 0.86), (-0.86, 0.86)]
        outline = [front[0], (-0.52, -0.86), (0.86, -0.86), (0.86, 0.52), front[2], front[3]]
        return outline, front, [(front[1], (0.86, -0.86))], (-0.17, 0.17)
    if sides == 8:
        return hexagon, hexagon[::2], [], (0, 0.02)
    if sides == 10:
        outline = [(0, -1), (0.96, -0.18), (0.96, 0.26), (0, 1), (-0.96, 0.26), (-0.96, -0.18)]
        kite: list[Point] = [(0, -1), (0.6, 0.28), (0, 0.62), (-0.6, 0.28)]
        return outline, kite, [(kite[1], outline[2]), (kite[2], outline[3]), (kite[3], outline[4])], (0, 0.08)
    if sides == 12:
        outline, front = corners(0, 0, 1, 10), corners(0, 0, 0.64, 5)
        return outline, front, list(zip(front, outline[::2], strict=True)), (0, 0.02)
    front = corners(0, 0, 0.66, 3)
    return hexagon, front, [(front[at], hexagon[(2 * at + by) % 6]) for at in range(3) for by in (-1, 0, 1)], (0, 0)
