"""The bullets that come along when a list is pasted. All of this takes text that has been cleaned."""

import re

from .cleaning import DIRECTION_MARKS, clean

_MOST_BULLETS = 2
_DOTS = "•·∙‣⁃◦●▪"
_SHAPES = "○◉◘◙■□▫◼◾❖❏❑❒➢➣➤"
_ORNAMENTS = "◆◇♦►▶▸▹➔➡✓✔☐☑"
"""Signs that people also put before a name on purpose. They are bullets only where a list is expected."""
SIGNS = _DOTS + _SHAPES + _ORNAMENTS

_COUNT = r"\d{1,3}(?:\.\d{1,3})*[.)]?|\(?(?:\d{1,3}|[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})[.)]"
# A word processor puts a tab after any bullet. Without their fonts, Word's read as o, §, Ø, ü and v.
_TABBED = rf"(?:[^\w\s]\ufe0f?|[oØüv]|{_COUNT}) *\t|[o§Ø][ \xa0]{{2}}"
_DOT = rf"[{_DOTS}](?![\ufe0e\ufe0f]?[{SIGNS}\u200d])[\ufe0e\ufe0f]?(?![\ufe0e\ufe0f])"
_PASTED = rf"{_TABBED}|{_DOT}|[{_SHAPES}]\ufe0f?(?=\s|$)"
_TYPED = rf"[-–—*]\s|[+−]\s(?!\s*\d)|[{_ORNAMENTS}](?:\s|$)"

BULLET = re.compile(rf"[{DIRECTION_MARKS}]*({_PASTED}|{_TYPED})\s*")
"""What may start an item where a list is expected."""
_NEVER_TEXT = re.compile(rf"[{DIRECTION_MARKS}]*({_PASTED})\s*")


def as_markdown_list(text: str) -> str:
    """Markdown with a dash for each pasted bullet, or its items would run together as one paragraph."""
    lines = text.split("\n")
    for at, line in enumerate(lines):
        if (found := _NEVER_TEXT.match(item := clean(line))) and (found[1][0] in f"{SIGNS}o§"):
            # Word marks the second level with o.
            lines[at] = f"{'  ' if item[0] == 'o' else line[: len(line) - len(line.lstrip())]}- {item[found.end() :]}"
    return "\n".join(lines)


def without_bullet(text: str, in_list: bool = False) -> str:
    """One line without its bullet. A dash or a star and a space may be part of a name, unless it is `in_list`."""
    name = text
    for _ in range(_MOST_BULLETS + 1):
        if not (found := (BULLET if in_list else _NEVER_TEXT).match(name)):
            return name
        sign, rest = found[1][0], name[found.end() :]
        if not rest:
            return "" if sign in _DOTS or found[0][-1].isspace() else name
        # The signs of "● Ace ●" are ornaments.
        if "\t" not in found[0] and not sign.isalpha() and rest.rstrip("\ufe0f").endswith(sign):
            return name
        name, in_list = clean(rest), False
    return text
