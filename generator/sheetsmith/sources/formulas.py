"""Keeping a spreadsheet from running someone's text as a formula, or rewriting it as a number or a date."""

import re

_FORMULA = re.compile(r"[=+\-@\t\r＝＋－＠]")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_REWRITTEN = re.compile(
    rf"""(?:
        true | false | \#[a-z/0]+[!?]? (?<=[!?a])
        | (?![1-9]\d{{0,10}}$|0$) [($€£.,]* \d [\d\s.,:/%$€£)-]* (?:e[+-]?\d+|[ap]m?|{_MONTH}[\d\s/-]*)?
        | {_MONTH} [\s./-]* \d [\d\s,/-]*
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_NUMBER = 400


def as_text(text: str) -> str:
    """Text with an apostrophe in front, if a spreadsheet would not leave it alone: =1+1, 007, 1/2, true."""
    return "'" + text if _at_risk(text) else text


def as_typed(cell: str) -> str:
    """Undo `as_text`. Any other apostrophe is part of the text."""
    return cell[1:] if cell.startswith("'") and _at_risk(cell) else cell


def _at_risk(text: str) -> bool:
    bare = text.lstrip("'")
    return bool(_FORMULA.match(bare) or (len(bare) <= _LONGEST_NUMBER and _REWRITTEN.fullmatch(bare)))
