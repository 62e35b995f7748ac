"""Games that were dropped as folders. Each is kept at the top, where the commands find it beside its characters."""

from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...core.problems import Place, Problem
from ...core.words import first_few, fold, listed, quote
from ...formats.manuscript import is_markdown
from ...system.naming import Namer, slug
from ...system.reading import FileData
from ..game_folders import GAME_FILE, describes_a_game, top_keys
from .folder import Folder
from .history import CHARACTERS, Edit, changing
from .night import is_in_use
from .rulebooks import inside, is_shown, is_used


class BroughtIn(NamedTuple):
    """The `problems` include the games' mistakes, with which they are kept all the same."""

    folders: list[Path]
    is_changed: bool
    problems: list[Problem]


def games_among(uploads: Sequence[FileData]) -> list[FileData]:
    """Each game.yaml. An upload's name is its path in what was dropped."""
    named = (it for it in uploads if PurePosixPath(it.name).name == GAME_FILE and is_shown(it.name))
    return [it for it in named if describes_a_game(it.data)]


def bring_in_games(folder: Folder, uploads: Sequence[FileData]) -> BroughtIn:
    """A game whose id is known takes the place of that one, as one step that can be undone."""
    games, left = games_among(uploads), {it.name: it.data for it in uploads if is_shown(it.name)}
    homes, told = list[Path](), list[str]()
    with changing(folder, "", subject=CHARACTERS) as change:
        known = {fold(game_id): path for path, game_id in reversed(folder.rules().folders.items())}
        is_update = True
        # The deepest come first, so that no game takes the files of one inside it.
        for game in sorted(games, key=lambda it: -it.name.count("/")):
            top = game.name.removesuffix(GAME_FILE)
            own = [it for it in left if it.startswith(top) and (it == game.name or is_used(it))]
            called = slug(PurePosixPath(top).name, "game")
            game_id = top_keys(game.data).get("id") or called
            is_update &= fold(game_id) in known
            home = known.get(fold(game_id)) or Namer(folder.root, lambda it: is_in_use(it) or it in homes).path(
                game_id, ""
            )
            files = {it.removeprefix(top): left.pop(it) for it in own}
            if gone := _write(change, home, files, is_whole=bool(top)):
                told.append(f"Removed {first_few(map(quote, gone), 5)}, which the newer copy does not have.")
            homes.append(home)
        change.label = f"{'Update' if is_update else 'Bring in'} the game {listed(it.name for it in homes)}"
    if left:
        told.append(f"A game has no use for {first_few(map(quote, left), 5)}. Drop characters by themselves.")
    mistakes = [it for home in homes for it in folder.rules().broken.get(home, ())]
    return BroughtIn(homes, bool(change.after), [*mistakes, *(Problem(Place(), it, "note") for it in told)])


def _write(change: Edit, home: Path, files: Mapping[str, bytes], is_whole: bool) -> list[str]:
    """Gives the texts that are removed, or an old rules.md might be printed in place of a new rules.md.j2."""
    names = {it.lower() for it in files}
    texts = sorted(it.name for it in home.glob("[!.]*") if is_markdown(it.name) and it.is_file())
    gone = [it for it in texts if is_whole and it.lower() not in names]
    for name, data in {**dict.fromkeys(gone), **files}.items():
        change.write(inside(change.folder, home, name), data)
    return gone
