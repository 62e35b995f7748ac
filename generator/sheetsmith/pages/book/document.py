"""What every typeset PDF has: its title, its bookmarks and its seal."""

from collections.abc import Iterator, Sequence

from reportlab.pdfgen.canvas import Canvas

from ...layout.content import CHAPTER, Block
from ...pdf.canvas import new_canvas, pdf_of
from ...system.checksum import seal
from .flowables import Headline
from .paging import Column, columns
from .setting import Setting
from .story import Story, Where


def begin(title: str, size: tuple[float, float]) -> Canvas:
    """A canvas for a book."""
    canvas = new_canvas(size)
    canvas.setTitle(title)
    canvas.setCreator("Sheetsmith")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas


def finish(canvas: Canvas) -> bytes:
    """The finished file."""
    return seal(pdf_of(canvas))


def headlines(column: Column) -> Iterator[Headline]:
    """The headings in a column that deserve a bookmark."""
    return (item.flowable for item in column.placed if isinstance(item.flowable, Headline) and item.flowable.level)


def chapters(column: Column) -> list[Headline]:
    """The chapters that begin in a column."""
    return [headline for headline in headlines(column) if headline.level == CHAPTER]


class Outline:
    """A document's bookmarks: chapters, and their sections beneath them."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._count, self._in_chapter = canvas, 0, False

    def add(self, column: Column) -> None:
        """Bookmark a column's headings on the current page."""
        for headline in headlines(column):
            self._count += 1
            self._canvas.bookmarkPage(key := f"heading-{self._count}")
            depth = int(self._in_chapter and headline.level > CHAPTER)
            self._canvas.addOutlineEntry(headline.words or "Untitled", key, depth, closed=True)
            self._in_chapter = headline.level == CHAPTER or bool(depth)


class Cover:
    """A front cover: centred blocks in the game's frame. What does not fit goes on in `columns`."""

    def __init__(self, blocks: Sequence[Block], setting: Setting, width: float, height: float) -> None:
        self._setting, self._size, self._inset = setting, (width, height), setting.scale.padding * 1.6
        inner = width - 2 * self._inset
        flowables = Story(setting).flow(blocks, Where(inner, align="centre"))
        self.columns = columns(flowables, inner, height - 2 * self._inset)

    def draw(self, canvas: Canvas, column: Column, left: float, top: float) -> None:
        """Draw one of its columns, framed."""
        self._setting.pen(canvas).draw(self._setting.look.frame(*self._size), left, top)
        column.draw(canvas, left + self._inset, top - self._inset, justified=True)
