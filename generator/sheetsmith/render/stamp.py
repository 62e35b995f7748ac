"""Stamps characters' values onto prebuilt forms. This is the only way that our own sheets are written.

Artwork, fonts and ticks are written once a file. A character adds only its pages, widgets and text appearances.
"""

from collections.abc import Callable, Sequence
from typing import BinaryIO, NamedTuple

from ..core import blocks as b
from ..core.document import Picture
from ..core.sheet import STATE_FIELD, field_name
from ..core.words import label
from . import appearance as look
from .appearance import FontUse
from .filling import Filled, at
from .form import Form, Slot
from .pdf_file import PdfFile
from .portrait import portrait_objects, portrait_operators
from .syntax import Bundle, deflated, stream, text_string

_HIDDEN, _READ_ONLY, _RADIO = 2, 1, 1 << 15
_LONG_STREAM = 400


class Page(NamedTuple):
    form: Form
    slots: Sequence[Filled]


class Sheet(NamedTuple):
    """One character's pages. `state` goes into the hidden field."""

    title: str
    pages: Sequence[Page]
    state: str = ""
    picture: Picture | None = None
    mono: bool = False


class Binder:
    """One PDF of sheets. In a `pack`, each has a bookmark, and its fields sit under a parent of their own."""

    def __init__(self, out: BinaryIO, western: Callable[[], dict[bytes, Bundle]], flatten: bool, pack: bool) -> None:
        self._file = PdfFile(out)
        self._western, self._flatten, self._pack = western, flatten, pack
        self._tree, self._fonts, self._resources = (self._file.reserve() for _ in range(3))
        self._pages: list[int] = []
        self._fields: list[int] = []
        self._bookmarks: list[tuple[str, int]] = []
        self._uses: set[FontUse] = set()
        self._ticks: dict[tuple[float, str], bytes] = {}
        self._paper = (0.0, 0.0)

    def add(self, sheet: Sheet) -> None:
        """Append a character."""
        parent = self._file.reserve() if self._pack and not self._flatten else 0
        link = b"/Parent %d 0 R" % parent if parent else b""
        fields: list[int] = []
        for index, page in enumerate(sheet.pages):
            fields += self._page(page, sheet, link, index == 0)
        self._bookmarks.append((sheet.title, self._pages[-len(sheet.pages)]))
        if parent:
            self._file.put(parent, b"<</T(character-%d)/Kids[%s]>>" % (len(self._bookmarks), _links(fields)))
        self._fields += [parent] if parent else fields
        self._file.flush()

    def start_leaf(self) -> None:
        """Add an empty page if the next would otherwise print on the back of the last."""
        if len(self._pages) % 2:
            page = b"<</Type/Page/Parent %d 0 R/MediaBox[0 0 %g %g]/Resources<<>>>>" % (self._tree, *self._paper)
            self._pages.append(self._file.add(page))

    def close(self, title: str) -> None:
        """Write what all the sheets share, and end the file."""
        file = self._file
        fonts = self._western() | look.composite_fonts(self._uses)
        named = b"".join(b"%s %d 0 R" % (name, file.share(fonts[name])) for name in sorted(fonts))
        file.put(self._fonts, b"<<%s>>" % named)
        file.put(self._resources, b"<</Font %d 0 R>>" % self._fonts)
        file.put(self._tree, b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(self._pages), _links(self._pages)))
        catalog = b"<</Type/Catalog/Pages %d 0 R/Lang(en)" % self._tree
        catalog += b"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None>>"
        if not self._flatten:
            form = (_links(self._fields), self._fonts, look.typing_style(look.REGULAR, 10))
            catalog += b"/AcroForm %d 0 R" % file.add(b"<</Fields[%s]/DR<</Font %d 0 R>>/DA(%s)>>" % form)
        if self._pack:
            catalog += b"/PageMode/UseOutlines/Outlines %d 0 R" % self._outline()
        keywords = b"character sheet, flattened" if self._flatten else b"character sheet"
        info = b"<</Title%s/Creator(Sheetsmith)/Producer(Sheetsmith)/Keywords(%s)>>" % (text_string(title), keywords)
        file.close(file.add(catalog + b">>"), file.add(info))

    def _page(self, page: Page, sheet: Sheet, parent: bytes, first: bool) -> list[int]:
        """Write a page, and give the numbers of its fields."""
        file = self._file
        xobjects = b"/Art %d 0 R" % file.share(page.form.artwork)
        content, widgets = [b"/Art Do\n"], []
        for filled in page.slots:
            if filled.uses:
                self._uses.update(filled.uses)
            if filled.widget and not self._flatten:
                widgets.append(filled)
            else:
                content.append(filled.placed)
            if filled.rest:
                content.append(at(filled.slot, look.continued_mark(filled.slot.width)))
        if sheet.picture and first:
            images = portrait_objects(sheet.picture, sheet.mono, keep_colour=not self._flatten)
            xobjects += b"".join(b"%s %d 0 R" % (name, file.share(image)) for name, image in images)
            frames = (slot for slot in page.form.slots if isinstance(slot.block, b.Portrait))
            content += [at(slot, portrait_operators(sheet.picture, slot, images[0][0])) for slot in frames]
        number = file.reserve()
        entries = b"<</Type/Page/Parent %d 0 R/MediaBox[0 0 %g %g]" % (self._tree, *page.form.paper)
        entries += b"/Resources<</Font %d 0 R/XObject<<%s>>>>" % (self._fonts, xobjects)
        entries += b"/Contents %d 0 R" % file.add(_stream(b"", b"".join(content)))
        fields: list[int] = []
        if not self._flatten:
            annotations, fields = self._widgets(widgets, number, parent, sheet.state if first else "")
            entries += b"/Tabs/S/Annots[%s]" % _links(annotations)
        file.put(number, entries + b">>")
        self._pages.append(number)
        self._paper = page.form.paper
        return fields

    def _widgets(self, slots: list[Filled], page: int, parent: bytes, state: str) -> tuple[list[int], list[int]]:
        """Write a page's widgets, and give the numbers of its annotations and of its fields."""
        file = self._file
        first = file.reserve(len(slots) + bool(state))
        on_page = b"/P %d 0 R" % page
        bodies, fields = [], []
        radios: dict[tuple[str | int, ...], tuple[int, list[int], list[bytes]]] = {}
        for number, filled in enumerate(slots, start=first):
            slot, link = filled.slot, parent
            if isinstance(slot.block, b.TickBox):
                shown = self._tick(slot, slot.block.option)
                if slot.block.option:
                    if slot.block.path not in radios:
                        radios[slot.block.path] = file.reserve(), [], [b"/Off"]
                        fields.append(radios[slot.block.path][0])
                    group, kids, states = radios[slot.block.path]
                    kids.append(number)
                    states += [b"/" + slot.block.option.encode()] * filled.on
                    link = b"/Parent %d 0 R" % group
            else:
                # Each has a stream of its own, even an empty one, as some viewers rewrite it in place.
                shown = b"%d 0 R" % file.add(self._xobject(slot, b"/Tx BMC q %s Q EMC" % filled.drawn))
            bodies.append(b"%s%s%s/AP<</N %s>>>>" % (filled.widget, on_page, link, shown))
            if link is parent:
                fields.append(number)
        if state:
            hidden = (_HIDDEN, _READ_ONLY, STATE_FIELD.encode(), text_string(state), on_page, parent)
            fields.append(first + len(slots))
            bodies.append(b"<</Type/Annot/Subtype/Widget/Rect[0 0 0 0]/F %d/FT/Tx/Ff %d/T(%s)/V%s%s%s>>" % hidden)
        for path, (group, kids, states) in radios.items():
            names = text_string(field_name(path)), text_string(label(path))
            file.put(
                group, b"<</FT/Btn/Ff %d/T%s/TU%s/V%s/Kids[%s]%s>>" % (_RADIO, *names, states[-1], _links(kids), parent)
            )
        file.put_packed(first, bodies)
        return list(range(first, first + len(bodies))), fields

    def _tick(self, slot: Slot, option: str) -> bytes:
        if (slot.width, option) not in self._ticks:
            on = self._file.add(self._xobject(slot, look.tick(slot.width, slot.height, bool(option))))
            off = self._file.add(self._xobject(slot, b""))
            self._ticks[slot.width, option] = b"<</%s %d 0 R/Off %d 0 R>>" % ((option or "Yes").encode(), on, off)
        return self._ticks[slot.width, option]

    def _xobject(self, slot: Slot, drawn: bytes) -> bytes:
        entries = b"/Type/XObject/Subtype/Form/BBox[0 0 %g %g]/Resources %d 0 R" % (
            slot.width,
            slot.height,
            self._resources,
        )
        return _stream(entries, drawn)

    def _outline(self) -> int:
        count = len(self._bookmarks)
        root = self._file.reserve(count + 1)
        self._file.put(root, b"<</Type/Outlines/Count %d/First %d 0 R/Last %d 0 R>>" % (count, root + 1, root + count))
        for number, (title, page) in enumerate(self._bookmarks, start=root + 1):
            before = b"/Prev %d 0 R" % (number - 1) if number > root + 1 else b""
            after = b"/Next %d 0 R" % (number + 1) if number < root + count else b""
            item = (text_string(title), root, before, after, page)
            self._file.put(number, b"<</Title%s/Parent %d 0 R%s%s/Dest[%d 0 R/Fit]>>" % item)
        return root


def _links(numbers: Sequence[int]) -> bytes:
    return b"%d 0 R " * len(numbers) % tuple(numbers)


def _stream(entries: bytes, data: bytes) -> bytes:
    return deflated(entries, data, 1) if len(data) > _LONG_STREAM else stream(entries, data)
