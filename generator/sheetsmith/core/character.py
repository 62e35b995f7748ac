"""What the characters of every game have in common."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from . import limits
from .kinds import Name, Text, Tick
from .problems import Severity
from .shape import ListOf, Record, key
from .words import KeyPath, fold

PARTY = 6
"""The usual number of players at a table."""
FORMAT = 1
"""The version of character files, rosters, house rules and saved sheets that this release writes."""


@dataclass(frozen=True)
class Step:
    """One move in a character's history."""

    move: str = key(Text(), "The move, as `sheetsmith advance` names it.", "", needed="{} needs a move. Add one.")
    args: tuple[str, ...] = key(ListOf(Text()), "What the move was made on.", ())
    story: str = key(Text(limits.NOTES_LENGTH), "What happened.", "")


@dataclass(frozen=True, kw_only=True)
class Character:
    """The keys that every game shares. A game's character adds its own."""

    name: str = key(
        Name(),
        "The character's name. Leave it out for the player to choose.",
        "",
        also_called=("Character", "Character Name", "Character's Name", "PC", "PC Name"),
    )
    player: str = key(
        Name(),
        "Who plays the character.",
        "",
        also_called=("Player Name", "Player's Name", "Played By"),
    )
    table: str = key(
        Text(),
        "The table at which they sit, at an event.",
        "",
        last=True,
        also_called=("Table Number", "Table No"),
    )
    notes: str = key(
        Text(limits.NOTES_LENGTH),
        "Anything else. Long notes continue on another page.",
        "",
        last=True,
    )
    portrait: str = key(Text(), "A picture, relative to this file.", "", last=True)
    large_print: bool = key(
        Tick(),
        "Whether the player's sheet and handout are in large print.",
        False,
        last=True,
        also_called=("Large Type", "Large Text"),
    )
    away: bool = key(
        Tick("is away", "is back"),
        "Whether the player is away: they keep their seat, and get no pages.",
        False,
        last=True,
    )
    history: tuple[Step, ...] = key(
        ListOf(Record(Step), limits.HISTORY_LENGTH), "Kept by `sheetsmith advance`, oldest first.", (), last=True
    )
    sheetsmith_id: str = key(
        Text(), "Kept by `sheetsmith kit`, to match returned sheets to this character.", "", last=True, compare=False
    )


KEPT_BY_SHEETSMITH = ("history", "sheetsmith_id")
"""The keys that nobody types."""


class Fault(NamedTuple):
    """A broken rule, and the value that breaks it."""

    path: KeyPath
    message: str
    severity: Severity = "error"
    hint: str = ""


class Missing(Fault):
    """A fault of a character that is only unfinished, which may be completed or printed as a draft."""

    __slots__ = ()


class Named(Protocol):
    """An item of one of a character's lists, known by its name."""

    @property
    def name(self) -> str: ...


def name_key(about: str) -> str:
    """Declare the `name` of a named thing."""
    declared: str = key(Text(), about, "", needed="{} has no name. Give it one, or remove the rest of it.")
    return declared


def repeats(things: Iterable[Named]) -> Iterator[tuple[int, str]]:
    """The index and name of each thing that is named like an earlier one."""
    seen = set()
    for index, thing in enumerate(things):
        if thing.name and fold(thing.name) in seen:
            yield index, thing.name
        seen.add(fold(thing.name))
