"""Finding and reading the tables that pregens are drawn from: a game's themes, and a user's own words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from inspect import getfile
from pathlib import Path
from typing import Any

from ..core import shape
from ..core.checking import in_file_order
from ..core.document import to_node
from ..core.entry import nearest_place
from ..core.game import AnyGame
from ..core.header import pop_game
from ..core.kinds import Reading
from ..core.pregens import Names, Pregens, Tables
from ..core.problems import Place, Problem, SheetsmithError, has_errors, refusal
from ..core.words import fold, listed, quote, way_out
from ..formats.character_file.reader import read_mapping
from ..system.bundled import bundled
from ..system.cache import cached, stamp
from ..system.reading import Input
from .options import OptionError, PregenOptions


def theme_names(game: AnyGame) -> list[str]:
    """The themes that come with a game."""
    return sorted(path.stem for path in (game.data_folder / "themes").glob("*.yaml"))


def find_theme(game: AnyGame, typed: str) -> str:
    """A theme's own name, or an error that suggests one."""
    names = theme_names(game)
    for name in names:
        if fold(name) == fold(typed):
            return name
    raise refusal("", f"{quote(typed)} is not a theme of {game.title}. {way_out(typed, names)}".strip())


def find_themes(game: AnyGame, typed: str) -> list[str]:
    """The themes in "space" or "space,fantasy", in one order whichever is typed first."""
    return sorted({find_theme(game, name) for name in typed.split(",")})


def theme_and_words(
    games: Sequence[AnyGame], options: PregenOptions, encoding: str
) -> tuple[str | None, dict[str, Input | None]]:
    """The themes that were chosen, which every game must have, and each game's file of words by its id."""
    theme = ",".join(options.themes) if options.themes else None
    for game in games:
        _check_theme(game, theme)
    words = _words_by_game(games, options.words, encoding) if games else {}
    return theme, {game.id: words.get(fold(game.id)) or words.get("") for game in games}


def _check_theme(game: AnyGame, theme: str | None) -> None:
    try:
        if theme is not None:
            find_themes(game, theme)
    except SheetsmithError as error:
        raise OptionError(error.problems[0].message, "theme", error.problems[0].hint) from None


def _words_by_game(games: Sequence[AnyGame], files: Sequence[Input], encoding: str) -> dict[str, Input]:
    """Each file of words by the folded id of the game that it names, or by "" if it names none."""
    if len(games) == len(files) == 1:
        return {"": files[0]}
    ids = [game.id for game in games]
    words: dict[str, Input] = {}
    for path in files:
        # The file's problems are told when its tables are read.
        _, named = pop_game(read_mapping(path, [], encoding), [])
        key = fold(str(named.value)) if named else ""
        if named and key not in map(fold, ids):
            message = f"These tables are for {quote(str(named.value))}, not {listed(ids, 'or')}. Check the game."
            raise refusal(named.place, message)
        if words.setdefault(key, path) != path:
            way_out = "Join the two." if named else f'Join the two, or give each a line such as "game: {ids[0]}".'
            raise refusal(path, f"{words[key]} already gives words for the same game. {way_out}")
    if "" in words and all(fold(game_id) in words for game_id in ids):
        raise refusal(words[""], "These words are not used, as every game has a file of its own. Join them to one.")
    return words


def pregens_of(game: AnyGame) -> Pregens[Any]:
    """A game's maker of pregens, or an error if it has none."""
    maker = game.pregens()
    if maker is None:
        raise refusal("", f"{game.title} has no tables for pregens. Write its characters in a file or a roster.")
    return maker


def load_themes(
    game: AnyGame,
    theme: str | None = None,
    words: Input | None = None,
    encoding: str = "",
    notes: list[Problem] | None = None,
) -> list[Tables]:
    """The themes to deal from. A user's words are one theme, and borrow any table that they leave out."""
    names = theme_names(game) if theme is None else find_themes(game, theme)
    own = None if words is None else _read(game, words, encoding, notes)
    themes = [_bundled(game, name) for name in names]
    if not themes:
        tables, shared = pregens_of(game).own_tables(), sorted((bundled("data") / "names").glob("*.yaml"))
        themes = [tables] if tables.names else [_completed(tables, [_read(game, file)]) for file in shared]
    return themes if own is None else [_completed(own, themes)]


@lru_cache(maxsize=16)
def _bundled(game: AnyGame, name: str) -> Tables:
    """A theme with its names. Parsing and checking take most of the time, so their result is kept between runs."""
    own, shared_names = game.data_folder / "themes" / f"{name}.yaml", bundled("data") / "names" / f"{name}.yaml"

    def checked() -> dict[str, Any]:
        lenders = [_read(game, shared_names)] if shared_names.is_file() else []
        return shape.dump(_completed(_read(game, own), lenders))

    tables_type = pregens_of(game).tables_type
    sources = [own, shared_names, Path(getfile(tables_type))]
    data = cached(f"{game.id}-theme-{name}", stamp(sources) + repr(game.rules), checked)
    return shape.read(tables_type, to_node(data, Place(str(own))), Reading()) or tables_type()


def _read(game: AnyGame, path: Input, encoding: str = "", notes: list[Problem] | None = None) -> Tables:
    maker, reading = pregens_of(game), Reading()
    node, named = pop_game(read_mapping(path, reading.problems, encoding), reading.problems)
    if named and fold(str(named.value)) != fold(game.id):
        raise refusal(named.place, f"These tables are for {quote(str(named.value))}, not {game.id}. Check the game.")
    tables = shape.read(maker.tables_type, node, reading) or maker.tables_type()
    for fault in maker.faults(tables):
        if fault.path not in reading.broken:
            reading.problems.append(Problem(nearest_place(reading.places, fault.path), fault.message, hint=fault.hint))
    if has_errors(reading.problems, strict=True):
        raise SheetsmithError(sorted(reading.problems, key=in_file_order))
    if notes is not None:
        notes += reading.problems
    return tables


def _completed(tables: Tables, lenders: Sequence[Tables]) -> Tables:
    """The tables, with each that is missing pooled from the lenders."""
    borrowed: dict[str, Any] = {}
    for name in shape.keys_of(type(tables)):
        lent = [table for lender in lenders if (table := getattr(lender, name))]
        if lent and not getattr(tables, name):
            borrowed[name] = Names.pooled(lent) if name == "names" else sum(lent, ())
    return replace(tables, **borrowed)
