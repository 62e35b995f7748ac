"""Keeping a spreadsheet from running someone's text as a formula, or rewriting it as a number or a date."""

import re

from ...core.yaml_mistakes import PLACEHOLDERS

DITTOS = frozenset(['"', "”", "〃", "ditto", "Ditto"])
SHORTHAND = PLACEHOLDERS | DITTOS
"""Cells that stand for nothing, or for the cell above, unless they have an apostrophe in front."""

_FORMULA = re.compile(r"[=+\-@\t\r＝＋－＠]")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:r?uary|ch|il|[ey]|ust|t|(?:t?em|o)ber)?"
_REWRITTEN = re.compile(
    rf"""(?:
        true | false
        | (?![1-9]\d{{0,10}}$|0$) [($€£.,]* \d [\d\s.,:/%$€£)-]* (?:e[+-]?\d+|[ap]m?|{_MONTH}[\d\s/-]*)?
        | \d+-\d+-\d+T\d [\d:.,z+-]*
        | {_MONTH} [\s./-]* \d [\d\s,/-]*
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_FAILED = re.compile(r"#(?:(?:DIV/0|NULL|NUM|REF|VALUE|SPILL|CALC|ERROR)!|NAME\?|N/A)|Err:\d{3}")
_QUOTED = re.compile('="([^"]*)"')
_LONGEST_NUMBER = 400
# Where the list separator is a semicolon, a spreadsheet ignores our quotes and starts a cell at each ; and line end.
# A dash and a space is left alone as a bullet, unless what follows could call a function or another program.
_RUNS = r"""(?=["']*(?:[=@]|[+-](?:[^\s;]|[^\n;]*(?:\w\(|\|))))"""
_INSIDE = re.compile(rf"(?<=[;\n]){_RUNS}")
_MARKED_INSIDE = re.compile(rf"(?<=[;\n])'{_RUNS}")


def as_text(text: str) -> str:
    """Text with an apostrophe in front, if a spreadsheet would not leave it alone: =1+1, 007, 1/2, true."""
    marked = _INSIDE.sub("'", text) if ";" in text or "\n" in text else text
    return f"'{marked}" if _at_risk(text) else marked


def as_typed(cell: str) -> str:
    """Undo `as_text`. Any other apostrophe is part of the text. Some programs write ="007" to the same end."""
    if cell[0] == "=" and (found := _QUOTED.fullmatch(cell)):
        return found[1].strip()
    if "'" not in cell:
        return cell
    cell = _MARKED_INSIDE.sub("", cell)
    return cell[1:] if cell[0] == "'" and _at_risk(cell) else cell


def is_failed_formula(cell: str) -> bool:
    """Whether this is what a spreadsheet leaves of a formula that failed, as "+1 Sword" does."""
    return bool(_FAILED.fullmatch(cell))


def _at_risk(text: str) -> bool:
    bare = text.lstrip("'")
    return bare in SHORTHAND or bool(
        _FORMULA.match(bare) or _FAILED.fullmatch(bare) or (len(bare) <= _LONGEST_NUMBER and _REWRITTEN.fullmatch(bare))
    )
