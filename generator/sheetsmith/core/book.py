"""What a game lends to the templates of its booklet, zine and handout, where it is called `book`."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from .art import Align, Drawing, Group, Lettering, Ornament, Part, Shape, line, rectangle
from .blocks import WRITING_LINE, Art, Block, Label, Layers, Space, Stack, TextField
from .document import Picture
from .problems import Place
from .ruleset import Ruleset
from .shape import keys_of

HOUSE_MARK = "†"
TALLEST = 480
_LARGEST_LOGO = 200


class Insert:
    """Something that a template prints by name, and that is more than text."""


@dataclass(frozen=True)
class TextTable(Insert):
    """A table of plain text, whose first row is its head."""

    rows: Sequence[Sequence[str]]
    aligns: Sequence[Align]
    caption: str = ""


class UnknownNameError(LookupError):
    """A template asked a game for something that it lacks. The message is for the template's author."""


class Illustration(NamedTuple):
    """A picture that the text at `place` calls `name`. `link` is its address in a Markdown file. A cover has none."""

    picture: Picture
    name: str = ""
    place: Place = Place()
    link: str = ""
    caption: str = ""
    share: float = 0
    """How much of its column's width it takes, if the text says."""


@dataclass(frozen=True)
class Figure(Insert):
    """A drawing. Where there can be none, `table` stands in for it, or else `text`; an ornament has neither."""

    art: Ornament
    height: float
    text: str = ""
    width: float | None = None
    """None is the width of the column."""
    grows: bool = False
    """Whether it takes all the room that is left on its page."""
    table: Sequence[Sequence[str]] = ()
    has_tags: bool = False
    """Whether a screen reader reads the art itself, as it does a Table block, instead of `text` and `table`."""
    illustration: Illustration | None = None
    """The user's picture that the art shows, if it is one."""

    def __post_init__(self) -> None:
        # A template can ask for a size, and only now is its line known.
        if not (isinstance(self.height, int | float) and 0 <= self.height <= TALLEST):
            raise ValueError(f"a figure is 0 to {TALLEST} points tall, and this one would be {self.height!r}")


class Change(NamedTuple):
    """A rule that the house changed, in words."""

    rule: str
    by_the_book: str
    at_this_table: str


def house_mark(game: Ruleset[Any, Any], *keys: str) -> str:
    """A dagger if the house changed any of these rules, or of the rules under them."""
    changes = game.house.changes if game.house else ()
    return HOUSE_MARK if any(name in keys or name.split(".")[0] in keys for name in changes) else ""


class Book:
    """The figures that any game has. A game's own Book adds its tables and worked examples."""

    marks_changes = True
    """Whether the game's texts have a dagger wherever the house changed a rule."""

    def __init__(self, game: Ruleset[Any, Any]) -> None:
        self._game, self._words = game, game.words
        self._has_logo = False

    def with_logo(self, logo: Ornament | None) -> "Book":
        """This book, with any logo in the place of its cover, banner and vignette."""
        if not logo:
            return self
        book = copy(self)

        def on_cover(width: float, height: float) -> list[Part]:
            wide, tall = min(width, _LARGEST_LOGO), min(height, _LARGEST_LOGO)
            return [Group(logo(wide, tall), (width - wide) / 2, (height - tall) / 2)]

        book._has_logo = True
        vars(book).update(
            cover=lambda: Figure(on_cover, 110, grows=True),
            banner=lambda: Figure(logo, 56, width=130),
            vignette=lambda: Figure(logo, 46, width=130),
        )
        return book

    def cover(self) -> Figure:
        """The picture on the front."""
        return Figure(self._emblem, 110, grows=True)

    def banner(self) -> Figure:
        """A low picture, to stand beside a title."""
        return Figure(self._emblem, 52, width=52)

    def vignette(self) -> Figure:
        """A small picture, to end a page."""
        return Figure(self._emblem, 46, width=46)

    def lines(self) -> Figure:
        """Lines to write on, down to the foot of the page."""
        return Figure(ruled, 0, grows=True)

    def changes(self) -> list[Change]:
        """Each rule that the house changed."""
        house = self._game.house
        return [self._change(name, old) for name, old in house.changes.items()] if house else []

    def _change(self, name: str, old: Any) -> Change:
        value, phrases = self._game.rules, []
        for step in name.split("."):
            phrases.append(keys_of(type(value))[step].about.split(". ")[0].rstrip("."))
            value = getattr(value, step)
        rule = ": ".join([phrases[0], *(phrase[:1].lower() + phrase[1:] for phrase in phrases[1:])])
        return Change(self._words.get(f"rule.{name}", rule), self._in_words(old), self._in_words(value))

    def _in_words(self, value: object) -> str:
        if isinstance(value, bool):
            return self._words("yes" if value else "no")
        return ", ".join(map(str, value)) if isinstance(value, tuple) else str(value)

    def _emblem(self, width: float, height: float) -> list[Part]:
        size = min(width, height, 180)
        return [Group(self._game.look().emblem(size, size), (width - size) / 2, (height - size) / 2)]


def dice_row(dice: Sequence[Drawing], text: str) -> Figure:
    """Dice side by side."""
    height, parts, x = max(die.height for die in dice), [], 0.0
    for die in dice:
        parts.append(Group(die.parts, x, (height - die.height) / 2))
        x += die.width + 3
    return Figure(lambda _width, _height: parts, height, text, x - 3)


def ruled(width: float, height: float) -> list[Part]:
    """As many lines for handwriting as fit."""
    return [rule(0, WRITING_LINE * (row + 1) - 1, width) for row in range(int(height // WRITING_LINE))]


EMPTY_LINE, EMPTY_BOX = TextField(()), TextField((), height=22, boxed=True)
EMPTY_LINES = Layers([Art(ruled), Space(WRITING_LINE, grow=True)])
"""Blocks to write on by hand, for a sheet that is a book's figure. The last takes all the room that is left."""


def small_heading(text: str, align: Align = "left") -> Block:
    """A heading on such a sheet."""
    return Label(text, 8, "bold", align, "accent")


def line_over(label: str) -> Block:
    """A line to write on, with its label beneath, where there is no room for it in front."""
    return Stack([TextField((), height=20), Space(1), Label(label)])


def rule(x: float, y: float, width: float) -> Shape:
    """One line to write on."""
    return Shape(line((x, y), (x + width, y)), None, "grey", 0.5)


def blank(label: str, x: float, y: float, width: float) -> list[Part]:
    """A line to write on, with its label beneath."""
    return [rule(x, y, width), Lettering(label, x, y + 9, 8)]


def tick_box(x: float, y: float, width: float = 12, height: float = 12) -> Shape:
    """A box that stands on the line at `y`."""
    return Shape(rectangle(x, y - height, width, height, 2), None, "black", 0.7)
