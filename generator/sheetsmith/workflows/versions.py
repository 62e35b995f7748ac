"""A version of a character comes back. What it changed, from the version that it began from, is made in the row."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, NamedTuple

from ..core.checking import beyond_a_draft, check_character
from ..core.document import Saves
from ..core.entry import Entry
from ..core.origin import Data, data_of, restored
from ..core.problems import Place, Problem
from ..core.typed import Values
from ..core.words import fold, quote
from .differences import difference
from .identity import from_data
from .merge import Clash, merge, moves_in
from .typing_in import as_typed, from_typed

_LONGEST_CHANGE = 300


class Copy(NamedTuple):
    """One file that was taken in."""

    saves: Saves
    data: Data


@dataclass
class Handout:
    """One sheet that went out as `base`, the `copies` of it that came back, and the edits of them all `together`."""

    base: Data | None = None
    together: Data | None = None
    copies: list[Copy] = field(default_factory=list)

    def to_plain(self) -> list[Any]:
        return [self.base, self.together, [[it.chain, it.date, dict(it.marks), data] for it, data in self.copies]]

    @classmethod
    def from_plain(cls, plain: Sequence[Any]) -> "Handout":
        """Raises TypeError, ValueError or AttributeError if it is damaged."""
        base, together, copies = plain
        taken = [
            Copy(Saves(tuple(saves), str(date), {name: (int(a), int(b)) for name, (a, b) in marks.items()}), dict(data))
            for saves, date, marks, data in copies
        ]
        return cls(base and dict(base), together and dict(together), taken)


class Merged(NamedTuple):
    """A row with a file's edits, and what to say of that. If it would break a rule, `row` is None."""

    row: Entry | None
    problems: list[Problem]


def handout_key(sheet: Entry) -> str:
    """What the copies of one sheet share. Those that do not say how they were drawn all have ""."""
    return sheet.past.origin.salt if sheet.past and sheet.past.origin else ""


def take_sheet(row: Entry, sheet: Entry, handouts: dict[str, Handout], versions: Iterable[Data] = ()) -> Merged:
    """Merge a saved sheet or a phone's file. If that can be done, it joins its character's `handouts`."""
    past, game, data, place = sheet.past, row.game, data_of(sheet), sheet.place()
    handout = handouts.get(handout_key(sheet), Handout())
    if not (past and past.edited):
        return Merged(row, [])
    if any(it.saves.chain[-1:] == past.saves.chain[-1:] or it.saves.follows(past.saves) for it in handout.copies):
        message = f"This copy of {quote(row.name)}, or a later one, came back before, so nothing is taken from it."
        return Merged(row, [Problem(place, message, "note")])
    base = handout.base or _as_drawn(sheet, row, versions)
    start = next((it.data for it in reversed(handout.copies) if past.saves.follows(it.saves)), base)
    before, after, said = from_data(game, handout.together or base), from_data(game, data), []
    if start != (handout.together or base):
        own = after
        after = _merged(from_data(game, start), before, own)[0]
        if rest := changes(after, own):
            lead = f"Another copy of {quote(row.name)} came back, and this one was not surely saved from it."
            said.append(_not_taken(place, lead, rest))
    merged = take_change(row, before, after, place)
    if merged.row:
        copies = [*handout.copies, Copy(past.saves, data)]
        handouts[handout_key(sheet)] = Handout(base, data_of(after), copies)
        if not (past.origin or handout.base):
            said += left_over(merged.row, as_typed(sheet.game, sheet.character), place)
    return Merged(merged.row, [*merged.problems, *said])


def _as_drawn(sheet: Entry, row: Entry, versions: Iterable[Data]) -> Data:
    if sheet.past and sheet.past.origin:
        known = [*filter(None, [sheet.past.handed_out]), data_of(sheet), data_of(row)]
        return data_of(from_data(sheet.game, restored(sheet.past.origin, chain(known, versions))))
    own, other = (as_typed(it.game, it.character) for it in (row, sheet))
    return data_of(from_typed(row.game, unknown_base(own, other)))


def unknown_base(row: Values, other: Values) -> Values:
    """A base for a version whose own is not known. By it, the row gains only what it has no value for."""
    base: Values = _within(row, other)
    return {key: value for key, value in base.items() if key != "notes" or value == row[key]}


def _within(own: Any, other: Any) -> Any:
    if isinstance(own, dict) and isinstance(other, dict):
        return {key: _within(own[key], value) for key, value in other.items() if key in own}
    if not (isinstance(own, list) and isinstance(other, list)):
        return other
    mine, theirs = ({_name(item): item for item in items} for items in (own, other))
    # An item that only the other has is new, unless it may stand for one that only the row has.
    return [
        _within(mine.get(name, item), item) for name, item in theirs.items() if name in mine or mine.keys() - theirs
    ]


