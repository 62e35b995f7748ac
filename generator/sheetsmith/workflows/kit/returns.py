"""Rows and returned sheets in; one character for each seat out, with everyone's edits in it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...core.entry import Entry
from ...core.problems import Problem
from ...core.words import fold, listed, quote
from ...system.files import identity
from ...system.naming import Namer, slug
from ..catalog import Catalog
from ..identity import Candidates, Id, as_handed_out, from_data
from ..load import Report, check_inputs
from .contents import Contents
from .edits import Edits, handout_of, key_of, saved_from
from .records import Record, Records, data_of, identified, new_id, with_id

_NAMES_SHOWN = 3
_DELETE = "delete the row that is out of date from the kit's new roster."


class Party(NamedTuple):
    """A kit's characters. By its ID, each has the `sheets` that were merged into it, and perhaps one `not_merged`.

    Sheets that share a file with others are in neither, as such a file is left where it is.
    """

    entries: list[Entry]
    records: Records
    sheets: Mapping[str, Sequence[Entry]]
    not_merged: Mapping[str, Entry]
    has_edits: bool
    """Whether any row differs from what was read."""


def sheet_name(entry: Entry) -> str:
    """What the kit calls a character's sheet, without .pdf."""
    return slug(f"{entry.character.player} {entry.name}")


def party_of(
    report: Report,
    entries: Sequence[Entry],
    kits: Sequence[Contents],
    returned: Collection[Path],
    problems: list[Problem],
) -> Party:
    """The usable `entries` of a report, merged with what some earlier kits know of them. The last kit counts most.

    The rows say who plays, so a sheet that was only found `returned` in a kit needs one. A sheet that was named as an
    input gets a seat without.
    """
    records = {key: deepcopy(record) for kit in kits for key, record in kit.manifest.characters.items()}
    given = [entry for entry in entries if not _is_a_copy(entry, returned)]
    rows = identified(given, records, problems)
    seats = Seats(rows, records, {Id.of(row).character for row in given})
    _note_originals(kits, seats)
    rosters = _kit_rosters({row.source for row in rows}, kits)
    faulty = set() if report.ok else {Id.of(it).character for it in report.entries if not it.past} - {"", *seats.rows}
    copies: dict[str, list[Entry]] = {}
    for sheet in sorted((entry for entry in entries if _is_a_copy(entry, returned)), key=_is_newly_signed):
        is_for_a_kit = bool(seats.claimed_by(sheet) or rosters) or sheet.source in returned
        if sheet.source in returned and seats.claimed_by(sheet) in faulty:
            message = f"The row of {quote(sheet.name)} has errors, so this sheet waits until they are mended."
            problems.append(Problem(sheet.place(), message, "note"))
        elif key := _seat_of(sheet, seats, is_for_a_kit, sheet.source in returned, copies, problems):
            copies.setdefault(key, []).append(sheet)
    sharing = Counter(entry.source for entry in entries)
    party: list[Entry] = []
    merged: dict[str, list[Entry]] = {}
    not_merged: dict[str, Entry] = {}
    for key, row in seats.rows.items():
        edits = Edits(row, records[key], problems, rosters.get(row.source, False))
        for sheet, is_merged in edits.take_all(copies.get(key, ())):
            if sharing[sheet.source] == 1 and is_merged:
                merged.setdefault(key, []).append(sheet)
            elif sharing[sheet.source] == 1:
                not_merged[key] = sheet
        party.append(edits.row)
    ids_read = [Id.of(old if Id.of(old).character else new) for old, new in zip(given, rows, strict=True)]
    has_edits = ids_read != list(map(Id.of, party))
    order = {source: number for number, source in enumerate(sharing)}
    # Those who are not here may be back: from an older roster, once an error is mended, or for their edits.
    goes_on = bool(rosters) or not report.ok
    records = {key: it for key, it in records.items() if key in seats.rows or it.returns or (goes_on and it.data)}
    return Party(sorted(party, key=lambda entry: order[entry.source]), records, merged, not_merged, has_edits)


def _note_originals(kits: Sequence[Contents], seats: "Seats") -> None:
    """Sheets from version 0.1 do not remember how they were handed out, but those that are still unedited show it."""
    unedited = (path for kit in kits if not kit.manifest.characters for path in kit.own_sheets)
    for original in check_inputs([], Catalog(), found=unedited).entries:
        if key := seats.find(original)[0]:
            seats.records[key].original = data_of(original)


def _kit_rosters(sources: Collection[Path | None], kits: Sequence[Contents]) -> dict[Path | None, bool]:
    """Those of some files that are a kit's roster, each with whether it is as the kit wrote it."""
    rosters = {identity(path): kit.is_written(path) for kit in kits for path in kit.rosters}
    return {path: rosters[identity(path)] for path in sources if path and identity(path) in rosters}


def _is_a_copy(entry: Entry, returned: Collection[Path]) -> bool:
    """A sheet that no kit made and nobody edited is a row like any other."""
    return bool(entry.past and (entry.past.edited or Id.of(entry).character or entry.source in returned))


