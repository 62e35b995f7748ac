"""The edits on one character's returned sheets, merged into its row."""

from collections.abc import Sequence
from dataclasses import replace

from ...core.checking import beyond_a_draft, check_character
from ...core.entry import Entry
from ...core.problems import Place, Problem, Severity
from ...core.words import KeyPath, listed, quote
from ...system.files import stamp_of
from ..identity import Id, as_handed_out, from_data
from .merge import merge
from .records import Data, Record, Return, data_of, fingerprint, with_id
from .versions import builds_on, changes, includes, is_behind, lacks_moves, only_takes_away, with_values

_CORRECT = "Correct the roster if that is wrong."

_Change = tuple[Data | None, Data | None]
"""A Return's `before` and `after`."""


def key_of(sheet: Entry) -> str:
    """What tells a returned sheet from all others. Two alike with no ID may differ in their files' names alone."""
    file = sheet.source.name if sheet.source and not Id.of(sheet).character else ""
    return fingerprint(Id.of(sheet), data_of(sheet), _saves(sheet)[-1:], file)


def handout_of(sheet: Entry, base: Entry) -> str:
    """What the copies of one sheet share. A character may be handed out alike twice, with a return in between."""
    return fingerprint(data_of(base), Id.of(sheet).last_return)


def saved_from(sheet: Entry, record: Record) -> Return | None:
    """The last merged sheet whose file this one was surely saved from."""
    return next((it for it in reversed(record.returns) if it.saves and it.saves[-1] in _saves(sheet)), None)


def _saves(sheet: Entry) -> tuple[str, ...]:
    return sheet.past.saves if sheet.past else ()


