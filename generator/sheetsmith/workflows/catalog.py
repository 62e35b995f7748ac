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
from ..core.header import pop_game
from ..core.kinds import Reading
from ..core.problems import Place, Problem, SheetsmithError, has_errors, refusal
from ..core.wording import Wording
from ..core.words import fold, quote, way_out
from ..formats.character_file.reader import read_mapping
from ..formats.words_file import bundled_words
from ..system.bundled import bundled
from ..system.reading import Input
from .house_rules import under_house

ENTRY_POINTS = "sheetsmith.games"
# Named here as well, since reading the entry points of every installed package would slow each start.
_BUNDLED = {"bigfoot": "Bigfoot", "fsl": "Fsl"}

T = TypeVar("T")


class Catalog(Mapping[str, AnyGame]):
    """Every installed game by its id, in any case. A game with house rules among `rules` comes under them.

    `notes` are what reading those files had to say, short of an error.
    """

    def __init__(self, rules: Iterable[Input] = (), encoding: str = "") -> None:
        self.houses: dict[str, Input] = {}
        self.notes: list[Problem] = []
        self._games: dict[str, AnyGame] = {}
        for path in rules:
            self._add_house(path, encoding)

    def __getitem__(self, name: str) -> AnyGame:
        return self._games.get(fold(name)) or by_the_book(name)

    def __iter__(self) -> Iterator[str]:
        return iter([*_BUNDLED, *sorted(_plugins().keys() - _BUNDLED.keys())])

    def __len__(self) -> int:
        return len(_BUNDLED.keys() | _plugins().keys())

    def find(self, name: str, place: Place | None = None) -> AnyGame:
        """A game, or an error that suggests one."""
        try:
            return self[name]
        except KeyError:
            raise refusal(
                place or Place(), f"{quote(name)} is not a game that we know. {way_out(name, self)}"
            ) from None

    def find_or_keep(self, game: AnyGame | str) -> AnyGame:
        """The game of a name. A game itself stays as it is, unless there are house rules for it here."""
        return self.find(game) if isinstance(game, str) else self._games.get(fold(game.id), game)

    def with_games(self, games: Iterable[AnyGame]) -> "Catalog":
        """This catalog, with some games in the place of those that have their ids."""
        other = copy(self)
        other._games = self._games | {fold(game.id): game for game in games}
        return other

    def _add_house(self, path: Input, encoding: str) -> None:
        problems: list[Problem] = []
        node, named = pop_game(read_mapping(path, problems, encoding), problems)
        if named is None:
            raise refusal(node.place, f'These house rules name no game. Add a line such as "game: {next(iter(self))}".')
        game = self.find(str(named.value), named.place)
        if game.id in self.houses:
            raise refusal(path, f"{self.houses[game.id]} already gives house rules for {game.title}. Join the two.")
        self._games[fold(game.id)] = under_house(game, node, problems, path if isinstance(path, Path) else None)
        self.houses[game.id] = path
        self.notes += (problem for problem in problems if problem.severity == "note")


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


def by_the_book(name: str) -> AnyGame:
    """A game under its own rules. An unknown name is a KeyError."""
    known = _BUNDLED if fold(name) in _BUNDLED else _plugins()
    return _load({fold(game_id): game_id for game_id in known}[fold(name)])


@cache
def _load(game_id: str) -> AnyGame:
    if game_id in _BUNDLED:
        kind = getattr(import_module(f"..games.{game_id}", __package__), _BUNDLED[game_id])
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
