"""One table of an event, as its pages see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.table_aids import TableAids


@dataclass(frozen=True, eq=False)
class GameTable:
    """Characters who play one game together. `title` is such as "Table 3"."""

    title: str
    game: AnyGame
    entries: Sequence[Entry]

    @cached_property
    def aids(self) -> TableAids[Any]:
        return self.game.table_aids() or TableAids(self.game)
