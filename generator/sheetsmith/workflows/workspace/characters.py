"""A folder's characters, made, changed and deleted in the files that hold them."""

import re
from functools import partial
from pathlib import Path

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
from ...formats.pictures import read_picture, without_tags
from ...formats.roster.grid import Grid, row_of
from ...pages.kit.setup import ROSTER
from ...system.naming import Namer, slug
from ...system.reading import FileData, read_bytes
from ..game_folders import GAME_FILE
from ..kit.folder import KitFolder
from ..kit.party import append
from ..kit.places import PORTRAITS, is_kit
from ..typing_in import following_the_rules, from_typed, tidied
from . import deleted
from .addresses import Address, addresses_in, number_of
from .folder import CSV_SUFFIXES, PICTURES, Folder
from .history import Conflict, Edit, Turn, changing
from .merging import Seen, merged_character
from .night import night_in, record_typing

_ID = "sheetsmith_id"
_GONE = "This character has been deleted or rewritten by something else, such as another tab or program."
_UNNAMED = "new character"
_UNNAMED_FILE = re.compile(r"new-character(-\d+)?\.yaml")


def can_be_edited(path: Path) -> bool:
    """A workbook or a PDF has more in it than characters, which saving would lose."""
    return path.suffix.lower() in (*data_files.SUFFIXES, *CSV_SUFFIXES)


def create(folder: Folder, game: AnyGame, values: Values, picture: Picture | None = None) -> Address:
    """Write a character to a file of its own."""
    values = tidied(game, values)
    with changing(folder, f"Make {values.get('name') or 'a character'}") as change:
        return _add(change, game, values, picture)


def add(change: Edit, entry: Entry) -> Address:
    """Give a character that was brought in a file."""
    values = {key: value for key, value in following_the_rules(entry).items() if key != "portrait" or entry.picture}
    return _add(change, entry.game, values, entry.picture)


def _add(change: Edit, game: AnyGame, values: Values, picture: Picture | None) -> Address:
    name = values.get("name") or values.get("player") or _UNNAMED
    if picture:
        values = {**values, "portrait": add_picture(change, name, picture)}
    head = yaml_text({"game": game.id, "format": FORMAT, "name": ""}).encode()
    data = retyped(head, Path("new.yaml"), 0, game.character_type, {}, values := tidied(game, values))
    return _arrived(change, _file_for(change, name, data), game, values)


def _file_for(change: Edit, name: str, data: bytes) -> Path:
    """A game.yaml would make the folder a game's."""
    stem = f"{name} character" if f"{slug(name)}.yaml" == GAME_FILE else name
    return change.add(change.folder.root, stem, ".yaml", data)


def _arrived(change: Edit, path: Path, game: AnyGame, values: Values) -> Address:
    address = Address(change.folder.name(path), Id.parse(values.get(_ID, "")).character)
    change.turns.append(Turn(*address, game.id, None, values))
    return address


def add_picture(change: Edit, name: str, picture: Picture, home: Path | None = None) -> str:
    """Keep a picture in the folder, or in the night that is a character's `home`, and give its name there."""
    home = home or change.folder.root
    place = home / (PICTURES if home == change.folder.root else PORTRAITS)
    change.lasting.add(path := change.add(place, name, ".jpg", picture.jpeg, may_exist=True))
    return path.relative_to(home).as_posix()


def picture_in(file: FileData) -> Picture:
    try:
        return read_picture(read_bytes(file, limits.PICTURE_BYTES))
    except ValueError as error:
        raise refusal(file, f"This {error}") from None


def keep_picture(change: Edit, place: Path, name: str, file: FileData) -> Path:
    """Store an upload at its full size, less a camera's tags, and never in place of another file."""
    picture_in(file)
    data = without_tags(file.data)
    suffix = slug(file.suffix, "img") if data == file.data else "png" if data.startswith(b"\x89PNG") else "jpg"
    return change.add(place, name, f".{suffix}", data, may_exist=True)


