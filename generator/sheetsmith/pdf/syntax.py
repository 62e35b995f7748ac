"""The little PDF syntax that stamping writes itself (ISO 32000-1, 7.3)."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

_LONG_STREAM = 400


class Shared(NamedTuple):
    """An object that many sheets use. `head` has a %d for each of `links`, which index the objects of its bundle."""

    head: bytes
    links: tuple[int, ...] = ()
    tail: bytes = b""


Bundle = Sequence[Shared]
"""Objects that refer only to each other. The first is the one that others refer to."""


def literal(data: bytes) -> bytes:
    """Bytes as a string."""
    return b"(%s)" % data.replace(b"\\", b"\\\\").replace(b"(", b"\\(").replace(b")", b"\\)").replace(b"\r", b"\\r")


def text_string(text: str) -> bytes:
    """Text as a string that holds any letter."""
    if text.isascii() and text.isprintable():
        return literal(text.encode())
    return b"<FEFF%s>" % text.encode("utf-16-be").hex().encode()


def links(numbers: Sequence[int]) -> bytes:
    """References to objects, for the inside of an array."""
    return b"%d 0 R " * len(numbers) % tuple(numbers)


def stream(entries: bytes, data: bytes) -> bytes:
    """A stream, left as it is. A short one would only grow if compressed."""
    return b"<<%s/Length %d>>stream\n%s\nendstream" % (entries, len(data), data)


def deflated(entries: bytes, data: bytes, level: int = 6) -> bytes:
    """A compressed stream."""
    return stream(entries + b"/Filter/FlateDecode", zlib.compress(data, level))


def compact(entries: bytes, data: bytes) -> bytes:
    """A stream that is compressed, quickly, if it is long enough to gain by it."""
    return deflated(entries, data, 1) if len(data) > _LONG_STREAM else stream(entries, data)


def whole(serialised: bytes) -> Shared:
    """An object that refers to no other."""
    return Shared(b"", (), serialised)
