"""A checked character, with all that is needed to print it or to point at its source."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .character import Character
from .document import Document, Picture, SheetPast
from .game import AnyGame
from .problems import Place, Problem, has_errors
from .words import KeyPath


@dataclass(frozen=True)
class Entry:
    """A character under its game's rules. One made in memory needs only the first two values."""

    game: AnyGame
    character: Character
    picture: Picture | None = None
    source: Path | None = None
    places: Mapping[KeyPath, Place] = field(default_factory=dict, repr=False, compare=False)
    problems: tuple[Problem, ...] = ()
    past: SheetPast | None = field(default=None, repr=False, compare=False)
    """None unless the character was read from a sheet."""
    identity: str = field(default="", repr=False, compare=False)
    """What tells a person's rows in a sign-up form from another's. It is private, and never written or shown."""
    sent: str | None = field(default=None, repr=False, compare=False)
    """For a row that was read through a map: when it was sent, as the form words that, or "" if it does not say."""
    document: Document | None = field(default=None, repr=False, compare=False)
    """The row that it was read from, if that is cancelled or may be joined with the same person's others."""
    typed: dict[str, Any] | None = field(default=None, repr=False, compare=False)
    """Its values as `core.typed` has them, if it was read for editing."""
    is_draft: bool = field(default=False, repr=False, compare=False)
    """Whether it is printed with blanks for what it lacks."""

    @property
    def name(self) -> str:
        """The character's name, or its concept while it has none."""
        return self.game.name_of(self.character)

    @property
    def is_unnamed(self) -> bool:
        """Whether the character has neither a name nor a concept yet."""
        return not (self.character.name or self.game.concept(self.character))

    @property
    def legal(self) -> bool:
        """Whether the character has no errors."""
        return not has_errors(self.problems)

    @property
    def spent(self) -> int:
        """The least advancement, in the game's currency, that explains the character."""
        return self.game.spent(self.character)

    def place(self, path: KeyPath = ()) -> Place:
        """Where a value was typed, or else the nearest thing around it."""
        return nearest_place(self.places, path)


def nearest_place(places: Mapping[KeyPath, Place], path: KeyPath) -> Place:
    """The place of `path`, or of its closest parent that has one."""
    while path and path not in places:
        path = path[:-1]
    return places.get(path, Place())
