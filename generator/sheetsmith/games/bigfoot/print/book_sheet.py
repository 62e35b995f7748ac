"""Character sheets as small as a booklet's page: the example's, and empty ones."""

from collections.abc import Sequence

from ....core.art import Align, Drawing, Group
from ....core.blocks import FIT, REST, Art, Block, Label, Layers, Row, Share, Space, Stack, Table, TickBox
from ....core.book import EMPTY_BOX, EMPTY_LINE, EMPTY_LINES, line_over, small_heading
from ....core.sheet import labelled
from ....core.table_aids import tick_box
from ....core.wording import Wording
from ..character import BigfootCharacter
from ..rules import BigfootRules

CARD_ROW = 15.5
_ROWS = 6
_COLUMNS = (Share(1.3), 28, 42, REST, 20)
_HEADS: Sequence[tuple[str, Align]] = (
    ("strengths", "left"),
    ("value", "centre"),
    ("stressed", "centre"),
    ("tricks", "left"),
    ("used", "centre"),
)
_TICK = TickBox(())


def card(hero: BigfootCharacter, rules: BigfootRules, words: Wording) -> Block:
    """A character's Strengths, Tricks and Struggle, filled in."""
    rows: list[list[Block]] = []
    for strength in hero.strengths:
        value, trick = Label(str(strength.value), 10.5, "bold", "centre"), hero.trick_on(strength)
        ticked = _centred(tick_box(strength.stressed))
        rows.append([Label(strength.name, 9.5), value, ticked, Label(trick.name if trick else "", 9.5)])
    struggle = Row([small_heading(words("sheet.struggle")), Label(hero.struggle.name, 9.5)], [FIT, REST], 8)
    rows.append([struggle, Label(str(rules.struggle_value), 10.5, "bold", "centre")])
    return _strengths(words, rows, CARD_ROW, ruled=True)


def small_sheet(rules: BigfootRules, words: Wording, mark: str) -> Block:
    """All that play needs, with lines for notes in what room is left."""
    names = [
        Row([labelled(words(f"sheet.{it}"), EMPTY_LINE) for it in pair], gap=10)
        for pair in (("name", "player"), ("descriptor", "noun"))
    ]
    value, other = (
        Label(str(it), 14, "bold", "centre", on_line=True) for it in (rules.struggle_value, rules.undefined_value)
    )
    struggle = [
        labelled(words("sheet.struggle"), EMPTY_LINE),
        value,
        Label(words("book.undefined"), 9, align="right", on_line=True),
        Layers([other, Stack([Space(3), Label(mark, align="right")])]),
    ]
    questions = [
        cell
        for it in map(words, ("sheet.stressed", "book.used a trick", "book.rolled the struggle"))
        for cell in (Space(), _TICK, Label(it, 9))
    ]
    strengths = _strengths(words, [[EMPTY_LINE, EMPTY_BOX, _TICK, EMPTY_LINE, _TICK]] * _ROWS, 26)
    sections = [
        Stack(names),
        Stack([strengths, Row(struggle, [REST, 28, 125, 30], 5)]),
        Row([small_heading(words("book.this game")), *questions], [FIT, *[REST, 12, FIT] * 3], 4),
        Stack([small_heading(words("book.notes")), EMPTY_LINES]),
    ]
    return Stack(sections, 14)


def pocket_sheet(rules: BigfootRules, words: Wording) -> Block:
    """Room for a new character."""
    strengths = _strengths(words, [[EMPTY_LINE, EMPTY_BOX, _TICK]] * rules.starting_strengths, 24)
    names = map(words, ("sheet.struggle", "book.trick and strength", "sheet.treasures"))
    lines = [block for name in names for block in (Space(grow=True), line_over(name))]
    return Stack([line_over(words("book.name and concept")), Space(4, grow=True), strengths, *lines])


def _strengths(words: Wording, rows: Sequence[Sequence[Block]], row_height: float, ruled: bool = False) -> Block:
    """Rows under the heads of as many columns as they have."""
    head = [small_heading(words(f"sheet.{key}"), align) for key, align in _HEADS]
    count = len(rows[0])
    return Table(rows, head[:count], _COLUMNS[:count], 5, row_height, 12, ruled)


def _centred(drawing: Drawing) -> Block:
    return Art(lambda width, height: [Group(drawing.parts, (width - drawing.width) / 2, (height - drawing.height) / 2)])
