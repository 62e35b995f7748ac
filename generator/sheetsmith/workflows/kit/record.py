"""What a kit must remember, since neither its roster nor its settings could give it again."""

import hashlib
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from ...core.character import FORMAT
from ...core.origin import Data
from ...core.typed import Values
from ..versions import Handout

DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError)
"""What reading a damaged record may raise."""


@dataclass
class Known:
    """One character that the kit has had."""

    versions: dict[str, Data] = field(default_factory=dict)
    """Its values as they were written into the roster, and so handed out, with the latest last."""
    handouts: dict[str, Handout] = field(default_factory=dict)
    """The sheets of it that came back."""
    seen: dict[str, Data] = field(default_factory=dict)
    """By a file's name and a version: that file's last row of that version. If it comes again, it goes on from that."""
    before_return: Data = field(default_factory=dict)
    """Its values before the last sheet that advanced it, until the organiser's next move, which may be the same one."""
    added: int = 0
    deleted: int = 0
    """The first edition of the roster that had it, and the first that no longer did."""
    portrait: str = ""
    spare: bool = False
    dealt: Values = field(default_factory=dict)
    """The values that came from the pregen tables. A player's later answer takes their place."""
    answers: Values | None = None
    """Its row in the last list that had it, such as a form's export."""
    answered: list[str] = field(default_factory=list)
    """The keys of those that the row itself had. The others are from an earlier answer."""
    listed_in: str = ""
    identity: str = ""
    """A hash of what tells its player from others in that list."""
    sent: str = ""

    @property
    def version(self) -> str:
        return next(reversed(self.versions), "")

    @property
    def data(self) -> Data:
        return self.versions.get(self.version, {})


@dataclass
class Record:
    characters: dict[str, Known] = field(default_factory=dict)
    edition: int = 0
    limits: list[int | None] = field(default_factory=lambda: [None, None])
    """The `tables` and `seats` that everyone was last seated by."""
    overrules_tables: bool = False
    """Whether those set aside the tables that a list gave, so that its later rows' do not count either."""
    lists: list[str] = field(default_factory=list)
    """A fingerprint of each list that was taken in, oldest first."""
    unwanted: list[str] = field(default_factory=list)
    """Fingerprints of answers that an earlier release took in. One that has no row now was deleted."""
    stories: dict[str, tuple[str, str]] = field(default_factory=dict)
    """By game and table: the title of its adventure's frame, and the seed of the parts that vary."""
    stories_by: list[str] = field(default_factory=list)
    """The `seed`, `theme` and `adventure` that those were dealt by."""

    def to_bytes(self) -> bytes:
        characters = {
            key: {name: held for name, held in vars(known).items() if held}
            | {"handouts": {salt: it.to_plain() for salt, it in known.handouts.items()}}
            for key, known in self.characters.items()
        }
        return json.dumps({"format": FORMAT, **vars(self), "characters": characters}).encode() + b"\n"

    def without_past(self) -> "Record":
        """With nothing that the roster does not show, for a copy of the kit that is sent to others."""
        now = {key: it for key, it in self.characters.items() if not it.deleted}
        bare = {key: Known({it.version: it.data}, portrait=it.portrait, spare=it.spare) for key, it in now.items()}
        return Record(bare, self.edition, self.limits, stories=self.stories, stories_by=self.stories_by)

    @classmethod
    def from_plain(cls, plain: Mapping[str, Any]) -> "Record":
        """Raises one of `DAMAGE`."""
        record: Record = _filled(cls(), plain)
        record.characters = {key: _filled(Known(answers={}), it) for key, it in plain["characters"].items()}
        record.stories = {key: (str(title), str(seed)) for key, (title, seed) in record.stories.items()}
        for known in record.characters.values():
            handouts: Mapping[str, Any] = known.handouts
            known.handouts = {salt: Handout.from_plain(it) for salt, it in handouts.items()}
            known.versions, known.answers = (
                {name: dict(it) for name, it in known.versions.items()},
                known.answers or None,
            )
        return record


def _filled(empty: Any, plain: Mapping[str, Any]) -> Any:
    for name, usual in vars(empty).items():
        if not isinstance(value := plain.get(name, usual), type(usual)):
            raise TypeError(name)
        setattr(empty, name, value)
    return empty


class Built(NamedTuple):
    """What the last build left: the digest of each of its files, by name, and of each page that was given to print."""

    files: Mapping[str, str] = {}
    printed: list[str] | None = None

    @classmethod
    def from_plain(cls, plain: Mapping[str, Any]) -> "Built":
        """Raises one of `DAMAGE`."""
        files = {_as_stored(name): str(value) for name, value in plain["files"].items() if is_inside(name)}
        return cls(files, None if plain.get("printed") is None else list(map(str, plain["printed"])))

    def to_bytes(self) -> bytes:
        return json.dumps(self._asdict()).encode() + b"\n"


def _as_stored(name: str) -> str:
    """A name that this system's encoding lacks was given to its file where the encoding was UTF-8."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode(errors="replace"))
    return name


def digest(data: bytes) -> str:
    """A file's SHA-256, which any edit changes."""
    return hashlib.sha256(data).hexdigest()


def is_inside(name: str) -> bool:
    """Whether a name in a record stays in the kit's folder."""
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts and not set(name) & set("\\:\0")
