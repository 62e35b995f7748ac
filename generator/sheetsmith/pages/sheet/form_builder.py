"""A page's blocks in; a Form out. Jinja2 makes its words, reportlab draws its artwork and pypdf builds its widgets."""

import io
from collections.abc import Collection, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any

from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, NumberObject, TextStringObject

from ...core import blocks as b
from ...core.art import Group, Part, Tag
from ...core.game import AnyGame
from ...core.paper import PrintOptions
from ...core.problems import Place, Problem, Severity, refusal
from ...core.sheet import FOOTER, SheetDesign, field_name
from ...core.words import KeyPath, listed, quote, way_out
from ...layout.balancing import Balanced
from ...layout.blocks import BlockLayout, Placeholder, placeholders
from ...layout.content import CHAPTER, Content, Title, plain, texts
from ...layout.event import event_item
from ...layout.flow import Item, Section
from ...layout.fonts import REGULAR
from ...layout.lines import LEADING
from ...layout.typesetting import Scale, Typesetter, Where
from ...pdf.fields import PRINTS, RADIO
from ...pdf.fonts import TICK_FONT
from ...pdf.marks import content_mark
from ..styles import Styles
from ..texts import has_template, read_template
from .continuation import Continuation
from .form import Form, Front, Slot
from .one_column import OneColumn
from .rows import with_rows

_QUADDING = {"left": 0, "centre": 1, "right": 2}
_EVENT_HEIGHT, _EVENT_GAP = 22, 4
_KEPT = 2 / 3
"""The share of its rows that a list never gives up."""
_GUTTER, _FEW_LINES = 14, 4
_TO_SPARE = b.WRITING_LINE


