"""What a game must offer, and what it may."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from .character import Character
from .ruleset import C, Credit, House, R, Ruleset
from .shape import keys_of
from .words import fold

# Most commands need few of these, so they are not loaded here.
if TYPE_CHECKING:
    from pathlib import Path

    from .book import Book
    from .document import Node
    from .moves import Advancement
    from .odds import OddsTable
    from .phone import Phone
    from .pregens import Pregens
    from .sheet import SheetDesign
    from .table_aids import TableAids

__all__ = ["AnyGame", "Credit", "Game", "House", "game_of_keys"]


@dataclass(frozen=True, eq=False)
class Game(Ruleset[C, R]):
    """A game's rules, with all that is made from them: its sheet, odds, moves, pregens and books."""

    starter_examples: ClassVar[Mapping[str, str]] = {}
    """For keys that the starter does not use, a line of YAML that shows how to."""

    @abstractmethod
    def sheet(self) -> SheetDesign:
        """What is on the character sheet."""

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

    def manuscript(self, kind: str) -> Sequence[Path]:
        """The Markdown files or folders that its "booklet", "zine" or "handout" is made of, in place of a template.

        The file of its "summary" is what its templates print by that name.
        """
        return ()

    def table_aids(self) -> TableAids[C] | None:
        """What the game master's page and the cards of a kit show."""
        return None

    def phone(self) -> Phone[C] | None:
        """The script that plays the game on a character's web page, and the tables that it plays from."""
        return None


AnyGame = Game[Any, Any]


def game_of_keys(keys: Iterable[str], games: Iterable[AnyGame]) -> AnyGame | None:
    """The one game whose own keys best match these, if there is one."""
    given = {fold(name) for name in keys} - {fold(name) for name in keys_of(Character)}
    scores = {game: len(given & {fold(name) for name in keys_of(game.character_type)}) for game in games}
    best = [game for game, score in scores.items() if score and score == max(scores.values())]
    return best[0] if len(best) == 1 else None
