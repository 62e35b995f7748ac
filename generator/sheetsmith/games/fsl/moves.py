"""FSL's moves (F6, and F15 to F18)."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...core import limits
from ...core.dialogue import Choice, Choose, Dialogue, ask
from ...core.kinds import Die, Scalar
from ...core.moves import Arg, IllegalMove, Move, full
from ...core.odds import IMPOSSIBLE, percent
from ...core.shape import keys_of
from ...core.words import fold, listed, quote, spelled, way_out
from . import legality
from .character import DICE, EFFECTS, Artifact, FslCharacter, Trait
from .rolls import Attempt
from .rules import FslRules

FslMove = Move[FslCharacter, FslRules]

_ARTIFACT_DIE = re.compile(r"(skill|luck)[\s=:]*(.+)", re.IGNORECASE)


def name_taken(traits: Sequence[Trait], name: str) -> str:
    """The rule against one more trait of this name on the same side, if there is one (F5)."""
    held = next((trait for trait in traits if fold(trait.name) == fold(name)), None)
    return f"{held.name} is a trait already, and a trait never counts twice. Choose another." if held else ""


def new_trait(typed: str, side: str, beside: Sequence[Trait], rules: FslRules) -> Trait:
    """A "positive" or "negative" trait as a file would give it, without its +1 or -1. Raises IllegalMove."""
    key, traits = f"{side}_traits", (Trait(typed),)
    alone = FslCharacter(positive_traits=traits) if side == "positive" else FslCharacter(negative_traits=traits)
    alone = legality.settle(alone, rules)
    if any(fault.path == (key, 0) for fault in legality.faults(alone, rules)):
        value = rules.trait_value if side == "positive" else -rules.trait_value
        raise IllegalMove(f"A {side} trait is always {value:+}. Leave the number out of {quote(typed)}.")
    trait: Trait = getattr(alone, key)[0]
    if objection := name_taken(beside, trait.name):
        raise IllegalMove(objection)
    return trait


@lru_cache(maxsize=256)
def odds_shift(before: Attempt, after: Attempt) -> str:
    """Two rows of chances under their targets, and a word where more is worse."""
    targets = before.rules.targets
    rows = [("Target", [str(target) for target in targets])]
    for title, attempt in (("Before %", before), ("After %", after)):
        rows.append((title, [percent(attempt.chance(target)).replace(IMPOSSIBLE, "-") for target in targets]))
    lines = [f"{title:8}{''.join(f'{cell:>5}' for cell in cells)}" for title, cells in rows]
    worse = [str(target) for target in targets if after.chance(target) < before.chance(target)]
    if worse:
        lines.append(f"The odds fall at {'targets' if len(worse) > 1 else 'target'} {listed(worse)}.")
    return "\n".join(lines)


class Award(FslMove):
    name = "award"
    about = "Take the XP that the referee awards"
    args = (Arg("N", "How many XP does the referee award?", picked=True),)
    told = "Awarded no XP."

    def candidates(self, character: FslCharacter) -> Sequence[str]:
        return [str(amount) for amount in range(self.rules.max_award + 1)]

    def unknown(self, character: FslCharacter, typed: str) -> str:
        return (
            f"The referee awards 0 to {self.rules.max_award} XP for a game, not {quote(typed)}. "
            "For several games, award each in turn."
        )

    def objection(self, character: FslCharacter, pick: str) -> str:
        return f"A file holds at most {limits.NUMBER:,} XP." if character.xp + int(pick) > limits.NUMBER else ""

    def make(self, character: FslCharacter, args: Sequence[str], note: str) -> FslCharacter:
        return replace(character, xp=character.xp + int(args[0]))


class Purchase(FslMove):
    """A move that is paid for from unspent XP (F16)."""

    @abstractmethod
    def goods(self, pick: str) -> str:
        """What is bought, for someone who is saving up."""

    def limit(self, character: FslCharacter, pick: str) -> str:
        """The rule against it at any price."""
        return ""

    def objection(self, character: FslCharacter, pick: str) -> str:
        if limit := self.limit(character, pick):
            return limit
        if (cost := self.cost(pick)) > character.xp:
            return f"That costs {cost} XP, with {character.xp} to spend. Save up {cost - character.xp} more."
        return ""

    def paid(self, character: FslCharacter, pick: str = "") -> FslCharacter:
        return replace(character, xp=character.xp - self.cost(pick))


class AddTrait(Purchase):
    name = "add-trait"
    about = "Gain a positive trait"
    args = (Arg("NAME", "What is the new trait?"),)

    def cost(self, pick: str) -> int:
        return self.rules.xp_cost.trait

    def goods(self, pick: str) -> str:
        return "a new trait"

    def limit(self, character: FslCharacter, pick: str) -> str:
        if len(character.positive_traits) < (most := self.rules.max_positive_traits):
            return ""
        return f"A character has at most {spelled(most)} positive traits. Exchange one instead."

    def effect(self, character: FslCharacter, pick: str) -> str:
        plain = Attempt(self.rules, character.dice)
        return f"the odds where it fits\n{odds_shift(plain, replace(plain, modifier=self.rules.trait_value))}"

    def make(self, character: FslCharacter, args: Sequence[str], note: str) -> FslCharacter:
        traits = character.positive_traits
        return replace(
            self.paid(character), positive_traits=(*traits, new_trait(args[0], "positive", traits, self.rules))
        )


class Raise(Purchase):
    name = "raise"
    about = "Raise a die"
    args = (Arg("skill|luck", "Which die?", picked=True),)
    apart = True

    def candidates(self, character: FslCharacter) -> Sequence[str]:
        return DICE

    def unknown(self, character: FslCharacter, typed: str) -> str:
        return f"Only the two dice can be raised, as a trait is never worth more. {way_out(typed, DICE)}"

    def cost(self, pick: str) -> int:
        return self.rules.xp_cost.skill if pick == "skill" else self.rules.xp_cost.luck

    def goods(self, pick: str) -> str:
        return f"a bigger {pick} die"

    def limit(self, character: FslCharacter, pick: str) -> str:
        top = self.rules.steps(pick)[-1]
        return f"{pick.capitalize()} is d{top}, and goes no higher." if getattr(character, pick) >= top else ""

    def effect(self, character: FslCharacter, pick: str) -> str:
        after = self.make(character, [pick], "")
        shift = odds_shift(Attempt(self.rules, character.dice), Attempt(self.rules, after.dice))
        return f"d{getattr(character, pick)} to d{getattr(after, pick)}, on a roll with no trait\n{shift}"

    def make(self, character: FslCharacter, args: Sequence[str], note: str) -> FslCharacter:
        die, paid = args[0], self.paid(character, args[0])
        sides = next(sides for sides in self.rules.steps(die) if sides > getattr(character, die))
        return replace(paid, skill=sides) if die == "skill" else replace(paid, luck=sides)


class RemoveNegative(Purchase):
    name = "remove-negative"
    about = "Lose a negative trait"
    args = (Arg("NAME", "Which negative trait?", picked=True),)

    def candidates(self, character: FslCharacter) -> Sequence[str]:
        return [trait.name for trait in character.negative_traits]

    def unknown(self, character: FslCharacter, typed: str) -> str:
        return f"{quote(typed)} is not one of the negative traits. {way_out(typed, self.candidates(character))}"

    def cost(self, pick: str) -> int:
        return self.rules.xp_cost.remove_negative

    def goods(self, pick: str) -> str:
        return "losing a negative trait"

    def limit(self, character: FslCharacter, pick: str) -> str:
        if len(character.negative_traits) > (fewest := self.rules.starting_negative_traits):
            return ""
        return f"A character keeps at least {spelled(fewest)} negative trait, so {pick} stays until there is another."

    def effect(self, character: FslCharacter, pick: str) -> str:
        plain = Attempt(self.rules, character.dice)
        return f"the odds where it hindered\n{odds_shift(replace(plain, modifier=-self.rules.trait_value), plain)}"

    def make(self, character: FslCharacter, args: Sequence[str], note: str) -> FslCharacter:
        rest = tuple(trait for trait in character.negative_traits if trait.name != args[0])
        return replace(self.paid(character), negative_traits=rest)


class AddNegative(FslMove):
    name = "add-negative"
    about = "Take a negative trait from a curse or mishap"
    args = (Arg("NAME", "What is the negative trait?"),)

    def objection(self, character: FslCharacter, pick: str) -> str:
        return full(character.negative_traits, "negative traits")

    def make(self, character: FslCharacter, args: Sequence[str], note: str) -> FslCharacter:
        traits = character.negative_traits
        return replace(character, negative_traits=(*traits, new_trait(args[0], "negative", traits, self.rules)))


class Exchange(Purchase):
    name = "exchange"
    about = "Exchange a positive trait for another"
    args = (Arg("OLD", "Which trait goes?", picked=True), Arg("NEW", "What takes its place?"))

    def candidates(self, character: FslCharacter) -> Sequence[str]:
        return [trait.name for trait in character.positive_traits]

    def unknown(self, character: FslCharacter, typed: str) -> str:
        advice = way_out(typed, self.candidates(character))
        return f"Only a positive trait can be exchanged, and {quote(typed)} is not one. {advice}"

    def cost(self, pick: str) -> int:
        return self.rules.xp_cost.exchange

    def goods(self, pick: str) -> str:
        return "an exchange of traits"

    def make(self, character: FslCharacter, args: Sequence[str], note: str) -> FslCharacter:
        new = new_trait(args[1], "positive", character.positive_traits, self.rules)
        traits = tuple(new if trait.name == args[0] else trait for trait in character.positive_traits)
        return replace(self.paid(character), positive_traits=traits)


class AddArtifact(FslMove):
    """F6 and F13. Its details come in any order."""

    name = "add-artifact"
    about = "Take an artifact that the referee gives"
    args = (Arg("NAME", "What is the artifact?"),)
    details = ("|".join(EFFECTS), *(f"{die}=DIE" for die in DICE))

    def objection(self, character: FslCharacter, pick: str) -> str:
        return full(character.artifacts, "artifacts")

    def ask_details(self) -> Dialogue[list[str]]:
        choices = [*map(Choice, EFFECTS), Choice("nothing")]
        index = yield Choose("What does it do to the Fudge die?", choices, len(EFFECTS))
        details = list(EFFECTS[index : index + 1])
        for die in DICE:
            if sides := (yield from ask(f"Which die replaces the {die} die?", "skip", objection=_objection_to_die)):
                details.append(f"{die}={sides}")
        return details

    def make(self, character: FslCharacter, args: Sequence[str], note: str) -> FslCharacter:
        values: dict[str, Any] = {}
        for word in args[1:]:
            key, value = self._detail(word)
            if key in values:
                what = f"{key} die" if key in DICE else key
                raise IllegalMove(f"An artifact has one {what}, and {quote(word)} is a second. Leave one out.")
            values[key] = value
        return replace(character, artifacts=(*character.artifacts, Artifact(args[0], **values)))

    def _detail(self, word: str) -> tuple[str, Any]:
        """The key of an artifact that a word gives, and its value."""
        die = _ARTIFACT_DIE.fullmatch(word)
        key, text = (die[1].lower(), die[2]) if die else ("effect", word)
        kind = keys_of(Artifact)[key].kind
        assert isinstance(kind, Scalar)
        try:
            return key, kind.parse(text)
        except ValueError as error:
            if die:
                raise IllegalMove(f"The artifact's {key} die {error}") from None
            raise IllegalMove(
                f"{quote(word)} is not something that an artifact does. Use {listed(EFFECTS, 'or')}, or a die as in "
                "skill=d14 or luck=d7. Put quotes around a name that has spaces."
            ) from None


def _objection_to_die(typed: str) -> str:
    try:
        Die().parse(typed)
    except ValueError as error:
        return f"That {error}"
    return ""
