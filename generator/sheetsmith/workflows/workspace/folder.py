"""The files of a workspace, read as they are now. Nothing outside its folder is reached."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from threading import RLock
from typing import NamedTuple

from ...core.entry import Entry
from ...core.game import AnyGame
from ...core.paper import PAPERS, PrintOptions
from ...core.problems import Place, Problem, SheetsmithError, refusal
from ...core.words import closest, fold
from ...formats.character_file import reader as data_files
from ...formats.documents import SUFFIXES, RosterOptions
from ...pages.kit.setup import ROSTER, SETTINGS
from ...system.changes import Change
from ...system.files import Stamp, stamp_of
from ...system.journal import JOURNAL
from ...system.locks import locked
from ...system.naming import slug
from ...system.paper import local_paper
from ...system.reading import FileData, Input, read_bytes
from ..catalog import Catalog
from ..game_folders import id_in, is_game_folder, is_part_of_a_game, top_keys, with_other_ids
from ..kit.checked_rows import CheckedRows
from ..kit.folder import KitFolder
from ..kit.party import read_roster
from ..kit.places import RECORD, is_kit
from ..load import Report, check_inputs, with_portrait_among
from .templates import TEMPLATES, OwnTemplates

PICTURES, RULEBOOKS = "pictures", "rulebooks"
OWN_FOLDERS = (PICTURES, RULEBOOKS, TEMPLATES)
CSV_SUFFIXES = (".csv", ".tsv")
CHOICES = ".sheetsmith-studio.json"


class Rules(NamedTuple):
    """The games under the folder's house rules. By game, `files` has those, and `mistakes` why any is not in force.

    `folders` has the id of each game's folder, and `broken` why any of those is not in the catalog.
    """

    catalog: Catalog
    files: dict[str, Path]
    mistakes: dict[str, Sequence[Problem]]
    folders: dict[Path, str]
    broken: dict[Path, Sequence[Problem]]

    @property
    def problems(self) -> list[Problem]:
        return [problem for own in (*self.broken.values(), *self.mistakes.values()) for problem in own]


class Folder:
    """Like the command line, it reads the files at the top. Each is read again only when it has changed."""

    def __init__(self, root: Path) -> None:
        try:
            root.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise refusal(root, f"This cannot be used as a folder ({error.strerror}). Choose another.") from None
        self.root = root.resolve()
        self._lock = RLock()
        self._reports: dict[Path, tuple[Stamp, Catalog, Report]] = {}
        self._kits: dict[Path, tuple[object, KitFolder]] = {}
        self._house_games: dict[Path, tuple[Stamp, str]] = {}
        self.checked = CheckedRows()
        """Those of the night that was last read."""
        self._rules: tuple[object, Rules] | None = None
        self._books: tuple[object, Rules] | None = None
        self._templates: OwnTemplates | None = None

    def path(self, name: str) -> Path:
        """The file of a name such as "pictures/wren.jpg", or an error if that leads out of the folder."""
        parts = PurePosixPath(name).parts
        if not parts or ".." in parts or "\0" in name or not self.holds(self.root / name):
            raise refusal(name, "This is not in the studio's folder, so it is not opened. Copy it into the folder.")
        return self.root / name

    def holds(self, path: Path) -> bool:
        """Whether a path stays inside, once links are followed."""
        with suppress(OSError, ValueError, RuntimeError):
            return path.resolve().is_relative_to(self.root)
        return False

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def files(self, suffixes: Sequence[str] = SUFFIXES) -> list[Path]:
        """Those at the top that are of some kinds, by name."""
        named = (it for it in self.root.glob("[!.~#]*") if it.suffix.lower() in suffixes)
        found = sorted((it for it in named if self.holds(it) and it.is_file()), key=lambda it: it.name.casefold())
        return [it for it in found if not is_part_of_a_game(it)] if self._is_a_game(self.root) else found

    def _is_a_game(self, path: Path) -> bool:
        return self.holds(path) and is_game_folder(path)

    def _by_the_book(self) -> Rules:
        """The games before any house rules. They are read again when one of their own files changes."""
        paths = [it for it in (self.root, *sorted(self.root.glob("[!.]*/"))) if self._is_a_game(it)]
        key = list(map(_stamps_of_game, paths))
        if self._books is None or self._books[0] != key:
            books = Rules(Catalog(within=self.root), {}, {}, {path: id_in(path) for path in paths}, {})
            for path in paths:
                try:
                    books.catalog.add_folder(path)
                except SheetsmithError as error:
                    books.broken[path] = error.problems
            self._books, self._rules = (key, books), None
            self._house_games.clear()
            self._kits.clear()
        return self._books[1]

    def rules(self) -> Rules:
        """A game whose house rules have a mistake can still be edited by the book, but `printing` refuses it."""
        with self._lock:
            books, found = self._by_the_book(), dict[str, list[Path]]()
            under = partial(Catalog, folders=[it for it in books.folders if it not in books.broken], within=self.root)
            for path in self.files(data_files.SUFFIXES):
                if game := self.house_game(path):
                    found.setdefault(game, []).append(path)
            key = [(path, stamp_of(path)) for paths in found.values() for path in paths]
            if self._rules is None or self._rules[0] != key:
                sound, mistakes = list[Path](), dict[str, Sequence[Problem]]()
                for game, paths in found.items():
                    try:
                        under(paths)
                        sound += paths
                    except SheetsmithError as error:
                        mistakes[game] = error.problems
                files = {game: paths[0] for game, paths in found.items()}
                self._rules = key, books._replace(catalog=under(sound), files=files, mistakes=mistakes)
            return self._rules[1]

    def printing(self, game: AnyGame) -> PrintOptions:
        """How to print a game's pages outside a night. Raises if its house rules or its style have a mistake."""
        templates = self.templates()
        mistakes = {
            "house rules have": self.rules().mistakes.get(game.id, ()),
            "style has": [it for it in templates.problems(game) if it.severity == "error"],
        }
        problems: list[Problem] = []
        for what, found in mistakes.items():
            if found:
                problems += [Problem(Place(), f"Nothing is printed while the {what} a mistake.", "warning"), *found]
        if problems:
            raise SheetsmithError(problems)
        return PrintOptions(self.paper(), templates=templates.path if templates.exists else None)

    def paper(self) -> str:
        """The last that was chosen here, or else the region's."""
        with suppress(SheetsmithError, ValueError, LookupError, TypeError):
            if (paper := json.loads(read_bytes(self.path(CHOICES)))["paper"]) in PAPERS:
                return str(paper)
        return local_paper()

    def templates(self) -> OwnTemplates:
        """The same object for as long as none of their files changes."""
        with self._lock:
            now = OwnTemplates(self.root)
            if self._templates is None or self._templates.stamps != now.stamps:
                self._templates = now
            return self._templates

    def games(self) -> list[AnyGame]:
        return list(self.rules().catalog.values())

    def game(self, name: str) -> AnyGame:
        """The name is an id, and never a path."""
        return self.rules().catalog.find(name, Place())

    def stamp(self, game: AnyGame) -> str:
        """It changes when a game's own files do."""
        return str(hash(_stamps_of_game(game.folder))) if game.folder else ""

    def is_house_rules(self, path: Path) -> bool:
        return path.suffix.lower() in data_files.SUFFIXES and bool(self.house_game(path))

    def nights(self) -> list[Path]:
        """The kits at the top, by name."""
        found = (it for it in self.root.glob("[!.]*") if it.is_dir() and self.holds(it) and is_kit(it))
        return sorted(found, key=lambda it: it.name.casefold())

    def kit_of(self, path: Path) -> KitFolder | None:
        """The night that a file is in, to read its settings from. It is the same object until those change."""
        if path.parent.parent != self.root or not is_kit(night := path.parent):
            return None
        with self._lock:
            if (night / JOURNAL).exists():
                with locked(night):
                    pass
            self._by_the_book()
            known = self._kits.get(night)
            if not known or known[0] != _stamps(known[1]):
                kit = Night(self, night)
                self._kits[night] = known = _stamps(kit), kit
            return known[1]

    def report(self, path: Path) -> Report:
        """A file's characters and problems. It is shared, so do not change it."""
        with self._lock:
            stamp, kit = stamp_of(path), self.kit_of(path)
            catalog, known = kit.catalog() if kit else self.rules().catalog, self._reports.get(path)
            if not known or known[0] != stamp or known[1] is not catalog:
                is_a_roster = kit and path.name == ROSTER
                report = read_roster(kit, read_bytes(path), catalog)[1] if kit and is_a_roster else self.check([path])
                self._reports[path] = known = stamp, catalog, report
            return known[2]

    def check(
        self,
        files: Sequence[Input],
        any_game: bool = False,
        portraits: Callable[[Entry], Entry] | None = None,
        beside: Sequence[FileData] = (),
    ) -> Report:
        """Read files afresh, whether they are the folder's or uploads. Each entry has its typed values.

        An upload may name only a picture that came `beside` it.
        """
        catalog, rosters = self.rules().catalog, RosterOptions(bare_names=True, any_game=any_game)
        portraits = partial(with_portrait_among, {it.name: it for it in beside}.get) if beside else portraits
        return check_inputs(files, catalog, rosters=rosters, within=self.root, keep_typed=True, portraits=portraits)

    def forget(self, paths: Iterable[Path]) -> None:
        """Files were just written. Two quick saves can leave the same stamp."""
        with self._lock:
            for path in paths:
                self._reports.pop(path, None)
                if is_part_of_a_game(path):
                    self._books = None
                if path.name == SETTINGS or self._house_games.get(path, (None, ""))[1]:
                    self._kits.clear()
                if self._house_games.pop(path, (None, ""))[1]:
                    self._rules = None
                if self._templates and path.is_relative_to(self._templates.path):
                    self._templates = None

    def house_game(self, path: Path) -> str:
        """The id of the game that a file gives house rules for, or ""."""
        with self._lock:
            stamp, known = stamp_of(path), self._house_games.get(path)
            if not known or known[0] != stamp:
                books = self._books[1] if self._books else self._by_the_book()
                self._house_games[path] = known = stamp, _house_game(path, books)
            return known[1]


