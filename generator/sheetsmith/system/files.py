"""Writing files whole or not at all, and never over a person's work.

Each is written under a hidden name and then renamed. What a killed run leaves behind, the next one clears.
"""

import errno
import os
import re
import stat
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import BinaryIO

from ..core.problems import Place, Problem, SheetsmithError, refusal
from .checksum import SUFFIXES, is_unchanged, text_is_unchanged
from .journal import JOURNAL, Step, backup_of, delete, finish, write_journal
from .journal import Stamp as Stamp
from .journal import stamp_of as stamp_of

Written = dict[Path, Stamp]
"""The files of a caller that builds again and again. It passes the same one each time, and so may replace them."""

_SAVED_MEANWHILE = "This file was saved by something else meanwhile, so nothing was changed. Try again."
_TEMPORARY = re.compile(r"\.sheetsmith-(?:(\w+)\.(\d{1,9})\.)?[0-9a-f]+-\d+\.(?:tmp|old)")
_STALE_SECONDS = 3600


class Outputs:
    """A set of files that appear together when the `with` block ends, or not at all if anything fails.

    Without `force`, an existing file is replaced only if it is empty, or is a PDF, Markdown or web page that is still
    as we wrote it; and never if it is one of `inputs`. Files take their places in the order in which they were staged.

    A caller that holds a folder's lock gives it as `journal`. Then even a killed run changes all of the files or none.
    """

    def __init__(self, force: bool = False, inputs: Iterable[Path] = (), journal: Path | None = None) -> None:
        self._force, self._journal = force, journal
        self._removed: set[Path] = set()
        self._inputs = {identity(path) for path in inputs} - {None}
        self._claimed: set[Path] = set()
        self._expected: dict[Path, Stamp] = {}
        self._staged: dict[Path, Path] = {}
        self._prefix = _temporary_prefix()
        self._folders: set[Path] = set()
        self._made: list[Path] = []

    def __enter__(self) -> "Outputs":
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, traceback: TracebackType | None) -> None:
        try:
            if kind is None:
                self._commit()
        finally:
            delete(self._staged.values())
            for folder in reversed(self._made):
                with suppress(OSError):
                    folder.rmdir()

    def allow(self, path: Path, stamp: Stamp) -> None:
        """Let a file be replaced, whatever it holds, as long as it still has the stamp that the caller saw."""
        self._expected[path] = stamp

    def claim(self, paths: Iterable[Path], salts: Mapping[Path, int] | None = None) -> None:
        """Check ahead that these may be written, and report all that may not. For `salts`, see `is_unchanged`."""
        problems = []
        for path in paths:
            if path not in self._claimed:
                with _as_problem(path):
                    objection = self._objection(path, salts.get(path, 0) if salts else 0)
                if objection:
                    problems.append(Problem(Place(str(path)), objection[0], hint=objection[1]))
                else:
                    self._claimed.add(path)
        if problems:
            raise SheetsmithError(problems)

    def is_input(self, path: Path) -> bool:
        """Whether a path is one of the files that were read, under any name."""
        return bool(self._inputs) and identity(path) in self._inputs

    def stage(self, path: Path) -> None:
        """Give a file its turn among the others, and the hidden name under which it is written."""
        if path not in self._staged:
            self.claim([path])
            with _as_problem(path):
                self._make(path.parent)
            self._staged[path] = path.with_name(f"{self._prefix}-{len(self._staged)}.tmp")

    @contextmanager
    def open(self, path: Path) -> Iterator[BinaryIO]:
        """A file to write as a stream."""
        self.stage(path)
        temporary = self._staged[path]
        with _as_problem(path):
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

    def remove(self, path: Path) -> None:
        """Delete one file."""
        self.stage(path)
        self._removed.add(path)

    def write_changed(self, files: Mapping[Path, bytes]) -> None:
        """Write files, leaving alone those that already hold the same bytes."""
        changed = {path: data for path, data in files.items() if not holds(path, data)}
        self.claim(changed)
        for path, data in changed.items():
            self.write(path, data)

    def _commit(self) -> None:
        """Put every file in its place. If one cannot go there, as when a viewer has it open, undo the rest."""
        steps, taken = list(map(self._step, self._staged)), 0
        journal = self._journal if len(steps) > 1 else None
        try:
            if journal:
                with _as_problem(journal):
                    write_journal(journal, steps)
            for step in steps:
                with _as_problem(step.path):
                    if step.path in self._expected and stamp_of(step.path) != self._expected[step.path]:
                        raise refusal(step.path, _SAVED_MEANWHILE)
                    taken += 1
                    step.take()
        except BaseException:
            finish(steps[:taken] if len(steps) > 1 else [], False, journal)
            raise
        finish(steps, True, journal)
        self._staged.clear()

    def _step(self, path: Path) -> Step:
        temporary, is_removed = self._staged[path], path in self._removed
        backup = backup_of(temporary) if self._journal and len(self._staged) > 1 else temporary.with_suffix(".old")
        # One file alone is replaced or not, and needs no way back.
        has_backup = (is_removed or len(self._staged) > 1) and os.path.lexists(path)
        return Step(
            path, temporary, backup if has_backup else None, None if is_removed else stamp_of(temporary) or (0, 0)
        )

    def _objection(self, path: Path, salt: int) -> tuple[str, str] | None:
        """Why a file may not be written, and a hint."""
        hint = "Choose another name with -o, or replace it with --force."
        allowed = self._force or path in self._expected
        if not allowed:
            self._expected[path] = stamp_of(path)
        try:
            status = path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        if not stat.S_ISREG(status.st_mode):
            hint = "Choose another with -o."
            return "A folder or a device has this name.", hint
        if not status.st_mode & stat.S_IWUSR:
            hint = "Allow writing to it, or choose another name with -o."
            return "This file is read-only.", hint
        if allowed or not status.st_size:
            return None
        if self.is_input(path):
            return "This is one of the files being read.", hint
        if path.suffix.lower() in SUFFIXES:
            data, is_pdf = path.read_bytes(), path.suffix.lower() == ".pdf"
            if (is_unchanged(data) or (salt and is_unchanged(data, salt))) if is_pdf else text_is_unchanged(data):
                return None
            why = "PDF has been edited, was drawn from a sheet that was," if is_pdf else "file has been edited,"
            return f"This {why} or is someone else's.", hint
        return "This file already exists.", hint

    def _make(self, folder: Path) -> None:
        if folder in self._folders:
            return
        if folder.is_dir():
            self._folders.add(folder)
            clear_stale(folder)
            return
        if folder.exists() or folder == folder.parent:
            raise refusal(folder, "This is not a folder, so nothing can be written in it. Choose another with -o.")
        self._make(folder.parent)
        folder.mkdir(exist_ok=True)
        self._folders.add(folder)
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


