"""A description as a Game, and the mistakes that show only when it is tried."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ...core import limits
from ...core.book import Book
from ...core.chance import Chance
from ...core.character import Fault
from ...core.checking import in_file_order
from ...core.document import Node
from ...core.game import Credit, Game
from ...core.odds import OddsTable
from ...core.phone import Phone
from ...core.problems import Problem, SheetsmithError, has_errors, refusal
from ...core.sheet import SheetDesign
from ...core.table_aids import TableAids
from ...core.wording import Texts, Wording
from . import odds
from .base import DescribedRules
from .description import Description, Roll
from .formulas import Deadline, FormulaError, Lacking
from .models import character_model
from .moves import DescribedAdvancement
from .pregens import NAMES, DescribedPregens, Drawing
from .print.captions import captions_of
from .print.tracks import Tracks
from .reading import described
from .values import bounds

_TEXTS = {"booklet": "rules", "zine": "rules", "summary": "summary"}
"""The name of the author's file for each kind of text."""


@dataclass(frozen=True, eq=False)
class DescribedGame(DescribedRules, Game[Any, Any]):
    """Each description has a class of its own that extends this one."""

    def sheet(self) -> SheetDesign:
        from .print.sheet import design

        return design(self, self._starter)

    def captions(self, character: Any) -> Mapping[str, str]:
        return captions_of(self, character) if character else {}

    def to_sheet(self, data: dict[str, Any]) -> dict[str, Any]:
        return self._tracks.as_ticks(data)

    def from_sheet(self, values: dict[str, Node]) -> dict[str, Node]:
        return self._tracks.counted(values)

    @cached_property
    def _tracks(self) -> Tracks:
        return Tracks(self, self._starter)

    def book(self) -> Book:
        from .print.book import DescribedBook

        return DescribedBook(self, self._starter)

    def template_values(self) -> dict[str, Any]:
        from .print.book import DescribedBook

        book = DescribedBook(self, self._starter)
        return {"table": book.table, "odds": book.odds, "own": self.id}

    def manuscript(self, kind: str) -> Sequence[Path]:
        if not (self.folder and (stem := _TEXTS.get(kind))):
            return ()
        files = [it for suffix in (".md.j2", ".md") if (it := self.folder / f"{stem}{suffix}").is_file()]
        if files[1:]:
            raise refusal(files[1], f"{files[0].name} is here too, and only one can be printed. Remove the other.")
        if files and not files[0].resolve().is_relative_to(self.folder.resolve()):
            raise refusal(files[0], "This is a link that leads out of its folder. Put the file itself here.")
        return files

    def table_aids(self) -> TableAids[Any]:
        from .print.table_aids import DescribedAids

        return DescribedAids(self, self._starter)

    def starter(self) -> Any:
        return self._starter

    @cached_property
    def _starter(self) -> Any:
        names = self.described.tables.get(NAMES)
        drawn = Drawing(self, self.character_type(), Chance(self.id, "starter"), set()).character()
        return replace(drawn, name=names.rows[0][0] if names and names.rows else "Wren")

    def lines(self, roll: Roll, character: Any = None) -> list[odds.Line]:
        """A roll's odds for a character, or for each value that any may have."""
        if character is None:
            return odds.lines_for_any(self.described, roll, self.rules, self._starter)
        return odds.lines_of(self.described, roll, self.values(character))

    def odds(self, character: Any = None) -> Sequence[OddsTable]:
        lines = ((roll, self.lines(roll, character)) for roll in self.described.rolls.values())
        return [
            odds.table_of(roll, its, "Value" if roll.using and character is None else "") for roll, its in lines if its
        ]

    def odds_counts(self, character: Any = None) -> Sequence[Mapping[str, str | int]]:
        return [
            row for roll in self.described.rolls.values() for row in odds.counts_of(roll, self.lines(roll, character))
        ]

    def advancement(self) -> DescribedAdvancement | None:
        return DescribedAdvancement(self) if self.described.moves else None

    def phone(self) -> Phone[Any]:
        from .print.phone import DescribedPhone

        return DescribedPhone(self)

    def pregens(self) -> DescribedPregens:
        return DescribedPregens(self)

    def rule_faults(self) -> Iterator[Fault]:
        changed = list(self.house.changes) if self.house else []
        for problem in self.trial() if changed else ():
            yield Fault(self.blame(*changed), f"Under these rules: {problem.message} That is at {problem.place}.")

    def trial(self) -> Iterator[Problem]:
        """What goes wrong with the ranges, with drawing a pregen, and with each roll at each of its values."""
        for field in (own for it in self.described.fields.values() for own in (it, *it.item.values())):
            try:
                low, high = bounds(field, self.values())
            except FormulaError as error:
                yield from error.problems
                continue
            if low is not None and high is not None and low > high:
                yield Problem(
                    field.place, f"{field.label} runs from {low} to {high}, so it can have no value. Change one."
                )
            elif field.kind == "track" and (high or 0) > limits.TRACK_BOXES:
                yield Problem(
                    field.place,
                    f"{field.label} has {high} boxes, and the limit is {limits.TRACK_BOXES}. Make it a number.",
                )
        example = yield from self._example()
        for roll in self.described.rolls.values() if example else ():
            deadline = Deadline(roll.place, "These outcomes take too long to count. Simplify them.")
            try:
                lines = odds.lines_for_any(self.described, roll, self.rules, example)
                is_whole = any(it.is_always_true for it in roll.outcomes.values())
                for line in lines[:1] if is_whole else lines:
                    line.throw.ways  # noqa: B018
                    deadline.check()
            except FormulaError as error:
                yield from error.problems

    def _example(self) -> Any:
        """Yields what keeps a pregen from being drawn, and gives one that breaks as few checks as it must."""
        checks, example = self.described.checks, None
        while not example:
            try:
                game = self if checks is self.described.checks else _with_checks(self, checks)
                example = game.starter()
            except FormulaError as error:
                yield from error.problems
                unmet = [check for check in checks if check.that.place == error.problems[0].place]
                if not unmet or len(self.described.checks) - len(checks) >= 2:
                    return None
                checks = [check for check in checks if check not in unmet]
        values, formulas = self.values(example), [it.formula for it in self.described.fields.values()]
        for formula in filter(None, [*formulas, self.described.concept]):
            try:
                with suppress(Lacking):
                    formula(values)
            except FormulaError as error:
                yield from error.problems
        return example


