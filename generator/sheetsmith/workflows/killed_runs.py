"""No command reads a folder that a killed run left half changed."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..core.problems import Place, Problem
from ..system.journal import JOURNAL
from ..system.locks import locked
from .kit.places import kit_around

_NOT_TAKEN_BACK = (
    "A run that was cut short changed this file, and it has been saved since. The others are as they were before that "
    "run, but this one keeps its move. Check that it does not get the move twice."
)


def home_of(source: Path) -> Path:
    """The folder that is locked, and that has the journal. A kit's must be the one that its own runs use."""
    return kit_around(source) or (source if source.is_dir() else source.resolve().parent)


def recover_around(inputs: Iterable[Path]) -> list[Problem]:
    """Where some inputs have a journal, wait for the run that wrote it, or take back what it left half done."""
    left: list[Path] = []
    for home in dict.fromkeys(home_of(path) for path in inputs if os.path.lexists(path)):
        if os.path.lexists(home / JOURNAL):
            with locked(home) as saved_since:
                left += saved_since
    return not_taken_back(left)


def not_taken_back(paths: Iterable[Path]) -> list[Problem]:
    return [Problem(Place(str(path)), _NOT_TAKEN_BACK, "warning") for path in paths]
