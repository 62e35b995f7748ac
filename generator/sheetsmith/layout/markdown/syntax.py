"""The parser: CommonMark and its usual extensions, less the rules by which it would drop what someone typed."""

import re
from functools import cache
from itertools import takewhile
from operator import not_

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from ...core import limits
from .dialects import ATTRIBUTES, BLOCK_ID, CLASSES, as_html, attributes_in
from .grids import MOST_COLUMNS
from .html import BLOCKS, NEEDS_NO_END, TAG

_ENDS_OTHERS = ["paragraph", "reference", "blockquote", "list"]
_TIMES = re.compile(r"(?<=[A-Za-z0-9)])\*(?=[A-Za-z0-9(])")
_DEFINITION = re.compile(r"\[[^\]]+\]:\s*(?:<|#|\.{0,2}/|[a-z]+:\S|\S+\.[A-Za-z]{2,5}\b)")
_OWN_LINE = re.compile(
    rf"""\\(?P<break>page|pagebreak|newpage|column|columnbreak)(?:[ ]?\{{[^}}]*\}})? | (?P<attributes>{ATTRIBUTES})
    | \^(?P<block>{BLOCK_ID}) | \{{\{{(?P<classes>{CLASSES})? | (?P<close>\}}\}})
    | (?P<space>:+) | </?(?P<tag>\w+)[\s/>].*(?<=>)""",
    re.VERBOSE,
)
_CELL = re.compile(r"((?:\\.|\[\[[^\[\]]{1,500}\]\]|\{\{[^{}]{1,500}\}\}|[^|])*)(?:\||$)")
_UNDER_HEAD = re.compile(r"(?=.*\|)(?=.*[-–—])(?!- )[ \t|:+–—-]+|:-+:?|-+:")
_BORDER = re.compile(r" *(?:={3,}|-{3,}\+[-+]+) *")
"""A line of kramdown's, above a table or between its parts."""


@cache
def parser() -> MarkdownIt:
    """The parser, which is built once. Its `env` needs the names of the tags that are `closed`."""
    # It would drop what is nested more deeply, but the tree refuses that first.
    markdown = MarkdownIt("commonmark", {"html": False, "maxNesting": 2 * limits.MARKDOWN_NESTING})
    markdown.enable(["table", "strikethrough"]).use(front_matter_plugin).use(deflist_plugin).use(tasklists_plugin)
    markdown.use(footnote_plugin, move_to_end=False)
    markdown.block.ruler.before("table", "own_line", _own_line, {"alt": _ENDS_OTHERS})
    markdown.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    markdown.block.ruler.at("reference", _definition)
    markdown.core.ruler.before("inline", "dialects", _dialects)
    markdown.inline.ruler.before("emphasis", "times", _times)
    markdown.inline.ruler.after("autolink", "tag", _tag)
    return markdown


