"""Pages of our own PDFs, bound into others. A page that is used again shares its drawing and fonts with the first.

pypdf reads and serialises each object once, and every file that needs it gets those bytes under new numbers. Its own
writer would copy and serialise the object afresh for each.
"""

import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import DictionaryObject

from ...pdf.file import PdfFile
from ...pdf.pdf_objects import opened
from ...pdf.syntax import Shared, links, text_string

_KEPT = ("/MediaBox", "/Resources", "/Contents")
"""What a page keeps. Its links would lead nowhere once it is moved."""


class _Source:
    """A PDF's objects, each as bytes with its references left open."""

    def __init__(self, reader: PdfReader) -> None:
        self._reader = reader
        self._objects: dict[int, Shared] = {}

    def __getitem__(self, number: int) -> Shared:
        if number not in self._objects:
            self._objects[number] = opened(self._reader.get_object(number))
        return self._objects[number]


class Page(NamedTuple):
    source: _Source
    entries: Shared
    size: tuple[float, float]


class Item(NamedTuple):
    """Pages that go to one person, or under the scissors together. Nothing else is on their leaves."""

    title: str
    pages: Sequence[Page]


class Section(NamedTuple):
    title: str
    items: Sequence[Item]


def pages_of(pdf: bytes) -> list[Page]:
    """The pages of a PDF of ours. No bytes are no pages."""
    if not pdf:
        return []
    source = _Source(reader := PdfReader(io.BytesIO(pdf)))
    return [
        Page(
            source,
            opened(DictionaryObject({key: value for key, value in page.items() if key in _KEPT})),
            (page.mediabox.width, page.mediabox.height),
        )
        for page in reader.pages
    ]


def sides(count: int, two_sided: bool) -> int:
    """The pages that an item takes up, with the blank back that ends it."""
    return count + count % 2 * two_sided


def bind(title: str, sections: Iterable[Section], two_sided: bool) -> bytes:
    """One PDF, with a bookmark for each section and its items."""
    file = PdfFile(out := io.BytesIO())
    pile, marks = _Pile(file), []
    for section in sections:
        start, children = len(pile.pages), []
        for item in section.items:
            first, *_ = [pile.add(page) for page in item.pages]
            if sides(len(item.pages), two_sided) > len(item.pages):
                pile.add_blank(item.pages[-1].size)
            children += [_Bookmark(item.title, first)] if item.title else []
        marks.append(_Bookmark(section.title, pile.pages[start], children))
    file.put(pile.tree, b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(pile.pages), links(pile.pages)))
    outline = file.reserve()
    file.put(outline, b"<</Type/Outlines/Count %d%s>>" % (len(marks), _bookmarks(file, marks, outline)))
    duplex = b"DuplexFlipLongEdge" if two_sided else b"Simplex"
    catalog = b"<</Type/Catalog/Pages %d 0 R/Outlines %d 0 R/Lang(en)" % (pile.tree, outline)
    catalog += b"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None/Duplex/%s>>>>" % duplex
    file.close(
        file.add(catalog), file.add(b"<</Title%s/Creator(Sheetsmith)/Producer(Sheetsmith)>>" % text_string(title))
    )
    return out.getvalue()


class _Pile:
    """The pages of a file that is being written."""

    def __init__(self, file: PdfFile) -> None:
        self.tree = file.reserve()
        self.pages: list[int] = []
        self._file = file
        self._numbers: dict[tuple[_Source, int], int] = {}

    def add(self, page: Page) -> int:
        return self._add(self._closed(page.source, page.entries).removeprefix(b"<<"))

    def add_blank(self, size: tuple[float, float]) -> None:
        self._add(b"/MediaBox[0 0 %g %g]/Resources<<>>>>" % size)

    def _add(self, entries: bytes) -> int:
        self.pages.append(self._file.add(b"<</Type/Page/Parent %d 0 R%s" % (self.tree, entries)))
        return self.pages[-1]

    def _closed(self, source: _Source, obj: Shared) -> bytes:
        """An object's bytes in this file, once all that it leads to is written."""
        for link in obj.links:
            if (source, link) not in self._numbers:
                number = self._numbers[source, link] = self._file.reserve()
                self._file.put(number, self._closed(source, source[link]))
        return obj.head % tuple(self._numbers[source, link] for link in obj.links) + obj.tail


class _Bookmark(NamedTuple):
    title: str
    page: int
    children: "Sequence[_Bookmark]" = ()


def _bookmarks(file: PdfFile, marks: Sequence[_Bookmark], parent: int) -> bytes:
    """Write one level of the outline, folded shut, and give the entries by which its parent leads to it."""
    first = file.reserve(len(marks))
    last = first + len(marks) - 1
    for number, (title, page, children) in enumerate(marks, start=first):
        entries = b"/Title%s/Parent %d 0 R/Dest[%d 0 R/Fit]" % (text_string(title), parent, page)
        entries += b"/Prev %d 0 R" % (number - 1) * (number > first) + b"/Next %d 0 R" % (number + 1) * (number < last)
        if children:
            entries += b"/Count -%d%s" % (len(children), _bookmarks(file, children, number))
        file.put(number, b"<<%s>>" % entries)
    return b"/First %d 0 R/Last %d 0 R" % (first, last)
