"""Opening a PDF that someone else has had their hands on. Whatever goes wrong becomes a plain message."""

import io
import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pypdf import PdfReader
from pypdf.errors import DependencyError

from ..core import limits
from ..core.problems import SheetsmithError, refusal
from .text import read_bytes

_LOCKED = "This PDF is locked with a password. Open it, save a copy without one, and give that."
_DEEPEST_FIELD = 32


@contextmanager
def open_pdf(path: Path) -> Iterator[PdfReader]:
    """A reader, for a block in which pypdf keeps quiet and its failures are the file's."""
    data = read_bytes(path, limits.PDF_BYTES)
    if b"%PDF-" not in data[:1024]:
        raise refusal(path, "This is not a PDF, whatever its name says. Ask for the file again.")
    if b"%%EOF" not in data[-2048:].rstrip(b"\0 \r\n")[-1024:] or data.rfind(b"endobj") > data.rfind(b"%%EOF"):
        raise refusal(path, "This PDF is cut off before its end, as by a broken download. Ask for the file again.")
    logger = logging.getLogger("pypdf")
    level = logger.level
    logger.setLevel(logging.CRITICAL + 1)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            reader = PdfReader(io.BytesIO(data))
            if reader.is_encrypted and not reader.decrypt(""):
                raise refusal(path, _LOCKED)
            yield reader
    except SheetsmithError:
        raise
    except DependencyError:
        raise refusal(path, _LOCKED) from None
    except Exception as error:  # pypdf meets a damaged file with errors of every kind.
        message = "This PDF is damaged, or too large inside to read. Open it in a viewer and save it again."
        raise refusal(path, message) from error
    finally:
        logger.setLevel(level)


def widgets(page: Any) -> Iterator[list[Any]]:
    """Each form widget on a page, followed by the fields that it inherits from."""
    for annotation in resolved(page.get("/Annots")) or ():
        widget = resolved(annotation)
        if isinstance(widget, dict) and widget.get("/Subtype") == "/Widget":
            family = [widget]
            while len(family) < _DEEPEST_FIELD and isinstance(parent := resolved(family[-1].get("/Parent")), dict):
                family.append(parent)
            yield family


def inherited(family: list[Any], key: str) -> Any:
    """A widget's own entry, or else its nearest field's."""
    return next((resolved(member[key]) for member in family if key in member), None)


def names(family: list[Any]) -> list[str]:
    """The parts of a widget's full name, outermost first."""
    return [text_of(member["/T"]) for member in reversed(family) if "/T" in member]


def text_of(value: Any) -> str:
    """A field's value as text, whether the viewer stored a string, a stream or a list of one."""
    value = resolved(value)
    if isinstance(value, list):
        return text_of(value[0]) if value else ""
    if hasattr(value, "get_data"):
        value = value.get_data()
    if isinstance(raw := getattr(value, "original_bytes", value), bytes):
        if raw.startswith(b"\xfe\xff"):
            return raw.decode("utf-16", "replace")
        if raw.startswith(b"\xef\xbb\xbf"):
            return raw.decode("utf-8-sig", "replace")
    return value.decode("latin-1") if isinstance(value, bytes) else str(value) if isinstance(value, str) else ""


def resolved(value: Any) -> Any:
    """An object, in place of a reference to it. PDF's null is None."""
    value = value.get_object() if hasattr(value, "get_object") else value
    return None if type(value).__name__ == "NullObject" else value
