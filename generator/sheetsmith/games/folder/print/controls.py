"""The block for each kind of field, at a sheet's sizes. A game cannot measure type, so widths here are estimates."""

from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple

from ....core import blocks as b
from ....core.art import Group, Ornament, Shape, rectangle
from ....core.dice_art import shaped_die
from ....core.sheet import WIDTH
from ....core.words import KeyPath
from ..base import DescribedRules
from ..description import Field, Roll
from ..formulas import FormulaError, Lacking, shown
from ..values import bounds
from . import chances
from .captions import caption_at, has_count, odds_at
from .tracks import Tracks

GAP = 5
DIE = 28
"""The least size at which a die's number reads well."""
TICK = 15
"""From one box of a track to the next."""
_IN_A_ROW = 10
_COUNT = 40
_LONGEST_OPTIONS = 90
_LETTER = 0.5
"""The usual width of a letter, at a size of 1."""


class Sizes(NamedTuple):
    """How closely a sheet is set. `row` is the height of a value's line, and `spare` the empty rows of a list."""

    title: float
    portrait: float
    name: float
    label: float
    value: float
    row: float
    spare: int
    rules: float
    gap: float
    padding: float

    @property
    def box(self) -> tuple[float, float]:
        return max(30, self.value * 2), max(22, self.row - 4)


class Cell(NamedTuple):
    """A block, and the room that it needs."""

    block: b.Block
    width: float
    height: float = b.WRITING_LINE


def width_of(text: str, size: float) -> float:
    return len(text) * size * _LETTER


