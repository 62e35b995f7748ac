"""What a kit remembers of each character between runs, and the IDs that tie rows and sheets to that."""

import hashlib
import json
import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from ...core.entry import Entry
from ...core.problems import Problem
from ...core.words import fold, quote
from ..identity import Candidates, Id, from_data, values_of

Data = dict[str, Any]

# With no digit and no vowel, a spreadsheet cannot take an ID for a number or a date, nor a person for a word.
_LETTERS = "bcdfghjklmnpqrstvwxz"
_LENGTH = 8
_SHEET = re.compile(r"sheets/[^/\\:\0]+")


class Return(NamedTuple):
    """A returned sheet that was taken in, as the change from `before` to `after`. Any older row can be given it again.

    `key` tells it from other sheets, and `sheet` is the character on it. `base` is a fingerprint of the version that it
    was handed out as, if it remembers. One that changed nothing has no `after`, and one that was the first that the kit
    knew of its character has no `before`.
    """

    key: str
    file: str = ""
    base: str = ""
    saves: tuple[str, ...] = ()
    sheet: Data | None = None
    before: Data | None = None
    after: Data | None = None


@dataclass
class Record:
    """`data` is the character as the kit last had it, and `handed_out` has a fingerprint of each version drawn.

    `original` is the character on a sheet that version 0.1 handed out, which does not remember that itself.
    """

    data: Data = field(default_factory=dict)
    sheet: str = ""
    handed_out: list[str] = field(default_factory=list)
    returns: list[Return] = field(default_factory=list)
    original: Data | None = None
    rules: str = ""
    """A fingerprint of the rules that its sheet was last drawn under."""
    spare: int = 0
    """Its number from 1, if it was dealt as a spare."""
    given: str = ""
    """A fingerprint of its row in the last sign-up list that had it."""
    walk_in: bool = False
    """Whether it was added in the kit's own roster."""

    @property
    def name(self) -> str:
        """What a message calls the character. One with no name goes by its sheet's."""
        return str(self.data.get("name") or PurePosixPath(self.sheet).stem)

    @classmethod
    def from_plain(cls, plain: Mapping[str, Any]) -> "Record":
        """A record from a manifest. Raises TypeError, ValueError or LookupError if it is damaged."""

        def data(value: Any) -> Data | None:
            return None if value is None else dict(value)

        returns = [
            Return(str(key), str(file), str(base), tuple(map(str, saves)), data(own), data(before), data(after))
            for key, file, base, saves, own, before, after in plain["returns"]
        ]
        sheet = str(plain["sheet"]) if _SHEET.fullmatch(plain["sheet"]) else ""
        handed_out = list(map(str, plain["handed_out"]))
        rules, spare = str(plain["rules"]), int(plain.get("spare", 0))
        given, walk_in = str(plain.get("given", "")), plain.get("walk_in") is True
        original = data(plain["original"])
        return cls(dict(plain["data"]), sheet, handed_out, returns, original, rules, spare, given, walk_in)


Records = dict[str, Record]


def data_of(entry: Entry) -> Data:
    """A character as a record holds it. A portrait's path holds only beside its file, so the row alone gives it."""
    data = entry.game.dump(entry.character)
    return {key: value for key, value in data.items() if key not in ("portrait", "sheetsmith_id")}


def fingerprint(*values: object) -> str:
    """A hash of some plain data, in a few letters."""
    number = int.from_bytes(hashlib.sha256(json.dumps(values, sort_keys=True).encode()).digest(), "big")
    return "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(_LENGTH))


def with_id(entry: Entry, identity: Id) -> Entry:
    return replace(entry, character=replace(entry.character, sheetsmith_id=str(identity)))


def new_id(entry: Entry, records: Records) -> str:
    """An ID that no record has, with an empty record. It follows from the character, so a roster gives the same kit."""
    data = data_of(entry) | {"table": ""}
    made = next(it for number in count() if (it := fingerprint(data, number)) not in records)
    records[made] = Record()
    return made


