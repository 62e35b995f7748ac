"""Character sheets as small as a booklet's page: the example's, and empty ones."""

from collections.abc import Sequence

from ....core.art import Group
from ....core.blocks import FIT, REST, Art, Block, Label, Layers, Row, Space, Stack, TextField, TickBox
from ....core.book import EMPTY_BOX, EMPTY_LINE, EMPTY_LINES, line_over, small_heading
from ....core.dice_art import shaped_die
from ....core.sheet import labelled
from ....core.wording import Wording
from ....core.words import signed
from ..character import TAGS, FslCharacter, Trait
from ..rules import FslRules

_MOST_LINES = 14
"""For positive traits, of which a house may allow more than the page can hold."""


def card(hero: FslCharacter, rules: FslRules, words: Wording) -> Block:
    """A character's dice and traits, filled in."""

    def die(name: str, sides: int) -> Block:
        drawn = Art(lambda width, height: [Group(shaped_die(sides, 38, str(sides)).parts)], 38)
        return Stack([small_heading(words(f"kit.{name}", die=f"d{sides}"), "centre"), drawn], 4)

    def traits(title: str, held: Sequence[Trait]) -> Block:
        names = [*(trait.name for trait in held), "", "", ""][:3]
        lines = (Layers([TextField((), height=14.5), Label(name, 9.5, on_line=True)]) for name in names)
        return Stack([small_heading(title), Space(1.5), *lines])

    by = rules.trait_value
    lists = [
        traits(words("book.positive", by=signed(by)), hero.positive_traits),
        traits(words("book.negative", by=signed(-by)), hero.negative_traits),
    ]
    return Row([die("skill", hero.skill), die("luck", hero.luck), Space(), *lists], [38, 38, 2, REST, REST], 10)


def small_sheet(rules: FslRules, words: Wording, mark: str) -> Block:
    """All that play needs, with lines for notes in what room is left."""
    most, by = rules.max_positive_traits, rules.trait_value
    tags = [
        Row([TickBox((), option=it), Label(words(f"book.{it}", dice=rules.start(it)), 9)], [12, REST], 5) for it in TAGS
    ]
    sections = [
        Stack(
            [
                Row([labelled(words("sheet.name"), EMPTY_LINE), labelled(words("sheet.player"), EMPTY_LINE)], gap=10),
                labelled(words("sheet.concept"), EMPTY_LINE),
            ]
        ),
        Row([Stack(tags, 4), _numbers(words)], [REST, 190]),
        _in_pairs(words("book.positive each", by=signed(by), most=words.spelled(most) + mark), min(most, _MOST_LINES)),
        _in_pairs(words("book.negative each", by=signed(-by)), 4),
        Stack([small_heading(words("book.notes")), EMPTY_LINES]),
    ]
    return Stack(sections, 12)


def pocket_sheet(rules: FslRules, words: Wording) -> Block:
    """Room for a new character, and a trait to grow."""
    positive = [
        small_heading(words("book.positive traits", by=signed(rules.trait_value))),
        *[EMPTY_LINE] * (rules.starting_positive_traits + 1),
    ]
    negative = [small_heading(words("book.negative traits", by=signed(-rules.trait_value))), EMPTY_LINES]
    return Stack([line_over(words("book.name and tag")), _numbers(words), Stack(positive), Stack(negative)], 6)


def _numbers(words: Wording) -> Block:
    cells = [
        cell
        for name in map(words, ("field.skill", "field.luck", "field.xp"))
        for cell in (small_heading(name), EMPTY_BOX, Space())
    ]
    return Row(cells[:-1], [FIT, REST, 0] * 2 + [FIT, REST], 3)


def _in_pairs(title: str, count: int) -> Block:
    rows = [Row([EMPTY_LINE] * min(2, count - start), gap=10) for start in range(0, count, 2)]
    return Stack([small_heading(title), *rows])