def save(
    folder: Folder,
    address: Address,
    game: AnyGame,
    seen: Seen,
    values: Values,
    *,
    joins: str = "",
    portrait: FileData | None = None,
    named: bool = False,
) -> tuple[Address, Values]:
    """Save a form's values, with whatever else was changed since it was `seen`. Raises Conflict.

    Gives where the character is now, and what is saved. Once it is `named`, a new character's file is called after it.
    """

    def tidy(values: Values) -> Values:
        return _without_id(tidied(game, values))

    picture = picture_in(portrait) if portrait else None
    with changing(folder, "", joins) as change:
        address, entry = _find(change, address, game, list(map(tidy, [*seen.versions, values])))
        path, join = folder.path(address.file), partial(merged_character, game)
        values = seen.over(path, _without_id(entry.typed or {}), tidy(values), tidy, join)
        name = values.get("name") or values.get("player") or "a character"
        change.label = f"Edit {name}"
        if picture:
            values["portrait"] = add_picture(change, name, picture, path.parent)
        address, values = retype(change, address, entry, values)
        if named and "name" in values and _UNNAMED_FILE.fullmatch(address.file) and slug(name) != path.stem:
            data = change.read(path) or b""
            change.write(path, None)
            change.renamed = path, (path := _file_for(change, name, data))
            change.turns = [it._replace(file=path.name) for it in change.turns]
    return Address(folder.name(path), address.key), values


def delete(folder: Folder, address: Address, game: AnyGame, seen: Values) -> None:
    """Delete a character, and its file if it has no other. It can be restored."""
    with changing(folder, "") as change:
        address, entry = _find(change, address, game, [_without_id(tidied(game, seen))])
        change.label = f"Delete {entry.name}"
        _remove(change, address, entry, keep=True)


def _remove(change: Edit, address: Address, entry: Entry, keep: bool) -> None:
    path = change.folder.path(address.file)
    report, data, rest = change.folder.report(path), change.read(path) or b"", None
    if path.suffix.lower() in CSV_SUFFIXES:
        grid = Grid(data, str(path), change.folder.games())
        del grid.rows[row_of(entry.place())]
        rest = grid.to_bytes()
    elif len(report.entries) > 1 or any(it.unread for it in report.problems):
        rest = without(
            data, path, number_of(address, report.entries) or 0, entry.game.character_type, entry.typed or {}
        )
    change.write(path, rest)
    change.turns.append(Turn(*address, entry.game.id, entry.typed or {}, None))
    if keep:
        deleted.keep(change, address, entry, data if rest is None else b"")


def restore(folder: Folder, name: str) -> Address:
    """Bring back the deleted character that is kept under a name. Nothing else changes."""
    with changing(folder, "") as change:
        if not (kept := deleted.read(folder, name)):
            raise refusal("", "This character is no longer among the deleted. It may have been restored already.")
        change.label = f"Restore {kept.values.get('name') or 'a character'}"
        change.write(deleted.path_of(folder, name), None)
        path, game, values = folder.path(kept.address.file), folder.game(kept.game), kept.values
        home = path.parent if _is_a_table(folder, path) else folder.root
        if kept.portrait and not (home == path.parent and (home / values["portrait"]).is_file()):
            picture = picture_in(FileData("portrait.jpg", kept.portrait))
            values = values | {"portrait": add_picture(change, values.get("name") or _UNNAMED, picture, home)}
        if kept.whole_file and values == kept.values:
            if path.exists():
                path = Namer(folder.root, Path.exists).path(path.stem, path.suffix)
            change.write(path, kept.whole_file)
            return _arrived(change, path, game, values)
        return _put_back(change, kept.address, game, values)


def _is_a_table(folder: Folder, path: Path) -> bool:
    """Whether a file is a roster that is still there to take a row."""
    return (
        path.suffix.lower() in CSV_SUFFIXES and path.is_file() and (path.parent == folder.root or is_kit(path.parent))
    )


def _put_back(change: Edit, address: Address, game: AnyGame, values: Values) -> Address:
    """In its roster, or else in a file of its own."""
    folder, path = change.folder, change.folder.path(address.file)
    if not _is_a_table(folder, path):
        return _add(change, game, values, None)
    night, own = _night_of(change, path), Id.parse(values.get(_ID, ""))
    # With the edition that it left in, the row would be taken for one of an old roster, and deleted again.
    version = own.version if own.character == address.key else ""
    values = values | {_ID: str(Id(address.key, version, night.record.edition if night else own.edition))}
    append(grid := Grid(change.read(path) or b"", str(path), folder.games()), [from_typed(game, values)])
    change.write(path, grid.to_bytes())
    if night:
        record_typing(night)
    return _arrived(change, path, game, values)


