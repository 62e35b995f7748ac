"""One table of an event, as its pages see it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ...core.adventure import Adventure
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.table_aids import TableAids


@dataclass(frozen=True, eq=False)
class GameTable:
    """Characters who play one game together. `title` is such as "Table 3", which has the `label` "3"."""

    title: str
    game: AnyGame
    entries: Sequence[Entry]
    label: str = ""
    adventure: Adventure | None = None

    @cached_property
    def aids(self) -> TableAids[Any]:
        return self.game.table_aids() or TableAids(self.game)

    @property
    def printed_title(self) -> str:
        """Its title in the game's words. Files are named after the plain one."""
        return self.game.words("kit.table", label=self.label) if self.label else self.title

    @property
    def host(self) -> str:
        """What the game calls whoever runs it."""
        return self.game.words.get("kit.host", self.aids.host)
