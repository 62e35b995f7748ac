"""A sheet as a game describes it, and how a character's values map to its fields."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from .blocks import FIT, REST, WRITING_LINE, Block, Caption, Heading, Label, Prose, Row, Space, Stack, TextField
from .character import Character
from .shape import dump, keys_of
from .words import KeyPath

WIDTH, HEIGHT = 523, 720
"""The block that a page fills. Centred, it leaves 36 pt or more on both Letter and A4."""

STATE_FIELD = "sheetsmith"
"""The hidden field that holds, as JSON, the game, the format and whatever has no field of its own."""
PORTRAIT_IMAGE = "/Portrait"
"""The name of the picture among the resources of a character's first page."""
ARTWORK, LOGO_IMAGE = "/Art", "/Logo"
"""The name of an event's logo among a page's resources. Older sheets have it among those of a drawing, ARTWORK."""
VALUES_MARK = b"%Sheetsmith values\n"
"""The start of a page's second stream of content, which follows what is the same for every character."""


@dataclass(frozen=True)
class Listing:
    """A list that can outgrow the front page. `row(index)` holds `across` items, from that index on."""

    key: str
    on_front: int
    head: Block
    row: Callable[[int], Block]
    across: int = 1
    later_head: Block | None = None
    """The head on further pages, if the one on the front is about making a character."""

    def rows(self, start: int = 0, stop: int | None = None) -> list[Block]:
        """The rows for a range of items; by default, those of the front page."""
        return [self.row(index) for index in range(start, self.on_front if stop is None else stop, self.across)]


@dataclass(frozen=True)
class SheetDesign:
    """The front page, which should end with FOOTER, and the lists on it."""

    front: Block
    listings: Sequence[Listing] = ()
    finished: Block | None = None
    """The front page of a finished character, if it differs: the same fields, with no prompts for making one."""
    to_fit: "Callable[[bool], Iterable[SheetDesign]] | None" = None
    """For a game that cannot know how much its page holds: designs with the same fields, from the roomiest on.

    It is told whether the character is finished. The first whose `front` leaves room for notes is used.
    Failing that, and in large print, the last is.
    """
    spares_give_way: bool = False
    """Whether a finished character's lists keep just one spare item, and leave the other rows' room to the notes."""
    large: "Callable[[], SheetDesign] | None" = None
    """Another arrangement for large print, with the same fields and passages."""

    def for_one(self, is_finished: bool) -> "SheetDesign":
        """This design, with the front that a finished character has, or that any other does."""
        return SheetDesign((is_finished and self.finished) or self.front, self.listings)


FOOTER = Row([Prose("credit", 7), Caption("page", 8, True, "right")], [REST, 104], gap=6)
"""The credit, and a word on further pages."""


def labelled(text: str, field: Block) -> Block:
    """A field with its label before it."""
    return Row([Label(text, on_line=True), field], [FIT, REST], gap=4)


def who_plays(height: float = WRITING_LINE, labels: tuple[str, str] = ("Player", "Table")) -> Block:
    """The lines for the player and their table."""
    player, table = (
        labelled(it, TextField((key,), "", height)) for key, it in zip(("player", "table"), labels, strict=True)
    )
    return Row([player, table], [REST, 70], gap=8)


def notes(title: str = "Notes", beside: bool = False) -> Block:
    """The lines for notes, which take up whatever height the page has to spare. Their title is above, or `beside`."""
    lines = TextField(("notes",), size=10, paragraphs=True)
    if beside:
        return Row([Stack([Space(9), Heading(title)]), lines], [FIT, REST], 5)
    return Stack([Space(5), Heading(title), lines])


def game_values(character: Character) -> list[tuple[KeyPath, Any]]:
    """A character's single values, without those that every game has, such as the name."""
    return leaves({key: value for key, value in dump(character).items() if key not in keys_of(Character)})


def field_name(path: KeyPath, part: int = 1) -> str:
    """ "spells-3-cost", or "notes+2" for a continuation. A dot would mean a child field to a PDF."""
    name = "-".join(str(step + 1) if isinstance(step, int) else step for step in path)
    return name if part == 1 else f"{name}+{part}"


def field_path(name: str) -> tuple[KeyPath, int]:
    """The path and part of a field's name."""
    name, _, part = name.partition("+")
    path = tuple(int(step) - 1 if _is_count(step) else step for step in name.split("-"))
    return path, int(part) if _is_count(part) else 1


def _is_count(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) < 5 and int(text) > 0


def leaves(data: Any, path: KeyPath = ()) -> list[tuple[KeyPath, Any]]:
    """Every single value in JSON-like data, with its path."""
    found = []
    for step, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, (dict, list)):
            found += leaves(value, (*path, step))
        else:
            found.append(((*path, step), value))
    return found
