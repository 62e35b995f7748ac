"""Streams numbered objects into a PDF, keeping nothing in memory but where each one went."""

import sys
import zlib
from array import array
from collections.abc import Sequence
from itertools import accumulate
from typing import BinaryIO

from ..core.seal import seal_line
from .syntax import Bundle, deflated

# A cross-reference entry is eight bytes: its type, then five for a place, then two for an index (ISO 32000-1, 7.5.8).
_IN_FILE, _IN_STREAM = 1 << 56, 2 << 56
_FASTEST = 1


class PdfFile:
    """A PDF being written."""

    def __init__(self, out: BinaryIO) -> None:
        self._out = out
        self._pending = [b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"]
        self._offset = len(self._pending[0])
        self._checksum = 0
        self._entries = array("Q", [0xFFFF])
        self._shared: dict[int, tuple[Bundle, int]] = {}

    def reserve(self, count: int = 1) -> int:
        """The first of so many new object numbers."""
        self._entries.frombytes(bytes(8 * count))
        return len(self._entries) - count

    def put(self, number: int, body: bytes) -> None:
        """Write a reserved object."""
        self._entries[number] = _IN_FILE | self._offset << 16
        self._write(b"%d 0 obj\n%s\nendobj\n" % (number, body))

    def add(self, body: bytes) -> int:
        """Write a new object, and give its number."""
        number = len(self._entries)
        self._entries.append(_IN_FILE | self._offset << 16)
        self._write(b"%d 0 obj\n%s\nendobj\n" % (number, body))
        return number

    def put_packed(self, first: int, bodies: Sequence[bytes]) -> None:
        """Write a run of reserved objects, none of them a stream, compressed together."""
        offsets = accumulate((len(body) + 1 for body in bodies), initial=0)
        index = b" ".join([b"%d %d" % pair for pair in zip(range(first, first + len(bodies)), offsets, strict=False)])
        entries = b"/Type/ObjStm/N %d/First %d" % (len(bodies), len(index) + 1)
        start = _IN_STREAM | self.add(deflated(entries, b"\n".join([index, *bodies]), _FASTEST)) << 16
        self._entries[first : first + len(bodies)] = array("Q", range(start, start + len(bodies)))

    def share(self, bundle: Bundle) -> int:
        """The number of a bundle's first object. The bundle is written the first time only."""
        if id(bundle) not in self._shared:
            first = self.reserve(len(bundle))
            for number, (head, links, tail) in enumerate(bundle, start=first):
                self.put(number, head % tuple([first + link for link in links]) + tail)
            self._shared[id(bundle)] = bundle, first
        return self._shared[id(bundle)][1]

    def flush(self) -> None:
        """Hand what has been written to the file."""
        data = b"".join(self._pending)
        self._pending.clear()
        self._checksum = zlib.crc32(data, self._checksum)
        self._out.write(data)

    def close(self, catalog: int, info: int) -> None:
        """End the file with its cross-references and its seal."""
        self.flush()
        number, start = self.reserve(), self._offset
        self._entries[number] = _IN_FILE | start << 16
        table = array("Q", self._entries)
        if sys.byteorder == "little":
            table.byteswap()
        identifier = b"<%016x%016x>" % (self._checksum, start)
        entries = b"/Type/XRef/W[1 5 2]/Size %d/Root %d 0 R/Info %d 0 R" % (number + 1, catalog, info)
        self.put(number, deflated(entries + b"/ID[%s%s]" % (identifier, identifier), table.tobytes(), _FASTEST))
        self.flush()
        self._out.write(seal_line(self._checksum) + b"startxref\n%d\n%%%%EOF\n" % start)

    def _write(self, data: bytes) -> None:
        self._pending.append(data)
        self._offset += len(data)
