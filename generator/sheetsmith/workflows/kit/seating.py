"""Who sits at which table."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from math import ceil

from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.problems import Problem, refusal
from ...core.words import counted, fold, listed, quote, spelled
from ...pages.kit.table import GameTable

_PREFIX = re.compile(r"table\b[ #]*(?=.)", re.IGNORECASE)
_PADDING = re.compile("^#?0*(?=[0-9]+$)")
_LONGEST_LABEL = 3
_NAMES_SHOWN = 4
_CROWD = 10


def seat(
    entries: Sequence[Entry], problems: list[Problem], tables: int | None = None, seats: int | None = None
) -> list[GameTable]:
    """Tables by each character's `table`, or dealt in order if `tables` or `seats` is given. A table has one game."""
    if tables or seats:
        if moved := next((entry for entry in entries if entry.character.table), None):
            message = "The tables were dealt afresh. To keep those given here, leave out --seats and --tables."
            problems.append(Problem(moved.place(("table",)), message, "note"))
        seated = _dealt(entries, tables, seats, set())
    else:
        seated = _as_given(entries, problems)
    made = _grouped(seated)
    problems += [*_seated_twice(entries), *_warnings(made)]
    return made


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
        more = [f"{len(rest) - _NAMES_SHOWN} more"] if len(rest) > _NAMES_SHOWN else []
        who = listed([quote(entry.name) for entry in rest[:_NAMES_SHOWN]] + more)
        where = listed(dict.fromkeys(_title(entry.character.table) for entry in dealt))
        message = f"No table is given for {who}, so the kit adds {where}. Fill in Table to seat them elsewhere."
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


def at_table(entry: Entry, name: str) -> Entry:
    """A character, moved to a table."""
    return replace(entry, character=replace(entry.character, table=name))


def _grouped(entries: Sequence[Entry]) -> list[GameTable]:
    groups: dict[tuple[str, AnyGame], list[Entry]] = {}
    for entry in entries:
        groups.setdefault((_label(entry.character.table).casefold(), entry.game), []).append(entry)
    ordered = sorted(groups, key=lambda key: _natural(key[0]))
    return [GameTable(_title(groups[key][0].character.table), key[1], groups[key]) for key in ordered]


def _natural(label: str) -> list[str | int]:
    """Sorts table 2 before table 10."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split("([0-9]+)", label))]


def _seated_twice(entries: Sequence[Entry]) -> Iterator[Problem]:
    """Someone who signed up twice, or whose sheet was saved twice. Pregens may share a name."""
    firsts: dict[tuple[str, str, str], Entry] = {}
    for entry in entries:
        player = entry.character.player
        first = firsts.setdefault((entry.game.id, fold(player), fold(entry.name)), entry)
        if first is not entry and entry.source and (player or first.source != entry.source):
            who = f"{quote(entry.name)}, played by {quote(player)}," if player else quote(entry.name)
            message = f"{who} is also at {first.place()}, and gets two seats. If that is one person, remove one."
            yield Problem(entry.place(), message, "warning")


def _warnings(tables: Sequence[GameTable]) -> Iterator[Problem]:
    firsts: dict[str, GameTable] = {}
    for table in tables:
        size, allowed, title = len(table.entries), table.aids.players(), table.game.title
        place = table.entries[0].place(("table",))
        name = table.title if len(table.title) < 30 else quote(table.title)
        if (other := firsts.setdefault(table.title.casefold(), table)) is not table:
            what = f"both {other.game.title} and {title}" if other.game.id != table.game.id else "two sets of rules"
            message = f"{name} has {what}, so the kit makes a table for each. Give one of them another Table."
            yield Problem(place, message, "warning")
        if allowed and size not in allowed:
            way_out = f"Split it, as with --seats {allowed[-1]}." if size > allowed[-1] else "Seat more players at it."
            limits = f"{spelled(allowed[0])} to {spelled(allowed[-1])}"
            yield Problem(
                place, f"{name} has {counted(size, 'player')}, but {title} is for {limits}. {way_out}", "warning"
            )
        elif not allowed and size > _CROWD:
            yield Problem(place, f"{name} has {size} players. To split them, use --seats or a Table column.", "note")
