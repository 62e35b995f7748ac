"""The rows of a kit's roster as they were last checked, so that a change to one does not check them all again."""

from collections import ChainMap
from collections.abc import Hashable, Iterator, MutableMapping
from contextlib import contextmanager
from dataclasses import replace

from ...core.entry import Entry
from ..catalog import Catalog


class CheckedRows:
    """It holds only the last reading. Its entries have no portraits, since a picture's file may change."""

    def __init__(self) -> None:
        self._last: tuple[object, dict[Hashable, Entry]] = None, {}

    @contextmanager
    def under(self, catalog: Catalog) -> Iterator[MutableMapping[Hashable, Entry]]:
        """For `RosterOptions.checked`. It is empty if any game or its rules have changed."""
        games = {game.id: game for game in catalog.values()}
        rules = [(type(game), game.rules, game.house) for game in games.values()]
        last_rules, last = self._last
        # Each reading of the same house rules gives another object for their game.
        known = {
            row: entry if entry.game is games[entry.game.id] else replace(entry, game=games[entry.game.id])
            for row, entry in (last.items() if rules == last_rules else ())
            if entry.game.id in games
        }
        now: dict[Hashable, Entry] = {}
        yield ChainMap(now, known)
        self._last = rules, now
