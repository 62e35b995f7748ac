"""Which page goes where on a sheet, so that the folded sheets read in order."""

from collections.abc import Sequence
from typing import NamedTuple

from ...pdf.page import Content, Page

LAYOUTS = ("pages", "saddle", "zine")
MOST_BLEED = 72.0
DUPLEXES = ("short-edge", "long-edge")
ZINE_PANELS = 8


class Slot(NamedTuple):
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


def saddle(count: int, duplex: str) -> list[list[Slot]]:
    """The sides of nested sheets, front and back in turn, from the outermost sheet."""
    if duplex not in DUPLEXES:
        raise ValueError(f"The duplex edge is {duplex!r}, but it must be one of {', '.join(DUPLEXES)}.")
    pages = _padded(count, count + -count % 4)
    sides = []
    for low in range(len(pages) // 2):
        back = low % 2 == 1
        turned = back and duplex == "long-edge"
        pair = (pages[low], pages[-1 - low]) if back and not turned else (pages[-1 - low], pages[low])
        sides.append([Slot(0, column, page, turned) for column, page in enumerate(pair)])
    return sides


def imposed(pages: Sequence[Page], paper: tuple[float, float], duplex: str) -> list[Page]:
    """A booklet's pages, two to a side of the turned paper, each centred in its half. Links are left behind."""
    (height, width), sides = paper, []
    for slots in saddle(len(pages), duplex):
        named, operators = {}, ""
        for slot in slots:
            if slot.page is not None:
                page, turn, name = pages[slot.page], -1 if slot.upside_down else 1, f"/Page{slot.page}"
                x, y = width * (0.25 + slot.column / 2) - turn * page.size[0] / 2, (height - turn * page.size[1]) / 2
                named[name] = page.content
                operators += f"q {turn} 0 0 {turn} {x:.3f} {y:.3f} cm {name} Do Q\n"
        sides.append(Page((width, height), Content(operators.encode(), named=named)))
    return sides


def zine(count: int) -> list[Slot]:
    """The panels of one sheet that is slit along its middle."""
    pages = _padded(count, ZINE_PANELS)
    rows = ((4, 3, 2, 1), (5, 6, 7, 0))
    return [Slot(row, column, pages[at], row == 0) for row in (0, 1) for column, at in enumerate(rows[row])]
