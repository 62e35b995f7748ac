"""Lamplight as a Game. Only `faults`, `look` and `sheet` are required."""

from collections.abc import Iterator

from sheetsmith.core.art import Look
from sheetsmith.core.character import Fault
from sheetsmith.core.game import Game
from sheetsmith.core.odds import OddsTable
from sheetsmith.core.sheet import SheetDesign

from .model import Keeper, Keepsake, Rules
from .sheet import LOOK, design
from .table_aids import LamplightAids


class Lamplight(Game[Keeper, Rules]):
    id = "lamplight"
    title = "Lamplight"
    character_type = Keeper
    rules_type = Rules
    house_keys = ("points", "most_oil")

    def faults(self, character: Keeper) -> Iterator[Fault]:
        low, high, points = self.rules.lowest, self.rules.highest, self.rules.points
        wrong = {art: value for art, value in character.arts.items() if not low <= value <= high}
        for art, value in wrong.items():
            yield Fault((art,), f"{art.capitalize()} is {value}, but arts run from {low} to {high}. Change it.")
        if not wrong and (total := sum(character.arts.values())) != points:
            yield Fault(("nerve",), f"The arts add up to {total}, but a keeper has {points} points. Change one.")

    def look(self) -> Look:
        return LOOK

    def sheet(self) -> SheetDesign:
        return design(self.rules)

    def concept(self, character: Keeper) -> str:
        return character.calling

    def starter(self) -> Keeper:
        nerve, wits, heart = ((self.rules.points + extra) // 3 for extra in (2, 1, 0))
        keepsakes = (Keepsake("A tin whistle"),)
        return Keeper(name="Odile", calling="Baker", nerve=nerve, wits=wits, heart=heart, keepsakes=keepsakes)

    def odds(self, character: Keeper | None = None) -> list[OddsTable]:
        every = {f"Art {value}": value for value in range(self.rules.lowest, self.rules.highest + 1)}
        arts = character.arts if character else every
        rows = [(art.capitalize(), (self.rules.chance(it), self.rules.chance(it, 2))) for art, it in arts.items()]
        return [OddsTable("Chance in 100 of success", "Art", ("One roll", "With oil"), tuple(rows))]

    def table_aids(self) -> LamplightAids:
        return LamplightAids(self)
