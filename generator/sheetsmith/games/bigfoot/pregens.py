"""Random Bigfoot characters whose parts belong together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from typing import NamedTuple

from ...core.chance import Chance
from ...core.character import Fault
from ...core.decks import Card, pairs
from ...core.game import Game
from ...core.pregens import Pregens, fresh_first
from ...core.problems import refusal
from ...core.words import counted, fold
from . import pregen_tables
from .advancement import BigfootAdvancement
from .character import BigfootCharacter, Strength, Struggle, Trick
from .pregen_tables import BigfootTables, Part, StrengthEntry, StruggleEntry, Tagged
from .rules import BigfootRules

# How often each level-up is chosen. A Struggle is traded only when none of these is left, since a trade would leave
# one pregen weaker than the rest of its party.
_WEIGHTS = {"raise": 4, "add-trick": 2, "add-strength": 1}
# More Strengths than this would need a second page, so they wait until nothing else is left.
_ONE_PAGE = 6


class Recipe(NamedTuple):
    """A concept, with all that may be drawn for it."""

    descriptor: Part
    noun: Part
    spare_struggles: tuple[StruggleEntry, ...]

    @property
    def strengths(self) -> tuple[StrengthEntry, ...]:
        return self.descriptor.strengths + self.noun.strengths

    @property
    def struggles(self) -> tuple[StruggleEntry, ...]:
        return self.descriptor.struggles + self.noun.struggles

    def allows(self, entry: Tagged, beside: Iterable[Tagged]) -> bool:
        """Whether an entry contradicts neither the concept nor the sheet, and has a name of its own (B10)."""
        if entry.clashes(self.descriptor) or entry.clashes(self.noun):
            return False
        name = fold(entry.name)
        return not any(entry.clashes(other) or fold(other.name) == name for other in beside)


class _Entries(NamedTuple):
    """What one character takes from the tables."""

    strengths: list[StrengthEntry]
    struggle: StruggleEntry


class BigfootPregens(Pregens[BigfootCharacter]):
    tables_type = BigfootTables

    def __init__(self, game: Game[BigfootCharacter, BigfootRules]) -> None:
        self._rules = game.rules
        self._advancement = BigfootAdvancement(game)

    def faults(self, tables: BigfootTables) -> Iterator[Fault]:
        return pregen_tables.faults(tables, self._rules)

    def concepts(self, tables: BigfootTables, chance: Chance) -> Mapping[Card, Recipe]:
        parts = pairs(chance.shuffled(tables.descriptors), chance.shuffled(tables.nouns))
        recipes = (Recipe(one, other, tables.struggles) for one, other in parts if not one.clashes(other))
        return {(recipe.descriptor.name, recipe.noun.name): recipe for recipe in recipes if self._as_listed(recipe)}

    def create(self, recipe: Recipe, chance: Chance, taken: Set[str]) -> BigfootCharacter:
        drawn = self._shuffled(recipe, chance, taken) or self._as_listed(recipe)
        assert drawn, "concepts() offers only the recipes that work as listed"
        tied = chance.pick([strength for strength in drawn.strengths if strength.trick])
        return BigfootCharacter(
            descriptor=recipe.descriptor.name,
            noun=recipe.noun.name,
            strengths=tuple(Strength(strength.name, self._rules.starting_value) for strength in drawn.strengths),
            struggle=Struggle(drawn.struggle.name, drawn.struggle.note),
            tricks=(Trick(tied.trick, tied.kind, tied.name),),
        )

    def advance(
        self, character: BigfootCharacter, amount: int, recipe: Recipe, chance: Chance, taken: Set[str]
    ) -> BigfootCharacter:
        for earned in range(amount):
            choices = self._level_ups(character, recipe, taken)
            moves = [move for move, weight in _WEIGHTS.items() if choices.get(move) for _ in range(weight)]
            move = chance.pick(moves or ["trade-struggle"])
            if not choices[move]:
                raise refusal(
                    "",
                    f"The tables have nothing left for {character.descriptor} {character.noun} after "
                    f"{counted(earned, 'level-up')}. Advance less, or add Strengths or spare Struggles.",
                )
            *args, note = chance.pick(choices[move])
            character = self._advancement.apply(character, move, *args, note=note, record=False)
        return character

    def words(self, character: BigfootCharacter) -> Iterable[str]:
        return [character.struggle.name, *(strength.name for strength in character.strengths)]

    def _as_listed(self, recipe: Recipe) -> _Entries | None:
        struggles = recipe.struggles + recipe.spare_struggles
        return self._first_fitting(recipe, recipe.descriptor.strengths, recipe.noun.strengths, struggles)

    def _shuffled(self, recipe: Recipe, chance: Chance, taken: Set[str]) -> _Entries | None:
        # A noun's first Strength is its main skill, and is always taken: a Pilot who cannot fly is no fun.
        main, *rest = recipe.noun.strengths
        return self._first_fitting(
            recipe,
            fresh_first(chance.shuffled(recipe.descriptor.strengths), taken),
            fresh_first([main, *chance.shuffled(rest)], taken),
            fresh_first([*chance.shuffled(recipe.struggles), *chance.shuffled(recipe.spare_struggles)], taken),
        )

    def _first_fitting(
        self,
        recipe: Recipe,
        of_descriptor: Sequence[StrengthEntry],
        of_noun: Sequence[StrengthEntry],
        struggles: Sequence[StruggleEntry],
    ) -> _Entries | None:
        """The first entries of these lists that make a whole character together, if any do."""
        each = self._rules.strengths_per_part
        main = next((strength for strength in of_noun if strength.trick and recipe.allows(strength, ())), None)
        if main is None:
            return None
        for struggle in struggles:
            if recipe.allows(struggle, [main]):
                second = [main, *_first_allowed(each - 1, of_noun, recipe, [struggle, main])]
                first = _first_allowed(each, of_descriptor, recipe, [struggle, *second])
                if len(first) == len(second) == each:
                    return _Entries(first + second, struggle)
        return None

    def _level_ups(
        self, character: BigfootCharacter, recipe: Recipe, taken: Set[str]
    ) -> dict[str, list[tuple[str, ...]]]:
        """For each move, the arguments and note of every way to take it that is legal and in character."""
        entries = {entry.name: entry for entry in recipe.strengths}
        held = [entries[strength.name] for strength in character.strengths]
        struggles = recipe.struggles + recipe.spare_struggles
        sheet = [*held, *(struggle for struggle in struggles if struggle.name == character.struggle.name)]
        untricked = [entries[name] for name in self._picks(character, "add-trick") if entries[name].trick]
        choices: dict[str, list[tuple[str, ...]]] = {
            "raise": [(name, "") for name in self._picks(character, "raise")],
            "add-trick": [(entry.trick, entry.name, entry.kind) for entry in untricked],
        }
        has_room = len(held) < _ONE_PAGE or not any(choices.values())
        if has_room and self._advancement.option(character, "add-strength"):
            unheld = (entry for entry in entries.values() if recipe.allows(entry, sheet))
            choices["add-strength"] = [(entry.name, "") for entry in unheld if fold(entry.name) not in taken]
        if not any(choices.values()):
            others = (struggle for struggle in struggles if fold(struggle.name) != fold(character.struggle.name))
            choices["trade-struggle"] = [(one.name, one.note) for one in others if recipe.allows(one, held)]
        return choices

    def _picks(self, character: BigfootCharacter, move: str) -> tuple[str, ...]:
        option = self._advancement.option(character, move)
        return option.picks if option else ()


def _first_allowed(
    count: int, entries: Sequence[StrengthEntry], recipe: Recipe, beside: list[Tagged]
) -> list[StrengthEntry]:
    chosen: list[StrengthEntry] = []
    for entry in entries:
        if len(chosen) == count:
            break
        if recipe.allows(entry, beside + chosen):
            chosen.append(entry)
    return chosen
