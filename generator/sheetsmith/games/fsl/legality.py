"""Which FSL characters are legal (F1 to F7)."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...core.character import Fault, Missing, repeats
from ...core.words import fold, listed, quote, spelled
from .character import DICE, FslCharacter, Trait
from .rules import FslRules

# "Herbs +1", "Herbs (+1)" or "+1 Herbs". A minus needs a space or bracket before it, or Catch-22 would have one.
_MODIFIER = re.compile(
    r"(?:(?<!\s)\s*\(\s*([+−–-]\d+)\s*\)|(?<![\s\d])\s*(\+\d+)|(?<!\s)\s+([+−–-]\d+))$|^([+−–-]\d+)\s+(?=\S)"
)
_DIGIT = re.compile(r"\d")


def _modifier(name: str) -> tuple[str, int] | None:
    """A trait's name without the modifier that was typed with it, and that modifier."""
    found = _DIGIT.search(name) and _MODIFIER.search(name)
    if not found or not (rest := name[: found.start()] + name[found.end() :]):
        return None
    return rest, int(re.sub("[−–]", "-", found[found.lastindex or 0]))


def _sides(character: FslCharacter, rules: FslRules) -> Iterator[tuple[str, tuple[Trait, ...], int]]:
    yield "positive", character.positive_traits, rules.trait_value
    yield "negative", character.negative_traits, -rules.trait_value


def settle(character: FslCharacter, rules: FslRules) -> FslCharacter:
    """Give the tag's dice where none are typed, and take the +1 or -1 off each trait's name."""
    positive = tuple(_without_modifier(trait, rules.trait_value) for trait in character.positive_traits)
    negative = tuple(_without_modifier(trait, -rules.trait_value) for trait in character.negative_traits)
    if (positive, negative) != (character.positive_traits, character.negative_traits):
        character = replace(character, positive_traits=positive, negative_traits=negative)
    if (character.skill and character.luck) or not character.tag:
        return character
    start = rules.start(character.tag)
    return replace(character, skill=character.skill or start.skill, luck=character.luck or start.luck)


def _without_modifier(trait: Trait, value: int) -> Trait:
    while (typed := _modifier(trait.name)) and typed[1] == value:
        trait = replace(trait, name=typed[0])
    return trait


def least_xp(character: FslCharacter, rules: FslRules) -> int:
    """F7."""
    start = rules.start(character.tag)
    spent = max(0, len(character.positive_traits) - rules.starting_positive_traits) * rules.xp_cost.trait
    for die in DICE:
        steps = sum(getattr(start, die) < sides <= getattr(character, die) for sides in rules.steps(die))
        spent += steps * getattr(rules.xp_cost, die)
    return spent


def faults(character: FslCharacter, rules: FslRules) -> Iterator[Fault]:
    """The rules that any character must keep."""
    yield from _dice(character, rules)
    yield from _counts(character, rules)
    for side, traits, value in _sides(character, rules):
        key = f"{side}_traits"
        for index, name in repeats(traits):
            message = f"{quote(name)} is listed twice, but a trait is never worth more than {value:+}. Remove one."
            yield Fault((key, index), message)
        for index, trait in enumerate(traits):
            if typed := _modifier(trait.name):
                advice = "Move it to the other list" if typed[1] == -value else f"Write {quote(typed[0])}"
                yield Fault(
                    (key, index), f"{quote(trait.name)} is a {side} trait, so it is always {value:+}. {advice}."
                )
    helping = {fold(trait.name) for trait in character.positive_traits}
    for index, trait in enumerate(character.negative_traits):
        if trait.name and fold(trait.name) in helping:
            message = f"{quote(trait.name)} is both a positive and a negative trait, so the two cancel. Rename one."
            yield Fault(("negative_traits", index), message, "warning")


def faults_as_new(character: FslCharacter, rules: FslRules) -> Iterator[Fault]:
    """The further rules for a character that has not been played."""
    for die in DICE:
        sides, start = getattr(character, die), getattr(rules.start(character.tag), die)
        if character.tag and sides > start and sides in rules.steps(die):
            message = f"{die.capitalize()} is d{sides}, but a new {character.tag} character has d{start}. Use d{start}."
            yield Fault((die,), message)
    for side, traits, start in (
        ("positive", character.positive_traits, rules.starting_positive_traits),
        ("negative", character.negative_traits, rules.starting_negative_traits),
    ):
        if len(traits) > start:
            message = f"A new character's {side} traits number {spelled(start)}, but this one has {len(traits)}."
            yield Fault((f"{side}_traits", start), f"{message} Remove {len(traits) - start}.")
    if character.xp:
        yield Fault(("xp",), "XP is earned in play, so a new character has none. Use 0, or leave it out.")


def _dice(character: FslCharacter, rules: FslRules) -> Iterator[Fault]:
    for die in DICE:
        sides, steps = getattr(character, die), rules.steps(die)
        start = getattr(rules.start(character.tag), die) if character.tag else steps[0]
        if (sides in steps and sides >= start) or not (sides or character.tag):
            continue
        if sides > steps[-1]:
            rule = f"{die} stops at d{steps[-1]}"
        elif sides in steps:
            rule = f"a {character.tag} character starts at d{start} and never goes lower"
        else:
            rule = "only an artifact can give a die like that"
        allowed = listed((f"d{step}" for step in steps if step >= start), "or")
        yield Fault((die,), f"{die.capitalize()} is d{sides}, but {rule}. Use {allowed}.")


def _counts(character: FslCharacter, rules: FslRules) -> Iterator[Fault]:
    count, fewest, most = len(character.positive_traits), rules.starting_positive_traits, rules.max_positive_traits
    if count < fewest:
        yield Missing(
            ("positive_traits",),
            f"A character has at least {spelled(fewest)} positive traits, but this one has {count}. "
            f"Add {fewest - count}, each as an entry of its own.",
        )
    if count > most:
        message = f"A character has at most {spelled(most)} positive traits, but this one has {count}."
        yield Fault(("positive_traits", most), f"{message} Remove {count - most}.")
    if len(character.negative_traits) < rules.starting_negative_traits:
        yield Missing(
            ("negative_traits",),
            f"A character has at least {spelled(rules.starting_negative_traits)} negative trait, but this one has "
            "none. Name something that hinders them.",
        )
