"""Where each value of a roster's row stands, in a tenth of the memory that a dict of places takes."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from ..core.problems import Place
from ..core.words import KeyPath


class CellPlaces(Mapping[KeyPath, Place]):
    """Rows that fill the same columns share their paths. A place is made again when it is asked for."""

    __slots__ = ("_cells", "_file", "_positions")

    def __init__(self, places: Mapping[KeyPath, Place]) -> None:
        self._file = places[()].file
        self._positions = _positions(tuple(places))
        sheet, mark, _ = (places[()].cell or "").rpartition("!")
        start = len(sheet + mark)
        self._cells = sheet + mark, " ".join([(place.cell or "")[start:] for place in places.values()])

    def __getitem__(self, path: KeyPath) -> Place:
        sheet, cells = self._cells
        return Place(self._file, cell=sheet + cells.split(" ")[self._positions[path]])

    def __iter__(self) -> Iterator[KeyPath]:
        return iter(self._positions)

    def __len__(self) -> int:
        return len(self._positions)


@lru_cache(maxsize=2048)
def _positions(paths: tuple[KeyPath, ...]) -> dict[KeyPath, int]:
    return {_shared(path): position for position, path in enumerate(paths)}


@lru_cache(maxsize=2048)
def _shared(path: KeyPath) -> KeyPath:
    """The first of all equal paths."""
    return path
