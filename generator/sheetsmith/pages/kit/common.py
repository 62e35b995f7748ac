"""What a kit's pages share: titles, heads and feet, and tables of a game's words."""

from collections.abc import Iterable, Sequence
from itertools import starmap
from typing import Any

from ...core.art import Drawing, Group, Ink, Ornament, Part, Style
from ...core.table_aids import HOUSE_MARK, RULING_MARK, Column, Row, Run, TableAids, Words
from ...layout import flow
from ...layout.direction import isolated
from ...layout.event import event_item
from ...layout.fitting import room_for_whole_words, scale_for_whole_words, widened
from ...layout.flow import Drawn, Item, Section
from ...layout.headings import capitals
from ...layout.style import PageStyle
from ...layout.tables import TableLayout, TableStyle, asked_for, rule

TEXT_SIZE, LABEL_SIZE = 9, 8
_SCENERY = 140, 44
_EVENT_WIDTH = 215
_TITLE_SIZES = (30, 24, 18, 14, 11, 8)
_SMALLEST_TITLE = 9
_CREDIT_SIZE = 7
_GAP, _WIDEST_LABEL = 4, 90
_MARKS = {RULING_MARK: "marks.ruling", HOUSE_MARK: "marks.house"}


def title(text: str, style: PageStyle, size: float | None = None, width: float | None = None) -> Run:
    """A title, in the game's own font if that has all of its letters. It shrinks to keep its words whole."""
    font: Style = "title"
    if not (text.isascii() or style.shaper.fonts.face(style.font(font)).has(text)):
        font = "regular" if style.look.title_font == "classical" else "bold"
    if size and width and style.shaper.width(text, style.font(font)) * size > width:
        size *= scale_for_whole_words(style.text(Run(text, font), size), width, _SMALLEST_TITLE)
    return Run(text, font, size, "accent")


def heading(text: str, style: PageStyle, width: float) -> Item:
    """A heading as on the sheets, where classical ones are in capitals."""
    words = title(capitals(text) if style.look.title_font == "classical" else text, style)
    return style.paragraph(words, width, 11)


def line_across(width: float, ink: Ink = "accent", weight: float = 0.8) -> Item:
    """A rule, which takes no height."""
    return Drawn(0, rule(width, 0, (ink, weight)))


def masthead(text: str, about: Iterable[str], scenery: Ornament, style: PageStyle) -> Item:
    """A title over a line of small facts, beside a picture or the event. A long title shrinks, then wraps."""
    width, beside = style.area[0], _EVENT_WIDTH if style.event.is_given else _SCENERY[0]
    room = width - beside - 12
    for size in _TITLE_SIZES:
        if (name := style.paragraph(title(text, style), room, size)).height <= 40:
            break
    words = flow.Column([name, style.paragraph(Run("  ·  ".join(map(isolated, about)), ink="accent"), room, 8.5)])
    height = max(words.height + 3, _SCENERY[1])
    event = event_item(style, beside, _SCENERY[1] - 4)
    art = event.parts(event.height) if event.height else scenery(*_SCENERY)
    picture = Group(art, width - beside, height - _SCENERY[1])
    return Drawn(height, [*words.parts(0, height - 3 - words.height), picture, *rule(width, height, ("accent", 1.2))])


def continued(text: str, style: PageStyle) -> Item:
    """The head of a further page."""
    width, words = style.area[0], title(style.words("continued", title=isolated(text)), style)
    event = event_item(style, _EVENT_WIDTH, 17)
    name = style.paragraph(words, width - _EVENT_WIDTH - 12 if event.height else width, 14)
    beside = [Group(event.parts(event.height), width - _EVENT_WIDTH, 0)]
    return Section([name, Item(3), line_across(width, weight=1.2), Item(3)], art=lambda height: beside)


def paged(items: Iterable[Item], first: Item, later: Item, height: float) -> list[tuple[list[Part], float]]:
    """Items under the head of each page, with the height that each page has left."""
    pages: list[tuple[list[Part], float]] = []
    for column in flow.columns(items, height - later.height, [height - first.height]):
        head = later if pages else first
        pages.append(([*head.parts(head.height), *column.parts(0, head.height)], column.left_over()))
    return pages


def credit(aids: TableAids[Any], style: PageStyle, width: float) -> Item:
    """The key to the marks, and what the game's author is owed."""
    house = aids.game.house
    used = (RULING_MARK if aids.has_rulings else "") + (
        HOUSE_MARK if house and house.changes and aids.marks_changes else ""
    )
    return style.paragraph(f"{_key(used, style)}{aids.game.credit.short}", width, _CREDIT_SIZE)


def key_to(paragraphs: Iterable[Words], aids: TableAids[Any], style: PageStyle) -> Run:
    """The key to the marks in a game's own words, for a piece that is cut away from the foot of its page."""
    pieces = (piece for words in paragraphs for piece in (words if isinstance(words, list) else [words]))
    text = "".join(it.text if isinstance(it, Run) else it for it in pieces if not isinstance(it, Drawing))
    return Run(_key(text if aids.has_rulings else text.replace(RULING_MARK, ""), style), "regular", _CREDIT_SIZE)


def _key(text: str, style: PageStyle) -> str:
    return "".join(f"{mark}{style.words(key)}. " for mark, key in _MARKS.items() if mark in text)


class WordsTable(TableLayout):
    """A table whose cells are a game's words. A narrow column widens for a long word in its title or in `rows`."""

    def __init__(self, columns: Sequence[Column], width: float, style: PageStyle, rows: Sequence[Row] = ()) -> None:
        def wanted(at: int, column: Column) -> float:
            cells = (column.title, *(row[at] for row in rows if at < len(row))) if column.width else ()
            texts = (style.text(it, TEXT_SIZE) for it in {it for it in cells if isinstance(it, str | Run)})
            return min(_WIDEST_LABEL, max(map(room_for_whole_words, texts), default=0))

        asked, room = [asked_for(column.width) for column in columns], width - _GAP * (len(columns) - 1)
        super().__init__(widened(asked, list(starmap(wanted, enumerate(columns))), room), width, TableStyle(gap=_GAP))
        self._columns, self._page = columns, style

    def head(self) -> Item:
        """The columns' titles."""
        return self.words([column.title for column in self._columns], LABEL_SIZE)

    def words(self, cells: Row, size: float = TEXT_SIZE) -> Item:
        """A row, which may stop short of the last column."""
        if len(cells) > len(self._columns):
            raise ValueError(f"A row has {len(cells)} cells, but there are {len(self._columns)} columns.")
        paragraph, places = self._page.paragraph, zip(cells, self._columns, self.widths, strict=False)
        return self.row([paragraph(cell, width, size, column.align) for cell, column, width in places])