class FormBuilder:
    """Builds one game's pages, with the passages of its sheet template."""

    def __init__(self, game: AnyGame, design: SheetDesign, styles: Styles) -> None:
        self._game, self._styles, self._style = game, styles, styles.of(game)
        self.text = read_template(game, "sheet", styles)
        self._layout = BlockLayout(self._style, self._passage)
        lists = (block for it in design.listings for block in (it.later_head or it.head, it.row(it.on_front)))
        every = b.Stack([design.front, design.finished or b.Space(), FOOTER, *lists])
        self.column = OneColumn(game.title, every, self._style, self._layout, self._passage)
        wanted = list(dict.fromkeys(block.name for block in b.blocks_in(every) if isinstance(block, b.Prose)))
        self._passages = _passages_of(self.text.blocks, wanted)
        self._problems = list(self.text.problems)
        for name in [name for name, blocks in self._passages.items() if blocks and name not in wanted]:
            message = f"The sheet has no place called {quote(name)}, so that passage is not printed."
            self._problems.append(self._problem(f"{message} {way_out(name, wanted)}", "warning"))
        if not self._passages.keys() >= set(wanted) and styles.printing.templates and has_template(game, "sheet"):
            # A copy of an older template lacks the passages that have been added since.
            ours = read_template(game, "sheet", Styles(PrintOptions()))
            self._passages = _passages_of(ours.blocks, wanted) | self._passages
        self._design, self.design = design, cache(self._fitting)

    def _fitting(self, is_finished: bool) -> SheetDesign:
        """The design whose `front` is that of a finished character, or of a blank sheet."""
        design = self._design
        for design in self._design.to_fit(is_finished) if self._design.to_fit else ():
            if not self._style.large_print and self._excess(design.front) <= -_TO_SPARE:
                break
        return design.for_one(is_finished)

    def problems(self) -> list[Problem]:
        """What is amiss with the template."""
        if self._style.large_print:
            return self._problems
        if all(self._excess(self._fewest_rows(self.design(it))[0]) <= 0 for it in (False, True)):
            return self._problems
        longest = sorted(
            self._passages.keys() - {"credit"}, key=lambda name: (-sum(map(len, texts(self._passages[name]))), name)
        )[:3]
        font = "" if self._style.shaper.fonts.face(REGULAR).is_text_font else " in this font"
        message = f"This text is too long for one page{font}, so the sheet has more. The longest passages are"
        return [*self._problems, self._problem(f"{message} {listed(map(quote, longest))}.", "note")]

    def _problem(self, message: str, severity: Severity) -> Problem:
        return Problem(Place(str(self.text.source)), message, severity)

    @cached_property
    def continuation(self) -> Continuation:
        return Continuation(self._game.title, self._design.listings, self._style, self._layout)

    def front(self, design: SheetDesign) -> Front:
        """A front page. One that is too tall gives up rows of its lists, or else goes on to more pages."""
        page, (shorter, counts) = design.front, self._fewest_rows(design)
        if self._excess(shorter) <= 0:
            return Front([self.form(shorter)], counts)
        blocks, gap = (page.children, page.gap) if isinstance(page, b.Stack) else ([page], 0)
        items = [self._layout.item(it, self._style.area[0]).spaced(gap, gap) for it in blocks if it != FOOTER]
        return Front(self._flowed(items, b.has_masthead(page)), {it.key: it.on_front for it in design.listings})

    def large_forms(self, page: b.Block, heights: Mapping[KeyPath, float]) -> list[Form]:
        """A front page in large print."""
        return self._flowed(self.column.items(page, heights))

    def _flowed(self, items: Sequence[Item], holds_event: bool = False) -> list[Form]:
        return [self.form(page, holds_event) for page in self.continuation.flowed(items)]

    def _fewest_rows(self, design: SheetDesign) -> tuple[b.Block, dict[str, int]]:
        """A page with as many rows as fit, and how many items each list then holds."""
        page, listings = design.front, design.listings
        counts, shorter = {it.key: it.on_front for it in listings}, page
        for listing in sorted(listings, key=lambda it: -it.on_front / it.across):
            while self._excess(shorter) > 0 and counts[listing.key] - listing.across >= listing.on_front * _KEPT:
                shorter, held = with_rows(page, listings, counts | {listing.key: counts[listing.key] - listing.across})
                if held == counts:
                    break
                counts = held
        return shorter, counts

    def _excess(self, page: b.Block) -> float:
        """How much too tall a page is."""
        width, height = self._style.area
        return self._layout.item(page, width).height - height - 0.01

    def form(self, page: b.Block, holds_event: bool = False) -> Form:
        """A page that fills the style's area. It `holds_event` if it has a Masthead that is already laid out."""
        width, height = self._style.area
        item = self._layout.item(page, width)
        if (over := item.height - height) > 0.01:
            raise refusal(self.text.source, f"The rules text is {over:.0f} pt too tall for the sheet. Shorten it.")
        has_place = holds_event or self._style.large_print or b.has_masthead(page)
        parts = self._under_event(item) if self._style.event.is_given and not has_place else item.parts(height)
        drawn = self._styles.painter(self._game).full_page(parts, tagged=True)
        # A sheet has no links.
        marks = [it._replace(path=_unlinked(it.path)) for it in drawn.marks if it.annotation is None]
        places = zip(placeholders(parts, *self._style.corner), (it for it in marks if it.is_slot), strict=True)
        slots = tuple(self._slot(place)._replace(mark=content_mark(it.number or 0).encode()) for place, it in places)
        keys = frozenset(slot.block.path[0] for slot in slots if isinstance(slot.block, b.Field))
        return Form(self._style.paper, drawn.content, slots, keys, marks)

    def _under_event(self, page: Item) -> list[Part]:
        """A page below a line for the event. One that has no height to spare is scaled down, by 4% at most."""
        (width, height), event = self._style.area, event_item(self._style, self._style.area[0], _EVENT_HEIGHT)
        room = height - event.height - _EVENT_GAP
        scale = room / max(room, page.height)
        below = Group(page.parts(room / scale), width * (1 - scale) / 2, height - room, scale=scale)
        return [*event.parts(event.height), below]

    def _passage(self, block: b.Prose, width: float) -> Item:
        if block.columns > 1:
            return self._in_columns(block, width)
        return Section(self._items(block, width))

    def _in_columns(self, block: b.Prose, width: float) -> Item:
        """A few lines run right across, as columns would only chop them up."""
        across, down = b.Panel.across, b.Panel.down
        if not (items := self._items(block, inside := width - 2 * across)):
            return Item()
        if Section(items).height > _FEW_LINES * block.size * LEADING:
            pitch = (inside + _GUTTER) / block.columns
            balanced = Balanced(self._items(block, pitch - _GUTTER), block.columns, pitch)
            items = items if balanced.is_lopsided else [balanced]
        return Section(items, x=across, above=down, below=down, art=partial(self._style.look.frame, width))

    def _items(self, block: b.Prose, width: float) -> list[Item]:
        name, size = block.name, block.size
        if name not in self._passages:
            raise refusal(self.text.source, f'The sheet needs a passage called "{name}". Add the heading "## {name}".')
        head = size + 2 if block.columns > 1 else size
        scale = Scale(
            "sans", size, size, head, head, head, gap=0.3 * size, leading=LEADING, padding=6, link_ink="black"
        )
        where = Where(width, align=None if block.align == "left" else block.align)
        return Typesetter(self._style, scale).items(self._passages[name], where)

    def _slot(self, place: Placeholder) -> Slot:
        block, words = place.block, self._style.words
        bottom = self._style.paper[1] - place.y - place.height
        x, y, width, height = (round(number, 2) for number in (place.x, bottom, place.width, place.height))
        if not isinstance(block, b.Field):
            return Slot(block, x, y, width, height)
        part = block.part if isinstance(block, b.TextField) else 1
        label = words.label(block.path) if part == 1 else words("continued", title=words.label(block.path))
        tip = (words.terms.renamed(block.tip) or words.tip(block.path)) if part == 1 else ""
        widget = {"Type": NameObject("/Annot"), "Subtype": NameObject("/Widget"), "F": PRINTS}
        widget["Rect"] = [x, y, round(x + width, 2), round(y + height, 2)]
        widget["TU"] = words("sheet.tooltip", label=label, tip=tip) if tip else label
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


def _passages_of(blocks: Sequence[Content], wanted: Collection[str]) -> dict[str, list[Content]]:
    """The blocks under each heading that names a place, or that seems meant to."""
    passages, passage = dict[str, list[Content]](), list[Content]()
    for block in blocks:
        name = plain(block.spans).strip() if isinstance(block, Title) else ""
        if isinstance(block, Title) and (name in wanted or block.level <= CHAPTER):
            passage = passages[name] = []
        else:
            passage.append(block)
    return passages


def _unlinked(path: tuple[Tag, ...]) -> tuple[Tag, ...]:
    return tuple(tag for tag in path if tag.kind != "link")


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
