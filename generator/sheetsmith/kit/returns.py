"""Sheets that players have sent back into a kit, and the rows of its roster that they belong to."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..core.entry import Entry
from ..core.problems import Place, Problem
from ..core.seal import is_sealed
from ..core.words import fold, quote
from ..naming import slug
from .manifest import SHEETS, Manifest, digest, last_saved_first


def sheet_name(entry: Entry) -> str:
    """What the kit calls a character's sheet, without .pdf."""
    return slug(f"{entry.character.player} {entry.name}")


def returned_sheets(kit: Path) -> list[Path]:
    """The PDFs in a kit's sheets/ that someone has edited, the last saved first."""
    written = set(Manifest.read(kit).files.values())

    def is_edited(path: Path) -> bool:
        try:
            data = path.read_bytes()
        except OSError:
            return False
        return digest(data) not in written and not is_sealed(data)

    return last_saved_first(filter(is_edited, (kit / SHEETS).glob("[!.]*.[pP][dD][fF]")))


def paired(rows: Sequence[Entry], sheets: Sequence[Entry]) -> dict[int, Entry]:
    """The sheet of each row that has one, by the row's index. A player may have renamed a character, or signed it."""
    pairs: dict[int, Entry] = {}
    left = list(sheets)
    for likeness in (_by_both_names, _by_file, _by_character):
        for sheet in list(left):
            alike = (at for at, row in enumerate(rows) if at not in pairs and row.game.id == sheet.game.id)
            if found := [at for at in alike if likeness(rows[at], sheet)]:
                pairs[next((at for at in found if rows[at].character.table == sheet.character.table), found[0])] = sheet
                left = [other for other in left if other is not sheet]
    return pairs


def _by_both_names(row: Entry, sheet: Entry) -> bool:
    return fold(row.character.player) == fold(sheet.character.player) and fold(row.name) == fold(sheet.name)


def _by_file(row: Entry, sheet: Entry) -> bool:
    return sheet.source is not None and sheet.source.stem in (sheet_name(row), slug(row.name))


def _by_character(row: Entry, sheet: Entry) -> bool:
    return not (row.character.player and sheet.character.player) and fold(row.name) == fold(sheet.name)


def agree(row: Entry, sheet: Entry) -> bool:
    """Whether a row has all of its sheet's edits, and no others."""
    theirs = replace(_in_seat_of(row, sheet).character, portrait=row.character.portrait)
    return bool(theirs == row.character) and bool(sheet.picture) <= bool(row.picture)


def _in_seat_of(row: Entry, sheet: Entry) -> Entry:
    """A sheet's character, at the row's table and with the row's player, if the row names one."""
    player = row.character.player or sheet.character.player
    places = {**sheet.places, ("table",): row.place(("table",))}
    return replace(sheet, character=replace(sheet.character, table=row.character.table, player=player), places=places)


def merged(entries: Sequence[Entry], returned: Sequence[Path], problems: list[Problem]) -> list[Entry]:
    """The roster says who plays and where. A character whose sheet was `returned` is as the sheet has it."""
    rows = [entry for entry in entries if entry.source not in returned]
    sheets = [entry for entry in entries if entry.source in returned]
    pairs = paired(rows, sheets)
    used = set(map(id, pairs.values()))
    for sheet in sheets:
        if id(sheet) not in used:
            why = "Another sheet is" if paired(rows, [sheet]) else "No row of the roster is"
            message = f"{why} for {quote(sheet.name)}, so this one is left out. Add a row for it, or delete it."
            problems.append(Problem(Place(str(sheet.source)), message, "warning"))
    for index, sheet in sorted(pairs.items()):
        if not agree(rows[index], sheet):
            message = f"This sheet was edited, so it is used in place of {rows[index].place()}."
            problems.append(Problem(Place(str(sheet.source)), message, "note"))
    return [_in_seat_of(row, pairs[index]) if index in pairs else row for index, row in enumerate(rows)]
