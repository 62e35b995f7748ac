"""Sheets, phone saves and files with an ID, each brought to its row. One that has none gets a seat."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from ...core.entry import Entry
from ...core.origin import Id, data_of, fingerprint
from ...core.problems import Problem
from ...core.typed import Values
from ...core.words import fold, listed, quote
from ..identity import Candidates, as_handed_out, from_data, is_one_name
from ..typing_in import as_typed, from_typed
from ..unfinished import is_broken, is_unfinished, with_way_out
from ..versions import (
    Copy,
    Handout,
    Merged,
    changes,
    handout_key,
    left_over,
    misread,
    take_change,
    take_sheet,
    unknown_base,
)
from .building import file_names
from .party import Party

_NAMES_SHOWN = 3


class Intake:
    """One run's taking in: who has `joined` and `changed`, and the `errors` that kept something out.

    Where there is a page to mend them in, it `takes_mistakes`, and rows that are unfinished.
    """

    def __init__(self, party: Party, takes_mistakes: bool = False) -> None:
        self.party, self.takes_mistakes = party, takes_mistakes
        self.joined: set[str] = set()
        self.changed: set[str] = set()
        self.errors: list[Problem] = []

    def add(self, given: Entry, values: Values) -> str:
        """Give a newcomer a row, under the kit's rules. Gives its ID, or "" if it cannot have one."""
        own, folder = self.party.folder.settings, self.party.folder
        entry = from_typed(self.party.catalog[given.game.id], values)
        entry = replace(entry, problems=tuple(replace(it, place=given.place(it.missing)) for it in entry.problems))
        is_wanting = is_unfinished(entry) and not (own.fill or own.draft)
        if (is_broken(entry) or is_wanting) and not self.takes_mistakes:
            same = {it.message: it for it in given.problems}
            entry = replace(entry, problems=tuple(same.get(it.message, it) for it in entry.problems))
            self.errors += (
                it for it in (with_way_out(entry) if is_wanting else entry).problems if it.severity == "error"
            )
            return ""
        if given.game.rules != entry.game.rules and (
            differs := changes(replace(given, game=entry.game, picture=None), entry)
        ):
            folder.say(
                given.place(), f"{quote(entry.name)} was made under other rules, and now follows the kit's: {differs}"
            )
        self.joined.add(key := self.party.add(replace(entry, places=given.places, picture=given.picture)))
        return key

    def apply(self, key: str, merged: Merged) -> bool:
        """False if the merge could not be made."""
        self.party.folder.problems += merged.problems
        if merged.row and merged.row.character != self.party.rows[key].character:
            self.party.put(key, merged.row.character)
            self.changed.add(key)
        return bool(merged.row)

    def stays_deleted(self, given: Entry) -> bool:
        who = quote((given.character.player if not given.past else "") or given.name)
        self.party.folder.say(
            given.place(), f"{who} was deleted from the roster, so nothing is taken from this.", "note"
        )
        return True

    def take(self, given: Entry) -> bool:
        """Take in one version of a character. False if it has to wait."""
        party = self.party
        if errors := misread(given):
            self.errors += errors
            return False
        key, likely = self.find(given)
        if not key:
            return self._seat(given, likely)
        if key not in party.rows:
            return self.stays_deleted(given)
        if is_broken(row := party.rows[key]):
            party.folder.say(
                given.place(), f"The row of {quote(row.name)} has a mistake, so this waits until that is mended."
            )
            return False
        known = party.record.characters[key]
        if given.past and given.past.edited:
            merged = take_sheet(row, given, known.handouts, reversed(known.versions.values()))
            if merged.row and row.game.earned(merged.row.character) != row.game.earned(row.character):
                known.before_return = data_of(row)
        else:
            merged = self._from_a_file(key, given)
        if (
            merged.row
            and given.picture
            and given.character.portrait
            and not given.place().page
            and given.picture != row.picture
        ):
            party.set(key, portrait=party.store_portrait(given))
            merged = merged._replace(
                row=replace(
                    merged.row, character=replace(merged.row.character, portrait=party.rows[key].character.portrait)
                )
            )
        return self.apply(key, merged)

    def _from_a_file(self, key: str, given: Entry) -> Merged:
        """A row or a file that names its version, or a sheet that was drawn from one and is unedited."""
        row, known, own = self.party.rows[key], self.party.record.characters[key], Id.of(given)
        version, name = (
            known.versions.get(own.version) if own.character == key else None,
            f"{Path(given.place().file).name} {own.version}",
        )
        if given.past and (own.edition or not version or handout_key(given) == fingerprint(version, own.version)):
            return Merged(row, [])
        values, after = as_typed(given.game, given.character), from_data(row.game, data_of(given))
        base = known.seen.get(name) or version
        before = from_data(row.game, base) if base else from_typed(row.game, unknown_base(row.typed or {}, values))
        merged = take_change(row, before, after, given.place())
        if merged.row:
            known.seen[name] = data_of(after)
        return (
            merged
            if base or not merged.row
            else Merged(merged.row, [*merged.problems, *left_over(merged.row, values, given.place())])
        )

    def find(self, given: Entry) -> tuple[str, list[Entry]]:
        """The ID of a version's character if that is sure, and otherwise the rows that it may be for."""
        key = Id.of(given).character
        key = key if key in self.party.record.characters else self._by_handout.get(handout_key(given), "")
        row = (self.party.rows.get(key) or self.party.last(key)) if key else None
        if row and row.game.id == given.game.id and not _is_signed_by_another(given, row):
            return key, []
        if not given.past:
            return "", []
        keys, rows, candidates = self._candidates
        likely, sure = candidates.match(given if row else as_handed_out(given), Path(given.place().file).stem)
        if sure and keys[likely[0]] != key:
            return keys[likely[0]], []
        return "", [row] if row else [rows[at] for at in likely if keys[at] in self.party.rows]

    @cached_property
    def _by_handout(self) -> dict[str, str]:
        return {salt: key for key, it in reversed(self.party.record.characters.items()) for salt in it.handouts if salt}

    @cached_property
    def _candidates(self) -> tuple[list[str], list[Entry], Candidates]:
        party = self.party
        deleted = {key: last for key in party.record.characters if key not in party.rows and (last := party.last(key))}
        rows = party.rows | deleted
        return list(rows), list(rows.values()), Candidates(list(rows.values()), file_names(list(rows.values())))

    def _seat(self, given: Entry, likely: list[Entry]) -> bool:
        party = self.party
        values = as_typed(given.game, replace(given.character, portrait=party.store_portrait(given)))
        if not (key := self.add(given, values)):
            return False
        if likely:
            who = listed((f"{quote(row.name)} at {row.place()}" for row in likely[:_NAMES_SHOWN]), "or")
            message = f"{quote(given.name)} may be {who}, or someone else, so both have a seat."
            party.folder.say(given.place(), f"{message} If they are one, delete the row that is out of date.")
        if given.past:
            salt, data = handout_key(given), data_of(given)
            handout = Handout(None if salt else data, data, [Copy(given.past.saves, data)])
            party.record.characters[key].handouts[salt] = handout
            self._by_handout.update({salt: key} if salt and not likely else {})
        # Two sheets that were drawn from different values are two characters, however alike.
        if given.past and (likely or not given.past.origin):
            keys, rows, candidates = self._candidates
            keys.append(key)
            rows.append(party.rows[key])
            candidates.add(party.rows[key])
        return True


def _is_signed_by_another(sheet: Entry, row: Entry) -> bool:
    """Whether a sheet was passed on to a friend, or two people signed copies of one that had no player."""
    own, drawn = sheet.character, as_handed_out(sheet).character
    if (
        not (sheet.past and sheet.past.origin)
        or drawn.player == own.player
        or is_one_name(own.player, row.character.player)
    ):
        return False
    is_renamed = drawn.name != own.name and fold(own.name) != fold(row.character.name)
    return is_renamed or "player" not in sheet.past.origin.hashes
