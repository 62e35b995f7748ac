"""A group of fields, a list or a table of odds in; its panel at any width out, with the height that it will take."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from ....core import blocks as b
from ....core.sheet import WIDTH, Listing
from ..description import Field, Roll, Using
from ..formulas import shown
from . import chances
from .captions import apart
from .controls import DIE, GAP, Cell, Controls, column_head, lines_of, width_of

PADDING = 9
_WHOLE = WIDTH - 2 * PADDING
_HEADING, _HEAD, _SMALL_LINE = 16, 22, 10.5
_LONGEST_LABEL = 120
_OTHER_ROW = 17
_MOST_DICE = 6
_MOST_ROWS = 12
_ODDS_ACROSS, _ODDS_ROW = 10, 12.5


class Piece(NamedTuple):
    """Blocks from top to bottom. They are `cramped` in a width that cannot hold them."""

    blocks: Sequence[b.Block]
    height: float
    cramped: bool = False
    stretches: bool = True
    """Whether its rows may be made taller. Those of a list must stay as its Listing gives them."""


Contents = Callable[[float], Piece]
"""What a panel holds, for the width inside it."""


def joined(*pieces: Piece) -> Piece:
    blocks = [block for it in pieces for block in it.blocks]
    height = sum(it.height for it in pieces)
    return Piece(blocks, height, any(it.cramped for it in pieces), all(it.stretches for it in pieces))


def _heading(title: str) -> Piece:
    return Piece([b.Heading(title, size=12)], _HEADING) if title else Piece([], 0)


def _small(text: str, width: float) -> Piece:
    return Piece([b.Label(text, 8, "italic", wraps=True)] if text else [], _SMALL_LINE * lines_of(text, 8, width))


def _range(text: str) -> b.Block:
    return b.Label(text, align="centre") if text else b.Space(9.2)


def _head(title: b.Block, heads: Sequence[Cell], widths: Sequence[float]) -> b.Block:
    return b.Row([title, *(it.block for it in heads)], widths, GAP, in_table="head")


class Group:
    """Fields under one title. Those of one sort that follow each other are set together."""

    def __init__(self, title: str, fields: Sequence[Field], controls: Controls) -> None:
        self._title, self._fields, self._controls, self._sizes = title, fields, controls, controls.sizes

    def __call__(self, width: float) -> Piece:
        pieces, title = list[Piece](), self._title
        for (sort, roll), run in groupby(self._fields, self._sort):
            fields = list(run)
            if roll:
                pieces.append(self._rolled(title, fields, roll, width))
            else:
                is_a_lone_box = sort == self._tiles and len(fields) == 1 < len(self._fields)
                pieces += [_heading(title), (self._lines if is_a_lone_box else sort)(fields, width)]
            title = ""
        return joined(*pieces)

    def _sort(self, field: Field) -> tuple[Callable[[Sequence[Field], float], Piece], Roll | None]:
        controls = self._controls
        if roll := controls.roll_of(field):
            return self._lines, roll
        if field.lines > 1:
            return self._paragraphs, None
        if field.kind == "tick":
            return self._ticks, None
        is_figure = field.kind in ("number", "choice", "derived") and not controls.is_wordy(field)
        return self._tiles if is_figure and not controls.words.tip((field.name,)) else self._lines, None

    def _label(self, field: Field, width: float, on_line: bool = False) -> Cell:
        """A field's name over its hint."""
        text, hint, size = self._controls.label(field), self._controls.hint(field), self._sizes.label
        label = b.Label(text, size, "bold", on_line=on_line and not hint, wraps=True)
        height = size * 1.25 * lines_of(text, size, width) + _SMALL_LINE * lines_of(hint, 8, width)
        return Cell(b.Stack([label, *_small(hint, width).blocks]) if hint else label, width, height)

    def _label_width(self, fields: Sequence[Field]) -> float:
        controls = self._controls
        wanted = (
            max(width_of(controls.label(it), self._sizes.label * 1.1), width_of(controls.hint(it), 8) / 2)
            for it in fields
        )
        return min(_LONGEST_LABEL, max(wanted) + 6)

    def _control(self, field: Field, most: float, room: float) -> Cell:
        """Dice are drawn if the `most` room that any panel has would hold them all."""
        if (
            field.kind == "die"
            and len(field.of) <= _MOST_DICE
            and self._sizes.row > DIE
            and (dice := self._controls.dice(field)).width <= most
        ):
            return dice
        return self._controls.of(field, (field.name,), room=room)

    def _rolled(self, title: str, fields: Sequence[Field], roll: Roll, width: float) -> Piece:
        controls, heads = self._controls, self._controls.odds_heads(roll)
        odds, least = sum(it.width + GAP for it in heads), self._label_width(fields)
        cells = [self._control(it, _WHOLE - least - odds - GAP, width - least - odds - GAP) for it in fields]
        wide = max(it.width for it in cells)
        room = width - wide - odds - GAP
        # Odds take some of the width that the names do not need.
        more = max(0, min(14, (room - max(least, width_of(title, 12)) - 12) / len(heads)))
        widths, room = [b.REST, wide, *(it.width + more for it in heads)], room - more * len(heads)
        labels = [self._label(it, room) for it in fields]
        heights = [max(self._sizes.row, one.height, two.height + 2) for one, two in zip(labels, cells, strict=True)]
        rows = [
            b.Row([label.block, cell.block, *controls.odds(roll, (it.name,))], widths, GAP, height, "body")
            for it, label, cell, height in zip(fields, labels, cells, heights, strict=True)
        ]
        head = _head(b.Heading(title, size=12) if title else b.Space(), [Cell(b.Space(), 0), *heads], widths)
        is_cramped = room < max(least, min(_LONGEST_LABEL, width_of(title, 12)))
        table = Piece([head, *rows], _HEAD + sum(heights), is_cramped)
        return joined(table, _under_odds(controls, roll, fields, widths, 1))

    def _lines(self, fields: Sequence[Field], width: float) -> Piece:
        wide, pieces = self._label_width(fields), []
        for field in fields:
            cell = self._control(field, _WHOLE - wide - GAP, width - wide - GAP)
            is_written = field.kind in ("text", "choice") and not field.of
            label = self._label(field, wide, is_written)
            height = max(b.WRITING_LINE, label.height + 2, cell.height + 4 * (not is_written))
            is_boxed = isinstance(cell.block, b.Field) and not is_written
            row = b.Row([label.block, cell.block], [wide, cell.width if is_boxed else b.REST], GAP, height)
            pieces.append(Piece([row], height, wide + GAP + cell.width > width))
        return joined(*pieces)

    def _tiles(self, fields: Sequence[Field], width: float) -> Piece:
        """Boxes side by side, each under its name."""
        controls, size, (wide, tall) = self._controls, self._sizes.label - 1, self._sizes.box
        names = [controls.label(it) for it in fields]
        longest = max(
            min(width_of(it, size), max(width_of(word, size * 1.1) for word in it.split() or [""])) for it in names
        )
        least = max(
            wide, min(longest, _LONGEST_LABEL), min(_LONGEST_LABEL, max(width_of(it, size) for it in names) / 2 + 8)
        )
        pieces = []
        for row, each in _across(fields, least, width):
            lines = max(lines_of(controls.label(it), size, each) for it in row)
            has_ranges = any(map(controls.range_of, row))
            tiles = [
                b.Stack(
                    [
                        b.Space(grow=True),
                        b.Label(controls.label(it), size, "bold", "centre", wraps=True),
                        b.Space(1.5),
                        b.Row([b.Space(), controls.of(it, (it.name,)).block, b.Space()], [b.REST, wide, b.REST]),
                        *[b.Space(1.3), _range(controls.range_of(it))] * has_ranges,
                        b.Space(3),
                    ]
                )
                for it in row
            ]
            pieces.append(
                Piece(
                    [b.Row(tiles, [each] * len(row), GAP, fixed=True)],
                    lines * size * 1.25 + tall + 5 + _SMALL_LINE * has_ranges,
                )
            )
        return joined(*pieces)

    def _ticks(self, fields: Sequence[Field], width: float) -> Piece:
        controls, size, pieces = self._controls, self._sizes.label - 1, []
        texts = {it: ": ".join(filter(None, (controls.label(it), controls.hint(it)))) for it in fields}
        for row, each in _across(fields, min(width, 22 + max(width_of(it, size) for it in texts.values())), width):
            height = 6 + size * 1.25 * max(lines_of(texts[it], size, each - 17) for it in row)
            cells = [
                b.Row([b.TickBox((it.name,)), b.Label(texts[it], size, wraps=True)], [12, b.REST], GAP) for it in row
            ]
            pieces.append(Piece([b.Row(cells, [each] * len(row), GAP, height)], height))
        return joined(*pieces)

    def _paragraphs(self, fields: Sequence[Field], width: float) -> Piece:
        pieces = []
        for field in fields:
            height = b.WRITING_LINE * min(field.lines, _MOST_ROWS)
            lines = b.TextField((field.name,), height=height, size=10, paragraphs=True)
            title, hint = _heading(self._controls.label(field)), _small(self._controls.hint(field), width)
            pieces += [title, hint, Piece([lines, b.Space(2)], height + 2, width < 180)]
        return joined(*pieces)


