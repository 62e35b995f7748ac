"""Character sheets as small as a booklet's page: the example's, and empty ones."""

from collections.abc import Sequence

from ....core.art import Group
from ....core.blocks import FIT, REST, Art, Block, Label, Layers, Row, Space, Stack, TextField, TickBox
from ....core.book import EMPTY_BOX, EMPTY_LINE, EMPTY_LINES, line_over, small_heading
from ....core.dice_art import shaped_die
from ....core.sheet import labelled
from ....core.words import spelled
from ..character import TAGS, FslCharacter, Trait
from ..rules import FslRules

_MOST_LINES = 14
"""For positive traits, of which a house may allow more than the page can hold."""


def card(hero: FslCharacter, rules: FslRules) -> Block:
    """A character's dice and traits, filled in."""

    def die(name: str, sides: int) -> Block:
        drawn = Art(lambda width, height: [Group(shaped_die(sides, 38, str(sides)).parts)], 38)
        return Stack([small_heading(f"{name} d{sides}", "centre"), drawn], 4)

    def traits(title: str, held: Sequence[Trait]) -> Block:
        names = [*(trait.name for trait in held), "", "", ""][:3]
        lines = (Layers([TextField((), height=14.5), Label(name, 9.5, on_line=True)]) for name in names)
        return Stack([small_heading(title), Space(1.5), *lines])

    by = rules.trait_value
    lists = [traits(f"Positive, +{by}", hero.positive_traits), traits(f"Negative, −{by}", hero.negative_traits)]
    return Row([die("Skill", hero.skill), die("Luck", hero.luck), Space(), *lists], [38, 38, 2, REST, REST], 10)


def small_sheet(rules: FslRules, mark: str) -> Block:
    """All that play needs, with lines for notes in what room is left."""
    most, by = rules.max_positive_traits, rules.trait_value
    tags = [
        Row([TickBox((), option=it), Label(f"{it.capitalize()}, {rules.start(it)}", 9)], [12, REST], 5) for it in TAGS
    ]
    sections = [
        Stack(
            [
                Row([labelled("Name", EMPTY_LINE), labelled("Player", EMPTY_LINE)], gap=10),
                labelled("Concept", EMPTY_LINE),
            ]
        ),
        Row([Stack(tags, 4), _numbers()], [REST, 190]),
        _in_pairs(f"Positive traits, +{by} each, {spelled(most)}{mark} at most", min(most, _MOST_LINES)),
        _in_pairs(f"Negative traits, −{by} each", 4),
        Stack([small_heading("Artifacts and notes"), EMPTY_LINES]),
    ]
    return Stack(sections, 12)


def pocket_sheet(rules: FslRules) -> Block:
    """Room for a new character, and a trait to grow."""
    positive = [
        small_heading(f"Positive traits, +{rules.trait_value}"),
        *[EMPTY_LINE] * (rules.starting_positive_traits + 1),
    ]
    negative = [small_heading(f"Negative traits, −{rules.trait_value}"), EMPTY_LINES]
    return Stack([line_over("Name and tag"), _numbers(), Stack(positive), Stack(negative)], 6)


def _numbers() -> Block:
    cells = [cell for name in ("Skill", "Luck", "XP") for cell in (small_heading(name), EMPTY_BOX, Space())]
    return Row(cells[:-1], [FIT, REST, 0] * 2 + [FIT, REST], 3)


def _in_pairs(title: str, count: int) -> Block:
    rows = [Row([EMPTY_LINE] * min(2, count - start), gap=10) for start in range(0, count, 2)]
    return Stack([small_heading(title), *rows])
