"""The characters that were deleted in the studio. Each is kept in a file of its own until it is restored."""

import json
from base64 import b64decode, b64encode
from contextlib import suppress
from pathlib import Path
from time import time
from typing import NamedTuple

from ...core.entry import Entry
from ...core.problems import SheetsmithError
from ...core.typed import Values
from ...system.reading import read_bytes
from ..kit.record import DAMAGE
from .addresses import Address
from .folder import Folder
from .history import UNDO_FOLDER, Edit

_PLACE = f"{UNDO_FOLDER}/deleted"


class Deleted(NamedTuple):
    """`whole_file` is the file that it had to itself, with its comments. That and the `portrait` may be empty."""

    address: Address
    game: str
    values: Values
    portrait: bytes
    whole_file: bytes
    when: float


def keep(change: Edit, address: Address, entry: Entry, whole_file: bytes = b"") -> None:
    """A character with nothing in it is not worth a line in the list."""
    if values := entry.typed:
        files = (b64encode(it).decode() for it in (entry.picture.jpeg if entry.picture else b"", whole_file))
        data = json.dumps([address, entry.game.id, values, *files, time()]).encode()
        change.add(change.folder.path(_PLACE), values.get("name") or "character", ".json", data)


def path_of(folder: Folder, name: str) -> Path:
    return folder.path(f"{_PLACE}/{name}.json")


def read(folder: Folder, name: str) -> Deleted | None:
    """None if it is gone or damaged."""
    with suppress(SheetsmithError, *DAMAGE):
        address, game, values, portrait, whole_file, when = json.loads(read_bytes(path_of(folder, name)))
        return Deleted(Address(*address), game, dict(values), b64decode(portrait), b64decode(whole_file), float(when))
    return None


def everyone(folder: Folder) -> dict[str, Deleted]:
    """By the names that they are kept under, the last to be deleted first."""
    found = {path.stem: it for path in (folder.root / _PLACE).glob("*.json") if (it := read(folder, path.stem))}
    return dict(sorted(found.items(), key=lambda pair: -pair[1].when))
