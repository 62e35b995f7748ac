"""A kit's sheets/: one fillable sheet for each character, which is the player's own file while that is up to date."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import filterfalse
from pathlib import Path

from ...core.document import SheetPast
from ...core.entry import Entry
from ...core.words import quote
from ...pages.kit.setup import SHEETS
from ...pages.sheet.builder import SheetBuilder
from ...system.naming import Namer
from ..catalog import Catalog
from ..identity import Id
from ..load import check_inputs
from ..options import is_pdf
from ..sheets import write_each
from .folder import KitFolder
from .records import data_of, fingerprint
from .returns import Party, Seats, sheet_name

_NUMBER = re.compile(r"-\d+$")


def write_sheets(
    entries: Sequence[Entry],
    party: Party,
    builder: SheetBuilder,
    folder: KitFolder,
    on_player: Callable[[], None],
    wanted: bool = True,
) -> list[Path]:
    """Stage the sheets of a party's characters as they were seated, and record what each was handed.

    If they are not `wanted`, only those that hold a player's edits are.
    """
    seated = {Id.of(entry).character: entry for entry in entries}
    _set_aside_leavers(seated, folder)
    paths = _kept(seated, party, folder)
    moved = _set_aside_outdated(party, paths, folder)
    fresh = _fresh_paths({key: entry for key, entry in seated.items() if key not in paths}, party, paths, folder)
    paths |= fresh
    if not wanted:
        edited = {key for key, _, _ in moved} | {key for key in fresh if party.records[key].returns}
        fresh = {key: path for key, path in fresh.items() if key in edited}
    for key in party.records.keys() - seated.keys():
        party.records[key].sheet = ""
    for key, entry in seated.items():
        record = party.records[key]
        record.data, record.sheet = data_of(entry), folder.name(paths[key])
        if key in fresh:
            record.rules = _rules_of(entry)
            record.handed_out = list(dict.fromkeys([*record.handed_out, fingerprint(record.data)]))
        else:
            on_player()
    drawn = {
        path: replace(seated[key], past=SheetPast(edited=bool(party.records[key].returns)))
        for key, path in fresh.items()
    }
    write_each(builder, drawn, folder.open, on_player)
    for key, path, aside in moved:
        message = (
            f"The file that came back is kept as {folder.name(aside)}. To send out, use {folder.name(paths[key])}."
        )
        folder.say(path, message, "note")
    return [paths[key] for key in seated if wanted or key in fresh or folder.is_theirs(paths[key])]


def _set_aside_leavers(seated: Mapping[str, Entry], folder: KitFolder) -> None:
    """A sheet that the kit drew from a player's edits is their work too, so it outlasts their seat."""
    for key, record in folder.contents.manifest.characters.items():
        if key not in seated and record.returns and (path := folder.path / record.sheet) in folder.contents.own_sheets:
            aside = folder.name(folder.set_aside(path))
            why = f"{quote(record.name)} has left the kit. This sheet has a player's edits"
            folder.say(path, f"{why}, so it is moved to {aside}.", "note")


def _kept(seated: Mapping[str, Entry], party: Party, folder: KitFolder) -> dict[str, Path]:
    """The players' own files that stay as their sheets: those that are up to date, and those that were not merged."""
    kept: dict[str, Path] = {}
    seats = Seats(list(seated.values()), party.records)
    unread = folder.unread_sheets()
    for path in filterfalse(is_pdf, unread):
        folder.say(path, f"This file from a phone page is not merged. `sheetsmith kit {folder.path}` would merge it.")
    for sheet in check_inputs([], Catalog(), found=[it for it in unread if is_pdf(it)]).entries:
        if sheet.source and (key := seats.find(sheet)[0]) and key not in kept and sheet.source not in kept.values():
            kept[key] = sheet.source
            unshown = f"The print file does not show those edits; `sheetsmith kit {folder.path}` would."
            folder.keep(sheet.source, "" if _agree(seated[key], sheet) else unshown)
    for key, entry in seated.items():
        same_rules = party.records[key].rules in ("", _rules_of(entry))
        current = (sheet for sheet in reversed(party.sheets.get(key, ())) if same_rules and _agree(entry, sheet))
        for sheet in [party.not_merged[key]] if key in party.not_merged else current:
            own = folder.own(sheet.source, SHEETS)
            if key not in kept and own and is_pdf(own) and folder.is_theirs(own):
                kept[key] = own
                folder.keep(own)
    return kept


def _rules_of(entry: Entry) -> str:
    return fingerprint(repr(entry.game.rules))


def _agree(entry: Entry, sheet: Entry) -> bool:
    """Whether a sheet shows a character as it now is, wherever it sits."""
    seat = {"table": "", "player": ""}
    is_its_own = Id.of(sheet).character in ("", Id.of(entry).character)
    return is_its_own and data_of(sheet) | seat == data_of(entry) | seat and sheet.picture == entry.picture


def _set_aside_outdated(party: Party, kept: Mapping[str, Path], folder: KitFolder) -> list[tuple[str, Path, Path]]:
    """Clear away the merged sheets that do not stay. Gives the ID, path and new path of each that a person saved."""
    moved = []
    for key, sheets in party.sheets.items():
        for path in filter(None, (folder.own(sheet.source, SHEETS) for sheet in sheets)):
            if folder.was_written(path) and folder.contents.is_written(path):
                folder.supersede(path)
            elif path != kept.get(key):
                moved.append((key, path, folder.set_aside(path)))
    return moved


def _fresh_paths(
    entries: Mapping[str, Entry], party: Party, kept: Mapping[str, Path], folder: KitFolder
) -> dict[str, Path]:
    """A name for the player and the character. Namesakes keep their numbers, whoever comes or goes."""
    paths: dict[str, Path] = {}
    sheets, taken = folder.path / SHEETS, set(kept.values())
    names = {key: sheet_name(entry) for key, entry in entries.items()}
    for key, entry in entries.items():
        read = folder.own(entry.source, SHEETS)
        last = read if read and not party.records[key].sheet else folder.path / party.records[key].sheet
        fits = last.parent == sheets and last.suffix == ".pdf" and names[key] in (last.stem, _NUMBER.sub("", last.stem))
        if fits and last not in taken and not folder.is_theirs(last):
            paths[key] = last
            taken.add(last)
        elif read and folder.contents.is_written(read):
            folder.supersede(read)
    namer = Namer(sheets, lambda path: path in taken or folder.is_theirs(path))
    return {key: paths.get(key) or namer.path(name, ".pdf") for key, name in names.items()}
