"""Finding the games, each under the book's rules or a house's."""

import inspect
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from ..core import shape
from ..core.game import AnyGame, Credit
from ..core.header import pop_game, unknown_game
from ..core.kinds import Reading
from ..core.problems import Place, Problem, SheetsmithError, has_errors, refusal
from ..core.wording import Wording
from ..core.words import fold, quote
from ..formats.character_file.reader import read_mapping
from ..formats.words_file import bundled_words
from ..system.bundled import bundled
from ..system.reading import Input
from .game_folders import GAME_FILE, FolderSearch, game_in, id_in, is_a_path
from .house_rules import under_house

ENTRY_POINTS = "sheetsmith.games"
# Named here as well, since reading the entry points of every installed package would slow each start.
BUILT_IN = {"bigfoot": "Bigfoot", "fsl": "Fsl"}

T = TypeVar("T")


class Catalog(Mapping[str, AnyGame]):
    """Every installed game, and that of each of the `folders`, by its id in any case.

    A game with house rules among `rules` comes under them. `notes` are what reading those files had to say, short of
    an error. An id that is not built in is also looked for in the working folder, but never outside `within`, and
    a game that is found there is listed from then on. Looking up a game that has mistakes raises them.
    """

    def __init__(
        self, rules: Iterable[Input] = (), encoding: str = "", folders: Iterable[Path] = (), within: Path | None = None
    ) -> None:
        self.houses: dict[str, Input] = {}
        self.notes: list[Problem] = []
        self._games: dict[str, AnyGame] = {}
        self._folders: dict[str, Path] = {}
        self._search, self._beside = FolderSearch(within), Path()
        self._searched: set[str] = set()
        for folder in folders:
            self.add_folder(folder)
        for path in rules:
            self._add_house(path, encoding)

    def __getitem__(self, name: str) -> AnyGame:
        key = fold(name)
        if key in self._searched or not (key in self._games or key in BUILT_IN):
            if len(folders := self._search.folders(key, self._beside)) > 1:
                raise _same_id(*folders[:2])
            for folder in folders:
                if folder != self._folders.get(key):
                    self.add_folder(folder)
                    self._searched.add(key)
        return self._games.get(key) or by_the_book(name)

    def __contains__(self, name: object) -> bool:
        key = fold(str(name))
        return key in BUILT_IN or key in map(fold, self) or bool(self._search.folders(key, self._beside))

    def __iter__(self) -> Iterator[str]:
        own = {key: game.id for key, game in self._games.items()}
        others = {fold(name): name for name in _plugins()} | own
        return iter([*BUILT_IN, *sorted(name for key, name in others.items() if key not in BUILT_IN)])

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @property
    def folders(self) -> list[Path]:
        """Those of its games, whether they were given or found."""
        return list(self._folders.values())

    @property
    def folders_nearby(self) -> list[Path]:
        """Those in which it would look for an id."""
        return self._search.every(self._beside)

    def near(self, file: Input) -> "Catalog":
        """This catalog as a file sees it: an id is first looked for beside the file. What either finds, both hold."""
        other = copy(self)
        other._beside = file.parent if isinstance(file, Path) else self._beside
        return other

    def add_folder(self, folder: Path) -> AnyGame:
        """Hold a folder's game. Raises its mistakes."""
        game = game_in(folder)
        if (key := fold(game.id)) in BUILT_IN:
            message = f'The id {quote(game.id)} is that of a built-in game. Give yours its own, as in "id: my-{key}".'
            raise refusal(folder / GAME_FILE, message)
        if (first := self._folders.setdefault(key, folder)).resolve() != folder.resolve():
            raise _same_id(first, folder)
        return self._games.setdefault(key, game)

    def find(self, name: str, place: Place | None = None) -> AnyGame:
        """A game, or an error that suggests one. A name that is typed may be a folder's path; one at a `place` not."""
        is_held = fold(name) in (*BUILT_IN, *self._folders) and not is_a_path(name)
        if not (place or is_held) and (folder := self._search.typed(name)):
            return self.add_folder(folder)
        if is_a_path(name) and place:
            message = f"{quote(name)} is a path, but a file names its game by the id in game.yaml. Write that here."
            raise refusal(place, message, hint="Give the folder with --game.")
        if not is_a_path(name) and name in self:
            return self[name]
        raise SheetsmithError([self.unknown(name, place)])

    def unknown(self, name: str, place: Place | None = None) -> Problem:
        """The error for a name that is no game's. One that a file gives has a `place`."""
        if is_a_path(name):
            hint = "`sheetsmith new-game FOLDER` starts a game."
            return Problem(place or Place(), f"There is no {GAME_FILE} in {quote(name)}.", hint=hint)
        message, hint = unknown_game(name, dict.fromkeys([*self, *map(id_in, self.folders_nearby)]), bool(place))
        return Problem(place or Place(), message, hint=hint)

    def find_or_keep(self, game: AnyGame | str) -> AnyGame:
        """The game of a name. A game itself stays as it is, unless there are house rules for it here."""
        if isinstance(game, str):
            return self.find(game)
        return self[game.id] if game.id in self.houses else game

    def with_games(self, games: Iterable[AnyGame]) -> "Catalog":
        """This catalog, with some games in the place of those that have their ids."""
        other = copy(self)
        own = {fold(game.id): game for game in games}
        other._games, other._searched = self._games | own, self._searched - own.keys()
        other._folders = self._folders | {key: game.folder for key, game in own.items() if game.folder}
        return other

    def _add_house(self, path: Input, encoding: str) -> None:
        problems: list[Problem] = []
        node, named = pop_game(read_mapping(path, problems, encoding), problems)
        if named is None:
            raise refusal(node.place, f'These house rules name no game. Add a line such as "game: {next(iter(self))}".')
        game = self.near(path).find(str(named.value), named.place)
        if game.id in self.houses:
            raise refusal(path, f"{self.houses[game.id]} already gives house rules for {game.title}. Join the two.")
        self._games[fold(game.id)] = under_house(game, node, problems, path if isinstance(path, Path) else None)
        self.houses[game.id] = path
        self.notes += problems


