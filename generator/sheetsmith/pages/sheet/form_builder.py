"""A page's blocks in; a Form out. Jinja2 makes its words, reportlab draws its artwork and pypdf builds its widgets."""

import io
from functools import cached_property
from typing import Any

from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, NumberObject, TextStringObject

from ...core import blocks as b
from ...core.art import Group, Part
from ...core.game import AnyGame
from ...core.problems import Place, Problem, refusal
from ...core.sheet import FOOTER, SheetDesign, field_name
from ...core.words import quote, way_out
from ...layout.blocks import BlockLayout, Placeholder, placeholders
from ...layout.content import CHAPTER, Content, Title, plain
from ...layout.event import event_item
from ...layout.flow import Item, Section
from ...layout.lines import LEADING
from ...layout.typesetting import Scale, Typesetter, Where
from ...pdf.fields import PRINTS, RADIO
from ...pdf.fonts import TICK_FONT
from ..styles import Styles
from ..texts import read_template
from .continuation import Continuation
from .form import Form, Slot

_QUADDING = {"left": 0, "centre": 1, "right": 2}
_EVENT_HEIGHT, _EVENT_GAP = 22, 4


class FormBuilder:
    """Builds one game's pages, with the passages of its sheet template."""

    def __init__(self, game: AnyGame, design: SheetDesign, styles: Styles) -> None:
        self._game, self._listings, self._styles, self._style = game, design.listings, styles, styles.of(game)
        self.text = read_template(game, "sheet", styles)
        self._layout = BlockLayout(self._style, self._passage)
        self._passages: dict[str, list[Content]] = {}
        self.problems = list(self.text.problems)
        wanted, passage = self._names_in(design), list[Content]()
        for block in self.text.blocks:
            name = plain(block.spans).strip() if isinstance(block, Title) else ""
            if isinstance(block, Title) and (name in wanted or block.level <= CHAPTER):
                passage = self._passages[name] = []
            else:
                passage.append(block)
        for name in [name for name, blocks in self._passages.items() if blocks and name not in wanted]:
            message = f"The sheet has no place called {quote(name)}, so that passage is not printed."
            self.problems.append(Problem(Place(str(self.text.source)), f"{message} {way_out(name, wanted)}", "warning"))

    def _names_in(self, design: SheetDesign) -> list[str]:
        """Those of the passages that a sheet can print."""
        names = []

        def note(block: b.Prose, width: float) -> Item:
            names.append(block.name)
            return Item()

        lists = (block for it in design.listings for block in (it.later_head or it.head, it.row(it.on_front)))
        BlockLayout(self._style, note).item(b.Stack([design.front, FOOTER, *lists]), self._style.area[0])
        return list(dict.fromkeys(names))

    @cached_property
    def continuation(self) -> Continuation:
        return Continuation(self._game.title, self._listings, self._style, self._layout)

    def form(self, page: b.Block) -> Form:
        """A page that fills the style's area."""
        width, height = self._style.area
        item = self._layout.item(page, width)
        if (over := item.height - height) > 0.01:
            raise refusal(self.text.source, f"The rules text is {over:.0f} pt too tall for the sheet. Shorten it.")
        needs_line = self._style.event.is_given and not _has_masthead(page)
        parts = self._under_event(item) if needs_line else item.parts(height)
        slots = tuple(map(self._slot, placeholders(parts, *self._style.corner)))
        keys = frozenset(slot.block.path[0] for slot in slots if isinstance(slot.block, b.Field))
        return Form(self._style.paper, self._styles.painter(self._game).full_page(parts).content, slots, keys)

    def _under_event(self, page: Item) -> list[Part]:
        """A page below a line for the event. One that has no height to spare is scaled down, by 4% at most."""
        (width, height), event = self._style.area, event_item(self._style, self._style.area[0], _EVENT_HEIGHT)
        room = height - event.height - _EVENT_GAP
        scale = room / max(room, page.height)
        below = Group(page.parts(room / scale), width * (1 - scale) / 2, height - room, scale=scale)
        return [*event.parts(event.height), below]

    def _passage(self, block: b.Prose, width: float) -> Item:
        name, size = block.name, block.size
        if name not in self._passages:
            raise refusal(self.text.source, f'The sheet needs a passage called "{name}". Add the heading "## {name}".')
        scale = Scale(
            "sans", size, size, size, size, size, gap=0.3 * size, leading=LEADING, padding=6, link_ink="black"
        )
        where = Where(width, align=None if block.align == "left" else block.align)
        return Section(Typesetter(self._style, scale).items(self._passages[name], where))

    def _slot(self, place: Placeholder) -> Slot:
        block, words = place.block, self._style.words
        bottom = self._style.paper[1] - place.y - place.height
        x, y, width, height = (round(number, 2) for number in (place.x, bottom, place.width, place.height))
        if not isinstance(block, b.Field):
            return Slot(block, x, y, width, height)
        part = block.part if isinstance(block, b.TextField) else 1
        label = words.label(block.path) if part == 1 else words("continued", title=words.label(block.path))
        widget = {"Type": NameObject("/Annot"), "Subtype": NameObject("/Widget"), "F": PRINTS}
        widget["Rect"] = [x, y, round(x + width, 2), round(y + height, 2)]
        widget["TU"] = words("sheet.tooltip", label=label, tip=block.tip) if block.tip else label
        field: dict[str, Any] = {"T": field_name(block.path, part), "FT": NameObject("/Btn")}
        if isinstance(block, b.TextField | b.Choice):
            kind, align = ("/Tx", block.align) if isinstance(block, b.TextField) else ("/Ch", "centre")
            field |= {"FT": NameObject(kind), "Q": _QUADDING[align]}
            return Slot(block, x, y, width, height, _entries(widget | field))
        # A viewer that draws a button afresh would otherwise use the form's text font, and show a 4 for the tick.
        widget["DA"] = f"{TICK_FONT} 0 Tf 0 g"
        if isinstance(block, b.TickBox) and block.option:
            group = _entries(field | {"Ff": RADIO, "TU": label})
            return Slot(block, x, y, width, height, _entries(widget | {"MK": {"CA": "l"}}), group)
        return Slot(block, x, y, width, height, _entries(widget | field | {"MK": {"CA": "4"}}))


def _has_masthead(block: b.Block) -> bool:
    children = [block.child] if isinstance(block, b.Panel) else getattr(block, "children", ())
    return isinstance(block, b.Masthead) or any(map(_has_masthead, children))


def _entries(values: dict[str, Any]) -> bytes:
    """A dictionary's syntax without its brackets."""
    _pdf(values).write_to_stream(out := io.BytesIO())
    return out.getvalue()[2:-2].replace(b"\n", b" ")


def _pdf(value: Any) -> Any:
    """Plain data as pypdf's objects."""
    if isinstance(value, dict):
        return DictionaryObject({NameObject(f"/{key}"): _pdf(item) for key, item in value.items()})
    if isinstance(value, list):
        return ArrayObject(map(_pdf, value))
    if isinstance(value, str):
        return value if isinstance(value, NameObject) else TextStringObject(value)
    return NumberObject(value) if isinstance(value, int) else FloatObject(value)
