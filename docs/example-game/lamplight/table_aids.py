"""Lamplight in a kit. Without this, the game master's page would list each keeper's values plainly."""

from sheetsmith.core.odds import percent
from sheetsmith.core.table_aids import Card, Column, Row, Run, TableAids, Words, tick_box

from .model import Keeper


class LamplightAids(TableAids[Keeper]):
    host = "Warden"

    def columns(self) -> list[Column]:
        return [Column("Art"), *(Column(title, 70, "centre") for title in ("Value", "Chance in 100", "With oil"))]

    def rows(self, character: Keeper) -> list[Row]:
        chance = self.game.rules.chance
        return [
            [Run(art.capitalize()), Run(str(value), size=11), percent(chance(value)), percent(chance(value, 2))]
            for art, value in character.arts.items()
        ]

    def under_name(self, character: Keeper) -> list[Words]:
        boxes = [piece for _ in range(self.game.rules.most_oil) for piece in (" ", tick_box())]
        return [[f"Oil{self.mark('most_oil')}", *boxes]]

    def cards(self, character: Keeper) -> list[Card]:
        rule = "Give this up to turn a failure into a success."
        return [Card("Keepsake", it.name, rule=rule) for it in character.keepsakes if not it.spent]
