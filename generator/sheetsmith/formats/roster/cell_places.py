"""Where each value of a roster's row stands, in a fraction of the memory that a dict of places takes."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from ...core.problems import Place
from ...core.words import KeyPath


class CellPlaces(Mapping[KeyPath, Place]):
    """Rows that fill the same columns share all but their number. A place is made when it is asked for."""

    __slots__ = ("_columns", "_file", "_row")

    def __init__(self, file: str, columns: Mapping[KeyPath, str], row: int) -> None:
        self._file, self._columns, self._row = file, columns, row

    @classmethod
    def of(cls, places: Mapping[KeyPath, Place]) -> "CellPlaces":
        """The same places, which are all cells of one row."""
        first = places[()]
        row = (first.cell or "").removeprefix((first.cell or "").rstrip("0123456789"))
        columns = [(place.cell or "").removesuffix(row) for place in places.values()]
        return cls(first.file, _shared_columns(tuple(places), tuple(columns)), int(row))

    def __getitem__(self, path: KeyPath) -> Place:
        return Place(self._file, cell=f"{self._columns[path]}{self._row}")

    def __iter__(self) -> Iterator[KeyPath]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


@lru_cache(maxsize=512)
def _shared_columns(paths: tuple[KeyPath, ...], columns: tuple[str, ...]) -> dict[KeyPath, str]:
    """One dict for all the rows that fill these columns."""
    return dict(map(_shared_pair, paths, columns))


@lru_cache(maxsize=4096)
def _shared_pair(path: KeyPath, column: str) -> tuple[KeyPath, str]:
    """One copy of each path and column for all those dicts."""
    return path, column