def _with_checks(game: DescribedGame, checks: list[Any]) -> DescribedGame:
    other = replace(game)
    vars(other)["described"] = replace(game.described, checks=checks)
    return other


def game_of(
    node: Node, folder: Path, templates: Path, words: Callable[[], Texts], problems: list[Problem]
) -> DescribedGame:
    """The game that a folder's game.yaml describes, with our `templates` and `words`. Raises every mistake together."""
    description, is_sound = described(node, folder.resolve().name, problems)
    if is_sound:
        kind = type(
            "DescribedGame",
            (DescribedGame,),
            {
                "id": description.id,
                "title": description.title,
                "described": description,
                "character_type": character_model(description.fields),
                "rules_type": description.rules_type,
                "house_keys": tuple(vars(description.rules)),
            },
        )
        credit, wording = (
            Credit(description.credit, description.credit),
            Wording(lambda: {**words(), **_words(description)}),
        )
        game: DescribedGame = kind(description.rules, credit, templates, templates, words=wording, folder=folder)
        # A field that was read only in part would seem to have further mistakes.
        partial = {it.place for it in description.fields.values()} if has_errors(problems) else set()
        problems += [problem for problem in game.trial() if problem.place not in partial]
    if has_errors(problems):
        raise SheetsmithError(sorted(dict.fromkeys(problems), key=in_file_order))
    return game


def _words(description: Description) -> dict[str, str]:
    """An author's words are text, so no brace in them may pass for a value's."""
    words = {"kit.host": description.host} if description.host else {}
    for name, field in description.fields.items():
        words |= {f"field.{name}": field.label, f"tip.{name}": field.hint}
        words |= {f"tip.{name}.{own.name}": own.hint for own in field.item.values()}
    words |= {f"move.{name}": move.about for name, move in description.moves.items()}
    words = {key: text.replace("{", "{\u2060") for key, text in words.items() if text}
    for name, field in description.fields.items():
        if field.kind == "list":
            one = f"{words[f'field.{name}']} {{number}}"
            words |= {f"field.{name}.name": one}
            words |= {
                f"field.{name}.{it.name}": f"{one} " + it.label.replace("{", "{\u2060") for it in field.item.values()
            }
    return words
