"""What a kit remembers of each character between runs, and the IDs that tie rows and sheets to that."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, NamedTuple

from ..core.entry import Entry
from ..core.identity import Candidates, Id, from_data
from ..core.problems import Problem
from ..core.words import quote

Data = dict[str, Any]

# With no digit and no vowel, a spreadsheet cannot take an ID for a number or a date, nor a person for a word.
_LETTERS = "bcdfghjklmnpqrstvwxz"
_LENGTH = 8
_SHEET = re.compile(r"sheets/[^/\\:\0]+")


class Return(NamedTuple):
    """A returned sheet that was taken in, as the change from `before` to `after`. Any older row can be given it again.

    `key` tells this sheet from others, and `base` the version that it was handed out as. One that does not remember
    that has no `base`, and no `before` either if it came without a row.
    """

    key: str
    file: str = ""
    base: str = ""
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

    @classmethod
    def from_plain(cls, plain: Mapping[str, Any]) -> "Record":
        """A record from a manifest. Raises TypeError, ValueError or LookupError if it is damaged."""

        def data(value: Any) -> Data | None:
            return None if value is None else dict(value)

        returns = [Return(str(it[0]), str(it[1]), str(it[2]), data(it[3]), data(it[4])) for it in plain["returns"]]
        sheet = str(plain["sheet"]) if _SHEET.fullmatch(plain["sheet"]) else ""
        handed_out = list(map(str, plain["handed_out"]))
        return cls(dict(plain["data"]), sheet, handed_out, returns, data(plain["original"]))


Records = dict[str, Record]


def data_of(entry: Entry) -> Data:
    """A character as a record holds it. A portrait's path holds only beside its file, so the row alone gives it."""
    data = entry.game.dump(entry.character)
    return {key: value for key, value in data.items() if key not in ("portrait", "sheetsmith_id")}


def fingerprint(*values: object) -> str:
    """A few letters that stand for some plain data."""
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
    for at, row in enumerate(rows):
        claimed = Id.of(row).character
        if claimed and records.setdefault(claimed, Record()).data.get("game", row.game.id) == row.game.id:
            claims.setdefault(claimed, []).append(at)
    ids = {claimants[0]: claimed for claimed, claimants in claims.items() if len(claimants) == 1}
    _recognise(rows, records, ids)
    for claimed in claims.keys() - ids.values():
        if unknown := [at for at in claims[claimed] if at not in ids]:
            ids[unknown[0]] = claimed
    owners = {claimed: rows[at] for at, claimed in ids.items()}
    for at, row in enumerate(rows):
        if at not in ids:
            ids[at] = new_id(row, records)
            if owner := owners.get(Id.of(row).character):
                message = f"{quote(row.name)} has the Sheetsmith ID of {owner.place()}, so is given a new one."
                problems.append(Problem(row.place(("sheetsmith_id",)), message, "note"))
    return [with_id(row, Id.of(row) if Id.of(row).character == ids[at] else Id(ids[at])) for at, row in enumerate(rows)]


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
