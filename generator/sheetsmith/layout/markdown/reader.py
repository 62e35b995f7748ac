"""Texts in; their blocks out."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, groupby
from urllib.parse import unquote

from ...core import limits
from ...core.art import Align
from ...core.book import Figure, Insert, TextTable
from ..content import (
    CHAPTER,
    LABEL,
    LEAST,
    Bullets,
    Cell,
    Cells,
    Content,
    Divider,
    Excerpt,
    Marker,
    Note,
    Passage,
    Quote,
    Span,
    Title,
    Verbatim,
    plain,
)
from ..pictures import is_icon
from .grids import grid_of
from .html import BLOCKS, Element, number_in
from .links import Image, Links, Text
from .syntax import parser
from .tree import TooMuchError

_ADDRESS = re.compile(r"(https?://[^\s<>()\"]*[^\s<>()\".,;:!?'’”])")
_LIVE = ("http://", "https://", "mailto:")
_OTHER_FILE = re.compile(r"[a-z]+:.*|[^#]*\.(?!(?:md|markdown|html?|j2)\b)[a-z0-9]{2,4}(?:#.*)?", re.IGNORECASE)
_CALLOUT = re.compile(r"\[!([\w -]+)(?:\|[^\]]*)?\][+-]? *")
_ALIGNS: dict[object, Align] = {"center": "centre", "right": "right"}
_BOXES = ("blockquote", "aside", "details", "fieldset")
_BOX_CLASSES = {"note", "notice", "tip", "info", "warning", "important", "highlight", "new", "callout", "admonition"}
_BOX_CLASSES |= {"alert", "example", "sidebar", "descriptive", "monster", "quote"}
_LABELS = ("summary", "legend", "caption")
_STYLES: dict[str, dict[str, object]] = {
    **dict.fromkeys(("strong", "b", "dt"), {"bold": True}),  # noqa: RUF024
    **dict.fromkeys(("em", "i", "cite", "var", "dfn", "u", "figcaption"), {"italic": True}),  # noqa: RUF024
    **dict.fromkeys(("code", "kbd", "samp", "tt"), {"code": True}),  # noqa: RUF024
    **dict.fromkeys(("s", "del", "strike"), {"struck": True}),  # noqa: RUF024
    **dict.fromkeys(("mark", "x-mark"), {"marked": True}),  # noqa: RUF024
    **dict.fromkeys(("sup", "x-sup"), {"rise": 1}),  # noqa: RUF024
    **dict.fromkeys(("sub", "x-sub"), {"rise": -1}),  # noqa: RUF024
}
_COUNTED_BY = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
_PLAIN = Span("")

Nodes = Sequence[Element | str]
Piece = Span | Insert | Text


class Reader:
    """Reads the texts of one book, which link to each other and number their footnotes together.

    `inserts` stand in for the images that have their addresses, and a `Text` among them is read as a house's own.
    """

    def __init__(
        self, texts: Iterable[Text], on_paper: bool = True, inserts: Mapping[str, Insert | Text] | None = None
    ) -> None:
        self.on_paper, self.links, self.numbers, self.cells = on_paper, Links(), count(1), 0
        self._inserts = inserts or {}
        self._own = dict.fromkeys(it for it in self._inserts.values() if isinstance(it, Text))
        for text in [*texts, *self._own]:
            self.links.add(text)

    def blocks(self, text: Text, below: int = 0) -> list[Content]:
        """The blocks of a text, whose highest headings go just beneath the level `below`, if that is given."""
        highest = min((it.level for it in text.tree.root.descendants() if it.level), default=1)
        reader = _OneText(self, text, below + 1 - highest if below else 0, {} if text in self._own else self._inserts)
        return reader.whole()


class _OneText:
    def __init__(self, book: Reader, text: Text, demotion: int, inserts: Mapping[str, Insert | Text]) -> None:
        self._book, self._text, self._demotion, self._inserts = book, text, demotion, inserts
        self._level, self._is_in_a_note = CHAPTER, False
        self._cited = {it.attributes["label"] for it in text.tree.root.descendants() if it.tag == "x-cite"}
        self._marks: dict[str, str] = {}
        self._notes: list[tuple[str, Element]] = []
        """Those that have been cited, and wait for the end of their paragraph."""
        self._anchors: list[str] = []
        """Those that wait for the next words."""

    def whole(self) -> list[Content]:
        return [*self._blocks(self._text.tree.root.children), *self._footnotes()]

    def _blocks(self, nodes: Nodes, style: Span = _PLAIN) -> list[Content]:
        blocks: list[Content] = []
        for is_block, run in groupby(nodes, lambda it: not isinstance(it, str) and it.tag in BLOCKS):
            for group in ([it] for it in run) if is_block else [list(run)]:
                blocks += self._block(group[0]) if is_block else self._paragraph(group, style)  # type: ignore[arg-type]
                if self._notes and blocks and not isinstance(blocks[-1], Title):
                    blocks += self._footnotes()
        return blocks

    def _footnotes(self) -> list[Note]:
        """A note may cite another, which then follows it."""
        if self._is_in_a_note:
            return []
        self._is_in_a_note = True
        notes = [Note(mark, self._blocks(note.children)) for mark, note in self._notes]
        self._is_in_a_note, self._notes = False, []
        return notes

    def _block(self, element: Element) -> list[Content]:
        tag, children = element.tag, element.children
        self._anchors += [element.anchor] if element.anchor else []
        if element.level or tag in _LABELS:
            level = self._level = min(element.level + self._demotion, LEAST) if element.level else self._level
            spans = self._spans(children)
            return [Title(level if element.level else LABEL, spans)] if spans or element.level else []
        if tag == "dt":
            return [Title(LABEL + 1, self._spans(children))]
        if tag in ("ul", "ol"):
            return self._list(element)
        if tag == "table":
            return self._table(element)
        if tag == "pre":
            return [Verbatim(element.words.rstrip("\n"))]
        if tag == "hr":
            return [Divider()]
        if tag == "x-break":
            return [Marker.column_break if "column" in element.classes else Marker.page_break]
        if tag == "x-embed":
            if inner := self._text.embedded.get(element):
                return self._book.blocks(inner, self._level)
            self._text.missing.append(element.attributes.get("href", ""))
            return [Passage([Span(self._text.missing[-1].replace("#", ": "))])]
        if tag == "x-note":
            label = element.attributes.get("label", "")
            if label not in self._cited or self._text.tree.notes.get(label) is not element:
                self._text.uncited.append(label)
            return []
        blocks = self._blocks(_with_callout(children) if tag == "blockquote" else children, _styled(_PLAIN, tag))
        if not element.attributes:
            return [Quote(blocks)] if blocks and tag in _BOXES else blocks
        if blocks and (tag in _BOXES or {it.split("-")[0] for it in element.classes} & _BOX_CLASSES):
            blocks = [Quote(blocks)]
        breaks = [element.attributes.get(f"page-break-{side}") == "always" for side in ("before", "after")]
        return [*[Marker.page_break] * breaks[0], *blocks, *[Marker.page_break] * breaks[1]]

    def _list(self, element: Element) -> list[Content]:
        """Numbers stay as typed, since they may be a die's. Only a list with one number throughout is counted up."""
        items = [
            it if isinstance(it, Element) and it.tag == "li" else Element("li", {}, [it])
            for it in element.children
            if not _is_only_space(it)
        ]
        entries = [self._block(item) for item in items]
        if element.tag == "ul" or not items:
            return [Bullets(entries)] if items else []
        first = number_in(items[0].attributes.get("value") or element.attributes.get("start"), 1)
        numbers = [number_in(item.attributes.get("value"), first + at) for at, item in enumerate(items)]
        numbers = numbers if len(set(numbers)) > 1 else list(range(first, first + len(items)))
        typed = element.attributes.get("list-style-type") or element.attributes.get("type", "")
        return [Bullets(entries, numbers, _COUNTED_BY.get(typed, typed if typed in _COUNTED_BY.values() else "1"))]

    def _table(self, element: Element) -> list[Content]:
        grid = grid_of(element)
        before, rows = self._blocks(grid.before), [grid.head, *grid.body]
        if not (columns := max(map(len, rows))):
            return before
        self._book.cells += columns * len(rows)
        if self._book.cells > limits.TABLE_CELLS:
            raise TooMuchError(f"These tables have over {limits.TABLE_CELLS:,} cells. Make several books of them.")
        padded = ([*row, *[None] * (columns - len(row))] for row in rows)
        aligns = [_ALIGNS.get(it, "left") for it in [*grid.aligns, *[""] * columns][:columns]]
        return [*before, Cells([[self._cell(it) if it else [] for it in row] for row in padded], aligns)]

    def _cell(self, cell: Element) -> Cell:
        pieces = list(self._pieces(cell.children, _PLAIN))
        if len(pieces) == 1 and (only := pieces[0].picture if isinstance(pieces[0], Span) else pieces[0]):
            return only if isinstance(only, Figure) else []
        return _as_spans(pieces)

    def _paragraph(self, nodes: Nodes, style: Span = _PLAIN) -> Iterator[Content]:
        """An insert ends the text before it, as though it had blank lines around it."""
        for is_text, run in groupby(list(self._pieces(nodes, style)), lambda it: isinstance(it, Span)):
            if is_text:
                yield from self._passages(list(run))  # type: ignore[arg-type]
                continue
            for insert in run:
                if isinstance(insert, Text):
                    yield from self._book.blocks(insert, CHAPTER)
                elif isinstance(insert, Excerpt):
                    yield from insert.blocks
                elif isinstance(insert, TextTable):
                    yield Cells([[[Span(it)] if it else [] for it in row] for row in insert.rows], insert.aligns)
                    yield from [Passage([Span(insert.caption, italic=True)])] * bool(insert.caption)
                elif isinstance(insert, Figure | Marker):
                    yield insert

    def _passages(self, spans: Sequence[Span]) -> Iterator[Content]:
        """A picture also ends the text before it, unless it is an icon among others or words, or a link to click."""

        def stands_apart(span: Span) -> bool:
            if not span.picture or (span.link and not self._book.on_paper):
                return False
            return len(spans) == 1 or not is_icon(span.picture)

        for apart, run in groupby(spans := _trimmed(spans), stands_apart):
            if apart:
                yield from (span.picture for span in run if span.picture)
            elif pieces := _trimmed(list(run)):
                yield Passage(pieces)

    def _spans(self, nodes: Nodes) -> Sequence[Span]:
        return _as_spans(self._pieces(nodes, _PLAIN))

    def _pieces(self, nodes: Nodes, style: Span) -> Iterator[Piece]:
        for node in nodes:
            if isinstance(node, str):
                yield from _linked(self._span(style, node))
                continue
            tag, attributes = node.tag, node.attributes
            self._anchors += [node.anchor] if node.anchor else []
            if tag == "br":
                yield style._replace(text="\n")
            elif tag == "img":
                yield from self._image(attributes, style)
            elif tag == "input":
                yield from [Span("", tick="checked" in attributes)] * (attributes.get("type") == "checkbox")
            elif tag == "x-cite":
                yield Span(self._mark(attributes.get("label", "")), rise=1, cites=True)
            elif tag in ("a", "x-link") and attributes.get("href"):
                yield from self._link(node, style)
            elif tag == "x-embed":
                yield from self._pieces([Element("x-link", attributes, [attributes.get("href", "")])], style)
            elif tag in ("th", "td"):
                # A row of a table in a cell is one line.
                yield from (*self._pieces(node.children, style), style._replace(text=" "))
            elif tag in BLOCKS:
                # Only a cell or a heading has blocks among its words.
                bullet = ["• "] if tag == "li" else []
                yield from (_NEW_LINE, *self._pieces([*bullet, *node.children], _styled(style, tag)), _NEW_LINE)
            else:
                yield from self._pieces(node.children, _styled(style, tag))

    def _span(self, style: Span, text: str) -> Span:
        if not self._anchors or text.isspace():
            return style._replace(text=text)
        anchors, self._anchors = tuple(self._anchors), []
        return style._replace(text=text, anchors=anchors)

    def _mark(self, label: str) -> str:
        if label not in self._marks and label in self._text.tree.notes:
            self._marks[label] = str(next(self._book.numbers))
            self._notes.append((self._marks[label], self._text.tree.notes[label]))
        return self._marks.get(label, label)

    def _link(self, element: Element, style: Span) -> Iterator[Piece]:
        address, shown = element.attributes["href"], ""
        if address.startswith(_LIVE):
            link, shown = address, parser().normalizeLinkText(address).removeprefix("mailto:")
        elif anchor := self._book.links.anchor_for(address, self._text):
            link = f"#{anchor}"
        elif element.tag == "a" and _OTHER_FILE.fullmatch(address):
            link, shown = "", parser().normalizeLinkText(address)
        else:
            link = ""
            self._text.dead_links += [unquote(address)] if address != "#" else []
        pieces = list(self._pieces(element.children, style._replace(link=link)))
        # Paper cannot be clicked, so the address is printed too.
        is_needless = shown == plain(_as_spans(pieces)) or (link and not self._book.on_paper)
        remark = _in_brackets(element.attributes.get("title", ""), "" if is_needless else shown)
        yield from (*pieces, *(_linked(Span(remark)) if remark and pieces else ()))

    def _image(self, attributes: Mapping[str, str], style: Span) -> Iterator[Piece]:
        address, title, width, height = (attributes.get(it, "") for it in ("src", "title", "width", "height"))
        if address in self._inserts:
            yield self._inserts[address]
            return
        # What is placed over a page is its decoration.
        description = "" if attributes.get("position") == "absolute" else " ".join(attributes.get("alt", "").split())
        if picture := self._text.find_picture(
            Image(unquote(address), description, title, width, height, "x-anywhere" in attributes)
        ):
            yield Span("", link=style.link, picture=picture)
            return
        shown = (
            "" if address.startswith("data:") or not self._text.tells_addresses else parser().normalizeLinkText(address)
        )
        if words := (description + _in_brackets(title, shown)).lstrip():
            yield from _linked(self._span(style, words))


