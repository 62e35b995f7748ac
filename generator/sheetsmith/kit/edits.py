"""The edits on one character's returned sheets, merged into its row."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..core.checking import check_character
from ..core.difference import difference
from ..core.entry import Entry
from ..core.identity import Id, as_handed_out, from_data, values_of
from ..core.kinds import Text
from ..core.merge import merge, moves_in
from ..core.problems import Place, Problem, Severity
from ..core.words import KeyPath, fold, quote
from .records import Data, Record, Return, data_of, fingerprint, with_id

_LONGEST_CHANGE = 300


def key_of(sheet: Entry) -> str:
    """What tells a returned sheet from all others, under any file name. With no ID, only its file does."""
    base, identity = as_handed_out(sheet), Id.of(sheet)
    file = sheet.source.name if sheet.source and not identity.character else ""
    return fingerprint(identity, base and data_of(base), data_of(sheet), file)


class Edits:
    """Brings a row up to date, first with the sheets in its record that it lacks, and then with any new ones."""

    def __init__(self, row: Entry, record: Record, problems: list[Problem]) -> None:
        self.row = row
        self._record, self._problems = record, problems
        last, keys = Id.of(row).last_return, [it.key for it in record.returns]
        if last and last not in keys:
            # The row comes from a kit whose record is not this one.
            record.returns.insert(0, Return(last))
            keys.insert(0, last)
        for missed in record.returns[keys.index(last) + 1 if last else 0 :]:
            self._apply(missed, Place(missed.file), again=True)
            self.row = with_id(self.row, Id(Id.of(row).character, missed.key))

    def take(self, sheet: Entry, beside: Sequence[Entry]) -> bool:
        """Merge a sheet that came `beside` other copies. False if the two together would break a rule."""
        record, key, (base, base_key) = self._record, key_of(sheet), self._base(sheet)
        known = key in (it.key for it in record.returns) or fingerprint(data_of(sheet)) == base_key
        if known or (base is None and fingerprint(data_of(sheet)) in record.handed_out):
            self._tell_if_older(sheet, key, base_key)
            return True
        earlier = next((it for it in reversed(record.returns) if base and it.base == base_key and it.after), None)
        before: Data | None = data_of(base) if base else record.data or data_of(self.row)
        if not base and not record.data and self.row.source == sheet.source:
            before = None
        after: Data | None = data_of(sheet)
        if base and earlier and earlier.after:
            is_beside = earlier.key in map(key_of, beside)
            before, after = earlier.after, self._after(base, from_data(sheet.game, earlier.after), sheet, is_beside)
        taken = Return(key, sheet.source.name if sheet.source else "", base_key, before, after)
        if not self._apply(taken, sheet.place()):
            return False
        if sheet.picture and not self.row.picture and not base:
            self.row = replace(self.row, picture=sheet.picture)
        record.returns.append(taken)
        self.row = with_id(self.row, Id(Id.of(self.row).character, key))
        return True

    def _base(self, sheet: Entry) -> tuple[Entry | None, str]:
        """The version that a sheet began from, and its fingerprint, unless the row may never have been that version."""
        record, base, last = self._record, as_handed_out(sheet), Id.of(sheet).last_return
        if base is None and record.original and not Id.of(sheet).character:
            base = from_data(sheet.game, record.original)
        elif (base and record.handed_out and fingerprint(data_of(base)) not in record.handed_out) or (
            last and not record.returns
        ):
            base = None
        return base, fingerprint(data_of(base)) if base else ""

    def _after(self, base: Entry, earlier: Entry, sheet: Entry, is_beside: bool) -> Data | None:
        """What a second copy from one handing out makes of the first. It may be later, earlier, or edited apart."""
        if _follows(base, earlier, sheet, is_beside):
            return data_of(sheet)
        if _follows(base, sheet, earlier, True):
            self._say_older(sheet, earlier, "warning")
            return None
        first, second = (earlier, sheet) if _is_behind(sheet, earlier) else (sheet, earlier)
        character, clashes = merge(base.character, first.character, second.character)
        names = ("the earlier copy", "this one") if first is earlier else ("this copy", "the earlier one")
        joined = Entry(sheet.game, character)
        said = [f"This copy of {quote(sheet.name)} was edited apart from one that came back before, so both hold."]
        if lacking := changes(sheet, joined):
            said.append(f"From that one: {lacking}")
        for clash in clashes:
            kept = "both are kept" if clash.both_kept else "the first is used"
            said.append(f"For {clash.what}, {names[0]} has {clash.ours} and {names[1]} {clash.theirs}; {kept}.")
        self._say(sheet.place(), " ".join([*said, "Correct the roster if that is wrong."]), "warning")
        return data_of(joined)

    def _apply(self, taken: Return, place: Place, again: bool = False) -> bool:
        if taken.after is None:
            return True
        row, game = self.row, self.row.game
        after = from_data(game, taken.after)
        before = row if taken.before is None else from_data(game, taken.before)
        if not taken.base:
            before = self._guess_at_base(before, after, place)
        own = {key: getattr(row.character, key) for key in ("portrait", "sheetsmith_id")}
        character, clashes = merge(replace(before.character, **own), row.character, replace(after.character, **own))
        advancement = game.advancement()
        checked = check_character(game, advancement.recounted(character) if advancement else character)
        if faults := [problem.message for problem in checked.problems if problem.severity == "error"]:
            message = (
                f"This sheet's edits and those in the row are each legal, but not together, so {quote(row.name)} "
                f"is printed without the sheet's: {changes(before, after)} {faults[0]}"
            )
            self._say(place, message, "warning")
            return False
        self.row = replace(row, character=checked.character)
        if made := changes(row, self.row):
            lead = "The row is older than this sheet, so it is" if again else "This sheet is"
            self._say(place, f"{lead} merged into {quote(row.name)}{_at(row)}: {made}", "note")
        for clash in clashes:
            kept = "Both are kept" if clash.both_kept else "The first is used"
            message = (
                f"{clash.what} of {quote(row.name)} was changed twice: the row{_at(row, clash.path)} has "
                f"{clash.ours}, and this sheet {clash.theirs}. {kept}; correct the roster if that is wrong."
            )
            self._say(place, message, "warning")
        return True

    def _guess_at_base(self, known: Entry, sheet: Entry, place: Place) -> Entry:
        """With no base, a sheet is taken to be the later version, except where that would only take something away."""
        if _is_behind(sheet, known):
            self._say_older(replace(sheet, places={(): place}), known, "warning")
            return sheet
        lacking, new = _words(known) - _words(sheet), {key for key, _ in _words(sheet) - _words(known)}
        keys = {key for key, _ in lacking if key not in new}
        base = replace(
            known, character=replace(known.character, **{key: getattr(sheet.character, key) for key in keys})
        )
        seat = {key: getattr(sheet.character, key) for key in ("table", "player") if getattr(known.character, key)}
        base = replace(base, character=replace(base.character, **seat))
        if held := changes(base, known):
            message = (
                f"This sheet does not remember how it was handed out, so {quote(known.name)} keeps what only "
                f"the row has: {held} Correct the roster if the player meant otherwise."
            )
            self._say(place, message, "note" if keys <= {"table", "player"} else "warning")
        return base

    def _tell_if_older(self, sheet: Entry, key: str, base_key: str) -> None:
        """A copy with nothing new is worth a word if a later one has come back."""
        keys = [it.key for it in self._record.returns if it.after]
        latest = (key, Id.of(sheet).last_return if fingerprint(data_of(sheet)) == base_key else "")
        if keys and keys[-1] not in latest:
            self._say_older(sheet, self.row, "note")

    def _say_older(self, sheet: Entry, later: Entry, severity: Severity) -> None:
        if since := changes(sheet, later):
            message = f"This is an older copy of {quote(later.name)}, so it undoes nothing. Since then: {since}"
            self._say(sheet.place(), message, severity)

    def _say(self, place: Place, message: str, severity: Severity) -> None:
        self._problems.append(Problem(place, message, severity))


def _at(row: Entry, path: KeyPath = ()) -> str:
    place = row.place(path)
    return f" at {place}" if place.file and Path(place.file).suffix.lower() != ".pdf" else ""


def changes(old: Entry, new: Entry) -> str:
    """What differs between two versions, on one line, as `diff` words it."""
    found = difference(Entry(new.game, old.character, problems=old.problems), Entry(new.game, new.character))
    texts = [" ".join(change.text.split()) for change in found.changes]
    shown = [text if len(text) <= _LONGEST_CHANGE else text[:_LONGEST_CHANGE] + "..." for text in texts]
    if found.recorded:
        shown.append(f"The history gains {moves_in([move.step for move in found.recorded])}.")
    return " ".join(text if text.endswith(".") else f"{text}." for text in shown)


def _is_behind(sheet: Entry, other: Entry) -> bool:
    """Whether a version lacks some of another's advancement."""
    history, own = other.character.history, sheet.character.history
    lacks_moves = len(own) < len(history) and own == history[: len(own)]
    return lacks_moves or sheet.game.earned(sheet.character) < other.game.earned(other.character)


def _follows(base: Entry, earlier: Entry, later: Entry, keeps_all: bool) -> bool:
    """Whether going on from `earlier` gives `later`. Unless it `keeps_all`, it may type over what that added."""
    history, own = earlier.character.history, later.character.history
    if own[: len(history)] != history or difference(earlier, Entry(earlier.game, later.character)).unexplained:
        return False
    at_first, then, now = _words(base), _words(earlier), _words(later)
    named = {fold(word) for step in own[len(history) :] for arg in step.args for word in arg.split()}
    typed_over = set() if keeps_all else {key for key, _ in now - then - at_first}
    lost = (word for key, word in then - at_first - now if key not in typed_over)
    back = (word for _, word in (at_first - then) & now)
    return named.issuperset([*lost, *back])


def _words(entry: Entry) -> set[tuple[str, str]]:
    """Each word of a character's texts, with the key that it is under."""
    texts = ((key, value) for key, kind, value in values_of(entry.character) if isinstance(kind, Text))
    return {(key, fold(word)) for key, text in texts for word in text.split()}