def identified(rows: Sequence[Entry], records: Records, problems: list[Problem]) -> list[Entry]:
    """The rows, each with an ID of its own that `records` has.

    A row with none, as in the organiser's own spreadsheet, takes that of the earlier character that it surely is.
    """
    claims: dict[str, list[int]] = {}
    signatures = {_signature(vars(row.character)) for row in rows}
    for at, row in enumerate(rows):
        claimed = Id.of(row).character
        if claimed and not _is_someone_elses(records.setdefault(claimed, Record()), row, signatures):
            claims.setdefault(claimed, []).append(at)
    ids = {claimants[0]: claimed for claimed, claimants in claims.items() if len(claimants) == 1}
    for claimed, claimants in claims.items():
        player = _signature(records[claimed].data)[1]
        signed = [at for at in claimants if player and _signature(vars(rows[at].character))[1] == player]
        ids.update((at, claimed) for at in signed if len(signed) == 1)
    _recognise(rows, records, ids)
    for claimed in claims.keys() - ids.values():
        if unknown := [at for at in claims[claimed] if at not in ids]:
            ids[unknown[0]] = claimed
    for at, row in enumerate(rows):
        if at not in ids:
            ids[at] = new_id(row, records)
            if Id.of(row).character:
                message = f"{quote(row.name)} has the Sheetsmith ID of another character, so is given a new one."
                problems.append(Problem(row.place(("sheetsmith_id",)), message, "note"))
    return [
        with_id(
            row, Id.of(row) if Id.of(row).character == ids[at] else Id(ids[at], _last_return(row, records[ids[at]]))
        )
        for at, row in enumerate(rows)
    ]


def _signature(data: Mapping[str, Any]) -> tuple[str, str]:
    return fold(str(data.get("name", ""))), fold(str(data.get("player", "")))


def _is_someone_elses(record: Record, row: Entry, signatures: Container[tuple[str, str]]) -> bool:
    """Whether a row was typed over with another player's character, or sorted without its ID."""
    if record.data.get("game", row.game.id) != row.game.id:
        return True
    then, now = _signature(record.data), _signature(vars(row.character))
    if not all(old and new and old != new for old, new in zip(then, now, strict=True)):
        return False
    return then in signatures or not Candidates([from_data(row.game, record.data)]).match(row).likely


def _last_return(row: Entry, record: Record) -> str:
    """A row without its ID has every returned sheet in it if it is as the kit last was in all that they changed."""

    def values(data: Data) -> set[tuple[str, object]]:
        return {(key, value) for key, _, value in values_of(from_data(row.game, data).character)}

    if not record.returns or any(taken.after and not taken.before for taken in record.returns):
        return ""
    changed = set().union(*(values(it.before) ^ values(it.after) for it in record.returns if it.before and it.after))
    return "" if changed & (values(data_of(row)) ^ values(record.data)) else record.returns[-1].key


def _recognise(rows: Sequence[Entry], records: Records, ids: dict[int, str]) -> None:
    """Add to `ids` the rows that are just as a record has them, and then those that it alone is most like."""
    games, taken = {row.game.id: row.game for row in rows}, set(ids.values())
    free = {key: it.data for key, it in records.items() if key not in taken and str(it.data.get("game")) in games}
    for ignored in ({}, {"table": ""}):
        unchanged: dict[str, list[str]] = {}
        for key, data in free.items():
            unchanged.setdefault(fingerprint(data | ignored), []).append(key)
        for at, row in enumerate(rows) if free else ():
            if at not in ids and (keys := unchanged.get(fingerprint(data_of(row) | ignored))):
                ids[at] = keys.pop(0)
                del free[ids[at]]
    left = [at for at, row in enumerate(rows) if at not in ids and row.source]
    keys = list(free) if left else []
    earlier = [from_data(games[free[key]["game"]], free[key]) for key in keys]
    among_earlier, among_rows = Candidates(earlier), Candidates([rows[at] for at in left] if keys else [])
    for position, at in enumerate(left):
        likely, sure = among_earlier.match(rows[at], may_be_renamed=True)
        if sure and among_rows.match(earlier[likely[0]]).likely == [position]:
            ids[at] = keys[likely[0]]
