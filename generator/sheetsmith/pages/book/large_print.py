"""A book's blocks for large print. A diagram's type is too small, so its table or its words take its place."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...core.book import TALLEST, Figure
from ...layout.content import Bullets, Cell, Cells, Content, Note, Passage, Quote, Span, table_of
from ...layout.large_print import ART_SCALE, magnified
from ...layout.pictures import is_picture


def for_large_print(blocks: Iterable[Content]) -> list[Content]:
    """The same blocks, with no small type in any figure."""
    return [changed for block in blocks for changed in _block(block)]


def _block(block: Content) -> Iterator[Content]:
    if isinstance(block, Quote | Note):
        yield replace(block, blocks=for_large_print(block.blocks))
    elif isinstance(block, Bullets):
        yield replace(block, entries=list(map(for_large_print, block.entries)))
    elif isinstance(block, Cells):
        yield replace(block, rows=[list(map(_cell, row)) for row in block.rows])
    elif is_picture(block):
        yield block
    elif isinstance(block, Figure) and block.table:
        yield table_of(block)
    elif isinstance(block, Figure) and block.text and not block.grows:
        yield Passage([Span(block.text)])
    else:
        yield _magnified(block) if isinstance(block, Figure) and not block.grows else block


def _cell(cell: Cell) -> Cell:
    return _magnified(cell) if isinstance(cell, Figure) and not is_picture(cell) else cell


def _magnified(figure: Figure) -> Figure:
    height, width = min(figure.height * ART_SCALE, TALLEST), figure.width and figure.width * ART_SCALE
    return replace(figure, art=magnified(figure.art), height=height, width=width)
