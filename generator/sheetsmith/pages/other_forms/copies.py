"""Streams filled copies of a form into one PDF. Artwork and fonts are written once; pages and fields, once a copy."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any, BinaryIO

from ...core.document import Picture
from ...layout.fonts import bundled_face
from ...pdf import appearance as look
from ...pdf.appearance import BOLD, REGULAR, FontUse
from ...pdf.file import PdfFile
from ...pdf.fonts import western_font
from ...pdf.syntax import Bundle, text_string
from ..sheet.writer import played_by
from .changes import Changes, Values
from .drawing import Artist
from .flattening import flatten
from .model import ForeignForm
from .objects import Ref, Stream, refs_in, serialised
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
        self._file = PdfFile(out, salt)
        self._form, self._objects, self._artist, self._flat, self._own = form, form.objects, artist, flat, own
        self._tree, self._resources = self._file.reserve(), self._file.reserve()
        self._numbers: dict[Ref, int] = {}
        self._unwritten: list[tuple[int, Any]] = []
        self._pages: list[int] = []
        self._fields: list[int] = []
        self._bookmarks: list[tuple[str, int]] = []
        self._uses: set[FontUse] = set()
        self._changes = Changes(form, artist, b"")

    def add(self, title: str, values: Values | None, picture: Picture | None = None) -> None:
        """Append a filled copy or, without values, one that shows its fields' names."""
        self._changes = changes = Changes(self._form, self._artist, _link(self._resources))
        self._numbers = {ref: number for ref, number in self._numbers.items() if ref not in (self._own or ())}
        if values is None:
            changes.label()
        else:
            changes.fill(values, picture)
        self._uses |= changes.uses
        for page in self._objects.pages:
            changes.update(page, {"/Parent": _link(self._tree)})
        if self._flat:
            flatten(self._form, changes)
        elif self._own:
            self._fields.append(self._set_apart())
        else:
            self._fields += map(self._number, self._form.roots)
        self._pages += map(self._number, self._objects.pages)
        self._bookmarks.append((title, self._number(self._objects.pages[0])))
        self._write_linked()
        self._file.flush()

    def start_leaf(self) -> None:
        """Add an empty page if the next would otherwise print on the back of the last."""
        if len(self._pages) % 2:
            last = self._objects[self._objects.pages[-1]]
            page = {key: last.get(key) for key in ("/MediaBox", "/CropBox", "/Rotate")}
            self._pages.append(self._add({"/Type": "/Page", "/Parent": _link(self._tree), "/Resources": {}, **page}))

    def close(self, title: str, player: str = "") -> None:
        """Write what all the copies share, and end the file."""
        objects, file = self._objects, self._file
        bold = any(widget.style.bold for field in self._form.fields.values() for widget in field.widgets)
        bundles = {look.resource_name(name): _western(name) for name in (REGULAR, BOLD)[: 1 + bold]}
        bundles |= look.composite_fonts(self._uses)
        fonts = {name.decode(): _link(file.share(bundles[name])) for name in sorted(bundles)}
        self._unwritten.append((self._resources, {"/Font": fonts}))
        tree = {"/Type": "/Pages", "/Count": len(self._pages), "/Kids": list(map(_link, self._pages))}
        self._unwritten.append((self._tree, tree))
        theirs = objects[objects.catalog]
        if self._own:
            catalog = {key: theirs.get(key) for key in _KEPT_IN_A_PACK}
            catalog |= {"/PageMode": "/UseOutlines", "/Outlines": self._outline()}
        else:
            catalog = theirs | _NO_LONGER_TRUE
            if self._flat:
                names = objects.mapping(theirs.get("/Names")) | {"/JavaScript": None}
                catalog |= {"/Names": names, **dict.fromkeys(["/StructTreeRoot", "/MarkInfo", "/OpenAction", "/AA"])}
        acroform = None if self._flat else _link(self._add(self._acroform(fonts)))
        root = self._add(catalog | {"/Type": "/Catalog", "/Pages": _link(self._tree), "/AcroForm": acroform})
        self._write_linked()
        # `is_someone_elses` looks for these first in the information, and for that near the file's end.
        about = {"/Title": text_string(title), **({"/Subject": played_by(player)} if player else {})}
        about["/Producer"] = b"(Sheetsmith)"
        info = self._add(about | objects.mapping(objects.info) | about)
        self._write_linked()
        file.close(root, info)

    def _acroform(self, fonts: dict[str, bytes]) -> dict[str, Any]:
        objects = self._objects
        theirs = objects.mapping(objects[objects.catalog].get("/AcroForm"))
        resources = objects.mapping(theirs.get("/DR"))
        resources = resources | {"/Font": objects.mapping(resources.get("/Font")) | fonts}
        acroform = theirs | _NO_LONGER_TRUE | {"/Fields": list(map(_link, self._fields)), "/DR": resources}
        return acroform | {"/CO": None} if self._own else acroform

    def _set_apart(self) -> int:
        """Put this copy's fields under a parent. Scripts and Reset buttons would reach other copies, so they go."""
        parent = self._file.reserve()
        for ref in self._with_actions():
            self._changes.update(ref, {"/A": None, "/AA": None})
        for ref in self._form.roots:
            self._changes.update(ref, {"/Parent": _link(parent)})
        name = text_string(f"character-{len(self._bookmarks) + 1}")
        self._unwritten.append((parent, {"/T": name, "/Kids": self._form.roots}))
        return parent

    def _with_actions(self) -> Iterator[Ref]:
        widgets = (widget for field in self._form.fields.values() for widget in field.widgets)
        for ref in [*self._objects.pages, *(ref for widget in widgets for ref in (widget.ref, widget.holder))]:
            if self._objects[ref].keys() & {"/A", "/AA"}:
                yield ref

    def _outline(self) -> bytes:
        count = len(self._bookmarks)
        root = self._file.reserve(count + 1)
        self._unwritten.append((root, {"/Count": count, "/First": _link(root + 1), "/Last": _link(root + count)}))
        for number, (title, page) in enumerate(self._bookmarks, start=root + 1):
            item = {"/Title": text_string(title), "/Parent": _link(root), "/Dest": [_link(page), "/Fit"]}
            steps = {"/Prev": number - 1, "/Next": number + 1}
            item |= {key: _link(other) for key, other in steps.items() if root < other <= root + count}
            self._unwritten.append((number, item))
        return _link(root)

    def _add(self, value: Any) -> int:
        self._unwritten.append((self._file.reserve(), value))
        return self._unwritten[-1][0]

    def _number(self, target: Ref | Stream) -> int:
        """An object's number in the new file. Only what is asked for here gets written."""
        if isinstance(target, Stream):
            return self._add(target)
        if target not in self._numbers:
            self._numbers[target] = self._add(self._changes[target])
        return self._numbers[target]

    def _write_linked(self) -> None:
        while self._unwritten:
            number, value = self._unwritten.pop()
            self._file.put(number, serialised(value, self._number))


def _link(number: int) -> bytes:
    return b"%d 0 R" % number


@cache
def _western(name: str) -> Bundle:
    return western_font(bundled_face(name))
