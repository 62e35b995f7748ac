"""File names made from people's text, safe on every system."""

import os
import re
import unicodedata
from collections.abc import Callable
from itertools import filterfalse
from pathlib import Path

from ..core.cleaning import is_invisible

_LONGEST = 50
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def slug(text: str, fallback: str = "character") -> str:
    """Lower-case letters and digits of any alphabet, with hyphens between words."""
    plain = re.sub("['’]", "", unicodedata.normalize("NFKC", text).lower())
    # The sign that asks for an emoji is a mark that cannot be seen.
    plain = "".join(filterfalse(is_invisible, plain))
    words = "".join(letter if unicodedata.category(letter)[0] in "LNM" else " " for letter in plain).split()
    stem = "".join(map(_storable, "-".join(words)[:_LONGEST]))[:_LONGEST].strip("-") or fallback
    return f"{stem}-{fallback}" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def _storable(letter: str) -> str:
    """A letter, or its number where file names cannot hold it. Under Latin-1, Ёж and Юл must still differ."""
    try:
        os.fsencode(letter)
    except UnicodeEncodeError:
        return f"u{ord(letter):04x}"
    return letter


class Namer:
    """Hands out paths in one folder that differ even where case is ignored, and that `avoid` does not object to."""

    def __init__(self, folder: Path, avoid: Callable[[Path], bool] = lambda path: False) -> None:
        self._folder, self._avoid = folder, avoid
        self._taken: set[str] = set()
        self._last: dict[str, int] = {}

    def path(self, text: str, suffix: str, also_avoid: Callable[[Path], bool] = lambda path: False) -> Path:
        """`wren.pdf`, then `wren-2.pdf`."""
        stem = slug(text)
        while True:
            number = self._last[stem + suffix] = self._last.get(stem + suffix, 0) + 1
            path = self._folder / (stem + suffix if number == 1 else f"{stem}-{number}{suffix}")
            if path.name.casefold() not in self._taken and not self._avoid(path) and not also_avoid(path):
                self._taken.add(path.name.casefold())
                return path
