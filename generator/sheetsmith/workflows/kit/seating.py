"""Who sits at which table."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from math import ceil

from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.origin import Id
from ...core.problems import Problem, refusal
from ...core.words import counted, first_few, fold, listed, quote, spelled
from ...pages.kit.table import GameTable
from .party import Party
from .record import Record

_PREFIX = re.compile(r"table\b[ #]*(?=.)", re.IGNORECASE)
_PADDING = re.compile("^#?0*(?=[0-9]+$)")
_LONGEST_LABEL = 3
_NAMES_SHOWN = 4
_CROWD = 10
_ELSEWHERE = "Fill in Table to seat them elsewhere."


def is_waiting(entry: Entry, record: Record) -> bool:
    """Whether a character is a spare that nobody has taken."""
    known = record.characters.get(Id.of(entry).character)
    return bool(known and known.spare and not entry.character.player)


def seat(party: Party, afresh: bool = False) -> None:
    """Write down a table for everyone who has none. Nobody moves, unless the settings have other limits than before."""
    own, record, problems = party.folder.settings, party.record, party.folder.problems
    limits = [own.tables, own.seats]
    afresh, record.limits = afresh or (any(limits) and limits != record.limits), limits
    if afresh and (moved := next((row for row in party.rows.values() if row.character.table), None)):
        record.overrules_tables = any("table" in (it.answers or {}) for it in record.characters.values())
        problems.append(
            Problem(moved.place(("table",)), "The tables were dealt afresh, by the kit's seats and tables.", "note")
        )
    rows = {key: at_table(row, "") if afresh else row for key, row in party.rows.items()}
    # A row whose game is unknown has no table to go to yet.
    rows = {key: row for key, row in rows.items() if "game" not in (row.typed or {})}
    spares = {key for key, row in rows.items() if record.characters[key].spare and not row.character.player}
    played = {row.game for key, row in rows.items() if key not in spares}
    waiting = {key: row for key, row in rows.items() if key in spares and row.game in played}
    playing = {key: row for key, row in rows.items() if key not in waiting}
    if any(row.character.table for row in playing.values()):
        seated = _in_free_seats(list(playing.values()), own.seats, problems)
    else:
        seated = _dealt(list(playing.values()), own.tables, own.seats, set())
    for key, row in zip([*playing, *waiting], [*seated, *_spread(list(waiting.values()), seated)], strict=True):
        if row.character.table != party.rows[key].character.table:
            party.set(key, table=row.character.table)


def tables_of(entries: Sequence[Entry], problems: list[Problem], is_spare: Callable[[Entry], bool]) -> list[GameTable]:
    """Seated characters by their tables, with a warning of each that is too full or has two games."""
    tables = _grouped(entries)
    problems += [*_seated_twice(entries), *_warnings(tables, is_spare)]
    return tables


def _in_free_seats(entries: Sequence[Entry], seats: int | None, problems: list[Problem]) -> list[Entry]:
    """Each character with no table at the emptiest of its game's. Tables are added for those who find no seat."""
    if all(entry.character.table for entry in entries):
        return list(entries)
    tables = _grouped([entry for entry in entries if entry.character.table])
    sizes = {table: len(table.entries) for table in tables}
    seated, waiting = list(entries), list[int]()
    for at, entry in enumerate(entries):
        if entry.character.table:
            continue
        table = min((it for it in tables if it.game is entry.game), key=sizes.__getitem__, default=None)
        if table and sizes[table] < (seats or _most(entry.game) or len(entries)):
            sizes[table] += 1
            seated[at] = at_table(entry, table.entries[0].character.table)
            problems.append(Problem(entry.place(), f"{_who([entry])} takes a free seat at {table.title}.", "note"))
        else:
            waiting.append(at)
    if rest := [entries[at] for at in waiting]:
        dealt = _dealt(rest, None, seats, {_label(entry.character.table) for entry in seated})
        for at, entry in zip(waiting, dealt, strict=True):
            seated[at] = entry
        message = f"No seat is free for {_who(rest)}, so the kit adds {_where(dealt)}. {_ELSEWHERE}"
        problems.append(Problem(rest[0].place(("table",)), message, "warning"))
    return seated


