"""Which page goes where on a sheet, so that the folded sheets read in order."""

from typing import NamedTuple

LAYOUTS = ("pages", "saddle", "zine")
MOST_BLEED = 72.0
DUPLEXES = ("short-edge", "long-edge")
ZINE_PANELS = 8


class Position(NamedTuple):
    """A place on one side of a sheet. Rows, columns and pages count from 0, and None is a blank."""

    row: int
    column: int
    page: int | None
    upside_down: bool = False


def _padded(count: int, total: int) -> list[int | None]:
    """Pages with blanks just before the last, which must stay the back cover."""
    pages: list[int | None] = list(range(count))
    at = count - 1 if count > 1 else count
    return [*pages[:at], *[None] * (total - count), *pages[at:]]


def saddle(count: int, duplex: str) -> list[list[Position]]:
    """The sides of nested sheets, front and back in turn, from the outermost sheet."""
    if duplex not in DUPLEXES:
        raise ValueError(f"The duplex edge is {duplex!r}, but it must be one of {', '.join(DUPLEXES)}.")
    pages = _padded(count, count + -count % 4)
    sides = []
    for low in range(len(pages) // 2):
        back = low % 2 == 1
        turned = back and duplex == "long-edge"
        pair = (pages[low], pages[-1 - low]) if back and not turned else (pages[-1 - low], pages[low])
        sides.append([Position(0, column, page, turned) for column, page in enumerate(pair)])
    return sides


def zine(count: int) -> list[Position]:
    """The panels of one sheet that is slit along its middle."""
    pages = _padded(count, ZINE_PANELS)
    rows = ((4, 3, 2, 1), (5, 6, 7, 0))
    return [Position(row, column, pages[at], row == 0) for row in (0, 1) for column, at in enumerate(rows[row])]
