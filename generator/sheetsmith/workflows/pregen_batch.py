"""A game's themes and a seed in; random legal characters out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import SystemRandom
from typing import Any, Generic

from ..core import limits
from ..core.chance import Chance
from ..core.character import PARTY
from ..core.decks import Card, deal, mixed, party_of, redraw
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.pregens import C, Names, Pregens, Tables
from ..core.problems import Problem, refusal
from ..core.words import fold
from ..system.reading import Input
from .options import MOST_ADVANCE, require_range
from .themes import load_themes, pregens_of


def new_seed() -> str:
    """A seed that is short enough to note down."""
    return str(SystemRandom().randrange(100_000, 1_000_000))


def pregen(
    game: AnyGame,
    count: int,
    *,
    seed: int | str | None = None,
    theme: str | None = None,
    words: Input | None = None,
    advance: int = 0,
    names: bool = True,
    rerolls: Iterable[int] = (),
    party: int = PARTY,
    encoding: str = "",
    notes: list[Problem] | None = None,
) -> list[Entry]:
    """`count` characters under the game's rules, each with `advance` level-ups or XP.

    They sit in parties of `party`, which share nothing while the tables allow it. `rerolls` are seats, counted from 1,
    to draw again. A seed of 7 is the seed "7". Raises SheetsmithError for a theme or words that will not do, and
    ValueError for a number that is out of range. `encoding` is that of `words`, and `notes` takes notes on that file.
    """
    rerolls = list(rerolls)
    require_range("count", count, 0, limits.CHARACTERS)
    require_range("advance", advance, 0, MOST_ADVANCE)
    require_range("party", party, 1, limits.CHARACTERS)
    for seat in rerolls:
        require_range("a seat to reroll", seat, 1, count)
    # With the game in the seed, two games at one event do not get the same names.
    own_seed = f"{game.id}/{new_seed() if seed is None else seed}"
    batch = Batch(pregens_of(game), load_themes(game, theme, words, encoding, notes), own_seed, party, advance)
    if not batch.deck:
        raise refusal(
            words or "", "No character can be made from these tables. Add entries, or remove tags that rule them out."
        )
    return [Entry(game, character) for character in batch.characters(count, [seat - 1 for seat in rerolls], names)]


class Batch(Generic[C]):
    """Each seat has its own random numbers and looks only at earlier seats, so a longer batch extends a shorter."""

    def __init__(self, maker: Pregens[C], themes: Sequence[Tables], seed: int | str, party: int, advance: int) -> None:
        self._maker, self._seed, self._party, self._advance = maker, seed, party, advance
        self.recipes: dict[Card, Any] = {}
        self._name_decks: list[list[Card]] = []
        self._theme_of: dict[Card, int] = {}
        decks = []
        for index, tables in enumerate(Chance(seed, "themes").shuffled(themes)):
            concepts = maker.concepts(tables, Chance(seed, "concepts", index))
            decks.append(concepts)
            self.recipes.update(concepts)
            self._theme_of.update(dict.fromkeys(concepts, index))
            self._name_decks.append((tables.names or Names(("",))).cards(Chance(seed, "names", index)))
        self.deck = mixed(decks)
        self._concepts: list[Card] = []
        self._names: list[Card] = []
        self._characters: list[C] = []

    def characters(self, count: int, rerolls: Sequence[int], named: bool) -> list[C]:
        """`count` characters, with the seats in `rerolls` (from 0) drawn again in that order."""
        self._seat(count + max(self._party, PARTY) if rerolls else count)
        refused: list[Card] = []
        tries: Counter[int] = Counter()
        for seat in rerolls:
            tries[seat] += 1
            refused += [self._concepts[seat], self._names[seat]]
            self._reroll(seat, tries[seat], count, refused)
        seated = self._characters[:count]
        if not named:
            return seated
        return [replace(one, name=" ".join(name)) for one, name in zip(seated, self._names, strict=False)]

    def names_for(self, concept: Card) -> list[Card]:
        """Those of a concept's theme."""
        return self._name_decks[self._theme_of[concept]]

    def _seat(self, count: int) -> None:
        names = [cycle(deck) for deck in self._name_decks]
        self._concepts = list(islice(deal(self.deck, self._party), count))
        self._names = [next(names[self._theme_of[card]]) for card in self._concepts]
        self._characters = []
        taken: set[str] = set()
        for seat in range(count):
            if seat % self._party == 0:
                taken = set()
            self._characters.append(self._make(seat, 0, taken))
            taken.update(map(fold, self._maker.words(self._characters[seat])))

    def _reroll(self, seat: int, attempt: int, count: int, refused: Sequence[Card]) -> None:
        def draw(deck: Sequence[Card], dealt: list[Card]) -> None:
            chance = Chance(self._seed, "reroll", seat, attempt)
            dealt[seat] = redraw(deck, dealt, seat, count=count, party=self._party, refused=refused, chance=chance)

        draw(self.deck, self._concepts)
        draw(self.names_for(self._concepts[seat]), self._names)
        others = (self._characters[other] for other in party_of(seat, self._party) if other != seat)
        taken = {fold(word) for other in others for word in self._maker.words(other)}
        self._characters[seat] = self._make(seat, attempt, taken)

    def _make(self, seat: int, attempt: int, taken: set[str]) -> C:
        recipe, chance = self.recipes[self._concepts[seat]], Chance(self._seed, "seat", seat, attempt)
        character = self._maker.create(recipe, chance, taken)
        return self._maker.advance(character, self._advance, recipe, chance, taken) if self._advance else character
