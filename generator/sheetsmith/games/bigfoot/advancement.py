"""How a Bigfoot character is made, and grows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from ...core.changes import Change
from ...core.character import Step
from ...core.dialogue import Dialogue
from ...core.moves import Advancement
from ...core.words import counted
from . import differences, interviews, legality, moves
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
    closing_move = moves.EndGame.name

    def owed(self, character: BigfootCharacter) -> int:
        return legality.owed(character, self.game.rules)

    def standing(self, character: BigfootCharacter) -> str:
        taken, owed = f"{counted(self.game.earned(character), 'level-up')} so far", self.owed(character)
        return f"{taken}, {owed:,} owed" if owed else taken

    def merged_values(
        self, base: BigfootCharacter, ours: BigfootCharacter, theirs: BigfootCharacter, merged: BigfootCharacter
    ) -> dict[str, Any]:
        """A level-up that both sides know of is owed once, and one that only one side knows of is not lost."""
        values: dict[str, Any] = {}
        totals = (ours.level_ups_earned, theirs.level_ups_earned)
        if base.level_ups_earned not in totals:
            values["level_ups_earned"] = max(totals, key=lambda total: total or 0)
        their_moves = [self.moves.get(step.move) for step in theirs.history[len(base.history) :]]
        recorded = sum(isinstance(move, moves.LevelUp) for move in their_moves)
        explained = max(self.game.earned(base) + recorded, base.level_ups_earned or 0, theirs.level_ups_earned or 0)
        if theirs.questions.all_ticked and self.game.earned(theirs) > explained:
            # They took a level-up by hand, and left on the ticks that earned it.
            values["questions"] = Questions()
        elif any(isinstance(move, moves.EndGame) for move in their_moves):
            # Their ticks from a new game count, though the last game had the same ones and a level-up has used those.
            ticks = {name: tick or getattr(merged.questions, name) for name, tick in vars(theirs.questions).items()}
            values["questions"] = Questions(**ticks)
        return values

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
        mended = replace(character, tricks=tricks, level_ups=count)
        return legality.with_banked(mended, legality.banked(mended, self.game.rules), self.game.rules)

    def changes(self, old: BigfootCharacter, new: BigfootCharacter, one_move: bool = False) -> Iterable[Change]:
        return differences.changes(old, new, self.game.rules, one_move)

    def replay(self, character: BigfootCharacter, step: Step, later: BigfootCharacter) -> BigfootCharacter:
        # No history records ticks. If the later version has earned nothing more, they were gone when the game ended.
        if step.move == moves.EndGame.name and self._total_earned(later) <= self._total_earned(character):
            character = replace(character, questions=Questions())
        return super().replay(character, step, later)

    def _total_earned(self, character: BigfootCharacter) -> int:
        return self.game.earned(character) + legality.banked(character, self.game.rules)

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