def identity(path: Path) -> tuple[int, int] | str | None:
    """What two names of one file share, or None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some network drives number every file 0.
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(path.resolve())


@contextmanager
def _as_problem(path: Path) -> Iterator[None]:
    """Turn the system's error in writing a file into a message for the user."""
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


def _temporary_prefix() -> str:
    """The start of one run's temporary names. It names the process, for a later run to see whether that has ended."""
    return f".sheetsmith-{_machine()}.{os.getpid()}.{os.urandom(4).hex()}"


def clear_stale(folder: Path) -> None:
    """Delete our temporary files whose process has ended or, if that cannot be told, that are an hour old."""
    with suppress(OSError):
        for path in () if (folder / JOURNAL).exists() else folder.glob(".sheetsmith-*"):
            with suppress(OSError):
                if (found := _TEMPORARY.fullmatch(path.name)) and _is_stale(path, found[1], found[2]):
                    path.unlink()


def _is_stale(path: Path, machine: str | None, process: str | None) -> bool:
    # On Windows, os.kill cannot ask without harming.
    if os.name == "posix" and process and machine == _machine():
        try:
            os.kill(int(process), 0)
        except ProcessLookupError:
            return True
        return False
    return time.time() - path.stat().st_mtime > _STALE_SECONDS


def _machine() -> str:
    return re.sub(r"[^0-9A-Za-z]", "", os.uname().nodename if hasattr(os, "uname") else "")[:24] or "pc"
