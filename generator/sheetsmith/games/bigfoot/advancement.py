"""How a Bigfoot character is made, and grows."""

from ...core.moves import Advancement
from ...core.words import counted
from . import moves
from .character import BigfootCharacter


class BigfootAdvancement(Advancement[BigfootCharacter]):
    move_types = (
        moves.Raise,
        moves.AddStrength,
        moves.AddTrick,
        moves.TradeStruggle,
        moves.Replace,
        moves.Heal,
        moves.EndGame,
    )

    def standing(self, character: BigfootCharacter) -> str:
        return f"{counted(moves.level_ups(character, self.game.rules), 'level-up')} so far"
