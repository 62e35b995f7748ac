"""Random legal characters."""

from collections.abc import Iterable
from pathlib import Path
from random import SystemRandom

from ..core import limits
from ..core.decks import PARTY
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.problems import Problem, refusal
from .pregen_batch import Batch
from .themes import load_themes, pregens_of

MOST_ADVANCE = 1_000


def new_seed() -> str:
    """A seed that is short enough to note down."""
    return str(SystemRandom().randrange(100_000, 1_000_000))


def pregen(
    game: AnyGame,
    count: int,
    *,
    seed: int | str | None = None,
    theme: str | None = None,
    words: Path | None = None,
    advance: int = 0,
    names: bool = True,
    rerolls: Iterable[int] = (),
    party: int = PARTY,
    encoding: str = "",
    notes: list[Problem] | None = None,
) -> list[Entry]:
    """`count` characters under the game's rules, each with `advance` level-ups or XP.

    They sit in parties of `party`, which share nothing while the tables allow it. `rerolls` are seats, counted from 1,
    to draw again. A seed of 7 is the seed "7". Raises SheetsmithError for a theme or words that will not do, and
    ValueError for a number that is out of range. `encoding` is that of `words`, and `notes` takes notes on that file.
    """
    rerolls = list(rerolls)
    _require("count", count, 0, limits.CHARACTERS)
    _require("advance", advance, 0, MOST_ADVANCE)
    _require("party", party, 1, limits.CHARACTERS)
    for seat in rerolls:
        _require("a seat to reroll", seat, 1, count)
    # With the game in the seed, two games at one event do not get the same names.
    own_seed = f"{game.id}/{new_seed() if seed is None else seed}"
    batch = Batch(pregens_of(game), load_themes(game, theme, words, encoding, notes), own_seed, party, advance)
    if not batch.deck:
        raise refusal(
            words or "", "No character can be made from these tables. Add entries, or remove tags that rule them out."
        )
    return [Entry(game, character) for character in batch.characters(count, [seat - 1 for seat in rerolls], names)]


def _require(what: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise ValueError(f"{what} must be from {low:,} to {high:,}, not {value:,}")
