"""Which Bigfoot characters are legal (B1 to B12)."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...core.character import Fault, Missing, repeats
from ...core.kinds import Implied
from ...core.words import KeyPath, counted, fold, listed, quote, spelled, way_out
from ...core.yaml_mistakes import as_yaml
from .character import UNSET, BigfootCharacter, Strength, Trick
from .rules import BigfootRules

# "Fuzzy 7", "Fuzzy (7)", "Fuzzy: 7" or "Fuzzy - 7", but not "R7" or "Catch-7".
_VALUE_IN_NAME = re.compile(r"(?:[\s:=](\d{1,3})|[(\[](\d{1,3})[)\]])$")


def settle(character: BigfootCharacter, rules: BigfootRules) -> BigfootCharacter:
    """Give each Strength a value, and spell each Trick's link as its Strength is spelled."""
    strengths = tuple(
        replace(it, value=Implied(rules.starting_value)) if it.value == UNSET else it for it in character.strengths
    )
    names = {fold(strength.name): strength.name for strength in strengths}
    tricks = tuple(_tied_to(names.get(fold(it.tricks_up), it.tricks_up), it) for it in character.tricks)
    if (strengths, tricks) == (character.strengths, character.tricks):
        return character
    return replace(character, strengths=strengths, tricks=tricks)


def _tied_to(strength: str, trick: Trick) -> Trick:
    return trick if trick.tricks_up == strength else replace(trick, tricks_up=strength)