class Night(KitFolder):
    """A kit in a workspace. It may play any of the workspace's games, and follows one from when it does."""

    def __init__(self, folder: Folder, path: Path, change: Change | None = None) -> None:
        super().__init__(path, change, folder.root)
        self._folder, self._offered = folder, folder.rules()
        self.checked = folder.checked
        self._with_games: Catalog | None = None

    def catalog(self) -> Catalog:
        if (catalog := super().catalog()) is not self._with_games:
            for game in with_other_ids(self._offered.catalog.folders, catalog.folders):
                catalog.add_folder(game)
            self._with_games = catalog
        return catalog

    def games(self) -> list[AnyGame]:
        """Those whose columns its roster may have, even if its house rules have a mistake."""
        with suppress(SheetsmithError):
            return list(self.catalog().values())
        return list(self._offered.catalog.values())

    def files(self, key: str) -> tuple[Input, ...]:
        """Every night gets all the house rules, so those of a game that is broken or gone must stop no other's."""
        files = super().files(key)
        if key != "rules":
            return files
        games = {*self._offered.catalog, *map(id_in, self.game_folders())}
        idle = [path for game, path in self._offered.files.items() if game not in games]
        return tuple(it for it in files if it not in idle)


def house_name(game_id: str) -> str:
    """The stem of the file that the studio gives a game's house rules."""
    return slug(f"{slug(game_id)} house rules")


