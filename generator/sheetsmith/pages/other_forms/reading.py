"""Finds the fields of someone else's form, and mends the slips that would keep a viewer from finding them."""

from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader

from ...core.problems import refusal
from ...pdf.fields import COMBO, PUSH_BUTTON, RADIO
from .model import OFF, FieldKind, FieldOption, ForeignForm, FormField, FormWidget
from .objects import Objects, Ref, Stream
from .styles import style_of

_DEEPEST_FIELD = 32
_INHERITED = ("/FT", "/Ff", "/V", "/DA", "/Q", "/Opt", "/MaxLen", "/TU")
_XFA_ONLY = (
    "This is an XFA form, which keeps its fields in Adobe's own format, and we fill only ordinary PDF forms "
    "(AcroForms). Ask its author for one, or leave out --form to use our sheet."
)
_NO_FIELDS = (
    "This PDF has no fields to fill: it was flattened, printed to PDF, or never a form. "
    "Look for its fillable version, or add fields to it in LibreOffice Draw."
)


def read_form(reader: PdfReader, file: object) -> ForeignForm:
    """The form in an open PDF, or a refusal if it has no field that we can fill."""
    objects = Objects(reader)
    catalog = objects[objects.catalog]
    acroform = objects.mapping(catalog.get("/AcroForm"))
    listed = [ref for ref in objects.array(acroform.get("/Fields")) if isinstance(ref, Ref) and objects.mapping(ref)]
    _link_parents(objects, listed)
    fields: dict[str, FormField] = {}
    roots: dict[Ref, None] = {}
    scripted = "/JavaScript" in objects.mapping(catalog.get("/Names"))
    for page, family in _families(objects):
        _add_widget(objects, fields, acroform, page, family)
        roots[family[-1]] = None
        scripted |= any(objects.mapping(objects[ref].get(key)) for ref in family for key in ("/A", "/AA"))
    if "/XFA" in acroform and (not fields or objects[catalog.get("/NeedsRendering")]):
        raise refusal(file, _XFA_ONLY)
    if not fields:
        raise refusal(file, _NO_FIELDS)
    # A listed field that shows nowhere stays, unless it is a stale twin of one that does.
    names = {objects.text(objects[ref].get("/T")) for ref in roots}
    roots |= {ref: None for ref in listed if objects.text(objects[ref].get("/T")) not in names}
    for field in fields.values():
        if field.kind == "tick box" and len(field.options) > 1:
            field.kind = "radio group"
    ordered = sorted(fields.values(), key=lambda field: _reading_order(objects, field.widgets[0]))
    undrawn = bool(objects[acroform.get("/NeedAppearances")])
    return ForeignForm(objects, {field.name: field for field in ordered}, list(roots), undrawn, scripted)


def _link_parents(objects: Objects, roots: list[Ref]) -> None:
    parents, seen = list(roots), set(roots)
    for parent in parents:
        for kid in objects.array(objects[parent].get("/Kids")):
            if isinstance(kid, Ref) and kid not in seen and objects.mapping(kid):
                objects[kid].setdefault("/Parent", parent)
                seen.add(kid)
                parents.append(kid)


def _families(objects: Objects) -> Iterator[tuple[int, list[Ref]]]:
    """Each widget's page, with the widget and the fields above it. Each annotation becomes an object of its own."""
    for number, page in enumerate(objects.pages):
        annotations = [objects.add(item) for item in objects.array(objects[page].get("/Annots"))]
        objects[page]["/Annots"] = annotations = [ref for ref in annotations if objects.mapping(ref)]
        for ref in annotations:
            objects[ref]["/P"] = page
            if objects[objects[ref].get("/Subtype")] != "/Widget":
                continue
            family = [ref]
            while len(family) < _DEEPEST_FIELD and objects.mapping(parent := objects[family[-1]].get("/Parent")):
                if (parent := objects.add(parent)) in family:
                    break
                objects[family[-1]]["/Parent"] = parent
                family.append(parent)
            objects[family[-1]].pop("/Parent", None)
            yield number, family


