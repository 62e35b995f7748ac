"""Pages' marks in; the tree by which a screen reader goes through them out (ISO 32000-1, 14.7; ISO 14289-1)."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from html import escape
from itertools import accumulate, zip_longest
from operator import itemgetter
from typing import NamedTuple

from ..core.art import Tag, TagKind
from .file import Packed, PdfFile, object_stream
from .page import Mark
from .syntax import reference, references, stream, text_string

_ENTRIES: dict[TagKind, bytes] = {
    "paragraph": b"/P",
    "list": b"/L/A<</O/List/ListNumbering/Disc>>",
    "numbered list": b"/L/A<</O/List/ListNumbering/Decimal>>",
    "item": b"/LI",
    "bullet": b"/Lbl",
    "body": b"/LBody",
    "table": b"/Table",
    "row": b"/TR",
    "column head": b"/TH/A<</O/Table/Scope/Column>>",
    "row head": b"/TH/A<</O/Table/Scope/Row>>",
    "cell": b"/TD",
    "figure": b"/Figure",
    "field": b"/Form",
    "printed text": b"/Form/A<</O/PrintField/Role/tv>>",
    "printed box": b"/Form/A<</O/PrintField/Role/cb/checked/off>>",
    "printed tick": b"/Form/A<</O/PrintField/Role/cb/checked/on>>",
    "link": b"/Link",
    "contents": b"/TOC",
    "contents line": b"/TOCI",
}
# A text is printable or in hexadecimal, so it never holds the control code around a blank.
_NUMBER = re.compile(rb"\0(\w)(\d+)\0")
_MOST_IN_A_STREAM = 10_000
_METADATA = (
    '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?><x:xmpmeta xmlns:x="adobe:ns:meta/">'
    '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="" '
    'xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">'
    '<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>'
    '<pdfuaid:part>1</pdfuaid:part></rdf:Description></rdf:RDF></x:xmpmeta><?xpacket end="r"?>'
)


def _element(index: int) -> bytes:
    return b"\0e%d\0 0 R" % index


def _placed(index: int) -> bytes:
    return b"\0p%d\0 0 R" % index


def _key(index: int) -> bytes:
    return b"\0k%d\0" % index


@dataclass
class _Element:
    entries: bytes
    kids: list[bytes] = field(default_factory=list)
    page: int | None = None


class _Stream(NamedTuple):
    """So many objects from the index `start` on, after an index that is `offset` long.

    Given a file's numbers and then `texts`, `pick` puts them all in order.
    """

    start: int
    held: int
    offset: int
    texts: list[bytes]
    pick: Callable[[list[bytes]], tuple[bytes, ...]]


class TagTree:
    """The tags of one book or one sheet, with blanks for the numbers that they get in a file.

    A batch has the same few trees over and over, so each is worked out once. What is "placed" is each page, followed
    by its annotations. Each has a key, by which a reader finds its way from it back into the tree.
    """

    def __init__(self, pages: Sequence[Sequence[Mark]]) -> None:
        self._elements = [_Element(b"/S/Part/P \0d0\0 0 R")]
        self._known: dict[tuple[int, Tag], int] = {}
        self._levels: list[int] = []
        self.placed, owners = 0, list[bytes]()
        for marks in pages:
            owners += self._add_page(marks)
        limits = b"<</Limits[%s %s]/Nums[%s]>>" % (_key(0), _key(self.placed - 1), b"".join(owners))
        self._bodies = [*map(_body, self._elements), limits]
        self.size = len(self._bodies)
        """The number of its objects. The first is its root, and the last has its keys."""
        self._streams = cache(self._streams_of)
        # Files of one sheet each have the same numbers, too.
        self.objects = lru_cache(maxsize=8)(self._objects)

    def _objects(self, document: int, first: int, placed: tuple[int, ...], key: int) -> list[Packed]:
        numbers = (document, *range(first, first + self.size), *placed, *range(key, key + self.placed))
        digits = len(str(max(first + self.size, key + self.placed)))
        written = (b"%%0%dd " % digits * len(numbers) % numbers).split()
        return [
            Packed(first + start, held, object_stream(held, offset, b"".join(pick(written + texts))))
            for start, held, offset, texts, pick in self._streams(digits)
        ]

    def _streams_of(self, digits: int) -> list[_Stream]:
        """All numbers are given so many digits, so that the place of each object in its stream is known beforehand."""
        starts, streams = {b"d": 0, b"e": 1, b"p": 1 + self.size, b"k": 1 + self.size + self.placed}, []
        for start in range(0, self.size, _MOST_IN_A_STREAM):
            bodies = self._bodies[start : start + _MOST_IN_A_STREAM]
            offsets = accumulate((len(_NUMBER.sub(b"0" * digits, body)) for body in bodies[:-1]), initial=0)
            index = b"".join([b"\0e%d\0 %d " % pair for pair in enumerate(offsets, start)])
            pieces, texts, order = _NUMBER.split(b"".join([index, *bodies])), dict[bytes, int](), list[int]()
            for text, kind, at in zip_longest(pieces[::3], pieces[1::3], pieces[2::3]):
                order.append(texts.setdefault(text, starts[b"k"] + self.placed + len(texts)))
                order += [starts[kind] + int(at)] if kind else []
            offset = len(_NUMBER.sub(b"0" * digits, index))
            streams.append(_Stream(start, len(bodies), offset, list(texts), itemgetter(*order)))
        return streams

    def _add_page(self, marks: Sequence[Mark]) -> list[bytes]:
        """Add a page's marks to their elements, and give the keys of the page and its annotations with their owners."""
        page, contents, annotations = self.placed, dict[int, bytes](), list[bytes]()
        for path, number, annotation, _ in marks:
            index = self._index_of(path)
            element = self._elements[index]
            if number is not None:
                contents[number], element.page = _element(index), page if element.page is None else element.page
                elsewhere = b"<</Type/MCR/Pg %s/MCID %d>>" % (_placed(page), number)
                element.kids.append(b"%d" % number if element.page == page else elsewhere)
            elif annotation is not None:
                element.kids.append(b"<</Type/OBJR/Pg %s/Obj %s>>" % (_placed(page), _placed(page + 1 + annotation)))
                annotations.append(b" %s %s" % (_key(page + 1 + annotation), _element(index)))
        self.placed += 1 + len(annotations)
        owners = (contents.get(number, b"null") for number in range(max(contents, default=-1) + 1))
        return [b" %s[%s]" % (_key(page), b" ".join(owners)), *annotations]

    def _index_of(self, path: Sequence[Tag]) -> int:
        parent = 0
        for tag in path:
            if (parent, tag) not in self._known:
                self._known[parent, tag] = len(self._elements)
                self._elements[parent].kids.append(_element(len(self._elements)))
                kind = self._heading(tag.level) if tag.kind == "heading" else _ENTRIES[tag.kind]
                said = b"/Alt" + text_string(tag.text) if tag.text else b""
                self._elements.append(_Element(b"/S%s%s/P %s" % (kind, said, _element(parent))))
            parent = self._known[parent, tag]
        return parent

    def _heading(self, level: int) -> bytes:
        """No level may be skipped, so a heading is one below the last that outranks it."""
        self._levels = [*(higher for higher in self._levels if higher < level), level]
        return b"/H%d" % min(len(self._levels), 6)


