"""Rolling the three dice (F8 to F14), and exact odds."""

from bisect import bisect_left
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, NamedTuple

from ...core.character import Named
from ...core.words import fold, quote
from .character import EFFECTS, FslCharacter
from .rules import Dice, FslRules

Operation = Literal["add", "subtract", "multiply"]

FACES: dict[str, Operation] = {"plus": "add", "minus": "subtract", "blank": "multiply"}
"""What each face of the Fudge die does (F9)."""
D6_FACES = {1: "minus", 2: "minus", 3: "blank", 4: "blank", 5: "plus", 6: "plus"}
"""How to read a d6 in the Fudge die's place (F9)."""
TURNS: dict[str, tuple[Operation, Operation]] = {
    "advantage": ("subtract", "add"),
    "disadvantage": ("multiply", "subtract"),
    "fickle": ("add", "multiply"),
}
"""The operation that each effect changes, and into what (F13)."""
SIGNS: dict[Operation, str] = {"add": "+", "subtract": "−", "multiply": "×"}


def operation(face: str, effects: Collection[str], rules: FslRules) -> Operation:
    """What to do with the other two dice. Each effect looks once at the face as rolled (F14)."""
    if face not in FACES or not set(effects) <= set(EFFECTS):
        raise ValueError(f"The faces are {', '.join(FACES)}, and the effects are {', '.join(EFFECTS)}.")
    opposed = {"advantage", "disadvantage"}
    if rules.advantage_cancels and opposed <= set(effects):
        effects = set(effects) - opposed
    return dict(TURNS[effect] for effect in effects).get(FACES[face], FACES[face])


def net_modifier(helping: int, hindering: int, rules: FslRules) -> int:
    """What so many fitting traits do to the skill die (F10)."""
    net = helping - hindering
    return (net if rules.traits_stack else max(-1, min(1, net))) * rules.trait_value


def result(how: Operation, skill: int, luck: int) -> int:
    """`skill` already has its traits. Subtraction is always skill minus luck (F11)."""
    return skill + luck if how == "add" else skill - luck if how == "subtract" else skill * luck


def succeeds(total: int, target: int, rules: FslRules) -> bool:
    """F12."""
    return total >= target if rules.ties_succeed else total > target


def ways(dice: Dice, target: int, rules: FslRules, modifier: int = 0, effects: Collection[str] = ()) -> tuple[int, int]:
    """The throws that succeed, and all the throws."""
    successes = sum(
        _lucky_faces(how, skill + modifier, dice.luck, target, rules)
        for how in (operation(face, effects, rules) for face in FACES)
        for skill in range(1, dice.skill + 1)
    )
    return successes, len(FACES) * dice.skill * dice.luck


def _lucky_faces(how: Operation, skill: int, sides: int, target: int, rules: FslRules) -> int:
    """How many faces of the luck die succeed. The result only rises or only falls with luck, so halving finds them."""
    rising = result(how, skill, sides) >= result(how, skill, 1)
    faces = range(1, sides + 1) if rising else range(sides, 0, -1)
    return sides - bisect_left(faces, True, key=lambda luck: succeeds(result(how, skill, luck), target, rules))


def chance(dice: Dice, target: int, rules: FslRules, modifier: int = 0, effects: Collection[str] = ()) -> Fraction:
    """The exact chance of success."""
    return Fraction(*ways(dice, target, rules, modifier, effects))


@dataclass(frozen=True)
class Attempt:
    """All that is known before the dice are thrown."""

    rules: FslRules
    dice: Dice
    modifier: int = 0
    effects: frozenset[str] = frozenset()

    def chance(self, target: int) -> Fraction:
        """The exact chance of reaching a target."""
        return chance(self.dice, target, self.rules, self.modifier, self.effects)

    def total(self, face: str, skill: int, luck: int) -> int:
        """The result of a throw."""
        if not (1 <= skill <= self.dice.skill and 1 <= luck <= self.dice.luck):
            raise ValueError(f"The dice are {self.dice}, which cannot show {skill} and {luck}.")
        return result(operation(face, self.effects, self.rules), skill + self.modifier, luck)

    def succeeds(self, target: int, face: str, skill: int, luck: int) -> bool:
        """Whether a throw reaches a target."""
        return succeeds(self.total(face, skill, luck), target, self.rules)


class Throw(NamedTuple):
    """What the three dice show, and the result."""

    face: str
    skill: int
    luck: int
    total: int


def sample_throw(rules: FslRules) -> Throw:
    """The throw that the sheet works through: a skilled character's, with a positive trait."""
    shown = ("blank", 4, 2)
    return Throw(*shown, Attempt(rules, rules.skilled, rules.trait_value).total(*shown))


def attempt(
    character: FslCharacter, rules: FslRules, using: Iterable[str] = (), effects: Iterable[str] = ()
) -> Attempt:
    """A character's attempt with the traits and artifacts named in `using`, and the `effects` of the situation."""
    using, effects = ([given] if isinstance(given, str) else list(given) for given in (using, effects))
    if not set(effects) <= set(EFFECTS):
        raise ValueError(f"The effects are {', '.join(EFFECTS)}.")
    names = {fold(name): name for name in using}
    helping = [trait for trait in character.positive_traits if fold(trait.name) in names]
    hindering = [trait for trait in character.negative_traits if fold(trait.name) in names]
    artifacts = [artifact for artifact in character.artifacts if fold(artifact.name) in names]
    found: list[Named] = [*helping, *hindering, *artifacts]
    if unknown := names.keys() - {fold(thing.name) for thing in found}:
        raise ValueError(f"The character has no trait or artifact called {quote(names[min(unknown)])}.")
    dice = character.dice
    for artifact in artifacts:
        dice = Dice(artifact.skill or dice.skill, artifact.luck or dice.luck)
    fate = ["fickle" for trait in (*helping, *hindering) if trait.fickle]
    every = frozenset([*effects, *fate, *(artifact.effect for artifact in artifacts if artifact.effect)])
    return Attempt(rules, dice, net_modifier(len(helping), len(hindering), rules), every)
