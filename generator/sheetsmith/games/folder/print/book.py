"""The tables that a described game lends to its texts: those to roll on, and its odds."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, TypeVar

from ....core.art import Align
from ....core.book import Book, TextTable, UnknownNameError
from ....core.words import fold, label, quote, way_out
from ..base import DescribedRules
from ..pregens import NAMES
from . import chances

T = TypeVar("T")

_DICE = (6, 4, 8, 10, 12, 20, 100)
_MOST_ODDS = 21


class DescribedBook(Book):
    marks_changes = False

    def __init__(self, game: DescribedRules, example: Any) -> None:
        super().__init__(game)
        self._rules, self._example = game, example

    def tables(self) -> list[tuple[str, str]]:
        """The name and title of each table but that of pregens' names."""
        return [(name, label((name,))) for name in self._rules.described.tables if name != NAMES]

    def rolls(self) -> list[tuple[str, str]]:
        """The name and title of each roll."""
        return [(name, it.label) for name, it in self._rules.described.rolls.items()]

    def table(self, name: str) -> TextTable:
        """A table to roll on. A row that counts several times has a range of the die."""
        table, words = _named(name, self._rules.described.tables, "table"), self._words
        die, faces = _die_for(sum(times for _, times, _ in table.rows))
        share = len(faces) // sum(times for _, times, _ in table.rows)
        columns = list(dict.fromkeys(key for _, _, values in table.rows for key in values))
        rows = [[die, *(words.terms.renamed(label((it,))) for it in (table.name, *columns))]]
        ends = list(accumulate(times * share for _, times, _ in table.rows))
        for (text, _, values), start, end in zip(table.rows, [0, *ends], ends, strict=False):
            rows.append([_range(faces[start:end]), text, *(values.get(it) or self._usual(it) for it in columns)])
        if left := faces[ends[-1] :]:
            rows.append([_range(left), words("table.again"), *[""] * len(columns)])
        return TextTable(rows, ["centre", "left", *_aligns(rows, 2)])

    def odds(self, name: str) -> TextTable:
        """A roll's chances in 100 at each value."""
        roll = _named(name, self._rules.described.rolls, "roll")
        head = [self._words("odds.value" if roll.using else "odds.roll"), *chances.outcomes(self._rules, roll)]
        lines = chances.for_any(self._rules, roll, self._example, _MOST_ODDS)
        rows = [[value, *(f"{it}%" if it[-1].isdigit() else it for it in odds)] for value, odds in lines]
        return TextTable([head, *rows], ["centre"] * len(head), chances.assumed(self._rules, roll, self._example))

    def _usual(self, column: str) -> str:
        """What a row that leaves out a column has there, if every item's field of that name agrees."""
        fields = (it.item[column] for it in self._rules.described.fields.values() if column in it.item)
        usual = {getattr(it.default, "text", "") for it in fields}
        return usual.pop() if len(usual) == 1 and all(it.isdecimal() for it in usual) else ""


def _named(name: object, among: Mapping[str, T], kind: str) -> T:
    for own, found in among.items():
        if fold(own) == fold(str(name)):
            return found
    advice = way_out(str(name), among) or f"Add it to game.yaml, under {kind}s."
    raise UnknownNameError(f"This game has no {kind} called {quote(str(name))}. {advice}")


def _die_for(count: int) -> tuple[str, Sequence[int]]:
    """The die for so many chances, and its faces: one that they divide evenly, or else the least that is enough."""
    dice: dict[str, Sequence[int]] = {f"d{it}": range(1, it + 1) for it in _DICE}
    dice["d66"] = [10 * tens + ones for tens in range(1, 7) for ones in range(1, 7)]
    dice["d1000"] = range(1, 1001)
    enough = [it for it in dice.items() if len(it[1]) >= count] or [(f"d{count}", range(1, count + 1))]

    def misfit(die: tuple[str, Sequence[int]]) -> tuple[bool, bool, int]:
        sides = len(die[1])
        return sides != count, sides % count > 0 or sides > 4 * count, sides

    return min(enough, key=misfit)


def _range(faces: Sequence[int]) -> str:
    return f"{faces[0]}–{faces[-1]}" if faces[1:] else str(faces[0])


def _aligns(rows: Sequence[Sequence[str]], start: int) -> Iterator[Align]:
    """Columns of figures are centred."""
    for at in range(start, len(rows[0])):
        yield "left" if any(len(row[at]) > 5 for row in rows[1:]) else "centre"
