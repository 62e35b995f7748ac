"""A text's table as one or more that fit their column: smaller, folded anew, or cut between its columns."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby, pairwise, zip_longest
from operator import itemgetter

from ..core.art import Align
from .content import Cell, Cells, Span, plain
from .tables import Need

_ROLL = re.compile(r"\s*(\d{1,4})(?:\s*[-–—,]\s*\d{1,4}|\+)?\.?\s*")
_DIE = re.compile(r"(?i)\s*(?:\d*d(?:\d+|%%?)|roll)\s*")
_STEP = 0.95
_FOLD_SCALE = 0.88
"""A roll table is folded anew, and a table of sentences is cut, sooner than set smaller than this."""
_SENTENCES = 2.5
"""A column has them if it would need so many lines."""

Measure = Callable[[Cell, bool], Need]
"""What a cell needs at the full size. The flag is true in the head."""


def needs_of(table: Cells, measure: Measure) -> list[Need]:
    """Those of each column."""
    by_row = [[measure(cell, not at) for cell in row] for at, row in enumerate(table.rows)]
    columns = zip(*by_row, strict=True)
    return [Need(max(need.least for need in column), max(need.most for need in column)) for column in columns]


def fitting_tables(
    table: Cells, measure: Measure, width: float, gap: float, least: float
) -> Iterator[tuple[Cells, float]]:
    """Each table, and the scale of its type and its gaps, which is `least` or more. A column takes a `gap` too."""

    def scale_for(needs: Sequence[Need], lowest: float, wraps: bool = True) -> float:
        needed, scale = sum((need.least if wraps else need.most) + gap for need in needs), 1.0
        while needed * scale > width and scale > lowest:
            scale = max(lowest, scale * _STEP)
        return scale if needed * scale <= width else 0

    for fold in _folds(table):
        if scale := scale_for(needs_of(table := fold, measure), max(least, _FOLD_SCALE), wraps=False):
            yield fold, scale
            return
    needs = needs_of(table, measure)
    if not scale_for(needs, max(least, _FOLD_SCALE), wraps=False) and (own := _side_by_side(table))[1:]:
        yield from (it for part in own for it in fitting_tables(part, measure, width, gap, least))
        return
    has_sentences = len(needs) > 2 and any(need.most > _SENTENCES * need.least for need in needs)
    if (scale := scale_for(needs, max(least, _FOLD_SCALE) if has_sentences else least)) or len(needs) <= 2:
        yield table, scale or least
        return
    # The first column says what each row is, so each part has it.
    shared = [0] if len(table.rows) > 2 or not table.headed or len(needs) < 6 or needs[0].most > gap * 5 else []
    rest = range(len(shared), len(needs))
    wanted = [min(needs[at].most, _SENTENCES * needs[at].least) + gap for at in rest]
    ends = list(accumulate(wanted))
    for count in range(2, len(rest) + 1):
        # Each part gets a like share of the width that would be comfortable.
        middles = (int(count * (end - own / 2) / ends[-1]) for end, own in zip(ends, wanted, strict=True))
        groups = groupby(zip(middles if count < len(rest) else rest, rest, strict=True), itemgetter(0))
        parts = [[*shared, *(at for _, at in group)] for _, group in groups]
        if scale := min(scale_for([needs[at] for at in part], max(least, _FOLD_SCALE)) for part in parts):
            break
    yield from ((_columns(table, part), scale or least) for part in parts)


def _columns(table: Cells, columns: Sequence[int]) -> Cells:
    head, *body = ([row[at] for at in columns] for row in table.rows)
    return Cells([head, *filter(any, body)], [table.aligns[at] for at in columns])


def _side_by_side(table: Cells) -> list[Cells]:
    """The roll tables that its author set beside each other, each of which begins with a die of its own."""
    head, *body = table.rows
    dice = (at for at, cell in enumerate(head[:-1]) if _DIE.fullmatch(plain(cell)))
    starts = [at for at in dice if (rolls := [row[at:] for row in body if row[at]]) and _counts_up(rolls)]
    return [_columns(table, range(*ends)) for ends in pairwise([*starts, len(head)])] if starts[:1] == [0] else []


def _folds(table: Cells) -> Iterator[Cells]:
    """A roll table that is folded into groups of columns, in as many and then in ever fewer. Any other gives none."""
    columns = len(table.aligns)
    for size in (size for size in range(2, columns // 2 + 1) if columns % size == 0):
        heads, *body = ([row[at : at + size] for at in range(0, columns, size)] for row in table.rows)
        if _ROLL.fullmatch(plain(heads[0][0])):
            # Its author had no head, and Markdown made one of the first row.
            heads, body = [[[]] * size], [heads, *body]
        if len({tuple(map(plain, head)) for head in heads if any(head)}) > 1:
            continue
        down, across = (entry for group in zip(*body, strict=True) for entry in group), (it for r in body for it in r)
        for entries in ([entry for entry in order if any(entry)] for order in (down, across)):
            if len(entries) > len(body) and _counts_up(entries):
                head = next((head for head in heads if any(head)), heads[0])
                for groups in range(columns // size, 0, -1):
                    yield _folded(head, entries, groups, table.aligns[:size])
                return


def _folded(head: Sequence[Cell], entries: Sequence[Sequence[Cell]], groups: int, aligns: Sequence[Align]) -> Cells:
    """Entries that run down so many groups of columns. Each number is bold, and nearer its own entry than the last."""
    bold: list[Sequence[Cell]] = [[[Span(plain(number), bold=True)], *rest] for number, *rest in entries]
    first: Align = "right"
    tall = -(-len(bold) // groups)
    stacks = [bold[at : at + tall] for at in range(0, len(bold), tall)]
    empty: Sequence[Cell] = [[]] * len(head)
    rows = [[cell for entry in row for cell in entry] for row in zip_longest(*stacks, fillvalue=empty)]
    return Cells([[*head] * len(stacks), *rows], [first, *aligns[1:]] * len(stacks))


def _counts_up(entries: Sequence[Sequence[Cell]]) -> bool:
    rolls = [_ROLL.fullmatch(plain(entry[0])) for entry in entries]
    numbers = [int(roll[1]) for roll in rolls if roll]
    # A d100 ends with 00.
    return all(rolls) and all(one < two for one, two in pairwise(numbers[:-1] if numbers[-1] == 0 else numbers))
