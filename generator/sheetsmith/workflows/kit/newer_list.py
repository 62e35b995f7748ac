"""A kit that is made again from a newer sign-up list, which knows nothing of what was done in the kit meanwhile."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...core.entry import Entry
from ...core.problems import Place, Problem
from ...core.words import fold, listed, quote
from ..identity import Id, from_data
from ..run import Run
from ..unfinished import is_broken
from .contents import Contents
from .records import Record, data_of, fingerprint
from .returns import Party
from .seating import Limits


def as_the_kit_has_them(rows: Sequence[Entry], kit: Contents, run: Run) -> list[Entry]:
    """A row that has not changed in the list keeps the edits in the kit's roster, and the words that were added."""
    unchanged: dict[str, list[tuple[str, Record]]] = {}
    for key, record in kit.manifest.characters.items():
        if record.sheet and record.given and not run.options.force:
            unchanged.setdefault(record.given, []).append((key, record))
    was_dealt = any(Limits.recorded(kit.manifest.choices))
    kept = []
    for row in rows:
        given = "" if row.past or Id.of(row).character else _fingerprint(row, run)
        row = replace(row, given=given)
        if len(found := unchanged.pop(given, [])) == 1 and (known := _known(row, *found[0], was_dealt)):
            row = known
        kept.append(row)
    return kept


def _fingerprint(row: Entry, run: Run) -> str:
    if not (row.unfilled and run.options.fill):
        return fingerprint(data_of(row))
    return fingerprint(data_of(replace(row, character=row.unfilled)), run.seed, run.options.fill.themes)


def _known(row: Entry, key: str, record: Record, was_dealt: bool) -> Entry | None:
    """A row with a record's character, unless that breaks today's rules. A table that the kit dealt is no edit."""
    known = from_data(row.game, record.data)
    if is_broken(known):
        return None
    own = row.character
    table = known.character.table if own.table and not was_dealt else own.table
    identity = str(Id(key, record.returns[-1].key if record.returns else ""))
    return replace(row, character=replace(known.character, table=table, portrait=own.portrait, sheetsmith_id=identity))


def remember_rows(party: Party) -> None:
    """Record how the list gave each character."""
    for entry in party.entries:
        if entry.given:
            record = party.records[Id.of(entry).character]
            record.given, record.walk_in = entry.given, False


def leavers(party: Party, last: Contents) -> Iterator[Problem]:
    """A note of the players who had a seat, and are no longer in the list."""
    playing = {Id.of(entry).character for entry in party.entries}
    players = {fold(entry.character.player) for entry in party.entries}
    gone = (
        it.data.get("player", "") for key, it in last.manifest.characters.items() if it.sheet and key not in playing
    )
    if names := listed(quote(player) for player in gone if player and fold(player) not in players):
        yield Problem(
            Place(str(last.path)), f"There is no longer a row for {names}, so the kit is made without.", "note"
        )
