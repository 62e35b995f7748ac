"""A grid as a Platypus table, with columns as wide as their words need."""

from collections.abc import Sequence
from typing import Any

from reportlab.platypus import Flowable, Table

from ...core.book import HOUSE_MARK, Figure
from ...layout.content import Cell, Grid, Span, plain
from ...layout.fonts import bundled_face
from .flowables import Art
from .setting import Setting
from .text import Type, font_of, paragraph, width_of

_SIDE = 3.5
_SHORT = 62
"""A cell no wider than this stays on one line."""
_TALLEST_ROW = 200


def table(grid: Grid, width: float, setting: Setting) -> Flowable | None:
    """None if the grid has too many columns, or too tall a row, to be set as a table."""
    size = setting.scale.small
    rows = grid.rows if grid.headed else grid.rows[1:]
    types = [Type("sans-bold", size, "accent") if grid.headed else Type("sans", size)]
    types += [Type("sans", size)] * (len(rows) - 1)
    needs = [[_needs(cell, type_, setting) for cell in row] for row, type_ in zip(rows, types, strict=False)]
    if not rows or not (widths := _widths(needs, width)):
        return None
    style = _style(grid, len(rows), setting)
    cells, heights = [], []
    leading, padding = size * 1.22, setting.scale.gap * 0.42
    for y, (row, type_) in enumerate(zip(rows, types, strict=True)):
        line: list[Any] = []
        for x, cell in enumerate(row):
            if isinstance(cell, Figure):
                line.append(Art(cell, setting))
            elif needs[y][x][1] <= widths[x] + 0.01 and (run := _one_run(cell, type_, setting)):
                # A plain string costs a small part of what a paragraph does.
                line.append(run[1])
                style += [("FONTNAME", (x, y), (x, y), run[0])] if run[0] != "sans" else []
            else:
                line.append(paragraph(cell, type_._replace(align=grid.aligns[x], leading=1.22), setting))
        tall = (cell.wrap(widths[x] - 2 * _SIDE, 1e9)[1] for x, cell in enumerate(line) if not isinstance(cell, str))
        height = max([leading, *tall])
        heights.append(height + padding * (3.4 if height > 1.5 * leading else 2))
        cells.append(line)
    if max(heights) > _TALLEST_ROW:
        return None
    gap = setting.scale.gap * 1.3
    kept = (2, -2) if len(rows) > 5 else None
    return Table(
        cells, widths, heights, style, int(grid.headed), rowSplitRange=kept, spaceBefore=gap * 0.7, spaceAfter=gap
    )


def _one_run(cell: Sequence[Span], type_: Type, setting: Setting) -> tuple[str, str] | None:
    """The font and text of a cell that needs no markup."""
    if not cell:
        return "sans", ""
    if len(cell) > 1 or cell[0].link or HOUSE_MARK in cell[0].text or (cell[0].bold and cell[0].italic):
        return None
    runs = setting.fonts.runs(cell[0].text, font_of(cell[0], type_.font))
    return (runs[0][0].font.fontName, runs[0][1]) if len(runs) == 1 else None


def _needs(cell: Cell, type_: Type, setting: Setting) -> tuple[float, float]:
    """The least width that a cell can have, and the most that it can use."""
    if isinstance(cell, Figure):
        return ((cell.width or _SHORT) + 2 * _SIDE,) * 2
    most = width_of(cell, type_, setting) + 2 * _SIDE + 0.1 + plain(cell).count(HOUSE_MARK)
    if most <= _SHORT and type_.ink == "black":
        return most, most
    word = max((setting.fonts.width(word, "sans-bold", type_.size) for word in plain(cell).split()), default=0)
    return min(most, word + 2 * _SIDE + 0.1, 2 * _SHORT), most


def _widths(needs: Sequence[Sequence[tuple[float, float]]], width: float) -> list[float] | None:
    least = [max(need[0] for need in column) for column in zip(*needs, strict=True)]
    most = [max(need[1] for need in column) for column in zip(*needs, strict=True)]
    if sum(least) > width:
        return None
    if sum(most) <= width:
        # In a table of terms, the room to spare goes after their meanings.
        shares = [1, 5] if len(most) == 2 and most[1] > most[0] else [1] * len(most)
        return [wanted + (width - sum(most)) * part / sum(shares) for wanted, part in zip(most, shares, strict=True)]
    share = (width - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _style(grid: Grid, rows: int, setting: Setting) -> list[Any]:
    inks, size, whole = setting.inks, setting.scale.small, ((0, 0), (-1, -1))
    first = int(grid.headed)
    style: list[Any] = [
        ("FONT", *whole, bundled_face("sans").font.fontName, size, size * 1.22),
        ("TEXTCOLOR", *whole, inks["black"]),
        ("VALIGN", *whole, "MIDDLE"),
        *((f"{side}PADDING", *whole, _SIDE) for side in ("LEFT", "RIGHT")),
        *((f"{side}PADDING", *whole, 0) for side in ("TOP", "BOTTOM")),
        *(("ALIGN", (x, 0), (x, -1), align.upper()) for x, align in enumerate(grid.aligns)),
    ]
    if rows > first + 1:
        style.append(("LINEBELOW", (0, first), (-1, -2), 0.2, inks["grey"]))
    if grid.headed:
        style += [("TEXTCOLOR", (0, 0), (-1, 0), inks["accent"]), ("BACKGROUND", (0, 0), (-1, 0), inks["tint"])]
        style += [("LINEBELOW", (0, row), (-1, row), 0.6, inks["accent"]) for row in (0, -1)]
    return style
