"""How a Bigfoot character is made, and grows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ...core.changes import Change
from ...core.character import Step
from ...core.dialogue import Dialogue
from ...core.moves import Advancement
from ...core.words import counted
from . import differences, interviews, moves
from .character import BigfootCharacter, Questions


class BigfootAdvancement(Advancement[BigfootCharacter]):
    move_types = (
        moves.Raise,
        moves.AddStrength,
        moves.AddTrick,
        moves.TradeStruggle,
        moves.Replace,
        moves.AddTreasure,
        moves.Heal,
        moves.EndGame,
    )

    def standing(self, character: BigfootCharacter) -> str:
        return f"{counted(self.game.earned(character), 'level-up')} so far"

    def merged_values(
        self, base: BigfootCharacter, ours: BigfootCharacter, theirs: BigfootCharacter, merged: BigfootCharacter
    ) -> dict[str, Any]:
        """Their ticks from a new game count, though the last game had the same ones and a level-up has used those."""
        if not any(step.move == moves.EndGame.name for step in theirs.history[len(base.history) :]):
            return {}
        ticks = {name: tick or getattr(merged.questions, name) for name, tick in vars(theirs.questions).items()}
        return {"questions": Questions(**ticks)}

    def after_merge(self, character: BigfootCharacter, versions: Sequence[BigfootCharacter]) -> BigfootCharacter:
        """A new Trick follows a Strength that the other side renamed, and the count covers both sides' level-ups."""
        renamed = {
            old.name: new.name
            for version in versions
            for old, new in zip(version.strengths, character.strengths, strict=False)
            if not character.strength(old.name) and not version.strength(new.name)
        }
        tricks = tuple(replace(it, tricks_up=renamed.get(it.tricks_up, it.tricks_up)) for it in character.tricks)
        count = None if character.level_ups is None else max(character.level_ups, self.game.spent(character))
        return replace(character, tricks=tricks, level_ups=count)

    def changes(self, old: BigfootCharacter, new: BigfootCharacter, one_move: bool = False) -> Iterable[Change]:
        return differences.changes(old, new, self.game.rules, one_move)

    def groundwork(self, character: BigfootCharacter, step: Step, later: BigfootCharacter) -> BigfootCharacter:
        if step.move not in (moves.Raise.name, moves.AddTrick.name, moves.Replace.name) or not step.args:
            return character
        # The move names something that came by hand, which a later version knows by its last argument.
        known_as = step.args[-1]
        name = step.args[0] if step.move == moves.Replace.name else known_as
        rows, _, _ = differences.paired_strengths(character, later)
        earlier = {new.name: old.name for old, new in rows} | {later.struggle.name: character.struggle.name}
        if known_as in earlier:
            return self.apply(character, moves.Replace.name, earlier[known_as], name, record=False)
        if later.strength(known_as):
            edited = self.replay(character, Step(moves.AddStrength.name, (name,)), later)
            return replace(edited, level_ups=character.level_ups) if later.level_ups is None else edited
        return character

    def after_game(self, character: BigfootCharacter) -> Dialogue[BigfootCharacter]:
        return interviews.after_game(self, character)

    def creation(self) -> Dialogue[BigfootCharacter]:
        return interviews.creation(self.game.rules)
