"""A book's content, whatever it is printed on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ..core.art import Align
from ..core.book import Figure, Insert, ruled

TITLE, CHAPTER, SECTION, LABEL = 1, 2, 3, 4
"""The levels of headings."""


class Marker(Insert, Enum):
    """A place in a book, which a template names."""

    contents = "contents"
    page_break = "page_break"
    spare_page = "spare_page"
    back_cover = "back_cover"
    footer = "footer"


@dataclass(frozen=True)
class OwnText(Insert):
    """A user's Markdown. It is read apart from the template, so neither can change the meaning of the other."""

    markdown: str


class Span(NamedTuple):
    """Text in one style. A line break is a span of "\\n"."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""


Spans = Sequence[Span]
Cell = Spans | Figure


@dataclass(frozen=True)
class Heading:
    level: int
    spans: Spans


@dataclass(frozen=True)
class Prose:
    spans: Spans


@dataclass(frozen=True)
class Verbatim:
    text: str


@dataclass(frozen=True)
class Items:
    """A list, with bullets unless it has `numbers`."""

    items: "Sequence[Sequence[Block]]"
    numbers: Sequence[int] = ()


@dataclass(frozen=True)
class Box:
    blocks: "Sequence[Block]"


@dataclass(frozen=True)
class Grid:
    """A table. Its first row is its head, which is not shown if it is empty."""

    rows: Sequence[Sequence[Cell]]
    aligns: Sequence[Align]

    @property
    def headed(self) -> bool:
        return any(self.rows[0])


@dataclass(frozen=True)
class Divider:
    pass


Block = Heading | Prose | Verbatim | Items | Box | Grid | Divider | Figure | Marker

NOTES: Sequence[Block] = (Heading(CHAPTER, [Span("Notes")]), Figure(ruled, 0, grows=True))
"""What pads a book that has run out of spare pages."""


def plain(cell: Cell) -> str:
    """The words alone."""
    return cell.text if isinstance(cell, Figure) else "".join(span.text for span in cell)


def is_heading(block: Block, level: int) -> bool:
    """Whether a block is a heading of this level."""
    return isinstance(block, Heading) and block.level == level


def headings(blocks: Iterable[Block], level: int) -> list[str]:
    """The words of each heading of a level."""
    return [plain(block.spans) for block in blocks if isinstance(block, Heading) and block.level == level]


def texts(blocks: Iterable[Block]) -> Iterator[str]:
    """Every piece of text, however deep."""
    for block in blocks:
        if isinstance(block, Heading | Prose):
            yield plain(block.spans)
        elif isinstance(block, Verbatim):
            yield block.text
        elif isinstance(block, Box):
            yield from texts(block.blocks)
        elif isinstance(block, Items):
            yield from texts(inner for item in block.items for inner in item)
        elif isinstance(block, Grid):
            yield from (plain(cell) for row in block.rows for cell in row)


def cut(blocks: Sequence[Block], marker: Marker) -> tuple[Sequence[Block], Sequence[Block]]:
    """What comes before a marker, and what comes after it."""
    at = next((at for at, block in enumerate(blocks) if block is marker), len(blocks))
    return blocks[:at], blocks[at + 1 :]


class Parts(NamedTuple):
    """A book in its parts. The front is its title and what follows, up to the first chapter or page break."""

    front: Sequence[Block]
    body: Sequence[Block]
    spares: Sequence[Sequence[Block]]
    back: Sequence[Block]

    @classmethod
    def of(cls, blocks: Sequence[Block], ending: Marker = Marker.back_cover) -> "Parts":
        blocks, back = cut(blocks, ending)
        blocks, rest = cut(blocks, Marker.spare_page)
        spares = []
        while rest:
            spare, rest = cut(rest, Marker.spare_page)
            spares.append(spare)
        ends = (at for at, block in enumerate(blocks) if is_heading(block, CHAPTER) or block is Marker.page_break)
        at = next(ends, min(1, len(blocks))) if blocks and is_heading(blocks[0], TITLE) else 0
        return cls(blocks[:at], blocks[at:], spares, back)
