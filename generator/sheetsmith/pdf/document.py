"""The one writer of PDFs: sheets, packs, books, kits and others' forms. It streams, so a long file needs no memory."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import BinaryIO
from urllib.parse import quote

from ..layout.fonts import REGULAR, Face
from .fields import RESOURCES, Button, Widget, appearance, tick, typing_style
from .file import PdfFile, packed
from .fonts import TICK_FONT, font_objects
from .page import Bookmark, Graphic, Image, Page
from .syntax import Entries, literal, reference, references, stream, text_string, written
from .tags import Structure, TagTree

DUPLEX_SETTINGS = {"": b"/Simplex", "short-edge": b"/DuplexFlipShortEdge", "long-edge": b"/DuplexFlipLongEdge"}
_HELD_OBJECTS = 200
_MAKER = b"(Sheetsmith)"
# Files of version 0.1 have no space after a key.
_PLAIN_INFO = re.compile(rb"/PlainTitle (.*?)(?:/PlainSubject (.*?))?>>\nendobj")
_INFO = re.compile(rb"<</Title ?(.*?)(?:/Subject ?(.*?))?/(?:Creator|Producer) ?\(Sheetsmith\)")


class PdfDocument:
    """One PDF, whose checksum starts from `salt`. One that is `fillable` has a form, and fonts to type with.

    One that is `tagged` needs `add_tags` after the pages of each sheet or book.
    Until `close`, a caller may add to `bookmarks` and `glyphs`, and put entries of its own in place of ours in
    `catalog`, `preferences`, `form`, `form_fonts`, `form_resources` and `info`.
    """

    def __init__(
        self, out: BinaryIO, *, fillable: bool = False, salt: int = 0, language: str = "en", tagged: bool = False
    ) -> None:
        self.file, self._fillable = PdfFile(out, salt), fillable
        self.file.reserve(RESOURCES)
        self.tree, self._fonts = self.file.reserve(), self.file.reserve()
        self._structure = Structure(self.file) if tagged else None
        self.pages: list[int] = []
        self.fields: list[int] = []
        self.bookmarks: list[Bookmark] = []
        self.glyphs: set[tuple[Face, int, str]] = set()
        self.catalog: dict[str, bytes | None] = {"/Lang": text_string(language)}
        self.preferences: dict[str, bytes | None] = {"/DisplayDocTitle": b"true", "/PrintScaling": b"/None"}
        self.form: dict[str, bytes | None] = {"/DA": literal(typing_style(REGULAR, 10))}
        self.form_fonts: dict[str, bytes | None] = {}
        self.form_resources: dict[str, bytes | None] = {}
        self.info: dict[str, bytes | None] = {"/Creator": _MAKER}
        self.author = ""
        self.plain_title: tuple[str, str] | None = None
        """What its title and subject would be with no style. They tell a later run whose sheet it is."""
        self._page_numbers: dict[int, int] = {}
        self._xobjects: dict[bytes, int] = {}
        self._streams: dict[bytes, int] = {}
        self._ticks: dict[tuple[float, str], bytes] = {}
        self._last_size = b""

    def add(self, page: Page, widgets: Sequence[Widget] = (), parent: int = 0) -> list[int]:
        """Append a page, and give the numbers of its fields. They are the form's own, unless they have a `parent`."""
        number, (width, height), bleed = self._page_number(len(self.pages)), page.size, page.bleed
        size = b"/MediaBox[0 0 %g %g]" % page.size
        if bleed:
            size += b"/BleedBox[0 0 %g %g]/TrimBox[%g %g %g %g]" % (
                *page.size,
                bleed,
                bleed,
                width - bleed,
                height - bleed,
            )
        entries = self._contents(page)
        if self._structure:
            entries += b"/StructParents %d" % self._structure.key(number)
        annotations, fields = self._widgets(widgets, number, parent) if widgets else ([], [])
        annotations += self._links(page)
        if annotations:
            entries += b"/Tabs/S/Annots" + references(annotations)
        self.file.put(number, b"<</Type/Page/Parent %d 0 R%s%s>>" % (self.tree, size, entries))
        self.count_page(number, size)
        if not parent:
            self.fields += fields
        return fields

    def add_tags(self, tree: TagTree) -> None:
        """Give the tags of the pages that were added since this was last called."""
        if self._structure:
            self._structure.add(tree)

    def count_page(self, number: int, size: bytes) -> None:
        """Append a page that the caller writes. `size` has the entries that an empty page like it needs."""
        self._page_numbers[len(self.pages)], self._last_size = number, size
        self.pages.append(number)
        self.file.flush(beyond=_HELD_OBJECTS)

    def start_leaf(self) -> None:
        """Add an empty page if the next would otherwise print on the back of the last."""
        if len(self.pages) % 2:
            page = b"<</Type/Page/Parent %d 0 R%s/Resources<<>>>>" % (self.tree, self._last_size)
            self.count_page(self.file.add(page), self._last_size)

    def group_fields(self, parent: int, fields: Sequence[int]) -> None:
        """Write the reserved `parent` of one character's fields, which keeps their names apart from the others'."""
        self.fields.append(parent)
        self.file.put(parent, b"<</T(character-%d)/Kids%s>>" % (len(self.fields), references(fields)))

    def close(self, title: str, subject: str = "") -> None:
        """Write all that the pages share, and end the file."""
        file = self.file
        fonts = font_objects(frozenset(self.glyphs), self._fillable, file.next_number)
        file.add_run(fonts.bodies)
        file.put(self._fonts, written(fonts.names))
        file.put(RESOURCES, b"<</Font %d 0 R>>" % self._fonts)
        file.put(self.tree, b"<</Type/Pages/Count %d/Kids%s>>" % (len(self.pages), references(self.pages)))
        catalog: Entries = {
            "/ViewerPreferences": written(self.preferences),
            **self.catalog,
            **(self._structure.close(title) if self._structure else {}),
            "/Type": b"/Catalog",
            "/Pages": reference(self.tree),
            "/AcroForm": self._form(fonts.for_typing) if self._fillable else None,
            **({"/Outlines": self._outline()} if self.bookmarks else {}),
        }
        # `has_other_title` looks for these first in the information, and for that near the file's end.
        about = {
            "/Title": text_string(title),
            **({"/Subject": text_string(subject)} if subject else {}),
            "/Producer": _MAKER,
        }
        more = zip(("/Author", "/PlainTitle", "/PlainSubject"), (self.author, *(self.plain_title or ())), strict=False)
        info = about | self.info | about | {key: text_string(text) for key, text in more if text}
        file.close(file.add(written(catalog)), file.add(written(info)))

    def _form(self, fonts: Mapping[str, bytes]) -> bytes:
        # Someone's form may be a sheet of ours, whose fonts of the same names lack the glyphs that are new.
        ours = {name: font for name, font in fonts.items() if name != TICK_FONT}
        resources = written(self.form_resources | {"/Font": written({**fonts, **self.form_fonts, **ours})})
        return reference(self.file.add(written(self.form | {"/Fields": references(self.fields), "/DR": resources})))

    def _page_number(self, index: int) -> int:
        """A link may lead to a page that is still to come."""
        if index not in self._page_numbers:
            self._page_numbers[index] = self.file.reserve()
        return self._page_numbers[index]

    def _contents(self, page: Page) -> bytes:
        # Two sheets may draw the same, and yet need other glyphs for their fields.
        self.glyphs |= page.content.glyphs
        own = self._stream(page.content)
        if not (under := page.under):
            return b"%s/Contents %d 0 R" % (self._resources(page.content.named), own)
        resources = self._resources({**under.named, **page.content.named})
        return b"%s/Contents[%d 0 R %d 0 R]" % (resources, self._stream(under), own)

    def _stream(self, drawing: Graphic) -> int:
        if not (number := self._streams.get(drawing.digest)):
            number = self._streams[drawing.digest] = self.file.add(stream(drawing.filter, drawing.data))
            self.glyphs |= drawing.glyphs
        return number

    def _resources(self, parts: Mapping[str, Graphic | Image]) -> bytes:
        named = b"".join([b"%s %d 0 R" % (name.encode(), self.xobject(it)) for name, it in parts.items()])
        return b"/Resources<</Font %d 0 R/XObject<<%s>>>>" % (self._fonts, named)

    def xobject(self, part: Graphic | Image) -> int:
        """The number of a drawing or a picture, which is written the first time that it is asked for."""
        if not (number := self._xobjects.get(part.digest)):
            if isinstance(part, Graphic):
                entries = b"/Type/XObject/Subtype/Form/BBox[%g %g %g %g]" % part.box
                entries += self._resources(part.named)
                self.glyphs |= part.glyphs
            number = self._xobjects[part.digest] = self.file.add(
                part.body if isinstance(part, Image) else stream(entries + part.filter, part.data)
            )
        return number

    def _links(self, page: Page) -> Iterable[int]:
        for link in page.links:
            if isinstance(link.target, int):
                action = b"/Dest[%d 0 R/Fit]" % self._page_number(link.target)
            else:
                action = b"/A<</S/URI/URI%s>>" % literal(quote(link.target, safe="%/:?#[]@!$&'()*+,;=").encode())
            if self._structure:
                key = self._structure.key(self.file.next_number)
                action += b"/StructParent %d/Contents%s" % (key, text_string(link.text))
            place = (link.x, link.y, link.x + link.width, link.y + link.height)
            yield self.file.add(
                b"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[%.2f %.2f %.2f %.2f]%s>>" % (*place, action)
            )

    def _widgets(self, widgets: Sequence[Widget], page: int, parent: int) -> tuple[list[int], list[int]]:
        """Write a page's widgets, and give the numbers of its annotations and of its fields."""
        file = self.file
        # Each text has a stream of its own, even an empty one, as some viewers rewrite it in place.
        streams = count(file.add_run([widget.appearance for widget in widgets if widget.appearance]))
        first = file.reserve(len(widgets))
        on_page, under = b"/P %d 0 R" % page, b"/Parent %d 0 R" % parent if parent else b""
        owners, bodies, fields = on_page + under, [], []
        # A hidden field comes last, and is not read out.
        shown = len(widgets) - (not (widgets[-1].appearance or widgets[-1].button))
        key = (self._structure.key(first, shown) if self._structure else 0) - first
        radios: dict[bytes, tuple[int, list[int], list[str]]] = {}
        for number, (entries, own, button) in enumerate(widgets, start=first):
            if own:
                bodies.append(
                    b"<<%s%s/StructParent %d/AP<</N %d 0 R>>>>" % (entries, owners, key + number, next(streams))
                )
            elif not button:
                bodies.append(b"<<%s%s>>" % (entries, owners))
            elif not button.group:
                bodies.append(b"<<%s%s/StructParent %d%s>>" % (entries, owners, key + number, self._tick(button)))
            else:
                if button.group not in radios:
                    radios[button.group] = file.reserve(), [], ["Off"]
                    fields.append(radios[button.group][0])
                group, kids, states = radios[button.group]
                kids.append(number)
                states += [button.option] if button.on else []
                bodies.append(
                    b"<<%s%s/Parent %d 0 R/StructParent %d%s>>"
                    % (entries, on_page, group, key + number, self._tick(button))
                )
                continue
            fields.append(number)
        for entries, (group, kids, states) in radios.items():
            file.put(group, b"<<%s/V/%s/Kids%s%s>>" % (entries, states[-1].encode(), references(kids), under))
        file.put_packed(packed(first, bodies))
        return list(range(first, first + len(bodies))), fields

    def _tick(self, button: Button) -> bytes:
        """The appearances of a button, which all that are like it share."""
        size, _, option, _ = button
        if (size, option) not in self._ticks:
            on, off = (self.file.add(appearance(size, size, it)) for it in (tick(size, size, bool(option)), b""))
            self._ticks[size, option] = b"/AP<</N<</%s %d 0 R/Off %d 0 R>>>>" % ((option or "Yes").encode(), on, off)
        return self._ticks[size, option]

    def _outline(self) -> bytes:
        root = self.file.reserve()
        self.file.put(root, b"<</Type/Outlines/Count %d%s>>" % (len(self.bookmarks), self._level(self.bookmarks, root)))
        return reference(root)

    def _level(self, bookmarks: Sequence[Bookmark], parent: int) -> bytes:
        """Write one level of the outline, folded shut, and give the entries by which its parent leads to it."""
        first = self.file.reserve(len(bookmarks))
        last = first + len(bookmarks) - 1
        for number, (title, page, children) in enumerate(bookmarks, start=first):
            entries = b"/Title%s/Parent %d 0 R/Dest[%d 0 R/Fit]" % (text_string(title), parent, self.pages[page])
            entries += b"/Prev %d 0 R" % (number - 1) if number > first else b""
            entries += b"/Next %d 0 R" % (number + 1) if number < last else b""
            if children:
                entries += b"/Count -%d%s" % (len(children), self._level(children, number))
            self.file.put(number, b"<<%s>>" % entries)
        return b"/First %d 0 R/Last %d 0 R" % (first, last)


