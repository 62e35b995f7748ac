"""Character sheets as small as a booklet's page: the example's, and an empty one."""

from ....core.art import Group, Lettering, Part, Shape, ellipse, rectangle
from ....core.book import WRITING_LINE, blank, rule, ruled
from ....core.dice_art import shaped_die
from ....core.words import spelled
from ..character import TAGS, FslCharacter
from ..rules import FslRules

_MOST_LINES = 14
"""For positive traits, of which a house may allow more than the page can hold."""


def _head(text: str, x: float, y: float) -> Lettering:
    return Lettering(text, x, y, 8, "bold", "accent")


def card(width: float, height: float, hero: FslCharacter, rules: FslRules) -> list[Part]:
    """A character's dice and traits, filled in."""
    parts: list[Part] = []
    for x, name, sides in ((0.0, "Skill", hero.skill), (48.0, "Luck", hero.luck)):
        parts.append(Lettering(f"{name} d{sides}", x + 19, 8, 8, "bold", "accent", "centre"))
        parts.append(Group(shaped_die(sides, 38, str(sides)).parts, x, 14))
    across = (width - 108) / 2
    lists = (
        (f"Positive, +{rules.trait_value}", hero.positive_traits),
        (f"Negative, −{rules.trait_value}", hero.negative_traits),
    )
    for at, (name, traits) in enumerate(lists):
        x = 108 + at * across
        parts += [_head(name, x, 8), *(rule(x, y + 3.5, across - 8) for y in (22, 36.5, 51))]
        parts += [Lettering(trait.name, x, 22 + 14.5 * row, 9.5) for row, trait in enumerate(traits)]
    return parts


def small_sheet(width: float, height: float, rules: FslRules, mark: str) -> list[Part]:
    """All that play needs, with lines for notes in what room is left."""
    half = width / 2 - 5
    parts = [*blank("Name", 0, 22, half), *blank("Player", width - half, 22, half), *blank("Concept", 0, 55, width)]
    for y, tag in zip((84.0, 100.0), TAGS, strict=True):
        parts += [Shape(ellipse(6.5, y, 6), None, "black", 0.7)]
        parts += [Lettering(f"{tag.capitalize()}, {rules.start(tag)}", 17, y + 3.2, 9)]
    for at, name in enumerate(("XP", "Luck", "Skill")):
        x = width - 37 - at * 68
        parts += [
            Shape(rectangle(x, 79, 36, 26, 3), None, "accent", 0.8),
            _head(name, x - 5, 95)._replace(align="right"),
        ]
    y = 128.0
    most = rules.max_positive_traits
    lists = (
        (f"Positive traits, +{rules.trait_value} each, {spelled(most)}{mark} at most", min(most, _MOST_LINES)),
        (f"Negative traits, −{rules.trait_value} each", 4),
    )
    for name, count in lists:
        parts.append(_head(name, 0, y))
        for at in range(count):
            alone = at == count - 1 and at % 2 == 0
            parts.append(rule(at % 2 * (width - half), y + WRITING_LINE * (at // 2 + 1), width if alone else half))
        y += WRITING_LINE * ((count + 1) // 2) + 20
    return [*parts, _head("Artifacts and notes", 0, y), Group(ruled(width, height - y), 0, y)]


def pocket_sheet(width: float, height: float, rules: FslRules) -> list[Part]:
    """Room for a new character, and a trait to grow."""
    parts = blank("Name and tag", 0, 21, width)
    for at, name in enumerate(("Skill", "Luck", "XP")):
        x = at * (width - 50.5) / 2 + 22
        parts += [
            Shape(rectangle(x, 37, 28, 22, 3), None, "accent", 0.8),
            _head(name, x - 3, 51)._replace(align="right"),
        ]
    negative = 76 + WRITING_LINE * (rules.starting_positive_traits + 1) + 14
    return [
        *parts,
        _head(f"Positive traits, +{rules.trait_value}", 0, 74),
        Group(ruled(width, negative - 76), 0, 74),
        _head(f"Negative traits, −{rules.trait_value}", 0, negative - 2),
        Group(ruled(width, height - negative + 6), 0, negative - 2),
    ]
