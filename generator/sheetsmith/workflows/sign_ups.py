"""From a list's rows to the people who play: without those who cancelled, and with each person's answers as one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from ..core.checking import check_node
from ..core.document import Node
from ..core.entry import Entry
from ..core.header import pop_game
from ..core.problems import Place, Problem
from ..core.shape import is_empty
from ..core.typed import typed_values
from ..core.words import fold, quote
from .load import Report
from .new_characters import as_new
from .people import Likeness, likeness, signed_as

_COMPARED = 20
"""How many of those with the same name or address a row is compared with, so that the time stays linear."""


def settle_sign_ups(report: Report, latest: bool) -> None:
    """With `latest`, a person's rows become one. Otherwise, or if that is unsure, they get a warning."""
    rows = _oldest_first([entry for entry in report.entries if entry.place().cell])
    said, instead = list[Problem](), dict[int, Entry | None]()
    instead |= dict.fromkeys(id(row) for row in rows if _cancels(row))
    people = _people([row for row in rows if _cancels(row) != "row"], said)
    for row in (*(row for row in rows if _cancels(row) == "row"), *(own[-1] for own in people if _cancels(own[-1]))):
        said.append(Problem(row.place(), f"This says that {signed_as(row)} is not coming, so it is left out.", "note"))
    for own in people:
        *earlier, last = own if latest else [it for it in own if id(it) not in instead] or own[-1:]
        said += (_left_out(it, last) if latest else _twice(it, last) for it in earlier if id(it) not in instead)
        if latest and earlier:
            instead |= dict.fromkeys(map(id, earlier))
            instead.setdefault(id(last), _together(own))
    if instead:
        old = {id(problem) for entry in report.entries if id(entry) in instead for problem in entry.problems}
        old -= {id(problem) for entry in report.entries if id(entry) not in instead for problem in entry.problems}
        report.entries = list(filter(None, (instead.get(id(entry), entry) for entry in report.entries)))
        new = (problem for entry in filter(None, instead.values()) for problem in entry.problems)
        report.problems = list(dict.fromkeys([*(it for it in report.problems if id(it) not in old), *new]))
    report.problems += said


def _cancels(row: Entry) -> str:
    return row.document.cancels if row.document else ""


def _oldest_first(rows: list[Entry]) -> list[Entry]:
    """By their times, and otherwise in the list's order, which some forms give with the newest first."""
    if not any(row.sent for row in rows):
        return rows
    from ..formats.roster.timestamps import moments

    when = moments(row.sent or "" for row in rows)
    times = [when[row.sent] for row in rows if row.sent in when]
    rows = rows[::-1] if times and times[0] > times[-1] and times == sorted(times, reverse=True) else rows
    # A row with no time was typed in, and keeps its place.
    timed = iter(sorted((row for row in rows if row.sent in when), key=lambda row: when[row.sent or ""]))
    return [next(timed) if row.sent in when else row for row in rows]


def _people(rows: Sequence[Entry], said: list[Problem]) -> list[list[Entry]]:
    """Each person's rows. A row that may be someone's, or either of two people's, stands alone with a warning."""
    people: list[list[Entry]] = []
    known_by: dict[str, dict[int, list[Entry]]] = {}
    for row in rows:
        marks = [known_by.setdefault(it, {}) for it in (row.identity, fold(row.character.player)) if it]
        others = {at: mark[at] for mark in marks for at in islice(reversed(mark), _COMPARED)}
        found = {at: {_likeness(row, it) for it in own[-_COMPARED:]} for at, own in others.items()}
        alike = [at for at, it in found.items() if it != {Likeness.TWO}]
        sure = [at for at in alike if Likeness.ONE in found[at] and Likeness.TWO not in found[at]]
        if len(sure) != 1:
            said += (may_be_one(people[at][-1], row) for at in alike[:1])
            people.append([])
        at = sure[0] if len(sure) == 1 else len(people) - 1
        people[at].append(row)
        for mark in marks:
            mark[at] = people[at]
    return people


