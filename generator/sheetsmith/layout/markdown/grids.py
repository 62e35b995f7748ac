"""A table's element in; plain rows out, with one head and no merged cells, since a table may be cut anywhere."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from .html import Element, number_in

MOST_COLUMNS = 64
_LONGEST_REPEAT = 60
_MOST_UNDER_A_HEAD = 3
"""A head over more columns than this becomes a caption, as its words would not fit over each."""

Row = list[Element | None]


class Grid(NamedTuple):
    """`before` is all else in the table, such as its caption. The `head` is empty if it has none."""

    before: list[Element | str]
    head: Row
    body: list[Row]
    aligns: list[str]


def grid_of(table: Element) -> Grid:
    rows, before = _rows_in(table)
    cells = [[it for it in row.children if isinstance(it, Element) and it.tag in ("th", "td")] for row in rows]
    placed = _placed([row for row in cells if row])
    is_head = [all(it is None or it.tag == "th" for it in row) for row in placed[:2]]
    # A second row of one cell is the heading of a section.
    heads = 0 if not any(is_head[:1]) else 2 if all(is_head) and placed[2:] and len(set(placed[1])) > 1 else 1
    head, captions = _one_head(placed[0], placed[heads - 1]) if heads else ([], [])
    typed = placed[max(heads - 1, 0)] if placed else []
    aligns = [(it.attributes.get("align") or it.attributes.get("text-align", "")) if it else "" for it in typed]
    return Grid([*before, *captions], head, _unmerged(placed[heads:]), aligns)


def _rows_in(element: Element) -> tuple[list[Element], list[Element | str]]:
    rows, others = list[Element](), list[Element | str]()
    for child in element.children:
        if isinstance(child, Element) and child.tag in ("thead", "tbody", "tfoot"):
            inner, more = _rows_in(child)
            rows, others = rows + inner, others + more
        elif isinstance(child, Element) and child.tag == "tr":
            rows.append(child)
            others += (it for it in child.children if isinstance(it, str) or it.tag not in ("th", "td"))
        else:
            others.append(child)
    return rows, others


def _placed(rows: Sequence[Sequence[Element]]) -> list[Row]:
    """Each cell in every place that it spans."""
    grid, ends = list[Row](), dict[int, int]()
    for number, cells in enumerate(rows):
        row = {at: grid[-1][at] for at, end in ends.items() if end > number}
        at, ends = 0, {at: ends[at] for at in row}
        for cell in cells:
            while at in row:
                at += 1
            across, down = (number_in(cell.attributes.get(it), 1) for it in ("colspan", "rowspan"))
            for column in range(at, at + max(1, min(across, MOST_COLUMNS - at))):
                row[column] = cell
                ends |= {column: number + down} if down > 1 and column < MOST_COLUMNS else {}
        grid.append([row.get(at) for at in range(max(row) + 1)])
    return grid


def _one_head(uppers: Row, lowers: Row) -> tuple[Row, list[Element]]:
    """Two rows as one, and the captions that stand in for wide cells. A head of one row is given as both."""
    head, captions = Row(), list[Element]()
    uppers, lowers = ([*it, *[None] * (len(other) - len(it))] for it, other in ((uppers, lowers), (lowers, uppers)))
    for upper, run in groupby(zip(uppers, lowers, strict=True), lambda pair: pair[0]):
        under = [None if lower is upper else lower for _, lower in run]
        if not (upper and upper.words.strip()):
            head += [under[0] or upper, *under[1:]]
        elif not any(under):
            head += [upper, *under[1:]]
        elif len(under) > _MOST_UNDER_A_HEAD or len(under) == len(uppers) > 1:
            named = [it.words.strip() for it in under if it]
            span = f": {named[0]} – {named[-1]}" if len(under) < len(uppers) else ""
            captions.append(Element("caption", {}, [upper.words.strip(" -—") + span]))
            head += under
        else:
            for at, lower in enumerate(under):
                words = [*(_again(upper, "←") if at else upper).children, " ", *(lower.children if lower else ())]
                head.append(Element("th", {}, words))
    return head, captions


def _unmerged(rows: Sequence[Row]) -> list[Row]:
    """A merged cell's words are in each of its places, or those would read as "nothing". One right across is a note."""
    seen, plain, again = set[Element](), list[Row](), cache(_again)
    for row in rows:
        plain.append([])
        for at, cell in enumerate(row):
            if cell and cell in seen:
                is_beside = at and row[at - 1] is cell
                plain[-1].append(None if is_beside and row[0] is row[-1] else again(cell, "←" if is_beside else "↑"))
            else:
                plain[-1].append(cell)
                seen |= {cell} if cell else set()
    return plain


def _again(cell: Element, arrow: str) -> Element:
    """A cell once more, without its anchors. If it is long, an arrow points to it instead."""
    is_short = len(cell.words) + sum(1 for _ in cell.descendants()) <= _LONGEST_REPEAT
    return _unanchored(cell) if is_short else Element(cell.tag, {}, [arrow])


def _unanchored(element: Element) -> Element:
    return replace(
        element, anchor="", children=[it if isinstance(it, str) else _unanchored(it) for it in element.children]
    )
