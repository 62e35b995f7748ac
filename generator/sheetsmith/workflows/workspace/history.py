"""Changes to a folder's files, each made whole or not at all, and kept so that it can be undone and redone.

A step is a zip file with what the files held on the other side of it. One that has been undone has another suffix.
"""

import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ...core import limits
from ...core.problems import Place, Problem, SheetsmithError, refusal
from ...core.words import quote
from ...system.files import Outputs, Stamp, holds, stamp_of
from ...system.locks import locked
from ...system.naming import Namer
from ...system.reading import read_bytes
from ..kit.manifest import digest
from .folder import Folder

STEPS_KEPT = 500
_FOLDER, _DONE, _UNDONE = ".sheetsmith-undo", ".undo", ".redo"


class Conflict(SheetsmithError):
    """What a change began from is no longer what the file holds, so nothing was written."""

    def __init__(self, file: object, message: str) -> None:
        super().__init__([Problem(Place(str(file)), message)])


class _Step(NamedTuple):
    """`other` has the bytes to go back to, and `now` the digests that the files must still have. None is no file."""

    label: str
    joins: str
    other: Mapping[str, bytes | None]
    now: Mapping[str, str | None]

    def to_bytes(self) -> bytes:
        with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("step.json", json.dumps({"label": self.label, "joins": self.joins, "now": self.now}))
            for name, data in self.other.items():
                if data is not None:
                    archive.writestr(f"files/{name}", data)
        return out.getvalue()

    @classmethod
    def read(cls, path: Path) -> "_Step | None":
        with (
            suppress(OSError, ValueError, LookupError, TypeError, zipfile.BadZipFile),
            zipfile.ZipFile(path) as archive,
        ):
            about, held = json.loads(archive.read("step.json")), set(archive.namelist())
            other = {it: archive.read(f"files/{it}") if f"files/{it}" in held else None for it in about["now"]}
            return cls(str(about["label"]), str(about["joins"]), other, dict(about["now"]))
        return None


class Change:
    """The files to write or delete. One that is replaced must be read through this first."""

    def __init__(self, folder: Folder, label: str) -> None:
        self.folder, self.label = folder, label
        self.before: dict[Path, bytes | None] = {}
        self.after: dict[Path, bytes | None] = {}
        self.stamps: dict[Path, Stamp] = {}

    def read(self, path: Path) -> bytes | None:
        """What a file holds, or None if there is none. Any later save by something else stops this change."""
        if path not in self.before:
            self.stamps[path] = stamp = stamp_of(self.folder.path(self.folder.name(path)))
            self.before[path] = read_bytes(path, limits.PDF_BYTES) if stamp else None
        return self.before[path]

    def write(self, path: Path, data: bytes | None) -> None:
        """Give a file other bytes, or with None delete it."""
        self.folder.path(self.folder.name(path))
        if self.before.setdefault(path, None) != data:
            self.stamps.setdefault(path, None)
            self.after[path] = data

    def add(self, folder: Path, name: str, suffix: str, data: bytes, may_exist: bool = False) -> Path:
        """Write a new file under a free name. With `may_exist`, one that has these bytes already will do."""

        def is_taken(path: Path) -> bool:
            is_same = may_exist and (self.after.get(path) == data or holds(path, data))
            return not is_same and (path in self.after or path.exists() or path.is_symlink())

        path = Namer(folder, is_taken).path(name, suffix)
        if not path.exists():
            self.write(path, data)
        return path


@contextmanager
def changing(folder: Folder, label: str, joins: str = "") -> Iterator[Change]:
    """Make a change when the block ends. Changes in a row with the same `joins`, as in typing, are undone as one."""
    with locked(folder.root):
        yield (change := Change(folder, label))
        if not change.after:
            return
        step, done = _step_of(change, joins), _steps(folder, _DONE)
        last = _Step.read(done[-1]) if done and joins and not _steps(folder, _UNDONE) else None
        if last and last.joins == joins and all(_digest(it) == last.now.get(name) for name, it in step.other.items()):
            path, step = done[-1], _Step(change.label, joins, {**step.other, **last.other}, {**last.now, **step.now})
        else:
            path = folder.path(f"{_FOLDER}/{int(done[-1].stem) + 1 if done else 1:09}{_DONE}")
        _commit(change, path, step)
        for old in (*_steps(folder, _UNDONE), *done[:-STEPS_KEPT]):
            old.unlink(missing_ok=True)


def undo(folder: Folder, redo: bool = False) -> str:
    """Take back the last change, or make again the last that was taken back. Gives its label."""
    with locked(folder.root):
        path = _next(folder, redo)
        if not (path and (step := _Step.read(path))):
            if path:
                path.unlink()
            raise refusal("", f"There is nothing to {'redo' if redo else 'undo'}.")
        change = Change(folder, step.label)
        for name, data in step.other.items():
            if _digest(change.read(file := folder.path(name))) != step.now[name]:
                # It would stand in the way of every step before it.
                kept = path.replace(Namer(path.parent, Path.exists).path(f"passed over {path.stem}", ".zip"))
                message = f"This has been changed by something else since {quote(step.label)}, so it is left as it is."
                raise refusal(file, f"{message} The other version is in {folder.name(kept)}.")
            change.write(file, data)
        _commit(change, path.with_suffix(_DONE if redo else _UNDONE), _step_of(change, ""))
        path.unlink()
        return step.label


def next_label(folder: Folder, redo: bool = False) -> str:
    """That of the change which `undo` would take, or ""."""
    step = _Step.read(path) if (path := _next(folder, redo)) else None
    return step.label if step else ""


def _next(folder: Folder, redo: bool) -> Path | None:
    return next(iter(_steps(folder, _UNDONE) if redo else _steps(folder, _DONE)[::-1]), None)


def _steps(folder: Folder, suffix: str) -> list[Path]:
    place = folder.root / _FOLDER
    return sorted(it for it in place.glob(f"*{suffix}") if it.stem.isdecimal()) if folder.holds(place) else []


def _step_of(change: Change, joins: str) -> _Step:
    names = {path: change.folder.name(path) for path in change.after}
    other = {name: change.before[path] for path, name in names.items()}
    return _Step(change.label, joins, other, {name: _digest(change.after[path]) for path, name in names.items()})


def _digest(data: bytes | None) -> str | None:
    return None if data is None else digest(data)


def _commit(change: Change, step_file: Path, step: _Step) -> None:
    """The step is written first, and files are deleted last, so that no failure loses anything."""
    deleted = [path for path, data in change.after.items() if data is None]
    try:
        with Outputs() as outputs:
            outputs.allow(step_file, stamp_of(step_file))
            outputs.write(step_file, step.to_bytes())
            for path, data in change.after.items():
                # A link stays a link.
                outputs.allow(path.resolve(), change.stamps[path])
                if data is not None:
                    outputs.write(path.resolve(), data)
                elif stamp_of(path) != change.stamps[path]:
                    raise Conflict(path, "This file was saved by something else just now, so it is kept.")
        for path in deleted:
            try:
                path.unlink()
            except OSError as error:
                raise refusal(path, f"This cannot be deleted ({error.strerror}). Close it in other programs.") from None
    finally:
        change.folder.forget(change.after)
