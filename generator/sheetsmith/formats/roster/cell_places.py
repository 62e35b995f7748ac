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
        columns = _shared(tuple((path, (place.cell or "").rstrip("0123456789")) for path, place in places.items()))
        first = places[()]
        return cls(first.file, columns, int((first.cell or "").removeprefix(columns[()])))

    def __getitem__(self, path: KeyPath) -> Place:
        return Place(self._file, cell=f"{self._columns[path]}{self._row}")

    def __iter__(self) -> Iterator[KeyPath]:
        return iter(self._columns)

    def __len__(self) -> int:
        return len(self._columns)


@lru_cache(maxsize=512)
def _shared(pairs: tuple[tuple[KeyPath, str], ...]) -> dict[KeyPath, str]:
    return dict(map(_first_of_its_like, pairs))


@lru_cache(maxsize=4096)
def _first_of_its_like(pair: tuple[KeyPath, str]) -> tuple[KeyPath, str]:
    return pair
