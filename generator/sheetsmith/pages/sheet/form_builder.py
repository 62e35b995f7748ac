"""A laid-out page into a Form: reportlab draws the artwork, and pypdf assembles and serialises the objects."""

import io
from typing import Any

from pypdf import PdfReader
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from ...core import blocks as b
from ...core.art import Look
from ...core.paper import PAPERS, PrintOptions
from ...core.sheet import HEIGHT, WIDTH, field_name
from ...core.words import label
from ...layout.blocks import Box, Placed, Stamped
from ...layout.fonts import FontBook
from ...pdf.canvas import Pen, new_canvas, pdf_of
from ...pdf.pdf_objects import opened, serialised
from ...pdf.syntax import Bundle
from .form import Form, Slot

_PRINTS = 4
_QUADDING = {"left": 0, "centre": 1, "right": 2}


def build_form(placed: Placed, look: Look, fonts: FontBook, printing: PrintOptions) -> Form:
    """The form of a page that was laid out in the sheet's block, centred on the paper."""
    paper = PAPERS[printing.paper]
    left, top = (paper[0] - WIDTH) / 2, (paper[1] + HEIGHT) / 2
    canvas = new_canvas(paper)
    Pen(canvas, look, fonts, printing.mono).draw(placed.parts, left, top)
    slots = tuple(_slot(block, box, left, top) for block, box in placed.slots)
    keys = frozenset(block.path[0] for block, _ in placed.slots if isinstance(block, b.Field))
    return Form(paper, _artwork(PdfReader(io.BytesIO(pdf_of(canvas)))), slots, keys)


def _artwork(reader: PdfReader) -> Bundle:
    """The drawn page as a form XObject, then every object that it leads to."""
    page = reader.pages[0]
    content = DecodedStreamObject()
    content.set_data(page["/Contents"].get_object().get_data())  # type: ignore[union-attr]
    artwork = content.flate_encode()
    artwork.update(
        _pdf({"Type": "/XObject", "Subtype": "/Form", "BBox": page.mediabox, "Resources": page["/Resources"]})
    )
    objects: list[Any] = [artwork]
    numbers: dict[int, int] = {}
    bundle = []
    for obj in objects:
        shared = opened(obj)
        for number in shared.links:
            if number not in numbers:
                numbers[number] = len(objects)
                objects.append(IndirectObject(number, 0, reader).get_object())
        bundle.append(shared._replace(links=tuple(numbers[number] for number in shared.links)))
    return bundle


def _slot(block: Stamped, box: Box, left: float, top: float) -> Slot:
    x, y, width, height = (round(n, 2) for n in (left + box.x, top - box.y - box.height, box.width, box.height))
    if not isinstance(block, b.Field):
        return Slot(block, x, y, width, height)
    entries: dict[str, Any] = {"Type": "/Annot", "Subtype": "/Widget", "F": _PRINTS}
    entries["Rect"] = [x, y, round(x + width, 2), round(y + height, 2)]
    part = block.part if isinstance(block, b.TextField) else 1
    tip = ": ".join(filter(None, [label(block.path) + ", continued" * (part > 1), block.tip]))
    if isinstance(block, b.TickBox) and block.option:
        # The name and the value of a radio button belong to its group.
        entries |= {"TU": tip, "MK": {"CA": "l"}}
    else:
        entries |= {"T": field_name(block.path, part), "TU": tip, **_kind(block)}
    return Slot(block, x, y, width, height, serialised(_pdf(entries))[2:-2].replace(b"\n", b" "))


def _kind(block: b.Field) -> dict[str, Any]:
    if isinstance(block, b.TextField):
        return {"FT": "/Tx", "Q": _QUADDING[block.align]}
    if isinstance(block, b.Choice):
        return {"FT": "/Ch", "Q": _QUADDING["centre"]}
    return {"FT": "/Btn", "MK": {"CA": "4"}}


def _pdf(value: Any) -> Any:
    """Plain data as pypdf's objects. Text that starts with a slash is a name."""
    if isinstance(value, PdfObject):
        return value
    if isinstance(value, dict):
        return DictionaryObject({NameObject(f"/{key}"): _pdf(item) for key, item in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_pdf, value))
    if isinstance(value, str):
        return NameObject(value) if value.startswith("/") else TextStringObject(value)
    return NumberObject(value) if isinstance(value, int) else FloatObject(value)
