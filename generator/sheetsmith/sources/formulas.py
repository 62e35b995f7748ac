"""Keeping a spreadsheet from running someone's text as a formula."""

import re

_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def as_text(text: str) -> str:
    """Text with an apostrophe in front, if a spreadsheet would take it for a formula."""
    return "'" + text if _FORMULA.match(text) else text
