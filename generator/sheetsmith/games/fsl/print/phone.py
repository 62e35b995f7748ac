"""The tables from which phone.js plays FSL. A die may have any size, so the script does the last sum."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from ....core.art import Drawing
from ....core.dice_art import shaped_die
from ....core.odds import OddsTable
from ....core.phone import Phone
from .. import odds, rolls
from ..character import EFFECTS, FslCharacter
from ..moves import Award
from ..rolls import FACES, SIGNS, TURNS, Attempt
from .art import fudge_die

_COLUMNS = 3
_SIZE = 40


class FslPhone(Phone[FslCharacter]):
    script = Path(__file__).with_name("phone.js")

    def tables(self) -> Mapping[str, Any]:
        rules, d6 = self.game.rules, rolls.D6_FACES
        together = [effects for count in range(len(EFFECTS) + 1) for effects in combinations(sorted(EFFECTS), count)]
        return {
            "effects": EFFECTS,
            "faces": {face: [number for number, it in d6.items() if it == face] for face in d6.values()},
            "readings": {"+".join(it): {face: self._reading(face, it) for face in FACES} for it in together},
            "signs": SIGNS,
            "succeeds": {name: rolls.succeeds(by, 0, rules) for name, by in (("under", -1), ("tie", 0), ("over", 1))},
            "traits": {
                "positive_traits": rolls.net_modifier(1, 0, rules),
                "negative_traits": rolls.net_modifier(0, 1, rules),
            },
            "target": {
                "least": rules.targets[0],
                "step": rules.target_step,
                "first": rules.targets[len(rules.targets) // 4],
            },
            "award": {"move": Award.name, "amounts": list(range(1, rules.max_award + 1))},
        }

    def _reading(self, face: str, effects: Sequence[str]) -> dict[str, Any]:
        """What to do with the other two dice, and the keys of the words that say why."""
        operation = rolls.operation(face, effects, self.game.rules)
        why = [f"shows.{face}"]
        for effect in effects:
            before, after = TURNS[effect]
            why.append(
                f"idle.{effect}" if before != FACES[face] else f"turns.{effect}" if after == operation else "cancelled"
            )
        return {"operation": operation, "why": why}

    def tables_of(self, character: FslCharacter) -> Mapping[str, Any]:
        rules = self.game.rules
        helping, hindering = (range(len(it) + 1) for it in (character.positive_traits, character.negative_traits))
        # Each thing is tried alone, since a trait and an artifact may share a name.
        return {
            "dice": vars(character.dice),
            "modifiers": [[rolls.net_modifier(up, down, rules) for down in hindering] for up in helping],
            **{
                key: [self._brings(FslCharacter(**{key: (thing,)}), thing.name) for thing in getattr(character, key)]  # type: ignore[arg-type]
                for key in ("positive_traits", "negative_traits", "artifacts")
            },
        }

    def _brings(self, owner: FslCharacter, name: str) -> dict[str, Any]:
        """The effects that a thing brings to a roll, and the dice that it replaces."""
        attempt = rolls.attempt(owner, self.game.rules, [name])
        return {"effects": sorted(attempt.effects), "dice": {die: it for die, it in vars(attempt.dice).items() if it}}

    def dice(self, character: FslCharacter) -> Mapping[str, Drawing]:
        sizes = {character.skill, character.luck}
        sizes |= {sides for it in character.artifacts for sides in (it.skill, it.luck) if sides}
        # The script writes the number that was thrown over this one.
        shaped = {f"d{sides}": shaped_die(sides, _SIZE, str(sides)) for sides in sorted(sizes)}
        return {**{face: fudge_die(face, _SIZE * 0.8) for face in FACES}, **shaped}

    def odds(self, character: FslCharacter) -> Sequence[OddsTable]:
        rules, words, dice = self.game.rules, self.game.words, character.dice
        specials = odds.specials(character, rules)
        groups = [specials[at : at + _COLUMNS] for at in range(0, len(specials), _COLUMNS)]
        title = "play.odds.specials part" if len(groups) > 1 else "play.odds.specials"
        return [
            self._by_target(words("play.odds.traits"), odds.by_trait(dice, rules, words)),
            self._by_target(words("play.odds.effects"), odds.by_effect(dice, rules, words)),
            *(
                self._by_target(words(title, number=number, count=len(groups)), group)
                for number, group in enumerate(groups, 1)
            ),
        ]

    def _by_target(self, title: str, attempts: Sequence[tuple[str, Attempt]]) -> OddsTable:
        rows = tuple(
            (str(target), tuple(it.chance(target) for _, it in attempts)) for target in self.game.rules.targets
        )
        return OddsTable(title, self.game.words("odds.target"), tuple(name for name, _ in attempts), rows)
