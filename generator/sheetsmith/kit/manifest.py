"""The names in a kit's folder, and the record there of the files that the kit wrote."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ..core.character import FORMAT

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

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        """A folder's manifest. One that is missing or damaged owns nothing."""
        try:
            data = json.loads((folder / NAME).read_bytes())
            files = {name: value for name, value in data["files"].items() if _is_inside(name)}
            return cls(files, {game: name for game, name in data["rules"].items() if _is_inside(name)})
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return cls()

    def to_bytes(self) -> bytes:
        return json.dumps({"format": FORMAT, **vars(self)}, indent=1, sort_keys=True).encode() + b"\n"


def _is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts and not set(name) & set("\\:\0")


def kit_of(path: Path) -> Path | None:
    """The folder of the kit that this is, or whose sheets or roster this is, even if that was saved as .xlsx."""
    is_part = path.name == SHEETS if path.is_dir() else path.name.lower().startswith(Path(ROSTER).stem)
    folder = path.parent if is_part else path
    return folder if Manifest.read(folder).files else None


def house_rules_of(folder: Path) -> dict[str, Path]:
    """The house rules that a kit was made under and still holds, by game."""
    return {game: folder / name for game, name in Manifest.read(folder).rules.items() if (folder / name).is_file()}
