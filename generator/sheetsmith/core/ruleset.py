"""The part of a game that its moves, books and table aids are built on. `game.Game` adds the hooks that give those."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from .character import FORMAT, Character, Fault
from .kinds import Text
from .shape import dump, key
from .wording import Wording
from .words import KeyPath

if TYPE_CHECKING:
    from .art import Look

C = TypeVar("C", bound=Character)
R = TypeVar("R")
G = TypeVar("G", bound="Ruleset[Any, Any]")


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
    file: Path | None = field(default=None, compare=False)
    """Where the rules were read, and so where their pictures are. Those that came inside a sheet have none."""


class Asking(NamedTuple):
    """How a form asks for a value. It has `choices`, or `names` an item of that list, or counts ticked `boxes`."""

    label: str
    hint: str = ""
    group: str = ""
    choices: tuple[str, ...] = ()
    names: str = ""
    boxes: int = 0
    is_ticked: bool = False
    """Whether it is so when it is left out."""


@dataclass(frozen=True, eq=False)
class Ruleset(ABC, Generic[C, R]):
    """A game under the book's rules or a house's. `R` is the dataclass that its rules.yaml is read into."""

    id: ClassVar[str]
    title: ClassVar[str]
    character_type: ClassVar[type[Character]]
    rules_type: ClassVar[type]
    house_keys: ClassVar[tuple[str, ...]] = ()
    """The keys of rules.yaml that house rules may change."""
    currency: ClassVar[tuple[str, str]] = ("advance", "advances")
    """What `spent` counts: one, and several."""

    rules: R
    credit: Credit
    data_folder: Path
    template_folder: Path
    house: House | None = None
    words: Wording = field(default_factory=Wording, repr=False)
    """What its pages print, from the words.yaml among its templates."""
    folder: Path | None = None
    """Its author's own, if it has one. A style.yaml and a words.yaml there shape its pages."""

    @abstractmethod
    def faults(self, character: C) -> Iterator[Fault]:
        """Every rule that a character breaks. Values that could not be read hold their defaults."""

    @abstractmethod
    def look(self) -> "Look":
        """The game's title font, colour and ornaments."""

    def asking(self) -> Mapping[KeyPath, Asking]:
        """What the declarations of its keys do not tell a form, by each path without the numbers of items."""
        return {}

    def settle(self, character: C) -> C:
        """A character as typed, with what the rules imply filled in."""
        return character

    def is_implied(self, path: KeyPath) -> bool:
        """Whether a file may leave out the value that `settle` gives a key, or a list's detail, to follow the rules."""
        return True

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
        return " ".join((character.name or self.concept(character)).split()) or self.words.get("unnamed", "Unnamed")

    def styled(self: G, title: str, words: Wording, credit: Credit) -> G:
        """This game as a style prints it."""
        game = replace(self, words=words, credit=credit)
        vars(game)["title"] = title
        return game

    def dump(self, character: C) -> dict[str, Any]:
        """A character as the data of its file."""
        return {"game": self.id, "format": FORMAT, **dump(character)}

    def blame(self, *keys: str) -> KeyPath:
        """Of rules that clash, the first that the house changed."""
        changed = (name for name in keys if self.house and name in self.house.changes)
        return tuple(next(changed, keys[0]).split("."))
