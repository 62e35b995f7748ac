"""The few Liquid tags that name a Jekyll site's files and settings, and Homebrewery's variables. Nothing is run."""

import re
from collections.abc import Callable, Mapping

from ...core.comments import Shown, without_comments

_LIQUID = re.compile(
    r"""(?P<code>\\.|(?P<ticks>`{1,3})[^`].{0,5000}?(?P=ticks))
    | \{%-?\s*raw\s*-?%\}(?P<raw>.{0,5000}?)\{%-?\s*endraw\s*-?%\}
    | \{\{-?\s*(?:(?P<quote>['"])(?P<path>[^'"\n]{0,500})(?P=quote)(?=\s*\|) | (?P<value>(?:site|page|include)\.\w+))
        (?:\s*\|\s*(?:relative_url|absolute_url|escape|markdownify|prepend:\s*site\.\w+))*\s*-?\}\}
    | \{%-?\s*link\s+(?P<link>\S{1,500})\s*-?%\}
    | \{%-?\s*include(?:_relative)?\s+(?P<file>[\w./-]{1,500})(?P<given>[^\n]{0,2000}?)-?%\}""",
    re.VERBOSE | re.DOTALL,
)
_VARIABLE = re.compile(r"(?m)^\$?\[(?P<name>\w{1,50})\]: *(?P<value>.{1,100})(?:\n|\Z)|\$\[(?P<use>\w{1,50})\](?!\()")
_GIVEN = re.compile(r"""(\w+)=(?:"([^"]*)"|'([^']*)')""")
_MOST_NESTED = 8

Include = Callable[[str], str | None]
"""Gives the text of a file, if the book has it."""


def with_variables(text: str) -> str:
    """A line such as "[boss]: Grumble" gives the words for each $[boss] after it. If there is none, it is text."""
    used, values = {it["use"] for it in _VARIABLE.finditer(text)} if "$[" in text else set(), dict[str, str]()

    def replaced(found: re.Match[str]) -> str:
        if found["name"] and found["name"] in used:
            values[found["name"]] = found["value"]
            return ""
        return values.get(found["use"], found[0])

    return _VARIABLE.sub(replaced, text) if used else text


def filled_in(text: str, values: Mapping[str, str], include: Include, depth: int = 0) -> Shown:
    """A text and its includes, without comments. `values` are by a page's names for them, such as page.title."""
    shown = without_comments(text)
    doubts = list(shown.doubts)

    def replaced(found: re.Match[str]) -> str:
        if found["value"] in ("site.baseurl", "site.url"):
            return ""
        if found["value"] in values:
            return re.sub(r"[^\w\s./-]", lambda sign: f"&#{ord(sign[0])};", values[found["value"]])
        if found["file"] and depth < _MOST_NESTED and (inner := include(found["file"])) is not None:
            given = {f"include.{name}": double or single for name, double, single in _GIVEN.findall(found["given"])}
            included = filled_in(inner, {**values, **given}, include, depth + 1)
            doubts.extend(included.doubts)
            return included.text
        if found["raw"] is not None:
            return found["raw"]
        return found["path"] or (f"/{found['link']}" if found["link"] else found[0])

    return Shown(_LIQUID.sub(replaced, shown.text) if "{" in text else shown.text, list(dict.fromkeys(doubts)))
