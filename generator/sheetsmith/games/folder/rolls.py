"""A described game's rolls: what a character may roll with, what each throw gives, and the exact odds."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import product
from typing import Any, NamedTuple

from ...core import limits
from ...core.words import KeyPath, listed
from .description import Ask, Description, Roll, Using
from .dice import Dice, Fall, dice_of, falls
from .formulas import Deadline, FormulaError, Lacking, shown
from .values import ITEM, Item, Values, inside

VALUE = "value"
_MOST_WAYS_SHOWN = 60


class Option(NamedTuple):
    """Something to roll with. `path` is where the character has it, if anywhere. The roll sees `values`."""

    label: str
    path: KeyPath
    values: Values


class Throw:
    """A roll with all that it depends on settled, but for the dice. Raises FormulaError."""

    def __init__(self, roll: Roll, dice: str, hit: int, others: tuple[tuple[str, Any], ...]) -> None:
        self.roll, self.text, self.hit, self._others = roll, dice, hit, dict(others)
        self.seen = frozenset(name for it in roll.outcomes.values() for name in it.names if name in Fall._fields)
        """The parts of a `Fall` that its outcomes look at."""
        try:
            self.dice: Dice = dice_of(dice)
        except ValueError as error:
            raise FormulaError(roll.dice.place, str(error)) from None
        if self.dice.times != 1 or any(term.keep for term in self.dice.terms):
            advice = "Let the outcomes do that, with high, low or  dice[1:] | sum."
            raise FormulaError(roll.dice.place, f"A roll's dice cannot be multiplied, or some of them kept. {advice}")
        cases = self.dice.most_falls(self.seen)
        if cases > limits.ODDS_CASES or cases * sum(map(len, self.dice.each)) > 100 * limits.ODDS_CASES:
            advice = "Use fewer dice, or let the outcomes look only at total, high, low or hits."
            raise FormulaError(roll.dice.place, f"{dice} has over {limits.ODDS_CASES:,} cases to count. {advice}")

    def outcome(self, faces: Sequence[int]) -> str:
        """That of one throw, with a face for each of `dice.each`."""
        return self._outcome(self.dice.fall_of(faces, self.seen, self.hit))

    @cached_property
    def outcomes(self) -> dict[Fall, str]:
        """That of every fall."""
        deadline, found = Deadline(self.roll.place, "These outcomes take too long to count. Simplify them."), {}
        for fall in falls(self.dice, self.seen, self.hit):
            found[fall] = self._outcome(fall)
            deadline.check()
        return found

    @cached_property
    def ways(self) -> dict[str, int]:
        """How many throws give each outcome, in their order."""
        ways = dict.fromkeys(self.roll.outcomes, 0)
        for fall, count in falls(self.dice, self.seen, self.hit).items():
            ways[self.outcomes[fall]] += count
        return ways

    @cached_property
    def chances(self) -> tuple[Fraction, ...]:
        return tuple(Fraction(count, sum(self.ways.values())) for count in self.ways.values())

    def _outcome(self, fall: Fall) -> str:
        values = self._others | fall._asdict() | {"dice": list(fall.dice)}
        for name, formula in self.roll.outcomes.items():
            if formula(values):
                return name
        told = listed(f"{name} is {shown(it)}" for name, it in values.items() if name in {*self.seen, VALUE})
        advice = 'End the outcomes with one that always holds, such as "Miss: true".'
        raise FormulaError(self.roll.place, f"No outcome holds for {self.text}{told and f' when {told}'}. {advice}")


def options(described: Description, roll: Roll, values: Values) -> Iterator[Option]:
    """All that a character has to make a roll with. One with no `with` has itself alone."""
    for using, at in ways_to_roll(roll, values):
        with suppress(Lacking):
            yield option_of(described, roll, values, using, at)


def ways_to_roll(roll: Roll, values: Values) -> Iterator[tuple[Using, int]]:
    """Each part of a roll's `with`, and for a list, with the place of each of its items."""
    for using in roll.using or [Using(roll.label)]:
        with suppress(Lacking):
            yield from ((using, at) for at in range(len(values[using.field]) if using.part else 1))


