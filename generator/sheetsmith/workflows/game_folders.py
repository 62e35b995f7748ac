"""A folder with a game.yaml in; its game out. And where such folders are looked for."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache, partial
from pathlib import Path
from urllib.parse import unquote

from ..core import limits
from ..core.document import Node
from ..core.game import AnyGame
from ..core.paper import FONT_SUFFIXES
from ..core.problems import Problem, SheetsmithError, refusal
from ..core.words import fold
from ..formats.character_file.reader import read_mapping
from ..formats.words_file import bundled_words
from ..system.bundled import bundled
from ..system.reading import FileData, read_bytes

GAME_FILE = "game.yaml"
TEXT_KINDS = (".md", ".j2")
_OWN_FILES = (GAME_FILE, "style.yaml", "words.yaml", "rules.md", "rules.md.j2", "summary.md", "summary.md.j2")
_TOP_KEY = re.compile(r"""(?m)^["']?(\w+)["']?[ \t]*:[ \t"']*([\w-]*)""")
_NAMED_KINDS = (*TEXT_KINDS, *FONT_SUFFIXES, ".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def is_game_folder(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if (file := path / GAME_FILE).is_file():
            with file.open("rb") as opened:
                return describes_a_game(opened.read(limits.GAME_BYTES))
    return False


def describes_a_game(data: bytes) -> bool:
    """Whether a game.yaml is not just the file of a character called Game, or of house rules."""
    keys = top_keys(data.replace(b"\0", b"")).keys()
    return "fields" in keys or not data.strip() or ("game" not in keys and bool(keys & {"id", "title", "rolls"}))


def top_keys(data: bytes) -> dict[str, str]:
    """Those of a YAML file, each with the first word of its value, whatever mistakes the file has."""
    return {fold(key): it for key, it in _TOP_KEY.findall(data.decode("utf-8-sig", "replace"))}


def is_a_path(name: str) -> bool:
    """Whether a game's name can only be a path."""
    return name in (".", "..") or bool(re.search(r"[/\\]", name))


class FolderSearch:
    """Finds games' folders by their ids, without loading any. It looks at none outside `within`."""

    def __init__(self, within: Path | None = None) -> None:
        self._within = within and within.resolve()
        self._seen: dict[tuple[Path, bool], dict[str, list[Path]]] = {}

    def typed(self, name: str) -> Path | None:
        """The folder that a user typed, if it is a game's. They may have typed the path of its game.yaml."""
        path = Path(name).parent if Path(name).name == GAME_FILE else Path(name)
        return path if name and self._reaches(path) and is_game_folder(path) else None

    def folders(self, game_id: str, beside: Path) -> list[Path]:
        """The nearest folders with a folded id. There should be one."""
        return next((found[game_id] for found in self._nearest_first(beside) if game_id in found), [])

    def every(self, beside: Path) -> list[Path]:
        found = (it for found in self._nearest_first(beside) for folders in found.values() for it in folders)
        return list(dict.fromkeys(found))

    def _nearest_first(self, beside: Path) -> list[dict[str, list[Path]]]:
        starts = dict.fromkeys([beside, Path()])
        return [self._games(start, inside) for start in starts for inside in (True, False)]

    def _games(self, start: Path, inside: bool) -> dict[str, list[Path]]:
        """Those that are inside a folder, or else the one that it is itself in."""
        if (start, inside) not in self._seen:
            paths: list[Path] = []
            with suppress(OSError):
                if not inside:
                    paths = [start, *start.resolve().parents]
                elif self._reaches(start):
                    paths = sorted(start / it.name for it in os.scandir(start) if it.is_dir() and it.name[0] != ".")
            games = {it.resolve(): it for it in paths if self._reaches(it) and is_game_folder(it)}
            found = self._seen[start, inside] = {}
            for folder in list(games.values())[: None if inside else 1]:
                found.setdefault(fold(id_in(folder)), []).append(folder)
        return self._seen[start, inside]

    def _reaches(self, path: Path) -> bool:
        """The path is judged as text first, since on Windows even looking at a network path calls another machine."""
        if not self._within:
            return True
        as_text = Path(os.path.normpath(path.absolute()))
        with suppress(OSError, ValueError, RuntimeError):
            return as_text.drive == self._within.drive and path.resolve().is_relative_to(self._within)
        return False


