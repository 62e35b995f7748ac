"""How an FSL character is made, and grows."""

from collections.abc import Iterable
from dataclasses import replace

from ...core import limits
from ...core.changes import Change, match
from ...core.character import Step
from ...core.dialogue import Dialogue
from ...core.moves import Advancement
from . import differences, interviews, moves
from .character import FslCharacter


class FslAdvancement(Advancement[FslCharacter]):
    move_types = (
        moves.Award,
        moves.AddTrait,
        moves.Raise,
        moves.RemoveNegative,
        moves.AddNegative,
        moves.Exchange,
        moves.AddArtifact,
    )

    def standing(self, character: FslCharacter) -> str:
        return f"{character.xp} XP to spend"

    def changes(self, old: FslCharacter, new: FslCharacter, one_move: bool = False) -> Iterable[Change]:
        return differences.changes(old, new, self.game.rules, one_move)

    def groundwork(self, character: FslCharacter, step: Step, later: FslCharacter) -> FslCharacter:
        move = self.moves.get(step.move)
        if move is None or not step.args:
            return character
        # Every edit is made as if there were XP to spare, and what was lacking must then have been awarded.
        edited = replace(character, xp=limits.NUMBER)
        if isinstance(move, moves.RemoveNegative):
            edited = self._with_typed_negatives(edited, move, step.args[0], later)
        elif isinstance(move, moves.Exchange) and not moves.name_taken(edited.positive_traits, step.args[0]):
            edited = self._with_exchanged_trait(edited, step, later)
        return replace(edited, xp=max(character.xp - (limits.NUMBER - edited.xp), move.cost(step.args[0])))

    def _with_typed_negatives(
        self, character: FslCharacter, move: moves.Purchase, removed: str, later: FslCharacter
    ) -> FslCharacter:
        """A negative trait is often typed straight in: the one that was removed, or another that allowed that."""
        recorded = {past.args for past in later.history if past.move == moves.AddNegative.name}
        for name in (removed, *(trait.name for trait in later.negative_traits if (trait.name,) not in recorded)):
            if not moves.name_taken(character.negative_traits, name) and (name == removed or move.limit(character, "")):
                character = self.apply(character, moves.AddNegative.name, name, record=False)
        return character

    def _with_exchanged_trait(self, character: FslCharacter, exchange: Step, later: FslCharacter) -> FslCharacter:
        """A trait that was exchanged away came in place of one that vanished with no record, or else it was bought."""
        recorded = {past.args[:1] for past in later.history if past.move == moves.Exchange.name}
        _, lost, _ = match(character.positive_traits, later.positive_traits)
        regained = [trait for trait in character.positive_traits if trait.name == exchange.args[-1]]
        if vanished := regained or [trait for trait in lost if (trait.name,) not in recorded]:
            return self.apply(character, moves.Exchange.name, vanished[0].name, exchange.args[0], record=False)
        return self.apply(character, moves.AddTrait.name, exchange.args[0], record=False)

    def after_game(self, character: FslCharacter) -> Dialogue[FslCharacter]:
        return interviews.after_game(self, character)

    def creation(self) -> Dialogue[FslCharacter]:
        return interviews.creation(self.game.rules)
