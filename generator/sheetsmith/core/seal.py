"""A checksum in a PDF's last lines, which shows at a glance that nobody has saved the file since we wrote it."""

import re
import zlib

_TAIL_BYTES = 80
_SEAL = re.compile(rb"%Sheetsmith ([0-9a-f]{8})\nstartxref\n\d+\n%%EOF\n\Z")
_END = re.compile(b"%%EOF")


def seal_line(checksum: int) -> bytes:
    """The comment that goes just before `startxref`, given the CRC-32 of all that comes before it."""
    return b"%%Sheetsmith %08x\n" % checksum


def seal(pdf: bytes) -> bytes:
    """A finished PDF, marked as ours to replace. No offset in it moves."""
    at = pdf.rindex(b"startxref")
    return pdf[:at] + seal_line(zlib.crc32(pdf[:at])) + b"startxref\n%d\n%%%%EOF\n" % int(pdf[at:].split()[1])


def saves_in(pdf: bytes) -> list[str]:
    """A checksum of a PDF as it was at each of its saves, and as it is. Many viewers save by appending."""
    saves, start, checksum = [], 0, 0
    for found in _END.finditer(pdf):
        checksum, start = zlib.crc32(memoryview(pdf)[start : found.end()], checksum), found.end()
        saves.append(f"{checksum:08x}")
    return saves


def is_sealed(pdf: bytes, salt: int = 0) -> bool:
    """Whether a PDF is exactly as we wrote it.

    One that was drawn from a person's work starts its checksum from a `salt` that stands for its characters. So it
    passes for ours to replace only when those same characters are drawn again.
    """
    found = _SEAL.search(pdf, max(0, len(pdf) - _TAIL_BYTES))
    return found is not None and int(found[1], 16) == zlib.crc32(memoryview(pdf)[: found.start()], salt)
