"""How an FSL character is made, and grows."""

from collections.abc import Iterable

from ...core.changes import Change
from ...core.dialogue import Dialogue
from ...core.moves import Advancement
from . import differences, interviews, moves
from .character import FslCharacter


class FslAdvancement(Advancement[FslCharacter]):
    move_types = (moves.Award, moves.AddTrait, moves.Raise, moves.RemoveNegative, moves.AddNegative, moves.Exchange)

    def standing(self, character: FslCharacter) -> str:
        return f"{character.xp} XP to spend"

    def changes(self, old: FslCharacter, new: FslCharacter, one_move: bool = False) -> Iterable[Change]:
        return differences.changes(old, new, self.game.rules)

    def after_game(self, character: FslCharacter) -> Dialogue[FslCharacter]:
        return interviews.after_game(self, character)

    def creation(self) -> Dialogue[FslCharacter]:
        return interviews.creation(self.game.rules)
