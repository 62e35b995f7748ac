"""A list that is typed into one cell."""

import re

from ..core import limits
from ..core.bullets import BULLET, SIGNS, without_bullet
from ..core.cleaning import clean

_NUMBERED = re.compile(r"(\d{1,3}|[a-z])[.)] +(?=\S)")
# What is a bullet only if every line starts with it. Word's read as o and § without their fonts.
_ANY_BULLET = re.compile(r"[o§\u2190-\u2bff] |[-・](?=[^\W\d])")
_FIRST_SIGN = re.compile(r"(?:^|[;,|] *)([\u2190-\u2bff])")
_LAST = re.compile(r"(?:and|&) +(?=\S)")
_BRACKETED = re.compile(r"\([^()\n]*\)")
_STRONG = ";；|•"
_COMMAS = ",，、"


def split_cell(text: str) -> list[str]:
    """The items in one cell. Commas part them only where nothing stronger does, and nothing does inside brackets."""
    # Items that start with different signs keep them: ♦ Diamonds; ♥ Hearts.
    has_own_signs = "\n" not in text and len(set(_FIRST_SIGN.findall(text))) > 1
    text = text if has_own_signs else _unbulleted(text)
    # Blanked out, so that what stands in brackets is not seen while its places stay the same.
    outside = _BRACKETED.sub(lambda found: "_" * len(found[0]), text)
    sign = next((sign for sign in _STRONG if sign in outside), "")
    by_commas = not sign and not re.search(r"[^,\s] *\n", text)
    items, start = [], 0
    for part in re.split(f"[{_COMMAS if by_commas else sign}\n]", outside, maxsplit=limits.HISTORY_LENGTH):
        if item := without_bullet(clean(text[start : start + len(part)].strip().removesuffix(",")), not has_own_signs):
            items.append(item)
        start += len(part) + 1
    if len(items) > 2 and (found := _LAST.match(items[-1])):
        items[-1] = items[-1][found.end() :]
    return _unnumbered(items)


def _unbulleted(text: str) -> str:
    """Without the bullets that start its lines. The sign that starts a single line also parts it: ● Herbs ● Maps."""
    if "\n" not in text and (found := BULLET.match(text)) and (sign := found[1][0]) in SIGNS:
        text = re.sub(rf"\s(?={sign}\ufe0f?\s)", "\n", text)
    lines = [line.lstrip() for line in text.split("\n", limits.HISTORY_LENGTH)]
    # The bullet of an empty last item has lost its tab along with the cell's outer spaces.
    if len(lines) > 1 and all(map(BULLET.match, lines[:-1])) and BULLET.fullmatch(f"{lines[-1]}\t"):
        lines.pop()
    if len(lines) == 1:
        return without_bullet(text, in_list=True)
    shared = _ANY_BULLET.match(lines[0])
    if shared and all(_ANY_BULLET.match(line) and line[0] == lines[0][0] for line in lines if line):
        lines = [line if line.endswith(lines[0][0]) else line[1:].lstrip() for line in lines]
    return "\n".join(without_bullet(line, in_list=True) for line in lines)


def _unnumbered(items: list[str]) -> list[str]:
    """Without "1.", "2." or "a.", "b." and so on, if they count the items. A single item counts only from 1."""
    counts = [found for item in items if (found := _NUMBERED.match(item))]
    numbers = [int(found[1]) if found[1].isdigit() else ord(found[1]) for found in counts]
    first = numbers[0] if len(numbers) > 1 else 1
    is_counted = numbers == list(range(first, first + len(items)))
    return [found.string[found.end() :] for found in counts] if counts and is_counted else items
