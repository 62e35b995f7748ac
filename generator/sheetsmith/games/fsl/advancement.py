"""How an FSL character is made, and grows."""

from ...core.moves import Advancement
from . import moves
from .character import FslCharacter


class FslAdvancement(Advancement[FslCharacter]):
    move_types = (moves.Award, moves.AddTrait, moves.Raise, moves.RemoveNegative, moves.AddNegative, moves.Exchange)

    def standing(self, character: FslCharacter) -> str:
        return f"{character.xp} XP to spend"
