"""CommonMark with tables, less the rules by which it would drop what someone typed."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine, table
from markdown_it.rules_inline import StateInline

_TIMES = re.compile(r"(?<=[A-Za-z0-9)])\*(?=[A-Za-z0-9(])")


@cache
def parser() -> MarkdownIt:
    """The one parser of every book. It leaves HTML as text."""
    # A link's definition is never printed, and a line such as "[Note]: snacks" would pass for one.
    markdown = MarkdownIt("commonmark", {"html": False, "maxNesting": 100}).enable("table").disable("reference")
    markdown.block.ruler.at("table", _whole_table, {"alt": ["paragraph"]})
    markdown.inline.ruler.before("emphasis", "times", _times)
    return markdown


def _times(state: StateInline, silent: bool) -> bool:
    """The star in 2d6*10 multiplies. CommonMark would pair it with the next, and print 2d610."""
    if not _TIMES.match(state.src, state.pos):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A row with more cells than the head keeps the rest in its last one."""
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    rows: dict[int, list[int]] = {}
    for at, token in enumerate(state.tokens[first:], first):
        if token.type == "inline" and token.map:
            rows.setdefault(token.map[0], []).append(at)
    for line, cells in rows.items():
        typed = escapedSplit(getLine(state, line).strip().removeprefix("|"))[len(cells) - 1 :]
        while typed and not typed[-1].strip():
            typed.pop()
        state.tokens[cells[-1]].content = "|".join(typed).strip()
    return True
