"""What a Markdown text holds, whatever it is printed on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ..core.art import Align
from ..core.book import Figure, Insert
from .pictures import is_picture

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
    """Text in one style. "\\n" is a line break. A span with a `picture` has no text."""

    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    link: str = ""
    struck: bool = False
    picture: Figure | None = None


Spans = Sequence[Span]
Cell = Spans | Figure


@dataclass(frozen=True)
class Title:
    level: int
    spans: Spans


@dataclass(frozen=True)
class Passage:
    spans: Spans


@dataclass(frozen=True)
class Verbatim:
    text: str


@dataclass(frozen=True)
class Bullets:
    """A list, with bullets unless it has `numbers`."""

    entries: "Sequence[Sequence[Content]]"
    numbers: Sequence[int] = ()


@dataclass(frozen=True)
class Quote:
    blocks: "Sequence[Content]"


@dataclass(frozen=True)
class Cells:
    """A table. Its first row is its head, which is not shown if it is empty."""

    rows: Sequence[Sequence[Cell]]
    aligns: Sequence[Align]

    @property
    def headed(self) -> bool:
        return any(self.rows[0])


@dataclass(frozen=True)
class Divider:
    pass


Content = Title | Passage | Verbatim | Bullets | Quote | Cells | Divider | Figure | Marker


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


def headings(blocks: Iterable[Content], level: int) -> list[str]:
    """The words of each heading of a level."""
    return [plain(block.spans) for block in blocks if isinstance(block, Title) and block.level == level]


def texts(blocks: Iterable[Content]) -> Iterator[str]:
    """Every piece of text, however deep."""
    for block in blocks:
        if isinstance(block, Title | Passage):
            yield plain(block.spans)
        elif isinstance(block, Verbatim):
            yield block.text
        elif isinstance(block, Quote):
            yield from texts(block.blocks)
        elif isinstance(block, Bullets):
            yield from texts(inner for item in block.entries for inner in item)
        elif isinstance(block, Cells):
            yield from (plain(cell) for row in block.rows for cell in row if not is_picture(cell))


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
