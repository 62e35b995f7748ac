"""A folder's characters, made, changed and deleted in the files that hold them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...core import limits
from ...core.character import FORMAT
from ...core.document import Picture
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.origin import Id
from ...core.problems import refusal
from ...core.typed import Values
from ...formats.character_file import reader as data_files
from ...formats.character_file.retyping import retyped, without
from ...formats.character_file.yaml_writer import yaml_text
from ...formats.pictures import read_picture
from ...formats.roster.grid import Grid, row_of
from ...pages.kit.setup import ROSTER
from ...system.naming import slug
from ...system.reading import FileData, read_bytes
from ..kit.places import PORTRAITS
from ..typing_in import tidied
from .folder import CSV_SUFFIXES, PICTURES, Folder
from .history import Conflict, Edit, changing
from .night import night_in, record_typing

_ID = "sheetsmith_id"
_UNNAMED = "new character"
_UNNAMED_FILE = re.compile(r"new-character(-\d+)?\.yaml")


class Address(NamedTuple):
    """A character's file, and its number among that file's, from 0."""

    file: str
    number: int


def can_be_edited(path: Path) -> bool:
    """A workbook or a PDF has more in it than characters, which saving would lose."""
    return path.suffix.lower() in (*data_files.SUFFIXES, *CSV_SUFFIXES)


def entry_at(folder: Folder, address: Address) -> Entry:
    entries = folder.report(folder.path(address.file)).entries
    if not 0 <= address.number < len(entries):
        raise refusal(address.file, "This character is no longer there. It may have been moved, renamed or deleted.")
    return entries[address.number]


def create(folder: Folder, game: AnyGame, values: Values, picture: Picture | None = None) -> Address:
    """Write a character to a file of its own."""
    values = tidied(game, values)
    with changing(folder, f"Make {values.get('name') or 'a character'}") as change:
        return _add(change, game, values, picture)


def add(change: Edit, entry: Entry) -> Address:
    """Give a character that was brought in a file."""
    values = {key: value for key, value in (entry.typed or {}).items() if key != "portrait" or entry.picture}
    return _add(change, entry.game, values, entry.picture)


def _add(change: Edit, game: AnyGame, values: Values, picture: Picture | None) -> Address:
    name = values.get("name") or values.get("player") or _UNNAMED
    if picture:
        values = {**values, "portrait": add_picture(change, name, picture)}
    head = yaml_text({"game": game.id, "format": FORMAT, "name": ""}).encode()
    data = retyped(head, Path("new.yaml"), 0, game.character_type, {}, tidied(game, values))
    return Address(change.add(change.folder.root, name, ".yaml", data).name, 0)


def add_picture(change: Edit, name: str, picture: Picture, home: Path | None = None) -> str:
    """Keep a picture in the folder, or in the night that is a character's `home`, and give its name there."""
    home = home or change.folder.root
    place = home / (PICTURES if home == change.folder.root else PORTRAITS)
    return change.add(place, name, ".jpg", picture.jpeg, may_exist=True).relative_to(home).as_posix()


def picture_in(file: FileData) -> Picture:
    try:
        return read_picture(read_bytes(file, limits.PICTURE_BYTES))
    except ValueError as error:
        raise refusal(file, f"This {error}") from None


def save(
    folder: Folder,
    address: Address,
    game: AnyGame,
    seen: Sequence[Values],
    values: Values,
    *,
    joins: str = "",
    portrait: FileData | None = None,
    named: bool = False,
) -> tuple[Address, Values]:
    """Save a form's values over a version that it has `seen`. Raises Conflict if the file has another.

    Gives where the character is now, and what is saved. Once it is `named`, a new character's file is called after it.
    """
    values, picture = tidied(game, values), picture_in(portrait) if portrait else None
    name = values.get("name") or values.get("player") or "a character"
    with changing(folder, f"Edit {name}", joins and f"{address} {joins}") as change:
        path = folder.path(address.file)
        night = night_in(change, path.parent.name) if path.name == ROSTER and folder.kit_of(path) else None
        data, number, entry = _find(change, path, address.number, game, [*seen, values])
        values |= {_ID: entry.character.sheetsmith_id} if _ID in values else {}
        if picture:
            values["portrait"] = add_picture(change, name, picture, path.parent)
        if entry.typed != values:
            data = _with_values(folder, data, path, number, entry, values)
        if named and "name" in values and _UNNAMED_FILE.fullmatch(address.file) and slug(name) != path.stem:
            change.write(path, None)
            path = change.add(folder.root, name, ".yaml", data)
        else:
            change.write(path, data)
        if night and _ID in values and entry.typed != values:
            row = record_typing(night).rows.get(Id.of(entry).character)
            values |= {_ID: row.character.sheetsmith_id} if row else {}
    return Address(folder.name(path), number), values


def delete(folder: Folder, address: Address, game: AnyGame, seen: Values) -> None:
    """Delete a character, and its file if it has no other."""
    with changing(folder, "") as change:
        path = folder.path(address.file)
        data, number, entry = _find(change, path, address.number, game, [seen])
        change.label = f"Delete {entry.name}"
        if path.suffix.lower() in CSV_SUFFIXES:
            grid = Grid(data, str(path), folder.games())
            del grid.rows[row_of(entry.place())]
            change.write(path, grid.to_bytes())
        elif len(folder.report(path).entries) == 1 and not any(it.unread for it in folder.report(path).problems):
            change.write(path, None)
        else:
            change.write(path, without(data, path, number, game.character_type, entry.typed or {}))


def as_changed(change: Edit, address: Address) -> Entry:
    """A character with what a change has done to its file so far."""
    change.read(path := change.folder.path(address.file))
    if (data := change.after.get(path)) is None:
        return entry_at(change.folder, address)
    return change.folder.check([FileData(str(path), data)], portraits=lambda entry: entry).entries[address.number]


def retype(change: Edit, address: Address, entry: Entry, values: Values) -> None:
    path = change.folder.path(address.file)
    change.write(path, _with_values(change.folder, change.read(path) or b"", path, address.number, entry, values))


def _find(change: Edit, path: Path, number: int, game: AnyGame, seen: Sequence[Values]) -> tuple[bytes, int, Entry]:
    """A file's bytes, with the character that is as it was seen: at its number, or else the only one like it."""
    if not can_be_edited(path):
        raise refusal(path, "This kind of file is not changed here. Make a copy of the character, and edit that.")
    if (data := change.read(path)) is None:
        raise Conflict(path, "This file has been renamed or deleted by something else.")
    change.folder.forget([path])
    entries, versions = change.folder.report(path).entries, [_unversioned(tidied(game, it)) for it in seen]
    found = [at for at, it in enumerate(entries) if it.game.id == game.id and _unversioned(it.typed or {}) in versions]
    if number not in found and len(found) != 1:
        raise Conflict(path, "This character has been changed by something else, such as another tab or program.")
    number = number if number in found else found[0]
    return data, number, entries[number]


def _unversioned(values: Values) -> Values:
    """A night changes the rest of an ID at each save, and whenever anyone joins."""
    return values | {_ID: Id.parse(str(values.get(_ID, ""))).character}


def _with_values(folder: Folder, data: bytes, path: Path, number: int, entry: Entry, values: Values) -> bytes:
    if path.suffix.lower() not in CSV_SUFFIXES:
        return retyped(data, path, number, entry.game.character_type, entry.typed or {}, values)
    grid = Grid(data, str(path), folder.games())
    grid.retype(row_of(entry.place()), entry.game, entry.typed or {}, values)
    return grid.to_bytes()
