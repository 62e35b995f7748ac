"""What each annotation of a PDF is called and holds.

pypdf spends most of its time on entries that say how a widget looks. So the few entries that matter are picked out of
each plain dictionary, and pypdf parses only those. It gets the whole of any object that is not so plain.
"""

import io
import re
import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from pypdf import PdfReader
from pypdf.errors import LimitReachedError, PdfReadError
from pypdf.generic import IndirectObject, StreamObject, create_string_object, read_object

from ...core import limits
from .pdf import resolved, text_of

_Work = Literal["unpacked", "scanned", "text"]

_WANTED = {key.encode(): f"/{key}" for key in ("Subtype", "Parent", "T", "TU", "FT", "V", "AS", "Contents")}
_DEEPEST_FIELD = 32
_LONGEST_PLAIN = 65_536
_MOST_CACHED = 50_000
_MOST_PACKED = 200_000

_WORD = rb"[^\s()<>\[\]{}/%#]"
_STRING = rb"\([^\\()]*(?:\\.[^\\()]*)*\)|<[\s0-9A-Fa-f]*>"
_FLAT = rb"[^()<>%]|" + _STRING
_ARRAY = rb"\[(?:[^()<>%\[\]]|" + _STRING + rb")*\]"
_DICTIONARY = rb"<<(?:%s|<<(?:%s)*>>)*>>" % (_FLAT, _FLAT)
_VALUE = b"|".join([rb"\d+ \d+ R", _STRING, rb"/?%s+" % _WORD, _ARRAY, _DICTIONARY])
# A value that is not short and simple is read apart, since a hidden field's may be of any length.
_LONG = rb"/V\s*(?=\((?![^\\()]{0,256}\)))"
_LONG_VALUE = re.compile(rb"\s*" + _LONG)
_ENTRY = re.compile(rb"\s*(?!%s)/(%s+)(?!%s)\s*(%s)(?=\s*[/>])" % (_LONG, _WORD, _WORD, _VALUE), re.DOTALL)
_OPENING, _CLOSING = re.compile(rb"\s*<<"), re.compile(rb"\s*>>")
_HEADER = re.compile(rb"\s*(\d{1,12}) \d+ obj")
_NULL_OR_LINK = re.compile(rb"\s*(?:null|\d+ \d+ R)")


class Annotation(NamedTuple):
    """A widget has its field's full name and its value, which is "" for a clear tick box. Others may have a comment."""

    kind: str
    name: str
    text: str
    is_button: bool = False
    is_field: bool = False
    """Whether a widget has a name of its own. A radio button has only its group's."""
    tip: str = ""
    """The tooltip of a button that has no name at all."""


