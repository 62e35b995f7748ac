"""FSL as a Game. The parts that few commands need are imported when asked for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from ...core.character import Fault
from ...core.game import Game
from . import legality, odds, rolls
from .character import FslCharacter, Trait
from .rules import FslRules

if TYPE_CHECKING:
    from ...core.art import Look
    from ...core.book import Book
    from ...core.moves import Advancement
    from ...core.odds import OddsTable
    from ...core.phone import Phone
    from ...core.pregens import Pregens
    from ...core.sheet import SheetDesign
    from ...core.table_aids import TableAids


class Fsl(Game[FslCharacter, FslRules]):
    id = "fsl"
    title = "FSL"
    character_type = FslCharacter
    rules_type = FslRules
    house_keys = ("max_positive_traits", "traits_stack", "ties_succeed", "advantage_cancels", "max_award", "xp_cost")
    currency = ("XP", "XP")
    starter_examples: ClassVar[Mapping[str, str]] = {"artifacts": "[{name: Star Lens, effect: advantage, skill: d14}]"}

    def settle(self, character: FslCharacter) -> FslCharacter:
        return legality.settle(character, self.rules)

    def faults(self, character: FslCharacter) -> Iterator[Fault]:
        return legality.faults(character, self.rules)

    def faults_as_new(self, character: FslCharacter) -> Iterator[Fault]:
        return legality.faults_as_new(character, self.rules)

    def rule_faults(self) -> Iterator[Fault]:
        most, start = self.rules.max_positive_traits, self.rules.starting_positive_traits
        if most < start:
            message = f"max_positive_traits is {most}, but a new character picks {start}. Use {start} or more."
            yield Fault(("max_positive_traits",), message)

    def spent(self, character: FslCharacter) -> int:
        return legality.least_xp(character, self.rules)

    def earned(self, character: FslCharacter) -> int:
        return self.spent(character) + character.xp

    def concept(self, character: FslCharacter) -> str:
        return character.concept

    def starter(self) -> FslCharacter:
        character = FslCharacter(
            name="Isolde Quill",
            concept="Runaway apothecary",
            tag="skilled",
            positive_traits=(Trait("Potions"), Trait("Fast Talk"), Trait("Old Books")),
            negative_traits=(Trait("Heights"),),
        )
        return self.settle(character)

    def odds(self, character: FslCharacter | None = None) -> Sequence[OddsTable]:
        return list(odds.tables(character, self.rules, self.words))

    def odds_counts(self, character: FslCharacter | None = None) -> Sequence[Mapping[str, str | int]]:
        return list(odds.counts(character, self.rules))

    def template_values(self) -> dict[str, Any]:
        faces = {face: [n for n, shows in rolls.D6_FACES.items() if shows == face] for face in rolls.FACES}
        return {"d6_faces": faces, "throw": rolls.sample_throw(self.rules)}

    def captions(self, character: FslCharacter | None) -> Mapping[str, str]:
        from .print.sheet_odds import captions

        return captions(character, self.rules, self.words)

    def look(self) -> Look:
        from .print.art import LOOK

        return LOOK

    def sheet(self) -> SheetDesign:
        from .print.sheet import Sheet

        return Sheet(self.title, self.rules, self.words).design()

    def advancement(self) -> Advancement[FslCharacter]:
        from .advancement import FslAdvancement

        return FslAdvancement(self)

    def pregens(self) -> Pregens[FslCharacter]:
        from .pregens import FslPregens

        return FslPregens(self)

    def book(self) -> Book:
        from .print.book import FslBook

        return FslBook(self)

    def table_aids(self) -> TableAids[FslCharacter]:
        from .print.table_aids import FslTableAids

        return FslTableAids(self)

    def phone(self) -> Phone[FslCharacter]:
        from .print.phone import FslPhone

        return FslPhone(self)