def take_back(change: Edit, turn: Turn) -> None:
    """Undo what a step did to one character, in a file that has changed since. Raises Conflict."""
    folder, path = change.folder, change.folder.path(turn.file)
    number = number_of(turn.address, entries := _entries(change, path))
    if turn.after is None:
        # Another character may have taken the name of its file.
        if number is None or not turn.key:
            _put_back(change, turn.address, folder.game(turn.game), turn.before or {})
        return
    if number is None or (entry := entries[number]).game.id != turn.game:
        raise Conflict(path, _GONE)
    now, after = _without_id(entry.typed or {}), _without_id(turn.after)
    if turn.before is None:
        _remove(change, turn.address, entry, keep=now != after)
        return
    values, clashes = merged_character(entry.game, after, now, _without_id(turn.before))
    if clashes:
        raise Conflict(path, "")
    retype(change, turn.address, entry, values)


def as_changed(change: Edit, address: Address) -> Entry:
    """A character with what a change has done to its file so far."""
    entries = _entries(change, change.folder.path(address.file))
    if (number := number_of(address, entries)) is None:
        raise Conflict(address.file, _GONE)
    return entries[number]


def _entries(change: Edit, path: Path) -> list[Entry]:
    if (data := change.read(path)) is None:
        return []
    if path in change.after:
        return change.folder.check([FileData(str(path), data)], portraits=lambda entry: entry).entries
    change.folder.forget([path])
    return change.folder.report(path).entries


def retype(change: Edit, address: Address, entry: Entry, values: Values) -> tuple[Address, Values]:
    """Give a character other values, and its key as its ID so that its address holds. Gives both as they are then."""
    folder, old, values = change.folder, entry.typed or {}, _without_id(values)
    if values == _without_id(old):
        return address, old
    path = folder.path(address.file)
    if own := address.key if address.key not in ("", Id.of(entry).character) else old.get(_ID):
        values[_ID] = own
    night, number = _night_of(change, path), number_of(address, folder.report(path).entries) or 0
    change.write(path, _with_values(folder, change.read(path) or b"", path, number, entry, values))
    if night and (key := (party := record_typing(night)).key_at(row_of(entry.place()))):
        address, values[_ID] = address._replace(key=key), party.rows[key].character.sheetsmith_id
    change.turns.append(Turn(*address, entry.game.id, old, values))
    return address, values


def _night_of(change: Edit, path: Path) -> KitFolder | None:
    return night_in(change, path.parent.name) if path.name == ROSTER and change.folder.kit_of(path) else None


def _find(change: Edit, address: Address, game: AnyGame, seen: list[Values]) -> tuple[Address, Entry]:
    """The character at an address, or else the only one in its file that is as it was seen."""
    if not can_be_edited(path := change.folder.path(address.file)):
        raise refusal(path, "This kind of file is not changed here. Make a copy of the character, and edit that.")
    _night_of(change, path)
    if change.read(path) is None:
        raise Conflict(path, "This file has been renamed or deleted by something else.")
    entries = _entries(change, path)
    alike = [at for at, it in enumerate(entries) if _without_id(it.typed or {}) in seen]
    if (number := number_of(address, entries)) is None and len(alike) == 1:
        number, address = alike[0], Address(address.file)
    if number is None or entries[number].game.id != game.id:
        raise Conflict(path, _GONE)
    return address if address.key else addresses_in(address.file, entries)[number], entries[number]


def _without_id(values: Values) -> Values:
    """An ID is not typed, and a night changes the end of it at each save."""
    return {name: value for name, value in values.items() if name != _ID}


def _with_values(folder: Folder, data: bytes, path: Path, number: int, entry: Entry, values: Values) -> bytes:
    if path.suffix.lower() not in CSV_SUFFIXES:
        return retyped(data, path, number, entry.game.character_type, entry.typed or {}, values)
    grid = Grid(data, str(path), folder.games())
    grid.retype(row_of(entry.place()), entry.game, entry.typed or {}, values)
    return grid.to_bytes()
