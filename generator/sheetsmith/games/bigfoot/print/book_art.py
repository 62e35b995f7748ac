"""The diagrams of Bigfoot's books."""

from collections.abc import Mapping, Sequence

from ....core.art import Align, Group, Ink, Lettering, Part, Shape, Tag, TagKind, rectangle, tagged
from ....core.blocks import Label, as_art
from ....core.wording import Wording
from ..rolls import ROLLED, Outcome
from ..rules import BigfootRules
from .art import footprint, tracks, woods
from .book_cover import walker
from .sheet_rules import dice_grid

_GRID_WIDTHS = (196, 262)
_FILLS: dict[Outcome, Ink] = {
    Outcome.TROUBLED: "paper",
    Outcome.FAIR: "tint",
    Outcome.GOOD: "paper",
    Outcome.GREAT: "accent",
}


def banner(width: float, height: float) -> list[Part]:
    """Tracks that lead to the woods, and who left them."""
    view = Group(woods(width * 0.58, height), width * 0.4)
    return [*tracks(8, height * 0.8, 4, 12), walker(width * 0.31, height, height * 0.8), view]


def grid(width: float, height: float, rules: BigfootRules, words: Wording) -> list[Part]:
    """The sheet's grid of throws, drawn smaller where its words would not fit their cells."""
    least, most = _GRID_WIDTHS
    scale, drawn = min(1, width / least), min(max(width, least), most)
    table = dice_grid(rules, words, height / scale / (rules.die_sides + 1))
    return [Group(as_art(table)(drawn, height / scale), (width - drawn * scale) / 2, 0, scale)]


def stairs(width: float, height: float, names: Sequence[str], with_tracks: bool) -> list[Part]:
    """A step for each name, rising to the right, with a footprint on each but the last."""
    tread, lowest = width / len(names), 19
    rise = (height - lowest) / (len(names) - 1)
    parts: list[Part] = []
    for at, name in enumerate(names):
        x, y = at * tread, height - lowest - at * rise
        last = at == len(names) - 1
        parts.append(Shape(rectangle(x + 1, y, tread - 2, height - y, 2), "accent" if last else "tint", "accent", 0.7))
        label = Label(name, min(9.5, tread / 5.9), "title", "centre", "paper" if last else "accent")
        parts.append(Group(as_art(label)(tread - 4, lowest), x + 2, y))
        if with_tracks and not last:
            parts.append(footprint(x + tread * 0.62, y - 6, min(15, rise * 1.6), 72, at % 2 == 0))
    return parts


def bars(width: float, height: float, ways: Mapping[str, Mapping[Outcome, int]], words: Wording) -> list[Part]:
    """A bar for each value, cut into the throws that give each outcome. Those that never change come first.

    It is read out as a table.
    """
    order = sorted(ROLLED, key=lambda outcome: (outcome is Outcome.TROUBLED, outcome))
    left, top = 30, 15
    down = (height - top) / len(ways)
    corner = [Lettering(words("sheet.value"), left - 5, top - 5, 8, "bold", "accent", "right")]
    rows = [_row([corner, *_heads(order, next(iter(ways.values())), left, width, top - 5, words)], "column head")]
    for row, (label, counts) in enumerate(ways.items()):
        x, y, unit = float(left), top + row * down, (width - left - 0.5) / sum(counts.values())
        base = y + down / 2 + 1.6
        cells: list[list[Part]] = [[Lettering(label, left - 5, base, 9, "bold", align="right")]]
        for outcome in order:
            across, fill = counts[outcome] * unit, _FILLS[outcome]
            ink: Ink = "paper" if fill == "accent" else "black"
            count = Lettering(str(counts[outcome]), x + across / 2, base, 8.5, "regular", ink, "centre")
            cells.append([Shape(rectangle(x, y, across, down - 2.6), fill, "accent", 0.6), count] if across else [])
            x += across
        rows.append(_row(cells, "row head"))
    return [*tagged(rows, Tag("table"))]


def _row(cells: Sequence[Sequence[Part]], first: TagKind) -> Part:
    others: TagKind = "cell" if first == "row head" else first
    return Group([Group(cell, tag=Tag(others if at else first)) for at, cell in enumerate(cells)], tag=Tag("row"))


def _heads(
    order: Sequence[Outcome], counts: Mapping[Outcome, int], left: float, right: float, y: float, words: Wording
) -> list[list[Part]]:
    unit = (right - left) / sum(counts.values())
    fair, good, great, troubled = order
    middle, edge = left + counts[fair] * unit, left + (counts[fair] + counts[good]) * unit
    half = (edge + 11.5 + right) / 2 - 6

    def head(outcome: Outcome, start: float, end: float, align: Align) -> Part:
        label = Label(words.terms.renamed(outcome.title), 8, "bold", align, "accent")
        return Group(as_art(label)(end - start - 2, 9), start, y - 7.3)

    key = Shape(rectangle(edge + 3.5, y - 6, 6, 6), _FILLS[great])
    return [
        [head(fair, left, middle, "centre")],
        [head(good, middle, edge, "centre")],
        [key, head(great, edge + 11.5, half, "left")],
        [head(troubled, half, right + 2, "right")],
    ]
