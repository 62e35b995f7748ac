"""Characters as a roster that a spreadsheet opens as it is."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from ...core.character import KEPT_BY_SHEETSMITH
from ...core.kinds import Scalar, Tick
from ...core.shape import ListOf, Record, keys_of
from ...core.words import KeyPath, label
from .columns import columns_of, is_numbered
from .formulas import as_text

# LibreOffice splits on all of these at once, whichever the file uses.
_NEEDS_QUOTES = re.compile('[",;\t\n]')

Cells = Mapping[KeyPath, str]


def cells_of(model: type, data: Mapping[str, Any]) -> Cells:
    """A character's data as the text of each cell."""
    cells: Cells = {("game",): data["game"], ("format",): str(data["format"])}
    return {**cells, **dict(_cells(Record(model), (), data))}


def _cells(kind: object, path: KeyPath, value: Any) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(kind, Record):
        for name, spec in keys_of(kind.model).items():
            if name in value:
                yield from _cells(spec.kind, (*path, name), value[name])
    elif isinstance(kind, ListOf) and is_numbered(kind, path):
        for index, item in enumerate(value):
            yield from _cells(kind.item, (*path, index), item)
    elif not isinstance(kind, Scalar):
        yield path, as_text(json.dumps(value, ensure_ascii=False))
    elif isinstance(value, bool):
        yield path, "yes" if value else "no"
    elif value is not None:
        yield path, as_text(value) if isinstance(value, str) else str(value)


def blank_cells(model: type, filled: Cells) -> Cells:
    """The cells that a person may want to fill in beside these: no ticks, and one item of a list that has none."""
    columns = [it for it in columns_of(model) if isinstance(it.kind, Scalar) and not isinstance(it.kind, Tick)]
    columns = [it for it in columns if it.path[0] not in KEPT_BY_SHEETSMITH]
    items = {path[:2] for path in filled}
    numbers = range(1, 2 + max((step for path in filled for step in path if isinstance(step, int)), default=0))
    paths = (column.numbered(number).path for column in columns for number in numbers)
    return {path: "" for path in paths if path[:2] in items or not any(isinstance(at, int) and at for at in path)}


def roster_bytes(models: Iterable[type], rows: Sequence[Cells], separator: str = ",") -> bytes:
    """Rows under the headers that any of them uses. Without the byte-order mark, Excel would not read UTF-8."""
    games = tuple(dict.fromkeys(models))
    paths = sorted({path for row in rows for path in row}, key=lambda path: rank(games, path))
    headers = list(dict.fromkeys(map(label, paths)))
    position = {header: index for index, header in enumerate(headers)}
    column = {path: position[label(path)] for path in paths}
    lines = [headers]
    for row in rows:
        lines.append([""] * len(headers))
        for path, text in row.items():
            lines[-1][column[path]] = text
    return "".join(csv_line(line, separator) + "\r\n" for line in lines).encode("utf-8-sig")


def csv_line(cells: Iterable[str], separator: str) -> str:
    """One row, without its line end."""
    return separator.join(
        '"' + cell.replace('"', '""') + '"' if separator in cell or _NEEDS_QUOTES.search(cell) else cell
        for cell in cells
    )


def rank(models: tuple[type, ...], path: KeyPath) -> tuple[int, int, int]:
    """Sorts by key, then by item, then by the item's own key."""
    order = _order(models)
    at = next((at for at, step in enumerate(path) if isinstance(step, int)), None)
    if at is None:
        return order[path], 0, 0
    return order[path[:at]], int(path[at]), order[(*path[:at], 0, *path[at + 1 :])]


@cache
def _order(models: tuple[type, ...]) -> dict[KeyPath, int]:
    """Who the character is, then each game's own columns, then notes and the like."""
    columns = [column for model in models for column in columns_of(model)]
    last = {"format", *(name for name, spec in keys_of(models[0]).items() if spec.last)} - {"table"}
    columns.sort(key=lambda column: (column.shared and column.path[0] in last, not column.shared))
    return {path: index for index, path in enumerate(dict.fromkeys(column.path for column in columns))}
