"""Odds as pages print them: in 100, and with the usual answer to whatever a roll asks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ....core.odds import percent
from .. import odds, rolls
from ..base import DescribedRules
from ..description import Description, Field, Roll, Using
from ..formulas import FormulaError, Lacking, shown
from ..rolls import Option, Throw
from ..values import Values

MOST_OUTCOMES = 7
"""With more, a roll's odds do not fit beside a value."""


@lru_cache(maxsize=1024)
def in_100(throw: Throw) -> tuple[str, ...]:
    return tuple(map(percent, throw.chances))


@lru_cache(maxsize=16)
def rolled_with(described: Description) -> dict[str, tuple[Roll, Using]]:
    """By a field's name, the roll whose odds stand beside it, or beside its items. That is the first to use it."""
    uses = [(roll, it) for roll in described.rolls.values() for it in roll.using if len(roll.outcomes) <= MOST_OUTCOMES]
    return {it.field: (roll, it) for roll, it in reversed(uses) if it.field}


def is_beside(described: Description, roll: Roll, option: Option) -> bool:
    """Whether an option's odds stand beside its value."""
    own, using = rolled_with(described).get(str(option.path[0]), (None, None)) if option.path else (None, None)
    return own is roll and using is not None and option.path[2:] in ((), (using.part,))


def chances_of(described: Description, roll: Roll, values: Values) -> Iterator[tuple[Option, tuple[str, ...]]]:
    """All that a character can make a roll with, each with its odds. An unfinished one lacks some."""
    with suppress(FormulaError):
        for option in rolls.options(described, roll, values):
            with suppress(Lacking, FormulaError):
                yield option, in_100(rolls.throw(roll, option))


def outcomes(game: DescribedRules, roll: Roll) -> list[str]:
    return [game.words.terms.renamed(it) for it in roll.outcomes]


def legend(game: DescribedRules, roll: Roll, example: Any = None) -> str:
    """What the figures are, and of which roll if there are several."""
    text = assumed(game, roll, example)
    return game.words("odds.of", roll=roll.label, odds=text) if len(game.described.rolls) > 1 else text


def assumed(game: DescribedRules, roll: Roll, example: Any) -> str:
    """What a roll's figures are. Those for any character take its other numbers from an example, and say so."""
    described, told = game.described, list[str]()
    values = game.values(example)
    for ask in roll.asks:
        if ask.kind != "fields" or not example:
            told += [rolls.answer_in_words(described, ask, ask.default)] if ask.default else []
    if example:
        asked = {it for ask in roll.asks if ask.kind == "fields" for it in ask.options if it != ask.default}
        others = sorted(rolls.looked_at(described, replace(roll, using=())) - {it.field for it in roll.using} - asked)
        # A roll that is made with nothing has a line for each value of the first.
        for field in (described.fields[name] for name in others[not roll.using :]):
            with suppress(Lacking):
                told += [_told(field, values)] if not field.item and values[field.name] else []
    return game.words("odds.with", answers=game.words.listed(told)) if told else game.words("odds.plain")


def _told(field: Field, values: Values) -> str:
    return field.label if field.kind == "tick" else f"{field.label} {shown(values[field.name])}"


def for_any(game: DescribedRules, roll: Roll, example: Any, most: int) -> Sequence[tuple[str, tuple[str, ...]]]:
    """The odds at each value, or at so many of them, evenly spread."""
    usual = replace(roll, asks=[ask._replace(options=(ask.default,)) for ask in roll.asks])
    answers = "".join(f", {rolls.answer_in_words(game.described, ask, ask.default)}" for ask in roll.asks)
    lines = odds.lines_for_any(game.described, usual, game.rules, example)
    return [(it.label.removesuffix(answers), in_100(it.throw)) for it in lines[:: -(-len(lines) // most) or 1]]