def _dialects(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "inline":
            token.content = as_html(token.content, "open braces" in state.env or "page" in state.env)


def _times(state: StateInline, silent: bool) -> bool:
    """The star in 2d6*10 multiplies. CommonMark would pair it with the next, and print 2d610."""
    if not _TIMES.match(state.src, state.pos):
        return False
    state.pending += "" if silent else "*"
    state.pos += 1
    return True


def _tag(state: StateInline, silent: bool) -> bool:
    """A tag that is never closed, such as <your name>, is someone's text."""
    if not (found := TAG.match(state.src, state.pos, state.posMax)):
        return False
    name = found["name"].lower()
    if not (name in NEEDS_NO_END or name in state.env["closed"] or name[:2] == "x-" or found[0].endswith("/>")):
        return False
    if name in ("input", "img") and not found["rest"]:
        return False
    if not silent:
        state.push("html_inline", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _definition(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A link's definition is never printed, and a line such as "[Note]: snacks" would pass for one."""
    return bool(_DEFINITION.match(_line(state, start))) and reference(state, start, end, silent)


def _own_line(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line of block tags, or one of a dialect's marks. Unlike CommonMark's HTML, it leaves the next to Markdown."""
    line, after = _line(state, start), start + 1
    if line[:1] not in "<\\{}:^" or not (found := _OWN_LINE.fullmatch(line) or re.match(r"<(?P<tag>pre)\b", line)):
        return False
    kind, tag = found.lastgroup, (found["tag"] or "").lower()
    if (tag and tag not in BLOCKS) or (kind == "close" and not state.env.get("open braces")):
        return False
    if silent:
        return True
    if tag == "pre" and line[1] != "/":
        after = next((at for at in range(start, end) if "</pre>" in _line(state, at)), end - 1) + 1
        state.push("pre", "pre", 0).content = state.getLines(start, after, state.blkIndent, False)
    elif tag:
        token = state.push("inline", "", 0)
        token.content, token.children = line, []
    elif kind == "break" and "column" in line:
        state.push("mark", "x-break", 0).attrs = {"class": "column"}
    elif kind == "break":
        # Homebrewery's links name its pages.
        state.env["page"] = state.env.get("page", 1) + 1
        state.push("mark", "x-break", 0).attrs = {"id": f"p{state.env['page']}"}
    elif kind == "block":
        token = state.push("attributes", "", 0)
        token.attrs, token.meta = {"id": line[1:]}, {"follows": True}
    elif kind == "attributes":
        token = state.push("attributes", "", 0)
        token.attrs, token.meta = {**attributes_in(line)}, {"follows": start > 0 and not state.isEmpty(start - 1)}
    elif kind != "space":
        state.env["open braces"] = state.env.get("open braces", 0) + (-1 if kind == "close" else 1)
        state.push("braces", "x-block", 0).attrs = {**attributes_in(line)}
        state.tokens[-1].markup = line[:2]
    state.line = after
    return True


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """GitHub's table, or kramdown's with no head. A row with more cells than the head keeps the rest in its last one.

    markdown-it's own rule drops those, and takes a table whose first two lines differ in length for a paragraph.
    """
    if "|" not in (first := _line(state, start)) or start + 1 >= end or state.is_code_block(start):
        return False
    has_border = start + 2 < end and first[0] == "|" and all(map(_BORDER.fullmatch, _cells(first)))
    first, second = (_line(state, start + has_border + it) for it in (0, 1))
    headed = bool(_UNDER_HEAD.fullmatch(second))
    is_bare = all(it[:1] == "|" and len(_cells(it)) > 1 for it in (first, second))
    if not (headed or is_bare) or state.sCount[start + 1] < state.blkIndent:
        return False
    if silent:
        return True
    after, enders = start + has_border + 2, state.md.block.ruler.getRules("blockquote")
    while after < end and (line := _line(state, after)) and state.sCount[after] >= state.blkIndent:
        if (not headed and "|" not in line) or any(rule(state, after, end, True) for rule in enders):
            break
        after += 1
    rows = [_cells(_line(state, at)) for at in range(start + has_border, after)]
    # Homebrewery's head may have a second row.
    heads = 1 if headed else 2 if rows[2:] and _UNDER_HEAD.fullmatch("|".join(rows[2]) + "|") else 0
    marks = rows.pop(heads) if heads else []
    rows[heads:] = (row for row in rows[heads:] if not all(map(_BORDER.fullmatch, row)))
    count = min(max(len(marks), len(rows[0])) if heads else max(map(len, rows), default=1), MOST_COLUMNS)
    aligns = [("center" if it[:1] == ":" else "right") if it[-1:] == ":" else "left" for it in marks]
    state.push("table_open", "table", 1)
    for number, row in enumerate(rows):
        while row[count:] and not row[-1].strip():
            row.pop()
        state.push("tr_open", "tr", 1)
        tag = "th" if number < heads else "td"
        for at, text in enumerate([*row[: count - 1], *(["|".join(row[count - 1 :])] if row[count - 1 :] else [])]):
            attributes = {"align": aligns[at]} if at < len(aligns) else {}
            if (heads, number) == (2, 0):
                # A bar straight after a cell makes it wider.
                if at and not text:
                    continue
                attributes["colspan"] = str(1 + len(list(takewhile(not_, row[at + 1 :]))))
            elif (heads, number) == (2, 1):
                text = text.strip().removesuffix("^")
            state.push("cell_open", tag, 1).attrs = {**attributes}
            token = state.push("inline", "", 0)
            token.content, token.children = text.strip().replace("\\|", "|"), []
            state.push("cell_close", tag, -1)
        state.push("tr_close", "tr", -1)
    state.push("table_close", "table", -1)
    state.line = after
    return True


def _cells(line: str) -> list[str]:
    cells = _CELL.findall(line.removeprefix("|"))[:-1] or [""]
    return [it.strip() for it in cells] if _UNDER_HEAD.fullmatch(line) else cells
