"""Rolling the dice (B13 to B21), Stress (B22 to B24) and exact odds."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction
from itertools import product

from ...core.words import fold, quote
from .character import BigfootCharacter, Strength, Treasure
from .rules import BigfootRules


class Outcome(IntEnum):
    """From worst to best."""

    TROUBLED = 0
    FAIR = 1
    GOOD = 2
    GREAT = 3
    SUPER = 4

    @property
    def title(self) -> str:
        return self.name.capitalize()


ROLLED = (Outcome.TROUBLED, Outcome.FAIR, Outcome.GOOD, Outcome.GREAT)
"""What the dice alone can give."""


def fixed_outcome(one: int, two: int, rules: BigfootRules) -> Outcome | None:
    """The outcome of dice that need no multiplying (B14)."""
    if one == two:
        return Outcome.GOOD
    return Outcome.FAIR if rules.die_sides in (one, two) else None


def outcome(one: int, two: int, value: int, rules: BigfootRules) -> Outcome:
    """B14 and B15."""
    if not (1 <= one <= rules.die_sides and 1 <= two <= rules.die_sides):
        raise ValueError(f"Each die shows 1 to {rules.die_sides}.")
    fixed = fixed_outcome(one, two, rules)
    if fixed is not None:
        return fixed
    return Outcome.GREAT if one * two <= value else Outcome.TROUBLED


def ways(value: int, rules: BigfootRules) -> dict[Outcome, int]:
    """How many of the throws give each outcome."""
    faces = range(1, rules.die_sides + 1)
    counts = Counter(outcome(one, two, value, rules) for one, two in product(faces, faces))
    return {result: counts[result] for result in ROLLED}


def odds(value: int, rules: BigfootRules) -> dict[Outcome, Fraction]:
    """The exact chance of each outcome, before any Trick or Push."""
    return {result: Fraction(count, rules.die_sides**2) for result, count in ways(value, rules).items()}


def fair_or_better(value: int, rules: BigfootRules) -> Fraction:
    """The chance of no setback (B16)."""
    return 1 - odds(value, rules)[Outcome.TROUBLED]


def shifted(value: int, shift: int, rules: BigfootRules) -> int:
    """A value after the GM's shift (B17)."""
    if shift % rules.shift:
        raise ValueError(f"The GM shifts a value in steps of {rules.shift}.")
    return min(max(value + shift, rules.lowest_value), rules.maximum_value)


def value_of(character: BigfootCharacter, using: str | None, rules: BigfootRules) -> int:
    """What a Strength or the Struggle counts as now. None is an Undefined Strength (B13, B23)."""
    if using is None:
        return rules.undefined_value
    if fold(using) == fold(character.struggle.name):
        return rules.struggle_value
    strength = _strength(character, using)
    return rules.stressed_value if strength.stressed else strength.value


def stress(character: BigfootCharacter, name: str) -> BigfootCharacter:
    """The character with one more Strength Stressed (B22)."""
    chosen = _strength(character, name)
    if chosen.stressed:
        raise ValueError(f"{chosen.name} is already Stressed. Choose an unstressed Strength.")
    strengths = tuple(replace(s, stressed=True) if s is chosen else s for s in character.strengths)
    return replace(character, strengths=strengths, questions=replace(character.questions, stressed=True))


def is_stressed_out(character: BigfootCharacter) -> bool:
    """B24."""
    return all(strength.stressed for strength in character.strengths)


def heal(character: BigfootCharacter) -> BigfootCharacter:
    """The character after a healing scene (B24)."""
    return replace(character, strengths=tuple(replace(s, stressed=False) for s in character.strengths))


def new_scene(character: BigfootCharacter) -> BigfootCharacter:
    """The character with its Tricks and permanent Treasures ready again (B11, B19)."""
    return replace(
        character,
        tricks=tuple(replace(trick, used=False) for trick in character.tricks),
        treasures=tuple(replace(t, used=False) for t in character.treasures if t.permanent or not t.used),
    )


@dataclass(frozen=True)
class Roll:
    """A roll so far, and the character as it leaves them. What the rules forbid raises ValueError."""

    rules: BigfootRules
    character: BigfootCharacter
    using: str | None
    value: int
    outcome: Outcome
    boosts: tuple[str, ...] = ()

    def use_trick(self) -> "Roll":
        """Step up with the Trick of the Strength that was rolled (B19)."""
        strength = self.character.strength(self.using or "")
        trick = self.character.trick_on(strength) if strength else None
        if trick is None:
            raise ValueError("A Trick helps only the Strength that it is tied to.")
        if trick.used:
            raise ValueError(f"{trick.name} has been used, and a Trick works once a scene.")
        tricks = tuple(replace(t, used=True) if t is trick else t for t in self.character.tricks)
        questions = replace(self.character.questions, trick=True)
        return self._step("Trick", replace(self.character, tricks=tricks, questions=questions))

    def use_treasure(self, name: str) -> "Roll":
        """Step up with a Treasure, which is discarded unless it is permanent (B11)."""
        treasures: list[Treasure] = list(self.character.treasures)
        index = next((at for at, t in enumerate(treasures) if fold(t.name) == fold(name) and not t.used), None)
        if index is None:
            raise ValueError(f"There is no unused Treasure called {quote(name)}.")
        treasures[index : index + 1] = [replace(treasures[index], used=True)] if treasures[index].permanent else []
        questions = replace(self.character.questions, trick=True)
        return self._step("Treasure", replace(self.character, treasures=tuple(treasures), questions=questions))

    def push(self) -> "Roll":
        """Step up by Stressing the Strength that was rolled (B20)."""
        if self.using is None or self.character.strength(self.using) is None:
            raise ValueError("The Struggle and an Undefined Strength cannot be pushed.")
        return self._step("Push", stress(self.character, self.using))

    def _step(self, boost: str, character: BigfootCharacter) -> "Roll":
        if boost in self.boosts or (self.boosts and not self.rules.boosts_stack):
            raise ValueError(f"This roll has had its step from a {self.boosts[-1]}.")
        if self.outcome is Outcome.SUPER:
            raise ValueError("Nothing is better than Super.")
        return replace(self, character=character, outcome=Outcome(self.outcome + 1), boosts=(*self.boosts, boost))


def roll(
    character: BigfootCharacter, using: str | None, dice: tuple[int, int], rules: BigfootRules, shift: int = 0
) -> Roll:
    """Read the dice for a Strength, the Struggle, or (with None) an Undefined Strength."""
    value = shifted(value_of(character, using, rules), shift, rules)
    if using is not None and fold(using) == fold(character.struggle.name):
        character = replace(character, questions=replace(character.questions, struggle=True))
    return Roll(rules, character, using, value, outcome(*dice, value, rules))


def _strength(character: BigfootCharacter, name: str) -> Strength:
    strength = character.strength(name)
    if strength is None:
        raise ValueError(f"{quote(name)} is not one of the character's Strengths.")
    return strength
