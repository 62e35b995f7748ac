"""The times at which a form's answers were sent."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

from .languages import every_language

_WITH_A_MONTH = re.compile(r"(?:(\d\d?)\W+(?:de )?)?([^\W\d]{3,})\W+(?:de )?(?:(\d\d?)[^\W\d]{0,2}\W+)?(\d{4})")
_PARTS = re.compile(
    r"(\d{1,4})[-/.] ?(\d{1,2})[-/.] ?(\d{1,4})(?:\D+(\d{1,2})[:.](\d\d)(?:[:.](\d\d))?\s?([ap](?=\.?\s?m))?)?"
)

Moment = tuple[int, ...]


def moments(texts: Iterable[str]) -> dict[str, Moment]:
    """Something to sort by, for each of one form's times that can be read.

    Whether the day or the month comes first is told from all of them together. If it cannot be, the reading that
    keeps them closer together is taken, since sign-ups last for weeks.
    """
    found = {text: parts for text in texts if (parts := _PARTS.search(_in_digits(text.lower())))}
    readings = [{text: _moment(parts, day_first) for text, parts in found.items()} for day_first in (False, True)]
    return min(readings, key=_doubt)


def _in_digits(text: str) -> str:
    """ "Apr 9, 2026" and "9 April 2026" as 2026-4-9. A spreadsheet may have turned it into a count of days."""
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):
        return str(datetime(1899, 12, 30) + timedelta(days=float(text.replace(",", "."))))
    if (found := _WITH_A_MONTH.search(text[:100])) and (month := every_language().month(found[2])):
        return f"{found[4]}-{month}-{found[1] or found[3]}{text[found.end() :]}"
    return text


def _moment(parts: re.Match[str], day_first: bool) -> Moment:
    first, second, third, hour, minute, seconds = (int(it or 0) for it in parts.groups()[:6])
    date = (first, second, third) if first > 31 else (third, second, first) if day_first else (third, first, second)
    hour = hour % 12 + (12 if parts[7] == "p" else 0) if parts[7] else hour
    return date[0] % 100, *date[1:], hour, minute, seconds


def _doubt(reading: dict[str, Moment]) -> tuple[bool, int]:
    days = [(year * 12 + month) * 31 + day for year, month, day, *_ in reading.values()] or [0]
    return any(moment[1] > 12 for moment in reading.values()), max(days) - min(days)
