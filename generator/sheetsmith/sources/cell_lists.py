"""A list that is typed into one cell."""

import re

from ..core import limits

_BULLET = re.compile(r"^ *(?:[-*–•] |•)", re.MULTILINE)
_NUMBERED = re.compile(r"(\d{1,3})[.)] +(?=\S)")
_LAST = re.compile(r"(?:and|&) +(?=\S)")
_BRACKETED = re.compile(r"\([^()\n]*\)")
_STRONG = ";；|•"
_COMMAS = ",，、"


def split_cell(text: str) -> list[str]:
    """The items in one cell. Commas part them only where nothing stronger does, and nothing does inside brackets."""
    text = _BULLET.sub("", text) if "\n" in text or text.startswith("•") else text
    # Blanked out, so that what stands in brackets is not seen while its places stay the same.
    outside = _BRACKETED.sub(lambda found: "_" * len(found[0]), text)
    sign = next((sign for sign in _STRONG if sign in outside), "")
    by_commas = not sign and not re.search(r"[^,\s] *\n", text)
    items, start = [], 0
    for part in re.split(f"[{_COMMAS if by_commas else sign}\n]", outside, maxsplit=limits.HISTORY_LENGTH):
        if item := text[start : start + len(part)].strip().removesuffix(",").strip():
            items.append(item)
        start += len(part) + 1
    if len(items) > 2 and (found := _LAST.match(items[-1])):
        items[-1] = items[-1][found.end() :]
    return _unnumbered(items)


def _unnumbered(items: list[str]) -> list[str]:
    """Without "1.", "2." and so on, if they count the items."""
    counts = [
        found for at, item in enumerate(items, start=1) if (found := _NUMBERED.match(item)) and int(found[1]) == at
    ]
    return [found.string[found.end() :] for found in counts] if len(counts) == len(items) else items
