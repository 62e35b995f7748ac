"""What a game offers in order to have random characters, and the tables that every game's themes share."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, ClassVar, Generic, TypeVar

from . import limits
from .chance import Chance
from .character import Character, Fault, Named, repeats
from .decks import Card, pairs
from .document import Node
from .kinds import Reading, Text
from .shape import ListOf, Record, key, keys_of
from .words import KeyPath, fold, quote

C = TypeVar("C", bound=Character)
N = TypeVar("N", bound=Named)

_ENDING = re.compile(r"(?<=...)(?:(?<=(.))\1)?(?:ing|ers?|e[ds]?|s)$")
_SAY_NOTHING = {"the", "and", "with", "for", "any", "anyt", "ever", "very", "bein", "from", "thin", "good"}


@dataclass(frozen=True)
class Names:
    first: tuple[str, ...] = key(
        ListOf(Text(), limits.CHARACTERS), "First names.", (), needed="{} has no first names. List some under `first`."
    )
    last: tuple[str, ...] = key(ListOf(Text(), limits.CHARACTERS), "Last names, for any first name.", ())

    @classmethod
    def pooled(cls, tables: Sequence["Names"]) -> "Names":
        """Several tables of names as one."""
        return cls(sum((names.first for names in tables), ()), sum((names.last for names in tables), ()))

    def cards(self, chance: Chance) -> list[Card]:
        """Every name, or more than any batch can use."""
        first, last = (
            chance.shuffled({fold(name): name for name in part}.values()) for part in (self.first, self.last)
        )
        return list(islice(pairs(first, last), 2 * limits.CHARACTERS)) if last else [(name,) for name in first]


class _NamesOrList(Record):
    """First and last names, or a plain list of whole ones."""

    def read(self, node: Node, path: KeyPath, reading: Reading) -> Any:
        whole = node if isinstance(node.value, dict) else Node({"first": node}, node.place)
        return super().read(whole, path, reading)


@dataclass(frozen=True)
class Tables:
    """One theme's file, or a user's. A game's tables add their own keys, each a list."""

    names: Names | None = key(_NamesOrList(Names), "Whole names, or lists of `first` and `last` names.", None)


class Pregens(ABC, Generic[C]):
    """A game's maker of random characters. Names, seats and seeds are dealt for it.

    A recipe is whatever the game needs in order to make a character of one concept. `taken` holds the folded `words`
    of the rest of the party, which are to be avoided while there is a choice.
    """

    tables_type: ClassVar[type[Tables]]

    def own_tables(self) -> Tables:
        """Those of a game that has no themes. It borrows our names if these have none."""
        return self.tables_type()

    @abstractmethod
    def faults(self, tables: Any) -> Iterator[Fault]:
        """Whatever in one file's tables would spoil a character."""

    @abstractmethod
    def concepts(self, tables: Any, chance: Chance) -> Mapping[Card, Any]:
        """Every concept of a theme with its recipe, in the order in which to deal them."""

    @abstractmethod
    def create(self, recipe: Any, chance: Chance, taken: Set[str]) -> C:
        """A legal new character with no name."""

    @abstractmethod
    def advance(self, character: C, amount: int, recipe: Any, chance: Chance, taken: Set[str]) -> C:
        """The character after earning `amount` of the game's currency."""

    @abstractmethod
    def words(self, character: C) -> Iterable[str]:
        """The names on a sheet that nobody else in the party should have."""

    def complete(self, character: C, recipe: Any, chance: Chance, taken: Set[str]) -> C:
        """An unfinished character with all that it lacks, and with every word that it has.

        This takes each empty value from a new character, and from its lists what makes the character's own as long.
        """
        new, changes = self.create(recipe, chance, taken), dict[str, Any]()
        for name, spec in keys_of(type(character)).items():
            own, other = getattr(character, name), getattr(new, name)
            if isinstance(spec.kind, ListOf):
                held = {fold(str(getattr(item, "name", item))) for item in own}
                more = (item for item in other if fold(str(getattr(item, "name", item))) not in held)
                changes[name] = (*own, *islice(more, max(0, len(other) - len(own))))
            elif own == spec.default:
                changes[name] = other
        return replace(character, **changes)


def words_in(text: str) -> set[str]:
    """The starts of a text's longer words, by which "hiding" is like "Hides Anywhere", and "running" like "run"."""
    words = (word for word in map(fold, re.split(r"[\s/(,-]", text)) if len(word) > 2 and word[:4] not in _SAY_NOTHING)
    return {_ENDING.sub("", word)[:4] for word in words}


def fresh_first(things: Iterable[N], taken: Set[str]) -> list[N]:
    """The things in their order, but with those that the party already has at the end."""
    return sorted(things, key=lambda thing: fold(thing.name) in taken)


def listed_twice(things: Sequence[Named], *path: str | int) -> Iterator[Fault]:
    """A fault for each entry of a table that is named like an earlier one."""
    for index, name in repeats(things):
        yield Fault((*path, index), f"{quote(name)} is listed twice, but each entry needs its own name. Remove one.")
