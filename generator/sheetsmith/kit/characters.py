"""The files of a kit that people edit: a sheet for each player, and the roster with what it needs."""

import io
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from ..catalog import Catalog
from ..core.entry import Entry
from ..exporting import house_bytes
from ..loading import check_inputs, portrait_path
from ..naming import Namer, slug
from ..render.press import Press
from ..sheets import stamp
from ..sources.csv_writer import cells_of, roster_bytes
from .folder import KitFolder
from .manifest import PORTRAITS, ROSTER, SHEETS
from .returns import agree, paired, sheet_name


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
    edited = paired(entries, check_inputs(folder.unread_sheets(), Catalog()).entries)
    edited = {index: sheet for index, sheet in edited.items() if not read[index]}
    theirs = [edited[index].source if index in edited else source for index, source in enumerate(read)]
    namer, paths = Namer(folder.path / SHEETS, set(theirs).__contains__), []
    for index, entry in enumerate(entries):
        paths.append(path := theirs[index] or namer.path(sheet_name(entry), ".pdf"))
        if not folder.is_theirs(path):
            stamp(press, [entry], out := io.BytesIO())
            folder.write(path, out.getvalue())
        elif read[index] or (index in edited and agree(entry, edited[index])):
            folder.keep(path)
        else:
            folder.keep(path, f"The print file does not show those edits; `sheetsmith kit {folder.path}` would.")
        on_player()
    return paths


def write_roster(entries: Sequence[Entry], folder: KitFolder, complete: bool) -> Path:
    """The roster, with its portraits and house rules. One that was just read is replaced only if nothing is lost."""
    _write_house_rules(entries, folder)
    portable = [_with_portrait_here(entry, folder) for entry in entries]
    data = _roster_bytes(portable)
    source = folder.own(entries[0].source) if len({entry.source for entry in entries}) == 1 else None
    if not source or not (source.name == ROSTER or (source.suffix == ".csv" and folder.was_written(source))):
        return folder.write_beside(folder.path / ROSTER, data, over_input=complete)
    if complete and not folder.is_theirs(source):
        folder.write(source, data)
    else:
        folder.keep(source)
    return source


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
