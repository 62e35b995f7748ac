"""A look that suits any game: slate blue, fine rules and a compass rose. A style may choose another frame."""

from .art import Look, Ornament, Part, Shape, corners, ellipse, line, polygon, rectangle


def _frame(width: float, height: float) -> list[Part]:
    """A fine line, with heavier corners."""
    arm = min(14, width / 5, height / 3)
    places = [(x, y, dx * arm, dy * arm) for x, dx in ((0, 1), (width, -1)) for y, dy in ((0, 1), (height, -1))]
    heavier = " ".join(line((x + dx, y), (x, y), (x, y + dy)) for x, y, dx, dy in places)
    return [Shape(rectangle(0, 0, width, height), None, "accent", 0.5), Shape(heavier, None, "accent", 1.6)]


def _plain(width: float, height: float) -> list[Part]:
    return [Shape(rectangle(0, 0, width, height), None, "accent", 0.8)]


def _rounded(width: float, height: float) -> list[Part]:
    return [Shape(rectangle(0, 0, width, height, min(9, width / 4, height / 4)), None, "accent", 1.3)]


def _double(width: float, height: float) -> list[Part]:
    outer, inner = rectangle(0, 0, width, height), rectangle(2.2, 2.2, width - 4.4, height - 4.4)
    return [Shape(outer, None, "accent", 1), Shape(inner, None, "accent", 0.35)]


def _bevelled(width: float, height: float) -> list[Part]:
    """Two corners are cut off, and a wedge stands in each gap."""
    cut = min(9, width / 4, height / 4)
    edge = [(cut, 0), (width, 0), (width, height - cut), (width - cut, height), (0, height), (0, cut)]
    ends = ((0.0, 0.0, 0.6 * cut), (width, height, -0.6 * cut))
    wedges = " ".join(polygon([(x, y), (x + side, y), (x, y + side)]) for x, y, side in ends)
    return [Shape(polygon(edge), None, "accent", 1), Shape(wedges, "accent")]


FRAMES: dict[str, Ornament] = {
    "corners": _frame,
    "plain": _plain,
    "rounded": _rounded,
    "double": _double,
    "bevelled": _bevelled,
}
"""By the names that a style gives them."""


def _badge(width: float, height: float) -> list[Part]:
    return [Shape(ellipse(width / 2, height / 2, width / 2, height / 2), "accent")]


def _divider(width: float, height: float) -> list[Part]:
    x, y, radius = width / 2, height / 2, min(height / 2, 3.2)
    rules = f"{line((0, y), (x - 2.4 * radius, y))} {line((x + 2.4 * radius, y), (width, y))}"
    return [Shape(rules, None, "accent", 0.6), Shape(polygon(corners(x, y, radius, 4)), "accent")]


def _compass(width: float, height: float) -> list[Part]:
    x, y, radius = width / 2, height / 2, min(width, height) / 2
    stroke = max(0.4, radius / 130)
    parts: list[Part] = [Shape(ellipse(x, y, radius * 0.74), "tint", "accent", stroke)]
    if radius > 30:
        ticks = zip(corners(x, y, radius * 0.74, 64), corners(x, y, radius * 0.8, 64), strict=True)
        parts.append(
            Shape(" ".join([*(line(*it) for it in ticks), ellipse(x, y, radius * 0.8)]), None, "accent", stroke)
        )
    for length, turn in ((0.64, 45), (1, 0)):
        tips, waists = corners(x, y, radius * length, 4, turn), corners(x, y, radius * length * 0.2, 4, turn + 45)
        for at, tip in enumerate(tips):
            parts.append(Shape(polygon([(x, y), waists[at - 1], tip]), "paper", "accent", stroke))
            parts.append(Shape(polygon([(x, y), tip, waists[at]]), "accent", "accent", stroke))
    return parts


PLAIN_LOOK = Look("classical", (0.88, 0.58, 0.2, 0.42), "#1d4262", _frame, _badge, _divider, _compass, tracking=0.3)
