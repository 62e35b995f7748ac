"""The rules and the character. Each `key` is a key of a file, a roster's column and a line of the schema."""

from dataclasses import dataclass
from fractions import Fraction

from sheetsmith.core.character import Character, name_key
from sheetsmith.core.kinds import Text, Tick, Whole
from sheetsmith.core.shape import ListOf, Record, key

ARTS = ("nerve", "wits", "heart")


@dataclass(frozen=True)
class Rules:
    points: int = key(Whole(3, 15), "The points that a keeper shares among the three arts.", 0)
    most_oil: int = key(Whole(1, 6), "The oil that a lamp holds.", 0)
    lowest: int = key(Whole(), "The least that an art can be.", 0)
    highest: int = key(Whole(), "The most that an art can be.", 0)
    die_sides: int = key(Whole(), "The sides of the die.", 0)

    def chance(self, art: int, tries: int = 1) -> Fraction:
        """The chance that one of so many rolls is at or under an art."""
        return 1 - (1 - Fraction(art, self.die_sides)) ** tries


@dataclass(frozen=True)
class Keepsake:
    name: str = name_key("Something from home.")
    spent: bool = key(Tick(), "Whether it has been given up.", False)


@dataclass(frozen=True, kw_only=True)
class Keeper(Character):
    calling: str = key(Text(), "What they do by day.", "")
    nerve: int = key(Whole(), "Facing the dark.", 0, needed="Nerve is missing. Give it a number.")
    wits: int = key(Whole(), "Finding the way.", 0, needed="Wits is missing. Give it a number.")
    heart: int = key(Whole(), "Winning people over.", 0, needed="Heart is missing. Give it a number.")
    keepsakes: tuple[Keepsake, ...] = key(ListOf(Record(Keepsake)), "Each turns one failure into a success.", ())

    @property
    def arts(self) -> dict[str, int]:
        return {art: getattr(self, art) for art in ARTS}
