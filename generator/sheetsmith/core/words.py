"""Comparing names, and putting them into sentences."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import filterfalse

from .cleaning import is_invisible

KeyPath = tuple[str | int, ...]
"""The way to a value in a character, such as ("spells", 2, "cost"). Items count from 0."""

_QUOTE_LENGTH = 60
# Two letters with no vowel are initials, as in HP.
_INITIALS = re.compile("id|[^aeiouy]{2}")
_IGNORED_CATEGORIES = "PZC"
_ASCII_IGNORED = {code: None for code in range(128) if unicodedata.category(chr(code))[0] in _IGNORED_CATEGORIES}


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """A name without its case, spacing, punctuation and invisible letters. One made only of those stays as it is."""
    if name.isascii():
        return name.lower().translate(_ASCII_IGNORED) or name
    plain = unicodedata.normalize("NFKC", "".join(filterfalse(is_invisible, name))).casefold()
    return "".join(letter for letter in plain if unicodedata.category(letter)[0] not in _IGNORED_CATEGORIES) or name


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` most likely stands for, if any is near."""
    from difflib import get_close_matches

    folded = {fold(choice): choice for choice in choices}
    matches = get_close_matches(fold(word), folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def way_out(word: str, choices: Iterable[str]) -> str:
    """A sentence that suggests the nearest choice, or else lists them all."""
    choices = list(choices)
    if near := closest(word, choices):
        return f"Did you mean {quote(near)}?"
    return f"Use {listed([quote(choice) for choice in choices], 'or')}." if choices else ""


def quote(text: str) -> str:
    """Someone's text as a message shows it: in quotes, short, and on one line."""
    shown = text if len(text) <= _QUOTE_LENGTH else text[: _QUOTE_LENGTH - 3] + "..."
    return '"' + "".join(letter if letter.isprintable() else " " for letter in shown) + '"'


def listed(items: Iterable[object], last: str = "and") -> str:
    """ "a, b and c"."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def first_few(items: Iterable[object], most: int) -> str:
    """ "a, b and 3 more"."""
    every = list(items)
    return listed([*every[:most], *([f"{len(every) - most:,} more"] if len(every) > most else [])])


def counted(number: int, noun: str) -> str:
    """ "1 page", "2 pages"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def spelled(number: int) -> str:
    """A small number as a word."""
    words = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
    return words[number] if 0 <= number < len(words) else str(number)


def signed(number: int) -> str:
    """A number with its plus or its true minus."""
    return f"{number:+}".replace("-", "−")


def singular(key: str) -> str:
    """The name of one item of the list at `key`."""
    return key[:-3] + "y" if key.endswith("ies") else key.removesuffix("s")


def label(path: KeyPath) -> str:
    """What a person calls a value, in a message, a roster's header or a tooltip: "Spell 3 Cost"."""
    words: list[str] = []
    for index, step in enumerate(path):
        if isinstance(step, int):
            words[-1:] = [*map(singular, words[-1:]), str(step + 1)]
        elif step != "name" or index == 0:
            words += step.split("_")
    return " ".join(word.upper() if _INITIALS.fullmatch(word) else word.capitalize() for word in words)
