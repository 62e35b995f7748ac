"""Filled sheets in; pages and fields of a PDF out. A file holds each form's artwork, and each font, once."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from ...core import blocks as b
from ...core.document import Picture
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.sheet import PORTRAIT_IMAGE, STATE_FIELD, VALUES_MARK
from ...core.wording import Wording
from ...pdf.document import PdfDocument, has_other_title
from ...pdf.fields import HIDDEN, READ_ONLY, Widget
from ...pdf.page import Bookmark, Graphic, Image, Page, image_of, picture_operators
from ...pdf.syntax import text_string
from .filling import Filled, at, continued_mark, marked
from .form import Form
from .reading_order import Ticks, tag_tree

_INFO_WITHIN = 16_384


class Sheet(NamedTuple):
    """One character's pages. `state` goes into the hidden field."""

    title: str
    pages: Sequence[tuple[Form, Sequence[Filled]]]
    state: str
    picture: Picture | None
    mono: bool
    words: Wording

    def drawn(self, flatten: bool) -> list[Page]:
        """The pages, with the fields' values on them if they are to have no fields."""
        return [self._page(form, slots, flatten, index == 0) for index, (form, slots) in enumerate(self.pages)]

    def _page(self, form: Form, slots: Sequence[Filled], flatten: bool, is_first: bool) -> Page:
        named: dict[str, Graphic | Image] = {}
        operators = [VALUES_MARK, *[filled.drawn for filled in slots if flatten or not filled.widget]]
        operators += [continued_mark(filled.slot) for filled in slots if filled.rest]
        if self.picture and is_first:
            name = f"{PORTRAIT_IMAGE}Grey" if self.mono else PORTRAIT_IMAGE
            named[name] = image_of(self.picture, self.mono)
            if not flatten:
                # A sheet in mono carries the colour picture too, to be read back.
                named[PORTRAIT_IMAGE] = image_of(self.picture, False)
            frames = (slot for slot in form.slots if isinstance(slot.block, b.Portrait))
            for slot in frames:
                operators.append(marked(slot, at(slot, picture_operators(self.picture, slot.width, slot.height, name))))
        glyphs = frozenset().union(*[filled.glyphs for filled in slots if filled.glyphs])
        return Page(form.paper, Graphic(b"".join(operators), glyphs, named), under=form.artwork)


class SheetWriter:
    """One PDF of sheets. In a `pack`, each has a bookmark, and its fields sit under a parent of their own."""

    def __init__(self, out: BinaryIO, words: Wording, *, flatten: bool, pack: bool = False, salt: int = 0) -> None:
        self.document = PdfDocument(out, fillable=not flatten, salt=salt, language=words.language, tagged=True)
        self._flatten, self._pack = flatten, pack
        self.document.author = words.author
        self.document.info["/Keywords"] = b"(character sheet, flattened)" if flatten else b"(character sheet)"
        if pack:
            self.document.catalog["/PageMode"] = b"/UseOutlines"

    def add(self, sheet: Sheet) -> None:
        """Append a character."""
        document = self.document
        if self._pack:
            document.bookmarks.append(Bookmark(sheet.title, len(document.pages)))
        parent = document.file.reserve() if self._pack and not self._flatten else 0
        state, fields = [_hidden(STATE_FIELD, sheet.state)], []
        for number, (page, (_, slots)) in enumerate(zip(sheet.drawn(self._flatten), sheet.pages, strict=True), 1):
            # Only its fields show whose a page is, and one may have nothing but rules.
            widgets = [filled.widget for filled in slots if filled.widget] + state or [_hidden(f"page-{number}", "")]
            fields += document.add(page, [] if self._flatten else widgets, parent)
            state = []
        if parent:
            document.group_fields(parent, fields)
        pages = tuple([(form, _ticks(slots) if self._flatten else None) for form, slots in sheet.pages])
        document.add_tags(tag_tree(pages, bool(sheet.picture), sheet.words))


def _hidden(name: str, text: str) -> Widget:
    entries = b"/Type/Annot/Subtype/Widget/Rect[0 0 0 0]/F %d/FT/Tx/Ff %d" % (HIDDEN, READ_ONLY)
    return Widget(b"%s/T(%s)/V%s" % (entries, name.encode(), text_string(text)))


def _ticks(slots: Sequence[Filled]) -> Ticks:
    return frozenset([it.slot.mark for it in slots if it.widget and it.widget.button and it.widget.button.on])


def title_and_subject(entries: Sequence[Entry], games: Sequence[AnyGame]) -> tuple[str, str]:
    """What the properties of these characters' PDF say of it, in the words of the first of their games."""
    words, titles = games[0].words, dict.fromkeys(game.title for game in games)
    if len(entries) != 1:
        return words("sheet.pack title", games=words.listed(titles), count=len(entries)), ""
    character = entries[0].character
    title = words("sheet.title", name=games[0].name_of(character), game=games[0].title)
    return title, character.player and words("sheet.subject", player=character.player)


def holds_another(entry: Entry, path: Path) -> bool:
    """Whether an earlier run wrote here the sheet of a different character, or of another player's namesake."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                file.seek(max(0, path.stat().st_size - _INFO_WITHIN))
                return has_other_title(file.read(), *title_and_subject([entry], [entry.game]))
    return False
