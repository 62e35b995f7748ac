"""How an FSL character is made, and grows."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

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
    closing_move = moves.Award.name

    def standing(self, character: FslCharacter) -> str:
        return f"{character.xp} XP to spend"

    def merged_values(
        self, base: FslCharacter, ours: FslCharacter, theirs: FslCharacter, merged: FslCharacter
    ) -> dict[str, Any]:
        """XP is a running total, so the awards and purchases of both sides count."""
        recorded = [self._recorded(it) - self._recorded(base) for it in (ours, theirs)]
        gained = [self.game.earned(it) - self.game.earned(base) for it in (ours, theirs)]
        typed = [whole - part for whole, part in zip(gained, recorded, strict=True)]
        if all(typed) or base.history == ours.history == theirs.history:
            return {}
        # What one side typed in and the other recorded is taken for one award.
        by_hand = sum(own for own, other in zip(typed, reversed(recorded), strict=True) if own != other)
        earned = self.game.earned(base) + self._recorded(merged) - self._recorded(base) + by_hand
        xp = earned - self.game.spent(merged)
        return {"xp": xp} if xp >= 0 else {}

    def _recorded(self, character: FslCharacter) -> int:
        """The awards in a history, less the purchases that leave no trace on a sheet (F7)."""
        total = 0
        for step in character.history:
            if step.move == moves.Award.name:
                total += sum(int(count) for count in step.args if count.isdecimal())
            elif step.move in (moves.RemoveNegative.name, moves.Exchange.name):
                total -= self.moves[step.move].cost("")
        return total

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
