"""Tells a sheet's own content from what Chrome's pen or a PDF editor has painted beside it.

A viewer may split or join a page's streams between any two tokens (ISO 32000-1, table 31), so they are read as one.
Ours is the artwork, and straight after it the values, each between its own q and Q.
"""

import re
from collections.abc import Iterable

_TEXT_OR_COMMENT = re.compile(rb"\((?:[^\\()]|\\.){0,9999}\)|%[^\r\n]*", re.DOTALL)
_PAINTING = re.compile(rb"(?<![\w/])(?:Tj|TJ|Do|BI|sh|[fFSsBb])(?!\w)")
_SAVE_OR_RESTORE = re.compile(rb" [qQ](?= )")
# Version 0.1 kept its artwork in an XObject, and put no tags around its values.
_ARTWORK = re.compile(rb" q 1 0 0 -1 0 \S+ cm 1 j 1 J| /Art Do")
_TAG = rb" (?:/Artifact BMC|/Span ?<< ?/MCID \d+ ?>> ?BDC)"
_PLACED = rb" q 1 0 0 1 \S+ \S+ cm"
_UNTAGGED = rb"(?: BT)? 0 0 0 1 k| (?:\S+ ){6}cm /Portrait"
_BEFORE_A_VALUE = re.compile(rb"(?: EMC|%s)*%s(?=%s)|(?=%s(?:%s))" % (_TAG, _TAG, _PLACED, _PLACED, _UNTAGGED))


def is_painted_on(streams: Iterable[bytes]) -> bool:
    """Whether a page paints more than we did. If a viewer has written our part anew, that cannot be told."""
    content = b" %s " % b" ".join(_TEXT_OR_COMMENT.sub(b" ", b"\n".join(streams)).split())
    if not (artwork := _ARTWORK.search(content)):
        return False
    end = artwork.end() if artwork[0].endswith(b"Do") else _after_restoring(content, artwork.start())
    while value := _BEFORE_A_VALUE.match(content, end):
        end = _after_restoring(content, value.end())
    return bool(_PAINTING.search(content, 0, artwork.start()) or _PAINTING.search(content, end))


def _after_restoring(content: bytes, start: int) -> int:
    """The end of the Q that closes the q at `start`."""
    depth = 0
    for found in _SAVE_OR_RESTORE.finditer(content, start):
        depth += 1 if found[0] == b" q" else -1
        if not depth:
            return found.end()
    return len(content)