def _across(fields: Sequence[Field], least: float, width: float) -> Iterator[tuple[Sequence[Field], float]]:
    """Fields in as few rows as a width allows, evenly shared, with the width that each field gets."""
    rows = -(-len(fields) // max(1, int((width + GAP) // (least + GAP))))
    count = -(-len(fields) // rows)
    for at in range(0, len(fields), count):
        yield fields[at : at + count], (width + GAP) / count - GAP


class Items:
    """A list: a row for each item, with a column for each of an item's fields."""

    def __init__(self, field: Field, controls: Controls) -> None:
        self._field, self._controls, self._roll = field, controls, controls.roll_of(field)
        self._columns = {name: controls.words.terms.renamed(it.label) for name, it in field.item.items()}
        cells = [controls.of(it, (field.name, 0, name), it.label) for name, it in field.item.items()]
        self._heads = [column_head(it, cell.width) for it, cell in zip(self._columns.values(), cells, strict=True)]
        self._heads += controls.odds_heads(self._roll)
        texts = {at for at, it in enumerate(cells) if isinstance(it.block, b.TextField) and not it.block.boxed}
        self._widths = [b.REST, *(b.REST if at in texts else it.width for at, it in enumerate(self._heads))]
        for at in texts:
            self._heads[at] = Cell(b.Label([*self._columns.values()][at], on_line=True), 130)
        self._least = 105 + sum(it.width + GAP for it in self._heads)
        if (over := self._least - _WHOLE) > 0:
            scale = 1 - over / (self._least - 105)
            self._widths = [it if isinstance(it, b.Share) else it * scale for it in self._widths]
        self._row_height = max(
            [
                b.WRITING_LINE,
                *(it.height + 3 for it in cells if not isinstance(it.block, b.TextField) or it.block.boxed),
            ]
        )
        title = controls.label(field)
        head, later = (
            _head(b.Heading(it, size=12), self._heads, self._widths)
            for it in (title, controls.words("continued", title=title))
        )
        self.listing = Listing(field.name, self._count(), head, self._row, later_head=later)

    def _count(self) -> int:
        """Rows for what a new character has, and some to spare. A list that can hold few more has a row for each."""
        spare, most = self._controls.sizes.spare, self._controls.most_items(self._field)
        count = max(len(getattr(self._controls.example, self._field.name) or ()), 1) + spare
        count = most if most is not None and most <= count + spare * 2 else count
        return max(1, min(count, _MOST_ROWS + spare))

    def fill(self, slack: float) -> None:
        """Take up some height with more rows."""
        count = self.listing.on_front + int(slack // self._row_height)
        self.listing = replace(self.listing, on_front=min(count, self._controls.most_items(self._field) or count))

    def _row(self, index: int) -> b.Block:
        path, controls, cells = (self._field.name, index), self._controls, list[b.Block]()
        for (name, field), head in zip(self._field.item.items(), self._heads, strict=False):
            block, wide, _ = controls.of(field, (*path, name), self._columns[name])
            if isinstance(block, b.Layers):
                # Large print has no heads of columns, so it needs the name here.
                block = b.Layers(block.children, label=self._columns[name])
            elif wide < head.width and field.kind in ("number", "die"):
                block = b.Row([b.Space(), block, b.Space()], [b.REST, wide, b.REST])
            cells.append(block)
        row = [b.TextField((*path, "name"), size=11), *cells, *controls.odds(self._roll, path)]
        return b.Row(row, self._widths, GAP, self._row_height, "body")

    def __call__(self, width: float) -> Piece:
        field, rows = self._field, self.listing.rows()
        height = (_HEAD if self._roll else _HEADING) + len(rows) * self._row_height + 3
        pieces = [Piece([self.listing.head, *rows], height, width < self._least, stretches=False)]
        if self._roll:
            part = chances.rolled_with(self._controls.game.described)[field.name][1].part
            pieces.append(_under_odds(self._controls, self._roll, [field], self._widths, 1 + [*field.item].index(part)))
        return joined(*pieces, Piece([b.Space(3)], 0), _small(self._controls.hint(field), width))


def odds_panels(controls: Controls) -> Iterator[Contents]:
    """A blank sheet has each roll's odds at every value. A finished one has those that are in no other panel."""
    for roll in (it for it in controls.game.described.rolls.values() if len(it.outcomes) <= chances.MOST_OUTCOMES):
        if controls.is_finished:
            yield from [] if _last_beside(controls, roll) else [partial(_apart, controls, roll)]
        elif lines := chances.for_any(
            controls.game, roll, controls.example, _ODDS_ACROSS * (1 + (len(roll.outcomes) < 4))
        ):
            yield partial(_at_each_value, controls, roll, lines)


def _last_beside(controls: Controls, roll: Roll) -> Field | None:
    """The last field that has a roll's odds beside it."""
    return next((it for it in reversed(controls.game.described.fields.values()) if controls.roll_of(it) is roll), None)


def _under_odds(controls: Controls, roll: Roll, above: Sequence[Field], widths: Sequence[float], column: int) -> Piece:
    """The last table of a roll ends with whatever else it can be made with. Their values are in `column`."""
    game, rows = controls.game, list[b.Block]()
    others = [it for it in roll.using if not it.field or controls.roll_of(game.described.fields[it.field]) is not roll]
    for using in (
        (others if roll.using else [Using(roll.label)]) if _last_beside(controls, roll) in (None, *above) else ()
    ):
        if using.part:
            continue
        name = using.label if roll.using or roll.dice.names else roll.dice.text
        cells: list[b.Block] = [b.Space()] * (len(widths) - len(roll.outcomes))
        cells[0] = b.Label(game.words.terms.renamed(name), 10, "bold", wraps=True)
        if using.constant and not using.constant.names - {"rules"}:
            cells[column] = b.Label(shown(using.constant(game.values())), 14, "bold", "centre")
        rows.append(b.Row([*cells, *controls.odds(roll, apart(roll, using.label))], widths, GAP, _OTHER_ROW, "body"))
    legend = b.Label(chances.legend(game, roll), 8, "italic", "right", wraps=True)
    return Piece([*rows, legend], _OTHER_ROW * len(rows) + _SMALL_LINE)


def _apart(controls: Controls, roll: Roll, width: float) -> Piece:
    heads = [Cell(b.Space(), 20), *controls.odds_heads(roll)]
    widths = [b.REST, *(it.width for it in heads)]
    head = _head(b.Heading(controls.words.terms.renamed(roll.label), size=12), heads, widths)
    is_cramped = width < 75 + sum(it.width + GAP for it in heads)
    return joined(Piece([head], _HEAD, is_cramped), _under_odds(controls, roll, (), widths, 1))


def _at_each_value(controls: Controls, roll: Roll, lines: Sequence[tuple[str, Sequence[str]]], width: float) -> Piece:
    game, names = controls.game, chances.outcomes(controls.game, roll)
    first = min(90, 6 + max(width_of(it, 9.5) for it in [*names, game.words("odds.value")]))
    each = min(60, 5 + max(width_of(it, 9) for it in ["100", *(word for label, _ in lines for word in label.split())]))
    across = -(-len(lines) // -(-len(lines) // _ODDS_ACROSS))
    tables = []
    for some in (lines[at : at + across] for at in range(0, len(lines), across)):
        head = [b.Label(game.words("odds.value" if roll.using else "odds.roll"), 9, "bold")]
        head += (b.Label(label, 9, "bold", "centre") for label, _ in some)
        rows = [
            [b.Label(name, 9), *(b.Label(odds[at], 9, align="centre") for _, odds in some)]
            for at, name in enumerate(names)
        ]
        tables.append(b.Table(rows, head, [b.FIT, *[b.REST] * len(some)], 2, _ODDS_ROW, _ODDS_ROW))
    body = Piece([b.Stack(tables, 3)], len(tables) * (len(names) + 1.2) * _ODDS_ROW, width < first + across * each)
    title = _heading(game.words.terms.renamed(roll.label))
    return joined(title, body, _small(chances.legend(game, roll, controls.example), width))
