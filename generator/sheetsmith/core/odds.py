"""Exact chances, and how they are shown."""

from dataclasses import dataclass
from fractions import Fraction

IMPOSSIBLE = "–"
CERTAIN = "100"


def percent(chance: Fraction, digits: int = 0) -> str:
    """A chance in 100, rounded half up. Only the impossible shows as a dash, and only the certain as 100."""
    if chance in (0, 1):
        return CERTAIN if chance else IMPOSSIBLE
    scale: int = 10**digits
    rounded = int(chance * 100 * scale + Fraction(1, 2))
    shown = min(max(rounded, 1), 100 * scale - 1)
    sign = "<" if rounded < shown else ">" if rounded > shown else ""
    return f"{sign}{shown / scale:.{digits}f}"


@dataclass(frozen=True)
class OddsTable:
    """Chances for a person to read: a label and one chance a column in each row."""

    title: str
    corner: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Fraction, ...]], ...]
