"""What is on a Bigfoot sheet: the character above, the rules below."""

from ....core.art import Drawing, Group, Part, Shape, line
from ....core.blocks import (
    FIT,
    REST,
    Art,
    Block,
    Caption,
    Choice,
    Heading,
    Holding,
    Label,
    Layers,
    Masthead,
    Panel,
    Portrait,
    Prose,
    Row,
    Share,
    Space,
    Stack,
    TextField,
    TickBox,
    as_art,
    fields_in,
)
from ....core.sheet import FOOTER, Listing, SheetDesign, labelled, notes, who_plays
from ....core.wording import Wording
from ....core.words import KeyPath
from ..rules import BigfootRules
from . import art
from .sheet_rules import how_to_roll

_GAP = 6
_MASTHEAD = 28


class Sheet:
    """The sheet under some rules, in some words."""

    def __init__(self, title: str, rules: BigfootRules, words: Wording) -> None:
        self._title, self._rules, self._words = title, rules, words
        self._stressed_width, used = Holding(43, self._stressed()), Holding(20, self._column("used"))
        self._strength_columns = (REST, 52, self._stressed_width, Share(1.08), used)
        self._treasure_columns = (REST, Share(0.7), Holding(42, self._column("permanent")), used)

    def design(self) -> SheetDesign:
        words, title = self._words, self._words("sheet.strengths")
        later_head = self._strengths_head(words("continued", title=title))
        strengths = Listing("strengths", 6, self._asking_head(), self._strength, later_head=later_head)
        treasures = Listing("treasures", 2, self._treasures_head(), self._treasure)

        def page(who: Block, head: Block, struggle: Block) -> Block:
            belongings = Stack([treasures.head, *treasures.rows(), notes(words("notes"), beside=True)])
            parts = [
                Row([who, Panel(Portrait(), 6, 6)], [REST, 96], 12),
                Stack([head, *strengths.rows()]),
                self._other_values(struggle),
                Panel(how_to_roll(self._rules, words), 11, 7.5),
                Row([belongings, self._level_up()], [REST, 228], 13),
                FOOTER,
            ]
            return Stack(parts, 5)

        blank = page(self._who_to_be(), strengths.head, self._asking("struggle", 5, "struggle"))
        finished = page(self._who(), self._strengths_head(title), Heading(words("sheet.struggle")))
        return SheetDesign(blank, [strengths, treasures], finished, spares_give_way=True, large=self._large_design)

    def _large_design(self) -> SheetDesign:
        """All that a roll needs is on the first page, and its rules are on the next. Layers keep a Row on one line."""
        words = self._words
        strengths = Listing("strengths", 6, self._asking_head(), self._large_strength)
        treasures = Listing("treasures", 2, self._treasures_head(), self._treasure)
        name, note = self._named("struggle").children

        def worth(label: str, what: Block, value: int) -> Block:
            cells = [Label(words(label), style="bold", wraps=True), what, self._value(value)]
            return Layers([Row(cells, [116, REST, 110], 8)])

        def page(who: Block, head: Block, struggle: Block, *later: Block) -> Block:
            values = [
                worth("sheet.struggle", name, self._rules.struggle_value),
                note,
                worth("sheet.anything else", Prose("anything else"), self._rules.undefined_value),
            ]
            rest = [treasures.head, *treasures.rows(), self._level_up(), *later, notes(words("notes"))]
            first = [Portrait(), who, Stack([head, *strengths.rows()]), struggle, *values]
            return Stack([*first, how_to_roll(self._rules, words, large=True), Stack(rest), FOOTER])

        to_be = Stack([self._name(27, 18), self._player(), self._asking("concept", 1), self._concept(14)])
        concept = Row([TextField((it,), size=17, bold=True) for it in ("descriptor", "noun")], gap=4)
        blank = page(to_be, strengths.head, self._asking("struggle", 5, "struggle"))
        who, player = Stack([self._name(37, 30), Layers([concept])]), Heading(words("sheet.player"))
        finished = page(who, Heading(words("sheet.strengths")), Space(), player, self._player())
        return SheetDesign(blank, [strengths, treasures], finished)

    def _large_strength(self, index: int) -> Block:
        name, note, value, stressed, trick, kind, used = fields_in(self._strength(index))
        labels = [Label(it.label, align="right", wraps=True) for it in (value, stressed)]
        cells = [Label(str(index + 1), on_line=True), name, labels[0], value, labels[1], stressed]
        line = Row(cells, [20, REST, Holding(48, labels[0]), 52, Holding(70, labels[1]), 20], 6)
        return Row([Layers([line]), note, trick, used, kind], in_table="body")

    def _masthead(self) -> Block:
        tagline = Label(self._words.tagline or self._words("sheet.tagline"), 8, "bold", ink="accent", on_line=True)
        view = [*art.tracks(5, _MASTHEAD - 8, 3, 9.5, 76), Group(art.woods(104, _MASTHEAD), 39)]
        rest = Masthead(as_art(tagline), _MASTHEAD, scenery=Drawing(143, _MASTHEAD, view))
        title = Stack([Space(4), Heading(self._title.upper(), size=20, level=1)])
        return Layers([Art(_ground), Row([title, rest], [FIT, REST], 8)])

    def _name(self, height: float, size: float) -> Block:
        return labelled(self._words("sheet.name"), TextField(("name",), "", height, size, bold=True))

    def _concept(self, size: float, bold: bool = False) -> Block:
        parts = ("descriptor", "noun")
        return Row([labelled(self._words(f"sheet.{it}"), TextField((it,), "", 24, size, bold)) for it in parts], gap=8)

    def _player(self, height: float = 24) -> Block:
        return who_plays(height, (self._words("sheet.player"), self._words("sheet.table")))

    def _who_to_be(self) -> Block:
        name, asking = Row([self._name(27, 18), self._player()], [Share(1.25), REST], 8), self._asking("concept", 1)
        return Stack([self._masthead(), name, Space(4), asking, self._concept(14)])

    def _who(self) -> Block:
        """The name and the concept are what is seen across a table."""
        return Stack([self._masthead(), self._name(37, 30), self._concept(17, True), self._player(20)])

    def _asking(self, key: str, step: int, passage: str = "") -> Block:
        return Row([Heading(self._words(f"sheet.{key}"), step), Prose(passage or f"about {key}")], [FIT, REST], _GAP)

    def _column(self, key: str) -> Label:
        return Label(self._words(f"sheet.{key}"), align="centre", on_line=True)

    def _stressed(self) -> Label:
        text = self._words("sheet.stressed counts", value=self._rules.stressed_value)
        return Label(text, align="centre", on_line=True, wraps=True)

    def _asking_head(self) -> Block:
        cells = [
            Stack([self._asking("strengths", 2), Prose("strengths")]),
            Stack([Heading(self._words("sheet.value"), 3), Prose("value", align="centre")]),
            self._stressed(),
            Stack([self._asking("trick", 4, "about tricks"), Prose("tricks")]),
            self._column("used"),
        ]
        return Row(cells, self._strength_columns, _GAP, in_table="head")

    def _strengths_head(self, title: str) -> Block:
        tricks = Label(self._words("sheet.tricks"), 11, "title", ink="accent")
        cells = [Heading(title), self._column("value"), self._stressed(), tricks, self._column("used")]
        return Row(cells, self._strength_columns, _GAP, in_table="head")

    def _named(self, *path: str | int) -> Stack:
        """A name, with a note under it."""
        note = TextField((*path, "note"), height=9.5, size=8, line=False, label=self._words("sheet.note"))
        return Stack([TextField((*path, "name"), "", 17, 12, bold=True), note])

    def _strength(self, index: int) -> Block:
        row: KeyPath = ("strengths", index)
        words, trick, values = self._words, (*row, "trick"), tuple(map(str, self._rules.strength_values))
        name = TextField((*trick, "name"), "", 17, label=words("sheet.its trick"), optional=True)
        kind = TextField((*trick, "kind"), "", 17, 8, align="right", label=words("sheet.trick kind"))
        cells = [
            self._named(*row),
            Choice((*row, "value"), "", values, label=words("sheet.value")),
            TickBox((*row, "stressed"), label=words("sheet.stressed")),
            Stack([Row([name, kind], [REST, 66])]),
            TickBox((*trick, "used"), label=words("sheet.trick used"), optional=True),
        ]
        return Row(cells, self._strength_columns, _GAP, in_table="body")

    def _other_values(self, struggle_head: Block) -> Block:
        """The Struggle, with its value under those of the Strengths, and what to roll when nothing fits."""
        own, other = (self._value(it) for it in (self._rules.struggle_value, self._rules.undefined_value))
        struggle = Stack([struggle_head, Row([self._named("struggle"), own], [REST, 52], _GAP)])
        explained = Row([Prose("anything else"), other], [REST, 52], height=26.5)
        anything = Stack([Heading(self._words("sheet.anything else")), explained])
        return Row([struggle, Space(), anything], [Share(1.32), self._stressed_width, Share(1.2)], _GAP)

    def _value(self, number: int) -> Block:
        label = Label(self._words("sheet.value"), align="right")
        return Row([label, Label(str(number), 14, "bold")], [Share(1.3), REST], 4)

    def _treasures_head(self) -> Block:
        title = Row([Heading(self._words("sheet.treasures")), Prose("treasures")], [FIT, REST], 5)
        cells = [title, *map(self._column, ("helps with", "permanent", "used"))]
        return Row(cells, self._treasure_columns, 4, in_table="head")

    def _treasure(self, index: int) -> Block:
        row, words = ("treasures", index), self._words
        action = TextField((*row, "action"), size=10, label=words("sheet.helps with"))
        ticks = (Stack([Space(9), TickBox((*row, it), label=words(f"sheet.{it}"))]) for it in ("permanent", "used"))
        return Row([TextField((*row, "name")), action, *ticks], self._treasure_columns, 4, in_table="body")

    def _level_up(self) -> Block:
        questions = [
            Row([TickBox(("questions", key)), Prose(f"question {key}")], [12, REST], 5, 14)
            for key in ("stressed", "trick", "struggle")
        ]
        head = Row([Heading(self._words("sheet.level up")), Caption("owed", 10, bold=True)], [FIT, REST], _GAP)
        ticks = Stack([head, *questions])
        label = Label(self._words("sheet.level-ups"), align="centre")
        taken = TextField(("level_ups",), "", 22, 14, True, "centre", boxed=True)
        count = Stack([Space(14), label, Space(2), taken])
        return Stack([Row([ticks, count], [REST, Holding(58, label)], 4), Space(1), Prose("level up")])


def _ground(width: float, height: float) -> list[Part]:
    return [Shape(line((0, height), (width, height)), None, "accent", 1.2)]
