"""The cells of one row, put together in the shape of a character file."""

from typing import Any

from ..core.document import Node, to_node
from ..core.kinds import Scalar, Tick
from ..core.problems import Place, Problem, SheetsmithError
from ..core.shape import ListOf, Record
from ..core.words import KeyPath, label
from .cell_lists import split_cell
from .columns import Column, is_numbered
from .formulas import as_typed
from .grid import Grid, Row

_Tree = dict[Any, Any]
"""Nodes and further trees, under keys or under the numbers of items."""


class Assembler:
    """Builds nodes from the rows under one set of headers, for one game."""

    def __init__(self, grid: Grid, columns: dict[int, Column]) -> None:
        self._grid, self._columns = grid, columns
        self._homes: dict[KeyPath, dict[Any, int]] = {}
        for index, (path, kind, _) in columns.items():
            for depth, step in enumerate(path if not isinstance(kind, Tick) else ()):
                homes = self._homes.setdefault(path[:depth], {})
                if step not in homes or path[depth + 1 :] == ("name",):
                    homes[step] = index

    def values(self, row: Row, problems: list[Problem]) -> dict[str, Node]:
        """A row's keys and values. Blank cells are there too, so that an error can point at them."""
        tree: _Tree = {}
        for index, text in row.cells.items():
            if column := self._columns.get(index):
                node = Node(as_typed(text), self._grid.place(row.number, index))
                if isinstance(column.kind, Scalar):
                    _put(tree, column.path, node, problems)
                else:
                    _put_list(tree, column, node, problems)
        return self._mapping(tree, (), row.number)

    def _mapping(self, tree: _Tree, path: KeyPath, row: int) -> dict[str, Node]:
        values = {
            name: self._node(held, (*path, name), row) if type(held) is dict else held for name, held in tree.items()
        }
        for name, index in self._homes.get(path, {}).items():
            if name not in values:
                values[name] = Node("", self._grid.place(row, index))
        return values

    def _node(self, tree: _Tree, path: KeyPath, row: int) -> Node:
        if isinstance(next(iter(tree)), str):
            values = self._mapping(tree, path, row)
            return Node(values, (values.get("name") or next(iter(values.values()))).place)
        items = [
            self._node(held, (*path, at), row) if type(held) is dict else held for at, held in sorted(tree.items())
        ]
        # Too few items is the usual fault of a list, so its place is the first cell that is still free.
        free = next((index for at, index in self._homes.get(path, {}).items() if at not in tree), None)
        return Node(items, items[0].place if free is None else self._grid.place(row, free))


def _put(tree: _Tree, path: KeyPath, node: Node, problems: list[Problem]) -> None:
    for step in path[:-1]:
        tree = tree.setdefault(step, {})
    first = tree.setdefault(path[-1], node)
    if first is not node:
        message = (
            f"{label(path)} is given twice, here and in {first.place.cell}. Keep one, or give this a higher number."
        )
        problems.append(Problem(node.place, message))


def _put_list(tree: _Tree, column: Column, cell: Node, problems: list[Problem]) -> None:
    path, kind, _ = column
    text = str(cell.value)
    if isinstance(kind, ListOf) and is_numbered(kind, path):
        name = ("name",) if isinstance(kind.item, Record) else ()
        for at, item in enumerate(split_cell(text)[: kind.longest + 1]):
            _put(tree, (*path, at, *name), Node(item, cell.place), problems)
    elif isinstance(kind, ListOf) and isinstance(kind.item, Scalar) and not text.startswith("["):
        _put(tree, path, to_node(split_cell(text), cell.place), problems)
    else:
        _put(tree, path, _from_json(text, path, cell.place, problems), problems)


def _from_json(text: str, path: KeyPath, place: Place, problems: list[Problem]) -> Node:
    from .json_reader import read_json

    found: list[Problem] = []
    try:
        roots = read_json(text, place.file, found, place)
    except SheetsmithError:
        roots = []
    if len(roots) == 1 and not found:
        return roots[0]
    message = (
        f"{label(path)} takes JSON, as `sheetsmith convert` writes it, and this is not. Put the cell back as it was, "
        "or move your own text to Notes."
    )
    problems.append(Problem(place, message))
    return Node("", place)
