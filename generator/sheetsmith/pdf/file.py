"""Streams numbered objects into a PDF, keeping nothing in memory but where each one went."""

import sys
from array import array
from collections.abc import Sequence
from itertools import accumulate, chain
from typing import BinaryIO, NamedTuple

from isal.isal_zlib import crc32

from ..system.checksum import checksum_line
from .syntax import DEFLATED, quickly, stream

# A cross-reference entry is eight bytes: its type, then five for a place, then two for an index (ISO 32000-1, 7.5.8).
_IN_FILE, _IN_STREAM = 1 << 56, 2 << 56
_OBJECT = b"%d 0 obj\n%s\nendobj\n"


class Packed(NamedTuple):
    """A stream that holds so many objects, numbered from `first`."""

    first: int
    held: int
    body: bytes


def object_stream(held: int, offset: int, data: bytes) -> bytes:
    """So many objects, after an index that is `offset` long. Zlib's checksum shows any damage."""
    return stream(b"/Type/ObjStm/N %d/First %d%s" % (held, offset, DEFLATED), quickly(data))


def packed(first: int, bodies: Sequence[bytes]) -> Packed:
    """A run of objects, all dictionaries, as one stream."""
    pairs = zip(range(first, first + len(bodies)), accumulate(map(len, bodies), initial=0), strict=False)
    index = b"%d %d " * len(bodies) % tuple(chain.from_iterable(pairs))
    return Packed(first, len(bodies), object_stream(len(bodies), len(index), b"".join([index, *bodies])))


class PdfFile:
    """A PDF being written. Its checksum starts from `salt`."""

    def __init__(self, out: BinaryIO, salt: int = 0) -> None:
        self._out = out
        self._pending = [b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"]
        self._offset = len(self._pending[0])
        self._checksum = salt
        self._entries = array("Q", [0xFFFF])

    @property
    def next_number(self) -> int:
        """The number that the next new object will have."""
        return len(self._entries)

    def reserve(self, count: int = 1) -> int:
        """The first of so many new object numbers."""
        self._entries.frombytes(bytes(8 * count))
        return len(self._entries) - count

    def put(self, number: int, body: bytes) -> None:
        """Write a reserved object."""
        self._entries[number] = _IN_FILE | self._offset << 16
        data = _OBJECT % (number, body)
        self._pending.append(data)
        self._offset += len(data)

    def add(self, body: bytes) -> int:
        """Write a new object, and give its number."""
        number = self.reserve()
        self.put(number, body)
        return number

    def add_run(self, bodies: Sequence[bytes]) -> int:
        """Write new objects, and give the number of the first."""
        first = len(self._entries)
        objects = [_OBJECT % numbered for numbered in enumerate(bodies, first)]
        *starts, self._offset = accumulate(map(len, objects), initial=self._offset)
        self._entries.extend([_IN_FILE | start << 16 for start in starts])
        self._pending += objects
        return first

    def put_packed(self, *streams: Packed) -> None:
        """Write reserved objects that were `packed`."""
        for first, count, body in streams:
            start = _IN_STREAM | self.add(body) << 16
            self._entries[first : first + count] = array("Q", range(start, start + count))

    def flush(self, beyond: int = 0) -> None:
        """Hand what has been written to the file, if that is more than so many objects."""
        if len(self._pending) <= beyond:
            return
        data = b"".join(self._pending)
        self._pending.clear()
        self._checksum = crc32(data, self._checksum)
        self._out.write(data)

    def close(self, catalog: int, info: int) -> None:
        """End the file with its cross-references and its checksum."""
        self.flush()
        number, start = self.reserve(), self._offset
        self._entries[number] = _IN_FILE | start << 16
        table = array("Q", self._entries)
        if sys.byteorder == "little":
            table.byteswap()
        identifier = b"<%016x%016x>" % (self._checksum, start)
        entries = b"/Type/XRef/W[1 5 2]/Size %d/Root %d 0 R/Info %d 0 R" % (number + 1, catalog, info)
        entries += b"/ID[%s%s]%s" % (identifier, identifier, DEFLATED)
        self.put(number, stream(entries, quickly(table.tobytes())))
        self.flush()
        self._out.write(checksum_line(self._checksum) + b"startxref\n%d\n%%%%EOF\n" % start)