def least_level_ups(character: BigfootCharacter, rules: BigfootRules) -> int:
    """B12."""
    raises = sum(max(0, strength.value - rules.starting_value) // rules.step for strength in character.strengths)
    strengths = max(0, len(character.strengths) - rules.starting_strengths)
    return raises + strengths + max(0, len(character.tricks) - rules.starting_tricks)


def level_ups(character: BigfootCharacter, rules: BigfootRules) -> int:
    """The level-ups taken: as declared, or else the least that the sheet shows (B12)."""
    return least_level_ups(character, rules) if character.level_ups is None else character.level_ups


def banked(character: BigfootCharacter, rules: BigfootRules) -> int:
    """The level-ups that earlier games earned and that are not yet taken, by a move or by hand."""
    return max(0, (character.level_ups_earned or 0) - level_ups(character, rules))


def owed(character: BigfootCharacter, rules: BigfootRules) -> int:
    """The banked level-ups, and the one that this game's ticks have earned (B25)."""
    return banked(character, rules) + character.questions.all_ticked


def with_banked(character: BigfootCharacter, count: int, rules: BigfootRules) -> BigfootCharacter:
    """A character with so many level-ups banked. With none, it keeps no total of those earned."""
    return replace(character, level_ups_earned=level_ups(character, rules) + count if count else None)


def faults(character: BigfootCharacter, rules: BigfootRules) -> Iterator[Fault]:
    """The rules that any character must keep."""
    yield from _names(character, rules)
    yield from _values(character, rules)
    yield from _tricks(character, rules)
    if character.level_ups is not None and character.level_ups < (least := least_level_ups(character, rules)):
        yield Fault(
            ("level_ups",),
            f"Level Ups is {character.level_ups}, but these Strengths and Tricks take at least {least}. "
            f"Use {least} or more, or leave it out.",
        )


def faults_as_new(character: BigfootCharacter, rules: BigfootRules) -> Iterator[Fault]:
    """The further rules for a character that has not been played."""
    for key, noun, start in (
        ("strengths", "Strength", rules.starting_strengths),
        ("tricks", "Trick", rules.starting_tricks),
    ):
        if (count := len(getattr(character, key))) > start:
            message = f"A new character has {counted(start, noun)}, but this one has {count}. Remove {count - start}."
            yield Fault((key, start), message)
    start = rules.starting_value
    for index, strength in enumerate(character.strengths):
        if strength.value != start and strength.value in rules.strength_values:
            message = f"{strength.name} is {strength.value}, but a new character's Strengths are {start}. Use {start}."
            yield Fault(("strengths", index, "value"), message)
        if strength.stressed:
            message = f"{strength.name} is Stressed, but a new character has no Stress yet. Clear it."
            yield Fault(("strengths", index, "stressed"), message)
    if character.treasures:
        yield Fault(("treasures",), "Treasures are given in play, so a new character has none. Remove them.")
    if character.level_ups:
        yield Fault(("level_ups",), "A new character has taken no level-ups. Use 0, or leave it out.")
    if character.level_ups_earned:
        yield Fault(("level_ups_earned",), "A new character has earned no level-ups. Leave it out.")


def _names(character: BigfootCharacter, rules: BigfootRules) -> Iterator[Fault]:
    if (count := len(character.strengths)) < rules.starting_strengths:
        yield Missing(
            ("strengths",),
            f"A character has at least {spelled(rules.starting_strengths)} Strengths, "
            f"{spelled(rules.strengths_per_part)} for each part of the concept, but this one has {count}. "
            f"Add {rules.starting_strengths - count}, each as an entry of its own.",
        )
    for index, name in repeats(character.strengths):
        yield Fault(
            ("strengths", index), f"Two Strengths are called {quote(name)}, but each needs its own name. Rename one."
        )
    if character.struggle.name and character.strength(character.struggle.name):
        message = f"{quote(character.struggle.name)} cannot be both a Strength and the Struggle. Rename one."
        yield Fault(("struggle",), message)


def _values(character: BigfootCharacter, rules: BigfootRules) -> Iterator[Fault]:
    low, high = rules.starting_value, rules.maximum_value
    at_maximum = []
    for index, strength in enumerate(character.strengths):
        path, value = ("strengths", index, "value"), strength.value
        if isinstance(value, Implied):
            yield from _value_in_name(strength, path[:-1], rules)
        if value < low:
            stress = " If it is Stressed, keep its value and mark it stressed." if value == rules.stressed_value else ""
            yield Fault(path, f"{strength.name} is {value}, but Strengths start at {low}. Use {low} or more.{stress}")
        elif value > high:
            yield Fault(path, f"{strength.name} is {value}, but Strengths stop at {high}. Use {high} or less.")
        elif value not in rules.strength_values:
            yield Fault(
                path, f"{strength.name} is {value}, but Strengths are odd numbers. Use {value - 1} or {value + 1}."
            )
        elif value == high:
            at_maximum.append((path, strength.name))
    if len(at_maximum) > rules.most_at_maximum:
        yield Fault(
            at_maximum[-1][0],
            f"{listed(name for _, name in at_maximum)} are {'both' if len(at_maximum) == 2 else 'all'} {high}, "
            f"but only {spelled(rules.most_at_maximum)} Strength may be {high}, Stressed or not. "
            f"Lower {'one' if len(at_maximum) == 2 else 'the others'} to {high - rules.step}.",
        )


def _value_in_name(strength: Strength, path: KeyPath, rules: BigfootRules) -> Iterator[Fault]:
    found = _VALUE_IN_NAME.search(strength.name[-5:])
    if not found or (number := int(found[1] or found[2])) not in rules.strength_values:
        return
    if name := strength.name.removesuffix(found[0]).rstrip(" :=,-–—"):
        hint = f"In YAML, write {{name: {as_yaml(name)}, value: {number}}}."
        message = (
            f"{quote(strength.name)} is all read as the name, of a Strength worth {strength.value}. Put the number "
            f"under Value. {hint} If the number is part of the name, give a value too."
        )
        yield Fault(path, message, "warning", hint)


def _tricks(character: BigfootCharacter, rules: BigfootRules) -> Iterator[Fault]:
    if len(character.tricks) < rules.starting_tricks:
        yield Missing(
            ("tricks",),
            f"A character has at least {spelled(rules.starting_tricks)} Trick, but this one has none. "
            "Name one, and the Strength that it tricks up.",
        )
    names = [strength.name for strength in character.strengths if strength.name]
    taken: dict[str, str] = {}
    for index, trick in enumerate(character.tricks):
        path, link, name = ("tricks", index, "tricks_up"), trick.tricks_up, trick.name or "This Trick"
        if not link:
            message = f"{name} is tied to no Strength, but every Trick has one."
            advice = "Say which it tricks up, or on a sheet move it to that Strength's row."
            yield Missing(path, f"{message} {advice} {way_out('', names)}".strip())
        elif link in taken:
            message = f"{taken[link]} and {name} both trick up {link}, but a Strength has one Trick at most."
            yield Fault(path, f"{message} Tie one of them to another Strength.")
        elif link in names:
            taken[link] = name
        elif fold(link) == fold(character.struggle.name):
            message = f"{name} tricks up {quote(link)}, but a Trick cannot be tied to the Struggle."
            yield Fault(path, f"{message} {way_out('', names)}".strip())
        else:
            message = f"{name} tricks up {quote(link)}, which {character.name or 'this character'} does not have."
            yield Fault(path, f"{message} {way_out(link, names)}".strip())
