"""A kit's folder as a run finds it: which files are the kit's own, which roster is the latest, and what came back."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import filterfalse
from pathlib import Path
from typing import NamedTuple

from ...core import limits
from ...core.problems import SheetsmithError
from ...formats import saved_page
from ...pages.kit.setup import SHEETS
from ...system.checksum import is_unchanged
from ...system.files import Stamp, stamp_of
from ...system.reading import read_bytes
from .manifest import Manifest, digest, holds_characters, is_roster


class Seen(NamedTuple):
    """A file when the run first looked. One that is missing, or cannot be read, has no digest."""

    stamp: Stamp
    digest: str = ""
    is_unchanged: bool = False


def _is_a_sheet(path: Path) -> bool:
    """A file that a phone page saved comes back as a sheet does."""
    if path.suffix.lower() == ".json":
        with suppress(SheetsmithError):
            return saved_page.KEY.encode() in read_bytes(path)
    return path.suffix.lower() == ".pdf"


class Contents:
    """Looks at the rosters and sheets before they are read, so that any save after that can be told."""

    def __init__(self, path: Path) -> None:
        self.path, self.manifest = path, Manifest.read(path)
        self._seen: dict[Path, Seen] = {}
        data_files = self._last_saved_first(filter(holds_characters, path.glob("[!.~]*")))
        self.rosters = list(filter(is_roster, data_files))
        self.other_data_files = [it for it in data_files if not is_roster(it) and it.name not in self.manifest.files]
        sheets = self._last_saved_first(filter(_is_a_sheet, (path / SHEETS).glob("[!.]*")))
        self.own_sheets = [it for it in sheets if self.is_written(it) and f"{SHEETS}/{it.name}" in self.manifest.files]
        self.returned_sheets = list(filterfalse(set(self.own_sheets).__contains__, sheets))

    def seen(self, path: Path) -> Seen:
        """A file as it was the first time that this was called for it."""
        if path not in self._seen:
            self._seen[path] = Seen(stamp := stamp_of(path))
            if stamp and stamp[1] <= limits.PDF_BYTES and path.is_file():
                with suppress(OSError):
                    self._seen[path] = Seen(stamp, digest(data := path.read_bytes()), is_unchanged(data))
        return self._seen[path]

    def is_written(self, path: Path) -> bool:
        """Whether a file is just as the kit wrote it."""
        return self.seen(path).digest in self.manifest.written

    def holds_work(self, path: Path) -> bool:
        """Whether a file has something in it that only a person could give again."""
        seen = self.seen(path)
        return bool(seen.stamp and seen.stamp[1] and path.is_file()) and not (
            self.is_written(path) or seen.is_unchanged
        )

    def latest_roster(self) -> Path | None:
        """The last saved of those that changed since the kit was made, or else the one that it ended with."""
        changed = (path for path in self.rosters if self._has_changed(path))
        return next(changed, None) or max(self.rosters, key=self._rank, default=None)

    def rosters_passed_over(self, read: Path | None) -> list[Path]:
        """Those whose edits cannot be in the one that is read: they came after it, or were saved since."""
        others = (path for path in self.rosters if path != read and self.holds_work(path))
        known = bool(self.manifest.rosters)
        return [
            path
            for path in others
            if known and (self._has_changed(path) or (read and self._rank(path) > self._rank(read)))
        ]

    def house_rules(self) -> dict[str, Path]:
        """The house rules that the kit was made under and still holds, by game."""
        return {game: self.path / name for game, name in self.manifest.rules.items() if (self.path / name).is_file()}

    def _has_changed(self, roster: Path) -> bool:
        return self.seen(roster).digest != self.manifest.rosters.get(roster.name)

    def _rank(self, roster: Path) -> int:
        return [*self.manifest.rosters, roster.name].index(roster.name)

    def _last_saved_first(self, paths: Iterable[Path]) -> list[Path]:
        return sorted(filter(Path.is_file, paths), key=lambda path: (-(self.seen(path).stamp or (0,))[0], path))
