"""What a sheet or a phone page says of the character that it was drawn from: its ID, and a hash of each value.

The values themselves are not in it, so what a player deletes is gone.
"""

import hashlib
import json
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from .document import Origin
from .entry import Entry

Data = dict[str, Any]

# With no digit and no vowel, a spreadsheet cannot take an ID for a number or a date, nor a person for a word.
_LETTERS = "bcdfghjklmnpqrstvwxz"
_LENGTH = 8
_as_json = json.JSONEncoder(sort_keys=True).encode


class Id(NamedTuple):
    """A `sheetsmith_id` such as "kqzvbwmt-3-2": a character, the version of it, and the edition of a kit's roster.

    The edition goes up whenever someone joins or is deleted, and so tells an old roster from one that lost a row.
    """

    character: str
    version: str = ""
    edition: int = 0

    @classmethod
    def of(cls, entry: Entry) -> "Id":
        return cls.parse(entry.character.sheetsmith_id)

    @staticmethod
    @lru_cache(maxsize=2048)
    def parse(text: str) -> "Id":
        character, version, edition, *_ = (part.strip() for part in f"{text.lower()}--".split("-"))
        return Id(character, version, int(edition) if edition.isdecimal() and len(edition) < 10 else 0)

    def __str__(self) -> str:
        return "-".join(map(str, self if self.edition else filter(None, self)))


def data_of(entry: Entry) -> Data:
    """A character's values. A portrait's path holds only beside its file, so it is not among them."""
    return _values(entry.game.dump(entry.character))


def _values(data: Mapping[str, Any]) -> Data:
    return {key: value for key, value in data.items() if key not in ("portrait", "sheetsmith_id")}


def fingerprint(*values: object) -> str:
    """A hash of some plain data, in a few letters."""
    number = int.from_bytes(hashlib.sha256(_as_json(values).encode()).digest(), "big")
    return "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(_LENGTH))


def origin_of(entry: Entry) -> Origin:
    """That of a character's next sheet. One that is redrawn keeps the origin that it had."""
    if entry.past and entry.past.origin:
        return entry.past.origin
    data = data_of(entry)
    salt = fingerprint(data, Id.of(entry).version)
    del data["game"], data["format"]
    hashes = {
        key: [_hash(salt, item) for item in value] if isinstance(value, list) else _hash(salt, value)
        for key, value in data.items()
    }
    return Origin(salt, hashes)


def _hash(salt: str, value: object) -> str:
    return hashlib.blake2s(f"{salt}{_as_json(value)}".encode(), digest_size=4).hexdigest()


def restored(origin: Origin, versions: Iterable[Mapping[str, Any]]) -> Data:
    """The values that a sheet was drawn with, as far as some versions of its character still have them."""
    wanted = {it for held in origin.hashes.values() for it in (held if isinstance(held, list) else [held])}
    found: dict[str, Any] = {}
    for version in versions:
        for value in version.values():
            found |= {_hash(origin.salt, it): it for it in (value if isinstance(value, list) else [value])}
        if wanted <= found.keys():
            break
    return {
        key: [found[it] for it in held if it in found] if isinstance(held, list) else found[held]
        for key, held in origin.hashes.items()
        if isinstance(held, list) or held in found
    }


def read_origin(plain: object) -> Origin | None:
    """An origin as a file gives it, or None if it is damaged."""
    match plain:
        case [str() as salt, dict() as hashes]:
            held = (it for value in hashes.values() for it in (value if isinstance(value, list) else [value]))
            return Origin(salt, hashes) if all(isinstance(it, str) for it in held) else None
    return None
