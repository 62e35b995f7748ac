"""Which character of a kit a row without an ID is."""

from collections.abc import Callable, Mapping, Sequence

from ...core.entry import Entry
from ...core.origin import data_of, fingerprint
from ...core.words import fold
from ..identity import Candidates, is_one_name
from ..people import Likeness, is_mistyped, likeness


def pair(rows: Sequence[Entry], known: Mapping[str, Entry], is_the_roster: bool = False) -> dict[int, str]:
    """By its index, the ID of each row that is surely one of the `known`. Of two that fit alike, the first is taken."""
    pairs: dict[int, str] = {}
    free = dict(known)

    def by(mark: Callable[[Entry], object], fits: Callable[[Entry, Entry], bool] = lambda row, other: True) -> None:
        waiting: dict[object, list[str]] = {}
        for key, entry in free.items() if len(pairs) < len(rows) else ():
            if found := mark(entry):
                waiting.setdefault((entry.game.id, found), []).append(key)
        for at, row in enumerate(rows) if waiting else ():
            keys = () if at in pairs else waiting.get((row.game.id, mark(row)), ())
            if key := next((key for key in keys if key in free and fits(row, free[key])), ""):
                pairs[at] = key
                del free[key]

    by(lambda it: (it.identity, _values(it)))
    # An address is not a person, since families share one.
    by(lambda it: it.identity and _name(it) and (it.identity, _name(it)))
    by(lambda it: it.identity, _is_one)
    by(lambda it: _values(it, "table"))
    by(lambda it: _player(it) and _name(it) and (_player(it), _name(it)))
    by(_player, _is_one)
    # In a newer version of a list, a row that is left over was mended, and does not take someone else's place.
    if is_the_roster or _is_the_same_list(rows, list(known.values())):
        by(lambda it: it.identity, _is_mended)
        by(_player, _may_be_one)
    by(lambda it: _values(it, "player"), lambda row, other: _may_be_one(row, other) and _players_alike(row, other))
    left, keys = [at for at in range(len(rows)) if at not in pairs], list(free)
    if left and keys:
        among_known, among_rows = Candidates(list(free.values())), Candidates([rows[at] for at in left])
        for position, at in enumerate(left):
            likely, sure = among_known.match(rows[at], may_be_renamed=True)
            if sure and among_rows.match(other := free[keys[likely[0]]]).likely == [position]:
                has_its_name = _name(other) and _name(other) == _name(rows[at])
                if _may_be_one(rows[at], other) and (has_its_name or _players_alike(rows[at], other)):
                    pairs[at] = keys[likely[0]]
    return pairs


def _values(entry: Entry, *without: str) -> str:
    return fingerprint(data_of(entry) | dict.fromkeys(("away", *without), ""))


def _name(entry: Entry) -> str:
    return fold(entry.character.name)


def _player(entry: Entry) -> str:
    return fold(entry.character.player)


def _may_be_one(row: Entry, other: Entry) -> bool:
    return not (row.identity and other.identity) or row.identity == other.identity


def _is_one(row: Entry, other: Entry) -> bool:
    return likeness(row, other) is Likeness.ONE


def _is_mended(row: Entry, other: Entry) -> bool:
    """An answer whose name was corrected still has its time."""
    return bool(_player(row)) and _players_alike(row, other) and (not other.sent or row.sent == other.sent)


def _is_the_same_list(rows: Sequence[Entry], known: Sequence[Entry]) -> bool:
    """Whether it has most of the people besides any one, or the one that there is."""
    marks = {it for row in rows for it in (row.identity, _player(row)) if it}
    others = sum(bool(marks & {it.identity, _player(it)}) for it in known) - 1
    return 2 * others >= len(known) - 1


def _players_alike(row: Entry, other: Entry) -> bool:
    one, two = row.character.player, other.character.player
    return is_one_name(one, two) or is_mistyped(one, two)
