"""Random choices that a seed repeats on every Python."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """The choices for one purpose, such as ("seat", 3), which no other purpose disturbs.

    Python promises the same numbers for a seed only from `random()`, so `choice` and `shuffle` are not used.
    """

    def __init__(self, seed: int | str, *purpose: int | str) -> None:
        self._random = Random("/".join(map(str, (seed, *purpose)))).random

    def pick(self, items: Sequence[T]) -> T:
        """One of the items. To make one likelier, list it more than once."""
        return items[int(self._random() * len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[int]) -> T:
        """One of the items, each as likely as its weight."""
        totals = list(accumulate(weights))
        return items[bisect_right(totals, self._random() * totals[-1])]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a new order."""
        return sorted(items, key=lambda _: self._random())
