"""A kit's folder in one run: its settings and record, the files that it follows, and all that is to change in it."""

import json
import os
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from ...core import limits
from ...core.document import to_node, to_plain
from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.header import pop_game
from ...core.paper import FONT_SUFFIXES, PrintOptions
from ...core.problems import Place, Problem, Severity, SheetsmithError, refusal
from ...core.words import fold, quote
from ...formats.character_file.reader import read_mapping
from ...formats.character_file.yaml_writer import yaml_text
from ...pages.kit.setup import ROSTER, SETTINGS
from ...system.changes import Change
from ...system.files import identity
from ...system.naming import Namer
from ...system.reading import FileData, Input, on_disk, read_bytes
from ..catalog import Catalog, folders_of
from ..game_folders import GAME_FILE, TEXT_KINDS, files_of, id_in, is_game_folder, stated_id, with_other_ids
from ..options import PregenOptions, RunOptions
from .checked_rows import CheckedRows
from .migration import UNFINISHED, OldKit
from .places import BUILT, COPIES, RECORD, RETURNED, is_kit
from .record import DAMAGE, Built, Record, digest
from .settings import FILE_KEYS, KEYS, Settings, read_settings, settings_bytes


class KitFolder:
    """Nothing is written here: it all joins `change`. No file outside `within` is read, if that is given.

    `problems` are the notes and warnings so far.
    """

    def __init__(self, path: Path, change: Change | None = None, within: Path | None = None) -> None:
        self.path, self.change, self.within = path, change or Change(), within
        self.problems: list[Problem] = []
        self.is_typed_in = False
        """Whether the roster's cells were just edited here, and not in a spreadsheet."""
        self.old = OldKit.at(path)
        self.roster = (self.old and self.old.roster) or path / ROSTER
        self.checked = CheckedRows()
        self._catalog: tuple[object, Catalog, list[Path]] | None = None

    @cached_property
    def settings(self) -> Settings:
        if self.old:
            return self.old.settings
        if (data := self.change.read(path := self.path / SETTINGS)) is None and self.change.read(self.path / RECORD):
            raise refusal(
                path, "This file had the kit's choices. Put it back, or make an empty one for the usual ones."
            )
        return read_settings(data or b"", path)

    @cached_property
    def record(self) -> Record:
        if self.old:
            return self.old.record
        if data := self.change.read(path := self.path / RECORD):
            with suppress(*DAMAGE):
                pop_game(to_node({"format": (plain := json.loads(data))["format"]}, Place(str(path))), [])
                return Record.from_plain(plain)
            self.keep(path.name, data)
            self.say(path, "The kit's record is damaged, so a new one is begun. Check what is merged from old sheets.")
        # Losing the record moves nobody.
        saved = read_settings(self.change.read(self.path / SETTINGS) or b"", self.path / SETTINGS)
        return Record(limits=[saved.tables, saved.seats])

    @cached_property
    def built(self) -> Built:
        with suppress(SheetsmithError, *DAMAGE):
            return Built.from_plain(json.loads(read_bytes(self.path / BUILT)))
        return self.old.built if self.old else Built()

    def say(self, where: Path | Place, message: str, severity: Severity = "warning") -> None:
        self.problems.append(Problem(where if isinstance(where, Place) else Place(str(where)), message, severity))

    def name(self, path: Path) -> str:
        """What kit.yaml or the roster calls a file."""
        real = os.path.realpath(path.parent) + os.sep + path.name
        # No relative path leads to another drive on Windows.
        with suppress(ValueError):
            real = os.path.relpath(real, os.path.realpath(self.path))
        return Path(real).as_posix()

    def named(self, name: str) -> Path:
        """Where such a name leads, whether or not the kit's folder is there yet."""
        real = Path(os.path.normpath(self.path.resolve() / os.path.expanduser(name.replace("\\", "/"))))  # noqa: PTH111
        if real.is_relative_to(self.path.resolve()):
            return self.path / real.relative_to(self.path.resolve())
        return real if self.path.is_absolute() or not real.is_relative_to(Path.cwd()) else real.relative_to(Path.cwd())

    def reaches(self, path: Path) -> bool:
        """The path is judged as text first, since on Windows even looking at a network path calls another machine."""
        return not self.within or (path.is_relative_to(self.within) and path.resolve().is_relative_to(self.within))

    def give(self, given: Mapping[str, Any]) -> None:
        """Take some settings. A file is a Path, or else FileData, which is stored in the kit."""
        if typed := folders_of([given.get("game")], self.within):
            given = {**given, "game": id_in(typed[0]), "games": [*given.get("games", ()), *typed]}
        named = dict(given)
        for key in given.keys() & FILE_KEYS:
            files = given[key] if isinstance(given[key], list | tuple) else [given[key]] if given[key] else []
            names = [self._followed(key, it if isinstance(it, FileData) else Path(it)) for it in files]
            named[key] = names if isinstance(KEYS[key].default, tuple) else "".join(names)
        before, self.settings = self.settings, self.settings.but(named)
        if given.get("games"):
            ids = {fold(id_in(it)) for it in self.game_folders()}
            others = [it for it in before.games if self._id_of(it) not in (*ids, "")]
            self.settings = self.settings.but({"games": [*others, *self.settings.games]})
        if given.get("rules") and before.rules:
            # House rules for one game leave those of another in force.
            others = [it for it in before.rules if it not in self.settings.rules and self._is_for_another_game(it)]
            self.settings = self.settings.but({"rules": [*others, *self.settings.rules]})

    def _id_of(self, name: str) -> str:
        """The folded id of a game that the kit has followed, or "" if nothing is left of it."""
        folders = (it for it in (self.named(name), self._copy_of(name)) if self.reaches(it) and is_game_folder(it))
        return next((fold(id_in(it)) for it in folders), "")

    def game_folders(self, but_for: Iterable[Path] = ()) -> list[Path]:
        """Those that the settings name, unless one of some others has their id."""
        ids = {fold(id_in(it)) for it in but_for}
        return on_disk(self.file(it, is_game_folder) for it in self.settings.games if self._id_of(it) not in ids)

    def follow(self, games: Iterable[AnyGame]) -> None:
        """Remember the folder of each of these games, unless the kit has one of its id."""
        folders = dict.fromkeys(filter(None, (game.folder for game in games)))
        if new := with_other_ids(folders, self.game_folders()):
            self.give({"games": new})

    def _is_for_another_game(self, name: str) -> bool:
        with suppress(SheetsmithError):
            game = pop_game(read_mapping(self.file(name), [], self.settings.encoding), [])[1]
            return bool(game) and fold(str(game and game.value)) not in map(fold, self.catalog().houses)
        return True

    def _followed(self, key: str, file: Input) -> str:
        if key == "games" and not (isinstance(file, Path) and self.reaches(file.absolute()) and is_game_folder(file)):
            raise refusal(file, f"This is not a game's folder, as it has no {GAME_FILE}. Check the path.")
        if isinstance(file, FileData):
            data = _bare_copy(key, file, self.settings.encoding)
            stem, suffix = ("logo", ".jpg") if key == "logo" else (file.stem, file.suffix.lower())
            return self.change.add(self.path, stem, suffix, data, may_exist=True).name
        if not (file.exists() or self._copy_of(self.name(file)).exists()):
            read_bytes(file)
        return self.name(file)

    def _copy_of(self, name: str) -> Path:
        return (
            self.path / COPIES / digest(name.encode(errors="replace"))[:12] / (Path(name).name.lstrip(".") or "folder")
        )

    def file(self, name: str, is_there: Callable[[Path], bool] = Path.exists) -> Input:
        """A file or folder that the settings name, or the kit's copy if that cannot be had."""
        path, copy = self.named(name), self._copy_of(name)
        if (data := self.change.after.get(path)) is not None:
            return FileData(str(path), data)
        if self.reaches(path) and is_there(path):
            return path
        why = "is not there" if self.reaches(path) else "is outside the studio's folder"
        if not copy.exists():
            raise refusal(self.path / SETTINGS, f"{quote(name)} {why}. Put it back, or take it out of this file.")
        self.say(self.path / SETTINGS, f"{quote(name)} {why}, so the kit's last copy of it is used.", "note")
        return copy

    def files(self, key: str) -> tuple[Input, ...]:
        return tuple(self.game_folders() if key == "games" else map(self.file, self.settings.files(key)))

    def catalog(self) -> Catalog:
        """The games under the kit's house rules. One that it has found stays, though the settings change."""
        own, last = self.settings, self._catalog
        if not last or last[0] != (own.games, own.rules, own.encoding):
            followed = self.game_folders()
            found = with_other_ids((it for it in last[1].folders if it not in last[2]), followed) if last else []
            catalog = Catalog(self.files("rules"), own.encoding, [*followed, *found], self.within)
            last = self._catalog = (own.games, own.rules, own.encoding), catalog.near(self.path / ROSTER), followed
        return last[1]

    def forgo(self, options: Iterable[str]) -> None:
        """Do without some of the options that an earlier release used for this kit, and forgot."""
        if self.old:
            self.old.lacks = list(set(self.old.lacks) - set(options))

    def printing(self) -> PrintOptions:
        own, fonts = self.settings, tuple(Path(str(it)) for it in self.files("font"))
        for key in (key for key in (self.old.lacks if self.old else ()) if not own.files(key)):
            hint = f"This kit was made with --{key}, and its pages would lose that. Give it once more, and it is kept."
            raise refusal(self.path, "", hint=f"{hint} To go without, add --force.")
        templates = next((Path(str(it)) for it in self.files("templates")), None)
        return PrintOptions(
            own.paper, own.mono, fonts, templates, own.title or None, next(iter(self.files("logo")), None)
        )

    def pregens(self) -> PregenOptions:
        own = self.settings
        return PregenOptions(own.seed or None, own.theme, self.files("words"), own.advance)

    def as_inputs(
        self, files: Sequence[Input], options: RunOptions, covered: Container[str]
    ) -> tuple[list[Input], RunOptions]:
        """For another command: its inputs with each kit's roster for its folder, and its options with these settings.

        The command's own house rules are for the games `covered`.
        """
        own = self.settings
        files = [KitFolder(it).roster if isinstance(it, Path) and is_kit(it) else it for it in files]
        has_others = any(not isinstance(it, Path) or identity(it) != identity(self.roster) for it in files)
        return files, replace(
            options,
            rules=(*options.rules, *(file for game, file in self.catalog().houses.items() if game not in covered)),
            game=options.game or own.game or None,
            encoding=options.encoding or own.encoding,
            columns=(options.columns or next(iter(self.files("columns")), None)) if has_others else None,
            latest=(options.latest or own.latest) and has_others,
            draft=options.draft or (not options.fill and (own.draft or own.fill)),
        )

    def adopt_rules(self, given: Iterable[AnyGame | Entry]) -> None:
        """A new kit plays each game as all that it is made from does."""
        games = dict.fromkeys(it.game if isinstance(it, Entry) else it for it in given)
        for game in games:
            houses = [it.house and it.house.data for it in games if it.id == game.id]
            if game.house and game.id not in self.catalog().houses and houses.count(game.house.data) == len(houses):
                data = yaml_text({key: value for key, value in game.house.data.items() if value}).encode()
                self.give({"rules": [game.house.file or FileData(f"{game.id} house rules.yaml", data)]})

    def copies(self, pictures: Mapping[AnyGame, Mapping[str, Path]]) -> Iterator[tuple[str, bytes]]:
        """The name and bytes of a copy of each file outside the kit that it follows, and of each house's `pictures`."""
        beside = {game.house.file: named for game, named in pictures.items() if game.house}
        for key, name in [(it, file) for it in FILE_KEYS for file in self.settings.files(it)]:
            if self.named(name).is_relative_to(self.path):
                continue
            copy = self._copy_of(name)
            if key == "games":
                yield from ((self.name(copy / it), data) for it, data in _game_copy(self.file(name, is_game_folder)))
            elif isinstance(source := self.file(name), Path):
                found = _templates_in(source, self.catalog()) if source.is_dir() else []
                files = {copy / it.relative_to(source): it for it in found}
                files |= {copy.parent / it: path for it, path in beside.get(source, {}).items()}
                for target, path in (files if source.is_dir() else {copy: source, **files}).items():
                    yield self.name(target), _bare_copy(key, path, self.settings.encoding)
                if source.is_dir() and not files:
                    yield self.name(copy / ".empty"), b""

    @cached_property
    def _today(self) -> Path:
        return Namer(self.path / RETURNED, lambda day: any(day.glob("[!.]*"))).path(date.today().isoformat(), "")

    def keep(self, name: str, data: bytes) -> str:
        """Put a file under returned/, where nothing is read or replaced. Gives its name in the kit."""
        self.change.write(path := self.change.free(self._today / name.lstrip("."), data), data)
        return self.name(path)

    def set_aside(self, path: Path) -> str:
        """Move a file there, if there is one."""
        data = self.change.read(path)
        self.change.write(path, None)
        return "" if data is None else self.keep(path.name, data)

    def start_afresh(self) -> None:
        """Set aside the roster, the settings and the record."""
        own = [self.path / ROSTER, self.path / SETTINGS, self.path / RECORD, *(self.old.rosters if self.old else ())]
        built = self.built
        if any([self.set_aside(path) for path in dict.fromkeys(own)]):  # noqa: C419
            self.say(
                self.path,
                f"This kit is started afresh. Its old roster and settings are in {self.name(self._today)}.",
                "note",
            )
        self.old, self.roster = None, self.path / ROSTER
        self.settings, self.record, self.built = Settings(), Record(), built._replace(printed=None)

    def save(self, roster: bytes | None = None) -> None:
        """Add the settings to the change and, with a new roster, the record. The roster is last, and so decides."""
        path = self.path / SETTINGS
        self.change.write(path, settings_bytes(self.settings, self.change.read(path), path))
        if roster is None:
            return
        if self.old:
            self.change.write(self.path / UNFINISHED, None)
            self.change.write(self.path / BUILT, self.built.to_bytes())
        self.change.write(self.path / RECORD, self.record.to_bytes())
        self.change.write(self.path / ROSTER, roster)


