"""How an FSL character is made, and grows."""

from collections.abc import Iterable
from dataclasses import replace

from ...core.changes import Change
from ...core.character import Step
from ...core.dialogue import Dialogue
from ...core.moves import Advancement
from . import differences, interviews, moves
from .character import FslCharacter


class FslAdvancement(Advancement[FslCharacter]):
    move_types = (moves.Award, moves.AddTrait, moves.Raise, moves.RemoveNegative, moves.AddNegative, moves.Exchange)

    def standing(self, character: FslCharacter) -> str:
        return f"{character.xp} XP to spend"

    def changes(self, old: FslCharacter, new: FslCharacter, one_move: bool = False) -> Iterable[Change]:
        return differences.changes(old, new, self.game.rules, one_move)

    def groundwork(self, character: FslCharacter, step: Step, later: FslCharacter) -> FslCharacter:
        move = self.moves.get(step.move)
        if move is None or not step.args:
            return character
        if isinstance(move, moves.RemoveNegative):
            # A curse is often written straight onto the sheet: this one, or the one that let it go.
            recorded = {past.args for past in later.history if past.move == moves.AddNegative.name}
            curses = [trait.name for trait in later.negative_traits if (trait.name,) not in recorded]
            for name in (step.args[0], *curses):
                held = character.negative_traits
                if not moves.name_taken(held, name) and (name == step.args[0] or move.limit(character, "")):
                    character = self.apply(character, moves.AddNegative.name, name, record=False)
        return replace(character, xp=max(character.xp, move.cost(step.args[0])))

    def after_game(self, character: FslCharacter) -> Dialogue[FslCharacter]:
        return interviews.after_game(self, character)

    def creation(self) -> Dialogue[FslCharacter]:
        return interviews.creation(self.game.rules)
