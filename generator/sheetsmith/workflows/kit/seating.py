"""Who sits at which table."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, islice
from math import ceil
from typing import NamedTuple

from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.problems import Place, Problem, refusal
from ...core.words import counted, fold, listed, quote, spelled
from ...pages.kit.table import GameTable
from ..identity import Id
from .records import Records

_PREFIX = re.compile(r"table\b[ #]*(?=.)", re.IGNORECASE)
_PADDING = re.compile("^#?0*(?=[0-9]+$)")
_LONGEST_LABEL = 3
_NAMES_SHOWN = 4
_CROWD = 10
_ELSEWHERE = "Fill in Table to seat them elsewhere."


class Limits(NamedTuple):
    """How many tables were asked for, and how many players at most at each."""

    tables: int | None = None
    seats: int | None = None

    @classmethod
    def recorded(cls, choices: Mapping[str, object]) -> "Limits":
        return cls(*(it if isinstance(it := choices.get(name), int) and it > 0 else None for name in cls._fields))


def seat(
    entries: Sequence[Entry],
    problems: list[Problem],
    tables: int | None = None,
    seats: int | None = None,
    spares: Sequence[Entry] = (),
    sign_ups: Container[Place] = (),
) -> list[GameTable]:
    """Tables by each character's `table`, or dealt in order if `tables` or `seats` is given. A table has one game.

    `spares` are then spread over the tables, unless they have one. They take no seat from a player. `sign_ups` are
    the roster rows that came with a player and no ID: reading has already warned of a player who is in two.
    """
    if tables or seats:
        if moved := next((entry for entry in entries if entry.character.table), None):
            message = "The tables were dealt afresh. To keep those given here, leave out --seats and --tables."
            problems.append(Problem(moved.place(("table",)), message, "note"))
        seated = _dealt(entries, tables, seats, set())
    else:
        seated = _as_given(entries, problems)
    spares = _spread([at_table(it, "") if tables or seats else it for it in spares], seated)
    made = _grouped([*seated, *spares])
    problems += [*_seated_twice(entries, sign_ups), *_warnings(made, set(map(id, spares)))]
    return made


def as_last_seated(entries: Sequence[Entry], last: Records, overrule: bool) -> list[Entry]:
    """Each character with no table at the one that it had. With `overrule`, the tables that are given do not count.

    So does a player who comes with a new character of the same game, or who spells their own name otherwise.
    """
    seated = {key: record.data for key, record in last.items() if record.sheet}
    playing = {Id.of(entry).character for entry in entries}
    left = {
        (it.get("game"), known_by, fold(str(it[known_by]))): it
        for key, it in seated.items()
        for known_by in ("player", "name")
        if key not in playing and it.get(known_by)
    }
    kept = []
    for entry in entries:
        was = (
            seated.get(Id.of(entry).character)
            or left.pop((entry.game.id, "player", fold(entry.character.player)), None)
            or left.pop((entry.game.id, "name", fold(entry.character.name)), {})
        )
        kept.append(entry if entry.character.table and not overrule else at_table(entry, str(was.get("table", ""))))
    return kept


def in_free_seats(entries: Sequence[Entry], limits: Limits, problems: list[Problem]) -> list[Entry]:
    """Each character with no table at the emptiest of its game's. Tables are added for those who find no seat."""
    tables = _grouped([entry for entry in entries if entry.character.table])
    sizes = {table: len(table.entries) for table in tables}
    seated, waiting = list(entries), dict[AnyGame, list[int]]()
    for at, entry in enumerate(entries):
        if entry.character.table:
            continue
        table = min((it for it in tables if it.game is entry.game), key=sizes.__getitem__, default=None)
        if table and sizes[table] < (_seats(entry, limits) or len(entries)):
            sizes[table] += 1
            seated[at] = at_table(entry, table.entries[0].character.table)
            problems.append(Problem(entry.place(), f"{_who([entry])} takes a free seat at {table.title}.", "note"))
        else:
            waiting.setdefault(entry.game, []).append(at)
    for places in waiting.values():
        rest, taken = [entries[at] for at in places], {_label(entry.character.table) for entry in seated}
        dealt = _dealt(rest, None, _seats(rest[0], limits), taken)
        for at, entry in zip(places, dealt, strict=True):
            seated[at] = entry
        message = f"No seat is free for {_who(rest)}, so the kit adds {_where(dealt)}. {_ELSEWHERE}"
        problems.append(Problem(rest[0].place(("table",)), message, "warning"))
    return seated


def _seats(entry: Entry, limits: Limits) -> int | None:
    """The most players at a table of a character's game. Someone who asked only for so many tables set no limit."""
    if limits.seats or limits.tables:
        return limits.seats
    allowed = GameTable("", entry.game, ()).aids.players()
    return allowed[-1] if allowed else None


def _spread(spares: Sequence[Entry], seated: Sequence[Entry]) -> list[Entry]:
    """Each spare with no table at the one of its game that has the fewest spares, and then the fewest players."""
    tables = _grouped(seated) if spares else []
    waiting = Counter((_label(it.character.table).casefold(), it.game) for it in spares)

    def key(table: GameTable) -> tuple[str, AnyGame]:
        return _label(table.entries[0].character.table).casefold(), table.game

    placed = []
    for spare in spares:
        if not spare.character.table:
            own = (table for table in tables if table.game is spare.game)
            table = min(own, key=lambda it: (waiting[key(it)], len(it.entries)))
            waiting[key(table)] += 1
            spare = at_table(spare, table.entries[0].character.table)
        placed.append(spare)
    return placed