def _game_copy(folder: Input) -> Iterator[tuple[Path, bytes]]:
    """The copy's folder has another name, so it states an id that was taken from that of the game's own."""
    for path in files_of(root := Path(str(folder))):
        data = _bare_copy("games", path, "")
        if path == root / GAME_FILE and not stated_id(root):
            data += f"\nid: {id_in(root)}\n".encode()
        yield path.relative_to(root), data


def _templates_in(folder: Path, games: Iterable[str]) -> list[Path]:
    found = [*folder.glob("*.j2"), *(path for name in ("common", *games) for path in (folder / name).rglob("*"))]
    inside = (path for path in found if path.is_file() and path.resolve().is_relative_to(folder.resolve()))
    return sorted(path for path in inside if not any(it.startswith(".") for it in path.relative_to(folder).parts))


def _bare_copy(key: str, file: Input, encoding: str) -> bytes:
    """A map's comments quote answers, and a photo's tags tell where it was taken, so a kit holds neither."""
    if key == "columns":
        return yaml_text(to_plain(read_mapping(file, [], encoding))).encode()
    if key == "font" or file.suffix.lower() in (".yaml", ".yml", ".json", *TEXT_KINDS, *FONT_SUFFIXES):
        return read_bytes(file, limits.PDF_BYTES)
    from ...formats.pictures import read_logo, without_tags

    return read_logo(file).jpeg if key == "logo" else without_tags(read_bytes(file, limits.PDF_BYTES))
