"""What a game puts in a kit: the game master's page, the back of a name tent, and cards to cut out."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from .adventure import Role
from .art import Align, Drawing, Group, Part, Shape, line, rectangle
from .blocks import WRITING_LINE
from .book import HOUSE_MARK as HOUSE_MARK
from .book import house_mark
from .ruleset import C, Ruleset
from .sheet import game_values
from .wording import Run as Run
from .wording import Words as Words

RULING_MARK = "*"
_TICK = 12
_BOX = Shape(rectangle(0, 0, _TICK, _TICK, 1.5), None, "black", 0.7)
_MARK = Shape(line((2.6, 6.4), (5, 9.2), (9.6, 2.8)), None, "black", 1.5)


class Column(NamedTuple):
    """A column of a grid. Those with no width share what the others leave."""

    title: Words = ""
    width: float | None = None
    align: Align = "left"


Row = Sequence[Words]


class Grid(NamedTuple):
    """A small table under a heading. It stands beside the others, unless it `has_own_frame`."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    width: float | None = None
    has_own_frame: bool = False


class Card(NamedTuple):
    """Something to hand across the table. Without a name, it has a line to write one on."""

    kind: str
    name: str = ""
    details: Sequence[Words] = ()
    rule: Words = ""


class TableAids(Generic[C]):
    """The aids that any game has: its characters' values in a plain list. A game's own class says more."""

    host: ClassVar[str] = "Game master"
    """What the game calls whoever runs it, unless its words have "kit.host"."""
    has_rulings: ClassVar[bool] = False
    """Whether its words mark our rulings with an asterisk, which each page, tent and card then explains."""
    marks_changes: ClassVar[bool] = True
    """Whether they have a dagger wherever the house changed a rule."""
    has_adventures: ClassVar[bool] = False
    """Whether it gives each character a `role`, so that its tables can have adventures."""

    def __init__(self, game: Ruleset[C, Any]) -> None:
        self.game, self.words = game, game.words

    def players(self) -> range | None:
        """The sizes of table that the game is for, if it says."""
        return None

    def dice(self, characters: Sequence[C]) -> Sequence[str | Run | Drawing]:
        """The dice to bring for these characters' players, if the game says."""
        return ()

    def scenery(self, width: float, height: float) -> Sequence[Part]:
        """A low picture that stands on its bottom edge, beside a title."""
        size = height - 4
        return [Group(self.game.look().emblem(size, size), width - size)]

    def columns(self) -> Sequence[Column]:
        """The columns beside the names on the game master's page. They share about 380 points."""
        return [Column(width=120), Column()]

    def rows(self, character: C) -> Sequence[Row]:
        """A character at a glance, in those columns."""
        return [[self.words.label(path), Run(self._in_words(value))] for path, value in game_values(character)]

    def under_name(self, character: C) -> Sequence[Words]:
        """Further lines below a character's name on that page."""
        return ()

    def reference(self) -> Sequence[Grid]:
        """What the game master looks up in play. The grids stand side by side, below the party."""
        return ()

    def reminder(self) -> Sequence[Words]:
        """A few lines for the player's side of a name tent."""
        return ()

    def cards(self, character: C) -> Sequence[Card]:
        """The cards for what a character owns."""
        return ()

    def blank_card(self) -> Card | None:
        """A card to fill in during play. Copies fill each table's page of cards."""
        return None

    def role(self, character: C, difficulties: Mapping[str, int]) -> Role:
        """A character's weak point and talents, for an adventure to call on."""
        return Role(None, ())

    def difficulties(self, party: Sequence[C]) -> Mapping[str, int]:
        """The number that an "easy", a "fair" and a "hard" scene sets this party, if the game has such numbers."""
        return {}

    def mark(self, *keys: str) -> str:
        """A dagger if the house changed any of these rules."""
        return house_mark(self.game, *keys)

    def _in_words(self, value: object) -> str:
        return self.words("yes" if value else "no").lower() if isinstance(value, bool) else str(value)


def tick_box(ticked: bool = False) -> Drawing:
    """A box to tick."""
    return Drawing(_TICK, _TICK, (_BOX, _MARK) if ticked else (_BOX,))


def writing_line(width: float, height: float = WRITING_LINE) -> Drawing:
    """A line to write on, in a line of text that is `height` tall."""
    level = height / 2 + 4.5
    return Drawing(width, height - 1, (Shape(line((0, level), (width, level)), None, "grey", 0.5),))