def _who(entries: Sequence[Entry]) -> str:
    more = [f"{len(entries) - _NAMES_SHOWN} more"] if len(entries) > _NAMES_SHOWN else []
    return listed([quote((it.is_unnamed and it.character.player) or it.name) for it in entries[:_NAMES_SHOWN]] + more)


def _where(entries: Sequence[Entry]) -> str:
    return listed(dict.fromkeys(_title(entry.character.table) for entry in entries))


def _label(name: str) -> str:
    """ "3" for "3", "03" and "Table 3"."""
    name = " ".join(name.split())
    prefix = _PREFIX.match(name)
    return _PADDING.sub("", name[prefix.end() :] if prefix else name)


def _title(name: str) -> str:
    """ "Table 3" and "Table B", but "The Library"."""
    label = _label(name)
    return f"Table {label}" if len(label) <= _LONGEST_LABEL or _PREFIX.match(name) else label


def _as_given(entries: Sequence[Entry], problems: list[Problem]) -> list[Entry]:
    placed = [entry for entry in entries if entry.character.table]
    rest = [entry for entry in entries if not entry.character.table]
    dealt = _dealt(rest, None, None, {_label(entry.character.table) for entry in placed})
    if placed and rest:
        message = f"No table is given for {_who(rest)}, so the kit adds {_where(dealt)}. {_ELSEWHERE}"
        problems.append(Problem(rest[0].place(("table",)), message, "warning"))
    return placed + dealt


def _dealt(entries: Sequence[Entry], tables: int | None, seats: int | None, taken: set[str]) -> list[Entry]:
    """Each game's characters in order, at tables that differ in size by one at most."""
    parties: dict[AnyGame, list[Entry]] = {}
    for entry in entries:
        parties.setdefault(entry.game, []).append(entry)
    counts = {game: ceil(len(party) / seats) if seats else 1 for game, party in parties.items()}
    if tables and (least := sum(counts.values())) > tables:
        why = f"of {seats}" if seats else "as each has one game"
        raise refusal("", f"{counted(len(entries), 'player')} need {least} tables {why}, not {tables}. Raise --tables.")
    while sum(counts.values()) < min(tables or 0, len(entries)):
        counts[max(counts, key=lambda game: len(parties[game]) / counts[game])] += 1
    names = (str(number) for number in count(1) if str(number) not in taken)
    dealt: list[Entry] = []
    for game, party in parties.items():
        each, extra = divmod(len(party), counts[game])
        waiting = iter(party)
        for index, name in enumerate(islice(names, counts[game])):
            dealt += (at_table(entry, name) for entry in islice(waiting, each + 1 if index < extra else each))
    return dealt


def free_table(entries: Sequence[Entry]) -> str:
    """The lowest number that no table has."""
    taken = {_label(entry.character.table) for entry in entries}
    return next(str(number) for number in count(1) if str(number) not in taken)


def at_table(entry: Entry, name: str) -> Entry:
    """A character, moved to a table."""
    return replace(entry, character=replace(entry.character, table=name))


def _grouped(entries: Sequence[Entry]) -> list[GameTable]:
    groups: dict[tuple[str, AnyGame], list[Entry]] = {}
    for entry in entries:
        groups.setdefault((_label(entry.character.table).casefold(), entry.game), []).append(entry)
    ordered = sorted(groups, key=lambda key: _natural(key[0]))
    return [_table(groups[key]) for key in ordered]


def _table(entries: Sequence[Entry]) -> GameTable:
    name = entries[0].character.table
    title, label = _title(name), _label(name)
    return GameTable(title, entries[0].game, entries, label if title != label else "")


def _natural(label: str) -> list[str | int]:
    """Sorts table 2 before table 10."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split("([0-9]+)", label))]


def _seated_twice(entries: Sequence[Entry], already_told: Container[Place]) -> Iterator[Problem]:
    """Someone who signed up twice, or whose sheet was saved twice. Pregens may share a name."""
    firsts: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        player = entry.character.player
        first = firsts.setdefault((entry.game.id, fold(player), fold(entry.name)), entry)
        if first.place() in already_told and entry.place() in already_told:
            continue
        if first is not entry and entry.source and (player or first.source != entry.source):
            who = f"{quote(entry.name)}, played by {quote(player)}," if player else quote(entry.name)
            message = f"{who} is also at {first.place()}, and gets two seats. If that is one person, remove one."
            yield Problem(entry.place(), message, "warning")


def _warnings(tables: Sequence[GameTable], spares: Container[int]) -> Iterator[Problem]:
    """`spares` has the id() of each. They can make up a table's numbers, but never crowd it."""
    firsts: dict[str, GameTable] = {}
    for table in tables:
        size, allowed, title = len(table.entries), table.aids.players(), table.game.title
        size = max(sum(id(it) not in spares for it in table.entries), min(size, allowed[0] if allowed else 1))
        place = table.entries[0].place(("table",))
        name = table.title if len(table.title) < 30 else quote(table.title)
        if (other := firsts.setdefault(table.title.casefold(), table)) is not table:
            what = f"both {other.game.title} and {title}" if other.game.id != table.game.id else "two sets of rules"
            message = f"{name} has {what}, so the kit makes a table for each. Give one of them another Table."
            yield Problem(place, message, "warning")
        if allowed and size not in allowed:
            way_out = f"Split it. Try --seats {allowed[-1]}." if size > allowed[-1] else "Seat more players at it."
            limits = f"{spelled(allowed[0])} to {spelled(allowed[-1])}"
            yield Problem(
                place, f"{name} has {counted(size, 'player')}, but {title} is for {limits}. {way_out}", "warning"
            )
        elif not allowed and size > _CROWD:
            yield Problem(place, f"{name} has {size} players. Split it if you like. Try --seats.", "note")