def id_in(folder: Path) -> str:
    """A game's id, as far as it can be told even from a game.yaml with mistakes."""
    return stated_id(folder) or id_from_name(folder)


def id_from_name(folder: Path) -> str:
    return re.sub(r"\W+", "-", folder.resolve().name.lower()).strip("-")


def with_other_ids(folders: Iterable[Path], taken: Iterable[Path]) -> list[Path]:
    """The games' folders that none of those `taken` stands in for."""
    ids = {fold(id_in(it)) for it in taken}
    return [it for it in folders if fold(id_in(it)) not in ids]


def stated_id(folder: Path) -> str:
    with suppress(SheetsmithError):
        if given := _keys_in(folder).get("id"):
            return str(given.value).strip()
        return top_keys(_bytes_in(folder)).get("id", "")
    return ""


def fields_in(folder: Path) -> set[str]:
    """The folded names of a game's fields, without loading it."""
    fields = _keys_in(folder).get("fields")
    return set(map(fold, fields.value)) if fields and isinstance(fields.value, dict) else set()


def _keys_in(folder: Path) -> dict[str, Node]:
    with suppress(SheetsmithError):
        return _keys_of(_bytes_in(folder))
    return {}


@lru_cache(maxsize=64)
def _keys_of(data: bytes) -> dict[str, Node]:
    keys = read_mapping(FileData(GAME_FILE, data), []).value
    return {fold(key): node for key, node in keys.items()} if isinstance(keys, dict) else {}


def is_part_of_a_game(file: Path) -> bool:
    """Whether a file is one of those that a game's folder has by a fixed name."""
    return file.name in _OWN_FILES and is_game_folder(file.parent)


def files_of(folder: Path) -> list[Path]:
    """A game's own files, and the texts, pictures and fonts that they name. Its folder may hold much else."""
    others: list[Path] = []
    for at, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "."]
        others += (Path(at, name) for name in names if Path(name).suffix.lower() in _NAMED_KINDS)
    own, root = [folder / name for name in _OWN_FILES], folder.resolve()
    found: list[Path] = []
    while own:
        if not ((file := own.pop()).is_file() and file.resolve().is_relative_to(root)) or file in found:
            continue
        found.append(file)
        if file.suffix.lower() in (".yaml", *TEXT_KINDS):
            text = unquote(read_bytes(file).decode(errors="replace")).replace("\\", "/")
            own += (it for it in others if os.path.relpath(it, file.parent).replace(os.sep, "/") in text)
    return sorted(found)


def game_in(folder: Path) -> AnyGame:
    """It is the same object until its game.yaml changes. Raises all of that file's mistakes together."""
    return _game(folder, folder.resolve(), _bytes_in(folder))


def _bytes_in(folder: Path) -> bytes:
    file = folder / GAME_FILE
    if not file.resolve().is_relative_to(folder.resolve()):
        raise refusal(file, "This is a link that leads out of its folder. Put the file itself here.")
    return read_bytes(file, limits.GAME_BYTES)


@lru_cache(maxsize=16)
def _game(folder: Path, _whole_path: Path, data: bytes) -> AnyGame:
    # Only a described game needs Jinja2 in order to check a character.
    from ..games.folder.game import game_of

    problems, templates = list[Problem](), bundled("templates") / "folder"
    node = read_mapping(FileData(str(folder / GAME_FILE), data), problems)
    return game_of(node, folder, templates, partial(bundled_words, templates), problems)
