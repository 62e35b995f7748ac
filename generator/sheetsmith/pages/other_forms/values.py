"""A character as a map sees it. A form has more rows than most characters fill, so a row past the end is blank."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...core.game import AnyGame
from ...core.kinds import Kind, Tick, Whole
from ...core.shape import ListOf, Record, keys_of
from ...core.words import KeyPath
from ...system.sandbox import limited


class Thing:
    """A Strength, a trait or the like. It prints as its name, and a blank one counts as false."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.__dict__.update(values)

    def __str__(self) -> str:
        return printed(vars(self).get("name", Rows(value for value in vars(self).values() if value)))

    def __bool__(self) -> bool:
        return any(vars(self).values())

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other)

    def __lt__(self, other: object) -> bool:
        return str(self) < str(other)

    def __hash__(self) -> int:
        return hash(str(self))


class _NoNumber(int):
    """A number that is not there. It prints as nothing, and counts as 0 so that it can be compared."""

    def __str__(self) -> str:
        return ""


class Rows:
    """A list that prints with commas, and remembers which of its rows were asked for."""

    def __init__(self, items: Iterable[Any], blank: Any = "") -> None:
        self._items, self._blank = list(items), blank
        self._asked: set[int] = set()

    def __getitem__(self, index: int | slice) -> Any:
        rows = range(len(self._items))
        if isinstance(index, slice):
            self._asked.update(rows[index])
            return Rows(self._items[index], self._blank)
        try:
            self._asked.add(rows[index])
        except IndexError:
            return self._blank
        return self._items[index]

    def __iter__(self) -> Iterator[Any]:
        self._asked.update(range(len(self._items)))
        return iter(self._items)

    def __contains__(self, item: object) -> bool:
        return item in self._items

    def __len__(self) -> int:
        return len(self._items)

    def __add__(self, other: Iterable[Any]) -> "Rows":
        return Rows(limited([*self, *other]), self._blank)

    def __str__(self) -> str:
        return ", ".join(map(printed, self))

    def where(self, **wanted: Any) -> "Rows":
        """The rows whose keys have these values."""
        if unknown := [key for key in wanted if not hasattr(self._blank, key)]:
            raise NameError(f"'{unknown[0]}'")
        return Rows((row for row in self._items if all(vars(row)[key] == wanted[key] for key in wanted)), self._blank)


def rows_left_out(values: dict[str, Any]) -> Iterator[tuple[KeyPath, str]]:
    """Of each list that a map took row by row, the first row past the last one taken, and the names from there on."""
    for key, rows in values.items():
        if isinstance(rows, Rows) and rows._asked and key != "history" and (end := max(rows._asked) + 1) < len(rows):
            yield (key, end), str(rows[end:])


def printed(value: object) -> str:
    """A value as a field's text."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    # Jinja2's filters, such as map and select, give iterators.
    return "" if value is None else str(Rows(value) if isinstance(value, list | tuple | Iterator) else value)


def values_of(game: AnyGame, character: Any) -> dict[str, Any]:
    """Every key of a character's file, given or not, and a few things that follow from them."""
    values = vars(_value(Record(game.character_type), character))
    worked_out = {"concept": game.concept(character), "spent": game.spent(character), "rules": game.rules}
    return {"game": game.id, **worked_out, **values}


def _value(kind: Kind, held: Any) -> Any:
    if isinstance(kind, ListOf):
        return Rows([_value(kind.item, item) for item in held or ()], _value(kind.item, None))
    if isinstance(kind, Record):
        return Thing({name: _value(key.kind, getattr(held, name, None)) for name, key in keys_of(kind.model).items()})
    if held is None:
        return _NoNumber() if isinstance(kind, Whole) else ""
    return kind.dump(held)


def key_paths(kind: Kind, rows: int, path: KeyPath = ()) -> Iterator[tuple[KeyPath, bool]]:
    """The way to each value that a model can have in so many rows, and whether it is a tick."""
    if isinstance(kind, Record):
        for name, key in keys_of(kind.model).items():
            yield from key_paths(key.kind, rows, (*path, name))
        return
    yield path, isinstance(kind, Tick)
    if isinstance(kind, ListOf):
        for row in range(rows):
            yield from key_paths(kind.item, rows, (*path, row))


def expression(path: KeyPath) -> str:
    """A path as a map writes it, such as "strengths[0].value"."""
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:]
