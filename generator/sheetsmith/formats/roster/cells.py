"""The cells of one row, put together in the shape of a character file."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import Any

from ...core import limits
from ...core.bullets import BULLET, SIGNS, without_bullet
from ...core.cleaning import clean
from ...core.document import Node, to_node
from ...core.kinds import Scalar, Tick
from ...core.problems import Place, Problem, SheetsmithError
from ...core.shape import ListOf, Record
from ...core.words import KeyPath, fold, label
from ..character_file.json_reader import read_json
from ..workbook.worksheet import Worksheet, WorksheetRow
from .columns import RosterColumn, is_numbered
from .formulas import as_typed

_Tree = dict[Any, Any]
"""Nodes and further trees, under keys or under the numbers of items."""


class Assembler:
    """Builds nodes from the rows under one set of headers, for one game."""

    def __init__(self, worksheet: Worksheet, columns: dict[int, RosterColumn]) -> None:
        self._place, self._columns = worksheet.place, columns
        self._single = {index: it.path for index, it in columns.items() if isinstance(it.kind, Scalar)}
        firsts = {path: index for index, path in reversed(self._single.items())}
        self._shared = {index: firsts[path] for index, path in self._single.items() if firsts[path] != index}
        """Under a map, a column may add to the value of an earlier one."""
        # For each mapping or list, the column in which each of its keys or items would be typed.
        self._typed_in: defaultdict[KeyPath, dict[str | int, int]] = defaultdict(dict)
        for index, (path, kind, *_) in columns.items():
            for depth, step in enumerate(path if not isinstance(kind, Tick) else ()):
                steps = self._typed_in[path[:depth]]
                if step not in steps or path[depth + 1 :] == ("name",):
                    steps[step] = index

    def values(self, row: WorksheetRow, problems: list[Problem]) -> dict[str, Node]:
        """A row's keys and values. Blank cells are there too, so that an error can point at them."""
        tree: _Tree = {}
        number = row.number
        for index, text in self._joined(row.cells).items() if self._shared else row.cells.items():
            if path := self._single.get(index):
                _put(tree, path, Node(as_typed(text), self._place(number, index)), problems)
            elif index in row.lists and index in self._columns:
                _append(tree, self._columns[index], row.lists[index], self._place(number, index), problems)
            elif column := self._columns.get(index):
                _put_list(tree, column, Node(as_typed(text), self._place(number, index)), problems)
        self._finish(tree, (), number)
        return tree

    def _joined(self, cells: dict[int, str]) -> dict[int, str]:
        """A first and a last name make one name, and several notes one text."""
        joined: dict[int, str] = {}
        holders: dict[int, int] = {}
        for index, text in cells.items():
            holder = holders.setdefault(self._shared.get(index, index), index)
            if holder == index:
                joined[index] = text
            elif fold(text) != fold(joined[holder]):
                joined[holder] += ("\n" if self._single[index] == ("notes",) else " ") + text
        return joined

    def _finish(self, tree: _Tree, path: KeyPath, row: int) -> Node:
        """A tree as a node. The trees inside it are replaced by theirs."""
        for step, held in tree.items():
            if type(held) is dict:
                tree[step] = self._finish(held, (*path, step), row)
        if path and isinstance(next(iter(tree)), int):
            items = [tree[at] for at in sorted(tree)]
            # Too few items is the usual fault of a list, so its place is the first cell that is still free.
            free = [index for at, index in self._typed_in[path].items() if at not in tree]
            return Node(items, self._place(row, free[0]) if free else items[0].place)
        for name, index in self._typed_in[path].items():
            if name not in tree:
                tree[name] = Node("", self._place(row, index))
        return Node(tree, (tree.get("name") or next(iter(tree.values()))).place if path else Place())


def _put(tree: _Tree, path: KeyPath, node: Node, problems: list[Problem]) -> None:
    for step in path[:-1]:
        tree = tree.setdefault(step, {})
    first = tree.setdefault(path[-1], node)
    if first is not node:
        message = (
            f"{label(path)} is given twice, here and in {first.place.cell}. Keep one, or give this a higher number."
        )
        problems.append(Problem(node.place, message))


def _append(tree: _Tree, column: RosterColumn, answers: Sequence[str], place: Place, problems: list[Problem]) -> None:
    """Add to a list, after what other columns gave it. An answer that is given twice counts once."""
    name = ("name",) if isinstance(column.kind, ListOf) and isinstance(column.kind.item, Record) else ()
    for answer in answers[: limits.LIST_LENGTH + 1]:
        items = reduce(lambda held, step: held.get(step, {}), column.path, tree)
        named = {at: node for at, item in items.items() if (node := item.get("name") if name else item)}
        if fold(answer) not in {fold(node.value) for node in named.values()}:
            _put(tree, (*column.path, max(named, default=-1) + 1, *name), Node(as_typed(answer), place), problems)


