"""FSL's numbers, as data/fsl/rules.yaml gives them."""

from dataclasses import dataclass

from ...core.kinds import Die, Tick, Whole
from ...core.shape import ListOf, Record, key


@dataclass(frozen=True)
class Dice:
    """A pair of dice, by their sides."""

    skill: int = key(Die(), "The skill die.", 0)
    luck: int = key(Die(), "The luck die.", 0)

    def __str__(self) -> str:
        return f"d{self.skill}/d{self.luck}"


@dataclass(frozen=True)
class Prices:
    trait: int = key(Whole(0, 99), "A new positive trait.", 0)
    luck: int = key(Whole(0, 99), "The next luck die.", 0)
    skill: int = key(Whole(0, 99), "The next skill die.", 0)
    remove_negative: int = key(Whole(0, 99), "Losing a negative trait.", 0)
    exchange: int = key(Whole(0, 99), "Exchanging one positive trait for another.", 0)


@dataclass(frozen=True)
class Benchmarks:
    """The targets to which the author gives a flavour (F8)."""

    easy: int = key(Whole(), "An easy task.", 0)
    peak: int = key(Whole(), "Among the best of human feats.", 0)
    peak_percent: int = key(Whole(), "The share of human feats that the author puts at the peak.", 0)
    superhuman: int = key(Whole(), "Beyond any human.", 0)


@dataclass(frozen=True)
class FslRules:
    max_positive_traits: int = key(Whole(1, 30), "The most positive traits that a character can have.", 0)
    traits_stack: bool = key(Tick(), "Whether all fitting traits add up. If not, they net one point at most.", False)
    ties_succeed: bool = key(Tick(), "Whether a result equal to the target succeeds.", False)
    advantage_cancels: bool = key(Tick(), "Whether advantage and disadvantage cancel each other.", False)
    max_award: int = key(Whole(1, 99), "The most XP that the referee awards for one game.", 0)
    xp_cost: Prices = key(Record(Prices), "What each change costs in XP.", Prices())
    skilled: Dice = key(Record(Dice), "A skilled character's first dice.", Dice())
    lucky: Dice = key(Record(Dice), "A lucky character's first dice.", Dice())
    skill_dice: tuple[int, ...] = key(ListOf(Die()), "The steps of the skill die.", ())
    luck_dice: tuple[int, ...] = key(ListOf(Die()), "The steps of the luck die.", ())
    starting_positive_traits: int = key(Whole(), "A new character's positive traits.", 0)
    starting_negative_traits: int = key(Whole(), "A new character's negative traits, and the fewest ever.", 0)
    trait_value: int = key(Whole(), "What one trait adds to the skill die, or takes from it.", 0)
    target_step: int = key(Whole(), "The gap between targets.", 0)
    benchmarks: Benchmarks = key(Record(Benchmarks), "What some targets mean.", Benchmarks())

    @property
    def targets(self) -> range:
        """The targets that tables of odds show."""
        return range(self.benchmarks.easy, self.benchmarks.superhuman + 1, self.target_step)

    def start(self, tag: str) -> Dice:
        """The dice that a tag begins with (F1)."""
        return self.skilled if tag == "skilled" else self.lucky

    def steps(self, die: str) -> tuple[int, ...]:
        """The sizes of the "skill" or the "luck" die (F3)."""
        return self.skill_dice if die == "skill" else self.luck_dice
