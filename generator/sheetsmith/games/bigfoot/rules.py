"""Bigfoot's numbers, as data/bigfoot/rules.yaml gives them."""

from dataclasses import dataclass

from ...core.kinds import Text, Tick, Whole
from ...core.shape import ListOf, key


@dataclass(frozen=True)
class BigfootRules:
    starting_value: int = key(Whole(1, 99), "What a new Strength is worth. An odd number.", 0)
    maximum_value: int = key(Whole(1, 35), "The most that a Strength can be worth. An odd number.", 0)
    undefined_value: int = key(Whole(1, 99), "The value to roll against when no Strength fits.", 0)
    boosts_stack: bool = key(Tick(), "Whether a Trick, a Treasure and a Push can each add a step to one roll.", False)
    struggle_value: int = key(Whole(), "What the Struggle is worth.", 0)
    stressed_value: int = key(Whole(), "What a Stressed Strength counts as.", 0)
    lowest_value: int = key(Whole(), "The least that a shift can leave.", 0)
    step: int = key(Whole(), "What a level-up adds to a Strength.", 0)
    shift: int = key(Whole(), "The step in which the GM shifts a value.", 0)
    concept_parts: int = key(Whole(), "The parts of a concept: a descriptor and a noun.", 0)
    strengths_per_part: int = key(Whole(), "A new character's Strengths for each part.", 0)
    starting_tricks: int = key(Whole(), "A new character's Tricks.", 0)
    most_at_maximum: int = key(Whole(), "How many Strengths may be at the maximum.", 0)
    die_sides: int = key(Whole(), "The sides of each of the two dice.", 0)
    fewest_players: int = key(Whole(), "The smallest table.", 0)
    most_players: int = key(Whole(), "The largest table.", 0)
    ranks: tuple[str, ...] = key(ListOf(Text()), "The names of the values between the start and the maximum.", ())

    @property
    def starting_strengths(self) -> int:
        return self.concept_parts * self.strengths_per_part

    @property
    def strength_values(self) -> range:
        """The values that a sheet can record (B7)."""
        return range(self.starting_value, self.maximum_value + 1, self.step)

    @property
    def roll_values(self) -> list[int]:
        """Every value that a roll is commonly made against."""
        return sorted({*range(self.lowest_value, self.maximum_value + 1, self.shift), self.undefined_value})

    @property
    def ladder(self) -> dict[int, str]:
        """The name of each value (B18). House rules can leave a value with two names, or none."""
        named = [
            (self.struggle_value, "Struggle or Stressed"),
            (self.undefined_value, "Undefined"),
            (self.starting_value, "Initial"),
            *zip(self.strength_values[1:-1], self.ranks, strict=False),
            (self.maximum_value, "Maximum"),
        ]
        return {value: ", ".join(name for at, name in named if at == value) for value in self.roll_values}
