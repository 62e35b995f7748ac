"""Dice as people write them, such as 2d6+1, d8+d6 or 4dF, and every way in which they can fall."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple

from ...core import limits
from ...core.chance import Chance
from ...core.words import quote

_TERM = re.compile(r"([+-])(?:(\d{0,6})d+(\d{1,6}|f|%)(?:k([hl]?)(\d{1,3}))?|(\d{1,6}))")
_FUDGE = (-1, 0, 1)


class Sides(int):
    """A die among a character's values. It counts as its sides, and is printed as d8."""

    def __str__(self) -> str:
        return f"d{int(self)}"

    __repr__ = __str__


class Fall(NamedTuple):
    """What the outcomes see of a throw. Throws that differ only in what none of them looks at are one fall."""

    dice: tuple[int, ...] = ()
    total: int = 0
    high: int = 0
    low: int = 0
    hits: int = 0


class Term(NamedTuple):
    """So many dice of one kind, of which the highest are kept, or the lowest if `keep` is negative."""

    count_: int
    faces: tuple[int, ...]
    keep: int


class Dice(NamedTuple):
    terms: tuple[Term, ...]
    plus: int = 0
    times: int = 1

    @property
    def each(self) -> list[tuple[int, ...]]:
        """The faces of each die. Those of a die that is taken away are negative."""
        return [term.faces for term in self.terms for _ in range(term.count_)]

    def roll(self, chance: Chance) -> int:
        total = self.plus
        for count, faces, keep in self.terms:
            rolled = sorted((chance.pick(faces) for _ in range(count)), reverse=keep > 0)
            total += sum(rolled[: abs(keep) or count])
        return total * self.times

    def fall_of(self, faces: Sequence[int], seen: Collection[str], hit: int = 0) -> Fall:
        """One throw, with only the parts that are `seen`."""
        hits = sum(face >= hit for face in faces)
        whole = Fall(tuple(sorted(faces)), sum(faces) + self.plus, max(faces, default=0), min(faces, default=0), hits)
        return Fall(**{name: getattr(whole, name) for name in seen})

    def most_falls(self, seen: Collection[str]) -> int:
        """No fewer than there are, without counting them."""
        kinds = Counter(self.each)
        if not kinds:
            return 1
        sets = prod(comb(count + len(faces) - 1, count) for faces, count in kinds.items())
        faces = len({face for each in kinds for face in each})
        sizes = {"total": sum(map(len, self.each)), "high": faces, "low": faces, "hits": len(self.each) + 1}
        return sets if "dice" in seen else min(sets, prod(sizes[name] for name in seen))


def dice_of(text: str) -> Dice:
    """Raises ValueError, with the rest of a sentence about the text."""
    typed, _, times = (
        re.sub(r"\s", "", text.lower()).replace("−", "-").replace("×", "*").replace("x", "*").partition("*")
    )
    typed = (typed if typed[:1] in ("+", "-") else f"+{typed}").replace("+-", "-").replace("--", "+")
    found = list(_TERM.finditer(typed))
    if "".join(it[0] for it in found) != typed or not re.fullmatch(r"\d{0,4}", times) or "d" not in typed:
        raise ValueError(f"{quote(text)} is not dice that we can roll. Write them like 2d6, d8+d6, 3d6+1 or 4dF.")
    terms, plus = [], 0
    for sign, count, sides, end, keep, number in (it.groups() for it in found):
        if number:
            plus += int(sign + number)
            continue
        size = 3 if sides == "f" else 100 if sides == "%" else int(sides)
        if not 2 <= size <= limits.DIE_SIDES:
            raise ValueError(f"{quote(text)} has a d{sides}. Use d2 to d{limits.DIE_SIDES}.")
        faces = _FUDGE if sides == "f" else tuple(face * int(f"{sign}1") for face in range(1, size + 1))
        terms.append(Term(int(count or 1), faces, int(keep or 0) * (-1 if end == "l" else 1)))
    if sum(term.count_ for term in terms) > limits.DICE:
        raise ValueError(f"{quote(text)} has over {limits.DICE} dice. Use fewer.")
    return Dice(tuple(terms), plus, int(times or 1))


@lru_cache(maxsize=64)
def falls(dice: Dice, seen: frozenset[str], hit: int = 0) -> dict[Fall, int]:
    """The number of throws that give each fall, counted die by die."""
    keeps_dice, keeps_total, keeps_high, keeps_low, keeps_hits = (name in seen for name in Fall._fields)
    ways = {dice.fall_of((), seen): 1}
    for at, faces in enumerate(dice.each):
        after: dict[Fall, int] = {}
        for (kept, total, high, low, hits), count in ways.items():
            for face in faces:
                fall = Fall(
                    tuple(sorted((*kept, face))) if keeps_dice else (),
                    total + face if keeps_total else 0,
                    (max(high, face) if at else face) if keeps_high else 0,
                    (min(low, face) if at else face) if keeps_low else 0,
                    hits + (face >= hit) if keeps_hits else 0,
                )
                after[fall] = after.get(fall, 0) + count
        ways = after
    return ways
