"""A kit's roster, with the portraits and house rules that it needs."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from ...core import limits
from ...core.entry import Entry
from ...core.words import listed, quote
from ...formats.roster.csv_writer import cells_of, roster_bytes
from ...pages.pictures import PictureFiles
from ...system.files import holds, identity
from ...system.naming import slug
from ...system.reading import read_bytes
from ..catalog import Catalog
from ..compare import diff_all
from ..convert import house_bytes
from ..identity import Id
from ..load import check_inputs, portrait_path
from .folder import KitFolder
from .manifest import PORTRAITS, ROSTER, digest
from .versions import changes


def write_roster(entries: Sequence[Entry], folder: KitFolder, complete: bool, has_edits: bool) -> Path:
    """Stage the roster. One that was just read is replaced only if nothing is lost.

    `complete` says that none of its rows was left out, and `has_edits` that the kit has changed some.
    """
    _write_house_rules(entries, folder)
    data = _roster_bytes([_with_portrait_here(entry, folder) for entry in entries])
    sources = dict.fromkeys(entry.source for entry in entries)
    read = [path for source in sources if (path := folder.own(source)) and path in folder.contents.rosters]
    only = read[0] if read and len(sources) == 1 else None
    is_the_kits = only and (only.name == ROSTER or (only.suffix == ".csv" and folder.was_written(only)))
    if only and is_the_kits and complete and not folder.is_theirs(only):
        folder.write(path := only, data)
    elif only and is_the_kits and not (has_edits and complete):
        folder.keep(path := only)
    else:
        path = folder.write_beside(folder.path / ROSTER, data, over_input=complete, warn=not read)
        if read and path not in read and path.name != ROSTER:
            message = f"This roster was edited, so it is left as it is. The kit's own is {path.name}, with every edit."
            folder.say(read[0], f"{message} Use that one from now on.", "note")
    is_same_kit = bool(read) or any(Id.of(it).character in folder.contents.manifest.characters for it in entries)
    for other in folder.contents.rosters_passed_over(read[0] if read else None) if len(read) < 2 else ():
        if unused := " ".join(_only_in(other, entries, is_same_kit)):
            why = f"too, but {read[0].name} is the one read" if read else "but is not read"
            folder.say(other, f"This roster was edited {why}. Only here: {unused} Copy what you want into {path.name}.")
    if len(read) == 1 and complete:
        _name_leavers(read[0], entries, folder)
    folder.record_rosters([*read, path])
    return path


def _name_leavers(read: Path, entries: Sequence[Entry], folder: KitFolder) -> None:
    """A row may have been deleted, or it may be only in a roster that the kit wrote after this one."""
    playing = {Id.of(entry).character for entry in entries}
    records = (it for key, it in folder.contents.manifest.characters.items() if it.sheet and key not in playing)
    if names := listed(quote(record.name) for record in records):
        latest = next(reversed(folder.contents.manifest.rosters), read.name)
        if latest == read.name:
            folder.say(read, f"There is no longer a row for {names}, so the kit is made without.", "note")
        else:
            folder.say(read, f"This roster has no row for {names}, as {latest} had, so the kit is made without.")


def _only_in(roster: Path, entries: Sequence[Entry], with_others: bool) -> Iterator[str]:
    """What another roster says otherwise of the kit's characters and, `with_others`, whom only it has."""
    for found in diff_all(entries, check_inputs([roster], Catalog()).entries, all_of_them=True):
        if found.old and found.new and (changed := changes(found.old, found.new)):
            yield f"For {quote(found.old.name)}: {changed}"
        elif found.new and not found.old and with_others:
            yield f"{quote(found.new.name)} plays."


def _roster_bytes(entries: Sequence[Entry]) -> bytes:
    """Even pregens get a Player column, which is the first thing to fill in."""
    models = [entry.game.character_type for entry in entries]
    rows = (cells_of(entry.game.character_type, entry.game.dump(entry.character)) for entry in entries)
    return roster_bytes(models, [{("name",): "", ("player",): "", **row} for row in rows])


def _write_house_rules(entries: Sequence[Entry], folder: KitFolder) -> None:
    for game in dict.fromkeys(entry.game for entry in entries):
        if game.house:
            path = folder.rules_read(game.id)
            if path:
                folder.keep(path)
            else:
                path = folder.write_beside(
                    folder.path / f"{slug(game.id)}-house-rules.yaml", house_bytes(game.house.data)
                )
            folder.manifest.rules.setdefault(game.id, folder.name(path))


def pictures_of_houses(entries: Sequence[Entry], files: PictureFiles) -> list[tuple[str, Path]]:
    """The name and the file of each picture in these characters' house rules."""
    games = [game for game in dict.fromkeys(entry.game for entry in entries) if game.house and game.house.text]
    if not games:
        return []
    # A kit whose pages are all in the cache needs neither Jinja2 nor the Markdown reader.
    from ...pages.texts import house_pictures

    return [named for game in games for named in house_pictures(game, files).items()]


def write_house_pictures(pictures: Sequence[tuple[str, Path]], folder: KitFolder) -> None:
    """Each goes where the kit's copy of the rules will look for it, so that the folder can be moved."""
    sources = {identity(source) for _, source in pictures}
    for name, source in pictures:
        here, data = folder.path / name, read_bytes(source, limits.PICTURE_BYTES)
        is_taken = folder.manifest.files.get(name, digest(data)) != digest(data)
        if identity(here) == identity(source) or (folder.is_theirs(here) and holds(here, data)):
            folder.keep(here)
        elif is_taken or folder.is_theirs(here) or (identity(here) in sources and not holds(here, data)):
            message = f"The kit has another file called {quote(name)}, which it would print if made from its folder."
            folder.say(source, f"{message} Rename this picture, here and in the house rules.")
        else:
            folder.write(here, data)


def _with_portrait_here(entry: Entry, folder: KitFolder) -> Entry:
    """A copy of the picture goes in the kit, so that its folder can be moved."""
    typed = entry.character.portrait
    if not entry.picture:
        return entry
    if path := folder.own(portrait_path(entry.source, typed) if entry.source and typed else None, PORTRAITS):
        folder.keep(path)
    else:
        path = folder.write_beside(folder.path / PORTRAITS / f"{slug(entry.name)}.jpg", entry.picture.jpeg)
    return replace(entry, character=replace(entry.character, portrait=folder.name(path)))
