"""An author's Markdown files: which of a folder's are in the book, what their front matter says, and what they name."""

import os
import re
from collections.abc import Collection, Iterator
from fnmatch import fnmatch
from functools import cached_property
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from ..core import limits
from ..core.document import to_plain
from ..core.problems import Problem, SheetsmithError, refusal

_SUFFIXES = (".md", ".markdown", ".md.j2")
_NOT_PAGES = {"_site", "_includes", "_layouts", "_drafts", "_sass", "node_modules", "vendor", "output"}
_FIRST = ("index", "readme")
_MOST_FILES = 100_000


def is_markdown(name: str) -> bool:
    return name.lower().endswith(_SUFFIXES)


def stem_of(path: Path) -> str:
    """A file's name without .md or .md.j2."""
    return re.sub(r"(?i)\.(md|markdown|md\.j2)$", "", path.name)


def opens_its_folder(path: Path) -> bool:
    return stem_of(path).lower() in _FIRST


class Folder:
    """The files that a text may name: those in one folder, or below it."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def holds(self, file: Path) -> bool:
        """A link may lead out of the folder."""
        return file.is_file() and file.resolve().is_relative_to(self.path.resolve())

    def pages(self, excluded: Collection[str] = ()) -> list[Path]:
        """Its Markdown files by name, with 2 before 10, and any index or README first in its own folder."""
        found = (it for it in self._files if is_markdown(it.name) and self._is_a_page(it, excluded))
        if len(pages := [it for it in found if self.holds(it)]) > limits.BOOK_FILES:
            raise refusal(self.path, f"This folder has over {limits.BOOK_FILES:,} Markdown files. Name a smaller one.")
        return sorted(pages, key=self._order)

    @cached_property
    def is_in_a_vault(self) -> bool:
        return any((it / ".obsidian").is_dir() for it in (self.path.resolve(), *self.path.resolve().parents))

    def _is_a_page(self, file: Path, excluded: Collection[str]) -> bool:
        steps = [step.lower() for step in self._steps(file)]
        if not _NOT_PAGES.isdisjoint(steps) or re.fullmatch(r"404|.*\.excalidraw", stem_of(file)):
            return False
        path = file.relative_to(self.path).as_posix()
        is_excluded = any(fnmatch(path, it) or path.startswith(f"{it.strip('/')}/") for it in excluded)
        return not (is_excluded or ("templates" in steps and self.is_in_a_vault))

    def named(self, name: str) -> Path | None:
        """The nearest file whose path ends in a name, in any case, as Obsidian finds it."""
        wanted = _plain(name).split("/")
        same = (it for it in self._by_name.get(wanted[-1], ()) if [*map(_plain, it.parts[-len(wanted) :])] == wanted)
        return min(filter(self.holds, same), key=lambda path: (len(path.parts), path), default=None)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        files: dict[str, list[Path]] = {}
        for file in self._files:
            files.setdefault(_plain(file.name), []).append(file)
        return files

    @cached_property
    def _files(self) -> list[Path]:
        return list(islice(self._walk(), _MOST_FILES))

    def _walk(self) -> Iterator[Path]:
        for parent, folders, names in os.walk(self.path):
            folders[:] = [name for name in folders if name[0] != "." and name not in ("node_modules", "_site")]
            yield from (Path(parent, name) for name in names if name[0] not in ".~")

    def _steps(self, file: Path) -> tuple[str, ...]:
        return file.relative_to(self.path).parts[:-1]

    def _order(self, file: Path) -> list[list[str]]:
        steps = [*self._steps(file), "" if opens_its_folder(file) else stem_of(file)]
        return [[it.zfill(12) if it.isdigit() else it for it in re.split(r"(\d+)", _plain(step))] for step in steps]


def _plain(name: str) -> str:
    return normalize("NFC", name).casefold()


def settings_in(yaml: str, file: Path, problems: list[Problem]) -> dict[str, list[str]]:
    """The texts under each key of some front matter, or of Jekyll's _config.yml. A mistake in it is only a warning."""
    if not yaml.strip():
        return {}
    from .character_file.yaml_reader import read_yaml

    try:
        data = next(map(to_plain, read_yaml(yaml, str(file), [])), None)
    except SheetsmithError as error:
        problems += (
            Problem(it.place, f"{it.message} Until then, these settings are not used.", "warning", hint=it.hint)
            for it in error.problems
        )
        return {}
    values = (
        {key.lower(): it if isinstance(it, list) else [it] for key, it in data.items()}
        if isinstance(data, dict)
        else {}
    )
    return {key: [" ".join(it.split()) for it in items if it and isinstance(it, str)] for key, items in values.items()}
