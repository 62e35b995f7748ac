"""Changes to some files, held in memory until all can be made together."""

from collections.abc import Callable
from itertools import count
from pathlib import Path

from ..core import limits
from .files import Outputs, Stamp, holds, stamp_of
from .naming import Namer
from .reading import read_bytes


class Change:
    """`before` has what each file held when it was first read, and `after` what it is to hold. None is no file.

    `check` raises for a path that may not be touched.
    """

    def __init__(self, check: Callable[[Path], object] = lambda path: None) -> None:
        self.before: dict[Path, bytes | None] = {}
        self.after: dict[Path, bytes | None] = {}
        self.stamps: dict[Path, Stamp] = {}
        self.check = check

    def read(self, path: Path) -> bytes | None:
        """What a file holds with this change made. If something else saves it from now on, the change is refused."""
        if path not in self.before:
            self.check(path)
            self.stamps[path] = stamp = stamp_of(path)
            self.before[path] = read_bytes(path, limits.PDF_BYTES) if stamp else None
        return self.after.get(path, self.before[path])

    def write(self, path: Path, data: bytes | None) -> None:
        """Give a file other bytes, or with None delete it. Files take their places in the order of the last writes."""
        self.read(path)
        self.after.pop(path, None)
        if self.before[path] != data:
            self.after[path] = data

    def add(self, folder: Path, name: str, suffix: str, data: bytes, may_exist: bool = False) -> Path:
        """Write a new file under a free name. With `may_exist`, one that has these bytes already will do."""

        def is_taken(path: Path) -> bool:
            is_same = may_exist and (self.after.get(path) == data or holds(path, data))
            return not is_same and (path in self.after or path.exists() or path.is_symlink())

        self.write(path := Namer(folder, is_taken).path(name, suffix), data)
        return path

    def free(self, wanted: Path, data: bytes) -> Path:
        """A name as it is, or with a number if another file has it."""
        names = (wanted.with_stem(f"{wanted.stem} ({number})") if number > 1 else wanted for number in count(1))
        return next(name for name in names if self.read(name) in (None, data))

    def stage(self, outputs: Outputs) -> None:
        """Hand the change to the writer of files."""
        for path, data in self.after.items():
            # A link stays a link.
            real = path.resolve() if data is not None and path.is_symlink() else path
            outputs.allow(real, self.stamps[path])
            outputs.remove(real) if data is None else outputs.write(real, data)