def _name(item: Any) -> str:
    return fold(str(item.get("name", item) if isinstance(item, Mapping) else item))


def left_over(row: Entry, other: Values, place: Place) -> list[Problem]:
    """A warning of what a version with an unknown base says otherwise than the row."""
    given = {key: value for key, value in other.items() if key not in ("notes", "history", "table", "portrait")}
    rest = changes(row, replace(from_typed(row.game, as_typed(row.game, row.character) | given), picture=row.picture))
    lead = f"Nothing tells whether this has later values of {quote(row.name)} than you have."
    return [_not_taken(place, lead, rest)] if rest else []


def _not_taken(place: Place, lead: str, rest: str) -> Problem:
    return Problem(place, f"{lead} Not taken from it: {rest} Type in any of that which is right.", "warning")


def take_change(row: Entry, before: Entry, after: Entry, place: Place, may_lack: bool = False) -> Merged:
    """Make the change from one version to another in a row. Where the row has another change, that holds."""
    merged, clashes = _merged(before, row, after)
    errors = (it for it in beyond_a_draft(row, merged.problems) if it.severity == "error")
    if faults := [it.message for it in errors if not (may_lack and it.missing)]:
        message = f"With these edits, {quote(row.name)} would break a rule, so none is taken. {faults[0]}"
        return Merged(None, [Problem(place, f"{message} The edits: {changes(before, after)}", "warning")])
    later = replace(row, character=merged.character)
    made = changes(row, later)
    said = [Problem(place, f"Taken into {quote(row.name)}: {made}", "note")] if made else []
    return Merged(later, [*said, *(_changed_twice(row, clash, place, "this file") for clash in clashes)])


def catch_up(row: Entry, before: Entry, after: Entry) -> tuple[Entry, list[Problem]]:
    """A row from an older roster, with what happened since. Even if that breaks a rule, nothing is dropped."""
    merged, clashes = _merged(before, row, after)
    later = replace(row, character=merged.character)
    made = changes(after, later)
    message = f"This row is from an older roster, so only its edits are taken into {quote(row.name)}: {made}"
    kept = f"This row is from an older roster, so {quote(row.name)} keeps what came since: {changes(row, later)}"
    kept += " To undo that, open the roster again and edit it."
    said = [Problem(row.place(), message if made else kept, "note")] if made or later.character != row.character else []
    return later, [*said, *(_changed_twice(row, clash, row.place(clash.path), "the later roster") for clash in clashes)]


def has_already(row: Entry, before: Entry, moved: Entry) -> bool:
    """Whether a row has, since it was as `before`, gained just what a move would have given it then."""
    values = [replace(it.character, history=()) for it in (row, _merged(before, moved, row)[0])]
    return values[0] == values[1] and row.game.earned(moved.character) != row.game.earned(before.character)


def _merged(base: Entry, ours: Entry, theirs: Entry) -> tuple[Entry, list[Clash]]:
    own, advancement = ours.character, ours.game.advancement()
    old, new = (replace(it.character, portrait=own.portrait, sheetsmith_id=own.sheetsmith_id) for it in (base, theirs))
    character, clashes = merge(old, own, new, advancement)
    character = advancement.after_merge(character, (own, new)) if advancement else character
    return check_character(ours.game, character), clashes


def _changed_twice(row: Entry, clash: Clash, place: Place, other: str) -> Problem:
    message = (
        f"{clash.what} of {quote(row.name)} was changed twice: you have {clash.ours}, and {other} {clash.theirs}; "
        f"{clash.outcome}. Correct it if that is wrong."
    )
    return Problem(place, message, "warning")


def changes(old: Entry, new: Entry) -> str:
    """What differs, on one line, as `diff` words it."""
    found = difference(*(Entry(new.game, replace(entry.character, history=())) for entry in (old, new)))
    texts = [" ".join(change.text.split()) for change in found.changes]
    shown = [text if len(text) <= _LONGEST_CHANGE else text[:_LONGEST_CHANGE] + "..." for text in texts]
    for verb, one, other in (("gains", new, old), ("lacks", old, new)):
        steps = Counter(one.character.history) - Counter(other.character.history)
        shown += [f"The history {verb} {moves_in(list(steps.elements()))}"] if steps else []
    return " ".join(text if text.endswith(".") else f"{text}." for text in shown)


def misread(sheet: Entry) -> list[Problem]:
    """The errors of values that could not be read. Whether the others are legal is for the merged row to show."""
    of_rules = {problem.message for problem in check_character(sheet.game, sheet.character).problems}
    return [it for it in sheet.problems if it.severity == "error" and not it.missing and it.message not in of_rules]