def _add_widget(
    objects: Objects, fields: dict[str, FormField], acroform: dict[str, Any], page: int, family: list[Ref]
) -> None:
    own = objects[family[0]]
    entries: dict[str, Any] = {key: acroform[key] for key in ("/DA", "/Q", "/DR") if key in acroform}
    for ref in reversed(family[1:]):
        entries |= {key: value for key, value in objects[ref].items() if key in _INHERITED}
    entries |= own
    named = [ref for ref in family if objects.text(objects[ref].get("/T"))]
    flags = int(objects.number(entries.get("/Ff")))
    kind, corners = _kind(objects[entries.get("/FT")], flags), objects.numbers(own.get("/Rect"))
    if not named or not kind or len(corners) != 4:
        return
    # PDFium looks no further up than a widget's parent for these.
    objects[named[0]].update({key: entries.get(key) for key in ("/FT", "/Ff")})
    name = ".".join(objects.name(objects[ref]["/T"]) for ref in reversed(named))
    if name not in fields:
        tip, longest = objects.name(entries.get("/TU")), max(0, int(objects.number(entries.get("/MaxLen"))))
        options = _choices(objects, entries) if kind in ("drop-down", "list") else []
        fields[name] = FormField(name, kind, flags, tip, longest, _value(objects, entries), options)
    field = fields[name]
    (left, right), (bottom, top) = sorted(corners[::2]), sorted(corners[1::2])
    style = style_of(objects, entries, (right - left, top - bottom), page_turn(objects, page))
    on = _on_state(objects, entries, field) if field.kind in ("tick box", "radio group") else ""
    shown = int(objects.number(own.get("/F")))
    field.widgets.append(FormWidget(family[0], named[0], page, (left, bottom, right, top), shown, style, on))


def _kind(kind: object, flags: int) -> FieldKind | None:
    if kind == "/Btn":
        return "button" if flags & PUSH_BUTTON else "radio group" if flags & RADIO else "tick box"
    if kind == "/Ch":
        return "drop-down" if flags & COMBO else "list"
    return "text" if kind == "/Tx" else "signature" if kind == "/Sig" else None


def _value(objects: Objects, entries: dict[str, Any]) -> tuple[str, ...]:
    value = objects[entries.get("/V")]
    if isinstance(value, str):
        return () if value == OFF else (value,)
    return tuple(filter(None, map(objects.text, value if isinstance(value, list) else [value])))


def _choices(objects: Objects, entries: dict[str, Any]) -> list[FieldOption]:
    pairs = (objects.array(item) or [item] for item in objects.array(entries.get("/Opt")))
    return [FieldOption(objects.text(pair[0]), objects.text(pair[-1])) for pair in pairs]


def _on_state(objects: Objects, entries: dict[str, Any], field: FormField) -> str:
    """A button's on-state, which joins its field's options. Where states are numbers, /Opt gives their words."""
    looks = objects.mapping(entries.get("/AP"))
    states = [*objects.mapping(looks.get("/N")), *objects.mapping(looks.get("/D")), objects[entries.get("/AS")]]
    unnamed = "/Yes" if field.kind == "tick box" else f"/{len(field.widgets)}"
    on = next((state for state in states if isinstance(state, str) and state != OFF), unnamed)
    words = dict(enumerate(option.shown for option in _choices(objects, entries)))
    word = words.get(int(on[1:]) if on[1:].isdecimal() and len(on) < 6 else len(field.widgets))
    if all(option.stored != on for option in field.options):
        field.options.append(FieldOption(on, word or on[1:]))
    return on


def page_turn(objects: Objects, page: int) -> int:
    """How far clockwise a viewer turns a page."""
    return int(objects.number(objects[objects.pages[page]].get("/Rotate"))) // 90 % 4 * 90


def _reading_order(objects: Objects, widget: FormWidget) -> tuple[int, int, float]:
    left, bottom, right, top = widget.rect
    down, across = {0: (-top, left), 90: (left, bottom), 180: (bottom, -right), 270: (-right, -top)}[
        page_turn(objects, widget.page)
    ]
    return widget.page, round(down / 6), across


def shown_stream(objects: Objects, entries: dict[str, Any]) -> Ref | Stream | None:
    """The appearance that a viewer would draw for a widget now."""
    shown = objects.mapping(entries.get("/AP")).get("/N")
    if states := objects.mapping(shown):
        shown = states.get(str(objects[entries.get("/AS")]))
    return shown if isinstance(objects[shown], Stream) else None