def option_of(described: Description, roll: Roll, values: Values, using: Using, at: int) -> Option:
    """One of the `options`, for which no other's value is looked at. Raises Lacking."""
    label, name, part, constant = using
    # What is no item is taken for one with nothing ticked.
    nothing = {own: False for it in roll.using if it.part for own in described.fields[it.field].item}
    plain = values.beside(**{own: it for own, it in nothing.items() if own not in described.fields})
    plain[ITEM] = _NoItem(nothing)
    if not part:
        value = constant(values) if constant else values[name] if name else 0
        return Option(label, (name,) if name else (), plain.beside(value=value))
    item = values[name][at]
    its = {own: getattr(item, own) for own in described.fields[name].item if own in _named_by(roll)}
    return Option(str(item), (name, at, part), plain.beside(**its | {ITEM: item, VALUE: inside(item)[part]}))


class _NoItem:
    def __init__(self, values: Mapping[str, bool]) -> None:
        vars(self).update(values, name="")

    def __bool__(self) -> bool:
        return False


@lru_cache(maxsize=256)
def _named_by(roll: Roll) -> frozenset[str]:
    formulas = filter(None, (roll.dice, roll.value, roll.hit, *roll.outcomes.values()))
    return frozenset(name for formula in formulas for name in formula.names)


def looked_at(described: Description, roll: Roll) -> set[str]:
    """The stored fields on which a roll depends."""
    asked = (it for ask in roll.asks if ask.kind == "fields" for it in ask.options)
    constants = (name for it in roll.using if it.constant for name in it.constant.names)
    return described.sources({*_named_by(roll), *(it.field for it in roll.using), *asked, *constants})


def value_of(roll: Roll, option: Option, answers: Mapping[str, Any] | None = None) -> Values:
    """What a roll sees once its `value` is adjusted. Each answer is one of its ask's options, or else the default."""
    chosen = {ask.name: (answers or {}).get(ask.name, ask.default) for ask in roll.asks}
    values = option.values.beside(
        **{ask.name: option.values[chosen[ask.name]] if ask.kind == "fields" else chosen[ask.name] for ask in roll.asks}
    )
    return values.beside(value=roll.value(values)) if roll.value else values


def throw(roll: Roll, option: Option, answers: Mapping[str, Any] | None = None) -> Throw:
    """Raises Lacking, or FormulaError. Throws that are alike are one object, whose odds are counted once."""
    values = value_of(roll, option, answers)
    names = sorted({name for it in roll.outcomes.values() for name in it.names} - {*Fall._fields})
    others, dice, hit = tuple((it, values[it]) for it in names), roll.dice(values), roll.hit and roll.hit.number(values)
    if any(isinstance(value, list | Item | _NoItem) for _, value in others):
        return Throw(roll, dice, hit or 0, others)
    return _known_throw(roll, dice, hit or 0, others)


_known_throw = lru_cache(maxsize=512)(Throw)


def answer_sets(roll: Roll, most: int = _MOST_WAYS_SHOWN) -> list[dict[str, Any]]:
    """Every way to answer a roll's asks, or only the defaults if there are more than so many."""
    count = 1
    for ask in roll.asks:
        count *= len(ask.options)
    if count > most:
        return [{}]
    return [
        dict(zip((ask.name for ask in roll.asks), it, strict=True))
        for it in product(*(ask.options for ask in roll.asks))
    ]


def answer_in_words(described: Description, ask: Ask, answer: Any) -> str:
    """Such as "Target 8", or the label of the field that was chosen."""
    return described.fields[answer].label if ask.kind == "fields" else f"{ask.label} {shown(answer)}"