class Edits:
    """Brings a row up to date, first with the sheets in its record that it lacks, and then with any new ones.

    A row that `is_unedited` is as the kit wrote it, and so stands in for the base of a sheet that remembers none.
    """

    def __init__(self, row: Entry, record: Record, problems: list[Problem], is_unedited: bool) -> None:
        self.row = row
        self._record, self._problems, self._is_unedited = record, problems, is_unedited
        last, keys = Id.of(row).last_return, [it.key for it in record.returns]
        if last and last not in keys:
            # The row comes from a kit whose record is not this one.
            record.returns.insert(0, Return(last))
            keys.insert(0, last)
        for missed in record.returns[keys.index(last) + 1 if last else 0 :]:
            if missed.after:
                before = missed.before or self._guess_at_base(self._entry(missed.after), row.place())
                sheet = f"the sheet that came back as {missed.file}" if missed.file else "the sheet that came back"
                self._apply(before, missed.after, row.place(), sheet)
            self._includes(missed)

    def take_all(self, copies: Sequence[Entry]) -> list[tuple[Entry, bool]]:
        """Merge sheets in the order of their saving, and give each with whether it was merged."""
        copies = sorted(copies, key=lambda sheet: (sheet.source and stamp_of(sheet.source)) or (0, 0))
        said, known = len(self._problems), len(self._record.returns)
        taken = [(sheet, self._take(sheet, copies)) for sheet in copies]
        edited = [sheet for sheet in copies if sheet.past and sheet.past.edited]
        if len(edited) > 1 and len(self._record.returns) > known:
            others = listed(sheet.source for sheet in edited[:-1])
            message = f"{quote(self.row.name)} came back more than once: here, and as {others}. Each is merged."
            self._problems.insert(said, Problem(edited[-1].place(), message, "warning"))
        return taken

    def _take(self, sheet: Entry, beside: Sequence[Entry]) -> bool:
        """Merge a sheet that came `beside` other copies. False if it and the row together would break a rule."""
        base = self._base(sheet)
        base_key = handout_of(sheet, base) if base else ""
        if self._has_nothing_new(sheet, base, base_key):
            return True
        before, after = self._change(sheet, base, base_key, beside)
        if before and after and not self._apply(before, after, sheet.place(), "this sheet"):
            return False
        if sheet.picture and not self.row.picture and not base:
            self.row = replace(self.row, picture=sheet.picture)
        file = sheet.source.name if sheet.source else ""
        self._record.returns.append(Return(key_of(sheet), file, base_key, _saves(sheet), data_of(sheet), before, after))
        self._includes(self._record.returns[-1])
        return True

    def _base(self, sheet: Entry) -> Entry | None:
        """The version that a sheet was handed out as, unless the row may never have been that version."""
        record, base = self._record, as_handed_out(sheet)
        if base is None:
            return self._entry(record.original) if record.original and not Id.of(sheet).character else None
        drawn_elsewhere = record.handed_out and fingerprint(data_of(base)) not in record.handed_out
        has_unknown_edits = Id.of(sheet).last_return and not record.returns
        return None if drawn_elsewhere or has_unknown_edits else base

    def _has_nothing_new(self, sheet: Entry, base: Entry | None, base_key: str) -> bool:
        """Whether a sheet is as it was handed out, or as it came back before. If a later one has come, say so."""
        record, data = self._record, data_of(sheet)
        is_same_file = any(save in it.saves for it in record.returns for save in _saves(sheet)[-1:])
        if not is_same_file and (source := saved_from(sheet, record)) and source is self._last_from(source.base):
            return source.sheet == data
        is_as_handed = data == data_of(base) if base else fingerprint(data) in record.handed_out
        is_as_before = any(it.sheet == data and it.base == base_key for it in record.returns)
        if not (is_same_file or is_as_handed or is_as_before):
            return False
        later: list[Return] = []
        for taken in record.returns:
            later = [] if taken.sheet == data or taken.key == Id.of(sheet).last_return else [*later, taken]
        if not (last := next((taken for taken in reversed(later) if taken.after), None)):
            return True
        is_saved_anew = bool(sheet.past and sheet.past.edited) and not is_same_file
        # Boxes are ticked and cleared in play, so a newly saved sheet may equal an older one.
        if is_saved_anew and base and last.base == base_key and includes(base, self._entry(last.after or {}), sheet):
            return False
        self._say_older(sheet, self.row, sheet.place(), "warning" if is_saved_anew else "note")
        return True

    def _change(self, sheet: Entry, base: Entry | None, base_key: str, beside: Sequence[Entry]) -> _Change:
        """What a sheet has changed, from the latest version that it is known to have begun from."""
        record, data = self._record, data_of(sheet)
        if (source := saved_from(sheet, record)) and source.sheet:
            if source is self._last_from(source.base) or not source.base:
                return source.sheet, data
            # A copy that came back after that one may also lie between it and this.
            base, base_key = self._entry(source.sheet), source.base
        if base is None and not record.data and self.row.source == sheet.source:
            return None, data
        if base is None:
            before = self._guess_at_base(sheet, sheet.place())
            return before, None if before == data else data
        earlier = self._last_from(base_key)
        if not earlier or not earlier.after:
            return data_of(base), data
        first = self._entry(earlier.after)
        if includes(base, first, sheet):
            return earlier.after, data
        if includes(base, sheet, first):
            self._say_older(sheet, first, sheet.place(), "warning")
            return None, None
        if builds_on(base, first, sheet) and earlier.key not in map(key_of, beside):
            return earlier.after, data
        return earlier.after, self._joined(base, first, sheet)

    def _last_from(self, base_key: str) -> Return | None:
        """The last sheet to change anything, of those that were handed out as one version."""
        return next((it for it in reversed(self._record.returns) if it.base == base_key and it.after), None)

    def _joined(self, base: Entry, earlier: Entry, sheet: Entry) -> Data:
        """Two copies of one sheet that may have been edited apart, with the edits of both."""
        first, second = (earlier, sheet) if is_behind(sheet, earlier) else (sheet, earlier)
        character, clashes = merge(base.character, first.character, second.character, sheet.game.advancement())
        names = ("the earlier copy", "this one") if first is earlier else ("this copy", "the earlier one")
        joined = Entry(sheet.game, character)
        said = [f"This copy of {quote(sheet.name)} seems edited apart from one that came back before, so both hold."]
        if lacking := changes(sheet, joined):
            said.append(f"From that one: {lacking}")
        for clash in clashes:
            said.append(
                f"For {clash.what}, {names[0]} has {clash.ours} and {names[1]} {clash.theirs}; {clash.outcome}."
            )
        self._say(sheet.place(), " ".join([*said, _CORRECT]), "warning")
        return data_of(joined)

    def _guess_at_base(self, sheet: Entry, place: Place) -> Data:
        """A sheet that remembers no base is taken to be the later version, except where it would only take away."""
        known = self._entry(self._record.data) if self._record.data else self.row
        if lacks_moves(sheet, known):
            self._say_older(sheet, known, place, "warning")
            return data_of(sheet)
        seat = {key for key in ("table", "player") if getattr(known.character, key)}
        is_sure = self._is_unedited and not self._record.data and not is_behind(sheet, known)
        # A key that the base shares with the sheet keeps the row's value.
        base = with_values(known, sheet, seat if is_sure else seat | only_takes_away(known, sheet))
        said = [f"The row keeps what only it has: {held}"] if (held := changes(base, known)) else []
        overwritten = [key for key, value in data_of(base).items() if value != data_of(sheet).get(key, value)]
        if not is_sure and (typed_over := changes(base, with_values(base, sheet, set(overwritten) - {"history"}))):
            said.append(f"The sheet's values are used in the row's place: {typed_over}")
            if not sheet.character.notes.startswith(base.character.notes):
                base = replace(base, character=replace(base.character, notes=""))
        if said:
            lead = f"This sheet does not remember how it was handed out, nor who changed {quote(known.name)}."
            self._say(place, " ".join([lead, *said, _CORRECT]), "note" if is_sure else "warning")
        return data_of(base)

    def _apply(self, before: Data, after: Data, place: Place, sheet: str) -> bool:
        """Make a change to the row. `sheet` is what messages call the sheet that made it."""
        row, game = self.row, self.row.game
        old, new = (with_values(self._entry(data), row, ("portrait", "sheetsmith_id")) for data in (before, after))
        advancement = game.advancement()
        character, clashes = merge(old.character, row.character, new.character, advancement)
        if advancement:
            character = advancement.after_merge(character, (row.character, new.character))
        checked = check_character(game, character)
        if faults := [it.message for it in beyond_a_draft(row, checked.problems) if it.severity == "error"]:
            message = (
                f"The edits in the row and those on {sheet} are each legal, but not together. {faults[0]} Until then, "
                f"{quote(row.name)} is printed without the sheet's: {changes(old, new)}"
            )
            self._say(place, message, "warning")
            return False
        self.row = replace(row, character=checked.character)
        if made := changes(row, self.row):
            self._say(place, f"{sheet[0].upper()}{sheet[1:]} is merged into {quote(row.name)}: {made}", "note")
        for clash in clashes:
            message = (
                f"{clash.what} of {quote(row.name)} was changed twice: the row{self._at(clash.path)} has {clash.ours}, "
                f"and {sheet} {clash.theirs}; {clash.outcome}. {_CORRECT}"
            )
            self._say(place, message, "warning")
        return True

    def _includes(self, taken: Return) -> None:
        self.row = with_id(self.row, Id(Id.of(self.row).character, taken.key))

    def _entry(self, data: Data) -> Entry:
        return from_data(self.row.game, data)

    def _at(self, path: KeyPath) -> str:
        place = self.row.place(path)
        return f" at {place}" if place.file and not place.page else ""

    def _say_older(self, sheet: Entry, later: Entry, place: Place, severity: Severity) -> None:
        if since := changes(sheet, later):
            lead = f"This seems an older copy of {quote(later.name)}, so nothing is taken from it."
            self._say(place, f"{lead} From it to the later one: {since}", severity)

    def _say(self, place: Place, message: str, severity: Severity) -> None:
        self._problems.append(Problem(place, message, severity))