def _most(game: AnyGame) -> int | None:
    """The most players that a game is for."""
    allowed = GameTable("", game, ()).aids.players()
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
    return first_few((quote((it.is_unnamed and it.character.player) or it.name) for it in entries), _NAMES_SHOWN)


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


def _dealt(entries: Sequence[Entry], tables: int | None, seats: int | None, taken: set[str]) -> list[Entry]:
    """Each game's characters in order, at tables that differ in size by one at most."""
    parties: dict[AnyGame, list[Entry]] = {}
    for entry in entries:
        parties.setdefault(entry.game, []).append(entry)
    counts = {game: ceil(len(party) / (seats or _most(game) or len(party))) for game, party in parties.items()}
    if tables and not seats and sum(counts.values()) > tables:
        counts = dict.fromkeys(counts, 1)
    if tables and (least := sum(counts.values())) > tables:
        why = f"of {seats}" if seats else "as each has one game"
        raise refusal(
            "", f"{counted(len(entries), 'player')} need {least} tables {why}, not {tables}.", hint="Raise --tables."
        )
    while sum(counts.values()) < min(tables or 0, len(entries)):
        counts[max(counts, key=lambda game: len(parties[game]) / counts[game])] += 1
    names = (str(number) for number in count(1) if str(number) not in taken)
    seats_of: dict[AnyGame, list[str]] = {game: [] for game in parties}
    for game, party in parties.items():
        each, extra = divmod(len(party), counts[game])
        for index, name in enumerate(islice(names, counts[game])):
            seats_of[game] += [name] * (each + 1 if index < extra else each)
    free = {game: iter(tables) for game, tables in seats_of.items()}
    return [at_table(entry, next(free[entry.game])) for entry in entries]


def free_table(entries: Sequence[Entry]) -> str:
    """The lowest number that no table has."""
    taken = {_label(entry.character.table) for entry in entries}
    return next(str(number) for number in count(1) if str(number) not in taken)


def is_for_another_game(table: str, game: AnyGame, entries: Sequence[Entry]) -> bool:
    """Whether others sit at a table, and none of them plays this game."""
    played = {
        it.game.id for it in entries if table and _label(it.character.table).casefold() == _label(table).casefold()
    }
    return bool(played) and game.id not in played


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


def _seated_twice(entries: Sequence[Entry]) -> Iterator[Problem]:
    """Someone who signed up twice, or whose sheet was saved twice. Pregens may share a name."""
    firsts: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        player = entry.character.player
        first = firsts.setdefault((entry.game.id, fold(player), fold(entry.name)), entry)
        if first is not entry and player:
            who = f"{quote(entry.name)}, played by {quote(player)},"
            message = f"{who} is also at {first.place()}, and gets two seats. If that is one person, remove one."
            yield Problem(entry.place(), message, "warning")


def _warnings(tables: Sequence[GameTable], is_spare: Callable[[Entry], bool]) -> Iterator[Problem]:
    """Spares can make up a table's numbers, but never crowd it."""
    firsts: dict[str, GameTable] = {}
    for table in tables:
        size, allowed, title = len(table.entries), table.aids.players(), table.game.title
        size = max(sum(not is_spare(it) for it in table.entries), min(size, allowed[0] if allowed else 1))
        place = table.entries[0].place(("table",))
        name = table.title if len(table.title) < 30 else quote(table.title)
        if (other := firsts.setdefault(table.title.casefold(), table)) is not table:
            what = f"both {other.game.title} and {title}" if other.game.id != table.game.id else "two sets of rules"
            message = f"{name} has {what}, so the kit makes a table for each. Give one of them another Table."
            yield Problem(place, message, "warning")
        if allowed and size not in allowed:
            way_out = "Split it." if size > allowed[-1] else "Seat more players at it."
            hint = f"Try --seats {allowed[-1]}." if size > allowed[-1] else ""
            limits = f"{spelled(allowed[0])} to {spelled(allowed[-1])}"
            yield Problem(
                place,
                f"{name} has {counted(size, 'player')}, but {title} is for {limits}. {way_out}",
                "warning",
                hint=hint,
            )
        elif not allowed and size > _CROWD:
            yield Problem(place, f"{name} has {size} players. Split it if you like.", "note", hint="Try --seats.")
