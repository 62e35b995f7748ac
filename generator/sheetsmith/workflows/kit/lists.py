"""A list of characters without IDs, such as a form's export. What a row has changed since the last list is merged."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ...core.entry import Entry
from ...core.origin import fingerprint
from ...core.problems import Place, Problem
from ...core.typed import Values
from ...core.words import first_few, fold, quote
from ...formats.roster.timestamps import moments
from ..people import Likeness, likeness, signed_as
from ..sign_ups import may_be_one
from ..typing_in import from_typed
from ..unfinished import is_broken
from ..versions import left_over, take_change, unknown_base
from .pairing import pair
from .party import Party
from .record import Known
from .returns import Intake

_NAMES_SHOWN = 12


class Listing(NamedTuple):
    """Rows that came together. Those of a spreadsheet or a folder are `whole`: they tell who is coming."""

    rows: Sequence[Entry]
    whole: bool = False
    instead: bool = False
    """Whether it was given in the kit's place, and so stands for the last list even if it has other people."""
    came_back: bool = False
    """Whether it was not named, but found in the inbox."""


def pair_with(party: Party, rows: Sequence[Entry]) -> dict[int, str]:
    """By its index, the ID of each of a list's rows that the kit knows."""
    known: dict[str, Entry] = {}
    for key in sorted(party.record.characters if rows else (), key=lambda key: key not in party.rows):
        own = party.record.characters[key]
        if row := party.rows.get(key) or party.last(key):
            answered = from_typed(row.game, own.answers) if own.answers else row
            known[key] = replace(answered, identity=own.identity, sent=own.sent)
    return pair([replace(row, identity=_hashed(row)) for row in rows], known)


def _hashed(row: Entry) -> str:
    return row.identity and fingerprint(row.identity)


def take_list(intake: Intake, listing: Listing) -> bool:
    """False if a row could not be taken."""
    party, rows, record = intake.party, listing.rows, intake.party.record
    mark, place = fingerprint([(row.typed, row.sent) for row in rows]), Place(rows[0].place().file)
    when = moments([*(row.sent or "" for row in rows), *(it.sent for it in record.characters.values())])
    newest = max(when.get(row.sent or "", ()) for row in rows)
    # Someone may well put their own spreadsheet back as it was. A form's answers only grow.
    if mark in record.lists[:-1] and (listing.came_back or () < newest < max(when.values(), default=())):
        party.folder.say(place, "A later version of this list was taken in, so nothing is taken from this one.", "note")
        return True
    pairs = pair_with(party, rows)
    known = {at: record.characters[key] for at, key in pairs.items()}
    older = {at for at, it in known.items() if () < when.get(rows[at].sent or "", ()) < when.get(it.sent, ())}
    replaced = _lists_replaced(party, listing, list(known.values())) if listing.whole else set()
    name, is_taken = min(replaced, default=mark) if listing.whole else "", True
    party.folder.problems += _namesakes(party, rows, pairs)
    for at, row in enumerate(rows):
        if at in older:
            party.folder.say(
                row.place(), f"{signed_as(row)} has a later answer in the kit, so this one is not taken.", "note"
            )
        else:
            is_taken &= _take_row(intake, row, pairs.get(at, ""), name)
    if not older:
        _mark_away(intake, [key for key in party.rows if key not in pairs.values()], replaced, intake.joined, place)
    if listing.whole and is_taken and not older:
        record.lists = [*(it for it in record.lists if it != mark), mark]
    return is_taken


def _namesakes(party: Party, rows: Sequence[Entry], pairs: Mapping[int, str]) -> Iterator[Problem]:
    """A warning for each newcomer who may be someone that the kit has and the list lacks."""
    lacked: dict[str, Entry] = {}
    for key in (key for key in party.rows.keys() - set(pairs.values()) if not party.rows[key].character.away):
        own = replace(party.rows[key], identity=party.record.characters[key].identity)
        lacked |= {mark: own for mark in (own.identity, fold(own.character.player)) if mark}
    for row in (replace(row, identity=_hashed(row)) for at, row in enumerate(rows) if at not in pairs):
        if (other := lacked.get(fold(row.character.player)) or lacked.get(row.identity)) and (
            likeness(row, other) is not Likeness.TWO
        ):
            yield may_be_one(other, row)


def _lists_replaced(party: Party, listing: Listing, found: Sequence[Known]) -> set[str]:
    """The lists that this is a newer version of. A few latecomers in a file of their own send nobody away."""

    def sizes(people: Sequence[Known]) -> Counter[str]:
        return Counter(it.listed_in for it in people if it.listed_in and not (it.answers or {}).get("away"))

    before, now = sizes([party.record.characters[key] for key in party.rows]), sizes(found)
    return {name for name in before if 2 * now[name] >= before[name]} or (set(before) if listing.instead else set())