def _body(element: _Element) -> bytes:
    page = b"" if element.page is None else b"/Pg " + _placed(element.page)
    return b"<<%s%s/K[%s]>>" % (element.entries, page, b" ".join(element.kids))


class Structure:
    """The tags of one file. Its writer asks for a key for each page and annotation, and then gives their tree."""

    def __init__(self, file: PdfFile) -> None:
        self._file, self._document = file, file.reserve()
        self._roots: list[int] = []
        self._keys: list[int] = []
        self._placed: list[int] = []
        self._first_key = 0

    def key(self, first: int, count: int = 1) -> int:
        """The first of the keys for a run of objects: a page, or its annotations."""
        self._placed += range(first, first + count)
        return self._first_key + len(self._placed) - count

    def add(self, tree: TagTree) -> None:
        """Write the tags of all that was given a key since the last tree."""
        first = self._file.reserve(tree.size)
        self._file.put_packed(*tree.objects(self._document, first, tuple(self._placed), self._first_key))
        self._roots.append(first)
        self._keys.append(first + tree.size - 1)
        self._first_key, self._placed = self._first_key + tree.placed, []

    def close(self, title: str) -> dict[str, bytes]:
        """Write the top of the tree, and give the entries for the catalog."""
        keys = b"/ParentTree<</Kids%s>>/ParentTreeNextKey %d" % (references(self._keys), self._first_key)
        root = self._file.add(b"<</Type/StructTreeRoot/K %d 0 R%s>>" % (self._document, keys))
        self._file.put(self._document, b"<</S/Document/P %d 0 R/K%s>>" % (root, references(self._roots)))
        about = stream(b"/Type/Metadata/Subtype/XML", _METADATA.format(title=escape(title)).encode())
        return {
            "/StructTreeRoot": reference(root),
            "/MarkInfo": b"<</Marked true>>",
            "/Metadata": reference(self._file.add(about)),
        }
