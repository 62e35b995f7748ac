"""The kinds of file that a book can be. Markdown and web pages end in a checksum, as our PDFs do."""

import zlib

SUFFIXES = (".pdf", ".md", ".html", ".htm")
_SEAL = b"\n<!-- Sheetsmith %08x -->\n"


def sealed_text(text: str) -> bytes:
    """Markdown or HTML, marked as ours to replace by a comment that neither shows."""
    data = text.encode()
    return data + _SEAL % zlib.crc32(data)


def is_sealed_text(data: bytes) -> bool:
    """Whether Markdown or HTML is as we wrote it. Git on Windows changes line endings, which is no edit."""
    data = data.replace(b"\r\n", b"\n")
    return data.endswith(_SEAL % zlib.crc32(data[: -len(_SEAL % 0)]))
