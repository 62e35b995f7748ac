"""The odds that are printed on an FSL sheet. They are captions, since they differ with each character's dice."""

from fractions import Fraction
from functools import lru_cache

from ....core.odds import percent
from .. import odds
from ..character import TAGS, FslCharacter
from ..rolls import Attempt
from ..rules import FslRules

ROWS = 4


def captions(character: FslCharacter | None, rules: FslRules) -> dict[str, str]:
    """A character's rows end with one artifact or fickle trait. A sheet with no dice shows both starting pairs."""
    if character is None or not (character.skill and character.luck):
        title = "for the starting dice"
        rows = [
            (f"{tag.capitalize()}, {name.lower()}", row)
            for tag in TAGS
            for name, row in odds.by_trait(rules.start(tag), rules)[1:]
        ]
    else:
        title = f"for Skill d{character.skill} and Luck d{character.luck}"
        other_dice_first = sorted(odds.specials(character, rules), key=lambda named: named[1].dice == character.dice)
        special = [(f"With {name}", row) for name, row in other_dice_first]
        rows = [*odds.by_trait(character.dice, rules), *special, odds.by_effect(character.dice, rules)[0]]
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
