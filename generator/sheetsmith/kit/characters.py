"""The files of a kit that people edit: a sheet for each player, and the roster with what it needs."""

import io
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from ..core.entry import Entry
from ..exporting import character_bytes
from ..loading import portrait_path
from ..naming import Namer, slug
from ..render.press import Press
from ..sheets import stamp
from ..sources.yaml_writer import yaml_text
from .folder import KitFolder
from .manifest import PORTRAITS, ROSTER, SHEETS


def write_sheets(
    entries: Sequence[Entry], press: Press, folder: KitFolder, on_player: Callable[[], None]
) -> list[Path]:
    """A fillable sheet each, named for its player and character. One that was read from here keeps its name."""
    sharing = Counter(entry.source for entry in entries)
    read = [
        folder.own(entry.source, SHEETS)
        if entry.source and entry.source.suffix.lower() == ".pdf" and sharing[entry.source] == 1
        else None
        for entry in entries
    ]
    namer, paths = Namer(folder.path / SHEETS, set(read).__contains__), []
    for entry, source in zip(entries, read, strict=True):
        paths.append(path := source or namer.path(f"{entry.character.player} {entry.name}", ".pdf"))
        if not folder.is_theirs(path):
            stamp(press, [entry], out := io.BytesIO())
            folder.write(path, out.getvalue())
        else:
            folder.keep(path, "" if source else "The print file does not show those edits; `sheetsmith sheet` can.")
        on_player()
    return paths


def write_roster(entries: Sequence[Entry], folder: KitFolder, complete: bool) -> Path:
    """The roster, with its portraits and house rules. One that was just read is replaced only if nothing is lost."""
    _write_house_rules(entries, folder)
    portable = [_with_portrait_here(entry, folder) for entry in entries]
    source = folder.own(entries[0].source) if len({entry.source for entry in entries}) == 1 else None
    if not source or not (source.name == ROSTER or (source.suffix == ".csv" and folder.was_written(source))):
        return folder.write_beside(folder.path / ROSTER, character_bytes(portable, ".csv"), over_input=complete)
    if complete and not folder.is_theirs(source):
        folder.write(source, character_bytes(portable, ".csv"))
    else:
        folder.keep(source)
    return source


def _write_house_rules(entries: Sequence[Entry], folder: KitFolder) -> None:
    for game in dict.fromkeys(entry.game for entry in entries):
        if game.house:
            path = folder.rules_read(game.id)
            if path:
                folder.keep(path)
            else:
                text = yaml_text({key: value for key, value in game.house.data.items() if value})
                path = folder.write_beside(folder.path / f"{slug(game.id)}-house-rules.yaml", text.encode())
            folder.manifest.rules.setdefault(game.id, folder.name(path))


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
