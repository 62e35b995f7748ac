"""What a Markdown text holds, whatever it is printed on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from string import ascii_lowercase
from typing import NamedTuple

from ..core.art import Align
from ..core.book import Figure, Insert
from .direction import runs_from_the_right
from .pictures import is_picture

TITLE, CHAPTER, SECTION, LABEL = 1, 2, 3, 4
"""The levels of headings."""
LEAST = 8
"""A house's text may have six of its own beneath a chapter."""
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_ROMAN = ["x" * (it // 10) + _UNITS[it % 10] for it in range(1, 40)]


class Marker(Insert, Enum):
    """A place in a book, which a template names."""

    contents = "contents"
    full_contents = "full_contents"
    page_break = "page_break"
    column_break = "column_break"
    spare_page = "spare_page"
    back_cover = "back_cover"
    footer = "footer"


class Span(NamedTuple):
    """Text in one style. "\\n" is a line break. A span with a `picture` or a `tick` box has no text."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""
    """A web address, or # and an anchor."""
    struck: bool = False
    picture: Figure | None = None
    marked: bool = False
    rise: int = 0
    """1 is above the line, and -1 below it."""
    cites: bool = False
    """Whether it is the mark of a `Note`."""
    tick: bool | None = None
    anchors: tuple[str, ...] = ()
    """The names by which links lead here."""


Spans = Sequence[Span]
Cell = Spans | Figure


@dataclass(frozen=True)
class Title:
    level: int
    spans: Spans

    @property
    def anchor(self) -> str:
        return next((span.anchors[-1] for span in self.spans if span.anchors), "")


@dataclass(frozen=True)
class Passage:
    spans: Spans


@dataclass(frozen=True)
class Verbatim:
    text: str


@dataclass(frozen=True)
class Bullets:
    """A list, with bullets unless it has `numbers`. Those are `counted_by` 1, a, A, i or I, as in HTML."""

    entries: "Sequence[Sequence[Content]]"
    numbers: Sequence[int] = ()
    counted_by: str = "1"

    @property
    def labels(self) -> list[str]:
        """Its numbers as they are printed."""
        own = {"a": ascii_lowercase, "i": _ROMAN}.get(self.counted_by.lower(), "")
        labels = [own[it - 1] if 0 < it <= len(own) else str(it) for it in self.numbers]
        return [it.upper() for it in labels] if self.counted_by.isupper() else labels


@dataclass(frozen=True)
class Quote:
    blocks: "Sequence[Content]"


@dataclass(frozen=True)
class Note:
    """A footnote. It follows the block that cites it."""

    mark: str
    blocks: "Sequence[Content]"

    @property
    def marked(self) -> "Sequence[Content]":
        """Its blocks, which begin with its mark."""
        lead = self.blocks[0] if self.blocks and isinstance(self.blocks[0], Passage) else None
        spans = [Span(self.mark, rise=1), Span("\xa0"), *(lead.spans if lead else ())]
        return [Passage(spans), *self.blocks[bool(lead) :]]


@dataclass(frozen=True)
class Cells:
    """A table. Its first row is its head, which is not shown if it is empty."""

    rows: Sequence[Sequence[Cell]]
    aligns: Sequence[Align]

    @property
    def headed(self) -> bool:
        return any(self.rows[0])

    @property
    def runs_from_the_right(self) -> bool:
        """Its first letter decides, as a paragraph's does."""
        return runs_from_the_right(" ".join(plain(cell) for row in self.rows[:3] for cell in row), 0)


@dataclass(frozen=True)
class Divider:
    pass


Content = Title | Passage | Verbatim | Bullets | Quote | Note | Cells | Divider | Figure | Marker


@dataclass(frozen=True)
class Excerpt(Insert):
    """Another text, already read, for a template to print."""

    blocks: Sequence[Content]


def plain(cell: Cell) -> str:
    """The words alone."""
    return cell.text if isinstance(cell, Figure) else "".join(span.text for span in cell)


def table_of(figure: Figure) -> Cells:
    """The table that stands in for a figure."""
    aligns: list[Align] = ["left", *["centre"] * (len(figure.table[0]) - 1)]  # type: ignore[list-item]
    return Cells([[[Span(text)] if text else [] for text in row] for row in figure.table], aligns)


def is_heading(block: Content, level: int) -> bool:
    """Whether a block is a heading of this level."""
    return isinstance(block, Title) and block.level == level


def contents_of(blocks: Sequence[Content]) -> list[Title]:
    """The headings that a book's contents list: its chapters, and their sections too if it asks for those."""
    levels = (CHAPTER, SECTION) if any(block is Marker.full_contents for block in blocks) else (CHAPTER,)
    return [block for block in blocks if isinstance(block, Title) and block.level in levels and block.anchor]


def runs_in(blocks: Iterable[Content]) -> Iterator[Spans]:
    """The words of every heading, paragraph and cell, however deep."""
    for block in blocks:
        if isinstance(block, Title | Passage):
            yield block.spans
        elif isinstance(block, Verbatim):
            yield [Span(block.text)]
        elif isinstance(block, Quote | Note):
            yield from runs_in(block.blocks)
        elif isinstance(block, Bullets):
            yield from runs_in(inner for item in block.entries for inner in item)
        elif isinstance(block, Cells):
            cells = (cell for row in block.rows for cell in row if not is_picture(cell))
            yield from ([Span(cell.text)] if isinstance(cell, Figure) else cell for cell in cells)


def texts(blocks: Iterable[Content]) -> Iterator[str]:
    """Every piece of text."""
    return map(plain, runs_in(blocks))


def linked_in(blocks: Iterable[Content]) -> set[str]:
    """The anchors that links lead to."""
    return {span.link[1:] for spans in runs_in(blocks) for span in spans if span.link[:1] == "#"}


def cut(blocks: Sequence[Content], marker: Marker) -> tuple[Sequence[Content], Sequence[Content]]:
    """What comes before a marker, and what comes after it."""
    at = next((at for at, block in enumerate(blocks) if block is marker), len(blocks))
    return blocks[:at], blocks[at + 1 :]


class BookParts(NamedTuple):
    """A book in its parts. The front is its title and what follows, up to the first chapter or page break."""

    front: Sequence[Content]
    body: Sequence[Content]
    spares: Sequence[Sequence[Content]]
    back: Sequence[Content]

    @classmethod
    def of(cls, blocks: Sequence[Content], ending: Marker = Marker.back_cover) -> "BookParts":
        blocks, back = cut(blocks, ending)
        blocks, rest = cut(blocks, Marker.spare_page)
        spares = []
        while rest:
            spare, rest = cut(rest, Marker.spare_page)
            spares.append(spare)
        ends = (at for at, block in enumerate(blocks) if is_heading(block, CHAPTER) or block is Marker.page_break)
        at = next(ends, min(1, len(blocks))) if blocks and is_heading(blocks[0], TITLE) else 0
        return cls(blocks[:at], blocks[at:], spares, back)
