"""What the last build of a kit drew, so that the next draws only the tables and sheets that have changed.

It is in the cache, since a folder that is passed around is no place for pickles. But it has people's words, so it is
encrypted, with a secret that only the kit's folder can give.
"""

import hashlib
import pickle
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, TypeVar

from ...core.entry import Entry
from ...system.cache import load, store
from ..styles import Styles

T = TypeVar("T")

_NAME = "last-kit"


class Kept:
    """Values by the characters and other things that they were drawn from. With no `secret`, it starts empty."""

    def __init__(self, styles: Styles, secret: bytes = b"") -> None:
        self._styles, self._style_key = styles, cache(styles.key)
        self._event = _digest(ascii((styles.event, styles.printing.large_print)).encode())
        body = load(_NAME, _digest(secret)) if secret else b""
        self._last: dict[str, Any] = pickle.loads(_masked(body, secret)) if body else {}
        self._now: dict[str, Any] = {}

    def get(self, entries: Sequence[Entry], others: object, draw: Callable[[], T]) -> T:
        """What `draw` makes of some characters of one game, and of `others`, whose repr must tell all about them."""
        if not (key := self._key(entries, others)):
            return draw()
        value: T = self._last[key] if key in self._last else draw()
        self._now[key] = value
        return value

    def is_as_before(self, entry: Entry, file: str) -> bool:
        """Whether the last build drew this file of a character's from the same values."""
        if key := self._key([entry], file):
            self._now[key] = None
        return key in self._last

    def _key(self, entries: Sequence[Entry], others: object) -> str:
        style = self._style_key(entries[0].game)
        people = [(it.game.dump(it.character), it.is_draft, it.picture and _digest(it.picture.jpeg)) for it in entries]
        return style and _digest(f"{style}{(self._event, people, others)!a}".encode())

    def save(self, secret: bytes) -> None:
        """Put what was asked for in the place of the last build's, whichever kit's that was."""
        if self._now and self._styles.is_repeatable:
            store(_NAME, _digest(secret), _masked(pickle.dumps(self._now), secret))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _masked(data: bytes, secret: bytes) -> bytes:
    """Data in exclusive-or with a key stream. Doing that again undoes it."""
    mask = hashlib.shake_256(secret).digest(len(data))
    return (int.from_bytes(data, "little") ^ int.from_bytes(mask, "little")).to_bytes(len(data), "little")
