"""Which character is meant: by a name that the user gave, or by what it is most like."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..core.character import KEPT_BY_SHEETSMITH
from ..core.checking import check_node
from ..core.document import to_node
from ..core.entry import Entry
from ..core.game import AnyGame
from ..core.header import pop_game
from ..core.kinds import Kind, Text
from ..core.origin import data_of, restored
from ..core.problems import Place, Problem, SheetsmithError, refusal
from ..core.shape import ListOf, Record, keys_of
from ..core.words import closest, counted, first_few, fold, listed, quote

_NAMES_SHOWN = 12

_Value = tuple[str, str]
"""A key of a character, and one value from under it."""


def pick(entries: Sequence[Entry], name: str | None, where: object = "") -> Entry:
    """The character with this name, or else player, or else number from 1, or else part of a name or player.

    No name is needed where there is only one.
    """
    if name is None and len(entries) == 1:
        return entries[0]
    if name is None:
        how = "Pick one with --name, or take them all with --all."
        raise refusal(where, f"There are {counted(len(entries), 'character')} here: {names_of(entries)}. {how}")
    names, players = [entry.name for entry in entries], [entry.character.player for entry in entries]
    wanted, every = fold(name), range(len(entries))
    found = (
        [at for at in every if fold(names[at]) == wanted]
        or [at for at in every if wanted and fold(players[at]) == wanted]
        or [at for at in every if name == str(at + 1)]
        or [at for at in every if wanted.strip() and (wanted in fold(names[at]) or wanted in fold(players[at]))]
    )
    if len(found) == 1:
        return entries[found[0]]
    if found:
        fits = first_few((quote(names[at]) + (players[at] and f" ({players[at]})") for at in found), _NAMES_SHOWN)
        numbers = listed((f"--name {at + 1}" for at in found[:_NAMES_SHOWN]), "or")
        message = f"{quote(name)} fits {len(found):,} characters: {fits}. Pick by their order: {numbers}."
        raise refusal(where, message)
    near = closest(name, [*filter(None, players), *names])
    advice = f"Did you mean {quote(near)}?" if near else f"Choose from {names_of(entries)}."
    raise refusal(where, f"No character or player here is called {quote(name)}. {advice}")


def pick_each(entries: Sequence[Entry], names: Iterable[str], where: object = "") -> list[Entry]:
    """The characters that these names pick, once each and in their own order. Raises for every name that picks none."""
    picked: set[int] = set()
    problems: list[Problem] = []
    for name in dict.fromkeys(names):
        try:
            picked.add(id(pick(entries, name, where)))
        except SheetsmithError as error:
            problems += error.problems
    if problems:
        raise SheetsmithError(problems)
    return [entry for entry in entries if id(entry) in picked]


def names_of(entries: Sequence[Entry]) -> str:
    """Some characters as a message lists them."""
    return first_few((quote(entry.name) for entry in entries), _NAMES_SHOWN)


def from_data(game: AnyGame, data: Mapping[str, Any]) -> Entry:
    """A character that a sheet or a kit remembers. What cannot be read in it holds its default."""
    return check_node(game, pop_game(to_node({**data, "format": ""}, Place()), [])[0])


def as_handed_out(entry: Entry) -> Entry:
    """A character with only the name and player that its sheet was drawn with, as far as that tells."""
    if not (entry.past and entry.past.origin):
        return entry
    drawn = restored(entry.past.origin, filter(None, [entry.past.handed_out, data_of(entry)]))
    return replace(
        entry, character=replace(entry.character, name=drawn.get("name", ""), player=drawn.get("player", ""))
    )


def is_one_name(one: str, other: str) -> bool:
    """Maya is Maya Chen, but Leo Chen may be her brother, with the same address."""
    first, second = (set(map(fold, name.split())) for name in (one, other))
    return first <= second or second <= first


def values_of(character: Any) -> Iterator[tuple[str, Kind, Any]]:
    """Each single value that describes a character, with its kind and the character's key that it is under."""

    def single(kind: Kind, value: Any) -> Iterator[tuple[Kind, Any]]:
        if isinstance(kind, ListOf) and value:
            yield from (found for item in value for found in single(kind.item, item))
        elif isinstance(kind, Record) and value:
            keys = keys_of(kind.model)
            yield from (found for name in keys for found in single(keys[name].kind, getattr(value, name)))
        elif value:
            yield kind, value

    for name, spec in keys_of(type(character)).items():
        if name not in (*KEPT_BY_SHEETSMITH, "portrait"):
            yield from ((name, *found) for found in single(spec.kind, getattr(character, name)))


class _Profile(NamedTuple):
    game: str
    name: str
    player: str
    file: str
    texts: frozenset[_Value]
    values: frozenset[_Value]

    @classmethod
    def of(cls, entry: Entry, file: str) -> "_Profile":
        found = [(key, kind, fold(str(value))) for key, kind, value in values_of(entry.character)]
        texts = frozenset((key, text) for key, kind, text in found if isinstance(kind, Text) and key != "table")
        values = frozenset((key, text) for key, _, text in found) | ({("", file)} if file else set())
        return cls(entry.game.id, fold(entry.character.name), fold(entry.character.player), file, texts, values)


class Match(NamedTuple):
    """The candidates that a character may be, by index, and whether it is surely the only one of them."""

    likely: list[int]
    sure: bool


class Candidates:
    """Characters among which to find another version of one. `files` are the names that their sheets were given."""

    def __init__(self, entries: Sequence[Entry], files: Sequence[str] = ()) -> None:
        self._profiles = [_Profile.of(entry, files[at] if files else "") for at, entry in enumerate(entries)]

    def add(self, entry: Entry) -> None:
        self._profiles.append(_Profile.of(entry, ""))

    def match(self, entry: Entry, file: str = "", may_be_renamed: bool = False) -> Match:
        """A candidate is likely if `entry` has half of its texts, unless another shares all the same values and more.

        Groups hand one set of traits to several people, so another name or player makes a match unsure. With
        `may_be_renamed`, only both do.
        """
        own = _Profile.of(entry, file)
        shared = {at: own.values & other.values for at, other in enumerate(self._profiles) if _resembles(own, other)}
        most = max(shared.values(), key=len, default=frozenset())
        likely = sorted((at for at in shared if not shared[at] < most), key=lambda at: -len(shared[at]))
        if len(likely) != 1:
            return Match(likely, False)
        other = self._profiles[likely[0]]
        renamed, handed_on = _differ(own.name, other.name), _differ(own.player, other.player)
        if may_be_renamed or _same(own.file, other.file):
            return Match(likely, not (renamed and handed_on))
        return Match(likely, not handed_on and (not renamed or _same(own.player, other.player)))


def _resembles(own: _Profile, other: _Profile) -> bool:
    if own.game != other.game:
        return False
    if _same(own.name, other.name) and (_same(own.player, other.player) or _same(own.file, other.file)):
        return True
    return 2 * len(own.texts & other.texts) >= max(1, len(other.texts))


def _same(one: str, other: str) -> bool:
    return bool(one) and one == other


def _differ(one: str, other: str) -> bool:
    return bool(one and other) and one != other
