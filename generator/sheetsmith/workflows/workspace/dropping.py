"""Sheets, phone saves and character files that are dropped anywhere. Each goes to its own character, or else is new."""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...core.entry import Entry
from ...core.origin import Id, fingerprint, origin_of
from ...core.problems import Place, Problem, SheetsmithError, refusal
from ...core.words import counted, listed, quote
from ...formats.manuscript import is_markdown
from ...pages.kit.setup import INBOX
from ...system.reading import FileData
from ..identity import Candidates, as_handed_out
from ..inputs import may_hold_characters
from ..kit.intake import open_party, take_in
from ..kit.record import DAMAGE, Record
from ..kit.returns import Intake
from ..typing_in import as_typed
from ..unfinished import is_broken
from ..versions import Handout, handout_key, misread, take_sheet
from . import characters
from .addresses import Address, addresses_in, number_of
from .folder import Folder
from .history import Edit, changing, subject_of
from .night import as_warnings, changing_party, night_in, night_path, open_night, run_in

_RETURNS = ".sheetsmith-returns"
"""The sheets that came back for each character in no night, so that a second copy is told from the first."""
_OLD_RETURNS = ".sheetsmith-returns.json"
"""Where an earlier release kept those of all, by their places in their files."""


class Dropped(NamedTuple):
    """The `nights` and the other `characters` that some files went to."""

    nights: list[str]
    characters: list[Address]
    problems: list[Problem]


def drop(folder: Folder, uploads: Sequence[FileData], night: str | None) -> Dropped:
    """Newcomers join the `night` that is shown, or with "" a new one. With None, each gets a file."""
    files = [it for it in uploads if may_hold_characters(Path(it.name))] or list(uploads)
    reports = {file: folder.check([file], beside=uploads) for file in files}
    said = [it for report in reports.values() if not report.entries for it in report.problems]
    if not any(report.entries for report in reports.values()):
        raise SheetsmithError(said or refusal("", "No file came. Choose one.").problems)
    if any(is_markdown(it.name) for it in uploads):
        said.append(
            Problem(
                Place(), "Markdown is left out when it comes with characters. For a booklet, drop it alone.", "note"
            )
        )
    shown = night_path(folder, night) if night else None
    owners, to_nights, addresses = _Owners(folder, shown), dict[Path | None, list[FileData]](), list[Address]()
    with changing(folder, f"Bring in {counted(len(files), 'file')}") as edit:
        for file, report in ((file, report) for file, report in reports.items() if report.entries):
            found = [owners.of(entry) for entry in report.entries]
            nights = [it for it in found if isinstance(it, Path)]
            if nights or (night is not None and None in found):
                to_nights.setdefault(nights[0] if nights else shown, []).append(file)
                continue
            for entry, owner in zip(report.entries, found, strict=True):
                if isinstance(owner, Address):
                    said += _update(edit, folder, owner, entry)
                addresses.append(owner if isinstance(owner, Address) else characters.add(edit, entry))
            said += (it for it in report.problems if it.severity != "error")
        names = []
        for path, own in to_nights.items():
            kit = night_in(edit, path.name if path else "")
            portraits = {
                Path(it.character.portrait).name for file in own for it in reports[file].entries if not it.past
            }
            for file in (*own, *(it for it in uploads if it.name in portraits)):
                wanted = kit.path / INBOX / file.name
                edit.write(edit.free(wanted, file.data), file.data)
            with changing_party(kit) as party:
                summary = take_in(party, run_in(folder, kit)).summary()
            said += [Problem(Place(), summary, "note"), *kit.problems]
            names.append(kit.path.name)
    return Dropped(names, addresses, as_warnings(said))


class _Owners:
    """Where each of the folder's characters is."""

    def __init__(self, folder: Folder, shown: Path | None) -> None:
        self._shown, self._nights = shown, dict[Path, Intake]()
        self._records: dict[Path, Record] = {}
        for path in sorted(folder.nights(), key=lambda it: it != shown):
            # A night that cannot be opened still owns its sheets, and says why it cannot take them.
            with suppress(SheetsmithError):
                self._records[path] = (kit := open_night(folder, path)).record
                self._nights[path] = Intake(open_party(kit))
        files = (it for it in folder.files() if characters.can_be_edited(it) and not folder.is_house_rules(it))
        entries = {it.name: folder.report(it).entries for it in files}
        loose = (pair for name, own in entries.items() for pair in zip(addresses_in(name, own), own, strict=True))
        self._loose = {address: entry for address, entry in loose if not entry.past}
        self._candidates = Candidates(list(self._loose.values()))

    def of(self, entry: Entry) -> Path | Address | None:
        """A character that was copied into a night is that night's while it is shown."""
        handed_out = [path for path, it in self._records.items() if Id.of(entry).character in it.characters]
        if len(handed_out) > 1 and self._shown not in handed_out:
            names = listed(quote(path.name) for path in handed_out)
            raise refusal(entry.place().file, f"This belongs to the game nights {names}. Open one, and drop it there.")
        if handed_out or not entry.past:
            return next(iter(handed_out), None)
        nights = [path for path, intake in self._nights.items() if intake.find(entry)[0]]
        likely, sure = self._candidates.match(as_handed_out(entry))
        if sure and self._shown not in nights:
            return list(self._loose)[likely[0]]
        return nights[0] if self._shown in nights or (len(nights) == 1 and not self._shown) else None


def _update(edit: Edit, folder: Folder, address: Address, sheet: Entry) -> list[Problem]:
    row = characters.as_changed(edit, address)
    if (errors := misread(sheet)) or is_broken(row):
        return [
            *errors,
            Problem(sheet.place(), f"Nothing is taken from this until the mistake in {quote(row.name)} is mended."),
        ]
    kept, handouts = folder.root / _RETURNS / f"{fingerprint(address)}.json", dict[str, Handout]()
    with suppress(*DAMAGE):
        stored = json.loads(edit.read(kept) or b"{}")
        place = f"{address.file} {number_of(address, folder.report(folder.path(address.file)).entries)}"
        stored = stored or json.loads(edit.read(folder.root / _OLD_RETURNS) or b"{}").get(place, {})
        handouts = {salt: Handout.from_plain(it) for salt, it in stored.items()}
    last, saves = handouts.get(key := handout_key(sheet)), sheet.past and sheet.past.saves
    # With no version in its ID, a character that is back as it was gets the same sheet again, and that begins anew.
    if last and saves and key == origin_of(row).salt and last.together != last.base:
        is_related = any(saves.follows(it.saves) or saves.chain[-1:] == it.saves.chain[-1:] for it in last.copies)
        handouts[key] = last if is_related else Handout()
    merged, said = take_sheet(row, sheet, handouts)
    if merged and merged.character != row.character:
        characters.retype(edit, address, row, as_typed(row.game, merged.character, row))
    edit.write(kept, json.dumps({salt: it.to_plain() for salt, it in handouts.items()}).encode())
    edit.subjects.append(subject_of("character", *address))
    return said or [Problem(sheet.place(), f"This has nothing new for {quote(row.name)}.", "note")]
