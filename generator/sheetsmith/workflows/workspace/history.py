"""Changes to a folder's files, each made whole or not at all, and kept so that it can be undone and redone.

A step is a zip file with what the files held on the other side of it. One that has been undone has another suffix.
"""

import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ...core.problems import Place, Problem, SheetsmithError, refusal
from ...core.words import quote
from ...system.changes import Change
from ...system.files import Outputs, stamp_of
from ...system.locks import locked
from ...system.naming import Namer
from ..kit.record import digest
from .folder import Folder

STEPS_KEPT = 500
UNSEEN = "Prepare the kit"
"""As both label and `joins`, this is a change that nobody would notice, and so is undone with the one before it."""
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


class Edit(Change):
    """A change to the folder's files. It is made under the locks of the folder, and of each kit that it `hold`s."""

    def __init__(self, folder: Folder, label: str, locks: ExitStack) -> None:
        super().__init__(lambda path: folder.path(folder.name(path)))
        self.folder, self.label, self.home, self._locks = folder, label, folder.root, locks

    def hold(self, kit: Path) -> None:
        """The journal goes in the kit, where the command line will find it too."""
        self._locks.enter_context(locked(kit))
        self.home = kit


@contextmanager
def changing(folder: Folder, label: str, joins: str = "") -> Iterator[Edit]:
    """Make a change when the block ends. Changes in a row with the same `joins`, as in typing, are undone as one."""
    with locked(folder.root), ExitStack() as locks:
        yield (change := Edit(folder, label, locks))
        if not change.after:
            return
        step, done = _step_of(change, joins), _steps(folder, _DONE)
        last = _Step.read(done[-1]) if done and joins and not _steps(folder, _UNDONE) else None
        is_unseen = joins == UNSEEN and change.label == UNSEEN
        before = {name: _digest(it) for name, it in step.other.items()}
        if (
            last
            and (is_unseen or last.joins == joins != UNSEEN)
            and all(last.now.get(name, it) == it for name, it in before.items())
        ):
            label = last.label if is_unseen else change.label
            path, step = done[-1], _Step(label, joins, {**step.other, **last.other}, {**last.now, **step.now})
        else:
            path = folder.path(f"{_FOLDER}/{int(done[-1].stem) + 1 if done else 1:09}{_DONE}")
        _commit(change, path, step)
        for old in (*_steps(folder, _UNDONE), *done[:-STEPS_KEPT]):
            old.unlink(missing_ok=True)


def undo(folder: Folder, redo: bool = False) -> str:
    """Take back the last change, or make again the last that was taken back. Gives its label."""
    with locked(folder.root), ExitStack() as locks:
        path = _next(folder, redo)
        if not (path and (step := _Step.read(path))):
            if path:
                path.unlink()
            raise refusal("", f"There is nothing to {'redo' if redo else 'undo'}.")
        change = Edit(folder, step.label, locks)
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


def _step_of(change: Edit, joins: str) -> _Step:
    names = {path: change.folder.name(path) for path in change.after}
    other = {name: change.before[path] for path, name in names.items()}
    return _Step(change.label, joins, other, {name: _digest(change.after[path]) for path, name in names.items()})


def _digest(data: bytes | None) -> str | None:
    return None if data is None else digest(data)


def _commit(change: Edit, step_file: Path, step: _Step) -> None:
    try:
        with Outputs(journal=change.home) as outputs:
            outputs.allow(step_file, stamp_of(step_file))
            outputs.write(step_file, step.to_bytes())
            change.stage(outputs)
    finally:
        change.folder.forget(change.after)