def lines_of(text: str, size: float, width: float) -> int:
    return int(width_of(text, size) // max(width, 1)) + 1 if text else 0


class Controls:
    """Those of a blank sheet, or of one that `is_finished` and so has odds beside its values."""

    def __init__(self, game: DescribedRules, example: Any, tracks: Tracks, sizes: Sizes, is_finished: bool) -> None:
        self.game, self.example, self.sizes, self.is_finished = game, example, sizes, is_finished
        self.words, self._tracks = game.words, tracks

    def label(self, field: Field) -> str:
        return self.words.get(f"field.{field.name}", field.label)

    def hint(self, field: Field) -> str:
        """Whoever fills in a choice on paper needs its options."""
        hint = self.words.tip((field.name,))
        if self.is_finished or field.kind != "choice" or not 0 < len("".join(field.of)) <= _LONGEST_OPTIONS:
            return hint
        return ": ".join(filter(None, (hint, self.words.listed(map(self.words.terms.renamed, field.of), "or"))))

    def range_of(self, field: Field) -> str:
        """What a blank sheet says that a number may be, if that is the same for everyone, or else a field's hint."""
        if not self.is_finished and field.kind == "number":
            with suppress(FormulaError):
                low, high = bounds(field, self.game.values())
                return "" if low is None or high is None else self.words("sheet.range", low=low, high=high)
        return self.hint(field)

    def roll_of(self, field: Field) -> Roll | None:
        """The roll whose odds stand beside a field."""
        found = chances.rolled_with(self.game.described).get(field.name)
        return found[0] if found and self.is_finished else None

    def is_wordy(self, field: Field) -> bool:
        """Whether its value is words, which need a line, and not a figure or a tick."""
        if field.formula:
            try:
                value = self.game.values(self.example)[field.name]
            except (KeyError, Lacking, FormulaError):
                return False
            return not isinstance(value, int | float) and not 0 < len(shown(value)) <= 4
        return field.kind == "text" or (field.kind == "choice" and max(map(len, field.of), default=9) > 3)

    def of(self, field: Field, path: KeyPath, label: str = "", room: float = WIDTH) -> Cell:
        """A field's, or in a list an item's, which is smaller and has a `label` for large print."""
        (wide, tall), size = ((32, 22), 14) if label else (self.sizes.box, self.sizes.value)
        if field.kind == "tick":
            return Cell(b.TickBox(path, label=label), 14)
        if field.kind == "track":
            return self._track(field, path, room)
        if field.formula and self.is_wordy(field):
            return Cell(b.Layers([b.Caption(caption_at(path), 11, True)]), 110)
        if field.formula:
            figure = b.Caption(caption_at(path), size, True, "centre")
            return Cell(b.Layers([b.Art(_worked_out(wide, tall), tall), b.Row([figure], [wide])]), wide, tall)
        if field.kind == "number":
            return Cell(b.TextField(path, "", tall, size, True, "centre", boxed=True, label=label), wide, tall)
        if not field.of:
            return Cell(b.TextField(path, size=10 if label else 12, label=label), 100)
        options = tuple(f"d{it}" for it in field.of) if field.kind == "die" else field.of
        if self.is_wordy(field):
            wide, size = min(150, 14 + max(width_of(it, 11.5) for it in options)), 11
        wide += 6 if field.kind == "die" else 0
        return Cell(b.Choice(path, "", options, size, height=22 if size < 14 else tall, label=label), wide, tall)

    def dice(self, field: Field) -> Cell:
        """Each die that a field may be, in its shape, after a button that chooses it."""
        cells = [it for sides in field.of for it in (b.TickBox((field.name,), option=f"d{sides}"), _die(sides))]
        row = b.Row(cells, [b.FIT, DIE + 9] * len(field.of), 1)
        return Cell(b.Layers([row]), len(field.of) * (DIE + 23), DIE)

    def _track(self, field: Field, path: KeyPath, room: float) -> Cell:
        count = self._tracks.boxes[field]
        most = max(_IN_A_ROW // 2, min(_IN_A_ROW, int(room - _COUNT * has_count(field)) // TICK))
        across = -(-count // -(-count // most))
        boxes: list[b.Block] = [
            b.TickBox((*path, at), self.words("track.box", number=at + 1, boxes=count)) for at in range(count)
        ]
        rows = [boxes[at : at + across] for at in range(0, count, across)]
        lines = [b.Row(row, [b.FIT] * len(row), TICK - 12) for row in rows]
        if has_count(field):
            last = [*rows[-1], b.Caption(caption_at(path), 9, True)]
            lines[-1] = b.Row(last, [*[b.FIT] * len(rows[-1]), b.REST], TICK - 12)
        stack = b.Stack([b.Space(grow=True), b.Stack(lines, TICK - 12), b.Space(grow=True)])
        return Cell(b.Layers([b.Row([stack], fixed=True)]), across * TICK + _COUNT * has_count(field), len(rows) * TICK)

    def most_items(self, field: Field) -> int | None:
        try:
            return bounds(field, self.game.values(self.example))[1]
        except FormulaError:
            return None

    def odds(self, roll: Roll | None, place: KeyPath) -> list[b.Block]:
        names = chances.outcomes(self.game, roll) if roll else []
        return [
            b.Caption(odds_at(place, at), max(10, self.sizes.label - 1), not at, "centre", label=it)
            for at, it in enumerate(names)
        ]

    def odds_heads(self, roll: Roll | None) -> list[Cell]:
        return [column_head(it, 22) for it in chances.outcomes(self.game, roll)] if roll else []


def column_head(text: str, least: float) -> Cell:
    """A column's title, which takes two lines before it widens the column."""
    longest = max((width_of(it, 8.6) for it in text.split()), default=0)
    width = max(least, min(60, max(longest, width_of(text, 8) / 2 + 4)))
    return Cell(b.Label(text, align="centre", on_line=True, wraps=True), width)


@cache
def _worked_out(wide: float, tall: float) -> Ornament:
    """The box of a value that follows from others. Its line is finer than that of one to fill in."""
    return lambda width, height: [Shape(rectangle(0, (height - tall) / 2, wide, tall, tall / 2), None, "grey", 0.5)]


@cache
def _die(sides: int) -> b.Block:
    die = shaped_die(sides, DIE, str(sides), "accent")
    return b.Layers([b.Art(lambda width, height: [Group(die.parts, 0, (height - DIE) / 2)], DIE)])
