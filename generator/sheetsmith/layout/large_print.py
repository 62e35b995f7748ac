"""The sizes of large print. A block keeps its place in a design, and only its type and its room grow."""

from dataclasses import replace

from ..core import blocks as b
from ..core.art import Group, Ornament

LEAST_SIZE, CREDIT_SIZE, HEADING_SIZE = 16, 12, 21
TICK_SIZE = 20
LINE = 30
"""The height of a line to write on, and of a box."""
_TABLE_ROW = 24
ART_SCALE = 2.1
"""Art has type of about 8 pt."""
_SMALL_PRINT = 8
"""Only a credit is set smaller than this."""
_WIDER = 1.25


def magnified(art: Ornament) -> Ornament:
    """Art whose type and lines grow with it."""
    return lambda width, height: [Group(art(width / ART_SCALE, height / ART_SCALE), scale=ART_SCALE)]


def enlarged(block: b.Block) -> b.Block:
    """A block in large print, without the blocks within it."""
    match block:
        case b.Heading():
            return replace(block, size=max(block.size, HEADING_SIZE))
        case b.Label():
            style = "bold" if block.style in ("bold", "title") else "regular"
            return replace(block, size=max(block.size, LEAST_SIZE), style=style)  # type: ignore[arg-type]
        case b.Prose():
            return replace(block, size=CREDIT_SIZE if block.size < _SMALL_PRINT else max(block.size, LEAST_SIZE))
        case b.Caption():
            return replace(block, size=max(block.size, LEAST_SIZE))
        case b.TextField() | b.Choice():
            return replace(block, size=max(block.size, LEAST_SIZE), height=max(block.height, LINE))
        case b.Table():
            widths = [it if it is None or isinstance(it, b.Share) else it * _WIDER for it in block.widths]
            return replace(block, widths=widths, row_height=_TABLE_ROW, head_height=max(LINE, block.head_height * 1.9))
    return block
