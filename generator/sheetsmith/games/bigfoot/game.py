"""Bigfoot as a Game. The parts that few commands need are imported when asked for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.character import Fault
from ...core.game import Game
from . import legality, odds, rolls, trick_rows
from .character import BigfootCharacter, Strength, Struggle, Trick
from .rules import BigfootRules

if TYPE_CHECKING:
    from ...core.art import Look
    from ...core.book import Book
    from ...core.document import Node
    from ...core.moves import Advancement
    from ...core.odds import OddsTable
    from ...core.phone import Phone
    from ...core.pregens import Pregens
    from ...core.sheet import SheetDesign
    from ...core.table_aids import TableAids


class Bigfoot(Game[BigfootCharacter, BigfootRules]):
    id = "bigfoot"
    title = "Bigfoot"
    character_type = BigfootCharacter
    rules_type = BigfootRules
    house_keys = ("starting_value", "maximum_value", "undefined_value", "boosts_stack")
    currency = ("level-up", "level-ups")
    starter_examples: ClassVar[Mapping[str, str]] = {
        "treasures": "[{name: Glowing Moss, action: Seeing in the dark, permanent: false}]",
        "questions": "{stressed: true, trick: false, struggle: false}",
    }

    def settle(self, character: BigfootCharacter) -> BigfootCharacter:
        return legality.settle(character, self.rules)

    def faults(self, character: BigfootCharacter) -> Iterator[Fault]:
        return legality.faults(character, self.rules)

    def faults_as_new(self, character: BigfootCharacter) -> Iterator[Fault]:
        return legality.faults_as_new(character, self.rules)

    def rule_faults(self) -> Iterator[Fault]:
        start, top, undefined = self.rules.starting_value, self.rules.maximum_value, self.rules.undefined_value
        for name, value in (("starting_value", start), ("maximum_value", top)):
            if value % 2 == 0:
                yield Fault(
                    (name,), f"{name} is {value}, but Strengths are odd numbers. Use {value - 1} or {value + 1}."
                )
        if start >= top:
            yield Fault(
                self.blame("starting_value", "maximum_value"),
                f"starting_value is {start} and maximum_value is {top}, but Strengths start below the maximum, "
                "which only one may reach. Lower the start or raise the maximum.",
            )
        if undefined > start:
            yield Fault(
                self.blame("undefined_value", "starting_value"),
                f"undefined_value is {undefined} and starting_value is {start}, so having a Strength would be worse "
                "than having none. Lower the first or raise the second.",
            )

    def spent(self, character: BigfootCharacter) -> int:
        return legality.least_level_ups(character, self.rules)

    def earned(self, character: BigfootCharacter) -> int:
        return legality.level_ups(character, self.rules)

    def concept(self, character: BigfootCharacter) -> str:
        return f"{character.descriptor} {character.noun}".strip()

    def starter(self) -> BigfootCharacter:
        names = ("Asks One More Question", "Notices Everything", "Knows Every Shortcut", "Good With Dogs")
        character = BigfootCharacter(
            name="Juniper Vale",
            descriptor="Nosy",
            noun="Mail Carrier",
            strengths=tuple(Strength(name) for name in names),
            struggle=Struggle("Keeping Secrets", "It all comes out by lunchtime"),
            tricks=(Trick("Trusty Bicycle", "Gear", "Knows Every Shortcut"),),
        )
        return self.settle(character)

    def odds(self, character: BigfootCharacter | None = None) -> Sequence[OddsTable]:
        return [odds.table(character, self.rules)]

    def odds_counts(self, character: BigfootCharacter | None = None) -> Sequence[Mapping[str, str | int]]:
        return odds.counts(character, self.rules)

    def template_values(self) -> dict[str, Any]:
        return {"outcomes": [outcome.title for outcome in rolls.Outcome]}

    def to_sheet(self, data: dict[str, Any]) -> dict[str, Any]:
        return trick_rows.onto_rows(data)

    def from_sheet(self, values: dict[str, Node]) -> dict[str, Node]:
        return trick_rows.off_rows(values)

    def captions(self, character: BigfootCharacter | None) -> Mapping[str, str]:
        owed = legality.owed(character, self.rules) if character else 0
        return {"owed": self.words("sheet.owed", count=owed)} if owed else {}

    def look(self) -> Look:
        from .print.art import LOOK

        return LOOK

    def sheet(self) -> SheetDesign:
        from .print.sheet import Sheet

        return Sheet(self.title, self.rules, self.words).design()

    def advancement(self) -> Advancement[BigfootCharacter]:
        from .advancement import BigfootAdvancement

        return BigfootAdvancement(self)

    def pregens(self) -> Pregens[BigfootCharacter]:
        from .pregens import BigfootPregens

        return BigfootPregens(self)

    def book(self) -> Book:
        from .print.book import BigfootBook

        return BigfootBook(self)

    def table_aids(self) -> TableAids[BigfootCharacter]:
        from .print.table_aids import BigfootTableAids

        return BigfootTableAids(self)

    def phone(self) -> Phone[BigfootCharacter]:
        from .print.phone import BigfootPhone

        return BigfootPhone(self)
