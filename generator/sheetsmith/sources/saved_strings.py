"""A PDF's literal strings (ISO 32000-1, 7.3.4.2). pypdf reads a byte at a time, and a hidden field may be very long."""

import io
import re
from typing import Any

from pypdf.generic import create_string_object, read_object

# The count is bounded because `re` takes memory for each repeat.
_RUN = re.compile(rb"[^\\()]*(?:\\.[^\\()]*){0,4096}", re.DOTALL)
_NOT_AS_IN_PYTHON = re.compile(rb"\\[^nrtbf0-3]")


def string_end(data: bytes, start: int) -> tuple[int, bool]:
    """The offset after the first unescaped bracket in the string that opens at `start`, and whether that closes it."""
    at = start + 1
    while (run := _RUN.match(data, at)) and run.end() > at:
        at = run.end()
    return at + 1, data[at : at + 1] == b")"


def read_string(raw: bytes) -> Any:
    """A string, given with its brackets, as a value for `text_of`."""
    # An escaped backslash goes first, so that it is not taken to escape what follows it.
    body = raw[1:-1].replace(b"\\\\", b"\\134").replace(b"\\(", b"(").replace(b"\\)", b")")
    if _NOT_AS_IN_PYTHON.search(body):
        return read_object(io.BytesIO(raw), None)
    text = body.decode("unicode_escape")
    return text if text.isascii() and text.isprintable() else create_string_object(text.encode("latin-1"))
