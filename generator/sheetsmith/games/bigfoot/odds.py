"""Bigfoot's odds as tables."""

from collections.abc import Iterator

from ...core.odds import OddsTable
from . import rolls
from .character import BigfootCharacter
from .rules import BigfootRules


def _uses(character: BigfootCharacter, rules: BigfootRules) -> Iterator[tuple[str, int]]:
    for strength in character.strengths:
        yield (
            strength.name + (" (Stressed)" if strength.stressed else ""),
            rolls.value_of(character, strength.name, rules),
        )
    yield f"{character.struggle.name} (Struggle)", rules.struggle_value
    yield "Anything else", rules.undefined_value


def table(character: BigfootCharacter | None, rules: BigfootRules) -> OddsTable:
    """A row for each thing that a character can roll, or for each value of the ladder."""
    uses = _uses(character, rules) if character else ((name, value) for value, name in rules.ladder.items())
    return OddsTable(
        "Chance in 100 of each outcome, before a Trick or a Push",
        "Value",
        (*(outcome.title for outcome in rolls.ROLLED), "Fair or better"),
        tuple(
            (f"{value:>2} {name}", (*rolls.odds(value, rules).values(), rolls.fair_or_better(value, rules)))
            for name, value in uses
        ),
    )


def counts(character: BigfootCharacter | None, rules: BigfootRules) -> list[dict[str, str | int]]:
    """The throws, out of all that the two dice can make, that give each outcome."""

    def row(value: int) -> dict[str, str | int]:
        return {"value": value, **{outcome.name.lower(): count for outcome, count in rolls.ways(value, rules).items()}}

    if character is None:
        return [row(value) for value in rules.roll_values]
    return [{"using": name, **row(value)} for name, value in _uses(character, rules)]
