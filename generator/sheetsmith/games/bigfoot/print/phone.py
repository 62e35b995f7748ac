"""The tables from which phone.js plays Bigfoot. Each entry is what `rolls` did when it was tried."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any

from ....core import limits
from ....core.art import Drawing
from ....core.dice_art import pip_die
from ....core.odds import OddsTable, percent
from ....core.phone import Phone
from .. import rolls
from ..character import BigfootCharacter, Questions, Strength, Struggle, Treasure, Trick
from ..moves import PERMANENT, AddTreasure, EndGame
from ..rolls import ROLLED, Outcome, Roll

Changes = list[tuple[list[str | int], object]]
"""The path and new value of each thing that changes. An item that is discarded becomes None."""

_ANY_DICE = (1, 1)
_STRUGGLE = "struggle"
_BOOSTS: dict[str, Callable[[Roll], Roll]] = {
    "Trick": Roll.use_trick,
    "Treasure": partial(Roll.use_treasure, name="0"),
    "Push": Roll.push,
}


class BigfootPhone(Phone[BigfootCharacter]):
    script = Path(__file__).with_name("phone.js")

    def words(self) -> Mapping[str, str]:
        return {**super().words(), **{it.title: self.game.words.terms.renamed(it.title) for it in Outcome}}

    def tables(self) -> Mapping[str, Any]:
        rules = self.game.rules
        values, faces = range(rules.lowest_value, rules.maximum_value + 1), range(1, rules.die_sides + 1)
        most = rules.maximum_value - rules.lowest_value
        shifts = [shift for shift in range(-most, most + 1) if shift % rules.shift == 0]
        taken = [boosts for count in range(len(_BOOSTS) + 1) for boosts in combinations(sorted(_BOOSTS), count)]
        return {
            "outcomes": [outcome.title for outcome in Outcome],
            "stressOn": Outcome.TROUBLED,
            "sides": rules.die_sides,
            "shifts": shifts,
            "shifted": {value: [rolls.shifted(value, shift, rules) for shift in shifts] for value in values},
            "throws": {v: [[rolls.outcome(one, two, v, rules) for two in faces] for one in faces] for v in values},
            "chances": {value: percent(rolls.fair_or_better(value, rules)) for value in values},
            "steps": {
                "+".join(boosts): {boost: [self._step(boosts, boost, it) for it in Outcome] for boost in _BOOSTS}
                for boosts in taken
            },
            # By whether it is permanent, and then by whether it is used. Each is tried as the first in its list.
            "treasures": [
                [self._treasure(Treasure("0", permanent=permanent, used=used)) for used in (False, True)]
                for permanent in (False, True)
            ],
            "addTreasure": {
                "move": AddTreasure.name,
                "permanent": PERMANENT,
                "most": limits.LIST_LENGTH,
                "longest": limits.NAME_LENGTH,
            },
            "endGame": EndGame.name,
        }

    def _step(self, taken: tuple[str, ...], boost: str, outcome: Outcome) -> Outcome | str:
        """Where a boost takes a roll that has had some already, or the key of the words for why it may not."""
        ready = BigfootCharacter(strengths=(Strength("0"),), tricks=(Trick("0", "", "0"),), treasures=(Treasure("0"),))
        try:
            return _BOOSTS[boost](Roll(self.game.rules, ready, "0", 0, outcome, taken)).outcome
        except ValueError:
            if outcome is Outcome.SUPER:
                return "at the top"
            return "one each" if self.game.rules.boosts_stack else "one step"

    def tables_of(self, character: BigfootCharacter) -> Mapping[str, Any]:
        fresh = _numbered(character)
        worn = [_with(fresh, stressed=count) for count in range(len(fresh.strengths) + 1)]
        spent = replace(_with(fresh, used=True), questions=Questions(True, True, True))
        return {
            "strengths": [self._strength(fresh, strength) for strength in fresh.strengths],
            "struggle": self._use(fresh, _STRUGGLE),
            "undefined": self._use(fresh, None),
            "stressedOut": list(map(rolls.is_stressed_out, worn)),
            "heal": _changes(worn[-1], rolls.heal(worn[-1])),
            "newScene": _changes(spent, rolls.new_scene(spent)),
            "endGame": self._end_game(spent),
            "levelUps": self.game.earned(character),
        }

    def _strength(self, fresh: BigfootCharacter, strength: Strength) -> dict[str, Any]:
        """`states` goes by whether it is Stressed, and then by whether its Trick is used."""
        trick = fresh.trick_on(strength)
        alone = replace(fresh, strengths=(strength,), tricks=(trick,) if trick else ())
        states = [
            [self._use(_with(alone, stressed, used), strength.name) for used in (False, True)] for stressed in (0, 1)
        ]
        stress = _changes(alone, rolls.stress(alone, strength.name))
        return {"trick": trick and int(trick.name), "states": states, "stress": stress}

    def _use(self, character: BigfootCharacter, using: str | None) -> dict[str, Any]:
        """A roll's value, what the roll itself changes, and what a Trick and a Push would."""
        roll, strength = rolls.roll(character, using, _ANY_DICE, self.game.rules), character.strength(using or "")
        return {
            "value": roll.value,
            "changes": _changes(character, roll.character),
            "Trick": _tried(
                roll, Roll.use_trick, "is used" if strength and character.trick_on(strength) else "no trick"
            ),
            "Push": _tried(roll, Roll.push, "is stressed" if strength else "no push"),
        }

    def _treasure(self, treasure: Treasure) -> dict[str, Any]:
        owner = BigfootCharacter(treasures=(treasure,))
        roll = rolls.roll(owner, None, _ANY_DICE, self.game.rules)
        return {
            "use": _tried(roll, _BOOSTS["Treasure"], "is used"),
            "newScene": _changes(owner, rolls.new_scene(owner)),
            "endGame": self._end_game(owner),
        }

    def _end_game(self, character: BigfootCharacter) -> Changes:
        return _changes(character, EndGame(self.game.rules).make(character, (), ""))

    def dice(self, character: BigfootCharacter) -> Mapping[str, Drawing]:
        return {str(face): pip_die(face, 40) for face in range(1, self.game.rules.die_sides + 1)}

    def odds(self, character: BigfootCharacter) -> Sequence[OddsTable]:
        rules, words = self.game.rules, self.game.words
        uses = [("strength", value) for value in sorted({it.value for it in character.strengths}, reverse=True)]
        uses += [("undefined", rules.undefined_value), ("struggle", rules.struggle_value)]
        rows = tuple(
            (words(f"play.odds.{use}", value=value), tuple(rolls.odds(value, rules).values()))
            for use, value in [*uses, ("stressed", rules.stressed_value)]
        )
        names = tuple(words.terms.renamed(it.title) for it in ROLLED)
        return [OddsTable(words("play.odds"), words("play.odds.corner"), names, rows)]


