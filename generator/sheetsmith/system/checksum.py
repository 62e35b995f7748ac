"""A checksum in the last lines of each PDF, Markdown file and web page, which shows that nobody has saved it since."""

import re
import zlib

_TAIL_BYTES = 80
_IN_PDF = re.compile(rb"%Sheetsmith ([0-9a-f]{8})\nstartxref\n\d+\n%%EOF\n\Z")
_END = re.compile(b"%%EOF")


def checksum_line(checksum: int) -> bytes:
    """The comment that goes just before `startxref`, given the CRC-32 of all that comes before it."""
    return b"%%Sheetsmith %08x\n" % checksum


def saves_in(pdf: bytes) -> list[str]:
    """A checksum of a PDF as it was at each of its saves, and as it is. Many viewers save by appending."""
    saves, start, checksum = [], 0, 0
    for found in _END.finditer(pdf):
        checksum, start = zlib.crc32(memoryview(pdf)[start : found.end()], checksum), found.end()
        saves.append(f"{checksum:08x}")
    return saves


def is_as_drawn(pdf: bytes) -> bool:
    """Whether no viewer has saved a PDF of ours, whatever it was drawn from."""
    return bool(_IN_PDF.search(pdf, max(0, len(pdf) - _TAIL_BYTES)))


def is_unchanged(pdf: bytes, salt: int = 0) -> bool:
    """Whether a PDF is exactly as we wrote it.

    One that was drawn from a person's work starts its checksum from a `salt` that stands for its characters. So it
    passes for ours to replace only when those same characters are drawn again.
    """
    found = _IN_PDF.search(pdf, max(0, len(pdf) - _TAIL_BYTES))
    return found is not None and int(found[1], 16) == zlib.crc32(memoryview(pdf)[: found.start()], salt)


SUFFIXES = (".pdf", ".md", ".html", ".htm")
_IN_TEXT = b"\n<!-- Sheetsmith %08x -->\n"


def with_checksum(text: str) -> bytes:
    """Markdown or HTML, marked as ours to replace by a comment that neither shows."""
    data = text.encode()
    return data + _IN_TEXT % zlib.crc32(data)


def text_is_unchanged(data: bytes) -> bool:
    """Whether Markdown or HTML is as we wrote it. Git on Windows changes line endings, which is no edit."""
    data = data.replace(b"\r\n", b"\n")
    return data.endswith(_IN_TEXT % zlib.crc32(data[: -len(_IN_TEXT % 0)]))
