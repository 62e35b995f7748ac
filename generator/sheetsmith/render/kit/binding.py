"""Pages of several PDFs, bound into one. A page that is used again shares its drawing and fonts with the first."""

import io
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import NameObject

from ...core.seal import seal


class Item(NamedTuple):
    """Pages that go to one person, or under the scissors together. Nothing else is on their leaves."""

    title: str
    pages: Sequence[PageObject]


class Section(NamedTuple):
    title: str
    items: Sequence[Item]


def pages_of(pdf: bytes) -> list[PageObject]:
    """The pages of a PDF of ours, without their links, which would lead nowhere once the pages are moved."""
    pages = list(PdfReader(io.BytesIO(pdf)).pages)
    for page in pages:
        page.pop(NameObject("/Annots"), None)
    return pages


def sides(count: int, two_sided: bool) -> int:
    """The pages that an item takes up, with the blank back that ends it."""
    return count + count % 2 * two_sided


def bind(title: str, sections: Iterable[Section], two_sided: bool) -> bytes:
    """One PDF, with a bookmark for each section and its items."""
    writer = PdfWriter()
    writer.pdf_header = "%PDF-1.7"
    for section in sections:
        parent = None
        for item in section.items:
            first, *_ = [writer.add_page(page) for page in item.pages]
            if sides(len(item.pages), two_sided) > len(item.pages):
                writer.add_blank_page(first.mediabox.width, first.mediabox.height)
            parent = parent or writer.add_outline_item(section.title, first, is_open=False)
            if item.title:
                writer.add_outline_item(item.title, first, parent)
    writer.add_metadata({"/Title": title, "/Creator": "Sheetsmith", "/Producer": "Sheetsmith"})
    preferences = writer.create_viewer_preferences()
    preferences.display_doctitle = True
    preferences.print_scaling = NameObject("/None")
    preferences.duplex = NameObject("/DuplexFlipLongEdge" if two_sided else "/Simplex")
    writer.write(file := io.BytesIO())
    return seal(file.getvalue())