def _same_id(first: Path, second: Path) -> SheetsmithError:
    message = f"{first / GAME_FILE} has the id {quote(id_in(second))} too. Give one of them another id."
    return refusal(second / GAME_FILE, message)


@cache
def _plugins() -> dict[str, str]:
    if not any(map(_may_hold_a_game, sys.path)):
        return {}
    from importlib.metadata import entry_points

    return {point.name: point.value for point in entry_points(group=ENTRY_POINTS)}


def _may_hold_a_game(folder: str) -> bool:
    """A quick look for another package that names our entry points, since importlib.metadata is slow to import."""
    try:
        names = [path.name for path in Path(folder).iterdir()]
    except OSError:
        return Path(folder).suffix == ".zip" and os.access(folder, os.R_OK)
    packages = (name for name in names if name.lower().endswith("-info"))
    files = (
        Path(folder, name, "entry_points.txt") for name in packages if not re.match(r"sheetsmith(-\d|\.egg)", name)
    )
    return any(os.access(file, os.R_OK) and ENTRY_POINTS.encode() in file.read_bytes() for file in files)


def folders_of(games: Iterable[AnyGame | str | None], within: Path | None = None) -> list[Path]:
    """The folders of some games, each of which is a game itself or a name as it was typed."""
    search = FolderSearch(within)
    own = (it for it in games if it and not (isinstance(it, str) and fold(it) in BUILT_IN and not is_a_path(it)))
    return list(filter(None, (search.typed(it) if isinstance(it, str) else it.folder for it in own)))


def by_the_book(game: AnyGame | str) -> AnyGame:
    """A game under its own rules. A name that is no installed game's is a KeyError."""
    if not isinstance(game, str) and game.folder:
        return game_in(game.folder)
    name = game if isinstance(game, str) else game.id
    known = BUILT_IN if fold(name) in BUILT_IN else _plugins()
    return _load({fold(game_id): game_id for game_id in known}[fold(name)])


@cache
def _load(game_id: str) -> AnyGame:
    if game_id in BUILT_IN:
        kind = getattr(import_module(f"..games.{game_id}", __package__), BUILT_IN[game_id])
        data, templates = bundled("data") / game_id, bundled("templates") / game_id
    else:
        module, _, attribute = _plugins()[game_id].partition(":")
        try:
            kind = getattr(import_module(module), attribute)
        except Exception as error:
            raise refusal(
                "", f"The game {game_id} cannot be loaded ({error}). Reinstall or remove {module}."
            ) from error
        package = Path(inspect.getfile(kind)).parent
        data, templates = package / "data", package / "templates"
    words = Wording(partial(bundled_words, templates))
    game: AnyGame = kind(
        _read(kind.rules_type, data / "rules.yaml"), _read(Credit, data / "credit.yaml"), data, templates, words=words
    )
    return game


def _read(model: type[T], path: Path) -> T:
    reading = Reading()
    value = shape.read(model, read_mapping(path, reading.problems), reading)
    if value is None or has_errors(reading.problems, strict=True):
        raise SheetsmithError(reading.problems)
    return value
