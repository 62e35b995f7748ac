"""Random Bigfoot characters whose parts belong together."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from typing import NamedTuple

from ...core.chance import Chance
from ...core.character import Fault
from ...core.decks import Card, pairs
from ...core.game import Game
from ...core.pregens import Pregens, fresh_first, words_in
from ...core.problems import refusal
from ...core.words import counted, fold
from . import pregen_tables
from .advancement import BigfootAdvancement
from .character import BigfootCharacter, Strength, Struggle, Trick
from .pregen_tables import BigfootTables, Part, StrengthEntry, StruggleEntry, Tagged, TrickEntry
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
    spare_tricks: tuple[TrickEntry, ...] = ()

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
        recipes = (
            Recipe(one, other, tables.struggles, tables.tricks) for one, other in parts if not one.clashes(other)
        )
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

    def complete(
        self, character: BigfootCharacter, recipe: Recipe, chance: Chance, taken: Set[str]
    ) -> BigfootCharacter:
        if not (
            character.descriptor or character.noun or character.strengths or character.tricks or character.struggle.name
        ):
            return super().complete(character, recipe, chance, taken)
        added = self._more_strengths(character, recipe, chance, taken)
        strengths = (*character.strengths, *(Strength(entry.name, self._rules.starting_value) for entry in added))
        character = replace(
            character,
            descriptor=character.descriptor or recipe.descriptor.name,
            noun=character.noun or recipe.noun.name,
            strengths=strengths,
        )
        if not character.struggle.name:
            own = recipe.descriptor.struggles if character.descriptor == recipe.descriptor.name else ()
            struggles = fresh_first(
                [*chance.shuffled(own), *chance.shuffled(recipe.spare_struggles), *recipe.struggles], taken
            )
            entry = next(
                (it for it in struggles if recipe.allows(it, added) and not character.strength(it.name)), struggles[0]
            )
            character = replace(character, struggle=Struggle(entry.name, entry.note))
        if not character.tricks:
            character = replace(character, tricks=(_new_trick(added, recipe, chance),))
        return _with_tricks_tied(character)

    def _more_strengths(
        self, character: BigfootCharacter, recipe: Recipe, chance: Chance, taken: Set[str]
    ) -> list[StrengthEntry]:
        """The noun's come first if it is the character's. A descriptor's suit anyone, and another noun's do not."""
        is_its_noun = not character.noun or words_in(character.noun) & words_in(recipe.noun.name)
        main, *rest = recipe.noun.strengths
        of_descriptor = fresh_first(chance.shuffled(recipe.descriptor.strengths), taken)
        of_noun = fresh_first([main, *chance.shuffled(rest)], taken)
        each = self._rules.strengths_per_part
        offered = [*of_noun[:each], *of_descriptor, *of_noun[each:]] if is_its_noun else [*of_descriptor, *of_noun]
        names = [character.struggle.name, *(strength.name for strength in character.strengths)]
        held, own = set(map(fold, names)), words_in(" ".join(names))
        # Two Tricks need two Strengths, and a Strength that is like one of the player's own waits for last.
        count = max(self._rules.starting_strengths, len(character.tricks)) - len(character.strengths)
        unheld = sorted(
            (it for it in offered if fold(it.name) not in held), key=lambda it: bool(own & words_in(it.name))
        )
        return _first_allowed(max(0, count), unheld, recipe, [])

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


def _new_trick(added: Sequence[StrengthEntry], recipe: Recipe, chance: Chance) -> Trick:
    """That of a Strength from the tables, or else a spare one that is not yet tied."""
    if with_one := [entry for entry in added if entry.trick]:
        entry = chance.pick(with_one)
        return Trick(entry.trick, entry.kind, entry.name)
    spare = chance.pick(recipe.spare_tricks or [TrickEntry(it.trick, it.kind) for it in recipe.strengths if it.trick])
    return Trick(spare.name, spare.kind)


def _with_tricks_tied(character: BigfootCharacter) -> BigfootCharacter:
    """Each Trick that has no Strength takes a free one: one that shares a word with it, or else the first."""
    tricks = list(character.tricks)
    for at, trick in enumerate(tricks):
        free = [it.name for it in character.strengths if it.name not in {other.tricks_up for other in tricks}]
        if free and not trick.tricks_up:
            tricks[at] = replace(
                trick, tricks_up=max(free, key=lambda name: len(words_in(name) & words_in(trick.name)))
            )
    return replace(character, tricks=tuple(tricks))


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
