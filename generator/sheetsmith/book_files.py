"""Writing a book without replacing a person's work. Markdown and web pages end in a checksum, as our PDFs do."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from .core.problems import refusal
from .files import write_file

_SEAL = b"\n<!-- Sheetsmith %08x -->\n"


def sealed_text(text: str) -> bytes:
    """Markdown or HTML, marked as ours to replace by a comment that neither shows."""
    data = text.encode()
    return data + _SEAL % zlib.crc32(data)


def write_book(path: Path, data: bytes, force: bool = False, inputs: Iterable[Path] = ()) -> Path:
    """Write a book of any kind."""
    if not force and path.suffix.lower() != ".pdf" and _is_edited(path):
        message = "This file has been edited since we wrote it, or is someone else's. Choose another name with -o, "
        raise refusal(path, message + "or replace it with --force.")
    return write_file(path, data, force, inputs)


def _is_edited(path: Path) -> bool:
    with suppress(OSError):
        # Git on Windows changes line endings, which is no edit.
        if path.is_file() and (data := path.read_bytes().replace(b"\r\n", b"\n")):
            return not data.endswith(_SEAL % zlib.crc32(data[: -len(_SEAL % 0)]))
    return False
