"""Opening a PDF that another program may have saved. Whatever goes wrong becomes a plain message."""

import io
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from pypdf import PdfReader
from pypdf.errors import DependencyError, LimitReachedError, PdfReadError
from pypdf.generic import IndirectObject, NullObject, PdfObject, StreamObject, TextStringObject, create_string_object

from ...core import limits
from ...core.problems import SheetsmithError, refusal
from ...system.reading import Input, read_bytes

_LOCKED = "This PDF is locked with a password. Ask for a copy saved without one."
_AES = (
    "This PDF is locked with a password, against opening or only against changes. Ask for a copy saved without one. "
    "If a viewer opens it without asking, `pip install cryptography` lets it be read."
)
_END = b"%%EOF"
_LONGEST_JUNK = 1024
_LONGEST_TEXT = 8 * limits.MEGABYTE
_LONGEST_CHAIN = 32
_LAST_SECTION = re.compile(rb"startxref\s+(\d{1,12})\s+\Z")
_UNTYPED_SECTION = re.compile(rb"\s*\d+ 0 obj\s*<<(?=/Info|/Root|/Size)")

# pypdf logs each flaw that it works around, to a logger for each of its modules, and Python prints that by default.
# A log level would hold for the whole process. This filter drops only what is logged inside our own `open_pdf`.
_is_reading = ContextVar("is_reading", default=False)
for _module in [name for name in list(sys.modules) if name.startswith("pypdf.")]:
    logging.getLogger(_module).addFilter(lambda _record: not _is_reading.get())


class _Reader(PdfReader):
    """Follows a reference to an object that is only a reference. Preview writes those, and pypdf fails on them."""

    def get_object(self, indirect_reference: int | IndirectObject) -> PdfObject | None:
        for _ in range(_LONGEST_CHAIN):
            found = super().get_object(indirect_reference)
            if type(found) is not IndirectObject:
                return found
            indirect_reference = found
        raise PdfReadError

    def cache_indirect_object(self, generation: int, idnum: int, obj: PdfObject | None) -> PdfObject | None:
        if type(obj) is not IndirectObject:
            return super().cache_indirect_object(generation, idnum, obj)
        self.resolved_objects[generation, idnum] = obj
        return obj


@contextmanager
def open_pdf(file: Input) -> Iterator[PdfReader]:
    """A reader, for a block in which pypdf logs nothing and any failure is reported as damage to the file."""
    data = _whole(read_bytes(file, limits.PDF_BYTES), file)
    before = _is_reading.set(True)
    try:
        reader = _Reader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise refusal(file, _LOCKED)
        yield reader
    except SheetsmithError:
        raise
    except DependencyError:
        raise refusal(file, _AES) from None
    except (LimitReachedError, MemoryError):
        message = "This PDF unpacks to more than can be read. Split it, or open it in a viewer and save it again."
        raise refusal(file, message) from None
    except Exception as error:  # pypdf meets a damaged file with errors of every kind.
        message = "This PDF is damaged. Ask for the file again, or open it in a viewer and save a new copy."
        raise refusal(file, message) from error
    finally:
        _is_reading.reset(before)


def _whole(data: bytes, file: Input) -> bytes:
    """A PDF up to its last end marker, if nothing of it is missing."""
    if not data:
        raise refusal(file, "This file is empty, as after a download that failed. Ask for the file again.")
    if b"%PDF-" not in data[:_LONGEST_JUNK]:
        raise refusal(file, "This is not a PDF, whatever its name says. Ask for the file again.")
    end = data.rfind(_END)
    after = data[end + len(_END) :].strip(b"\0 \r\n")
    # Many viewers append their changes. With those cut short, the rest would pass for the sheet before its edits.
    if end < 0 or after[:1].isdigit() or b" obj" in after or len(after) > _LONGEST_JUNK:
        raise refusal(file, "This PDF is cut off before its end, as by a broken download. Ask for the file again.")
    # When PDFium appends changes, it leaves out the type of its cross-reference stream, and pypdf insists on it.
    last = _LAST_SECTION.search(data, max(0, end - 64), end)
    if last and (untyped := _UNTYPED_SECTION.match(data, int(last[1]))) and data.find(b"/XRef", untyped.end()) < 0:
        return data[: untyped.end()] + b"/Type/XRef" + data[untyped.end() :]
    return data


def text_of(value: Any) -> str:
    """A field's value as text, whether the viewer stored a string, a stream or a list of one."""
    value = resolved(value)
    if isinstance(value, list):
        value = resolved(value[0]) if value else None
    if isinstance(value, StreamObject):
        if len(value.get_data()) > _LONGEST_TEXT:
            raise LimitReachedError
        value = create_string_object(value.get_data())
    raw = value.original_bytes if isinstance(value, TextStringObject) else value
    if isinstance(raw, bytes):
        if raw.startswith(b"\xfe\xff"):
            return raw.decode("utf-16", "replace")
        if raw.startswith(b"\xef\xbb\xbf"):
            return raw.decode("utf-8-sig", "replace")
    return value.decode("latin-1") if isinstance(value, bytes) else str(value) if isinstance(value, str | int) else ""


def resolved(value: Any) -> Any:
    """An object, in place of a reference to it. PDF's null is None."""
    value = value.get_object() if isinstance(value, PdfObject) else value
    return None if isinstance(value, NullObject) else value