def _put_list(tree: _Tree, column: RosterColumn, cell: Node, problems: list[Problem]) -> None:
    path, kind = column.path, column.kind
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
    found: list[Problem] = []
    try:
        roots = read_json(text, place.file, found, place)
    except SheetsmithError:
        roots = []
    if len(roots) == 1 and not found:
        return roots[0]
    hint = f"{label(path)} takes JSON, as `sheetsmith convert` writes it, and this is not."
    problems.append(Problem(place, f"{hint} Put the cell back as it was, or move your own text to Notes.", hint=hint))
    return Node("", place)


_NUMBERED = re.compile(r"(\d{1,3}|[a-z])[.)] +(?=\S)")
# What is a bullet only if every line starts with it. Word's read as o and § without their fonts.
_ANY_BULLET = re.compile(r"[o§\u2190-\u2bff] |[-・](?=[^\W\d])")
_FIRST_SIGN = re.compile(r"(?:^|[;,|] *)([\u2190-\u2bff])")
_LAST = re.compile(r"(?:and|&) +(?=\S)")
_BRACKETED = re.compile(r"\([^()\n]*\)")
# With the semicolons and commas of Chinese, Japanese, Arabic, Ethiopic, Armenian, N'Ko, Myanmar and Mongolian.
_STRONG = ";；﹔؛፤|•"
_COMMAS = ",，、､﹐﹑،፣՝߸၊᠂"


def split_cell(text: str) -> list[str]:
    """The items in one cell. Commas part them only where nothing stronger does, and nothing does inside brackets."""
    # Items that start with different signs keep them: ♦ Diamonds; ♥ Hearts.
    has_own_signs = "\n" not in text and len(set(_FIRST_SIGN.findall(text))) > 1
    text = text if has_own_signs else _unbulleted(text)
    # Blanked out, so that what stands in brackets is not seen while its places stay the same.
    outside = _BRACKETED.sub(lambda found: "_" * len(found[0]), text)
    sign = next((sign for sign in _STRONG if sign in outside), "")
    by_commas = not sign and not re.search(r"[^,\s] *\n", text)
    items, start = [], 0
    for part in re.split(f"[{_COMMAS if by_commas else sign}\n]", outside, maxsplit=limits.HISTORY_LENGTH):
        if item := without_bullet(clean(text[start : start + len(part)].strip().removesuffix(",")), not has_own_signs):
            items.append(item)
        start += len(part) + 1
    if len(items) > 2 and (found := _LAST.match(items[-1])):
        items[-1] = items[-1][found.end() :]
    return _unnumbered(items)


def _unbulleted(text: str) -> str:
    """Without the bullets that start its lines. The sign that starts a single line also parts it: ● Rope ● Maps."""
    if "\n" not in text and (found := BULLET.match(text)) and (sign := found[1][0]) in SIGNS:
        text = re.sub(rf"\s(?={sign}\ufe0f?\s)", "\n", text)
    lines = [line.lstrip() for line in text.split("\n", limits.HISTORY_LENGTH)]
    # The bullet of an empty last item has lost its tab along with the cell's outer spaces.
    if len(lines) > 1 and all(map(BULLET.match, lines[:-1])) and BULLET.fullmatch(f"{lines[-1]}\t"):
        lines.pop()
    if len(lines) == 1:
        return without_bullet(text, in_list=True)
    shared = _ANY_BULLET.match(lines[0])
    if shared and all(_ANY_BULLET.match(line) and line[0] == lines[0][0] for line in lines if line):
        lines = [line if line.endswith(lines[0][0]) else line[1:].lstrip() for line in lines]
    return "\n".join(without_bullet(line, in_list=True) for line in lines)


def _unnumbered(items: list[str]) -> list[str]:
    """Without "1.", "2." or "a.", "b." and so on, if they count the items. A single item counts only from 1."""
    counts = [found for item in items if (found := _NUMBERED.match(item))]
    numbers = [int(found[1]) if found[1].isdigit() else ord(found[1]) for found in counts]
    first = numbers[0] if len(numbers) > 1 else 1
    is_counted = numbers == list(range(first, first + len(items)))
    return [found.string[found.end() :] for found in counts] if counts and is_counted else items
