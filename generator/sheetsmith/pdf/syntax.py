"""The little PDF syntax that we write ourselves (ISO 32000-1, 7.3)."""

import zlib
from collections.abc import Mapping, Sequence

Entries = Mapping[str, bytes | None]
"""A dictionary's values as syntax, by their keys with the slash. None leaves one out."""

_LONG_STREAM = 1500


def literal(data: bytes) -> bytes:
    """Bytes as a string."""
    return b"(%s)" % data.replace(b"\\", b"\\\\").replace(b"(", b"\\(").replace(b")", b"\\)").replace(b"\r", b"\\r")


def text_string(text: str) -> bytes:
    """Text as a string that holds any letter."""
    if text.isascii() and text.isprintable():
        return literal(text.encode())
    return b"<FEFF%s>" % text.encode("utf-16-be").hex().encode()


def reference(number: int) -> bytes:
    """A reference to an object."""
    return b"%d 0 R" % number


def references(numbers: Sequence[int]) -> bytes:
    """An array of references."""
    return b"[%s]" % (b"%d 0 R " * len(numbers) % tuple(numbers))


def dictionary(entries: Entries) -> bytes:
    """A dictionary."""
    return b"<<%s>>" % b"".join([b"%s %s" % (key.encode(), it) for key, it in entries.items() if it is not None])


def stream(entries: bytes, data: bytes) -> bytes:
    """A stream, left as it is."""
    return b"<<%s/Length %d>>stream\n%s\nendstream" % (entries, len(data), data)


def deflated(entries: bytes, data: bytes, level: int = 6) -> bytes:
    """A compressed stream."""
    return stream(entries + b"/Filter/FlateDecode", zlib.compress(data, level))


def compact(entries: bytes, data: bytes) -> bytes:
    """A stream that is compressed, quickly, if it is long enough to gain by it."""
    return deflated(entries, data, 1) if len(data) > _LONG_STREAM else stream(entries, data)
