"""The table of sums under the faces of the Fudge die, as the sheet, the books and the referee's page show it."""

from ....core.art import Group, Part, Shape, rectangle
from ....core.blocks import FIT, REST, Art, Block, Label, Layers, Row, Share, Stack, Table
from ....core.wording import Wording
from ..character import EFFECTS
from ..rolls import D6_FACES, SIGNS, operation
from ..rules import FslRules
from .art import fudge_die

COLUMNS = tuple(dict.fromkeys(D6_FACES.values()))
"""The faces, in the order of the numbers that stand for them on a d6."""
_HEAD = 1.17
"""The height of the head, in rows."""


def sums(rules: FslRules, words: Wording) -> dict[str, list[str]]:
    """Each row's name and cells. The first is the roll with no effect."""
    rows = {words("row.normal"): (), **{words(f"row.{effect}"): (effect,) for effect in EFFECTS}}
    skill, luck = words("table.S"), words("table.L")
    return {
        name: [f"{skill} {SIGNS[operation(face, its, rules)]} {luck}" for face in COLUMNS] for name, its in rows.items()
    }


def height_of(row_height: float) -> float:
    """That of the whole table."""
    return row_height * (_HEAD + 1 + len(EFFECTS))


def fudge_table(rules: FslRules, words: Wording, row_height: float, with_d6: bool = False) -> Block:
    """A sum that an effect changes is boxed. `with_d6` shows which faces of a d6 stand in for the die."""
    small, size, cells = min(max(8, row_height / 2), 9.5), min(round(row_height * 0.78), 15), sums(rules, words)

    def cell(text: str, usual: str) -> Block:
        changed = Layers([Art(_tint, text=words("table.boxed")), Label(text, size, "bold", "centre")])
        return Label(text, size, align="centre") if text == usual else changed

    rows = [[Label(name, small, "bold"), *map(cell, row, next(iter(cells.values())))] for name, row in cells.items()]
    faces = [
        _face_or_d6(face, words) if with_d6 else _face(face, words(f"face.{face}").capitalize()) for face in COLUMNS
    ]
    head = [
        Stack([Label(words("table.fudge die"), 9, "bold"), Label(words("table.or a d6"), 9)])
        if with_d6
        else Label(words("table.fudge die"), small, "bold", ink="accent"),
        *faces,
    ]
    widths = [FIT, *[REST] * len(COLUMNS)]
    return Table(rows, head, widths, 3, row_height=row_height, head_height=24 if with_d6 else row_height * _HEAD)


def _tint(width: float, height: float) -> list[Part]:
    return [Shape(rectangle(0.5, 1, width - 1, height - 2, 2), "tint", "accent", 0.5)]


def _face(face: str, text: str = "") -> Block:
    def draw(width: float, height: float) -> list[Part]:
        side = min(height * 0.76, width - 4)
        return [Group(fudge_die(face, side).parts, (width - side) / 2, (height - side) / 2)]

    return Art(draw, text=text)


def _face_or_d6(face: str, words: Wording) -> Block:
    numbers = [number for number, shows in D6_FACES.items() if shows == face]
    named = Stack([Label(words(f"face.{face}"), 9, "bold"), Label(f"{numbers[0]}–{numbers[-1]}", 9)])
    return Row([_face(face), named], [Share(0.7), REST], 1)
