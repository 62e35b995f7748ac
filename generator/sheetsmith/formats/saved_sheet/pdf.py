"""Opening a PDF that another program may have saved. Whatever goes wrong becomes a plain message."""

import io
import logging
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, Literal

from pypdf import PdfReader
from pypdf.errors import DependencyError, LimitReachedError, PdfReadError
from pypdf.generic import IndirectObject, NullObject, PdfObject, StreamObject, TextStringObject, create_string_object

from ...core import limits
from ...core.problems import SheetsmithError, refusal
from ...system.reading import Input, read_bytes

_LOCKED = "This PDF is locked with a password. Ask for a copy saved without one."
_AES = "This PDF is locked with a password, against opening or only against changes. Ask for a copy saved without one."
_AES_HINT = "If a viewer opens it without asking, `pip install cryptography` lets it be read."
_END = b"%%EOF"
_LONGEST_JUNK = 1024
_LONGEST_TEXT = 8 * limits.MEGABYTE
_LONGEST_CHAIN = 32
_MOST_CACHED = 2_000
_MOST_PACKED = 200_000
_LAST_SECTION = re.compile(rb"startxref\s+(\d{1,12})\s+\Z")
_UNTYPED_SECTION = re.compile(rb"\s*\d+ 0 obj\s*<<(?=/Info|/Root|/Size)")

# pypdf logs each flaw that it works around, to a logger for each of its modules, and Python prints that by default.
# A log level would hold for the whole process. This filter drops only what is logged inside our own `open_pdf`.
_is_reading = ContextVar("is_reading", default=False)
for _module in [name for name in list(sys.modules) if name.startswith("pypdf.")]:
    logging.getLogger(_module).addFilter(lambda _record: not _is_reading.get())


class Reader(PdfReader):
    """pypdf's reader, within the limits on size.

    It follows a reference to an object that is only a reference. Preview writes those, and pypdf fails on them.
    """

    def __init__(self, data: bytes, lenient: bool) -> None:
        self._lenient, self._most_cached = lenient, _MOST_CACHED
        # A pack's widgets unpack to about twice the size of its file.
        self._room = dict.fromkeys(("unpacked", "text"), limits.UNPACKED_BYTES + 4 * len(data))
        super().__init__(io.BytesIO(data))

    def spend(self, size: int, work: Literal["unpacked", "text"] = "unpacked") -> None:
        """Count bytes against the limit. One value is both unpacked and made text, so each has its own count."""
        self._room[work] -= size
        if self._room[work] < 0:
            raise LimitReachedError

    def forget_objects(self) -> None:
        """pypdf keeps every object that it has parsed, which for a pack would fill the memory."""
        if len(self.resolved_objects) > self._most_cached:
            self.resolved_objects.clear()

    def get_object(self, indirect_reference: int | IndirectObject) -> PdfObject | None:
        for _ in range(_LONGEST_CHAIN):
            found = super().get_object(indirect_reference)
            if type(found) is not IndirectObject:
                return found
            indirect_reference = found
        raise PdfReadError

    def cache_indirect_object(self, generation: int, idnum: int, obj: PdfObject | None) -> PdfObject | None:
        if type(obj) is IndirectObject:
            self.resolved_objects[generation, idnum] = obj
            return obj
        if not self._lenient and isinstance(obj, dict) and obj.get("/Type") == "/ObjStm":
            self._check_packed(obj)
        return super().cache_indirect_object(generation, idnum, obj)

    def _check_packed(self, stream: Any) -> None:
        """pypdf would make what it can of a damaged stream of objects, and so hand us a different character."""
        if stream.get("/Filter") == "/FlateDecode":
            inflater = zlib.decompressobj()
            # The base class gives the bytes as they are stored.
            size = len(inflater.decompress(StreamObject.get_data(stream), limits.FILE_BYTES))
            if not inflater.eof:
                raise LimitReachedError if size == limits.FILE_BYTES else PdfReadError
        else:
            size = len(stream.get_data())
        self.spend(size)
        if not 0 <= stream["/N"] <= _MOST_PACKED:
            raise LimitReachedError
        # pypdf parses a whole stream at once, so one that is forgotten too soon would be parsed for every page.
        self._most_cached = max(self._most_cached, 4 * stream["/N"])


@contextmanager
def open_pdf(file: Input, lenient: bool = False) -> Iterator[Reader]:
    """A reader, for a block in which pypdf logs nothing and any failure is reported as damage to the file.

    A `lenient` one takes what pypdf can save of damaged streams of objects.
    """
    data = _whole(read_bytes(file, limits.PDF_BYTES), file)
    before = _is_reading.set(True)
    try:
        reader = Reader(data, lenient)
        if reader.is_encrypted and not reader.decrypt(""):
            raise refusal(file, _LOCKED)
        yield reader
    except SheetsmithError:
        raise
    except DependencyError:
        raise refusal(file, _AES, hint=_AES_HINT) from None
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