class Annotations:
    """Reads the annotations of one PDF, within the limits on size."""

    def __init__(self, reader: PdfReader) -> None:
        self._reader = reader
        reader.stream.seek(0)
        self._data = reader.stream.read()
        self._plain = not reader.is_encrypted
        if sum(len(_links(page)) for page in reader.pages) > limits.VALUES:
            raise LimitReachedError
        # A pack's widgets unpack to about twice the size of its file.
        self._room = dict.fromkeys(get_args(_Work), limits.UNPACKED_BYTES + 4 * len(self._data))
        self._unpack = lru_cache(maxsize=8)(self._object_stream)
        self._parse = lru_cache(maxsize=4096)(lambda raw: read_object(io.BytesIO(raw + b" "), reader))

    def on(self, page: Any) -> Iterator[Annotation]:
        """The annotations of a page, in its order."""
        parents: dict[int, dict[str, Any]] = {}
        for link in _links(page):
            entries = self._entries(link)
            kind = str(resolved(entries.get("/Subtype")))
            if kind != "/Widget":
                yield Annotation(kind, "", self._text(entries.get("/Contents")))
                continue
            parts, is_field = [], "/T" in entries
            for _ in range(_DEEPEST_FIELD):
                if "/T" in entries:
                    parts.append(self._text(entries.pop("/T")))
                if not isinstance(parent := entries.pop("/Parent", None), IndirectObject):
                    break
                if parent.idnum not in parents:
                    parents[parent.idnum] = self._entries(parent)
                entries = parents[parent.idnum] | entries
            # A button that has lost its group has lost its type too.
            is_button = resolved(entries["/FT"]) == "/Btn" if "/FT" in entries else "/AS" in entries
            tip = self._text(entries.get("/TU")) if is_button and not parts else ""
            yield Annotation(kind, ".".join(reversed(parts)), self._value(entries, is_button), is_button, is_field, tip)
        if len(self._reader.resolved_objects) > _MOST_CACHED:
            self._reader.resolved_objects.clear()

    def spend(self, size: int, work: _Work = "unpacked") -> None:
        """Count bytes against the limit. One value is unpacked, scanned and made text, so each has its own count."""
        self._room[work] -= size
        if self._room[work] < 0:
            raise LimitReachedError

    def _value(self, entries: dict[str, Any], is_button: bool) -> str:
        if not is_button:
            text = self._text(entries.get("/V"))
            return "" if text.isspace() else text
        # The state that shows is the one that the player saw.
        state = self._text(entries.get("/AS", entries.get("/V"))).removeprefix("/")
        return "" if state == "Off" else state

    def _text(self, value: Any) -> str:
        text = text_of(value)
        self.spend(len(text) * (1 if text.isascii() else 4), "text")
        return text

    def _entries(self, link: Any) -> dict[str, Any]:
        source = self._source(link) if self._plain and isinstance(link, IndirectObject) else None
        if source and (picked := self._pick(*source)) is not None:
            return picked
        whole = resolved(link)
        if isinstance(whole, dict):
            return {key: dict.get(whole, key) for key in _WANTED.values() if key in whole}
        if source and not _NULL_OR_LINK.match(*source):
            # An editor may leave a link to what it deleted, but this object is there and cannot be read.
            raise PdfReadError
        return {}

    def _pick(self, data: bytes, start: int) -> dict[str, Any] | None:
        """The wanted entries of the dictionary at an offset, if it is plain."""
        end = start + _LONGEST_PLAIN
        if not (opening := _OPENING.match(data, start, end)):
            return None
        picked, start = {}, opening.end()
        while True:
            if found := _ENTRY.match(data, start, end):
                if found[1] in _WANTED:
                    picked[_WANTED[found[1]]] = self._parse(found[2])
                start = found.end()
            elif (key := _LONG_VALUE.match(data, start, end)) and (raw := self._string(data, key.end())):
                picked["/V"] = read_string(raw)
                start, end = key.end() + len(raw), end + len(raw)
            else:
                return picked if picked and _CLOSING.match(data, start, end) else None

    def _string(self, data: bytes, start: int) -> bytes:
        """A plain string of any length, or nothing. A page may list one widget many times, so each reading counts."""
        end, is_plain = string_end(data, start)
        self.spend(end - start, "scanned")
        return data[start:end] if is_plain else b""

    def _source(self, link: IndirectObject) -> tuple[bytes, int] | None:
        """The bytes that hold an object, and where it starts in them."""
        if link.idnum in self._reader.xref_objStm:
            data, starts = self._unpack(self._reader.xref_objStm[link.idnum][0])
            return data, starts[link.idnum]
        header = _HEADER.match(self._data, self._reader.xref.get(link.generation, {}).get(link.idnum, 0))
        return (self._data, header.end()) if header and int(header[1]) == link.idnum else None

    def _object_stream(self, number: int) -> tuple[bytes, dict[int, int]]:
        stream: Any = self._reader.get_object(number)
        if stream.get("/Filter") == "/FlateDecode" and "/DecodeParms" not in stream:
            # pypdf would make what it can of damaged data, and so hand us a different character.
            inflater = zlib.decompressobj()
            # The base class gives the bytes as they are stored.
            data = inflater.decompress(StreamObject.get_data(stream), limits.FILE_BYTES)
            if not inflater.eof:
                raise LimitReachedError if len(data) == limits.FILE_BYTES else PdfReadError
        else:
            data = stream.get_data()
        self.spend(len(data))
        if not 0 <= stream["/N"] <= _MOST_PACKED:
            raise LimitReachedError
        first, words = stream["/First"], 2 * stream["/N"]
        index = [int(word) for word in data[:first].split(maxsplit=words)[:words]]
        return data, {held: first + offset for held, offset in zip(index[::2], index[1::2], strict=True)}


def _links(page: Any) -> list[Any]:
    links = resolved(page.get("/Annots"))
    if links is not None and not isinstance(links, list):
        raise PdfReadError
    return links or []


# The count is bounded because `re` takes memory for each repeat.
_RUN = re.compile(rb"[^\\()]*(?:\\.[^\\()]*){0,4096}", re.DOTALL)
_NOT_AS_IN_PYTHON = re.compile(rb"\\[^nrtbf0-3]")


def string_end(data: bytes, start: int) -> tuple[int, bool]:
    """The offset after the first unescaped bracket in the string that opens at `start`, and whether that closes it."""
    at = start + 1
    while (run := _RUN.match(data, at)) and run.end() > at:
        at = run.end()
    return at + 1, data[at : at + 1] == b")"


def read_string(raw: bytes) -> Any:
    """A string, given with its brackets, as a value for `text_of`."""
    # An escaped backslash goes first, so that it is not taken to escape what follows it.
    body = raw[1:-1].replace(b"\\\\", b"\\134").replace(b"\\(", b"(").replace(b"\\)", b")")
    if _NOT_AS_IN_PYTHON.search(body):
        return read_object(io.BytesIO(raw), None)
    text = body.decode("unicode_escape")
    return text if text.isascii() and text.isprintable() else create_string_object(text.encode("latin-1"))
