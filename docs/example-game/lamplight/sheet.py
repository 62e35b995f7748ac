"""Lamplight's face, and what is on its sheet."""

from sheetsmith.core.art import Look, Part, Shape, corners, ellipse, line, rectangle
from sheetsmith.core.blocks import (
    FIT,
    REST,
    Art,
    Block,
    Choice,
    Heading,
    Panel,
    Portrait,
    Prose,
    Row,
    Stack,
    TextField,
    TickBox,
)
from sheetsmith.core.sheet import FOOTER, Listing, SheetDesign, labelled, notes, who_plays

from .model import ARTS, Rules


def _frame(width: float, height: float) -> list[Part]:
    return [Shape(rectangle(0.5, 0.5, width - 1, height - 1, 10), None, "accent")]


def _badge(width: float, height: float) -> list[Part]:
    return [Shape(ellipse(width / 2, height / 2, height / 2), "accent")]


def _divider(width: float, height: float) -> list[Part]:
    return [Shape(line((0, height / 2), (width, height / 2)), None, "accent")]


def _lamp(width: float, height: float) -> list[Part]:
    x, y, radius = width / 2, height / 2, min(width, height) / 2
    rays = zip(corners(x, y, radius * 0.62, 12), corners(x, y, radius * 0.95, 12), strict=True)
    return [
        Shape(ellipse(x, y, radius * 0.45), "tint", "accent", radius / 12),
        Shape(" ".join(line(*ray) for ray in rays), None, "accent", radius / 12),
    ]


LOOK = Look("sans", (0.95, 0.7, 0.05, 0.3), "#1b3f7a", _frame, _badge, _divider, _lamp)


def design(rules: Rules) -> SheetDesign:
    values = tuple(str(value) for value in range(rules.lowest, rules.highest + 1))
    arts = [Row([Heading(art.capitalize()), Choice((art,), options=values)], [FIT, 44], 8) for art in ARTS]
    keepsakes = Listing("keepsakes", 4, _step(2, "Keepsakes"), _keepsake)
    who = [
        Row([Art(_lamp), Heading("Lamplight", size=30)], [40, REST], 10, 40),
        labelled("Name", TextField(("name",), size=14, bold=True)),
        Row([labelled("Calling", TextField(("calling",), "what they do by day")), who_plays()], gap=8),
    ]
    front = [
        Row([Stack(who, 6), Panel(Portrait(), 6, 6)], [REST, 104], 12),
        _step(1, "Arts"),
        Row(arts),
        Stack([keepsakes.head, *keepsakes.rows()]),
        Panel(Stack([Heading("How to roll"), Prose("roll", 10)], 3)),
        notes(),
        FOOTER,
    ]
    return SheetDesign(Stack(front, 12), [keepsakes])


def _step(number: int, title: str) -> Block:
    return Row([Heading(title, number), Prose(title.lower())], [FIT, REST], 8)


def _keepsake(index: int) -> Block:
    row = ("keepsakes", index)
    return Row([TextField((*row, "name")), TickBox((*row, "spent"), "it has been given up")], [REST, 14], 8)
