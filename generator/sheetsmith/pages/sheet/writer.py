"""Stamps characters' values onto prebuilt forms. This is the only way that our own sheets are written.

Artwork, fonts and ticks are written once a file. A character adds only its pages, widgets and text appearances.
"""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ...core import blocks as b
from ...core.document import Picture
from ...core.entry import Entry
from ...core.words import counted, listed
from ...pdf import appearance as look
from ...pdf.appearance import FontUse
from ...pdf.file import PdfFile
from ...pdf.fonts import tick_font
from ...pdf.syntax import Bundle, compact, links, text_string
from .filling import RESOURCES, Filled, at
from .form import Form
from .portrait import portrait_objects, portrait_operators
from .widgets import Widgets

_INFO = re.compile(rb"<</Title ?(.*?)(?:/Subject ?(.*?))?/(?:Creator|Producer) ?\(Sheetsmith\)")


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

    def __init__(
        self, out: BinaryIO, western: Callable[[], dict[bytes, Bundle]], flatten: bool, pack: bool, salt: int
    ) -> None:
        self._file = PdfFile(out, salt)
        self._western, self._flatten, self._pack = western, flatten, pack
        self._file.reserve(RESOURCES)
        self._tree, self._fonts = self._file.reserve(), self._file.reserve()
        self._pages: list[int] = []
        self._fields: list[int] = []
        self._bookmarks: list[tuple[str, int]] = []
        self._uses: set[FontUse] = set()
        self._widgets = Widgets(self._file)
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
            self._file.put(parent, b"<</T(character-%d)/Kids[%s]>>" % (len(self._bookmarks), links(fields)))
        self._fields += [parent] if parent else fields
        self._file.flush()

    def start_leaf(self) -> None:
        """Add an empty page if the next would otherwise print on the back of the last."""
        if len(self._pages) % 2:
            page = b"<</Type/Page/Parent %d 0 R/MediaBox[0 0 %g %g]/Resources<<>>>>" % (self._tree, *self._paper)
            self._pages.append(self._file.add(page))

    def close(self, title: str, player: str = "") -> None:
        """Write what all the sheets share, and end the file."""
        file = self._file
        fonts = self._western() | look.composite_fonts(self._uses)
        named = b"".join(b"%s %d 0 R" % (name, file.share(fonts[name])) for name in sorted(fonts))
        file.put(self._fonts, b"<<%s>>" % named)
        file.put(RESOURCES, b"<</Font %d 0 R>>" % self._fonts)
        file.put(self._tree, b"<</Type/Pages/Count %d/Kids[%s]>>" % (len(self._pages), links(self._pages)))
        catalog = b"<</Type/Catalog/Pages %d 0 R/Lang(en)" % self._tree
        catalog += b"/ViewerPreferences<</DisplayDocTitle true/PrintScaling/None>>"
        if not self._flatten:
            ticks = tick_font(file.share(fonts[look.resource_name(look.BOLD)]))
            form = (links(self._fields), named, ticks, look.typing_style(look.REGULAR, 10))
            catalog += b"/AcroForm %d 0 R" % file.add(b"<</Fields[%s]/DR<</Font<<%s/ZaDb%s>>>>/DA(%s)>>" % form)
        if self._pack:
            catalog += b"/PageMode/UseOutlines/Outlines %d 0 R" % self._outline()
        keywords = b"character sheet, flattened" if self._flatten else b"character sheet"
        info = b"<</Title" + text_string(title) + (b"/Subject" + played_by(player) if player else b"")
        info += b"/Creator(Sheetsmith)/Producer(Sheetsmith)/Keywords(%s)>>" % keywords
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
        entries += b"/Contents %d 0 R" % file.add(compact(b"", b"".join(content)))
        fields: list[int] = []
        if not self._flatten:
            annotations, fields = self._widgets.write(widgets, number, parent, sheet.state if first else "")
            entries += b"/Tabs/S/Annots[%s]" % links(annotations)
        file.put(number, entries + b">>")
        self._pages.append(number)
        self._paper = page.form.paper
        return fields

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


def is_someone_elses(end: bytes, title: str, player: str) -> bool:
    """Whether a PDF's last bytes show it to be our sheet of another character, or of another player's namesake."""
    if not (info := _INFO.search(end)):
        return False
    return info[1] != text_string(title) or bool(info[2] and player and info[2] != played_by(player))


def played_by(player: str) -> bytes:
    """The subject of a player's PDF."""
    return text_string(f"Played by {player}")


_INFO_WITHIN = 16_384


def title_and_player(entries: Sequence[Entry]) -> tuple[str, str]:
    """What the properties of these characters' PDF say of it."""
    if len(entries) == 1:
        return f"{entries[0].name}: {entries[0].game.title} character sheet", entries[0].character.player
    games = listed(dict.fromkeys(entry.game.title for entry in entries))
    return f"{games}: {counted(len(entries), 'character')}", ""


def holds_another(entry: Entry, path: Path) -> bool:
    """Whether an earlier run wrote a different character's sheet here."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                file.seek(max(0, path.stat().st_size - _INFO_WITHIN))
                return is_someone_elses(file.read(), *title_and_player([entry]))
    return False
