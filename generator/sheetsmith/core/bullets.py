"""The bullets that come along when a list is pasted. All of this takes text that has been cleaned."""

import re

from .cleaning import DIRECTION_MARKS, clean

_MOST_BULLETS = 2
_DOTS = "•·∙‣⁃◦●▪"
SIGNS = f"{_DOTS}○◉◘◙■□▫◼◾◆◇♦❖❏❑❒►▶▸▹➢➣➤➔➡✓✔☐☑"
"""Signs that are bullets at the start of a line, with or without a space after them."""

_COUNT = r"\d{1,3}(?:\.\d{1,3})*[.)]?|\(?(?:\d{1,3}|[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})[.)]"
# A word processor puts a tab after any bullet. Without their fonts, Word's read as o, §, Ø, ü and v.
_TABBED = rf"(?:[^\w\s]\ufe0f?|[oØüv]|{_COUNT}) *\t|[o§Ø][ \xa0]{{2}}"
_PASTED = rf"{_TABBED}|[{SIGNS}](?![\ufe0e\ufe0f]?[{SIGNS}\u200d])[\ufe0e\ufe0f]?(?![\ufe0e\ufe0f])"
_TYPED = r"[-–—*]\s|[+−]\s(?!\s*\d)"

BULLET = re.compile(rf"[{DIRECTION_MARKS}]*({_PASTED}|{_TYPED})\s*")
"""What may start an item where a list is expected."""
_NEVER_TEXT = re.compile(rf"[{DIRECTION_MARKS}]*({_PASTED})\s*")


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
