"""Values as PDF syntax (ISO 32000-1, 7.3)."""

import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from isal import isal_zlib

Entries = Mapping[str, bytes | None]
"""A dictionary's values as syntax, by their keys with the slash. None leaves one out."""

_IN_A_NAME = frozenset(range(33, 127)) - frozenset(b"#()<>[]{}/%")
_LONG_STREAM = 1500
DEFLATED = b"/Filter/FlateDecode"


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


def written(value: Any, other: Callable[[Any], bytes] = bytes) -> bytes:
    """A plain value. A str is a name with its slash, `bytes` are syntax already, and an entry of None is left out.

    `other` writes what is of any other type.
    """
    kind = type(value)
    if kind is dict:
        pairs = [b"%s %s" % (_atom(key), written(item, other)) for key, item in value.items() if item is not None]
        return b"<<%s>>" % b"".join(pairs)
    if kind is list:
        return b"[%s]" % b" ".join([written(item, other) for item in value])
    if kind is bytes:
        return bytes(value)
    return _atom(value) if value is None or isinstance(value, str | int | float) else other(value)


@lru_cache(maxsize=16384, typed=True)
def _atom(value: str | float | None) -> bytes:
    if isinstance(value, str):
        return b"/" + b"".join([(b"%c" if byte in _IN_A_NAME else b"#%02X") % byte for byte in value[1:].encode()])
    if isinstance(value, bool):
        return b"true" if value else b"false"
    if isinstance(value, float):
        return (b"%.8f" % value).rstrip(b"0").rstrip(b".")
    return b"null" if value is None else b"%d" % value


def stream(entries: bytes, data: bytes) -> bytes:
    """A stream, left as it is."""
    return b"<<%s/Length %d>>stream\n%s\nendstream" % (entries, len(data), data)


def deflated(entries: bytes, data: bytes) -> bytes:
    """A stream that is compressed well, for what is made once and written often."""
    return stream(entries + DEFLATED, zlib.compress(data))


def quickly(data: bytes) -> bytes:
    """Data compressed as well as zlib's fastest level would, in a fifth of the time."""
    return isal_zlib.compress(data, 1)


def if_long(data: bytes) -> tuple[bytes, bytes]:
    """A stream's filter and data. It is compressed only if it is long enough to gain by that."""
    return (DEFLATED, quickly(data)) if len(data) > _LONG_STREAM else (b"", data)


def compact(entries: bytes, data: bytes) -> bytes:
    """A stream that is compressed if it is long."""
    method, data = if_long(data)
    return stream(entries + method, data)
