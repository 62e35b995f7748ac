"""What a saved PDF shows of the saves that led to it."""

import re
import zlib
from contextlib import suppress
from datetime import timezone
from typing import Any

from pypdf import PdfReader

from ...core.document import Saves
from ...core.sheet import STATE_FIELD
from ...system.checksum import is_as_drawn, saves_in
from .pdf import text_of

_KEPT = 100
_HIDDEN = re.compile(rf"{STATE_FIELD}|page-\d+")


def saves_of(pdf: bytes, reader: PdfReader, is_one_sheet: bool) -> Saves:
    """A viewer that appends leaves every earlier save in the file. One that rewrites it leaves a date, or marks."""
    chain = tuple(saves_in(pdf)[-_KEPT:])
    if len(chain) > 1 or is_as_drawn(pdf):
        return Saves(chain)
    return Saves(chain, _date(reader), _marks(reader) if is_one_sheet else {})


def after(earlier: list[Any], drawing: str, own: Saves, pdf: bytes) -> Saves:
    """A file's own saves, after those of the sheet that we redrew as it. `drawing` stands for our own file."""
    chain = [*map(str, earlier), *filter(None, [drawing]), *(() if drawing and is_as_drawn(pdf) else own.chain)]
    return own._replace(chain=tuple(chain[-_KEPT:]))


def _date(reader: PdfReader) -> str:
    with suppress(ValueError, TypeError, AttributeError, OverflowError):
        if reader.metadata and (date := reader.metadata.modification_date):
            return (date.astimezone(timezone.utc) if date.tzinfo else date).isoformat()
    return ""


def _marks(reader: PdfReader) -> dict[str, tuple[int, int]]:
    """PDFium keeps our numbers, which end with the properties', and gives a new one to the look of each text typed.

    The trailer's /Size rises with those too, but it rises as well for a copy that merely has more edits.
    """
    marks = {}
    with suppress(KeyError, TypeError, AttributeError):
        last = reader.trailer.raw_get("/Info").idnum
        if last < reader.trailer.raw_get("/Root").idnum:
            return {}
        widgets: list[Any] = [it.get_object() for page in reader.pages for it in page.annotations or ()]
        for widget in (it for it in widgets if "/AP" in it and "/T" in it and not _HIDDEN.fullmatch(it["/T"])):
            if (number := getattr(widget["/AP"].raw_get("/N"), "idnum", 0)) > last:
                marks[str(widget["/T"])] = number, zlib.crc32(ascii(text_of(widget.get("/V"))).encode())
    return marks
