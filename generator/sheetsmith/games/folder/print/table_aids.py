"""A described game in a kit: each character in a few lines, the odds once, and how to read a roll."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ....core.art import Drawing
from ....core.table_aids import Column, Grid, Row, Run, TableAids, Words, tick_box
from ..base import DescribedRules
from ..description import Field, Roll
from ..formulas import FormulaError, Lacking, shown
from ..values import Values, bounds, inside
from . import chances

Pieces = list[str | Run | Drawing]

_MOST_BOXES = 10
_MOST_GRIDS, _MOST_VALUES = 6, 21
_LONGEST_TEXT = 160
_BETWEEN = "\xa0\xa0·\xa0 "


class DescribedAids(TableAids[Any]):
    marks_changes = False

    def __init__(self, game: DescribedRules, example: Any) -> None:
        super().__init__(game)
        self._rules, self._example, self._described = game, example, game.described
        self._rolls = [it for it in game.described.rolls.values() if len(it.outcomes) <= chances.MOST_OUTCOMES]

    def columns(self) -> Sequence[Column]:
        return [Column(width=58), Column()]

    def rows(self, character: Any) -> Sequence[Row]:
        """A line for each group and each list, and then one for all else."""
        values, concept = self._rules.values(character), self._rules.concept(character) if character.name else ""
        in_concept = self._described.concept.names if self._described.concept else ()
        lines: dict[tuple[str, str], list[Pieces]] = {}
        for name, field in self._described.fields.items():
            label = self.words.get(f"field.{name}", field.label)
            with suppress(Lacking, FormulaError):
                if field.kind == "list":
                    lines[label, name] = [self._item(field, str(it), inside(it)) for it in values[name]]
                elif not (
                    field.kind in ("text", "choice") and concept and (name in in_concept or values[name] == concept)
                ):
                    title = self.words.terms.renamed(field.group)
                    lines.setdefault((title, ""), []).append(self._value(field, label, values))
        return [
            [Run(title, size=8, ink="accent"), [piece for it in told for piece in (_BETWEEN, *it)][1:]]
            for (title, _), each in sorted(lines.items(), key=lambda line: not line[0][0])
            if (told := list(filter(None, each)))
        ]

    def _value(self, field: Field, label: str, values: Values) -> Pieces:
        value, label = values[field.name], label.replace(" ", "\xa0") if len(label) < 20 else label
        if field.kind == "tick":
            return [tick_box(value), f"\xa0{label}"]
        if field.kind == "track" and 0 <= value <= (most := bounds(field, values)[1] or 0) <= _MOST_BOXES:
            return [label, *(it for at in range(most) for it in ("\xa0", tick_box(at < value)))]
        text = " ".join(shown(value).split())
        text = text if len(text) <= _LONGEST_TEXT else self.words("kit.see sheet")
        return [f"{label}\xa0", Run(text, size=10.5 if isinstance(value, int) else None)] if text else []

    def _item(self, field: Field, name: str, values: Values) -> Pieces:
        """Its name, the value that it is rolled with, and then what else there is to say of it."""
        rolled = chances.rolled_with(self._described).get(field.name)
        pieces: Pieces = [name]
        asides = []
        for key, own in field.item.items():
            with suppress(Lacking, FormulaError):
                if rolled and rolled[1].part == key:
                    pieces.append(Run(f"\xa0{shown(values[key])}", size=10.5))
                elif values[key] and shown(values[key]) != getattr(own.default, "text", ""):
                    label, text = self.words.terms.renamed(own.label), shown(values[key])
                    asides.append(label if own.kind == "tick" else text if own.kind == "text" else f"{label} {text}")
        return [*pieces, Run(f" ({', '.join(asides)})", "italic")] if asides else pieces

    def reference(self) -> Sequence[Grid]:
        return list(filter(None, map(self._grid, self._rolls[:_MOST_GRIDS])))

    def _grid(self, roll: Roll) -> Grid | None:
        """Its values go across the page."""
        if not (lines := chances.for_any(self._rules, roll, self._example, _MOST_VALUES)):
            return None
        names, corner = chances.outcomes(self._rules, roll), self.words("odds.value" if roll.using else "odds.roll")
        columns = [Column(corner, 60), *(Column(Run(label, size=9), None, "centre") for label, _ in lines)]
        rows: list[Row] = [[Run(it), *(odds[at] for _, odds in lines)] for at, it in enumerate(names)]
        return Grid(chances.legend(self._rules, roll, self._example), columns, rows, has_own_frame=True)

    def reminder(self) -> Sequence[Words]:
        lines = [self._reminder(roll) for roll in self._rolls[:3]]
        return [*lines, self.words("remind.sheet")] if lines else []

    def _reminder(self, roll: Roll) -> Words:
        """Its dice, what it is made with, and its outcomes. The summary alone has the rule in words."""
        words, fields = self.words, self._described.fields
        using = dict.fromkeys(
            (fields[it.field].label if it.part else fields[it.field].group * (len(roll.using) > 4) or it.label)
            for it in roll.using
            if it.field
        )
        dice = "" if roll.dice.names else roll.dice.text
        key = "remind." + ("dice with" if dice and using else "dice" if dice else "with" if using else "plain")
        told = {"dice": Run(dice), "values": words.listed(map(words.terms.renamed, using), "or")}
        outcomes = words.listed(chances.outcomes(self._rules, roll), "or")
        return words.styled(key, roll=words.terms.renamed(roll.label), outcomes=outcomes, **told)