def _likeness(row: Entry, other: Entry) -> Likeness:
    """Two tickets of one order may both have the buyer's name. Nobody answers twice in the same moment."""
    found = likeness(row, other)
    is_one_order = ":" in (row.sent or "") and row.sent == other.sent and not row.character.name
    return Likeness.UNSURE if found is Likeness.ONE and is_one_order else found


def _together(rows: Sequence[Entry]) -> Entry:
    """The last row, with what only the earlier ones answered. A character of another game is a fresh start."""
    last = rows[-1]
    values: dict[str, Node] = {}
    found: list[Problem] = []
    for document in (row.document for row in rows if row.document and row.game is last.game):
        given = document.node.value if isinstance(document.node.value, dict) else {}
        values = {**values, **{key: _later(values.get(key), node) for key, node in given.items()}}
        found += document.problems
    if not last.document:
        return last
    node, notes = pop_game(Node(values, last.document.node.place), [])[0], list[Problem]()
    node = as_new(last.game, node, notes) if last.sent is not None else node
    whole = check_node(last.game, node)
    # What was wrong in a cell that was answered again no longer matters.
    used = {*whole.places.values(), *(it.place for it in last.document.problems)}
    pictured = next((it for it in reversed(rows) if it.character.portrait), last)
    problems = [*(it for it in found if it.place in used), *whole.problems, *notes]
    problems += (
        it for it in pictured.problems if pictured.character.portrait and it.place == whole.place(("portrait",))
    )
    return replace(
        last,
        character=replace(whole.character, portrait=pictured.character.portrait),
        picture=pictured.picture,
        places=whole.places,
        problems=tuple(dict.fromkeys(problems)),
        typed=None if last.typed is None else {**last.typed, **typed_values(last.game.character_type, node)},
        identity=next((it.identity for it in reversed(rows) if it.identity), ""),
    )


def _later(old: Node | None, new: Node) -> Node:
    """Where several questions feed one list, those that were skipped keep their items."""
    if old is None or is_empty(new):
        return old or new
    if not (isinstance(old.value, list) and isinstance(new.value, list)) or old.place.file != new.place.file:
        return new
    answered = {_column(item.place) for item in new.value}
    items = [*(item for item in old.value if _column(item.place) not in answered), *new.value]
    return new._replace(value=sorted(items, key=lambda item: (len(_column(item.place)), _column(item.place))))


def _column(place: Place) -> str:
    return (place.cell or "").rstrip("0123456789")


def may_be_one(earlier: Entry, later: Entry) -> Problem:
    """The warning for two rows that may be one person's."""
    who, other = (_who(it, later) for it in (later, earlier))
    message = f"{who} may be {other}, or someone else, so both have a seat. If they are one, delete a row."
    return Problem(later.place(("player",)), message, "warning")


def _who(entry: Entry, seen_from: Entry) -> str:
    return f"{signed_as(entry)} in {_row(entry, seen_from)}" if entry.place().cell else signed_as(entry)


def _twice(earlier: Entry, later: Entry) -> Problem:
    rows = f"{_row(earlier, later)}, as {quote(earlier.name)}, and {_row(later, later)}, as {quote(later.name)}"
    message = f"{signed_as(later)} is in {rows}. Delete a row if it is a mistake."
    return Problem(later.place(("player",)), message, "warning", hint="To keep only the last, use --latest.")


def _left_out(earlier: Entry, later: Entry) -> Problem:
    message = (
        f"{signed_as(earlier)} answered again in {_row(later, earlier)}, so this row counts only where that is blank."
    )
    return Problem(earlier.place(("player",)), message, "note")


def _row(entry: Entry, seen_from: Entry) -> str:
    """ "row 3", with its file and worksheet if those are others."""
    place, other = entry.place(), seen_from.place()
    (worksheet, _, cell), own = (place.cell or "").rpartition("!"), (other.cell or "").rpartition("!")[0]
    where = "" if (place.file, worksheet) == (other.file, own) else f" of {place.file}{worksheet and f' ({worksheet})'}"
    return f"row {cell.lstrip('ABCDEFGHIJKLMNOPQRSTUVWXYZ')}{where}"
