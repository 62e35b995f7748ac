"""People who are in a roster more than once, as when they fill in a form again."""

from collections.abc import Sequence

from ..core.entry import Entry
from ..core.problems import Problem
from ..core.words import fold, quote
from .identity import is_one_name
from .load import Report


def check_second_thoughts(report: Report, latest: bool) -> None:
    """Warn of each person who has several rows or, with `latest`, take all but their last out of a report.

    Rows that are signed with different names are never taken for one person's.
    """
    rows_of: dict[str, list[Entry]] = {}
    rows = [entry for entry in report.entries if entry.place().cell]
    for entry, person in zip(rows, _people(rows), strict=True):
        if person:
            rows_of.setdefault(person, []).append(entry)
    pairs = []
    for own in rows_of.values():
        for entry in own:
            last = next(it for it in reversed(own) if not latest or _is_one_name(entry, it))
            pairs += [] if last is entry else [(entry, last)]
    if latest and pairs:
        dropped = {id(entry) for entry, _ in pairs}
        theirs = {id(problem) for entry, _ in pairs for problem in entry.problems}
        report.entries = [entry for entry in report.entries if id(entry) not in dropped]
        still_true = {id(problem) for entry in report.entries for problem in entry.problems}
        report.problems = [it for it in report.problems if id(it) not in theirs - still_true]
    report.problems += (_left_out(*pair) if latest else _twice(*pair) for pair in pairs)


def _people(rows: Sequence[Entry]) -> list[str]:
    """What each row's person is known by, or "". A row with no identity joins the only one of its player's name."""
    # A kit's roster holds no identity, but its IDs tell two people of one name apart.
    given = [entry.identity or entry.character.sheetsmith_id for entry in rows]
    by_player: dict[str, set[str]] = {}
    for entry, identity in zip(rows, given, strict=True):
        by_player.setdefault(fold(entry.character.player), set()).update([identity] if identity else [])

    def by_name(player: str) -> str:
        return player and (next(iter(by_player[player])) if len(by_player[player]) == 1 else f"player {player}")

    return [identity or by_name(fold(entry.character.player)) for entry, identity in zip(rows, given, strict=True)]


def _twice(earlier: Entry, later: Entry) -> Problem:
    who = (
        signed_as(later)
        if _is_one_name(earlier, later)
        else f"Whoever signed as {signed_as(earlier)} and as {signed_as(later)}"
    )
    rows = f"{_row(earlier, later)}, as {quote(earlier.name)}, and {_row(later, later)}, as {quote(later.name)}"
    message = f"{who} is in {rows}. Delete a row if it is a mistake. To keep only the last, use --latest."
    return Problem(later.place(("player",)), message, "warning")


def _left_out(earlier: Entry, later: Entry) -> Problem:
    place, row = earlier.place(("player",)), _row(later, earlier)
    return Problem(place, f"This row is left out, as {signed_as(earlier)} has a later one, {row}.", "note")


def _is_one_name(one: Entry, other: Entry) -> bool:
    return is_one_name(one.character.player, other.character.player)


def signed_as(entry: Entry) -> str:
    return quote(entry.character.player or entry.name)


def _row(entry: Entry, seen_from: Entry) -> str:
    """ "row 3", with its file and worksheet if those are others."""
    place, other = entry.place(), seen_from.place()
    (worksheet, _, cell), own = (place.cell or "").rpartition("!"), (other.cell or "").rpartition("!")[0]
    where = "" if (place.file, worksheet) == (other.file, own) else f" of {place.file}{worksheet and f' ({worksheet})'}"
    return f"row {cell.lstrip('ABCDEFGHIJKLMNOPQRSTUVWXYZ')}{where}"
