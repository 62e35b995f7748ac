"""A kit's folder across runs: its own files are replaced or removed, and a person's are left."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from ..core.problems import Place, Problem, refusal
from ..core.seal import is_sealed
from ..files import Outputs, holds, identity
from ..naming import Namer
from .manifest import NAME, Manifest, digest
from .returns import returned_sheets


class KitFolder:
    """Stages a kit's files in `outputs`, which must replace whatever it is told to."""

    def __init__(self, path: Path, outputs: Outputs, force: bool, problems: list[Problem]) -> None:
        self.path, self.manifest = path, Manifest()
        self._outputs, self._force, self._problems = outputs, force, problems
        self._old = Manifest.read(path)

    def name(self, path: Path) -> str:
        """What the manifest calls a file in the folder."""
        return path.relative_to(self.path).as_posix()

    def own(self, source: Path | None, folder: str = "") -> Path | None:
        """A file that was read, as a path in one of the kit's folders, if that is where it is."""
        here = source and self.path / folder / source.name
        return here if source and here and identity(source) and identity(here) == identity(source) else None

    def was_written(self, path: Path) -> bool:
        """Whether an earlier run wrote a file here."""
        return self.name(path) in self._old.files

    def rules_read(self, game_id: str) -> Path | None:
        """The kit's own copy of a game's house rules, if this run is under that copy."""
        name = self._old.rules.get(game_id)
        return self.path / name if name and self._outputs.is_input(self.path / name) else None

    def unread_sheets(self) -> list[Path]:
        """The returned sheets that must stay, and that this run was not given."""
        returned = returned_sheets(self.path) if self._old.files else []
        return [path for path in returned if not self._outputs.is_input(path) and self.is_theirs(path)]

    def is_theirs(self, path: Path) -> bool:
        """Whether a file holds a person's work that must stay. Not even --force replaces work that was just read."""
        if self._force and not self._outputs.is_input(path):
            return False
        try:
            data = path.read_bytes()
        except OSError:
            # If it is there at all, writing it will say what is wrong.
            return path.is_file()
        if self._old.files:
            return bool(data) and digest(data) != self._old.files.get(self.name(path))
        return bool(data) and not is_sealed(data)

    def write(self, path: Path, data: bytes) -> None:
        """Write a file that the kit cannot do without."""
        if self.is_theirs(path) and not holds(path, data):
            message = (
                "This file has been edited, or is not the kit's. Move it, use another -o, or replace it with --force."
            )
            raise refusal(path, message)
        self._outputs.write_changed({path: data})
        self.manifest.files[self.name(path)] = digest(data)

    def write_beside(self, path: Path, data: bytes, over_input: bool = False) -> Path:
        """Write a file under its name, or under the next that is free if a person's work or an input has that."""

        def is_taken(name: Path) -> bool:
            needed = self.is_theirs(name) or (self._outputs.is_input(name) and not over_input)
            return self.name(name) in self.manifest.files or (needed and not holds(name, data))

        free = Namer(path.parent, is_taken).path(path.stem, path.suffix)
        if free != path and self.is_theirs(path) and self.name(path) not in self.manifest.files:
            self.keep(path, f"The kit's own is {free.name}.")
        self.write(free, data)
        return free

    def keep(self, path: Path, consequence: str = "") -> None:
        """Leave a file as it is. With a `consequence`, warn of it."""
        if self.was_written(path):
            self.manifest.files[self.name(path)] = self._old.files[self.name(path)]
        if consequence:
            why = "has been edited since the kit wrote it" if self.was_written(path) else "is not the kit's"
            way_out = "" if self._outputs.is_input(path) else " To replace it, use --force."
            self._warn(path, f"This file {why}, so it was kept. {consequence}{way_out}")

    def close(self) -> list[Path]:
        """Stage the manifest, and give the files that are no longer wanted."""
        stale = []
        for name in sorted(self._old.files.keys() - self.manifest.files.keys()):
            path = self.path / name
            if self._outputs.is_input(path):
                self.keep(path)
            elif _digest_of(path) == self._old.files[name]:
                stale.append(path)
            elif path.is_file():
                self._warn(
                    path,
                    "This file has left the kit, but was kept for its edits. Delete it when it is not needed.",
                )
        self._outputs.write_changed({self.path / NAME: self.manifest.to_bytes()})
        return stale

    def remove(self, stale: Iterable[Path]) -> None:
        """Delete files, and the folders that this empties."""
        for path in stale:
            try:
                path.unlink()
            except OSError as error:
                self._warn(
                    path, f"This file is no longer in the kit, but cannot be removed ({error.strerror}). Delete it."
                )
            if path.parent != self.path:
                with suppress(OSError):
                    path.parent.rmdir()

    def _warn(self, path: Path, message: str) -> None:
        self._problems.append(Problem(Place(str(path)), message, "warning"))


def _digest_of(path: Path) -> str | None:
    try:
        return digest(path.read_bytes())
    except OSError:
        return None
