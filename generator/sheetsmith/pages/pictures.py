"""The images that a text names in; figures out. Each comes from the folder of the file that names it, or below."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize
from urllib.parse import quote as as_address

from ..core.book import Figure, Illustration
from ..core.problems import Place, Problem, SheetsmithError
from ..core.ruleset import House
from ..core.words import quote
from ..layout.pictures import picture_figure

if TYPE_CHECKING:
    from ..formats.pictures import SizedPicture

_ELSEWHERE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+:|//")
_ROOTED = re.compile(r"/|[A-Za-z]:")
_PUT_IT_HERE = "Put it in this file's folder, or one below it, and give its name."


class PictureFiles:
    """The pictures of one run, each read once. With an `output_folder`, Markdown links to them from there."""

    def __init__(self) -> None:
        self.output_folder: Path | None = None
        self._read: dict[Path, SizedPicture | str] = {}

    @property
    def files(self) -> list[Path]:
        """All that were looked for. One that is missing may yet be saved, which --watch should notice."""
        return list(self._read)

    def read(self, path: Path) -> "SizedPicture | str":
        """A picture, or why there is none."""
        from ..formats.pictures import read_for_book

        if path not in self._read:
            try:
                self._read[path] = read_for_book(path)
            except SheetsmithError as error:
                self._read[path] = error.problems[0].message
        return self._read[path]

    def link(self, path: Path, name: str) -> str:
        """The address of a picture, for a Markdown file."""
        if self.output_folder:
            # No relative path leads to another drive on Windows.
            with suppress(ValueError):
                name = Path(os.path.relpath(path.resolve(), self.output_folder.resolve())).as_posix()
        return as_address(name)


class TextPictures:
    """Finds the pictures of one text, and notes the `problems` of those that will print as words instead."""

    def __init__(self, files: PictureFiles, templates: Sequence[Path], house: House | None) -> None:
        self._files, self._templates, self._house = files, templates, house
        self.problems: list[Problem] = []
        self.found: dict[str, Path] = {}
        """Each picture, by its path from the folder of the file that names it."""

    def in_template(self, address: str, description: str, caption: str) -> Figure | None:
        """A book is made of several files. An address that one puts together belongs to the first with any image."""
        places = (_place_of(sign, file) for sign in (_as_typed(address), r"!\[") for file in self._templates)
        place = next((place for place in places if place.line), None)
        return self._figure(place, address, description, caption) if place else None

    def in_house_text(self, address: str, description: str, caption: str) -> Figure | None:
        """Rules that came inside a sheet may be a stranger's, and have no folder, so they lead to no file."""
        if self._house and self._house.file:
            return self._figure(_place_of(_as_typed(address), self._house.file), address, description, caption)
        why = "These house rules came without their folder, as those in a saved sheet do. Give their file with --rules."
        self._warn(Place(), address, why)
        return None

    def _figure(self, place: Place, address: str, description: str, caption: str) -> Figure | None:
        folder, name = Path(place.file).parent, address.replace("\\", "/")
        picture = objection(folder, name) or self._files.read(folder / os.path.normpath(name))
        if isinstance(picture, str):
            self._warn(place, address, picture)
            return None
        name = Path(os.path.normpath(name)).as_posix()
        self.found[name] = folder / name
        source = Illustration(picture.picture, name, place, self._files.link(folder / name, name), caption)
        return picture_figure(source, picture.width, description)

    def _warn(self, place: Place, address: str, why: str) -> None:
        problem = Problem(place, f"The picture {quote(address)} is printed as its description. {why}", "warning")
        if problem not in self.problems:
            self.problems.append(problem)


def objection(folder: Path, name: str) -> str:
    """Why a text in a folder may not name a file, or "".

    The name is judged as text first, since on Windows even looking at a network path calls another machine.
    """
    if _ELSEWHERE.match(name):
        return f"It is not a file, and nothing is downloaded. {_PUT_IT_HERE}"
    if not (_ROOTED.match(name) or Path(os.path.normpath(name)).parts[:1] == ("..",)):
        with suppress(OSError, ValueError, RuntimeError):
            if (folder / os.path.normpath(name)).resolve().is_relative_to(folder.resolve()):
                return ""
    return f"Its path is absolute, or leads out of the folder. {_PUT_IT_HERE}"


def _as_typed(address: str) -> str:
    """A pattern for an address between brackets or quotes, and not as the end of a longer one."""
    return rf"""[(<"']\s*(?:{re.escape(address)}|{re.escape(as_address(address))})[\s)>"']"""


def _place_of(pattern: str, file: Path) -> Place:
    """A file, with the first line that matches, if any does."""
    with suppress(OSError):
        text = normalize("NFC", file.read_text(encoding="utf-8", errors="replace").replace("\0", ""))
        if found := re.search(pattern, text):
            return Place(str(file), text.count("\n", 0, found.start()) + 1)
    return Place(str(file))