class Seats:
    """The rows by their IDs, and the way from a sheet to its row. `given` are the IDs that rows came with."""

    def __init__(self, rows: Sequence[Entry], records: Records, given: Collection[str] = ()) -> None:
        self.rows, self.records = {Id.of(row).character: row for row in rows}, records
        self._first_rows, self._given = rows, given
        self.has_rows = bool(rows)
        self._candidates: Candidates | None = None
        self._taken_in = {taken.key: key for key, record in records.items() for taken in record.returns}

    def claimed_by(self, sheet: Entry) -> str:
        """The ID under which a sheet was taken in before, or else its own."""
        return self._taken_in.get(key_of(sheet)) or Id.of(sheet).character

    def find(self, sheet: Entry) -> tuple[str, list[Entry]]:
        """The ID of a sheet's row if that is sure, and otherwise the rows that it may be for."""
        claimed = self.claimed_by(sheet)
        if claimed in self.rows and self.rows[claimed].game.id == sheet.game.id:
            return claimed, []
        if key_of(sheet) in self._taken_in:
            return "", []
        rows = self._first_rows
        if self._candidates is None:
            namer = Namer(Path())
            self._candidates = Candidates(rows, [namer.path(sheet_name(row), "").name for row in rows])
        was = as_handed_out(sheet) or sheet
        likely, sure = self._candidates.match(was, sheet.source.stem if sheet.source and not claimed else "")
        # A sheet with an ID is not for a row that had another, unless it is the same player's from an earlier kit.
        found = [rows[at] for at in likely if not claimed or self._is_new(rows[at]) or _signed_alike(rows[at], was)]
        return (Id.of(found[0]).character, []) if sure and found else ("", found)

    def _is_new(self, row: Entry) -> bool:
        key = Id.of(row).character
        return key not in self._given and not self.records[key].data

    def add(self, sheet: Entry, key: str = "") -> str:
        """Seat a sheet that has no row: with a `key`, as the kit last had it or else as it was handed out."""
        record = self.records.get(key)
        if not key:
            was, given = sheet, Id(new_id(sheet, self.records))
        elif record and record.data.get("game") == sheet.game.id:
            was, given = from_data(sheet.game, record.data), Id(key, record.returns[-1].key if record.returns else "")
        else:
            was, given = as_handed_out(sheet) or sheet, Id(key, Id.of(sheet).last_return)
        self.records.setdefault(given.character, Record())
        character = replace(was.character, portrait=sheet.character.portrait)
        self.rows[given.character] = with_id(replace(sheet, character=character), given)
        return given.character


def _signed_alike(row: Entry, sheet: Entry) -> bool:
    own, other = row.character, sheet.character
    return bool(own.player) and (fold(own.player), fold(own.name)) == (fold(other.player), fold(other.name))


def _seat_of(
    sheet: Entry,
    seats: Seats,
    is_for_a_kit: bool,
    needs_a_row: bool,
    copies: Mapping[str, Sequence[Entry]],
    problems: list[Problem],
) -> str:
    """The ID of the character that a sheet is a copy of, or "" if it is left out."""
    claimed = seats.claimed_by(sheet)
    key, likely = seats.find(sheet) if is_for_a_kit else ("", [])
    if key and (other := _other_player(sheet, seats.records[key], copies.get(key, ()))):
        who = f"{quote(sheet.character.player)} and {quote(other)}"
        message = f"{who} have both signed copies of one sheet, so both are kept. If they are one person, {_DELETE}"
        problems.append(Problem(sheet.place(), message, "warning"))
        return seats.add(sheet)
    if key:
        return key
    if likely:
        who = listed((f"{quote(row.name)} at {row.place()}" for row in likely[:_NAMES_SHOWN]), "or")
        message = f"{quote(sheet.name)} may be {who}, or someone else, so both are kept. If they are one, {_DELETE}"
        problems.append(Problem(sheet.place(), message, "warning"))
        return seats.add(sheet)
    if needs_a_row:
        message = f"No row of the roster is for {quote(sheet.name)}, so this sheet is left out."
        way_out = "To seat this character, give the sheet's path after the kit's; or else delete it."
        problems.append(Problem(sheet.place(), f"{message} {way_out}", "warning"))
        return ""
    if is_for_a_kit and seats.has_rows:
        problems.append(Problem(sheet.place(), f"{quote(sheet.name)} has no row, and is given a seat.", "note"))
    return seats.add(sheet, "" if claimed in seats.rows else claimed or _recognised(sheet, seats))


def _recognised(sheet: Entry, seats: Seats) -> str:
    """The ID of the earlier character with no row that a sheet with no ID surely is, or ""."""
    free = {
        key: it for key, it in seats.records.items() if key not in seats.rows and it.data.get("game") == sheet.game.id
    }
    likely, sure = Candidates([from_data(sheet.game, record.data) for record in free.values()]).match(sheet)
    return list(free)[likely[0]] if sure else ""


def _is_newly_signed(sheet: Entry) -> bool:
    """Whether someone typed a player's name on a sheet."""
    was = as_handed_out(sheet)
    return was is not None and was.character.player != sheet.character.player


def _other_player(sheet: Entry, record: Record, copies: Sequence[Entry]) -> str:
    """Who else has sent back a copy, if someone has signed this one anew, as when a player passes theirs on."""
    base = as_handed_out(sheet)
    if not base or not _is_newly_signed(sheet) or saved_from(sheet, record):
        return ""
    earlier = (it.sheet for it in record.returns if it.sheet and it.base == handout_of(sheet, base))
    own = set(map(fold, sheet.character.player.split()))
    for player in (str(data.get("player", "")) for data in (*map(data_of, copies), *earlier)):
        # Sam is Sam Reed.
        if not own <= (other := set(map(fold, player.split()))) and not other <= own:
            return player
    return ""
