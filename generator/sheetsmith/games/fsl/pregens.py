"""Random FSL characters, each with the traits of one concept."""

from collections.abc import Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, replace

from ...core.chance import Chance
from ...core.character import Fault, name_key
from ...core.decks import Card
from ...core.game import Game
from ...core.kinds import Word
from ...core.pregens import Pregens, Tables, fresh_first, listed_twice
from ...core.shape import ListOf, Record, key
from ...core.words import fold, quote, spelled
from .advancement import FslAdvancement
from .character import DICE, TAGS, FslCharacter, Trait
from .rules import FslRules

# Luck is bought least often, since more of it lowers the odds at some targets.
_DIE_WEIGHTS = {"skill": 2, "luck": 1}
_TRAIT_WEIGHT = 2


@dataclass(frozen=True)
class Concept:
    name: str = name_key("Who the character is, in a few words.")
    tag: str = key(Word(TAGS), "Skilled or lucky. Left out, it is drawn.", "")
    positive_traits: tuple[Trait, ...] = key(ListOf(Record(Trait)), "What may help. The first is always taken.", ())
    negative_traits: tuple[Trait, ...] = key(ListOf(Record(Trait)), "What may hinder.", ())


@dataclass(frozen=True)
class FslTables(Tables):
    concepts: tuple[Concept, ...] = key(ListOf(Record(Concept)), "The concepts, each with its traits.", ())


class FslPregens(Pregens[FslCharacter]):
    tables_type = FslTables

    def __init__(self, game: Game[FslCharacter, FslRules]) -> None:
        self._game, self._rules = game, game.rules
        self._advancement = FslAdvancement(game)

    def faults(self, tables: FslTables) -> Iterator[Fault]:
        yield from listed_twice(tables.concepts, "concepts")
        for index, concept in enumerate(tables.concepts):
            for fault in self._concept_faults(concept):
                yield fault._replace(path=("concepts", index, *fault.path))

    def concepts(self, tables: FslTables, chance: Chance) -> Mapping[Card, Concept]:
        return {(concept.name,): self._settled(concept) for concept in chance.shuffled(tables.concepts)}

    def create(self, recipe: Concept, chance: Chance, taken: Set[str]) -> FslCharacter:
        first, *rest = recipe.positive_traits
        positive = [first, *fresh_first(chance.shuffled(rest), taken)]
        negative = fresh_first(chance.shuffled(recipe.negative_traits), taken)
        tag = recipe.tag or chance.pick(TAGS)
        return FslCharacter(
            concept=recipe.name,
            tag=tag,
            skill=self._rules.start(tag).skill,
            luck=self._rules.start(tag).luck,
            positive_traits=tuple(positive[: self._rules.starting_positive_traits]),
            negative_traits=tuple(negative[: self._rules.starting_negative_traits]),
        )

    def complete(self, character: FslCharacter, recipe: Concept, chance: Chance, taken: Set[str]) -> FslCharacter:
        rules, held = self._rules, {fold(it.name) for it in character.positive_traits + character.negative_traits}

        def more(own: tuple[Trait, ...], offered: list[Trait], wanted: int) -> tuple[Trait, ...]:
            unheld = [trait for trait in fresh_first(offered, taken) if fold(trait.name) not in held]
            return (*own, *unheld[: max(0, wanted - len(own))])

        first, *rest = recipe.positive_traits
        positive = more(character.positive_traits, [first, *chance.shuffled(rest)], rules.starting_positive_traits)
        negative = more(
            character.negative_traits, chance.shuffled(recipe.negative_traits), rules.starting_negative_traits
        )
        # A die that was typed rules out a tag that starts higher.
        tags = [
            tag for tag in TAGS if all(not 0 < getattr(character, die) < getattr(rules.start(tag), die) for die in DICE)
        ]
        tag = character.tag or (recipe.tag if recipe.tag in tags else chance.pick(tags or TAGS))
        # A concept would say more of a player's own traits than they did.
        concept = character.concept or ("" if held else recipe.name)
        return replace(character, concept=concept, tag=tag, positive_traits=positive, negative_traits=negative)

    def advance(
        self, character: FslCharacter, amount: int, recipe: Concept, chance: Chance, taken: Set[str]
    ) -> FslCharacter:
        most = self._rules.max_award
        for awarded in range(0, amount, most):
            character = self._advancement.apply(character, "award", str(min(most, amount - awarded)), record=False)
        while purchases := self._purchases(character, recipe, chance, taken):
            character = self._advancement.apply(character, *chance.pick(purchases), record=False)
        # The move takes a bare name, which would lose a trait's trust in fickle Fate.
        listed = {trait.name: trait for trait in recipe.positive_traits}
        return replace(character, positive_traits=tuple(listed[trait.name] for trait in character.positive_traits))

    def words(self, character: FslCharacter) -> Iterable[str]:
        return [trait.name for trait in character.positive_traits + character.negative_traits]

    def _purchases(
        self, character: FslCharacter, recipe: Concept, chance: Chance, taken: Set[str]
    ) -> list[tuple[str, str]]:
        """The moves that the character can afford, each as often as its weight."""
        dice = self._advancement.option(character, "raise")
        purchases = [("raise", die) for die in (dice.picks if dice else ()) for _ in range(_DIE_WEIGHTS[die])]
        held = {trait.name for trait in character.positive_traits}
        unheld = [trait for trait in recipe.positive_traits if trait.name not in held]
        if unheld and self._advancement.option(character, "add-trait"):
            purchases += [("add-trait", fresh_first(chance.shuffled(unheld), taken)[0].name)] * _TRAIT_WEIGHT
        return purchases

    def _with_every_trait(self, concept: Concept) -> FslCharacter:
        traits = FslCharacter(positive_traits=concept.positive_traits, negative_traits=concept.negative_traits)
        return self._game.settle(traits)

    def _settled(self, concept: Concept) -> Concept:
        """A concept without any +1 or -1 that was typed with its traits."""
        whole = self._with_every_trait(concept)
        return replace(concept, positive_traits=whole.positive_traits, negative_traits=whole.negative_traits)

    def _concept_faults(self, concept: Concept) -> Iterator[Fault]:
        rules = self._rules
        for side, fewest in (
            ("positive", rules.starting_positive_traits),
            ("negative", rules.starting_negative_traits),
        ):
            if (count := len(getattr(concept, f"{side}_traits"))) < fewest:
                message = f"A character takes {spelled(fewest)} of the {side} traits of {quote(concept.name)}"
                advice = f"Add {fewest - count} or more under `{side}_traits`."
                yield Fault((f"{side}_traits",), f"{message}, but it has {count}. {advice}")
        # The rules for a character's traits hold for a concept's, but for how many there may be.
        unlimited = replace(self._game, rules=replace(rules, max_positive_traits=len(concept.positive_traits)))
        for fault in unlimited.faults(self._with_every_trait(concept)):
            if len(fault.path) == 2:
                yield fault._replace(severity="error")