def _mark_away(intake: Intake, keys: Sequence[str], lists: set[str], joined: set[str], place: Place) -> None:
    """Being away is an answer like any other, so it ends when they are in a list again."""
    party, gone = intake.party, []
    for key in (key for key in keys if key not in joined):
        known, row = party.record.characters[key], party.rows[key]
        if known.listed_in in lists and not (known.answers or {}).get("away"):
            known.answers = {**(known.answers or _undealt(row, known)), "away": True}
            party.set(key, away=True)
            gone += [] if row.character.away else [signed_as(row)]
            intake.changed.add(key)
    if gone:
        message = f"This list lacks {first_few(gone, _NAMES_SHOWN)}, now marked as away."
        party.folder.say(place, f"{message} Clear Away in the roster to print their pages, or delete their rows.")


def _undealt(row: Entry, known: Known) -> Values:
    return {key: it for key, it in (row.typed or {}).items() if key != "sheetsmith_id" and it != known.dealt.get(key)}


def _take_row(intake: Intake, row: Entry, key: str, name: str) -> bool:
    party = intake.party
    if key and key not in party.rows:
        return intake.stays_deleted(row)
    if not key and fingerprint(row.game.id, row.typed) in party.record.unwanted:
        return intake.stays_deleted(row)
    if is_broken(row) and not intake.takes_mistakes:
        return False
    answers = {**(row.typed or {}), "portrait": party.store_portrait(row)}
    unread = ("sheetsmith_id", "table") if party.record.overrules_tables else ("sheetsmith_id",)
    answers = {own: value for own, value in answers.items() if value != "" and own not in unread}
    if not key and "game" in answers and any(it.answers == answers for it in party.record.characters.values()):
        # Its game is unknown, so it cannot be paired. It has a row already.
        return True
    if key:
        if not _take_answers(intake, key, row, answers):
            return False
    elif key := intake.add(row, answers):
        party.record.characters[key].answers = answers
    else:
        return False
    known = party.record.characters[key]
    known.answered = list(answers)
    known.listed_in, known.identity, known.sent = name or known.listed_in, _hashed(row), row.sent or known.sent
    return True


def _take_answers(intake: Intake, key: str, given: Entry, answers: Values) -> bool:
    party = intake.party
    known, row = party.record.characters[key], party.rows[key]
    old = known.answers or unknown_base(_undealt(row, known), answers)
    if given.sent is not None:
        # A question that someone skips the second time keeps its answer, but one that is cleared or unmapped does not.
        gone = ("away", *(known.answered if given.sent == known.sent else ()))
        answers = {**{name: it for name, it in old.items() if name not in gone}, **answers}
    elif "table" in old and party.record.overrules_tables:
        answers["table"] = old["table"]
    completed = _answered(old, old | known.dealt, answers)
    if old == answers:
        pass
    elif is_broken(row) or is_broken(given):
        # What cannot be read cannot be merged, so an answer is taken only where the row still has the last one.
        own = row.typed or {}
        changed = [
            name for name in old.keys() | answers.keys() if answers.get(name) not in (old.get(name), own.get(name))
        ]
        if any(own.get(name) != (old | known.dealt).get(name) for name in changed):
            message = f"The new answers of {quote(row.name)} wait until the mistake in them, or in the row, is mended."
            party.folder.say(given.place(), message)
            return False
        party.retype(
            key, {name: it for name, it in (own | {it: completed.get(it) for it in changed}).items() if it is not None}
        )
        intake.changed.add(key)
    else:
        before, after = (from_typed(row.game, it) for it in (old | known.dealt, completed))
        may_lack = party.folder.settings.fill or party.folder.settings.draft
        if not intake.apply(key, take_change(row, before, after, given.place(), may_lack)):
            return False
    if answers.get("portrait") != old.get("portrait"):
        party.set(key, portrait=answers.get("portrait", ""))
    if not known.answers and not is_broken(given) and not is_broken(row):
        empty: Values = {name: [{}] * len(it) for name, it in answers.items() if isinstance(it, list)}
        party.folder.problems += left_over(party.rows[key], _answered(empty, row.typed, answers), given.place())
    known.dealt = {name: it for name, it in completed.items() if name in known.dealt and it != answers.get(name)}
    known.answers = answers
    return True


def _answered(old: Any, completed: Any, new: Any) -> Any:
    """New answers, with what was dealt to complete the old ones wherever it is still needed."""
    if new == old:
        return completed
    if isinstance(new, Mapping) and isinstance(old := old or {}, Mapping) and isinstance(completed, Mapping):
        values = {key: _answered(old.get(key), completed.get(key), new.get(key)) for key in {**completed, **new}}
        return {key: value for key, value in values.items() if value is not None}
    if isinstance(new, list) and isinstance(completed, list):
        given = old or []
        own = [_answered(*three) for three in zip(given, completed, new, strict=False)]
        rest = [it for it in completed[max(len(given), len(new)) :] if it not in new]
        return [*own, *new[len(own) :], *rest]
    return new
