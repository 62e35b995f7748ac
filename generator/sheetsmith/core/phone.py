"""What a game lends to a character's web page, so that it can be played there."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic

from .art import Drawing
from .odds import OddsTable
from .ruleset import C, Ruleset


class Phone(ABC, Generic[C]):
    """A script, and all that it shows or looks up. Tables are JSON-like data, which the game's own rules work out."""

    script: ClassVar[Path]
    """JavaScript that defines `drawSheet(seat)` and `drawRoll(seat)`. The page's own script says what a seat offers."""

    def __init__(self, game: Ruleset[C, Any]) -> None:
        self.game = game

    def words(self) -> Mapping[str, str]:
        """What the script shows: the game's words whose keys begin with "play.", by the rest of their keys."""
        return self.game.words.under("play.")

    @abstractmethod
    def tables(self) -> Mapping[str, Any]:
        """What holds for every character."""

    @abstractmethod
    def tables_of(self, character: C) -> Mapping[str, Any]:
        """What holds for one legal character, in every state that play can bring it to."""

    def edition(self, character: C) -> Sequence[object]:
        """What else must be the same, beside the character and its house rules, for a page to go on from another."""
        return ()

    @abstractmethod
    def dice(self, character: C) -> Mapping[str, Drawing]:
        """The dice that a character may throw, by the names that the script asks for."""

    @abstractmethod
    def odds(self, character: C) -> Sequence[OddsTable]:
        """A character's odds, in tables that suit a narrow screen and that play does not put out of date."""
