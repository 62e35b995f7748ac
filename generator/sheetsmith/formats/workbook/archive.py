"""The XML inside a workbook's zip file, read a piece at a time and within the limits on size."""

import io
import zipfile
from collections.abc import Collection, Iterator
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ...core import limits
from ...core.problems import SheetsmithError, refusal

_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_CHUNK = 64 * 1024
_LONGEST_TAG = 2 * limits.MEGABYTE
_DEPTH = 100
_NAMES = 10_000
_ELEMENTS = 5 * limits.VALUES
_ELEMENTS_IN_ONE = 200_000


def too_large(file: str, what: str) -> SheetsmithError:
    """The error for a workbook past a limit."""
    return refusal(file, f"This workbook {what}. Copy the roster alone into a new one, or save it as CSV.")


class Archive:
    """A workbook's parts. One that is missing is a KeyError, and one that no spreadsheet wrote a ValueError."""

    def __init__(self, data: bytes, file: str) -> None:
        self.file = file
        self._zip = zipfile.ZipFile(io.BytesIO(data))
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._unpacked = 0

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def only_file(self) -> bytes | None:
        """All that a zip file holds, if that is one spreadsheet, as Google Forms hands it out."""
        parts = [it for name, it in self._parts.items() if not (it.is_dir() or name.startswith("__macosx/"))]
        if len(parts) != 1 or not parts[0].filename.lower().endswith((".csv", ".tsv")):
            return None
        if parts[0].file_size > limits.FILE_BYTES or parts[0].compress_type not in _METHODS:
            raise refusal(self.file, "What this holds is too large, or oddly packed. Unpack it first.")
        with self._zip.open(parts[0]) as stream:
            return stream.read(limits.FILE_BYTES)

    def elements(self, name: str, whole: Collection[str] = ()) -> Iterator[Element]:
        """A part's elements, with no prefix on their tags. Only those named in `whole` come with what is in them."""
        part = self._parts[name.lower()]
        self._unpacked += part.file_size
        if self._unpacked > limits.UNPACKED_BYTES:
            raise too_large(self.file, f"unpacks to over {limits.UNPACKED_BYTES // limits.MEGABYTE} MB")
        if part.compress_type not in _METHODS:
            raise ValueError("Only these two methods unpack a piece at a time.")
        reader = _Reader(whole, self.file)
        with self._zip.open(part) as stream:
            while chunk := stream.read(_CHUNK):
                reader.parser.Parse(chunk)
                if stream.tell() - reader.parser.CurrentByteIndex > _LONGEST_TAG or len(reader.parser.intern) > _NAMES:
                    raise ValueError("The parser would have to hold too much.")
                yield from reader.ready
                reader.ready.clear()
        reader.parser.Parse(b"", True)
        yield from reader.ready


class _Reader:
    def __init__(self, whole: Collection[str], file: str) -> None:
        self.ready: list[Element] = []
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.StartDoctypeDeclHandler = _refuse_entities
        self._whole, self._file = whole, file
        self._builder: TreeBuilder | None = None
        self._depth = self._depth_of_whole = self._count = 0
        self._most = _ELEMENTS

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._count += 1
        if self._count > self._most or self._depth > _DEPTH:
            raise too_large(self._file, "holds far more than a roster could need")
        tag = name.rpartition(":")[2]
        if self._builder is None:
            if tag not in self._whole:
                self.ready.append(Element(tag, attributes))
                return
            self._builder, self._depth_of_whole = TreeBuilder(), self._depth
            self._most = min(_ELEMENTS, self._count + _ELEMENTS_IN_ONE)
            self.parser.CharacterDataHandler = self._builder.data
        self._builder.start(tag, attributes)

    def _end(self, name: str) -> None:
        if self._builder is not None:
            element = self._builder.end(name)
            if self._depth == self._depth_of_whole:
                self.ready.append(element)
                self._builder = self.parser.CharacterDataHandler = None
                self._most = _ELEMENTS
        self._depth -= 1


def _refuse_entities(*declaration: object) -> None:
    raise ValueError("No spreadsheet declares entities, and they can expand without limit.")
