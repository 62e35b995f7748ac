"""Streams filled copies of a form into one PDF. Artwork and fonts are written once; pages and fields, once a copy."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, BinaryIO

from ...core.document import Picture
from ...pdf.document import PdfDocument
from ...pdf.fonts import TICK_FONT
from ...pdf.page import Bookmark, Image
from ...pdf.syntax import reference, stream, written
from .changes import Changes, Values
from .drawing import Artist
from .flattening import flatten
from .model import ForeignForm
from .objects import Ref, Stream, String, refs_in
from .reading import shown_stream

# The rest of a catalog speaks of particular pages and fields, so it cannot serve several copies.
_KEPT_IN_A_PACK = ("/OCProperties", "/OutputIntents", "/Lang", "/ViewerPreferences", "/Metadata")
# XFA would show its own values in place of ours, and rights and signatures hold only for the bytes that were signed.
_NO_LONGER_TRUE = dict.fromkeys(["/XFA", "/NeedAppearances", "/SigFlags", "/Perms", "/NeedsRendering"])


def own_objects(form: ForeignForm) -> set[Ref]:
    """What each copy needs for itself: pages, annotations, fields, and all that leads to one of those."""
    objects = form.objects
    referrers = defaultdict(list)
    for referrer in {ref for value in [*objects.pages, *objects.values] for ref in refs_in(value)}:
        for ref in refs_in(objects[referrer]):
            referrers[ref].append(referrer)
    found = [*objects.pages, *form.roots, *(ref for page in objects.pages for ref in objects[page]["/Annots"])]
    for widget in (widget for field in form.fields.values() for widget in field.widgets):
        found.append(widget.holder)
        # Some viewers rewrite a text's appearance in place.
        if not widget.on and isinstance(shown := shown_stream(objects, objects[widget.ref]), Ref):
            found.append(shown)
    own = set(found)
    for ref in found:
        further = [other for other in referrers[ref] if other not in own]
        own.update(further)
        found += further
    return own


class Copies:
    """One PDF. With `own`, from `own_objects`, it is a pack: each copy has a bookmark and a parent for its fields."""

    def __init__(
        self, out: BinaryIO, form: ForeignForm, artist: Artist, flat: bool, own: set[Ref] | None, salt: int = 0
    ) -> None:
        self.document = PdfDocument(out, fillable=not flat, salt=salt)
        self._form, self._objects, self._artist, self._flat, self._own = form, form.objects, artist, flat, own
        self._numbers: dict[Ref, int] = {}
        self._unwritten: list[tuple[int, Any]] = []
        self._changes = Changes(form, artist)

    def add(self, title: str, values: Values | None, picture: Picture | None = None) -> None:
        """Append a filled copy or, without values, one that shows its fields' names."""
        document, pages = self.document, self._objects.pages
        self._changes = changes = Changes(self._form, self._artist)
        self._numbers = {ref: number for ref, number in self._numbers.items() if ref not in (self._own or ())}
        if values is None:
            changes.label()
        else:
            changes.fill(values, picture)
        document.glyphs |= changes.glyphs
        for page in pages:
            changes.update(page, {"/Parent": reference(document.tree)})
        if self._flat:
            flatten(self._form, changes)
        elif self._own:
            self._set_apart()
        else:
            document.fields += map(self._number, self._form.roots)
        if self._own:
            document.bookmarks.append(Bookmark(title, len(document.pages)))
        for page in pages:
            size = {key: changes[page].get(key) for key in ("/MediaBox", "/CropBox", "/Rotate")}
            document.count_page(self._number(page), written(size, self._linked)[2:-2])
        self._write_linked()

    def close(self, title: str, subject: str = "") -> None:
        """Write what all the copies share, and end the file. The form's own language and settings stay as they were."""
        objects, document = self._objects, self.document
        theirs = objects[objects.catalog]
        if self._own:
            catalog = {key: theirs.get(key) for key in _KEPT_IN_A_PACK} | {"/PageMode": "/UseOutlines"}
        else:
            catalog = {"/Lang": None, "/ViewerPreferences": None, **theirs, **_NO_LONGER_TRUE, "/AcroForm": None}
            if self._flat:
                names = objects.mapping(theirs.get("/Names")) | {"/JavaScript": None}
                catalog |= {"/Names": names, **dict.fromkeys(["/StructTreeRoot", "/MarkInfo", "/OpenAction", "/AA"])}
        document.catalog = self._entries(catalog)
        document.info = self._entries(objects.mapping(objects.info))
        if not self._flat:
            self._keep_form(objects.mapping(theirs.get("/AcroForm")))
        self._write_linked()
        document.close(title, subject)

    def _keep_form(self, theirs: dict[str, Any]) -> None:
        document, resources = self.document, self._objects.mapping(theirs.get("/DR"))
        form = theirs | _NO_LONGER_TRUE | dict.fromkeys(["/Fields", "/DR", *(["/CO"] if self._own else [])])
        document.form = self._entries(form)
        document.form_resources = self._entries(resources | {"/Font": None})
        document.form_fonts = self._entries({TICK_FONT: None, **self._objects.mapping(resources.get("/Font"))})

    def _set_apart(self) -> None:
        """Put this copy's fields under a parent. Scripts and Reset buttons would reach other copies, so they go."""
        parent = self.document.file.reserve()
        for ref in self._with_actions():
            self._changes.update(ref, {"/A": None, "/AA": None})
        for ref in self._form.roots:
            self._changes.update(ref, {"/Parent": reference(parent)})
        self.document.group_fields(parent, list(map(self._number, self._form.roots)))

    def _with_actions(self) -> Iterator[Ref]:
        widgets = (widget for field in self._form.fields.values() for widget in field.widgets)
        for ref in [*self._objects.pages, *(ref for widget in widgets for ref in (widget.ref, widget.holder))]:
            if self._objects[ref].keys() & {"/A", "/AA"}:
                yield ref

    def _add(self, value: Any) -> int:
        self._unwritten.append((self.document.file.reserve(), value))
        return self._unwritten[-1][0]

    def _number(self, target: Ref | Stream | Image) -> int:
        """An object's number in the new file. Only what is asked for here gets written."""
        if isinstance(target, Image):
            return self.document.xobject(target)
        if isinstance(target, Stream):
            return self._add(target)
        if target not in self._numbers:
            self._numbers[target] = self._add(self._changes[target])
        return self._numbers[target]

    def _linked(self, value: Ref | Stream | Image | String) -> bytes:
        return b"<%s>" % value.raw.hex().encode() if isinstance(value, String) else reference(self._number(value))

    def _entries(self, values: dict[str, Any]) -> dict[str, bytes | None]:
        return {key: None if value is None else written(value, self._linked) for key, value in values.items()}

    def _write_linked(self) -> None:
        while self._unwritten:
            number, value = self._unwritten.pop()
            if isinstance(value, Stream):
                value = stream(written(value.entries, self._linked)[2:-2], value.data)
            self.document.file.put(number, written(value, self._linked))
