"""Random choices that a seed repeats on every Python."""

from collections.abc import Iterable, Sequence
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

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a new order."""
        return sorted(items, key=lambda _: self._random())