def _stamps_of_game(game: Path) -> tuple[tuple[Path, Stamp], ...]:
    return tuple((it, stamp_of(it)) for it in sorted(game.glob("*")) if is_part_of_a_game(it))


def _house_game(path: Path, books: Rules) -> str:
    """House rules are known in spite of a mistake, or their game would be printed by the book."""
    keys: dict[str, object] = {}
    with suppress(SheetsmithError):
        try:
            node = data_files.read_mapping(path, [])
            keys = {fold(key): it.value for key, it in node.value.items()} if isinstance(node.value, dict) else {}
        except SheetsmithError:
            keys = {**top_keys(read_bytes(path))}
    if "name" in keys:
        return ""
    games, named = books.catalog, str(keys.get("game", ""))
    ids = [*games, *books.folders.values()]
    # Those that the studio wrote for a game that has gone are not taken for a slip in another game's.
    if named and path.stem == house_name(named):
        return next((it for it in ids if fold(it) == fold(named)), named)
    if keys.keys() & {"text", "title"} or closest("rules", keys, cutoff=0.8):
        rules = set(map(fold, given)) if isinstance(given := keys.get("rules"), dict) else set()
        with_those_rules = (it.id for it in games.values() if rules & set(map(fold, it.house_keys)))
        if game := closest(named, ids) or next(with_those_rules, ""):
            return game
    return next((it for it in ids if path.stem == house_name(it)), "")


def _stamps(kit: KitFolder) -> object:
    rules = (path for path in map(kit.named, kit.settings.rules) if kit.reaches(path))
    return [stamp_of(path) for path in (kit.path / (RECORD if kit.old else SETTINGS), *rules)]
