"""What a page is made of. A game arranges these, and the renderer measures and draws them. Sizes are in points."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from .art import Align, Drawing, Ink, LaidOut, Ornament, Style
from .words import KeyPath

WRITING_LINE = 24
"""The least distance between lines that a person writes on."""


class Share(float):
    """A column's share of the width that the fixed columns leave."""


REST = Share(1)
FIT = None
"""The width of a column that is as wide as its Label or Heading."""


class Holding(float):
    """A column's width, which grows if the words of `labels` would otherwise be split or be too small to read.

    Rows that are given the same one stay in line, whichever of them holds the labels.
    """

    labels: "Sequence[Label]"

    def __new__(cls, width: float, *labels: "Label") -> "Holding":
        holding = super().__new__(cls, width)
        holding.labels = labels
        return holding


class Block:
    """A part of a page."""


@dataclass(frozen=True)
class Stack(Block):
    """Blocks from top to bottom. Spare height goes to those that grow."""

    children: Sequence[Block]
    gap: float = 0


@dataclass(frozen=True)
class Row(Block):
    """Blocks from left to right, all of one height. Without `widths`, they share the width equally.

    Rows that are `in_table`, one after another in a Stack, are read out as a table. In large print, which has one
    column, the Labels of such a head give way to each field's own `label`.
    """

    children: Sequence[Block]
    widths: Sequence[float | None] = ()
    gap: float = 0
    height: float = 0
    in_table: Literal["head", "body"] | None = None
    fixed: bool = field(default=False, kw_only=True)
    """Whether it leaves a page's spare height to other blocks. What grows within it still fills its cell."""


@dataclass(frozen=True)
class Table(Block):
    """Rows of cells under a ruled head. `widths` are as in a Row; without them, each column is as wide as it needs."""

    rows: Sequence[Sequence[Block]]
    head: Sequence[Block] = ()
    widths: Sequence[float | None] = ()
    gap: float = 0
    row_height: float = 0
    head_height: float = 0
    ruled: bool = False
    """Whether there is a line between the rows."""
    head_rule: bool = True


@dataclass(frozen=True)
class Layers(Block):
    """Blocks in one place, the first at the back. Large print keeps them as they are, after any `label`."""

    children: Sequence[Block]
    label: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Panel(Block):
    """A block in the game's frame."""

    child: Block
    across: float = 11
    down: float = 8
    label: str = field(default="", kw_only=True)
    """Its heading in large print, where no frame sets it apart."""


@dataclass(frozen=True)
class Space(Block):
    height: float = 0
    grow: bool = False


@dataclass(frozen=True)
class Art(Block):
    """An ornament, drawn to fit its place. If it means something, `text` is what a screen reader says of it."""

    draw: Ornament
    height: float = 0
    text: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class Masthead(Art):
    """Art that makes room for an event's logo and title: they follow `short`, which is `short_width` wide.

    A sheet with no Masthead gets them in a line above it. If its art is blocks, it grows to hold them.
    """

    short: Ornament = lambda width, height: ()
    short_width: float = 0
    scenery: Drawing | None = field(default=None, kw_only=True)
    """A drawing at the right, after `draw`. A style's logo takes its place, or else words that need the room."""


@dataclass(frozen=True)
class Heading(Block):
    """A title in the game's face, after the number of its step of creation, if it is one."""

    text: str
    step: int | None = None
    size: float = 11
    level: int = 2
    """1 is for the title of the page."""


@dataclass(frozen=True)
class Label(Block):
    """One line of fixed text: in the middle of its place, or `on_line` with the writing beside it."""

    text: str
    size: float = 8
    style: Style = "regular"
    align: Align = "left"
    ink: Ink = "black"
    on_line: bool = False
    wraps: bool = False
    """Whether it takes more lines where its place is too narrow, without shrinking a little first."""
    marked: bool = False
    """Whether its words between ** stand out."""


@dataclass(frozen=True)
class Prose(Block):
    """The passage under the heading `name` in the game's sheet template. It is centred in a taller place."""

    name: str
    size: float = 9
    align: Align = "left"
    columns: int = field(default=1, kw_only=True)
    """With several, it may be of any length: it has the game's frame unless it is empty, and can go on overleaf."""


@dataclass(frozen=True)
class Caption(Block):
    """One line of text that differs between characters but is not edited, such as their odds."""

    name: str
    size: float = 9
    bold: bool = False
    align: Align = "left"
    label: str = field(default="", kw_only=True)
    """What stands before it in large print, which has no heads of columns."""


@dataclass(frozen=True)
class Portrait(Block):
    """The place for the character's picture. Without one, it shows `invitation`, by default in the game's words."""

    invitation: str = "Draw yourself here"


@dataclass(frozen=True)
class Field(Block):
    """Something that a player changes: the value at `path` in the character.

    Its tooltip is its name and then `tip`, or else what the game's words have.
    """

    path: KeyPath
    tip: str = ""
    label: str = field(default="", kw_only=True)
    """Its label in large print, unless a Label stands before it. By default, that is its whole name."""
    optional: bool = field(default=False, kw_only=True)
    """Whether large print leaves it out if a finished character lacks the thing that it is a part of."""


@dataclass(frozen=True)
class TextField(Field):
    """Text on a writing line, or in a box. A `paragraphs` field has several lines, and grows unless it is `fixed`."""

    height: float = WRITING_LINE
    size: float = 11
    bold: bool = False
    align: Align = "left"
    line: bool = True
    boxed: bool = False
    paragraphs: bool = False
    fixed: bool = False
    part: int = 1
    """Above 1, the field continues a text that was too long for its own."""


@dataclass(frozen=True)
class Choice(Field):
    """A drop-down in a box, which can also be left empty. If `open`, a player may type another value."""

    options: tuple[str, ...] = ()
    size: float = 14
    open: bool = False
    height: float = 22
    shown: tuple[str, ...] = ()
    """What is printed for each option. By default, that is the game's word "choice.OPTION", or else the option."""


@dataclass(frozen=True)
class TickBox(Field):
    """A box to tick. With an `option`, it is round, and one of several for its path."""

    option: str = ""


@dataclass(frozen=True)
class Arranged(LaidOut):
    """Blocks as a part of a drawing. Their fields are only drawn, and they can have no Prose."""

    block: Block
    width: float
    height: float


def blocks_in(block: Block) -> Iterator[Block]:
    """A block and all that are within it, in reading order."""
    yield block
    if isinstance(block, Table):
        children: Sequence[Block] = [cell for row in (block.head, *block.rows) for cell in row]
    else:
        children = [block.child] if isinstance(block, Panel) else getattr(block, "children", ())
    for child in children:
        yield from blocks_in(child)


def fields_in(block: Block) -> list[Field]:
    """The fields of a block, in reading order."""
    return [it for it in blocks_in(block) if isinstance(it, Field)]


def has_masthead(block: Block) -> bool:
    return any(isinstance(it, Masthead) for it in blocks_in(block))


def as_art(block: Block) -> Ornament:
    """Blocks as art, so that a book's figure or a kit's page can show what a sheet does."""
    return lambda width, height: [Arranged(block, width, height)]
