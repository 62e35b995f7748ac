"""Writing files whole or not at all, and never over a person's work."""

import errno
import os
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import BinaryIO

from .book_files import SUFFIXES, is_sealed_text
from .core.problems import Place, Problem, SheetsmithError, refusal
from .core.seal import is_sealed


class Outputs:
    """A set of files that appear together when the `with` block ends, or not at all if it fails.

    Without `force`, an existing file is replaced only if it is empty, or is a PDF, Markdown or web page that is still
    as we wrote it; and never if it is one of `inputs`.
    """

    def __init__(self, force: bool = False, inputs: Iterable[Path] = ()) -> None:
        self._force = force
        self._inputs = {identity(path) for path in inputs} - {None}
        self._claimed: set[Path] = set()
        self._staged: dict[Path, Path] = {}
        self._token = os.urandom(8).hex()
        self._folders: set[Path] = set()
        self._made: list[Path] = []

    def __enter__(self) -> "Outputs":
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, traceback: TracebackType | None) -> None:
        try:
            for path, temporary in list(self._staged.items()) if kind is None else ():
                with _plainly(path):
                    temporary.replace(path)
                del self._staged[path]
        finally:
            for temporary in self._staged.values():
                with suppress(OSError):
                    temporary.unlink()
            for folder in reversed(self._made):
                with suppress(OSError):
                    folder.rmdir()

    def claim(self, paths: Iterable[Path]) -> None:
        """Check ahead that these may be written, to report all that may not at once."""
        problems = []
        for path in paths:
            if path not in self._claimed:
                with _plainly(path):
                    objection = self._objection(path)
                if objection:
                    problems.append(Problem(Place(str(path)), objection))
                else:
                    self._claimed.add(path)
        if problems:
            raise SheetsmithError(problems)

    def is_input(self, path: Path) -> bool:
        """Whether a path is one of the files that were read, under any name."""
        return bool(self._inputs) and identity(path) in self._inputs

    def stage(self, path: Path) -> None:
        """Choose the hidden name under which a file is written. `open` does it too, but a worker's choice is lost."""
        if path not in self._staged:
            self.claim([path])
            with _plainly(path):
                self._make(path.parent)
            self._staged[path] = path.with_name(f".sheetsmith-{self._token}-{len(self._staged)}.tmp")

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        """A file to write as a stream."""
        self.stage(path)
        temporary = self._staged[path]
        with _plainly(path):
            with temporary.open("wb") as file:
                yield file
                if path.suffix != ".pdf":
                    # A character file may be the only copy, so it must outlast a power cut.
                    file.flush()
                    os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                temporary.chmod(stat.S_IMODE(path.stat().st_mode))

    def write(self, path: Path, data: bytes) -> None:
        """Write one file."""
        with self.open(path) as file:
            file.write(data)

    def write_changed(self, files: Mapping[Path, bytes]) -> None:
        """Write files, leaving alone those that already hold the same bytes."""
        changed = {path: data for path, data in files.items() if not holds(path, data)}
        self.claim(changed)
        for path, data in changed.items():
            self.write(path, data)

    def _objection(self, path: Path) -> str | None:
        try:
            status = path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        if not stat.S_ISREG(status.st_mode):
            return "A folder or a device has this name. Choose another with -o."
        if not status.st_mode & stat.S_IWUSR:
            return "This file is read-only. Allow writing to it, or choose another name with -o."
        if self._force or not status.st_size:
            return None
        if self.is_input(path):
            return "This is one of the files being read. Choose another name with -o, or replace it with --force."
        if path.suffix.lower() in SUFFIXES:
            kind, is_ours = ("PDF", is_sealed) if path.suffix.lower() == ".pdf" else ("file", is_sealed_text)
            if is_ours(path.read_bytes()):
                return None
            return (
                f"This {kind} has been edited since we wrote it, or is someone else's. Choose another name with -o, "
                "or replace it with --force."
            )
        return "This file already exists. Choose another name with -o, or replace it with --force."

    def _make(self, folder: Path) -> None:
        if folder in self._folders or folder.is_dir():
            self._folders.add(folder)
            return
        if folder.exists() or folder == folder.parent:
            raise refusal(folder, "This is not a folder, so nothing can be written in it. Choose another with -o.")
        self._make(folder.parent)
        folder.mkdir(exist_ok=True)
        self._made.append(folder)


def write_file(path: Path, data: bytes, force: bool = False, inputs: Iterable[Path] = ()) -> Path:
    """Write one file whole."""
    with Outputs(force, inputs) as outputs:
        outputs.write(path, data)
    return path


def holds(path: Path, data: bytes) -> bool:
    """Whether a file has exactly these bytes."""
    with suppress(OSError):
        return path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data
    return False


def identity(path: Path) -> tuple[int, int] | None:
    """What two names of one file share, or None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino


@contextmanager
def _plainly(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", None)):
            why = "The disk is full, so this was not written. Free some space, or choose another place with -o."
        elif isinstance(error, PermissionError):
            why = (
                "This cannot be written: it is open in another program, or its folder is protected. "
                "Close it, or choose another place with -o."
            )
        else:
            why = f"This cannot be written ({error.strerror or error}). Choose another place with -o."
        raise refusal(path, why) from None
