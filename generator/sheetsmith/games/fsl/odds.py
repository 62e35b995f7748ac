"""FSL's odds as tables."""

from collections.abc import Iterable, Iterator
from itertools import product

from ...core.odds import OddsTable
from ...core.wording import Wording
from ...core.words import signed
from .character import EFFECTS, FslCharacter
from .rolls import Attempt, attempt, ways
from .rules import Dice, FslRules


def by_trait(dice: Dice, rules: FslRules, words: Wording) -> list[tuple[str, Attempt]]:
    """A normal roll with a negative trait, with none, and with a positive one."""
    modifiers = (-rules.trait_value, 0, rules.trait_value)
    return [
        (words("odds.trait" if by else "odds.no trait", by=signed(by)), Attempt(rules, dice, by)) for by in modifiers
    ]


def by_effect(dice: Dice, rules: FslRules, words: Wording) -> list[tuple[str, Attempt]]:
    """A roll with no trait under each effect."""
    return [(words(f"row.{effect}"), Attempt(rules, dice, 0, frozenset([effect]))) for effect in EFFECTS]


def specials(character: FslCharacter, rules: FslRules) -> list[tuple[str, Attempt]]:
    """A roll with each artifact or fickle trait that changes more than the skill die's number."""
    names = [item.name for item in character.artifacts if item.effect or item.skill or item.luck]
    names += [trait.name for trait in (*character.positive_traits, *character.negative_traits) if trait.fickle]
    return [(name, attempt(character, rules, [name])) for name in names]


def _table(title: str, rows: Iterable[tuple[str, Attempt]], rules: FslRules) -> OddsTable:
    chances = tuple((name, tuple(row.chance(target) for target in rules.targets)) for name, row in rows)
    return OddsTable(title, "Target", tuple(map(str, rules.targets)), chances)


def tables(character: FslCharacter | None, rules: FslRules, words: Wording) -> Iterator[OddsTable]:
    """A character's chances, or those of both starting pairs and then of every pair."""
    pairs = [("", character.dice)] if character else [("skilled, ", rules.skilled), ("lucky, ", rules.lucky)]
    for tag, dice in pairs:
        rows = by_trait(dice, rules, words) + by_effect(dice, rules, words)
        rows += [(f"With {name}", row) for name, row in specials(character, rules)] if character else []
        yield _table(f"Chance in 100 of success: {tag}skill d{dice.skill} and luck d{dice.luck}", rows, rules)
    if character is None:
        every = ((str(dice), Attempt(rules, dice)) for dice in _every_pair(rules))
        yield _table("Chance in 100 of success for each skill/luck, on a normal roll with no trait", every, rules)


def _every_pair(rules: FslRules) -> list[Dice]:
    return [Dice(skill, luck) for skill, luck in product(rules.skill_dice, rules.luck_dice)]


def counts(character: FslCharacter | None, rules: FslRules) -> Iterator[dict[str, str | int]]:
    """The throws that succeed, for each pair of dice, trait, effect and target."""
    if character is None:
        pairs = _every_pair(rules)
    else:
        pairs = list(dict.fromkeys([character.dice, *(row.dice for _, row in specials(character, rules))]))
    modifiers = (-rules.trait_value, 0, rules.trait_value)
    for dice, modifier, mode, target in product(pairs, modifiers, ("normal", *EFFECTS), rules.targets):
        successes, total = ways(dice, target, rules, modifier, () if mode == "normal" else (mode,))
        yield {
            "skill": f"d{dice.skill}",
            "luck": f"d{dice.luck}",
            "modifier": modifier,
            "mode": mode,
            "target": target,
            "successes": successes,
            "total": total,
        }
