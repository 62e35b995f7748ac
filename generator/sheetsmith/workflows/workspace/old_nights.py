"""A roster at the top of the workspace, made a kit's folder. In release a93f5a8 every game night was such a file."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...core.problems import SheetsmithError
from ...formats.character_file.yaml_writer import yaml_text
from ...formats.roster.grid import Grid, row_of
from ...pages.kit.setup import ROSTER
from ...system.naming import Namer
from ...system.reading import FileData, read_bytes
from ..kit.folder import KitFolder
from ..kit.intake import close_party, open_party
from ..kit.migration import with_any_of
from ..kit.places import BUILT, is_kit
from ..kit.seating import seat
from .folder import CSV_SUFFIXES, Folder
from .history import changing
from .night import begin, changing_night, changing_party, is_in_use, night_path, open_night

_SETTINGS, _PRINTED = ".sheetsmith-night.json", ".sheetsmith-printed.txt"


def _kit_beside(roster: Path) -> Path:
    return roster.with_name(f"{roster.stem}-kit")


def is_a_roster(folder: Folder, path: Path) -> bool:
    """Whether a file can become a night as it is. Other spreadsheets have to be brought in."""
    if path.suffix.lower() not in CSV_SUFFIXES or path.parent != folder.root:
        return False
    with suppress(SheetsmithError):
        return bool(folder.report(path).entries) or Grid(read_bytes(path), str(path), folder.games()).is_a_roster()
    return False


def move_old_nights(folder: Folder) -> None:
    """Those with a kit already, so that their sheets find them. One that cannot move says why when it is opened."""
    for path in folder.files(CSV_SUFFIXES):
        if any((_kit_beside(path) / it).is_file() for it in (_SETTINGS, _PRINTED)) and is_a_roster(folder, path):
            with suppress(SheetsmithError):
                as_a_night(folder, path.name)


def as_a_night(folder: Folder, name: str) -> str:
    """The name of the night that a folder or a roster stands for, once it is as today's are."""
    path = folder.path(name)
    if path.suffix.lower() in CSV_SUFFIXES and not path.is_dir():
        if is_a_roster(folder, path):
            return _moved(folder, path)
        path = _kit_beside(path) if is_kit(_kit_beside(path)) else path.with_suffix("")
    if KitFolder(night_path(folder, folder.name(path))).old:
        with changing_night(folder, path.name, f"Bring {path.name} up to date") as kit, changing_party(kit):
            pass
    return path.name


def _moved(folder: Folder, roster: Path) -> str:
    beside = _kit_beside(roster)
    is_its_own = is_kit(beside) or (beside / _SETTINGS).is_file()
    path = beside if is_its_own else Namer(folder.root, is_in_use).path(roster.stem, "")
    with changing(folder, f"Move {roster.name} into {path.name}") as edit:
        kit = open_night(folder, path, edit)
        if kit.old or not is_kit(path):
            _with_old_settings(folder, kit)
        grid = Grid(edit.read(roster) or b"", str(roster), folder.games())
        for entry in (it for it in folder.report(roster).entries if it.character.portrait):
            old, new = entry.character.portrait, kit.name(folder.root / entry.character.portrait)
            grid.retype(row_of(entry.place()), entry.game, {"portrait": old}, {"portrait": new})
        seat(party := open_party(kit, FileData(ROSTER, grid.to_bytes())))
        for file in (roster, path / _SETTINGS, path / _PRINTED):
            edit.write(file, None)
        close_party(party)
    return path.name


def _with_old_settings(folder: Folder, kit: KitFolder) -> None:
    """The folder's house rules and style were in force, whatever the kit was last made with."""
    made = kit.settings if kit.old else None
    begin(folder, kit)
    kit.forgo(["templates"])
    own = kit.settings
    if made:
        own = replace(made, rules=own.rules, templates=own.templates, seats=made.seats or own.seats, draft=True)
    old: dict[str, Any] = {}
    with suppress(ValueError, TypeError):
        old = dict(json.loads(kit.change.read(kit.path / _SETTINGS) or b"{}"))
    given: dict[str, Any] = {
        name: old[name] for name in ("title", "paper", "mono", "duplex", "parts", "seats", "theme") if name in old
    }
    given |= {"two_sided": not old["one_sided"]} if "one_sided" in old else {}
    given |= {"logo": old["logo"] and kit.name(folder.root / str(old["logo"]))} if "logo" in old else {}
    kit.settings = with_any_of(own, given)
    if kit.settings.logo and not (kit.reaches(logo := kit.named(kit.settings.logo)) and logo.is_file()):
        kit.settings = replace(kit.settings, logo="")
    if isinstance(old.get("columns"), dict) and old["columns"]:
        kit.give({"columns": FileData("columns.yaml", yaml_text(old["columns"]).encode()), "latest": True})
    kit.record.limits = [kit.settings.tables, kit.settings.seats]
    kit.record.unwanted = list(map(str, old["brought_in"])) if isinstance(old.get("brought_in"), list) else []
    printed = kit.change.read(kit.path / _PRINTED)
    kit.built = kit.built._replace(printed=printed.decode(errors="replace").split() if printed else None)
    kit.change.write(kit.path / BUILT, kit.built.to_bytes())
