"""The images that a text names in; figures out. Each comes from the folder of the file that names it, or below."""

import os
import re
from base64 import b64decode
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
from ..formats.manuscript import Folder
from ..layout.pictures import picture_figure
from ..system.reading import FileData, Input, on_disk

if TYPE_CHECKING:
    from ..formats.pictures import SizedPicture
    from ..layout.markdown.links import Image

_ELSEWHERE = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+:|//")
_ROOTED = re.compile(r"/|[A-Za-z]:")
_DATA = re.compile(r"data:image/[\w+.-]+;base64,")
_LENGTH = re.compile(r"(\d{1,5}(?:\.\d+)?) ?(px|pt|mm|cm|in|em|%|)")
_POINTS = {"": 0.75, "px": 0.75, "pt": 1, "mm": 72 / 25.4, "cm": 72 / 2.54, "in": 72, "em": 12, "%": 5.4}
"""In one of each unit. No column is wider than 540."""
_PUT_IT_HERE = "Put it in this file's folder, or one below it, and give its name."


class PictureFiles:
    """The pictures of one run, each read once. With an `output_folder`, Markdown links to them from there."""

    def __init__(self) -> None:
        self.output_folder: Path | None = None
        self._read: dict[Input, SizedPicture | str] = {}

    @property
    def files(self) -> list[Path]:
        """All that were looked for. One that is missing may yet be saved, which --watch should notice."""
        return on_disk(self._read)

    def read(self, path: Input) -> "SizedPicture | str":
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

    def __init__(self, files: PictureFiles) -> None:
        self._files = files
        self.problems: list[Problem] = []
        self.found: dict[str, Path] = {}
        """Each picture, by its path from the folder of the file that names it."""

    def in_templates(self, files: Sequence[Path], image: "Image") -> Figure | None:
        """A book is made of several files. An address that one puts together belongs to the first with any image."""
        places = (place_of(sign, file) for sign in (_as_typed(image.address), r"!\[|<img") for file in files)
        place = next((place for place in places if place.line), None)
        return self._figure(place, Folder(Path(place.file).parent), image) if place else None

    def in_house_text(self, house: House, image: "Image") -> Figure | None:
        """Rules that came inside a sheet may be a stranger's, and have no folder, so they lead to no file."""
        if house.file:
            return self.in_file(house.file, Folder(house.file.parent), image)
        why = "These house rules came without their folder, as those in a saved sheet do."
        self._warn(Place(), image.address, why, hint="Give their file with --rules.")
        return None

    def in_file(self, file: Path, folder: Folder, image: "Image") -> Figure | None:
        """One that a file names, from anywhere in a folder that holds that file."""
        return self._figure(place_of(_as_typed(image.address[:500]), file), folder, image)

    def _figure(self, place: Place, folder: Folder, image: "Image") -> Figure | None:
        if data := _DATA.match(image.address):
            name = link = image.description or "in this text"
            file: Input | str = "It is damaged. Save it as a file, and give its name."
            with suppress(ValueError):
                file, link = FileData(name, b64decode(image.address[data.end() :])), image.address
        else:
            name = link = image.address
            file = _file_of(image, Path(place.file), folder)
        if isinstance(picture := file if isinstance(file, str) else self._files.read(file), str):
            self._warn(place, name, picture)
            return None
        if isinstance(file, Path):
            name = file.relative_to(folder.path).as_posix()
            self.found[name], link = file, self._files.link(file, name)
        wide, tall = (_LENGTH.fullmatch(it.strip()) for it in (image.width, image.height))
        width, shape = picture.width, picture.picture.width / picture.picture.height
        if size := wide or (tall if tall and tall[2] != "%" else None):
            width = float(size[1]) * _POINTS[size[2]] * (1 if wide else shape) or width
        share = float(wide[1]) / 100 if wide and wide[2] == "%" else 0
        return picture_figure(
            Illustration(picture.picture, name, place, link, image.caption, share), width, image.description
        )

    def _warn(self, place: Place, address: str, why: str, hint: str = "") -> None:
        problem = Problem(
            place, f"The picture {quote(address)} is printed as its description. {why}", "warning", hint=hint
        )
        if problem not in self.problems:
            self.problems.append(problem)


def _file_of(image: "Image", text: Path, folder: Folder) -> Path | str:
    """A picture's file, or why a text may not name it. A website's addresses start from its top, or from its name."""
    name = re.sub(r"\?(?:raw|v)=\w+$", "", image.address).replace("\\", "/")
    if name[:1] == "/" and not _ELSEWHERE.match(name):
        tops = (it for it in (name[1:], name[1:].partition("/")[2]) if not objection(folder.path, it))
        name = next((it for it in tops if folder.holds(folder.path / it)), name)
    elif not (_ELSEWHERE.match(name) or _ROOTED.match(name)):
        name = (text.parent.relative_to(folder.path) / name).as_posix()
    if why := objection(folder.path, name):
        return why
    file = folder.path / os.path.normpath(name)
    if file.is_file():
        return file
    if image.is_anywhere:
        return folder.named(image.address) or "There is no such file in this folder, or below it. Name the whole vault."
    # Windows and macOS find a name in any case.
    near = folder.named(file.relative_to(folder.path).as_posix()) if file.parent.is_dir() else None
    return near if near and len(near.parts) == len(file.parts) else file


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
    return rf"""[(<"'\[:]\s*(?:{re.escape(address)}|{re.escape(as_address(address))})[\s)>"'|\]]"""


def place_of(pattern: str, file: Path) -> Place:
    """A file, with the first line that matches, if any does."""
    with suppress(OSError):
        text = normalize("NFC", file.read_text(encoding="utf-8", errors="replace").replace("\0", ""))
        if found := re.search(pattern, text):
            return Place(str(file), text.count("\n", 0, found.start()) + 1)
    return Place(str(file))
