"""What a Markdown text hides from its readers. It is taken out before the text is printed, or stored in a sheet."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

_OPENING = re.compile(
    r"""(?P<fence>^[ \t>]{0,40}(?:[-*+][ ]|\d{1,9}[.)][ ])?(?P<marks>`{3,}(?=[^`\n]*$)|~{3,})(?P<box>ad-)?)
    | (?P<code>\\. | (?<![\w'’])\d*d%%(?!\w) | (?<!\w)(?P<ticks>`{1,2})[^`\n][^\n]{0,2000}?(?P=ticks))
    | (?P<line>^[ \t>]{0,40}\[[^\]\n]{1,200}\]:[ \t]*(?:\#(?=\s)|<>))
    | (?P<block>\{%-?\s{0,40}(?:if|unless|case|capture)\s)
    | <!(?:--|[–—]) | %% | \{%-?[ ]*comment[ ]*-?%\} | \{%-?[ ]*\# | \{::comment\}
    | <(?:script|style)(?=[\s>])""",
    re.MULTILINE | re.VERBOSE | re.IGNORECASE,
)
_BLOCK_TAG = re.compile(r"\{%-?\s{0,40}(?P<end>end)?(?P<name>if|unless|case|capture|raw)\b(?s:.){0,500}?%\}")
_CLOSINGS = {
    "<!": "(?:--|[–—])>",
    # The die d%% ends no comment, just as it begins none.
    "%%": r"(?<![^\w'’]d)(?<!\dd)%%",
    "{%": r"\{%-? *endcomment *-?%\}",
    "{:": r"\{:/(?:comment)?\}",
}
# A link's definition that leads nowhere is the comment of plain Markdown, and its words may run over several lines.
_REST_OF_DEFINITION = r"""[ \t]*(?:\((?:[^\n]|\n(?!\n)){0,5000}?\)[ \t]*$|[^\n]*)"""
_UNCLOSED = 'The comment that begins "{}" is never closed, so nothing after it is printed. Close it.'
_BETWEEN_SHARES = '"{}" begins a comment, so the text up to the next %% is not printed. For a percentage, write one %.'
_CONDITIONAL = 'The text inside "{}" is left out, as a website may hide it. To print it, remove the Liquid tags.'
_MOST_NESTED = 20
_LINE_START = re.compile(r"[ \t>]*(?:[-*+] |\d{1,9}[.)] )? *")
_LINE_END = re.compile(r"[ \t]*(?:\n|\Z)")


class Shown(NamedTuple):
    """A text without its comments. `doubts` has the start of each that may hide more than was meant, with a warning."""

    text: str
    doubts: Sequence[tuple[str, str]] = ()


def without_comments(text: str, depth: int = 0) -> Shown:
    """Those of HTML, Obsidian, Liquid and kramdown go, and so do scripts and style sheets. Code keeps its own.

    So does all that is under a Liquid condition: as nothing is run, we cannot tell whether a reader would see it.
    """
    kept, start, at, endless = list[str](), 0, 0, set[str]()
    doubts: list[tuple[str, str]] = []
    blocks = _liquid_blocks(text)
    while found := _OPENING.search(text, at):
        at, sign = found.end(), found[0].lower()
        # The signs of 50%% are text, if no later ones are left over to close them.
        is_a_share = sign == "%%" and text[at - 3 : at - 2].isdigit()
        if found["code"] or (is_a_share and text.count("%%", at) % 2 == 0):
            continue
        beginning = text[found.start() : at + 30].partition("\n")[0].strip()
        if found["block"]:
            if not (ending := blocks.get(found.start())):
                continue
            tag = "".join(beginning.partition("%}")[:2])
            doubts.append((tag, _CONDITIONAL.format(tag)))
        elif (closing := _closing(found)) in endless or not (ending := _search(closing, text, at)):
            endless.add(closing)
            if sign[:2] in _CLOSINGS:
                doubts.append((beginning, _UNCLOSED.format(beginning)))
                return Shown("".join([*kept, text[start : found.start()]]), doubts)
            continue
        if is_a_share and text[ending.start() - 1].isdigit() and not text[at].isalnum():
            doubts.append((beginning, _BETWEEN_SHARES.format(beginning)))
        if found["box"] and depth < _MOST_NESTED:
            # Obsidian shows such a fence as a box of Markdown.
            inside = without_comments(text[at : ending.start()], depth + 1)
            kept, start = [*kept, text[start:at], inside.text.removesuffix("\n"), "\n"], ending.start()
            doubts += inside.doubts
        at = ending.end()
        if found["fence"]:
            continue
        before = text[start : found.start()]
        line = before.rpartition("\n")[2]
        begins_a_line = "\n" in before or start == 0 or text[start - 1] == "\n"
        if begins_a_line and _LINE_START.fullmatch(line) and (end := _LINE_END.match(text, at)):
            # An empty line in its place would end a table or a paragraph.
            before, at = before[: len(before) - len(line)], end.end()
        elif line.strip() and text[at : at + 1].isspace():
            before = before.removesuffix(" ")
        kept.append(before)
        start = at
    return Shown("".join([*kept, text[start:]]), doubts)


def _liquid_blocks(text: str) -> dict[int, re.Match[str]]:
    """The end tag of each condition or capture, by where it begins. Those inside {% raw %} are text."""
    ends, begun = dict[int, re.Match[str]](), defaultdict[str, list[int]](list)
    for tag in _BLOCK_TAG.finditer(text):
        if begun["raw"]:
            if tag["end"] and tag["name"] == "raw":
                begun["raw"].clear()
        elif not tag["end"]:
            begun[tag["name"]].append(tag.start())
        elif begun[tag["name"]]:
            ends[begun[tag["name"]].pop()] = tag
    return ends


def _search(pattern: str, text: str, at: int) -> re.Match[str] | None:
    return re.compile(pattern, re.MULTILINE | re.IGNORECASE).search(text, at)


def _closing(opening: re.Match[str]) -> str:
    if opening["fence"]:
        return rf"^[ \t>]*{opening['marks'][:10]}+[ \t]*$"
    if opening["line"]:
        return _REST_OF_DEFINITION
    if opening[0].endswith("#"):
        return r"%\}"
    return _CLOSINGS.get(opening[0][:2]) or rf"</{opening[0][1:].lower()}\s*>"
