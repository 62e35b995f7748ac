"""The names in a kit's folder, and the record there of what the kit wrote and whom it seated."""

import hashlib
import json
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from ...core.character import FORMAT
from ...formats.documents import SUFFIXES
from ...pages.kit.setup import SHEETS
from ..options import KIT_MANIFEST
from .records import Record, Records

NAME = KIT_MANIFEST
NEXT = ".sheetsmith-kit.next.json"
"""The new manifest, put down before any other file and deleted after the last, in case the run is killed in between."""
ROSTER, PORTRAITS, RETURNED, LOGO = "roster.csv", "portraits", "returned", "logo.jpg"


def digest(data: bytes) -> str:
    """A file's SHA-256, which any edit changes."""
    return hashlib.sha256(data).hexdigest()


@dataclass
class Manifest:
    """Files are named from the kit's folder, with forward slashes, and `files` has the digest of each that it wrote.

    `rules` names each game's house rules. `rosters` has the digest of every roster there, the kit's own or not, with
    the latest last. A manifest of version 0.1 has no `rosters` and no `characters`.
    """

    files: dict[str, str] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    choices: dict[str, object] = field(default_factory=dict)
    rosters: dict[str, str] = field(default_factory=dict)
    characters: Records = field(default_factory=dict)
    written: frozenset[str] = frozenset()
    """The digests of all that the kit has written here."""
    logo: str = ""
    printed: list[str] | None = None
    """The digests of the tables' pages. A manifest of version 0.1 has none."""

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        """A folder's manifest. One that is missing or damaged owns nothing."""
        last, unfinished = cls._from(folder / NAME), cls._from(folder / NEXT)
        if not unfinished.files:
            return last
        files, written = last.files | unfinished.files, last.written | unfinished.written
        # Nobody printed from a run that did not finish, so its changes are still to print.
        return replace(unfinished, files=files, written=written, printed=last.printed)

    @classmethod
    def _from(cls, path: Path) -> "Manifest":
        try:
            data = json.loads(path.read_bytes())
            files = {name: str(value) for name, value in data["files"].items() if _is_inside(name)}
            rules = {game: name for game, name in data["rules"].items() if _is_inside(name)}
            rosters = {str(name): str(value) for name, value in data.get("rosters", ())}
            characters = {key: Record.from_plain(plain) for key, plain in data.get("characters", {}).items()}
            logo = data["logo"] if _is_inside(data.get("logo", "")) else ""
            printed = None if data.get("printed") is None else list(map(str, data["printed"]))
            choices = {**data.get("choices", {})}
            return cls(files, rules, choices, rosters, characters, frozenset(files.values()), logo, printed)
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError):
            return cls()

    def to_bytes(self) -> bytes:
        data = {"format": FORMAT, "files": self.files, "rules": self.rules, "choices": self.choices}
        data["characters"] = {key: vars(record) for key, record in self.characters.items()}
        data["logo"], data["printed"] = self.logo, self.printed
        # A list of pairs keeps its order.
        data["rosters"] = list(self.rosters.items())
        return json.dumps(data, sort_keys=True).encode() + b"\n"


def _is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts and not set(name) & set("\\:\0")


def kit_of(path: Path) -> Path | None:
    """The folder of the kit that this is, or whose sheets or roster this is, even if that was saved as .xlsx."""
    is_part = path.name == SHEETS if path.is_dir() else is_roster(path)
    folder = path.parent if is_part else path
    return folder if Manifest.read(folder).files else None


def holds_characters(path: Path) -> bool:
    """Whether a file's name is that of a roster or a character file."""
    return path.suffix.lower() in set(SUFFIXES) - {".pdf"}


def is_roster(path: Path) -> bool:
    """Whether a file in a kit's folder is its roster, under any name that it may have been saved as."""
    return path.name.lower().startswith(Path(ROSTER).stem) and holds_characters(path)
