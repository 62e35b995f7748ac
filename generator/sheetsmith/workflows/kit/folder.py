"""A kit's folder across runs: its own files are replaced or removed, and a person's are left or set aside."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from ...core import limits
from ...core.problems import Place, Problem, Severity, refusal
from ...pages.kit.setup import BOOKLETS, PHONES, SHEETS, TABLES
from ...system.files import Outputs, clear_stale, holds, identity, stamp_of
from ...system.naming import Namer
from ...system.reading import read_bytes
from .contents import Contents
from .manifest import NAME, NEXT, PORTRAITS, RETURNED, Manifest, digest


class KitFolder:
    """Stages a kit's files in `outputs`, which must replace whatever it is told to."""

    def __init__(self, contents: Contents, outputs: Outputs, force: bool, problems: list[Problem]) -> None:
        self.path, self.contents, self.manifest = contents.path, contents, Manifest()
        self._outputs, self._force, self._problems = outputs, force, problems
        self._old = contents.manifest
        self._set_aside: dict[Path, Path] = {}
        self._superseded: set[Path] = set()
        outputs.stage(self.path / NEXT)
        for name in (SHEETS, TABLES, BOOKLETS, PHONES, PORTRAITS, RETURNED):
            clear_stale(self.path / name)

    def name(self, path: Path) -> str:
        """What the manifest calls a file in the folder."""
        return path.relative_to(self.path).as_posix()

    def own(self, source: Path | None, folder: str = "") -> Path | None:
        """A file that was read, as a path in one of the kit's folders, if that is where it is."""
        if source is None:
            return None
        here = self.path / folder / source.name
        return here if (found := identity(here)) and found == identity(source) else None

    def was_written(self, path: Path) -> bool:
        """Whether an earlier run wrote a file here."""
        return self.name(path) in self._old.files

    def rules_read(self, game_id: str) -> Path | None:
        """The kit's own copy of a game's house rules, if this run is under that copy."""
        name = self._old.rules.get(game_id)
        return self.path / name if name and self._outputs.is_input(self.path / name) else None

    def unread_sheets(self) -> list[Path]:
        """The returned sheets that must stay, and that this run was not given."""
        returned = self.contents.returned_sheets
        return [path for path in returned if not self._outputs.is_input(path) and self.is_theirs(path)]

    def is_theirs(self, path: Path) -> bool:
        """Whether a file holds a person's work that must stay. Not even --force replaces work that was just read."""
        if path in self._set_aside or (self._force and not self._outputs.is_input(path)):
            return False
        return self.contents.holds_work(path)

    def write(self, path: Path, data: bytes) -> None:
        """Write a file that the kit cannot do without."""
        seen, written = self.contents.seen(path), digest(data)
        if seen.digest != written:
            if self.is_theirs(path):
                way_out = "Move it, use another -o, or replace it with --force."
                raise refusal(path, f"This file has been edited, or is not the kit's. {way_out}")
            self._outputs.allow(path, seen.stamp)
            self._outputs.write(path, data)
        self.manifest.files[self.name(path)] = written

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        """A stream whose bytes go to `write`."""
        yield (stream := io.BytesIO())
        self.write(path, stream.getvalue())

    def write_beside(self, path: Path, data: bytes, over_input: bool = False, warn: bool = True) -> Path:
        """Write a file under its name, or under the next that is free if a person's work or an input has that."""

        def is_taken(name: Path) -> bool:
            needed = self.is_theirs(name) or (self._outputs.is_input(name) and not over_input)
            return self.name(name) in self.manifest.files or (needed and not holds(name, data))

        free = Namer(path.parent, is_taken).path(path.stem, path.suffix)
        if free != path and self.is_theirs(path) and self.name(path) not in self.manifest.files:
            self.keep(path, f"The kit's own is {free.name}." if warn else "")
        self.write(free, data)
        return free

    def keep(self, path: Path, consequence: str = "") -> None:
        """Leave a file as it is. With a `consequence`, warn of it."""
        if self.was_written(path):
            self.manifest.files[self.name(path)] = self._old.files[self.name(path)]
        if consequence:
            why = "has been edited since the kit wrote it" if self.was_written(path) else "is not the kit's"
            way_out = "" if self._outputs.is_input(path) else " To replace it, use --force."
            self.say(path, f"This file {why}, so it was kept. {consequence}{way_out}")

    def set_aside(self, path: Path) -> Path:
        """Move a sheet to returned/, where no run replaces or removes anything. Call it before writing any sheet."""
        data = read_bytes(path, limits.PDF_BYTES)

        def is_taken(name: Path) -> bool:
            return name in self._set_aside.values() or (name.exists() and not holds(name, data))

        self._set_aside[path] = free = Namer(self.path / RETURNED, is_taken).path(path.stem, path.suffix.lower())
        self._outputs.write_changed({free: data})
        return free

    def supersede(self, path: Path) -> None:
        """Let one of the kit's own files go, though it was read, as another now holds all that it did."""
        self._superseded.add(path)

    def record_rosters(self, latest: Iterable[Path]) -> None:
        """Note what each roster holds. Of the `latest`, each has all that is in those before it."""
        seen = {path.name: self.contents.seen(path).digest for path in self.contents.rosters}
        names = [name for name in (*self._old.rosters, *sorted(seen)) if name in seen]
        rosters = {name: seen[name] for name in names}
        for path in latest:
            rosters.pop(path.name, None)
            rosters[path.name] = seen.get(path.name, "") if self.is_theirs(path) else self._digest_now(path)
        self.manifest.rosters = rosters

    def _digest_now(self, path: Path) -> str:
        return self.manifest.files.get(self.name(path)) or self.contents.seen(path).digest

    def close(self) -> list[Path]:
        """Stage the manifest, and give the files that are no longer wanted."""
        stale = [path for path in self._set_aside if self.name(path) not in self.manifest.files]
        for name in sorted(self._old.files.keys() - self.manifest.files.keys()):
            path = self.path / name
            if path in self._set_aside:
                continue
            is_edited_roster = path in self.contents.rosters and not self.contents.is_written(path)
            if is_edited_roster or (self._outputs.is_input(path) and path not in self._superseded):
                self.keep(path)
            elif self.contents.is_written(path):
                stale.append(path)
            elif path.is_file():
                self.say(
                    path, "This file has left the kit, but was kept for its edits. Delete it when it is not needed."
                )
        for path in stale:
            self.manifest.rosters.pop(self.name(path), None)
        data = self.manifest.to_bytes()
        self._outputs.write(self.path / NEXT, data)
        self._outputs.write_changed({self.path / NAME: data})
        return stale

    def remove(self, stale: Iterable[Path]) -> None:
        """Delete files that nobody has saved meanwhile, and the folders that this empties."""
        unchanged = [path for path in stale if stamp_of(path) == self.contents.seen(path).stamp]
        for path in [*unchanged, self.path / NEXT]:
            try:
                path.unlink()
            except OSError as error:
                self.say(
                    path, f"This file is no longer in the kit, but cannot be removed ({error.strerror}). Delete it."
                )
            if path.parent != self.path:
                with suppress(OSError):
                    path.parent.rmdir()

    def say(self, path: Path, message: str, severity: Severity = "warning") -> None:
        """Add a problem about a file."""
        self._problems.append(Problem(Place(str(path)), message, severity))
