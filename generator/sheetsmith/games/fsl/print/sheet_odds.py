"""The odds that are printed on an FSL sheet. They are captions, since they differ with each character's dice."""

from fractions import Fraction
from functools import lru_cache

from ....core.odds import percent
from ....core.wording import Wording
from ....core.words import signed
from .. import odds
from ..character import TAGS, FslCharacter
from ..rolls import Attempt
from ..rules import FslRules

ROWS = 4


def captions(character: FslCharacter | None, rules: FslRules, words: Wording) -> dict[str, str]:
    """A character's rows end with one artifact or fickle trait. A sheet with no dice shows both starting pairs."""
    if character is None or not (character.skill and character.luck):
        title = words("sheet.odds at first")
        rows = [
            (
                words(f"odds.{tag} trait" if by else f"odds.{tag}", by=signed(by)),
                Attempt(rules, rules.start(tag), by),
            )
            for tag in TAGS
            for by in (0, rules.trait_value)
        ]
    else:
        dice, title = character.dice, words("sheet.odds for", skill=character.skill, luck=character.luck)
        other_dice_first = sorted(odds.specials(character, rules), key=lambda named: named[1].dice == dice)
        special = [(words("odds.with", name=name), row) for name, row in other_dice_first]
        rows = [*odds.by_trait(dice, rules, words), *special, odds.by_effect(dice, rules, words)[0]]
    shown = {"odds": title}
    for index, (name, row) in enumerate(rows[:ROWS]):
        shown[f"odds {index}"] = name
        shown.update(_chances(index, row))
    return shown


@lru_cache(maxsize=1024)
def _chances(index: int, row: Attempt) -> dict[str, str]:
    return {f"odds {index} {target}": _in_percent(row.chance(target)) for target in row.rules.targets}


def _in_percent(chance: Fraction) -> str:
    return f"{percent(chance)}{'%' if chance else ''}"
