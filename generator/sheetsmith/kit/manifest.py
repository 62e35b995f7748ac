"""The names in a kit's folder, and the record there of the files that the kit wrote."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ..core.character import FORMAT
from ..sources.documents import SUFFIXES

NAME = ".sheetsmith-kit.json"
PRINT_FILE, ROSTER = "print.pdf", "roster.csv"
SHEETS, TABLES, BOOKLETS, PORTRAITS = "sheets", "tables", "booklets", "portraits"


def digest(data: bytes) -> str:
    """What tells a file from any edit of it."""
    return hashlib.sha256(data).hexdigest()


@dataclass
class Manifest:
    """Files are named from the kit's folder, with forward slashes. `rules` names each game's house rules."""

    files: dict[str, str] = field(default_factory=dict)
    rules: dict[str, str] = field(default_factory=dict)
    choices: dict[str, object] = field(default_factory=dict)

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        """A folder's manifest. One that is missing or damaged owns nothing."""
        try:
            data = json.loads((folder / NAME).read_bytes())
            files = {name: str(value) for name, value in data["files"].items() if _is_inside(name)}
            rules = {game: name for game, name in data["rules"].items() if _is_inside(name)}
            return cls(files, rules, {**data.get("choices", {})})
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return cls()

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, **vars(self)}, indent=1, sort_keys=True).encode() + b"\n"


def _is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts and not set(name) & set("\\:\0")


def kit_of(path: Path) -> Path | None:
    """The folder of the kit that this is, or whose sheets or roster this is, even if that was saved as .xlsx."""
    is_part = path.name == SHEETS if path.is_dir() else _is_roster(path)
    folder = path.parent if is_part else path
    return folder if Manifest.read(folder).files else None


def data_files_of(folder: Path) -> tuple[list[Path], list[Path]]:
    """The rosters in a kit's folder, the last saved first, and any other files there that may hold characters."""
    own = Manifest.read(folder).files
    found = last_saved_first(path for path in folder.glob("[!.~]*") if _is_data(path) and path.is_file())
    return list(filter(_is_roster, found)), [path for path in found if not _is_roster(path) and path.name not in own]


def last_saved_first(paths: Iterable[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: (-path.stat().st_mtime_ns, path))


def _is_data(path: Path) -> bool:
    return path.suffix.lower() in set(SUFFIXES) - {".pdf"}


def _is_roster(path: Path) -> bool:
    return path.name.lower().startswith(Path(ROSTER).stem) and _is_data(path)


def house_rules_of(folder: Path) -> dict[str, Path]:
    """The house rules that a kit was made under and still holds, by game."""
    return {game: folder / name for game, name in Manifest.read(folder).rules.items() if (folder / name).is_file()}
