"""What a game must offer, and what it may."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from .character import FORMAT, Character, Fault
from .kinds import Text
from .shape import dump, key, keys_of
from .words import KeyPath, fold

if TYPE_CHECKING:
    from .art import Look
    from .book import Book
    from .document import Node
    from .moves import Advancement
    from .odds import OddsTable
    from .pregens import Pregens
    from .sheet import SheetDesign
    from .table_aids import TableAids

C = TypeVar("C", bound=Character)
R = TypeVar("R")


@dataclass(frozen=True)
class Credit:
    """What a game's author is owed, from its credit.yaml."""

    short: str = key(Text(), "For a sheet or a handout.", "", needed="The short credit is missing. Add `short`.")
    full: str = key(Text(), "For a booklet.", "", needed="The full credit is missing. Add `full`.")


@dataclass(frozen=True)
class House:
    """A table's own rules. `changes` maps each dotted key that differs from the book to the book's value."""

    title: str = ""
    text: str = ""
    changes: Mapping[str, Any] = field(default_factory=dict)
    data: Mapping[str, Any] = field(default_factory=dict)
    """The house's file as plain data, for a sheet to remember."""


@dataclass(frozen=True, eq=False)
class Game(ABC, Generic[C, R]):
    """A game under one set of rules. `R` is the dataclass that its rules.yaml is read into."""

    id: ClassVar[str]
    title: ClassVar[str]
    character_type: ClassVar[type[Character]]
    rules_type: ClassVar[type]
    house_keys: ClassVar[tuple[str, ...]] = ()
    """The keys of rules.yaml that house rules may change."""
    currency: ClassVar[tuple[str, str]] = ("advance", "advances")
    """What `spent` counts: one, and several."""
    starter_examples: ClassVar[Mapping[str, str]] = {}
    """For keys that the starter does not use, a line of YAML that shows how to."""

    rules: R
    credit: Credit
    data_folder: Path
    template_folder: Path
    house: House | None = None

    @abstractmethod
    def faults(self, character: C) -> Iterator[Fault]:
        """Every rule that a character breaks. Values that could not be read hold their defaults."""

    @abstractmethod
    def look(self) -> Look:
        """The game's face."""

    @abstractmethod
    def sheet(self) -> SheetDesign:
        """What is on the character sheet."""

    def settle(self, character: C) -> C:
        """A character as typed, with what the rules imply filled in."""
        return character

    def faults_as_new(self, character: C) -> Iterator[Fault]:
        """The further rules that a character breaks if it is meant to be new."""
        return iter(())

    def rule_faults(self) -> Iterator[Fault]:
        """Where house rules contradict each other or the game."""
        return iter(())

    def spent(self, character: C) -> int:
        """The least advancement that explains a character."""
        return 0

    def earned(self, character: C) -> int:
        """All the advancement that a character has had, spent or not."""
        return self.spent(character)

    def concept(self, character: C) -> str:
        """A few words on who a character is."""
        return ""

    def name_of(self, character: C) -> str:
        """What to call a character, even one with no name yet."""
        return " ".join((character.name or self.concept(character)).split()) or "Unnamed"

    def dump(self, character: C) -> dict[str, Any]:
        """A character as the data of its file."""
        return {"game": self.id, "format": FORMAT, **dump(character)}

    def starter(self) -> C | None:
        """A legal new character, for a person to edit."""
        return None

    def odds(self, character: C | None = None) -> Sequence[OddsTable]:
        """The odds of a character, or of the game as a whole."""
        return ()

    def odds_counts(self, character: C | None = None) -> Sequence[Mapping[str, str | int]]:
        """The same odds as rows of exact counts, for a spreadsheet."""
        return ()

    def template_values(self) -> dict[str, Any]:
        """What templates may use beside the rules, credit and house."""
        return {}

    def to_sheet(self, data: dict[str, Any]) -> dict[str, Any]:
        """A character's data in the shape of its sheet, where the two differ. `from_sheet` undoes it."""
        return data

    def from_sheet(self, values: dict[str, Node]) -> dict[str, Node]:
        """What a saved sheet holds, in the shape of a character file."""
        return values

    def captions(self, character: C | None) -> Mapping[str, str]:
        """The text of the sheet's Caption blocks, for a character or for a blank sheet."""
        return {}

    def advancement(self) -> Advancement[C] | None:
        """The moves by which a character grows."""
        return None

    def pregens(self) -> Pregens[C] | None:
        """The maker of random characters."""
        return None

    def book(self) -> Book | None:
        """The drawings and examples of the booklet, zine and handout."""
        return None

    def table_aids(self) -> TableAids[C] | None:
        """What the game master's page and the cards of a kit show."""
        return None

    def blame(self, *keys: str) -> KeyPath:
        """Of rules that clash, the first that the house changed."""
        changed = (name for name in keys if self.house and name in self.house.changes)
        return tuple(next(changed, keys[0]).split("."))


AnyGame = Game[Any, Any]


def game_of_keys(keys: Iterable[str], games: Iterable[AnyGame]) -> AnyGame | None:
    """The one game whose own keys best match these, if there is one."""
    given = {fold(name) for name in keys} - {fold(name) for name in keys_of(Character)}
    scores = {game: len(given & {fold(name) for name in keys_of(game.character_type)}) for game in games}
    best = [game for game, score in scores.items() if score and score == max(scores.values())]
    return best[0] if len(best) == 1 else None
