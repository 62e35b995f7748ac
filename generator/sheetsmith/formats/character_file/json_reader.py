"""JSON into nodes. The standard parser keeps no positions and drops repeated keys, so this walks the tokens itself."""

import json
import re

from ...core.cleaning import is_invisible
from ...core.document import Node
from ...core.problems import Place, Problem, refusal
from .tree import TreeBuilder

_TOKEN = re.compile(r'"[^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,1000000}"|[-+.\w]+|\r\n?|\n|[^ \t]')
_BARE = re.compile(r"true|false|null|-?\d+(\.\d+)?([eE][-+]?\d+)?")
_CLOSERS = {"{": "}", "[": "]"}
_EXPECTED = {
    "value": "A value should come here. Put text in double quotes, and no comma after the last entry.",
    "key": "A key in double quotes should come here. Add one, or close the braces.",
    ":": "A colon should come here, after the key. Add one.",
    ",": 'A comma or a closing bracket should come here. Add one, and write a quote inside text as \\".',
}
_STRAYS = {
    **dict.fromkeys("/#", "JSON has no comments. Delete this one, or use a .yaml file."),
    **dict.fromkeys("'“”„‘’", 'JSON takes only straight double quotes ("). Use those around keys and text.'),
    "\xa0": "There is a no-break space here, as in text copied from a web page. Use a plain space.",
}


def read_json(text: str, file: str, problems: list[Problem], cell: Place | None = None) -> list[Node]:
    """The values at the top of a file, or of a roster's `cell`. A comma after the last entry is let pass."""
    tree = TreeBuilder(problems)
    opened: list[tuple[str, Place]] = []
    expected, may_close = "value", False
    line, line_start = 1, 0
    for found in _TOKEN.finditer(text):
        token = found[0]
        if token[0] in "\r\n":
            line, line_start = line + 1, found.end()
            continue
        place = cell or Place(file, line, found.start() - line_start + 1)
        if may_close and token == _CLOSERS[opened[-1][0]]:
            opened.pop()
            tree.end()
            expected, may_close = ("," if opened else "value"), bool(opened)
        elif token == expected == ":":
            expected = "value"
        elif token == expected == ",":
            expected = "key" if opened[-1][0] == "{" else "value"
        elif expected == "key" and token[0] == '"':
            tree.add(_string(token, place))
            expected, may_close = ":", False
        elif expected == "value" and token in _CLOSERS:
            opened.append((token, place))
            tree.start(Node({} if token == "{" else [], place))
            expected, may_close = ("key" if token == "{" else "value"), True
        elif expected == "value" and (token[0] == '"' or _BARE.fullmatch(token)):
            tree.add(_string(token, place) if token[0] == '"' else Node("" if token == "null" else token, place))
            expected, may_close = ("," if opened else "value"), bool(opened)
        elif not all(map(is_invisible, token)):
            raise refusal(place, _STRAYS.get(token, _EXPECTED[expected]))
    if opened:
        bracket, place = opened[-1]
        raise refusal(
            place, f"The {bracket} opened on line {place.line} is never closed. End it with {_CLOSERS[bracket]}."
        )
    return tree.roots


def _string(token: str, place: Place) -> Node:
    if len(token) == 1:
        raise refusal(place, f"The quote opened on line {place.line} is never closed. Close it on the same line.")
    try:
        return Node(json.loads(token, strict=False) if "\\" in token else token[1:-1], place)
    except ValueError:
        raise refusal(place, "A backslash in this text starts no code that JSON knows. Write it twice.") from None
