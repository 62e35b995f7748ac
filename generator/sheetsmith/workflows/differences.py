"""How two versions of one character differ: by the moves that the history records, and then by what else was edited."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

from ..core.changes import Change, named_only, plain_changes
from ..core.character import KEPT_BY_SHEETSMITH, Character, Step
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.moves import Advancement, C, IllegalMove
from ..core.shape import keys_of
from ..core.words import counted


class Recorded(NamedTuple):
    """A move of the history, and what it did. An `objection` is why it cannot be made again from the old version."""

    step: Step
    changes: tuple[Change, ...] = ()
    objection: str = ""


@dataclass(frozen=True)
class Difference:
    """All that lies between two versions. A character that only one side has is None on the other."""

    old: Entry | None
    new: Entry | None
    recorded: tuple[Recorded, ...] = ()
    unrecorded: tuple[Change, ...] = ()

    @property
    def changes(self) -> list[Change]:
        """Every change, recorded or not."""
        return [*(change for move in self.recorded for change in move.changes), *self.unrecorded]

    @property
    def cost(self) -> int:
        """The level-ups or XP that the changes take."""
        return sum(change.cost for change in self.changes)

    @property
    def unexplained(self) -> list[Change]:
        """The changes that no legal advancement explains."""
        return [change for change in self.changes if change.against]


def difference(old: Entry, new: Entry) -> Difference:
    """Compare two versions in one game, under the rules of the new."""
    game, character, last = new.game, named_only(old.character), named_only(new.character)
    earlier, later = character.history, last.history
    continued = _moves(later[: len(earlier)]) == _moves(earlier)
    recorded, rest = [], list(_shared_changes(old, new))
    for step in later[len(earlier) :] if continued else ():
        try:
            edited, moved = _replayed(game.advancement() if old.legal else None, character, step, last)
        except IllegalMove as error:
            # Whatever the move did is then among the unrecorded changes.
            recorded.append(Recorded(step, objection=str(error)))
            continue
        rest += _game_changes(game, character, edited, one_move=True)
        recorded.append(Recorded(step, tuple(_game_changes(game, edited, moved, one_move=True))))
        character = moved
    rest += _game_changes(game, character, last)
    if later[: len(earlier)] != earlier:
        rest.append(Change("A story in the history has been retold.") if continued else _rewritten(earlier, later))
    return Difference(old, new, tuple(recorded), tuple(rest))


def changes_made(old: Entry, new: Entry) -> list[Change]:
    """What one move, or the end of one game, has just done to a character."""
    if len(new.character.history) == len(old.character.history) + 1:
        return _game_changes(new.game, old.character, new.character, one_move=True)
    return difference(old, new).changes


def _replayed(advancement: Advancement[C] | None, character: C, step: Step, later: C) -> tuple[C, C]:
    """The character just before a recorded move, and just after it. Raises IllegalMove."""
    if advancement is None:
        raise IllegalMove("It takes a legal character, in a game that has moves.")
    try:
        return character, advancement.replay(character, step, later)
    except IllegalMove:
        with suppress(IllegalMove):
            edited = advancement.groundwork(character, step, later)
            return edited, advancement.replay(edited, step, later)
        raise


def _game_changes(game: AnyGame, old: Any, new: Any, one_move: bool = False) -> list[Change]:
    """What differs in a game's own keys."""
    advancement = game.advancement()
    return list(advancement.changes(old, new, one_move) if advancement else plain_changes(old, new, keys_of(Character)))


def _shared_changes(old: Entry, new: Entry) -> Iterator[Change]:
    # A portrait's path depends on where the file is, so the pictures themselves are compared.
    others = keys_of(type(new.character)).keys() - keys_of(Character).keys()
    yield from plain_changes(old.character, new.character, {*others, *KEPT_BY_SHEETSMITH, "portrait"})
    if old.picture != new.picture:
        yield Change("There is a new portrait." if new.picture else "The portrait is gone.")
    if old.game.rules != new.game.rules:
        text = f"The rules went from {rules_of(old.game)} to {rules_of(new.game)}."
        yield Change(text, against="Prices here follow the later rules. Give --rules to use one set for both.")


def rules_of(game: AnyGame) -> str:
    """Such as "house rules (starting_value 7)", or "the book's"."""
    keys = game.house.changes if game.house else ()
    changed = ", ".join(f"{key} {str(attrgetter(key)(game.rules)).lower()}" for key in keys)
    return f"house rules ({changed})" if changed else "the book's"


def _moves(history: tuple[Step, ...]) -> list[tuple[str, tuple[str, ...]]]:
    return [(step.move, step.args) for step in history]


def _rewritten(earlier: tuple[Step, ...], later: tuple[Step, ...]) -> Change:
    if earlier[: len(later)] == later:
        text = f"The history has lost {counted(len(earlier) - len(later), 'move')} from its end."
        return Change(text, against="Moves are only ever added. Is the older version given first?")
    return Change("The history has been rewritten.", against="Moves are only ever added.")