_NEW_LINE = Span("\n")
"""A break that a block asks for, which is needless beside another."""


def _styled(style: Span, tag: str) -> Span:
    return style._replace(**_STYLES[tag]) if tag in _STYLES else style  # type: ignore[arg-type]


def _as_spans(pieces: Iterable[Piece]) -> Sequence[Span]:
    """Where a figure can have no place of its own, its words stand in for it."""
    spans: list[Span] = []
    for piece in pieces:
        if isinstance(piece, Figure):
            spans.append(Span(piece.text))
        elif isinstance(piece, Span) and not (spans and spans[-1] is _NEW_LINE and piece.text.isspace()):
            spans.append(piece)
    return _trimmed(spans)


def _trimmed(spans: Sequence[Span]) -> Sequence[Span]:
    """Words without the spaces and line breaks around them."""
    shown = [at for at, span in enumerate(spans) if span.picture or span.tick is not None or span.text.strip(" \t\n")]
    if not shown:
        return []
    kept = list(spans[shown[0] : shown[-1] + 1])
    kept[0] = kept[0]._replace(text=kept[0].text.lstrip(" \t"))
    kept[-1] = kept[-1]._replace(text=kept[-1].text.rstrip(" \t"))
    return kept


def _with_callout(nodes: Nodes) -> Nodes:
    """In a box that begins [!tip] Title, that line is its label. With no title, the kind is."""
    first = nodes[0] if nodes and isinstance(nodes[0], Element) and nodes[0].tag == "p" else None
    if not (first and first.children and (found := _CALLOUT.match(str(first.children[0])))):
        return nodes
    inside = [str(first.children[0])[found.end() :], *first.children[1:]]
    ends = (at for at, it in enumerate(inside) if isinstance(it, Element) and it.tag in ("br", "x-line"))
    end = next(ends, len(inside))
    label = Element("summary", {}, inside[:end])
    label.children += [] if label.words.strip() else [found[1].capitalize()]
    return [label, Element("p", first.attributes, inside[end + 1 :], first.anchor), *nodes[1:]]


def _is_only_space(node: Element | str) -> bool:
    """As is that between the tags of a list."""
    if isinstance(node, str):
        return node.isspace()
    return node.tag in ("p", "x-line") and all(map(_is_only_space, node.children))


def _in_brackets(*remarks: str) -> str:
    return f" ({', '.join(filter(None, remarks))})" if any(remarks) else ""


def _linked(span: Span) -> list[Span]:
    """A span, with each web address in it made a link."""
    if span.link or span.code or "://" not in span.text:
        return [span]
    pieces = enumerate(_ADDRESS.split(span.text))
    spans = [span._replace(text=text, link=text if at % 2 else "", anchors=()) for at, text in pieces if text]
    return [spans[0]._replace(anchors=span.anchors), *spans[1:]]
