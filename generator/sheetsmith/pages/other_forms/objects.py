"""A PDF's objects as plain values. pypdf reads them all at once, so a damaged file fails before anything is written.

A name is a str with its slash, and `bytes` are syntax that is written as it stands.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pypdf import PdfReader, generic


@dataclass(frozen=True, eq=False)
class Ref:
    """Stands for an object of the form. Each object has just one."""

    number: int


@dataclass(frozen=True)
class String:
    """A string as it reads, and as the form wrote it."""

    text: str
    raw: bytes


@dataclass(frozen=True)
class Stream:
    """A stream, still packed as its filters say."""

    entries: dict[str, Any]
    data: bytes


class Objects:
    """Every object that a PDF's catalog leads to. Pages hold what they inherited, and have no parent."""

    def __init__(self, reader: PdfReader) -> None:
        self.values: list[Any] = []
        self._refs: dict[int, Ref] = {}
        self._unread: list[Any] = []
        self.pages = [self._page(page) for page in reader.pages]
        self.catalog = self._ref({key: value for key, value in reader.root_object.items() if key != "/Pages"})
        self.info = self._ref(reader.trailer.get("/Info", generic.NullObject()).get_object())
        for found in self._unread:
            self.values.append(self._plain(found))
        self._refs.clear()
        self._unread.clear()

    def __getitem__(self, value: Any) -> Any:
        """An object, in place of a reference to it."""
        return self.values[value.number] if isinstance(value, Ref) else value

    def add(self, value: Any) -> Ref:
        """A reference to a value, which becomes an object of its own unless it is one."""
        if isinstance(value, Ref):
            return value
        self.values.append(value)
        return Ref(len(self.values) - 1)

    def mapping(self, value: Any) -> dict[str, Any]:
        """A dictionary, or an empty one in place of anything else. So too for the methods that follow."""
        return found if isinstance(found := self[value], dict) else {}

    def array(self, value: Any) -> list[Any]:
        return found if isinstance(found := self[value], list) else []

    def number(self, value: Any, default: float = 0) -> float:
        return found if isinstance(found := self[value], int | float) else default

    def numbers(self, value: Any) -> list[float]:
        return [self.number(item) for item in self.array(value)]

    def text(self, value: Any) -> str:
        return found.text if isinstance(found := self[value], String) else ""

    def name(self, value: Any) -> str:
        """A field's name or tooltip. PyMuPDF writes these in UTF-8, without the mark that says so."""
        with suppress(UnicodeDecodeError):
            if isinstance(found := self[value], String) and not found.raw.isascii():
                return found.raw.decode("utf-8-sig")
        return self.text(value)

    def _page(self, page: Any) -> Ref:
        ref = self._ref({key: value for key, value in page.items() if key != "/Parent"})
        if page.indirect_reference:
            self._refs[id(page.indirect_reference.get_object())] = ref
        return ref

    def _ref(self, found: Any) -> Ref:
        if id(found) not in self._refs:
            self._refs[id(found)] = Ref(len(self._unread))
            self._unread.append(found)
        return self._refs[id(found)]

    def _plain(self, value: Any) -> Any:
        # pypdf's classes derive from a Protocol, which makes isinstance slow.
        kinds = type(value).__mro__
        if generic.IndirectObject in kinds:
            return self._ref(value.get_object())
        if generic.NameObject in kinds:
            return str(value)
        if isinstance(value, dict):
            entries = {str(key): self._plain(item) for key, item in value.items()}
            if generic.StreamObject not in kinds:
                return entries
            stored: Any = value
            # The base class gives the bytes as they are stored.
            return Stream(entries | {"/Length": None}, generic.StreamObject.get_data(stored))
        if isinstance(value, list):
            return [self._plain(item) for item in value]
        if isinstance(value, str | bytes):
            return _string(value)
        if isinstance(value, int | float):
            return int(value) if isinstance(value, int) else float(value)
        return bool(value.value) if generic.BooleanObject in kinds else None


def _string(value: Any) -> String:
    raw: bytes = value.original_bytes
    if raw.startswith(b"\xef\xbb\xbf"):
        text = raw.decode("utf-8-sig", "replace")
    else:
        text = str(value) if isinstance(value, str) else raw.decode("latin-1")
    return String(text, raw)


def refs_in(value: Any) -> Iterator[Ref]:
    """The objects that a value refers to directly."""
    if isinstance(value, Ref):
        yield value
    elif isinstance(value, Stream):
        yield from refs_in(value.entries)
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from refs_in(item)
