"""Turns a filled copy's widgets into part of its pages, as a viewer would print them (ISO 32000-1, 12.5.5)."""

from typing import Any

from ...pdf.fields import HIDDEN, PRINTS
from .changes import Changes
from .model import ForeignForm
from .objects import Objects, Ref, Stream
from .reading import shown_stream

_IDENTITY = [1.0, 0, 0, 1, 0, 0]


def flatten(form: ForeignForm, changes: Changes) -> None:
    """Draw every widget that prints on its page, and take the widgets away."""
    for page in form.objects.pages:
        _flatten_page(form.objects, changes, page)
    for field in form.fields.values():
        changes.changed.update({ref: None for widget in field.widgets for ref in (widget.ref, widget.holder)})


def _flatten_page(objects: Objects, changes: Changes, page: Ref) -> None:
    entries = changes[page]
    resources = objects.mapping(entries.get("/Resources"))
    xobjects, layers = (dict(objects.mapping(resources.get(key))) for key in ("/XObject", "/Properties"))
    acroform = objects.mapping(objects[objects.catalog].get("/AcroForm"))
    operators, kept = [b"Q"], []
    for ref in entries["/Annots"]:
        widget = changes[ref]
        if objects[widget.get("/Subtype")] != "/Widget":
            kept.append(ref)
            continue
        shown = objects[shown_stream(objects, widget)]
        if not shown or int(objects.number(widget.get("/F"))) & (HIDDEN | PRINTS) != PRINTS:
            continue
        if not (place := _placing(objects, widget, shown)):
            continue
        name = f"/SS-field-{ref.number}"
        # An appearance may leave out what a page's XObject must have.
        xobjects[name] = Stream({"/Subtype": "/Form", "/Resources": acroform.get("/DR"), **shown.entries}, shown.data)
        drawn = b"q %s cm %s Do Q" % (place, name.encode())
        if layer := widget.get("/OC"):
            layers[name] = layer
            drawn = b"/OC %s BDC %s EMC" % (name.encode(), drawn)
        operators.append(drawn)
    contents = entries.get("/Contents")
    theirs = [contents] if isinstance(objects[contents], Stream) else objects.array(contents)
    flattened = {
        "/Contents": [Stream({}, b"q\n"), *theirs, Stream({}, b"\n" + b"\n".join(operators))],
        "/Resources": resources | {"/XObject": xobjects, "/Properties": layers or None},
        "/Annots": kept or None,
        "/AA": None,
    }
    changes.update(page, flattened)


def _placing(objects: Objects, widget: dict[str, Any], shown: Stream) -> bytes | None:
    """The matrix that stretches an appearance's box, once turned, over its widget."""
    rect, box = objects.numbers(widget.get("/Rect")), objects.numbers(shown.entries.get("/BBox"))
    matrix = objects.numbers(shown.entries.get("/Matrix")) or _IDENTITY
    if (len(rect), len(box), len(matrix)) != (4, 4, 6):
        return None
    scales, shifts = [], []
    for axis in (0, 1):
        spread = [matrix[axis] * x + matrix[axis + 2] * y + matrix[axis + 4] for x in box[::2] for y in box[1::2]]
        low, high = sorted(rect[axis::2])
        if max(spread) == min(spread):
            return None
        scales.append((high - low) / (max(spread) - min(spread)))
        shifts.append(low - scales[-1] * min(spread))
    return b"%.5f 0 0 %.5f %.3f %.3f" % (*scales, *shifts)
