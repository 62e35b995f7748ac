"""The quick way through a long roster.

Rows that fill the same columns have the same shape, so it is checked once, and the next rows' cells are parsed straight
into a character. A mould reports nothing: a row with anything wrong is read again as a document, which says what.
"""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ...core import shape
from ...core.document import Cast, Document, Node
from ...core.game import AnyGame
from ...core.header import pop_game
from ...core.kinds import Kind, Reading, Scalar
from ...core.problems import SheetsmithError
from ..workbook.grid import Row
from .cell_places import CellPlaces
from .columns import Column
from .formulas import as_typed

_Build = Callable[[Mapping[int, str]], Any]
_HEADER = (("game",), ("format",))


class Mould(NamedTuple):
    """Builds the character of any row that fills the same columns as the one it was made from."""

    build: _Build
    places: CellPlaces

    def cast(self, game: AnyGame, row: Row, document: Callable[[], Document]) -> Cast | None:
        """A row's character, or None if a cell needs a closer look."""
        try:
            return Cast(game, self.build(row.cells), self.places.in_row(row.number), document)
        except ValueError:
            return None


def mould_of(game: AnyGame, columns: Mapping[int, Column], row: Row, document: Document) -> Mould | None:
    """A mould, if the row has one plain value in each cell and nothing wrong with its shape."""
    filled = {index: columns[index] for index in row.cells if index in columns}
    for index, (_, kind, _) in filled.items():
        if not isinstance(kind, Scalar) or kind.is_blank(Node(as_typed(row.cells[index]), document.node.place)):
            return None
    reading = Reading(list(document.problems))
    try:
        shape.read(game.character_type, pop_game(document.node, reading.problems)[0], reading)
    except SheetsmithError:
        return None
    if reading.problems:
        return None
    tree: dict[Any, Any] = {}
    for index, column in filled.items():
        if column.path not in _HEADER:
            branch = tree
            for step in column.path[:-1]:
                branch = branch.setdefault(step, {})
            branch[column.path[-1]] = index
    return Mould(_builder(shape.Record(game.character_type), tree), CellPlaces.of(reading.places))


def _builder(kind: Kind, tree: Any) -> _Build:
    if isinstance(kind, shape.ListOf):
        items = [_builder(kind.item, tree[at]) for at in sorted(tree)]
        return lambda cells: tuple([build(cells) for build in items])
    if isinstance(kind, shape.Record):
        model, keys = kind.model, shape.keys_of(kind.model)
        parts = [(name, _builder(keys[name].kind, held)) for name, held in tree.items()]
        return lambda cells: model(**{name: build(cells) for name, build in parts})
    assert isinstance(kind, Scalar)
    parse = kind.parse

    def value(cells: Mapping[int, str]) -> Any:
        if (text := as_typed(cells[tree])) and (parsed := parse(text)) != "":
            return parsed
        raise ValueError("An empty value changes the shape.")

    return value