def document_bytes(
    pages: Iterable[Page],
    title: str,
    language: str,
    *,
    author: str = "",
    bookmarks: Iterable[Bookmark] = (),
    duplex: str | None = None,
    catalog: Entries | None = None,
    glyphs: Iterable[tuple[Face, int, str]] = (),
) -> bytes:
    """Pages with no fields as a file. `duplex` is the printer's setting, "" for one side. It holds `glyphs` too.

    It is tagged if its pages are.
    """
    pages = list(pages)
    document = PdfDocument(out := io.BytesIO(), language=language, tagged=any(page.marks for page in pages))
    for page in pages:
        document.add(page)
    document.add_tags(TagTree([page.marks for page in pages]))
    document.author = author
    document.bookmarks += bookmarks
    document.catalog |= catalog or {}
    document.glyphs.update(glyphs)
    document.preferences["/Duplex"] = None if duplex is None else DUPLEX_SETTINGS[duplex]
    document.close(title)
    return out.getvalue()


def has_other_title(end: bytes, title: str, subject: str) -> bool:
    """Whether a file's last bytes show it to be ours, with another title, or with another subject if both have one."""
    if not (info := _PLAIN_INFO.search(end) or _INFO.search(end)):
        return False
    return info[1] != text_string(title) or bool(info[2] and subject and info[2] != text_string(subject))