def _numbered(character: BigfootCharacter) -> BigfootCharacter:
    """A character with nothing ticked and no Treasure, whose things are named by their places."""
    places = {strength: str(at) for at, strength in enumerate(character.strengths)}
    tied = {character.trick_on(strength): place for strength, place in places.items()}
    return BigfootCharacter(
        strengths=tuple(Strength(place, strength.value) for strength, place in places.items()),
        struggle=Struggle(_STRUGGLE),
        tricks=tuple(Trick(str(at), tricks_up=tied[trick]) for at, trick in enumerate(character.tricks)),
    )


def _with(character: BigfootCharacter, stressed: int = 0, used: bool = False) -> BigfootCharacter:
    """A character with so many Strengths Stressed, and with every Trick used or none."""
    strengths = tuple(replace(it, stressed=at < stressed) for at, it in enumerate(character.strengths))
    return replace(character, strengths=strengths, tricks=tuple(replace(it, used=used) for it in character.tricks))


def _tried(roll: Roll, boost: Callable[[Roll], Roll], why_not: str) -> Changes | str:
    try:
        return _changes(roll.character, boost(roll).character)
    except ValueError:
        return why_not


def _changes(before: BigfootCharacter, after: BigfootCharacter) -> Changes:
    """What differs between two versions of a numbered character."""
    changes: Changes = []
    pairs: list[tuple[list[str | int], Any, Any]] = [(["questions"], before.questions, after.questions)]
    for key in ("strengths", "tricks", "treasures"):
        later = {thing.name: thing for thing in getattr(after, key)}
        pairs += [([key, int(thing.name)], thing, later.get(thing.name)) for thing in getattr(before, key)]
    for path, old, new in pairs:
        if new is None:
            changes.append((path, None))
        elif new != old:
            changes += [([*path, name], value) for name, value in vars(new).items() if value != getattr(old, name)]
    return changes
