"""What is on an FSL sheet: the character above, the rules below."""

import math

from ....core.art import Drawing, Group, Part, Shape, line
from ....core.blocks import (
    FIT,
    REST,
    Art,
    Block,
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
)
from ....core.dice_art import shaped_die
from ....core.sheet import FOOTER, Listing, SheetDesign, labelled, notes, who_plays
from ....core.wording import Wording
from ..character import DICE, EFFECTS, TAGS
from ..rules import FslRules
from . import art
from .sheet_rules import how_to_roll

_ACROSS = 3
_SIDES = ("positive", "negative")
_LETTER = 6
"""About the width of one, in a label."""
_WIDEST_DICE = 212
"""Boxes with longer labels than this allows take the room of the drawn dice."""
_MASTHEAD = 31
_TRAITS_ON_FRONT = 9
_ARTIFACT_DICE = tuple(f"d{sides}" for sides in (2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 100))


class Sheet:
    """The sheet under some rules, in some words."""

    def __init__(self, title: str, rules: FslRules, words: Wording) -> None:
        self._title, self._rules, self._words = title, rules, words
        self._artifact_labels = [
            Label(words(f"sheet.{it}"), align="centre") for it in ("effect", "skill die", "luck die")
        ]
        self._artifact_columns = (REST, *map(Holding, (84, 44, 44), self._artifact_labels))

    def design(self) -> SheetDesign:
        words, most = self._words, self._rules.max_positive_traits
        positive = self._traits("positive", 2, min(most, _TRAITS_ON_FRONT), most)
        negative = self._traits("negative", 3, _ACROSS)
        artifacts = Listing("artifacts", 2, self._artifacts_head(), self._artifact)

        def page(who: Block, dice: Block, positive_head: Block, negative_head: Block) -> Block:
            explained = [Space(3), Prose("artifact dice"), notes(words("notes"), beside=True)]
            belongings = Stack([artifacts.head, *artifacts.rows(), *explained])
            parts = [
                Row([who, Panel(Portrait(), 7, 7)], [REST, 96], 12),
                self._dice(dice),
                Stack([positive_head, *positive.rows()]),
                Stack([negative_head, *negative.rows(), Space(3), Prose("fickle")]),
                Panel(how_to_roll(self._rules, words), 12, 7.5),
                Row([belongings, Panel(self._experience(), 11, 7)], [REST, 184], 12),
                FOOTER,
            ]
            return Stack(parts, 5)

        asking, own, *heads = self._heads()
        blank = page(self._who_to_be(), asking, positive.head, negative.head)
        listings, finished = [positive, negative, artifacts], page(self._who(), own, *heads)
        return SheetDesign(blank, listings, finished, spares_give_way=True, large=self._large_design)

    def _large_design(self) -> SheetDesign:
        """All that a roll needs is on the first page, and its rules are on the next. Layers keep a Row on one line."""
        words, most = self._words, self._rules.max_positive_traits
        positive = self._traits("positive", 2, min(most, _TRAITS_ON_FRONT), most, across=1)
        negative = self._traits("negative", 3, _ACROSS, across=1)
        artifacts = Listing("artifacts", 2, self._artifacts_head(), self._artifact)
        cells = [it for die in self._dice_boxes() for it in (Label(words.label(die.path), align="right"), die)]
        dice = Layers([Row(cells, [FIT, REST] * 3, 12)])

        def page(who: Block, dice_head: Block, positive_head: Block, negative_head: Block) -> Block:
            traits = [Stack([positive_head, *positive.rows()]), Stack([negative_head, *negative.rows()])]
            belongings = Stack([artifacts.head, *artifacts.rows(), Prose("artifact dice")])
            player = Stack([Heading(words("sheet.player")), self._player()])
            steps, *odds = how_to_roll(self._rules, words).children
            rest = [steps, Prose("fickle"), *odds, belongings, self._experience(), player, notes(words("notes"))]
            return Stack([Portrait(), who, dice_head, dice, *traits, *rest, FOOTER])

        asking, own, *heads = self._heads()
        to_be = Stack([self._name(27, 18), self._concept(14), Prose("about concept")])
        finished = page(Stack([self._name(37, 30), self._concept(17, True)]), own, *heads)
        return SheetDesign(page(to_be, asking, positive.head, negative.head), [positive, negative, artifacts], finished)

    def _heads(self) -> tuple[Block, ...]:
        """The head of a blank's dice, and those of a finished character's dice and traits."""
        words, tags = self._words, Stack([Row([Prose(tag)], height=12) for tag in TAGS])
        asking = Row([Heading(words("sheet.dice"), 1), tags], [FIT, REST], 8)
        own = Row([Heading(words("sheet.dice")), Prose("own dice")], [FIT, REST], 8)
        return asking, own, *(_head(words(f"sheet.{it}_traits"), None, f"{it} in play") for it in _SIDES)

    def _masthead(self) -> Block:
        tagline = Label(self._words.tagline or self._words("sheet.tagline"), 10, "title", ink="accent")
        side = _MASTHEAD - 5
        view = [Group(art.LOOK.emblem(side, side)), Group(art.flasks(60, _MASTHEAD - 2.6), side + 6)]
        rest = Masthead(as_art(tagline), _MASTHEAD, scenery=Drawing(side + 66, _MASTHEAD, view))
        title = Stack([Heading(self._title, size=24, level=1)])
        return Layers([Art(_ground), Row([title, rest], [FIT, REST], 12)])

    def _name(self, height: float, size: float) -> Block:
        return labelled(self._words("sheet.name"), TextField(("name",), "", height, size, bold=True))

    def _concept(self, size: float, bold: bool = False) -> Block:
        return labelled(self._words("sheet.concept"), TextField(("concept",), "", 24, size, bold))

    def _player(self, height: float = 24) -> Block:
        return who_plays(height, (self._words("sheet.player"), self._words("sheet.table")))

    def _who_to_be(self) -> Block:
        name = Row([self._name(27, 18), self._player()], [Share(1.25), REST], 8)
        return Stack([self._masthead(), name, self._concept(14), Space(2), Prose("about concept")])

    def _who(self) -> Block:
        """The name and the concept are what is seen across a table."""
        return Stack([self._masthead(), self._name(37, 30), self._concept(17, True), self._player(20)])

    def _dice_boxes(self) -> list[Choice]:
        dice = (Choice((die,), "", tuple(f"d{it}" for it in self._rules.steps(die)), 15, height=24) for die in DICE)
        return [Choice(("tag",), "", TAGS, 12, height=24), *dice]

    def _dice(self, head: Block) -> Block:
        choices = self._dice_boxes()
        labels = [self._words.label(it.path) for it in choices]
        cells = (Row([Label(name, 12, "title"), it], [FIT, REST], 4) for name, it in zip(labels, choices, strict=True))
        widths = [box + _LETTER * min(len(name), 10) for box, name in zip((56, 33, 39), labels, strict=True)]
        if sum(widths) > _WIDEST_DICE:
            return Row([head, *cells], [REST, *widths], 7, 26)
        return Row([head, *cells, Art(self._die_steps)], [REST, *widths, 112], 7, 26)

    def _die_steps(self, width: float, height: float) -> list[Part]:
        """The dice in their shapes, for a player who has never met a d10."""
        size, pitch = 20, width / len(self._rules.skill_dice)
        return [
            Group(shaped_die(sides, size, str(sides), "accent").parts, (index + 1) * pitch - size, (height - size) / 2)
            for index, sides in enumerate(self._rules.skill_dice)
        ]

    def _traits(self, side: str, step: int, on_front: int, most: float = math.inf, across: int = _ACROSS) -> Listing:
        key, words = f"{side}_traits", self._words

        def trait(index: int) -> Block:
            name = TextField((key, index, "name"), size=12, bold=True, label=words("sheet.trait", number=index + 1))
            fickle = TickBox((key, index, "fickle"), label=words("sheet.fickle"))
            label = Label(fickle.label, align="centre")
            tick = Stack([label if index < _ACROSS else Space(9), fickle])
            return Row([name, tick], [REST, Holding(22, label)], 2) if index < most else Space()

        def row(start: int) -> Block:
            return Row([trait(start + step) for step in range(across)], gap=9)

        later = _head(words("continued", title=words(f"sheet.{key}")), None, f"{side} in play")
        return Listing(key, on_front, _head(words(f"sheet.{key}"), step, side), row, across, later)

    def _artifacts_head(self) -> Block:
        title = _head(self._words("sheet.artifacts"), None, "artifacts")
        return Row([title, *self._artifact_labels], self._artifact_columns, 4, in_table="head")

    def _artifact(self, index: int) -> Block:
        row, words = ("artifacts", index), self._words
        dice = (Choice((*row, die), "", _ARTIFACT_DICE, open=True, label=words(f"sheet.{die} die")) for die in DICE)
        effect = Choice((*row, "effect"), "", EFFECTS, 10, label=words("sheet.effect"))
        return Row([TextField((*row, "name")), effect, *dice], self._artifact_columns, 4, in_table="body")

    def _experience(self) -> Block:
        words, unspent = self._words, TextField(("xp",), "", 22, 14, True, "centre", boxed=True)
        label = Label(words("sheet.unspent"), align="right")
        head = Row([Heading(words("sheet.experience")), label, unspent], [REST, Holding(42, label), 32], 4)
        costs = {
            name: Label(words("sheet.price", count=getattr(self._rules.xp_cost, name)).replace(" ", "\xa0"), 9, "bold")
            for name in ("skill", "luck", "trait", "remove_negative", "exchange")
        }
        width = Holding(_LETTER * min(len(words("sheet.price", count=9)), 7) + 1, *costs.values())
        prices = [Row([cost, Prose(f"price {name}")], [width, REST], 3, 11.5) for name, cost in costs.items()]
        return Stack([head, Space(2), Prose("xp"), Space(2), *prices])


def _head(title: str, step: int | None, passage: str) -> Block:
    return Row([Heading(title, step), Prose(passage)], [FIT, REST], 7)


def _ground(width: float, height: float) -> list[Part]:
    rules = ((height - 2.2, 0.8), (height, 0.35))
    return [Shape(line((0, y), (width, y)), None, "accent", weight) for y, weight in rules]
